"""The whole table at a glance: compact enough to send after every change."""

from msgspec import Struct

from pifia.board.geometry import Square
from pifia.games.oldschool.characters.belongings import burden_of
from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.characters.levels import can_level
from pifia.games.oldschool.characters.turns import has_yet_to_act
from pifia.games.oldschool.combat.initiative import has_aftermath, is_won
from pifia.games.oldschool.dungeon.light import shines
from pifia.games.oldschool.exploration.clock import date
from pifia.games.oldschool.model.classes import level_of
from pifia.games.oldschool.model.load import Burden
from pifia.games.oldschool.model.rulings import Defaults, Rulings
from pifia.games.oldschool.model.sheet import Character, ClassName, Monster
from pifia.games.oldschool.model.state import (
    TURNS_A_DAY,
    Draft,
    Effect,
    Fight,
    Figure,
    Service,
    State,
    Status,
    Wanderers,
)
from pifia.games.oldschool.movement.marching import in_order
from pifia.games.oldschool.party.spoils import share_of
from pifia.games.oldschool.views.powers import TokenState, ZoneView, time_left, token_states, zones
from pifia.games.oldschool.wording import (
    clock_text,
    coins_text,
    counted_name,
    gem_text,
    item_text,
    named_effect,
)
from pifia.i18n.words import Words
from pifia.tabletop.figures.sides import Presence
from pifia.tabletop.visibility.secrecy import Wounds, wounds_in_words
from pifia.views.scenes import Side, side_cards


class NamedText(Struct, frozen=True):
    name: str
    text: str


class OldschoolToken(Struct, frozen=True):
    """One line of the tracker. A monster has no `calling`; `kin` is its kind.

    With `wounds` in words, its numbers are stand-ins that say no more than that.
    """

    id: int
    name: str
    title: str
    side: str
    icon: str
    calling: ClassName | None
    kin: str
    at: Square | None
    presence: Presence
    group: str
    hidden: bool
    status: Status
    fighting: bool
    wounds: Wounds | None
    hit_points: tuple[int, int]
    armour_class: int
    movement: int
    load: int
    burden: Burden
    effects: list[NamedText]
    states: list[TokenState]
    drained: int
    service: Service | None
    share: int
    lights: list[str]
    shines: bool
    undead: bool
    defensive: bool
    to_act: bool
    can_level: bool


class BurningLight(Struct, frozen=True):
    name: str
    bearer: str
    left: int
    turns: int


class ProjectSummary(Struct, frozen=True):
    who: str
    name: str
    days: int
    days_left: int
    due: str
    cost: int


class SpoilsItem(Struct, frozen=True):
    """`about` says what it does, and to the referee what it really is."""

    name: str
    text: str
    about: str
    unidentified: bool


class SpoilsSummary(Struct, frozen=True):
    coins: str
    gems: list[str]
    items: list[SpoilsItem]
    experience: int


class FloorToken(Struct, frozen=True):
    """`icon` is a corpse's, and None for a dropped thing."""

    at: Square
    name: str
    icon: str | None


class OldschoolView(Struct, frozen=True):
    """`decided` has no two hostile sides able to fight, and `aftermath` has beaten foes."""

    rows: tuple[str, ...] | None
    figures: list[OldschoolToken]
    sides: list[Side]
    fight: Fight | None
    decided: bool
    aftermath: bool
    date: tuple[int, int, int]
    dark: bool
    lights: list[BurningLight]
    zones: list[ZoneView]
    lying: list[FloorToken]
    wandering: bool
    wandering_table: str
    scene_table: str
    scene_safe: bool
    wanderers: Wanderers | None
    marching_order: list[str]
    tables: list[str]
    projects: list[ProjectSummary]
    spoils: SpoilsSummary
    skills: dict[str, str]
    draft: Draft | None
    rulings: Rulings
    defaults: Defaults


def table(state: State, words: Words) -> OldschoolView:
    spoils = state.spoils
    return OldschoolView(
        rows=state.board.rows if state.board else None,
        figures=[fighter(state, words, figure) for figure in state.figures.values()],
        sides=side_cards(state, words, state.sides()),
        fight=state.fight,
        decided=is_won(state),
        aftermath=has_aftermath(state),
        date=date(state.clock),
        dark=state.dark,
        lights=[
            BurningLight(e.name, e.bearer, e.until - state.clock, e.turns) for e in state.lights
        ],
        zones=zones(state, words),
        lying=[
            FloorToken(e.at, e.item.name, None) if e.item else FloorToken(e.at, e.corpse, e.icon)
            for e in state.scene.lying
            if e.at
        ],
        wandering=state.wandering,
        wandering_table=state.wandering_table,
        scene_table=state.scene.wandering_table,
        scene_safe=state.scene.safe,
        wanderers=state.wanderers,
        marching_order=[each.name for each in in_order(state.party()) if each.marches],
        tables=[each.name for each in state.tables],
        projects=[
            ProjectSummary(
                each.who,
                each.name,
                each.days,
                -((state.clock - each.due) // TURNS_A_DAY),
                clock_text(words, each.due),
                each.cost,
            )
            for each in state.projects
        ],
        spoils=SpoilsSummary(
            coins_text(words, spoils.coins) if spoils.coins.count else "",
            [gem_text(words, gem) for gem in spoils.gems],
            [
                SpoilsItem(each.name, counted_name(each), item_text(words, each), each.unidentified)
                for each in spoils.items
            ],
            spoils.experience,
        ),
        skills=state.skills,
        draft=state.draft,
        rulings=state.rulings,
        defaults=state.defaults,
    )


def title(words: Words, sheet: Character | Monster) -> str:
    if isinstance(sheet, Character):
        key = "title.character.feminine" if sheet.feminine else "title.character"
        return words(key, kind=sheet.class_name, race=sheet.race_name, level=sheet.level)
    extra = f"{sheet.extra_hit_points:+}" if sheet.extra_hit_points else ""
    return words("title.monster", dice=f"{level_of(sheet) if sheet.hit_dice else '½'}{extra}")


def _lasting(state: State, words: Words, effect: Effect) -> NamedText:
    parts = (named_effect(words, effect), time_left(state, words, effect))
    return NamedText(effect.name, ", ".join(filter(None, parts)))


def fighter(state: State, words: Words, figure: Figure) -> OldschoolToken:
    sheet, borne, veiled = figure.sheet, burden_of(figure), figure.name in state.veiled
    return OldschoolToken(
        id=figure.id,
        name=figure.name,
        title="" if veiled else title(words, sheet),
        wounds=wounds_in_words(figure.hit_points) if veiled else None,
        side=figure.side,
        icon=sheet.icon,
        calling=sheet.class_ if isinstance(sheet, Character) else None,
        kin=sheet.source if isinstance(sheet, Monster) else "",
        at=figure.at,
        presence=figure.presence,
        group=figure.group,
        hidden=figure.hidden,
        status=figure.status,
        fighting=figure.fighting,
        hit_points=(figure.hit_points, sheet.hit_points),
        armour_class=armour_class(figure),
        movement=borne.movement,
        load=borne.load,
        burden=borne.burden,
        effects=[_lasting(state, words, effect) for effect in figure.effects],
        states=token_states(state, words, figure),
        drained=figure.drained.levels,
        service=figure.service,
        share=share_of(figure),
        lights=[item.name for item in sheet.items if item.burns and item.count],
        shines=shines(state, figure),
        undead=isinstance(sheet, Monster) and sheet.undead,
        defensive=figure.defensive,
        to_act=has_yet_to_act(state, figure),
        can_level=isinstance(sheet, Character) and not figure.dead and can_level(sheet),
    )
