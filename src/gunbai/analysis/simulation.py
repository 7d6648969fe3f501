"""How many fights a forecast plays."""

from collections.abc import Callable
from contextlib import closing
from time import perf_counter

from gunbai.analysis.chance import Chance
from gunbai.analysis.crew import Helpers, crew_of
from gunbai.analysis.forecast import Ending, Forecast
from gunbai.analysis.sampling import Sample, Sampling
from gunbai.analysis.subject import snapshot
from gunbai.core.adventure import Adventure
from gunbai.core.batch import Tally
from gunbai.core.dice import fresh_seed
from gunbai.core.game import Encounter
from gunbai.core.referee import Referee

MARGIN = 0.005
ADVENTURE_MARGIN = 0.01  # a quarter of the runs, each of which is several fights
FEWEST_FIGHTS = 2000  # so that a 1 in 500 disaster is seen
FIRST_BLOCKS = 2
GROWTH = 8
SECONDS = 4.0
WORK_A_SECOND = 4_000_000  # what stands in for the clock under a seed
CROWD = 100
MOST_FIGHTS = 10**12


def simulate(
    encounter: Encounter | Referee,
    fights: int | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Helpers = None,
    progress: Callable[[int, int], None] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Forecast:
    """Forecast an encounter, an adventure, or a live fight from where it stands, without touching it.

    With no `fights`, play until the 95% intervals of the outcomes and of a death are within half a point,
    or for a few seconds. With a `seed` the result never depends on time, `jobs` or `executor`.
    An adventure gives an `AdventureForecast`. Its `fights` are whole runs, and its margin is one point.

    `jobs` is the number of processes; None uses every core if the job is large enough to gain. Workers
    are spawned, so a script that asks for them needs `if __name__ == "__main__":`. With an `executor`,
    `jobs` is how many of its workers to keep busy.

    `progress(played, planned)` and `stop()` are called about every 50 ms. If `stop` returns true, the
    forecast is of the fights played so far; if there are none, `Stopped` is raised.
    """
    check_fights(fights)
    encounter = encounter if isinstance(encounter, Adventure) else snapshot(encounter)
    margin = _margin_for(encounter)
    began = perf_counter()
    timed = fights is None and seed is None

    with crew_of(jobs, executor) as crew:
        sample = Sample(encounter, fresh_seed() if seed is None else seed, crew.batches_of)
        tally, block = sample.tally, sample.block

        def play_until(planned: int, in_sight: int = 0) -> Ending | None:
            with closing(crew.play(Sampling({sample: planned}, in_sight))) as pauses:
                for _pause in pauses:
                    if progress is not None:
                        progress(tally.fights, planned)
                    if stop is not None and stop():
                        return Ending.STOPPED
                    if timed and tally.fights and perf_counter() - began > _seconds_for(encounter, tally):
                        return Ending.BUDGET
            return None

        ending = play_until(fights or FIRST_BLOCKS * block)
        while ending is None and fights is None and (goal := _goal(tally, timed, margin)) > tally.fights:
            planned = min(goal, tally.fights * GROWTH)
            ending = play_until(sample.blocks_for(planned) * block, goal)
        seconds = perf_counter() - began

    if not tally.fights:
        raise Stopped
    if ending is None:
        ending = (
            Ending.BUDGET
            if fights is None and _fights_needed(tally, margin) > tally.fights
            else Ending.COMPLETE
        )
    return sample.forecast(seconds, ending)


def check_fights(fights: int | None) -> None:
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise ValueError(f"fights must be from 1 to {MOST_FIGHTS}, not {fights}")


class Stopped(Exception):
    """The forecast was stopped before its first fight had ended."""


def _seconds_for(encounter: Encounter, tally: Tally) -> float:
    """An adventure's figures are rough enough that the second half of the time adds little."""
    is_adventure = len(encounter.fights) > 1
    is_near = is_adventure and _fights_needed(tally, 2 * ADVENTURE_MARGIN) <= tally.fights
    return SECONDS / 2 if is_near else SECONDS


def _margin_for(encounter: Encounter) -> float:
    return MARGIN if len(encounter.fights) == 1 else ADVENTURE_MARGIN


def _fights_needed(tally: Tally, margin: float) -> int:
    """For the chances that the verdict rests on: each outcome, and a death."""
    counts = (tally.wins, tally.losses, tally.escapes, tally.draws, tally.parleys, tally.party_deaths)
    return max(FEWEST_FIGHTS, *(Chance(count.fights, tally.fights).trials_for(margin) for count in counts))


def work_of(actions: int, headcount: int) -> int:
    """Actions, which cost more in a crowd."""
    return actions * (CROWD + headcount) // CROWD


def _goal(tally: Tally, timed: bool, margin: float) -> int:
    """From the counts alone, so that a seed fixes where a forecast stops."""
    work = work_of(tally.actions, tally.headcount)
    affordable = MOST_FIGHTS if timed else tally.fights * int(SECONDS * WORK_A_SECOND) // max(1, work)
    return min(_fights_needed(tally, margin), affordable)
