"""How Pifia referees the old-school game: reactions, wanderers, rest and town."""

from collections.abc import Iterator, Sequence
from math import ceil

from pifia.board.geometry import Square
from pifia.core.text import fold, with_count
from pifia.games.oldschool.characters.turns import has_yet_to_act
from pifia.games.oldschool.combat.initiative import has_aftermath, is_won
from pifia.games.oldschool.combat.morale import Attitude, Reacted, never_flees
from pifia.games.oldschool.dungeon.light import LightOut, shines
from pifia.games.oldschool.model.scores import bonus_term
from pifia.games.oldschool.model.sheet import Character
from pifia.games.oldschool.model.state import Figure, OldschoolScene, State
from pifia.games.oldschool.movement.moving import Move
from pifia.games.oldschool.party.spoils import ShareSpoils
from pifia.i18n.words import Words
from pifia.refereeing.conduct import (
    Commands,
    Conduct,
    RecentActions,
    names,
    party_here,
    squares_apart,
)
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.figures.meeting import COMPANY_SQUARES
from pifia.tabletop.figures.people import SteelDrawn
from pifia.tabletop.figures.sides import NEUTRAL
from pifia.tabletop.journal.asking import Wish
from pifia.tabletop.key.model import Room
from pifia.tabletop.key.noticing import with_status
from pifia.tabletop.key.rooms import inside
from pifia.tabletop.key.triggers import TriggerMarked
from pifia.views.no_referee import Find

LONGEST_STAY = 30  # days
SUPPLIES = {"rations": 7, "torches": 3, "oil": 2, "ammunition": True, "keep": 50}


def _mood(words: Words, attitude: Attitude) -> str:
    """The name of the effect that marks those who have not attacked."""
    return words(f"no_referee.{attitude}.mood")


def _has(figure: Figure, effect: str) -> bool:
    return figure.side == NEUTRAL and any(each.name == effect for each in figure.effects)


def _attack_on_sight(state: State, foes: list[Figure], recent: RecentActions) -> bool:
    """The mindless, the undead, the wounded, an ambush, and those that the story turns on."""
    fired = any(each.status == "fired" for each in recent.of(TriggerMarked))
    if fired or recent.has(SteelDrawn, Revealed):
        return True
    watched = {e.figure or fold(e.when.out) for _, e in with_status(state, "armed")}
    return any(
        never_flees(each)
        or each.hit_points < each.sheet.hit_points
        or not watched.isdisjoint((each.id, fold(each.name)))
        for each in foes
    )


def _town(state: State) -> OldschoolScene | None:
    """The first safe scene that the party has been in."""
    scenes = (state.scene_numbered(each) for each in state.entered if state.has_scene(each))
    return next((e for e in scenes if isinstance(e, OldschoolScene) and e.safe), None)


