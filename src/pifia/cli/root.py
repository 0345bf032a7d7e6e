"""`pifia` itself, which opens the table, and the names of its commands."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import click
from click.core import ParameterSource
from msgspec import Meta

from pifia.cli import commands
from pifia.cli.console import Console, allow_for_old_consoles
from pifia.cli.usage import CheckedType, F, LazyGroup, as_bad_input
from pifia.core.errors import BadInput, PifiaError, Refusal
from pifia.games import PLUGINS

Port = Annotated[int, Meta(ge=0, le=65_535)]


def server_options(callback: F) -> F:
    click.option("--no-browser", is_flag=True, help="no_browser")(callback)
    click.option("--public-url", metavar="URL", help="public_url")(callback)
    click.option("--lan", is_flag=True, help="lan")(callback)
    return click.option("--port", type=CheckedType(Port), help="port")(callback)


def open_table(
    console: Console,
    served: Path,
    *,
    single: bool,
    port: int | None,
    lan: bool,
    public_url: str | None,
    no_browser: bool,
) -> None:
    import threading
    import webbrowser

    from pifia.web.keys import RefereeKeys, starting

    def show(url: str, token: str, key: str) -> str:
        link = f"{url}?token={token}"
        console.show({"url": url, "token": token, "link": link}, [console.words(key, link=link)])
        return link

    def listening(url: str, token: str) -> None:
        start.publish(url)
        link = show(url, token, "serving")
        if not no_browser:
            # A text browser would keep this thread until it quits.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    # A script that serves a file, or whoever asks for an address, counts on a server of their own.
    any_will_do = port is None and not (lan or public_url or (single and no_browser))
    with starting(served) as start:
        if not (start.running_at and any_will_do):
            from pifia.web.network import Network
            from pifia.web.server import serve

            network = Network(port, lan, public_url)
            serve(served, network, single=single, language=console.language, listening=listening)
            return
        link = show(start.running_at, RefereeKeys(served).token, "serving.already")
    if not no_browser:
        webbrowser.open(link)


@click.group("pifia", cls=LazyGroup, help="pifia", invoke_without_command=True)
@click.option("--folder", metavar="DIR", envvar="PIFIA_FOLDER", help="folder")
@server_options
@click.option("--version", is_flag=True, help="version")
@click.pass_context
def root(context: click.Context, /, folder: str | None, version: bool, **how: Any) -> None:
    if version:
        from pifia.storage.releases import RELEASE

        context.obj.show({"version": RELEASE}, [f"pifia {RELEASE}"])
        context.exit()
    if command := context.invoked_subcommand:
        for name in ("folder", *how):
            if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
                flag = "--" + name.replace("_", "-")
                raise BadInput("option_before_command", name=flag, command=f"pifia {command}")
        return
    import platformdirs

    served = Path(folder) if folder else platformdirs.user_data_path("pifia", appauthor=False)
    open_table(context.obj, served, single=False, **how)


def _own_command(name: str) -> click.Command:
    found: click.Command = getattr(import_module(f"{commands.__name__}.{name}"), name)
    return found


root.lazy = {module.name: _own_command for module in pkgutil.iter_modules(commands.__path__)} | {
    name: plugin.cli for plugin in PLUGINS.values() for name in plugin.commands
}


def run(arguments: list[str]) -> None:
    allow_for_old_consoles()
    console = Console.for_arguments(arguments)
    try:
        try:
            root.main(arguments, "pifia", standalone_mode=False, obj=console)
        except click.UsageError as error:
            raise as_bad_input(error) from None
    except PifiaError as error:
        console.fail(error)
        sys.exit(1 if isinstance(error, Refusal) else 2)
    except click.Abort:
        sys.exit(130)
