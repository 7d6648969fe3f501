"""The dice in a dice bot's answer, copied from a chat with whatever stood around it.

CCFOLIA puts the command and its comment first, a Discord bot the player's name and the game system, and
Udonarium writes the arrows as →. Only the dice are read: bonuses and totals are the bot's own affair.
"""

import re
from typing import Final, NamedTuple

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.words import narrow

_ = translator("notation")

LONGEST_PASTE: Final = 2000
ARROW: Final = r"\s*[>→]\s*"
NUMBERS: Final = r"\d{1,5}(?:,\d{1,5})*"
ANSWER: Final = re.compile(
    rf"(?:KeyNo\.\d+(?P<options>[!-=?-~]*){ARROW})?2D:\[(?P<pairs>\d,\d(?:\s+\d,\d)*)\]=(?P<sums>{NUMBERS})"
    rf"|(?:\(WG[!-~]+\){ARROW})?D100:\[(?P<percentiles>{NUMBERS})\]"
    rf"|\((?P<command>[!-~]+?)\){ARROW}(?P<working>[!-=?-~]+)",
    re.ASCII,
)
USUAL_OPTIONS: Final = re.compile(r"(c\[\d+\])?([-+]\d+)?")
COMPARISON: Final = re.compile(r"[<>=].*")
DICE: Final = re.compile(r"\d+D\d+[A-Z]*\d*")
FACES: Final = re.compile(rf"(\d{{1,5}})\[({NUMBERS})\]")


class Answer(NamedTuple):
    """`throws` has each throw's faces, or their sum alone. Only a chain of criticals has several."""

    dice: str  # such as "2D6"
    throws: tuple[tuple[int, ...], ...]
    is_rating: bool = False
    is_check: bool = False  # it has a bonus or a target number, and no rating table


def answers_in(pasted: str) -> list[Answer]:
    """Raises `BadInput` for an answer whose dice cannot be told for certain."""
    return [] if len(pasted) > LONGEST_PASTE else [*map(_answer, ANSWER.finditer(narrow(pasted)))]


def _answer(found: re.Match[str]) -> Answer:
    if found["pairs"]:
        return _rating(found)
    if found["percentiles"]:
        return Answer("1D100", tuple((face,) for face in _numbers(found["percentiles"])), is_check=True)
    return _sum(found["command"], found["working"])


def _rating(found: re.Match[str]) -> Answer:
    throws = tuple(map(_numbers, found["pairs"].split()))
    if not USUAL_OPTIONS.fullmatch(found["options"] or ""):
        raise BadInput(_("An option such as “$” has altered this roll. Roll it without, or type the dice."))
    if tuple(map(sum, throws)) != _numbers(found["sums"]):
        raise _garbled()
    return Answer("2D6", throws, is_rating=True)


def _sum(command: str, working: str) -> Answer:
    terms = DICE.findall(command)
    if len(terms) != 1:
        return Answer("+".join(terms) or command, ())
    [dice] = terms
    if shown := FACES.search(working):
        faces = _numbers(shown[2])
        if int(shown[1]) != sum(faces) and dice.replace("D", "").isdigit():
            raise _garbled()
    elif COMPARISON.sub("", command) == dice and re.fullmatch(r"\d{1,5}", working):
        faces = (int(working),)  # a lone die is shown without brackets
    else:
        raise _garbled()
    return Answer(dice, (faces,), is_check=command != dice)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


def _garbled() -> BadInput:
    return BadInput(_("The dice in this line are cut short, or do not add up. Copy the whole line again."))
