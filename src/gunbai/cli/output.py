"""Printing. Users' text stays text: it can neither move the cursor nor be read as markup."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gunbai.errors import BadInput
from gunbai.files.printable import printable
from gunbai.locale import translator

_ = translator("cli")

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def delivering_output() -> Iterator[None]:
    """All that is printed within reaches its file, or `BadInput` says why not."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (*NO_ROOM, errno.EPIPE):
            raise
        # Python would try what is left again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # whoever was reading has had enough
            raise SystemExit(1) from None
        message = _("The output cannot be written: {cause}. Make room on the disk, or send it elsewhere.")
        raise BadInput(message.format(cause=error.strerror)) from None


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def warn(*lines: str) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(line), file=sys.stderr)


def save(file: Path, content: str | bytes, *, overwrite: bool) -> None:
    from gunbai.files.writing import write_file

    write_file(file, content, overwrite=overwrite)
    warn(_("Wrote {file}").format(file=file))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))
