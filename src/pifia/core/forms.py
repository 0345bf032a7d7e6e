"""What a command's form asks for. `views/forms.py` labels it, and the page draws it.

A command's `form` runs again after every answer. Each call adds a field and returns that field's
present value, so a later field may depend on an earlier one:

    if form.ask("damage"):
        form.ask("half")
    form.button()
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import NODEFAULT, Struct, inspect

FieldKind = Literal["number", "stepper", "switch", "text", "list", "choice", "several", "note"]


class Named(Protocol):
    @property
    def name(self) -> str: ...


class FormField(Struct, frozen=True, omit_defaults=True):
    """A `list` drops down, and a `choice` keeps its options in view. A `note` is only its label.

    One tap chooses all of the `party` among `several`. An option with no label gets its code's.
    """

    key: str
    kind: FieldKind
    value: object
    label: str = ""
    options: list[tuple[object, str]] = []
    least: int | None = None
    hint: str = ""
    party: list[str] = []
    referee_only: bool = False


class FormButton(NamedTuple):
    command: dict[str, object]
    label: str
    detail: str


@cache
def _declared(kind: type[Struct]) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {each.encode_name: each for each in info.fields}


class Form:
    """The `given` fields are settled, and are not asked for. `answers` are a person's so far.

    A field that is not `sent` only steers the form, and stays out of the command. Such a
    choice is not shown if it has only one option.
    """

    def __init__(
        self, kind: type[Struct], given: Mapping[str, object], answers: Mapping[str, object]
    ) -> None:
        self._kind, self.given, self.answers = kind, given, {**answers, **given}
        self._command = dict(given)
        self.title = ""
        self.fields: list[FormField] = []
        self.buttons: list[FormButton] = []
        self.submits = False

    def _add(self, field: FormField, sent: bool = True) -> Any:
        if field.key not in self.given:
            self._command[field.key] = field.value
            if sent or len(field.options) != 1:
                self.fields.append(field)
        if not sent:
            del self._command[field.key]
        return field.value

    def ask(self, key: str, usual: object = NODEFAULT, *, hint: str = "") -> Any:
        """A number, a switch, a text or one of some codes, as the command's field is typed."""
        declared = _declared(self._kind)[key]
        usual = declared.default if usual is NODEFAULT else usual
        kinds = getattr(declared.type, "types", (declared.type,))
        match kinds[0]:
            case inspect.LiteralType(values=codes):
                return self.choice(key, [None, *codes] if len(kinds) > 1 else codes, usual)
            case inspect.BoolType():
                return self._add(FormField(key, "switch", self._typed(key, usual, False)))
            case inspect.IntType(ge=least):
                value = self._typed(key, usual, max(0, least or 0))
                return self._add(FormField(key, "number", value, least=least))
        return self.text(key, usual, hint=hint)

    def _typed(self, key: str, usual: object, blank: object) -> object:
        """A fraction stays as it was typed, so that the command refuses it by name."""
        values = (self.answers.get(key), usual, blank)
        kinds = (int, float) if type(blank) is int else (type(blank),)
        return next(each for each in values if type(each) in kinds)

    def text(self, key: str, usual: object = "", *, hint: str = "", sent: bool = True) -> str:
        return str(self._add(FormField(key, "text", self._typed(key, usual, ""), hint=hint), sent))

    def stepper(self, key: str, least: int | None = None) -> None:
        """A number that changes by ones. With no `least` it is a modifier, and shows its sign."""
        value = self._typed(key, _declared(self._kind)[key].default, 0)
        self._add(FormField(key, "stepper", value, least=least))

    def choice(
        self,
        key: str,
        options: Iterable[Any],
        usual: object = NODEFAULT,
        *,
        in_view: bool = False,
        sent: bool = True,
    ) -> Any:
        """One of some codes, or of a mapping of values to their labels. None if there is none."""
        labels = options if isinstance(options, Mapping) else dict.fromkeys(options, "")
        values = [*labels]
        if not values or self.given.get(key, values[0]) not in values:
            return None
        wanted = (self.answers.get(key, NODEFAULT), usual, values[0])
        value = next(values[values.index(each)] for each in wanted if each in values)
        field = FormField(key, "choice" if in_view else "list", value, options=[*labels.items()])
        return self._add(field, sent)

    def figure(
        self,
        key: str,
        among: Iterable[Named],
        usual: Iterable[Named] = (),
        *,
        nobody: str = "",
        in_view: bool = False,
    ) -> str:
        """One figure's name, or an empty one. It starts as the first of the `usual` ones.

        With `nobody`, which is its label, the person may choose none.
        """
        if key in self.given:
            return str(self.given[key])
        options: dict[str | None, str] = {None: nobody} if nobody else {}
        options |= {each.name: each.name for each in among}
        first = next((each.name for each in usual), NODEFAULT)
        return self.choice(key, options, first, in_view=in_view) or ""

    def figures(
        self, key: str, among: Iterable[Named], usual: Iterable[Named], party: Iterable[Named] = ()
    ) -> Any:
        """Several figures' names. One that is new to the person is chosen if it is `usual`."""
        names, answer = [each.name for each in among], self.answers.get(key)
        at_first: Collection[str] = {each.name for each in usual}
        if isinstance(answer, list):
            at_first = answer
        switched = answer if isinstance(answer, dict) else {}
        chosen = [name for name in names if switched.get(name, name in at_first)]
        options: list[tuple[object, str]] = [(name, name) for name in names]
        together = [each.name for each in party if each.name in names]
        return self._add(FormField(key, "several", chosen, options=options, party=together))

    def note(self, text: str) -> None:
        self.fields.append(FormField(f"note.{len(self.fields)}", "note", None, text))

    def button(self, label: str = "", detail: str = "", **fields: object) -> None:
        """It sends the command as it is filled in, with these `fields`, and shows its odds."""
        self.buttons.append(FormButton(self._command | fields, label, detail))

    def submit(self, label: str = "", **fields: object) -> None:
        """The form's one button, if it has no odds to show. Enter presses it."""
        self.button(label, "", **fields)
        self.submits = True
