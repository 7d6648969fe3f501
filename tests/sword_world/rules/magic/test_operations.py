"""Spells that last: what each does, and when it ends."""

import pytest

from gunbai.core import codec
from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, duel, far, mage, orc
from tests.sword_world.scene import Scene, attack, character, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
ANCIENT = {"school": "ancient", "level": 5, "power": 5}
SPIRIT = {"school": "spirit", "level": 5, "power": 5}


def wait(scene, rounds):
    for _ in range(rounds):
        scene.play()


@pytest.mark.parametrize(("duration", "rounds"), [(1, 18), (2, 36)])
def test_a_spell_ends_after_the_casters_step_eighteen_rounds_on(duration, rounds):
    scene = Scene([mage(), character(life=30)], [orc(), orc("Quick", agility=19)])
    scene.play(cast("Protection", "Ann", expand={"duration": duration}), dice=[3])
    wait(scene, rounds - 1)
    scene.play(order("Quick", "attack", target="Ann"), ORC_STRIKES, dice=[5, 7, 5, 7])
    assert scene.lost("Ann") == 3 + 4


def test_protection_takes_one_off_blows_and_spells_and_does_not_stack():
    scene = duel(target=orc(magic=ANCIENT))
    scene.play(cast("Protection", "Ann"), dice=[3])
    scene.play(cast("Protection", "Ann"), ORC_STRIKES, dice=[3, 5, 7])
    scene.play(cast("Energy Bolt", "Ann", who="Orc"), dice=[7, 7])
    assert scene.lost("Ann") == (4 - 1) + (6 - 1)


@pytest.mark.parametrize(("spell", "damage"), [("Fire Bolt", 5), ("Will-o'-Wisp", 6)])
def test_water_screen_takes_one_off_fire_alone(spell, damage):
    scene = duel(target=orc(magic=SPIRIT))
    scene.play(cast("Water Screen", "Ann"), cast(spell, "Ann", who="Orc"), dice=[3, 7, 7])
    assert scene.lost("Ann") == damage


@pytest.mark.parametrize(("roll", "damage"), [(6, 6), (5, 8)])
def test_counter_magic_adds_two_to_mind_resistance(roll, damage):
    scene = duel(target=orc(magic=ANCIENT))
    scene.play(cast("Counter Magic", "Ann"), cast("Energy Bolt", "Ann", who="Orc"), dice=[3, roll, 9])
    assert scene.lost("Ann") == damage


# A strike roll of 8 gives 3 on key 5, 4 on key 10, 5 on key 15, 6 on key 20 and 8 on key 30.
@pytest.mark.parametrize(
    ("spell", "target", "points"),
    [
        ("Enchant Weapon", {}, 5),
        ("Enchant Weapon", {"traits": "normal-weapon-proof"}, 3),
        ("Fire Weapon", {}, 6),
        ("Fire Weapon", {"weak_to": "fire"}, 8),
        ("Fire Weapon", {"immune_to": "fire"}, 4),
        ("Fire Weapon", {"traits": "normal-weapon-proof"}, 4),
        ("Holy Weapon", {"traits": "undead"}, 6),
        ("Holy Weapon", {}, 4),
    ],
)
def test_an_enchantment_adds_to_a_weapons_key(spell, target, points):
    scene = duel(target=orc(**target))
    scene.play(cast(spell, "Ann"), ANN_STRIKES, dice=[3, 6, 8])
    assert scene.lost("Orc") == points + 4


@pytest.mark.parametrize(("spell", "added"), [("Enchant Weapon", 1), ("Fire Weapon", 2)])
def test_an_enchantment_adds_a_fifth_of_its_key_to_a_monsters_blow(spell, added):
    scene = duel(target=orc(magic=ANCIENT))
    scene.play(cast(spell, "Orc", who="Orc"))
    scene.play(ORC_STRIKES, dice=[5, 7])
    assert scene.lost("Ann") == 4 + added


def test_a_weapon_bears_only_its_latest_enchantment():
    scene = duel()
    scene.play(cast("Fire Weapon", "Ann"), dice=[3])
    scene.play(cast("Enchant Weapon", "Ann"), ANN_STRIKES, dice=[3, 6, 8])
    assert scene.lost("Orc") == 5 + 4


def test_an_enchantment_needs_a_weapon():
    assert "holds no weapon" in duel().refuses("Mage", "cast", "Fire Weapon", target="Mage")


