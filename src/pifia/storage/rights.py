"""What a seat may send, and what it may learn from being refused."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Forbidden, PifiaError, Refusal
from pifia.core.game import Command, Game, S, tag_of
from pifia.core.random import SeededTable
from pifia.core.text import fold, suggestion
from pifia.storage.action_log import OpenAction
from pifia.storage.seats import Seat
from pifia.tabletop.journal.notes import Note
from pifia.tabletop.scenes.acting import where_it_acts

_PLAYERS_CONTROLS = ("undo", "answer", "habits")


def allowed_commands(game: Game[S], seat: Seat) -> list[str]:
    """A spectator may send nothing."""
    if not seat.figures:
        return []
    usual = [tag for tag, kind in game.command_types.items() if not kind.referee_only]
    return [*usual, *_PLAYERS_CONTROLS, *(tag for tag in seat.grants if tag in game.grants)]


def check_size(sent: object) -> None:
    """Reading a value takes far longer than counting it, and the turn is held meanwhile."""
    values = [sent]
    for value in values:
        if isinstance(value, Mapping):
            values += value.values()
        elif isinstance(value, list | tuple):
            values += value
        if len(values) > limits.SEAT_VALUES:
            raise BadInput("request_too_large", limit=limits.SEAT_VALUES)


def vetted(command: Command[S], game: Game[S], known: S, seat: Seat) -> Command[S]:
    """The command as it will run. Every refusal here comes from what the players know."""
    if command.force or command.secret or command.shown_to or command.in_scene:
        raise Forbidden("referee_only")
    granted = tag_of(type(command)) in seat.grants
    if not (granted or command.permits(where_it_acts(command, known), seat.figures)):
        raise Forbidden("not_yours")
    require_known(command.figures(), game.secrecy.cast(known).values())
    known = where_it_acts(command, known)
    if refusal := command.refusal(known):
        refusal.overridable = False
        raise refusal
    if isinstance(command, Note):
        command = replace(command, author=seat.name)
    return command.planned(known)


def require_known(names: Collection[str], cast: Collection[str]) -> None:
    folded = set(map(fold, cast))
    for name in names:
        if fold(name) not in folded:
            raise BadInput("unknown_figure", name=name, **suggestion(name, cast))


def as_told(error: PifiaError, command: Command[S], known: S) -> PifiaError:
    """An error from the real table, in a form that gives away nothing behind it."""
    if error.code in ("too_few_dice", "too_many_dice"):
        return BadInput("dice_do_not_fit")
    if command.plain_errors or error.code in ("impossible_face", "too_many_waiting"):
        return error
    if isinstance(error, Refusal) and error.reveals:
        error.overridable = False
        return error
    rehearsal = where_it_acts(command, known).copy()
    try:
        command.play(SeededTable(0, rehearsal), rehearsal)
    except PifiaError as plain:
        return plain
    return Refusal("something_in_the_way")


def is_asked(seat: Seat, action: OpenAction) -> bool:
    """A question for one of its figures, or for nobody in an action that the seat began."""
    if action.shown is None:
        return False
    by = action.question.by
    return by in seat.figures if by else action.author == seat.author
