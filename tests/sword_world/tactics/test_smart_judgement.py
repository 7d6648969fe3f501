"""What `smart` can tell at a glance, and whom it thinks worth a blow, a risk or a mind point."""

import pytest

from gunbai.sword_world.state import terms
from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world.scene import attack, character, monster, weapon
from tests.sword_world.tactics.test_smart import caster, choice_of, smart, spell_of


@pytest.mark.parametrize(
    ("kind", "casts"), [("hobgoblin", True), ("skeleton warrior", False), ("stone servant", False)]
)
def test_nobody_needs_a_sage_to_see_that_bones_and_wood_do_not_sleep(kind, casts):
    party = [caster(only_spells="Sleep Cloud"), character(position=[-1, 0])]
    scene = smart(party, {"monster": kind, "count": 3}, distance=25, monster_check=False)
    assert (choice_of(scene, "Cas").action is Action.CAST) == casts


@pytest.mark.parametrize(("kind", "casts"), [("ogre", True), ("stone servant", False)])
def test_nor_that_a_statue_has_no_mind_for_a_shade_to_take(kind, casts):
    party = [caster(school="shaman", level=5, only_spells="Shade", rank="back"), character()]
    scene = smart(party, {"monster": kind}, distance=10, monster_check=False)
    assert (choice_of(scene, "Cas").action is Action.CAST) == casts


def test_of_two_who_have_just_fallen_asleep_only_one_is_woken():
    party = [
        caster(position=[-8, 0], agility=18),
        character(position=[0, 0]),
        character("Bo", position=[0, 1]),
    ]
    foes = [
        monster(name, position=[10, y], move=0, identified=True) for y, name in enumerate(("Orc", "Other"))
    ]
    scene = smart(party, foes, distance=10)
    orders = [order("Cas", "cast", "Sleep Cloud", target="Orc"), order("Orc", "wait"), order("Other", "wait")]
    orders += [order("Ann", "attack", target="Orc"), order("Bo", "attack", target="Other")]
    scene.until("Ann", *orders, dice=[12, 12])
    assert scene.fight.tactic_choice().action is Action.PROCEED
    scene.until("Bo", order("Ann", "proceed"), dice=[7, 7])
    assert scene.fight.tactic_choice().action is Action.CANCEL


def test_a_high_priest_before_novices_does_not_hoard_his_points_for_healing():
    party = [character(name) for name in ("Ann", "Bo", "Cy", "Di")]
    foes = [{"monster": "dark high priest", "name": "Priest", "rank": "back"}, {"monster": "mummy"}]
    assert choice_of(smart(party, foes, distance=3), "Priest").action is Action.CAST


def test_a_foe_of_human_wits_knows_the_priest_before_any_spell():
    party = [character(), character("Bo", skills={"fighter": 2, "priest": 3})]
    scene = smart(party, monster(intellect="human"))
    assert choice_of(scene, "Orc").target == scene["Bo"].index


@pytest.mark.parametrize(("kind", "heals"), [("ogre", True), ("dog", False)])
def test_a_dark_priest_heals_an_ally_who_matters_and_not_a_dog(kind, heals):
    magic = {"school": "dark", "level": 2, "power": 4}
    priest = monster("Priest", magic=magic, mind=12, intellect="human", only_spells="Cure Wounds")
    foes = [priest, {"monster": kind, "name": "Pet", "current_life": 4}]
    scene = smart([character(shield="small"), character("Bo", shield="small")], foes)
    assert (choice_of(scene, "Priest").action is Action.CAST) == heals


@pytest.mark.parametrize(("count", "charges"), [(1, True), (4, False)])
def test_a_spear_charges_a_lone_foe_but_not_a_whole_line(count, charges):
    spear = weapon("spear", **{"class": "spear", "hands": 2})
    foes = monster(count=count, identified=True, tactic=[{"do": "wait"}])
    scene = smart([character(weapons=[spear]), character("Bo")], foes, distance=25)
    assert (choice_of(scene, "Ann").action is Action.CHARGE) == charges


@pytest.mark.parametrize(("target", "options"), [("Bo", terms.POWER_DAMAGE), ("Ann", 0)])
def test_no_power_attack_when_another_foe_is_on_its_way_to_seize_it(target, options):
    party = [character(position=[0, 0]), character("Bo", position=[0, 8])]
    snake = monster("Snake", position=[6, 4], move=10, attacks=[attack(traits="strangles")], identified=True)
    scene = smart(party, [monster(position=[1, 0], identified=True), snake], distance=10)
    orders = [order("Orc", "wait"), order("Snake", "attack", target=target)]
    assert choice_of(scene, "Ann", *orders).options == options


def test_a_blow_goes_elsewhere_than_at_one_whose_last_mind_an_ally_is_about_to_take():
    foes = [monster(name, mind=2, identified=True) for name in ("Orc", "Other")]
    for name, other in (("Orc", "Other"), ("Other", "Orc")):
        scene = smart([caster(school="shaman"), character()], foes)
        assert (
            choice_of(scene, "Ann", order("Cas", "cast", "Shade", target=name)).target == scene[other].index
        )


@pytest.mark.parametrize(("mind", "spell"), [(30, "メンタル・アタック"), (4, None)])
def test_points_are_staked_on_a_mental_attack_only_by_one_who_has_enough(mind, spell):
    magic = {"school": "dark", "level": 6, "power": 9}
    priest = monster("Priest", magic=magic, mind=mind, intellect="human", only_spells="Mental Attack")
    scene = smart(character(), priest)
    assert spell_of(scene, "Priest", choice_of(scene, "Priest")) == spell
