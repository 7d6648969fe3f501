"""A Windows to run things in, and the compiler that builds for it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

GCC = "x86_64-w64-mingw32-gcc"
WINDRES = "x86_64-w64-mingw32-windres"
JAPANESE = "ja_JP.UTF-8"


@contextmanager
def fresh_windows() -> Iterator[dict[str, str]]:
    """The variables that lead `wine` to a new Japanese Windows 10, which ends with the block."""
    with TemporaryDirectory() as prefix:
        # Wine takes the language from the locale's name, and the encoding of file names from its contents.
        Path(prefix, JAPANESE).symlink_to("/usr/lib/locale/C.utf8")
        environment = {
            **{name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")},
            "LC_ALL": JAPANESE,
            "LOCPATH": prefix,
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # no downloads, no desktop entries
        }
        try:
            boot(environment)
            random = Path(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
            if not random.exists():
                _run(
                    environment, GCC, "-shared", "-o", random, Path(__file__).with_name("bcryptprimitives.c")
                )
            yield environment
        finally:
            shut_down(environment)


def boot(environment: dict[str, str]) -> None:
    _run(environment, "wineserver", "--persistent")
    _run(environment, "wine", "winecfg", "-v", "win10")


def shut_down(environment: dict[str, str]) -> None:
    _run(environment, "wineserver", "--kill")
    _run(environment, "wineserver", "--wait")


def _run(environment: dict[str, str], *command: str | Path) -> None:
    # Not through a pipe, which Wine's services would hold open.
    quiet = subprocess.DEVNULL
    subprocess.run(command, env=environment, check=True, stdin=quiet, stdout=quiet, stderr=quiet)
