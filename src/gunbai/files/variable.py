"""One number of an encounter or an adventure, found by a path such as `ゴブリン.life`, and changed."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from gunbai.core.game import Encounter, Game
from gunbai.errors import BadInput
from gunbai.files.adventure import AdventureFile
from gunbai.files.document import Node, fields_of
from gunbai.files.encounter import build, data_document, find, read_document
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.files.steps import Step, is_side, item_steps, key_step, leads_to, spoken, with_value
from gunbai.files.text import read_text
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.adventure import is_adventure
from gunbai.schema.encounter import SIDES
from gunbai.schema.fields import whole_number
from gunbai.schema.model import Model, synonyms_of
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary, fold, narrow

_ = translator("files")

SEPARATORS = re.compile(r"\s*[./>]\s*")
MOST_SUGGESTED = 6
COUNT = "count"


@dataclass(frozen=True)
class FileNumber:
    document: Node
    steps: tuple[Step, ...]
    value: int
    model: Model  # of the whole encounter
    scene: tuple[Step, ...] = ()  # in an adventure, the way to the encounter from which the `steps` start

    @property
    def label(self) -> str:
        """A path that finds it again."""
        inside_side = len(self.steps) > 2 and not self.steps[1].label.isdigit() and is_side(self.steps[0])
        return ".".join(step.label for step in (*self.scene[1:], *self.steps[inside_side:]))

    @property
    def is_count(self) -> bool:
        """Of a combatant."""
        return len(self.steps) == 3 and is_side(self.steps[0]) and COUNT in self.steps[2].words

    @property
    def name(self) -> str:
        """In the current language, as "Ogre’s evasion". A count goes by its combatant's name alone."""
        if not self.scene:
            return self._own_name()
        return _("{name} in “{scene}”").format(name=self._own_name(), scene=self.scene[-1].label)

    def _own_name(self) -> str:
        words, owner = list(spoken(self.model, self.steps)), None
        if len(self.steps) > 2 and is_side(self.steps[0]):
            _side, owner, *words = words
            if self.is_count:
                return owner
        if len(words) > 1 and words[-1].isdigit():  # one of a list of numbers, such as mana stones
            words[-2:] = [f"{words[-2]} #{words[-1]}"]
        name = words[-1] if owner is None else _("{owner}’s {number}").format(owner=owner, number=words[-1])
        return _("{name} ({where})").format(name=name, where=" ".join(words[:-1])) if words[:-1] else name

    def at(self, value: int) -> Encounter:
        """Raises `BadInput` for a value that the file could not have."""
        return build(with_value(self.document, self.scene + self.steps, value))


def variables(encounter: str | os.PathLike[str] | Mapping[str, Any]) -> list[FileNumber]:
    """Every whole number of a file, an example or data shaped as a file, even if left to its default."""
    if isinstance(encounter, Mapping):
        document = data_document(encounter, "encounter")
        game = build(document).game
    else:
        path = find(encounter)
        document, faults = read_document(read_text(path), str(path), path.parent)
        game = build(document, faults).game
    if is_adventure(document.value):
        return _of_adventure(AdventureFile(document))
    return _of_encounter(with_every_block_read(document, game), game)


def _of_adventure(file: AdventureFile) -> list[FileNumber]:
    """What the adventure gives every fight, such as the party, is one number for them all."""
    shared: dict[tuple[Step, ...], FileNumber] = {}
    own = []
    steps = item_steps(file.scenes, ("title",))
    for place in file.fights:
        scene = (key_step(file.word), steps[place])
        document = file.encounter_at(place)
        for number in _of_encounter(document, file.game):
            word = str(number.steps[0].place)
            node = fields_of(document).get(word)
            if node is not None and node is fields_of(file.document).get(word):
                shared.setdefault(number.steps, replace(number, document=file.document))
            elif node is fields_of(file.scenes[place]).get(word):
                own.append(replace(number, document=file.document, scene=scene))
    return [*shared.values(), *own]


