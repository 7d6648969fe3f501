"""Taking the log elsewhere: a round to paste into a chat, or the whole of it as a file."""

from nicegui import ui

from gunbai.locale import translator
from gunbai.table import Table
from gunbai.web.clipboard import copy

_ = translator("web")


async def copy_round(table: Table, number: int) -> None:
    if text := table.round_text(number):
        await copy(text)
    else:
        ui.notify(_("The players saw nothing of this round."))


def download_log(table: Table, *, for_players: bool) -> None:
    text = table.log_text(reveal=not for_players)
    ui.download.content(text, "log.txt" if for_players else "log-gm.txt", "text/plain")
