"""The forecast beside the forms. It follows the edits: a first look at once, and then the full run."""

import asyncio
from collections.abc import Callable
from functools import partial, reduce
from time import perf_counter

from gunbai.analysis.adventure_forecast import AdventureForecast
from gunbai.analysis.adventure_report import report_of
from gunbai.analysis.chance import Chance, percent
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.forecast_report import range_charts
from gunbai.analysis.play_range import with_plan, with_range
from gunbai.analysis.simulation import simulate
from gunbai.core.batch import COMPILED
from gunbai.core.game import Encounter
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.web.background_work import Errand, in_background
from gunbai.web.chances import chances_in_brief
from gunbai.web.panel import Content, Panel, Tag, button, tag
from gunbai.web.prepare import charts
from gunbai.web.prepare.balancing import Balancing
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.plans import Plans
from gunbai.web.prepare.review import Appraisal
from gunbai.web.site import site

_ = translator("web")

AFTER_TYPING = 0.25  # seconds
FIRST_LOOK = 0.4  # seconds, once a fight has ended
MOST_MISTAKES = 8


class ForecastPanel:
    def __init__(self, bench: Bench[Appraisal], drawn: Callable[[], None] = lambda: None) -> None:
        """`drawn` is called whenever it has been, for what else shows the forecast."""
        self._drawn = drawn
        self._bench = bench
        self._panel = Panel().classes("forecast-panel")
        self._errand = Errand()
        self._question = ""
        self.latest: Forecast | None = None
        self._state = "stale"  # then "rough", then "done"
        self._plans = Plans(bench, self._draw)

    @property
    def finished(self) -> Forecast | None:
        return self._with_plans() if self._state == "done" else None

    @property
    def is_stale(self) -> bool:
        """Whether the `latest` is of the draft as it was before."""
        return self._state == "stale"

    def _with_plans(self) -> Forecast | None:
        return self.latest and reduce(with_plan, self._plans.found, self.latest)

    def follow(self) -> None:
        review = self._bench.review
        question = review.question()
        if question != self._question:
            self._question, self._state = question, "stale"
            self._errand.cancel()
            self._plans.forget()
            if review.encounter is not None:
                self._errand.start(self._run(review.encounter))
        self._draw()

    async def _run(self, encounter: Encounter) -> None:
        await asyncio.sleep(AFTER_TYPING)
        play = site().on_workers(simulate, encounter)
        in_full = full_forecaster(encounter)
        for state, work in (("rough", partial(_first_look, play)), ("done", in_full)):
            try:
                self.latest = await in_background(work)
            except BadInput as error:  # the next edit tries again
                self._panel.draw(
                    tag("section.card", tag("p.problem", str(error), role="alert"), id="forecast")
                )
                self._question = ""
                return
            self._state = state
            self._draw()
        if COMPILED:  # interpreted, a search takes too long to start unasked
            self._plans.search()

    def _draw(self) -> None:
        forecast = None if self._bench.review.problems else self._with_plans()
        waiting = not self._bench.review.problems and self._state != "done"
        if forecast is not None:
            body = self._figures(forecast)
        else:
            body = tag("p.faint", _("Playing the fight many times over…")) if waiting else self._mistakes()
        card = tag(
            "section.card.stack",
            tag("header.cluster", tag("h2.grow", _("Forecast")), tag("span.spinner") if waiting else None),
            body,
            aria_label=_("Forecast"),
            aria_busy=str(waiting).lower(),
            data_state=self._state if forecast else None,
            id="forecast",
        )
        self._panel.draw(card, self._glance(forecast))
        self._drawn()

    def _figures(self, forecast: Forecast) -> Content:
        told, by_play = report_of(forecast), range_charts(forecast)
        if isinstance(forecast, AdventureForecast):  # each character's points are shown beside the scenes
            rest = [charts.bars(one) for one in report_of(forecast, brief=True).charts if one not in by_play]
        else:
            rest = [charts.bars(told.charts[0]), charts.columns(told.charts[-1])]
        headline = [
            tag("div", tag(f"strong.{tone}", percent(chance.estimate)), label)
            for label, chance, tone in _headlines(forecast)
        ]
        balancing = partial(Balancing, self._bench, _hardest_scene(forecast))
        notes = [*told.summary[1:], *told.notes] if self._state == "done" else []
        return tag(
            ".stack.result",
            charts.left_out(told),
            tag(".headline", headline),
            tag("p.verdict", told.verdict, aria_live="polite"),
            button(_("Find the right balance…"), balancing, "", "show_chart"),
            map(charts.bars, by_play),
            self._plans.content() if self._state == "done" else None,
            rest,
            map(charts.table, told.tables),
            [tag("p.faint.small", note) for note in notes],
        )

    def _mistakes(self) -> Content:
        review = self._bench.review
        if invitation := review.invitation():
            return tag("p.faint", invitation)
        rows = [
            tag(
                "button.pick",
                tag("strong.clip", " › ".join(review.whereabouts(problem.place))),
                tag("span.problem.small", problem.message),
                type="button",
                on_click=partial(self._bench.go_to, problem.place),
            )
            for problem in review.problems[:MOST_MISTAKES]
        ]
        return [tag("p.faint", _("The forecast waits for these:")), tag(".choices", rows)]

    def _glance(self, forecast: Forecast | None) -> Tag | None:
        """For a narrow screen, where the forecast is below the forms."""
        if forecast is None:
            return None
        text = chances_in_brief(forecast, percent)
        return tag("a.glance", tag("span", text), href="#forecast", data_state=self._state)


def full_forecaster(encounter: Encounter) -> Callable[[Callable[[], bool]], Forecast]:
    """The whole forecast with its range, for `in_background`."""
    play, add_range = site().on_workers(simulate, encounter), site().on_workers(with_range)
    return lambda stop: add_range(play(stop=stop), stop=stop)


def _hardest_scene(forecast: Forecast) -> int | None:
    """Where the evening most often ends, or else its last fight. No other scene may change much."""
    if not isinstance(forecast, AdventureForecast):
        return None
    fights = [one for one in forecast.scenes if one.scene.encounter is not None]
    return max((one.ends_here.count, one.scene.number) for one in fights)[1]


def _headlines(forecast: Forecast) -> list[tuple[str, Chance, str]]:
    rarer = [(_("The party escapes"), forecast.escape, "warning")]
    if isinstance(forecast, AdventureForecast):
        first = (_("The party gets through"), forecast.gets_through, "good")
    else:
        first = (_("The party wins"), forecast.win, "good")
        rarer.insert(0, (_("Settled by talk"), forecast.peace, "good"))
    return [
        first,
        *(headline for headline in rarer if headline[1].count),
        (_("One of the party dies"), forecast.any_death, "bad"),
    ]


def _first_look(play: Callable[..., Forecast], stop: Callable[[], bool]) -> Forecast:
    deadline, played = perf_counter() + FIRST_LOOK, 0

    def count(fights: int, _planned: int) -> None:
        nonlocal played
        played = fights

    return play(progress=count, stop=lambda: stop() or (played > 0 and perf_counter() > deadline))
