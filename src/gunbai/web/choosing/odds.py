"""The odds beside each offer. They are worked out behind the page, so that they hold up no step."""

import asyncio
from collections.abc import Callable, Sequence

from gunbai.core.odds import Measure, Odds
from gunbai.core.table_contract.shown import Offer
from gunbai.locale import N_, translator
from gunbai.table.views import BlindOdds
from gunbai.web.background_work import AFTER_THE_STEP, Errand, in_background
from gunbai.web.chances import whole_percent
from gunbai.web.panel import Tag, tag

_ = translator("web")

Reckoner = Callable[[Offer, int | None], Odds | None]

ONE_PAGE_AT_A_TIME = asyncio.Lock()  # more threads would be no quicker, and each slows a step
MEASURES = {
    Measure.DAMAGE: "{points}",
    Measure.HEALING: "+{points}",
    Measure.MIND_DAMAGE: N_("mind −{points}"),
    Measure.MIND_GAIN: N_("mind +{points}"),
}


def points_text(found: Odds) -> str:
    return _(MEASURES[found.measure]).format(points=f"{found.mean:.1f}") if found.mean else "–"


def odds_cells(found: Odds | None) -> list[Tag]:
    """The chance to hit, the expected points, and the chance that the target falls."""
    texts = ["", "", ""]
    if isinstance(found, BlindOdds) and not found.blocked:
        texts = ["?", "?", ""]
    elif found and not found.blocked:
        texts = [
            whole_percent(found.hit),
            points_text(found),
            whole_percent(found.fell) if found.fell > 1e-4 else "–",
        ]
    return [tag("span.figure", text) for text in texts]


def odds_heading() -> list[Tag]:
    return [tag("span.figure", text) for text in (_("Hits"), _("Damage"), _("Fells"))]


def odds_remarks(found: Odds) -> str:
    effects = [f"{effect} {whole_percent(chance)}" for effect, chance in found.effects.items()]
    return " · ".join([*effects, *found.remarks])


class KeptOdds:
    """For one decider at one moment. `repaint` is called when more is known."""

    def __init__(self, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._errand = Errand()
        self.forget()

    def forget(self) -> None:
        self._errand.cancel()
        self._odds: dict[tuple[str, int | None], Odds | None] = {}

    def of(self, offer: Offer, target: int | None) -> Odds | None:
        return self._odds.get((offer.label, target))

    def work_out(self, offers: Sequence[tuple[Offer, int | None]], reckoner: Callable[[], Reckoner]) -> None:
        """What `reckoner` gives is called in a thread."""
        wanted = [(offer, target) for offer, target in offers if (offer.label, target) not in self._odds]

        async def work(odds: Reckoner) -> None:
            await asyncio.sleep(AFTER_THE_STEP)
            async with ONE_PAGE_AT_A_TIME:
                self._odds |= await in_background(
                    lambda stop: {(one.label, aim): odds(one, aim) for one, aim in wanted if not stop()}
                )
            self._repaint()

        if wanted:
            self._errand.start(work(reckoner()))
