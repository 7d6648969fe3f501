"""Each field of each model changes the fight that a file opens with, or what is said to be left out of it."""

import copy
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from pydantic import ValidationError

import gunbai
from gunbai.core import codec
from gunbai.files.yaml_reader import read_yaml
from gunbai.games import GAMES, game_named
from gunbai.schema.model import Model
from gunbai.schema.nesting import WithNestedModels
from gunbai.wizards_garden.schema.entries import SpellName

SAMPLES = Path(__file__).parent / "every_model"
SELECTORS = ("game", "do")  # they choose the model that reads the rest, and have synonyms
# Beside these, a field is tried with the words that its schema lists, and with the values of its namesakes.
VALUES = [1, 2, 3, 12, True, False, "Ann", "Bob", "dog", [1, 2]]


def models_under(annotation, found):
    if isinstance(annotation, type) and issubclass(annotation, Model) and annotation not in found:
        found.add(annotation)
        for field in annotation.model_fields.values():
            models_under(field.annotation, found)
    for argument in get_args(annotation):
        models_under(argument, found)
    return found


def declared(model, name):
    owner = next(one for one in reversed(model.__mro__) if name in getattr(one, "model_fields", ()))
    return f"{owner.__name__}.{name}"


def parts_of(data, read, path=()):
    """Each mapping of a file, with its path and the model that read it."""
    if isinstance(data, list) and isinstance(read, list):
        for place, pair in enumerate(zip(data, read, strict=True)):
            yield from parts_of(*pair, (*path, place))
    elif isinstance(data, dict) and isinstance(read, Model):
        yield path, data, type(read)
        for word, value in data.items():
            yield from parts_of(value, getattr(read, read.known_keys().read(word)), (*path, word))


def words_in(schema):
    if isinstance(schema, dict):
        yield from (word for word in schema.get("enum", []) if str(word).isascii())
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []:
        yield from words_in(inner)


@cache
def words_of(model):
    schema = model.model_json_schema(by_alias=False, schema_generator=WithNestedModels)
    own = schema["$defs"][model.__name__] if "$ref" in schema else schema  # one that holds itself
    return {name: list(words_in(part)) for name, part in own["properties"].items()}


def at(tree, path):
    for step in path:
        tree = getattr(tree, tree.known_keys().read(step)) if isinstance(tree, Model) else tree[step]
    return tree


def fight_of(game, read):
    """None if a file that reads so is refused."""
    opening = game.open_fight(read)
    return None if any(read.oversights()) else (read.title, codec.dumps(opening))


def tries(game, sample, usual, path, word, values):
    """What each accepted value was read as, and the fight that it gave. `usual` is both for the sample."""
    for value in {repr(value): value for value in values}.values():
        data = copy.deepcopy(sample)
        at(data, path)[word] = value
        try:
            read = game.schema.model_validate(data)
            is_usual = (
                read == usual[0] and at(read, path).model_fields_set == at(usual[0], path).model_fields_set
            )
            fight = usual[1] if is_usual else fight_of(game, read)
        except (ValidationError, gunbai.BadInput):
            continue
        if fight:
            yield None if value is None else repr(at(read, (*path, word))), fight


def verdict(results):
    """True if the value matters, False if it is ignored, and None if only one is accepted."""
    values, fights = set(), set()
    for value, fight in results:
        values.add(value)
        fights.add(fight)
        if len(fights) > 1:
            return True
    return False if len(values - {None}) > 1 else None


@pytest.mark.parametrize("package", list(GAMES))
def test_no_field_is_accepted_and_then_ignored(package):
    game = game_named(package)
    sample = read_yaml((SAMPLES / f"{game.key}.yaml").read_text("utf-8"), "sample").data()
    read = game.schema.model_validate(sample)
    usual = read, fight_of(game, read)
    parts = list(parts_of(sample, read))
    ignored, honoured = [], set()
    for path, data, model in parts:
        for name in model.model_fields:
            word = name.rstrip("_")
            namesakes = [other[word] for _path, other, _model in parts if word in other]
            values = [data.get(word), None, *namesakes, *words_of(model)[name], *VALUES]
            matters = name in SELECTORS or verdict(tries(game, sample, usual, path, word, values))
            honoured |= {declared(model, name)} if matters else set()
            ignored += [" > ".join(map(str, (*path, word)))] if matters is False else []
    untried = {
        declared(model, name)
        for model in models_under(game.schema, set())
        for name, field in model.model_fields.items()
        if not models_under(field.annotation, set()) and model is not SpellName
    } - honoured
    assert not ignored + [*untried], f"Ignored: {ignored}. The sample needs a place for: {sorted(untried)}"
