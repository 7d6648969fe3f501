"""What forecasts, odds, summaries and exports make of those who are due."""

import pytest

import gunbai
from gunbai.analysis.forecast_report import forecast_report
from gunbai.analysis.odds import compare_odds
from gunbai.files.pieces import pieces_of
from tests.sword_world import scene as sword_world
from tests.wizards_garden import scene as garden

GAMES = [
    (sword_world.encounter, sword_world.character, sword_world.monster),
    (garden.encounter, garden.wizard, garden.monster),
]
GIVES_UP = [{"do": "surrender"}]
each_game = pytest.mark.parametrize(
    ("encounter", "hero", "foe"), GAMES, ids=["sword-world", "wizards-garden"]
)


@each_game
def test_one_who_never_enters_counts_in_no_tally(encounter, hero, foe):
    forecast = gunbai.simulate(encounter(hero(tactic=GIVES_UP), [foe(), foe("Late", arrives=3)]), 5, seed=1)
    late = forecast.combatants[2]
    assert (late.arrives, late.enters.count, late.falls.count, late.life_left) == (3, 0, 0, late.max_life)
    assert forecast.tally.combatants[2].life == 0
    assert forecast_report(forecast).summary[-1].startswith("Due in round 3: Late.")


@each_game
def test_a_fight_lasts_until_its_last_wave(encounter, hero, foe):
    foes = [foe(tactic=GIVES_UP), foe("Late", arrives=3, tactic=GIVES_UP)]
    forecast = gunbai.simulate(encounter(hero(tactic="basic"), foes), 5, seed=1)
    assert (forecast.wins_by["surrendered"], forecast.rounds) == (5, {3: 5})


@each_game
def test_the_odds_against_one_who_is_due_are_those_once_it_has_come(encounter, hero, foe):
    def odds(**more):
        return {one.label: one.odds.points for one in compare_odds(encounter(hero(), foe(**more))).options}

    assert odds(arrives=3) == odds() != {}


@each_game
def test_only_the_gm_is_told_who_is_due(encounter, hero, foe):
    waves = encounter(hero(), [foe("Late", arrives=3), foe()])
    assert ("arrives in round", "3") in waves.game.summarize(waves.opening, 1).numbers
    assert len(pieces_of(waves, True, None)) == 3
    assert pieces_of(waves, False, None) == pieces_of(encounter(hero(), foe()), False, None)
