"""Spells that drain, slay, petrify, send away, cure or break."""

import pytest

from gunbai.sword_world.state import terms
from gunbai.sword_world.state.fighter import Exit
from tests.sword_world.casters import bears, cast, far, spent
from tests.sword_world.high_magic import bout, foe, master
from tests.sword_world.scene import Scene, character, weapon


@pytest.mark.parametrize(("mind", "dice", "taken"), [(30, [7, 7], 5 + 12 - 2), (4, [7, 7], 4), (30, [6], 0)])
def test_steal_mind_gives_the_caster_what_the_target_loses(mind, dice, taken):
    scene = bout(master("sorcerer", rare_spells="Steal Mind", current_mind=20), foe(mind=mind))
    scene.play(cast("Steal Mind", "Orc"), dice=dice)
    assert (scene["Orc"].mind, scene["Mage"].mind) == (mind - taken, 20 - 3 + taken)


@pytest.mark.parametrize(("life", "after"), [(1, 1 + 2 * 13), (20, 30)])
def test_steal_life_gives_the_sum_from_all_targets_up_to_full_life(life, after):
    scene = bout(master("dark_priest", current_life=life), foe(), foe("Urk"))
    scene.play(cast("Steal Life", ["Orc", "Urk"]), dice=[7, 7, 7, 7])
    assert (scene.lost("Orc"), scene.lost("Urk"), scene["Mage"].life) == (13, 13, after)


def test_the_undead_neither_cast_nor_suffer_steal_life():
    scene = bout(
        master("dark_priest"), foe(traits="undead", magic={"school": "dark", "level": 4, "power": 5})
    )
    assert "cannot cast" in scene.refuses("Orc", "cast", "Steal Life", target="Ann")
    assert "no effect on Orc" in scene.play(cast("Steal Life", "Orc"))


@pytest.mark.parametrize(("roll", "left"), [(7, 30 - 2 * 7), (6, 30)])
def test_mental_attack_takes_twice_what_is_paid_whatever_the_levels(roll, left):
    scene = bout(master("dark_priest"), foe(mind=30))
    scene.play(cast("Mental Attack", "Orc", count=7), dice=[roll])
    assert (spent(scene), scene["Orc"].mind) == (7, left)


def test_a_higher_total_multiplies_the_stake_of_a_mental_attack_and_not_what_it_takes():
    scene = bout(master("dark_priest"), foe(mind=30))
    scene.play(cast("Mental Attack", "Orc", count=4, expand={"boost": 1}), dice=[6])
    assert (spent(scene), scene["Orc"].mind) == (4 * 2, 30 - 2 * 4)


def test_mental_attack_costs_a_point_at_least():
    scene = bout(master("dark_priest"), foe(mind=30))
    scene.play(cast("Mental Attack", "Orc"), dice=[7])
    assert (spent(scene), scene["Orc"].mind) == (1, 28)


@pytest.mark.parametrize(
    ("spell", "caster", "slain", "spared"),
    [
        ("Disintegrate", master("sorcerer"), [], ["giant"]),
        ("Death", master("dark_priest", god="Kardis"), [], ["construct"]),
        ("Exorcism", master("priest"), ["undead", "haunt"], ["undead"]),
        ("Save Soul", master("priest"), ["undead"], []),
        ("Banish", master("priest", god="Pharis"), ["demon"], ["wildlife"]),
    ],
)
def test_a_spell_of_death_needs_no_death_check_and_only_the_right_victim(spell, caster, slain, spared):
    scene = bout(caster, foe(traits=slain, life_resistance=30), foe("Urk", traits=spared))
    assert "no effect on Urk" in scene.play(cast(spell, "Urk"))
    scene.play(cast(spell, "Orc"), dice=[6])
    assert scene.lost("Orc") == 0
    scene.play(cast(spell, "Orc"), dice=[7])
    assert (scene["Orc"].dead, scene.stands("Orc"), scene.stands("Urk")) == (True, False, True)


def test_death_cloud_is_a_poison():
    foes = [foe(position=[20, 0]), foe("Bones", traits="undead", position=[20, 2])]
    scene = Scene(master("sorcerer", position=[0, 0]), foes)
    scene.play(cast("Death Cloud", "Orc"), dice=[7])
    assert (scene["Orc"].dead, scene["Bones"].dead) == (True, False)


def test_freeze_kills_the_living_and_only_stops_the_bloodless():
    scene = bout(master("shaman"), foe(), foe("Golem", traits="construct"), ice=True)
    scene.play(cast("Freeze", ["Orc", "Golem"]), dice=[7, 7])
    assert (scene["Orc"].dead, scene["Golem"].dead, scene.has("Golem", terms.PARALYZED)) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(
    ("spell", "setting", "told"),
    [
        ("Ice Storm", {}, "snow or ice"),
        ("Windstorm", {"outdoors": False}, "open air"),
        ("Charm", {"plants": False}, "plants"),
        ("Crack", {"earth": False}, "bare earth"),
    ],
)
def test_a_spirit_must_be_at_hand(spell, setting, told):
    assert told in bout(master("shaman"), **setting).refuses("Mage", "cast", spell, target="Orc")


def turned_to_stone(*skills):
    sorcerer = foe(magic={"school": "ancient", "level": 9, "power": 12}, mind=40)
    scene = bout(master(*skills), sorcerer)
    scene.play(cast("Petrification", "Ann", who="Orc"), dice=[7])
    assert (scene.stands("Ann"), scene["Ann"].dead, scene.lost("Ann")) == (False, False, 0)
    return scene


