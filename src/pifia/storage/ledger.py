"""A campaign's standing, and each way of changing it: the disk first, and only then memory."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic

import msgspec

from pifia.core import limits
from pifia.core.game import Command, Fact, Game, GameState, S, named_in, pictured_in
from pifia.core.group import TV, TV_NAME, Group
from pifia.core.live import Answered, Habits
from pifia.storage.action_log import (
    Action,
    ActionLog,
    Kind,
    LogPosition,
    NewAction,
    OpenAction,
    Stamp,
    by_the_party,
)
from pifia.storage.fact_visibility import Heard, confided, hear, with_addressed
from pifia.storage.file import CampaignFile
from pifia.storage.prompts import renamed_habits
from pifia.storage.seats import Seats
from pifia.storage.uploads import Uploads, carried
from pifia.tabletop.key.triggers import without_secret_parts
from pifia.tabletop.state import CampaignState
from pifia.tabletop.visibility.other_scenes import seat_scene


class Ledger(Generic[S]):
    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        self.file, self.game, self.action_log = file, game, ActionLog(file, game)
        with file.reading():
            self.position = self.action_log.latest()
            self.state = self.action_log.state_at(self.position.head)
            self.open_actions = self.action_log.open_actions()
            self.habits = msgspec.json.decode(file.get("habits") or "{}", type=Habits)
            self.undone = self.action_log.undone()
            self.seats = Seats(file)
        self.uploads = Uploads(file)
        self._known: dict[frozenset[str] | tuple[int, int], S] = {}

    def seat_names(self) -> dict[int, str]:
        return {seat.id: seat.name for seat in self.seats.all()} | {TV: TV_NAME}

    def unused_pictures(self) -> set[str]:
        """Uploads that neither the state nor a redo nor the next many undos could need."""
        listed = set() if self.undone else self.uploads.listed()
        if not listed or not (unused := listed - carried(self.state)):
            return set()
        with self.file.reading():
            recent = self.action_log.history(self.position.head, limits.UNDOS_WITH_PICTURES)
            unused -= carried(self.action_log.state_at(recent[0].parent))
        return unused.difference(*(pictured_in(fact) for each in recent for fact in each.facts))

    def known(self, own: Collection[str] = ()) -> S:
        """What the party knows. Seats that run only its own figures share the one copy."""
        if frozenset() not in self._known:
            self._known[frozenset()] = self.game.secrecy.known(self.state, ())
        party = self._known[frozenset()]
        open_to_all = set(self.game.secrecy.cast(party).values()).difference(party.veiled)
        others = frozenset(own) - open_to_all
        if others not in self._known:
            self._known[others] = self.game.secrecy.known(self.state, others)
        return self._known[others]

    def seen_by(self, own: Collection[str] | None, scene: str) -> S:
        """The referee's state, or with `own` figures a seat's, turned to a scene."""
        state = self.state if own is None else self.known(own)
        if not isinstance(state, CampaignState) or not (scene or (own and state.others)):
            return state
        wanted = state.scene_called(scene).id if scene else seat_scene(state, own or ())
        if (key := (id(state), wanted)) not in self._known:
            self._known[key] = state.at(wanted)
        return self._known[key]

    def heard(
        self, command: Command[S] | None, facts: Sequence[Fact[GameState]], after: S, rolled: bool
    ) -> tuple[Heard | None, S]:
        """What the players hear of an action that leads to `after`, and what they then know."""
        secrecy = self.game.secrecy
        known = secrecy.known(after, ())
        if command is None:
            return Heard(facts=(0,)), known
        named = {name for fact in facts for name in named_in(fact)}
        cast = {e for e in named if secrecy.is_figure(after, e) or secrecy.is_figure(self.state, e)}
        told = () if command.secret else without_secret_parts(facts)
        heard = hear(secrecy, self.known(), known, told, cast, rolled=rolled)
        seats = self.seat_names()
        if command.shown_to and (
            whole := hear(secrecy, self.known(), known, facts, cast, rolled=True)
        ):
            confidants = Group(seats).called(command.shown_to, "shown_to")
            heard = confided(heard, dict.fromkeys(confidants.seats, whole), seats)
        return with_addressed(heard, facts, seats), known

    def commit(
        self,
        command: Command[S] | None,
        tape: Sequence[Answered],
        facts: Sequence[Fact[GameState]],
        stamp: Stamp,
        closes: int = 0,
    ) -> None:
        # Folding what was decoded proves that the file can be read back, to this very state.
        encoded, state = msgspec.json.encode(facts), self.state.copy()
        for fact in self.action_log.decode(encoded):
            fact.apply(state)
        rolled = command is not None and _showed_dice(command, tape)
        heard, known = self.heard(command, facts, state, rolled)
        if stamp.author or (closes and self.open_actions[closes].shown):
            heard = heard or Heard(final=rolled)
        pictures = {each for fact in facts for each in pictured_in(fact)}
        with self._becoming(state):
            if pictures:
                self.uploads.keep(pictures, stamp.author)
            new_action = NewAction(command, tape, encoded, heard)
            position = self.action_log.append(self.position, stamp, new_action, state)
            self.action_log.close_action(closes)
        self.position, self.undone, self._known = position, [], {frozenset(): known}
        self.open_actions.pop(closes, None)
        self.uploads.forget(pictures, stamp.author)

    def keep_open(self, action: OpenAction, stamp: Stamp) -> None:
        with self._marking("pause", stamp, perceived=action.shown is not None):
            self.action_log.keep_open(action)
        self.open_actions[action.number] = action

    def cancel(self, action: OpenAction, stamp: Stamp) -> None:
        with self._marking("cancel", stamp, perceived=action.shown is not None):
            self.action_log.close_action(action.number)
        del self.open_actions[action.number]

    def set_habits(self, habits: Habits, stamp: Stamp, *, perceived: bool) -> None:
        with self._marking("habits", stamp, perceived=perceived):
            self.file.set("habits", msgspec.json.encode(habits).decode())
        self.habits = habits

    def undo(self, action: Action, stamp: Stamp) -> None:
        self.undo_together([action], stamp)

    def undo_together(self, latest: Sequence[Action], stamp: Stamp) -> None:
        """Each has its row, as if they were undone one by one, but the state is built once."""
        self._move_head("undo", [(each, each.parent) for each in reversed(latest)], stamp)
        self.undone += [each.revision for each in reversed(latest)]

    def redo(self, action: Action, stamp: Stamp) -> None:
        self._move_head("redo", [(action, action.revision)], stamp)
        self.undone.pop()

    def undo_beneath(self, action: Action, later: Sequence[Action], stamp: Stamp) -> None:
        """Undo an action and keep the unheard ones after it, so that they stay unsuspected."""
        with self.file.reading():
            new_actions = [self.action_log.new_action(each.revision) for each in later]
            states = [self.action_log.state_at(action.parent)]
            for each in later:
                states.append(states[-1].copy())
                for fact in each.facts:
                    fact.apply(states[-1])
        with self._becoming(states[-1]):
            position = self.position.next(perceived=True, head=action.parent)
            self.action_log.mark(position, "undo", stamp)
            for each, new_action, state in zip(later, new_actions, states[1:], strict=True):
                position = self.action_log.append(position, Stamp(each.author), new_action, state)
        self.position, self.undone = position, []

    def _move_head(self, kind: Kind, moves: Sequence[tuple[Action, int]], stamp: Stamp) -> None:
        """Each move is an action, and the head that undoing or redoing it leaves."""
        with self.file.reading():
            state = self.action_log.state_at(moves[-1][1])
        position = self.position
        with self._becoming(state):
            for action, head in moves:
                position = position.next(perceived=by_the_party(action.heard), head=head)
                self.action_log.mark_move(position, kind, stamp, action)
        self.position = position

    @contextmanager
    def _marking(self, kind: Kind, stamp: Stamp, *, perceived: bool) -> Iterator[None]:
        position: LogPosition = self.position.next(perceived=perceived)
        with self.file.transaction():
            self.action_log.mark(position, kind, stamp)
            yield
        self.position = position

    @contextmanager
    def _becoming(self, state: S) -> Iterator[None]:
        """A transaction that ends in a new state, with what is kept beside the log in step."""
        renamed = self.game.secrecy.renamed(self.state, state)
        habits = renamed_habits(self.habits, renamed) if renamed else self.habits
        with self.file.transaction():
            yield
            if state.title != self.state.title:
                self.file.set("title", state.title)
            if renamed:
                self.seats.follow(renamed)
                self.file.set("habits", msgspec.json.encode(habits).decode())
        self.state, self.habits, self._known = state, habits, {}
        if renamed:
            self.seats.reload()


def _showed_dice(command: Command[S], tape: Sequence[Answered]) -> bool:
    """A roll behind the referee's screen shows none."""
    rolls = [line.question for line in tape if line.question.is_roll]
    return bool(command.dice) or any(roll.by or command.sender_rolls for roll in rolls)
