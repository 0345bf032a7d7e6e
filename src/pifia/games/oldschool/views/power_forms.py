"""What the homebrew form needs to build a power: presets, choices, and the power read back."""

from typing import get_args

import msgspec
from msgspec import Struct

from pifia.board.templates import Shape
from pifia.core.bilingual import in_language
from pifia.core.errors import BadInput
from pifia.games.oldschool import content
from pifia.games.oldschool.model import powers
from pifia.games.oldschool.model.powers import Power, Traits
from pifia.games.oldschool.model.reading import campaign_reader
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.model.values import Danger
from pifia.games.oldschool.powers.outcomes import summoned_sheet
from pifia.games.oldschool.powers.usage import is_left_to_referee
from pifia.games.oldschool.powers.wording import power_text, traits_text
from pifia.i18n.narration import shown_message
from pifia.i18n.words import Words
from pifia.tabletop.effects.targeting import Among

# By the family of words that names them.
_CODES = {
    "state": powers.Condition,
    "harm": powers.Harm,
    "being": powers.Kind,
    "ability": powers.Ability,
    "among": Among,
    "danger": Danger,
    "value.wounded_by": powers.Material,
    "value.when": powers.When,
    "value.whom": powers.Whom,
    "value.shape": Shape,
    "value.until": powers.Ending,
    "value.timing": powers.Timing,
    "value.to": powers.Boosted,
    "value.what": powers.What,
    "value.acts": powers.Moment,
}


class Preset(Struct, frozen=True):
    """`shelves` are the kinds of homebrew that it suits."""

    shelves: list[str]
    power: dict[str, object]


class PowerChoices(Struct, frozen=True):
    presets: list[Preset]
    codes: dict[str, list[str]]


class PowerQuery(Struct):
    """One power, or else some traits, as a form has them."""

    power: object = None
    traits: object = None


class PowerReading(Struct, frozen=True):
    text: str
    problem: str = ""


def choices(state: State, words: Words) -> PowerChoices:
    written = in_language(list(content.load("power_presets").values()), words.language)
    codes = {family: list(get_args(each)) for family, each in _CODES.items()}
    return PowerChoices(msgspec.convert(written, list[Preset]), codes)


def reading(state: State, words: Words, asked: PowerQuery) -> PowerReading:
    read = campaign_reader(state).read
    try:
        if asked.power is None:
            return PowerReading(traits_text(words, read(asked.traits or {}, Traits)))
        power = read(asked.power, Power)
        for band in (each for outcome in power.then for each in outcome.monsters):
            summoned_sheet(state, band)
    except BadInput as error:
        return PowerReading("", shown_message(words, error))
    by_hand = words("power.referee_decides") * is_left_to_referee(power)
    return PowerReading(" · ".join(filter(None, (power_text(words, power), by_hand))))
