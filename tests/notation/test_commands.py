import multiprocessing
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gunbai.core.dice import ScriptedDice
from gunbai.errors import BadInput
from gunbai.locale import language
from gunbai.notation import roll


@pytest.mark.parametrize(
    ("command", "dice", "total"),
    [("2D6+3", [3, 4], 10), ("K20+5", [3, 4], 10), ("K20+5", [1, 1], None), ("x2 1D6", [1, 2], None)],
)
def test_the_total_is_the_one_number_that_a_roll_comes_to(command, dice, total):
    assert roll(command, dice).total == total


def test_half_of_minus_one_is_a_plain_zero():
    assert roll("HK0-1", [1, 2]).text.endswith("(0-1)/2 ＞ 0")


@pytest.mark.parametrize(
    ("dice", "cause"),
    [([5, 5], r"Too few dice were given \(2\)"), ([3, 4, 5], "throws 2"), ([7], "D6 cannot show 7")],
)
def test_given_dice_must_fit_the_command(dice, cause):
    with pytest.raises(BadInput, match=cause):
        roll("K20", dice)


def test_a_seed_rolls_what_the_given_dice_leave():
    assert roll("K20", [5, 5], seed=1).text.startswith("KeyNo.20c[10] ＞ 2D:[5,5 ")


def test_a_games_dice_go_on_from_roll_to_roll():
    dice = ScriptedDice([1, 2])
    assert [roll("1D6", dice).total, roll("1D6", dice).total] == [1, 2]


def test_a_seed_fixes_the_roll():
    assert roll("50D6", seed=1) == roll("50D6", seed=1) != roll("50D6", seed=2)


def fifty_dice(_=None):
    return roll("50D6").text


def test_no_two_rolls_are_alike_without_a_seed():
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(fifty_dice, range(200)))) == 200


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*")
def test_a_forked_process_has_dice_of_its_own():
    context = multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    child = context.Process(target=lambda: answers.put(fifty_dice()))
    child.start()
    child.join()
    assert child.exitcode == 0
    assert answers.get() != fifty_dice()


def test_two_dice_fall_as_two_dice_do():
    totals = Counter(roll("2D6", seed=seed).total for seed in range(7200))
    for total in range(2, 13):
        expected = 200 * (6 - abs(total - 7))
        assert abs(totals[total] - expected) < 4 * expected**0.5


@given(st.lists(st.integers(1, 6), min_size=1, max_size=9), st.integers(-99, 99), st.integers(1, 9))
def test_a_sum_is_plain_arithmetic_that_rounds_down(faces, bonus, divisor):
    assert roll(f"({len(faces)}D{bonus:+})/{divisor}", faces).total == (sum(faces) + bonus) // divisor


def test_a_complaint_keeps_bcdices_text_and_explains_it_in_the_current_language():
    assert "no key 101" in roll("K101").problem
    assert "below 3" in roll("x2 K20@2").problem
    assert roll("K100").problem is None
    with language("ja"):
        assert "キーナンバー101" in roll("K101").problem


def test_the_glossary_has_each_whole_word_once():
    assert roll("x3 2D6>=7", [1, 1, 3, 4, 4, 4]).glossary() == {
        "自動的失敗": "automatic failure",
        "成功": "success",
    }
