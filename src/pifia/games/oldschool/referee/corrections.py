"""The referee's last word: sheets, corrections, alliances and rulings."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName
from pifia.core.reading import as_plain
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.games.oldschool.characters.turns import Acted, FigureCommand, StatusChanged
from pifia.games.oldschool.characters.wounds import (
    HitPointsChanged,
    heal,
    health,
    living,
    roll_hit_points,
)
from pifia.games.oldschool.magic.casting import SpellsPrepared, keep_spent
from pifia.games.oldschool.model.powers import Harm
from pifia.games.oldschool.model.reading import campaign_reader, reader
from pifia.games.oldschool.model.rulings import Defaults, Rulings
from pifia.games.oldschool.model.sheet import Character, Monster, Names, Pool, Retainer
from pifia.games.oldschool.model.state import Figure, State, Status
from pifia.games.oldschool.model.traits import widened
from pifia.games.oldschool.model.unidentified import concealed
from pifia.games.oldschool.party.roster import SideChanged, hire
from pifia.games.oldschool.powers.working import hurt
from pifia.tabletop import settings
from pifia.tabletop.figures import people, roster
from pifia.tabletop.figures.hiding import Concealed, Revealed


class SheetEdited(Fact[State], frozen=True, tag="sheet_edited"):
    """The sheet as it was `before` is only for the log, and older campaigns lack it."""

    audience = Audience.OWNER
    who: FigureName
    sheet: Character | Monster
    hit_points: int
    before: Character | Monster | None = None

    def variant(self) -> str:
        return "" if self.before in (None, self.sheet) else "detailed"

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet, figure.hit_points = self.sheet, self.hit_points


class Renamed(roster.Renamed[State], frozen=True, tag="renamed"):
    def apply(self, state: State) -> None:
        def now(name: str) -> str:
            return self.name if name == self.who else name

        super().apply(state)
        for figure in state.figures.values():
            if figure.service:
                figure.service = replace(figure.service, leader=now(figure.service.leader))
        state.lights = tuple(replace(each, bearer=now(each.bearer)) for each in state.lights)
        state.projects = tuple(replace(each, who=now(each.who)) for each in state.projects)
        if state.fight:
            state.fight = replace(state.fight, able=tuple(map(now, state.fight.able)))


class AllianceChanged(Fact[State], frozen=True, tag="alliance_changed"):
    audience = Audience.EVERYONE
    sides: tuple[str, str]
    allied: bool

    def apply(self, state: State) -> None:
        others = tuple(pair for pair in state.alliances if set(pair) != set(self.sides))
        state.alliances = (*others, self.sides) if self.allied else others

    def variant(self) -> str:
        return "allied" if self.allied else "hostile"


class SettingsChanged(settings.SettingsChanged, frozen=True, tag="settings_changed"):
    rulings: Rulings
    defaults: Defaults


class EditSheet(FigureCommand, frozen=True, tag="edit_sheet"):
    """`sheet` holds the keys that change. Wounds stay as they were when the maximum does."""

    sheet: dict[str, object]

    def edited(self, state: State) -> Character | Monster:
        old, read = state.find(self.who).sheet, campaign_reader(state)
        known, rest = read.split(self.sheet, old.__struct_encode_fields__)
        written = as_plain(old)
        if isinstance(old, Character):
            for key in {"class", "race"} & set(known):
                del written[f"own_{key}"]
            scores, _ = read.split(known.get("scores") or {}, written["scores"])
            if len(scores) == len(known.get("scores") or {}):  # type: ignore[arg-type]
                known["scores"] = written["scores"] | scores
        new = read.read(written | known | rest, type(old), "sheet")
        hit_points = new.hit_points or old.hit_points
        return replace(new, hit_points=hit_points, items=concealed(new.items))

    def validate(self, state: State) -> None:
        roster.check_name_free(self.edited(state).name, state.names(), state.find(self.who).name)

    def run(self, table: Table, state: State) -> None:
        figure, new = state.find(self.who), self.edited(state)
        now = figure.hit_points
        if now > 0:
            now = max(1, now + new.hit_points - figure.sheet.hit_points)
        retainers: tuple[Retainer, ...] = ()
        if isinstance(new, Character):
            retainers, new = new.retainers, replace(new, retainers=())
        before = replace(figure.sheet, name=new.name)
        if new.name != figure.name:
            table.record(Renamed(figure.name, new.name))
        table.record(SheetEdited(new.name, new, now, before))
        keep_spent(table, figure, before)
        for retainer in retainers:
            hire(table, state, figure, retainer)


class Correct(FigureCommand, frozen=True, tag="correct"):
    """Sets values outright. `spent` are the spells cast; `fresh_turn` gives the action back."""

    hit_points: Annotated[int, Meta(ge=-limits.POOL, le=limits.POOL)] | None = None
    status: Status | None = None
    side: Name | None = None
    hidden: bool | None = None
    spent: Names | None = None
    fresh_turn: bool = False

    def run(self, table: Table, state: State) -> None:
        figure, status = state.find(self.who), self.status
        now = self.hit_points
        if now is None and figure.dead and status not in (None, "dead"):
            now = max(1, figure.hit_points)
        if now is not None:
            if now > (full := figure.sheet.hit_points):
                error = BadInput("out_of_range", value=now, least=-limits.POOL, greatest=full)
                raise error.at(field="hit_points")
            table.record(HitPointsChanged(figure.name, "corrected", now - figure.hit_points, now))
            if health(figure.sheet, now, state.rulings) == "dead":
                status = status or "dead"
            elif figure.dead:
                status = status or "active"
        if status and status != figure.status:
            table.record(StatusChanged(figure.name, status))
        if self.side and (side := state.side_named(self.side)) != figure.side:
            table.record(SideChanged(figure.name, side))
        if self.hidden is not None and self.hidden != figure.hidden:
            table.record(Concealed(figure.name) if self.hidden else Revealed(figure.name))
        if self.spent is not None:
            prepared = figure.character.prepared
            names = {fold(key): s.name for s in prepared for key in (s.source, s.name)}
            for name in self.spent:
                if fold(name) not in names:
                    raise Refusal("not_prepared", who=figure.name, name=name)
            spent = tuple(names[fold(name)] for name in self.spent)
            table.record(SpellsPrepared(figure.name, prepared, spent))
        if self.fresh_turn:
            table.record(Acted(figure.name, False))


class Ally(Command[State], frozen=True, tag="ally"):
    """Two sides are hostile until they are allied."""

    sides: tuple[Name, Name]
    allied: bool = True

    def run(self, table: Table, state: State) -> None:
        one, other = map(state.side_named, self.sides)
        table.record(AllianceChanged((one, other), self.allied))


class ChangeSettings(settings.ChangeSettings, frozen=True, tag="settings"):
    def run(self, table: Table, state: State) -> None:
        table.record(self.change(state, reader(), SettingsChanged))


class Damage(FigureCommand, frozen=True, tag="damage"):
    """All of it counts, whatever the figure resists. Its `type` matters to one that regrows."""

    amount: Pool
    type: Harm | None = None

    def run(self, table: Table, state: State) -> None:
        hurt(table, state, state.find(self.who), self.amount, widened(self.type))


class Heal(FigureCommand, frozen=True, tag="heal"):
    amount: Pool

    def validate(self, state: State) -> None:
        living(state.find(self.who))

    def run(self, table: Table, state: State) -> None:
        heal(table, state.find(self.who), self.amount)


class SetPerson(people.SetPerson, frozen=True, tag="person"):
    usual_sheet = "normal_human"

    @classmethod
    def give_sheet(cls, table: Table, state: State, figure: Figure, sheet: Monster) -> None:
        """Its wounds stay."""
        full = sheet.hit_points or sum(each.total for each in roll_hit_points(table, sheet))
        now = figure.hit_points
        now = max(1, now + full - figure.sheet.hit_points) if now > 0 else now
        if sheet.name != figure.name:
            table.record(Renamed(figure.name, sheet.name))
        table.record(SheetEdited(sheet.name, replace(sheet, hit_points=full), now))
