"""`gunbai schema`: the JSON Schema of encounter files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli.options import AsJson, Force
from gunbai.cli.output import print_json, save
from gunbai.locale import N_

HELP = N_("Print the JSON Schema with which an editor checks encounter files.")


def command(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help=N_("Write it to this file."))] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.files.json_schema import json_schema

    if file is None:
        print_json(json_schema())
    else:
        save(file, json.dumps(json_schema(), ensure_ascii=False), overwrite=force)
