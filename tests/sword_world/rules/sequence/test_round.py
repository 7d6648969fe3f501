import pytest

import gunbai
from gunbai.core.dice import ScriptedDice
from gunbai.core.fight import Outcome
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ANN_STRIKES = order("Ann", "attack")
ORC_STRIKES = order("Orc", "attack")


def side(prefix, wits):
    return [character(f"{prefix}{place}", intelligence=score) for place, score in enumerate(wits)]


@pytest.mark.parametrize(
    ("ours", "theirs", "first"),
    [
        ([13], [12, 12], "foe0"),
        ([12, 12], [13], "ally0"),
        ([14, 9], [14, 10], "ally0"),
        ([14, 10, 9], [14, 10, 8], "foe0"),
        ([14, 10, 8], [14, 10, 9], "ally0"),
        ([14, 10, 9, 5], [14, 10, 9, 8], "foe0"),  # a fourth is not compared
    ],
)
def test_the_side_with_the_highest_intelligence_declares_last(ours, theirs, first):
    assert Scene(side("ally", ours), side("foe", theirs)).decider.name == first


def test_a_monsters_intellect_counts_as_a_score():
    assert Scene(character(), monster(intellect="low")).decider.name == "Orc"
    assert Scene(character(), monster(intellect="high")).decider.name == "Ann"


def test_actions_go_by_descending_agility_across_both_sides():
    scene = Scene([character(agility=9), character("Bob", agility=15)], monster(agility=10))
    assert scene.play().splitlines()[:3] == ["Bob: wait", "Orc: wait", "Ann: wait"]


def test_one_felled_by_a_faster_foe_does_not_act():
    scene = Scene(character(), monster(life=7, agility=11))
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 7])
    assert scene.fight.outcome is Outcome.PARTY


def test_equal_agility_is_simultaneous_and_both_sides_down_is_a_draw():
    scene = Scene(character(life=4), monster(life=7, agility=12))
    assert "a draw" in scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 7, 5, 7, 7])
    assert scene.fight.outcome is Outcome.DRAW


def test_a_delayed_action_comes_after_the_slowest():
    scene = Scene(character(), monster(agility=1))
    log = scene.play(order("Ann", "attack", delay=True), ORC_STRIKES, dice=[6, 5])
    assert log.index("Orc: attack") < log.index("Ann: attack Orc with broadsword (delayed)")


def test_delayed_actions_are_simultaneous():
    scene = Scene(character(), monster(life=7))
    scene.play(order("Ann", "attack", delay=True), order("Orc", "attack", delay=True), dice=[6, 7, 5, 7])
    assert scene.lost("Ann") == 4


def test_an_attack_on_one_who_is_already_down_is_lost():
    scene = Scene([character(), character("Bob", agility=6)], [monster(life=7), monster("Ogre")])
    log = scene.play(ANN_STRIKES, order("Bob", "attack", target="Orc"), dice=[6, 7])
    assert "lost: Orc is out of the fight" in log


def test_only_a_standing_foe_can_be_attacked():
    scene = Scene([character(), character("Bob")], [monster(current_life=0), monster("Ogre")])
    assert scene.refuses("Ann", "attack", target="Bob") == "Bob is not a foe"
    assert scene.refuses("Ann", "attack", target="Orc") == "Orc is out of the fight"


def test_a_declaration_can_be_cancelled_while_others_still_declare():
    scene = Scene(character(), monster())
    scene.until("Ann", ORC_STRIKES)
    assert scene.narrate(scene.cancel(scene["Orc"])) == ["Orc: attack Ann with claw → cancelled"]
    assert "Orc" not in scene.play()


def test_a_declaration_can_be_cancelled_after_a_faster_one_has_acted_but_not_after_its_turn():
    scene = Scene(character(), monster())
    scene.choose("attack")
    scene.choose("wait")
    scene.step()
    with pytest.raises(gunbai.IllegalChoice, match="Ann has no declared action to cancel"):
        scene.cancel(scene["Ann"])
    scene.cancel(scene["Orc"])
    with pytest.raises(gunbai.IllegalChoice, match="Orc has no declared action to cancel"):
        scene.cancel(scene["Orc"])
    scene.play()
    assert scene.lost("Ann") == 0


