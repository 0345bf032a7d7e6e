"""What a sheet comes to under the effects on its figure. Each is worked out once."""

from functools import lru_cache

from pifia.core.terms import Audience, Term, added
from pifia.games.tactics.model.rulings import Rulings
from pifia.games.tactics.model.sheet import (
    ATTRIBUTES,
    CONDITIONS,
    Against,
    Attribute,
    Boosted,
    Condition,
    Dice,
    RollKind,
    Sheet,
    dice_count,
)
from pifia.games.tactics.model.state import Active, Figure, State

CUMULATIVE: tuple[Condition, ...] = ("stunned", "exhausted", "mortally_wounded")
AILMENTS: tuple[Condition, ...] = ("poisoned", "sick")
HELPLESS: tuple[Condition, ...] = ("immobilised", "paralysed")
WEAKNESS = -1
OPEN_DEFENCE = -2

Terms = tuple[Term, ...]


class Scores:
    """`terms` add up to each attribute's `current` value. A condition never stacks with itself."""

    __slots__ = (
        "_dice", "_rolls", "bonuses", "conditions", "current", "damage_a_round",
        "defence_penalties", "effects", "helplessness", "immunities", "last_point", "sheet",
        "terms", "weaknesses",
    )  # fmt: skip

    def __init__(
        self, sheet: Sheet, effects: tuple[Active, ...], one_point_left: bool, rulings: Rulings
    ) -> None:
        self.sheet, self.effects = sheet, effects
        self.last_point = one_point_left and rulings.mortally_wounded == "last_point"
        # What a trait or an item removes for as long as it is carried.
        self.immunities = {
            each.condition for _, each in sheet.carried_effects if each.what == "remove_condition"
        }
        self.conditions = self._conditions()
        self.helplessness = next((each for each in self.conditions if each in HELPLESS), None)
        self.weaknesses = self._weaknesses(rulings)
        self.defence_penalties = self._defence_penalties()
        self.damage_a_round = self._damage_a_round()
        self.bonuses = self._bonuses()
        self.terms = self._terms(rulings)
        self.current = {attribute: added(terms) for attribute, terms in self.terms.items()}
        self._rolls: dict[tuple[Attribute, RollKind], tuple[int, Terms]] = {}
        self._dice: dict[Dice, int] = {}

    def roll(self, attribute: Attribute, kind: RollKind) -> tuple[int, Terms]:
        """What it adds to the dice of such a roll, and why."""
        if (found := self._rolls.get((attribute, kind))) is None:
            terms = self.terms[attribute] + self.bonuses.get(kind, ())
            found = self._rolls[attribute, kind] = added(terms), terms
        return found

    def damage_dice(self, dice: Dice) -> int:
        if (count := self._dice.get(dice)) is None:
            count = dice_count(dice, self.current["strength"])
            count = self._dice[dice] = max(1, count + added(self.bonuses.get("damage_dice", ())))
        return count

    def _conditions(self) -> tuple[Condition, ...]:
        carried = self.sheet.carried_effects
        suffered = {effect.condition for effect in self.effects}
        suffered |= {each.condition for _, each in carried if each.what == "add_condition"}
        if self.last_point and self.sheet.vitality > 1:
            suffered.add("mortally_wounded")
        suffered -= self.immunities
        return tuple([condition for condition in CONDITIONS if condition in suffered])

    def _weaknesses(self, rulings: Rulings) -> Terms:
        """The −1s that lower every attribute."""
        suffered = self.conditions
        if "knocked_down" in suffered:
            suffered = (*suffered, "stunned")
        cumulative = [each for each in CUMULATIVE if each in suffered]
        ailments = [each for each in AILMENTS if each in suffered]
        if rulings.stacking == "named":
            ailments = [] if cumulative else ailments[:1]
        return tuple(Term(each, WEAKNESS, "", Audience.WITNESSES) for each in cumulative + ailments)

    def _defence_penalties(self) -> Terms:
        causes = [self.helplessness] if self.helplessness else []
        if "knocked_down" in self.conditions:
            causes.append("knocked_down")
        return tuple(Term(cause, OPEN_DEFENCE, "", Audience.WITNESSES) for cause in causes)

    def _damage_a_round(self) -> dict[Condition, int]:
        """The worst source of each condition that the figure suffers."""
        sources = [(each.condition, each.amount) for each in self.effects]
        sources += [(each.condition, each.amount) for _, each in self.sheet.carried_effects]
        worst = {
            condition: max((amount for cause, amount in sources if cause == condition), default=0)
            for condition in self.conditions
        }
        return {condition: amount for condition, amount in worst.items() if amount > 0}

    def _bonuses(self) -> dict[Boosted, Terms]:
        given = [(each.to, each.amount, each.source) for each in self.effects]
        given += [(e.to, e.amount, by) for by, e in self.sheet.carried_effects if e.what == "bonus"]
        bonuses: dict[Boosted, Terms] = {}
        for to, amount, source in given:
            if to:
                bonuses[to] = (*bonuses.get(to, ()), Term("bonus", amount, source))
        return bonuses

    def _terms(self, rulings: Rulings) -> dict[Against, Terms]:
        sheet, bonuses = self.sheet, self.bonuses
        terms: dict[Against, Terms] = {}
        for attribute in ATTRIBUTES:
            weakened = attribute != "armour" or rulings.conditions_lower_armour
            changes = (self.weaknesses if weakened else ()) + bonuses.get(attribute, ())
            terms[attribute] = (Term(attribute, getattr(sheet, attribute)), *changes)
        worn = (Term("worn_armour", sheet.worn_armour),) if sheet.worn_armour else ()
        terms["total_armour"] = terms["armour"] + worn + bonuses.get("worn_armour", ())
        return terms


_remembered = lru_cache(maxsize=2_048)(Scores)


def scores(state: State, figure: Figure) -> Scores:
    return _remembered(figure.sheet, figure.effects, figure.vitality == 1, state.rulings)
