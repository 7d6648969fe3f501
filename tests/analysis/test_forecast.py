from collections import Counter

import pytest

import gunbai
from gunbai.analysis.forecast_page import html_report
from gunbai.analysis.forecast_report import forecast_report, verdict
from gunbai.core.batch import block_size
from tests.encounters import EXAMPLES, HERO, OGRE, melee, sudden_death


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_figures_are_those_of_the_fights_replayed_one_by_one(name):
    forecast = gunbai.simulate(gunbai.load(name), 8, seed=2)
    fights = [forecast.replay(number) for number in range(1, 9)]
    assert Counter(forecast.outcomes) == Counter(one.fight.outcome.value for one in fights)
    assert forecast.rounds == Counter(one.fight.round for one in fights)
    assert forecast.any_death.count == sum(
        any(member.dead for member in one.combatants if member.side.value == "party") for one in fights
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
