"""What a command declares about its buttons and its odds. `views/buttons.py` draws them."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, NewType, Protocol

from pifia.core.terms import Term

if TYPE_CHECKING:
    from pifia.core.game import Command

# A name in the game-icons set. The build bundles each one that the source gives as a literal.
Icon = NewType("Icon", str)
# The kind of a button that the page folds away, such as a blow at a friend.
UNUSUAL = "unusual"


class Wording(Protocol):
    """As much of `i18n.words.Words` as a button needs."""

    def __call__(self, key: str, /, **values: object) -> str: ...
    def name(self, namespace: str, code: object) -> str: ...
    def listed(self, items: list[str], last: str = "and") -> str: ...
    def terms(self, terms: tuple[Term, ...]) -> str: ...


class Aspect:
    """One side of a rule's result, labelled `odds.<key>`. It is the attribute `key`, or else `of`.

    A button leaves out an aspect that cannot happen, unless it is to be shown `always`.
    """

    def __init__(
        self, key: str, of: Callable[[Any], Any] | None = None, *, always: bool = False
    ) -> None:
        self.key, self.of, self.always = key, of or attrgetter(key), always


class Results(NamedTuple):
    """What a command's odds show of the result of its `attempt`.

    Scripts get the chance of each value of the attributes in `keys`. A button shows the chance
    that each of `chances` is true, the chief one first, and a chart of the number in `spread`.
    """

    keys: tuple[str, ...] = ()
    chances: tuple[Aspect, ...] = ()
    spread: Aspect | None = None


class ButtonSpec(NamedTuple):
    """A button that a command offers. Its `kind` is the command's tag and its label `do.<kind>`.

    Buttons are listed by `order`, lowest first. One that `asks` sends nothing, since the page has
    yet to ask for its target. `first` is a command to send before, and the state that it leaves.
    One that names some fields in `form` opens the command's form, which starts from their values.
    """

    command: "Command[Any]"
    label: str = ""
    detail: str = ""
    kind: str = ""
    icon: Icon | None = None
    order: int = 100
    asks: bool = False
    form: tuple[str, ...] = ()
    first: "tuple[Command[Any], Any] | None" = None
