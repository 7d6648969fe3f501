from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, has
from gunbai.wizards_garden.rules.effects import status_at
from gunbai.wizards_garden.state.choices import PASS, Surrender
from gunbai.wizards_garden.state.terms import Phase, Status
from tests.waves import in_waves
from tests.wizards_garden import random_encounters

RANDOM_DECISIONS = 60
LONGEST_HOLD = 3  # rounds, of those in the random encounters that end


def state(fight):
    """All that is saved, but for the dice and the log."""
    return codec.dumps(fight.copy(SeededDice(0)))


def check_invariants(fight, dead_before):
    for one in fight.fighters:
        has_left = one.status in (Status.FLED, Status.SURRENDERED)
        assert one.life <= one.max_life
        assert bool(fight.standing & one.bit) == (one.status is Status.STANDING)
        assert bool(fight.present & one.bit) == (not one.dead and not has_left)
        assert bool(fight.disabled & one.bit) == one.is_disabled()
        assert one.dead or one.index not in dead_before
        assert all(one.charges_left(power) >= 0 for power in one.sheet.powers)
        if fight.phase is not Phase.CAST and not has_left:
            assert one.status is status_at(one.life)
    if fight.decider >= 0:
        assert fight.able() & fight.fighters[fight.decider].bit


def decide_at_random(referee, random):
    fight = referee.fight
    legal = referee.legal_choices()
    assert legal
    assert fight.refusal(fight.copy().tactic_choice()) is None
    if random.random() < 0.3:
        words = random_encounters.unlisted_order(random, [one.name for one in fight.fighters])
        try:
            choice = referee.game.choice(fight, words)
        except gunbai.MalformedChoice:
            return
    else:
        choice = random.choice(fight.candidates())
    if isinstance(choice, Surrender) and random.random() < 0.9:
        return
    assert referee.describe(choice)
    if fight.refusal(choice) is None:
        referee.apply(choice)
        return
    before = state(fight), fight.dice.position, len(referee.events)
    with pytest.raises(gunbai.IllegalChoice, match=r"\w"):
        referee.apply(choice)
    assert (state(fight), fight.dice.position, len(referee.events)) == before


@pytest.mark.parametrize(
    "make",
    [
        random_encounters.encounter,
        random_encounters.with_abilities,
        in_waves(random_encounters.with_abilities),
    ],
)
@pytest.mark.parametrize("seed", range(40))
def test_random_play_keeps_the_invariants_and_copies_go_on_identically(seed, make):
    random = Random(seed)
    referee = gunbai.Referee(gunbai.from_data(make(random)), seed=seed)
    fight = referee.fight
    for _ in range(random.randint(0, RANDOM_DECISIONS)):
        dead = {one.index for one in fight.fighters if one.dead}
        if referee.decider is None:
            referee.step()
        else:
            decide_at_random(referee, random)
        check_invariants(fight, dead)

    twins = [fight.copy(), codec.loads(codec.dumps(fight))]
    while not referee.over:
        dead = {one.index for one in fight.fighters if one.dead}
        if referee.decider is not None:
            assert fight.refusal(fight.copy().tactic_choice()) is None
        referee.step()
        check_invariants(fight, dead)
    for twin in twins:
        twin.play_out()
        assert state(twin) == state(fight)

    assert codec.loads(codec.dumps(referee.events)) == referee.events
    for language in ("en", "ja"):
        with gunbai.language(language):
            assert all(line and "{" not in line for line in referee.narrate())
            assert all(referee.game.summarize(fight, one.index).numbers for one in fight.fighters)


def rejoins(fight, side):
    """Whether anyone of `side` gets to decide again, if the fight is carried on and nobody does a thing."""
    fight.outcome, fight.prolonged = Outcome.UNDECIDED, True
    last_round = fight.round + LONGEST_HOLD + 1
    while fight.outcome is Outcome.UNDECIDED and fight.round <= last_round:
        if fight.decider == NOBODY:
            fight.step()
        elif has(side, fight.decider):
            return True
        else:
            fight.take(PASS)
    return False


@pytest.mark.parametrize("seed", range(60))
def test_a_side_never_wins_while_a_foe_could_still_rejoin_the_fight(seed):
    start = gunbai.from_data(random_encounters.encounter(Random(seed))).opening
    for dice in range(10):
        fight = start.copy(SeededDice(dice))
        fight.play_out()
        parted = fight.outcome is Outcome.DRAW and fight.morale.stalemate_rounds > 0
        if fight.outcome is not Outcome.PEACE and not fight.timed_out and not parted:
            beaten = {Outcome.PARTY: fight.enemies, Outcome.DRAW: fight.party | fight.enemies}
            assert not rejoins(fight, beaten.get(fight.outcome, fight.party))
