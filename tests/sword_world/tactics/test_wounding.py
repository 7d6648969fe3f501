"""What `smart` expects of a blow, beside the exact odds, which play the rules over every fall of the dice."""

import pytest

import gunbai
from gunbai.sword_world.rules.combat.melee import melee_attacks
from gunbai.sword_world.tactics.wounding import Wounding
from tests.sword_world.scene import Scene, attack, character, monster, weapon

CHAIN = {"class": "chain", "strength": 12}
PAIRS = {
    "a sword that only a critical gets through": (character(), monster(defense=13, life=99)),
    "a thief's dagger": (character(skills={"thief": 3}, weapons=[weapon(strength=3)]), monster(defense=6)),
    "a claw that only double ones let through": (monster(attacks=[attack(damage=5)]), character(armor=CHAIN)),
    "a sword on armour": (character(), character("Rival", armor=CHAIN)),
    "a spear on a hide that nothing but a run of criticals would pierce": (
        character(),
        monster(defense=24, life=99),
    ),
    "between monsters": (monster("Wolf"), monster(defense=12)),
}


def blow_of(attacker, target, **words):
    scene = Scene(attacker, target)
    scene.until(attacker["name"])
    striker, struck = scene[attacker["name"]], scene[target["name"]]
    choice = next(
        one for one in scene.legal_choices() if one.target == struck.index and one.action.value == "attack"
    ).but(**words)
    (blow,) = melee_attacks(scene.fight, striker, choice)
    return Wounding(striker, blow, struck, choice), gunbai.odds(scene, choice)


@pytest.mark.parametrize("pair", PAIRS)
def test_the_mean_wound_is_the_exact_one(pair):
    wounding, odds = blow_of(*PAIRS[pair])
    assert odds.mean > 0
    assert wounding.mean() == pytest.approx(odds.mean / odds.hit, rel=0.01)


@pytest.mark.parametrize("points", [1, 4, 9])
@pytest.mark.parametrize("pair", PAIRS)
def test_the_chance_of_a_heavy_wound_is_the_exact_one(pair, points):
    wounding, odds = blow_of(*PAIRS[pair])
    exact = sum(chance for total, chance in odds.points.items() if total >= points) / odds.hit
    assert wounding.reaches(points) == pytest.approx(exact, abs=0.002)


def test_a_monster_is_staggered_by_the_damage_that_brings_its_resistance_down_to_ten():
    """打撃点 8 less 防御点 5 is 3, and 8 on double ones."""
    for resistance, expected in ((13, 1), (14, 1 / 36), (19, 0)):
        wounding, _odds = blow_of(monster("Wolf"), monster(defense=5, life_resistance=resistance))
        assert wounding.staggers() == pytest.approx(expected)


def test_a_character_is_staggered_by_failing_its_roll():
    """Ann takes 2 less 2, or 2 on double ones. Her 4 + 2D - 2 then fails to reach 10 on 7 or less."""
    wounding, _odds = blow_of(monster(attacks=[attack(damage=2)]), character())
    assert wounding.staggers() == pytest.approx(1 / 36 * 21 / 36)


def test_a_character_is_disarmed_by_failing_to_hold_on():
    """A blow of 5 less her level is 3. Her 4 + 2D - 3 then fails to reach 10 on 8 or less."""
    wounding, _odds = blow_of(monster(attacks=[attack(damage=5)]), character(armor=CHAIN))
    assert wounding.disarms() == pytest.approx(26 / 36)
