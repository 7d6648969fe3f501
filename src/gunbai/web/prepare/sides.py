"""A side's list of combatants. One at a time is open, with its form and the numbers that follow from it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from nicegui import ui

from gunbai.core.combatant import Side
from gunbai.core.game import SheetSummary
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS
from gunbai.schema.fields import Within
from gunbai.table.library import Shelf
from gunbai.web.board.cards import SIDE_NAMES
from gunbai.web.panel import Content, Tag, button, counting_button, icon, symbol_button, tag
from gunbai.web.prepare import controls
from gunbai.web.prepare.adding import adders
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.keeping import open_keeping
from gunbai.web.prepare.shapes import Number
from gunbai.web.prepare.summaries import brief, name_of, roll_call

_ = translator("web")

COUNTS = Within(0, MOST_COMBATANTS)


def side_card(bench: EncounterBench, form: Form, side: str) -> Tag:
    binding, name = bench.binding(side), _(SIDE_NAMES[Side(side)])
    rows = [_row(bench, form, side, binding.inner(place, entry)) for place, entry in enumerate(binding.value)]
    problems = form.problems((side,))
    keep = partial(open_keeping, bench, Shelf.PARTIES, binding)
    heading = [
        tag("h2.grow", name),
        button(
            _("Keep as a party") if side == "party" else _("Keep as a group"), keep, "quiet", "bookmark_add"
        )
        if rows
        else None,
    ]
    return tag(
        f"section.card.side.{side}",
        tag("header.cluster", heading),
        tag("ul", rows) if rows else tag("p.faint", _("Nobody yet.")),
        problems if rows else None,
        tag(".cluster", adders(bench, side), key="adders"),
        aria_label=name,
        id=binding.id,
    )


def _row(bench: EncounterBench, form: Form, side: str, binding: Binding) -> Tag:
    place, entry = int(binding.path[1]), binding.value
    is_sheet = isinstance(entry, dict)
    is_open = is_sheet and bench.opened == binding.path
    name, sheet = name_of(entry), bench.review.sheet(side, place)
    is_counted = is_sheet and (side != "party" or bench.forms.is_monster(entry))
    stepper = _stepper(binding.inner("count", entry.get("count")), name) if is_counted else None
    count_problems = form.problems((*binding.path, "count")) if is_counted else None
    body = _opened(bench, form, binding, sheet, ["count"] * is_counted) if is_open else None
    problems = form.problems(binding.path)
    if is_sheet and problems:
        first = next(one for one in bench.review.problems if one.place[:2] == binding.path)
        said = " › ".join([*bench.review.whereabouts(first.place)[1:], first.message])
        about = tag("span.problem.small.clip", icon("error_outline"), said)
    else:
        about = tag("span.faint.small.clip", brief(bench.forms, sheet))
    opener = tag(
        "button.opener.grow",
        icon("expand_more" if is_open else "chevron_right"),
        tag("span.who", tag("strong.clip", name if is_counted else roll_call([entry])), about),
        type="button",
        aria_expanded=str(is_open).lower(),
        on_click=partial(bench.open, None if is_open else binding.path),
    )
    remove = symbol_button(
        "delete_outline", _("Remove: {thing}").format(thing=name), partial(_remove, bench, side, place)
    )
    return tag(
        "li.entry" + ".open" * is_open,
        tag(".summary", opener, stepper, remove, data_reveal=is_open or None),
        body,
        count_problems,
        None if is_sheet else problems,
        key=place,
        id=binding.id,
    )


def _stepper(binding: Binding, name: str) -> Tag:
    def step(by: int) -> Callable[[], None]:
        def stepped(now: Any) -> int:
            return max(COUNTS.lowest, min(COUNTS.highest, (now if isinstance(now, int) else 1) + by))

        return partial(binding.update, stepped, typing=True)

    label = _("How many: {name}").format(name=name)
    return tag(
        ".stepper",
        counting_button("remove", _("One fewer: {name}").format(name=name), step(-1)),
        controls.text_box(Number(COUNTS), binding.value, "1", binding.type, aria_label=label),
        counting_button("add", _("One more: {name}").format(name=name), step(1)),
    )


def _opened(
    bench: EncounterBench, form: Form, binding: Binding, sheet: SheetSummary | None, in_row: list[str]
) -> Tag:
    side, place = str(binding.path[0]), int(binding.path[1])
    listed, last = bench.binding(side), len(bench.draft.data[side]) - 1

    def move(by: int) -> None:
        listed.move(place, by)
        bench.open((side, place + by))

    def duplicate() -> None:
        listed.update(lambda entries: [*entries[: place + 1], *entries[place:]])
        bench.open((side, place + 1))

    tools = [
        button(
            _("Keep in the library"),
            partial(open_keeping, bench, Shelf.COMBATANTS, binding),
            "",
            "bookmark_add",
        ),
        button(_("Duplicate"), duplicate, "", "content_copy"),
        symbol_button("arrow_upward", _("Move up"), partial(move, -1), disabled=place == 0),
        symbol_button("arrow_downward", _("Move down"), partial(move, 1), disabled=place == last),
    ]
    return sheet_form(bench, form, binding, sheet, in_row, tools)


def sheet_form(
    bench: EncounterBench,
    form: Form,
    binding: Binding,
    sheet: SheetSummary | None,
    without: Iterable[str] = (),
    tools: Content = None,
) -> Tag:
    bundled = _("Grey values are the bundled monster’s. Type over one to change it for this encounter.")
    fields = [
        tag("p.help", bundled) if "monster" in binding.value else None,
        form.group(bench.forms.entry, binding, without),
    ]
    return tag(
        ".sheet-form",
        tag(".form", fields, form.problems(binding.path), tag(".cluster", tools, key="tools")),
        tag(
            "aside.derived",
            tag("h3", _("Derived numbers")),
            _numbers(bench, sheet),
            aria_label=_("Derived numbers"),
        ),
    )


def _numbers(bench: EncounterBench, sheet: SheetSummary | None) -> list[Tag]:
    """While the sheet has a gap or a mistake, its last numbers stay in sight, greyed."""
    shown = bench.last_sheet = sheet or bench.last_sheet
    rows = [
        tag("div", tag("dt", label), tag("dd", value)) for label, value in (shown.numbers if shown else ())
    ]
    if sheet is None:
        return [
            tag("p.faint.small", _("They are worked out once the red fields are mended.")),
            tag("dl.outdated", rows),
        ]
    return [tag("dl", rows), *(tag("p.faint.small", note) for note in sheet.notes)]


def _remove(bench: EncounterBench, side: str, place: int) -> None:
    def without(entries: list[Any]) -> list[Any]:
        message = _("{name} is removed. Undo, at the top, brings it back.")
        ui.notify(message.format(name=name_of(entries.pop(place))))
        return entries

    bench.binding(side).update(without)
    bench.open(None if bench.opened and bench.opened[0] == side else bench.opened)
