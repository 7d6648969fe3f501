"""What each field of a game's schema takes, as far as a form needs to know."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator
from pydantic.fields import FieldInfo

from gunbai.core.game import Game
from gunbai.core.layout import Hint, Layout, Page
from gunbai.core.tactics import Style
from gunbai.locale import current_language, translator
from gunbai.schema.bestiary import MonsterEntry
from gunbai.schema.fields import OneOf, Within, owner_of
from gunbai.schema.model import Model
from gunbai.schema.words import Vocabulary

_ = translator("web")

LONGEST_LINE = 200  # a text that may be longer gets a box of several lines


@dataclass(frozen=True)
class Number:
    within: Within | None  # None where a word or a fraction may stand for it


@dataclass(frozen=True)
class Text:
    long: bool = False
    bilingual: bool = False  # it may be given as [Japanese, English]


@dataclass(frozen=True)
class Word:
    words: Vocabulary[Any]
    several: bool = False  # a list of them may stand for it


@dataclass(frozen=True)
class Group:
    choose: Callable[[Any], Any]  # the model that reads a value
    by_name: bool = False  # a bare name may stand for it


@dataclass(frozen=True)
class Many:
    item: "Shape"
    size: int | None = None  # if it has always the same length


@dataclass(frozen=True)
class Pairs:
    key: "Shape"
    value: "Shape"


@dataclass(frozen=True)
class WordOrGroup:
    word: Word | Text
    group: Group


@dataclass(frozen=True)
class Tactic:
    rules: Many


Shape: TypeAlias = Number | Text | Word | Group | Many | Pairs | WordOrGroup | Tactic


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    shape: Shape
    hint: Hint
    required: bool
    optional: bool  # leaving it out means that there is none
    default: Any  # None unless it is a plain value or a list


class Forms:
    """A game's models as fields, in one language."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.layout: Layout = game.layout()
        self.encounter = Group(lambda _data: game.schema)
        self.fields = cache(self._fields)

    @property
    def entries(self) -> Many:
        """The shape of a side."""
        shape = self.fields(self.game.schema)["party"].shape
        assert isinstance(shape, Many)
        return shape

    @property
    def entry(self) -> Group:
        assert isinstance(self.entries.item, Group)
        return self.entries.item

    def is_monster(self, entry: Any) -> bool:
        return issubclass(self.entry.choose(entry), MonsterEntry)

    def self_contained(self, entry: Any, encounter: dict[str, Any]) -> Any:
        """With its own copies of the encounter's spells. What a file gave in place of a sheet is left so."""
        return self.layout.self_contained(entry, encounter) if isinstance(entry, dict) else entry

    def page(self, model: type[Model]) -> Page:
        return self.layout.page(model) or Page(tuple(model.model_fields))

    def spoken(self, word: str) -> str:
        """A file's `current_life` or `power-damage`, as it is said."""
        said = {"true": _("yes"), "false": _("no"), **self.layout.english}.get(word)
        return said or word.replace("_", " ").replace("-", " ")

    def labels(self, words: Vocabulary[Any]) -> dict[Any, str]:
        return {meaning: self.spoken(words.name(meaning)) for meaning in words}

    def _fields(self, model: type[Model]) -> dict[str, Field]:
        fields = {}
        for name, info in model.model_fields.items():
            hint = self.page(model).hints.get(name, Hint())
            label = hint.label or self.spoken(model.known_keys().name(name)).capitalize()
            default = None if info.is_required() or info.default_factory else info.default
            shape = _shape(info.annotation, info.metadata, hint)
            fields[name] = Field(name, label, shape, hint, info.is_required(), info.default is None, default)
        return fields


def forms_of(game: Game) -> Forms:
    return _forms(game, current_language())


@cache
def _forms(game: Game, _language: str) -> Forms:
    return Forms(game)


def _shape(kind: Any, marks: list[Any], hint: Hint) -> Shape:
    origin, parts = get_origin(kind), [part for part in get_args(kind) if part is not NoneType]
    if origin is Annotated:
        return _shape(parts[0], [*_unpacked(parts[1:]), *marks], hint)
    if origin in (Union, UnionType):
        return _shape(parts[0], marks, hint) if len(parts) == 1 else _union(parts, marks, hint)
    if origin is dict:
        return Pairs(*(_shape(part, [], hint) for part in parts))
    fewest, most = _limit(marks, "min_length"), _limit(marks, "max_length")
    if origin is list:
        item = _shape(parts[0], [], hint)
        if isinstance(item, Text) and (fewest, most) == (1, 2):
            return Text(bilingual=True)
        if isinstance(item, Word) and hint.another:
            return Word(item.words, several=True)
        return Many(item, most if fewest == most else None)
    if isinstance(kind, type) and issubclass(kind, Model):
        return Group(lambda _data: kind, by_name=any(isinstance(mark, BeforeValidator) for mark in marks))
    words = hint.words or owner_of(marks, Vocabulary)
    for mark in marks:
        if isinstance(mark, PlainValidator):
            _text, model = get_args(mark.json_schema_input_type)
            return WordOrGroup(Word(words) if words else Text(), Group(lambda _data: hint.block or model))  # noqa: B023
    if words:
        return Word(words)
    if kind is str:
        return Text(long=(most or 0) > LONGEST_LINE)
    return Number(next((mark for mark in marks if isinstance(mark, Within)), None))


def _union(parts: list[Any], marks: list[Any], hint: Hint) -> Shape:
    if parts[0] is Style:
        return Tactic(Many(_shape(get_args(parts[1])[0], [], hint)))
    choose = owner_of(marks, OneOf).choose
    return Group(choose) if choose("") is choose({}) else WordOrGroup(Text(), Group(choose))


def _unpacked(marks: list[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _limit(marks: list[Any], name: str) -> int | None:
    return next(filter(None, (getattr(mark, name, None) for mark in marks)), None)
