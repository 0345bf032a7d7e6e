"""A map's picture: checking it, laying a grid on it, and cutting it into masked tiles."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, isfinite

from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from pifia.board.picture import Picture
from pifia.board.segments import Bounds
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.formats.maps import webps
from pifia.formats.maps.imported import Imported, check_size

TILE = 512
SMALLEST_SQUARE = 4
_GUESSED_COLUMNS = 30
_ORIENTATION = 0x0112
_READERS: dict[str, type[ImageFile.ImageFile]] = {
    "image/png": PngImagePlugin.PngImageFile,
    "image/jpeg": JpegImagePlugin.JpegImageFile,
    "image/webp": WebPImagePlugin.WebPImageFile,
}


@dataclass(frozen=True)
class Grid:
    """In pixels: a square's side, and where the first whole square begins."""

    square: float | None = None
    left: int = 0
    top: int = 0


def media_type(data: bytes) -> str:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    return "image/webp" if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else ""


def is_picture(data: bytes) -> bool:
    return bool(media_type(data))


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    """Not by `Image.open`, whose own limit on pixels is below ours."""
    with _readable():
        image = _READERS[media_type(data)](io.BytesIO(data))
        _check_pixels(*image.size)
        yield image


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, SyntaxError, ValueError, EOFError, LookupError):
        raise BadInput("bad_picture") from None


def _check_pixels(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise _too_large()


def _too_large() -> BadInput:
    return BadInput("picture_too_large", limit=limits.PICTURE_PIXELS // 10**6)


def _still_webp_size(data: bytes) -> tuple[int, int] | None:
    """Nothing for any other picture."""
    if media_type(data) != "image/webp":
        return None
    with _readable():
        if size := webps.still_size(data):
            _check_pixels(*size)
    return size


def measure(data: bytes) -> tuple[int, int]:
    """Its size, upright. It is checked as far as can be done without holding all its pixels."""
    if size := _still_webp_size(data):
        return size
    with _opened(data) as image:
        width, height = image.size
        if image.format != "JPEG":
            image.verify()
            return width, height
        on_its_side = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
        image.draft("L", (1, 1))
        image.load()
        return (height, width) if on_its_side else (width, height)


def upright(data: bytes) -> bytes:
    """A PNG or WebP that asks to be turned, written afresh. Any other picture is as it was.

    Browsers disagree on whether to turn these, and the pictures that campaigns already hold were
    fitted to their grids unturned.
    """
    kind = media_type(data)
    if kind != "image/png" and not (kind == "image/webp" and webps.has_exif(data)):
        return data
    with _opened(data) as image:
        # Asking a PNG for its EXIF would decode it, in case there were some after the pixels.
        exif = Image.Exif()
        exif.load(image.info.get("exif", b""))
        if exif.get(_ORIENTATION) not in range(2, 9):
            return data
        file = io.BytesIO()
        ImageOps.exif_transpose(image).save(file, image.format, quality=92, method=0, exif=b"")
        return file.getvalue()


def laid(data: bytes, box: Bounds, columns: int) -> Picture:
    """A tile covers as many squares as keep their detail, up to 128 pixels each."""
    side = (box[2] - box[0]) / columns
    span = next((span for span in (32, 16, 8) if side * span <= TILE), 4)
    return Picture(span, digest=hashlib.sha256(data).hexdigest(), box=box)


def read(data: bytes, grid: Grid) -> Imported:
    data = upright(data)
    across, down = measure(data)
    side = grid.square
    if side is None:
        side = max(SMALLEST_SQUARE, round(max(across, down) / _GUESSED_COLUMNS))
    if not (isfinite(side) and SMALLEST_SQUARE <= side <= max(across, down, SMALLEST_SQUARE)):
        raise BadInput("bad_grid", least=SMALLEST_SQUARE, greatest=max(across, down))
    # A sliver under a quarter of a square is not worth a row.
    width, height = ceil((across - grid.left) / side - 0.25), ceil((down - grid.top) / side - 0.25)
    check_size(width, height)
    box = grid.left, grid.top, grid.left + round(width * side), grid.top + round(height * side)
    board = Board((Terrain.FLOOR * width,) * height, picture=laid(data, box, width))
    dropped = Counter(guessed_grid=int(side) if grid.square is None else 0)
    return Imported("picture", board, dropped=dropped, picture=data)


def decode(data: bytes) -> Image.Image:
    if _still_webp_size(data):
        with _readable():
            return webps.decode(data)
    with _opened(data) as image:
        image.load()
        if image.format == "JPEG":
            ImageOps.exif_transpose(image, in_place=True)
        if image.format == "WEBP":
            return image.copy()  # an animation's file keeps two more canvases
        return image.point(lambda value: value / 256) if image.mode == "I;16" else image


def tile(image: Image.Image, picture: Picture, rows: Sequence[str], column: int, row: int) -> bytes:
    """A JPEG, black wherever `rows` is unseen.

    Each square is cut out before it is scaled, so no pixel of an unseen one bleeds into it.
    """
    left, top, right, bottom = picture.box
    across, down = (right - left) / len(rows[0]), (bottom - top) / len(rows)
    span, side = picture.span, TILE // picture.span
    canvas = Image.new("RGB", (TILE, TILE))
    for y in range(row * span, min((row + 1) * span, len(rows))):
        for x in range(column * span, min((column + 1) * span, len(rows[0]))):
            x1, x2 = left + round(x * across), left + round((x + 1) * across)
            y1, y2 = top + round(y * down), top + round((y + 1) * down)
            if rows[y][x] != Terrain.UNSEEN and x1 < x2 and y1 < y2:
                cut = image.crop((x1, y1, x2, y2))
                cut = cut.convert("RGBA" if cut.has_transparency_data else "RGB")
                cut = cut.resize((side, side), Image.Resampling.BILINEAR)
                mask = cut if cut.mode == "RGBA" else None
                canvas.paste(cut, (x % span * side, y % span * side), mask)
    encoded = io.BytesIO()
    canvas.save(encoded, "JPEG", quality=88)
    return encoded.getvalue()
