"""Things that the players know as something else: an unidentified potion, a cursed scroll."""

from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

T = TypeVar("T")


def disguised(value: T) -> T:
    """With every struct in it that has a `disguised` method replaced by what that gives."""
    if isinstance(value, tuple):
        return cast(T, tuple(map(disguised, value)))
    if not isinstance(value, Struct):
        return value
    if hasattr(value, "disguised"):
        return cast(T, value.disguised())
    changes = {key: new for key, old in asdict(value).items() if (new := disguised(old)) != old}
    return replace(value, **changes) if changes else value
