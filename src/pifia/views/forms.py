"""A command's form, labelled, with the odds or the refusal of each of its buttons."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pifia.core.buttons import ButtonSpec
from pifia.core.errors import BadInput, PifiaError, Refusal
from pifia.core.forms import Form, FormButton, FormField
from pifia.core.game import Command, GameState, S, game_of, tag_of
from pifia.core.reading import shown
from pifia.core.text import capitalised
from pifia.i18n.labels import field_label, value_labels
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.storage.requests import read_request
from pifia.tabletop.scenes.acting import where_it_acts
from pifia.views.buttons import Button, drawn

MOST_BUTTONS = 40

Drawer = Callable[[S, Words, ButtonSpec], Button]


class FormQuery(Struct):
    """`given` holds the command's tag, under `do`. It is filled in where `who` is."""

    given: dict[str, object]
    answers: dict[str, object] = {}
    who: object = None


class FilledForm(Struct, frozen=True):
    """`answers` are those that it was filled in with. One that `submits` has one plain button."""

    title: str
    fields: list[FormField]
    buttons: list[Button]
    submits: bool
    answers: dict[str, object]


class ListedForm(Struct, frozen=True):
    tag: str
    title: str
    icon: str


def _title(words: Words, tag: str) -> str:
    return words(f"form.{tag}") if f"form.{tag}" in words else words.name("do", tag)


def listed(state: GameState, words: Words, asked: object) -> list[ListedForm]:
    """Those of the referee's screen."""
    kinds = game_of(state).command_types.items()
    placed = sorted((kind.form_order, tag, kind) for tag, kind in kinds if kind.form_order)
    return [ListedForm(tag, _title(words, tag), kind.button_icon or "") for _, tag, kind in placed]


def button_for(state: S, words: Words, raw: object, draw: Drawer[S] = drawn) -> Button:
    """A command that cannot even be understood is greyed too, and says why."""
    try:
        command = read_request(raw, game_of(state), state.language, state=state)
        if not isinstance(command, Command):
            raise BadInput("no_odds")
        return draw(where_it_acts(command, state), words, ButtonSpec(command))
    except PifiaError as error:
        if error.code == "no_odds":
            raise
        return Button("", "", [], refusal=reason(words, error))


def _labelled(words: Words, kind: type[Command[Any]], field: FormField) -> FormField:
    """A form may have its own label for a field, `form.<tag>.<key>`, and for each of its values."""
    tag, key = tag_of(kind), field.key
    own = (each for each in (f"form.{tag}.{key}", f"form.any.{key}") if each in words)
    label = field.label or next(map(words, own), None) or field_label(words, key) or key
    usual = value_labels(words, [code for code, text in field.options if not text], key)

    def name(code: object) -> str:
        plain, home = usual.pop(0), f"form.{tag}.{key}.{code}"
        return "—" if code is None else words(home) if home in words else capitalised(plain)

    options = [(code, text or name(code)) for code, text in field.options]
    referees = key == "secret" or key in kind.referee_fields
    return replace(field, label=label, options=options, referee_only=referees)


def filled(state: S, words: Words, asked: FormQuery, draw: Drawer[S] = drawn) -> FilledForm:
    """`draw` is the game's way to draw a button, which may put a move before its command."""
    kinds, tag = game_of(state).command_types, shown(asked.given.get("do"))
    if tag not in kinds:
        raise BadInput("unknown_command", name=tag, nearest="", variant="")
    # The tag may itself be a field, in a form that serves several commands.
    given = {key: value for key, value in asked.given.items() if key != "do"}
    form = Form(kinds[tag], given, asked.answers)
    try:
        kinds[tag].form(state, words, form)
    except (BadInput, Refusal) as error:
        form.note(reason(words, error))

    def finished(each: FormButton) -> Button:
        command = {"do": tag} | each.command
        sent = str(command["do"])
        button = button_for(state, words, command, draw)
        return replace(
            button,
            kind=sent,
            label=each.label or words.name("do", sent),
            detail=button.detail or each.detail,
            icon=kinds[sent].button_icon or "",
            commands=[*button.commands[:-1], command],
        )

    fields = [_labelled(words, kinds[tag], each) for each in form.fields]
    buttons = [finished(each) for each in form.buttons[:MOST_BUTTONS]]
    title = form.title or _title(words, tag)
    return FilledForm(title, fields, buttons, form.submits, asked.answers)
