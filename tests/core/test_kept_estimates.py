"""`smart` keeps estimates between rounds and fights. A new copy has none, and must judge the same."""

from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.state.sheets import is_harmful
from tests.encounters import EXAMPLES
from tests.sword_world import random_encounters as sword_world
from tests.wizards_garden import random_encounters as wizards_garden

MOST_MOVES = 300


def judgement(fight):
    """The decider's choice, and what it expects to do to each foe."""
    me = fight.fighters[fight.decider]
    foes = fight.opponents(me)
    if isinstance(fight, GardenFight):
        judge = fight.tactic_of(me).judge(fight, me)
        judge.prepare(fight, me)
        powers = [power for power in me.sheet.powers if is_harmful(power)]
        expected = [judge.worth(fight, me, power, foe) for power in powers for foe in foes if foe.is_able()]
    else:
        forces = fight.tactic_of(me.side).forces(fight, me.side)
        forces.take_stock(fight, me)
        expected = [forces.ours.rounds, forces.theirs.rounds]
    return codec.dumps(fight.tactic_choice()), expected


def check_choices(data, fights):
    start = gunbai.from_data({**data, "tactic": "smart"}).opening
    fight = start.copy()
    for seed in range(fights):
        fight.restore(start)
        fight.dice = SeededDice(seed)
        for _ in range(MOST_MOVES):
            if fight.outcome is not Outcome.UNDECIDED:
                break
            if fight.decider != NOBODY:
                fresh = fight.copy()  # first, since a rule that picks at random rolls a die
                assert judgement(fight) == judgement(fresh)
            fight.advance()


@pytest.mark.parametrize("name", EXAMPLES)
def test_in_the_examples(name):
    check_choices(gunbai.load(name).data, fights=3)


@pytest.mark.parametrize("game", [sword_world, wizards_garden])
@pytest.mark.parametrize("seed", range(30))
def test_in_random_encounters(game, seed):
    check_choices(game.encounter(Random(seed)), fights=2)
