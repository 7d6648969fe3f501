"""The chance of winning from here, in the header. It holds up no step."""

import asyncio

from gunbai.analysis.chance import percent
from gunbai.analysis.report import left_out_of
from gunbai.locale import translator
from gunbai.table.views import Ending
from gunbai.web.background_work import AFTER_THE_STEP, Errand, in_background
from gunbai.web.chances import chances_in_brief, whole_percent
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.panel import Panel, toggle
from gunbai.web.site import site

_ = translator("web")


class WinChance:
    """A switch in the header. While it is on, the rest of the fight is forecast after every step."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._wanted = False
        self._errand = Errand()
        self._panel = Panel()
        desk.follow(self._renew)

    def _switch(self) -> None:
        self._wanted = not self._wanted
        self._renew()

    def _renew(self) -> None:
        self._errand.cancel()
        running = self._wanted and not isinstance(self._desk.view.prompt, Ending)
        self._draw(_("Working it out…") if running else _("Chance of winning"))
        if running:
            self._errand.start(self._forecast())

    async def _forecast(self) -> None:
        await asyncio.sleep(AFTER_THE_STEP)
        play = site().forecaster(self._desk.table.position())
        forecast = await in_background(lambda stop: play(stop=stop))
        won = forecast.win_or_peace
        detail = _("From {fights} fights played out by the tactics: {low} to {high}.").format(
            fights=f"{forecast.fights:,}", low=percent(won.low), high=percent(won.high)
        )
        left_out = left_out_of(forecast.encounter)
        self._draw(
            chances_in_brief(forecast, whole_percent) + " *" * bool(left_out), "\n".join([*left_out, detail])
        )

    def _draw(self, text: str, detail: str | None = None) -> None:
        self._panel.draw(
            toggle(text, self._wanted, self._switch, "quiet.chance", symbol="insights", title=detail)
        )
