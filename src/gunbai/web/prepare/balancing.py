"""The balance curve: how the danger follows one number, and the value of it that meets the GM's goal."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from gunbai.analysis.balance import balance
from gunbai.analysis.balance_report import balance_report, subject_of
from gunbai.analysis.curve import EVEN_CHANCE, USUAL_GOAL, Curve, Goal
from gunbai.errors import BadInput
from gunbai.files.variable import FileNumber, most_numerous_foe, variables
from gunbai.locale import N_, translator
from gunbai.schema.fields import number_text
from gunbai.web.background_work import Errand, in_background
from gunbai.web.dialogs import dialog
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Panel, Tag, button, tag
from gunbai.web.prepare import charts, controls
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.review import Appraisal
from gunbai.web.prepare.shapes import Text
from gunbai.web.site import site

_ = translator("web")

AFTER_TYPING = 0.4  # seconds
LIMITS = {"win": N_("Wins at least (%)"), "death": N_("A death under (%)"), "fall": N_("A fall under (%)")}
BLANKS = {"win": f"{EVEN_CHANCE * 100:g}"}


class Balancing:
    def __init__(self, bench: Bench[Appraisal], scene: int | None = None) -> None:
        """In an adventure, it starts with a foe of the `scene` with this number."""
        if bench.current().problems:
            return
        self._bench = bench
        self._review = bench.review
        written = bench.review.file_data()
        self._numbers = sorted(variables(written), key=_likeliest_first)
        self._number = most_numerous_foe(self._numbers, scene)
        usual = {name: share and round(share * 100) for name, share in vars(USUAL_GOAL).items()}
        self._limits: dict[str, Any] = usual | (bench.draft.goal or {})
        self._errand = Errand()
        with dialog(_("Balance curve")) as self._dialog:
            self._panel = Panel().classes("stack balancing")
        self._dialog.on("before-hide", self._errand.cancel)
        self._start()

    def _start(self) -> None:
        self._errand.cancel()
        try:
            limits = {name: _share(typed) for name, typed in self._limits.items() if typed is not None}
            if not limits:
                raise BadInput(_("Give at least one limit."))
        except BadInput as error:
            self._draw(tag("p.problem", str(error), role="alert"))
        else:
            self._draw(tag(".waiting.faint", tag("span.spinner"), _("Trying each value…")))
            self._errand.start(self._run(self._number, Goal(**limits)))

    async def _run(self, number: FileNumber, goal: Goal) -> None:
        await asyncio.sleep(AFTER_TYPING)
        sweep = site().on_workers(balance, number, goal=goal)
        try:
            self._draw(self._result(await in_background(lambda stop: sweep(stop=stop))))
        except BadInput as error:
            self._draw(tag("p.problem", str(error), role="alert"))

    def _draw(self, result: Content) -> None:
        options = {
            str(place): subject_of(number.name, number.is_count) for place, number in enumerate(self._numbers)
        }
        wanted = (self._number.scene, self._number.steps)
        chosen = next(place for place, one in enumerate(self._numbers) if (one.scene, one.steps) == wanted)
        choice = controls.select(options, str(chosen), self._choose)
        limits = [
            _labelled(
                _(label),
                controls.text_box(
                    Text(),
                    self._limits[name],
                    BLANKS.get(name, ""),
                    partial(self._limit, name),
                    inputmode="decimal",
                ),
            )
            for name, label in LIMITS.items()
        ]
        self._panel.draw(_labelled(_("What to vary"), choice), tag(".goal", limits), result)

    def _result(self, curve: Curve) -> Content:
        told, answer = balance_report(curve), curve.answer
        use = None
        if answer is not None and answer != curve.present:
            use = button(_("Make it {value}").format(value=answer), partial(self._use, answer), "primary")
        return [
            charts.left_out(told),
            tag(".cluster", tag("p.verdict.grow", told.verdict), use),
            [tag("p.faint", line) for line in told.summary[1:]],
            charts.curve_chart(curve),
            map(charts.table, told.tables),
            [tag("p.faint.small", note) for note in told.notes],
        ]

    def _choose(self, place: str) -> None:
        self._number = self._numbers[int(place)]
        self._start()

    def _limit(self, name: str, typed: Any) -> None:
        self._limits[name] = typed
        self._bench.draft.remember_goal(self._limits)
        self._start()

    def _use(self, value: int) -> None:
        with telling_of_bad_input():
            if self._bench.current() is not self._review:
                raise BadInput(_("The encounter has changed in another tab. Work out the curve again."))
            self._bench.adopt(dict(self._number.at(value).data))
        self._dialog.close()


def _likeliest_first(number: FileNumber) -> tuple[bool, bool]:
    """The foes' counts, and then their other numbers: a party's would bury them."""
    return "enemies" not in number.steps[0].words, not number.is_count


def _share(typed: object) -> float:
    with suppress(ValueError):
        if 0 <= (percent := float(number_text(typed).removesuffix("%"))) <= 100:
            return percent / 100
    raise BadInput(_("Write a percentage from 0 to 100, not “{typed}”.").format(typed=typed))


def _labelled(label: str, control: Tag) -> Tag:
    return tag("label.cell", tag("span", label), control)
