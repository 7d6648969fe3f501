from random import Random

import pytest

import gunbai
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, first
from gunbai.wizards_garden.rules.checks import CERTAIN
from gunbai.wizards_garden.rules.hit import is_rolled
from gunbai.wizards_garden.state.choices import Use
from gunbai.wizards_garden.tactics.estimates import hit_chance
from tests.wizards_garden import random_encounters
from tests.wizards_garden.scene import Scene, attack, effect, monster, spell, wizard

ENOUGH = 12


@pytest.mark.parametrize("seed", range(20))
def test_the_chance_that_smart_expects_is_that_of_the_exact_odds(seed):
    random = Random(seed)
    assert any(compare_chances(random_encounters.with_abilities(random), seed) for _try in range(3))


def compare_chances(data, seed):
    """How many it compared: in some random fights nobody can attack."""
    encounter = gunbai.from_data({**data, "parley": False})
    fight, compared = encounter.opening.copy(SeededDice(seed)), 0
    while fight.outcome is Outcome.UNDECIDED and compared < ENOUGH:
        for use in fight.legal_choices()[:2] if fight.decider != NOBODY else ():
            if isinstance(use, Use) and is_rolled(use.power):
                me, foe = fight.fighters[fight.decider], fight.fighters[first(use.targets)]
                exact = encounter.game.odds(fight, use, foe.index, 1e-7).hit
                assert hit_chance(fight, me, use.power, foe) / CERTAIN == pytest.approx(
                    exact, rel=1e-3, abs=2e-5
                )
                compared += 1
        fight.advance()
    return compared


def test_a_curse_on_the_shield_counts_against_a_monsters_special_attack():
    ann = wizard(defend="shield", running=[effect("curse", 2, lowers="shield")])
    fight = Scene(ann, monster(specials=[attack(accuracy=2)])).fight
    ann, beast = fight.fighters
    # She needs success level 3, a roll of at most 3 x 14, where 2 would have done.
    assert hit_chance(fight, beast, beast.sheet.arms[0], ann) == CERTAIN * 58 // 100


def test_smart_does_not_end_a_mere_name_to_wake_a_sleeper():
    running = [effect("sleep", 1), effect("condition", 1, condition="itchy")]
    ann = wizard(spells=[spell(impact=1), spell("balm", "release", condition="itchy")])
    lines = Scene([ann, wizard("Bo", running=running)], monster(), identify="known").follow_tactics()
    assert any(line.startswith("Ann casts bolt") for line in lines)
