"""Pifia as a campaign's referee: it hears the players, and sends commands until it is their move.

What it does next follows from the state and from the actions since the players' last one, so a
restart or an undo leaves it nothing to forget.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from pifia.campaigns import AnyCampaign
from pifia.core.errors import Forbidden, PifiaError, Refusal, StorageError
from pifia.core.game import tag_of
from pifia.games import PLUGINS
from pifia.i18n.words import Words, words_for
from pifia.refereeing import duties, progress, seat
from pifia.refereeing.conduct import Commands, Conduct, RecentActions
from pifia.refereeing.wishes import Wishes
from pifia.simulation.strategist import Decision, Strategist
from pifia.storage import rights
from pifia.storage.action_log import Action
from pifia.storage.requests import read_request, unwrap
from pifia.storage.seats import Seat
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.journal.asking import AskReferee, PartyAsked
from pifia.tabletop.visibility.other_scenes import party_by_scene
from pifia.views.buttons import as_sent
from pifia.views.entries import headline
from pifia.views.no_referee import NoReferee, PartyWish
from pifia.views.view import View

# A step that changes nothing would be due for ever. No creature has this many attacks.
REPEATS = 16
# A fight in which the players have had nothing to do for this long is called off.
IDLE_ROUNDS = 40
# Steps between two looks at the screens, and actions that one undo takes back.
STEPS_AT_ONCE = 30
LONGEST_ANSWER = 2_000

_ANY_PLAYER = Seat("")


def _is_the_players(action: Action) -> bool:
    return bool(action.author) or any(isinstance(each, PartyAsked) for each in action.facts)


def _holds(action: Action, tag: str) -> bool:
    return any(tag_of(type(each)) == tag for each in action.facts)


class AutoReferee:
    """One campaign's. While it is `behind`, `go_on` has more to play."""

    def __init__(self, campaign: AnyCampaign) -> None:
        self._campaign, self._handover = campaign, seat.stored(campaign)
        self.behind = self._handover.pifia
        self._strategist: Strategist[Any] | None = None
        # The players' last action, and all that came after it.
        self._recent: list[Action] = []
        self._sent: Counter[bytes] = Counter()
        self._round = 0

    @property
    def host(self) -> Seat | None:
        """The seat that the referee's screen has meanwhile. None while a person referees."""
        return self._campaign.seats.numbered(self._handover.host) if self._handover.pifia else None

    def hand_over(self) -> None:
        if not self._handover.pifia:
            self._handover, self._recent = seat.hand_over(self._campaign, self._handover), []
            self.go_on(monsters=False)

    def take_back(self) -> None:
        self._handover = seat.keep(self._campaign, replace(self._handover, pifia=False))
        self.behind, self._strategist = False, None

    def play(self, command: Mapping[str, object], sender: Seat | None) -> None:
        """A seat's command, and then whatever Pifia owes it up to the monsters' turn."""
        if not (sender and (host := self.host)):
            return self._campaign.play(command, seat=sender)
        if command.get("do") == "ask_referee":
            self._hear(command, sender)
        elif command.get("do") == "undo" and sender.id == host.id:
            self._undo(command, sender)
        else:
            self._campaign.play(command, seat=sender)
        self.behind = True
        try:
            return self.go_on(monsters=False)
        except StorageError:
            return None  # the command was kept, and the rest is still owed

    def go_on(self, *, monsters: bool = True) -> None:
        """With `monsters`, it also plays their turn, as far as the first move that is seen."""
        campaign = self._campaign
        for _ in range(STEPS_AT_ONCE):
            if not (host := self.host):
                return
            seat.follow_the_party(campaign, host)
            seen = campaign.revision_for(_ANY_PLAYER)
            self.behind = False
            try:
                if not self._step(monsters):
                    return
            except StorageError:
                self.behind = True
                raise
            monsters = monsters and seen == campaign.revision_for(_ANY_PLAYER)
        self.behind = True

    def settle(self) -> None:
        """Plays on until it is the players' move."""
        while self.behind:
            self.go_on()

    def dressed(self, view: View, words: Words) -> View:
        """A seat's view, with what it may ask for."""
        if not (view.seat and (host := self.host)):
            return view
        campaign, own = self._campaign, view.seat.figures
        state, known = campaign.state, campaign.state_for(view.seat)
        takers = [e.name for e in known.figures.values() if e.name in own and e.able]
        finds = [] if state.fight else self._conduct.finds(known, words, takers)
        wishes = self._offered(view.seat) if own and not campaign.open_actions else []
        ending = progress.ending(state, self._conduct, self._handover.quests)
        is_host = view.seat.id == host.id
        undo = self._undoing(words) if is_host else view.undo
        return replace(view, undo=undo, no_referee=NoReferee(is_host, wishes, finds, ending))

    @cached_property
    def _conduct(self) -> Conduct[Any]:
        return PLUGINS[self._campaign.game.key].conduct

    @property
    def _words(self) -> Words:
        return words_for(self._campaign.state.language, self._campaign.game.key)

    @property
    def _advisor(self) -> Strategist[Any]:
        self._strategist = self._strategist or PLUGINS[self._campaign.game.key].strategist()
        return self._strategist

    def _wishes(self, scene: str) -> Wishes:
        campaign = self._campaign
        states = campaign.state_for(None, scene), campaign.state_for(_ANY_PLAYER, scene)
        return Wishes(*states, self._conduct, self._words)

    def _scene_of(self, sender: Seat, who: str = "") -> str:
        known = self._campaign.state_for(sender)
        found = known.locate(who) if who else None
        is_known = found and known.has_scene(found[0])
        return str((known.scene_numbered(found[0]) if found and is_known else known.scene).name)

    def _offered(self, sender: Seat, who: str = "") -> list[PartyWish]:
        acting = self._advisor.acting(self._campaign.state)
        return list(self._wishes(self._scene_of(sender, who)).offered(acting))

    def _check_revision(self, command: Mapping[str, object], sender: Seat) -> None:
        if unwrap(command).revision not in (None, self._campaign.revision_for(sender)):
            raise Refusal("stale")

    def _hear(self, command: Mapping[str, object], sender: Seat) -> None:
        campaign = self._campaign
        rights.check_size(command)
        self._check_revision(command, sender)
        sent = read_request(unwrap(command).request, campaign.game, campaign.state.language)
        assert isinstance(sent, AskReferee)
        leads = sent.wish in ("march", "exit")
        if not sender.figures or (leads and sent.who not in sender.figures):
            raise Forbidden("not_yours")
        wish = PartyWish(sent.wish, "" if leads else sent.who)
        if campaign.open_actions or wish not in self._offered(sender, sent.who):
            raise Refusal("cannot_ask_now")
        scene = self._scene_of(sender, sent.who)
        self._wishes(scene).granting(PartyAsked(sent.wish, sent.who, sent.at, sent.name))
        asking = AskReferee(sent.wish, sent.who, sent.at, sent.name, in_scene=scene)
        campaign.play(as_sent(asking) | {"id": command.get("id")})

    def _undo(self, command: Mapping[str, object], host: Seat) -> None:
        """The players' last action goes with all that Pifia did about it, or it would do it again.

        One of theirs that still waits for an answer is only cancelled.
        """
        campaign = self._campaign
        self._check_revision(command, host)
        if theirs := [number for number, each in campaign.open_actions.items() if each.author]:
            return campaign.play({"do": "cancel", "action": theirs[-1]})
        if not self._can_undo():
            raise Refusal("nothing_to_undo")
        if campaign.open_actions:
            campaign.play({"do": "cancel", "all": True})
        campaign.undo_together(self._lost_fight() or len(self._recent))
        self._recent, self._strategist = [], None
        return None

    def _lost_fight(self) -> int:
        """If the party has just fallen in one, how many actions it took, with the move before.

        Their last move alone would leave them with a fight that is as good as lost.
        """
        campaign = self._campaign
        ended = any(_holds(each, "fight_ended") for each in self._actions())
        if not (ended and progress.is_lost(campaign.state, self._conduct)):
            return 0
        began = False
        for count, action in enumerate(campaign.going_back(LONGEST_ANSWER), 1):
            if action.revision <= self._handover.since:
                break
            if began and _is_the_players(action):
                return count
            began = began or _holds(action, "fight_began")
        return 0

    def _can_undo(self) -> bool:
        first = self._actions()[0]
        return _is_the_players(first) and first.revision > self._handover.since

    def _undoing(self, words: Words) -> str | None:
        if any(each.author for each in self._campaign.open_actions.values()):
            return words("no_referee.waiting_action")
        if not self._can_undo():
            return None
        if self._lost_fight():
            return words("no_referee.last_fight")
        told = (headline(words, each, party=True) for each in self._recent[:2] if each.heard)
        return next(filter(None, told), words("no_referee.last_action"))

    def _actions(self) -> list[Action]:
        campaign, recent = self._campaign, self._recent
        [latest] = campaign.history(1)
        if recent and latest.revision == recent[-1].revision:
            return recent
        if _is_the_players(latest):
            self._recent = [latest]
        elif recent and latest.parent == recent[-1].revision:
            recent.append(latest)
        else:
            self._recent = []
            for action in campaign.going_back(LONGEST_ANSWER):
                self._recent.insert(0, action)
                if _is_the_players(action) or action.revision <= self._handover.since:
                    break
        if not recent or recent[0].revision != self._recent[0].revision:
            self._sent.clear()
            self._round = campaign.state.fight.round if campaign.state.fight else 0
        return self._recent

    def _recent_actions(self) -> RecentActions:
        first, *since = self._actions()
        asked = next((each for each in first.facts if isinstance(each, PartyAsked)), None)
        return RecentActions(asked, [fact for each in since for fact in each.facts], len(since))

    def _step(self, monsters: bool) -> bool:
        """Whether it played something."""
        campaign, state = self._campaign, self._campaign.state
        if campaign.open_actions:
            return self._first_of(self._answers())
        if not state.fight:
            self._strategist = None
        recent = self._recent_actions()
        if self._first_of(self._duties(recent)):
            return True
        if not state.fight:
            return False
        acting = self._advisor.acting(state)
        others = [side for side in acting if side != HEROES]
        if others and not monsters:
            self.behind = True
            return False
        if any(self._follow(self._advisor.decide(state, side)) for side in others):
            return True
        party = (each for each in state.figures.values() if each.side == HEROES)
        if HEROES in acting and any(self._conduct.has_yet_to_act(state, e) for e in party):
            return False
        return self._first_of([[{"do": "end_turn" if acting else "initiative"}]])

    def _answers(self) -> Iterator[Commands]:
        """For everyone but the party. Pifia's own dice are always virtual."""
        state = self._campaign.state
        for number, action in list(self._campaign.open_actions.items()):
            question, answer = action.question, {"do": "answer", "action": number}
            found = state.locate(question.by) if question.by else None
            if any(rights.is_asked(each, action) for each in self._campaign.seats.all()):
                continue
            if question.is_roll:
                yield [answer | {"virtual": True}]
            elif question.kind == "select":
                yield [answer | {"option": question.options[0]}]
            else:
                takes = found and self._advisor.takes(found[1], question.options[0], question.why)
                yield [answer | {"take": bool(takes)}]
            yield [{"do": "cancel", "action": number}]

    def _duties(self, recent: RecentActions) -> Iterator[Commands]:
        campaign, conduct = self._campaign, self._conduct
        state, seen = campaign.state, frozenset(campaign.state_for(_ANY_PLAYER).figures)
        scenes = [state.scene_numbered(each).name for each in party_by_scene(state)]
        if recent.asked and not recent.actions:
            yield from self._granting(recent.asked)
        yield from duties.triggers(state)
        if progress.is_lost(state, conduct):
            return
        local = [
            duties.SceneDuties(campaign.state_for(None, name), conduct, self._words, recent, seen)
            for name in scenes
        ]
        for each in local:
            yield from _in(each.state.scene.name, each.revealing())
        if state.fight:
            if conduct.is_decided(state):
                yield from duties.beaten_but_not_out(state, conduct)
            if conduct.is_decided(state) or state.fight.round > self._round + IDLE_ROUNDS:
                yield [{"do": "end_fight"}]
            return
        for name, each in zip(scenes, local, strict=True):
            yield from _in(name, each.meeting())
            yield from _in(name, self._wishes(name).arriving(recent))
            yield from _in(name, each.rewarding())
        yield from duties.triggers(state, at_peace=True)
        yield from progress.advancing(state, conduct)

    def _granting(self, asked: PartyAsked) -> Iterator[Commands]:
        try:
            step = self._wishes(asked.scene).granting(asked)
        except Refusal:
            return
        if step:
            yield from _in(asked.scene, [step])

    def _follow(self, decision: Decision | None) -> bool:
        if not (decision and self._first_of([[as_sent(decision.command)]])):
            return False
        self._first_of(self._answers())
        self._advisor.played(self._campaign.state, decision)
        return True

    def _first_of(self, steps: Iterable[Commands]) -> bool:
        """Plays the first that the rules allow."""
        campaign, fight = self._campaign, self._campaign.state.fight
        for step in steps:
            if step[0]["do"] != "answer":
                self._sent[key := msgspec.json.encode([step, fight])] += 1
                if self._sent[key] > REPEATS:
                    continue
            try:
                if len(step) == 1:
                    campaign.play(step[0])
                else:
                    campaign.play_together(step)
            except StorageError:
                raise
            except PifiaError:
                continue
            return True
        return False


def _in(scene: str, steps: Iterable[Commands]) -> Iterator[Commands]:
    """A command that names figures acts where they are."""
    for step in steps:
        yield [each if "who" in each else {"in_scene": scene, **each} for each in step]
