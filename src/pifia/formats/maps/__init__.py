"""Maps from other tools, told apart by what they hold."""

import codecs
from pathlib import Path

import msgspec

from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.formats.decoding import decode
from pifia.formats.documents import read_bytes
from pifia.formats.maps import donjon, pictures, uvtt, watabou
from pifia.formats.maps.imported import Imported, Wording, check_size
from pifia.formats.maps.pictures import Grid

__all__ = ["Grid", "Imported", "load_map", "read_map"]


def load_map(path: Path, words: Wording, grid: Grid | None = None) -> Imported:
    with errors_at(file=str(path)):
        return read_map(read_bytes(path, limits.UPLOAD_BYTES), words, grid)


def read_map(data: bytes, words: Wording, grid: Grid | None = None) -> Imported:
    """`words` writes the notes that the file only implies. `grid` is for a plain picture."""
    if pictures.is_picture(data):
        return pictures.read(data, grid or Grid())
    # A larger file is JSON with a picture in it, which is read in place unless it is UTF-16.
    if len(data) <= limits.MAP_TEXT_BYTES or b"\0" in data[:4]:
        try:
            data = decode(data).text.encode()
        except BadInput as error:
            raise (BadInput("not_a_map") if error.code == "not_text" else error) from None
    data = data.removeprefix(codecs.BOM_UTF8)
    if data[:1000].lstrip().startswith(b"{"):
        return _from_json(data, words)
    if len(data) > limits.MAP_TEXT_BYTES:
        raise BadInput("not_a_map")
    text = data.decode()
    if not text.strip():
        raise BadInput("empty_map")
    if "\t" in text or "F" in text.split():
        return donjon.read_tsv(text, words)
    if not set(text.split(maxsplit=1)[0]) <= set(Terrain):
        raise BadInput("not_a_map")
    check_size(1, text.strip().count("\n") + 1)
    return Imported("text", Board.parse(text))


def _from_json(data: bytes, words: Wording) -> Imported:
    # Commas count the values without building them, and a picture in base64 has none.
    if data.count(b",") > limits.MAP_VALUES:
        raise BadInput("too_many_nodes", limit=limits.MAP_VALUES)
    try:
        keys = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
        if "rects" in keys:
            return watabou.read(data, words)
        if "cells" in keys:
            return donjon.read_json(data, words)
        if "resolution" in keys:
            return uvtt.read(data)
    except msgspec.ValidationError as error:
        raise _wrong_field(str(error)) from None
    except msgspec.DecodeError as error:
        byte = str(error).rpartition("(byte ")[2].rstrip(")")
        line = data.count(b"\n", 0, int(byte) if byte.isdigit() else None) + 1
        raise BadInput("broken_map", line=line) from None
    except UnicodeError:
        raise BadInput("not_text") from None
    except RecursionError:
        raise BadInput("too_deep", limit=limits.YAML_DEPTH) from None
    raise BadInput("not_a_map")


def _wrong_field(complaint: str) -> BadInput:
    """msgspec's complaint, which is in English, as an error of ours."""
    reason, _, path = complaint.partition(" - at `$")
    field = path.strip(".`")
    if "missing required field" in reason:
        return BadInput("missing_keys", keys=[reason.split("`")[1]], count=1).at(field=field)
    if "got `" not in reason:
        return BadInput("map_value", variant="range").at(field=field)
    wanted = reason.split("`")[1].split(" ")[0]
    kinds = {"int": "whole", "float": "number", "str": "text", "array": "list", "bool": "switch"}
    return BadInput("map_value", variant=kinds.get(wanted, "keys")).at(field=field)
