"""The bundled monsters' special abilities, on scripted dice and with the game's own numbers.

Ann is as in `scene`, with 40 life where she must last. On a 7, keys 0, 10 and 20 give 2, 3 and 5.
"""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.scene import Scene, character, weapon

MASTER = {"skills": {"fighter": 10}, "strength": 30}  # attack 12, and extra damage 15
PLATE = {"name": "plate", "strength": 13}


def ann(**more):
    """Life 40 makes her life resistance 8."""
    return character(**{"life": 40} | more)


def against(monster, party=None, dice=(), **more):
    return Scene(party or ann(), {"monster": monster, "name": "It"}, dice, **more)


def bites(target="Ann", **words):
    return order("It", "attack", target=target, **words)


def uses(power, target="Ann"):
    return order("It", "cast", power, target=target)


def strikes(who="Ann", target="It"):
    return order(who, "attack", target=target)


def mind_lost(scene, name):
    return scene[name].max_mind - scene[name].mind


@pytest.mark.parametrize(("resistance", "is_stone"), [(5, True), (6, False)])
def test_a_medusas_face_is_resisted_at_10_and_only_once(resistance, is_stone):
    scene = against("medusa", [ann(), ann(name="Bo")], [resistance, 12])
    assert scene.has("Ann", terms.PETRIFIED) is is_stone
    scene.play()


@pytest.mark.parametrize(("way", "penalty"), [("eyes-averted", -4), ("by-reflection", -2)])
def test_one_who_does_not_look_at_a_medusa_is_safe_and_fights_worse(way, penalty):
    scene = against("medusa", ann(conditions=way))
    assert (scene["Ann"].folded.attack, scene["Ann"].folded.evasion) == (penalty, penalty)


def test_a_medusas_snakes_bite_everyone_and_their_poison_is_all_or_nothing():
    scene = against("medusa", [character(), character("Bo")], [12, 12])
    scene.play(bites(), dice=[3, 7, 5, 7, 3, 7, 6])
    assert (scene.lost("Ann"), scene.lost("Bo")) == (3 + (3 + 3 - 2), 3)


def test_a_cockatrice_petrifies_with_a_hit_that_does_no_damage():
    scene = against("cockatrice", character(strength=14, armor=PLATE))
    scene.play(bites(), dice=[3, 12, 6])
    assert scene.lost("Ann") == 0
    assert scene.has("Ann", terms.PETRIFIED)
    assert scene.over


def test_a_basilisk_gazes_once_in_two_rounds():
    scene = against("basilisk", [ann(), ann(name="Bo")])
    scene.play(uses("petrifying gaze"), dice=[10])
    assert scene.has("Ann", terms.PETRIFIED)
    assert "petrifying gaze" in scene.refuses("It", "cast", "petrifying gaze", target="Bo")
    scene.play()
    scene.play(uses("petrifying gaze", "Bo"), dice=[11])
    assert scene.stands("Bo")


@pytest.mark.parametrize(("roll", "is_turned"), [(6, False), (7, True)])
def test_a_mirror_turns_a_basilisks_gaze_on_a_total_of_19(roll, is_turned):
    scene = against("basilisk", ann(**MASTER, conditions="mirror"))
    scene.play(uses("petrifying gaze"), dice=[roll])
    assert scene.has("It", terms.PETRIFIED) is is_turned


def test_a_basilisks_blood_burns_each_round_until_the_weapon_is_dropped():
    scene = against("basilisk", ann(strength=54))  # extra damage 11
    scene.play(strikes(), dice=[10, 7, 6, 7])
    assert scene.lost("Ann") == 3 + 8 - 2
    scene.play(dice=[7, 7])
    assert scene.lost("Ann") == 9 + (2 + 8 - 2)
    scene.play(order("Ann", "drop", "broadsword"))


def heads(scene):
    return len(scene["It"].numbers.usual_attacks)


@pytest.mark.parametrize(
    ("arms", "strike", "left"), [("broadsword", 8, 9), ("broadsword", 9, 8), ("light mace", 9, 9)]
)
def test_a_blade_that_does_6_takes_off_a_hydras_head(arms, strike, left):
    scene = against("hydra", ann(**MASTER, weapons=[weapon(arms)]))
    scene.play(strikes(), dice=[7, strike])
    assert heads(scene) == left


