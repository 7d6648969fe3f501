"""Printing. Users' text stays text: it can neither move the cursor nor be read as markup."""

import json
import sys
from pathlib import Path

from gunbai.files.printable import printable
from gunbai.locale import translator

_ = translator("cli")


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def warn(*lines: str) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(line), file=sys.stderr)


def save(file: Path, content: str | bytes, *, overwrite: bool) -> None:
    from gunbai.files.text import write_file

    write_file(file, content, overwrite=overwrite)
    warn(_("Wrote {file}").format(file=file))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))
