"""The tactics game's creatures, traps and treasure for a generated place."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

from pifia.core.text import Language
from pifia.games.tactics import content
from pifia.games.tactics.model.sheet import Sheet
from pifia.games.tactics.referee.reading import reader
from pifia.generation.picker import Picker
from pifia.generation.stocking import Stocking

_FOUND = ("healing_potion", "healing_potion", "mana_potion", "antidote", "smelling_salts")
_RARE = ("bulls_blood", "fire_flask", "spark_wand", "jet_amulet")
_CONDITIONS = {"fall": "knocked_down", "poison": "poisoned"}


@cache
def _sheet(creature: str, language: Language) -> Sheet:
    return reader(language).read({"from": creature}, Sheet)


@cache
def _company() -> list[Sheet]:
    return [reader().read(each, Sheet) for each in content.company("es")]


class TacticsStocking(Stocking):
    """With no party, it suits the company that the rebellion starts with."""

    themes = tuple(content.load("dwellers"))

    def dwellers(self, theme: str) -> Mapping[str, Sequence[str]]:
        return cast(Mapping[str, Sequence[str]], content.load("dwellers")[theme])

    def sheet(self, creature: str, language: Language) -> Sheet:
        return _sheet(creature, language)

    def usual_might(self, depth: int) -> float:
        return sum(map(self.might, _company()))

    def grade(self, sheets: Sequence[Any], depth: int) -> int:
        return depth

    def trap(self, harm: str, grade: int) -> dict[str, object]:
        dice = (2 if harm in _CONDITIONS else 3) + grade // 3
        effects = [{"what": "damage", "amount": dice}]
        if harm in _CONDITIONS:
            effects.append({"what": "add_condition", "condition": _CONDITIONS[harm]})
        resisted = "strength" if harm == "poison" else "agility"
        return {"effects": [each | {"resisted_by": resisted} for each in effects]}

    def treasure(
        self, picker: Picker, language: Language, grade: int, rich: bool, prize: str = ""
    ) -> str:
        gold = picker.total(2, 6, "").value * (grade + 4 * rich)
        things = [picker.one(_FOUND)] * picker.percent(50) + [picker.one(_RARE)] * rich
        names = [str(content.find("items", each, language)["name"]) for each in things]
        coins = f"{gold} {'mo' if language == 'es' else 'gp'}"
        return ", ".join(filter(None, [coins, *names, prize]))

    def awards(self, grade: int, pillar: str, final: bool) -> dict[str, int]:
        return {"military" if final else pillar: 1}

    def company(self, language: Language) -> list[dict[str, object]]:
        return cast(list[dict[str, object]], content.company(language))