def test_an_enchantment_goes_with_the_weapon_and_not_with_its_owner():
    ann = character(weapons=[weapon(), weapon("rapier")])
    scene = Scene([mage(), ann, character("Bo", weapons=[])], orc())
    scene.play(cast("Fire Weapon", "Ann"), dice=[3])
    drop, pick_up = order("Ann", "drop", "broadsword"), order("Bo", "pick-up", "broadsword")
    scene.play(drop, order("Ann", "attack", "rapier", target="Orc"), pick_up, dice=[6, 8])
    assert scene.lost("Orc") == 4 + 4
    scene.play(order("Bo", "attack", target="Orc"), dice=[6, 8])
    assert scene.lost("Orc") == 8 + 6 + 4


@pytest.mark.parametrize(
    ("spell", "dice", "damage"),
    [("dexterity +", [5, 7], 7), ("dexterity +", [4], 0), ("strength +", [6, 7], 8), ("strength +", [5], 0)],
)
def test_physical_enchant_moves_a_characters_bonus(spell, dice, damage):
    scene = duel()
    scene.play(cast(f"Physical Enchant ({spell})", "Ann"), ANN_STRIKES, dice=[3, *dice])
    assert scene.lost("Orc") == damage


@pytest.mark.parametrize(
    ("spell", "blow", "dice", "lost"),
    [
        ("dexterity -", ORC_STRIKES, [5], (0, 0)),
        ("strength -", ORC_STRIKES, [5, 7], (3, 0)),
        ("agility -", ANN_STRIKES, [5, 7], (0, 7)),
    ],
)
def test_physical_enchant_moves_a_monsters_numbers_by_one(spell, blow, dice, lost):
    scene = duel()
    scene.play(cast(f"Physical Enchant ({spell})", "Orc"), blow, dice=[7, *dice])
    assert (scene.lost("Ann"), scene.lost("Orc")) == lost


def test_a_change_of_agility_moves_the_order_from_the_next_round():
    scene = duel(target=orc(agility=17, life=1))
    scene.play(cast("Physical Enchant (agility +)", "Ann"), ORC_STRIKES, dice=[3, 5])
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 7])
    assert (scene.lost("Ann"), scene.stands("Orc")) == (0, False)


def test_an_ability_falls_no_lower_than_one():
    scene = duel(target=orc(agility=4))
    scene.play(cast("Physical Enchant (agility -)", "Orc"), dice=[7])
    assert scene["Orc"].numbers.agility == 1


def test_a_target_bears_one_spell_on_the_mind_and_one_on_the_body():
    scene = duel()
    for spell in ("Physical Enchant (agility -)", "Confusion", "Physical Enchant (strength -)", "Sleep"):
        scene.play(cast(spell, "Orc"), dice=[7])
    assert bears(scene, "Orc") == ["フィジカル・エンチャント（筋力－）", "スリープ"]


@pytest.mark.parametrize("spell", ["Sleep", "Confusion", "Fear", "Distraction"])
def test_the_mind_immune_are_immune_to_spells_on_the_mind(spell):
    scene = duel(target=orc(traits="mind-immune"))
    scene.play(cast(spell, "Orc"))
    assert bears(scene, "Orc") == []


def test_a_resisted_effect_does_nothing():
    scene = duel()
    scene.play(cast("Hold", "Orc"), dice=[6])
    assert bears(scene, "Orc") == []


def under_a_cloud():
    scene = Scene([mage(position=[0, 0]), character(position=[4, 0])], [orc(position=[10, 0]), far()])
    scene.play(cast("Sleep Cloud", "Orc"), ORC_STRIKES, dice=[8])
    return scene


@pytest.mark.parametrize(("roll", "asleep"), [(8, True), (9, False)])
def test_a_monster_under_a_sleep_cloud_must_beat_its_total_in_a_later_round(roll, asleep):
    scene = under_a_cloud()
    scene.play(dice=[roll])
    assert scene.has("Orc", terms.ASLEEP) == asleep


@pytest.mark.parametrize(("roll", "asleep"), [(7, True), (8, False)])
def test_a_character_under_a_sleep_cloud_need_only_reach_it(roll, asleep):
    scene = Scene(
        [character(position=[0, 0]), character("Bo", position=[-9, 0])], orc(magic=ANCIENT, position=[9, 0])
    )
    scene.play(cast("Sleep Cloud", "Ann", who="Orc"), dice=[7])
    scene.play(dice=[roll])
    assert scene.has("Ann", terms.ASLEEP) == asleep


def test_a_blow_ends_a_sleep_cloud():
    scene = under_a_cloud()
    scene.play(ANN_STRIKES, dice=[3, 7])
    assert (scene.lost("Orc"), scene.has("Orc", terms.ASLEEP)) == (7, False)


