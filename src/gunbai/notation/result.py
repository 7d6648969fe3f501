"""What every dice command is, and what it gives."""

import re
from typing import Final, NamedTuple

from gunbai.core.dice import Dice

ARROW: Final = " ＞ "
AUTOMATIC_FAILURE: Final = "自動的失敗"
AUTOMATIC_SUCCESS: Final = "自動的成功"
SUCCESS: Final = "成功"
FAILURE: Final = "失敗"
EXTRA_THROWS: Final = "回転"
SUCCESS_LEVEL: Final = "成功レベル"

IN_ENGLISH: Final = {
    AUTOMATIC_FAILURE: "automatic failure",
    AUTOMATIC_SUCCESS: "automatic success",
    SUCCESS_LEVEL: "success level",
    SUCCESS: "success",
    FAILURE: "failure",
    EXTRA_THROWS: "extra throws for criticals",
}

PURPOSE: Final = "command"  # what the dice are asked for


class Roll(NamedTuple):
    """A command's answer. `text` and the five flags are those of BCDice, so `text` is not translated.

    `total` is None where there is no one number: a fumbled rating roll, or a repeat. A rating command
    that BCDice answers with a complaint has that as its `text`, and the cause in `problem`.
    """

    text: str
    total: int | None = None
    secret: bool = False
    success: bool = False
    failure: bool = False
    critical: bool = False
    fumble: bool = False
    problem: str | None = None

    def glossary(self) -> dict[str, str]:
        """The Japanese words in `text`, with their English."""
        return {word: IN_ENGLISH[word] for word in re.findall("|".join(IN_ENGLISH), self.text)}


class Command:
    """A command that has been read, and can be rolled any number of times."""

    def roll(self, dice: Dice, secret: bool) -> Roll:
        raise NotImplementedError


def signed(number: int) -> str:
    """A modifier as it follows a number: `+2`, `-2`, or nothing for 0."""
    return f"+{number}" if number > 0 else str(number) if number < 0 else ""
