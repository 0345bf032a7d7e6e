"""What differs between two JSON documents, as the operations of a JSON Patch (RFC 6902).

It compares encoded text and opens only the parts that differ. A library that walks decoded values
takes longer over one large view than the rules take over the action.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

import msgspec
from msgspec import Raw

# A JSON object, as the text of each of its values.
Fields = Mapping[str, bytes]

# A value shorter than this is sent whole, and so is a longer one that is only lists of numbers.
_SHORT = 500
_SHORT_NUMBERS = 8_000

_OBJECT = msgspec.json.Decoder(dict[str, Raw])
_ARRAY = msgspec.json.Decoder(list[Raw])


def whole(fields: Fields) -> bytes:
    return msgspec.json.encode({key: Raw(text) for key, text in fields.items()})


def changes(before: Fields, after: Fields) -> bytes:
    """The patch, as JSON."""
    return b"[%b]" % b",".join(_of_fields("", before, after, _of_shared_value))


def _of_fields(
    path: str, old: Fields, new: Fields, compare: Callable[[str, bytes, bytes], bytes]
) -> Iterator[bytes]:
    for key in old.keys() - new.keys():
        yield _operation("remove", _within(path, key))
    for key, text in new.items():
        if key not in old:
            yield _operation("add", _within(path, key), text)
        elif old[key] != text:
            yield compare(_within(path, key), old[key], text)


def _of_value(path: str, before: bytes, after: bytes) -> bytes:
    kinds, parts = before[:1] + after[:1], b""
    if len(after) >= (_SHORT if b'"' in after else _SHORT_NUMBERS):
        if kinds == b"{{":
            parts = b",".join(_of_fields(path, _fields(before), _fields(after), _of_value))
        elif kinds == b"[[":
            parts = b",".join(_of_items(path, _items(before), _items(after)))
    # The same keys in another order give no operation.
    return parts if 0 < len(parts) < len(after) else _operation("replace", path, after)


# The seats' views have their largest parts in common.
_of_shared_value = lru_cache(maxsize=24)(_of_value)


def _of_items(path: str, old: list[bytes], new: list[bytes]) -> Iterator[bytes]:
    """An item that each list has once is taken to have stayed, and others to come and go by it."""
    in_old, in_new = Counter(old), Counter(new)
    was = now = 0
    while was < len(old) or now < len(new):
        one, other = old[was] if was < len(old) else b"", new[now] if now < len(new) else b""
        if one != other:
            one_stays, other_stays = (in_old[it] == in_new[it] == 1 for it in (one, other))
            if not other or (one and other_stays and not one_stays):
                yield _operation("remove", f"{path}/{now}")
                was += 1
                continue
            if not one or (one_stays and not other_stays):
                yield _operation("add", f"{path}/{now}", other)
                now += 1
                continue
            yield _of_value(f"{path}/{now}", one, other)
        was, now = was + 1, now + 1


# What is new in one comparison is old in the next.
@lru_cache(maxsize=16)
def _fields(text: bytes) -> Fields:
    return {key: bytes(value) for key, value in _OBJECT.decode(text).items()}


@lru_cache(maxsize=16)
def _items(text: bytes) -> list[bytes]:
    return list(map(bytes, _ARRAY.decode(text)))


def _within(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _operation(kind: str, path: str, value: bytes = b"") -> bytes:
    start = b'{"op":"%b","path":%b' % (kind.encode(), msgspec.json.encode(path))
    return b'%b,"value":%b}' % (start, value) if value else start + b"}"
