"""`pifia export FILE --to OUT`."""

from pathlib import Path
from typing import get_args

import click

from pifia.campaigns import read_campaign
from pifia.cli.console import Console
from pifia.cli.files import write_whole
from pifia.cli.usage import CheckedType, command
from pifia.core.errors import BadInput
from pifia.storage.file import is_campaign
from pifia.views.import_export.exports import Form, Separator, exported

_FORMS: dict[str, Form] = {f".{form}": form for form in get_args(Form)}


@command("export", "export")
@click.argument("file")
@click.option("--to", required=True, metavar="OUT", help="export.to")
@click.option("--players", is_flag=True, help="export.players")
@click.option("--seat", default="", metavar="NAME", help="export.seat")
@click.option(
    "--separator",
    type=CheckedType(Separator, "comma|semicolon"),
    default="comma",
    help="export.separator",
)
def export(
    console: Console, file: str, to: str, players: bool, seat: str, separator: Separator
) -> None:
    out = Path(to)
    if is_campaign(out):
        raise BadInput("over_a_campaign").at(file=to)
    if (form := _FORMS.get(out.suffix.lower())) is None:
        raise BadInput("unknown_ending", options=list(_FORMS)).at(file=to)
    with read_campaign(Path(file)) as campaign:
        data = exported(
            campaign, form, console.language, players=players, seat=seat, separator=separator
        )
    write_whole(out, data)
    console.show({"file": to, "bytes": len(data)}, [console.words("exported", file=to)])
