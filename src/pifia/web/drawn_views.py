"""The views of a campaign as it stands, each drawn and encoded once."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from pifia.core.text import Language, fold
from pifia.storage.seats import Seat
from pifia.views.view import View
from pifia.web.changes import Fields

# A viewer's language, seat and scene.
Viewpoint = tuple[Language, Seat | None, str]


class DrawnViews:
    """Any thread may call `ready` and change `awaited`. The rest is for the campaign's turn."""

    def __init__(self, draw: Callable[[Language, Seat | None, str], View]) -> None:
        self._draw = draw
        # Those of the watchers who are waiting for a change.
        self.awaited: list[Viewpoint] = []
        self.edition = 0
        self._views: dict[Viewpoint, Fields] = {}
        # The parts of those views, by identity, so that one that many share is encoded once.
        self._encoded: dict[int, tuple[object, bytes]] = {}

    def ready(self, language: Language, seat: Seat | None, scene: str) -> Fields | None:
        return self._views.get((language, seat, fold(scene)))

    def drawn(self, language: Language, seat: Seat | None, scene: str) -> Fields:
        if (key := (language, seat, fold(scene))) not in self._views:
            parts = msgspec.structs.asdict(self._draw(language, seat, scene))
            for part in parts.values():
                if id(part) not in self._encoded:
                    self._encoded[id(part)] = part, msgspec.json.encode(part)
            self._views[key] = {name: self._encoded[id(part)][1] for name, part in parts.items()}
        return self._views[key]

    def draw_again(self) -> None:
        """In the turn that made the change, so that no watcher needs a turn of its own."""
        self._views, self._encoded = {}, {}
        for viewpoint in self.awaited.copy():
            # The change stands. Whoever wants this view meets the error on asking for it.
            with suppress(Exception):
                self.drawn(*viewpoint)
        self.edition += 1
