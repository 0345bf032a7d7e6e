"""Exact odds pay for their work before they do it, in steps and never by the clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from pifia.core import limits
from pifia.core.errors import BadInput

P = ParamSpec("P")
T = TypeVar("T")


class Budget:
    """`paid` holds what has been paid for, so that using it again is free."""

    def __init__(self, steps: int, paid: set[object] | None = None) -> None:
        self.left = steps
        self.paid = set() if paid is None else paid

    def require(self, steps: int) -> None:
        if steps > self.left:
            raise too_costly()

    def pay(self, steps: int) -> None:
        if steps > self.left:
            raise too_costly()
        self.left -= steps


def too_costly() -> BadInput:
    return BadInput("odds_too_costly", limit=limits.ODDS_PATHS)


_OF_THE_REQUEST: ContextVar[Budget | None] = ContextVar("request", default=None)
_OF_THE_BUTTON: ContextVar[Budget | None] = ContextVar("button", default=None)


def in_force() -> Budget:
    """A button's, or else the larger one of odds that were asked for by themselves."""
    return _OF_THE_BUTTON.get() or Budget(limits.ODDS_WORK)


def spend(steps: int) -> None:
    """For a rule that goes through every figure: a button's odds pay for it on each path."""
    if button := _OF_THE_BUTTON.get():
        button.pay(steps)


@contextmanager
def one_request() -> Iterator[None]:
    """All the buttons made within it share one budget."""
    token = _OF_THE_REQUEST.set(Budget(limits.REQUEST_ODDS_WORK))
    try:
        yield
    finally:
        _OF_THE_REQUEST.reset(token)


def if_affordable(odds: Callable[P, T]) -> Callable[P, T | None]:
    """For odds that a button can do without: None if they are too much work.

    One button may spend only a share of what its request has left, so it cannot starve the rest.
    """

    @wraps(odds)
    def within_budget(*args: P.args, **kwargs: P.kwargs) -> T | None:
        request = _OF_THE_REQUEST.get() or Budget(limits.REQUEST_ODDS_WORK)
        share = request.left * 2 // 3
        button = Budget(share, request.paid)
        token = _OF_THE_BUTTON.set(button)
        try:
            return odds(*args, **kwargs)
        except BadInput as error:
            if error.code != "odds_too_costly":
                raise
            return None
        finally:
            _OF_THE_BUTTON.reset(token)
            request.left -= share - button.left

    return within_budget
