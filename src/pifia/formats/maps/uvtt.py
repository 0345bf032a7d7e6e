"""Universal VTT: a picture, with its walls and doors as lines."""

import binascii
from collections import Counter
from itertools import pairwise
from math import ceil

import msgspec
from msgspec import Struct

from pifia.board.segments import UNIT, Kind, Segment, clipped
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError
from pifia.formats.maps import pictures
from pifia.formats.maps.imported import Imported, Spot, check_size

# A size this little over a whole number of squares is an exporter's rounding.
_SLACK = 0.01
_LONGEST_PATH = 4096


class _Resolution(Struct):
    map_size: Spot
    map_origin: Spot | None = None


class _Portal(Struct):
    bounds: tuple[Spot, Spot]
    closed: bool = True


class _Map(Struct):
    resolution: _Resolution
    line_of_sight: list[list[Spot]] | None = None
    objects_line_of_sight: list[list[Spot]] | None = None
    portals: list[_Portal] | None = None
    lights: list[msgspec.Raw] | None = None
    image: str | None = None


def read(data: bytes) -> Imported:
    found = msgspec.json.decode(data, type=_Map)
    size, origin = found.resolution.map_size, found.resolution.map_origin or Spot(0, 0)
    width, height = ceil(size.x - _SLACK), ceil(size.y - _SLACK)
    check_size(width, height)
    dropped = Counter(lights=len(found.lights or ()))
    segments: set[Segment] = set()

    def add(one: Spot, other: Spot, kind: Kind, outside: str) -> None:
        start, end = (
            (round((each.x - origin.x) * UNIT), round((each.y - origin.y) * UNIT))
            for each in (one, other)
        )
        if inside := clipped(start, end, (0, 0, width * UNIT, height * UNIT), kind):
            segments.add(inside)
        elif start != end:
            dropped[outside] += 1
        if len(segments) > limits.SEGMENTS:
            raise BadInput("too_many_segments", limit=limits.SEGMENTS)

    for line in (*(found.line_of_sight or ()), *(found.objects_line_of_sight or ())):
        for one, other in pairwise(line):
            add(one, other, "#", "walls_outside")
    for portal in found.portals or ():
        add(*portal.bounds, "+" if portal.closed else "/", "doors_outside")
    try:
        image, picture = _decoded(found.image or ""), None
        if image:
            across, down = pictures.measure(image)
            box = 0, 0, round(across * width / size.x), round(down * height / size.y)
            picture = pictures.laid(image, box, width)
    except PifiaError as error:
        raise error.at(field="image") from None
    dropped["no_picture"] = picture is None
    board = Board((Terrain.FLOOR * width,) * height, tuple(sorted(segments)), picture)
    return Imported("uvtt", board, dropped=dropped, picture=image)


def _decoded(image: str) -> bytes:
    """Nothing, if it holds the path of a file. That file is never opened."""
    if image.startswith("data:"):
        image = image.partition(",")[2]
    try:
        data = binascii.a2b_base64(image + "==")
    except ValueError:
        data = b""
    if pictures.is_picture(data):
        return data
    if len(image) > _LONGEST_PATH:
        raise BadInput("bad_picture")
    return b""
