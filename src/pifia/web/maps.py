"""The routes for maps: importing them, and drawing on them."""

import base64
import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import accumulate, pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.board.geometry import Square
from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError, errors_at
from pifia.core.reading import Reader, shown
from pifia.core.text import Label, Language, unused_name
from pifia.formats.decoding import read_as, reading_as
from pifia.formats.maps import Grid, Imported, keying, pictures, read_map
from pifia.i18n.words import words_for
from pifia.storage import pictures as stored
from pifia.storage.seats import Seat
from pifia.tabletop.scenes.keeping import is_unused
from pifia.web.live_campaign import LiveCampaign, RefereeEndpoint, RefereeRoutes
from pifia.web.replies import encoding_of, json_body, reply, uploaded

Offset = Annotated[int, Meta(ge=0, le=100_000)]


class LevelFile(Struct):
    """One of the files that lie end to end in a request. Its scene gets that `name`."""

    size: Annotated[int, Meta(ge=0)]
    name: Label = ""
    encoding: Label = ""


Levels = Annotated[tuple[LevelFile, ...], Meta(max_length=limits.LEVELS_AT_ONCE)]


def _laying(
    campaign: AnyCampaign, found: Imported, kept: ExitStack, *, unseen: bool
) -> dict[str, object]:
    board = found.board
    if picture := board.picture:
        # The players' own revision is news to none of them, and never comes round again. It
        # stands still while encounters and scenes are prepared, though, so those get one by lot.
        unseen = unseen or bool(campaign.state.others)
        serial = secrets.randbits(31) if unseen else campaign.revision_for(Seat(""))
        board = replace(board, picture=replace(picture, serial=serial))
        kept.enter_context(stored.keeping(campaign, picture.digest, found.picture))
    command = {"do": "lay_map", "board": board, "markers": found.markers, "title": found.title}
    return command | _seating(campaign, found.entry)


def lay(
    campaign: AnyCampaign,
    found: Imported,
    encounter: str = "",
    look: str | None = None,
    scene: str | None = None,
) -> None:
    """An imported map replaces a scene's, or an `encounter`'s, as one action or not at all."""
    words = words_for(campaign.state.language, "")
    with ExitStack() as kept:
        laying = _laying(campaign, found, kept, unseen=bool(encounter)) | {"look": look}
        key = () if encounter else keying.key_commands(campaign.state, found, words)
        commands = (_aimed(laying, encounter, found.entry), *key)
        _play(campaign, [each | {"in_scene": scene} for each in commands])


def lay_as_scenes(
    campaign: AnyCampaign, levels: Sequence[tuple[str, Imported]], look: str | None = None
) -> None:
    """Each map becomes a scene, joined to the next by its stairs, and the first gets the focus.

    That one goes into the scene in focus instead, if it has neither a map nor a picture.
    """
    state, words = campaign.state, words_for(campaign.state.language, "")
    taken, named = [each.name for each in state.scenes()], list[tuple[str, Imported]]()
    commands: list[dict[str, object]] = []
    with ExitStack() as kept:
        for number, (given, found) in enumerate(levels, 1):
            wanted = given or found.title or f"{words('map.note.level')} {number}"
            name = unused_name(wanted, taken)
            is_new = bool(number > 1 or state.board or state.scene.picture)
            if is_new:
                commands.append({"do": "scene", "name": name, "focus": number == 1})
            elif is_unused(state):
                commands.append({"do": "edit_scene", "scene": state.scene.name, "name": name})
            else:
                name = state.scene.name
            laying = _laying(campaign, found, kept, unseen=is_new)
            laying |= {"look": look, "markers": keying.markers_beside_the_key(found)}
            filling = (laying, *keying.key_commands(state, found, words))
            commands += [each | {"in_scene": name} for each in filling]
            taken.append(name)
            named.append((name, found))
        _play(campaign, [*commands, *keying.joining_commands(named, words)])


def _play(campaign: AnyCampaign, commands: Sequence[dict[str, object]]) -> None:
    try:
        campaign.play_together(commands)
    except PifiaError as error:
        error.step = None  # the steps are ours, and mean nothing to whoever sent a file
        raise


