"""An adventure's party, and choosing another."""

from functools import partial

from nicegui import ui

from gunbai.locale import translator
from gunbai.table.library import Kept, Shelf
from gunbai.web.dialogs import dialog
from gunbai.web.frame import address_of
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Panel, Tag, button, icon, tag
from gunbai.web.prepare.adventure_review import AdventureReview
from gunbai.web.prepare.bench import Bench
from gunbai.web.prepare.draft import ENCOUNTER, title_of
from gunbai.web.prepare.keeping import choice
from gunbai.web.prepare.paths import path_of, path_to
from gunbai.web.prepare.references import keep_party, keep_party_of
from gunbai.web.prepare.scenes import problems_at
from gunbai.web.prepare.summaries import roll_call

_ = translator("web")


def party_card(bench: Bench[AdventureReview]) -> Tag:
    kept, binding = bench.review.references.party, bench.binding("party")
    choose = partial(_open_parties, bench)
    if kept is None:
        body: Content = [
            problems_at(bench.review, ("party",)) if binding.value else None,
            tag(".cluster", button(_("Choose a party…"), choose, "", "groups")),
        ]
    else:
        who = tag(
            ".who.grow", tag("strong.clip", kept.name), tag("span.faint.small.clip", roll_call(kept.data))
        )
        edit = tag("a.button", icon("edit"), _("Edit the sheets"), href=address_of(path_of(kept)))
        body = [
            tag(".cluster", who, edit, button(_("Another party…"), choose, "quiet", "groups")),
            problems_at(bench.review, ("party",)),
        ]
    return tag("section.card.side.party", tag("h2", _("Party")), body, aria_label=_("Party"), id=binding.id)


def _open_parties(bench: Bench[AdventureReview]) -> None:
    library, game = bench.library, bench.draft.game

    def pick(name: str) -> None:
        bench.binding("party").set(name)
        opened.close()

    def take_from(encounter: Kept) -> None:
        with telling_of_bad_input():
            pick(keep_party_of(library, game, title_of(encounter.data), encounter.data[ENCOUNTER]))

    def write_new() -> None:
        with telling_of_bad_input():
            name = keep_party(library, game, _("New party"), [dict(bench.forms.layout.character)])
            pick(name)
            ui.navigate.to(path_to(Shelf.PARTIES, game.key, name))

    kept = [
        choice(one.name, roll_call(one.data), partial(pick, one.name))
        for one in library.listed(Shelf.PARTIES, game.key)
    ]
    fighting = [
        choice(title_of(one.data), roll_call(one.data[ENCOUNTER]["party"]), partial(take_from, one))
        for one in library.listed(Shelf.ENCOUNTERS, game.key)
        if one.data[ENCOUNTER]["party"]
    ]
    lists = {_("Your parties"): kept, _("Or keep the party of an encounter"): fighting}
    with dialog(_("Choose a party")) as opened:
        Panel(
            tag(".choices", [[tag("h3", heading), rows] for heading, rows in lists.items() if rows]),
            button(_("Write a new party"), write_new, "", "edit"),
        ).classes("stack")
