"""Drafts from files, and files from drafts."""

import re
from dataclasses import dataclass
from typing import Any

from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.files.building import game_of
from gunbai.files.document import Node
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.files.printable import printable
from gunbai.files.punctuation import commented_lines
from gunbai.files.yaml_reader import read_yaml
from gunbai.files.yaml_writer import as_yaml
from gunbai.games import GAMES
from gunbai.locale import translator
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_forms

_ = translator("web")

NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')
LONGEST_FILE_NAME = 60


@dataclass(frozen=True)
class Opened:
    game: Game
    data: dict[str, Any]
    notes: str


def blank(game: Game) -> dict[str, Any]:
    return {"game": GAMES.name(GAMES.read(game.key)), "party": [], "enemies": []}


def editable(game: Game, written: Any) -> dict[str, Any]:
    """An encounter's data as forms edit it. Both sides are there, as lists."""
    forms = forms_of(game)
    data: dict[str, Any] = for_forms(forms, forms.encounter, dict(written))
    return data | {side: [entry for entry in data.get(side, []) if entry is not None] for side in SIDES}


def open_encounter(text: str, source: str) -> Opened:
    """Mistakes that a form can show are let through. Raises `BadInput` for the others."""
    document = read_yaml(text, source)
    if _encounter_keys(document).isdisjoint(("game", *SIDES)):
        message = _("{file} is not an encounter. To add combatants from it, use “Paste or open…” inside one.")
        raise BadInput(message.format(file=source))
    game = game_of(document)
    return Opened(game, editable(game, with_every_block_read(document, game).data()), comments_in(text))


def open_entries(text: str, source: str, game: Game, side: str) -> list[Any]:
    """A file holds a list of combatants, or one, or is an encounter whose same side is wanted."""
    document = read_yaml(text, source)
    if "game" in _encounter_keys(document) and (other := game_of(document)) is not game:
        raise BadInput(_("{file} is for {game}.").format(file=source, game=other.title()))
    listed = document.get(side) or document
    entries = listed if isinstance(listed.value, list) else Node([listed], source)
    read = with_every_block_read(Node({side: entries}, source), game)
    found: list[Any] = editable(game, read.data())[side]
    if not found:
        raise BadInput(_("{file} holds no combatants.").format(file=source))
    return found


def encounter_text(written: dict[str, Any], notes: str) -> str:
    comments = "".join(f"# {printable(line)}".rstrip() + "\n" for line in notes.expandtabs(4).splitlines())
    return comments + as_yaml(written)


def file_name(title: str, suffix: str) -> str:
    return NOT_IN_FILE_NAMES.sub("_", printable(title))[:LONGEST_FILE_NAME] + suffix


def comments_in(text: str) -> str:
    """A comment that follows a value keeps that value before it, or it would mean nothing."""
    return "\n".join(re.sub("^[#＃] ?", "", line.strip()) for line in commented_lines(text.lstrip("\ufeff")))


def _encounter_keys(document: Node) -> set[str | None]:
    return set(
        map(EncounterModel.known_keys().get, document.value if isinstance(document.value, dict) else ())
    )
