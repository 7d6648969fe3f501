import pytest

from gunbai import BadInput
from gunbai.core.combatant import Side
from tests.sword_world.scene import character, monster
from tests.table.sitting import Sitting, brawl


@pytest.fixture
def gm(store):
    """After a fight that has left Ann at -3, and Pia the priest with 5 life and 7 mind points."""
    priest = character("Pia", skills={"priest": 1}, mana_stones=[2, 3], conditions=["prone", "keen-sensed"])
    gm = Sitting(store, brawl([character(), priest]), own_dice=True)
    gm.set_points("Ann", life=-3)
    gm.set_points("Pia", life=5, mind=7)
    gm.remove("Orc")
    return gm


def test_first_aid_cannot_fail_and_brings_life_to_1(gm):
    gm.use("first-aid", "Ann")
    assert (gm.life("Ann"), gm["Ann"].standing, gm.outcome) == (1, True, "party")
    assert "first-aid" not in [form.key for form in gm.table.forms(0)]


@pytest.mark.parametrize(("roll", "life", "status"), [(5, -3, "dead"), (6, -3, "unconscious"), (12, 1, "")])
def test_each_hour_brings_a_death_check_and_double_sixes_wake(gm, roll, life, status):
    gm.use("hour")
    assert gm.wanted == "Ann: death check"
    gm.roll(roll)  # 4 + 2D - 3 must reach 7
    assert (gm.life("Ann"), gm["Ann"].figure.status) == (life, status)


def test_a_fallen_monster_regains_1_life_an_hour(store):
    gm = Sitting(store, brawl())
    gm.set_points("Orc", life=-2)
    gm.use("hour")
    assert gm.life("Orc") == -1


def test_nobody_rests_while_a_friend_may_die(gm):
    with pytest.raises(BadInput, match="Ann may still die"):
        gm.use("rest")


def test_sleep_refills_mind_and_each_day_gives_1_life(gm):
    gm.use("first-aid", "Ann")
    gm.use("sleep")
    assert (gm.life("Pia"), gm["Pia"].figure.mind.value) == (5, 12)
    gm.use("rest", days=9)
    assert (gm.life("Ann"), gm.life("Pia")) == (10, 12)


def test_healing_between_fights_is_paid_for_and_carried_into_the_next(gm):
    spells = next(form for form in gm.table.forms(1) if form.key == "cast").fields[0].options
    gm.use("cast", "Pia", "Ann", spell=next(key for key, name in spells.items() if name == "Cure Wounds"))
    gm.roll(7, 7)  # it costs 5, and key 10 gives 3, with 3 for magic power
    gm.next_fight(brawl())
    assert (gm.life("Ann"), gm.life("Pia"), gm["Pia"].figure.mind.value) == (3, 5, 2)
    assert gm.conditions("Pia") == [("keen sensed", "")]
    assert gm.table.entry(1)["mana_stones"] == [2, 3]


def test_mana_stones_are_corrected_with_the_sheet(gm):
    gm.correct("Pia", gm.table.entry(1) | {"mana_stones": [4]})
    assert ("mana stones", "4") in gm.table.sheet(1).numbers


def test_the_dead_do_not_come_to_the_next_fight(gm):
    gm.use("kill", "Ann")
    assert [entry["name"] for entry in gm.table.party()] == ["Pia"]


def test_two_short_rests_make_a_sleep_unless_the_fighting_goes_on_between_them(store):
    gm = Sitting(store, brawl(character(current_mind=2)))
    gm.remove("Orc")
    gm.use("camp", minutes=180)
    gm.use("camp", minutes=180)
    assert gm["Ann"].figure.mind.value == 12
    gm.undo()
    gm.carry_on()
    gm.add(monster("Imp"), Side.ENEMIES)
    gm.remove("Imp")
    gm.use("camp", minutes=180)
    assert gm["Ann"].figure.mind.value == 2
