"""Each side's best plan, under the forecast. One click makes it that side's tactics."""

from collections.abc import Callable
from functools import partial

from gunbai.analysis.plan import Plan
from gunbai.analysis.plan_report import notes_on, verdict, worth_of
from gunbai.analysis.planning import plan
from gunbai.core.combatant import Side
from gunbai.errors import BadInput
from gunbai.locale import N_, translator
from gunbai.web.background_work import Errand, in_background
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Tag, button, tag
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.review import Appraisal
from gunbai.web.site import site

_ = translator("web")

LONGER = 30.0  # seconds for each side
HEADINGS = {Side.PARTY: N_("The party’s best plan"), Side.ENEMIES: N_("The enemies’ best plan")}


class Plans:
    """For the draft as it was at the last `search`. `repaint` is called when more is known."""

    def __init__(self, bench: Bench[Appraisal], repaint: Callable[[], None]) -> None:
        self._bench = bench
        self._repaint = repaint
        self._errand = Errand()
        self.forget()

    def forget(self) -> None:
        self._errand.cancel()
        self.found: list[Plan] = []
        self._asked: str | None = None
        self._problem = ""

    def search(self, seconds: float | None = None) -> None:
        if not self._bench.current().problems:
            self.forget()
            self._asked = self._question()
            search = site().on_workers(plan, self._bench.review.to_play(), seconds=seconds)
            self._errand.start(self._run(search))
            self._repaint()

    def _question(self) -> str:
        return self._bench.current().question()

    async def _run(self, search: Callable[..., Plan]) -> None:
        try:
            for side in Side:
                self.found.append(await in_background(partial(_for_side, search, side)))
                self._repaint()
        except BadInput as error:
            self._asked, self._problem = None, str(error)
            self._repaint()

    def content(self) -> Content:
        if self._asked is None:
            problem = tag("p.problem", self._problem, role="alert") if self._problem else None
            return [problem, button(_("Search for the best plans"), self.search, "", "lightbulb")]
        last = button(_("Search for a minute"), partial(self.search, LONGER), "quiet", "lightbulb")
        if len(self.found) < len(Side):
            last = tag("p.cluster.faint.small", tag("span.spinner"), _("Searching for the best plans…"))
        return [map(self._told, self.found), last]

    def _told(self, found: Plan) -> Tag:
        orders = [tag("li", tag("span.grow", one.text), tag("strong", worth_of(one))) for one in found.orders]
        adopt = button(_("Adopt this plan"), partial(self._adopt, found), "primary")
        return tag(
            "section.plan",
            tag("h3", _(HEADINGS[found.side])),
            tag("p", verdict(found)),
            [tag("ul", orders, title=notes_on(found)[0]), adopt] if orders else None,
            aria_label=_(HEADINGS[found.side]),
        )

    def _adopt(self, found: Plan) -> None:
        with telling_of_bad_input():
            if self._asked != self._question():
                raise BadInput(_("The encounter has changed since this plan was found."))
            self._bench.adopt(dict(found.planned.data))


def _for_side(search: Callable[..., Plan], side: Side, stop: Callable[[], bool]) -> Plan:
    return search(side, stop=stop)
