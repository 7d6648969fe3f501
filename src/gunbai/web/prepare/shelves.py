"""Prepare's first page: the ways to begin an encounter or an adventure, and all that the library holds."""

from functools import partial

from nicegui import ui

from gunbai.core.adventure import Adventure
from gunbai.core.game import Encounter, Game
from gunbai.files.encounter import loads
from gunbai.files.yaml_reader import read_yaml
from gunbai.files.yaml_writer import as_yaml
from gunbai.games import GAMES, game_named
from gunbai.locale import N_, listed, translator
from gunbai.schema.adventure import is_adventure
from gunbai.schema.encounter import SIDES
from gunbai.table.library import Kept, Shelf
from gunbai.web.dialogs import ask_for_name, ask_to_delete
from gunbai.web.example_picker import adventure_size, example_picker
from gunbai.web.frame import address_of, frame, heading
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Panel, Tag, icon, symbol_button, tag
from gunbai.web.prepare.downloads import download
from gunbai.web.prepare.draft import ENCOUNTER, NOTES, title_of
from gunbai.web.prepare.editor_parts import STYLES, begin
from gunbai.web.prepare.files import blank, comments_in, editable, encounter_text, open_encounter
from gunbai.web.prepare.keeping import about
from gunbai.web.prepare.paths import SECTION, path_of
from gunbai.web.prepare.references import References, blank_adventure, rename_party, take_apart, users_of
from gunbai.web.prepare.shapes import Group, Many, forms_of
from gunbai.web.prepare.spelling import for_files
from gunbai.web.prepare.summaries import roll_call
from gunbai.web.site import site

_ = translator("web")

HEADINGS = {
    Shelf.ADVENTURES: N_("Your adventures"),
    Shelf.ENCOUNTERS: N_("Your encounters"),
    Shelf.PARTIES: N_("Your parties"),
    Shelf.COMBATANTS: N_("Your characters and monsters"),
    Shelf.SPELLS: N_("Your spells"),
}


def library_page() -> None:
    frame(_("Prepare"), SECTION, *STYLES)
    with ui.element().classes("page"):
        Shelves([Shelf.ADVENTURES, Shelf.ENCOUNTERS])
        with ui.element("section").classes("stack"):
            heading(_("New encounter or adventure"))
            games = [game_named(game) for game in GAMES]
            Panel(tag(".tiles", map(_blank_tile, games), map(_adventure_tile, games)))
            heading(_("Or begin from an example or a file"), 3)
            example_picker(_begin_from_example, opened=_begin_from_file)
        Shelves([Shelf.PARTIES, Shelf.COMBATANTS, Shelf.SPELLS])


class Shelves:
    def __init__(self, shelves: list[Shelf]) -> None:
        self._shelves = shelves
        self._library = site().drafts.library
        self._panel = Panel().classes("shelves")
        self._draw()

    def _draw(self) -> None:
        shelved = {HEADINGS[shelf]: self._library.listed(shelf) for shelf in self._shelves}
        self._panel.draw(
            tag("section.stack", tag("h2", _(heading)), tag("ul.games.card", map(self._row, kept)))
            for heading, kept in shelved.items()
            if kept
        )

    def _row(self, kept: Kept) -> Tag:
        game = game_named(kept.game)
        copy = None
        if kept.shelf in (Shelf.ENCOUNTERS, Shelf.ADVENTURES):
            name, details = title_of(kept.data), _cast(kept)
            copy = symbol_button(
                "content_copy", _("Duplicate {title}").format(title=name), partial(_duplicate, kept)
            )
        else:
            name, details = kept.name, about(forms_of(game), kept)
        if kept.shelf is Shelf.PARTIES:
            copy = symbol_button("edit", _("Rename {title}").format(title=name), partial(self._rename, kept))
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

    def _rename(self, party: Kept) -> None:
        def rename(name: str) -> None:
            if name and name != party.name:
                rename_party(site().drafts, party, name)
                ui.navigate.reload()

        title, note = _("Rename {title}").format(title=party.name), _("Its adventures follow the new name.")
        ask_for_name(title, _("Name in the library"), party.name, note, rename)

    def _ask(self, kept: Kept, name: str) -> None:
        def delete() -> None:
            self._library.discard(kept.shelf, kept.game, kept.name)
            self._draw()

        warning = _("It leaves the library for good. Encounters and games that use it keep their own copies.")
        users = [title_of(one.data) for one in users_of(self._library, kept.shelf, kept.game, kept.name)]
        if kept.shelf is Shelf.ADVENTURES:
            warning = _("It leaves the library for good. Its party, its encounters and its games stay.")
        elif users:
            warning = _("It leaves the library for good, and these adventures will lack it: {titles}")
            warning = warning.format(titles=listed(dict.fromkeys(users)))
        ask_to_delete(_("Delete {title}").format(title=name), warning, delete)


def _cast(kept: Kept) -> str:
    data = kept.data[ENCOUNTER]
    if kept.shelf is Shelf.ADVENTURES:
        return " · ".join(filter(None, [adventure_size(len(data["scenes"])), data.get("party")]))
    party, enemies = (roll_call(data[side]) or "—" for side in SIDES)
    return _("{party} against {enemies}").format(party=party, enemies=enemies)


def _described(name: str, game: Game, kept: Kept, details: str) -> Content:
    facts = " · ".join(filter(None, [game.title(), f"{kept.saved:%Y-%m-%d %H:%M}", details]))
    return [tag("strong.clip", name), tag("span.faint.small.clip", facts)]


def _blank_tile(game: Game) -> Tag:
    content = [
        tag("strong", icon("add"), game.title()),
        tag("span.faint.small", _("An encounter: one fight")),
    ]
    return tag("button.tile.blank", content, on_click=partial(begin, game, blank(game)))


def _adventure_tile(game: Game) -> Tag:
    def start() -> None:
        with telling_of_bad_input():
            begin(game, blank_adventure(site().drafts.library, game))

    about = tag("span.faint.small", _("An adventure: fights and rests"))
    return tag("button.tile.blank", tag("strong", icon("route"), game.title()), about, on_click=start)


def _begin_from_example(example: Encounter, notes: str = "", original: str = "") -> None:
    if isinstance(example, Adventure):
        begin(example.game, take_apart(site().drafts, example), notes, original)
    else:
        begin(example.game, editable(example.game, example.data))


def _begin_from_file(text: str, name: str) -> None:
    if is_adventure(read_yaml(text, name).value):
        _begin_from_example(loads(text, source=name), comments_in(text), text)
        return
    opened = open_encounter(text, name)
    begin(opened.game, opened.data, opened.notes, text)


def _duplicate(kept: Kept) -> None:
    title = _("{title} (copy)").format(title=title_of(kept.data))
    begin(game_named(kept.game), kept.data[ENCOUNTER] | {"title": title}, kept.data[NOTES])


def _download(kept: Kept, name: str) -> None:
    forms = forms_of(game_named(kept.game))
    if kept.shelf is Shelf.ADVENTURES:
        written = References(site().drafts.library, forms.game, kept.data[ENCOUNTER]).as_one_file()
        text = encounter_text(written, kept.data[NOTES])
    elif kept.shelf is Shelf.ENCOUNTERS:
        text = encounter_text(for_files(forms, forms.encounter, kept.data[ENCOUNTER]), kept.data[NOTES])
    else:
        shape = Many(Group(lambda _data: forms.layout.spell)) if kept.shelf is Shelf.SPELLS else forms.entries
        text = as_yaml(for_files(forms, shape, kept.data if kept.shelf is Shelf.PARTIES else [kept.data]))
    download(text, name, ".yaml")
