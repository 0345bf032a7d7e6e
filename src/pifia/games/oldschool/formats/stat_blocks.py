"""Where the monsters of a pasted text begin and end, and which words are their fields.

    text  = { block | other line }
    block = name { other line } field { field | other line }
    field = label [ ":" ] value

A value runs to the next label, over the end of a line if need be. Other lines become notes.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.formats.spreadsheets.grids import tidy
from pifia.formats.spreadsheets.lists import entries
from pifia.formats.spreadsheets.records import AtCell, Cell, Headers, Record, Remark

_NOTE = "note"
_CORE = {"hit_dice", "armour_class"}
_NUMBERS = {*_CORE, "hit_points", "experience", "challenge_level", "appearing", "morale"}
_WORDS = {"attacks", "damage", "movement", "save", "worth", "special", "alignment", _NOTE}
_BELONGINGS = {"gold", "silver", "copper", "gems", "items", "weapons", "armour", "shield"}
_OTHERS = {*_BELONGINGS, "name", "icon", "notes", "side", "game"}
# Labels that books use, besides a spreadsheet's headers.
_LABELS = {
    "special": "SA|SD|AE|DE|Special attacks|Special attack|Special defenses|Special defences"
    "|Special abilities|Ataques especiales|Ataque especial|Defensas especiales"
    "|Defensa especial|Habilidades especiales",
    "damage": "D",
    _NOTE: "THAC0|THACO|GAC0|GACO|TT|Treasure|Treasure type|Hoard class|Tesoro|Tipo de tesoro"
    "|Valor del tesoro|Frequency|Frecuencia|% in lair|Magic resistance|MR|RM|Resistencia mágica"
    "|Intelligence|Inteligencia|Size|SZ|Tamaño|Psionic ability|Attack bonus|AB|BA",
}
_PLAIN = str.maketrans("áéíóúÁÉÍÓÚ", "aeiouAEIOU")
_FIRST_STAT = re.compile(
    r"(?i)(?<![^\W_])(?:DG|HD|CA|AC|Hit dice|Armou?r class|Dados de golpe|Clase de armadura)"
    r"[*_:.|\t ]{0,8}[-−–+0-9½¼<\[]"
)
_MARKUP = re.compile(
    r"\*\*+|__+|^[#>]+ |^[-*•▶►] |(?<![\w*])[*_](?=\w)|(?<=[^\W\d_]|[:.)])[*_](?!\w)"
)
_NUMBER = re.compile(r"[-−–+<\[(]?[0-9½¼]")
_DAMAGE = re.compile(r"[0-9]+[-–d][0-9]")
_ANOTHER_PART = re.compile(r"[,.] (?=[A-Z][^()]{0,100}+(?!\)))")
_LABELLED = re.compile(r"[^:]{1,40}: *\S")
_UNFINISHED = re.compile(r"(?:[,/(+&]|\b(?:or|and|to|by|o|y|a|de|por))$")
_RANK = re.compile(
    r"(?i)(?:\b(?:f|ftr|fighter|c|cl|clr|cleric|mu|m-u|magic-user|t|th|thf|thief|level|lvl|g|guerrer[oa]"
    r"|cl[eé]rig[oa]|mag[oa]|ladr[oó]na?|nivel|nv)\.? ?([0-9]{1,2})\b)"
    r"|\b([0-9]{1,2})(?:st|nd|rd|th)[- ]level"
)
_TITLE_LENGTH = 60


class _Line(NamedTuple):
    number: int
    text: str


@dataclass
class _Field:
    key: str
    label: str
    value: str
    line: int


@dataclass
class _Block:
    """`above` are the lines since the last block's fields, and `lead` precedes its first field."""

    above: list[_Line]
    lead: _Line
    fields: list[_Field] = field(default_factory=list)
    notes: list[_Line] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        return {each.key for each in self.fields}


def has_stat_line(text: str) -> bool:
    return bool(_FIRST_STAT.search(text))


