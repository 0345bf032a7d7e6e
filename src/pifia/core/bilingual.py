"""Bundled YAML, where any text may be written as `{es: …, en: …}`."""

from pathlib import Path

import yaml

from pifia.core.text import LANGUAGES, Language

YamlLoader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def load_bundled(file: Path) -> dict[str, dict[str, object]]:
    loaded: dict[str, dict[str, object]] = yaml.load(file.read_text(encoding="utf-8"), YamlLoader)
    return loaded


def in_language(value: object, language: Language) -> object:
    if isinstance(value, list):
        return [in_language(each, language) for each in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == set(LANGUAGES):
        return value[language]
    return {key: in_language(each, language) for key, each in value.items()}


def spellings(name: object) -> list[str]:
    return [str(in_language(name, language)) for language in LANGUAGES]
