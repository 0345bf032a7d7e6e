"""The pictures of a pack's encounters. Each is written once, under its digest."""

import base64
import re
import secrets
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.board.picture import Picture
from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.core.reading import shown
from pifia.core.text import Name
from pifia.formats.maps import pictures

UPLOAD_BYTES = limits.PACK_BYTES + limits.PACK_PICTURE_BYTES * 4 // 3
_DATA = re.compile(rb'"base64": ?"[A-Za-z0-9+/=]*+"')

Pixel = Annotated[int, Meta(ge=-(10**6), le=10**6)]


class PackedPicture(Struct):
    name: Name
    base64: str


class PicturePlacement(Struct):
    """Which of the pack's pictures lies under a map, and the pixels of it that the map covers."""

    name: Name
    box: tuple[Pixel, Pixel, Pixel, Pixel]


def packed(files: Mapping[str, bytes]) -> list[PackedPicture]:
    return [
        PackedPicture(digest, base64.b64encode(data).decode()) for digest, data in files.items()
    ]


def check_size(pack: bytes) -> None:
    """Only pictures may take a pack past its plain limit."""
    in_pictures = sum(each.end() - each.start() for each in _DATA.finditer(pack))
    if len(pack) - in_pictures > limits.PACK_BYTES:
        raise BadInput("file_too_large", megabytes=limits.PACK_BYTES // 2**20)


def unpacked(listed: tuple[PackedPicture, ...]) -> dict[str, bytes]:
    files = {}
    for number, each in enumerate(listed, 1):
        with errors_at(field=f"pictures[{number}]"):
            if each.name in files:
                raise BadInput("already_kept", name=each.name)
            files[each.name] = _decoded(each.base64)
    if sum(map(len, files.values())) > limits.PACK_PICTURE_BYTES:
        raise BadInput("pack_pictures_too_large", megabytes=limits.PACK_PICTURE_BYTES // 2**20)
    return files


def _decoded(text: str) -> bytes:
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise BadInput("bad_picture") from None
    if not pictures.is_picture(data):
        raise BadInput("bad_picture")
    return data


def laid(
    placed: PicturePlacement, files: Mapping[str, bytes], board: Board, had: Picture | None
) -> Picture:
    """It keeps the serial of the one that the encounter `had`, if it is the same."""
    if (data := files.get(placed.name)) is None:
        raise BadInput("picture_not_in_pack", name=shown(placed.name))
    (left, top, right, bottom), longest = placed.box, max(pictures.measure(data))
    sides = (right - left) / board.width, (bottom - top) / board.height
    if not all(0 < side <= max(longest, pictures.SMALLEST_SQUARE) + 1 for side in sides):
        raise BadInput("bad_grid", least=pictures.SMALLEST_SQUARE, greatest=longest)
    picture = pictures.laid(data, placed.box, board.width)
    if had and replace(had, serial=0) == picture:
        return had
    return replace(picture, serial=secrets.randbits(31))
