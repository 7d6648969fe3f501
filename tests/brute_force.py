"""Odds the slow and obvious ways, for checking the staged ones: every whole sequence of dice, or a sample."""

from collections import Counter
from itertools import product
from math import sqrt

import pytest

from gunbai.core.dice import DiceWanted, ScriptedDice, SeededDice


def enumerated(play, least):
    """The chance of each result of `play(dice)`, and that of the sequences given up below `least`."""
    results, given_up, pending = Counter(), 0.0, [((), 1.0)]
    while pending:
        rolls, chance = pending.pop()
        try:
            results[play(ScriptedDice(rolls))] += chance
        except DiceWanted as wanted:
            if chance < least:
                given_up += chance
                continue
            sums = Counter(map(sum, product(range(1, wanted.sides + 1), repeat=wanted.count)))
            pending += [((*rolls, roll), chance * ways / sums.total()) for roll, ways in sums.items()]
    return results, given_up


def chances(odds):
    return {"fell": odds.fell, **odds.points}


def shares(results):
    """From the chance of each (points, fell)."""
    totals = Counter()
    for (points, fell), chance in results.items():
        totals[points] += chance
        totals["fell"] += chance * fell
    return totals


def assert_equals_enumeration(odds, play, least, most_given_up=0.002):
    results, given_up = enumerated(play, least)
    assert given_up <= most_given_up
    exact, counted = chances(odds), shares(results)
    for key in {*exact, *counted}:
        assert -1e-11 <= exact.get(key, 0) - counted[key] <= given_up + 1e-11, key
    assert sum(odds.points.values()) == pytest.approx(1, abs=1e-11)


def assert_agrees_with_sample(odds, play, size, label=""):
    dice = SeededDice(1)
    sample = Counter(play(dice) for _ in range(size))
    exact, seen = chances(odds), shares(sample)
    for key in {*exact, *seen}:
        chance = min(1, exact.get(key, 0))
        assert chance > 0 or not seen[key], (label, key)
        assert abs(seen[key] - size * chance) <= 5 * sqrt(size * chance * (1 - chance)) + 3, (label, key)