def test_a_hydras_head_grows_back_in_5_rounds_with_6_life():
    scene = against("hydra", ann(**MASTER))
    scene.play(strikes(), dice=[7, 9])
    scene.play(strikes(), dice=[7, 9])
    for _round in range(3):
        scene.play()
    assert (heads(scene), scene.lost("It")) == (7, 12)
    scene.play()
    assert (heads(scene), scene.lost("It")) == (8, 6)


def test_fire_keeps_a_hydras_head_from_growing_back():
    shaman = character("Bo", agility=10, skills={"shaman": 10}, weapons=[])
    scene = against("hydra", [ann(**MASTER), shaman])
    scene.play(strikes(), order("Bo", "cast", "Fire Bolt", target="It"), dice=[7, 9, 7, 7])
    for _round in range(7):
        scene.play()
    assert heads(scene) == 8


def test_a_scylla_bites_one_foe_three_times_at_most():
    assert against("scylla").play(bites(), dice=[12] * 3).count("fangs at Ann") == 3


def test_a_manticores_poison_kills_an_hour_after_it_paralyses():
    (poison,) = against("manticore")["It"].sheet.lines[0][1].riders
    (onset,) = poison.spell.effect.triggers
    (end,) = onset.spell.effect.triggers
    assert (poison.spell.target_number, onset.spell.rounds, end.spell.lead.kind.value) == (13, 360, "slay")


@pytest.mark.parametrize(("resistance", "poison"), [(5, 5 + 7 - 2), (6, 3 + 7 - 2)])
def test_a_wyverns_poison_loses_10_of_its_key_when_resisted(resistance, poison):
    scene = against("wyvern")
    scene.play(bites(), dice=[12, 12, 12, 3, 7, resistance, 7])
    assert scene.lost("Ann") == 12 + poison


def test_a_dragon_breathes_on_the_half_circle_before_it():
    places = {"Ann": [5, 0], "Bo": [12, 15], "Cy": [21, 0], "Di": [-5, 0]}
    party = [ann(name=name, position=place) for name, place in places.items()]
    scene = Scene(party, {"monster": "lesser dragon", "name": "It", "position": [0, 0]}, distance=10)
    scene.play(uses("fire breath"), dice=[7, 7, 12, 7])
    assert [scene.lost(name) for name in places] == [5 + 10 - 2, 3 + 10 - 2, 0, 0]


def test_a_dragons_roar_sends_one_who_fails_at_17_to_the_panic_table():
    scene = against("lesser dragon", [ann(**MASTER), ann(name="Bo", **MASTER)])
    scene.play(order("It", "cast", "roar of fear"), dice=[4, 10, 5])
    assert [scene.has(name, terms.PARALYZED) for name in ("Ann", "Bo")] == [True, False]


def test_a_dragon_aloft_breathes_where_no_sword_reaches():
    scene = Scene(ann(), {"monster": "lesser dragon", "name": "It", "conditions": "aloft"}, distance=10)
    scene.play(uses("fire breath"), dice=[7, 7])
    assert scene.lost("Ann") == 13
    assert "reach" in scene.refuses("Ann", "attack", target="It")


def test_a_hellhound_can_breathe_on_a_1():
    scene = against("hellhound", dice=[2], distance=3)
    assert "fire breath" in scene.refuses("It", "cast", "fire breath", target="Ann")
    scene.play(dice=[1])
    scene.play(uses("fire breath"), dice=[7, 7, 2])
    assert scene.lost("Ann") == 3 + 5 - 2


def test_one_die_picks_a_buckbairds_ray():
    scene = against("buckbaird", ann(strength=14, armor=PLATE), [5])
    assert "paralysing ray" in scene.refuses("It", "cast", "paralysing ray", target="Ann")
    scene.play(uses("metal-destroying ray"), dice=[6])
    assert scene.in_hand("Ann") == []
    assert scene["Ann"].numbers.armor <= 0


def test_a_wight_drains_mind_and_kills_at_0():
    scene = against("wight", ann(mind=10))
    scene.play(bites(), dice=[3, 7, 7])
    assert (scene.lost("Ann"), mind_lost(scene, "Ann")) == (5, 3 + 4 - 2)
    scene.play(bites(), dice=[3, 7, 7])
    assert scene["Ann"].dead


