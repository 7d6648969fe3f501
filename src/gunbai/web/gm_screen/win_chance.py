"""The chance of winning from here, under the log. It holds up no step."""

import asyncio

from gunbai.analysis.adventure_forecast import AdventureForecast
from gunbai.analysis.chance import percent
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.report import left_out_of
from gunbai.analysis.simulation import simulate
from gunbai.core.game import Encounter
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.views import Ending
from gunbai.web.background_work import AFTER_THE_STEP, Errand, in_background
from gunbai.web.chances import chances_in_brief, whole_percent
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.panel import Panel, toggle
from gunbai.web.site import site

_ = translator("web")


class WinChance:
    """A switch. While it is on, the rest of the fight is forecast after every step."""

    symbol = "insights"

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._wanted = False
        self._errand = Errand()
        self._panel = Panel()
        desk.follow(self._renew)

    def _switch(self) -> None:
        self._wanted = not self._wanted
        self._renew()

    def _name(self) -> str:
        return _("Chance of winning")

    def _is_open(self) -> bool:
        return not isinstance(self._desk.view.prompt, Ending)

    def _ahead(self) -> Encounter:
        return self._desk.table.position()

    def _detail(self, forecast: Forecast) -> list[str]:
        won = forecast.win_or_peace
        words = _("From {fights} fights played out by the tactics: {low} to {high}.")
        return [words.format(fights=f"{forecast.fights:,}", low=percent(won.low), high=percent(won.high))]

    def _renew(self) -> None:
        self._errand.cancel()
        running = self._wanted and self._is_open()
        self._draw(_("Working it out…") if running else self._name())
        if running:
            self._errand.start(self._forecast())

    async def _forecast(self) -> None:
        await asyncio.sleep(AFTER_THE_STEP)
        try:
            play = site().on_workers(simulate, await in_background(lambda _stop: self._ahead()))
            forecast = await in_background(lambda stop: play(stop=stop))
        except BadInput as error:
            self._draw(self._name() + " ?", str(error))
            return
        left_out = left_out_of(forecast.encounter)
        text = chances_in_brief(forecast, whole_percent) + " *" * bool(left_out)
        self._draw(text, "\n".join([*left_out, *self._detail(forecast)]))

    def _draw(self, text: str, detail: str | None = None) -> None:
        self._panel.draw(
            toggle(text, self._wanted, self._switch, "quiet.chance", symbol=self.symbol, title=detail)
        )


class EveningChance(WinChance):
    """The same for the rest of an adventure, which it also forecasts between fights."""

    symbol = "route"

    def _name(self) -> str:
        return _("Rest of the adventure")

    def _is_open(self) -> bool:
        evening = self._desk.evening
        return super()._is_open() or (evening is not None and evening.coming is not None)

    def _ahead(self) -> Encounter:
        return self._desk.table.ahead()

    def _detail(self, forecast: Forecast) -> list[str]:
        assert isinstance(forecast, AdventureForecast)
        words = _("It ends in scene {scene}: {chance}")
        fights = [one for one in forecast.scenes if one.scene.encounter]
        return [
            words.format(scene=one.scene.heading, chance=percent(one.ends_here.estimate)) for one in fights
        ]
