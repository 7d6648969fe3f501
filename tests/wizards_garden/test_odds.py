import os
from random import Random

import pytest

import gunbai
from gunbai.core.odds import Measure
from gunbai.wizards_garden.rules.actions import cast_next_spell
from gunbai.wizards_garden.state.terms import Phase
from tests.brute_force import assert_agrees_with_sample, assert_equals_enumeration
from tests.wizards_garden import random_encounters
from tests.wizards_garden.scene import Scene, attack, encounter, monster, spell, wizard

CASTER = wizard(spells=[spell(impact=4)], techniques={"create": 2})


def asked(scene, who, phase, **words):
    scene.skip_to(who, phase)
    return scene.game.choice(scene.fight, words)


def turn(referee, choice, odds):
    """A function of the dice that carries the choice out at once, and reads the target."""
    start, fight = referee.fight, referee.fight.copy()
    before, target = start.fighters[odds.target], fight.fighters[odds.target]

    def play(dice):
        fight.restore(start)
        fight.dice, fight.casting = dice, 0
        fight.take(choice)
        if fight.casting:
            cast_next_spell(fight)
        return abs(before.life - target.life), bool(start.standing & ~fight.standing & target.bit)

    return play


def test_a_spell_hits_as_often_as_its_check_reaches_the_defence():
    scene = Scene(CASTER, monster(evasion=5, anti_magic=5, durability=5))
    odds = gunbai.odds(scene, asked(scene, "Ann", Phase.DECLARE, do="cast", **{"with": "bolt"}))
    assert odds.hit == pytest.approx(0.42)  # success level 3 is a roll of at most 3 x 14
    assert odds.points == pytest.approx({0: 0.58, 4: 0.42})
    assert odds.fell == pytest.approx(0.42)  # durability 1 is out of action


def test_healing_is_certain_and_stops_at_the_maximum():
    scene = Scene(wizard(spells=[spell("cure", "healing", 5)]), monster())
    scene["Ann"].life = 8
    odds = gunbai.odds(scene, asked(scene, "Ann", Phase.DECLARE, do="cast", target="Ann", **{"with": "cure"}))
    assert (odds.measure, odds.points) == (Measure.HEALING, {2: 1})


CASES = {
    "spell at a monster": (CASTER, monster(evasion=9, anti_magic=9), "Ann", Phase.DECLARE),
    "spell at a wizard": (CASTER, wizard("Eve", durability=5, skills={"shield": 3}), "Ann", Phase.DECLARE),
    "line that stops": (wizard(durability=4), monster(attacks=[[attack()] * 2]), "Beast", Phase.MELEE),
    "between monsters": (monster("Pet", evasion=4), monster(attacks=[[attack()]]), "Beast", Phase.MELEE),
}


@pytest.mark.parametrize("case", CASES)
def test_odds_equal_an_enumeration_of_whole_actions(case):
    party, enemies, who, phase = CASES[case]
    scene = Scene(party, enemies)
    scene.skip_to(who, phase)
    choice = scene.legal_choices()[0]
    odds = gunbai.odds(scene, choice)
    assert 0 < odds.hit < 1
    given_up = 0.2 if "wizard" in case or "line" in case else 0.011  # two d100 checks have too many criticals
    assert_equals_enumeration(odds, turn(scene, choice, odds), least=2e-4, most_given_up=given_up)
    assert_agrees_with_sample(odds, turn(scene, choice, odds), 4000)


@pytest.mark.parametrize("seed", range(int(os.environ.get("GUNBAI_RANDOM_FIGHTS", "6"))))
def test_odds_agree_with_samples_in_random_fights(seed):
    random = Random(seed)
    referee = gunbai.Referee(gunbai.from_data(random_encounters.encounter(random)), seed=seed)
    for _decision in range(40):
        referee.run()
        if referee.over:
            break
        choice = random.choice(referee.legal_choices())
        if odds := gunbai.odds(referee, choice):
            assert_agrees_with_sample(odds, turn(referee, choice, odds), 200, referee.describe(choice))
            referee.apply(choice)
        else:
            referee.step()


def test_a_comparison_has_spells_and_what_needs_another_band():
    armed = CASTER | {"weapons": [{"name": "axe", "impact": 2}]}
    options = gunbai.compare_odds(encounter(armed, monster(), band="middle")).options
    remarks = {option.label: option.odds.remarks for option in options}
    assert (remarks["bolt → Beast"], remarks["axe → Beast"]) == ((), ("from near range",))


@pytest.mark.parametrize("word", ["target", "targets", "対象", "目標"])
def test_an_action_to_compare_may_name_its_target_in_any_spelling(word):
    tried = {"do": "cast", "with": "bolt", word: "Beast"}
    comparison = gunbai.compare_odds(encounter(CASTER, monster()), also=[tried])
    assert comparison.options[0].label == "bolt → Beast"
