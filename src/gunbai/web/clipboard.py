"""Copying text in the browser."""

import json

from nicegui import ui

from gunbai.locale import translator
from gunbai.web.notices import complain

_ = translator("web")


async def copy(text: str) -> None:
    code = f"Quasar.copyToClipboard({json.dumps(text)}).then(() => true, () => false)"
    if await ui.run_javascript(code, timeout=10):
        ui.notify(_("Copied."))
    else:
        complain(_("The browser would not copy it."))
