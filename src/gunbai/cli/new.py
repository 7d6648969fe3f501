"""`gunbai new`: a commented encounter file to start from."""

from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli.options import AsJson, Force, blaming
from gunbai.cli.output import print_json, save, say
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Write a commented encounter file to start from.")

File = Annotated[
    Path, typer.Argument(metavar="FILE", help=N_("The file to write. The default is encounter.yaml."))
]
Game = Annotated[
    str, typer.Option("--game", metavar="GAME", help=N_("sword-world (the default) or wizards-garden."))
]
Example = Annotated[
    str | None,
    typer.Option("--example", metavar="NAME", help=N_("Start from a copy of this bundled example.")),
]


def command(
    file: File = Path("encounter.yaml"),
    game: Game = "sword-world",
    example: Example = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.files.examples import example_text, starter_text

    with blaming("--game" if example is None else "--example"):
        text = starter_text(game) if example is None else example_text(example)
    if not file.suffix and file.name:
        file = file.with_name(file.name + ".yaml")
    save(file, text, overwrite=force)
    if as_json:
        print_json({"file": str(file)})
    else:
        say(_('Edit it, then run: gunbai sim "{file}"').format(file=file))
