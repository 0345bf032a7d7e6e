"""The old-school game's monsters, traps and treasure for a generated dungeon."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, cast

from msgspec.structs import replace

from pifia.core.reading import without_empty
from pifia.core.text import Language
from pifia.games.oldschool import content
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.treasure.hoards import TOP_CHALLENGE, gold_a_pip, hoard
from pifia.generation.picker import Picker
from pifia.generation.stocking import Stocking

DEEPEST_WANDERERS = 10
# With no party given, the depth from which it is taken to have found a magic weapon.
ARMED_FROM = 4
_SAVES = {"blow": "devices", "fall": "other", "poison": "poison", "fire": "fire"}


@cache
def _sheet(creature: str, language: Language) -> Monster:
    return reader(language).read(creature, Monster)


class OldschoolStocking(Stocking):
    """With no party, each level suits four characters of that level."""

    themes = tuple(content.load("dwellers"))

    def dwellers(self, theme: str) -> Mapping[str, Sequence[str]]:
        return cast(Mapping[str, Sequence[str]], content.load("dwellers")[theme])

    def sheet(self, creature: str, language: Language) -> Monster:
        return _sheet(creature, language)

    def usual_might(self, depth: int) -> float:
        return sum(self.might(replace(each, level=depth)) for each in self._usual_party)

    @cached_property
    def _usual_party(self) -> list[Character]:
        return [reader().read(each, Character) for each in self.company("es")]

    def fair(self, kinds: Sequence[str], party: Sequence[Any], depth: int) -> Sequence[str]:
        if not party and depth >= ARMED_FROM:
            return kinds
        return super().fair(kinds, party or self._usual_party, depth)

    def grade(self, sheets: Sequence[Any], depth: int) -> int:
        levels = [each.level for each in sheets if isinstance(each, Character)]
        return round(sum(levels) / len(levels)) + (depth - 1) // 2 if levels else depth

    def trap(self, harm: str, grade: int) -> dict[str, object]:
        return {"damage": f"{(grade + 1) // 2}d6", "save": _SAVES[harm]}

    def treasure(
        self, picker: Picker, language: Language, grade: int, rich: bool, prize: str = ""
    ) -> dict[str, Any]:
        level = min(TOP_CHALLENGE, grade + 1 + 2 * rich)
        found = hoard(picker, language, level)
        gems: list[dict[str, object]] = [{"value": e.value, "count": e.count} for e in found.gems]
        if prize:
            gems.append({"name": prize, "value": 5 * gold_a_pip(level)})
        items = [{"from": each.name, "unidentified": True} for each in found.items]
        return without_empty({"coins": {"gold": found.coins.gold}, "gems": gems, "items": items})

    def awards(self, grade: int, pillar: str, final: bool) -> dict[str, int]:
        return {"experience": grade * (300 if final else 200)}

    def company(self, language: Language) -> list[dict[str, object]]:
        figures = cast(dict[str, list[dict[str, object]]], content.demo(language))["figures"]
        return [
            {key: value for key, value in each.items() if key not in ("at", "retainers")}
            for each in figures
            if "class" in each
        ]

    def scene_commands(self, look: str, grade: int) -> list[dict[str, object]]:
        wanderers = f"level_{min(grade, DEEPEST_WANDERERS)}"
        return [{"do": "darkness"}, {"do": "scene_wanderers", "table": wanderers}]
