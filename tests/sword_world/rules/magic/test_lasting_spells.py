"""Spells that change a fighter's numbers, wear life down, or guard against harm."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, far
from tests.sword_world.high_magic import bout, foe, master
from tests.sword_world.scene import Scene, attack, character, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
ORC_STRIKES_MAGE = order("Orc", "attack", target="Mage")


@pytest.mark.parametrize(
    ("agility", "bonus"), [(2, 0), (3, 1), (8, 1), (9, 2), (14, 2), (15, 3), (21, 4), (26, 4)]
)
def test_haste_doubles_agility_and_adds_to_evasion_by_the_table(agility, bonus):
    scene = bout(master("sorcerer"), ann=character(agility=agility))
    scene.play(cast("Haste", "Ann"), dice=[3])
    numbers = scene["Ann"].numbers
    assert (numbers.agility, numbers.walk) == (2 * agility, 200 * agility)
    assert numbers.evasion == 2 + agility // 6 + bonus


@pytest.mark.parametrize(
    ("agility", "penalty"), [(4, 0), (5, 0), (6, 1), (17, 1), (18, 2), (29, 2), (30, 3), (42, 4)]
)
def test_slow_halves_agility_and_takes_from_evasion_by_the_table(agility, penalty):
    scene = bout(master("sorcerer"), foe(agility=agility, evasion=12))
    scene.play(cast("Slow", "Orc"), dice=[7])
    numbers = scene["Orc"].numbers
    assert (numbers.agility, numbers.evasion + 7) == ((agility + 1) // 2, 12 - penalty)


def test_the_hasted_act_sooner_from_the_next_round():
    scene = bout(master("sorcerer"), foe(agility=15))
    scene.play(cast("Haste", "Ann"), dice=[3])
    log = scene.play(ANN_STRIKES, ORC_STRIKES, dice=[2, 12])
    assert log.index("Ann: attack") < log.index("Orc: attack")


@pytest.mark.parametrize(("roll", "borne"), [(8, "ヘイスト"), (7, "フル・ポテンシャル")])
def test_one_spell_on_the_body_replaces_another_only_by_reaching_its_total(roll, borne):
    scene = bout(master("sorcerer"))
    scene.play(cast("Full Potential", "Ann"), dice=[8])
    scene.play(cast("Haste", "Ann"), dice=[roll])
    assert bears(scene, "Ann") == [borne]


@pytest.mark.parametrize(
    ("roll", "dice", "lost"), [(7, [12, 10, 7], 8 + 5 + 12 - 2), (6, [12, 10], 5 + 12 - 2)]
)
def test_blade_net_cuts_only_one_who_acts_and_less_after_a_resistance(roll, dice, lost):
    scene = bout(master("sorcerer"))
    scene.play(cast("Blade Net", "Orc"), dice=[roll])
    assert scene.lost("Orc") == 0
    log = scene.play(ORC_STRIKES, dice=dice)
    assert scene.lost("Orc") == lost
    assert f"{-4 if roll == 7 else -2} (Blade Net)" in log


def test_lightning_bind_holds_and_burns_as_each_round_ends():
    scene = bout(master("sorcerer"))
    scene.play(cast("Lightning Bind", "Orc"), dice=[7, 7])
    scene.play(dice=[7])
    assert scene.lost("Orc") == 2 * (5 + 12 - 2)
    assert not scene.fight.able() & scene["Orc"].bit


def test_one_who_resists_lightning_bind_acts_at_minus_4_and_takes_key_10():
    scene = bout(master("sorcerer"))
    scene.play(cast("Lightning Bind", "Orc"), dice=[6, 7])
    log = scene.play(ORC_STRIKES, dice=[3, 12])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (3 + 7 + 2 * (12 - 2), 0)
    assert "-4 (Lightning Bind)" in log


@pytest.mark.parametrize("spell", ["Rune Rope", "Blade Net", "Lightning Bind"])
def test_nothing_ropes_the_huge(spell):
    scene = bout(master("sorcerer"), foe(traits="huge"))
    assert "no effect on Orc" in scene.play(cast(spell, "Orc"))


def test_the_roped_can_still_pray():
    magic = [{"school": "holy", "level": 2, "power": 3}, {"school": "ancient", "level": 1, "power": 3}]
    scene = bout(master("sorcerer"), foe(magic=magic))
    scene.play(cast("Rune Rope", "Orc"), dice=[7])
    assert "Rune Rope" in scene.refuses("Orc", "attack", target="Ann")
    assert "Rune Rope" in scene.refuses("Orc", "cast", "Energy Bolt", target="Ann")
    scene.play(cast("Force", "Ann", who="Orc"), dice=[3, 7])
    assert scene.lost("Ann") == 3 + 3 - 2


def test_a_damage_poison_deals_its_roll_a_point_a_round_from_the_first():
    scene = bout(master("dark_priest"))
    scene.play(cast("Poison (damage)", "Orc"), dice=[7, 7])
    assert scene.lost("Orc") == 1
    for _ in range(20):
        scene.play()
    assert (scene.lost("Orc"), bears(scene, "Orc")) == (5 + 12, [])


def test_a_damage_poison_does_nothing_on_double_ones():
    scene = bout(master("dark_priest"))
    scene.play(cast("Poison (damage)", "Orc"), dice=[7, 2])
    scene.play()
    assert (scene.lost("Orc"), bears(scene, "Orc")) == (0, [])


def test_a_paralysing_poison_takes_hold_as_the_next_round_ends():
    scene = bout(master("dark_priest"))
    scene.play(cast("Poison (paralysis)", "Orc"), dice=[7])
    assert not scene.has("Orc", terms.PARALYZED)
    scene.play(ORC_STRIKES, dice=[12])
    assert scene.has("Orc", terms.PARALYZED)


@pytest.mark.parametrize(("life", "dies"), [(5, True), (17, True), (19, False)])
def test_the_suffocated_die_after_as_many_rounds_as_their_life_if_the_spell_lasts(life, dies):
    scene = bout(master("shaman"), foe(life=life))
    scene.play(cast("Suffocate", "Orc"), dice=[7])
    for _ in range(life):
        assert scene.stands("Orc")
        scene.play()
    assert scene["Orc"].dead == dies


def test_heat_metal_burns_each_round_until_the_priest_is_wounded():
    knight = character("Orc", armor="ring-mail", life=40, agility=8)
    scene = bout(master("priest", god="Braki", damage_reduction=0), knight)
    scene.play(cast("Heat Metal", "Orc"), dice=[3, 7])
    scene.play(ORC_STRIKES_MAGE, dice=[11, 3, 7, 3])
    assert (scene.lost("Orc"), bears(scene, "Orc")) == (3 + 12 - 2, [])


def test_valkyrie_blessing_takes_50_before_any_armour_and_all_of_the_blow_that_breaks_it():
    scene = bout(master("shaman"), foe(attacks=[attack(damage=25)]))
    scene.play(cast("Valkyrie Blessing", "Ann"), ORC_STRIKES, dice=[3, 2])
    scene.play(ORC_STRIKES, dice=[2])
    assert scene.has("Ann", terms.ABSORBING)
    scene.play(ORC_STRIKES, dice=[2])
    assert (scene.lost("Ann"), bears(scene, "Ann")) == (0, [])


def test_valkyrie_blessing_takes_magic_too():
    scene = bout(master("shaman"), foe(breath={"range": 5, "key": 20, "power": 9}))
    log = scene.play(cast("Valkyrie Blessing", "Ann"), cast("breath", "Ann", who="Orc"), dice=[3, 3, 7])
    assert "14 is absorbed (36 left)" in log
    assert scene.lost("Ann") == 0


@pytest.mark.parametrize(("armour_roll", "lost"), [(3, 45 - 10 - 30), (2, 45)])
def test_force_field_takes_30_off_a_blow_but_for_double_ones(armour_roll, lost):
    scene = bout(master("sorcerer", life=60), foe(attacks=[attack(damage=45)]))
    scene.play(cast("Force Field"), ORC_STRIKES_MAGE, dice=[3, 2, armour_roll])
    assert scene.lost("Mage") == lost


def test_force_field_is_nothing_to_magic():
    scene = bout(master("sorcerer"), foe(breath={"range": 5, "key": 20, "power": 9}))
    scene.play(cast("Force Field"), cast("breath", "Mage", who="Orc"), dice=[3, 2, 7])
    assert scene.lost("Mage") == 5 + 9 - 10


def test_divine_armor_is_key_30_in_place_of_the_armour_worn():
    scene = bout(master("priest", god="Myrii", armor="ring-mail"), foe(attacks=[attack(damage=20)]))
    scene.play(cast("Divine Armor"), ORC_STRIKES_MAGE, dice=[3, 2, 7])
    assert scene.lost("Mage") == 20 - 7 - 10


def test_divine_weapon_is_key_30_and_hurts_what_normal_weapons_cannot():
    priest = master(god="Myrii", skills={"priest": 10, "fighter": 2})
    scene = bout(priest, foe(traits="normal-weapon-proof"))
    scene.play(cast("Divine Weapon"), dice=[3])
    scene.play(order("Mage", "attack", target="Orc"), dice=[7, 7])
    assert scene.lost("Orc") == 7 + 4


def test_weak_point_lowers_the_critical_value_of_weapons_only():
    scene = bout(master("priest", god="Rahda"))
    scene.play(cast("Weak Point", "Orc"), ANN_STRIKES, dice=[7, 7, 9, 7])
    assert scene.lost("Orc") == 5 + 3 + 4
    scene.play(cast("Force", "Orc"), dice=[7, 9])
    assert scene.lost("Orc") == 12 + 5 + 12 - 2


@pytest.mark.parametrize(("armour_roll", "lost"), [(3, 8), (4, 8 - 2)])
def test_a_character_whose_weak_point_is_known_has_no_protection_on_a_3(armour_roll, lost):
    scene = bout(master(), ann=character(conditions=[{"name": "Known", "conditions": "exposed"}]))
    scene.play(ORC_STRIKES, dice=[2, armour_roll])
    assert scene.lost("Ann") == lost


def test_luck_turns_one_failed_death_check():
    scene = bout(master("priest", god="Cha Za", life=12), foe(attacks=[attack(damage=30)]))
    scene.play(cast("Luck"), ORC_STRIKES_MAGE, dice=[3, 2, 3, 2])
    assert (scene["Mage"].dead, bears(scene, "Mage")) == (False, [])


def test_luck_turns_one_failed_resistance_and_cannot_be_cast_again_that_day():
    gaze = {"name": "Stare", "range": 10, "target_number": 30, "effect": {"conditions": "petrified"}}
    scene = bout(master("priest", god="Cha Za"), foe(powers=gaze))
    scene.play(cast("Luck"), cast("Stare", "Mage", who="Orc"), dice=[3, 7])
    assert "not ready" in scene.refuses("Mage", "cast", "Luck")
    scene.play()
    scene.play(cast("Stare", "Mage", who="Orc"), dice=[7])
    assert scene.has("Mage", terms.PETRIFIED)


def mirrored(**more):
    caster = foe(magic={"school": "ancient", "level": 4, "power": 12}, mind=40, **more)
    scene = bout(master("sorcerer", rare_spells="Magic Reflection"), caster)
    scene.play(cast("Magic Reflection"), dice=[3])
    return scene


def test_a_reflected_spell_is_resisted_by_its_own_caster_and_spends_the_mirror():
    scene = mirrored()
    scene.play(cast("Energy Bolt", "Mage", who="Orc"), dice=[7, 7])
    assert (scene.lost("Mage"), scene.lost("Orc"), bears(scene, "Mage")) == (0, 3 + 12 - 2, [])


def test_no_area_is_reflected():
    caster = foe(magic={"school": "ancient", "level": 4, "power": 12}, position=[15, 0])
    scene = Scene(master("sorcerer", rare_spells="Magic Reflection", position=[0, 0]), caster)
    scene.play(cast("Magic Reflection"), cast("Fireball", "Mage", who="Orc"), dice=[3, 2, 7])
    assert (scene.lost("Mage"), scene.has("Mage", terms.REFLECTING)) == (5 + 12 - 10, True)


def test_rune_shield_ends_and_stops_spells_but_no_breath():
    caster = foe(
        magic={"school": "ancient", "level": 1, "power": 12}, breath={"range": 5, "key": 20, "power": 9}
    )
    scene = bout(master("sorcerer"), caster)
    scene.play(cast("Protection", "Mage"), dice=[3])
    scene.play(cast("Rune Shield"), cast("Energy Bolt", "Mage", who="Orc"), dice=[3])
    assert (bears(scene, "Mage"), scene.lost("Mage")) == (["ルーン・シールド"], 0)
    scene.play(cast("breath", "Mage", who="Orc"), dice=[2, 7])
    assert scene.lost("Mage") == 5 + 9 - 10


def test_one_who_is_proof_against_spells_walks_untouched_into_a_zone():
    proof = foe(traits=[{"name": "Warded", "conditions": "spell-proof"}], position=[31, 0])
    scene = Scene(master("shaman", position=[0, 0]), [proof, far()])
    scene.play(cast("Windstorm", centre=[20, 0]), order("Orc", "move", to=[29, 0]), dice=[7])
    assert (bears(scene, "Orc"), scene.lost("Orc")) == ([], 0)


def in_a_storm(*others):
    scene = Scene([master("shaman", position=[0, 0]), *others], [foe(position=[20, 0]), far()])
    scene.play(cast("Windstorm", "Orc"), dice=[7, 7])
    return scene


def test_a_windstorm_cuts_each_round_and_leaves_3_metres_to_crawl():
    scene = in_a_storm()
    assert scene.lost("Orc") == 3 + 12 - 2
    assert "3 m" in scene.refuses("Orc", "move", to=[24, 0], movement="full")


@pytest.mark.parametrize(("roll", "lost", "attack"), [(3, 3 + 12 - 2, -4), (12, 3 + 12 - 2, -2)])
def test_one_who_enters_a_zone_rolls_once_against_its_total(roll, lost, attack):
    scene = in_a_storm(character(life=40, position=[9, 5]))
    scene.play(order("Ann", "move", to=[12, 5]), dice=[roll, 7 if roll == 3 else 9, 2])
    assert (scene.lost("Ann"), scene["Ann"].folded.attack) == (lost, attack)
    scene.play(order("Ann", "move", to=[12.5, 5]), dice=[2, 2])
    assert scene["Ann"].folded.attack == attack


def test_an_earthquake_passes_over_its_caster_and_fliers():
    foes = [foe(position=[5, 0]), foe("Bat", position=[5, 3], conditions="airborne"), far()]
    scene = Scene(master("shaman", position=[0, 0]), foes)
    scene.play(cast("Earthquake", "Orc"), dice=[7, 7])
    assert [scene.lost(name) for name in ("Mage", "Orc", "Bat")] == [0, 5 + 12 - 2, 0]


def test_a_stilled_spirit_can_be_neither_called_nor_felt():
    shaman = {"school": "spirit", "level": 1, "power": 5}
    foes = [foe(magic=shaman, position=[3, 0]), foe("Out", magic=shaman, position=[9, 0])]
    scene = Scene(master("sorcerer", position=[0, 0]), foes)
    scene.play(cast("Suppress Elemental (fire)", centre=[0, 0]), dice=[3])
    assert "stilled" in scene.refuses("Orc", "cast", "Fire Bolt", target="Mage")
    assert "no effect on Mage" in scene.play(cast("Fire Bolt", "Mage", who="Out"))


def test_a_weapon_made_too_heavy_costs_a_point_to_hit():
    knight = character("Orc", weapons=[weapon(strength=12)])
    scene = bout(master("sorcerer", rare_spells="Increase Weight"), knight)
    scene.play(cast("Increase Weight", "Orc"), dice=[3])
    assert scene["Orc"].numbers.usual_attacks[0].accuracy == 4 - 1


def test_heavy_scale_adds_5_to_the_armour_key_and_1_to_a_monsters_defence():
    scene = bout(master("dragon_priest"), foe(defense=6, magic={"school": "dragon", "level": 1, "power": 3}))
    scene.play(cast("Heavy Scale"), cast("Heavy Scale", who="Orc"), dice=[3])
    assert (scene["Mage"].numbers.armor, scene["Orc"].numbers.armor) == (5, 7)


def test_swordclaw_strikes_twice_at_key_15():
    scene = bout(master(skills={"dragon_priest": 2, "fighter": 2}))
    scene.play(cast("Swordclaw"), dice=[3])
    scene.play(order("Mage", "attack", target="Orc"), dice=[7, 7, 7, 7])
    assert scene.lost("Orc") == 2 * (4 + 4)


def test_dragon_magic_needs_no_voice_and_fire_proof_stops_a_breath():
    mute = {"name": "Gagged", "conditions": "silenced"}
    breath = {"range": 5, "key": 20, "power": 19, "element": "fire"}
    scene = bout(master("dragon_priest", conditions=[mute]), foe(breath=breath))
    log = scene.play(cast("Fire Proof"), cast("breath", "Mage", who="Orc"), dice=[3])
    assert "no effect on Mage" in log


def test_one_in_flight_leaves_the_melee_until_dispelled():
    scene = bout(master("sorcerer"), foe(magic={"school": "ancient", "level": 1, "power": 12}))
    scene.play(cast("Flight"), dice=[7])
    assert (scene.engaged("Mage"), scene["Mage"].numbers.walk) == ([], 50 * terms.METRE)
    scene.play(cast("Dispel Magic", "Mage", who="Orc"))
    assert bears(scene, "Mage") == []
