"""The old-school game's part in reading and writing an adventure."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from pifia.core.random import SeededTable
from pifia.core.reading import Reader
from pifia.games.oldschool.dungeon.light import Douse, light_of
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.movement.marching import in_order


def read_sheet(reader: Reader, raw: object, field: str = "") -> Character | Monster:
    """It is a monster's if it has no class and something that only a monster's has."""
    known, _ = reader.split(raw, ("class", "type", "from", "hit_dice", "armour_class", "attacks"))
    if (known.pop("type", "") == "monster" or known) and "class" not in known:
        return reader.read(raw, Monster, field)
    return reader.read(raw, Character, field)


def joining(sheet: Character | Monster, where: dict[str, Any]) -> list[dict[str, object]]:
    """Figures face no way in this game."""
    fields = {key: value for key, value in where.items() if key != "facing"}
    if isinstance(sheet, Monster):
        return [{"do": "add_monsters", **fields}]
    count: int = fields.pop("count")
    return [{"do": "add_character", **fields}] * count


def scene_commands(state: State) -> list[dict[str, object]]:
    scene = state.scene
    commands: list[dict[str, object]] = [{"do": "darkness"}] if scene.dark else []
    if scene.safe or scene.wandering_table:
        commands.append(
            {"do": "scene_wanderers", "table": scene.wandering_table, "safe": scene.safe}
        )
    return commands


def before_setting_out(
    state: State, party: Sequence[Figure]
) -> tuple[State, list[dict[str, object]]]:
    """Their lights are put out, so that lighting them again costs no more fuel."""
    unlit, commands = state.copy(), list[dict[str, object]]()
    if order := [each.name for each in in_order(party) if each.marches]:
        commands.append({"do": "marching_order", "who": order})
    for figure in party:
        if figure.service and any(each.name == figure.service.leader for each in party):
            terms = asdict(figure.service)
            commands.append({"do": "serve", "who": figure.name, **terms, "force": True})
        if light := light_of(state, figure):
            Douse(figure.name).run(SeededTable(0, unlit), unlit)
            if any(each.name == light.name for each in unlit.find(figure.name).sheet.items):
                commands.append({"do": "light", "who": figure.name, "item": light.name})
    return unlit, commands


def opening_commands(state: State, untouched: State) -> list[dict[str, object]]:
    if (state.wandering, state.wandering_table) == (untouched.wandering, untouched.wandering_table):
        return []
    return [{"do": "wandering", "on": state.wandering, "table": state.wandering_table}]