def test_sleep_outlasts_blows_and_time():
    scene = duel()
    scene.play(cast("Sleep", "Orc"), ANN_STRIKES, dice=[7, 3, 7])
    wait(scene, 20)
    assert scene.has("Orc", terms.ASLEEP)


def test_a_side_left_wholly_asleep_is_beaten():
    scene = Scene(mage(), orc())
    scene.play(cast("Sleep", "Orc"), dice=[7])
    assert scene.fight.outcome.value == "party"


def holding_orc():
    scene = Scene([mage(), character()], [orc(), orc("Urk"), far()])
    scene.play(cast("Paralyze", "Orc"), ORC_STRIKES, dice=[7])
    return scene


@pytest.mark.parametrize(
    ("orders", "dice", "held"),
    [
        ([order("Mage", "defend")], [], True),
        ([order("Urk", "attack", target="Mage")], [3, 8], False),  # 8 - 2 - 5 is a point of damage
        ([order("Urk", "attack", target="Mage")], [3, 9], True),
        ([order("Mage", "attack", target="Urk")], [2], False),
        ([cast("Protection", "Ann")], [2], False),
    ],
)
def test_concentration_ends_with_damage_an_attack_or_a_spell(orders, dice, held):
    scene = holding_orc()
    scene.play(*orders, dice=dice)
    assert scene.has("Orc", terms.PARALYZED) == held


def test_a_caster_who_strikes_the_foe_that_it_holds_finds_it_free():
    scene = holding_orc()
    log = scene.play(order("Mage", "attack", target="Orc"), dice=[3])
    assert "defenceless" not in log
    assert log.index("“Paralyze” ends") < log.index("miss")


@pytest.mark.parametrize(("metres", "held"), [(3, True), (3.01, False)])
def test_concentration_ends_with_a_move_of_over_three_metres(metres, held):
    scene = Scene(mage(position=[0, 0]), [orc(position=[9, 0]), far()])
    scene.play(cast("Paralyze", "Orc"), dice=[7])
    scene.play(order("Mage", "move", to=[-metres, 0]))
    assert scene.has("Orc", terms.PARALYZED) == held


def test_a_second_paralyze_lets_the_first_go():
    scene = holding_orc()
    scene.play(cast("Paralyze", "Urk"), dice=[7])
    assert (scene.has("Orc", terms.PARALYZED), scene.has("Urk", terms.PARALYZED)) == (False, True)


def test_snare_knocks_down_until_the_victim_stands():
    scene = duel()
    scene.play(cast("Snare", "Orc"), dice=[7])
    wait(scene, 19)
    assert scene.has("Orc", terms.PRONE)
    scene.play(order("Orc", "stand"))
    assert not scene.has("Orc", terms.PRONE)


@pytest.mark.parametrize(("spell", "penalty"), [("Distraction", 1), ("Hold", 2)])
def test_distraction_and_hold_lower_attack_and_evasion(spell, penalty):
    scene = duel()
    scene.play(cast(spell, "Orc"), ANN_STRIKES, ORC_STRIKES, dice=[7, 5 - penalty, 6 - penalty])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (0, 0)
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6 - penalty, 7, 5 - penalty, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_distraction_bars_magic_to_the_end_of_the_next_round():
    scene = duel(target=orc(magic=SPIRIT))
    scene.play(cast("Distraction", "Orc"), cast("Snare", "Ann", who="Orc"), dice=[7])
    assert "cannot cast" in scene.refuses("Orc", "cast", "Snare", target="Ann")
    scene.play()
    scene.play(cast("Snare", "Ann", who="Orc"), dice=[7])
    assert scene.has("Ann", terms.PRONE)


def test_hold_roots_its_target():
    scene = Scene(mage(position=[0, 0]), orc(position=[9, 0]))
    scene.play(cast("Hold", "Orc"), dice=[7])
    assert "cannot move" in scene.refuses("Orc", "move", target="Mage")


def test_fanaticism_trades_two_of_evasion_for_two_of_attack():
    scene = duel()
    scene.play(cast("Fanaticism", "Ann"), ANN_STRIKES, ORC_STRIKES, dice=[3, 4, 7, 7, 7])
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[3, 8])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_the_confused_fight_only_those_who_attack_them():
    scene = duel()
    scene.play(cast("Confusion", "Orc"), dice=[7])
    assert "confused" in scene.refuses("Orc", "attack", target="Ann")
    scene.play(ANN_STRIKES, dice=[3])
    assert "confused" in scene.refuses("Orc", "attack", target="Mage")
    scene.play(ORC_STRIKES, dice=[5, 7])
    assert scene.lost("Ann") == 4


