from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY
from gunbai.wizards_garden.state.terms import Phase
from gunbai.wizards_garden.tactics.side import SideTactic
from gunbai.wizards_garden.tactics.weights import Weights
from tests.wizards_garden import random_encounters
from tests.wizards_garden.scene import Scene, attack, monster, spell, wizard

THORNS = {"name": "thorns", "triggers": {"when": "struck", "kind": "damage", "points": 3}}


def secret_foe(random, name, size):
    numbers = {key: random.randint(0, 8) for key in ("evasion", "anti_magic", "vigor", "awareness")}
    return monster(
        name,
        **numbers,
        size=size,
        durability=random.randint(30, 60),
        attacks=[[attack(accuracy=random.randint(2, 9), impact=random.randint(1, 6))]],
        armor=[{"name": "hide", "impact": random.randint(0, 5)}],
        traits=[THORNS][: random.randint(0, 1)],
    )


def with_other_sheets(fight, other):
    """All that can be seen of `fight`, with the foes' sheets of `other`."""
    twin = other.copy()
    twin.restore(fight)
    for seen, foe in zip(fight.fighters, twin.fighters, strict=True):
        foe.life = foe.max_life - (seen.max_life - seen.life)
        foe.bear(foe.effects)
        twin.note_effects(foe)
    return twin


def choices_that_hang_on_secrets(seed, identify):
    """For a party that forgets what the fight has shown it."""
    random = Random(seed)
    party = random_encounters.with_abilities(random)["party"]
    sizes = {name: random.randint(-4, 4) for name in "XY"}  # which are plain to see
    fight, other = (
        gunbai.from_data(
            {
                "game": "wizards-garden",
                "identify": identify,
                "party": party,
                "enemies": [secret_foe(random, name, size) for name, size in sizes.items()],
            }
        ).opening.copy(SeededDice(seed))
        for _version in range(2)
    )
    differences = 0
    while fight.outcome is Outcome.UNDECIDED and fight.round <= 4:
        fight.seen_fighting = 0
        for one in fight.fighters:
            one.defences_shown = one.resistances_shown = ()
        if fight.decider != NOBODY and fight.fighters[fight.decider].side is Side.PARTY:
            choices = [one.tactic_choice() for one in (fight, with_other_sheets(fight, other))]
            differences += codec.dumps(choices[0]) != codec.dumps(choices[1])
        fight.advance()
    return differences


@pytest.mark.parametrize("seed", range(25))
def test_the_party_plays_the_same_whatever_is_on_the_sheets_of_unidentified_foes(seed):
    assert choices_that_hang_on_secrets(seed, identify=False) == 0


def test_it_plays_by_the_sheets_of_identified_foes():
    assert any(choices_that_hang_on_secrets(seed, identify="known") for seed in range(25))


def test_a_side_plays_by_the_weights_that_it_is_given_in_every_copy():
    party = [wizard(spells=[spell(), spell("heal", "healing", 2)]), wizard("Bo", current_durability=0)]
    scene = Scene(party, monster(), identify="known")
    scene.skip_to("Ann", Phase.DECLARE)
    assert scene.fight.tactic_choice().power.name == "heal"
    scene.fight.give_tactics(SideTactic(Weights(rescue=0.01, healing=0.01)), SideTactic())
    assert scene.fight.copy().tactic_choice().power.name == "bolt"


def test_a_side_that_has_kept_too_much_starts_afresh_and_plays_the_same():
    fight = gunbai.load("rogue-wizard").opening.copy(SeededDice(1))
    forgetful = fight.copy()
    while fight.outcome is Outcome.UNDECIDED:
        if fight.decider != NOBODY:
            forgetful.tactic_of(fight.fighters[fight.decider]).known.is_full = True
            assert codec.dumps(forgetful.tactic_choice()) == codec.dumps(fight.tactic_choice())
        fight.advance()
        forgetful.advance()
    assert not forgetful.tactic_of(fight.fighters[0]).judge(forgetful, forgetful.fighters[0]).known.is_full
