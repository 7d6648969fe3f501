"""The numbers that follow from a sheet, its gear and the table's settings."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.scene import Scene, character, encounter, monster, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
BASIC = {"weapon_modifiers": False}


def ann(rules=None, **more):
    return encounter(character(**more), monster(), rules=rules).opening.fighters[0]


def blow(**more):
    """攻撃力, 打撃力, クリティカル値 and 追加ダメージ."""
    [attack] = ann(**more).numbers.usual_attacks
    return attack.accuracy, attack.key, attack.critical, attack.damage


def guard(**more):
    """回避力, 防御力 and ダメージ減少."""
    fighter = ann(**more)
    return fighter.numbers.evasion, fighter.sheet.armor_key, fighter.sheet.reduction


@pytest.mark.parametrize(("score", "bonus"), [(5, 0), (6, 1), (17, 2), (18, 3), (24, 4)])
def test_a_bonus_is_a_sixth_of_the_score_rounded_down(score, bonus):
    assert blow(dexterity=score, strength=score, weapons=[weapon("dagger", 1)]) == (
        2 + bonus,
        1,
        10,
        2 + bonus,
    )
    assert guard(agility=score)[0] == 2 + bonus


def test_the_adventurer_level_is_the_highest_skill_and_adds_no_points():
    fighter = ann(skills={"fighter": 1, "bard": 4, "priest": 2}, life=18, mind=6, intelligence=19)
    sheet = fighter.sheet
    assert (sheet.level, sheet.reduction, sheet.life_resistance, sheet.mind_resistance) == (4, 4, 7, 5)
    assert (fighter.life, fighter.mind, sheet.magic[0].power) == (18, 6, 2 + 3)


def test_the_unskilled_add_no_bonus_but_a_shield_still_counts():
    assert blow(skills={}) == (0, 10, 10, 0)
    assert guard(skills={}, shield="small") == (1, 0, 0)
    assert ann(skills={}).sheet.life_resistance == 0


def test_lost_life_does_not_move_the_bonus():
    assert ann(life=18, current_life=1).sheet.life_resistance == 2 + 3


@pytest.mark.parametrize(
    ("gear", "numbers"),
    [
        ({"weapons": [weapon("rapier", 7)]}, (5, 7, 9, 5)),
        ({"weapons": [weapon("rapier", 8)]}, (3, 8, 10, 3)),
        ({"weapons": [weapon("rapier", 8, quality=1)]}, (5, 8, 9, 5)),
        ({"weapons": [], "armor": {"class": "ring-mail", "strength": 7}}, (5, 0, 11, 5)),
        ({"weapons": [], "armor": {"class": "hard-leather", "strength": 8}}, (3, 0, 12, 3)),
        ({"weapons": [], "armor": {"class": "chain", "strength": 10, "quality": 3}}, (3, 0, 12, 3)),
        (
            {"weapons": [], "armor": {"class": "chain", "strength": 10, "quality": 3, "mithril": True}},
            (5, 0, 11, 5),
        ),
    ],
)
def test_a_thief_needs_gear_within_half_the_strength_rounded_up_or_fights_as_a_fighter(gear, numbers):
    assert blow(strength=13, skills={"thief": 3, "fighter": 1}, **gear) == numbers


@pytest.mark.parametrize(("armor", "damage"), [(6, 7 + 3), (7, 0)])
def test_a_ranger_shoots_with_the_skill_in_light_armour_and_never_evades_with_it(armor, damage):
    gear = {
        "skills": {"ranger": 5},
        "weapons": [weapon("long bow", 12)],
        "armor": {"class": "soft-leather", "strength": armor},
    }
    scene = Scene(character(**gear), monster(), distance=30)
    scene.play(order("Ann", "shoot", target="Orc"), dice=[3, 5] if damage else [9])
    assert (scene.lost("Orc"), scene["Ann"].numbers.evasion) == (damage, 0)


def test_gear_with_no_stated_strength_is_the_heaviest_that_the_skill_can_use():
    gear = {"strength": 15, "weapons": "rapier", "armor": "hard-leather"}
    assert (blow(**gear)[1], guard(**gear)[1]) == (14, 13)
    assert (blow(**gear, skills={"thief": 1})[1], guard(**gear, skills={"thief": 1})[1]) == (8, 8)
    assert guard(**gear, skills={"ranger": 1})[1] == 8


@pytest.mark.parametrize(("more", "key"), [({}, 18), ({"shield": "small"}, 13)])
def test_a_hand_and_a_half_weapon_takes_both_hands_if_it_can(more, key):
    assert blow(strength=13, weapons="bastard sword", **more)[1] == key


def test_a_magic_weapon_adds_to_attack_and_damage_and_mithril_to_the_key():
    assert blow(weapons=[weapon(magic=2)]) == (6, 10, 10, 6)
    assert blow(weapons=[weapon("ブロード・ソード＋１")]) == (5, 10, 10, 5)
    assert blow(weapons=[weapon(mithril=True)]) == (4, 15, 10, 4)
    assert blow(weapons=[weapon(silver=True)]) == (4, 10, 10, 4)


def test_high_quality_lowers_the_strength_needed_and_not_the_key():
    assert blow(strength=11, weapons=[weapon(strength=16, quality=5)])[1] == 16
    assert guard(strength=8, weapons=[], armor={"class": "hard-leather", "quality": 5})[1] == 13


def test_magic_armour_adds_to_evasion_and_reduces_only_weapons():
    assert guard(armor="cloth+2") == (6, 3, 4)
    scene = Scene(character(armor="cloth+2"), monster(magic={"school": "holy", "level": 2, "power": 5}))
    scene.play(order("Orc", "cast", "Force", target="Ann"), dice=[7, 7])
    assert scene.lost("Ann") == 3 + 5 - 2


@pytest.mark.parametrize(
    ("shield", "rules", "accuracy", "evasion"),
    [
        ("small", None, 4, 5),
        ("large", None, 3, 6),
        ("ラージ・シールド+1", None, 4, 7),
        ("large", BASIC, 4, 5),
        ({"class": "small", "carried": "back"}, None, 4, 4),
    ],
)
def test_shields(shield, rules, accuracy, evasion):
    sheet = {"strength": 13, "shield": shield, "rules": rules}
    assert (blow(**sheet)[0], guard(**sheet)[0]) == (accuracy, evasion)


def test_the_basic_rule_has_the_strength_plus_five_in_two_hands_and_critical_ten():
    assert blow(rules=BASIC, weapons=[weapon("heavy mace", hands=1)]) == (4, 10, 10, 4)
    assert blow(rules=BASIC, weapons=[weapon("heavy mace", hands=2)]) == (4, 15, 10, 4)
    assert blow(rules=BASIC, weapons=[]) == (4, 0, 10, 4)
    assert guard(rules=BASIC, armor="chain") == (4, 12, 2)


@pytest.mark.parametrize(("rules", "dice"), [(None, [7, 3, 10, 2]), (BASIC, [7, 3, 10, 3, 2])])
def test_blades_critical_on_one_more_against_metal_only_with_the_weapon_modifiers(rules, dice):
    scene = Scene(character(agility=13), character("Orc", armor="ring-mail"), rules=rules)
    scene.play(ANN_STRIKES, dice=dice)
    assert scene.lost("Orc") == 5 + 4 + (1 if rules else 0)


@pytest.mark.parametrize(("dice", "damage"), [([5, 6, 7], 7), ([5, 7], 0), ([11, 12, 7], 7)])
def test_where_monsters_roll_the_character_still_wins_ties(dice, damage):
    scene = Scene(character(), monster(), rules={"monsters_roll": True})
    scene.play(ANN_STRIKES, dice=dice)
    scene.play(ORC_STRIKES, dice=[12, 11])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (damage, 0)


def test_the_two_weapon_limit_may_spare_a_fighters_one_weapon():
    pair = character(weapons=[weapon(strength=12), weapon("short sword", 6, carried="hand")])
    assert "6" in Scene(pair, monster()).refuses("Ann", "attack", target="Orc", options="two-weapons")
    scene = Scene(pair, monster(), rules={"two_weapon_limit": "one"})
    scene.play(order("Ann", "attack", target="Orc", options="two-weapons"), dice=[8, 7, 9])
    assert scene.lost("Orc") == 4 + 4


@pytest.mark.parametrize(("handedness", "needed"), [("right", 8), ("left", 8), ("both", 6)])
def test_the_off_hand_is_at_minus_two_for_all_but_the_ambidextrous(handedness, needed):
    pair = character(handedness=handedness, weapons=[weapon(), weapon("rapier", carried="hand")])
    scene = Scene(pair, monster())
    scene.play(order("Ann", "attack", "rapier", target="Orc"), dice=[needed - 1])
    scene.play(order("Ann", "attack", "rapier", target="Orc"), dice=[needed, 7])
    assert scene.lost("Orc") == 7


def test_a_sheet_may_state_any_derived_number():
    paper = weapon(accuracy=9, key=21, critical=8, extra_damage=-1)
    assert blow(weapons=[paper]) == (9, 21, 8, -1)
    assert guard(shield="small", evasion=9, armor_key=20, damage_reduction=7) == (9, 20, 7)
    sheet = ann(skills={"priest": 1}, level=6, life_resistance=1, magic_power=9).sheet
    assert (sheet.reduction, sheet.life_resistance, sheet.mind_resistance, sheet.magic[0].power) == (
        6,
        1,
        8,
        9,
    )


@pytest.mark.parametrize("critical", [9, 12, 13])
def test_a_thiefs_stated_critical_value_is_not_lowered_again(critical):
    assert blow(skills={"thief": 2}, weapons=[weapon("light mace", 6, critical=critical)])[2] == critical


def test_a_stated_number_still_moves_with_the_fight():
    scene = Scene(character(shield="small", evasion=6), monster())
    scene.play(ORC_STRIKES, dice=[4])
    scene.play(order("Ann", "drop", "small shield"), ORC_STRIKES, dice=[4, 7])
    assert scene.lost("Ann") == 4


@pytest.mark.parametrize(
    ("situation", "penalty"),
    [
        ("blind", 4),
        ("half-blind", 2),
        ("bad-footing", 2),
        ("in-water", 2),
        ("under-water", 4),
        ("prone", 2),
        (["bad-footing", {"name": "smoke", "attack": -1, "evasion": -1}], 3),
    ],
)
def test_a_situation_lowers_attack_and_evasion(situation, penalty):
    scene = Scene(character(conditions=situation), monster())
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[5 + penalty, 6 + penalty])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (0, 0)
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6 + penalty, 7, 5 + penalty, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


def test_an_encounters_situation_is_on_everyone_and_does_not_stack_with_their_own():
    scene = Scene(character(conditions="足場が悪い"), monster(), conditions="bad-footing")
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[6, 7, 5, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (7, 4)


@pytest.mark.parametrize("situation", ["airborne", "keen-sensed"])
def test_the_airborne_and_the_keen_sensed_are_attacked_at_minus_two(situation):
    scene = Scene(character(), monster(conditions=situation))
    scene.play(ANN_STRIKES, dice=[7])
    scene.play(ANN_STRIKES, dice=[8, 7])
    assert scene.lost("Orc") == 7


def test_a_sleeping_monster_is_hit_on_all_but_double_ones_and_criticals_come_one_sooner():
    scene = Scene(character(), [monster(conditions="asleep", evasion=30), monster("Urk")])
    scene.play(ANN_STRIKES, dice=[2])
    scene.play(ANN_STRIKES, dice=[3, 9, 3])
    assert (scene.lost("Orc"), scene.has("Orc", terms.ASLEEP)) == (5 + 1 + 4, False)


def test_a_sleeping_character_is_hit_automatically_and_wakes():
    scene = Scene([character(conditions="asleep"), character("Bo")], monster())
    scene.play(ORC_STRIKES, dice=[7])
    assert (scene.lost("Ann"), scene.has("Ann", terms.ASLEEP)) == (4, False)
