"""What the server's and the page's sources ask of the catalogue, found without running them."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pifia
from pifia.games import PLUGINS

SOURCE = Path(pifia.__file__).parent
CLIENT = Path(__file__).parents[2] / "client" / "src"
HOLE = "{}"

_QUOTED = re.compile(r'"([^"\n]*)"|`([^`]*)`')
_KEY = re.compile(r"[a-z_]+(\.(\w|\{\})+)+")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class Use(NamedTuple):
    """A `HOLE` in the key is filled as it runs. `given` is None if its values are not in sight.

    One that is not `called` on the spot may be only the namespace of some keys.
    """

    path: Path
    key: str
    given: frozenset[str] | None = None
    called: bool = True

    @property
    def games(self):
        return [game for game in PLUGINS if game in self.path.parts[self.path.parts.index("src") :]]


@cache
def modules():
    return {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}


@cache
def scripts():
    written = (path for path in CLIENT.rglob("*.ts*") if path.name != "types.ts")
    return {path: path.read_text("utf-8") for path in written}


def spellings(node):
    """Every text that an expression can come to, with a `HOLE` for what only running it tells."""
    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp():
            return spellings(node.body) | spellings(node.orelse)
        case ast.FormattedValue() | ast.NamedExpr():
            return spellings(node.value)
        case ast.BinOp(op=ast.Add()):
            return _joined([node.left, node.right])
        case ast.JoinedStr():
            return _joined(node.values)
    return {HOLE}


def _joined(nodes):
    texts = {""}
    for node in nodes:
        texts = {head + tail for head in texts for tail in spellings(node)}
    return texts


@cache
def nodes():
    return [(path, node) for path, module in modules().items() for node in ast.walk(module)]


def calls():
    """Each call, with the last name of what it calls."""
    for path, call in nodes():
        if isinstance(call, ast.Call) and call.args:
            yield path, call, getattr(call.func, "attr", getattr(call.func, "id", ""))


@cache
def server_uses():
    uses = []
    for path, call, name in calls():
        if name == "words":
            names = [each.arg for each in call.keywords]
            given = None if None in names else frozenset(names)
            uses += [Use(path, key, given) for key in spellings(call.args[0])]
        elif name in ("name", "naming") and len(call.args) == 2:
            spaces = (each for each in spellings(call.args[0]) if HOLE not in each)
            uses += [Use(path, f"{space}.{HOLE}") for space in spaces]
        elif name == "Term" and len(call.args) == 2:
            space = "load" if path.stem == "load" else "term"
            uses += [Use(path, f"{space}.{label}") for label in spellings(call.args[0])]
    return [use for use in uses if _KEY.fullmatch(use.key) or use.key.isidentifier()]


def _arguments(text, start):
    """Those of the bracket that opens at `start`."""
    found, waiting, begin = [], [], start + 1
    for mark in re.compile(r'"[^"\n]*"|[][(){},]').finditer(text, start):
        if mark[0] in _CLOSING:
            waiting.append(_CLOSING[mark[0]])
        elif mark[0] == waiting[-1]:
            waiting.pop()
        if not waiting or (mark[0] == "," and len(waiting) == 1):
            found.append(text[begin : mark.start()].strip())
            begin = mark.end()
        if not waiting:
            break
    return [each for each in found if each]


def _texts(code):
    holed = re.sub(r"\$\{[^{}]*\}", HOLE, code)
    return {one or other for one, other in _QUOTED.findall(holed)}


def _given(values):
    if not values:
        return frozenset()
    if not values[0].startswith("{") or "..." in values[0]:
        return None
    return frozenset(each.partition(":")[0] for each in _arguments(values[0], 0))


@cache
def page_uses():
    uses = []
    for path, text in scripts().items():
        for call in re.finditer(r"(?<![\w.])t\(", text):
            key, *values = _arguments(text, call.end() - 1)
            uses += [Use(path, each, _given(values)) for each in _texts(key)]
        uses += [Use(path, e, called=False) for e in _texts(text) if e.startswith("page.")]
        uses += [Use(path, f"page.hint.{each}") for each in re.findall(r'<Hint name="(\w+)', text)]
    return [use for use in uses if _KEY.fullmatch(use.key)]


@cache
def page_texts():
    everything = "\n".join(scripts().values())
    spaces = re.findall(r'\b(?:choices|nameOf)\("(\w+)"', everything)
    return {f"{each}.{HOLE}" for each in spaces}.union(*map(_texts, scripts().values()))


@cache
def server_texts():
    texts = (ast.Constant, ast.JoinedStr, ast.BinOp)
    return {each for _, node in nodes() if isinstance(node, texts) for each in spellings(node)}


@cache
def vocabulary():
    """Every word in the sources and the bundled content: all that a `HOLE` can be filled with."""
    data = [each for each in SOURCE.rglob("*.yaml") if "locale" not in each.parts]
    texts = [*scripts().values(), *(each.read_text("utf-8") for each in (*modules(), *data))]
    words = {word for text in texts for word in re.findall(r"\w+", text)}
    return words.union(*(word.split("_") for word in words))


@cache
def families():
    """The sets of codes that go together: the server's literal types, and the page's lists."""
    literals = (
        n for _, n in nodes() if isinstance(n, ast.Subscript) and ast.unparse(n.value) == "Literal"
    )
    found = [re.findall(r"'(\w+)'", ast.unparse(each)) for each in literals]
    for listed in re.findall(r'\[((?:\s*"\w+",?)+)\s*\]', "\n".join(scripts().values())):
        found.append(re.findall(r"\w+", listed))
    return {frozenset(each) for each in found}
