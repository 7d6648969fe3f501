"""Allies under `smart` make room for each other, and do not undo each other's spells."""

import pytest

from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world.scene import attack, character, monster, weapon
from tests.sword_world.tactics.test_smart import caster, choice_of, smart, spell_of

AROUND = [[1, 1], [1, -1], [-1, 1], [-1, -1]]


def runts(wits, places=AROUND):
    weak = {"intellect": wits, "agility": 11, "attacks": [attack(accuracy=7, damage=2)]}
    return [monster(f"Runt{n}", position=place, **weak) for n, place in enumerate(places)]


def brute(**more):
    return monster("Brute", **{"position": [3, 0], "attacks": [attack(accuracy=14, damage=14)], **more})


@pytest.mark.parametrize("wits", ["animal", "low", "human"])
def test_one_of_the_weak_steps_back_for_a_hard_hitter_who_cannot_get_in(wits):
    scene = smart(character(position=[0, 0]), [*runts(wits), brute()], distance=10)
    assert len(scene.engaged("Ann")) == 4
    assert choice_of(scene, "Runt0").action is Action.WITHDRAW
    assert choice_of(scene, "Runt1", order("Runt0", "withdraw")).action is Action.ATTACK


def test_nobody_steps_back_for_one_who_hits_no_harder():
    other = brute(attacks=[attack(accuracy=7, damage=2)])
    scene = smart(character(position=[0, 0]), [*runts("low"), other], distance=10)
    assert choice_of(scene, "Runt0").action is Action.ATTACK


@pytest.mark.parametrize("wits", ["animal", "human"])
def test_the_last_place_is_left_to_the_hard_hitter(wits):
    scene = smart(character(position=[0, 0]), [*runts(wits, [[-4, 0], *AROUND[:3]]), brute()], distance=10)
    assert choice_of(scene, "Runt0").target != scene["Ann"].index


def test_a_quick_fighter_waits_for_the_sorcerers_cloud_unless_it_would_be_lost_on_the_foe():
    for immune, waits in (([], True), (["poison"], False)):
        party = [character(agility=18), caster(level=1, rank="back", only_spells="Sleep Cloud")]
        foes = monster(count=4, immune_to=immune, identified=True, move=1)
        intent = choice_of(smart(party, foes, distance=10), "Ann")
        assert (intent.action, intent.delay) == (Action.ATTACK, waits)


def test_a_blow_at_one_who_has_just_been_confused_is_called_off():
    shaman = caster(school="shaman", agility=20, only_spells="Confusion")
    foes = [monster(name, identified=True, defense=5) for name in ("Dazed", "Alert")]
    scene = smart([character(), shaman], foes)
    orders = order("Ann", "attack", target="Dazed"), order("Cas", "cast", "Confusion", target="Dazed")
    scene.until("Ann", *orders, dice=[10])
    assert scene.fight.tactic_choice().action is Action.CANCEL


def test_a_spell_at_several_who_have_just_fallen_asleep_is_called_off():
    sorcerer = caster("Quick", agility=20, position=[-9, 0])
    foes = [monster(name, identified=True, position=[5, y]) for y, name in enumerate("XYZ")]
    scene = smart([caster(position=[-9, 1]), sorcerer], [*foes, brute(position=[5, 20])], distance=10)
    bolts = order("Cas", "cast", "Energy Bolt", target=["X", "Y", "Z"])
    scene.until("Cas", bolts, order("Quick", "cast", "Sleep Cloud", target="Y"), dice=[10, 10, 10])
    assert scene.fight.tactic_choice().action is Action.CANCEL


def test_shade_is_not_begun_on_one_whom_wounds_would_fell_sooner():
    for mind, expected in ((6, "シェイド"), (60, "ウィル・オー・ウィスプ")):
        shaman = caster(school="shaman", position=[-9, 0], only_spells=["Shade", "Will-o'-Wisp"])
        foe = monster(mind=mind, identified=True, attacks=[attack(accuracy=13, damage=12)], position=[1, 0])
        scene = smart([character(position=[0, 0]), shaman], foe, distance=10)
        assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == expected


def test_a_caster_does_not_walk_ahead_of_fighters_who_stand_their_ground():
    party = [character(position=[0, 0]), caster(mind=1, position=[-5, 0])]
    scene = smart(party, monster(position=[40, 0], move=0), distance=40)
    intent = choice_of(scene, "Cas", order("Ann", "wait"))
    assert intent.to is None or intent.to.x < 0


