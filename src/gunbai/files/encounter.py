"""From an encounter file to a fight that is ready to play, or from an adventure file to an `Adventure`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gunbai.core.game import Encounter
from gunbai.errors import BadInput
from gunbai.files.adventure import AdventureFile
from gunbai.files.building import build_fight
from gunbai.files.document import BadFile, Fault, Node
from gunbai.files.examples import example_names
from gunbai.files.sources import SUFFIXES, Sources
from gunbai.files.text import check_size, read_text
from gunbai.locale import translator
from gunbai.schema.adventure import is_adventure
from gunbai.schema.words import few_hints

_ = translator("files")


def load(encounter: str | os.PathLike[str]) -> Encounter:
    """Read an encounter or an adventure file, or the bundled example of that name. Raises `BadInput`."""
    path = find(encounter)
    return loads(read_text(path), source=str(path), folder=path.parent)


def loads(text: str, *, source: str = "encounter", folder: Path | None = None) -> Encounter:
    """Read an encounter's text. It may name party files only if the `folder` that they are in is given."""
    return build(*read_document(text, source, folder), as_written=True)


def from_data(data: Mapping[str, Any], *, source: str = "encounter") -> Encounter:
    """An encounter or an adventure from dictionaries and lists, shaped as the file is."""
    return build(data_document(data, source), as_written=True)


def from_saved(data: Mapping[str, Any], *, source: str) -> Encounter:
    """As `from_data`, for what was kept or has been played on: a spell's only caster may since have died."""
    return build(data_document(data, source))


def find(encounter: str | os.PathLike[str]) -> Path:
    """The user's own file wins over an example of the same name."""
    name = os.fspath(encounter)
    examples = example_names()
    candidates = [name, *(name + suffix for suffix in SUFFIXES), examples.get(name) or name]
    if found := [candidate for candidate in candidates if os.path.exists(candidate)]:
        return Path(min(found, key=os.path.isdir))  # a folder only if there is nothing else, for its error
    message = _("{file}: there is no such file or example. The examples are: {examples}.")
    hint = [examples.hint(name).strip()] if examples.nearest(name) else []
    raise BadInput(message.format(file=name, examples=", ".join(map(examples.name, examples))), *hint)


def read_document(text: str, source: str, folder: Path | None) -> tuple[Node, list[Fault]]:
    """The tree of an encounter or an adventure with the files that it names in place, and any faults."""
    check_size(len(text), source)
    sources = Sources(folder)
    document = sources.reader.read(text, source)
    if not isinstance(document.value, dict):
        raise BadFile([document.fault(_("This is not an encounter. `gunbai new` writes one to start from."))])
    return sources.read_in(document), sources.reader.faults


def data_document(data: Mapping[str, Any], source: str) -> Node:
    document = Node.of(dict(data), source)
    return Sources().read_in(document) if is_adventure(document.value) else document


@few_hints()
def build(document: Node, faults: Iterable[Fault] = (), *, as_written: bool = False) -> Encounter:
    """Validate a tree. Raises `BadFile` with every problem in it, and with the `faults` already met."""
    if is_adventure(document.value):
        return AdventureFile(document, faults, as_written).build()
    return build_fight(document, faults, as_written=as_written)
