"""Binds a manuscript with a campaign's numbers, tables, diagrams, examples and settings."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from msgspec.structs import replace

from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.game import Game, S
from pifia.i18n import manual_text
from pifia.i18n.manual_text import Cast, Example, Passage, WrittenSection
from pifia.i18n.words import Part, Words, plain
from pifia.simulation.verdicts import VERDICTS
from pifia.views.forecast import percent
from pifia.views.manual.examples import played
from pifia.views.manual.pages import (
    Block,
    Chapter,
    Diagram,
    Manual,
    ManualTable,
    Section,
    SettingControl,
)

_LINK = re.compile(r"\[([^\]]+)\]\((\w+)\)")

Tables = Callable[[S, Words], Iterable[ManualTable]]


@dataclass(frozen=True)
class Rulebook(Generic[S]):
    """What a game's rules give its manual.

    `stage` makes a state with the campaign's settings and nothing but a board and some figures.
    Each figure's entry has, besides its sheet, the square that it is `at`.
    """

    game: Game[S]
    numbers: Callable[[S, Words], Mapping[str, object]]
    controls: Callable[[S, Words], Iterable[SettingControl]]
    tables: Mapping[str, Tables[S]]
    stage: Callable[[S, Words, Board | None, Cast], S]
    diagrams: Mapping[str, Callable[[S, Words], Diagram]] = field(default_factory=dict)
    # The page that a row of a table leads to, by its key.
    page: Callable[[S, Words, str], Section] | None = None

    def manual(self, state: S, words: Words) -> Manual:
        binder = _Assembler(self, state, words)
        return Manual(
            [
                Chapter(chapter.title, [binder.section(*each) for each in chapter.sections.items()])
                for chapter in manual_text.chapters(self.game.key, words.language)
            ]
        )


class _Assembler(Generic[S]):
    def __init__(self, rulebook: Rulebook[S], state: S, words: Words) -> None:
        self._rulebook, self._state, self._words = rulebook, state, words
        self._numbers = {
            "referee": words("manual.referee"),
            "limits": limits,
            **{f"wins_{name}": percent(words, least, 0) for name, least, _ in VERDICTS},
            **{f"falls_{name}": percent(words, most, 0) for name, _, most in VERDICTS},
            **rulebook.numbers(state, words),
        }
        self._controls = {dial.key: dial for dial in rulebook.controls(state, words)}

    def section(self, key: str, written: WrittenSection) -> Section:
        passages = (Passage(each) if isinstance(each, str) else each for each in written.body)
        return Section(key, written.title, [self._block(each) for each in passages])

    def _block(self, passage: Passage) -> Block:
        rulebook, words, scene = self._rulebook, self._words, passage.scene
        staged, diagram, lines = self._state, None, []
        if scene:
            figures = self._figures(scene)
            ground = "".join(Terrain.FLOOR if mark in figures else mark for mark in scene.map)
            board = Board.parse(ground) if ground else None
            staged = rulebook.stage(self._state, words, board, figures)
            diagram = rulebook.diagrams[scene.shows](staged, words) if scene.shows else None
            names = {letter: str(sheet["name"]) for letter, sheet in figures.items()}
            lines = played(words, rulebook.game, staged, scene, names)
        return Block(
            text=self._parts(passage.text),
            source=passage.source,
            items=[self._parts(each) for each in passage.items],
            steps=[self._parts(each) for each in passage.steps],
            grids=self._grids(passage, staged),
            diagram=diagram,
            played=lines,
            ruling=self._controls[passage.ruling] if passage.ruling else None,
            numbers=[self._controls[key] for key in passage.numbers],
        )

    def _parts(self, template: str) -> list[Part]:
        first, *rest = _LINK.split(template)
        parts = self._words.filled(first, self._numbers)
        for text, rule, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            parts += [Part(text, rule=rule), *self._words.filled(after, self._numbers)]
        return parts

    def _grids(self, passage: Passage, state: S) -> list[ManualTable]:
        if not passage.grid:
            return []
        head, *rows = (
            [plain(self._parts(cell)) for cell in line.split(" | ")]
            for line in passage.grid.splitlines()
        )
        if not passage.rows:
            return [ManualTable(rows, head)]
        grids = self._rulebook.tables[passage.rows](state, self._words)
        return [replace(each, head=head + each.head) for each in grids if each.rows]

    def _figures(self, scene: Example) -> Cast:
        cast = manual_text.cast(self._rulebook.game.key, self._words.language)
        letters = [*scene.figures, *(mark for mark in scene.map if mark in cast)]
        rows = enumerate(scene.map.splitlines())
        squares = {mark: (x, y) for y, row in rows for x, mark in enumerate(row)}
        return {
            letter: cast[letter] | scene.figures.get(letter, {}) | {"at": squares.get(letter)}
            for letter in letters
        }