def _of_encounter(document: Node, game: Game) -> list[FileNumber]:
    model = read_model(game, document.data())
    found = [*_written(document, ()), *_defaults(document, model)]
    return [FileNumber(document, steps, value, model) for steps, value in found]


def vary(encounter: str | os.PathLike[str] | Mapping[str, Any], path: str | None = None) -> FileNumber:
    """The number at `path`: names, keys and places in lists, parted by dots. Raises `BadInput`.

    Steps may be left out while one number is meant. A combatant's name alone means its count, and the default
    is the count of the most numerous foe.
    """
    numbers = variables(encounter)
    if path is None:
        return most_numerous_foe(numbers)
    words = [fold(word) for word in SEPARATORS.split(narrow(path).strip()) if word]
    whole = [one for one in numbers if fold(one.label) == fold(path)]
    found = whole or [one for one in numbers if leads_to(words, one.scene + one.steps)]
    found = found or [one for one in numbers if one.is_count and leads_to(words, one.scene + one.steps[:2])]
    nearest = [one for one in found if len(one.steps) == min(len(other.steps) for other in found)]
    if len(nearest) == 1:
        return nearest[0]
    if nearest:
        message = _("{path} could be any of: {paths}. Say which.")
        more = "…" if len(nearest) > MOST_SUGGESTED else ""
        paths = ", ".join(one.label for one in nearest[:MOST_SUGGESTED]) + more
        raise BadInput(message.format(path=quoted(path), paths=paths))
    labels = Vocabulary({one.label: [one.label] for one in sorted(numbers, key=lambda one: not one.is_count)})
    raise BadInput(_("{path} is no number of this encounter.").format(path=quoted(path)) + labels.hint(path))


def most_numerous_foe(numbers: Sequence[FileNumber], scene: int | None = None) -> FileNumber:
    """In an adventure, that of the `scene` with this number comes first."""
    foes = [one for one in numbers if one.is_count and "enemies" in one.steps[0].words]
    own = [one for one in foes if scene and one.scene and one.scene[-1].place == scene - 1]
    return max(own or foes, key=lambda one: one.value)


def _written(node: Node, steps: tuple[Step, ...]) -> Iterator[tuple[tuple[Step, ...], int]]:
    if isinstance(node.value, dict):
        for word, inner in node.value.items():
            yield from _written(inner, (*steps, key_step(word)))
    elif isinstance(node.value, list):
        for step, item in zip(item_steps(node.value), node.value, strict=True):
            yield from _written(item, (*steps, step))
    elif steps[-1].words.isdisjoint(("name", "title")):
        with suppress(ValueError):
            yield steps, whole_number(node.value)


def _defaults(document: Node, model: Model) -> Iterator[tuple[tuple[Step, ...], int]]:
    """The numbers of the encounter and its combatants that are not written, as of a bundled monster."""
    yield from _unwritten(document, model, ())
    for side in SIDES:
        word, listed = document.key_for(side), document.get(side)
        if word is not None and listed is not None and isinstance(listed.value, list):
            entries = zip(item_steps(listed.value), listed.value, getattr(model, side), strict=True)
            for step, node, entry in entries:
                yield from _unwritten(node, entry, (key_step(word), step))


def _unwritten(node: Node, model: Model, steps: tuple[Step, ...]) -> Iterator[tuple[tuple[Step, ...], int]]:
    for field, value in model:
        written = node.get(field)
        is_number = type(value) is int or (isinstance(value, Decimal) and value % 1 == 0)
        if is_number and (written is None or written.value is None) and not _is_a_word(model, field):
            label = model.known_keys().name(field)
            yield (*steps, Step(node.key_for(field) or label, label, synonyms_of(label))), int(value)


def _is_a_word(model: Model, field: str) -> bool:
    """Some words, such as a band, are kept as numbers."""
    info = type(model).model_fields[field]
    inner = [check for kind in get_args(info.annotation) for check in get_args(kind)]
    typed_as = [getattr(check, "json_schema_input_type", None) for check in [*info.metadata, *inner]]
    return Literal in map(get_origin, typed_as)
