"""Surprise and the monster check."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster


def surprised(scene):
    return [one.name for one in scene.combatants if one.conditions & terms.SURPRISED]


def identified(scene):
    return [one.name for one in scene.combatants if scene.fight.identified & scene.fight.enemies & one.bit]


def test_nothing_is_rolled_unless_the_encounter_asks():
    scene = Scene(character(skills={"ranger": 1, "sage": 1}), monster())
    assert (surprised(scene), identified(scene)) == ([], [])


@pytest.mark.parametrize(
    ("intellect", "low", "high"),
    [
        ("none", -6, 6),
        ("almost-none", -6, 6),
        ("obeys-orders", -6, 6),
        ("animal", -5, 7),
        ("low", -5, 7),
        ("human", -4, 8),
        ("high", -3, 9),
        ("very-high", -3, 9),
    ],
)
def test_surprise_needs_a_margin_strictly_beyond_what_the_intellect_sets(intellect, low, high):
    def with_margin(margin):
        dice = [2 + max(margin, 0), 2 - min(margin, 0)]  # ranger 1 + 2 against level 3
        foe = monster(level=3, intellect=intellect)
        return surprised(Scene(character(skills={"ranger": 1}), foe, dice, surprise="roll"))

    assert [with_margin(margin) for margin in (low - 1, low, high, high + 1)] == [["Ann"], [], [], ["Orc"]]


@pytest.mark.parametrize(("roll", "caught"), [(8, []), (9, ["Orc", "Boss"])])
def test_the_best_waking_ranger_rolls_against_the_highest_level(roll, caught):
    party = [
        character(),
        character("Bo", skills={"ranger": 3}),
        character("Cy", skills={"ranger": 9}, conditions="asleep"),
    ]
    scene = Scene(party, [monster(), monster("Boss", level=4)], [roll, 2], surprise="roll")
    assert surprised(scene) == caught


def test_one_who_is_no_ranger_adds_nothing():
    assert surprised(Scene(character(intelligence=24), monster(), [2, 6], surprise="roll")) == ["Ann"]


def test_the_surprised_lose_the_first_round_and_evade_at_minus_four():
    scene = Scene(character(), monster(), surprise="enemies")
    scene.follow_tactics(dice=[9, 7])
    assert scene.lost("Ann") == 4
    scene.follow_tactics(dice=[3, 6])
    assert scene.lost("Ann") == 4


def test_a_surprised_monster_is_hit_four_more_easily():
    scene = Scene(character(), monster(evasion=12), surprise="party")
    scene.play(order("Ann", "attack", target="Orc"), dice=[4, 7])
    assert scene.lost("Orc") == 7


def test_a_side_that_starts_unconscious_is_beaten_before_any_roll():
    out_cold = monster(conditions={"name": "drunk", "conditions": "knocked-out"})
    assert Scene(character(), out_cold, surprise="roll").fight.outcome.value == "party"


@pytest.mark.parametrize(
    ("fame", "roll", "known"), [(10, 7, ["Orc"]), (10, 6, []), (20, 12, ["Orc"]), (3, 2, [])]
)
def test_a_sage_identifies_by_reaching_the_fame(fame, roll, known):
    scene = Scene(character(skills={"sage": 1}), monster(fame=fame), [roll], monster_check=True)
    assert identified(scene) == known


def test_each_sage_tries_once_for_each_kind_whatever_its_members_are_called():
    sages = [character(name, skills={"sage": 1}) for name in ("Ann", "Bo")]
    foes = [{"monster": "imp", "name": "Pip"}, {"monster": "インプ", "name": "Pop"}, monster(count=2)]
    assert identified(Scene(sages, foes, [8, 9, 6, 6], monster_check=True)) == ["Pip", "Pop"]


def test_a_ranger_rolls_only_for_wildlife():
    foes = [monster(), monster("Wolf", traits="wildlife")]
    assert identified(Scene(character(skills={"ranger": 1}), foes, [7], monster_check=True)) == ["Wolf"]


def test_a_shaman_knows_every_spirit():
    foes = [monster(), monster("Sylph", traits="spirit", fame=30)]
    assert identified(Scene(character(skills={"shaman": 1}), foes, monster_check=True)) == ["Sylph"]


def test_the_hidden_and_the_already_known_are_not_rolled_for():
    foes = [monster(identified=True), monster("Lurker", conditions="hidden", position=[20, 0])]
    assert identified(Scene(character(skills={"sage": 1}), foes, monster_check=True)) == ["Orc"]
