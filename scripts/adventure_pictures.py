"""Draws the bundled adventures' pictures: `python -m scripts.adventure_pictures`.

Each is an SVG of plain shapes and game-icons, which Chromium paints. Its file has the name that
an export gives it, which is its owner's.
"""

import json
import math
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from pifia.formats.adventures.bundled import bundled, folders
from scripts.find_browser import chromium_on_path

ICONS = Path(__file__).parent.parent / "client/node_modules/@iconify-icons/game-icons"
WIDE, TALL, PORTRAIT = 960, 420, 192
PAPER, INK, RED = "#e9dcbc", "#3a2c1e", "#96321f"


class Drawing(NamedTuple):
    width: int
    height: int
    body: str


def icon(name: str, x: float, ground: float, size: float, colour: str) -> str:
    """It stands on the `ground`, with its middle at `x`."""
    source = (ICONS / f"{name}.js").read_text(encoding="utf-8")
    body = json.loads(source[source.index("{") : source.rindex("}") + 1])["body"]
    place = f"translate({x - size / 2} {ground - size}) scale({size / 512})"
    return f'<g transform="{place}" color="{colour}">{body}</g>'


def portrait(name: str, colour: str) -> Drawing:
    back = f'<rect width="100%" height="100%" fill="{colour}"/>'
    return Drawing(PORTRAIT, PORTRAIT, back + icon(name, PORTRAIT / 2, 162, 132, PAPER))


def sky(top: str, bottom: str, disc: tuple[int, int, int], light: str, stars: int = 0) -> str:
    random, (x, y, radius) = Random(stars), disc
    dots = (
        f'<circle cx="{random.uniform(0, WIDE)}" cy="{random.uniform(0, 200)}" '
        f'r="{random.uniform(0.5, 1.4)}" fill="{light}" opacity=".7"/>'
        for _ in range(stars)
    )
    return f"""
        <linearGradient id="sky" x2="0" y2=".75">
          <stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>
        <rect width="100%" height="100%" fill="url(#sky)"/>{"".join(dots)}
        <circle cx="{x}" cy="{y}" r="{radius * 1.7}" fill="{light}" opacity=".13"/>
        <circle cx="{x}" cy="{y}" r="{radius}" fill="{light}"/>"""


def ridge(level: float, colour: str, rough: float, peak: tuple[int, int] = (0, 0)) -> str:
    """A skyline, with a flat-topped hill where `peak` says: its middle and its height."""

    def height(x: int) -> float:
        waves = sum(math.sin(x / span + level * span) * span / 90 for span in (17, 43, 90))
        return level + waves * rough - peak[1] * math.exp(-(abs((x - peak[0]) / 170) ** 3))

    points = " ".join(f"{x},{height(x):.1f}" for x in range(0, WIDE + 1, 8))
    return f'<polygon points="0,{TALL} {points} {WIDE},{TALL}" fill="{colour}"/>'


def houses(left: int, ground: int, count: int, colour: str, lit: str) -> Iterator[str]:
    random = Random(left)
    for x in range(left, left + 40 * count, 40):
        wide, tall = random.randint(32, 44), random.randint(26, 48)
        outline = f"M{x} {ground + 14}v{-tall - 14}h-3l{wide / 2 + 3} -15l{wide / 2 + 3} 15h-3"
        yield f'<path d="{outline}v{tall + 14}z" fill="{colour}"/>'
        yield f'<rect x="{x + 12}" y="{ground - tall + 8}" width="6" height="9" fill="{lit}"/>'


def valley(dawn: bool) -> Drawing:
    """The keep over Drywell, in the drought or on the morning after it."""
    far, middle, near = ("#8b8aa0", "#4f6058", "#2c4034") if dawn else ("#b5683f", "#63351f", INK)
    stream = "M655 218C640 270 500 280 545 320S470 385 330 420h120C560 380 620 345 580 315S665 270"
    parts = [
        sky("#41608f", "#f8d9a4", (250, 225, 44), "#fff4d6")
        if dawn
        else sky("#7c3a34", "#f0b463", (250, 130, 52), "#ffe6ae"),
        ridge(240, far, 16),
        icon("stone-tower", 670, 222, 170, middle),
        ridge(305, middle, 4, (670, 95)),
        *houses(90, 356, 7, near, "#f7c873"),
        ridge(358, near, 4),
        f'<path d="{stream} 665 218z" fill="#b9dcea"/>' if dawn else "",
        icon("oak" if dawn else "dead-wood", 860, 376, 120, near),
    ]
    return Drawing(WIDE, TALL, "".join(parts))


