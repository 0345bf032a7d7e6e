"""Click, speaking the catalogue's two languages: every `help` here is a key under `help.`."""

import copy
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from pifia.cli.console import Console
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import LANGUAGES, suggestion
from pifia.i18n.words import Words, words_for

F = TypeVar("F", bound=Callable[..., object])


class CheckedType(click.ParamType):  # type: ignore[type-arg]
    """A value read as the same value in a file would be, with the same messages."""

    def __init__(self, kind: Any, name: str = "N") -> None:
        self._kind, self.name = kind, name

    def convert(self, value: object, param: click.Parameter | None, ctx: object) -> object:
        return Reader().read(value, self._kind, param.opts[0] if param else "")


class Command(click.Command):
    """It takes `--json` and `--lang`, and its callback gets the `Console` first."""

    game = ""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.params, *_EVERYWHERE, *super().get_params(ctx)[len(self.params) :]]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ensure_object(Console).game = self.game
        # Click would word this error itself, in English.
        ctx.allow_extra_args = True
        left_over = super().parse_args(ctx, args)
        if left_over and not isinstance(self, click.Group):
            raise BadInput("extra_arguments", words=left_over, command=ctx.command_path)
        return left_over

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = _words(ctx, self)
        operands = [piece for each in self.params for piece in each.get_usage_pieces(ctx)]
        if isinstance(self, click.Group):
            operands.append(words("usage.command"))
        pieces = " ".join([words("usage.options"), *operands])
        formatter.write_usage(ctx.command_path, pieces, prefix=words("usage.usage") + " ")
        formatter.write_paragraph()
        formatter.write_text(words(f"help.{self.help}"))
        with formatter.section(words("usage.options_heading")):
            options = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
            formatter.write_dl([_option_row(each, ctx, words) for each in options])
        if isinstance(self, click.Group):
            commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
            with formatter.section(words("usage.commands_heading")):
                formatter.write_dl(
                    [(name, _words(ctx, c)(f"help.{c.help}")) for name, c in commands.items() if c]
                )


class LazyGroup(Command, click.Group):
    """A command in `lazy` is imported only when it is asked for."""

    lazy: Mapping[str, Callable[[str], click.Command]] = {}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*sorted(self.lazy), *self.commands]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return self.lazy[name](name) if name in self.lazy else self.commands.get(name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in (names := self.list_commands(ctx)):
            raise BadInput("unknown_command", name=args[0], **suggestion(args[0], names))
        return super().resolve_command(ctx, args)


def command(
    name: str, help: str, group: LazyGroup | None = None, game: str = "", **settings: Any
) -> Callable[[Callable[..., None]], Command]:
    def build(callback: Callable[..., None]) -> Command:
        made = click.command(name, Command, help=help, **settings)(click.pass_obj(callback))
        made.game = group.game if group else game
        if group:
            group.add_command(made)
        return made

    return build


def group(name: str, help: str, game: str = "") -> LazyGroup:
    made = LazyGroup(name, help=help, no_args_is_help=False)
    made.game = game
    return made


def as_bad_input(error: click.UsageError) -> BadInput:
    command = error.ctx.command_path if error.ctx else "pifia"
    match error:
        case click.NoSuchOption():
            guess = next(iter(error.possibilities or ()), None)
            details = {"name": error.option_name, "nearest": guess, "variant": guess and "near"}
            return BadInput("unknown_option", command=command, **details)
        case click.MissingParameter(param=click.Option() as option):
            return BadInput("missing_argument", name=option.opts[0], command=command)
        case click.MissingParameter(param=click.Parameter() as operand):
            return BadInput("missing_argument", name=operand.human_readable_name, command=command)
        case click.BadOptionUsage():
            return BadInput("option_misused", name=error.option_name, command=command)
    if error.ctx and isinstance(error.ctx.command, click.Group):
        return BadInput("missing_command", options=error.ctx.command.list_commands(error.ctx))
    return BadInput("option_misused", name=error.message, command=command)


def _words(ctx: click.Context, command: click.Command) -> Words:
    game = command.game if isinstance(command, Command) else ""
    return words_for(ctx.ensure_object(Console).language, game)


def _option_row(option: click.Option, ctx: click.Context, words: Words) -> tuple[str, str]:
    bare = copy.copy(option)
    bare.required = False
    flags, _ = bare.get_help_record(ctx) or ("", "")
    return flags, words(f"help.{'help' if '--help' in option.opts else option.help}")


def _check_language(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
    if value is not None and value not in LANGUAGES:
        raise BadInput("unknown_value", value=value, options=LANGUAGES).at(field="--lang")


_EVERYWHERE = (
    click.Option(["--json"], is_flag=True, expose_value=False, help="json"),
    click.Option(
        ["--lang"], metavar="es|en", expose_value=False, callback=_check_language, help="lang"
    ),
)
