"""`gunbai import`: pasted stat blocks into entries for an encounter file."""

import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson, Force, Output
from gunbai.cli.output import print_json, save, say, warn
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Turn pasted monster blocks and characters into entries for an encounter file.")

File = Annotated[
    Path | None,
    typer.Argument(
        metavar="FILE", help=N_("A text file. With none, or “-”, the text is pasted or piped in.")
    ),
]
Game = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help=N_("sword-world or wizards-garden. Usually the labels tell.")
    ),
]
Name = Annotated[
    str | None, typer.Option("--name", metavar="NAME", help=N_("The name for a block that has none."))
]


def command(
    file: File = None,
    game: Game = None,
    name: Name = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.files.text import read_text
    from gunbai.files.writing import check_writable

    if output is not None:
        check_writable(output, overwrite=force)
    if file is None or str(file) == "-":
        source = _("input")
        text = _standard_input(source)
    else:
        source, text = str(file), read_text(file)
    imported = gunbai.read_blocks(text, game=game, name=name, source=source)
    if output is not None:
        save(output, imported.as_yaml(), overwrite=force)
    if as_json:
        keys = ("game", "entries", "remarks", "skipped_lines")
        print_json({key: getattr(imported, key) for key in keys})
        return
    if output is None:
        say(*imported.as_yaml().removesuffix("\n").split("\n"))
    warn(*imported.remarks)
    if imported.skipped_lines:
        warn(_("These lines were skipped as prose: {lines}").format(lines=_as_ranges(imported.skipped_lines)))


def _standard_input(source: str) -> str:
    from gunbai.files.text import MOST_BYTES, decode

    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        warn(_("Paste the text, then on a new line press: {keys}").format(keys=keys))
    return decode(sys.stdin.buffer.read(MOST_BYTES + 1), source)


def _as_ranges(numbers: Sequence[int]) -> str:
    runs = [
        [number for _place, number in run]
        for _key, run in groupby(enumerate(numbers), lambda one: one[1] - one[0])
    ]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
