"""The Journey screen: travel, the party's checks, and who holds what."""

from msgspec import Struct

from pifia.core.exact import chance_that, chances
from pifia.core.game import Command
from pifia.games.tactics.figures.check_commands import MakeCheck
from pifia.games.tactics.figures.checks import TARGET
from pifia.games.tactics.figures.spell_uses import full_uses, uses_left
from pifia.games.tactics.model.sheet import Attribute, Item, Score, Weapon
from pifia.games.tactics.model.state import Belongings, Figure, Hazard, State
from pifia.games.tactics.travel import spoils
from pifia.games.tactics.travel.hazards import Travel, party
from pifia.games.tactics.wording import belongings_text, effect_text, gear_text
from pifia.i18n.words import Words
from pifia.views.buttons import Button, button


class PartyCheckQuery(Struct):
    attribute: Attribute
    target: Score = TARGET
    modifier: Score = 0


class CheckChance(Struct, frozen=True):
    who: str
    chance: float


class Thing(Struct, frozen=True):
    """`which` tells it from its namesakes, as `give` takes it."""

    name: str
    which: int
    count: int
    weapon: bool
    text: str


class Holder(Struct, frozen=True):
    """`uses` are each spell's, left and full."""

    name: str
    gold: int
    things: list[Thing]
    uses: dict[str, tuple[int, int]] = {}


class KeptHazard(Struct, frozen=True):
    hazard: Hazard
    effects: list[str]
    prospects: list[CheckChance]


class TravelView(Struct, frozen=True):
    """`party` are those who check unless others are chosen; `events` is travel's own table."""

    party: list[str]
    events: str
    target: int
    hazards: list[KeptHazard]
    spoils: Holder
    company: list[Holder]
    beaten: list[str]
    loot: Button
    share: Button


def overview(state: State, words: Words) -> TravelView:
    def pressed(kind: str, command: Command[State], detail: str = "") -> Button:
        return button(words, kind, words(f"do.{kind}"), [command], command.refusal(state), detail)

    lying = [*map(spoils.lootable, spoils.beaten(state)), spoils.on_the_ground(state)]
    heap = Belongings(
        sum(each.gold for each in lying),
        tuple(weapon for each in lying for weapon in each.weapons),
        tuple(item for each in lying for item in each.items),
    )
    return TravelView(
        party=[each.name for each in party(state)],
        events=Travel().events(state).name if state.tables else "",
        target=TARGET,
        hazards=[_kept(state, words, each) for each in state.hazards],
        spoils=Holder("", state.spoils.gold, _things(words, state.spoils)),
        company=[_holder(words, each) for each in state.company()],
        beaten=[each.name for each in spoils.beaten(state)],
        loot=pressed("loot", spoils.Loot(), belongings_text(words, heap)),
        share=pressed("share_gold", spoils.ShareGold()),
    )


def party_odds(state: State, words: Words, trial: PartyCheckQuery) -> list[CheckChance]:
    def passing(name: str) -> float:
        check = MakeCheck(name, trial.attribute, trial.target, trial.modifier)
        return float(chance_that(chances(check.attempt, state), lambda result: result.success))

    return [CheckChance(each.name, passing(each.name)) for each in state.company()]


def _kept(state: State, words: Words, hazard: Hazard) -> KeptHazard:
    trial = hazard.attribute and PartyCheckQuery(hazard.attribute, hazard.target)
    effects = [effect_text(words, effect) for effect in hazard.effects]
    return KeptHazard(hazard, effects, party_odds(state, words, trial) if trial else [])


def _holder(words: Words, figure: Figure) -> Holder:
    uses = {each.name: (uses_left(figure, each), full_uses(each)) for each in figure.sheet.spells}
    return Holder(figure.name, figure.sheet.gold, _things(words, spoils.lootable(figure)), uses)


def _things(words: Words, held: Belongings) -> list[Thing]:
    """Weapons that are alike are shown as one pile."""
    gear: tuple[Weapon | Item, ...] = (*held.weapons, *held.items)
    things = []
    for number, each in enumerate(gear):
        if isinstance(each, Weapon) and each in gear[:number]:
            continue
        which = 1 + len([other for other in gear[:number] if other.is_called(each.name)])
        count = each.count if isinstance(each, Item) else gear.count(each)
        things.append(
            Thing(each.name, which, count, isinstance(each, Weapon), gear_text(words, each))
        )
    return things
