"""The base of every model that reads users' input."""

from functools import cache
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from gunbai.schema.words import Vocabulary

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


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
    @cache
    def known_keys(cls) -> Vocabulary[str]:
        spellings = {}
        for name, field in cls.model_fields.items():
            aliases = (
                field.validation_alias.choices if isinstance(field.validation_alias, AliasChoices) else []
            )
            spellings[name] = [name.rstrip("_"), *map(str, aliases)]
        return Vocabulary(spellings)

    @model_validator(mode="before")
    @classmethod
    def _use_field_names(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = cls.known_keys()
        return {keys.get(word) or word: value for word, value in data.items() if value is not None}