def test_a_vampire_gains_the_mind_that_it_drains_and_no_more():
    scene = Scene(ann(), {"monster": "vampire", "name": "It", "current_mind": 1}, [12])
    scene.play(bites(), dice=[3, 7, 7])
    assert (mind_lost(scene, "Ann"), scene["It"].mind) == (3 + 10 - 2, 1 + 11)


def test_a_vampires_gaze_holds_until_it_is_gone():
    scene = against("vampire", [ann(), ann(name="Bo")], [11, 12])
    assert scene.has("Ann", terms.PARALYZED)
    scene.play(order("It", "cast", "turning to mist"))
    assert not scene.has("Ann", terms.PARALYZED)


@pytest.mark.parametrize(("light", "left"), [([], (13, 14)), ("sunlit", (9, 13))])
def test_a_vampire_regenerates_except_in_sunlight_which_wears_it_down(light, left):
    scene = Scene(
        ann(), {"monster": "lesser vampire", "name": "It", "current_life": 10}, [12], conditions=light
    )
    scene.play()
    assert (scene["It"].life, scene["It"].mind) == left


def test_a_mummys_curse_stops_healing():
    scene = against("mummy", ann(skills={"fighter": 2, "priest": 2}))
    scene.play(bites(), dice=[3, 7, 8])
    scene.play(order("Ann", "cast", "Cure Wounds", target="Ann"), dice=[7, 7])
    assert scene.lost("Ann") == 4


def test_only_its_mind_can_be_hurt_in_a_wraith():
    scene = against(
        "wraith", ann(skills={"fighter": 2, "priest": 2, "shaman": 10}, weapons=[weapon(magic=1)])
    )
    scene.play(strikes(), dice=[7])
    scene.play(order("Ann", "cast", "Fire Bolt", target="It"))
    scene.play(order("Ann", "cast", "Healing", target="It"))
    assert scene.lost("It") == 0
    scene.play(order("Ann", "cast", "Shade", target="It"), dice=[7, 7])
    assert mind_lost(scene, "It") == 3 + 12 - 8


def test_sunlight_ends_a_wraith():
    assert against("wraith", conditions="sunlit").over


def test_a_specter_cannot_possess_one_who_has_resisted_it():
    scene = against("specter", [ann(), ann(name="Bo")])
    scene.play(uses("possession"), dice=[8])
    scene.play(uses("possession"))
    scene.play(uses("possession", "Bo"), dice=[7, 3, 12])  # and Bo swings at the nearest
    assert [scene.has(name, terms.FRENZIED) for name in ("Ann", "Bo")] == [False, True]


def dullahans(party, **more):
    parts = [{"monster": "dullahan"}, {"monster": "dullahan's chariot", "name": "It"}]
    horses = [{"monster": "headless horse", "name": name, "current_life": 1} for name in ("Near", "Off")]
    return Scene(party, [parts[0] | more, parts[1], *horses], distance=10)


def silver(name="broadsword"):
    return ann(**MASTER, weapons=[weapon(name, silver=True)])


def test_a_chariot_runs_everyone_down_and_those_whom_it_carries_go_with_it():
    scene = dullahans([ann(), ann(name="Bo", rank="back")])
    for who in ("dullahan", "Near"):
        assert "the chariot" in scene.refuses(who, "attack", target="Ann")
    scene = dullahans([ann(), ann(name="Bo", rank="back")])
    scene.play(bites(), dice=[3, 7, 3, 7])
    assert (scene.lost("Ann"), scene.lost("Bo")) == (11, 11)
    assert scene.place("dullahan") == scene.place("Off") == scene.place("It")
    assert scene["dullahan"].folded.hit_against == -2


def test_a_chariot_stops_when_a_horse_falls_and_the_others_then_fight():
    scene = dullahans(silver())
    scene.play(strikes(target="Near"), dice=[7, 7])
    assert [scene.has(name, terms.PARALYZED) for name in ("It", "Off")] == [True, False]
    assert not scene["dullahan"].folded.forbids
    assert not scene["Off"].folded.forbids


