"""Figures' names and numbers, in either game. A game adds what else of its state names one."""

from collections.abc import Iterable
from typing import Any

from pifia.core.errors import BadInput
from pifia.core.game import Fact, FigureName
from pifia.core.terms import Audience
from pifia.core.text import fold
from pifia.tabletop.state import K


class Renamed(Fact[K], frozen=True):
    audience = Audience.WITNESSES
    who: FigureName
    name: str

    def apply(self, state: K) -> None:
        state.figures[self.who].name = self.name
        state.figures = {figure.name: figure for figure in state.figures.values()}


class Removed(Fact[K], frozen=True):
    audience = Audience.WITNESSES
    who: FigureName

    def apply(self, state: K) -> None:
        del state.figures[self.who]


def source_of(figure: Any) -> str:
    """The id of the creature that its sheet was made from, if any."""
    return getattr(figure.sheet, "source", "")


def check_name_free(name: str, names: Iterable[str], besides: str = "") -> None:
    if any(fold(each) == fold(name) for each in names if each != besides):
        raise BadInput("name_taken", name=name)
