"""Turn what a person wrote into typed values, or name the field that is wrong.

msgspec alone would answer in English and accept one spelling of each key.
"""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from pifia.core.errors import BadInput, PifiaError
from pifia.core.text import composed, fold, nearest, suggestion

T = TypeVar("T")

Shorthand = Callable[["Reader", object], object]

_TRUE = {"true", "yes", "si", "verdadero", "on", "1"}
_FALSE = {"false", "no", "falso", "off", "0"}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?(?: ?m)?")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Reader:
    """`synonyms` maps a key or code to its other spellings, with spaces between them.

    A shorthand rewrites the raw value of one struct first: a name into a whole weapon, say.
    """

    def __init__(
        self,
        synonyms: Mapping[str, str] | None = None,
        shorthands: Mapping[type, Shorthand] | None = None,
    ) -> None:
        self._synonyms = synonyms or {}
        self._shorthands = shorthands or {}
        self._meanings: dict[str, list[str]] = {}
        for code, spellings in self._synonyms.items():
            for spelling in spellings.split():
                self._meanings.setdefault(fold(spelling), []).append(code)

    def read(self, raw: object, kind: type[T], field: str = "") -> T:
        return cast(T, self._value(raw, _info(cast(Hashable, kind)), field))

    def meaning(self, word: object, codes: Collection[str]) -> str | None:
        """Which of `codes` a word stands for."""
        folded = fold(str(word))
        if folded in codes:
            return folded
        return next((each for each in self._meanings.get(folded, ()) if each in codes), None)

    def code(self, word: object, codes: Collection[str]) -> str:
        if isinstance(word, bool):
            word = str(word).lower()
        if code := self.meaning(word, codes):
            return code
        raise BadInput("unknown_value", value=shown(word), options=list(codes))

    def split(
        self, raw: object, keys: Collection[str]
    ) -> tuple[dict[str, object], dict[str, object]]:
        """A mapping's entries under `keys`, by their own names, and the rest as written."""
        if not isinstance(raw, Mapping):
            raise BadInput("expected_mapping", value=shown(raw))
        known: dict[str, object] = {}
        rest: dict[str, object] = {}
        for word, value in raw.items():
            key = self.meaning(word, keys)
            if key is None:
                rest[str(word)] = value
            elif key in known:
                raise BadInput("repeated_key", key=str(word))
            else:
                known[key] = value
        return known, rest

    def under_keys(self, raw: object, keys: Collection[str]) -> dict[str, object]:
        """As `split`, for a mapping that may have no other key."""
        known, rest = self.split(raw, keys)
        for word in rest:
            raise self.unknown_key(word, keys)
        return known

    def unknown_key(self, word: str, keys: Collection[str]) -> BadInput:
        spellings = [each for key in keys for each in self._synonyms.get(key, "").split()]
        if guess := nearest(word, [*spellings, *keys]):
            return BadInput("unknown_key", key=shown(word), nearest=guess)
        return BadInput("unknown_key", key=shown(word), options=list(keys), variant="options")

    def _value(self, raw: object, kind: inspect.Type, field: str) -> object:
        try:
            return self._convert(raw, kind, field)
        except PifiaError as error:
            raise error.at(field=field) from None

    def _convert(self, raw: object, kind: inspect.Type, field: str) -> object:
        match kind:
            case inspect.Metadata():
                return self._convert(raw, kind.type, field)
            case inspect.StructType():
                return self._struct(raw, kind, field)
            case inspect.UnionType():
                return self._union(raw, kind, field)
            case inspect.VarTupleType():
                items = _as_list(raw, kind.max_length)
                return self._items(items, [kind.item_type] * len(items), field)
            case inspect.TupleType():
                items = re.split(r"[,;\s]+", raw) if isinstance(raw, str) else _as_list(raw, None)
                if len(items) != len(kind.item_types):
                    raise BadInput("expected_length", value=shown(raw), count=len(kind.item_types))
                return self._items(items, kind.item_types, field)
            case inspect.DictType():
                return self._dict(raw, kind, field)
            case inspect.LiteralType():
                by_text = {str(value): value for value in kind.values}
                return by_text[self.code(raw, by_text)]
            case inspect.EnumType():
                return kind.cls(self.code(raw, [str(member.value) for member in kind.cls]))
            case inspect.BoolType():
                return _boolean(raw)
            case inspect.IntType():
                return _whole(raw, kind)
            case inspect.StrType():
                return _text(raw, kind)
            case inspect.CustomType():
                return raw
        raise TypeError(f"cannot read a {kind}")

    def _struct(self, raw: object, kind: inspect.StructType, field: str) -> object:
        if shorthand := self._shorthands.get(kind.cls):
            raw = shorthand(self, raw)
        if isinstance(raw, kind.cls):
            return raw
        fields = {each.encode_name: each for each in kind.fields}
        known = self.under_keys(raw, fields)
        given = {key: value for key, value in known.items() if value is not None}
        if missing := [key for key, each in fields.items() if each.required and key not in given]:
            raise BadInput("missing_keys", keys=missing, count=len(missing))
        return kind.cls(
            **{
                fields[key].name: self._value(value, fields[key].type, _within(field, key))
                for key, value in given.items()
            }
        )

    def _union(self, raw: object, kind: inspect.UnionType, field: str) -> object:
        if raw is None and kind.includes_none:
            return None
        members = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        for member in members[:-1]:
            try:
                return self._convert(raw, member, field)
            except BadInput as error:
                if not error.code.startswith("expected_"):
                    raise
        return self._convert(raw, members[-1], field)

    def _items(
        self, items: Iterable[object], kinds: Iterable[inspect.Type], field: str
    ) -> tuple[object, ...]:
        return tuple(
            self._value(item, kind, f"{field}[{number}]")
            for number, (item, kind) in enumerate(zip(items, kinds, strict=True), 1)
        )

    def _dict(self, raw: object, kind: inspect.DictType, field: str) -> dict[object, object]:
        if not isinstance(raw, Mapping):
            raise BadInput("expected_mapping", value=shown(raw))
        return {
            self._value(key, kind.key_type, field): self._value(
                value, kind.value_type, _within(field, str(key))
            )
            for key, value in raw.items()
        }