def stat_blocks(text: str, headers: Headers, remarks: list[Remark]) -> list[Record | AtCell]:
    """Each block's cells, or why it cannot be a monster."""
    written = text.rstrip().splitlines()
    blocks, loose = _blocks(tidy(written[: limits.SPREADSHEET_ROWS]), headers)
    limits.check_count(len(written), limits.SPREADSHEET_ROWS)
    kept: list[_Block] = []
    for block in blocks:
        if block.keys & (_CORE | {"hit_points"}):
            _hand_over(_take_name(block), kept[-1] if kept else None, remarks)
            kept.append(block)
        elif kept and all(line.text for line in block.above):
            kept[-1].notes += [*block.above, block.lead, *block.notes]
            kept[-1].fields += block.fields
        else:
            said = [_Line(each.line, f"{each.label}: {each.value}") for each in block.fields]
            lines = [*block.above, block.lead, *said, *block.notes]
            _hand_over(lines, kept[-1] if kept else None, remarks, wraps=False)
    _hand_over(loose, kept[-1] if kept else None, remarks)
    return [_record(block, remarks) for block in kept]


def _blocks(lines: list[str], headers: Headers) -> tuple[list[_Block], list[_Line]]:
    blocks: list[_Block] = []
    loose: list[_Line] = []
    monsters = 0
    for number, written in enumerate(lines, 1):
        limits.check_length(len(written), limits.NOTE_LENGTH)
        line = _MARKUP.sub("", re.sub("  +", " ", written)).strip("| \t")
        if line and not line.strip("-|:=`_ "):
            continue
        lead, fields = _fields(_Line(number, line), headers, bool(blocks) and not loose)
        if not fields:
            loose.append(_Line(number, line))
            continue
        keys = {each.key for each in fields}
        if not blocks or _starts_anew(blocks[-1], loose, lead, keys):
            blocks.append(_Block(loose, _Line(number, lead)))
        else:
            blocks[-1].notes += _carry_on(blocks[-1], [*loose, _Line(number, lead)])
        monsters += bool(keys & _CORE and not blocks[-1].keys & _CORE)
        limits.check_figure_count(monsters)
        blocks[-1].fields += fields
        loose = []
        limits.check_count(len(blocks[-1].fields), limits.SHEET_LIST)
    return blocks, loose


def _spelling(label: str) -> str:
    return re.sub(r"[\s._]+", "", label.translate(_PLAIN).lower())


@cache
def _labels(headers: Headers) -> tuple[re.Pattern[str], dict[str, str]]:
    known = _NUMBERS | _WORDS | _OTHERS
    spelt = [(word, key) for word, key in headers.spellings() if key in known]
    spelt += [(word, key) for key, words in _LABELS.items() for word in words.split("|")]
    words = sorted({word.translate(_PLAIN) for word, _ in spelt}, key=len, reverse=True)
    # By first letter, so that most places in a long text are passed over at once.
    endings: dict[str, list[str]] = defaultdict(list)
    for word in words:
        loosely = "[ ._]{0,2}".join(map(re.escape, re.split(r"[\s._]+", word[1:])))
        endings[word[0].lower()].append(loosely.replace("/", " ?/ ?"))
    label = "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items())
    pattern = rf"(?i)(?<![\w/#'’])({label})(?![^\W\d]|[-/'’][^\W\d])\.? *([:=\t|])?[\s|]*"
    return re.compile(pattern), {_spelling(word): key for word, key in spelt}


