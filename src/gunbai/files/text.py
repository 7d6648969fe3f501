"""Files as text, however an editor saved them."""

import os
from contextlib import suppress
from pathlib import Path

from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("files")

MOST_BYTES = 1 << 20
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(_("{file}: there is no such file.").format(file=path)) from None
    except (OSError, ValueError) as error:
        raise BadInput(
            _("{file} cannot be read: {cause}").format(file=path, cause=cause_of(path, error))
        ) from None
    return decode(content, str(path))


def decode(content: bytes, source: str) -> str:
    """`source` is what messages call the file."""
    check_size(len(content), source)
    if b"\0" not in content:  # the ASCII of UTF-16 would pass for UTF-8
        with suppress(UnicodeError):
            return content.decode("utf-8-sig")
    import chardet  # with its models, it takes nearly a tenth of a second

    guess = chardet.detect(
        content, max_bytes=MOST_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp932"
    )
    try:
        return content.decode(guess["encoding"] or "utf-8")
    except UnicodeError:
        message = _("{file} is not text in UTF-8, UTF-16 or Shift_JIS. Save it again as UTF-8 text.")
        raise BadInput(message.format(file=source)) from None


def check_size(size: int, source: str) -> None:
    if size > MOST_BYTES:
        raise BadInput(_("{file} is too large: the limit is 1 MiB.").format(file=source))


def cause_of(path: Path, error: Exception) -> str:
    if os.path.isdir(path):
        return _("it is a folder.")
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
