"""`gunbai odds`, `gunbai advise` and `gunbai balance`."""

import json
import re

import pytest

from tests.encounters import misguided


def test_odds_lists_each_option_and_charts_one(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")  # so that no row is folded
    out = cli("odds", "bench-melee", "ガイ", "山賊", "--show", 2).out
    assert "ガイ against 山賊1 (life 15/15)" in out
    assert [line.split()[:7] for line in out.splitlines() if " + power attack for damage" in line] == [
        ["2", "+", "power", "attack", "for", "damage", "72.2%"]
    ]
    assert "(power attack for damage): damage" in out


def test_odds_tries_a_combination_first(cli):
    tried = cli("odds", "goblin-camp", "--try", "do: attack, options: [power-damage, aim-leg]", "--json").json
    assert "power attack for damage, aiming at the leg" in tried["options"][0]["label"]
    assert "prone" in tried["options"][0]["effects"]


def test_advise_reaches_the_moment_of_the_fight_with_that_seed(cli):
    advised = cli("advise", "wolves", "オズ", "--round", 2, "--seed", 3, "-n", 50, "--json").json
    story = advised["fight"]["lines"]
    assert story == cli("fight", "wolves", "--seed", 3, "--json").json["lines"][: len(story)]
    assert {(one["decider"], one["round"]) for one in advised["decisions"]} == {("オズ", 2)}
    assert len(advised["decisions"]) >= 2  # the move and the spell


def test_balance_gives_the_curve_and_the_answer(cli):
    curve = cli(
        "balance", "wolves", "--values", "１～３, 6", "--win", "80%", "-n", 150, "--seed", 1, "--json"
    ).json
    assert [(one["value"], one["meets"]) for one in curve["points"]] == [
        (1, True),
        (2, True),
        (3, True),
        (6, False),
    ]
    assert (curve["answer"], curve["goal"]) == (3, {"win": 0.8, "death": None, "fall": None})


def test_balance_lists_what_can_be_varied(cli):
    assert "ウルフ.durability = 5" in cli("balance", "wolves", "--list").out.splitlines()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds wolves", "期待値"),
        ("advise wolves -n 50", "パーティの勝率"),
        ("balance wolves ウルフ.耐久度 --values 5-6 -n 20", "目標：勝率95%以上"),
    ],
)
def test_they_speak_japanese(cli, line, words):
    assert words in cli(*line.split(), "--lang", "ja").out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds wolves オス", "nobody in this fight"),
        ("odds wolves --show 99", "--show takes a number from 1 to"),
        ("odds bench-melee --try do:", "do"),
        ("odds bench-melee --try do:\u3000defend", "is not an attack or a spell on 山賊1"),
        ("odds bench-melee --try [", "--try"),
        ("advise wolves --round 150 --seed 1", "This fight ended in round"),
        ("advise wolves --round 3 --dice 50", "The dice have run out"),
        ("balance wolves ウルフ.lives", "is no number of this encounter"),
        ("balance wolves --win 0.95", "Write 95, or 0.95%"),
        ("balance wolves --death nan", "from 0 to 100"),
        ("balance wolves --values 1-999999999", "at most 200"),
        ("balance wolves --values many", "not “many”"),
        ("balance wolves --values 0-3", "Nobody on this side can fight"),
    ],
)
def test_bad_input_is_explained(cli, line, words):
    finished = cli(*line.split(" "))
    assert (finished.code, words in finished.err) == (2, True), finished.err


def test_plan_tells_its_orders_and_writes_an_encounter_that_follows_them(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("gunbai.analysis.planning.WORK_A_SECOND", 16_000)
    duel, planned = tmp_path / "duel.yaml", tmp_path / "planned.yaml"
    duel.write_text(json.dumps(misguided("wizards-garden")))
    line = ["plan", duel, "--seconds", 1, "--seed", 1, "--jobs", 1]
    assert re.search(r"Guy：.*meteor.*［\+\d+\.\dポイント］", cli(*line, "--lang", "ja", "-o", planned).out)
    found = json.loads(cli(*line, "--json").out)
    assert found["before"]["high"] < 0.1 < 0.7 < found["after"]["low"] <= found["after"]["estimate"]
    forecast = json.loads(cli("sim", planned, "-n", 100, "--seed", 1, "--json").out)
    assert forecast["outcomes"]["party"] > 70
    assert forecast["range"]["casual"]["high"] < 0.1
    assert cli(*line, "-o", planned).code == 2


def test_sim_and_advise_search_for_plans_on_request(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("gunbai.analysis.planning.WORK_A_SECOND", 3000)
    duel = tmp_path / "duel.yaml"
    duel.write_text(json.dumps(misguided("wizards-garden")))
    by_play = json.loads(cli("sim", duel, "-n", 50, "--seed", 1, "-j", 1, "--plans", "--json").out)["range"]
    assert by_play["enemies_plan"]["estimate"] < 0.1 < 0.7 < by_play["party_plan"]["estimate"]
    advised = json.loads(cli("advise", duel, "-n", 50, "--seed", 1, "--plan", "--json").out)
    assert "meteor → Ogre" in [
        one["label"] for turn in advised["decisions"] for one in turn["choices"] if one["usual"]
    ]
