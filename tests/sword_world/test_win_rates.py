from collections import Counter
from functools import cache
from math import sqrt

import gunbai
from tests.sword_world.scene import attack, character, encounter, monster

TWO_DICE = {roll: (6 - abs(roll - 7)) / 36 for roll in range(2, 13)}
KEY_0 = dict(zip(range(2, 13), [0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 4], strict=True))
KEY_10 = dict(zip(range(2, 13), [0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7], strict=True))


def assert_agrees(forecast, chance):
    assert abs(forecast.outcomes["party"] / forecast.fights - chance) < 3.5 * sqrt(
        chance * (1 - chance) / forecast.fights
    )


def anns_damage():
    """She hits on 6 or more, rolls on key 10 with critical 10, adds 4 and meets a defence of 5."""
    damage, rolling = Counter(), {0: 26 / 36}
    for depth in range(12):
        again = Counter()
        for total, chance in rolling.items():
            for roll, odds in TWO_DICE.items():
                if roll >= 10:
                    again[total + KEY_10[roll]] += chance * odds
                elif roll > 2 or depth > 0:
                    damage[max(0, total + KEY_10[roll] + 4 - 5)] += chance * odds
        rolling = again
    return damage


def orcs_damage():
    """She fails to evade 12 on 7 or less, and takes 8 less her armour roll and 2, or all 8 on double ones."""
    damage = Counter()
    for roll, odds in TWO_DICE.items():
        damage[8 if roll == 2 else 8 - KEY_0[roll] - 2] += 21 / 36 * odds
    return damage


def test_a_duel_agrees_with_its_exact_chance():
    hers, its = (
        {points: odds for points, odds in one().items() if points} for one in (anns_damage, orcs_damage)
    )
    she_whiffs, it_whiffs = 1 - sum(hers.values()), 1 - sum(its.values())

    def wounded_by_orc(ann, orc):
        return sum(odds * wins(ann - points, orc) for points, odds in its.items() if points < ann)

    @cache
    def wins(ann, orc):
        """From the start of a round, which she opens. A round in which nobody is hurt starts over."""
        chance = she_whiffs * wounded_by_orc(ann, orc)
        for points, odds in hers.items():
            left = orc - points
            chance += odds * (1 if left <= 0 else wounded_by_orc(ann, left) + it_whiffs * wins(ann, left))
        return chance / (1 - she_whiffs * it_whiffs)

    orc = monster(life=12, defense=5, attacks=[attack(accuracy=12)])
    duel = encounter(character(), orc, distance=0, tactic="basic")
    assert_agrees(gunbai.simulate(duel, fights=6000, seed=1, jobs=1), wins(12, 12))


def test_the_benchmark_melee_is_won_as_often_as_in_the_c_program():
    assert_agrees(gunbai.simulate(gunbai.load("bench-melee"), fights=2000, seed=1, jobs=1), 0.804)
