"""Things that a referee keeps by name: tables, pages, quests. Case and accents do not matter.

`kind` is a code under `kept.`, which names them in messages.
"""

from typing import Protocol, TypeVar

from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import fold, suggestion


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def called(entries: tuple[N, ...], name: str) -> N | None:
    wanted = fold(name)
    return next((each for each in entries if fold(each.name) == wanted), None)


def find(entries: tuple[N, ...], name: str, kind: str) -> N:
    if (found := called(entries, name)) is not None:
        return found
    names = [each.name for each in entries]
    raise BadInput("not_kept", kind=kind, name=shown(name), **suggestion(name, names))


def place_for(
    entries: tuple[N, ...], name: str, replaces: str, kind: str, limit: int, fresh: bool = False
) -> str:
    """The name of the entry that a new one takes the place of; empty if it is one more.

    That is the one it `replaces`, or else its namesake; but a `fresh` one writes over nothing.
    """
    namesake = called(entries, name)
    old = find(entries, replaces, kind) if replaces else None if fresh else namesake
    if namesake is not None and namesake is not old:
        raise BadInput("already_kept", name=namesake.name)
    if old is None and len(entries) >= limit:
        raise BadInput("too_many_entries", count=len(entries) + 1, limit=limit)
    return "" if old is None else old.name


def with_entry(entries: tuple[N, ...], entry: N, replaces: str) -> tuple[N, ...]:
    if not replaces:
        return (*entries, entry)
    return tuple(entry if each.name == replaces else each for each in entries)


def without(entries: tuple[N, ...], name: str) -> tuple[N, ...]:
    return tuple(each for each in entries if each.name != name)
