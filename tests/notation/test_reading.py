import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gunbai.errors import BadInput
from gunbai.locale import language
from gunbai.notation import roll


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ｋ２０＋５＠９", "K20+5@9"),
        ("Ｋ２０［９］＄＋１　ダメージ", "K20[9]$+1"),
        ("ｋ２０「９」ー１", "K20[9]-1"),
        ("（２ｄ−１）×３÷２≧１０", "(2D-1)*3/2>=10"),
        ("２Ｄ６＞＝？", "2D6>=?"),
        ("2d6≦7", "2D6<=7"),
        ("ｓｘ２　ｋ２０", "Sx2 K20"),
        ("　 2D6+3\tcomment\r\n", "2D6+3"),
        ("2D6 " + "長い" * 1000, "2D6"),
        ("2D6 " + "長い " * 1000, "2D6"),
        ("2D6 + 3 >= 10", "2D6+3>=10"),
        ("2D6+3 >=10 攻撃 +1", "2D6+3>=10"),
        ("２ｄ６　＋　３　≧　？　回避", "2D6+3>=?"),
        ("2D6 +3", "2D6+3"),
        ("2D6+ 3", "2D6+3"),
        ("2D6 + D6 - -1", "2D6+D6--1"),
        ("( 2D6 + 1 ) × 2", "(2D6+1)*2"),
        ("2D6 * (1 + 2)", "2D6*(1+2)"),
        ("K20 + 5 @ 9 $+1 ダメージ", "K20+5@9$+1"),
        ("K20 [9] +5", "K20[9]+5"),
        ("x2 K20 + 5", "x2 K20+5"),
        ("2D6+3 2回目", "2D6+3"),
        ("2D6+3 (攻撃)", "2D6+3"),
        ("2D6+3 (2)", "2D6+3"),
        ("2D6+3 [攻撃]", "2D6+3"),
        ("2D6+3 - dodge", "2D6+3"),
        ("2D6+3 -> goblin", "2D6+3"),
        ("2D6+3 @アルト", "2D6+3"),
        ("2D6+3 !", "2D6+3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_command_as_people_type_it_rolls_like_the_clean_one(typed, clean):
    assert roll(typed, seed=1) == roll(clean, seed=1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "Give a dice command"),
        ("攻撃 2D6", "“攻撃”: it is not a command"),
        ("SS2D6", "not a command"),
        ("1+2", "no dice"),
        ("2D6+", "at the end, a number is needed"),
        ("2D6 +", "at the end, a number is needed"),
        ("2D6 + {攻撃}", "at “{攻撃}”, a number is needed"),
        ("2D6 +3攻撃", "at “攻撃”"),
        ("K20 >= 5", "at “>=5”"),
        ("2D6" + " + 1" * 300, "up to 200 characters"),
        ("2D6+{攻撃}", "at “{攻撃}”, a number is needed"),
        ("(2D6", "“)” is missing"),
        ("2D6攻撃", "at “攻撃”"),
        ("4D6KH3", "at “KH3”"),
        ("2D6/2U", "at “U”"),
        ("2B6", "at “B6”"),
        ("2D6>>7", "at “>>7”"),
        ("2D6>=1D6", "only numbers"),
        ("(1D6)D6", "only numbers"),
        ("D66", "D66"),
        ("2D6/0", "divides by 0"),
        ("6/(1D1-1)", "divides by 0"),
        ("K20+1/0", "divides by 0"),
        ("H20", "“K” and a key number"),
        ("K", "a number is needed"),
        ("K(10-20)", "below 0"),
        ("K20[10-1]", "at “-1]”, “]” is missing"),
        ("K20>=5", "at “>=5”"),
        ("K20+1D6", "only numbers"),
        ("K10+1[9]+2", "at “+2”, an option comes a second time"),
        ("K10[9]@8", "second time"),
        ("K10$9$+1", "second time"),
        ("K10HH", "second time"),
        ("K10H+2*3", "at “*3”"),
        ("K10$+(1-2)", "one sign"),
        ("K20+2(3)", "at “(3)”"),
        ("x3", "one command must follow"),
        ("x3 x3 K20", "one command must follow"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(command, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        roll(command)


@pytest.mark.parametrize("option", ["OH", "DB", "R5", "GF", "SF4", "TF4", "#1", "AD", "SZ", "$~+1"])
@pytest.mark.parametrize("start", ["K20", "K20+1"])
def test_the_options_of_later_editions_are_refused_by_name(start, option):
    with pytest.raises(BadInput, match=r"Sword World 2\.0 and 2\.5"):
        roll(start + option)


def test_one_and_a_half_before_the_key_is_refused_by_name():
    with pytest.raises(BadInput, match=r"Sword World 2\.0 and 2\.5"):
        roll("OHK20")


@pytest.mark.parametrize(
    ("at_limit", "past_limit", "limit"),
    [
        ("200D6", "201D6", "1 to 200 dice"),
        ("100D6+100D6", "100D6+101D6", "1 to 200 dice"),
        ("1D6", "0D6", "1 to 200 dice"),
        ("1D10000", "1D10001", "1 to 10000 sides"),
        ("1D1", "1D0", "1 to 10000 sides"),
        ("x100 200D6", "x101 1D6", "1 to 100 times"),
        ("x1 1D6", "x0 1D6", "1 to 100 times"),
        ("(" * 32 + "1D6" + ")" * 32, "(" * 33 + "1D6" + ")" * 33, "32 deep"),
        ("D6" + "+1" * 99, "1D6" + "+1" * 99, "200 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_limit_is_allowed_and_one_more_is_refused_by_name(at_limit, past_limit, limit):
    assert "＞" in roll(at_limit).text
    with pytest.raises(BadInput, match=limit):
        roll(past_limit)


def test_a_refusal_is_in_the_current_language():
    with language("ja"), pytest.raises(BadInput, match="「2D6\\+」は振れません。末尾に数値が必要です。"):
        roll("2d6+")


PIECES = [
    *"KHDSx+-*/()[]@$<>=? ",
    "WG",
    "2D6",
    "K20",
    "0",
    "1",
    "3",
    "12",
    "9" * 30,
    "２",
    "²",
    "٣",
    "㍿",
    "{}",
]


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_rolled_or_refused(text):
    try:
        result = roll(text, seed=0)
    except BadInput as refusal:
        message = str(refusal)
    else:
        message = result.text
    assert message
