"""The page on which a kept party, combatant or spell is looked at and revised, under its own name."""

from nicegui import ui
from pydantic import ValidationError

from gunbai.locale import translator
from gunbai.schema.problems import problems_under
from gunbai.table.library import Shelf
from gunbai.web.frame import frame
from gunbai.web.panel import Content, Panel, button, tag
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.drafts import KeptDraft
from gunbai.web.prepare.editor_parts import (
    STYLES,
    begin,
    live_bench,
    saved_note,
    undo_buttons,
    unsaved_warning,
    used_in,
)
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.paths import SECTION
from gunbai.web.prepare.shapes import Group
from gunbai.web.prepare.sides import sheet_form, side_card
from gunbai.web.site import site

_ = translator("web")


def kept_editor(shelf: Shelf, game: str, name: str) -> None:
    draft = site().drafts.open(name, shelf, game)
    assert isinstance(draft, KeptDraft)

    def paint(bench: EncounterBench) -> None:
        use = button(_("Begin an encounter with this"), lambda: begin(draft.game, draft.data), "primary")
        heading = tag(".cluster", tag(".grow", tag("h1", name), saved_note(draft), adventures), use)
        forms.draw(tag(".warnings", unsaved_warning(draft)), heading, _form(bench, draft))
        tools.draw(undo_buttons(draft))

    adventures = used_in(draft)
    with frame(name, SECTION, *STYLES):
        tools = Panel().classes("cluster desk-tools")
    with ui.element().classes("workbench alone"):
        forms = Panel().classes("forms")
    paint(live_bench(EncounterBench, draft, paint))


def _form(bench: EncounterBench, draft: KeptDraft) -> Content:
    side = str(draft.place[0])
    if draft.shelf is Shelf.PARTIES:
        return side_card(bench, Form(bench), side)
    entry = bench.binding(side).inner(0, draft.data[side][0])
    bench.opened = entry.path
    if draft.shelf is Shelf.COMBATANTS:
        return tag("section.card", sheet_form(bench, Form(bench), entry, bench.review.sheet(side, 0)))
    return _spell_form(bench, Binding(draft, draft.place, entry.value["spells"][0]))


def _spell_form(bench: EncounterBench, spell: Binding) -> Content:
    """Only its own mistakes are marked: whether the stand-in who holds it could cast it does not matter."""
    model = bench.forms.layout.spell
    try:
        model.model_validate(spell.value)  # type: ignore[attr-defined]
        bench.review.problems = []
    except ValidationError as error:
        bench.review.problems = [bench.review.explained(one) for one in problems_under(spell.path, error)]
    form = Form(bench)
    return tag("section.card.form", form.group(Group(lambda _data: model), spell), form.problems(spell.path))
