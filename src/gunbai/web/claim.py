"""One server to a data folder. A second start learns where the first is listening."""

import json
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from filelock import FileLock, Timeout

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.web.address import Address, listen

_ = translator("web")


@contextmanager
def claim(folder: Path, wanted: Address) -> Iterator[tuple[Address, socket.socket | None]]:
    """The address of the folder's server, and the socket to serve on unless another process is that server.

    The system frees the locks of a process that dies, so a crash leaves nothing to clear away.
    """
    record = folder / "server.json"
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "starting.lock"):  # so that the record is the running server's, and whole
                try:
                    held.enter_context(FileLock(folder / "running.lock", blocking=False))
                except Timeout:
                    address, listener = Address(**json.loads(record.read_text("utf-8"))), None
                else:
                    listener = held.enter_context(listen(wanted.port, wanted.shared))
                    address = replace(wanted, port=listener.getsockname()[1])
                    record.write_text(json.dumps(asdict(address)), "utf-8")
        except OSError as error:
            message = _("{folder} cannot be used: {cause}.")
            raise BadInput(message.format(folder=folder, cause=error.strerror)) from error
        if (wanted.shared and not address.shared) or wanted.public not in (None, address.public):
            message = _(
                "gunbai is already running at {address}, without this {option}. "
                "Stop it with Ctrl-C in its window, and start again."
            )
            option = "--share" if wanted.shared and not address.shared else "--public-url"
            raise BadInput(message.format(address=address.local, option=option))
        yield address, listener
