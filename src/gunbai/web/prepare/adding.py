"""The ways to add to a side: a new sheet, a monster, the library, a pasted block or a file."""

from contextlib import suppress
from functools import partial
from typing import Any

from gunbai.files.importing import read_blocks
from gunbai.files.text import decode
from gunbai.locale import translator
from gunbai.table import UnusableData
from gunbai.table.library import Kept, Shelf
from gunbai.web.dialogs import dialog
from gunbai.web.file_chooser import file_chooser
from gunbai.web.notices import problem_label, shown_in
from gunbai.web.panel import Panel, Tag, button, icon, tag
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.controls import MOST_TYPED
from gunbai.web.prepare.files import open_entries
from gunbai.web.prepare.keeping import open_shelves
from gunbai.web.prepare.monster_picker import MonsterPicker
from gunbai.web.prepare.spelling import for_forms
from gunbai.web.site import site

_ = translator("web")


def adders(bench: EncounterBench, side: str) -> list[Tag]:
    def take(kept: Kept) -> None:
        bench.binding(side).append(*(kept.data if kept.shelf is Shelf.PARTIES else [kept.data]))

    new = [
        button(_("Character"), partial(_write_new, bench, side, bench.forms.layout.character), "", "add"),
        button(_("Monster…"), partial(_open_monsters, bench, side), "", "add"),
    ]
    library = partial(open_shelves, bench, [Shelf.PARTIES, Shelf.COMBATANTS], take)
    return [
        *(new if side == "party" else reversed(new)),
        button(_("From the library…"), library, "quiet", "bookmarks"),
        button(_("Paste or open…"), partial(_open_pasting, bench, side), "quiet", "content_paste"),
    ]


def _write_new(bench: EncounterBench, side: str, template: Any) -> None:
    place = (side, len(bench.draft.data[side]))
    bench.binding(side).append(template)
    bench.go_to(place)


def _open_monsters(bench: EncounterBench, side: str) -> None:
    forms = bench.forms

    def add(entry: dict[str, Any]) -> None:
        bench.binding(side).update(lambda entries: _with_one_more(entries, entry))
        opened.close()

    def write_new() -> None:
        opened.props("no-refocus").close()
        _write_new(bench, side, forms.layout.monster)

    kept = bench.library.listed(Shelf.COMBATANTS, forms.game.key)
    with dialog(_("Add a monster")) as opened:
        MonsterPicker(forms, [one for one in kept if forms.is_monster(one.data)], add)
        Panel(button(_("Write a monster of your own"), write_new, "", "edit")).classes("stack")


def _with_one_more(entries: list[Any], entry: dict[str, Any]) -> list[Any]:
    """The same monster picked again raises its count."""
    for other in entries:
        count = other.get("count", 1) if isinstance(other, dict) else None
        if isinstance(count, int) and other | {"count": 1} == entry | {"count": 1}:
            other["count"] = count + 1
            return entries
    return [*entries, entry]


def _open_pasting(bench: EncounterBench, side: str) -> None:
    """The text is saved as it is typed, and waits here until it has been added."""
    game, drafts = bench.draft.game, site().drafts

    def remember(text: str) -> None:
        with shown_in(problem):
            drafts.keep_pasted(game.key, side, text)
        draw(text)

    def add_blocks() -> None:
        with shown_in(problem):
            text = drafts.pasted(game.key, side)
            imported = read_blocks(text, game=game.key, source=_("Stat block"))
            bench.binding(side).append(*for_forms(bench.forms, bench.forms.entries, imported.entries))
            prose = [
                line for number, line in enumerate(text.splitlines(), 1) if number in imported.skipped_lines
            ]
            if prose:
                bench.draft.write_notes("\n".join([bench.draft.notes, *prose]).lstrip("\n"))
            with suppress(UnusableData):  # it is tried again, and the page already says so
                drafts.keep_pasted(game.key, side, "")
            done(
                imported.remarks + [_("Some lines were taken for prose, and put in the notes.")] * bool(prose)
            )

    def add_file(content: bytes, name: str) -> None:
        with shown_in(problem):
            bench.binding(side).append(*open_entries(decode(content, name), name, game, side))
            done([])

    def done(remarks: list[str]) -> None:
        if remarks:
            listed = [tag("p.faint", remark) for remark in remarks]
            panel.draw(tag("p", _("Added. Please note:")), listed, button(_("OK"), opened.close, "primary"))
        else:
            opened.close()

    def draw(text: str) -> None:
        box = {"rows": 10, "maxlength": MOST_TYPED, "autofocus": True, "aria_label": _("Stat block")}
        panel.draw(
            tag(
                "p.faint",
                _("Paste one or more stat blocks as the book or a scenario has them, names included."),
            ),
            tag("textarea.field", value=text, on_input=remember, **box),
            tag(
                ".cluster",
                button(_("Add"), add_blocks, "primary"),
                tag(".grow"),
                tag("button.button", icon("folder_open"), _("Open a YAML file…"), opens=upload.html_id),
            ),
        )

    with dialog(_("Paste a stat block")) as opened:
        panel = Panel().classes("stack")
        problem = problem_label()
        upload = file_chooser(add_file)
        draw(drafts.pasted(game.key, side))
