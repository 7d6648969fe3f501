"""From a line of chat to the command in it."""

import re
from typing import Final

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.notation.garden_command import GardenCommand
from gunbai.notation.rating_command import RatingCommand
from gunbai.notation.repeat import Repeat
from gunbai.notation.result import Command
from gunbai.notation.sum_command import SumCommand
from gunbai.notation.tokens import LONGEST_COMMAND, Tokens, cannot_roll, is_number, plain

_ = translator("notation")

REPEAT: Final = re.compile(r"(S?)(?:X|REP|REPEAT)([0-9]+)")
MOST_REPEATS: Final = 100
SIGNS: Final = "+-*/<>=!([@$"
# A word that carries a command on: 3 is a comment, and so is (攻撃), but not +3, >=10, @9 or a mistyped +3x.
CARRIES_ON: Final = re.compile(r"(?:[-+*/@$)\]]|\[[-+(0-9]|[<>=]|!=)[-+*/@$()\[\]<>=]*+(?:$|[0-9?{]|D[0-9(])")


def read(line: str) -> tuple[Command, bool]:
    """The command that `line` starts with, and whether it is secret. The rest of the line is a comment."""
    words = line.split(None, LONGEST_COMMAND + 1)
    if not words:
        raise BadInput(_("Give a dice command, such as 2D6+3>=10 or K20+5."))
    first = plain(words[0])
    repeat = REPEAT.fullmatch(first)
    if repeat is None:
        return _read_word(_joined(first, words[1:]))

    times = int(repeat[2])
    if not 1 <= times <= MOST_REPEATS:
        raise cannot_roll(first, _("a command can be repeated 1 to {limit} times").format(limit=MOST_REPEATS))
    if len(words) == 1 or REPEAT.fullmatch(plain(words[1])):
        raise cannot_roll(first, _("a space and one command must follow, as in x3 K20"))
    command, secret = _read_word(_joined(plain(words[1]), words[2:]))
    return Repeat(times, command), secret or bool(repeat[1])


def _joined(command: str, words: list[str]) -> str:
    """`command` with those of the next words that continue it."""
    for place, word in enumerate(words):
        more = plain(word[:LONGEST_COMMAND])
        if not (command[-1] in SIGNS or _carries_on(more, words[place + 1 : place + 2])):
            break
        command = plain(command + word)
    return command


def _carries_on(word: str, following: list[str]) -> bool:
    """A lone sign goes by what follows it: `- 1` continues a command, and `- attack` does not."""
    if not word.strip(SIGNS) and following:
        word += plain(following[0][:LONGEST_COMMAND])
    return CARRIES_ON.match(word) is not None


def _read_word(word: str) -> tuple[Command, bool]:
    tokens = Tokens(word)
    secret = tokens.skip("S")
    if tokens.rest().startswith(("K", "H", "OHK")):
        return RatingCommand(tokens), secret
    if tokens.next == "WG":
        return GardenCommand(tokens), secret
    if is_number(tokens.next) or tokens.next in ("D", "(", "+", "-"):
        return SumCommand(tokens), secret
    raise tokens.error(_("it is not a command that gunbai knows, such as 2D6+3>=10, K20+5, WG14+3 or x3 K20"))
