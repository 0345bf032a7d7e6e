"""The manual: its words from `narration/manual`, and all else from the rules that play runs."""

from importlib import import_module

from pifia.core.game import GameState
from pifia.core.reading import Reader
from pifia.narration.words import Words


def manual(state: GameState, words: Words, reader: Reader, asked: object) -> object:
    """A query. Nothing of the manual is loaded until someone opens it."""
    return import_module(f"{__name__}.{words.game}").RULEBOOK.manual(state, words)
