"""How Pifia referees the tactics game, whose rules have no reactions, morale or wanderers."""

from collections.abc import Iterator, Sequence

from pifia.board.geometry import Square
from pifia.core.text import with_count
from pifia.games.tactics.combat.initiative import is_decided
from pifia.games.tactics.figures.conditions import helplessness
from pifia.games.tactics.figures.turns import has_yet_to_act, move_objections
from pifia.games.tactics.model.sheet import Item, Weapon
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.movement.marching import March
from pifia.games.tactics.travel.spoils import Loot, ShareGold
from pifia.i18n.words import Words
from pifia.refereeing.conduct import Commands, Conduct, RecentActions, names
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.journal.asking import Wish
from pifia.tabletop.scenes.acting import in_its_scene
from pifia.views.no_referee import Find


class TacticsConduct(Conduct[State]):
    def is_awake(self, state: State, figure: Figure) -> bool:
        return figure.fighting and not helplessness(state, figure)

    def has_yet_to_act(self, state: State, figure: Figure) -> bool:
        """A move that is left counts too, so the players end most of their turns themselves."""
        if not figure.in_fight:
            return False
        there, figure = in_its_scene(state, figure)
        return has_yet_to_act(there, figure) or not any(move_objections(there, figure))

    def is_decided(self, state: State) -> bool:
        return is_decided(state)

    def meeting(
        self, state: State, words: Words, foes: list[Figure], recent: RecentActions
    ) -> Iterator[Commands]:
        """Those who spring from hiding have a turn to themselves."""
        sprung = {each.who for each in recent.of(Revealed)}
        for foe in foes:
            if foe.name in sprung:
                yield [{"do": "surprise", "side": foe.side, "met": True}]
        yield [{"do": "initiative", "met": True}]

    def tidying(self, state: State) -> Iterator[Commands]:
        if Loot().victims(state):
            yield [{"do": "loot"}]
        if not ShareGold().refusal(state):
            yield [{"do": "share_gold"}]

    def marching(self, who: str, to: Square) -> March:
        return March(who, to)

    def wishes(self, known: State) -> Iterator[Wish]:
        yield "rest"
        if known.spoils.items or known.spoils.weapons:
            yield "leave_spoils"

    def granting(self, state: State, wish: Wish) -> Commands:
        if wish == "rest":
            return [{"do": "rest", "who": names(state.company())}]
        return [{"do": "discard_spoils"}]

    def finds(self, known: State, words: Words, takers: Sequence[str]) -> list[Find]:
        """Items come first. Weapons that are alike are listed once, and taken one at a time."""
        things: tuple[Item | Weapon, ...] = (*known.spoils.weapons, *known.spoils.items)
        found = []
        for place, thing in enumerate(things):
            if isinstance(thing, Item) or thing not in things[:place]:
                count = thing.count if isinstance(thing, Item) else things.count(thing)
                which = 1 + sum(each.is_called(thing.name) for each in things[:place])
                giving = {"do": "give", "item": thing.name, "which": which}
                text = with_count(thing.name, count)
                find = Find(text, {who: giving | {"to": who} for who in takers})
                found.append((isinstance(thing, Weapon), text, find))
        return [find for *_, find in sorted(found, key=lambda each: each[:2])]
