import json
import subprocess
import sys

import pytest

import gunbai
from gunbai.cli.waiting import Waiting


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", ["sword-world", "wizards-garden"])
def test_a_starter_is_the_same_adventure_in_both_languages(cli, game):
    def forecast(language):
        assert cli("new", "--adventure", "--game", game, "--lang", language, "--force").code == 0
        assert "== 2." in cli("check", "adventure", "--lang", language).out
        assert "== 1." in cli("fight", "adventure", "--lang", language).out
        return json.loads(cli("sim", "adventure", "-n", 10, "--seed", 1, "--json").out)

    english, japanese = forecast("en"), forecast("ja")
    assert english["runs"] == sum(english["outcomes"].values()) == english["scenes"][0]["runs"] == 10
    assert (english["outcomes"], english["rounds"]) == (japanese["outcomes"], japanese["rounds"])


def test_japanese_keys_are_read_by_a_process_that_has_read_nothing_else(cli):
    cli("new", "--adventure", "--lang", "ja")
    command = [sys.executable, "-m", "gunbai", "check", "adventure", "--json"]
    assert len(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["scenes"]) == 4


def test_a_lost_evening_is_shown_and_can_be_read_again(cli):
    shown = cli("sim", "misty-pass", "-n", 30, "--seed", 1, "--show", "loss").out
    number = shown.split("--replay ")[1].split(")")[0]
    again = cli("fight", "misty-pass", "--seed", 1, "--replay", number).out
    assert "The adventure ends in defeat" in shown
    assert again.partition("\n")[2].partition("\nSeed")[0].strip() in shown


def test_balance_varies_a_number_of_one_scene(cli):
    curve = json.loads(cli("balance", "misty-pass", "1.ウルフ", "--values", "1,30", "-n", 8, "--json").out)
    assert curve["label"] == "麓の狼.ウルフ.count"
    assert curve["points"][0]["win"]["estimate"] > curve["points"][1]["win"]["estimate"]


def test_a_balance_speaks_of_the_whole_evening(cli):
    out = cli("balance", "misty-pass", "1.ウルフ", "--values", 1, "--win", 1, "-n", 8, "--seed", 1).out
    assert "With 1 × ウルフ in “麓の狼”, the party gets through in" in out


def test_a_plan_that_was_interrupted_is_not_written(cli, monkeypatch, tmp_path):
    found = gunbai.plan(gunbai.load("wolves"), seconds=0.002, seed=1)
    monkeypatch.setattr(gunbai, "plan", lambda *_, **__: found)
    monkeypatch.setattr(Waiting, "interrupted", lambda _self: True)
    assert cli("plan", "wolves", "-o", "planned.yaml").code == 130
    assert not (tmp_path / "planned.yaml").exists()
