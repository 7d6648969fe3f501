"""Taking an encounter from the library to the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gunbai.core.game import Encounter, Game
from gunbai.files.encounter import from_saved
from gunbai.games import game_named
from gunbai.table.library import Kept, Shelf
from gunbai.web.frame import problem_label, shown_in
from gunbai.web.panel import Panel, Tag, tag
from gunbai.web.prepare.draft import ENCOUNTER, title_of
from gunbai.web.prepare.review import roll_call
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_files
from gunbai.web.site import site

Party = list[dict[str, Any]]


def prepared_picker(
    picked: Callable[[Encounter], object], game: Game | None = None, party: Callable[[], Party] = list
) -> None:
    """If `party()` is not empty it takes the place of the encounter's own, which may then be left blank."""

    def pick(kept: Kept) -> None:
        with shown_in(problem):
            picked(_encounter(kept, party()))

    def tile(kept: Kept) -> Tag:
        foes = tag("span.faint.small.clip.wide", roll_call(kept.data[ENCOUNTER]["enemies"]))
        return tag("button.tile.own", tag("strong", title_of(kept.data)), foes, on_click=partial(pick, kept))

    if prepared := site().drafts.library.listed(Shelf.ENCOUNTERS, game.key if game else None):
        Panel(tag(".tiles", map(tile, prepared)))
        problem = problem_label()


def _encounter(kept: Kept, party: Party) -> Encounter:
    forms, title = forms_of(game_named(kept.game)), title_of(kept.data)
    own = {key: value for key, value in kept.data[ENCOUNTER].items() if not (party and key == "party")}
    data = for_files(forms, forms.encounter, own | {"title": title})
    return from_saved(data | {"party": party} if party else data, source=title)
