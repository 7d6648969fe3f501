"""From the tree of one encounter to a fight that is ready to play."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from gunbai.core.game import Encounter, Game
from gunbai.files.document import BadFile, Fault, Node
from gunbai.files.pasted_entries import with_blocks_read
from gunbai.games import GAMES, game_named, read_model
from gunbai.locale import translator
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.problems import Problem, problems_in

_ = translator("files")


def game_of(document: Node, faults: Iterable[Fault] = ()) -> Game:
    """Raises `BadFile` if the tree names none, with the `faults` already met."""
    EncounterModel.known_keys()  # which teaches a tree the Japanese for “game”
    named = document.get("game")
    try:
        if named is None or named.value is None:
            raise ValueError(_("Say which game this is for: {games}.").format(games=_game_lines()))
        GAMES.read(named.data())
    except ValueError as error:
        raise BadFile([*faults, document.locate(Problem(("game",), str(error)))]) from None
    return game_named(named.value)


def build_fight(document: Node, faults: Iterable[Fault] = (), *, as_written: bool = False) -> Encounter:
    """Raises `BadFile` with every problem in it, and with the `faults` already met."""
    faults = list(faults)
    game = game_of(document, faults)
    document, unread = with_blocks_read(document, game)
    faults += [fault for of_entry in unread.values() for fault in of_entry]
    try:
        model = read_model(game, document.data())
        opening = game.open_fight(model)
    except ValidationError as error:
        problems = [problem for problem in problems_in(error) if problem.place[:2] not in unread]
        raise BadFile([*faults, *map(document.locate, problems)]) from None
    if as_written:
        faults += map(document.locate, model.oversights())
    if faults:
        raise BadFile(faults)
    return Encounter(game, model.title or Path(document.source).stem, opening, document.data())


def _game_lines() -> str:
    return " / ".join(_("“game: {game}”").format(game=GAMES.name(game)) for game in GAMES)
