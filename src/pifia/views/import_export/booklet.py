"""The whole adventure on paper, for the referee: quests, maps with their keys, pages and tables."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, product
from string import ascii_uppercase
from typing import Any

from pifia.board.geometry import Square
from pifia.core.errors import PifiaError
from pifia.core.text import fold
from pifia.i18n.labels import field_label
from pifia.i18n.markdown import as_html
from pifia.i18n.words import Words, signed
from pifia.tabletop.figures.roster import source_of
from pifia.tabletop.figures.sides import HEROES, NEUTRAL
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.key.model import Room, RoomMonsters
from pifia.tabletop.key.rooms import figure_group
from pifia.tabletop.library.cover import title_of
from pifia.tabletop.library.pasted_tables import totals
from pifia.tabletop.quests.model import Objective, Quest
from pifia.tabletop.scenes.locks import square_of
from pifia.tabletop.state import CampaignState, NotebookPage
from pifia.views.game_views import Printing
from pifia.views.import_export.layout import PrintBlock, PrintMap, PrintPage, PrintPin, present
from pifia.views.key import spoils_in_words
from pifia.views.quests import scene_names

# Around the dice, the tables and the cues in a table's row.
_BRACES = re.compile(r"\{\s*!?([^{}]*)\}")
_CUE = re.compile(r"\{\s*!([^{}]*)\}")


def booklet(state: CampaignState, words: Words, game: Printing[Any]) -> list[PrintPage]:
    scenes = [state.at(each.id) for each in state.scenes()]
    read_aloud = {room.page for each in scenes for room in each.scene.rooms}
    pages = [e for e in pages_of(state, 0) if e.kind != "recap" and e.name not in read_aloud]
    opening = [_page(words, each, "") for each in pages if each.name == title_of(state)]
    opening += [_quest(state, words, each) for each in state.quests if each.ended is None]
    contents = [[each.scene.name, _leads_to(each, words)] for each in scenes]
    opening.append(PrintBlock(words("field.scenes"), rows=contents, wide=True))
    tables = [
        PrintBlock(
            f"{e.name} ({e.dice})",
            rows=[[totals(row), _BRACES.sub(r"\1", row.text)] for row in e.rows],
        )
        for e in state.tables
    ]
    appendices = (
        ("booklet.pages", [_page(words, e, e.name) for e in pages if e.name != title_of(state)]),
        ("booklet.creatures", _creatures(scenes, words, game)),
        ("booklet.tables", tables),
    )
    return [
        PrintPage(title_of(state), words("booklet.subtitle"), opening),
        *(_scene(each, words, game) for each in scenes),
        *(PrintPage(words(key), title_of(state), blocks) for key, blocks in appendices if blocks),
        *(game.sheet(at, words, e) for at in scenes for e in _figures(at) if not source_of(e)),
    ]


def _page(words: Words, page: NotebookPage, title: str) -> PrintBlock:
    html = as_html(page.text, lambda name: None)
    if page.private:
        private = as_html(page.private, lambda name: None)
        html += f"<h4>{words('booklet.private')}</h4>{private}"
    return PrintBlock(title, html=html, picture=page.picture, wide=not title)


def _worth(words: Words, objective: Objective) -> str:
    awards = (f"{signed(n)} {field_label(words, key)}" for key, n in objective.awards.items())
    assets = (*(f"+ {each}" for each in objective.won), *(f"− {each}" for each in objective.lost))
    return ", ".join((*awards, *assets))


def _quest(state: CampaignState, words: Words, quest: Quest) -> PrintBlock:
    rows = [[f"{'☒' if e.done else '☐'} {e.name}", _worth(words, e)] for e in quest.objectives]
    text = quest.notes.splitlines()
    if scenes := scene_names(state, quest):
        text.append(words("booklet.in_scenes", names=scenes))
    return PrintBlock(words("booklet.quest", name=quest.name), rows=rows, text=text, wide=True)


def _leads_to(state: CampaignState, words: Words) -> str:
    names = (state.scene_numbered(e.to).name for e in state.scene.exits if e.to is not None)
    return words("booklet.leads_to", names=list(to)) if (to := dict.fromkeys(names)) else ""


def _figures(state: CampaignState) -> list[Any]:
    return [e for e in state.here() if e.side != HEROES and e.able and e.presence != "away"]


def _things(
    state: CampaignState, words: Words, game: Printing[Any]
) -> Iterator[tuple[Square | None, str]]:
    """Whatever has a letter on the map, with its square if it has one."""
    for way in state.scene.exits:
        to = "" if way.to is None else state.scene_numbered(way.to).name
        told = words("booklet.exit", to=to) if to else words("booklet.exit.waiting")
        hidden = words("booklet.hidden") if way.hidden else ""
        yield way.at, ". ".join(filter(None, (way.name, told, hidden)))
    harms = {trap.at: trap for trap in state.traps}
    for marker in state.markers:
        told = words(f"paper.marker.{marker.kind}", text=marker.text)
        harm = harms.get(marker.at) if marker.kind == "trap" else None
        does = harm and game.trap(words, harm)
        yield marker.at, f"{told} ({does})" if does else told
    for lock in state.board.fixtures.locks if state.board else ():
        if not lock.gone:
            yield square_of(lock.door), words("booklet.lock", kind=lock.kind)
    for figure in _figures(state):
        notes = (
            game.figure(words, figure),
            words("booklet.neutral") if figure.side == NEUTRAL else "",
            words("booklet.hidden") if figure.hidden else "",
            words("booklet.reserve", name=figure.group) if figure.group else "",
        )
        yield figure.at, ". ".join(filter(None, (figure.name, *notes)))


def _letters() -> Iterator[str]:
    return ("".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))


def _room(state: CampaignState, words: Words, room: Room) -> PrintBlock:
    text = room.private.splitlines()
    if room.monsters and not room.woken:
        bands = [f"{each.sheet} ×{each.count}" for each in room.monsters]
        text.append(f"{words('field.monsters')}: {words.listed(bands)}.")
    if room.treasure and not room.looted:
        found = room.treasure
        told = found if isinstance(found, str) else spoils_in_words(state, words, found)
        text.append(f"{words('field.treasure')}: {told}")
    return PrintBlock(f"{room.number}. {room.name}", text=text, read_aloud=room.read_aloud)


def _scene(state: CampaignState, words: Words, game: Printing[Any]) -> PrintPage:
    scene, board, letters = state.scene, state.board, _letters()
    things = [(at, next(letters) if at else "", text) for at, text in _things(state, words, game)]
    pins = [PrintPin(at, letter) for at, letter, _ in things if at]
    taken = {each.at for each in pins}
    for room in scene.rooms:
        free = (
            at
            for at in room.squares()
            if at not in taken and board and board.ground & board.bit(at)
        )
        if at := next(free, room.at):
            pins.append(PrintPin(at, str(room.number)))
    triggers = tuple(each for each in scene.triggers if each.status not in ("fired", "dismissed"))
    rows = [[letter, text] if board else [text] for _, letter, text in things]
    blocks = [_room(state, words, each) for each in scene.rooms]
    blocks += present(
        PrintBlock(words("booklet.things"), rows=rows),
        PrintBlock(words("booklet.triggers"), triggers=triggers),
    )
    drawn = None
    if board:
        fixed = board.fixtures, scene.look, scene.name
        drawn = PrintMap(board.rows, board.segments, board.picture, pins, *fixed)
    return PrintPage(scene.name, title_of(state), blocks, drawn, scene.picture)


def _to_come(scenes: list[CampaignState]) -> Iterator[str]:
    """The names of the creatures that rooms, triggers and tables would bring."""
    for scene in (each.scene for each in scenes):
        yield from (each.sheet for room in scene.rooms if not room.woken for each in room.monsters)
        commands = (command for trigger in scene.triggers for command in trigger.then)
        yield from (str(e["sheet"]) for e in commands if e["do"] == "bring_in" and e.get("sheet"))
    for table in scenes[0].tables:
        yield from (cue.strip() for row in table.rows for cue in _CUE.findall(row.text))


def _creatures(scenes: list[CampaignState], words: Words, game: Printing[Any]) -> list[PrintBlock]:
    """Those of the bestiary and the homebrew. Any with the same numbers share a block."""
    state = scenes[0]
    sheets = [each.sheet for there in scenes for each in _figures(there) if source_of(each)]
    for name in dict.fromkeys(_to_come(scenes)):
        # A cue may name no creature, and homebrew may have been removed since a room was written.
        with suppress(PifiaError):
            sheets.append(figure_group(state, RoomMonsters(name)).sheet)
    named: dict[tuple[str, ...], dict[str, None]] = {}
    for sheet in sheets:
        named.setdefault(tuple(game.creature(state, words, sheet)), {})[sheet.name] = None
    blocks = [PrintBlock(", ".join(names), text=list(text)) for text, names in named.items()]
    return sorted(blocks, key=lambda each: fold(each.title))