def _aimed(
    command: dict[str, object], encounter: str, entry: Square | None = None
) -> dict[str, object]:
    if not encounter:
        return command
    return {"do": "encounter_map", "encounter": encounter, "changes": [command], "entry": entry}


def _seating(campaign: AnyCampaign, entry: Square | None = None) -> dict[str, object]:
    return {"seating": replace(campaign.game.command_types["board"](), entry=entry)}


def _grid(request: Request) -> Grid:
    asked = request.query_params
    left, top = (Reader().read(asked.get(key, 0), Offset, key) for key in ("left", "top"))
    try:
        return Grid(float(asked["square"]) if "square" in asked else None, left, top)
    except ValueError:
        raise BadInput("expected_number", value=shown(asked["square"])).at(field="square") from None


async def _read(request: Request, language: Language) -> Imported:
    encoding, words, grid = encoding_of(request), words_for(language, ""), _grid(request)
    return await run_in_threadpool(
        read_as, encoding, read_map, await uploaded(request), words, grid
    )


async def _preview(request: Request, live: LiveCampaign, language: Language) -> Response:
    found, words = await _read(request, language), words_for(language, "")
    board, picture = found.board, None
    if board.picture:
        kind, text = pictures.media_type(found.picture), base64.b64encode(found.picture).decode()
        size = await run_in_threadpool(pictures.measure, found.picture)
        picture = {"url": f"data:{kind};base64,{text}", "size": size, "box": board.picture.box}
    return reply(
        {
            "format": found.source,
            "title": found.title,
            "summary": words("map.summary", **found.counts),
            "rows": board.rows,
            "contents": found.contents(words),
            "segments": board.segments,
            "fixtures": board.fixtures,
            "markers": found.markers,
            "unkeyed": keying.markers_beside_the_key(found),
            "rooms": [{"number": e.number, "at": e.at, "to": e.to} for e in found.rooms],
            "stairs": found.stairs,
            "picture": picture,
            "warnings": found.warnings(words),
        }
    )


def _read_levels(request: Request, data: bytes, language: Language) -> list[tuple[str, Imported]]:
    written, words, grid = request.query_params["files"], words_for(language, ""), _grid(request)
    try:
        levels: tuple[LevelFile, ...] = Reader().read(msgspec.json.decode(written), Levels, "files")
    except (msgspec.DecodeError, RecursionError):
        raise BadInput("expected_mapping", value=shown(written)).at(field="files") from None
    ends = [0, *accumulate(each.size for each in levels)]
    if not levels or ends[-1] != len(data):
        raise BadInput("levels_do_not_fit")
    found = []
    for level, (start, end) in zip(levels, pairwise(ends), strict=True):
        with errors_at(file=level.name or None), reading_as(encoding_of(request, level.encoding)):
            found.append((level.name, read_map(data[start:end], words, grid)))
    return found


async def _import(request: Request, live: LiveCampaign, language: Language) -> Response:
    """With `files`, its maps become scenes and replace nothing."""
    asked, look = request.query_params, request.query_params.get("look")
    if "files" in asked:
        levels = await run_in_threadpool(_read_levels, request, await uploaded(request), language)
        await live.do(lambda campaign: lay_as_scenes(campaign, levels, look))
    else:
        found, encounter = await _read(request, language), asked.get("encounter", "")
        await live.do(lambda campaign: lay(campaign, found, encounter, look, asked.get("scene")))
    return reply({"revision": live.campaign.revision})


def _ground_route(tag: str) -> RefereeEndpoint:
    async def change(request: Request, live: LiveCampaign, language: Language) -> Response:
        command = await json_body(request) | {"do": tag} | _seating(live.campaign)
        if scene := request.query_params.get("scene"):
            command["in_scene"] = scene
        return reply(await live.play(_aimed(command, request.query_params.get("encounter", ""))))

    return change


ROUTES: RefereeRoutes = [
    ("/api/maps/preview", ["POST"], _preview),
    ("/api/maps/import", ["POST"], _import),
    ("/api/maps/draw", ["POST"], _ground_route("draw")),
    ("/api/maps/resize", ["POST"], _ground_route("resize")),
]
