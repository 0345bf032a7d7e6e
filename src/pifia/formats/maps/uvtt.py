"""Universal VTT: a picture, with its walls and doors as lines."""

import binascii
from collections import Counter
from itertools import pairwise
from math import ceil, floor

import msgspec
from msgspec import Struct

from pifia.board.fixtures import Fixtures, Lamp
from pifia.board.geometry import Square
from pifia.board.segments import UNIT, Kind, Segment, clipped
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.formats.maps import pictures
from pifia.formats.maps.imported import Imported, Point, Real, check_size

# A size this little over a whole number of squares is an exporter's rounding.
_SLACK = 0.01
_LONGEST_PATH = 4096


class _Resolution(Struct):
    map_size: Point
    map_origin: Point | None = None


class _Portal(Struct):
    """`closed` is the exporter's "blocks light", so one that is not is a window."""

    bounds: tuple[Point, Point]
    closed: bool = True


class _Light(Struct):
    position: Point
    range: Real = 0


class _Map(Struct):
    resolution: _Resolution
    line_of_sight: list[list[Point]] | None = None
    objects_line_of_sight: list[list[Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    image: str | None = None


def read(data: bytes) -> Imported:
    found = msgspec.json.decode(data, type=_Map)
    size, origin = found.resolution.map_size, found.resolution.map_origin or Point(0, 0)
    width, height = ceil(size.x - _SLACK), ceil(size.y - _SLACK)
    check_size(width, height)
    dropped: Counter[str] = Counter()
    segments: set[Segment] = set()

    def add(one: Point, other: Point, kind: Kind, outside: str) -> None:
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
        add(*portal.bounds, "+" if portal.closed else "|", "doors_outside")
    with errors_at(field="image"):
        image, picture = pictures.upright(_decoded(found.image or "")), None
        if image:
            across, down = pictures.measure(image)
            box = 0, 0, round(across * width / size.x), round(down * height / size.y)
            picture = pictures.laid(image, box, width)
    dropped["no_picture"] = picture is None
    fixtures = Fixtures(lights=_lamps(found.lights or [], origin, (width, height), dropped))
    board = Board((Terrain.FLOOR * width,) * height, tuple(sorted(segments)), picture, fixtures)
    return Imported("uvtt", board, dropped=dropped, picture=image)


def _lamps(
    lights: list[_Light], origin: Point, size: Square, dropped: Counter[str]
) -> tuple[Lamp, ...]:
    """Of those on one square, the one that reaches farthest."""
    radii: dict[Square, int] = {}
    for light in lights:
        x, y = floor(light.position.x - origin.x), floor(light.position.y - origin.y)
        if 0 <= x < size[0] and 0 <= y < size[1]:
            radius = min(round(light.range), limits.LIGHT_RADIUS)
            radii[x, y] = max(radii.get((x, y), 1), radius)
        else:
            dropped["lights_outside"] += 1
    lamps = tuple(Lamp(*each) for each in sorted(radii.items()))
    dropped["extra_fixtures"] = len(lamps[limits.LIGHTS :])
    return lamps[: limits.LIGHTS]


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
