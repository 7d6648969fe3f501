# gunbai: compiled
"""Playing one fight many times, and counting how it goes.

Fights are numbered from 0 and played in blocks, each on its own stream of dice. So a seed fixes
every fight, however the blocks are shared out.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import LAST_ROUND, Fate, Fight, Outcome
from gunbai.core.group import size
from gunbai.core.openings import Openings
from gunbai.core.saved import Saved

COMPILED: Final = not __file__.endswith(".py")
LARGEST_BLOCK: Final = 256
LARGEST_SMART_BLOCK: Final = 64
NO_FIGHT: Final = -1


def block_size(fight: Fight) -> i64:
    """Fewer fights if they are slow, or as the crowd grows past ten: all wait for the last block to end."""
    largest = LARGEST_SMART_BLOCK if fight.anyone_plays_smart() else LARGEST_BLOCK
    crowd = fight.headcount() - size(fight.summoned)
    return max(1, min(largest, largest * 100 // (crowd * crowd)))


@final
@mypyc_attr(acyclic=True)
class Count(Saved):
    """In how many fights something happened, and the first of them."""

    def __init__(self) -> None:
        self.fights: i64 = 0
        self.first: i64 = NO_FIGHT

    def record(self, number: i64) -> None:
        if self.fights == 0:
            self.first = number
        self.fights += 1

    def add(self, other: "Count") -> None:
        if other.fights > 0 and (self.fights == 0 or other.first < self.first):
            self.first = other.first
        self.fights += other.fights


@final
@mypyc_attr(acyclic=True)
class Fates(Saved):
    """The fights that one side lost, by what became of it."""

    def __init__(self) -> None:
        self.felled = Count()
        self.held = Count()
        self.surrendered = Count()
        self.fled = Count()

    def of(self, fate: Fate) -> Count:
        if fate is Fate.FELLED:
            return self.felled
        if fate is Fate.HELD:
            return self.held
        return self.fled if fate is Fate.FLED else self.surrendered

    def add(self, other: "Fates") -> None:
        for fate in Fate:
            self.of(fate).add(other.of(fate))


@final
@mypyc_attr(acyclic=True)
class CombatantTally(Saved):
    def __init__(self) -> None:
        self.absences: i64 = 0  # the fights that it ended offstage or summoned, which count in no other sum
        self.falls: i64 = 0
        self.deaths: i64 = 0
        self.life: i64 = 0
        self.mind: i64 = 0
        self.damage_dealt: i64 = 0

    def record(self, combatant: Combatant) -> None:
        self.falls += i64(combatant.fell)
        self.deaths += i64(combatant.dead)
        if combatant.life > 0 and not combatant.dead:
            self.life += combatant.life
        if combatant.mind > 0:
            self.mind += combatant.mind
        self.damage_dealt += combatant.damage_dealt

    def add(self, other: "CombatantTally") -> None:
        self.absences += other.absences
        self.falls += other.falls
        self.deaths += other.deaths
        self.life += other.life
        self.mind += other.mind
        self.damage_dealt += other.damage_dealt


@final
@mypyc_attr(acyclic=True)
class Tally(Saved):
    """Sums over finished fights. Its size does not grow with their number."""

    def __init__(self, headcount: i64) -> None:
        self.headcount: Final = headcount
        self.fights: i64 = 0
        self.actions: i64 = 0
        self.timeouts: i64 = 0
        self.wins = Count()
        self.losses = Count()
        self.draws = Count()
        self.parleys = Count()
        self.escapes = Count()
        self.foes_fates = Fates()  # in the wins
        self.party_fates = Fates()  # in the losses
        self.party_falls = Count()
        self.party_deaths = Count()
        self.rounds = [0] * (LAST_ROUND + 1)
        self.combatants = [CombatantTally() for _ in range(headcount)]
        self.scenes: list[Tally] = []  # of an adventure,
        self.entering: list[CombatantTally] = []  # and of one of those, the party as it comes to it

    def of(self, outcome: Outcome) -> Count:
        if outcome is Outcome.PARTY:
            return self.wins
        if outcome is Outcome.ENEMIES:
            return self.losses
        if outcome is Outcome.ESCAPED:
            return self.escapes
        return self.draws if outcome is Outcome.DRAW else self.parleys

    def record(self, fight: Fight, number: i64) -> None:
        self.fights += 1
        self.actions += fight.actions
        self.of(fight.outcome).record(number)
        if fight.outcome is Outcome.PARTY:
            self.foes_fates.of(fight.fate_of_side(Side.ENEMIES)).record(number)
        elif fight.outcome is Outcome.ENEMIES:
            self.party_fates.of(fight.fate_of_side(Side.PARTY)).record(number)
        self.rounds[fight.round] += 1
        if fight.timed_out:
            self.timeouts += 1
        fell = False
        died = False
        uncounted = fight.offstage | fight.summoned
        for index in range(self.headcount):
            combatant = fight.combatant(index)
            if uncounted and uncounted & combatant.bit:
                self.combatants[index].absences += 1
                continue
            self.combatants[index].record(combatant)
            if fight.party & combatant.bit:
                fell |= combatant.fell
                died |= combatant.dead
        if fell:
            self.party_falls.record(number)
        if died:
            self.party_deaths.record(number)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.actions += other.actions
        self.timeouts += other.timeouts
        self.wins.add(other.wins)
        self.losses.add(other.losses)
        self.draws.add(other.draws)
        self.parleys.add(other.parleys)
        self.escapes.add(other.escapes)
        self.foes_fates.add(other.foes_fates)
        self.party_fates.add(other.party_fates)
        self.party_falls.add(other.party_falls)
        self.party_deaths.add(other.party_deaths)
        for number, fights in enumerate(other.rounds):
            self.rounds[number] += fights
        for index, combatant in enumerate(other.combatants):
            self.combatants[index].add(combatant)
        for index, combatant in enumerate(other.entering):
            self.entering[index].add(combatant)
        for index, scene in enumerate(other.scenes):
            self.scenes[index].add(scene)


@final
@mypyc_attr(acyclic=True)
class Batch:
    """Plays the fights numbered from `first`, which starts a block, up to `end`, and adds them to `tally`.

    They are played in `fight`, a copy of their start at any moment.
    """

    def __init__(
        self, openings: Openings, fight: Fight, seed: int, first: i64, end: i64, tally: Tally
    ) -> None:
        self.seed: Final = seed
        self.number = first
        self.end: Final = end
        self.tally: Final = tally
        self.block: Final = block_size(openings.start)
        self.fight: Final = fight
        self._openings: Final = openings
        self._dice = SeededDice(seed, first // self.block)
        self._begin()

    def _begin(self) -> None:
        """After the last, the dice are left as the next would find them."""
        self.fight.dice = self._dice
        if self.number < self.end:
            self._openings.begin(self.fight, self._dice)

    def play(self, rounds: i64) -> bool:
        """Go on for at most `rounds`, since compiled code is deaf to Ctrl-C. True once all are played."""
        fight = self.fight
        while self.number < self.end:
            rounds = fight.play_for(rounds)
            if rounds <= 0:
                return False
            rounds -= 1
            self.tally.record(fight, self.number)
            self.number += 1
            if self.number % self.block == 0:
                self._dice = SeededDice(self.seed, self.number // self.block)
            self._begin()
        return True
