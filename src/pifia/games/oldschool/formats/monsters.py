"""A monster from its cells, in a row or a stat block. What cannot be used goes to its notes."""

from collections.abc import Callable

from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.formats.spreadsheets.dialect import RecordReading
from pifia.formats.spreadsheets.lists import entries
from pifia.formats.spreadsheets.records import reading
from pifia.games.oldschool.formats.stat_attacks import WrittenAttack, attacks_in
from pifia.games.oldschool.formats.stat_powers import has_power, powers_in
from pifia.games.oldschool.formats.stat_values import (
    Value,
    armour_classes,
    dice_in,
    hit_dice_in,
    movement_in,
    number_in,
    other_speeds,
)
from pifia.games.oldschool.model.powers import MOST_PARTS
from pifia.games.oldschool.model.reading import dice
from pifia.games.oldschool.model.sheet import Monster
from pifia.i18n.words import words_for

_NOTHING = ("none", "nil", "ninguno", "ninguna", "no")


def monster(row: RecordReading, raw: dict[str, object]) -> Monster:
    """`raw` is what it has in common with a character."""
    row.require(("name", "hit_dice", "armour_class"))
    record = row.record
    raw.pop("hit_points", None)
    with reading(record.cell("hit_dice")):
        (raw["hit_dice"], rest), points = hit_dice_in(record.text("hit_dice"))
    if rest.strip():
        keep_as_note(row, "hit_dice")
    raw |= {"hit_points": points} if points else {}
    raw |= row.value("armour_class", lambda text: _armour_class(row, text))
    for key, read in (
        ("hit_points", number_in),
        ("movement", lambda text: _movement(row, text)),
        ("save", number_in),
        ("appearing", _appearing),
        ("experience", number_in),
        ("challenge_level", _challenge),
    ):
        raw |= _taken(row, key, read)
    raw |= _worth(row) | other_speeds(record.text("movement"))
    # Other games roll under morale; only `6+` is surely this game's difficulty.
    if (morale := record.text("morale")).endswith("+"):
        raw["morale"] = morale[:-1]
    elif morale:
        record.others.append(record.cell("morale"))
        row.remark("morale", value=shown(morale))
    with reading(record.cell("attacks" if record.filled("attacks") else "damage")):
        attacks = _attacks(row)
        raw["attacks"] = list(map(_written, attacks))
    described = [cell for key in ("special", "alignment") for cell in record.filled(key)]
    record.others += [cell for cell in described if cell.value.lower() not in _NOTHING]
    return row.sheet(raw | _powers(row, attacks), Monster)


def keep_as_note(row: RecordReading, key: str) -> None:
    cell = row.record.cell(key)
    row.record.others.append(cell)
    row.remark("kept_as_note", text=shown(f"{cell.header} {cell.value}"))


def _taken(row: RecordReading, key: str, read: Callable[[str], Value]) -> dict[str, object]:
    if not (text := row.record.text(key)) or text.lower() in _NOTHING:
        return {}
    value, rest = read(text)
    if rest.strip():
        keep_as_note(row, key)
    return {key: value} if value else {}


def _armour_class(row: RecordReading, text: str) -> int:
    (likeliest, *others), rest = armour_classes(text)
    written = text.removesuffix(rest).strip()
    if others and not written.lstrip("+").startswith(str(likeliest)):
        row.remark("descending", value=written, ascending=likeliest)
    if rest.strip():
        keep_as_note(row, "armour_class")
    return likeliest


def _movement(row: RecordReading, text: str) -> Value:
    value, assumed = movement_in(text)
    if assumed:
        row.remark("movement", value=shown(text), movement=value.read)
    return value


def _appearing(text: str) -> Value:
    if not (value := dice_in(text)).rest or not value.read or "d" not in text.lower():
        return value
    try:
        # `1d6*10` is more than a stat block's plain dice.
        return value if dice(text).label else Value(text, "")
    except BadInput:
        return value


def _challenge(text: str) -> Value:
    """Levels A and B lie below 1."""
    return Value("0", "") if text.upper() in ("A", "B") else number_in(text)


def _worth(row: RecordReading) -> dict[str, object]:
    """`2/30` is a challenge level and experience."""
    if not (worth := row.record.text("worth")):
        return {}
    level, _, points = (each.strip() for each in worth.partition("/"))
    values = {"challenge_level": _challenge(level), "experience": number_in(points)}
    if any(each.rest.strip() for each in values.values()):
        keep_as_note(row, "worth")
    row.record.cells |= dict.fromkeys(values, row.record.cells["worth"])
    return {key: each.read for key, each in values.items() if each.read}


def _attacks(row: RecordReading) -> list[WrittenAttack]:
    """After an `or`, only a missile is kept, since a monster makes all its other attacks."""
    texts = {key: row.record.text(key) for key in ("attacks", "damage")}
    texts = {key: "" if text.lower() in (*_NOTHING, "0") else text for key, text in texts.items()}
    unnamed = words_for(row.language, "oldschool")("pasted.attack")
    written, whole = attacks_in(texts["attacks"], texts["damage"], unnamed)
    kept: list[WrittenAttack] = []
    for each in written:
        spare = not each.ranged and any(not a.ranged and a.choice < each.choice for a in kept)
        if (each.damage or has_power(each)) and not spare:
            kept.append(each)
    riders = [each for each in kept if each.rider]
    if not whole or len(kept) < len(written) or not all(map(has_power, riders)):
        for key in filter(texts.get, texts):
            keep_as_note(row, key)
    elif riders:
        row.record.others += map(row.record.cell, filter(texts.get, texts))
    if written and not kept:
        row.remark("no_attack")
    return kept


def _written(attack: WrittenAttack) -> dict[str, object]:
    damage = dice(attack.damage or "0", "").text
    return {"name": attack.name, "damage": damage, "count": attack.count, "ranged": attack.ranged}


def _powers(row: RecordReading, attacks: list[WrittenAttack]) -> dict[str, object]:
    words = words_for(row.language, "oldschool")
    special = entries(row.record.text("special"))[:MOST_PARTS]
    powers: list[dict[str, object]] = []
    traits: dict[str, object] = {}
    told = set()
    for kind, phrase, details, written in powers_in(attacks, special, row.record.text("notes")):
        if "when" in written:
            powers.append({"name": words(f"pasted.{kind.partition('.')[0]}")} | written)
        else:
            traits |= written
        if (kind, phrase) not in told:
            row.remark(f"power.{kind}", phrase=shown(phrase), **details)
        told.add((kind, phrase))
    return {"powers": powers, "traits": traits}
