"""Dialogs with something to fill in, and the fields of the forms that a game describes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from gunbai.core.table_contract.forms import Answers, Field, Form, Number, Select, SelectMany, Switch, Text
from gunbai.errors import BadInput
from gunbai.web.dialogs import dialog
from gunbai.web.notices import problem_label

BOXED = "outlined dense stack-label"
LONG_LIST = 12
MANY_FIELDS = 6


@contextmanager
def form_dialog(title: str, verb: str, submit: Callable[[], object]) -> Iterator[None]:
    """If `submit` raises `BadInput`, the dialog says why and keeps what was typed."""

    def try_to_submit() -> None:
        if not opened.value:  # the second click of a double click
            return
        try:
            submit()
        except BadInput as error:
            problem.text = str(error)
        else:
            opened.close()

    with dialog(title) as opened, ui.element("form").classes("stack spaced").props("novalidate") as form:
        form.on("submit.prevent", try_to_submit, args=[])
        yield
        problem = problem_label()
        ui.button(verb).props("unelevated no-caps type=submit")


class Fields:
    def __init__(self, form: Form, given: Answers | None = None) -> None:
        with ui.element().classes("questions many" if len(form.fields) > MANY_FIELDS else "questions"):
            self.elements = {field.key: _element(field) for field in form.fields}
        for key, answer in (given or {}).items():
            self.elements[key].value = answer
        self._form = form
        if form.unused is not None:
            self._hide_unused()
            for element in self.elements.values():
                element.on_value_change(self._hide_unused)

    def _hide_unused(self) -> None:
        used = self.answers()
        for key, element in self.elements.items():
            element.set_visibility(key in used)

    def answers(self) -> Answers:
        return self._form.in_use({key: element.value for key, element in self.elements.items()})


def _element(field: Field) -> ValueElement[Any]:
    match field:
        case Number():
            number = ui.number(field.label, value=field.default)
            number.props.update(min=field.least, max=field.most)  # as hints: `ui.number` would clamp silently
            return number.props(BOXED)
        case Text():
            return ui.input(field.label, value=field.default).props(BOXED).classes("whole")
        case Switch():
            return ui.checkbox(field.label, value=field.default).props("dense")
        case Select():
            typed = len(field.options) > LONG_LIST
            one = ui.select(dict(field.options), label=field.label, value=field.default, with_input=typed)
            return one.props(f"{BOXED} options-dense")
        case SelectMany():
            many = ui.select(dict(field.options), label=field.label, value=list(field.default), multiple=True)
            return many.props(f"{BOXED} options-dense use-chips").classes("whole")