def test_an_archer_picks_the_stranger_who_keeps_to_the_rear():
    archer = character(weapons=[{"class": "bow"}])
    foes = [monster("Front", fame=15), monster("Rear", fame=15, rank="back")]
    scene = smart(archer, foes, distance=40)
    assert choice_of(scene, "Ann").target == scene["Rear"].index


def test_one_who_can_do_little_braces_against_a_spell_that_it_has_heard_declared():
    magic = {"school": "dark", "level": 6, "power": 5}
    priest = monster("Priest", magic=magic, mind=20, identified=True, defense=14, position=[9, 0])
    for spell, braces in (
        (order("Priest", "cast", "Mesmerize", target="Ann"), True),
        (order("Priest", "wait"), False),
    ):
        scene = smart(
            [character(intelligence=24, position=[0, 0]), character("Bo", position=[0, 1])],
            priest,
            distance=9,
        )
        assert (choice_of(scene, "Ann", spell).action is Action.RESIST) == braces


def test_a_dog_does_not_run_on_ahead_of_the_brutes():
    (dog,) = runts("animal", [[15, 1]])
    for pace, goes_first in ((8, False), (20, True)):
        foes = [dog | {"move": 20}, brute(position=[15, 0], move=pace)]
        scene = smart(character(position=[0, 0]), foes, distance=15)
        assert (choice_of(scene, "Runt0").action is Action.ATTACK) == goes_first


def test_a_dog_leaves_the_one_place_in_a_corridor_to_the_brute():
    (dog,) = runts("animal", [[7, 0]])
    scene = smart(character(position=[0, 0]), [dog, brute(position=[8, 0])], distance=7, frontage=1)
    assert choice_of(scene, "Runt0").action is Action.WAIT


def test_a_servant_leaves_alone_those_whom_its_master_has_put_to_sleep():
    master = caster(position=[-12, 0], only_spells=["Sleep Cloud", "Stone Servant"])
    foes = [monster("Near", position=[-2, 0], move=0), monster("Far", position=[8, 0], move=0)]
    scene = smart([master, character(position=[-20, 0])], foes, distance=10)
    scene.play(order("Cas", "cast", "Stone Servant"), dice=[7])
    scene.play(order("Cas", "cast", "Sleep Cloud", target="Near"), dice=[11])
    servant = next(one.name for one in scene.fight.fighters if "servant" in one.name.lower())
    assert choice_of(scene, servant).target == scene["Far"].index


def test_a_priest_thinks_of_the_undead_though_their_master_is_the_greater_threat():
    master = monster("Master", position=[30, 0], attacks=[attack(accuracy=16, damage=20)], life=5, move=0)
    ghouls = {"monster": "ghoul", "count": 4, "identified": True}
    party = [character(count=2), caster(school="priest", only_spells=["Turn Undead", "Cure Wounds"])]
    scene = smart(party, [master | {"identified": True}, ghouls], distance=5)
    assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == "ターン・アンデッド"


def test_nobody_spends_magic_on_the_last_of_a_beaten_band():
    for life, casts in ((1, False), (200, True)):
        last = monster(current_life=life, life=200, attacks=[attack(accuracy=9, damage=9)], identified=True)
        party = [character(count=3), caster(rank="back", only_spells="Energy Bolt")]
        scene = smart(party, last, distance=15)
        scene.play()
        scene.play()
        assert (choice_of(scene, "Cas").action is Action.CAST) == casts


def test_a_foe_who_is_charmed_is_not_charmed_again():
    party = [character(), caster(school="shaman", level=5, rank="back", only_spells="Charm")]
    foes = [brute(position=[8, 0], identified=True), monster("Runt", position=[60, 0], move=0)]
    scene = smart(party, foes, distance=8)
    scene.play(order("Cas", "cast", "Charm", target="Brute"), dice=[11])
    assert choice_of(scene, "Cas").action is not Action.CAST


def test_a_bard_does_not_silence_a_sorcerer_who_has_points_left():
    priests = {"monster": "dark priest", "count": 3, "identified": True}
    for mind, sings in ((18, False), (1, True)):
        bard = character("Bard", skills={"bard": 5}, songs=["Sing"], weapons=[], rank="back")
        scene = smart([character(count=2), bard, caster(level=1, rank="back", current_mind=mind)], priests)
        assert (spell_of(scene, "Bard", choice_of(scene, "Bard")) == "シング") == sings


