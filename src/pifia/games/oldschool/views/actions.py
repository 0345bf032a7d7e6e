"""The buttons that the commands offer, and the odds of any command that a form has filled in."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core.buttons import ButtonSpec
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import tag_of
from pifia.games.oldschool.characters.reach import is_measured
from pifia.games.oldschool.combat.attacks import Attack, TargetQuery
from pifia.games.oldschool.combat.walking_up import squares_to_walk_to, walk_up_to
from pifia.games.oldschool.game import OLDSCHOOL
from pifia.games.oldschool.model.state import State
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.views.buttons import Button, drawn, on_card, on_target
from pifia.views.forms import MOST_BUTTONS, FilledForm, FormQuery, button_for, filled
from pifia.views.queries import FigureQuery


class CommandsQuery(Struct):
    commands: Annotated[tuple[object, ...], Meta(max_length=MOST_BUTTONS)]


def _walking_up(state: State, words: Words, spec: ButtonSpec) -> ButtonSpec:
    """With the move before it, if all that stops the command is a few steps."""
    command = spec.command
    refusal = None if spec.form else command.refusal(state)
    if refusal is None or refusal.code != "beyond_reach":
        return spec
    figure, target = (state.find(str(refusal.details[key])) for key in ("who", "target"))
    weapon = command.wielded(state) if isinstance(command, Attack) else None
    if (move := walk_up_to(state, figure, target, weapon)) is None:
        return spec
    there = state.copy()
    there.figures[figure.name].at = move.to
    detail = spec.detail or command.detail(there, words)
    walks = words("detail.walks_up", detail=detail) if detail else words("detail.walks_up.alone")
    return spec._replace(first=(move, there), detail=walks)


def _drawn(state: State, words: Words, spec: ButtonSpec) -> Button:
    """One that cannot even be understood is greyed too, and says why."""
    try:
        spec = _walking_up(state, words, spec) if is_measured(state) else spec
        return drawn(state, words, spec, odds_if_barred=True)
    except (BadInput, Refusal) as error:
        return Button(tag_of(type(spec.command)), spec.label, [], spec.detail, reason(words, error))


def own(state: State, words: Words, asked: FigureQuery) -> list[Button]:
    figure = state.find(asked.who)
    specs = [] if figure.name in state.veiled else on_card(OLDSCHOOL, state, words, figure)
    return [_drawn(state, words, each) for each in specs]


def against(state: State, words: Words, said: TargetQuery) -> list[Button]:
    specs = on_target(OLDSCHOOL, state, words, state.find(said.who), state.find(said.target), said)
    return [_drawn(state, words, each) for each in specs]


def walks(state: State, words: Words, asked: FigureQuery) -> list[Square]:
    figure = state.find(asked.who)
    return [] if figure.name in state.veiled else squares_to_walk_to(state, figure)


def buttons(state: State, words: Words, wanted: CommandsQuery) -> list[Button]:
    unlabelled = (button_for(state, words, raw, _drawn) for raw in wanted.commands)
    return [replace(each, label="") for each in unlabelled]  # the page has its own


def form(state: State, words: Words, asked: FormQuery) -> FilledForm:
    return filled(state, words, asked, _drawn)
