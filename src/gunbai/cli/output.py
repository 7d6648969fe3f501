"""Printing. Users' text stays text: it can neither move the cursor nor be read as markup."""

import json
import re
import sys
from pathlib import Path

from gunbai.locale import translator

_ = translator("cli")

# Control characters, line separators, and the marks that reverse the direction of text.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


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
