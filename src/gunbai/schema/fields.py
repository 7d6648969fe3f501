"""Field types that take values as people type them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, GetCoreSchemaHandler, ValidationInfo, WrapValidator
from pydantic_core import CoreSchema, core_schema

from gunbai.locale import translator
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary, narrow

_ = translator("schema")

Item = TypeVar("Item")

WHOLE_NUMBER = re.compile(r"([+\-±]?) *([0-9]{1,30})(?:\.0+)?")
# What a Japanese keyboard gives for the minus key, besides the full-width minus.
MINUS_SIGNS = str.maketrans(dict.fromkeys("−ー‐–—―", "-"))

FLAGS = Vocabulary(
    {True: ["true", "はい", "yes", "on", "あり"], False: ["false", "いいえ", "no", "off", "なし"]}
)


def number_text(value: object) -> str:
    """A typed number with its digits and its minus sign in half width, and no spaces around it."""
    return narrow(str(value)).translate(MINUS_SIGNS).strip()


def whole_number(value: object) -> int:
    """An int, or text such as `+2` or `１３`. Booleans and fractions are refused."""
    match = WHOLE_NUMBER.fullmatch(number_text(value))
    if match is None:
        raise ValueError(_("Write a whole number here, not {given}.").format(given=quoted(value)))
    return -int(match[2]) if match[1] == "-" else int(match[2])


@dataclass(frozen=True)
class Within:
    """A whole number in a range, ends included: `Annotated[int, Within(1, 9999)]`."""

    lowest: int
    highest: int

    def read(self, value: object) -> int:
        number = whole_number(value)
        if not self.lowest <= number <= self.highest:
            message = _("{number} is out of range. Write a number from {lowest} to {highest}.")
            raise ValueError(message.format(number=number, lowest=self.lowest, highest=self.highest))
        return number

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        in_range = core_schema.int_schema(ge=self.lowest, le=self.highest)
        return core_schema.no_info_before_validator_function(
            self.read, in_range, json_schema_input_schema=in_range
        )


@dataclass(frozen=True)
class OneOf:
    choose: Callable[[Any], type[BaseModel]]

    def read(self, value: Any, _union: object, info: ValidationInfo) -> BaseModel:
        if isinstance(value, BaseModel):
            return value
        return self.choose(value).model_validate(value, context=info.context)


def one_of(choose: Callable[[Any], type[BaseModel]]) -> WrapValidator:
    """For `Annotated[A | B, one_of(choose)]`: only the chosen model reads the value and reports on it."""
    return WrapValidator(OneOf(choose).read)


Flag = Annotated[bool, BeforeValidator(FLAGS.read)]

# A list, for which a lone item may stand: `options: sweep`.
Several = Annotated[list[Item], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


def owner_of(marks: Iterable[Any], kind: type) -> Any:
    """Among a type's annotations, the object of that kind whose method one of the validators is."""
    owners = [getattr(getattr(mark, "func", None), "__self__", None) for mark in marks]
    return next((owner for owner in owners if isinstance(owner, kind)), None)


def mask(flags: Iterable[int]) -> int:
    """The flags that a field lists, as one number."""
    return reduce(or_, flags, 0)