@pytest.mark.parametrize(("roll", "bound"), [(7, True), (8, False)])
def test_binding_is_broken_with_level_and_strength_against_the_casting_total(roll, bound):
    scene = duel(target=orc(magic=SPIRIT))
    scene.play(cast("Binding", "Ann", who="Orc"), dice=[7])
    scene.play(ORC_STRIKES, dice=[9, 7])
    assert scene.lost("Ann") == 4
    assert "break free" in scene.refuses("Ann", "attack", target="Orc")
    scene.play(order("Ann", "escape"), dice=[roll])
    assert scene.has("Ann", terms.BOUND) == bound


def test_mute_bars_spells_but_not_a_breath():
    scene = duel(target=orc(magic=SPIRIT, breath={"range": 5, "key": 10, "power": 5}))
    scene.play(cast("Mute", "Orc"), dice=[7])
    assert "cannot cast" in scene.refuses("Orc", "cast", "Snare", target="Ann")
    scene.play(cast("breath", "Ann", who="Orc"), dice=[7, 7])
    assert scene.lost("Ann") == 6


@pytest.mark.parametrize(
    ("roll", "label", "attack_change", "evasion_change"),
    [
        (2, "berserk", 2, -4),
        (3, "berserk", 2, -4),
        (4, "frightened", -1, -1),
        (5, "frightened", -2, -2),
        (6, "frightened", -3, -3),
        (7, "fleeing", 0, 0),
        (9, "fleeing", 0, 0),
        (10, "frozen", 0, 0),
        (11, "frozen", 0, 0),
        (12, "knocked-out", 0, 0),
    ],
)
def test_fear_rolls_on_the_panic_table(roll, label, attack_change, evasion_change):
    scene = duel()
    scene.play(cast("Fear", "Orc"), dice=[7, roll])
    [effect] = [active.effect for active in scene["Orc"].effects]
    assert (effect.label, effect.attack, effect.evasion) == (label, attack_change, evasion_change)
    assert scene.stands("Orc") == (roll != 12)


@pytest.mark.parametrize(("roll", "label"), [(7, "berserk"), (8, "frightened"), (9, "frozen")])
def test_one_who_cannot_move_is_cornered(roll, label):
    scene = duel(target=orc(move=0))
    scene.play(cast("Fear", "Orc"), dice=[7, roll])
    assert bears(scene, "Orc") == [label]


def test_one_in_a_panic_can_only_flee():
    scene = duel()
    scene.play(cast("Fear", "Orc"), dice=[7, 8])
    assert "can only flee" in scene.refuses("Orc", "attack", target="Ann")


def test_turn_undead_passes_over_the_living_and_destroys_the_undead_on_twelve():
    undead = {"traits": ["undead", "mind-immune"]}
    scene = Scene([mage(), character()], [orc(), orc("Bones", **undead), orc("Rags", **undead)])
    scene.play(cast("Turn Undead", "Bones"), dice=[7, 12, 7, 10])
    assert (scene["Bones"].dead, bears(scene, "Rags"), bears(scene, "Orc")) == (True, ["frozen"], [])


def test_holy_light_burns_only_the_undead_and_blinds_all_who_fail_for_a_round():
    scene = Scene([mage(), character()], [orc(), orc("Bones", traits="undead")])
    # Ann and Orc fail to resist, and Bones resists. Then, both blind, Ann hits on her usual 6.
    scene.play(cast("Holy Light"), ANN_STRIKES, dice=[7, 9, 7, 6, 7, 6, 7])
    assert [scene.lost(name) for name in ("Ann", "Orc", "Bones")] == [0, 7, 3 + 7 - 2]
    assert [len(bears(scene, name)) for name in ("Mage", "Ann", "Orc", "Bones")] == [0, 1, 1, 0]
    scene.play(order("Ann", "attack", target="Bones"), dice=[6, 7])
    assert scene.lost("Bones") == 8 + 7


def test_holy_light_passes_over_the_living_fallen_and_does_not_blind_what_it_destroys():
    scene = Scene(mage(), [orc(current_life=0), orc("Bones", traits="undead", life=1), far()])
    scene.play(cast("Holy Light"), dice=[7, 7])
    assert (scene["Bones"].dead, bears(scene, "Bones"), bears(scene, "Orc")) == (True, [], [])


