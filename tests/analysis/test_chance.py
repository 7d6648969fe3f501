from math import exp, lgamma, log

import pytest

from gunbai.analysis.chance import Chance, percent, percent_in_words
from gunbai.analysis.report import interval_text
from gunbai.locale import language


def coverage(trials, truth):
    """The exact chance that the interval holds `truth`."""

    def likelihood(count):
        ways = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
        return exp(ways + count * log(truth) + (trials - count) * log(1 - truth))

    chances = [Chance(count, trials) for count in range(trials + 1)]
    return sum(likelihood(chance.count) for chance in chances if chance.low <= truth <= chance.high)


def test_the_interval_is_wilsons():
    chance = Chance(81, 263)  # Newcombe (1998), the first example
    assert (chance.low, chance.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize("truth", [0.00002, 0.000085, 0.0003, 0.001, 0.01, 0.2, 0.5, 0.95, 0.999, 0.999915])
def test_the_interval_covers_about_95_percent_even_beside_0_and_1(truth):
    assert 0.935 < coverage(2000, truth) < 0.995


@pytest.mark.parametrize(("count", "trials"), [(0, 200), (2, 200), (40, 1000), (100, 200)])
def test_the_trials_asked_for_are_just_enough_for_the_margin(count, trials):
    needed = Chance(count, trials).trials_for(0.005)
    assert 0.0048 < Chance(round(needed * count / trials), needed).margin < 0.0051


def test_what_never_happened_is_not_called_impossible():
    assert Chance(0, 1000).low == 0
    assert 0.003 < Chance(0, 1000).high < 0.004
    assert Chance(1000, 1000).high == 1


@pytest.mark.parametrize(
    ("low", "high", "shown"),
    [(0.0001, 0.0004, "<0.1%"), (0.9996, 0.9999, ">99.9%"), (0.0001, 0.002, "<0.1% to 0.2%")],
)
def test_an_interval_whose_ends_read_alike_is_given_once(low, high, shown):
    assert interval_text(low, high) == shown


def test_rounding_never_makes_a_chance_certain():
    assert [percent(share) for share in (0, 0.0001, 0.804, 0.9999, 1)] == [
        "0.0%",
        "<0.1%",
        "80.4%",
        ">99.9%",
        "100.0%",
    ]


@pytest.mark.parametrize(
    ("share", "english", "japanese"),
    [(0.9999, "over 99.9%", "99.9%超"), (0.0001, "under 0.1%", "0.1%未満"), (1, "100.0%", "100.0%")],
)
def test_a_sentence_has_words_for_what_is_nearly_certain(share, english, japanese):
    assert percent_in_words(share) == english
    with language("ja"):
        assert percent_in_words(share) == japanese
