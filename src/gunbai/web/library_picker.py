"""Taking an encounter or an adventure from the library to the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gunbai.core.game import Encounter, Game
from gunbai.files.encounter import from_saved
from gunbai.table.library import Kept, Shelf
from gunbai.web.example_picker import adventure_size
from gunbai.web.notices import problem_label, shown_in
from gunbai.web.panel import Panel, Tag, tag
from gunbai.web.prepare.adventure_review import AdventureReview
from gunbai.web.prepare.draft import ENCOUNTER, Draft, title_of
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_files
from gunbai.web.prepare.summaries import roll_call
from gunbai.web.site import site

Party = list[dict[str, Any]]


def library_picker(
    picked: Callable[[Encounter], object], game: Game | None = None, party: Callable[[], Party] = list
) -> None:
    """If `party()` is not empty it takes the place of the encounter's own, which may then be left blank."""

    def pick(kept: Kept) -> None:
        with shown_in(problem):
            picked(_encounter(site().drafts.open(kept.name, kept.shelf), party()))

    def tile(kept: Kept) -> Tag:
        data = kept.data[ENCOUNTER]
        about = (
            adventure_size(len(data["scenes"]))
            if kept.shelf is Shelf.ADVENTURES
            else roll_call(data["enemies"])
        )
        foes = tag("span.faint.small.clip.wide", about)
        return tag("button.tile.own", tag("strong", title_of(kept.data)), foes, on_click=partial(pick, kept))

    library = site().drafts.library
    adventures = [] if game else library.listed(Shelf.ADVENTURES)
    if prepared := adventures + library.listed(Shelf.ENCOUNTERS, game.key if game else None):
        Panel(tag(".tiles", map(tile, prepared)))
        problem = problem_label()


def _encounter(draft: Draft, party: Party) -> Encounter:
    """As it is now: another tab may have changed it since its tile was drawn."""
    if draft.shelf is Shelf.ADVENTURES:
        return AdventureReview(site().drafts.library, draft.game, draft.data).to_play()
    forms = forms_of(draft.game)
    own = {key: value for key, value in draft.data.items() if not (party and key == "party")}
    data = for_files(forms, forms.encounter, own | {"title": draft.title})
    return from_saved(data | {"party": party} if party else data, source=draft.title)
