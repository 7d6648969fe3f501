# gunbai: compiled
"""The one source of chance: seeded dice, or dice scripted by a test or typed in at the table."""

from collections.abc import Sequence
from hashlib import shake_128
from random import SystemRandom
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.saved import Saved

FIRST_BUFFER: Final = 256  # enough for a short rollout; each refill doubles it
BUFFER_DOUBLINGS: Final = 5
FAIR_PAIRS: Final = 252  # 7 x 36: bytes from here up would favour low dice
PAIR_TOTALS: Final = bytes([2 + byte % 36 // 6 + byte % 6 if byte < FAIR_PAIRS else 0 for byte in range(256)])


class DiceError(Exception):
    """Scripted dice cannot give the roll that the rules ask for: `count` dice of `sides`, by `who`."""

    def __init__(self, who: int, purpose: str, count: int, sides: int) -> None:
        super().__init__(who, purpose, count, sides)
        self.who = who
        self.purpose = purpose
        self.count = count
        self.sides = sides


class DiceWanted(DiceError):
    """The script has run out."""


class ImpossibleRoll(DiceError):
    """The script's next number is one that these dice cannot show."""


@mypyc_attr(acyclic=True)
class Dice(Saved):
    """Every roll says who makes it and for what, so that a person can be asked for it."""

    def two_dice(self, who: i64, purpose: str) -> i64:
        """The sum of two six-sided dice (2D)."""
        raise NotImplementedError

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        raise NotImplementedError

    def last_pair(self) -> tuple[int, ...]:
        """The faces of the latest `two_dice`, or its sum alone where only that was typed."""
        raise NotImplementedError

    def copy(self) -> "Dice":
        """Dice that will roll just what these will."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class SeededDice(Dice):
    """Fair dice. A seed and a stream fix every roll, on any machine and any version of Python."""

    def __init__(self, seed: int, stream: int = 0, refills: i64 = 0) -> None:
        self.seed: Final = seed
        self.stream: Final = stream
        self.refills = refills
        self.position: i64 = 0
        self._buffer = random_bytes(seed, stream, refills)
        self._totals = self._buffer.translate(PAIR_TOTALS)  # 0 for a byte that is passed over
        self._length: i64 = len(self._buffer)

    def _next_place(self) -> i64:
        if self.position >= self._length:
            self._fill(self.refills + 1)
        place = self.position
        self.position = place + 1
        return place

    def _next_byte(self) -> i64:
        place = self._next_place()
        return self._buffer[place]

    def _fill(self, refills: i64) -> None:
        self.refills = refills
        self.position = 0
        self._buffer = random_bytes(self.seed, self.stream, refills)
        self._totals = self._buffer.translate(PAIR_TOTALS)
        self._length = len(self._buffer)

    def rewind(self) -> None:
        """Go back to the first roll of the stream."""
        self.position = 0
        if self.refills > 0:
            self._fill(0)

    def two_dice(self, who: i64, purpose: str) -> i64:
        while True:
            place = self._next_place()
            total: i64 = self._totals[place]
            if total:
                return total

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        while True:
            value = self._next_byte()
            span: i64 = 256
            while span < sides:
                value = value * 256 + self._next_byte()
                span *= 256
            face = value % sides
            if value - face + sides <= span:  # the last, incomplete run of faces would favour low ones
                return face + 1

    def last_pair(self) -> tuple[int, ...]:
        byte = self._buffer[self.position - 1]
        return (byte % 36 // 6 + 1, byte % 6 + 1)

    def copy(self) -> "SeededDice":
        twin = SeededDice(self.seed, self.stream, self.refills)
        twin.position = self.position
        return twin


def fresh_seed() -> int:
    """Unpredictable, and short enough to type in again."""
    return SystemRandom().randrange(10**9)


def random_bytes(seed: int, stream: int, refills: i64) -> bytes:
    length = FIRST_BUFFER << min(refills, BUFFER_DOUBLINGS)
    return shake_128(f"{seed}/{stream}/{refills}".encode()).digest(length)


@final
@mypyc_attr(acyclic=True)
class ScriptedDice(Dice):
    """Dice that show what they are told to, and then those of `afterwards` if it is given.

    A throw is a list of faces, or one number. A lone number where 2D is wanted is the sum.
    """

    def __init__(self, throws: Sequence[int | Sequence[int]] = (), afterwards: Dice | None = None) -> None:
        self.throws = [[throw] if isinstance(throw, int) else list(throw) for throw in throws]
        self.afterwards = afterwards
        self._last_pair: tuple[int, ...] = ()

    def _next_number(self, who: i64, purpose: str, count: i64, sides: i64, as_sum: bool) -> int:
        if not self.throws:
            raise DiceWanted(who, purpose, count, sides)
        number = self.throws[0][0]
        dice_in_number = count if as_sum else 1
        if not int(dice_in_number) <= number <= int(dice_in_number * sides):
            raise ImpossibleRoll(who, purpose, count, sides)
        del self.throws[0][0]
        if not self.throws[0]:
            del self.throws[0]
        return number

    def two_dice(self, who: i64, purpose: str) -> i64:
        if not self.throws and self.afterwards is not None:
            total = self.afterwards.two_dice(who, purpose)
            self._last_pair = self.afterwards.last_pair()
            return total
        as_sum = not self.throws or len(self.throws[0]) == 1
        numbers = [self._next_number(who, purpose, 2, 6, as_sum) for _ in range(1 if as_sum else 2)]
        self._last_pair = tuple(numbers)
        return sum(numbers)

    def die(self, sides: i64, who: i64, purpose: str) -> i64:
        if not self.throws and self.afterwards is not None:
            return self.afterwards.die(sides, who, purpose)
        return self._next_number(who, purpose, 1, sides, False)

    def last_pair(self) -> tuple[int, ...]:
        return self._last_pair

    def copy(self) -> "ScriptedDice":
        return ScriptedDice(self.throws, None if self.afterwards is None else self.afterwards.copy())
