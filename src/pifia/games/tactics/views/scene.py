"""The whole table at a glance: compact enough to send after every change."""

from msgspec import Struct

from pifia.board.geometry import Facing, Square
from pifia.games.tactics.combat.initiative import Initiative, is_decided
from pifia.games.tactics.figures.conditions import conditions
from pifia.games.tactics.figures.engagement import holders, is_engaged
from pifia.games.tactics.figures.turns import has_yet_to_act
from pifia.games.tactics.model.pillars import PILLARS
from pifia.games.tactics.model.rulings import Defaults, Rulings
from pifia.games.tactics.model.sheet import Condition, Size
from pifia.games.tactics.model.state import Fight, Figure, State
from pifia.i18n.words import Words
from pifia.tabletop.figures.sides import Presence
from pifia.tabletop.scenes.acting import in_its_scene
from pifia.tabletop.visibility.secrecy import Wounds, wounds_in_words
from pifia.views.buttons import Button, button
from pifia.views.scenes import Side, side_cards


class Token(Struct, frozen=True):
    """With `wounds` in words, its pools are stand-ins that say no more than that."""

    id: int
    name: str
    side: str
    icon: str
    size: Size
    footprint: int
    at: Square | None
    facing: Facing
    presence: Presence
    group: str
    wounds: Wounds | None
    vitality: tuple[int, int]
    mana: tuple[int, int]
    fortune: tuple[int, int]
    conditions: tuple[Condition, ...]
    out: bool
    hidden: bool
    surrendered: bool
    running: bool
    engaged: bool
    held_by: list[str]
    to_act: bool
    moved: bool


class DroppedThing(Struct, frozen=True):
    name: str
    at: Square | None


class TacticsView(Struct, frozen=True):
    """`at_peace` is a scene with no two hostile sides standing, and `decided` a fight in one."""

    rows: tuple[str, ...] | None
    figures: list[Token]
    sides: list[Side]
    ground: list[DroppedThing]
    fight: Fight | None
    at_peace: bool
    decided: bool
    initiative: Button
    rulings: Rulings
    defaults: Defaults


def table(state: State, words: Words) -> TacticsView:
    at_peace, initiative = is_decided(state), Initiative(met=True)
    return TacticsView(
        rows=state.board.rows if state.board else None,
        figures=[token(state, figure) for figure in state.figures.values()],
        sides=side_cards(state, words, state.sides()),
        ground=[DroppedThing(each.thing.name, each.at) for each in state.ground],
        fight=state.fight,
        at_peace=at_peace,
        decided=at_peace and state.fight is not None,
        initiative=button(
            words, "initiative", words("do.initiative"), [initiative], initiative.refusal(state)
        ),
        rulings=state.rulings,
        defaults=state.defaults,
    )


def token(state: State, figure: Figure) -> Token:
    sheet = figure.sheet
    return Token(
        id=figure.id,
        name=figure.name,
        side=figure.side,
        icon=sheet.icon,
        size=sheet.size,
        footprint=state.footprint(sheet),
        at=figure.at,
        facing=figure.facing,
        presence=figure.presence,
        group=figure.group,
        wounds=wounds_in_words(figure.vitality) if figure.name in state.veiled else None,
        vitality=(figure.vitality, sheet.vitality),
        mana=(figure.mana, sheet.mana),
        fortune=(figure.fortune, sheet.fortune),
        conditions=conditions(state, figure),
        out=figure.out,
        hidden=figure.hidden,
        surrendered=figure.surrendered,
        running=figure.run == "running",
        engaged=is_engaged(state, figure),
        held_by=[holder.name for holder in holders(state, figure)],
        to_act=figure.in_fight and has_yet_to_act(*in_its_scene(state, figure)),
        moved=figure.turn.moved,
    )


def summary(state: State) -> dict[str, object]:
    return {
        "round": max(1, state.fight.round) if state.fight else 1,
        "side": state.fight.side if state.fight else None,
        "pillars": dict(zip(PILLARS, state.pillars, strict=True)),
        "week": state.levies.week,
        "figures": {
            figure.name: {
                "at": list(figure.at) if figure.at else None,
                "facing": figure.facing,
                "vitality": figure.vitality,
                "mana": figure.mana,
                "fortune": figure.fortune,
                "out": figure.out,
                "engaged": is_engaged(state, figure),
                "conditions": list(conditions(state, figure)),
                "gold": figure.sheet.gold,
                "side": figure.side,
                "presence": figure.presence,
            }
            for figure in state.figures.values()
        },
    }
