"""The encounters on which the tactics are tuned and judged."""

import pytest

import gunbai
from bench.close_encounters import GAMES, close, ordinary, with_a_stronger_foe, with_another_foe


def foes_in(data):
    return sum(entry.get("count", 1) for entry in data["enemies"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_an_encounter_and_its_harder_twins_load(game, seed):
    data = ordinary(game, seed, released=seed % 3 == 0)
    more, stronger = with_another_foe(data, seed), with_a_stronger_foe(data, seed)
    assert data == ordinary(game, seed, released=seed % 3 == 0) != stronger
    assert 3 <= len(data["party"]) <= 6
    assert foes_in(more) - 1 == foes_in(data) == foes_in(stronger)
    gunbai.from_data(with_another_foe(stronger, seed))


@pytest.mark.parametrize("game", GAMES)
def test_foes_are_added_or_taken_away_until_the_fight_is_close(game):
    def won_against_fewer_than_five(data, _seed):
        return {5: 0.5}.get(foes_in(data), float(foes_in(data) < 5))

    found = [close(game, seed, rate=won_against_fewer_than_five) for seed in range(20)]
    assert {foes_in(data) for data in found if data is not None} == {5}
    assert close(game, 0, rate=lambda _data, _seed: 1.0) is None
