"""The `gunbai` program: picks the language, finds the command, and turns errors into exit codes."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer
from typer.core import TyperGroup

import gunbai
from gunbai.cli.output import delivering_output, say, warn
from gunbai.cli.usage import Command, Program, usage_error
from gunbai.errors import BadInput
from gunbai.locale import LANGUAGES, N_, language, system_language, translator

_ = translator("cli")

COMMANDS = [
    "serve",
    "sim",
    "balance",
    "plan",
    "odds",
    "advise",
    "fight",
    "roll",
    "new",
    "check",
    "import_",
    "export",
    "examples",
    "schema",
]
HELP = N_("Referee and forecast fights in Sword World RPG (first edition) and Wizard's Garden.")
BAD_INPUT = 2


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe would be CP932, which cannot hold every name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    asked, rest = _split_off_language(arguments)
    with language(asked if asked in LANGUAGES else system_language()):
        try:
            if asked not in (None, *LANGUAGES):
                raise BadInput(_("--lang takes ja or en."))
            with delivering_output():
                code = _program(rest[0] if rest else "").main(
                    rest or ["--help"], prog_name="gunbai", standalone_mode=False, obj=asked
                )
        except BadInput as error:
            warn(*error.lines)
        except typer.TyperException as error:
            warn(*usage_error(error))
        else:
            return int(code or 0)
    return BAD_INPUT


def _split_off_language(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """`--lang` may stand anywhere, and is read first so that it also governs help and errors."""
    asked = None
    rest = []
    words = iter(arguments)
    for word in words:
        flag, equals, code = word.partition("=")
        if flag == "--lang":
            asked = (code if equals else next(words, "")).lower()
        else:
            rest.append(word)
    return asked, rest


def _print_version(asked: bool) -> None:
    if asked:
        say(f"gunbai {gunbai.__version__} (compiled: {str(gunbai.COMPILED).lower()})")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            help=N_("Show the version, and whether the engine is compiled."),
        ),
    ] = False,
) -> None:
    pass


def _program(first_word: str) -> TyperGroup:
    """With only the command that the word names, if it names one, since each takes time to build."""
    app = typer.Typer(
        cls=Program,
        help=HELP,
        callback=_own_options,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    for name in [name for name in COMMANDS if name.rstrip("_") == first_word] or COMMANDS:
        module = import_module(f"gunbai.cli.{name}")
        app.command(name.rstrip("_"), cls=Command, help=module.HELP)(module.command)
    return typer.main.get_group(app)
