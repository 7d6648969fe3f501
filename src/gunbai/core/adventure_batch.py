# gunbai: compiled
"""Playing one adventure many times, and counting how it goes. Its runs are numbered as a batch's fights."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.batch import CombatantTally, Tally, block_size
from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import LAST_ROUND, Outcome
from gunbai.core.group import Group, has, only
from gunbai.core.itinerary import Itinerary, Journey


def runs_in_block(itinerary: Itinerary) -> i64:
    """So that a block takes about as long as one of its largest fight."""
    fewest = block_size(itinerary.start)
    fights: i64 = 0
    for leg in itinerary.legs:
        if leg.fight is not None:
            fewest = min(fewest, block_size(leg.fight))
            fights += 1
    return max(1, fewest // max(1, fights))


def adventure_tally(itinerary: Itinerary) -> Tally:
    """Its `fights` are runs and its combatants the party. It has a tally for each scene."""
    tally = Tally(len(itinerary.seats))
    for leg in itinerary.legs:
        scene = Tally(0) if leg.fight is None else Tally(leg.fight.headcount())
        scene.entering = [CombatantTally() for _member in itinerary.seats]
        tally.scenes.append(scene)
    return tally


@final
@mypyc_attr(acyclic=True)
class AdventureBatch:
    """Plays the runs numbered from `first`, which starts a block, up to `end`, and adds them to `tally`."""

    def __init__(self, journey: Journey, seed: int, first: i64, end: i64, tally: Tally) -> None:
        self.journey: Final = journey
        self.seed: Final = seed
        self.number = first
        self.end: Final = end
        self.tally: Final = tally
        self.block: Final = runs_in_block(journey.itinerary)
        self._size: Final[i64] = len(journey.itinerary.seats)
        self._fallen: Group = 0  # of the party, at any time in this run
        self._damage: Final = [0] * len(journey.itinerary.seats)
        self._is_fighting = False
        journey.set_out(SeededDice(seed, first // self.block))

    def play(self, rounds: i64) -> bool:
        """Go on for at most `rounds`, since compiled code is deaf to Ctrl-C. True once all are played."""
        journey = self.journey
        while self.number < self.end:
            if self._is_fighting:
                rounds = journey.fight.play_for(rounds)
            if rounds <= 0:
                return False
            rounds -= 1
            if self._is_fighting:
                self._record_fight()
            if journey.go_on():
                self._enter()
            else:
                self._record_run()
                self.number += 1
                is_new_block = self.number % self.block == 0
                journey.set_out(
                    SeededDice(self.seed, self.number // self.block) if is_new_block else journey.dice
                )
        return True

    def _enter(self) -> None:
        journey = self.journey
        scene, fight = self.tally.scenes[journey.place], journey.fight
        for member in range(self._size):
            one = fight.combatant(journey.seat(fight, member))
            sums = scene.entering[member]
            if one.dead:
                sums.deaths += 1
            else:
                sums.life += max(0, one.life)
                sums.mind += one.mind
            if one.fell:
                self._fallen |= only(member)
        self._is_fighting = journey.enter()
        if not self._is_fighting:
            scene.fights += 1

    def _record_fight(self) -> None:
        journey = self.journey
        fight = journey.fight
        journey.finish()
        self.tally.scenes[journey.place].record(fight, self.number)
        for member in range(self._size):
            self._damage[member] += int(fight.combatant(journey.seat(fight, member)).damage_dealt)
        self._is_fighting = False

    def _record_run(self) -> None:
        journey, tally, number = self.journey, self.tally, self.number
        fight = journey.fight
        tally.fights += 1
        tally.actions += journey.actions
        tally.rounds[min(journey.rounds, LAST_ROUND)] += 1
        tally.of(journey.outcome).record(number)
        if journey.outcome is Outcome.ENEMIES:
            tally.party_fates.of(fight.fate_of_side(Side.PARTY)).record(number)
        if fight.timed_out:
            tally.timeouts += 1
        fell = False
        died = False
        for member in range(self._size):
            one, sums = fight.combatant(journey.seat(fight, member)), tally.combatants[member]
            sums.record(one)
            if not one.fell and has(self._fallen, member):
                sums.falls += 1
            sums.damage_dealt += i64(self._damage[member]) - one.damage_dealt
            self._damage[member] = 0
            fell = fell or one.fell
            died = died or one.dead
        if fell or self._fallen:
            tally.party_falls.record(number)
        if died:
            tally.party_deaths.record(number)
        self._fallen = 0
