import pytest

from gunbai.core import codec
from gunbai.core.fight import Outcome
from gunbai.sword_world.rules.basics.offstage import keep_offstage
from gunbai.sword_world.state.terms import SURPRISED
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster, problems

SAGE = {"fighter": 2, "sage": 1}


def late(name="Wolf", arrives=3, **more):
    return monster(name, arrives=arrives, **more)


def test_one_who_is_due_cannot_be_attacked_and_joins_as_its_round_begins():
    scene = Scene(character(), [monster(), late()])
    assert not scene.stands("Wolf")
    assert scene.engaged("Ann") == ["Orc"]
    assert scene.refuses("Ann", "attack", target="Wolf")
    assert "Wolf" not in scene.play()
    assert scene.play().splitlines()[-3:] == ["— Round 3 —", "Wolf joins the fight", "Wolf engages Ann"]
    # Ann's evasion of 4 and a roll of 6 match its 10.
    assert "Wolf: " in scene.play(order("Wolf", "attack", target="Ann"), dice=[6])


def test_each_wave_forms_its_own_row_where_its_side_began():
    scene = Scene(character(), [monster(), late(count=2), late("Bat", position=[-5, 2])], distance=10)
    places = [scene.place(name) for name in ("Orc", "Wolf1", "Wolf2", "Bat")]
    assert places == [(10, 0), (10, -0.5), (10, 0.5), (-5, 2)]


@pytest.mark.parametrize("exit_", ["surrender", "flee"])
def test_the_fight_waits_for_those_who_are_due(exit_):
    scene = Scene(character(), [monster(agility=20), late(arrives=4)], distance=10)
    scene.play(order("Orc", exit_))
    scene.play()
    assert not scene.over
    assert not scene.stands("Orc")
    scene.play()
    scene.play(order("Wolf", "surrender"))
    assert (scene.fight.outcome, scene.fight.round) == (Outcome.PARTY, 4)


def test_a_beaten_side_does_not_wait_for_its_foes():
    scene = Scene(character(), [monster(), late()])
    scene.play(order("Ann", "surrender"))
    assert (scene.fight.outcome, scene.fight.round) == (Outcome.ENEMIES, 1)
    assert not scene["Wolf"].fell


def test_a_whole_side_may_come_late():
    scene = Scene(character(), late(arrives=2), surprise="roll", monster_check=True, distance=10)
    assert "Wolf joins the fight" in scene.play()


def test_the_fight_does_not_wait_for_one_who_is_offstage_and_not_due():
    scene = Scene(character(), [monster(), late()])
    wolf = scene["Wolf"]
    keep_offstage(scene.fight, wolf)
    for _round in range(3):
        scene.play()
    assert not scene.fight.standing & wolf.bit
    scene.play(order("Orc", "surrender"))
    assert scene.fight.outcome is Outcome.PARTY


def test_an_area_spell_passes_over_the_place_where_one_is_due():
    mage = character(skills={"sorcerer": 4}, mind=24, weapons=[{"name": "mage's staff", "strength": 5}])
    scene = Scene(mage, [monster(), late()], distance=20)
    scene.play(order("Ann", "cast", "Fireball", target="Orc"), dice=[7, 7])
    assert scene.lost("Orc") > 0 == scene.lost("Wolf")


def test_the_late_miss_the_surprise():
    scene = Scene(character(), [monster(), late(arrives=2)], surprise="party")
    assert scene.has("Orc", SURPRISED)
    assert not scene.has("Wolf", SURPRISED)


def test_a_new_kind_is_checked_as_it_comes_and_a_kind_already_met_is_not():
    wolf, orcs = late(arrives=2, fame=10), [monster(fame=10), late("Orc", 2, fame=10)]
    # A sage of level 1 with a bonus of 2 needs a 7.
    scene = Scene(character(skills=SAGE), [*orcs, wolf], dice=[6], monster_check=True)
    scene.play(dice=[7])
    assert scene.fight.identified == scene["Wolf"].bit
    scene = Scene(character(skills=SAGE), [*orcs, wolf], dice=[7], monster_check=True)
    scene.play(dice=[6])
    assert scene.fight.identified == scene["Orc1"].bit | scene["Orc2"].bit


def test_smart_heals_in_a_lull():
    priest = character(skills={"priest": 2}, current_life=3)
    scene = Scene(priest, late(), tactic="smart")
    assert "Cure Wounds" in scene.follow_tactics(dice=[7, 7])


def test_who_is_due_is_saved():
    scene = Scene(character(), [monster(), late()])
    reopened = codec.loads(codec.dumps(scene.fight))
    assert reopened.round_due(reopened.fighters[2]) == 3
    assert not reopened.standing & 4


@pytest.mark.parametrize("wrong", [{"arrives": 0}, {"arrives": 201}, {"current_life": 0}])
def test_an_impossible_arrival_is_refused(wrong):
    assert "arrives" in problems(character(), [monster(), late(**wrong)])
