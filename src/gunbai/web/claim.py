"""One server to a data folder. A second start learns where the first is listening."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.web.address import Address, listen

_ = translator("web")

RUNNING = "server.json"
CHOSEN = "sharing.json"
# What the GM switched on outlasts a crash on game night, but not a trip to another network next week.
CHOSEN_SECONDS = 24 * 60 * 60


@dataclass
class FolderClaim:
    """It has no sockets if another process is the folder's server."""

    folder: Path
    address: Address
    gm_socket: socket.socket | None = None
    players_socket: socket.socket | None = None

    def choose(self, address: Address) -> None:
        self.address = address
        with _starting(self.folder):
            _write(self.folder / RUNNING, address)
            _write(self.folder / CHOSEN, address)


@contextmanager
def claim(folder: Path, wanted: Address) -> Iterator[FolderClaim]:
    """The system frees the locks of a process that dies, so a crash leaves nothing to clear away."""
    with ExitStack() as held:
        with _starting(folder):
            last = _read(folder / RUNNING) or wanted
            try:
                held.enter_context(FileLock(folder / "running.lock", blocking=False))
            except Timeout:
                claimed = FolderClaim(folder, _checked(last, wanted))
            else:
                wanted = _with_recent_choices(folder / CHOSEN, wanted)
                players = held.enter_context(listen(wanted.port, wanted.shared))
                gm = held.enter_context(_gm_socket(last.gm_port))
                address = replace(wanted, port=players.getsockname()[1], gm_port=gm.getsockname()[1])
                _write(folder / RUNNING, address)
                claimed = FolderClaim(folder, address, gm, players)
        yield claimed


@contextmanager
def _starting(folder: Path) -> Iterator[None]:
    """So that the record is the running server's, and whole."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "starting.lock"):
            yield
    except OSError as error:
        message = _("{folder} cannot be used: {cause}.")
        raise BadInput(message.format(folder=folder, cause=error.strerror)) from error


def _gm_socket(last_port: int) -> socket.socket:
    """On the same port as last time if that is free, so that open pages find their way back."""
    with suppress(BadInput):
        return listen(last_port, False)
    return listen(0, False)


def _with_recent_choices(record: Path, wanted: Address) -> Address:
    chosen = _read(record)
    if chosen is None or time.time() - record.stat().st_mtime > CHOSEN_SECONDS:
        return wanted
    return replace(wanted, shared=wanted.shared or chosen.shared, public=wanted.public or chosen.public)


def _checked(running: Address, wanted: Address) -> Address:
    if (wanted.shared and not running.shared) or wanted.public not in (None, running.public):
        message = _(
            "gunbai is already running at {address}, without this {option}. "
            "Set it under “Players' link” on the GM's screen, "
            "or stop that gunbai with Ctrl-C and start again."
        )
        option = "--share" if wanted.shared and not running.shared else "--public-url"
        raise BadInput(message.format(address=running.local, option=option))
    return running


def _read(record: Path) -> Address | None:
    """A crash may have left it half written."""
    try:
        return Address(**json.loads(record.read_text("utf-8")))
    except (FileNotFoundError, ValueError, TypeError):
        return None


def _write(record: Path, address: Address) -> None:
    record.write_text(json.dumps(asdict(address)), "utf-8")
