"""The ranges of a sheet's numbers, well above real play."""

from decimal import Decimal, InvalidOperation
from typing import Annotated

from pydantic import BeforeValidator, Field

from gunbai.locale import translator
from gunbai.schema.fields import Within, number_text
from gunbai.schema.problems import quoted
from gunbai.sword_world.state.terms import METRE

_ = translator("sword_world")

FARTHEST = 1000  # metres

Ability = Annotated[int, Within(1, 99)]
Points = Annotated[int, Within(1, 9999)]
Level = Annotated[int, Within(0, 30)]
Value = Annotated[int, Within(0, 99)]
Signed = Annotated[int, Within(-99, 99)]
Key = Annotated[int, Within(0, 100)]
Rounds = Annotated[int, Within(1, 99999)]


def metres(value: object, lowest: int = 0) -> Decimal:
    text = number_text(value)
    try:
        length = Decimal(text.removesuffix("メートル").removesuffix("m"))
        if lowest <= length <= FARTHEST:
            return length
    except InvalidOperation:
        pass
    message = _("Write metres here, from {lowest} to {highest}, not {given}.")
    raise ValueError(message.format(lowest=lowest, highest=FARTHEST, given=quoted(value)))


Metres = Annotated[Decimal, BeforeValidator(lambda value: metres(value))]
Coordinate = Annotated[Decimal, BeforeValidator(lambda value: metres(value, -FARTHEST))]
Position = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]


def centimetres(length: Decimal) -> int:
    return round(length * METRE)


def given(stated: int | None, otherwise: int) -> int:
    return otherwise if stated is None else stated