def test_a_dullahan_summons_its_chariot_at_no_cost_of_its_turn_and_only_once():
    scene = against("dullahan", silver(), distance=10)
    assert scene["It"].folded.hit_against == -2
    horse = "It’s headless horse1"
    scene[horse].life = 1
    scene.play(strikes(target=horse), dice=[7, 7])
    scene.play(bites(), dice=[12])
    assert not scene.stands(horse)


@pytest.mark.parametrize("spell", ["Cure Wounds", "Healing", "Refresh", "Dispel Order"])
def test_healing_neither_mends_nor_harms_a_chariot_and_it_is_no_puppet(spell):
    caster = ann(skills={"priest": 8, "shaman": 3, "sorcerer": 7}, weapons=[], armor="none")
    scene = against("dullahan", caster, distance=3)
    chariot = "It’s chariot"
    scene[chariot].life = 10
    assert "no effect" in scene.play(order("Ann", "cast", spell, target=chariot))
    assert (scene[chariot].life, scene.stands(chariot)) == (10, True)


def test_all_stop_when_the_dullahan_falls():
    scene = dullahans(silver(), current_life=1)
    scene.play(strikes(target="dullahan"), dice=[7, 7])
    assert scene.fight.outcome.value == "party"


@pytest.mark.parametrize(("arms", "dice"), [("broadsword", [7, 12]), ("hand axe", [7, 12, 3])])
def test_an_axe_can_critical_a_chariot_and_a_sword_cannot(arms, dice):
    against("dullahan's chariot", silver(arms)).play(strikes(), dice=dice)


def test_an_iron_golem_takes_no_critical_from_a_weapon_or_fire_and_nothing_from_stones():
    scene = against("iron golem", ann(skills={"fighter": 10, "shaman": 10}, weapons=[weapon("hand axe")]))
    scene.play(strikes(), dice=[7, 12])
    scene.play(order("Ann", "cast", "Fire Bolt", target="It"), dice=[7, 12])
    scene.play(order("Ann", "cast", "Stone Blast", target="It"))


def test_only_a_burning_weapon_hurts_a_gizmo_and_with_a_key_of_20():
    scene = against(
        "gizmo", [ann(), character("Bo", agility=6, skills={"sorcerer": 2}, weapons=[], focus=True)]
    )
    scene.play(strikes(), order("Bo", "cast", "Fire Weapon", target="Ann"), dice=[7, 7])
    assert scene.lost("It") == 0
    scene.play(strikes(), dice=[7, 7])
    assert scene.lost("It") == 5 + 4 - 5


def test_acid_must_hit_and_then_meets_no_armour():
    scene = against("rock worm", ann(strength=14, armor=PLATE))
    scene.play(bites(), dice=[3, 7])
    assert scene.lost("Ann") == 3 + 5 - 2


def test_a_grizzly_bites_only_the_one_it_hugs_and_at_4_more():
    scene = against("grizzly", [ann(), ann(name="Bo")])
    scene.play(bites(line=2), dice=[12, 3, 7])
    log = scene.play(bites("Bo", line=2), dice=[12, 7])
    assert "fangs at Ann → attack points 14 " in log


def test_a_vampire_bat_sucks_blood_from_the_next_round_until_it_is_torn_off():
    scene = against("vampire bat")
    scene.play(bites(), dice=[3, 7])
    assert scene.lost("Ann") == 1
    scene.play(order("Ann", "escape"), dice=[4, 7])
    assert scene.lost("Ann") == 1 + (3 + 2 - 2)
    scene.play(order("Ann", "escape"), dice=[5])
    assert not scene.has("It", terms.GRAPPLING)


def test_a_dagger_can_be_used_on_a_bat_that_has_latched_on():
    scene = against("vampire bat", ann(weapons=[weapon("dagger", 5)]))
    scene.play(bites(), dice=[3, 7])
    scene.play(strikes(), dice=[4, 7, 7])
    assert scene.lost("It") > 0


def caught_by_a_toad(**more):
    dagger = weapon("dagger", 5, carried="sheath")
    scene = Scene(
        [ann(weapons=[weapon(), dagger]), ann(name="Bo")], {"monster": "giant toad", "name": "It", **more}
    )
    scene.play(bites(), dice=[3, 7])
    return scene


