"""Arguments and options that several commands take. Every command is given `--lang` by `app`."""

from typing import Annotated

import typer

from gunbai.locale import N_

EncounterName = Annotated[
    str, typer.Argument(metavar="ENCOUNTER", help=N_("An encounter file, or the name of a bundled example."))
]
AsJson = Annotated[bool, typer.Option("--json", help=N_("Print JSON for other programs."))]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help=N_("Fix the dice, to get the same result again."))
]
