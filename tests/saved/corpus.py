"""The frozen files of each released format, and what its own release said that they hold."""

import json
import lzma
import shutil
from functools import cache
from pathlib import Path

from gunbai.table.database import FILE_NAME

HERE = Path(__file__).parent
EXPECTED = "expected.json.xz"
RELEASED = sorted(int(folder.name.removeprefix("format-")) for folder in HERE.glob("format-*"))


def folder_of(number):
    return HERE / f"format-{number}"


@cache
def expected(number):
    return json.loads(lzma.decompress((folder_of(number) / EXPECTED).read_bytes()))


def copy_into(folder, number):
    shutil.copy(folder_of(number) / FILE_NAME, folder)


def present_step(table):
    return table._live._history.moment, table._live._history.steps[-1].passages
