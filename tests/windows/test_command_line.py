"""gunbai.exe with arguments."""

import json
import shutil

import pytest

from tests.web.served import PATIENCE

ON_WORKERS = """
import sys, gunbai
from gunbai.analysis.workers import Workers
from gunbai.core import codec
with Workers(2) as workers:
    for name in sys.argv[1:]:
        print(codec.dumps(gunbai.simulate(gunbai.load(name), 20, seed=7, jobs=2, executor=workers).tally))
"""


def untimed(forecast):
    return {key: value for key, value in forecast.items() if key not in ("seconds", "compiled")}


@pytest.mark.parametrize("example", ["wolves", "goblin-camp"])
def test_a_forecast_is_compiled_and_is_that_of_linux(windows, cli, example):
    line = ("sim", example, "-n", 20, "--seed", 1, "--jobs", 2, "--json", "--lang", "ja")
    forecast = json.loads(windows.gunbai(*line).stdout)
    assert forecast["compiled"] is True
    assert untimed(forecast) == untimed(cli(*line).json)


def test_two_workers_give_the_tallies_of_linux(windows, capsys, monkeypatch):
    """The command would finish so few fights itself, before a worker had started."""
    examples = ["dragon", "rogue-wizard"]
    played = windows.python(ON_WORKERS, *examples)
    monkeypatch.setattr("sys.argv", ["", *examples])
    exec(ON_WORKERS)
    assert played.stdout == capsys.readouterr().out


def test_it_speaks_the_language_of_windows(windows):
    """Windows has none of the variables by which Linux tells."""
    without_variables = "import subprocess, sys; subprocess.run(sys.argv[1:], env={})"
    program = windows.path(windows.folder / "gunbai.exe")
    assert "パーティの勝率" in windows.python(without_variables, program, "sim", "wolves", "-n", 10).stdout


def test_arguments_and_files_keep_their_japanese_and_spaces(windows):
    assert windows.gunbai("new", "表の 洞窟🎲").returncode == 0
    assert (windows.drive / "表の 洞窟🎲.yaml").exists()
    assert windows.gunbai("check", "表の 洞窟🎲.yaml").returncode == 0


def test_an_error_gives_its_code_and_does_not_wait(windows):
    window = windows.start(windows.folder / "gunbai.exe", "sim", "ない ファイル")
    assert window.wait(PATIENCE) == 2
    assert "ない ファイル" in window.stdout.read()


def test_another_python_on_the_computer_changes_nothing(windows):
    (windows.drive / "typer.py").write_text("raise SystemExit('the wrong one')", "ascii")
    packages = windows.data.parents[1] / "Roaming/Python/Python311/site-packages"
    packages.mkdir(parents=True)
    (packages / "other.pth").write_text("import os; os._exit(3)", "ascii")
    shown = windows.gunbai("--version", PYTHONHOME=r"C:\Python39", PYTHONPATH="C:\\").stdout
    shutil.rmtree(packages)
    assert shown.endswith("(compiled: true)\n")
