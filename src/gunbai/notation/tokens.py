"""A command as a row of numbers and signs, and the errors that point at one of them."""

import re
from typing import Final
from unicodedata import normalize

from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("notation")

TOKEN: Final = re.compile(r"[0-9]+|[<>=!]+|WG|.")
END: Final = ""
LONGEST_COMMAND: Final = 200

# What a Japanese keyboard gives for these signs, beyond their full-width forms.
LOOKALIKES: Final = str.maketrans(
    dict.fromkeys("−ー‐–—", "-")
    | {"×": "*", "÷": "/", "「": "[", "」": "]", "≧": ">=", "≥": ">=", "≦": "<=", "≤": "<=", "≠": "<>"}
)


def plain(word: str) -> str:
    """`word` in half-width capitals."""
    if len(word) > LONGEST_COMMAND:
        raise BadInput(
            _("A dice command can be up to {limit} characters long.").format(limit=LONGEST_COMMAND)
        )
    return (word if word.isascii() else normalize("NFKC", word).translate(LOOKALIKES)).upper()


def is_number(token: str) -> bool:
    return "0" <= token < ":"


class Tokens:
    """A reader's place in one word of a command."""

    def __init__(self, word: str) -> None:
        self._row: list[str] = TOKEN.findall(word)
        self._row.append(END)
        self._position = 0
        self.word = word
        self.next = self._row[0]

    def take(self) -> str:
        token = self.next
        self._position += 1
        self.next = self._row[self._position]
        return token

    def skip(self, token: str) -> bool:
        """Pass `token` if it is next, and say whether it was."""
        if self.next != token:
            return False
        self.take()
        return True

    def close(self, bracket: str) -> None:
        if not self.skip(bracket):
            raise self.error_here(_("“{bracket}” is missing").format(bracket=bracket))

    def finish(self) -> None:
        if self.next != END:
            raise self.error_here(_("this is not part of a command that gunbai knows"))

    def rest(self) -> str:
        return "".join(self._row[self._position :])

    def error(self, cause: str) -> BadInput:
        return cannot_roll(self.word, cause)

    def error_here(self, cause: str) -> BadInput:
        if self.next == END:
            message = _("Cannot roll “{command}”: at the end, {cause}.")
        else:
            message = _("Cannot roll “{command}”: at “{rest}”, {cause}.")
        return BadInput(message.format(command=self.word, rest=self.rest(), cause=cause))


def cannot_roll(command: str, cause: str) -> BadInput:
    return BadInput(_("Cannot roll “{command}”: {cause}.").format(command=command, cause=cause))
