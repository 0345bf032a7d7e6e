"""A pack: a campaign's homebrew, random tables and default numbers, for another to import."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.game import Game
from pifia.core.reading import shown
from pifia.core.text import Label, Name, fold
from pifia.formats.documents import decode_text, parse_document
from pifia.play.pasting import as_pasted
from pifia.play.settings import differences
from pifia.play.tables import Pasted

FORMAT = 1

_LINK = re.compile(r"\{([^{}]+)\}")


class _Table(Struct):
    name: Name
    rows: Annotated[tuple[Pasted, ...], Meta(max_length=limits.TABLE_ROWS + 1)]
    formula: str = ""


class _Heading(Struct):
    pack: int
    game: Label
    title: Label = ""
    tables: Annotated[tuple[_Table, ...], Meta(max_length=limits.RANDOM_TABLES)] = ()
    defaults: dict[str, object] = {}


def write_pack(game: str, state: Any, untouched: Any) -> bytes:
    """Tables and numbers go in only where they differ from those of an `untouched` campaign."""
    tables = [_Table(e.name, tuple(as_pasted(e).splitlines()), e.dice) for e in state.tables]
    changed = [
        new for new, e in zip(tables, state.tables, strict=True) if e not in untouched.tables
    ]
    pack = {
        "pack": FORMAT,
        "game": game,
        "title": state.title,
        **msgspec.to_builtins(state.homebrew),
        "tables": _after_their_links(changed, tables),
        "defaults": differences(untouched.defaults, state.defaults),
    }
    return msgspec.json.format(msgspec.json.encode(pack), indent=1) + b"\n"


def read_pack(data: bytes, game: Game[Any]) -> list[tuple[str, dict[str, object]]]:
    """The commands that import it, to be played together, each after the field it came from."""
    reader = game.reader("es")
    document = parse_document(decode_text(data))
    if not isinstance(document, dict) or "pack" not in document:
        raise BadInput("not_a_pack")
    if (version := reader.read(document["pack"], int, "pack")) > FORMAT:
        raise BadInput("pack_too_new", version=version, known=FORMAT)
    known, entries = reader.split(document, _Heading.__struct_fields__)
    heading = reader.read(known, _Heading)
    if reader.meaning(heading.game, [game.key]) is None:
        raise BadInput("pack_of_other_game", value=shown(heading.game), game=game.key)
    commands: list[tuple[str, dict[str, object]]] = []
    if entries := {kind: listed for kind, listed in entries.items() if listed}:
        commands.append(("", {"do": "homebrew_pack", "entries": entries}))
    names = [fold(each.name) for each in heading.tables]
    for number, table in enumerate(heading.tables, 1):
        if names.index(fold(table.name)) + 1 != number:
            raise BadInput("already_kept", name=table.name).at(field=f"tables[{number}]")
    for table in _after_their_links(heading.tables, heading.tables):
        field = f"tables[{names.index(fold(table.name)) + 1}]"
        commands.append((field, {"do": "set_table", **msgspec.structs.asdict(table)}))
    if heading.defaults:
        commands.append(("", {"do": "settings", "defaults": heading.defaults}))
    if not commands:
        raise BadInput("empty_pack")
    return commands


def _after_their_links(wanted: Iterable[_Table], among: Iterable[_Table]) -> list[_Table]:
    """The `wanted` tables, each after those that its rows roll on."""
    waiting = {fold(each.name): each for each in among}
    ordered: list[_Table] = []

    def visit(name: str) -> None:
        if table := waiting.pop(fold(name), None):
            for link in _LINK.findall("\n".join(table.rows)):
                visit(link)
            ordered.append(table)

    for each in wanted:
        visit(each.name)
    return ordered
