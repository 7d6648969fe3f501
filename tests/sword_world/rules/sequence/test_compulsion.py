"""The charmed, the frenzied and the swallowed, for whom the rules act."""

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, far, mage, orc
from tests.sword_world.scene import Scene, attack, character, weapon

FRENZY = {"name": "Frenzy", "conditions": "frenzied"}
DRYAD = {"magic": {"school": "spirit", "level": 5, "power": 9}, "agility": 6}
INSIDE = {"conditions": "swallowed", "lasts_while": "source"}
INSIDE |= {"triggers": {"when": "round-end", "kind": "damage", "key": 10, "bonus": 4}}


def charmed(**more):
    scene = Scene([character(), character("Bo", agility=9, life=30), mage()], [orc(**DRYAD | more), far()])
    scene.play(cast("Charm", "Ann", who="Orc"), dice=[3])
    return scene


def test_the_charmed_have_no_say_and_strike_a_friend_who_fights_the_charmer():
    scene = Scene([character(), character("Bo", life=30)], orc(**DRYAD))
    scene.play(cast("Charm", "Ann", who="Orc"), dice=[3])
    assert "cannot choose" in scene.refuses("Ann", "attack", target="Orc")
    scene.play(dice=[8, 7, 7, 3])
    assert (scene.lost("Bo"), scene.lost("Orc")) == (3 + 4 - 2, 0)


def test_the_charmed_stand_by_while_nobody_fights_the_charmer():
    scene = Scene(
        [character(position=[0, 0]), character("Bo", position=[0, 1])], orc(**DRYAD, position=[9, 0])
    )
    scene.play(cast("Charm", "Ann", who="Orc"), dice=[3])
    assert "Ann: attack" not in scene.play()


def test_a_charm_ends_when_the_charmer_falls():
    scene = charmed(life=1)
    scene.play(cast("Energy Bolt", "Orc"), dice=[7, 7])
    assert bears(scene, "Ann") == []


def test_sanity_ends_a_charm_whose_total_it_reaches():
    scene = charmed()
    scene.play(cast("Sanity", "Ann"), dice=[9])
    assert bears(scene, "Ann") == []


def test_a_side_that_is_all_charmed_is_beaten():
    scene = Scene(character(), orc(**DRYAD))
    scene.play(cast("Charm", "Ann", who="Orc"), dice=[3])
    assert scene.fight.outcome.value == "enemies"


def test_the_frenzied_go_for_the_nearest_friend_or_foe():
    party = [character(conditions=[FRENZY], position=[0, 0]), character("Bo", position=[5, 0])]
    scene = Scene(party, orc(position=[0, 9]))
    scene.play(dice=[8, 7, 7, 3])
    assert (scene.lost("Bo"), scene.lost("Orc")) == (3 + 4 - 2, 0)


def test_berserk_adds_2_to_attack_and_damage_and_takes_4_from_evasion():
    priest = orc(magic={"school": "dark", "level": 3, "power": 9}, god="nameless")
    scene = Scene(character(life=30), priest)
    scene.play(cast("Berserk", "Ann", who="Orc"), dice=[3])
    scene.play(order("Orc", "attack", target="Ann"), dice=[4, 7, 9, 3])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (3 + 4 + 2, 8 - 2)


def test_a_blow_struck_in_frenzy_is_an_action_like_any_other():
    net = {"name": "Net", "triggers": {"when": "acts", "kind": "damage", "points": 3}}
    scene = Scene(character(conditions=[FRENZY, net]), orc())
    scene.play(dice=[2])
    assert scene.lost("Ann") == 3


def test_a_bard_in_a_frenzy_sings_no_more():
    howl = {"name": "Howl", "range": 9, "target_number": 30, "effect": {"conditions": "frenzied"}}
    scene = Scene(mage(skills={"bard": 1}, songs="Resistance"), orc(powers=howl))
    scene.play(cast("Resistance"), cast("Howl", "Mage", who="Orc"), dice=[3, 7])
    assert bears(scene, "Orc") == []


def swallowed(*weapons, life=30):
    gulp = attack(traits="harmless", on_hit={"name": "Gulp", "effect": INSIDE, "rounds": "until-dispelled"})
    party = [character(life=30, weapons=[weapon(), *weapons]), mage("Bo", agility=6)]
    scene = Scene(party, [orc(attacks=[gulp], life=life), far()])
    scene.play(order("Orc", "attack", target="Ann"), dice=[2, 7])
    return scene


def test_the_swallowed_are_digested_past_their_armour_and_out_of_anyones_reach():
    scene = swallowed()
    assert scene.lost("Ann") == 3 + 4 - 2
    assert "reach" in scene.refuses("Bo", "cast", "Cure Wounds", target="Ann")
    assert "Ann: attack" not in scene.play(dice=[2])


def test_the_swallowed_stab_with_a_small_blade_at_minus_4_and_are_free_when_it_falls():
    scene = swallowed(weapon("dagger", 5, carried="sheath"), life=5)
    scene.play(dice=[9, 2])
    scene.play(dice=[10, 7])
    assert (scene.stands("Orc"), scene.has("Ann", terms.SWALLOWED)) == (False, False)
