"""What goes to the players: their link, and rounds to paste into a chat."""

from functools import partial

import segno
from nicegui import ui

from gunbai.locale import translator
from gunbai.table import Table
from gunbai.web.clipboard import copy
from gunbai.web.frame import dialog
from gunbai.web.panel import Panel, button, icon, tag
from gunbai.web.site import site

_ = translator("web")


async def copy_round(table: Table, number: int) -> None:
    if text := table.round_text(number):
        await copy(text)
    else:
        ui.notify(_("The players saw nothing of this round."))


def open_players_link(table: Table) -> None:
    *reachable, local = site().players_links(table)

    def show(link: str) -> None:
        code = segno.make(link, micro=False).svg_data_uri(scale=6, light="#fff")
        panel.draw(
            tag("img.qr", src=code, alt=_("QR code of the players' link")) if reachable else None,
            tag("input.field", value=link, readonly=True, aria_label=_("Players' link")),
            tag(
                ".cluster",
                button(_("Copy the link"), partial(copy, link), "primary", "content_copy"),
                tag("a.button", icon("open_in_new"), _("See what they see"), href=link, target="_blank"),
            ),
        )

    with dialog(_("Players' link")):
        ui.label(
            _("It shows only what the characters know, changes nothing, and stays the same for this game.")
        )
        if not reachable:
            warning = _("It works on this computer only. For phones, start gunbai serve with --share.")
            ui.label(warning).classes("problem")
        elif len(reachable) > 1:
            origins = {link: link.split("/")[2] for link in reachable}
            choice = ui.select(origins, label=_("Address"), value=reachable[0]).props("outlined dense")
            choice.on_value_change(lambda event: show(event.value))
        panel = Panel().classes("stack")
        show(reachable[0] if reachable else local)