def test_magic_is_not_spared_on_a_last_foe_whom_only_magic_can_hurt():
    last = monster(current_life=1, evasion=30, attacks=[attack(accuracy=13, damage=12)], identified=True)
    scene = smart([character(count=3), caster(rank="back", only_spells="Energy Bolt")], last, distance=15)
    scene.play()
    scene.play()
    assert choice_of(scene, "Cas").action is Action.CAST


def test_a_foe_who_is_charmed_is_left_alone():
    party = [
        character(position=[0, 0]),
        caster(school="shaman", level=5, position=[-5, 0], only_spells="Charm"),
    ]
    foes = [brute(identified=True), monster("Runt", position=[9, 0], move=0, identified=True)]
    scene = smart(party, foes, distance=8)
    scene.play(order("Cas", "cast", "Charm", target="Brute"), dice=[11])
    assert choice_of(scene, "Ann").target == scene["Runt"].index


def test_a_weak_archer_leaves_the_first_blow_at_a_sleeper_to_a_hard_hitter():
    archer = character("Archer", weapons=[weapon("short bow", 1)], strength=3, position=[-5, 0])
    axeman = character(strength=24, skills={"fighter": 6}, position=[0, 0])
    foe = monster(position=[6, 0], life=60, body="beast", identified=True)
    scene = smart([axeman, archer, caster(position=[-9, 0], only_spells="Sleep Cloud")], foe, distance=6)
    scene.play(order("Cas", "cast", "Sleep Cloud", target="Orc"), dice=[12])
    assert choice_of(scene, "Archer").action is not Action.SHOOT


def test_nobody_braces_against_a_spell_that_does_its_harm_even_so():
    magic = {"school": "spirit", "level": 3, "power": 5}
    shaman = monster("Shaman", magic=magic, mind=20, identified=True, defense=14, position=[9, 0])
    party = [character(intelligence=24, position=[0, 0]), character("Bo", position=[0, 1])]
    shade = order("Shaman", "cast", "Shade", target="Ann")
    assert choice_of(smart(party, shaman, distance=9), "Ann", shade).action is not Action.RESIST


def test_a_priest_cures_a_poison_before_it_paralyses_her():
    poison = {"toxicity": 20, "effect": {"conditions": "paralyzed"}, "delay": 1}
    ghoul = monster(life=40, attacks=[attack(accuracy=20, damage=7, poison=poison)], identified=True)
    armed = {"skills": {"priest": 3, "fighter": 3}, "weapons": ["mace"], "life": 24}
    priest = caster(position=[0, 0], only_spells=["Cure Poison", "Force"], **armed)
    scene = smart([priest, character(position=[0, 1])], ghoul | {"position": [1, 0]}, distance=1)
    scene.play(order("Orc", "attack", target="Cas"), dice=[7, 7, 7])
    assert spell_of(scene, "Cas", choice_of(scene, "Cas")) == "キュアー・ポイズン"


def test_a_fighter_walks_past_the_confused_to_help_a_friend():
    shaman = caster(school="shaman", position=[-3, 3], only_spells="Confusion")
    party = [character(position=[0, 0]), shaman, character("Bo", position=[11, 0])]
    scene = smart(party, [monster("Near", position=[5, 0]), brute(position=[12, 0])], distance=10)
    scene.play(order("Cas", "cast", "Confusion", target="Near"), dice=[12])
    intent = choice_of(scene, "Ann")
    assert (intent.action, intent.target) == (Action.ATTACK, scene["Brute"].index)


def test_a_weak_blow_does_not_wake_a_sleeper_ahead_of_a_hard_one():
    for agility, strikes in ((20, False), (4, True)):
        thief = character("Thief", agility=agility, weapons=[weapon("dagger", 1)], position=[0, 1])
        axeman = character(strength=24, skills={"fighter": 6}, position=[0, 0])
        foe = monster(position=[1, 0], life=60, body="beast", identified=True, conditions="asleep")
        scene = smart([axeman, thief], foe, distance=1)
        intent = choice_of(scene, "Thief", order("Ann", "attack", target="Orc"))
        assert (intent.action is Action.ATTACK and not intent.delay) == strikes


def four_around(name="Ann"):
    return [character(f"{name}{n}", position=place) for n, place in enumerate(AROUND)]


