"""`gunbai new`: a commented encounter file to start from."""

from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli.options import AsJson, Force, blaming
from gunbai.cli.output import print_json, save, say
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Write a commented encounter or adventure file to start from.")

File = Annotated[
    Path | None,
    typer.Argument(
        metavar="FILE", help=N_("The file to write. The default is encounter.yaml, or adventure.yaml.")
    ),
]
Game = Annotated[
    str, typer.Option("--game", metavar="GAME", help=N_("sword-world (the default) or wizards-garden."))
]
Example = Annotated[
    str | None,
    typer.Option("--example", metavar="NAME", help=N_("Start from a copy of this bundled example.")),
]
Adventure = Annotated[bool, typer.Option("--adventure", help=N_("Write an adventure of several fights."))]


def command(
    file: File = None,
    game: Game = "sword-world",
    example: Example = None,
    adventure: Adventure = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.files.examples import example_text, starter_text

    with blaming("--game" if example is None else "--example"):
        text = starter_text(game, adventure) if example is None else example_text(example)
    file = file or Path("adventure.yaml" if adventure else "encounter.yaml")
    if not file.suffix and file.name:
        file = file.with_name(file.name + ".yaml")
    save(file, text, overwrite=force)
    if as_json:
        print_json({"file": str(file)})
    else:
        say(_('Edit it, then run: gunbai sim "{file}"').format(file=file))
