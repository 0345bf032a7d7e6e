"""Telling a fact to the players when it speaks of figures whose numbers they may not know.

It takes the wording `<key>.veiled`. Without one it keeps its own, if that holds only names, codes
and throws; a throw of a veiled figure then shows its faces alone. Otherwise it goes untold.
"""

import re
from collections.abc import Collection, Iterable
from operator import attrgetter

from msgspec.structs import asdict

from pifia.core.disguises import disguised
from pifia.core.game import Fact, GameState, named_in, tag_of
from pifia.core.terms import Audience, Throw
from pifia.i18n.citations import rule_of
from pifia.i18n.narration import SILENT, Line, Telling, joined, telling
from pifia.i18n.words import Part, Words

_THROWERS = {"throw": "who", "rival_throw": "rival"}
_PATH = re.compile(r"\{([\w.]+)")


def tell_redacted(
    words: Words, facts: Iterable[Fact[GameState]], veiled: Collection[str]
) -> list[Line]:
    told = []
    for fact in map(disguised, facts):
        if fact.variant() == SILENT:
            continue
        if named_in(fact).isdisjoint(veiled):
            told.append(telling(words, fact))
        elif key := veiled_key(words, fact):
            values = asdict(fact)
            for field, thrower in _THROWERS.items():
                if isinstance(throw := values.get(field), Throw) and values.get(thrower) in veiled:
                    values[field] = _faces_alone(words, throw)
            rule = rule_of(words.game, fact, vaguely=key == f"fact.{tag_of(type(fact))}.veiled")
            told.append(Telling(key, values, rule))
    return [each.line(words) for each in joined(words, told)]


def veiled_key(words: Words, fact: Fact[GameState]) -> str | None:
    plain = f"fact.{tag_of(type(fact))}"
    key = f"{plain}.{fact.variant()}" if fact.variant() else plain
    for wording in (f"{key}.veiled", f"{plain}.veiled"):
        if wording in words:
            return wording
    used = [attrgetter(path)(fact) for path in _PATH.findall(words.templates[key])]
    return key if all(map(_is_harmless, used)) else None


def _is_harmless(value: object) -> bool:
    if isinstance(value, tuple):
        return all(isinstance(each, str) for each in value)
    return isinstance(value, str | Throw)


def _faces_alone(words: Words, throw: Throw) -> list[Part | str]:
    plain_to_see = (Audience.EVERYONE, Audience.WITNESSES)
    terms = tuple(term for term in throw.terms if term.audience in plain_to_see)
    dice = Part("+".join(map(str, throw.faces)), "dice", throw.faces, throw.sides)
    return [dice, f" {words.terms(terms)}" if terms else ""]
