"""The first page of preparing: the ways to begin an encounter, and all that the library holds."""

from functools import partial

from nicegui import ui

from gunbai.core.game import Encounter, Game
from gunbai.files.yaml_writer import as_yaml
from gunbai.games import GAMES, game_named
from gunbai.locale import N_, translator
from gunbai.schema.encounter import SIDES
from gunbai.table.library import Kept, Shelf
from gunbai.web.frame import address_of, ask_to_delete, frame, heading
from gunbai.web.panel import Content, Panel, Tag, icon, symbol_button, tag
from gunbai.web.picker import encounter_picker
from gunbai.web.prepare.downloads import download
from gunbai.web.prepare.draft import ENCOUNTER, NOTES, title_of
from gunbai.web.prepare.editor import SECTION, STYLES, begin
from gunbai.web.prepare.files import blank, editable, encounter_text, open_encounter
from gunbai.web.prepare.keeping import about
from gunbai.web.prepare.kept_editor import path_of
from gunbai.web.prepare.review import roll_call
from gunbai.web.prepare.shapes import Group, Many, forms_of
from gunbai.web.prepare.spelling import for_files
from gunbai.web.site import site

_ = translator("web")

HEADINGS = {
    Shelf.ENCOUNTERS: N_("Your encounters"),
    Shelf.PARTIES: N_("Your parties"),
    Shelf.COMBATANTS: N_("Your characters and monsters"),
    Shelf.SPELLS: N_("Your spells"),
}


@ui.page(SECTION)
def shelves() -> None:
    frame(_("Prepare"), SECTION, *STYLES)
    with ui.element().classes("page"):
        Shelves([Shelf.ENCOUNTERS])
        with ui.element("section").classes("stack"):
            heading(_("New encounter"))
            Panel(tag(".tiles", [_blank_tile(game_named(game)) for game in GAMES]))
            heading(_("Or begin from an example or a file"), 3)
            encounter_picker(_begin_from_example, opened=_begin_from_file)
        Shelves([Shelf.PARTIES, Shelf.COMBATANTS, Shelf.SPELLS])


class Shelves:
    def __init__(self, shelves: list[Shelf]) -> None:
        self._shelves = shelves
        self._library = site().drafts.library
        self._panel = Panel().classes("shelves")
        self._draw()

    def _draw(self) -> None:
        listed = {HEADINGS[shelf]: self._library.listed(shelf) for shelf in self._shelves}
        self._panel.draw(
            tag("section.stack", tag("h2", _(heading)), tag("ul.games.card", map(self._row, kept)))
            for heading, kept in listed.items()
            if kept
        )

    def _row(self, kept: Kept) -> Tag:
        game = game_named(kept.game)
        copy = None
        if kept.shelf is Shelf.ENCOUNTERS:
            name = title_of(kept.data)
            party, enemies = (roll_call(kept.data[ENCOUNTER][side]) or "—" for side in SIDES)
            details = _("{party} against {enemies}").format(party=party, enemies=enemies)
            copy = symbol_button(
                "content_copy", _("Duplicate {title}").format(title=name), partial(_duplicate, kept)
            )
        else:
            name, details = kept.name, about(forms_of(game), kept)
        return tag(
            "li",
            tag("a.grow", _described(name, game, kept, details), href=address_of(path_of(kept))),
            copy,
            symbol_button(
                "download", _("Download {title}").format(title=name), partial(_download, kept, name)
            ),
            symbol_button(
                "delete_outline", _("Delete {title}").format(title=name), partial(self._ask, kept, name)
            ),
        )

    def _ask(self, kept: Kept, name: str) -> None:
        def delete() -> None:
            self._library.discard(kept.shelf, kept.game, kept.name)
            self._draw()

        warning = _("It leaves the library for good. Encounters and games that use it keep their own copies.")
        ask_to_delete(_("Delete {title}").format(title=name), warning, delete)


def _described(name: str, game: Game, kept: Kept, details: str) -> Content:
    facts = " · ".join(filter(None, [game.title(), f"{kept.saved:%Y-%m-%d %H:%M}", details]))
    return [tag("strong.clip", name), tag("span.faint.small.clip", facts)]


def _blank_tile(game: Game) -> Tag:
    content = [tag("strong", icon("add"), game.title()), tag("span.faint.small", _("Begin from nothing"))]
    return tag("button.tile.blank", content, on_click=partial(begin, game, blank(game)))


def _begin_from_example(example: Encounter) -> None:
    begin(example.game, editable(example.game, example.data))


def _begin_from_file(text: str, name: str) -> None:
    opened = open_encounter(text, name)
    begin(opened.game, opened.data, opened.notes, text)


def _duplicate(kept: Kept) -> None:
    title = _("{title} (copy)").format(title=title_of(kept.data))
    begin(game_named(kept.game), kept.data[ENCOUNTER] | {"title": title}, kept.data[NOTES])


def _download(kept: Kept, name: str) -> None:
    forms = forms_of(game_named(kept.game))
    if kept.shelf is Shelf.ENCOUNTERS:
        text = encounter_text(for_files(forms, forms.encounter, kept.data[ENCOUNTER]), kept.data[NOTES])
    else:
        shape = Many(Group(lambda _data: forms.layout.spell)) if kept.shelf is Shelf.SPELLS else forms.entries
        text = as_yaml(for_files(forms, shape, kept.data if kept.shelf is Shelf.PARTIES else [kept.data]))
    download(text, name, ".yaml")