def test_four_who_surround_a_sleeper_can_still_strike_it():
    scene = smart(four_around(), monster(position=[0, 0], conditions="asleep"), distance=10)
    scene.play(*[order(f"Ann{n}", "move", target="Orc") for n in range(4)])
    assert len(scene.engaged("Orc")) == 4
    assert choice_of(scene, "Ann0").action is Action.ATTACK


@pytest.mark.parametrize("wits", ["none", "animal", "human"])
def test_one_who_is_crowded_out_goes_for_a_foe_with_room_beside_it(wits):
    party = [character(position=[0, 0]), character("Bo", position=[-25, 0])]
    foes = [*runts(wits), {**runts(wits)[0], "name": "Fifth", "position": [3, 0]}]
    scene = smart(party, foes, distance=10)
    intent = choice_of(scene, "Fifth")
    assert intent.target == scene["Bo"].index or intent.to.x < 0


@pytest.mark.parametrize(("wits", "action"), [("none", "wait"), ("animal", "wait"), ("human", "defend")])
def test_one_who_can_get_no_nearer_does_not_say_that_it_closes(wits, action):
    foes = [*runts(wits), {**runts(wits)[0], "name": "Fifth", "position": [3, 0]}]
    assert choice_of(smart(character(position=[0, 0]), foes, distance=10), "Fifth").action.value == action


def test_nobody_stands_over_a_charmed_foe_while_another_sleeps_further_off():
    shaman = caster(school="shaman", level=5, mind=6, only_spells="Charm", position=[-5, 0])
    foes = [monster(position=[3, 0], move=0), monster("Far", position=[40, 0], conditions="asleep")]
    scene = smart([character(position=[0, 0]), shaman], foes, distance=10)
    scene.play(order("Cas", "cast", "Charm", target="Orc"), dice=[10])
    intent = choice_of(scene, "Ann")
    assert intent.target == scene["Far"].index or intent.to.x > 500


def test_spells_are_kept_for_the_foe_whom_no_weapon_can_hurt():
    party = [character(), character("Bo"), caster(level=2, rank="back", only_spells="Energy Bolt")]
    foes = [
        monster("Lizard", life=5, identified=True, attacks=[attack(damage=12)]),
        monster("Wolfman", life=20, identified=True, traits=["normal-weapon-proof"]),
    ]
    scene = smart(party, foes, distance=10)
    assert choice_of(scene, "Cas").target == scene["Wolfman"].index


def test_an_archer_who_cannot_fetch_its_bow_waits_for_a_place_in_a_corridor():
    archer = character("Bo", weapons=["short bow", "dagger"], skills={"fighter": 1}, position=[-35, 0])
    party = [character(position=[0, 0], life=60, skills={"fighter": 4}), archer]
    scene = smart(party, monster(position=[1, 0], identified=True), distance=10, frontage=1)
    scene.play(order("Bo", "drop", "short bow"), order("Bo", "move", to=[-3, 0]))
    assert choice_of(scene, "Bo").action is Action.DEFEND


def test_one_who_floats_out_of_reach_does_not_take_the_fight_for_won():
    mage = caster(only_spells=["Levitation", "Energy Bolt"], position=[-8, 0])
    foe = monster(position=[1, 0], life=12, identified=True)
    scene = smart([character(position=[0, 0]), mage], foe, distance=10)
    scene.play(order("Cas", "cast", "Levitation"), dice=[7])
    scene.play()
    assert choice_of(scene, "Cas").action is Action.CAST


@pytest.mark.parametrize(("damage", "chases"), [(3, True), (16, False)])
def test_adventurers_run_down_only_a_foe_who_cannot_make_them_sorry(damage, chases):
    foe = monster(position=[20, 0], life=8, identified=True, attacks=[attack(damage=damage)])
    scene = smart(character(position=[0, 0], agility=18), foe, distance=20)
    scene.play()
    scene.play()
    scene.play(order("Orc", "flee"))
    assert (choice_of(scene, "Ann").action is Action.MOVE) == chases


def test_a_weapon_is_enchanted_against_a_foe_who_is_proof_against_plain_ones():
    mage = caster(level=2, mind=8, position=[-8, 0], only_spells=["Enchant Weapon", "Energy Bolt"])
    foe = monster(position=[1, 0], defense=3, traits=["normal-weapon-proof"], identified=True)
    scene = smart([character(position=[0, 0]), mage], foe, distance=10)
    scene.play()
    scene.play()
    assert choice_of(scene, "Cas").target == scene["Ann"].index