class OldschoolConduct(Conduct[State]):
    def is_awake(self, state: State, figure: Figure) -> bool:
        return figure.fighting and not figure.helpless

    def is_survivor(self, figure: Figure) -> bool:
        return figure.able and not figure.petrified

    def has_yet_to_act(self, state: State, figure: Figure) -> bool:
        return has_yet_to_act(state, figure)

    def is_decided(self, state: State) -> bool:
        return is_won(state)

    def meeting(
        self, state: State, words: Words, foes: list[Figure], recent: RecentActions
    ) -> Iterator[Commands]:
        """The most charming of those present speaks for the party."""
        rolled = recent.of(Reacted)
        if not _attack_on_sight(state, foes, recent):
            if not rolled:
                able = (e for e in party_here(state) if isinstance(e.sheet, Character) and e.able)
                best = max(able, key=lambda e: bonus_term(e.sheet, "charisma").value, default=None)
                yield [{"do": "reaction", "who": best and best.name}]
            elif (attitude := rolled[-1].reaction) != "hostile":
                who = names(foes)
                told = words(f"no_referee.{attitude}.met", count=len(who))
                yield [
                    *({"do": "correct", "who": name, "side": NEUTRAL} for name in who),
                    {"do": "effect", "who": who, "name": _mood(words, attitude)},
                    {"do": "note", "text": told},
                ]
        yield [{"do": "initiative" if recent.has(SteelDrawn) else "surprise", "met": True}]

    def lighting(self, state: State, recent: RecentActions) -> Iterator[Commands]:
        """A party that has put its own light out stays in the dark."""
        arrived = recent.asked and recent.asked.wish in ("exit", "rest", "town")
        if not (state.dark and (arrived or recent.has(LightOut))):
            return
        heroes = [each for each in party_here(state) if each.able]
        if not any(shines(state, each) for each in heroes):
            lights = [(e.name, item) for e in heroes for item in e.sheet.items if item.burns]
            for who, item in sorted(lights, key=lambda each: -each[1].burns):
                yield [{"do": "light", "who": who, "item": item.name}]

    def stirring(self, state: State, words: Words) -> Iterator[Commands]:
        heroes = [each for each in party_here(state) if each.fighting]
        for each in state.here():
            if _has(each, _mood(words, "wary")) and squares_apart(state, each, heroes) == 1:
                yield self.provoking(state, words, each)
        if coming := state.wanderers:
            if coming.monsters:
                yield [{"do": "bring_wanderers"}]
            elif coming.text:
                yield [{"do": "note", "text": coming.text}, {"do": "let_pass"}]
            yield [{"do": "let_pass"}]

    def provoking(self, state: State, words: Words, figure: Figure) -> Commands:
        """Those near it who have reacted as it has take its side."""
        moods = (_mood(words, each) for each in ("wary", "friendly"))
        if not (mood := next((each for each in moods if _has(figure, each)), None)):
            return super().provoking(state, words, figure)
        alike = (each for each in state.here() if _has(each, mood))
        band = [e for e in alike if (squares_apart(state, e, [figure]) or 0) <= COMPANY_SQUARES]
        return [
            *({"do": "end_effect", "who": name, "name": mood} for name in names(band)),
            *({"do": "draw_steel", "who": name} for name in names(band)),
        ]

    def is_guarded(self, state: State, words: Words, room: Room) -> bool:
        near = inside(state, room) if room.at else state.here()
        return any(each.fighting and _has(each, _mood(words, "wary")) for each in near)

    def tidying(self, state: State) -> Iterator[Commands]:
        if has_aftermath(state):
            yield [{"do": "end_fight"}]
        if not ShareSpoils().refusal(state):
            yield [{"do": "share_spoils"}]

    def marching(self, who: str, to: Square) -> Move:
        return Move(who, to, together=True)

    def wishes(self, known: State) -> Iterator[Wish]:
        yield from ("wait", "rest", "town")
        if known.spoils.items:
            yield "leave_spoils"

    def granting(self, state: State, wish: Wish) -> Commands:
        if wish == "town":
            return self._to_town(state)
        if wish == "rest":
            return [{"do": "rest", "days": 0}]
        return [{"do": "pass_turns" if wish == "wait" else "abandon_spoils"}]

    def _to_town(self, state: State) -> Commands:
        """They stay until their wounds have healed, and someone tells them what they have found."""
        wounds = max(each.sheet.hit_points - each.hit_points for each in state.party())
        days = min(LONGEST_STAY, max(1, ceil(wounds / max(1, state.defaults.healing_per_day))))
        carried = [(None, state.spoils.items), *((e.name, e.sheet.items) for e in state.party())]
        town = _town(state)
        return [
            *(
                {"do": "identify", "who": who, "item": each.name}
                for who, items in carried
                for each in items
                if each.unidentified
            ),
            {"do": "return_to_town", "days": days, "scene": town and town.name, **SUPPLIES},
        ]

    def finds(self, known: State, words: Words, takers: Sequence[str]) -> list[Find]:
        return [
            Find(
                with_count(item.name, item.count),
                {who: {"do": "take_spoils", "who": who, "item": item.name} for who in takers},
                words("no_referee.unidentified") if item.unidentified else "",
            )
            for item in known.spoils.items
        ]
