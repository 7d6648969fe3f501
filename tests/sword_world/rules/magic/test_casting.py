"""The casting roll, resistance, and the points that a spell deals or heals."""

import pytest

from tests.scenes import order
from tests.sword_world.casters import bears, cast, duel, far, mage, orc, spent
from tests.sword_world.scene import Scene, attack, character

BOLT = "Energy Bolt"


def damage_after(spell, dice, **target):
    scene = duel(target=orc(**target))
    scene.play(cast(spell, "Orc"), dice=dice)
    return scene.lost("Orc")


def shaman(name="Orc", **more):
    """魔力 5, and so 魔法強度 12."""
    return orc(name, magic={"school": "spirit", "level": 3, "power": 5}, **more)


@pytest.mark.parametrize(("roll", "bearing"), [(2, []), (3, ["プロテクション"])])
def test_an_unresisted_spell_fails_only_on_double_ones(roll, bearing):
    scene = duel()
    scene.play(cast("Protection", "Ann"), dice=[roll])
    assert bears(scene, "Ann") == bearing


def test_a_spell_that_fails_on_several_does_not_read_as_if_one_were_immune():
    scene = Scene([mage(), character()], orc())
    log = scene.play(cast("Protection", ["Ann", "Mage"]), dice=[2])
    assert log.count("it fails here too") == 1
    assert "no effect" not in log


def test_a_tie_with_a_monsters_resistance_takes_full_effect_and_ignores_its_defence():
    assert damage_after(BOLT, [7, 9], defense=9) == 5 + 7 - 2


def test_a_resisted_spell_loses_ten_from_its_key_and_cannot_critical():
    assert damage_after(BOLT, [6, 12]) == 4 + 7 - 2


def test_a_spell_criticals_on_ten():
    assert damage_after(BOLT, [7, 10, 12, 2]) == 5 + 7 + 0 + 7 - 2


def test_double_sixes_overcome_any_resistance_and_double_ones_do_nothing():
    assert damage_after(BOLT, [12, 9], mind_resistance=30) == 10
    assert damage_after(BOLT, [2], mind_resistance=1) == 0


def test_double_ones_on_the_table_deal_nothing():
    assert damage_after(BOLT, [7, 2]) == 0


def test_the_level_takes_damage_no_lower_than_zero():
    assert damage_after(BOLT, [7, 7], level=11) == 0


@pytest.mark.parametrize(
    ("target", "dice", "damage"),
    [
        ({"weak_to": "fire"}, [7, 7], 5 + 5),
        ({"strong_to": "fire"}, [7, 7], 2 + 5),
        ({"strong_to": "fire"}, [6], 5),  # a key below 0 leaves 魔力 alone
        ({"weak_to": "cold"}, [7, 7], 3 + 5),
        ({"immune_to": "fire"}, [], 0),
    ],
)
def test_an_element_moves_the_key_by_ten(target, dice, damage):
    assert damage_after("Fire Bolt", dice, **target) == damage


@pytest.mark.parametrize(
    ("dice", "damage"),
    [([7, 10, 9], 8), ([7, 9, 9], 10), ([12, 12, 9], 8), ([2], 0)],
)
def test_between_characters_both_roll_and_a_tie_resists(dice, damage):
    scene = Scene(mage(), character(armor="chain"))
    scene.play(cast(BOLT, "Ann"), dice=dice)
    assert scene.lost("Ann") == damage


@pytest.mark.parametrize(("roll", "damage"), [(8, 3 + 5 - 2), (7, 5 + 5 - 2)])
def test_a_character_resists_a_monster_by_reaching_its_magic_power_plus_seven(roll, damage):
    scene = Scene(character(armor="chain"), shaman())
    scene.play(cast("Fire Bolt", "Ann", who="Orc"), dice=[roll, 9])
    assert (scene.lost("Ann"), spent(scene, "Orc")) == (damage, 2)


def test_a_monster_never_fails_an_unresisted_spell():
    scene = Scene(character(), shaman())
    scene.play(cast("Water Screen", "Orc", who="Orc"))
    assert bears(scene, "Orc") == ["ウォーター・スクリーン"]


def test_a_spirit_casts_free_and_cannot_expand():
    scene = Scene(character(), shaman(traits="spirit", mind="-"))
    assert "cannot be expanded" in scene.refuses(
        "Orc", "cast", "Fire Bolt", target="Ann", expand={"range": 2}
    )
    scene.play(cast("Fire Bolt", "Ann", who="Orc"), dice=[7, 9])
    assert (scene.lost("Ann"), scene.stands("Orc")) == (8, True)


@pytest.mark.parametrize(("dice", "damage"), [([7, 7, 9], 10), ([7, 8, 9], 8), ([7, 12, 9], 8)])
def test_where_monsters_roll_they_roll_to_resist(dice, damage):
    scene = duel(rules={"monsters_roll": True})
    scene.play(cast(BOLT, "Orc"), dice=dice)
    assert scene.lost("Orc") == damage


@pytest.mark.parametrize(("dice", "damage"), [([2, 3, 9], 6), ([12, 11, 9], 8), ([10, 11, 9], 6)])
def test_where_monsters_roll_they_roll_to_cast_and_nothing_of_theirs_is_automatic(dice, damage):
    scene = Scene(character(), shaman(), rules={"monsters_roll": True})
    scene.play(cast("Fire Bolt", "Ann", who="Orc"), dice=dice)
    assert scene.lost("Ann") == damage


def test_mind_damage_fells_at_zero_with_no_death_check():
    scene = duel(target=orc(mind=8))
    scene.play(cast("Shade", "Orc"), dice=[7, 7])
    assert (scene["Orc"].mind, scene.lost("Orc"), scene.stands("Orc"), scene["Orc"].dead) == (
        0,
        0,
        False,
        False,
    )


