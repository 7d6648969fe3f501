"""One of a game's action forms, such as a spell's expansions, in controls that need no keyboard."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gunbai.core.table_contract.forms import (
    TARGETS,
    Answers,
    Field,
    Form,
    Number,
    Select,
    SelectMany,
    Switch,
    Text,
)
from gunbai.locale import translator
from gunbai.web.panel import Content, Tag, button, counting_button, tag, toggle

_ = translator("web")

CENTRE = ("x", "y")  # the fields that a tap on the map fills in
MOST_CHIPS = 6


class Composer:
    def __init__(self, form: Form, given: Answers, changed: Callable[[], None]) -> None:
        self.form = form
        self._changed = changed
        self._answers: dict[str, Any] = {field.key: field.default for field in form.fields} | dict(given)

    def answers(self) -> Answers:
        return self.form.in_use(self._answers)

    @property
    def centre(self) -> tuple[float, float] | None:
        x, y = map(self.answers().get, CENTRE)
        return None if x is None or y is None else (x, y)

    def centre_on(self, place: tuple[float, float] | None) -> None:
        if CENTRE[0] in self.answers():
            self._answers.update(zip(CENTRE, map(round, place) if place else (None, None), strict=True))
            self._changed()

    def flip_target(self, who: int) -> None:
        for field in self.form.fields:
            if field.key == TARGETS and isinstance(field, SelectMany) and str(who) in field.options:
                self._flip(field, str(who))

    def _set(self, field: Field, answer: object) -> None:
        self._answers[field.key] = answer
        self._changed()

    def _select(self, field: Select, answer: str) -> None:
        if answer in field.options:
            self._set(field, answer)

    def _flip(self, field: SelectMany, option: str) -> None:
        picked = self._answers[field.key]
        self._set(field, [one for one in picked if one != option] if option in picked else [*picked, option])

    def _nudge(self, field: Number, change: int) -> None:
        """One that may be left empty is so below its least."""
        now = self._answers[field.key]
        number = (field.least - 1 if now is None else now) + change
        is_empty = number < field.least and field.default is None
        self._set(field, None if is_empty else min(field.most, max(field.least, number)))

    def drawing(self) -> Content:
        used = self.answers()
        return [self._control(one) for one in self.form.fields if one.key in used and one.key != CENTRE[1]]

    def _control(self, field: Field) -> Tag:
        answer = self._answers[field.key]
        match field:
            case Number() if field.key == CENTRE[0]:
                hint = tag("span.grow.faint", _("To centre it on a place, tap the map."))
                back = button(_("On the target"), partial(self.centre_on, None)) if self.centre else None
                return tag(".cluster", hint, back)
            case Number():
                less, more = self._nudger(field, -1), self._nudger(field, 1)
                shown = tag("output", "–" if answer is None else str(answer))
                return tag(".stepper", tag("span.grow", field.label), less, shown, more)
            case Switch():
                box = tag("input", type="checkbox", checked=bool(answer), on_change=partial(self._set, field))
                return tag("label.stepper", tag("span.grow", field.label), box)
            case Text():
                box = tag("input.field", value=answer, autocomplete="off", on_input=partial(self._set, field))
                return tag("label.stepper", tag("span.grow", field.label), box)
            case Select() if len(field.options) > MOST_CHIPS:
                options = [tag("option", label, value=key) for key, label in field.options.items()]
                box = tag("select.field", options, value=answer, on_input=partial(self._select, field))
                return tag("label.stepper", tag("span.grow", field.label), box)
            case Select():
                return _chips(field, [answer], partial(self._select, field))
            case SelectMany():
                return _chips(field, answer, partial(self._flip, field))

    def _nudger(self, field: Number, change: int) -> Tag:
        symbol, label = ("add", _("{field}: more")) if change > 0 else ("remove", _("{field}: less"))
        press = partial(self._nudge, field, change)
        return counting_button(symbol, label.format(field=field.label), press, "")


def _chips(field: Select | SelectMany, picked: list[str], pick: Callable[[str], None]) -> Tag:
    chips = [toggle(label, key in picked, partial(pick, key)) for key, label in field.options.items()]
    return tag(".cluster.chips", tag("h3.wide", field.label), chips, role="group", aria_label=field.label)
