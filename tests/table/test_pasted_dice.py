"""A dice bot's answers, pasted where real dice are wanted. The lines have the shapes that BCDice prints."""

import tomllib

import pytest

from gunbai import BadInput
from gunbai.notation.answers import answers_in
from tests.notation.test_bcdice_answers import BCDICE_SUITE, CASES
from tests.sword_world.scene import character
from tests.table.sitting import Sitting, brawl, garden

HIT = "(2D6+4>=10) ＞ 7[3,4]+4 ＞ 11 ＞ 成功"
CHAIN = "KeyNo.10c[10]+4 ＞ 2D:[6,6 5,5 3,4]=12,10,7 ＞ 7,5,3+4 ＞ 2回転 ＞ 19"


@pytest.fixture
def gm(store):
    """Ann's hit roll is wanted."""
    gm = Sitting(store, brawl(), own_dice=True)
    gm.order(Ann="attack Orc")
    return gm


@pytest.fixture
def wizard(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.order(Wen="Stay")
    gm.order(Wen="bolt")
    return gm


def refused(gm, line, reason):
    before = gm.view
    with pytest.raises(BadInput, match=reason):
        gm.roll(line)
    assert gm.view == before


def faces_in(text):
    return [face for answer in answers_in(text) for throw in answer.throws for face in throw]


def check_dice_are_read(text, dice):
    if "m[" in text:
        with pytest.raises(BadInput, match="altered"):
            faces_in(text)
    elif all(answer.throws for answer in answers_in(text)):
        assert faces_in(text) == dice, text
    else:
        assert text.partition(" ")[0].count("D") > 1, text


def test_the_dice_of_every_answer_that_bcdice_gave_are_read():
    for case in CASES:
        check_dice_are_read(case["text"], case["dice"])


@pytest.mark.skipif(not BCDICE_SUITE.exists(), reason="BCDice's own test cases are not beside the project")
def test_the_dice_of_bcdices_own_test_cases_are_read():
    for case in tomllib.loads(BCDICE_SUITE.read_text(encoding="utf-8"))["test"]:
        check_dice_are_read(case["output"], [die["value"] for die in case["rands"]])


@pytest.mark.parametrize(
    "line",
    [
        HIT,
        f"2D6+4>=10 命中(1D6で毒) {HIT}",  # CCFOLIA
        f"[main] アン2 : 2d6+4>=10 【命中】 {HIT}",
        f"アン - 今日 21:03\r\n2D6+4>=10\n{HIT}\n",
        "<BCDice：アン> SwordWorld : (2D6+4>=10) → 7[3,4]+4 → 11 → 成功",  # Udonarium
        f"＞アン\nSwordWorld: {HIT}",  # Discord
        f"@Ann ||`{HIT}`||",
        "（２Ｄ６＋４）　＞　７［３，４］＋４　＞　１１",
        "(2D6) ＞ 7[3,4] ＞ 7",
        "(2D6+99>=?) ＞ 7[3,4]+99 ＞ 106",  # the bonus is the table's, not the line's
    ],
)
def test_a_line_is_read_whatever_the_chat_puts_around_it(gm, line):
    gm.roll(line)
    assert "2D[3,4]+4 = 11" in gm.view.prompt.so_far[0].text


@pytest.mark.parametrize(
    "line", [CHAIN, "x3 2D6 #1 (2D6) ＞ 12[6,6] ＞ 12 #2 (2D6) ＞ 10[5,5] ＞ 10 #3 (2D6) ＞ 7[3,4] ＞ 7"]
)
def test_a_chain_of_criticals_is_one_step(gm, line):
    gm.roll(HIT, line)
    assert gm.life("Orc") == 30 - (7 + 5 + 3 + 4)
    gm.undo()
    assert (gm.wanted, gm.view.prompt.earlier) == ("Ann: strike roll", ())


def test_a_chain_that_stops_too_soon_is_asked_to_go_on(gm):
    gm.roll(HIT, "KeyNo.10c[12]+4 ＞ 2D:[6,6 5,5]=12,10 ＞ 7,5+4 ＞ 1回転 ＞ 16")
    assert (gm.wanted, gm.view.prompt.earlier) == ("Ann: strike roll", (12, 10))


def test_a_chain_that_runs_too_long_is_refused_with_the_dice_that_count(gm):
    gm.roll(HIT)
    line = "KeyNo.10c[9]+4 ＞ 2D:[6,6 4,5 3,4]=12,9,7 ＞ 7,5,3+4 ＞ 2回転 ＞ 19"
    refused(gm, line, "3 throws.* ends with throw 2.*6 6.*4 5")


def test_a_spare_throw_is_not_taken_for_the_strike_roll_that_follows(store):
    ann = character(skills={"priest": 5}, only_spells=["Force"], mind=40)
    gm = Sitting(store, brawl(ann, distance=5), own_dice=True)
    form = gm.table.action_forms(0)[-1]
    gm.declare({0: gm.table.compose(0, form.key, {"targets": [1], "certainty": 2}).choice})
    while gm.wanted != "Ann: strike roll":
        gm.roll(11)
    refused(gm, "KeyNo.10c[9] ＞ 2D:[4,5 3,4]=9,7 ＞ 5,3 ＞ 1回転 ＞ 8", "ends with throw 1")
    gm.roll("4 5")
    assert gm.wanted == "Ann: strike roll"


def test_the_line_of_the_roll_before_is_refused(gm):
    gm.roll(HIT)
    refused(gm, HIT, "is a check, but the strike roll is wanted")
    gm.roll(CHAIN)
    refused(gm, CHAIN, "rating table, but the evasion roll is wanted")
    gm.roll(3, "KeyNo.7+2 ＞ 2D:[3,4]=7 ＞ 3+2 ＞ 5")
    assert gm.view.round == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("(1D100) ＞ 7", "rolls 1D100, but the hit roll takes 2D6"),
        ("(2D10) ＞ 7[3,4] ＞ 7", "rolls 2D10"),
        ("(3D6) ＞ 8[3,4,1] ＞ 8", "rolls 3D6"),
        ("(2D6KH1) ＞ 4[3,4] ＞ 4", "rolls 2D6KH1"),
        ("(2D6+1D6) ＞ 9[5,4]+2[2] ＞ 11", r"rolls 2D6\+1D6"),
        ("(D66) ＞ 11", "rolls D66"),
        ("(2D6+4) ＞ 11", "cut short"),
        ("(2D6) ＞ 10[4,", "cut short"),
        ("(2D6) ＞ 8[3,4] ＞ 8", "do not add up"),
        ("(2D6) ＞ 9[7,2] ＞ 9", "from 2 to 12"),
        ("7[3,4]+4 ＞ 11", "whole answer"),
        ("2D6+4>=10", "whole answer"),
        (f"{HIT} {HIT}", "2 throws"),
        ("KeyNo.20c[10]m[+1] ＞ 2D:[3,4]=8 ＞ 6", "altered"),
        ("KeyNo.20c[10]gf ＞ 2D:[2,2]=4 ＞ 2", "altered"),
        ("2D:[3,4]=8 ＞ 6", "do not add up"),
        ("(" * 2000, "whole answer"),
    ],
)
def test_a_line_that_does_not_fit_says_why_and_changes_nothing(gm, line, reason):
    refused(gm, line, reason)


@pytest.mark.parametrize(
    ("line", "throws"),
    [
        ("1D100 bolt: SL+1 (SL 5 to 1 at or under 15/30/45/60/75) (1D100) ＞ 61", "61"),
        ("DiceBot : (1D100<=50) → 100 → 失敗", "100"),
        ("(1D100+3) ＞ 33[33]+3 ＞ 36", "33"),
        ("(1D100) ＞ 7\nウェン - 今日 21:03\n1D100 (1D100) ＞ 40", "7,40"),
        ("(WG15+1) ＞ D100:[7,40] ＞ 成功レベル8[5,3]+1 ＞ 9", "7,40"),
    ],
)
def test_percentile_dice_are_read_with_their_criticals(wizard, line, throws):
    wizard.roll(line)
    assert f"d100[{throws}]" in " ".join(wizard.log).replace(", ", ",")


def test_percentile_dice_after_one_that_is_no_critical_are_refused(wizard):
    refused(wizard, "#1\n(1D100) ＞ 11\n\n#2\n(1D100) ＞ 16", "ends with throw 1")
    refused(wizard, HIT, "rolls 2D6.* takes 1D100")
