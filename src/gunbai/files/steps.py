"""The way to a value in a file, in steps that can be typed, spoken and followed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args, get_origin

from gunbai.files.document import NAMING, Node
from gunbai.schema.encounter import SIDES
from gunbai.schema.fields import owner_of
from gunbai.schema.model import Model, synonyms_of
from gunbai.schema.words import Vocabulary, fold


class Step(NamedTuple):
    """A key or a list's item: where it is, what to call it, and the folded words that mean it."""

    place: str | int
    label: str
    words: frozenset[str]


def is_side(step: Step) -> bool:
    return not step.words.isdisjoint(SIDES)


def leads_to(words: Sequence[str], steps: Sequence[Step]) -> bool:
    """Whether the last word is the last step, and the others are steps before it, in order."""
    if not words or words[-1] not in steps[-1].words:
        return False
    earlier = iter(steps[:-1])
    return all(any(word in step.words for step in earlier) for word in words[:-1])


def key_step(word: str) -> Step:
    return Step(word, word, synonyms_of(word))


def item_steps(items: list[Node], keys: tuple[str, ...] = NAMING) -> list[Step]:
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


def spoken(part: Any, steps: Sequence[Step]) -> Iterator[str]:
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


def with_value(node: Node, steps: Sequence[Step], value: int) -> Node:
    if not steps:
        return replace(node, value=value)
    place, inner = steps[0].place, node.value
    if isinstance(inner, list):
        changed = [with_value(item, steps[1:], value) if n == place else item for n, item in enumerate(inner)]
        return replace(node, value=changed)
    assert isinstance(inner, dict)
    return replace(
        node, value={**inner, str(place): with_value(inner.get(str(place), node), steps[1:], value)}
    )
