"""Telling the user what went wrong: in a passing notice, or in a label that stays."""

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import ui

from gunbai.errors import BadInput


def complain(message: str) -> None:
    ui.notify(message, type="negative", multi_line=True, timeout=8000, classes="notice", close_button="✕")


@contextmanager
def telling_of_bad_input() -> Iterator[None]:
    """Show what the user can mend as a notice, and leave the rest of the block undone."""
    try:
        yield
    except BadInput as error:
        complain(str(error))


def problem_label() -> ui.label:
    return ui.label().classes("problem").props("role=alert")


@contextmanager
def shown_in(problem: ui.label) -> Iterator[None]:
    """Put what the user can mend in that label, and leave the rest of the block undone."""
    problem.text = ""
    try:
        yield
    except BadInput as error:
        problem.text = str(error)
