"""Where an adventure's manifest and pictures come from: a zip, a folder or memory."""

import io
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.core.reading import as_plain, shown
from pifia.formats.adventures.layout import laid_out
from pifia.formats.decoding import decode
from pifia.formats.documents import parse_document, read_bytes

MANIFESTS = ("adventure.yaml", "adventure.yml", "adventure.json")
_ZIP, _ENTRY = b"PK", b"PK\x01\x02"
# The other methods can fill the memory before any limit is looked at.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    RuntimeError,
    OSError,
    OverflowError,
)


class Adventure(NamedTuple):
    """A manifest as plain lists and dicts, and the files that it names."""

    document: object
    files: Mapping[str, bytes] = {}


class _Files(Mapping[str, bytes]):
    """Each is read when it is first asked for, and all of them share one limit."""

    def __init__(self, read: Callable[[str, int], bytes | None]) -> None:
        self._read, self._left = read, limits.ADVENTURE_BYTES
        self._found: dict[str, bytes] = {}

    def __getitem__(self, name: str) -> bytes:
        if name not in self._found:
            if (data := self._read(_inside(name), limits.ADVENTURE_BYTES)) is None:
                raise KeyError(name)
            self._found[name], self._left = data, self._left - len(data)
            if self._left < 0:
                raise too_large()
        return self._found[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)


def too_large() -> BadInput:
    return BadInput("adventure_too_large", megabytes=limits.ADVENTURE_BYTES // 2**20)


def _inside(name: str) -> str:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in name or "\0" in name:
        raise BadInput("outside_the_adventure", name=shown(name))
    return str(path)


def _parsed(data: bytes) -> object:
    if len(data) > limits.PACK_BYTES:
        raise BadInput("file_too_large", megabytes=limits.PACK_BYTES // 2**20)
    return parse_document(decode(data).text)


def in_memory(document: object, files: Mapping[str, bytes] | None = None) -> Adventure:
    """For a document that a program has built, with tuples or structs in it."""
    return Adventure(as_plain(document), files or {})


def from_bytes(data: bytes) -> Adventure:
    """A zip, or a manifest that names no picture."""
    return _from_zip(data) if data.startswith(_ZIP) else Adventure(_parsed(data))


def from_path(path: Path) -> Adventure:
    """A zip, a folder with a manifest, or a manifest with its pictures beside it."""
    with errors_at(file=str(path)):
        if path.is_dir():
            manifest = next((path / each for each in MANIFESTS if (path / each).is_file()), None)
            if manifest is None:
                raise BadInput("no_manifest", options=MANIFESTS)
            return from_path(manifest)
        data = read_bytes(path, limits.ADVENTURE_BYTES)
        return _from_zip(data) if data.startswith(_ZIP) else _beside(path, _parsed(data))


def _beside(manifest: Path, document: object) -> Adventure:
    folder = manifest.parent.resolve()

    def read(name: str, limit: int) -> bytes | None:
        try:
            file = (folder / name).resolve()
            if not file.is_relative_to(folder):
                raise BadInput("outside_the_adventure", name=shown(name))
            return read_bytes(file, limit) if file.is_file() else None
        except (OSError, RuntimeError):
            return None

    return Adventure(document, _Files(read))


def _from_zip(data: bytes) -> Adventure:
    # Counted first, since the library reads the whole list of entries as it opens the file.
    if data.count(_ENTRY) > limits.ADVENTURE_FILES:
        raise BadInput("adventure_too_many_files", limit=limits.ADVENTURE_FILES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise BadInput("damaged_adventure") from None
    entries = _entries(archive)
    # Zipping a folder puts its name before every entry.
    found = [PurePosixPath(each) for each in entries if PurePosixPath(each).name in MANIFESTS]
    found = [each for each in found if len(each.parts) <= 2]
    if len(found) != 1:
        raise BadInput("no_manifest", options=MANIFESTS)

    def read(name: str, limit: int) -> bytes | None:
        if (entry := entries.get(str(found[0].parent / name))) is None:
            return None
        if entry.file_size > limit:
            raise BadInput("file_too_large", megabytes=limit // 2**20)
        try:
            with archive.open(entry) as file:
                # With a size, the library unpacks no more than that, whatever the entry holds.
                return file.read(entry.file_size + 1)
        except _DAMAGE:
            raise BadInput("damaged_adventure") from None

    return Adventure(_parsed(read(found[0].name, limits.PACK_BYTES) or b""), _Files(read))


def _entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries = {}
    for entry in archive.infolist():
        name = _inside(entry.filename)
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise BadInput("outside_the_adventure", name=shown(name))
        if name in entries or entry.compress_type not in _METHODS:
            raise BadInput("damaged_adventure")
        entries[name] = entry
    if sum(each.file_size for each in entries.values()) > limits.ADVENTURE_BYTES:
        raise too_large()
    return entries


def zipped(adventure: Adventure) -> bytes:
    """The same adventure gives the same bytes. A manifest too long for YAML is written as JSON."""
    name, text = MANIFESTS[-1], msgspec.json.encode(adventure.document)
    if len(text) < limits.YAML_BYTES // 2:
        readable = laid_out(adventure.document)
        if len(readable) <= limits.YAML_BYTES:
            name, text = MANIFESTS[0], readable.encode()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
        for path, data in adventure.files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    if file.tell() > limits.ADVENTURE_BYTES:
        raise too_large()
    return file.getvalue()
