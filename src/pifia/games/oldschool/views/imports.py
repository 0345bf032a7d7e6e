"""The old-school game's part in importing sheets."""

import msgspec

from pifia.games.oldschool.characters.blows import descending
from pifia.games.oldschool.model.classes import starting_experience
from pifia.games.oldschool.model.sheet import SCORES, Character, Monster
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.wording import counted_name
from pifia.i18n.words import Words, signed
from pifia.views.game_views import SheetImports, SheetOutline


def calling_text(words: Words, sheet: Character) -> str:
    kind, race = sheet.class_name, sheet.race_name
    return words("title.character", kind=kind, level=sheet.level, race=race)


def hit_dice_text(sheet: Monster) -> str:
    extra = signed(sheet.extra_hit_points) if sheet.extra_hit_points else ""
    return f"{sheet.hit_dice or '½'}{extra}"


def _outline(words: Words, sheet: Character | Monster) -> SheetOutline:
    numbers: dict[str, object]
    hit_points = sheet.hit_points or words("paper.rolled")
    items = [counted_name(each) for each in sheet.items]
    if isinstance(sheet, Character):
        numbers = {key: sheet.scores[key] for key in SCORES}
        numbers |= {"hit_points": hit_points, "experience": starting_experience(sheet)}
        spells = {k: [each.name for each in getattr(sheet, k)] for k in ("spellbook", "prepared")}
        numbers["gold"] = sheet.coins.gold
        return SheetOutline(calling_text(words, sheet), numbers, {"items": items} | spells)
    numbers = {"armour_class": f"{sheet.armour_class} [{descending(sheet.armour_class)}]"}
    numbers["hit_points"] = hit_points
    for key in ("movement", "save", "challenge_level", "experience"):
        numbers[key] = getattr(sheet, key)
    blows = [f"{f'{a.count} × ' * (a.count > 1)}{a.name} ({a.damage})" for a in sheet.attacks]
    title = words("title.monster", dice=hit_dice_text(sheet))
    powers = [f"{each.name} ({each.attack})" if each.attack else each.name for each in sheet.powers]
    powers += [words("pasted.regenerates", traits=sheet.traits)] * bool(sheet.traits.regenerates)
    powers += [words(f"pasted.wounded_by.{each}") for each in sheet.traits.wounded_by]
    return SheetOutline(title, numbers, {"attacks": blows, "special": powers, "items": items})


def _arrival(sheet: Character | Monster) -> dict[str, object]:
    if isinstance(sheet, Monster):
        return {"do": "add_monsters", "count": 1}
    return {"do": "add_character"}


IMPORTS = SheetImports[State](
    outline=_outline,
    places=lambda sheet: ("bestiary", "heroes") if isinstance(sheet, Monster) else ("heroes",),
    arrival=_arrival,
    giving=lambda _, items: [
        {"do": "add_item", "item": each} for each in msgspec.to_builtins(items)
    ],
)
