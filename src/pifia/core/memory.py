"""Working something out once for each immutable value, such as a sheet."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def once_each(work: F) -> F:
    """The result is kept on the first argument, a frozen struct with `dict=True`.

    Unlike `functools.cache`, it never hashes that struct, and forgets along with it. The result
    is shared, so it must not be changed. Any other arguments are positional and hashable.
    """

    name = f"{work.__module__}.{work.__qualname__}"

    @wraps(work)
    def remembered(value: object, *others: Hashable) -> object:
        try:
            return value.__dict__[name][others]
        except KeyError:
            pass
        result = value.__dict__.setdefault(name, {})[others] = work(value, *others)
        return result

    return cast(F, remembered)
