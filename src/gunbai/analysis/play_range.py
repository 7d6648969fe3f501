"""How much a forecast rests on play: the party's chance to win if it plays worse, or either side better."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from typing import TYPE_CHECKING

from gunbai.analysis.forecast import Ending, Forecast
from gunbai.analysis.simulation import Stopped, simulate, work_of
from gunbai.core.combatant import Side
from gunbai.core.tactics import Style

if TYPE_CHECKING:
    from gunbai.analysis.plan import Plan

MOST_FIGHTS = 1000  # about 3 points either way
SHARE = 8  # it plays one fight for so many of the forecast's,
SLIGHT_WORK = 10_000  # or as many as this allows


def with_range(
    forecast: Forecast,
    *,
    jobs: int | None = 1,
    executor: Executor | None = None,
    stop: Callable[[], bool] | None = None,
) -> Forecast:
    """The forecast with the whole party as `casual` and as `smart` in its `range`, each on a rough sample.

    The arguments are as for `simulate`. If `stop()` returns true, `Stopped` is raised.
    """
    encounter, game = forecast.encounter, forecast.encounter.game
    work = work_of(forecast.tally.actions, forecast.tally.headcount)
    fights = max(1, forecast.fights // SHARE, forecast.fights * SLIGHT_WORK // max(SLIGHT_WORK, work))
    party = [one.index for one in encounter.opening.principals() if one.side is Side.PARTY]
    chances = {}
    for style in (Style.CASUAL.value, Style.SMART.value):
        fight = encounter.opening
        for who in party:
            if stop is not None and stop():
                raise Stopped
            if game.tactic_name(fight, who) != style:
                fight = game.with_tactic(fight, who, style)
        sample = forecast
        if fight is not encounter.opening:
            restyled = replace(encounter, opening=fight)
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


def with_plan(forecast: Forecast, plan: "Plan") -> Forecast:
    """Where the search found nothing, the side's best is what it does already."""
    if plan.is_inconclusive:
        return forecast
    chance = plan.after if plan.orders else forecast.win
    return replace(forecast, range={**forecast.range, f"{plan.side.value}_plan": chance})
