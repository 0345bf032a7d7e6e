"""Remembering what an object has worked out, for as long as it lives and no longer."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class BoundedCache(dict[K, T]):
    """A function read as a table. Past `most` entries it starts afresh."""

    def __init__(self, work: Callable[[K], T], most: int = 5_000) -> None:
        self._work, self._most = work, most

    def __missing__(self, key: K) -> T:
        if len(self) >= self._most:
            self.clear()
        found = self[key] = self._work(key)
        return found


def recall(work: Callable[..., T], most: int = 5_000) -> BoundedCache[tuple[Any, ...], T]:
    """The same for a function of several arguments: `table[a, b]`."""
    return BoundedCache(lambda arguments: work(*arguments), most)
