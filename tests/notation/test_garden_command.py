import pytest

from gunbai.errors import BadInput
from gunbai.notation import roll


@pytest.mark.parametrize(("throw", "level"), [(14, 5), (15, 4), (28, 4), (29, 3), (70, 1), (71, 0), (100, 0)])
def test_the_success_level_counts_the_multiples_of_the_ability_that_the_throw_is_within(throw, level):
    result = roll("WG14", [throw])
    assert (result.text, result.total) == (f"(WG14) ＞ D100:[{throw}] ＞ 成功レベル{level}", level)
    assert not any((result.success, result.failure, result.critical, result.fumble))


def test_a_throw_of_ten_or_less_adds_another_without_limit():
    result = roll("WG14+3>=6", [10, 1, 40])
    assert result.text == "(WG14+3>=6) ＞ D100:[10,1,40] ＞ 成功レベル13[5,5,3]+3 ＞ 16 ＞ 成功"
    assert (result.total, result.critical, result.success) == (16, True, True)
    assert not roll("WG14", [11]).critical


def test_a_critical_can_still_fall_short():
    result = roll("WG14>=6", [10, 71])
    assert (result.critical, result.success, result.failure) == (True, False, True)


def test_a_check_passes_when_it_equals_the_target():
    assert roll("WG14>=3", [42]).success
    assert roll("WG14>=3", [43]).failure


def test_a_magic_check_adds_the_technique_and_takes_off_the_class():
    result = roll("ｓｗｇ（１２＋２）＋２－３＞＝？　火球", [29])
    assert (result.text, result.secret) == ("(WG14-1>=?) ＞ D100:[29] ＞ 成功レベル3-1 ＞ 2", True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [("WG1", "from 2 to 99"), ("WG100", "from 2 to 99"), ("WG", "a number is needed"), ("WG14@9", "at “@9”")],
)
def test_a_check_needs_an_ability_that_a_sheet_could_have(command, cause):
    with pytest.raises(BadInput, match=cause):
        roll(command)