def test_a_toad_swallows_one_whom_it_has_held_for_3_rounds():
    scene = caught_by_a_toad(current_life=1)
    for _round in range(3):
        assert not scene.has("Ann", terms.SWALLOWED)
        scene.play(dice=[7])
    assert scene.has("Ann", terms.SWALLOWED)
    before = scene.lost("Ann")
    scene.play(dice=[9, 7])  # her dagger misses by one, at -4
    assert scene.lost("Ann") - before == 3 + 4 - 2
    scene.play(strikes("Bo"), dice=[9, 7, 7, 7])
    assert scene.lost("Ann") - before == 5 + (3 + 4 - 2 - 2)
    assert not scene.has("Ann", terms.SWALLOWED)


def test_7_points_past_a_defence_of_4_sever_a_toads_tongue():
    scene = caught_by_a_toad()
    scene.play(strikes("Bo"), dice=[1, 7, 7, 7])
    assert scene.has("Ann", terms.SEIZED)
    scene.play(strikes("Bo"), dice=[1, 7, 8])
    assert not scene.has("Ann", terms.SEIZED)
    assert (scene.lost("It"), scene.has("It", terms.PANICKED)) == (0, True)


def test_each_thread_makes_a_web_2_harder_until_there_is_no_escape():
    scene = against("giant webspinner", [ann(), ann(name="Bo")], [8, 9])
    assert [scene.has(name, terms.STUCK) for name in ("Ann", "Bo")] == [True, False]
    scene.play(bites(line=2), order("Ann", "escape"), dice=[3, 10])
    assert scene["Ann"].effect_with(terms.STUCK).value == 15
    assert not scene.has("Ann", terms.PARALYZED)
    scene.play(bites(line=2), dice=[3])  # 17 is 13 above her 4
    assert scene.has("Ann", terms.PARALYZED)


@pytest.mark.parametrize(("cause", "dice"), [(uses("burst"), []), (strikes(), [8, 7])])
def test_a_wisp_bursts_on_whom_it_rams_or_who_breaks_it(cause, dice):
    scene = against("will-o'-wisp")
    scene.play(cause, dice=[*dice, 4, 7])
    assert (scene.lost("Ann"), scene.stands("It")) == (3 + 2 - 2, False)


def test_a_shade_is_gone_even_if_it_is_resisted():
    scene = against("shade")
    scene.play(uses("burst"), dice=[5, 7])
    assert (mind_lost(scene, "Ann"), scene.stands("It")) == (2 + 2 - 2, False)


def test_a_water_screen_costs_a_salamander_2_and_is_gone():
    scene = against("salamander", ann(skills={"shaman": 2}))
    scene.play(order("Ann", "cast", "Water Screen", target="Ann"), uses("flame"), dice=[7, 3, 7])
    assert (scene.lost("Ann"), scene.lost("It"), scene["Ann"].effects) == (3 + 5 - 2 - 1, 2, ())


def test_a_spirit_has_only_the_spells_of_its_own_kind():
    names = {spell.english for spell in against("sylph")["It"].sheet.spells}
    assert names == {"cutting wind", "Mute", "Silence"}


def test_a_leprechaun_teleports_out_of_melee():
    scene = against("leprechaun")
    scene.play(order("It", "move", to=[-60, 0]))
    assert (scene.place("It"), scene.engaged("Ann")) == ((-60, 0), [])


def test_a_troll_surprises_whoever_fails_to_see_it_at_13():
    rangers = [ann(name=name, skills={"ranger": 2}) for name in ("Ann", "Bo")]
    scene = against("troll", rangers, [8, 9], surprise="roll")
    assert [scene.has(name, terms.SURPRISED) for name in ("Ann", "Bo")] == [True, False]


def test_the_dark_hinders_a_bandit_and_not_a_goblin():
    scene = Scene(ann(), [{"monster": "bandit"}, {"monster": "goblin"}], conditions="dark")
    assert (scene["bandit"].folded.attack, scene["goblin"].folded.attack) == (-4, 0)


def test_one_roll_keeps_clear_of_the_web_of_a_whole_nest():
    scene = Scene([ann(), ann(name="Bo")], {"monster": "giant webspinner", "count": 3}, [8, 9])
    assert [scene.has(name, terms.STUCK) for name in ("Ann", "Bo")] == [True, False]
