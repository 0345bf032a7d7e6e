"""An encounter's file as a fight to tune. What is simulated is the document that is written."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from pifia.campaigns import found_campaign
from pifia.core.text import Language, fold, unused_name
from pifia.formats.documents import as_yaml, load_document
from pifia.formats.encounter_files import Placement, sheet_file
from pifia.plugin import Plugin
from pifia.simulation.runner import Simulator
from pifia.simulation.tuning.lineups import Foe, FoeBand, Lineup, Lineups, kind_name
from pifia.simulation.tuning.subjects import arriving
from pifia.tabletop.figures.sides import HEROES

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,9}")
_KEYS = ("from", "name", "current", "engaged", "hit_points", *Placement.__struct_fields__)


class FileFight:
    """Its script is kept, and so are the foes of any kind that it or an `engaged` names."""

    def __init__(
        self,
        plugin: Plugin[Any],
        path: Path,
        language: Language,
        rulings: Mapping[str, object],
        seed: int,
    ) -> None:
        self.plugin, self._folder = plugin, path.parent
        self._how: dict[str, Any] = {"language": language, "rulings": rulings, "seed": seed}
        self._reader, document = plugin.game.reader(language), load_document(path)
        self._founded(document)
        known, _ = self._reader.split(document, ("figures", "script"))
        assert isinstance(document, dict)
        self._document = document
        self._entries = list(self._reader.read(known.get("figures") or (), tuple[object, ...]))
        self.state = self._founded(self._with("script", []))
        opening = plugin.read_encounter(document, language, self._folder).opening
        sheets = {field: each.sheet for field, each in opening if hasattr(each, "sheet")}
        engaged = [self._keys(each).get("engaged") for each in self._entries]
        named = fold(str([known.get("script"), engaged]))
        self.bands: list[FoeBand] = []
        self._rows: list[int] = []
        joined = iter(self.state.figures.values())
        for row, entry in enumerate(self._entries):
            count = self._reader.read(self._keys(entry).get("count") or 1, int)
            figures, sheet = [next(joined) for _ in range(count)], sheets[f"figures[{row + 1}]"]
            if (first := figures[0]).fighting and self.state.hostile(HEROES, first.side):
                fixed = fold(kind_name(sheet)) in named or bool(engaged[row])
                names = tuple(each.name for each in figures)
                self.bands.append(
                    FoeBand(sheet, count, first.side, first.at, first.hidden, fixed, names)
                )
                self._rows.append(row)

    def _founded(self, document: object) -> Any:
        game, folder = self.plugin.key, self._folder
        with found_campaign(document, game=game, folder=folder, **self._how) as campaign:
            return campaign.state

    def _keys(self, entry: object) -> dict[str, Any]:
        known, rest = self._reader.split(
            {"from": entry} if isinstance(entry, str) else entry, _KEYS
        )
        return known | rest

    def _with(self, key: str, value: object) -> dict[str, object]:
        """The key keeps its place and its spelling."""
        spelt = next((each for each in self._document if self._reader.meaning(each, [key])), key)
        return self._document | {spelt: value}

    def _tuned(self, lineups: Lineups, lineup: Lineup) -> list[object]:
        entries, counts = dict(enumerate(self._entries)), Counter(lineup)
        unrolled = self.plugin.preparation.unrolled
        for number, (row, band) in enumerate(zip(self._rows, self.bands, strict=True)):
            kept, changes = min(band.size, counts[Foe(number)]), unrolled(band.sheet)
            changes |= {"count": kept} if kept < band.size else {}
            if not kept:
                del entries[row]
            elif changes:
                entries[row] = self._keys(entries[row]) | changes
        added: list[object] = []
        names = self.state.names()
        for foe, figure in arriving(self.state, lineups, lineup):
            band, sheet = self.bands[foe.band], lineups.sheet(foe)
            model = self._keys(self._entries[self._rows[foe.band]])
            entry = {"from": foe.kin} | {k: model[k] for k in ("facing", "hidden") if k in model}
            if not foe.kin:
                entry = {k: v for k, v in model.items() if k not in ("count", "current", "engaged")}
                if "name" in entry or sheet_file(str(entry["from"]), self._folder):
                    names.append(name := unused_name(kind_name(sheet), names))
                    entry["name"] = name
            place = {"at": list(figure.at)} if figure.at else {}
            added.append(entry | unrolled(sheet) | {"side": band.side} | place)
        return [*entries.values(), *added]

    def simulator(self, lineups: Lineups, lineup: Lineup) -> Simulator:
        document = self._with("figures", self._tuned(lineups, lineup))
        return self.plugin.simulator(self._founded(document))

    def _moved(self, entry: object, folder: Path) -> object:
        """A sheet in a file of its own is still found from the new folder."""
        keys = self._keys(entry)
        path = sheet_file(str(keys["from"]), self._folder) if "from" in keys else None
        if path is None or folder.resolve() == self._folder.resolve():
            return entry
        return keys | {"from": Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()}

    def written(self, lineups: Lineups, lineup: Lineup, out: Path) -> bytes:
        figures = [self._moved(each, out.parent) for each in self._tuned(lineups, lineup)]
        document = self._with("figures", figures)
        if out.suffix.lower() == ".json":
            return msgspec.json.format(msgspec.json.encode(document)) + b"\n"
        return as_yaml(_typed(document)).encode()


def _typed(value: object) -> object:
    """Every scalar of a YAML file is read as text, and would be written back between quotes."""
    if isinstance(value, dict):
        return {key: _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_typed(each) for each in value]
    if isinstance(value, str) and _WHOLE.fullmatch(value):
        return int(value)
    return {"true": True, "false": False}.get(value, value) if isinstance(value, str) else value
