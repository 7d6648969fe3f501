import pytest

from gunbai.core.fight import Outcome
from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL2, SL3, Scene, attack, effect, monster, problems, spell, wizard


def late(name="Wolf", arrives=3, **more):
    return monster(name, arrives=arrives, **more)


def test_one_who_is_due_is_no_target_and_acts_in_the_round_of_its_coming():
    ann = wizard(spells=[spell(medium="sight")])
    scene = Scene(ann, [monster(), late(arrives=2, attacks=[[attack()]])])
    assert scene.refuses("Ann", "cast", target="Wolf")
    assert scene.play(order("Ann", "cast"), dice=[SL2])[-2:] == ["Round 2", "Wolf joins the fight."]
    assert (scene["Beast"].life, scene["Wolf"].life) == (17, 20)
    scene.play(order("Wolf", "attack"), dice=[SL0])
    assert scene["Ann"].life == 7


@pytest.mark.parametrize("round_", ["phased", "alternating"])
def test_the_fight_waits_for_a_wave_and_the_party_heals_meanwhile(round_):
    ann = wizard(current_durability=3, spells=[spell("mend", "healing")])
    beast = monster(tactic=[{"do": "surrender"}])
    scene = Scene(ann, [beast, late(arrives=4, tactic=[{"do": "surrender"}])], rules={"round": round_})
    scene.script([SL0] * 9)
    scene.play_out()
    assert (scene.fight.outcome, scene.fight.round, scene["Ann"].life) == (Outcome.PARTY, 4, 10)


def test_a_beaten_party_does_not_wait_for_its_foes():
    scene = Scene(wizard(), [monster(), late()])
    scene.play(order("Ann", "surrender"))
    assert (scene.fight.outcome, scene.fight.round) == (Outcome.ENEMIES, 1)


def test_its_running_spells_count_from_its_coming():
    scene = Scene(wizard(), [monster(), late(running=[effect("ward", 2, stops="heat", duration=2)])])
    assert not any("Wolf" in line for line in scene.narrate())
    for _round in range(3):
        scene.play()
    assert scene["Wolf"].effects
    scene.play()
    assert not scene["Wolf"].effects


def test_only_a_new_kind_is_rolled_for():
    foes = [monster(fame=3), late("Beast", 2, fame=3), late(arrives=2, fame=3)]
    scene = Scene(wizard(), foes, dice=[SL2], identify=True)
    scene.play(dice=[SL3])
    assert scene.fight.identified == scene["Wolf"].bit


def test_a_parley_needs_somebody_to_talk_to():
    assert "there from the start" in problems(wizard(), late(hostility=3), parley=True)
