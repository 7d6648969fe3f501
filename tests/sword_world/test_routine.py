"""Whole rounds repeat `basic`'s declarations where they can. Single moves never do, and must agree."""

from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.sword_world.rules.basics.effect_changes import add_effect
from gunbai.sword_world.rules.basics.engagement import disengage
from gunbai.sword_world.rules.basics.gear import drop
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.intent import DEFEND
from gunbai.sword_world.state.terms import PANICKED
from tests.scenes import encounter_of
from tests.sword_world import random_encounters
from tests.sword_world.scene import attack, character, monster
from tests.waves import in_waves


def twins(encounter, seed):
    return [encounter.opening.copy(SeededDice(seed)) for _ in range(2)]


def finish_round_by_moves(fight):
    number = fight.round
    while fight.round == number and fight.outcome is Outcome.UNDECIDED:
        fight.advance()


def play_alike(by_rounds, by_moves, rounds=20):
    for _ in range(rounds):
        by_rounds.play_round()
        finish_round_by_moves(by_moves)
    assert codec.dumps(by_rounds.copy()) == codec.dumps(by_moves.copy())


@pytest.mark.parametrize("seed", range(30))
def test_random_fights_of_basic(seed):
    make = random_encounters.encounter if seed % 3 else in_waves(random_encounters.encounter)
    data = make(Random(seed))
    for entry in data["party"] + data["enemies"]:
        entry.pop("tactic", None)
    play_alike(*twins(gunbai.from_data(data), seed))


def panic(fight, hero):
    add_effect(fight, hero, ActiveEffect(Effect("panic", conditions=PANICKED)))


def disarm(fight, hero):
    drop(fight, hero, hero.main_hand, hero)


def part_from_target(fight, hero):
    disengage(fight, fight.fighters[hero.declared.target])


def defend_once(fight, hero):
    while fight.decider != hero.index:
        fight.advance()
    fight.take(DEFEND)
    finish_round_by_moves(fight)


def cancel_once(fight, hero):
    fight.cancel(hero.index)


@pytest.mark.parametrize("disturb", [panic, disarm, part_from_target, defend_once, cancel_once])
def test_a_change_breaks_the_routine(disturb):
    foes = [monster(name, life=99, attacks=[attack(damage=1)]) for name in "MN"]
    fights = twins(encounter_of("sword-world", character("A", life=30), foes, distance=0, tactic="basic"), 1)
    play_alike(*fights, rounds=3)
    for fight in fights:
        disturb(fight, fight.fighters[0])
    play_alike(*fights, rounds=2)


def test_a_restored_fight_has_no_routine():
    encounter = gunbai.load("bench-melee")
    used, fresh = twins(encounter, 1)
    play_alike(used, fresh, rounds=2)
    fresh = encounter.opening.copy(SeededDice(2))
    used.restore(fresh)
    used.dice = fresh.dice.copy()
    play_alike(used, fresh)
