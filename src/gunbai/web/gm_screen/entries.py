"""Adding a combatant to a fight, and correcting one's sheet."""

from nicegui import ui

from gunbai.core.combatant import Side
from gunbai.core.table_contract.forms import Form, Number, Select, Switch
from gunbai.errors import BadInput
from gunbai.files.importing import read_blocks
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS
from gunbai.table.library import Shelf
from gunbai.web.board.cards import SIDE_NAMES
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.forms import BOXED, Fields, form_dialog
from gunbai.web.prepare.lone_sheet import LoneSheet
from gunbai.web.prepare.monster_picker import MonsterPicker
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.site import site

_ = translator("web")


def open_adding(desk: Desk) -> None:
    game = desk.table.game
    sides = {side.value: _(SIDE_NAMES[side]) for side in (Side.ENEMIES, Side.PARTY)}
    form = Form(
        "add",
        _("Add a combatant"),
        (
            Number("count", _("How many"), 1, MOST_COMBATANTS, 1),
            Select("side", _("Side"), sides),
            Switch("hidden", _("Hidden, until brought in")),
        ),
    )

    def add() -> None:
        answers, block = form.read(fields.answers()), pasted.value or ""
        remarks: list[str] = []
        if block.strip():
            imported = read_blocks(block, game=game.key, source=_("Stat block"))
            entries, remarks = imported.entries, imported.remarks
        elif picker.entry is not None:
            entries = [picker.entry]
        else:
            raise BadInput(_("Pick a monster, or paste a stat block."))
        several = {"count": answers["count"]} if answers["count"] > 1 else {}
        counted = [entry | several for entry in entries]
        desk.make(desk.table.add, counted, Side(answers["side"]), hidden=answers["hidden"])
        for remark in remarks:
            ui.notify(remark, multi_line=True, timeout=0, classes="notice", close_button="✕")

    with form_dialog(form.title, _("Add"), add):
        picker = MonsterPicker(forms_of(game), site().drafts.library.listed(Shelf.COMBATANTS, game.key))
        picker.panel.classes("in-form")
        fields = Fields(form)
        pasted = ui.textarea(_("Or paste a stat block")).props(f"{BOXED} rows=4")
        pasted.on_value_change(lambda event: picker.panel.set_visibility(not event.value))


def open_correction(desk: Desk, who: int) -> None:
    with form_dialog(
        desk.cards[who].name, _("Correct"), lambda: desk.make(desk.table.correct, who, sheet.entry)
    ):
        ui.label(_("Wounds and conditions stay as they are, unless you change them here.")).classes("faint")
        sheet = LoneSheet(desk.table.game, desk.table.entry(who))
