"""What a table would frown at: throwing a good sword away, queueing for one foe, the weakest in front."""

import pytest

from gunbai.core.group import NOBODY
from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world.scene import attack, character, monster, weapon
from tests.sword_world.tactics.test_smart import caster, choice_of, smart


def thief(**more):
    dagger = {"name": "dagger", "class": "dagger", "strength": 2}
    return character(skills={"thief": 3}, weapons=[weapon(strength=6), dagger], shield="small", **more)


@pytest.mark.parametrize("defense", [6, 12, 13])
def test_a_sword_is_not_thrown_away_for_a_dagger_that_does_no_better(defense):
    scene = smart(thief(), monster(defense=defense, identified=True))
    intent = choice_of(scene, "Ann")
    assert (intent.action, intent.usual_weapon) == (Action.ATTACK, True)


def test_one_whose_sword_has_fallen_does_not_punch_what_it_can_hardly_hurt():
    scene = smart(thief(), monster(defense=12, identified=True))
    intent = choice_of(scene, "Ann", order("Ann", "drop", "broadsword"))
    assert intent.action is Action.PICK_UP or intent.item >= 0


@pytest.mark.parametrize("wits", ["animal", "human"])
def test_no_more_make_for_one_foe_than_have_room_beside_it(wits):
    party = [character(position=[0, 0], current_life=3), character("Bo", position=[-1, 6])]
    foes = [monster(f"Orc{n}", intellect=wits, move=20, position=[10, 0]) for n in range(5)]
    scene = smart(party, foes, distance=10)
    four = [order(f"Orc{n}", "attack", target="Ann") for n in range(4)]
    assert choice_of(scene, "Orc4", *four).target == scene["Bo"].index


def test_the_fittest_takes_the_one_place_in_a_corridor():
    party = [character("Novice", skills={"fighter": 1}), character("Veteran", skills={"fighter": 4})]
    scene = smart(party, monster(tactic=[{"do": "wait"}]), distance=8, frontage=1)
    assert choice_of(scene, "Novice").target == NOBODY
    assert choice_of(scene, "Veteran", order("Novice", "wait")).action is Action.ATTACK


def test_a_caster_with_a_spear_does_not_charge():
    spear = weapon("spear", **{"class": "spear", "hands": 2})
    party = [character(position=[20, 0]), caster(school="shaman", mind=1, weapons=[spear], position=[0, 0])]
    scene = smart(party, monster(position=[21, 0]), distance=10)
    assert choice_of(scene, "Cas").action is not Action.CHARGE


@pytest.mark.parametrize(("fame", "expected"), [(7, "Brute"), (8, "Runt")])
def test_it_knows_which_is_the_danger_among_foes_that_everyone_has_heard_of(fame, expected):
    """Strangers look alike, so the first in the file is struck."""
    runt = monster("Runt", fame=fame, attacks=[attack(accuracy=7, damage=2)])
    scene = smart(character(), [runt, monster("Brute", fame=fame, attacks=[attack(accuracy=13, damage=12)])])
    assert choice_of(scene, "Ann").target == scene[expected].index


def test_sleepers_are_dealt_with_one_at_a_time():
    sleepers = [monster(name, conditions="asleep", body="beast", life=18, identified=True) for name in "XY"]
    scene = smart([character(), character("Bo")], sleepers)
    assert choice_of(scene, "Bo", order("Ann", "attack", target="X")).target == scene["X"].index


def test_one_who_advances_on_a_quicker_foe_is_ready_to_strike_if_it_comes():
    scene = smart(character(), character("Rival", agility=18, intelligence=18), distance=20)
    assert choice_of(scene, "Ann").action is Action.ATTACK


def test_a_bard_goes_on_with_a_song_that_keeps_the_foes_casters_quiet():
    bard = character("Bard", agility=20, skills={"bard": 4, "thief": 3}, songs=["Sing"])
    priests = monster(count=2, magic={"school": "dark", "level": 4, "power": 6}, identified=True)
    scene = smart([character(), bard], priests, distance=10)
    scene.play(order("Bard", "cast", "Sing"), dice=[10, 12, 10, 10])
    assert choice_of(scene, "Bard").action is Action.WAIT


def test_a_monster_does_not_parry_while_it_has_a_blow_to_strike():
    feeble = monster("Runt", intellect="human", attacks=[attack(accuracy=8, damage=5)], life=8, evasion=11)
    scene = smart(character(), [monster(intellect="human", attacks=[attack(damage=14)]), feeble])
    assert choice_of(scene, "Runt", order("Ann", "attack", target="Runt")).action is Action.ATTACK


@pytest.mark.parametrize(("distance", "advances"), [(25, False), (200, True)])
def test_it_stands_its_ground_against_a_foe_who_will_soon_be_there(distance, advances):
    scene = smart(character(), monster(move=8), distance=distance)
    intent = choice_of(scene, "Ann", order("Orc", "move", target="Ann"))
    assert (intent.action is Action.MOVE) == advances


def test_a_priest_who_is_about_to_fall_heals_however_many_fights_are_to_come():
    priest = character("Pia", skills={"priest": 2, "fighter": 1}, mind=18, current_life=3)
    foe = monster(life=12, attacks=[attack(accuracy=9, damage=7)], identified=True)
    scene = smart([character(skills={"fighter": 3}, life=18), priest], [foe, foe | {"name": "Other"}])
    scene["Pia"].fights_ahead = 3.0
    intent = choice_of(scene, "Pia")
    assert (intent.action, intent.target) == (Action.CAST, scene["Pia"].index)


def test_a_sorcerer_does_not_free_a_paralysed_foe_to_hit_it_with_a_staff():
    scene = smart(caster(level=5, only_spells="Paralyze"), monster(defense=0, identified=True), distance=5)
    scene.play(order("Cas", "cast", "Paralyze", target="Orc"), dice=[11])
    assert choice_of(scene, "Cas").action is Action.WAIT


def test_a_bard_sings_no_song_that_would_wake_the_foes_from_a_sleep():
    bard = character("Bard", agility=24, skills={"bard": 4}, songs=["Peace"], weapons=[], armor=None)
    party = [character(), bard | {"rank": "back"}, caster(level=5, rank="back", only_spells="Sleep Cloud")]
    scene = smart(party, monster(count=6, identified=True), distance=25)
    scene.play(order("Cas", "cast", "Sleep Cloud", target="Orc3"), dice=[11, 11, 11, 2, 2, 2])
    assert 0 < scene.fight.helpless < scene.fight.enemies
    assert choice_of(scene, "Bard").action is not Action.CAST


def test_a_singer_leaves_off_to_strike_a_foe_whom_an_ally_holds():
    bard = character("Bard", agility=24, skills={"bard": 3}, songs=["Resistance"], weapons=[weapon()])
    party = [bard, caster(level=5, only_spells="Paralyze")]
    scene = smart(party, monster(defense=0, identified=True), distance=5)
    hold = order("Cas", "cast", "Paralyze", target="Orc")
    scene.play(order("Bard", "cast", "Resistance"), hold, dice=[7, 11])
    assert choice_of(scene, "Bard").action is Action.ATTACK
