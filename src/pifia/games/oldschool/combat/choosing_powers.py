"""Which power a figure would use, for "All attack" and the simulator alike."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.games.oldschool.magic.casting import Cast, Use, unspent
from pifia.games.oldschool.model.powers import Power
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.powers.aimed import Aimed
from pifia.games.oldschool.powers.aiming import best_aim
from pifia.games.oldschool.powers.commands import UsePower, usable
from pifia.games.oldschool.powers.usage import Usage, is_harmful

Option = tuple[Aimed, Usage]


@once_each
def _spellwork(sheet: Character | Monster, who: str) -> tuple[Cast | Use, ...]:
    spells = sorted({each.name: each for each in sheet.prepared}.values(), key=lambda e: -e.level)
    held = [(each.name, each.spell.level) for each in sheet.items if each.spell]
    return (
        *(Cast(who, spell=each.name, careful=True) for each in spells),
        *(Use(who, item=name, careful=True) for name, _ in sorted(held, key=lambda e: -e[1])),
    )


def options(state: State, figure: Figure) -> list[Option]:
    """Its own powers, then its highest spells, and items last, since slots come back."""
    who, own = figure.name, usable(state, figure).items()
    commands: list[Aimed] = [
        UsePower(who, name=name, careful=True) for name, (_, power) in own if power.when == "used"
    ]
    left = unspent(figure) if figure.sheet.prepared else {}
    commands += [e for e in _spellwork(figure.sheet, who) if isinstance(e, Use) or e.spell in left]
    found = [(each, each.usage(state)) for each in commands]
    return [(command, use) for command, use in found if not (use.power.kept or use.power.delay)]


@once_each
def _harms_at_once(power: Power) -> bool:
    acts = any(each.what != "text" for each in power.then)
    return acts and (not power.zone or "cast" in power.zone.acts) and is_harmful(power)


def attacks_with(state: State, choices: list[Option], foes: list[Figure]) -> Iterator[Aimed]:
    """Each harmful one that could affect any of these foes at once, well aimed."""
    for command, use in choices:
        if _harms_at_once(use.power) and (aim := best_aim(state, use, foes)):
            names, at = tuple(each.name for each in aim.targets), next(iter(aim.squares), None)
            yield replace(command, target=names, at=at, way="1")


def _chosen(state: State, figure: Figure, foes: list[Figure]) -> Aimed | None:
    """The party's magic is its players' to spend."""
    if not isinstance(figure.sheet, Monster) or figure.side == HEROES:
        return None
    aimed = attacks_with(state, options(state, figure), foes)
    return next((each for each in aimed if each.refusal(state) is None), None)


def has_a_power(state: State, figure: Figure) -> bool:
    return _chosen(state, figure, state.foes(figure)) is not None


def use_a_power(table: Table, state: State, figure: Figure, foes: list[Figure]) -> bool:
    """Whether it has spent its action on one."""
    if command := _chosen(state, figure, foes):
        free = command.usage(state).power.free
        command.run(table, state)
        return not free
    return False
