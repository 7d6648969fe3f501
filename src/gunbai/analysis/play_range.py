"""How much a forecast rests on play: the party's chance to win if it plays worse, or either side better."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from gunbai.analysis.crew import Helpers
from gunbai.analysis.forecast import Ending, Forecast
from gunbai.analysis.simulation import Stopped, simulate, work_of
from gunbai.core.combatant import Side
from gunbai.core.game import Encounter
from gunbai.core.tactics import Style

if TYPE_CHECKING:
    from gunbai.analysis.plan import Plan

MOST_FIGHTS = 1000  # about 3 points either way
SHARE = 16  # it plays one fight for so many of the forecast's,
SLIGHT_WORK = 10_000  # or as many as this allows


def with_range(
    forecast: Forecast,
    *,
    jobs: int | None = 1,
    executor: Helpers = None,
    stop: Callable[[], bool] | None = None,
) -> Forecast:
    """The forecast with the whole party as `casual` and as `smart` in its `range`, each on a rough sample.

    The arguments are as for `simulate`. If `stop()` returns true, `Stopped` is raised.
    """
    encounter = forecast.encounter
    work = work_of(forecast.tally.actions, forecast.tally.headcount)
    fights = max(1, forecast.fights // SHARE, forecast.fights * SLIGHT_WORK // max(SLIGHT_WORK, work))
    chances = {}
    for style in (Style.CASUAL.value, Style.SMART.value):
        each = [_played_as(one, style, stop) for one in encounter.fights]
        sample = forecast
        if any(new is not old for new, old in zip(each, encounter.fights, strict=True)):
            restyled = encounter.with_fights(each)
            sample = simulate(
                restyled,
                min(fights, MOST_FIGHTS),
                seed=forecast.seed,
                jobs=jobs,
                executor=executor,
                stop=stop,
            )
        if sample.ending is Ending.STOPPED:
            raise Stopped
        chances[style] = sample.win
    return replace(forecast, range={**forecast.range, **chances})


def _played_as(encounter: Encounter, style: str, stop: Callable[[], bool] | None) -> Encounter:
    game, fight = encounter.game, encounter.opening
    for one in encounter.opening.principals():
        if stop is not None and stop():
            raise Stopped
        if one.side is Side.PARTY and game.tactic_name(fight, one.index) != style:
            fight = game.with_tactic(fight, one.index, style)
    return encounter if fight is encounter.opening else replace(encounter, opening=fight)


def with_plan(forecast: Forecast, plan: "Plan") -> Forecast:
    """Where the search found nothing, the side's best is what it does already."""
    if plan.is_inconclusive:
        return forecast
    chance = plan.after if plan.orders else forecast.win
    return replace(forecast, range={**forecast.range, f"{plan.side.value}_plan": chance})
