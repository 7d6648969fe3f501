"""A GM's computer, on which the zip has been extracted."""

import shutil
import subprocess
from pathlib import Path, PureWindowsPath
from time import monotonic, sleep
from zipfile import ZipFile

from scripts.windows.wine import boot, shut_down
from tests.web.served import PATIENCE

# In Shift JIS 表 and ソ end in a backslash, and 🎲 is not there at all.
FOLDER = "ソード・ワールド　卓 (表) & 🎲"
# The default browser notes its link, and stays open for as long as the note is there.
BROWSER = r"""
import os, sys, time
note = rf"C:\browser\{time.time_ns()}"
with open(note, "w") as file:
    file.write(sys.argv[1])
os.rename(note, note + ".link")
while os.path.exists(note + ".link"):
    time.sleep(0.2)
open(note + ".closed", "w").close()
"""


def eventually(found):
    deadline = monotonic() + PATIENCE
    while not (result := found()):
        assert monotonic() < deadline
        sleep(0.05)
    return result


class Computer:
    def __init__(self, environment, archive):
        self._environment, self._archive = environment, archive
        self._started = []
        self.drive = Path(environment["WINEPREFIX"], "drive_c")
        self.data = next(self.drive.glob("users/*/AppData/Local")) / "gunbai"
        self.browser = self.drive / "browser"
        self.browser.mkdir()
        self.folder = self.extract(FOLDER)
        self._install_browser()

    def extract(self, name):
        with ZipFile(self._archive) as archive:
            archive.extractall(self.drive / name)
        (top,) = (self.drive / name).iterdir()
        return top

    def path(self, file):
        return str(PureWindowsPath("C:/", file.relative_to(self.drive)))

    def _install_browser(self):
        packages = shutil.ignore_patterns("site-packages")
        shutil.copytree(self.folder / "python", self.drive / "own", ignore=packages)
        (self.drive / "own/browser.py").write_text(BROWSER, "utf-8")
        opening = r"HKCR\http\shell\open"
        command = r'C:\own\python.exe C:\own\browser.py "%1"'
        assert self.run("reg", "delete", opening, "/f").returncode == 0
        assert self.run("reg", "add", rf"{opening}\command", "/ve", "/d", command, "/f").returncode == 0

    def start(self, *command, **variables):
        """Through pipes, since Python under Wine cannot write to a file that Linux opened for it."""
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=self.drive,
            env={**self._environment, **variables},
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._started.append(process)
        return process

    def run(self, *command, typed="", **variables):
        process = self.start(*command, **variables)
        shown, _ = process.communicate(typed, PATIENCE)
        return subprocess.CompletedProcess(command, process.returncode, shown)

    def gunbai(self, *arguments, **options):
        return self.run(self.folder / "gunbai.exe", *arguments, **options)

    def python(self, code, *arguments):
        return self.run(self.folder / "python/python.exe", "-c", code, *arguments)

    def double_click(self, *dropped):
        """The program's window, and the link that the browser was given."""
        before = self.open_links()
        window = self.start(self.folder / "gunbai.exe", *dropped)
        try:
            eventually(lambda: self.open_links() - before or window.poll())
        except AssertionError as late:
            self.restart()  # which ends the window's pipe
            raise AssertionError(f"No browser opened. The window shows:\n{window.stdout.read()}") from late
        assert not window.poll(), window.stdout.read()
        (note,) = self.open_links() - before
        return window, note.read_text("utf-8")

    def open_links(self):
        return set(self.browser.glob("*.link"))

    def close_browser(self):
        for note in self.open_links():
            note.unlink()
            eventually(note.with_suffix(".closed").exists)

    def restart(self):
        """Wine 8 now and then goes on holding the port of a program that was killed."""
        shut_down(self._environment)
        boot(self._environment)

    def tidy_up(self):
        if any(process.poll() is None for process in self._started) or self.open_links():
            self.restart()
        for note in self.open_links():
            note.unlink()
        while self._started:
            with self._started.pop() as process:
                process.kill()
        shutil.rmtree(self.data, ignore_errors=True)


def read_until(window, words):
    """What a window shows, as far as the line with these words."""
    shown = ""
    while words not in shown:
        line = window.stdout.readline()
        assert line, shown
        shown += line
    return shown
