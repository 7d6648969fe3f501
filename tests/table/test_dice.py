import pytest

from gunbai import BadInput
from gunbai.core.combatant import Side
from gunbai.table import Store
from tests.sword_world.scene import attack, monster
from tests.table.sitting import Sitting, brawl, garden, texts


def attacking(store, **rules):
    gm = Sitting(store, brawl(rules=rules), own_dice=True)
    gm.order(Ann="attack Orc")
    return gm


def so_far(gm):
    return " ".join(line.text for line in gm.view.prompt.so_far)


def test_each_roll_is_asked_for_by_name_and_a_sum_is_enough(store):
    gm = attacking(store)
    assert (gm.wanted, gm.view.prompt.dice) == ("Ann: hit roll", "2D6")
    gm.roll(6)
    assert gm.wanted == "Ann: strike roll"
    assert so_far(gm).endswith("2D[6]+4 = 10 vs 10: hit")
    assert (gm.log, gm.life("Orc")) == ([], 30)
    gm.roll(7)  # key 10 gives 3, and Ann adds 4
    assert (gm.life("Orc"), gm.wanted) == (23, "Ann: evasion roll")
    gm.roll(12)
    assert (gm.view.round, gm.life("Ann")) == (2, 12)


@pytest.mark.parametrize("typed", ["3 4", "3,4", "３、４", " 3+4 "])
def test_both_faces_may_be_typed_in_any_width(store, typed):
    gm = attacking(store)
    gm.roll(typed)
    assert "2D[3,4]+4 = 11" in so_far(gm)


@pytest.mark.parametrize("typed", ["", "1", "13", "34", "0 6", "7 1", "1 2 3", "six", "-7", "9" * 5000])
def test_a_roll_that_the_dice_cannot_show_is_refused(store, typed):
    gm = attacking(store)
    with pytest.raises(BadInput, match="from 2 to 12"):
        gm.roll(typed)
    assert gm.wanted == "Ann: hit roll"


def test_percentile_dice_show_100_as_00(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.order(Wen="Stay")
    gm.order(Wen="bolt")
    assert gm.view.prompt.dice == "1D100"
    gm.roll("00")
    assert "d100[100]" in gm.log[-1]


def test_a_roll_that_is_asked_for_again_shows_those_before_it(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.order(Wen="Stay")
    gm.order(Wen="bolt")
    assert gm.view.prompt.earlier == ()
    gm.roll(6, 10)  # 10 or less adds another roll
    assert gm.view.prompt.earlier == (6, 10)


def test_a_second_dodge_in_one_action_is_not_told_as_a_critical(store):
    gm = Sitting(store, brawl(enemies=monster(attacks=[[attack(), attack()]])), own_dice=True)
    gm.order(Ann="wait")
    gm.roll(12)
    assert (gm.wanted, gm.view.round, gm.view.prompt.earlier) == ("Ann: evasion roll", 1, ())


def test_one_roll_can_be_left_to_the_table(store):
    gm = attacking(store)
    gm.roll(11)
    gm.give_roll(None)
    assert "2D[11]+4" in gm.log[0] + so_far(gm)
    assert gm.wanted != "Ann: hit roll"


@pytest.mark.parametrize("meanwhile", ["nothing", "a spell", "the orc takes up real dice"])
def test_automatic_dice_already_shown_stand_when_the_step_is_run_again(store, meanwhile):
    gm = attacking(store, monsters_roll=True)
    gm.roll(12)
    shown = so_far(gm)
    assert shown.count("2D[") == 2  # Orc's evasion too
    if meanwhile == "a spell":
        gm.use("improvise", "Orc", "Orc", kind="heal")
    elif meanwhile != "nothing":
        gm.set_control(Side.ENEMIES, own_dice=True)
    gm.roll(7)
    assert next(line for line in gm.log if line.startswith("Ann:")).startswith(shown)


def test_a_modifier_given_between_two_rolls_counts_for_the_first(store):
    gm = attacking(store)
    gm.roll(6)
    gm.use("modifier", "Ann", name="mud", attack=-1)
    assert gm.log[-1].endswith("2D[6]+4 -1 (mud) = 9 vs 10: miss")


def test_a_ruling_that_wants_real_dice_waits_for_the_roll_in_hand(store):
    gm = attacking(store)
    with pytest.raises(BadInput, match="Another roll"):
        gm.use("improvise", "Ann", "Orc")


def test_undo_takes_back_one_roll_and_a_half_made_step_is_saved(store, tmp_path):
    gm = attacking(store)
    gm.roll(8, 10)
    gm.undo()
    with Store(tmp_path) as reopened:
        gm.table = reopened.table(gm.table.id)
        gm.roll(7)
        assert gm.life("Orc") == 23


def test_the_dice_bar_logs_commands_and_keeps_secret_ones_from_the_players(store):
    gm = Sitting(store, brawl())
    opened = gm.roll_command("2D6+100")
    before = gm.players
    secret = gm.roll_command("S2D6+200")
    assert gm.log == [opened.text, secret.text]
    assert texts(before) == [opened.text]
    assert gm.players == before
    assert gm.table.round_text() == f"Round 1\n{opened.text}"
    with pytest.raises(BadInput):
        gm.roll_command("2D6+")


def test_the_dice_bar_leaves_the_fights_own_dice_alone(store):
    plain, rolled = Sitting(store, brawl()), Sitting(store, brawl())
    rolled.roll_command("10D6")
    for gm in (plain, rolled):
        gm.order(Ann="attack")
    assert rolled.log[1:] == plain.log
