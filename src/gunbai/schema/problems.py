"""What is wrong with users' input, each problem with its place and in the current language."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from gunbai.locale import N_, translator

_ = translator("schema")

Place = tuple[str | int, ...]

_A_NUMBER = N_("Write a whole number here, not {given}.")
_A_MAPPING = N_("Write keys and values here, such as “name: …”, not {given}.")
_A_LIST = N_("Write a list here, with “- ” before each item or as [a, b], not {given}.")
_A_FLAG = N_("Write true or false here, not {given}.")

PYDANTIC_MESSAGES = {
    "int_type": _A_NUMBER,
    "int_parsing": _A_NUMBER,
    "int_from_float": _A_NUMBER,
    "model_type": _A_MAPPING,
    "dict_type": _A_MAPPING,
    "list_type": _A_LIST,
    "tuple_type": _A_LIST,
    "bool_type": _A_FLAG,
    "bool_parsing": _A_FLAG,
    "string_type": N_("Write text here, not {given}. Quotes make anything text."),
    "string_too_short": N_("This cannot be empty."),
    "string_too_long": N_("This is too long: the limit is {max_length} characters."),
    "too_short": N_("This list needs at least {min_length}."),
    "too_long": N_("This list is too long: the limit is {max_length}."),
    "greater_than_equal": N_("{given} is too small: the least is {ge}."),
    "less_than_equal": N_("{given} is too large: the most is {le}."),
    "literal_error": N_("Write {expected} here, not {given}."),
}
LONGEST_QUOTE = 40
MOST_PROBLEMS = 100  # of one value: each is copied again at every level above it


@dataclass(frozen=True)
class Problem:
    """`place` is the path of field names and list indexes, from the value that was validated."""

    place: Place
    message: str


def error_at(place: Sequence[str | int], message: str) -> ValidationError:
    """For a validator to raise about something inside its value: `error_at(["weapons", 0], ...)`."""
    return errors_at([Problem(tuple(place), message)])


def errors_at(problems: Iterable[Problem]) -> ValidationError:
    details = [
        InitErrorDetails(
            type=PydanticCustomError("problem", "{message}", {"message": problem.message}),
            loc=problem.place,
            input=None,
        )
        for problem in islice(problems, MOST_PROBLEMS)
    ]
    return ValidationError.from_exception_data("gunbai", details, hide_input=True)


def problems_in(error: ValidationError, key_name: Callable[[str], str] = str) -> list[Problem]:
    """`key_name` says what to call a field that is missing."""
    return [
        Problem(tuple(part for part in detail["loc"] if part != "[key]"), _message(detail, key_name))
        for detail in error.errors(include_url=False)
    ]


def problems_under(place: Place, error: ValidationError) -> list[Problem]:
    """Those of a value that stands at `place` in a larger one."""
    return [Problem((*place, *one.place), one.message) for one in problems_in(error)]


def quoted(value: object) -> str:
    """What the user wrote, short enough for a message."""
    if isinstance(value, dict):
        return _("keys and values")
    if isinstance(value, list):
        return _("a list")
    if value is None:
        return _("an empty value")
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return _("“{text}”").format(text=text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")


def _message(detail: ErrorDetails, key_name: Callable[[str], str]) -> str:
    context: dict[str, Any] = detail.get("ctx", {})
    if detail["type"] == "missing":
        return _("{key} is missing. Add it.").format(key=quoted(key_name(str(detail["loc"][-1]))))
    if detail["type"] == "value_error":
        return str(context["error"])
    if detail["type"] in PYDANTIC_MESSAGES:
        return _(PYDANTIC_MESSAGES[detail["type"]]).format(given=quoted(detail["input"]), **context)
    return detail["msg"]
