"""What a campaign can set, as the manual offers it beside each rule."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from pifia.narration.words import Words
from pifia.play.scene import Scene
from pifia.play.settings import Setting, readings
from pifia.viewing.manual.pages import Dial


def dial(
    words: Words,
    holder: Struct,
    key: str,
    do: str,
    within: str = "",
    options: Sequence[Setting] = (),
) -> Dial:
    named = [(each, words.name(f"setting.{key}", each)) for each in options]
    usual = getattr(type(holder)(), key)
    return Dial(key, words.name("setting", key), getattr(holder, key), usual, named, do, within)


def common_dials(words: Words, scene: Scene, rulings: Struct, defaults: Struct) -> Iterator[Dial]:
    for key, options in readings(type(rulings)).items():
        yield dial(words, rulings, key, "settings", "rulings", options)
    for key in defaults.__struct_fields__:
        yield dial(words, defaults, key, "settings", "defaults")
    yield dial(words, scene, "fog", "secrecy", options=(True, False))
    yield dial(words, scene, "enemy_stats", "secrecy", options=("hidden", "open"))