def test_a_monster_with_no_mind_points_is_immune_to_mind_damage():
    scene = duel(target=orc(mind="-"))
    assert "no effect on Orc" in scene.play(cast("Shade", "Orc"))
    assert scene.stands("Orc")


@pytest.mark.parametrize(("traits", "dead"), [([], False), (["undead"], True)])
def test_one_drained_to_zero_by_the_undead_dies(traits, dead):
    drain = {"name": "Drain", "kind": "mind-damage", "range": "touch", "key": 10, "power": 5}
    scene = Scene([character(current_mind=8), mage()], orc(traits=traits, breath=drain))
    scene.play(cast("Drain", "Ann", who="Orc"), dice=[7, 9])
    assert (scene.stands("Ann"), scene["Ann"].dead) == (False, dead)


def test_shoot_arrow_never_misses_but_meets_armour():
    assert damage_after("Shoot Arrow", [3, 10, 7], defense=6, evasion=30, mind_resistance=30) == 8 + 5 + 7 - 6


def patient(life):
    return Scene([mage(), character(life=30, current_life=life)], orc())


@pytest.mark.parametrize(
    ("life", "dice", "after"), [(1, [3, 12], 15), (25, [3, 7], 30), (1, [3, 2], 1), (1, [2], 1)]
)
def test_cure_wounds_heals_the_table_plus_magic_power_with_no_critical(life, dice, after):
    scene = patient(life)
    scene.play(cast("Cure Wounds", "Ann"), dice=dice)
    assert scene["Ann"].life == after


@pytest.mark.parametrize(("life", "stands"), [(-9, True), (-10, False)])
def test_healing_counts_up_from_below_zero_and_wakes_at_one(life, stands):
    scene = patient(life)
    scene.play(cast("Cure Wounds", "Ann"), dice=[3, 7])
    assert (scene["Ann"].life, scene.stands("Ann")) == (life + 10, stands)


def test_the_dead_cannot_be_healed():
    scene = Scene([mage(), character(current_life=1)], orc())
    scene.play(order("Orc", "attack", target="Ann"), dice=[3, 7, 2])
    assert "out of the fight" in scene.refuses("Mage", "cast", "Cure Wounds", target="Ann")


def test_cure_wounds_hurts_the_undead_unless_they_resist():
    assert damage_after("Cure Wounds", [7, 12], traits="undead") == 7 + 7 - 2
    assert damage_after("Cure Wounds", [6], traits="undead") == 0


def test_healing_restores_all_life_and_takes_the_undead_to_zero():
    scene = patient(-5)
    scene.play(cast("Healing", "Ann"), dice=[3])
    assert scene.lost("Ann") == 0
    assert damage_after("Healing", [7], traits="undead") == 30


def test_an_undead_ally_accepts_a_spell_that_does_not_heal():
    scene = Scene([mage(), orc("Bones", traits="undead")], far())
    scene.play(cast("Fanaticism", "Bones"), dice=[3])
    assert bears(scene, "Bones") == ["ファナティシズム"]


def test_transfer_mental_power_costs_one_more_than_it_gives_and_wakes_the_fainted():
    scene = Scene([mage(), character(current_mind=0)], orc())
    scene.play(cast("Transfer Mental Power", "Ann", count=10), dice=[3])
    assert (spent(scene), scene["Ann"].mind, scene.stands("Ann")) == (11, 10, True)


@pytest.mark.parametrize(
    ("dice", "ann", "cost"), [([4], 0, 0), ([5], 0, 0), ([6, 7, 9, 7], 8, 1)], ids=["4", "5", "6"]
)
def test_a_spell_that_flies_into_a_grapple_takes_the_outsiders_die(dice, ann, cost):
    scene = Scene([mage(), character(weapons=[], life=18)], orc())
    scene.play(order("Ann", "grapple", target="Orc"), dice=[11])
    scene.play(cast(BOLT, "Orc"), dice=dice)
    assert (scene.lost("Ann"), scene.lost("Orc"), spent(scene)) == (ann, 0, cost)


@pytest.mark.parametrize(("die", "cost"), [(3, 1), (4, 0)])
def test_so_does_one_at_a_monster_that_holds_a_victim(die, cost):
    scene = Scene([mage(), character(life=40)], orc(attacks=[attack(traits="strangles")]))
    scene.play(order("Orc", "attack", target="Ann"), dice=[3, 7])
    fumble_then_squeeze = [2, 7] if cost else [7]
    scene.play(cast(BOLT, "Orc"), dice=[die, *fumble_then_squeeze])
    assert spent(scene) == cost


def test_a_flying_spell_lands_on_empty_ground_whoever_is_hiding_elsewhere():
    smoke = {"name": "Smoke", "school": "ancient", "cost": 5, "range": 30, "radius": 2, "kind": "effect"}
    smoke |= {"zone": True, "shot": True, "effect": {"attack": -1}}
    party = [mage(position=[0, 0], spells=[smoke]), character(position=[-20, 0], conditions=["hidden"])]
    scene = Scene(party, orc(position=[25, 0]))
    scene.play(cast("Smoke", centre=[12, 0]), dice=[7])
    assert (len(scene.fight.zones), spent(scene)) == (1, 1)


def test_a_target_who_falls_before_a_spell_on_several_is_told_of_and_still_paid_for():
    scene = Scene([mage(agility=10), character()], [orc(life=1), orc("Two")])
    log = scene.play(order("Ann", "attack", target="Orc"), cast(BOLT, ["Orc", "Two"]), dice=[7, 7, 7, 7])
    assert "| on Orc → lost: Orc is out of the fight" in log
    assert spent(scene) == 2