def salt_flats(dawn: bool) -> Drawing:
    """Saltmere and its mine. At night the dead walk from one to the other."""
    far, hill, near = (
        ("#a596a8", "#6f6478", "#3b3346") if dawn else ("#39486a", "#232d48", "#121828")
    )
    walkers = ((690, 366, 46), (625, 372, 52), (545, 381, 60), (470, 393, 70))
    parts = [
        sky("#5873a3", "#fbd7b0", (470, 235, 44), "#fff4d6")
        if dawn
        else sky("#0d1430", "#5b6f98", (470, 105, 40), "#eef1f6", stars=70),
        ridge(250, far, 14),
        ridge(335, hill, 2, (790, 150)),
        f'<path d="M750 345v-55q35 -38 70 0v55z" fill="{near}"/>',
        icon("church", 215, 342, 140, near),
        *houses(20, 336, 4, near, "#f7c873"),
        *houses(270, 336, 3, near, "#f7c873"),
        ridge(340, "#f3e6dc" if dawn else "#aab6cc", 2),
        *(icon("shambling-zombie", *each, near) for each in (() if dawn else walkers)),
    ]
    return Drawing(WIDE, TALL, "".join(parts))


def sketch(drawn: str, marks: Mapping[str, tuple[int, int]]) -> Drawing:
    """A scene's map by an unsteady hand, with nothing that lies behind a secret door."""
    rows, side = drawn.splitlines(), 26
    seen: set[tuple[int, int]] = set()
    waiting, lines = [next(iter(marks.values()))], []
    while waiting:
        if (square := waiting.pop()) in seen:
            continue
        seen.add(square)
        x, y = square
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if rows[y + dy][x + dx] in "#S|":
                corner = (x + (dx > 0) + 0.5) * side, (y + (dy > 0) + 0.5) * side
                lines.append(f"M{corner[0]} {corner[1]}{'v' if dx else 'h'}{side}")
            else:
                waiting.append((x + dx, y + dy))
    labels = (
        f'<text x="{(x + 1) * side}" y="{(y + 1.4) * side}">{text}</text>'
        for text, (x, y) in marks.items()
    )
    body = f"""
        <filter id="hand"><feTurbulence baseFrequency=".025" numOctaves="2"/>
          <feDisplacementMap in="SourceGraphic" scale="7"/></filter>
        <rect width="100%" height="100%" fill="{PAPER}"/>
        <g filter="url(#hand)">
          <path d="{"".join(lines)}" stroke="{INK}" stroke-width="3" stroke-linecap="round"/>
          <g fill="{RED}" font-size="32" font-family="serif" font-weight="bold"
             text-anchor="middle">{"".join(labels)}</g></g>"""
    return Drawing((len(rows[0]) + 1) * side, (len(rows) + 1) * side, body)


def map_of(adventure: str, scene: int) -> str:
    document: Any = bundled(adventure).document
    return str(document["scenes"][scene]["map"])


def drawings() -> dict[str, dict[str, Drawing]]:
    keep = {"1": (11, 13), "2": (3, 8), "3": (3, 2), "4": (19, 8), "5": (20, 2)}
    mine = {"!": (12, 9), "X": (8, 12), "?": (24, 14)}
    return {
        "well": {
            "la-carta-de-jimena": valley(dawn=False),
            "vuelve-el-agua": valley(dawn=True),
            "el-plano-de-lope": sketch(map_of("well", 3), keep),
            "jimena": portrait("amphora", "#2f5d6b"),
            "lope": portrait("light-helm", "#5a5f3a"),
            "izan": portrait("turban", "#8a5524"),
            "tala": portrait("horse-head", "#8a5524"),
            "ordono-galindez": portrait("scales", "#6b2020"),
        },
        "salt": {
            "salobral": salt_flats(dawn=False),
            "descansen-en-sal": salt_flats(dawn=True),
            "el-cuaderno-del-capataz": sketch(map_of("salt", 1), mine),
            "dona-mencia": portrait("salt-shaker", "#4a3a63"),
            "tia-bruna": portrait("cooking-pot", "#7a4a24"),
            "blasillo": portrait("donkey", "#5a5f3a"),
            "madre-orosia": portrait("nun-face", "#232d48"),
        },
    }


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_on_path()).new_page()
        for adventure, pictures in drawings().items():
            (folder := folders()[adventure] / "pictures").mkdir(exist_ok=True)
            for name, (width, height, body) in pictures.items():
                page.set_content(f'<svg width="{width}" height="{height}">{body}</svg>')
                painted = Image.open(BytesIO(page.locator("svg").screenshot()))
                painted.save(folder / f"{name}.webp", quality=80)


if __name__ == "__main__":
    main()
