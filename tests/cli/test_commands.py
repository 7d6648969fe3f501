import json
import os
import signal
import subprocess
import sys

import pytest

import gunbai
from gunbai.cli.app import COMMANDS
from tests.encounters import EXAMPLES, HERO, melee_data


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_version_says_whether_the_engine_is_compiled(cli):
    assert f"compiled: {json.dumps(gunbai.COMPILED)}" in cli("--version").out


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_both_languages(cli, command):
    assert cli(command.rstrip("_"), "--help").out.startswith("Usage")
    assert cli(command.rstrip("_"), "--help", "--lang=ja").out.startswith("使い方")


def test_the_language_is_the_systems_unless_asked(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert cli().out.startswith("使い方")
    assert cli("--lang", "en").out.startswith("Usage")


def test_help_imports_nothing_heavy():
    code = "import sys, gunbai.cli.app as app; app.run(['--help']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "rich", "numpy", "lark", "ruamel.yaml", "gunbai.sword_world.game"} & set(modules)


@pytest.mark.parametrize(("example", "game"), [("dragon", "sword_world"), ("wolves", "wizards_garden")])
def test_a_forecast_imports_no_table_forms_or_blocks_and_does_not_guess_at_utf_8(example, game):
    code = f"import sys, gunbai.cli.app as app; app.run(['sim', '{example}', '-n', '1']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert f"gunbai.{game}.game" in modules
    assert not {"chardet", "gunbai.table", f"gunbai.{game}.table_adapter.tabletop"} & set(modules)
    assert not {"yaml", "gunbai.core.layout", "gunbai.core.blocks"} & set(modules)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sim", "ENCOUNTER is missing"),
        ("sin wolves", "Did you mean “sim”"),
        ("sim nothing.yaml", "nothing.yaml: there is no such file"),
        ("sim wolfs", "Did you mean “wolves”?"),
        ("sim .", "folder"),
        ("sim wolves -n 0", "1 or more"),
        ("sim wolves --jobs 0", "from 1 to 61"),
        ("sim wolves --sed 1", "Did you mean “--seed”"),
        ("sim wolves --lang fr", "ja or en"),
        ("sim wolves --html nowhere/a.html", "no such folder"),
        ("sim my file.yaml", "in quotes"),
        ("fight wolves --dice 3,x", "“3,x”"),
        ("fight bench-melee --dice 7,1", "cannot be the result of: ガイ's"),
        ("fight wolves --replay 2", "--seed"),
        ("new --game sword-word", "sword-world"),
    ],
)
def test_bad_input_exits_2_with_its_cause(cli, arguments, cause):
    finished = cli(*arguments.split())
    assert (finished.code, cause in finished.err) == (2, True), finished.err


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_example_is_checked_fought_and_forecast(cli, name, language):
    first = gunbai.load(name).opening.combatant(0).name
    for command in (["check"], ["fight", "--seed", 1], ["sim", "-n", 20]):
        assert first in cli(*command, name, "--lang", language).out
        assert cli(*command, name, "--lang", language, "--json").json["combatants"][0]["name"] == first


def test_a_forecast_leads_with_its_verdict_and_names_its_tactics(cli):
    out = cli("sim", "bench-melee", "-n", 300, "--seed", 1).out
    assert out.splitlines()[1].startswith("Dangerous")
    assert all(part in out for part in ("basic", "█", "even if nobody has died yet"))


def test_a_fight_of_a_forecast_can_be_read_again(cli):
    forecast = cli("sim", "wolves", "-n", 300, "--seed", 1, "--show", "loss", "--json").json
    fight = cli("fight", "wolves", "--seed", 1, "--replay", forecast["samples"]["loss"], "--json").json
    assert (fight["outcome"], fight["events"]) == ("enemies", forecast["shown"]["events"])


def test_the_printed_seed_plays_the_fight_again(cli):
    first = cli("fight", "wolves").out
    assert cli("fight", "wolves", "--seed", first.split()[-1]).out == first


def test_when_the_dice_run_out_the_fight_so_far_is_shown_with_the_roll_wanted(cli):
    finished = cli("fight", "bench-melee", "--dice", "１，２")
    assert (finished.code, "ガイ" in finished.out, "リナ's" in finished.err) == (2, True, True)
    assert cli("fight", "bench-melee", "--dice", "1,2", "--json").json["wanted"]["who"] == 1
    assert cli("fight", "bench-melee", "--dice", "1,2", "--seed", 1).code == 0


def test_dice_left_over_are_reported(cli, tmp_path):
    (tmp_path / "duel.yaml").write_text(json.dumps(melee_data()))
    finished = cli("fight", "duel", "--dice", "6,6 " * 4 + "3,3 " * 30 + "1,2")
    assert finished.code == 0
    assert "dice left over" in finished.err
    assert finished.err.endswith("3,3 1,2\n")


def test_a_name_stays_text_in_the_terminal(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(json.dumps(melee_data([HERO | {"name": "[red]\x1b[2J\n:smile:"}])))
    for command in (["check"], ["fight"], ["sim", "-n", 5]):
        out = cli(*command, "a.yaml").out
        assert "[red]\\x1b[2J\\n:smile:" in out
        assert "\x1b" not in out


@pytest.mark.parametrize("command", [["new"], ["schema"], ["sim", "wolves", "-n", 5, "--html"]])
def test_no_file_is_replaced_unless_asked(cli, tmp_path, command):
    mine = tmp_path / "私の file.txt"
    mine.write_text("mine")
    assert (cli(*command, mine).code, mine.read_text()) == (2, "mine")
    assert cli(*command, mine, "--force").code == 0
    assert mine.read_bytes() != b"mine"


def test_the_report_is_written_though_the_output_is_not_read(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "gunbai", "sim", "wolves", "-n", "5", "--html", "a.html"]
    finished = subprocess.run(command, check=False, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in finished.stderr
    assert "森の狼" in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["sword-world", "wizards-garden"])
def test_a_starter_runs_and_is_the_same_fight_in_both_languages(cli, game):
    results = []
    for language in ("en", "ja"):
        assert cli("new", language, "--game", game, "--lang", language).code == 0
        forecast = cli("sim", f"{language}.yaml", "-n", 30, "--seed", 1, "--json").json
        results.append((forecast["game"], forecast["rounds"], forecast["actions"]))
    assert results[0] == results[1]
    assert results[0][0] == game


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_progress_shows_on_a_terminal_and_ctrl_c_keeps_the_fights_played(jobs):
    import pty
    import re

    terminal, stderr = pty.openpty()
    command = [sys.executable, "-m", "gunbai", "sim", "wolves", "-n", "999999999", "--jobs", jobs, "--json"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=stderr, env=environment, start_new_session=True
    ) as sim:
        os.close(stderr)
        try:
            shown = b""
            while not re.search(rb"[1-9]\d+/999999999", shown):
                shown += os.read(terminal, 4096)
        finally:
            os.killpg(sim.pid, signal.SIGINT)
        forecast = json.load(sim.stdout)  # ends only when the workers, who share the pipe, have gone too
    shown += os.read(terminal, 65536)
    os.close(terminal)
    assert (sim.returncode, forecast["ending"], b"Traceback" in shown) == (130, "stopped", False)
    assert sum(forecast["outcomes"].values()) == forecast["fights"] > 0
