"""Reading what is sent to a campaign: a game's command, or one about the campaign itself."""

from collections.abc import Collection, Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Forbidden
from pifia.core.game import Command, Game, S, tag_of
from pifia.core.live import Asking, DiceKind
from pifia.core.reading import Reader, command_tag
from pifia.core.text import Label, Language, Name
from pifia.tabletop.library.homebrew import reader_with_homebrew


class Undo(Struct, frozen=True, tag="undo"):
    pass


class Redo(Struct, frozen=True, tag="redo"):
    pass


class Answer(Struct, frozen=True, tag="answer"):
    """To an open action, the oldest unless `action` says which; `step` guards its question.

    A roll takes its `faces`, its `value` (a total or a count of wounds), or `virtual` dice.
    An offer takes `take`, and a selection its `option`.
    """

    action: int | None = None
    step: int | None = None
    faces: Annotated[tuple[int, ...], Meta(max_length=limits.DICE)] | None = None
    value: int | None = None
    virtual: bool = False
    take: bool | None = None
    option: str | None = None


class Cancel(Struct, frozen=True, tag="cancel"):
    """The oldest open action, the one that `action` says, or `all` of them."""

    action: int | None = None
    all: bool = False


class SetHabits(Struct, frozen=True, tag="habits"):
    """For some figures, or a `side`'s dice, or with neither the whole table's."""

    who: Annotated[tuple[Label, ...], Meta(max_length=limits.FIGURES)] = ()
    dice: DiceKind | None = None
    asking: dict[Name, Asking] = {}
    side: Label = ""


class CommandBatch(Command[S], frozen=True, tag="together"):
    """How the action log notes several commands that were played as one action."""

    commands: tuple[Command[S], ...]


Control = Undo | Redo | Answer | Cancel | SetHabits
_CONTROLS: dict[str, type[Control]] = {
    tag_of(kind): kind for kind in (Undo, Redo, Answer, Cancel, SetHabits)
}


class Envelope(NamedTuple):
    command_id: str | None
    revision: int | None
    request: dict[str, object]


class _Heading(Struct):
    id: Name | None = None
    revision: int | None = None


def unwrap(raw: object) -> Envelope:
    reader = Reader()
    known, request = reader.split(raw, ("id", "revision"))
    heading = reader.read(known, _Heading)
    return Envelope(heading.id, heading.revision, request)


def read_request(
    raw: object,
    game: Game[S],
    language: Language,
    allowed: Collection[str] | None = None,
    state: S | None = None,
) -> Command[S] | Control:
    """A command outside those `allowed` is turned away before its fields are read.

    It may name the homebrew of the `state` that its sender knows.
    """
    tags = [*game.command_types, *_CONTROLS]
    reader = game.reader(language) if state is None else reader_with_homebrew(game, state)
    tag, fields = command_tag(reader, raw, tags)
    if allowed is not None and tag not in allowed:
        raise Forbidden("referee_only")
    if tag in _CONTROLS:
        control = reader.read(fields, _CONTROLS[tag])
        if isinstance(control, SetHabits):
            choices = _choices(reader, game, control.asking, "asking")
            return replace(control, asking=dict(zip(choices, control.asking.values(), strict=True)))
        return control
    command = reader.read(fields, game.command_types[tag])
    return replace(command, accept=_choices(reader, game, command.accept, "accept"))


def _choices(reader: Reader, game: Game[S], words: Iterable[str], field: str) -> tuple[str, ...]:
    try:
        return tuple(reader.code(word, game.choices) for word in words)
    except BadInput as error:
        if not game.choices:
            error.details["variant"] = "no_choices"
        raise error.at(field=field) from None
