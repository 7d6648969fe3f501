"""What an action costs, and what the tactics achieve, through `gunbai.simulate` in this process."""

from collections.abc import Iterator
from itertools import product
from statistics import geometric_mean
from time import process_time
from typing import NamedTuple, TypeVar

import gunbai
from bench.encounters import CROWDS, GAMES, TACTICS, all_playing, crowd, party_playing
from bench.figure import Figure
from gunbai.analysis.chance import percent
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Choice, Outcome
from gunbai.core.group import NOBODY
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.state.choices import SAME_BAND, Move, Pass

RUNS = 15
CROWD_RUNS = 5
RUN_SECONDS = 0.08
TURNS_SAMPLED = 10_000
WITHOUT_CASTERS = ("bench-melee",)
FIGHTS_FOR_A_RATE = 20_000 if gunbai.COMPILED else 300

Key = TypeVar("Key")


class Cost(NamedTuple):
    """Nanoseconds. A turn is all that one combatant does in a round."""

    action: float
    turn: float


def costs_of(encounters: dict[Key, gunbai.Encounter], runs: int) -> dict[Key, Cost]:
    """The best of `runs` each, with the whole simulation's processor time charged to the actions.

    They take turns, so that a busy moment on the machine slows them all.
    """
    fights = {key: _enough_fights(encounter) for key, encounter in encounters.items()}
    laps = [{key: _run(encounters[key], fights[key]) for key in encounters} for _ in range(runs)]
    costs = {}
    for key, encounter in encounters.items():
        seconds, turns = min(lap[key] for lap in laps)
        turn = 1e9 * seconds / turns
        costs[key] = Cost(turn / _actions_a_turn(encounter), turn)
    return costs


def _enough_fights(encounter: gunbai.Encounter) -> int:
    fights = 1
    while (seconds := _run(encounter, fights)[0]) < RUN_SECONDS:
        fights *= 4 if seconds < RUN_SECONDS / 4 else 2
    return fights


def _run(encounter: gunbai.Encounter, fights: int) -> tuple[float, int]:
    began = process_time()
    forecast = gunbai.simulate(encounter, fights, seed=1)
    return process_time() - began, forecast.tally.actions


def _actions_a_turn(encounter: gunbai.Encounter) -> float:
    """Sword World gives one. Wizard's Garden offers a move, a spell and a melee action: those taken count."""
    if not isinstance(encounter.opening, GardenFight):
        return 1
    actions = turns = 0
    dice = SeededDice(1)
    while turns < TURNS_SAMPLED:
        fight = encounter.opening.copy(dice)
        assert isinstance(fight, GardenFight)
        while fight.outcome is Outcome.UNDECIDED:
            if fight.decider == NOBODY:
                fight.step()
            else:
                choice = fight.tactic_choice()
                actions += _does_something(fight, choice)
                fight.take(choice)
        turns += fight.actions
    return actions / turns


def _does_something(fight: GardenFight, choice: Choice) -> bool:
    if isinstance(choice, Move):
        return choice.band not in (SAME_BAND, fight.fighters[fight.decider].band)
    return not isinstance(choice, Pass)


def actions() -> Iterator[Figure]:
    """The cost of an action in each bundled example, with both sides under one tactic."""
    games = {example: gunbai.load(example).game.key for example in gunbai.bundled_examples()}
    costs = costs_of({key: all_playing(*key) for key in product(games, TACTICS)}, RUNS)
    for example in games:
        for tactic in TACTICS:
            cost = costs[example, tactic]
            yield Figure(
                f"{example}, {tactic}", f"{cost.action:,.0f} ns an action, {cost.turn:,.0f} ns a turn"
            )
        if example not in WITHOUT_CASTERS:
            yield _ratio(f"{example}, smart / basic", costs[example, "smart"], costs[example, "basic"])
    for tactic in TACTICS:
        sword, garden = (_mean([costs[one, tactic] for one in games if games[one] == game]) for game in GAMES)
        yield _ratio(f"Garden / Sword World, {tactic}", garden, sword, 1)


def _mean(costs: list[Cost]) -> Cost:
    return Cost(*map(geometric_mean, zip(*costs, strict=True)))


def _ratio(name: str, cost: Cost, base: Cost, most: int | None = None) -> Figure:
    by_action, by_turn = cost.action / base.action, cost.turn / base.turn
    value = f"{by_action:.2f} times an action, {by_turn:.2f} times a turn"
    return (
        Figure(name, value)
        if most is None
        else Figure(name, value, f"at most {most} an action", by_action <= most)
    )


def crowds() -> Iterator[Figure]:
    """The cost of an action at 4 v 6, 40 v 60 and 200 v 300."""
    for game in GAMES:
        costs = costs_of({key: crowd(game, *key) for key in product(TACTICS, CROWDS)}, CROWD_RUNS)
        for tactic in TACTICS:
            small, middling, large = (costs[tactic, times].action for times in CROWDS)
            steps = (middling / small, large / middling)
            value = f"{small:,.0f}, {middling:,.0f}, {large:,.0f} ns: x{steps[0]:.1f}, then x{steps[1]:.1f}"
            yield Figure(f"{game}, {tactic}", value, "at most x10, then x5", steps[0] <= 10 and steps[1] <= 5)
        ratios = [costs["smart", times].action / costs["basic", times].action for times in CROWDS]
        yield Figure(
            f"{game}, smart / basic", ", ".join(f"{ratio:.1f}" for ratio in ratios) + " times an action"
        )


def tactics() -> Iterator[Figure]:
    """How often the party wins under each tactic, against the same foes."""
    for example in gunbai.bundled_examples():
        basic, smart = (
            gunbai.simulate(party_playing(example, tactic), FIGHTS_FOR_A_RATE, seed=1).win.estimate
            for tactic in TACTICS
        )
        value = f"basic {percent(basic)}, smart {percent(smart)}"
        yield Figure(example, value, "smart no worse", smart >= basic)