def shown(raw: object) -> str:
    """A wrong value, short enough to quote in a message."""
    text = _UNPRINTABLE.sub("?", "" if raw is None else str(raw)[:61])
    return text if len(text) <= 60 else text[:59] + "…"


@cache
def _info(kind: Hashable) -> inspect.Type:
    return inspect.type_info(kind)


def _within(field: str, key: str) -> str:
    return f"{field}.{key}" if field else key


def _as_list(raw: object, limit: int | None) -> list[object]:
    items = list(raw) if isinstance(raw, list | tuple) else [raw]
    if limit is not None and len(items) > limit:
        raise BadInput("too_many_entries", count=len(items), limit=limit)
    return items


def _boolean(raw: object) -> bool:
    word = fold(str(raw))
    if word not in _TRUE | _FALSE:
        raise BadInput("expected_boolean", value=shown(raw))
    return word in _TRUE


def _whole(raw: object, kind: inspect.IntType) -> int:
    match = _WHOLE.fullmatch(str(raw).strip().replace("−", "-"))
    if not match:
        raise BadInput("expected_number", value=shown(raw))
    number = int(match[1])
    if (kind.ge is not None and number < kind.ge) or (kind.le is not None and number > kind.le):
        raise BadInput("out_of_range", value=number, least=kind.ge, greatest=kind.le)
    return number


def _text(raw: object, kind: inspect.StrType) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise BadInput("expected_text", value=shown(raw))
    # No text shrinks to a quarter when its accents are joined, and joining them is slow.
    if kind.max_length is not None and (length := len(str(raw).strip())) > 4 * kind.max_length:
        raise BadInput("text_too_long", length=length, limit=kind.max_length)
    text = composed(str(raw)).replace("\r\n", "\n")
    if _UNPRINTABLE.search(text):
        raise BadInput("unprintable_text", value=shown(raw))
    if kind.max_length is not None:
        text = text.strip()
        if len(text) > kind.max_length:
            raise BadInput("text_too_long", length=len(text), limit=kind.max_length)
    if kind.min_length and not text:
        raise BadInput("empty_text")
    return text


def command_tag(
    reader: Reader, raw: object, tags: Collection[str]
) -> tuple[str, dict[str, object]]:
    """Which of the `tags` a command has under `do`, and its other fields as they were written."""
    known, fields = reader.split(raw, ("do",))
    if known.get("do") is None:
        raise BadInput("missing_keys", keys=["do"], count=1)
    if (tag := reader.meaning(known["do"], tags)) is None:
        name = shown(known["do"])
        raise BadInput("unknown_command", name=name, **suggestion(name, tags))
    return tag, fields


def as_plain(value: object) -> Any:
    """As JSON would give it back, with a list for each tuple and a dict for each struct."""
    return msgspec.json.decode(msgspec.json.encode(value))


def without_empty(entry: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in entry.items() if value}
