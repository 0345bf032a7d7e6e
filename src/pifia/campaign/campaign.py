"""Running commands: the rule, then the disk, and only then the state in memory."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from types import TracebackType
from typing import Generic, Self

import msgspec

from pifia.campaign import prompts
from pifia.campaign.file import CampaignFile, readable
from pifia.campaign.journal import Action, Journal, Kind, OpenAction, Stamp
from pifia.campaign.requests import Answer, Cancel, Redo, SetHabits, Undo, read_request, unwrap
from pifia.core.errors import BadInput, PifiaError, Refusal
from pifia.core.game import Command, Fact, Founded, Game, GameState, S
from pifia.core.live import Answered, Habits, LiveTable, Pause
from pifia.core.random import RandomTable
from pifia.core.scripted import ScriptedTable
from pifia.core.text import Language


class Campaign(Generic[S]):
    """Not safe across threads: whoever shares one takes turns."""

    def __init__(self, file: CampaignFile, game: Game[S], seed: int | None = None) -> None:
        self.game = game
        self._file, self._generator = file, Random(seed)
        self._journal = Journal(file, game)
        with readable(file.path):
            self.revision, self._head = self._journal.latest()
            self.state = self._journal.state_at(self._head)
            self.open_actions = self._journal.open_actions()
            self.habits = msgspec.json.decode(file.get("habits") or "{}", type=Habits)
            self._undone = self._journal.undone()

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
        table = RandomTable(campaign._generator, state)
        table.record(Founded(title, language))
        for field, command in opening:
            try:
                command.play(table, state)
            except PifiaError as error:
                raise BadInput(error.code, **error.details).at(field=error.field or field) from None
        campaign._commit(None, (), table.facts, Stamp())
        return campaign

    @property
    def path(self) -> Path | None:
        return self._file.path

    def save_as(self, path: Path) -> None:
        self._file.save_as(path)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        self.close()

    def history(self, limit: int) -> list[Action]:
        """The last actions in force, oldest first."""
        with readable(self.path):
            return self._journal.history(self._head, limit) if limit else []

    def next_undo(self) -> Action | None:
        with readable(self.path):
            action = self._journal.action(self._head)
        return action if action.parent else None

    def next_redo(self) -> Action | None:
        with readable(self.path):
            return self._journal.action(self._undone[-1]) if self._undone else None

    def facts_so_far(self, action: OpenAction) -> Sequence[Fact[GameState]]:
        with readable(self.path):
            return self._journal.decode(action.facts)

    def play(self, command: Mapping[str, object], *, author: str = "", ask: bool = True) -> None:
        """Run a command, and return once it is on disk.

        With `ask`, it may be left in `open_actions`, waiting for a person; but one that brings
        its `dice` never waits. Choices that nobody is asked about follow `accept`.
        """
        try:
            self._play(command, author, ask)
        except PifiaError as error:
            error.game = self.game.key
            raise

    def _play(self, command: Mapping[str, object], author: str, ask: bool) -> None:
        command_id, revision, fields = unwrap(command)
        with readable(self.path):
            if command_id is not None and self._journal.has(command_id):
                return
        request = read_request(fields, self.game, self.state.language)
        if revision is not None and revision != self.revision:
            raise Refusal("stale", seen=revision, revision=self.revision)
        stamp = Stamp(author, command_id)
        match request:
            case Undo():
                self._undo(stamp)
            case Redo():
                self._redo(stamp)
            case Answer():
                self._answer(request, stamp)
            case Cancel():
                self._cancel(self._waiting(request.action), stamp)
            case SetHabits():
                self._set_habits(request, stamp)
            case _:
                waiting = [(each, self._command(each)) for each in self.open_actions.values()]
                prompts.check_locks(request, waiting)
                if ask and request.dice is None:
                    self._run_live(request, (), stamp)
                else:
                    self._run_through(request, stamp)

    def run_script(self, steps: Iterable[Mapping[str, object]]) -> None:
        """Each step is an action of its own, and none waits for a person."""
        for number, step in enumerate(steps, 1):
            try:
                self.play(step, ask=False)
            except PifiaError as error:
                raise error.at(step=number) from None

    def _run_through(self, command: Command[S], stamp: Stamp) -> None:
        state = self.state.copy()
        if command.dice is None:
            table = RandomTable(self._generator, state, command.accept)
            command.play(table, state)
            return self._commit(command, (), table.facts, stamp)
        scripted = ScriptedTable(command.dice, state, command.accept)
        command.play(scripted, state)
        scripted.finish()
        return self._commit(command, (), scripted.facts, stamp)

    def _run_live(
        self, command: Command[S], tape: Sequence[Answered], stamp: Stamp, number: int = 0
    ) -> None:
        state = self.state.copy()
        table = LiveTable(tape, self.habits, self._generator, state, command.accept)
        try:
            command.play(table, state)
        except Pause as pause:
            action = OpenAction(
                number or self.revision + 1,
                stamp.author,
                msgspec.to_builtins(command),
                tuple(table.tape),
                pause.question,
                msgspec.Raw(msgspec.json.encode(table.facts)),
            )
            with self._file.transaction():
                self._journal.mark(self.revision + 1, "pause", self._head, stamp)
                self._journal.keep_open(action)
            self.revision += 1
            self.open_actions[action.number] = action
        else:
            self._commit(command, table.tape, table.facts, stamp, closes=number)

    def _commit(
        self,
        command: Command[S] | None,
        tape: Sequence[Answered],
        facts: Sequence[Fact[GameState]],
        stamp: Stamp,
        closes: int = 0,
    ) -> None:
        # Folding what was decoded proves that the file can be read back, to this very state.
        encoded, state = msgspec.json.encode(facts), self.state.copy()
        for fact in self._journal.decode(encoded):
            fact.apply(state)
        revision = self.revision + 1
        with self._file.transaction():
            self._journal.append(revision, self._head, stamp, command, tape, encoded, state)
            self._journal.close_action(closes)
            self._keep_title(state)
        self.revision, self._head, self.state, self._undone = revision, revision, state, []
        self.open_actions.pop(closes, None)

    def _keep_title(self, state: S) -> None:
        if state.title != self.state.title:
            self._file.set("title", state.title)

    def _undo(self, stamp: Stamp) -> None:
        self._refuse_while_open()
        action = self.next_undo()
        if action is None:
            raise Refusal("nothing_to_undo")
        self._move_head("undo", action.parent, stamp)
        self._undone.append(action.revision)

    def _redo(self, stamp: Stamp) -> None:
        self._refuse_while_open()
        if not self._undone:
            raise Refusal("nothing_to_redo")
        self._move_head("redo", self._undone[-1], stamp)
        self._undone.pop()

    def _move_head(self, kind: Kind, head: int, stamp: Stamp) -> None:
        with readable(self.path):
            state = self._journal.state_at(head)
        with self._file.transaction():
            self._journal.mark(self.revision + 1, kind, head, stamp)
            self._keep_title(state)
        self.revision, self._head, self.state = self.revision + 1, head, state

    def _refuse_while_open(self) -> None:
        for action in self.open_actions.values():
            raise prompts.still_open(action)

    def _waiting(self, number: int | None) -> OpenAction:
        action = self.open_actions.get(number or min(self.open_actions, default=0))
        if action is None:
            raise Refusal("nothing_asked")
        return action

    def _command(self, action: OpenAction) -> Command[S]:
        return msgspec.convert(action.command, self.game.command_types[str(action.command["do"])])

    def _answer(self, answer: Answer, stamp: Stamp) -> None:
        action = self._waiting(answer.action)
        tape = (*action.tape, prompts.answered(action.question, answer, self._generator))
        stamp = stamp._replace(author=action.author)
        self._run_live(self._command(action), tape, stamp, action.number)

    def _cancel(self, action: OpenAction, stamp: Stamp) -> None:
        with self._file.transaction():
            self._journal.mark(self.revision + 1, "cancel", self._head, stamp)
            self._journal.close_action(action.number)
        self.revision += 1
        del self.open_actions[action.number]

    def _set_habits(self, change: SetHabits, stamp: Stamp) -> None:
        habits = prompts.changed_habits(self.habits, change)
        with self._file.transaction():
            self._journal.mark(self.revision + 1, "habits", self._head, stamp)
            self._file.set("habits", msgspec.json.encode(habits).decode())
        self.revision, self.habits = self.revision + 1, habits
