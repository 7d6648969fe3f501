"""Rolling a dice command, with fresh, seeded or given dice."""

import os
import threading
from collections.abc import Sequence
from functools import lru_cache

from gunbai.core.dice import Dice, DiceWanted, ImpossibleRoll, ScriptedDice, SeededDice
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.notation.reading import read
from gunbai.notation.result import Command, Roll

_ = translator("notation")


class _Cup(threading.local):
    """Each thread's own dice. They are kept, because seeding costs more than a roll."""

    def __init__(self) -> None:
        self.shake()

    def shake(self) -> None:
        self.dice = SeededDice(int.from_bytes(os.urandom(16)))


_cup = _Cup()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_cup.shake)  # or every child process would roll alike

_read_once = lru_cache(maxsize=512)(read)


def roll(command: str, dice: Sequence[int] | Dice | None = None, *, seed: int | None = None) -> Roll:
    """Roll a dice command, such as `2D6+3>=10` or `K20+5@9`. One that cannot be read raises `BadInput`.

    `dice` is the face of each die in turn, all of which must be used, or the dice of a game. `seed` fixes
    whatever the faces leave to be rolled. With neither, the dice are random.

    >>> roll("K20@9+5", dice=[3, 4]).text
    'KeyNo.20c[9]+5 ＞ 2D:[3,4]=7 ＞ 5+5 ＞ 10'
    """
    try:
        known, secret = _read_once(command)
        if dice is None:
            return known.roll(_cup.dice if seed is None else SeededDice(seed), secret)
        if isinstance(dice, Dice):
            return known.roll(dice, secret)
        return _roll_faces(known, secret, dice, seed)
    except ZeroDivisionError:
        raise BadInput(_("The dice command divides by 0.")) from None


def _roll_faces(command: Command, secret: bool, faces: Sequence[int], seed: int | None) -> Roll:
    dice = ScriptedDice(faces, None if seed is None else SeededDice(seed))
    try:
        result = command.roll(dice, secret)
    except DiceWanted as wanted:
        message = _("Too few dice were given ({given}): the command goes on to throw a D{sides}.")
        raise BadInput(message.format(given=len(faces), sides=wanted.sides)) from None
    except ImpossibleRoll as impossible:
        message = _("A D{sides} cannot show {face}. Give the face of each die, not their sum.")
        raise BadInput(message.format(sides=impossible.sides, face=dice.throws[0][0])) from None
    if dice.throws and result.problem is None:
        message = _("Too many dice were given ({given}): the command throws {used}.")
        raise BadInput(message.format(given=len(faces), used=len(faces) - len(dice.throws)))
    return result
