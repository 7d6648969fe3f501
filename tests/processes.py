from contextlib import suppress
from pathlib import Path


def _text(path):
    """A thread or a process may end between being listed and being read."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return path.read_bytes()
    return b""


def workers_of(pid):
    """The ids of a process's workers, on Linux."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    children = [int(child) for thread in threads for child in _text(thread / "children").split()]
    return [one for one in children if b"spawn_main" in _text(Path(f"/proc/{one}/cmdline"))]
