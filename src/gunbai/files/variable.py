"""One number of an encounter or an adventure, found by a path such as `ゴブリン.life`, and changed."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, NamedTuple, get_args, get_origin

from gunbai.core.game import Encounter, Game
from gunbai.errors import BadInput
from gunbai.files.adventure import AdventureFile
from gunbai.files.document import NAMING, Node, fields_of
from gunbai.files.encounter import build, data_document, find, read_document
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.files.text import read_text
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.adventure import is_adventure
from gunbai.schema.encounter import SIDES
from gunbai.schema.fields import owner_of, whole_number
from gunbai.schema.model import Model, synonyms_of
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary, fold, narrow

_ = translator("files")

SEPARATORS = re.compile(r"\s*[./>]\s*")
MOST_SUGGESTED = 6
COUNT = "count"


class Step(NamedTuple):
    """A key or a list's item: where it is, what to call it, and the folded words that mean it."""

    place: str | int
    label: str
    words: frozenset[str]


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
        inside_side = len(self.steps) > 2 and not self.steps[1].label.isdigit() and _is_side(self.steps[0])
        return ".".join(step.label for step in (*self.scene[1:], *self.steps[inside_side:]))

    @property
    def is_count(self) -> bool:
        """Of a combatant."""
        return len(self.steps) == 3 and _is_side(self.steps[0]) and COUNT in self.steps[2].words

    @property
    def name(self) -> str:
        """In the current language, as "Ogre’s evasion". A count goes by its combatant's name alone."""
        if not self.scene:
            return self._own_name()
        return _("{name} in “{scene}”").format(name=self._own_name(), scene=self.scene[-1].label)

    def _own_name(self) -> str:
        words, owner = list(_spoken(self.model, self.steps)), None
        if len(self.steps) > 2 and _is_side(self.steps[0]):
            _side, owner, *words = words
            if self.is_count:
                return owner
        if len(words) > 1 and words[-1].isdigit():  # one of a list of numbers, such as mana stones
            words[-2:] = [f"{words[-2]} #{words[-1]}"]
        name = words[-1] if owner is None else _("{owner}’s {number}").format(owner=owner, number=words[-1])
        return _("{name} ({where})").format(name=name, where=" ".join(words[:-1])) if words[:-1] else name

    def at(self, value: int) -> Encounter:
        """Raises `BadInput` for a value that the file could not have."""
        return build(_with_value(self.document, self.scene + self.steps, value))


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
    steps = _item_steps(file.scenes, ("title",))
    for place in file.fights:
        scene = (_key_step(file.word), steps[place])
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
    found = whole or [one for one in numbers if _leads_to(words, one.scene + one.steps)]
    found = found or [one for one in numbers if one.is_count and _leads_to(words, one.scene + one.steps[:2])]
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


def _spoken(part: Any, steps: Sequence[Step]) -> Iterator[str]:
    """Each key in the current language, and each item by the name that it has in the fight."""
    keys: Vocabulary[Any] | None = None  # of a part that is no model once it is read
    for step in steps:
        if isinstance(part, list) and len(part) == 1 and isinstance(step.place, str):
            part = part[0]  # a file may write a list of one as its item
        if isinstance(part, Model) and (key := part.known_keys().get(step.place)):
            yield part.known_keys().name(key).replace("_", " ")
            part, keys = getattr(part, key), _keys_within(type(part).model_fields[key].annotation)
        elif isinstance(step.place, str):
            meaning = keys.get(step.place) if keys else None
            yield keys.label(meaning).replace("_", " ") if keys and meaning is not None else step.label
            part = keys = None
        else:
            part = part[step.place] if isinstance(part, list) and step.place < len(part) else None
            name = getattr(part, "name", None)
            if isinstance(name, str) and name:
                yield f"{name} #{step.label}" if step.label.isdigit() else name
            else:
                yield step.label


def _keys_within(kind: Any) -> Vocabulary[Any] | None:
    """The words that a field of this type takes as keys: a model's, or those of a table such as `senses`."""
    if isinstance(kind, type) and issubclass(kind, Model):
        return kind.known_keys()
    if get_origin(kind) is dict:
        words: Vocabulary[Any] | None = owner_of(get_args(get_args(kind)[0]), Vocabulary)
        return words
    inner = [getattr(part, "json_schema_input_type", part) for part in get_args(kind)]
    return next(filter(None, map(_keys_within, inner)), None)


def _is_side(step: Step) -> bool:
    return not step.words.isdisjoint(SIDES)


def _leads_to(words: Sequence[str], steps: Sequence[Step]) -> bool:
    """Whether the last word is the last step, and the others are steps before it, in order."""
    if not words or words[-1] not in steps[-1].words:
        return False
    earlier = iter(steps[:-1])
    return all(any(word in step.words for step in earlier) for word in words[:-1])


def _key_step(word: str) -> Step:
    return Step(word, word, synonyms_of(word))


def _item_steps(items: list[Node], keys: tuple[str, ...] = NAMING) -> list[Step]:
    """An item goes by its name, or by its number from 1 if it has no name of its own."""
    names = [item.names(keys) for item in items]
    firsts = [own[0] for own in names if own]
    return [
        Step(
            index,
            own[0] if own and firsts.count(own[0]) == 1 else str(index + 1),
            frozenset([str(index + 1), *map(fold, own)]),
        )
        for index, own in enumerate(names)
    ]


def _written(node: Node, steps: tuple[Step, ...]) -> Iterator[tuple[tuple[Step, ...], int]]:
    if isinstance(node.value, dict):
        for word, inner in node.value.items():
            yield from _written(inner, (*steps, _key_step(word)))
    elif isinstance(node.value, list):
        for step, item in zip(_item_steps(node.value), node.value, strict=True):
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
            entries = zip(_item_steps(listed.value), listed.value, getattr(model, side), strict=True)
            for step, node, entry in entries:
                yield from _unwritten(node, entry, (_key_step(word), step))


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


def _with_value(node: Node, steps: Sequence[Step], value: int) -> Node:
    if not steps:
        return replace(node, value=value)
    place, inner = steps[0].place, node.value
    if isinstance(inner, list):
        changed = [
            _with_value(item, steps[1:], value) if n == place else item for n, item in enumerate(inner)
        ]
        return replace(node, value=changed)
    assert isinstance(inner, dict)
    return replace(
        node, value={**inner, str(place): _with_value(inner.get(str(place), node), steps[1:], value)}
    )
