"""`gunbai roll`: a dice command, answered as in a chat tool."""

import sys
from typing import Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson, Seed, throws
from gunbai.cli.output import print_json, say
from gunbai.errors import BadInput
from gunbai.locale import N_, current_language

HELP = N_("Roll a dice command, written as for BCDice.")

Words = Annotated[
    list[str],
    typer.Argument(
        metavar="COMMAND",
        help=N_('Such as K20+5, "2D6+3>=10" or x3 K20. Put a command with signs like > or ( in quotes.'),
    ),
]
Faces = Annotated[
    str | None,
    typer.Option(
        "--dice",
        metavar="DICE",
        help=N_("Use these faces, one for each die, such as 3,4. With --seed, the rest are rolled."),
    ),
]


def command(words: Words, dice: Faces = None, seed: Seed = None, as_json: AsJson = False) -> None:
    faces = None if dice is None else [face for throw in throws(dice) for face in throw]
    result = gunbai.roll(" ".join(words), faces, seed=seed)
    if as_json:
        print_json(result._asdict())
    else:
        say(*result.text.splitlines())
        # A program that reads the answer gets BCDice's text alone.
        if current_language() == "en" and sys.stdout.isatty():
            say(*(f"  {word}: {english}" for word, english in result.glossary().items()))
    if result.problem is not None:
        raise BadInput(result.problem)
