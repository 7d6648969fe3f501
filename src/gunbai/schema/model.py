"""The base of every model that reads users' input."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ModelWrapValidatorHandler,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema

from gunbai.locale import translator
from gunbai.schema.nesting import call_of
from gunbai.schema.problems import Problem, errors_at, problems_in, quoted
from gunbai.schema.words import Vocabulary, fold

_ = translator("schema")

Value = TypeVar("Value")
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


_SPELLINGS: defaultdict[str, set[str]] = defaultdict(set)


def spellings_of(field: str) -> list[str]:
    """The folded keys that mean `field` to any model that has read input, for finding it in a file."""
    return [fold(field), *sorted(_SPELLINGS.get(field, ()))]


def synonyms_of(word: str) -> frozenset[str]:
    """The folded keys that mean the same as `word`, to any model that has read input."""
    return frozenset([fold(word)]).union(*(words for words in _SPELLINGS.values() if fold(word) in words))


def key(*spellings: str, **field: Any) -> Any:
    """A field that also answers to `spellings`, the Japanese one first: `agility: int = key("敏捷度")`."""
    return Field(validation_alias=AliasChoices(*spellings), **field)


class Model(BaseModel):
    """Keys match in English or Japanese, in any width or case. Unknown keys are errors."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_by_name=True,
        loc_by_alias=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler, /) -> CoreSchema:
        return handler(source) if handler.field_name is None else call_of(cls)

    @classmethod
    @cache
    def known_keys(cls) -> Vocabulary[str]:
        spellings = {}
        for name, field in cls.model_fields.items():
            aliases = (
                field.validation_alias.choices if isinstance(field.validation_alias, AliasChoices) else []
            )
            spellings[name] = [name.rstrip("_"), *map(str, aliases)]
            _SPELLINGS[name].update(map(fold, spellings[name]))
        return Vocabulary(spellings)

    @classmethod
    def mentions(cls, data: Any, *fields: str) -> bool:
        """Whether raw input gives any of `fields`, in any spelling."""
        return isinstance(data, dict) and any(
            cls.known_keys().get(word) in fields for word, value in data.items() if value is not None
        )

    @classmethod
    def listed(cls, data: dict[str, Any], field: str) -> list[Any]:
        """What raw input gives for a field that takes one value or several."""
        value = next((value for word, value in data.items() if cls.known_keys().get(word) == field), None)
        return value if isinstance(value, list) else [] if value is None else [value]

    @classmethod
    def own_fields(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """What raw input gives for this model, by field name."""
        keys = cls.known_keys()
        return {
            field: value for word, value in data.items() if (field := keys.get(word)) and value is not None
        }

    @classmethod
    def other_keys(cls, data: Mapping[str, Value]) -> dict[str, Value]:
        """The part of raw input that is not this model's."""
        return {word: value for word, value in data.items() if not cls.known_keys().get(word)}

    @classmethod
    def rewritten(cls, data: dict[str, Any], **values: Any) -> dict[str, Any]:
        """Raw input with these fields in place of any spelling of them. None takes a field out."""
        keys = cls.known_keys()
        kept = {word: value for word, value in data.items() if keys.get(word) not in values}
        return kept | {keys.name(name): value for name, value in values.items() if value is not None}

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A subclass's chance to fill in `fields`, which are by field name and not yet validated."""
        return fields

    def given(self, *fields: str) -> list[str]:
        """Those of `fields` that have another value than their default."""
        return [name for name in fields if getattr(self, name) != type(self).model_fields[name].default]

    @model_validator(mode="wrap")
    @classmethod
    def _read_by_field_names(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, dict):
            return validate(data)
        fields, problems = cls._by_field_name(data)
        try:
            model = validate(cls.with_defaults(fields))
        except ValidationError as error:
            problems += problems_in(error, cls._key_name)
        if problems:
            raise errors_at(problems)
        return model

    @classmethod
    def _key_name(cls, name: str) -> str:
        return cls.known_keys().name(name) if name in cls.model_fields else name

    @classmethod
    def _by_field_name(cls, data: dict[Any, Any]) -> tuple[dict[str, Any], list[Problem]]:
        """The values that are given, and the keys that are unknown or repeated."""
        keys = cls.known_keys()
        spellings: dict[str, object] = {}
        problems: list[Problem] = []
        for word in data:
            name = keys.get(word)
            if name is None:
                problems.append(unknown_key(word, keys))
            elif name in spellings:
                problems.append(Problem((str(word),), repeated_key(word, spellings[name])))
            else:
                spellings[name] = word
        return {name: data[word] for name, word in spellings.items() if data[word] is not None}, problems


def unknown_key(word: object, keys: Vocabulary[str]) -> Problem:
    return Problem(
        (str(word),), _("The key {key} is not known here.").format(key=quoted(word)) + keys.hint(word)
    )


def repeated_key(word: object, earlier: object) -> str:
    message = _("{key} means the same as {earlier}, which is already given. Remove one of them.")
    return message.format(key=quoted(word), earlier=quoted(earlier))
