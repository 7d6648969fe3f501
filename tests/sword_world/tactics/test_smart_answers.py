"""How `smart` answers the foes' magic: by steeling, singing and curing, and none of it twice over."""

import pytest

from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world.scene import character, monster, weapon
from tests.sword_world.tactics.test_smart import caster, choice_of, smart, spell_of

MESMERIZE = order("Priest", "cast", "Mesmerize", target="Ann")
ANN_STRIKES = order("Ann", "attack", target="Priest")
SLEEP_CLOUD = order("Mage", "cast", "Sleep Cloud", centre=[2, 0])


def against_a_dark_priest(*allies, power=8):
    """The party is the cleverer, and so hears what he declares."""
    dark = {"school": "dark", "level": 6, "power": power}
    priest = monster("Priest", magic=dark, life=40, mind=20, agility=14, identified=True, position=[9, 0])
    return smart([character(intelligence=24, skills={"fighter": 5}, position=[0, 0]), *allies], priest)


def sorcerer(agility=24, x=0):
    return caster(agility=agility, position=[x, 1], only_spells=["Counter Magic", "Energy Bolt"])


def bard(name="Bard", agility=24, x=0):
    arts = {"skills": {"bard": 3, "thief": 3}, "songs": ["Resistance"], "weapons": [weapon()]}
    return character(name, agility=agility, intelligence=18, position=[x, 1], **arts)


def mage():
    return monster("Mage", magic={"school": "ancient", "level": 3, "power": 5}, mind=20, position=[9, 0])


@pytest.mark.parametrize(
    ("agility", "declared", "is_in_time"),
    [
        (15, MESMERIZE, True),
        (14, MESMERIZE, False),
        (6, order("Priest", "cast", "Mesmerize", target="Ann", delay=True), True),
        (24, order("Priest", "wait"), False),
    ],
)
def test_counter_magic_answers_a_declared_spell_if_it_takes_hold_first(agility, declared, is_in_time):
    scene = against_a_dark_priest(sorcerer(agility))
    intent = choice_of(scene, "Cas", declared, ANN_STRIKES)
    assert (spell_of(scene, "Cas", intent) == "カウンター・マジック") == is_in_time


def test_nobody_walks_off_to_steel_an_ally_when_that_would_come_a_round_late():
    scene = against_a_dark_priest(sorcerer(x=-35))
    assert choice_of(scene, "Cas", MESMERIZE, ANN_STRIKES).action is Action.CAST


@pytest.mark.parametrize(("declared", "sings"), [(MESMERIZE, True), (order("Priest", "wait"), False)])
def test_a_bard_sings_resistance_ahead_of_a_declared_spell(declared, sings):
    scene = against_a_dark_priest(bard(), power=5)
    assert (choice_of(scene, "Bard", declared, ANN_STRIKES).action is Action.CAST) == sings


def test_a_bard_does_not_leave_off_just_as_the_spell_comes():
    scene = against_a_dark_priest(bard(), power=5)
    scene.play(order("Bard", "cast", "Resistance"), dice=[7])
    assert choice_of(scene, "Bard", MESMERIZE, ANN_STRIKES).action is Action.WAIT


def test_two_bards_do_not_sing_the_same_song():
    scene = against_a_dark_priest(bard(), bard("Lyra", 22), power=5)
    intent = choice_of(scene, "Lyra", MESMERIZE, ANN_STRIKES, order("Bard", "cast", "Resistance"))
    assert intent.action is not Action.CAST


def test_a_priest_wakes_an_ally_by_the_cheaper_spell_though_the_dearer_would_end_a_song_too():
    priest = caster(school="priest", level=5, only_spells=["Sanity", "Remove Curse"], position=[-6, 0])
    scene = smart([character(position=[-2, 0]), bard(x=-12), priest], mage())
    scene.play(order("Bard", "cast", "Resistance"), SLEEP_CLOUD, dice=[7, 3])
    assert scene.fight.helpless == scene["Ann"].bit
    assert spell_of(scene, "Cas", choice_of(scene, "Cas", order("Mage", "wait"))) == "サニティ"


def two_priests_and_a_sleeper():
    priests = [caster(name, "priest", only_spells="Sanity", position=[-6, 0]) for name in ("Pia", "Pol")]
    scene = smart([character(position=[-2, 0]), *priests], mage())
    scene.play(SLEEP_CLOUD, dice=[3])
    return scene


@pytest.mark.parametrize("is_first", [True, False])
def test_one_cure_is_enough_for_one_sleeper(is_first):
    scene = two_priests_and_a_sleeper()
    pia = order("Pia", "wait") if is_first else order("Pia", "cast", "Sanity", target="Ann")
    assert (choice_of(scene, "Pol", order("Mage", "wait"), pia).action is Action.CAST) == is_first


def test_the_second_of_two_cures_in_one_step_is_told_to_have_ended_nothing():
    cures = [order(name, "cast", "Sanity", target="Ann") for name in ("Pia", "Pol")]
    assert two_priests_and_a_sleeper().play(*cures, dice=[7, 7]).count("nothing ends on Ann") == 1


def test_a_sorcerer_dispels_an_area_to_wake_its_allies():
    sleepers = [character(name, position=[0, y], skills={"fighter": 4}) for y, name in enumerate("ABC")]
    scene = smart([*sleepers, caster(position=[-8, 0], only_spells="Dispel Magic (area)")], mage())
    scene.play(SLEEP_CLOUD, dice=[3, 3, 3])
    assert choice_of(scene, "Cas", order("Mage", "wait")).action is Action.CAST


def test_a_spell_is_lost_only_once_on_a_known_foe_that_is_immune_for_the_moment():
    soaked = {"name": "Soaked", "while": "in-water", "immune_to": "fire"}
    foe = monster(identified=True, conditions=["in-water"], traits=[soaked])
    scene = smart(caster(school="shaman", level=5, only_spells="Fire Bolt"), foe, distance=8)
    assert "no effect" in scene.play(order("Cas", "cast", "Fire Bolt", target="Orc"))
    assert choice_of(scene, "Cas").action is not Action.CAST


def test_a_second_harpy_sings_too_since_the_first_may_be_resisted():
    scene = smart([character(), character("Bo")], {"monster": "harpy", "count": 2}, distance=10)
    assert choice_of(scene, "harpy2", order("harpy1", "cast", "charming song")).action is Action.CAST
