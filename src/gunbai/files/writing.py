"""Writing a file without losing what was there."""

import os
import secrets
import shutil
from pathlib import Path

from gunbai.errors import BadInput
from gunbai.files.text import cause_of
from gunbai.locale import translator

_ = translator("files")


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
        raise BadInput(message.format(file=path, cause=cause_of(path, error))) from None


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