def _fields(line: _Line, headers: Headers, follows: bool) -> tuple[str, list[_Field]]:
    """What comes before the line's first label, and its fields."""
    pattern, keys = _labels(headers)
    text, plain = line.text, line.text.translate(_PLAIN)
    found: list[tuple[re.Match[str], str]] = []
    depth = at = 0
    for match in pattern.finditer(plain):
        key, passed, at = (
            keys.get(_spelling(match[1]), ""),
            plain[at : match.start()],
            match.start(),
        )
        depth = max(0, depth + sum(map(passed.count, "([")) - sum(map(passed.count, ")]")))
        # Modules put all of a monster's numbers in brackets after its name.
        opens = not found and passed.endswith("(") and key in (*_NUMBERS, "movement")
        if key and (opens or not depth) and _is_label(match, key, found[-1] if found else None):
            found.append((match, key))
            depth = 0
    ends = [match.start() for match, _ in found[1:]] + [len(text)] * bool(found)
    fields = [
        _Field(key, text[slice(*match.span(1))], text[match.end() : end].strip(), line.number)
        for (match, key), end in zip(found, ends, strict=True)
    ]
    if len(fields) > 1 and fields[0].key not in _CORE and fields[0].value[-1:] in ("", ":", "("):
        # `Attack dog: HD 2`
        del found[0], fields[0]
    if not found:
        return "", []
    first = found[0][0]
    lead = text[: first.start()].strip()
    if len(fields) == 1:
        in_a_sentence = lead and lead[-1] not in ":;,.(—–-)"
        bare = not (lead or first[2] or follows or _NUMBER.match(fields[0].value))
        if in_a_sentence or bare or (lead.endswith(":") and fields[0].key not in _NUMBERS):
            return "", []
    return lead, fields


def _is_label(match: re.Match[str], key: str, last: tuple[re.Match[str], str] | None) -> bool:
    """`Move 9` is a field, and `they move 9 feet` is not."""
    word, text = match[1], match.string
    before = text[max(0, match.start() - 8) : match.start()].rstrip(" ")[-1:]
    opens = match.start() == 0 or before in (";", "|", "\t")
    parted = opens or before in tuple(",.:(–—-•")
    capital, shouted = not word[0].islower(), word.isupper()
    in_prose = bool(last and last[1] in ("special", "notes"))
    if len(word) == 1:
        return bool((last or opens) and (parted or capital) and _DAMAGE.match(text, match.end()))
    if match[2]:
        return opens or capital or (parted and not in_prose)
    if last and last[0].end() == match.start():
        return False
    if _NUMBER.match(text, match.end()):
        if opens or shouted or (parted and (capital or not in_prose)):
            return True
        short = len(word) == 2 and key in (*_CORE, "hit_points")
        return not in_prose and (short or bool(last and capital))
    if key not in _WORDS:
        return bool(last) and opens
    return opens or (parted and capital) or bool(last and shouted)


def _starts_anew(block: _Block, loose: list[_Line], lead: str, keys: set[str]) -> bool:
    if keys & block.keys & _CORE or "name" in keys or lead.endswith((":", "(")):
        return True
    if lead and loose and not loose[-1].text:
        return True
    return any(_is_title(line.text) for line in loose[_wrapped(block, loose) :])


def _is_title(text: str) -> bool:
    short = 0 < len(text) <= _TITLE_LENGTH and text[-1] not in ".,;"
    return short and not text[0].islower() and not _LABELLED.match(text)


def _wrapped(block: _Block, lines: list[_Line]) -> int:
    """How many of the lines carry on the block's last value."""
    last = block.fields[-1].value
    for count, (_, text) in enumerate(lines):
        unfinished = not last or _UNFINISHED.search(last[-6:]) or last.count("(") > last.count(")")
        if not text or last.endswith(".") or not (unfinished or not text[0].isupper()):
            return count
        last = text
    return len(lines)


def _carry_on(block: _Block, lines: list[_Line]) -> list[_Line]:
    """Joins those that wrap its last value, and gives the others."""
    count, last = _wrapped(block, lines), block.fields[-1]
    last.value = " ".join([last.value, *(line.text for line in lines[:count])]).strip()
    return lines[count:]


def _take_name(block: _Block) -> list[_Line]:
    """Makes its name the block's `lead`, and gives the lines that come before that."""
    above = block.above
    if block.lead.text or "name" in block.keys:
        *sentences, name = re.split(r"(?<=\w{4}[.!?]) +(?=[A-ZÁÉÍÓÚ0-9])", block.lead.text)
        block.lead = block.lead._replace(text=name)
        return above + [block.lead._replace(text=each) for each in sentences]
    filled = [at for at, line in enumerate(above) if line.text]
    texts = [line.text for line in above] + [""]
    # A description may lie between the name and the numbers, and its first line runs on.
    titles = [at for at in filled if _is_title(texts[at]) and not texts[at + 1][:1].islower()]
    if filled and len(texts[filled[-1]].split()) <= 3 and not _LABELLED.match(texts[filled[-1]]):
        alone = filled[-1] == 0 or not texts[filled[-1] - 1]
        titles += filled[-1:] if alone else []
    titles = titles or [at for at in filled[:1] if _is_title(texts[at])]
    if not titles:
        return above
    at = titles[-1]
    block.lead, block.notes = above[at], above[at + 1 :] + block.notes
    return above[:at]


