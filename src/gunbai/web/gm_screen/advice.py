"""Advice for whoever the GM is choosing for. It holds up no step."""

from collections.abc import Callable

from gunbai.analysis.advice import Advice, advise
from gunbai.analysis.advice_report import whose_chances, wins_heading
from gunbai.core.fight import Choice
from gunbai.core.referee import Referee
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.web.background_work import Errand, in_background
from gunbai.web.chances import whole_percent
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.panel import Content, Handler, Tag, button, tag

_ = translator("web")

MOST_ADVICE = 5


class Adviser:
    """For one decider at one moment. `repaint` is called when more is known."""

    def __init__(self, desk: Desk, repaint: Callable[[], None]) -> None:
        self._desk = desk
        self._repaint = repaint
        self._errand = Errand()
        self.forget()

    def forget(self) -> None:
        self._errand.cancel()
        self._advice: Advice | str | None = None  # or why there is none
        self._thinking = False

    def advice_button(self, who: int) -> Tag:
        label = _("Thinking…") if self._thinking else _("Advice")
        return button(label, lambda: self._ask(who), "quiet", "lightbulb", aria_busy=self._thinking)

    def _ask(self, who: int) -> None:
        async def work() -> None:
            try:
                self._advice = await in_background(lambda stop: advise(referee, stop=stop))
            except BadInput as error:
                self._advice = str(error)
            self._thinking = False
            self._repaint()

        referee = Referee(self._desk.table.position(who))
        self._thinking = True
        self._errand.start(work())
        self._repaint()

    def advice(self, who: int) -> Content:
        if self._advice is None:
            return None
        if isinstance(self._advice, str):
            return tag("p.faint.advice", self._advice, role="status")
        desk = self._desk
        return advice_drawing(self._advice, lambda choice: desk.step(desk.table.declare, {who: choice}))


def advice_drawing(advice: Advice, declaring: Callable[[Choice], Handler]) -> Tag:
    shown = advice.choices[:MOST_ADVICE]
    escapes = any(one.escapes.count for one in shown)
    rows = [
        tag(
            "button.offer",
            tag("span.grow", one.label),
            tag("span.figure", whole_percent(one.win.estimate)),
            tag("span.figure", whole_percent(one.escapes.estimate)) if escapes else None,
            tag("span.figure", whole_percent(one.dies.estimate)),
            on_click=declaring(one.choice),
        )
        for one in shown
    ]
    close = sum(one.close for one in advice.choices)
    if advice.clear:
        verdict = _("The first is clearly best, over {fights} fights played out.")
    elif advice.too_few:
        verdict = _("Only {fights} fights could be played out, which is too few to judge.")
    elif advice.best.usual:
        verdict = _("Nothing clearly beats the tactic’s choice, over {fights} fights played out.")
    else:
        verdict = _("{close} choices are too close to call, over {fights} fights played out.")
    headings = [wins_heading(advice), *([_("Escapes")] if escapes else []), _("A death")]
    columns = [tag("span.figure", heading) for heading in headings]
    return tag(
        "section.offers.advice",
        tag(".columns", tag("span.grow", _("Advice")), columns),
        rows,
        tag("p.faint.small", verdict.format(close=close, fights=f"{advice.rollouts:,}")),
        tag("p.faint.small", whose_chances(advice)),
    )
