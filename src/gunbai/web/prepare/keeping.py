"""Putting a party, a combatant or a spell in the library, and taking one out."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from gunbai.files.printable import printable
from gunbai.locale import translator
from gunbai.table.library import Kept, Shelf
from gunbai.web.dialogs import LONGEST_NAME, dialog
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Panel, Tag, tag
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.shapes import Forms
from gunbai.web.prepare.summaries import brief, name_of, roll_call, sheet_alone

_ = translator("web")


def open_keeping(bench: EncounterBench, shelf: Shelf, binding: Binding) -> None:
    """The button says so if one of that name would be replaced."""
    game, data = bench.draft.game.key, binding.latest()

    def whole() -> Any:
        alone = partial(bench.forms.self_contained, encounter=bench.draft.data)
        if shelf is Shelf.PARTIES:
            return list(map(alone, data))
        return data if shelf is Shelf.SPELLS else alone(data)

    taken = {kept.name for kept in bench.library.listed(shelf, game)}

    def keep(typed: str) -> None:
        if name := printable(typed.strip())[:LONGEST_NAME]:
            with telling_of_bad_input():
                bench.library.keep(shelf, game, name, whole())
                ui.notify(_("“{name}” is in the library.").format(name=name))
                opened.close()

    def draw(name: str) -> None:
        replaces = name.strip() in taken
        box = tag("input.field", id="kept-name", name="name", value=name, on_input=draw, autofocus=True)
        panel.draw(
            tag(
                "form.stack",
                tag("label", _("Name in the library"), **{"for": "kept-name"}),
                box,
                tag("p.problem", _("The library already has one of this name.") if replaces else None),
                tag("button.button.primary", _("Replace it") if replaces else _("Keep")),
                on_submit=keep,
            )
        )

    with dialog(_("Keep in the library")) as opened:
        panel = Panel()
        draw(roll_call(data)[:LONGEST_NAME] if shelf is Shelf.PARTIES else name_of(data))


def open_spells(bench: EncounterBench, add: Callable[[Any], None]) -> None:
    open_shelves(bench, [Shelf.SPELLS], lambda kept: add(kept.data))


def open_shelves(bench: EncounterBench, shelves: list[Shelf], take: Callable[[Kept], None]) -> None:
    def pick(kept: Kept) -> None:
        take(kept)
        opened.close()

    found = [kept for shelf in shelves for kept in bench.library.listed(shelf, bench.draft.game.key)]
    with dialog(_("From the library")) as opened:
        rows = [choice(kept.name, about(bench.forms, kept), partial(pick, kept)) for kept in found]
        nothing = tag(
            "p.faint", _("Nothing is kept here yet. The bookmark buttons put things in the library.")
        )
        Panel(tag(".choices", rows) if rows else nothing)


def about(forms: Forms, kept: Kept) -> str:
    if kept.shelf is Shelf.PARTIES:
        return roll_call(kept.data)
    return brief(forms, sheet_alone(forms, kept.data)) if kept.shelf is Shelf.COMBATANTS else ""


def choice(name: str, details: str, pick: Callable[[], object]) -> Tag:
    content = [tag("strong.clip", name), tag("span.faint.small.clip", details)]
    return tag("button.pick", content, type="button", on_click=pick)
