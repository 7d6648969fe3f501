"""What every page stands in: the theme, the header, and the choice of language and of light or dark.

Tailwind is off, since it restyles the page at every change. `theme.css` has the colours and shared classes.
"""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from nicegui import ui

from gunbai.locale import N_, current_language, translator
from gunbai.web.guard import LANGUAGE_COOKIE
from gunbai.web.notices import complain

_ = translator("web")

HERE = Path(__file__).parent
THEME_COOKIE = "gunbai-theme"
MANUAL_PATH = "/manual/"
SECTIONS = {"/": N_("Games"), "/prepare": N_("Prepare")}
FAULT = N_("That did not work, because of a fault in gunbai. What was saved is safe.")
FAN = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><g transform="rotate(30 16 16)">'
    '<path fill="#c2452d" d="M16 0c6 0 10 2 10 6 0 3-2 4-2 6s2 3 2 6c0 3-4 5-10 5S6 21 6 18c0-3 2-4 2-6'
    'S6 9 6 6c0-4 4-6 10-6z"/><path stroke="#d9a93f" stroke-width="2.6" stroke-linecap="round" d="M16 2v30"/>'
    "</g></svg>"
)
FAN_URL = f"data:image/svg+xml,{quote(FAN)}"


def frame(title: str, section: str | None, *styles: Path) -> ui.element:
    """Begin a page, and return the place in its header for its own tools.

    `section` is the path in `SECTIONS` that the page belongs to; None is for the players, who get no links.
    """
    ui.page_title(f"{title} · gunbai")
    for style in (HERE / "theme.css", *styles):
        ui.add_head_html(f"<style>{_text_of(style)}</style>")
    ui.add_head_html(f"<script>{_text_of(HERE / 'connection.js')}</script>")
    client = ui.context.client
    client.page.language = "ja" if current_language() == "ja" else "en-US"
    # Not `ui.dark_mode`, which sets the theme again, and so restyles the whole page, at every update.
    client.page.dark = {"dark": True, "light": False}.get(client.request.cookies.get(THEME_COOKIE, ""))
    ui.on_exception(_apologize)
    with ui.element("header").classes("top"):
        with (ui.element() if section is None else ui.link(target="/")).classes("brand"):
            ui.element("img").props.update(src=FAN_URL, alt="gunbai")
            ui.label("gunbai").props("aria-hidden=true")
        if section is not None:
            _sections(section)
        tools = ui.element().classes("tools")
        manual = address_of("/?manual=1" if section is None else MANUAL_PATH)
        icon_button("help_outline", _("Help")).props.update(href=manual, target="_blank")
        _switches()
    return tools


def problem_page(message: str, section: str | None = "/") -> None:
    """In place of all that has been drawn."""
    ui.context.client.content.clear()
    frame(_("Problem"), section)
    with ui.element().classes("page"):
        ui.label(message).classes("problem")


def address_of(path: str) -> str:
    """A page's path behind the secret, for a plain `href`. `ui.link` and `ui.navigate` add it themselves."""
    return f"{ui.context.client.request.scope['root_path']}{path}"


def icon_button(icon: str, label: str) -> ui.button:
    with ui.button(icon=icon, color=None).props("flat dense") as button:
        ui.tooltip(label)
    button.props["aria-label"] = label
    return button


def heading(text: str, level: int = 2) -> ui.label:
    label = ui.label(text)
    label.tag = f"h{level}"
    return label


@cache
def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _sections(current: str) -> None:
    with ui.element("nav"):
        for path, name in SECTIONS.items():
            ui.link(_(name), path).props("aria-current=page" if path == current else "")


def _switches() -> None:
    """Both are the browser's own business, so that a players' page has nothing to tell the server."""
    other, name = ("en", "English") if current_language() == "ja" else ("ja", "日本語")
    switch_language = _remember(LANGUAGE_COOKIE, f"'{other}'") + "; location.reload()"
    icon_button("translate", name).on("click", js_handler=f"() => {{ {switch_language} }}")
    switch_theme = "setDark(!Quasar.Dark.isActive); " + _remember(
        THEME_COOKIE, "Quasar.Dark.isActive ? 'dark' : 'light'"
    )
    icon_button("contrast", _("Light or dark")).on("click", js_handler=f"() => {{ {switch_theme} }}")


def _remember(cookie: str, expression: str) -> str:
    return f"document.cookie = `{cookie}=${{{expression}}}; path=/; max-age=31536000; samesite=lax`"


def _apologize() -> None:
    complain(_(FAULT))
