import json
from collections import Counter

import pytest

import gunbai
from gunbai.analysis.forecast_report import forecast_report
from gunbai.analysis.html_report import html_report
from gunbai.analysis.verdict import verdict
from gunbai.core.batch import block_size
from tests.encounters import EXAMPLES, HERO, OGRE, melee, melee_data, sudden_death
from tests.endings import GAMES, ending


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_figures_are_those_of_the_fights_replayed_one_by_one(name):
    forecast = gunbai.simulate(gunbai.load(name), 8, seed=2)
    fights = [forecast.replay(number) for number in range(1, 9)]
    assert Counter(forecast.outcomes) == Counter(one.fight.outcome.value for one in fights)
    assert forecast.rounds == Counter(one.fight.round for one in fights)
    assert forecast.any_death.count == sum(
        any(member.dead for member in one.fight.principals() if member.side.value == "party")
        for one in fights
    )
    for index, figures in enumerate(forecast.combatants):
        ends = [one.combatants[index] for one in fights]
        assert figures.falls.count == sum(end.fell for end in ends)
        assert figures.dies.count == sum(end.dead for end in ends)
        assert figures.life_left == sum(max(0, end.life) for end in ends if not end.dead) / 8
        assert figures.mind_left == sum(max(0, end.mind) for end in ends) / 8
        assert figures.damage_dealt == sum(end.damage_dealt for end in ends) / 8


def test_a_rare_loss_is_found_again_in_a_later_block():
    duel = sudden_death(accuracy=1, evasion=1)
    forecasts = (gunbai.simulate(duel, 1500, seed=seed) for seed in range(20))
    forecast = next(one for one in forecasts if one.samples.get("loss", 0) > block_size(duel.opening))
    assert forecast.replay("loss").fight.outcome.value == "enemies"
    assert forecast.replay(forecast.samples["loss"] - 1).fight.outcome.value == "party"
    with pytest.raises(LookupError):
        forecast.replay("peace")


def stalemate():
    wall = OGRE | {"defense": 99, "life": 9999, "attacks": [{"name": "puff", "accuracy": 1, "damage": 0}]}
    return melee(enemies=[wall])


def test_a_fight_undecided_after_round_200_is_a_draw_and_the_report_says_so():
    forecast = gunbai.simulate(stalemate(), 20, seed=1)
    assert (forecast.outcomes["draw"], forecast.timeouts, forecast.rounds) == (20, 20, {200: 20})
    assert "20 of the draws were still undecided after round 200." in forecast_report(forecast).notes
    assert verdict(forecast).startswith("Indecisive")


@pytest.mark.parametrize(
    ("duel", "fights", "word"),
    [
        (sudden_death(accuracy=1, evasion=1), 1000, "Safe"),
        (sudden_death(agility=30), 1000, "Dangerous"),
        (sudden_death(30, 30, agility=30), 100, "Hopeless"),
        (sudden_death(), 3, "Too few"),
    ],
)
def test_the_verdict_follows_the_danger(duel, fights, word):
    assert verdict(gunbai.simulate(duel, fights, seed=1)).startswith(word)


def test_the_histogram_holds_every_fight_in_a_dozen_bars():
    bars = forecast_report(gunbai.simulate(gunbai.load("bench-melee"), 200, seed=1)).charts[1].bars
    assert 3 < len(bars) <= 12
    assert sum(float(bar.figure.rstrip("%")) for bar in bars) == pytest.approx(100)


def test_the_page_needs_nothing_else_and_keeps_names_as_text():
    page = html_report(gunbai.simulate(melee([HERO | {"name": "<script>&"}]), 50, seed=1))
    assert "&lt;script&gt;&amp;" in page
    assert not any(outside in page for outside in ("<script", "src=", "href=", "url("))


def bars_of(forecast):
    bars = forecast_report(forecast).charts[0].bars
    return {"  " * bar.part + bar.label: bar.figure for bar in bars if bar.length}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("enemies", "fate", "label"),
    [
        (["falls", "held"], "held", "  a foe left helpless"),
        (["held", "surrenders"], "surrendered", "  a foe surrenders"),
        (["flees", "surrenders", "falls"], "fled", "  a foe flees"),
    ],
)
def test_it_says_how_the_wins_came_about(game, enemies, fate, label):
    forecast = gunbai.simulate(ending(game, ["stays"], enemies), 20, seed=1)
    assert forecast.as_json()["wins_by"] == {"felled": 0, "held": 0, "surrendered": 0, "fled": 0, fate: 20}
    assert bars_of(forecast) == {"The party wins": "100.0%", label: "100.0%"}
    assert label.strip() in html_report(forecast)


@pytest.mark.parametrize("game", GAMES)
def test_a_party_that_surrenders_or_escapes_is_not_called_wiped_out(game):
    surrender, escape, held = (
        gunbai.simulate(ending(game, [end], ["stays"]), 20, seed=1) for end in ("surrenders", "flees", "held")
    )
    assert (surrender.outcomes["enemies"], surrender.wipe_out.count) == (20, 0)
    assert surrender.as_json()["losses_by"] == {"felled": 0, "held": 0, "surrendered": 20}
    assert bars_of(surrender) == {"The party surrenders": "100.0%"}
    assert verdict(surrender) == "Outmatched: the party is almost sure to surrender."
    assert (escape.loss.count, bars_of(escape)) == (0, {"The party escapes": "100.0%"})
    assert verdict(escape) == "Outmatched: the party is almost sure to run away."
    assert "in which the party escapes" in html_report(escape)
    assert list(bars_of(held)) == ["The party is wiped out", "  somebody left helpless"]


def test_fights_in_which_all_are_simply_felled_are_not_broken_down():
    forecast = gunbai.simulate(sudden_death(), 100, seed=1)
    assert (forecast.wins_by["felled"], forecast.losses_by["felled"]) == (
        forecast.win.count,
        forecast.loss.count,
    )
    assert not any(bar.part for bar in forecast_report(forecast).charts[0].bars)


def test_workers_add_up_the_fates_and_the_escapes():
    coward = {"tactic": [{"when": "hurt", "do": "flee"}, {"do": "attack"}]}
    duel = melee(
        [HERO | coward], [OGRE | {"tactic": [{"when": "hurt", "do": "surrender"}, {"do": "attack"}]}]
    )
    alone, shared = (gunbai.simulate(duel, 600, seed=1, jobs=jobs) for jobs in (1, 2))
    assert alone.escape.count > 0 < alone.wins_by["surrendered"]
    assert (shared.outcomes, shared.wins_by, shared.samples) == (alone.outcomes, alone.wins_by, alone.samples)
    assert sum(alone.wins_by.values()) == alone.win.count


def test_what_is_left_out_comes_before_the_figures(cli, tmp_path):
    file, page = tmp_path / "gaze.yaml", tmp_path / "gaze.html"
    file.write_text(json.dumps(melee_data(enemies=[OGRE | {"notes": "<b>gaze"}])))
    text = cli("sim", file, "-n", 50, "--seed", 1, "--html", page).out
    assert "<b>gaze" in text.splitlines()[2]
    html = page.read_text(encoding="utf-8")
    assert html.index("&lt;b&gt;gaze") < html.index('<p class="verdict">')
    assert "<b>gaze" in cli("balance", file, "--values", "1,2", "-n", 20).out.splitlines()[2]
    assert "<b>gaze" in cli("check", file).out.splitlines()[3]
    assert "Not played" not in cli("sim", "bench-melee", "-n", 5).out