def _hand_over(
    lines: list[_Line], block: _Block | None, remarks: list[Remark], *, wraps: bool = True
) -> None:
    """What follows a block describes it, up to the next heading."""
    if block and wraps:
        lines = _carry_on(block, lines)
    room = limits.NOTE_LENGTH // 2 - sum(len(line.text) for line in block.notes) if block else 0
    for at, line in enumerate(lines):
        parted = at > 0 and not lines[at - 1].text
        runs_on = at + 1 < len(lines) and lines[at + 1].text[:1].islower()
        room = 0 if parted and _is_title(line.text) and not runs_on else room - len(line.text)
        if block and room > 0:
            block.notes.append(line)
        elif line.text:
            remarks.append(Remark("skipped_row", {"at": line.number, "text": shown(line.text)}))


def _parts(each: _Field) -> list[str]:
    """Its value, and then whatever follows it under no known label."""
    value, rest, depth = each.value, "", 0
    for match in re.finditer(r"[()]", value):
        depth += 1 if match[0] == "(" else -1
        if depth < 0:
            value, rest = value[: match.start()], value[match.end() :]
            break
    parts = [value] if each.key in ("special", "notes") else entries(value, ";") or [""]
    if each.key in _NUMBERS | {"movement", "alignment"}:
        parts[:1] = _ANOTHER_PART.split(parts[0], maxsplit=1)
    first, *others = (part.strip(" \t,;:.|•").removesuffix(" —") for part in (*parts, rest))
    return [first, *filter(None, others)]


def _record(block: _Block, remarks: list[Remark]) -> Record | AtCell:
    given = [_parts(each)[0] for each in block.fields if each.key == "name"]
    name = given[0] if given else block.lead.text.strip(" \t:;,.–—-*(")
    place, first = Cell(block.lead.number, value=name), block.fields[0]
    if not name:
        line = f"{first.label} {first.value}".rstrip(",;")
        return AtCell(BadInput("nameless_stat_line"), Cell(first.line, value=line))
    record, unused = Record({"name": [place]}), []
    for each in block.fields:
        value, *rest = _parts(each)
        cell = Cell(each.line, "", each.label, value)
        if each.key in _CORE and each.key in record.cells:
            return AtCell(BadInput("repeated_header", first=record.cell(each.key).header), cell)
        if each.key == "special" or (each.key != _NOTE and each.key not in record.cells):
            record.cells.setdefault(each.key, []).append(cell)
        elif each.key != "name" and value:
            unused.append(cell)
        unused += [Cell(each.line, value=part) for part in rest]
    if "hit_dice" not in record.cells and (rank := _RANK.search(name)):
        record.cells["hit_dice"] = [place._replace(value=rank[1] or rank[2])]
        remarks.append(Remark("level_as_hit_dice", {"name": name, "level": rank[1] or rank[2]}))
    for key in ("hit_dice", "armour_class"):
        if key not in record.cells:
            return AtCell(BadInput("missing_stat", variant=key), place)
    record.others += unused
    if said := [f"{cell.header} {cell.value}".strip() for cell in unused]:
        remarks.append(Remark("kept_as_note", {"name": name, "text": shown("; ".join(said))}))
    if prose := [line for line in block.notes if line.text]:
        text = re.sub(r"\n(?=[a-záéíóú0-9(])", " ", "\n".join(line.text for line in prose))
        record.cells.setdefault("notes", []).append(Cell(prose[0].number, value=text))
        remarks.append(Remark("kept_as_note", {"name": name, "text": shown(prose[0].text)}))
    return record
