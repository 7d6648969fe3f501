"""From an encounter file to a fight that is ready to play."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gunbai.core.game import Encounter, Game
from gunbai.errors import BadInput
from gunbai.files.document import BadFile, Fault, Node
from gunbai.files.examples import bundled_examples
from gunbai.files.pasted_entries import with_blocks_read
from gunbai.files.text import check_size, read_text
from gunbai.files.yaml_reader import YamlReader
from gunbai.games import GAMES, game_named, read_model
from gunbai.locale import translator
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.schema.problems import Problem, problems_in
from gunbai.schema.words import few_hints, fold

_ = translator("files")

SUFFIXES = (".yaml", ".yml")


def load(encounter: str | os.PathLike[str]) -> Encounter:
    """Read an encounter file, or the bundled example of that name. Raises `BadInput`."""
    path = find(encounter)
    return loads(read_text(path), source=str(path), folder=path.parent)


def loads(text: str, *, source: str = "encounter", folder: Path | None = None) -> Encounter:
    """Read an encounter's text. It may name party files only if the `folder` that they are in is given."""
    return build(*read_document(text, source, folder), as_written=True)


def from_data(data: Mapping[str, Any], *, source: str = "encounter") -> Encounter:
    """An encounter from dictionaries and lists, shaped as the file is."""
    return build(Node.of(dict(data), source), as_written=True)


def from_saved(data: Mapping[str, Any], *, source: str) -> Encounter:
    """As `from_data`, for what was kept or has been played on: a spell's only caster may since have died."""
    return build(Node.of(dict(data), source))


def find(encounter: str | os.PathLike[str]) -> Path:
    """The user's own file wins over an example of the same name."""
    name = os.fspath(encounter)
    bundled = {fold(example): path for example, path in bundled_examples().items()}
    candidates = [name, *(name + suffix for suffix in SUFFIXES), bundled.get(fold(name), name)]
    if found := [candidate for candidate in candidates if os.path.exists(candidate)]:
        return Path(min(found, key=os.path.isdir))  # a folder only if there is nothing else, for its error
    message = _("{file}: there is no such file or example. The examples are: {examples}.")
    raise BadInput(message.format(file=name, examples=", ".join(bundled_examples())))


def read_document(text: str, source: str, folder: Path | None) -> tuple[Node, list[Fault]]:
    """The tree of an encounter with its party files in place, and the faults met so far."""
    check_size(len(text), source)
    reader = YamlReader()
    document = reader.read(text, source)
    if not isinstance(document.value, dict):
        raise BadFile([document.fault(_("This is not an encounter. `gunbai new` writes one to start from."))])
    fields = dict(document.value)
    for word, node in fields.items():
        side = EncounterModel.known_keys().get(word)
        if side in SIDES and (isinstance(node.value, list) or _names_a_file(node)):
            fields[word] = replace(node, value=_entries(node, side, reader, folder))
    return replace(document, value=fields), reader.faults


def game_of(document: Node, faults: Iterable[Fault] = ()) -> Game:
    """Raises `BadFile` if the tree names none, with the `faults` already met."""
    named = document.get("game")
    try:
        if named is None or named.value is None:
            raise ValueError(_("Say which game this is for: {games}.").format(games=_game_lines()))
        GAMES.read(named.data())
    except ValueError as error:
        raise BadFile([*faults, document.locate(Problem(("game",), str(error)))]) from None
    return game_named(named.value)


@few_hints()
def build(document: Node, faults: Iterable[Fault] = (), *, as_written: bool = False) -> Encounter:
    """Validate a tree. Raises `BadFile` with every problem in it, and with the `faults` already met."""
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


def _names_a_file(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower().endswith(SUFFIXES)


def _entries(listed: Node, side: str, reader: YamlReader, folder: Path | None) -> list[Node]:
    entries = []
    for item in listed.as_list():
        if _names_a_file(item):
            entries += _entries_of_file(item, side, reader, folder)
        elif item.value is not None:
            entries.append(item)
    return entries


def _entries_of_file(name: Node, side: str, reader: YamlReader, folder: Path | None) -> list[Node]:
    """A file holds a list of combatants, or one, or is an encounter whose same side is wanted."""
    if folder is None:
        raise BadFile(
            [name.fault(_("Other files cannot be read from here. Write the combatants in its place."))]
        )
    path = folder / str(name.value).replace("\\", "/")
    try:
        text = read_text(path)
    except BadInput as error:
        raise BadFile([*reader.faults, name.fault(str(error))]) from None
    document = reader.read(text, str(path))
    listed = document.get(side) or document
    return listed.as_list()