@pytest.mark.parametrize("spell", ["Dispel Magic", "Refresh"])
@pytest.mark.parametrize(("roll", "freed"), [(7, True), (6, False)])
def test_the_petrified_are_out_of_the_fight_until_magic_reaches_the_total(spell, roll, freed):
    scene = turned_to_stone("sorcerer", "priest")
    scene.play(cast(spell, "Ann"), dice=[roll])
    assert scene.stands("Ann") == freed


def test_no_blast_hurts_a_statue():
    scene = turned_to_stone("priest")
    scene.play(cast("Force Explosion"), dice=[7, 7])
    assert (scene.lost("Mage"), scene.lost("Ann"), scene.lost("Orc")) == (0, 0, 7 + 12 - 2)


@pytest.mark.parametrize(
    ("tenacity", "ended_by"),
    [
        ("ordinary", {"Dispel Magic", "Remove Curse", "Perfect Cancellation"}),
        ("curse", {"Remove Curse", "Perfect Cancellation"}),
        ("irremovable", {"Perfect Cancellation"}),
    ],
)
@pytest.mark.parametrize("spell", ["Dispel Magic", "Remove Curse", "Perfect Cancellation"])
def test_each_tenacity_gives_way_to_its_own_spells(tenacity, ended_by, spell):
    hex_ = {"name": "Hex", "range": 10, "target_number": 20, "effect": {"attack": -1, "tenacity": tenacity}}
    scene = bout(master("sorcerer", "priest", rare_spells="Perfect Cancellation"), foe(powers=hex_))
    scene.play(cast("Hex", "Ann", who="Orc"), dice=[7])
    scene.play(cast(spell, "Ann"), dice=[3])
    assert bears(scene, "Ann") == ([] if spell in ended_by else ["Hex"])


@pytest.mark.parametrize(("spell", "cured"), [("Blindness", True), ("Cripple (head)", False)])
def test_cure_blindness_lifts_no_curse(spell, cured):
    scene = bout(master("priest"), foe(magic={"school": "dark", "level": 8, "power": 12}))
    scene.play(cast(spell, "Ann", who="Orc"), dice=[7])
    assert scene["Ann"].folded.attack == -4
    scene.play(cast("Cure Blindness", "Ann"), dice=[12])
    assert scene.has("Ann", terms.BLIND) != cured


def test_refresh_heals_all_and_cures_poison():
    ann = character(current_life=2, conditions=[{"name": "Venom", "conditions": "poisoned"}])
    scene = bout(master("priest"), ann=ann)
    scene.play(cast("Refresh", "Ann"), dice=[3])
    assert (scene.lost("Ann"), bears(scene, "Ann")) == (0, [])


def test_the_unhealing_regain_nothing():
    ann = character(current_life=2, conditions=[{"name": "Rot", "conditions": "unhealing"}])
    scene = bout(master("priest"), ann=ann)
    assert "keeps Ann from recovering" in scene.play(cast("Cure Wounds", "Ann"), dice=[3, 7])
    assert scene["Ann"].life == 2


@pytest.mark.parametrize(("roll", "gone"), [(7, True), (6, False)])
def test_a_foe_resists_being_teleported(roll, gone):
    scene = bout(master("sorcerer"))
    scene.play(cast("Teleport", "Orc"), dice=[roll])
    assert (scene["Orc"].exit is Exit.FLED, scene.stands("Orc")) == (gone, not gone)


def test_rescue_takes_the_party_away_with_its_fallen_and_leaves_the_foes():
    scene = bout(master("priest"), ann=character(current_life=-1))
    scene.play(cast("Rescue"), dice=[3])
    assert [one.exit for one in scene.combatants[:3]] == [Exit.FLED, Exit.FLED, Exit.NONE]
    assert scene.fight.outcome.value == "escaped"


@pytest.mark.parametrize(("sword", "held"), [("broadsword", []), ("broadsword+1", ["broadsword+1"])])
def test_bend_bar_ruins_a_weapon_that_has_no_magic(sword, held):
    scene = bout(master("sorcerer"), character("Orc", weapons=[weapon(sword)]))
    scene.play(cast("Bend Bar", "Orc"), dice=[3])
    assert (scene.in_hand("Orc"), scene.on_ground()) == (held, [])


def test_a_crippled_arm_lets_its_weapon_fall():
    scene = bout(master("dark_priest"), character("Orc"))
    scene.play(cast("Cripple (arm)", "Orc"), dice=[7, 7])
    assert (scene.on_ground(), scene["Orc"].folded.attack) == (["broadsword"], -2)


@pytest.mark.parametrize(("dice", "lost"), [([7, 7], 7 + 12 - 2), ([6], 0)])
def test_a_crack_crushes_and_traps_only_one_who_fails_to_resist(dice, lost):
    scene = bout(master("shaman"))
    scene.play(cast("Crack", "Orc"), dice=dice)
    assert (scene.lost("Orc"), scene.has("Orc", terms.ROOTED)) == (lost, lost > 0)


def test_a_half_circle_takes_all_in_front_within_its_radius():
    places = {"Orc": [10, 0], "Side": [1, 9], "Behind": [-2, 0], "Beyond": [10, 3]}
    foes = [foe(name, position=place) for name, place in places.items()]
    scene = Scene(master("dragon_priest", position=[0, 0]), [*foes, far()])
    scene.play(cast("Fire Breath", "Orc"), dice=[7, 7, 6, 7])
    assert [scene.lost(name) for name in ("Mage", *places)] == [0, 5 + 10, 3 + 10, 0, 0]
