"""The cover of the adventure that a campaign exports, and its texts to translate."""

from typing import Any

from msgspec import Struct

from pifia.core.text import Language, fold
from pifia.i18n.words import Words
from pifia.tabletop.library.cover import introduction, title_of
from pifia.tabletop.state import CampaignState

# A text is taken for a later version of one of the last so many, if they share half their words.
_OUTDATED_COMPARED, _WORDS_SHARED = 100, 0.5


class CoverCard(Struct, frozen=True):
    """`other` is the language that it can be translated into."""

    title: str
    description: str
    start: str
    other: Language


class TextToTranslate(Struct, frozen=True):
    """`bundled` is the game's own translation, and `earlier` that of the text before an edit."""

    source: str
    translation: str
    bundled: str
    earlier: str


class TranslationPart(Struct, frozen=True):
    name: str
    texts: list[TextToTranslate]


def cover(state: CampaignState, words: Words) -> CoverCard:
    page, start = introduction(state), state.cover.start
    scene = state.scene_numbered(start).name if start is not None and state.has_scene(start) else ""
    other: Language = "en" if state.language == "es" else "es"
    return CoverCard(title_of(state), page.text if page else "", scene, other)


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split("_"))


def _earlier(source: str, outdated: dict[frozenset[str], str]) -> str:
    now = _words(source)
    shares = ((len(now & was) / len(now | was), other) for was, other in outdated.items())
    share, translation = max(shares, default=(0, ""))
    return translation if share >= _WORDS_SHARED else ""


def translation(state: CampaignState, words: Words) -> list[TranslationPart]:
    from pifia.formats.adventures.translating import Translator
    from pifia.views.import_export.adventures import written

    own = state.translations
    document: Any = written(words.game, state, lambda digest: (b"", ""), heroes=True).document
    texts = Translator(words.game, state.language, own).texts(document)
    unaided, in_use = Translator(words.game, state.language, {}), {each.source for each in texts}
    unused = [each for each in own if each not in in_use][-_OUTDATED_COMPARED:]
    outdated = {_words(each): own[each] for each in unused}
    parts: dict[tuple[str, str], TranslationPart] = {}
    for key, scene, source in texts:
        part = "title" if key == "description" else key
        name = scene or words(f"adventure.part.{part}")
        earlier = "" if source in own else _earlier(source, outdated)
        text = TextToTranslate(source, own.get(source, ""), unaided.known(source), earlier)
        parts.setdefault((part, scene), TranslationPart(name, [])).texts.append(text)
    return list(parts.values())
