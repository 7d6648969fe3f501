"""The dialogs of a game's own rulings, and of the actions that are built from their parts."""

from functools import partial

from gunbai.analysis.odds import GLANCE, odds
from gunbai.core.referee import Referee
from gunbai.core.table_contract.forms import Answers, Form
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.web.background_work import Errand, in_background
from gunbai.web.choosing.menu import aimed_at
from gunbai.web.choosing.odds import odds_cells, odds_heading, odds_remarks
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.forms import Fields, form_dialog
from gunbai.web.panel import Content, Panel, Tag, button, tag

_ = translator("web")


def ruling_buttons(desk: Desk, who: int | None) -> list[Tag]:
    """The game's own rulings: on one combatant, or on everyone."""
    return [
        button(f"{form.title}…", partial(_open_ruling, desk, who, form))
        if form.fields
        else button(form.title, desk.step(desk.table.submit, who, form.key, {}))
        for form in desk.table.forms(who)
    ]


def _title(desk: Desk, who: int | None, form: Form) -> str:
    if who is None:
        return form.title
    return _("{name}: {what}").format(name=desk.cards[who].name, what=form.title)


def _open_ruling(desk: Desk, who: int | None, form: Form) -> None:
    title = _title(desk, who, form)
    with form_dialog(
        title, _("Apply"), lambda: desk.make(desk.table.submit, who, form.key, fields.answers())
    ):
        fields = Fields(form)


def open_action(desk: Desk, who: int, form: Form, target: int | None, given: Answers | None = None) -> None:
    """An action built from its parts. As it is filled in, it shows its odds or why it cannot be done."""
    table, errand = desk.table, Errand()

    def declare() -> None:
        desk.make(table.declare, {who: table.compose(who, form.key, fields.answers()).choice})

    def show(label: str, figures: Content, remarks: str) -> None:
        row = tag(".offer", tag("span.grow", label, tag("span.remark", remarks)), figures)
        preview.draw(tag(".columns", tag("span.grow"), odds_heading()) if figures else None, row)

    async def foresee() -> None:
        try:
            offer = table.compose(who, form.key, fields.answers())
        except BadInput as error:
            preview.draw(tag("p.problem", str(error)))
            return
        if offer.refusal:
            preview.draw(tag("p.problem", offer.refusal))
            return
        show(offer.label, None, "")
        referee = Referee(table.position(who))
        if found := await in_background(lambda _stop: odds(referee, offer.choice, cut=GLANCE)):
            show(offer.label, odds_cells(found), odds_remarks(found))

    with form_dialog(_title(desk, who, form), _("Declare"), declare):
        fields = Fields(form, {**aimed_at(form, target), **(given or {})})
        preview = Panel().classes("offers preview").props("role=status")
    for element in fields.elements.values():
        element.on_value_change(lambda: errand.start(foresee()))
    errand.start(foresee())