def test_a_cancelled_action_leaves_its_stance():
    scene = Scene(character(), monster())
    swing = order("Ann", "attack", options="power-damage", reconsider=True)
    assert "-4 (power attack)" in scene.play(swing, order("Ann", "cancel"), ORC_STRIKES, dice=[10])


def test_a_cancelled_charge_never_sets_off():
    scene = Scene(character(intelligence=3, weapons=[weapon("long spear")]), monster(), distance=10)
    scene.choose("charge")
    scene.cancel(scene["Ann"])
    scene.play()
    assert scene.place("Ann") == (0, 0)


def test_cancelling_last_in_a_step_still_ends_that_step():
    scene = Scene([character(), character("Bob")], [monster(life=7), monster("Ogre")])
    hesitant = order("Bob", "attack", reconsider=True)
    scene.play(ANN_STRIKES, hesitant, order("Bob", "cancel"), ORC_STRIKES, dice=[6, 7])
    assert not scene.stands("Orc")


def test_a_declaration_cannot_be_changed_at_ones_turn():
    scene = Scene(character(), monster())
    scene.until("Ann", order("Ann", "attack", reconsider=True))
    assert scene.refuses("Ann", "defend") == "“defend” is no answer to the present question"


def test_one_who_surrenders_is_out_of_the_fight():
    scene = Scene(character(), monster())
    assert "Orc is out of the fight" in scene.play(order("Orc", "surrender"))
    assert scene.fight.outcome is Outcome.PARTY


def test_a_fight_undecided_after_round_200_is_a_draw():
    scene = Scene(character(), monster(), tactic=[{"do": "defend"}])
    scene.play_out()
    assert (scene.fight.outcome, scene.fight.round, scene.fight.timed_out) == (Outcome.DRAW, 200, True)


def test_a_split_attack_goes_on_when_its_first_target_is_down_whether_or_not_anyone_listens():
    hydra = monster("Hydra", agility=3, attacks=[attack(), attack("bite")])
    scene = Scene([character(life=4), character("Bob")], [monster(), hydra])
    scene.until("Ann", ORC_STRIKES, order("Hydra", "attack", target=["Ann", "Bob"]))
    unheard = scene.fight.copy()
    assert "bite at Bob" in scene.play(dice=[5, 7, 7, 5, 7])
    unheard.dice = ScriptedDice([5, 7, 7, 5, 7])
    while unheard.round == 1:
        unheard.step() if unheard.decider < 0 else unheard.take(scene.game.choice(unheard, {"do": "wait"}))
    assert [one.life for one in unheard.fighters] == [one.life for one in scene.combatants] == [0, 8, 30, 30]


def test_one_who_is_both_fighter_and_thief_takes_the_higher_skill_or_picks_for_a_round():
    ann = character(strength=20, skills={"fighter": 3, "thief": 2})
    scene = Scene(ann, monster())
    log = scene.play(order("Ann", "fight-as", "thief"), ANN_STRIKES, ORC_STRIKES, dice=[6, 3, 6])
    assert "2D[6]+4 = 10 vs 10: hit → strike (key 10, critical 9)" in log
    assert "vs 2D[6]+4" in log
    assert "2D[5]+5 = 10 vs 10: hit → strike (key 10, critical 10)" in scene.play(ANN_STRIKES, dice=[5, 3])


def test_heavy_gear_forces_the_fighter_skill_and_leaves_a_mere_thief_unskilled():
    scene = Scene(character(skills={"fighter": 1, "thief": 3}), monster())
    assert scene.refuses("Ann", "fight-as", "thief") == "Ann's gear is too heavy for the thief skill"
    assert "2D[6]+3 = 9" in scene.play(ANN_STRIKES, dice=[6])
    assert "2D[9] = 9" in Scene(character(skills={"thief": 3}), monster()).play(ANN_STRIKES, dice=[9])
