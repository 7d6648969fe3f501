import re
from dataclasses import replace

import pytest

import gunbai
from gunbai.analysis.chance import Chance
from gunbai.analysis.html_report import html_report
from gunbai.analysis.simulation import Stopped
from gunbai.analysis.verdict import verdict
from tests.encounters import melee, misguided


def test_the_range_is_of_the_party_as_casual_and_as_smart_against_the_same_foes():
    data = dict(gunbai.load("rogue-wizard").data)
    ranged = gunbai.with_range(gunbai.simulate(gunbai.from_data(data), 40, seed=1))
    casual = gunbai.from_data(data | {"party": [one | {"tactic": "casual"} for one in data["party"]]})
    assert ranged.range == {"casual": gunbai.simulate(casual, 40, seed=1).win, "smart": ranged.win}
    assert ranged.range["casual"] != ranged.win


def test_a_large_forecast_gets_a_rougher_range():
    forecast = gunbai.with_range(gunbai.simulate(melee(), 2400, seed=1))
    assert all(300 <= chance.trials <= 1000 for chance in forecast.range.values())


def test_the_verdict_and_the_report_say_when_play_decides_the_fight():
    forecast = gunbai.with_range(gunbai.simulate(gunbai.from_data(misguided("sword-world")), 100, seed=1))
    assert forecast.win.count == 0
    assert "Much rests on play: the party wins 9" in verdict(forecast)
    assert forecast.as_json()["rests_on_play"]
    assert "As new players (casual)" in html_report(forecast)


@pytest.mark.parametrize(
    ("others", "said"),
    [
        ({"casual": (-0.08, 10_000)}, ""),
        ({"casual": (-0.2, 10)}, ""),
        ({"casual": (-0.2, 1000), "enemies_plan": (-0.3, 1000)}, "enemies"),
        ({"casual": (-0.2, 1000), "party_plan": (0.2, 1000)}, "players, .* with its best plan"),
    ],
)
def test_the_verdict_names_only_the_extremes_that_are_far_off_for_sure(others, said):
    forecast = gunbai.simulate(melee(), 400, seed=1)
    forecast.tally.wins.fights, forecast.tally.losses.fights = 200, 200
    chances = {play: Chance(round((0.5 + gap) * fights), fights) for play, (gap, fights) in others.items()}
    added = verdict(replace(forecast, range=chances)).removeprefix(verdict(forecast))
    assert re.search(said, added) if said else not added
    assert ("new players" in added) == ("players" in said)


def test_it_can_be_stopped():
    with pytest.raises(Stopped):
        gunbai.with_range(gunbai.simulate(melee(), 10), stop=lambda: True)
