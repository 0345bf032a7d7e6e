"""YAML and JSON, read strictly.

Every scalar stays text until its field says what it is, so `No` is a name and `010` is ten.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import yaml

from pifia.core import limits
from pifia.core.bilingual import YamlLoader
from pifia.core.errors import BadInput, errors_at
from pifia.core.reading import shown
from pifia.formats.decoding import decode

_FENCED = re.compile(r"(\s*)```\w*[ \r]*(\n.*\n)```\s*", re.DOTALL)
_UP_TO_A_COMMA = re.compile(r'(?s)(?:[^",]++|"(?:[^"\\]++|\\.?)*+"?)*+(,?)')
_NULLS = ("", "~", "null", "Null", "NULL")


def read_bytes(path: Path, limit: int) -> bytes:
    too_large = BadInput("file_too_large", megabytes=limit // 2**20)
    try:
        if (size := path.stat().st_size) > limit:
            raise too_large
        with path.open("rb") as file:
            # Python sets aside as much memory as is asked for, however little there is to read.
            data = file.read(size + 1)
            if len(data) > size:
                data += file.read(limit - size)
    except FileNotFoundError:
        raise BadInput("no_such_file") from None
    except (OSError, ValueError) as error:
        raise BadInput("cannot_read", reason=getattr(error, "strerror", error)) from None
    # A pipe has no size until it has been read.
    if len(data) > limit:
        raise too_large
    return data


def load_document(path: Path) -> object:
    with errors_at(file=str(path)):
        return parse_document(decode(read_bytes(path, limits.YAML_BYTES)).text)


def _unpasted(text: str) -> str:
    """Without what a web page or a chat adds to copied text. Lines keep their numbers."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def check_length(text: str) -> None:
    if len(text) > limits.YAML_BYTES:
        raise BadInput("file_too_large", megabytes=limits.YAML_BYTES // 2**20)


def parse_document(text: str) -> object:
    text = _unpasted(text)
    if text.lstrip().startswith("{"):
        try:
            return parse_json(text)
        except BadInput as error:
            # YAML in flow style also starts with a brace.
            if error.code != "bad_syntax":
                raise
    check_length(text)
    try:
        return _Builder(yaml.parse(text, YamlLoader)).document()
    except yaml.MarkedYAMLError as error:
        # libyaml looks ahead, and may reach its own limit before the builder reaches ours.
        if "nesting depth" in (error.problem or ""):
            raise BadInput("too_deep", limit=limits.YAML_DEPTH) from None
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput("bad_syntax", line=line, reason=error.problem) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInput("not_text") from None


def parse_json(text: str) -> object:
    _check_commas(text)
    try:
        document = json.loads(text, object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        raise BadInput("bad_syntax", line=error.lineno, reason=error.msg) from None
    except RecursionError:
        raise BadInput("too_deep", limit=limits.YAML_DEPTH) from None
    except ValueError:
        raise BadInput("expected_number", value="…") from None
    level, nodes = [document], 0
    for _ in range(limits.YAML_DEPTH + 1):
        nodes += len(level)
        level = [child for node in level for child in _children(node)]
    if level:
        raise BadInput("too_deep", limit=limits.YAML_DEPTH)
    if nodes > limits.YAML_NODES:
        raise BadInput("too_many_nodes", limit=limits.YAML_NODES)
    return document


def _check_commas(text: str) -> None:
    """Each one outside a string is another value, so they are counted before any is built."""
    if text.count(",") >= limits.YAML_NODES:
        stretches = (each for each in _UP_TO_A_COMMA.finditer(text) if each[1])
        if any(islice(stretches, limits.YAML_NODES - 1, None)):
            raise BadInput("too_many_nodes", limit=limits.YAML_NODES)


def _children(node: object) -> Iterable[object]:
    return node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()


def _unique(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInput("repeated_key", key=shown(key))
        mapping[key] = value
    return mapping


class _Builder:
    """Builds from the parser's events, counting an alias as all that it stands for."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[object, int, int, int]] = {}
        self._nodes = self._deepest = self._letters = self._repeated = 0

    def document(self) -> object:
        documents = [self._node(e, 0) for e in self._events if isinstance(e, yaml.NodeEvent)]
        documents = [each for each in documents if each is not None]
        if len(documents) != 1:
            raise BadInput("several_documents" if documents else "empty_file")
        return documents[0]

    def _node(self, event: yaml.NodeEvent, depth: int) -> object:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadInput("bad_syntax", line=line, reason=f"*{event.anchor}")
            value, size, height, letters = self._anchors[event.anchor]
            self._count(size, depth + height)
            self._repeat(letters)
            return value
        before, deepest, self._deepest = self._nodes, self._deepest, depth
        letters = self._letters
        self._count(1, depth)
        tag = getattr(event, "tag", None)
        if tag and tag.removeprefix("tag:yaml.org,2002:") not in (
            "str",
            "int",
            "bool",
            "map",
            "seq",
        ):
            raise BadInput("bad_syntax", line=line, reason=shown(tag))
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.implicit[0] and event.value in _NULLS else event.value
            self._letters += len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = list(self._until_end(depth + 1))
        else:
            value = self._mapping(list(self._until_end(depth + 1)))
        if event.anchor:
            size, height = self._nodes - before, self._deepest - depth
            self._anchors[event.anchor] = value, size, height, self._letters - letters
        self._deepest = max(deepest, self._deepest)
        return value

    def _until_end(self, depth: int) -> Iterator[object]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth)

    @staticmethod
    def _mapping(flat: list[object]) -> dict[str, object]:
        mapping = _unique(zip(map(str, flat[::2]), flat[1::2], strict=True))
        bases = mapping.pop("<<", [])
        merged: dict[str, object] = {}
        for base in reversed(bases) if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise BadInput("expected_mapping", value=shown(base))
            merged |= base
        return merged | mapping

    def _repeat(self, letters: int) -> None:
        self._letters += letters
        self._repeated += letters
        if self._repeated > limits.YAML_BYTES:
            megabytes = limits.YAML_BYTES // 2**20
            raise BadInput("file_too_large", megabytes=megabytes, variant="aliases")

    def _count(self, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > limits.YAML_DEPTH:
            raise BadInput("too_deep", limit=limits.YAML_DEPTH)
        if self._nodes > limits.YAML_NODES:
            raise BadInput("too_many_nodes", limit=limits.YAML_NODES)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def as_yaml(document: object) -> str:
    """For a person to read: keys keep their order, and a map its rows."""
    return yaml.dump(
        document,
        Dumper=_Dumper,
        width=100,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
    )
