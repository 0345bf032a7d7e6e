"""Running commands, the referee's and the players'."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Forbidden, PifiaError, Refusal, StorageError, errors_at
from pifia.core.game import Command, Fact, Founded, Game, GameState, S, pictured_in, tag_of
from pifia.core.group import Group
from pifia.core.live import Answered, LiveTable, Pause
from pifia.core.random import SeededTable
from pifia.core.scripted import ScriptedTable
from pifia.core.table import Table
from pifia.core.text import Language, fold
from pifia.storage import firing, prompts, rights
from pifia.storage.action_log import OpenAction, Stamp, by_the_party
from pifia.storage.file import CampaignFile
from pifia.storage.record import CampaignRecord
from pifia.storage.requests import (
    Answer,
    Cancel,
    CommandBatch,
    Redo,
    SetHabits,
    Undo,
    read_request,
    unwrap,
)
from pifia.storage.seats import Seat
from pifia.tabletop.key import noticing
from pifia.tabletop.key.triggers import FireTrigger
from pifia.tabletop.scenes import acting

_REFEREE = Stamp()


class Campaign(CampaignRecord[S]):
    """Not safe across threads: whoever shares one takes turns. No seat means the referee."""

    def __init__(self, file: CampaignFile, game: Game[S], seed: int | None = None) -> None:
        super().__init__(file, game)
        self._generator = Random(seed)
        # Storage has no words, so whoever makes the campaign says how an evening is told.
        self.recap: Callable[[Campaign[S]], tuple[str, str]] = lambda campaign: Group().recap()

    @classmethod
    def found(
        cls,
        game: Game[S],
        title: str,
        language: Language,
        opening: Iterable[tuple[str, Command[S]]],
        seed: int | None = None,
    ) -> "Campaign[S]":
        """A campaign in memory. Its opening commands, each with the field that it came from,
        are one action that cannot be undone."""
        campaign = cls(CampaignFile.in_memory(game.key), game, seed)
        state = game.state()
        table = SeededTable(campaign._generator, state)
        table.record(Founded(title, language))
        for field, command in opening:
            try:
                acting.play(command, table, state)
            except PifiaError as error:
                raise BadInput(error.code, **error.details).at(field=error.field or field) from None
        game.secrecy.look_around(table, state)
        noticing.notice_at_the_start(table, state)
        campaign._ledger.commit(None, (), table.facts, Stamp())
        return campaign

    def group(self, author: str = "") -> Group:
        sender = next((seat.id for seat in self.seats.all() if seat.author == author), None)
        return Group(self._ledger.seat_names(), sender, lambda: self.recap(self))

    def revoke(self, seat: Seat) -> None:
        """What it began and left waiting goes with it."""
        for action in list(self.open_actions.values()):
            if action.author == seat.author:
                self._ledger.cancel(action, Stamp())
        self.seats.revoke(seat)

    def play(
        self, command: Mapping[str, object], *, seat: Seat | None = None, ask: bool = True
    ) -> None:
        """Run a command, and return once it is on disk.

        With `ask`, it may be left in `open_actions`, waiting for a person; but one that brings
        its `dice` never waits. Choices that nobody is asked about follow `accept`.
        """
        try:
            self._play(command, seat, ask)
        except PifiaError as error:
            error.game = self.game.key
            if seat and error.code == "action_open":
                error.details = {"variant": "seat"}
            raise

    def run_script(self, steps: Iterable[Mapping[str, object]]) -> None:
        """Each step is an action of its own, and none waits for a person."""
        for number, step in enumerate(steps, 1):
            with errors_at(step=number):
                self.play(step, ask=False)

    def play_together(self, commands: Sequence[Mapping[str, object]]) -> None:
        """Run several of the game's commands as one action of the referee's: all or none, and one
        undo. None waits for a person. An error's `step` says which of several it came from."""
        together, facts, _ = self._rehearse(commands)
        if together.commands:
            self._ledger.commit(together, (), facts, Stamp())
            self._fire_the_due(ask=False, virtual=True)

    def undo_together(self, count: int) -> None:
        """The referee takes back so many of the latest actions: all or none."""
        self._refuse_while_open()
        latest = self.history(count)
        if not (latest and latest[0].parent):
            raise Refusal("nothing_to_undo")
        self._ledger.undo_together(latest, Stamp())

    def rehearse(self, commands: Sequence[Mapping[str, object]]) -> S:
        """The state that `play_together` would lead to, or its error. Nothing is written."""
        return self._rehearse(commands)[2]

    def _rehearse(
        self, commands: Sequence[Mapping[str, object]]
    ) -> tuple[CommandBatch[S], list[Fact[GameState]], S]:
        state = self.state.copy()
        waiting = [(each, self._command(each)) for each in self.open_actions.values()]
        played: list[Command[S]] = []
        facts: list[Fact[GameState]] = []
        for number, fields in enumerate(commands, 1):
            try:
                command = read_request(fields, self.game, state.language, state=state)
                if not isinstance(command, Command):
                    raise BadInput("unknown_command", name=tag_of(type(command)))
                prompts.check_locks(command, waiting)
                facts += self._unasked(command, state)
            except PifiaError as error:
                error.game = self.game.key
                raise error.at(step=number if len(commands) > 1 else None) from None
            played.append(command)
        facts = self._looked_around(facts, state)
        secret = any(each.secret or each.shown_to for each in played)
        return CommandBatch(tuple(played), secret=secret), facts, state

    def _play(self, command: Mapping[str, object], seat: Seat | None, ask: bool) -> None:
        if seat:
            rights.check_size(command)
        command_id, revision, fields = unwrap(command)
        author = seat.author if seat else ""
        stamp = Stamp(author, command_id and f"{author}/{command_id}")
        with self.file.reading():
            is_a_retry = stamp.command_id and self._ledger.action_log.has(stamp.command_id)
        if is_a_retry:
            # A crash may have come between the command and the triggers that it set off.
            self._fire_the_due(ask=ask, virtual=seat is not None)
            return
        allowed = rights.allowed_commands(self.game, seat) if seat else None
        known = None if seat else self.state
        request = read_request(fields, self.game, self.state.language, allowed, known)
        if revision is not None and revision != self.revision_for(seat):
            raise Refusal("stale")
        match request:
            case Undo():
                self._undo(stamp, seat)
            case Redo():
                self._redo(stamp)
            case Answer():
                self._answer(request, stamp, seat)
            case Cancel():
                self._cancel(request, stamp, seat)
            case SetHabits():
                self._set_habits(request, stamp, seat)
            case _:
                self._begin(request, stamp, seat, ask)
        self._fire_the_due(ask=ask, virtual=seat is not None)

    def _fire_the_due(self, *, ask: bool, virtual: bool) -> None:
        """Each trigger that is due, as an action of the referee's, unless it has been undone.

        If the disk fails, the command that set it off has been kept, and the trigger stays due.
        """
        with suppress(StorageError):
            for count in range(limits.TRIGGERS_IN_A_ROW + 1):
                command = firing.next_due(self.state, virtual=virtual)
                if command is None or self.open_actions or self._ledger.undone:
                    return
                if count == limits.TRIGGERS_IN_A_ROW:
                    self._ledger.commit(CommandBatch(()), (), firing.holding(self.state), _REFEREE)
                else:
                    self._fire(command, (), _REFEREE, ask=ask)

    def _fire(
        self, command: Any, tape: Sequence[Answered], stamp: Stamp, number: int = 0, *, ask: bool
    ) -> None:
        """A refusal is no error of whoever set it off: it is written down for the referee."""
        try:
            if ask:
                self._run_live(command, tape, stamp, number)
            else:
                self._run_through(command, stamp)
        except StorageError:
            raise
        except PifiaError as error:
            facts = firing.refusing(self.state, command, error)
            self._ledger.commit(command, (), facts, stamp, closes=number)

    def _begin(self, command: Command[S], stamp: Stamp, seat: Seat | None, ask: bool) -> None:
        if seat:
            command = rights.vetted(command, self.game, self.state_for(seat), seat)
            for picture in pictured_in(command).difference(self.uploads.waiting(seat.author)):
                if not self.may_see(seat, picture):
                    raise BadInput("unknown_picture")
        if command.shown_to:
            self.group().called(command.shown_to, "shown_to")
            command = replace(command, secret=True)
        waiting = [(each, self._command(each)) for each in self.open_actions.values()]
        prompts.check_locks(command, waiting)
        try:
            if ask and command.dice is None:
                self._run_live(command, (), stamp)
            else:
                self._run_through(command, stamp)
        except PifiaError as error:
            if seat is None or isinstance(error, StorageError):
                raise
            raise rights.as_told(error, command, self.state_for(seat)) from None

    def _looked_around(
        self, facts: list[Fact[GameState]], state: S, actors: Sequence[str] = ()
    ) -> list[Fact[GameState]]:
        """The facts, and after them what the party saw on its way."""
        table = SeededTable(self._generator, state)
        table.facts += facts
        self._look_around(table, state, actors)
        return table.facts

    def _look_around(self, table: Table, state: S, actors: Sequence[str]) -> None:
        self.game.secrecy.look_around(table, state)
        if self._ledger.undone:
            noticing.hold_the_due(table, state)
        noticing.notice(table, self.state, state, *actors[:1])

    def _unasked(
        self, command: Command[S], state: S, stamp: Stamp = _REFEREE
    ) -> list[Fact[GameState]]:
        """Play it on `state` with its own dice or virtual ones."""
        table: Table = SeededTable(self._generator, state, command.accept)
        if command.dice is not None:
            screen = table if _screened(command, stamp) else None
            table = ScriptedTable(command.dice, state, command.accept, screen, spare=table)
        table.group = self.group(stamp.author)
        acting.play(command, table, state, by_seat=bool(stamp.author))
        if isinstance(table, ScriptedTable):
            table.finish()
        return table.facts

    def _run_through(self, command: Command[S], stamp: Stamp) -> None:
        state = self.state.copy()
        facts = self._unasked(command, state, stamp)
        facts = self._looked_around(facts, state, command.figures())
        self._ledger.commit(command, (), facts, stamp)

    def _run_live(
        self, command: Command[S], tape: Sequence[Answered], stamp: Stamp, number: int = 0
    ) -> None:
        state, ledger = self.state.copy(), self._ledger
        habits = self.habits
        if _screened(command, stamp):
            habits = prompts.changed_habits(habits, SetHabits(who=("",), dice="virtual"), {})
        if isinstance(command, FireTrigger) and command.virtual:
            habits = firing.only_for_the_party(habits, state)

        def side_of(by: str) -> str:
            return prompts.sides_by_name(state).get(fold(by), "") if habits.sides else ""

        table = LiveTable(tape, habits, self._generator, state, command.accept, side_of)
        table.group = self.group(stamp.author)
        try:
            acting.play(command, table, state, by_seat=bool(stamp.author))
            self._look_around(table, state, command.figures())
        except Pause as pause:
            if not number:
                prompts.check_room(stamp.author, self.open_actions.values())
            heard, _ = ledger.heard(command, table.facts, state, rolled=True)
            cast = self.game.secrecy.cast(ledger.known()).values()
            seated = any(pause.question.by in seat.figures for seat in self.seats.all())
            earlier = self.open_actions[number].shown if number else None
            in_the_open = by_the_party(heard) and (pause.question.by or command.sender_rolls)
            perceived = (
                in_the_open or earlier or stamp.author or seated or pause.question.by in cast
            )
            now = ledger.position.shown + 1
            action = OpenAction(
                number or self.revision + 1,
                stamp.author,
                msgspec.to_builtins(command),
                tuple(table.tape),
                pause.question,
                msgspec.Raw(msgspec.json.encode(table.facts)),
                heard,
                (earlier[0] if earlier else now, now) if perceived and not command.secret else None,
            )
            ledger.keep_open(action, stamp)
        else:
            ledger.commit(command, table.tape, table.facts, stamp, closes=number)

    def _cancel(self, cancel: Cancel, stamp: Stamp, seat: Seat | None) -> None:
        first = self._waiting(cancel.action, seat)
        was_firing = self._is_firing()
        for action in list(self.open_actions.values()) if cancel.all else ():
            if action is not first:
                self._ledger.cancel(action, Stamp(stamp.author))
        self._ledger.cancel(first, stamp)
        if was_firing and not self._is_firing() and (held := firing.holding(self.state)):
            self._ledger.commit(CommandBatch(()), (), held, _REFEREE)

    def _is_firing(self) -> bool:
        return any(isinstance(self._command(e), FireTrigger) for e in self.open_actions.values())

    def _undo(self, stamp: Stamp, seat: Seat | None) -> None:
        action = self.next_undo(seat)
        if seat and action is None:
            raise Forbidden("not_yours_to_undo")
        self._refuse_while_open()
        if action is None:
            raise Refusal("nothing_to_undo")
        if action.revision == self._ledger.position.head:
            return self._ledger.undo(action, stamp)
        unheard = self.history(self.history(1)[0].depth - action.depth)
        return self._ledger.undo_beneath(action, unheard, stamp)

    def _redo(self, stamp: Stamp) -> None:
        self._refuse_while_open()
        action = self.next_redo()
        if action is None:
            raise Refusal("nothing_to_redo")
        self._ledger.redo(action, stamp)

    def _refuse_while_open(self) -> None:
        for action in self.open_actions.values():
            raise prompts.still_open(action)

    def _waiting(self, number: int | None, seat: Seat | None) -> OpenAction:
        numbered = dict(self.open_actions)
        if seat:
            numbered = {each.shown[0]: each for each in numbered.values() if each.shown}
        fitting = [each for key, each in numbered.items() if number in (None, key)]
        if not fitting:
            raise Refusal("nothing_asked")
        for action in fitting:
            if seat is None or rights.is_asked(seat, action):
                return action
        raise Forbidden("not_yours_to_answer")

    def _command(self, action: OpenAction) -> Command[S]:
        return msgspec.convert(action.command, self.game.command_types[str(action.command["do"])])

    def _answer(self, answer: Answer, stamp: Stamp, seat: Seat | None) -> None:
        action = self._waiting(answer.action, seat)
        step = action.shown[1] if seat and action.shown else len(action.tape)
        if answer.step not in (None, step):
            raise Refusal("stale")
        tape = (*action.tape, prompts.answered(action.question, answer, self._generator))
        stamp = stamp._replace(author=action.author)
        if isinstance(command := self._command(action), FireTrigger):
            self._fire(command, tape, stamp, action.number, ask=True)
        else:
            self._run_live(command, tape, stamp, action.number)

    def _set_habits(self, change: SetHabits, stamp: Stamp, seat: Seat | None) -> None:
        named = set(map(fold, change.who))
        if seat and (change.side or not (named and named <= set(map(fold, seat.figures)))):
            raise Forbidden("not_yours")
        if change.side:
            change = replace(change, side=prompts.known_side(self.state, change.side))
        in_sight = prompts.sides_by_name(self.state_for(seat or Seat("")))
        perceived = not (named or change.side) or any(
            name in named or side == change.side for name, side in in_sight.items()
        )
        habits = prompts.changed_habits(self.habits, change, prompts.sides_by_name(self.state))
        self._ledger.set_habits(habits, stamp, perceived=perceived)


def _screened(command: Command[S], stamp: Stamp) -> bool:
    """In a player's action the referee's rolls are virtual: a pause for one would betray it."""
    return bool(stamp.author) and not command.sender_rolls
