"""Dialogs, and the questions that several pages ask in them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui

from gunbai.files.printable import printable
from gunbai.locale import translator
from gunbai.web.frame import heading, icon_button
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Panel, tag

_ = translator("web")

LONGEST_NAME = 100
# The button that opened a dialog may be gone when it closes. The keyboard then goes to the dialog under it,
# or to what the page awaits.
REFOCUS = """() => {
    const under = [...document.querySelectorAll(".q-dialog")].at(-1);
    const awaited = (under ?? document).querySelector(under ? "[autofocus], button" : "[data-focus]");
    const first = document.querySelector(":is(.page, .workbench) :is(a, button)");
    if (!(under ?? document).querySelector(":focus")) (awaited ?? first)?.focus({ preventScroll: !awaited });
}"""


@contextmanager
def dialog(title: str) -> Iterator[ui.dialog]:
    """A dialog that opens at once, and is thrown away when it closes."""
    with ui.context.client.content, ui.dialog() as opened, ui.card().classes("sheet"):
        opened.props("transition-duration=120").props["aria-label"] = title
        with ui.element().classes("cluster"):
            heading(title).classes("grow")
            icon_button("close", _("Close")).on_click(opened.close)
        yield opened
    opened.on("hide", opened.delete, js_handler=f"() => {{ emit(); setTimeout({REFOCUS}) }}")
    opened.open()


def ask_to_delete(title: str, warning: str, delete: Callable[[], object]) -> None:
    def confirm() -> None:
        with telling_of_bad_input():
            delete()
        opened.close()

    with dialog(title) as opened:
        ui.label(warning)
        ui.button(_("Delete"), color="negative", on_click=confirm).props("unelevated no-caps")


def ask_for_name(title: str, label: str, name: str, note: str, rename: Callable[[str], None]) -> None:
    def submit(typed: str) -> None:
        with telling_of_bad_input():
            rename(printable(typed.strip()))
            opened.close()

    box = tag("input.field", name="name", value=name, maxlength=LONGEST_NAME, autofocus=True)
    with dialog(title) as opened:
        Panel(
            tag(
                "form.stack",
                tag("label.stack.close", label, box),
                tag("p.faint.small", note),
                tag("button.button.primary", _("Rename")),
                on_submit=submit,
            )
        )
