"""The address of every page. Each imports its code at its first visit, so that gunbai opens sooner."""

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import app, ui
from starlette.responses import Response

from gunbai.errors import BadInput
from gunbai.table.library import Shelf
from gunbai.web.frame import MANUAL_PATH, problem_page
from gunbai.web.guard import PLAYERS_PAGE
from gunbai.web.prepare.paths import ADVENTURES, SECTION


@contextmanager
def _or_problem_page(section: str) -> Iterator[None]:
    """For the GM's pages only: the message may name the data folder."""
    try:
        yield
    except BadInput as error:
        problem_page(str(error), section)


@ui.page("/")
@_or_problem_page("/")
def home() -> None:
    from gunbai.web.home import home_page

    home_page()


@ui.page("/play/{game}")
@_or_problem_page("/")
def play(game: int) -> None:
    from gunbai.web.gm_screen.page import Screen

    Screen(game)


@ui.page(SECTION)
@_or_problem_page(SECTION)
def library() -> None:
    from gunbai.web.prepare.shelves import library_page

    library_page()


@ui.page(SECTION + "/{id}")
@_or_problem_page(SECTION)
def encounter(id: str) -> None:
    from gunbai.web.prepare.encounter_editor import encounter_editor

    encounter_editor(id)


@ui.page(ADVENTURES + "/{id}")
@_or_problem_page(SECTION)
def adventure(id: str) -> None:
    from gunbai.web.prepare.adventure_editor import adventure_editor

    adventure_editor(id)


@ui.page(SECTION + "/{shelf}/{game}")
@_or_problem_page(SECTION)
def kept(shelf: Shelf, game: str, name: str) -> None:
    from gunbai.web.prepare.kept_editor import kept_editor

    kept_editor(shelf, game, name)


@app.get(MANUAL_PATH + "{name:path}")
async def manual(name: str) -> Response:
    from gunbai.web.manual import gm_manual

    return gm_manual(name)


@ui.page(PLAYERS_PAGE)
def players(log: bool = False, manual: bool = False) -> Response:
    from gunbai.web.players import players_page

    return players_page(log, manual)
