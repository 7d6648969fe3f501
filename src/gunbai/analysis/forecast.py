"""What many playings of one fight came to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import accumulate
from typing import Any

from gunbai.analysis.batches import Batches
from gunbai.analysis.chance import Chance
from gunbai.analysis.slices import slices
from gunbai.core.batch import COMPILED, Batch, Count, Tally
from gunbai.core.combatant import Side
from gunbai.core.fight import Fate, Outcome
from gunbai.core.game import Encounter
from gunbai.core.playthrough import referee_of
from gunbai.core.referee import Referee

OUTCOMES = (Outcome.PARTY, Outcome.ENEMIES, Outcome.ESCAPED, Outcome.DRAW, Outcome.PEACE)
TELLING_GAP = 0.1  # between the chances to win under two kinds of play
ALWAYS_LISTED = (Outcome.PARTY, Outcome.ENEMIES, Outcome.DRAW)

# The kinds of fight that a forecast can show one of.
KINDS: dict[str, Callable[[Tally], Count]] = {
    "win": lambda tally: tally.wins,
    "loss": lambda tally: tally.losses,
    "escape": lambda tally: tally.escapes,
    "draw": lambda tally: tally.draws,
    "peace": lambda tally: tally.parleys,
    "fall": lambda tally: tally.party_falls,
    "death": lambda tally: tally.party_deaths,
}


class Ending(Enum):
    """Why no more fights were played."""

    COMPLETE = "complete"
    BUDGET = "budget"  # the intervals are wider than half a point, and narrowing them would take long
    STOPPED = "stopped"


@dataclass(frozen=True)
class CombatantForecast:
    """Points left are means over the fights that it enters. All else is over all the fights."""

    name: str
    side: Side
    tactic: str
    falls: Chance
    dies: Chance
    life_left: float
    max_life: int
    mind_left: float
    max_mind: int
    damage_dealt: float
    enters: Chance
    arrives: int | None  # the round in which it is due

    def as_json(self) -> dict[str, Any]:
        chances = {name: getattr(self, name).as_json() for name in ("falls", "dies", "enters")}
        return {**vars(self), "side": self.side.value, **chances}


@dataclass(frozen=True)
class Forecast:
    """Of a live fight, rounds, falls and damage include what had already happened.

    `range` is the party's chance to win under other play, once `with_range` has added it: by "casual",
    "smart", "party_plan" and "enemies_plan".
    """

    encounter: Encounter
    seed: int
    tally: Tally
    seconds: float
    ending: Ending
    range: Mapping[str, Chance] = field(default_factory=dict)

    @property
    def fights(self) -> int:
        return self.tally.fights

    @property
    def outcomes(self) -> dict[str, int]:
        """The fights by outcome: "party", "enemies", "draw", and "escaped" or "peace" if any did."""
        counts = {outcome: self.tally.of(outcome).fights for outcome in OUTCOMES}
        return {one.value: fights for one, fights in counts.items() if fights or one in ALWAYS_LISTED}

    @property
    def timeouts(self) -> int:
        """The draws that ran out of rounds."""
        return self.tally.timeouts

    def chance(self, outcome: str | Outcome) -> Chance:
        return Chance(self.tally.of(Outcome(outcome)).fights, self.fights)

    @property
    def win(self) -> Chance:
        return self.chance(Outcome.PARTY)

    @property
    def loss(self) -> Chance:
        """The party is wiped out or surrenders."""
        return self.chance(Outcome.ENEMIES)

    @property
    def wipe_out(self) -> Chance:
        """All of the party are felled or held, whether or not anybody has died yet."""
        return Chance(self.loss.count - self.surrender.count, self.fights)

    @property
    def surrender(self) -> Chance:
        return Chance(self.tally.party_fates.surrendered.fights, self.fights)

    @property
    def escape(self) -> Chance:
        """The party breaks off, and at least one of it gets away."""
        return self.chance(Outcome.ESCAPED)

    @property
    def peace(self) -> Chance:
        return self.chance(Outcome.PEACE)

    @property
    def win_or_peace(self) -> Chance:
        return Chance(self.win.count + self.peace.count, self.fights)

    @property
    def disagreeing(self) -> dict[str, Chance]:
        """The part of the `range` that is far from `win`, and not by the luck of a rough sample."""
        win = self.win
        return {
            play: other
            for play, other in self.range.items()
            if abs(other.estimate - win.estimate) >= TELLING_GAP
            and (other.low > win.high or other.high < win.low)
        }

    @property
    def wins_by(self) -> dict[str, int]:
        """The wins by the foes' fate: the last of "felled", "held", "surrendered" and "fled" that any met."""
        return {fate.value: self.tally.foes_fates.of(fate).fights for fate in Fate}

    @property
    def losses_by(self) -> dict[str, int]:
        """The losses likewise, by the party's fate. A party that fled has escaped, which is no loss."""
        return {fate.value: self.tally.party_fates.of(fate).fights for fate in Fate if fate is not Fate.FLED}

    @property
    def any_fall(self) -> Chance:
        """At least one of the party falls."""
        return Chance(self.tally.party_falls.fights, self.fights)

    @property
    def any_death(self) -> Chance:
        """At least one of the party dies."""
        return Chance(self.tally.party_deaths.fights, self.fights)

    @property
    def rounds(self) -> dict[int, int]:
        """How many fights ended in each round."""
        return {number: fights for number, fights in enumerate(self.tally.rounds) if fights}

    @property
    def mean_rounds(self) -> float:
        return sum(number * fights for number, fights in self.rounds.items()) / self.fights

    def round_by_which(self, share: float) -> int:
        """The first round by which `share` of the fights had ended."""
        return next(
            n for n, ended in enumerate(accumulate(self.tally.rounds)) if ended >= share * self.fights
        )

    @property
    def combatants(self) -> list[CombatantForecast]:
        return [self._combatant(one.index, one.index) for one in self.encounter.opening.principals()]

    def _combatant(self, index: int, place: int) -> CombatantForecast:
        opening = self.encounter.opening
        one, sums = opening.combatant(index), self.tally.combatants[place]
        entered = self.fights - int(sums.absences)
        return CombatantForecast(
            name=one.name,
            side=one.side,
            tactic=self.encounter.game.tactic_name(opening, index),
            falls=Chance(sums.falls, self.fights),
            dies=Chance(sums.deaths, self.fights),
            life_left=sums.life / entered if entered else float(one.life),
            max_life=one.max_life,
            mind_left=sums.mind / entered if entered else float(one.mind),
            max_mind=one.max_mind,
            damage_dealt=sums.damage_dealt / self.fights,
            enters=Chance(entered, self.fights),
            arrives=opening.round_due(one) or None,
        )

    @property
    def samples(self) -> dict[str, int]:
        """The number of the first fight of each kind that happened: "win", "loss", "death" ..."""
        counts = {kind: count_of(self.tally) for kind, count_of in KINDS.items()}
        return {kind: count.first + 1 for kind, count in counts.items() if count.fights}

    def replay(self, which: int | str) -> Referee:
        """One of the fights, played out to be read: by its number from 1, or the first of a kind.

        Raises LookupError if there was no such fight.
        """
        number = self.samples.get(which) if isinstance(which, str) else which
        if number is None or number < 1:
            raise LookupError(f"this forecast has no fight {which!r}")
        referee = numbered_fight(self.encounter, self.seed, number)
        referee.play_out()
        return referee

    def as_json(self) -> dict[str, Any]:
        game = self.encounter.game
        return {
            "game": game.key,
            "title": self.encounter.title,
            "seed": self.seed,
            "fights": self.fights,
            "ending": self.ending.value,
            "outcomes": self.outcomes,
            "wins_by": self.wins_by,
            "losses_by": self.losses_by,
            "timeouts": self.timeouts,
            "chances": {outcome: self.chance(outcome).as_json() for outcome in self.outcomes},
            "range": {play: chance.as_json() for play, chance in self.range.items()},
            "rests_on_play": bool(self.disagreeing),
            "any_fall": self.any_fall.as_json(),
            "any_death": self.any_death.as_json(),
            "rounds": {"mean": self.mean_rounds, "median": self.round_by_which(0.5), "counts": self.rounds},
            "combatants": [combatant.as_json() for combatant in self.combatants],
            "samples": self.samples,
            "left_out": self.encounter.left_out(),
            "actions": self.tally.actions,
            "seconds": self.seconds,
            "compiled": COMPILED,
        }


def numbered_fight(encounter: Encounter, seed: int, number: int) -> Referee:
    """The fight or run `number`, counting from 1, of a forecast with this seed, before its first step."""
    batches = Batches(encounter.playable())
    before = number - 1
    earlier = batches.of(seed, before - before % batches.block, before, batches.new_tally())
    for _pause in slices(earlier):
        pass
    return referee_of(encounter, (earlier if isinstance(earlier, Batch) else earlier.journey).fight.dice)
