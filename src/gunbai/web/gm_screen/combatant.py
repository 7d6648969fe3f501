"""The GM's last word on one combatant."""

from collections.abc import Callable
from functools import partial

from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Bands
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.fields import number_text
from gunbai.table.views import GmCard
from gunbai.web.board.cards import condition_text, numbers_list
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.entries import open_correction
from gunbai.web.gm_screen.game_forms import ruling_buttons
from gunbai.web.gm_screen.points import points_form
from gunbai.web.gm_screen.settings import control_switches
from gunbai.web.panel import Content, Tag, button, tag, toggle

_ = translator("web")


def open_combatant(desk: Desk, who: int) -> None:
    desk.open(desk.cards[who].name, partial(_drawing, desk, who))


def _drawing(desk: Desk, who: int, close: Callable[[], object]) -> Content:
    card = desk.cards.get(who)
    if card is None:
        close()
        return None
    sheet = desk.table.sheet(who)
    correct = None if card.summoned else button(_("Correct the sheet…"), partial(open_correction, desk, who))
    sections = {
        _("Points"): points_form(desk, card),
        _("State"): tag(".cluster", _state(desk, card)),
        _("Rulings"): tag(".cluster", ruling_buttons(desk, who), correct),
        _("Place"): _place(desk, card),
        _("Played"): tag(".cluster", control_switches(desk, who, [card])),
        _("Players"): _knowledge(desk, card),
        _("Presence"): tag(".cluster", _presence(desk, card)),
    }
    facts = [card.figure.initiative, *card.figure.holds]
    notes = [tag("p.faint.small", note) for note in sheet.notes]
    return [
        tag("p.faint", " · ".join(filter(None, facts))),
        tag(
            ".rulings",
            ([tag("h3", title), part] for title, part in sections.items() if part and part.children),
        ),
        tag("details", tag("summary", _("Sheet")), numbers_list(sheet.numbers), notes),
    ]


def _typed_number(label: str, value: float) -> Tag:
    field = tag("input.field.number", name=label, value=f"{value:g}", required=True, autocomplete="off")
    return tag("label.cluster", tag("span.faint", label), field)


def _read(typed: str) -> float:
    try:
        return float(number_text(typed))
    except ValueError:
        raise BadInput(_("“{typed}” is not a number.").format(typed=typed)) from None


def _state(desk: Desk, card: GmCard) -> list[Tag]:
    table = desk.table
    buttons = [
        button(
            condition_text(one),
            desk.step(table.end_condition, card.who, one.number),
            "condition",
            "close",
            aria_label=_("End {condition}").format(condition=one.label),
        )
        for one in card.figure.conditions
    ]
    if card.figure.declared:
        buttons.append(button(_("Strike out the declaration"), desk.step(table.cancel_declaration, card.who)))
    return [tag("strong.problem", card.figure.status), *buttons] if card.figure.status else buttons


def _place(desk: Desk, card: GmCard) -> Tag | None:
    field, put = desk.view.field, desk.table.put
    if isinstance(field, Bands):
        bands = [
            toggle(band.label, card.who in band.members, desk.step(put, card.who, number))
            for number, band in enumerate(field.bands)
        ]
        return tag(".cluster", tag(".segments", bands))

    def move(revision: int, x: str, y: str) -> None:
        put(revision, card.who, (_read(x), _read(y)))

    for piece in field.pieces:
        if piece.who == card.who:
            fields = [_typed_number("x (m)", piece.x), _typed_number("y (m)", piece.y)]
            return tag(
                "form.cluster", fields, tag("button.button", _("Put there")), on_submit=desk.step(move)
            )
    return None


def _knowledge(desk: Desk, card: GmCard) -> Tag | None:
    if card.side is Side.PARTY:
        return None
    box = tag(
        "input", type="checkbox", checked=card.identified, on_change=desk.step(desk.table.identify, card.who)
    )
    called = _("The players see “{name}”.") if card.known_as else _("The players have not seen it.")
    return tag(
        ".cluster",
        tag("label.cluster", box, _("Identified")),
        tag("span.faint", called.format(name=card.known_as)),
        button(_("Let them know the corrected sheet"), desk.step(desk.table.tell_correction, card.who))
        if card.untold
        else None,
    )


def _presence(desk: Desk, card: GmCard) -> list[Tag | None]:
    table, who = desk.table, card.who
    bring_in = button(_("Bring into the fight"), desk.step(table.reveal, who), symbol="visibility")
    return [
        bring_in if card.hidden or not card.standing else None,
        None if card.hidden else button(_("Hide"), desk.step(table.hide, who), symbol="visibility_off"),
        button(_("Remove"), desk.step(table.remove, who), symbol="person_remove"),
    ]
