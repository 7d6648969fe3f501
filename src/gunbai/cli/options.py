"""Arguments and options that several commands take. Every command is given `--lang` by `app`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from gunbai.errors import BadInput
from gunbai.locale import N_, translator

_ = translator("cli")

EncounterName = Annotated[
    str,
    typer.Argument(
        metavar="ENCOUNTER", help=N_("An encounter or adventure file, or the name of a bundled example.")
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=N_("Print JSON for other programs."))]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help=N_("Fix the dice, to get the same result again."))
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        metavar="J",
        min=1,
        max=61,
        help=N_("How many processes to use, from 1 to 61. The default is every core, for a large job."),
    ),
]
TypedDice = Annotated[
    str | None,
    typer.Option(
        "--dice",
        metavar="DICE",
        help=N_('Use these rolls, such as "3,4 6,6". With --seed, the rest are rolled.'),
    ),
]
Force = Annotated[bool, typer.Option("--force", help=N_("Replace the file if it already exists."))]


def output_option(help: str) -> Any:
    return typer.Option("--output", "-o", metavar="FILE", help=help)


def fights_option(help: str) -> Any:
    return typer.Option("-n", "--fights", metavar="N", min=1, max=10**12, help=help)


Output = Annotated[Path | None, output_option(N_("Write to this file, not the screen."))]


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """A word that is not known, in the block, is a mistake in `option`."""
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{option}: {error}") from None


def throws(typed: str) -> list[list[int]]:
    """Dice as typed: spaces part the throws, and commas the faces of one, as in "3,4 6,6"."""
    words = re.sub(r"\s*[,、]\s*", ",", unicodedata.normalize("NFKC", typed)).split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}(,[0-9]{1,9})*,?", word):
            raise BadInput(_('--dice takes numbers such as "3,4 6,6", not “{word}”.').format(word=word))
    return [[int(face) for face in word.split(",") if face] for word in words]
