"""The parts of a sum. Each has its text, with `{}` where the result of a throw will stand."""

from collections.abc import Iterator
from typing import Final

THROW: Final = "{}"


class Term:
    text: str

    def value(self, throws: Iterator[int]) -> int:
        """Work the term out, taking the total of each throw in it from `throws`, left to right."""
        raise NotImplementedError


class Number(Term):
    def __init__(self, number: int) -> None:
        self.text = str(number)
        self.number = number

    def value(self, throws: Iterator[int]) -> int:
        return self.number


class Throw(Term):
    def __init__(self, count: int, sides: int) -> None:
        self.text = THROW
        self.count = count
        self.sides = sides

    def value(self, throws: Iterator[int]) -> int:
        return next(throws)


class Bracketed(Term):
    def __init__(self, inner: Term) -> None:
        self.text = f"({inner.text})"
        self.inner = inner

    def value(self, throws: Iterator[int]) -> int:
        return self.inner.value(throws)


class Negative(Term):
    def __init__(self, inner: Term) -> None:
        self.text = f"-{inner.text}"
        self.inner = inner

    def value(self, throws: Iterator[int]) -> int:
        return -self.inner.value(throws)


class Operation(Term):
    def __init__(self, left: Term, sign: str, right: Term, rounds_up: bool = False) -> None:
        self.text = f"{left.text}{sign}{right.text}"
        self.left = left
        self.sign = sign
        self.right = right
        self.rounds_up = rounds_up

    def value(self, throws: Iterator[int]) -> int:
        left = self.left.value(throws)
        right = self.right.value(throws)
        if self.sign == "+":
            return left + right
        if self.sign == "-":
            return left - right
        if self.sign == "*":
            return left * right
        return -(-left // right) if self.rounds_up else left // right
