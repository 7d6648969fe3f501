"""The `gunbai` program: picks the language, finds the command, and turns errors into exit codes."""

import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

import typer
from typer.core import TyperGroup

from gunbai.cli.output import warn
from gunbai.errors import BadInput
from gunbai.locale import LANGUAGES, language, translator

_ = translator("cli")

COMMANDS: list[str] = []
BAD_INPUT = 2


def main() -> None:
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    with language(_language_in(arguments)):
        try:
            _program().main(_without_language(arguments), prog_name="gunbai")
        except BadInput as error:
            warn(*str(error).splitlines())
            return BAD_INPUT
        except SystemExit as stop:
            return int(stop.code or 0)
    return 0


def _language_in(arguments: Sequence[str]) -> str:
    asked = [code for flag, code in pairwise(arguments) if flag == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else "en"


def _without_language(arguments: Sequence[str]) -> list[str]:
    return [word for before, word in pairwise(["", *arguments]) if "--lang" not in (before, word)]


def _program() -> TyperGroup:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, no_args_is_help=True)
    app.callback()(lambda: None)
    for name in COMMANDS:
        module = import_module(f"gunbai.cli.{name}")
        app.command(name.rstrip("_"), help=_(module.HELP))(module.command)
    return typer.main.get_group(app)
