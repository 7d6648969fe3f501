"""Files as text, however an editor saved them."""

import os
import secrets
import shutil
from pathlib import Path

import chardet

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
            _("{file} cannot be read: {cause}").format(file=path, cause=_cause(path, error))
        ) from None
    return decode(content, str(path))


def decode(content: bytes, source: str) -> str:
    """`source` is what messages call the file."""
    check_size(len(content), source)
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


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Refuse before long work what `write_file` would refuse after it."""
    if not overwrite and os.path.exists(path):
        raise _already_exists(path)
    if not os.path.isdir(path.parent):
        raise BadInput(_("{file}: there is no such folder.").format(file=path.parent))


def write_file(path: Path, content: str | bytes, *, overwrite: bool) -> None:
    """All or nothing: after a failure the file is as it was."""
    check_writable(path, overwrite=overwrite)
    try:
        data = content.encode() if isinstance(content, str) else content
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must stay what it is
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        message = _("{file} cannot be written: {cause}")
        raise BadInput(message.format(file=path, cause=_cause(path, error))) from None


def _replace(path: Path, data: bytes) -> None:
    """Not with `tempfile`, whose files only their owner can read."""
    if path.exists():
        path.open("ab").close()  # a rename would get past a file's being read-only
    spare = path.with_name(f".gunbai-{secrets.token_hex(8)}.tmp")
    try:
        with spare.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, spare)
        spare.replace(path)
    finally:
        spare.unlink(missing_ok=True)


def _already_exists(path: Path) -> BadInput:
    return BadInput(
        _("{file} already exists. Choose another name, or add --force to replace it.").format(file=path)
    )


def _cause(path: Path, error: Exception) -> str:
    if os.path.isdir(path):
        return _("it is a folder.")
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
