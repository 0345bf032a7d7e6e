"""What a game does in its own way inside the commands that both games share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pifia.board.geometry import Square
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.table import Table
from pifia.tabletop.library.copies import Edits
from pifia.tabletop.state import CampaignState, K

T = TypeVar("T")


@dataclass(frozen=True)
class Variant(Generic[K]):
    """Each game puts one in `VARIANTS`, from a module of its rules."""

    # The game's subclasses of the shared structs, facts and commands that hold its own types.
    subclasses: tuple[type, ...]
    # It knows the campaign's homebrew by name.
    reader: Callable[[K], Reader]

    # The steps of starting an encounter. `bring_in` takes a group and `set_down` a figure.
    clear_scene: Callable[[Table, K], None]
    bring_in: Callable[[Table, K, Any], None]
    set_down: Callable[[Table, K, Any], None]
    finish_staging: Callable[[Table, K, Any], None]

    # Going from scene to scene. `settle` follows whenever figures have come or gone.
    leaving_objections: Callable[[K, Any], Iterable[Refusal]]
    pay_for_leaving: Callable[[Table, K, Any], None]
    room_for: Callable[[K, Any, Square | None], Square | None]
    settle: Callable[[Table, K], None]
    remove: Callable[[Table, str], None]
    end_any_fight: Callable[[Table, K], None]

    # For the key. `call_in` takes a group in reserve, `steps` says who a fact moved and through
    # which squares, and `spoils` gives the fields of `add_spoils` for a typed treasure's lots.
    call_in: Callable[[Table, K, Sequence[Any]], None]
    is_out: Callable[[Any], bool]
    steps: Callable[[Any], tuple[str, Sequence[Square]] | None]
    spoils: Callable[[K, Sequence[Any]], dict[str, Any]]

    # For an adventure: a sheet of any of the game's kinds, and the commands that add its figures,
    # given that sheet and the commands' fields.
    read_sheet: Callable[[Reader, object], Any]
    joining: Callable[[Any, dict[str, Any]], list[dict[str, object]]]

    # The figures that hold another version of an entry of some kind, and how to update them.
    outdated: Callable[[K, str, Any], Sequence[Any]]
    update: Callable[[Table, K, Sequence[Any], str, Any], None]
    # What an edit of homebrew changes in an entry or a sheet, besides the copies that it carries.
    follow_edits: Callable[[K, Any, Edits], Any] = lambda state, holder, edits: holder
    hazards: Callable[[K], Sequence[object]] = lambda state: ()
    # The commands that give a new scene the game's own settings of the one in hand.
    scene_commands: Callable[[K], list[dict[str, object]]] = lambda state: []
    # Those that give an untouched campaign, which comes second, the first one's own.
    opening_commands: Callable[[K, K], list[dict[str, object]]] = lambda state, untouched: []
    # The state with those heroes as they are before they set out, and the commands that ready them.
    before_setting_out: Callable[[K, Sequence[Any]], tuple[K, list[dict[str, object]]]] = (
        lambda state, party: (state, [])
    )
    # The tag of the command that allies two `sides`.
    ally_tag: str = "ally"

    def own(self, shared: type[T]) -> type[T]:
        return next(each for each in self.subclasses if issubclass(each, shared))


VARIANTS: dict[type, Variant[Any]] = {}


def variant_of(state: CampaignState) -> Variant[Any]:
    return VARIANTS[type(state)]
