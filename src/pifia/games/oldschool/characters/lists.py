"""The figures that a form offers."""

from pifia.games.oldschool.model.classes import is_a
from pifia.games.oldschool.model.sheet import Character, ClassName
from pifia.games.oldschool.model.state import Figure, State


def characters(state: State, *classes: ClassName) -> list[Figure]:
    """The party's, or those of them that are of these classes."""
    everyone = (each for each in state.party() if isinstance(each.sheet, Character))
    return [each for each in everyone if not classes or is_a(each.sheet, *classes)]


def in_scene(state: State) -> list[Figure]:
    """The living, side by side."""
    sides = state.sides()
    here = (each for each in state.here() if each.presence == "scene" and not each.dead)
    return sorted(here, key=lambda each: sides.index(each.side))