@pytest.mark.parametrize(("spell", "left"), [("Sanity", ["プロテクション"]), ("Dispel Magic", [])])
def test_sanity_ends_spells_on_the_mind_and_dispel_magic_ends_all(spell, left):
    scene = Scene([mage(), character(conditions="bad-footing")], orc(magic=SPIRIT))
    scene.play(cast("Protection", "Ann"), cast("Sleep", "Ann", who="Orc"), dice=[3, 7])
    scene.play(cast(spell, "Ann"), dice=[11])
    assert bears(scene, "Ann") == ["bad-footing", *left]


def test_dispel_magic_is_offered_for_allies_and_may_take_an_area():
    scene = duel()
    scene.play(cast("Protection", ["Ann", "Orc"]), dice=[3])
    scene.until("Mage")
    offered = [scene.describe(choice) for choice in scene.legal_choices()]
    assert any("Dispel Magic" in text and "Ann" in text for text in offered)
    scene.play(cast("Dispel Magic (area)", "Orc"), dice=[3])
    assert bears(scene, "Ann") + bears(scene, "Orc") == []


@pytest.mark.parametrize(("toxicity", "roll", "cured"), [(14, 7, True), (14, 6, False), (30, 12, True)])
def test_cure_poison_must_reach_the_toxicity(toxicity, roll, cured):
    scene = duel(target=orc(attacks=[attack(poison={"toxicity": toxicity})]))
    scene.play(ORC_STRIKES, dice=[5, 7, 3])
    scene.play(cast("Cure Poison", "Ann"), dice=[roll])
    assert scene.has("Ann", terms.POISONED) != cured


def in_silence(dice):
    out = orc("Out", position=[25.01, 0], mind_resistance=13)
    foes = [orc(position=[20, 0]), orc("Urk", position=[20, 5]), out]
    scene = Scene(mage(position=[0, 0]), foes)
    scene.play(cast("Silence", "Orc"), dice=dice)
    return scene


def silenced(scene):
    return [one.name for one in scene.combatants if one.conditions & terms.SILENCED]


def test_a_zone_holds_those_who_are_in_it_now_but_for_any_who_resisted():
    scene = in_silence([7, 6])
    assert silenced(scene) == ["Orc"]
    scene.play(order("Orc", "move", to=[14, 0]), order("Out", "move", to=[25, 0]))
    assert silenced(scene) == ["Out"]


def test_a_zone_is_not_laid_if_every_roll_for_it_fails():
    scene = in_silence([2, 2])
    scene.play(order("Out", "move", to=[25, 0]))
    assert silenced(scene) == []


def test_a_zone_ends_on_time_for_one_who_came_late():
    scene = in_silence([6, 6])
    wait(scene, 16)
    scene.play(order("Out", "move", to=[25, 0]))
    assert silenced(scene) == ["Out"]
    scene.play()
    assert (silenced(scene), scene.fight.zones) == ([], ())


def test_dispelling_one_in_a_zone_ends_it_for_all_even_after_a_save():
    scene = in_silence([7, 7])
    scene.fight.restore(codec.loads(codec.dumps(scene.fight)))
    scene.play(cast("Dispel Magic", "Orc", expand={"range": 2}), dice=[3])
    assert silenced(scene) == []


@pytest.mark.parametrize(("key", "dice", "damage"), [(30, [], 0), (31, [11, 3, 3, 7], 2 + 4 - 2 - 2)])
def test_missile_protection_stops_missiles_up_to_key_thirty(key, dice, damage):
    archer = character("Foe", weapons=[weapon("long bow", key=key, extra_damage=4)], position=[40, 0])
    scene = Scene([mage(position=[0, 0]), character(position=[5, 0])], archer)
    scene.play(cast("Missile Protection", "Mage"), order("Foe", "shoot", target="Ann"), dice=[3, *dice])
    assert scene.lost("Ann") == damage


@pytest.mark.parametrize(
    ("spell", "element", "to", "damage"),
    [("", "fire", 5, 4), ("", "cold", 5, 6), (" (cold)", "cold", 5, 4), ("", "fire", 6, 6)],
)
def test_a_protective_circle_takes_two_off_fire_or_cold_within_it(spell, element, to, damage):
    breath = {"range": 30, "key": 10, "power": 5, "element": element}
    scene = Scene([mage(position=[0, 0]), character(position=[3, 0])], orc(breath=breath, position=[20, 0]))
    moves = order("Ann", "move", to=[to, 0])
    scene.play(cast("Protective Circle" + spell), moves, cast("breath", "Ann", who="Orc"), dice=[3, 7, 7])
    assert scene.lost("Ann") == damage
