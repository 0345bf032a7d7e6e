"""Copies of homebrew inside other entries: how they follow an edit, and a change of id."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pifia.tabletop.library.entries import HomebrewEntry

# Entries as they were and as they are, by id.
Edits = Mapping[str, tuple[HomebrewEntry, HomebrewEntry]]

_KEPT_BY_CARRIER = ("count", "stowed")


def with_edits(holder: Any, edits: Edits) -> Any:
    """Each copy in it gets the fields that its entry's edit changed, and keeps the others."""
    changes = {
        key: new
        for key in holder.__struct_fields__
        if (new := _edited(old := getattr(holder, key), edits)) is not old
    }
    return replace(holder, **changes) if changes else holder


def _edited(value: Any, edits: Edits) -> Any:
    """The very same value if no edit reaches it."""
    if isinstance(value, tuple):
        edited = tuple(_edited(each, edits) for each in value)
        return value if edited == value else edited
    if not (isinstance(value, Struct) and hasattr(value, "source")):
        return value
    old, new = edits.get(value.source, (None, None))
    if isinstance(old, type(value)):
        keys = (key for key in value.__struct_fields__ if key not in _KEPT_BY_CARRIER)
        changed = (key for key in keys if getattr(old, key) != getattr(new, key))
        value = replace(value, **{key: getattr(new, key) for key in changed})
    return with_edits(value, edits)


def with_ids(written: Any, ids: Mapping[str, str]) -> Any:
    """Part of a document, citing other `ids` in place of its own."""
    if isinstance(written, Mapping):
        return {
            key: ids.get(value, value)
            if key in ("source", "from") and isinstance(value, str)
            else with_ids(value, ids)
            for key, value in written.items()
        }
    if isinstance(written, list | tuple):
        return type(written)(with_ids(each, ids) for each in written)
    return written
