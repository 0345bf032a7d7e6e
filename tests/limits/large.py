"""Large files, made cheaply."""

import io
import zipfile
import zlib

from tests.papers import parties

MB = 2**20
SHEET_PART = "xl/worksheets/sheet1.xml"


def png(width, height):
    """Whole and black, at one bit a pixel."""

    def chunk(kind, body):
        return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    packer, row = zlib.compressobj(1), bytes(1 + (width + 7) // 8)
    pixels = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    header = width.to_bytes(4) + height.to_bytes(4) + bytes([1, 0, 0, 0, 0])
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def walls(count):
    """A Universal VTT map whose one wall zigzags in that many segments."""
    points = [{"x": n % 1000 / 4, "y": n // 1000 / 2 + n % 2 / 4} for n in range(count + 1)]
    return {"resolution": {"map_size": {"x": 256, "y": 256}}, "line_of_sight": [points]}


def workbook(unzipped):
    """An xlsx of two characters, padded with blanks until it unzips to that many bytes."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(parties.xlsx(parties.TACTICS))) as small,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as large,
    ):
        megabytes, rest = divmod(unzipped - sum(each.file_size for each in small.infolist()), MB)
        for name in small.namelist():
            with large.open(name, "w") as part:
                part.write(small.read(name))
                if name == SHEET_PART:
                    part.writelines([b" " * rest, *[b" " * MB] * megabytes])
    return out.getvalue()


def edited(book, before, text, **more):
    """A workbook with some text put in ahead of a tag, and with other parts of its own."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(out, "w") as new:
        for name, part in (
            {name: old.read(name).decode() for name in old.namelist()} | more
        ).items():
            new.writestr(name, part.replace(before, text + before))
    return out.getvalue()
