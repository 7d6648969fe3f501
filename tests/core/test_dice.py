from collections import Counter
from hashlib import shake_128
from itertools import product

import pytest

from gunbai.core.dice import DiceWanted, ImpossibleRoll, ScriptedDice, SeededDice


def rolls(dice, count):
    return [dice.two_dice(0, "test") for _ in range(count)]


def chi_square(counts, kinds):
    expected = sum(counts.values()) / len(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_every_pair_of_faces_is_as_likely_and_adds_up_to_the_roll():
    dice, pairs = SeededDice(1), Counter()
    for _ in range(72_000):
        total = dice.two_dice(0, "test")
        assert sum(dice.last_pair()) == total
        pairs[dice.last_pair()] += 1
    assert chi_square(pairs, list(product(range(1, 7), repeat=2))) < 66.6  # 35 degrees of freedom, 99.9%


@pytest.mark.parametrize(("sides", "bound"), [(1, 1), (6, 20.5), (100, 148.2), (300, 380.3)])
def test_a_die_of_any_size_is_fair(sides, bound):
    dice = SeededDice(2)
    faces = Counter(dice.die(sides, 0, "test") for _ in range(30_000))
    assert set(faces) == set(range(1, sides + 1))
    assert chi_square(faces, range(1, sides + 1)) < bound


def test_seeded_rolls_are_the_bytes_of_shake_128():
    fair = [byte % 36 for byte in shake_128(b"7/3/0").digest(100) if byte < 252]
    assert rolls(SeededDice(7, 3), len(fair)) == [2 + pair // 6 + pair % 6 for pair in fair]


def test_seeds_and_streams_differ():
    seeds = [(1, 0), (1, 1), (2, 0), (-1, 0), (10**30, 0)]
    assert len({tuple(rolls(SeededDice(*seed), 30)) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("already", [0, 255, 256, 20_000])
def test_a_copy_rolls_what_the_original_will(already):
    dice = SeededDice(3)
    rolls(dice, already)
    assert rolls(dice.copy(), 600) == rolls(dice, 600)


def test_a_script_takes_faces_and_sums():
    dice = ScriptedDice([(3, 4), 11, (1, 2, 6, 6), 5])
    assert [(dice.two_dice(0, "test"), dice.last_pair()) for _ in range(4)] == [
        (7, (3, 4)),
        (11, (11,)),
        (3, (1, 2)),
        (12, (6, 6)),
    ]
    assert dice.die(6, 0, "test") == 5


def test_a_script_that_runs_out_says_whose_roll_is_wanted():
    with pytest.raises(DiceWanted) as caught:
        ScriptedDice().two_dice(4, "hit")
    assert (caught.value.who, caught.value.purpose, caught.value.count, caught.value.sides) == (
        4,
        "hit",
        2,
        6,
    )


@pytest.mark.parametrize("throw", [1, 13, (7, 1), (1, 0), 10**30])
def test_two_dice_cannot_show_everything(throw):
    with pytest.raises(ImpossibleRoll):
        ScriptedDice([throw]).two_dice(0, "test")


def test_other_dice_take_over_from_a_script():
    assert rolls(ScriptedDice([12], SeededDice(5)), 9) == [12, *rolls(SeededDice(5), 8)]
