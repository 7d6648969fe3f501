"""Reading sums of numbers and dice, which every kind of command has somewhere in it."""

from typing import Final

from gunbai.locale import translator
from gunbai.notation.terms import THROW, Bracketed, Negative, Number, Operation, Term, Throw
from gunbai.notation.tokens import Tokens, is_number

_ = translator("notation")

USUAL_SIDES: Final = 6
MOST_DICE: Final = 200
MOST_SIDES: Final = 10_000
DEEPEST_BRACKETS: Final = 32
TABLE_DIE: Final = 66  # to BCDice, D66 is two dice read as tens and units


class Arithmetic:
    """Reads terms from `tokens`, and lists the `throws` that it meets."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.throws: list[Throw] = []
        self._dice = 0
        self._depth = 0

    def sum(self) -> Term:
        return self._continued(self._product(False), False)

    def modifier(self, rounds_up: bool = False) -> int:
        """A run of terms that starts with a sign, or 0. In brackets, division always rounds down."""
        return self.number(self._continued(Number(0), rounds_up))

    def signed_number(self) -> int:
        return self.number(self._signed())

    def bare_number(self) -> int:
        """Digits or a sum in brackets, with no sign before it."""
        return self.number(self._atom())

    def number(self, term: Term) -> int:
        if THROW in term.text:
            raise self.tokens.error(_("it has dice where only numbers can stand"))
        return term.value(iter(()))

    def _continued(self, total: Term, rounds_up: bool) -> Term:
        while self.tokens.next in ("+", "-"):
            sign = self.tokens.take()
            term = self._product(rounds_up)
            if isinstance(term, Negative):  # `+-2` is shown as `-2`
                sign, term = "-" if sign == "+" else "+", term.inner
            total = Operation(total, sign, term)
        return total

    def _product(self, rounds_up: bool) -> Term:
        product = self._signed()
        while self.tokens.next in ("*", "/"):
            product = Operation(product, self.tokens.take(), self._signed(), rounds_up)
        return product

    def _signed(self) -> Term:
        negative = False
        while self.tokens.next in ("+", "-"):
            negative ^= self.tokens.take() == "-"
        term = self._throw_or_atom()
        return Negative(term) if negative else term

    def _throw_or_atom(self) -> Term:
        tokens = self.tokens
        if tokens.skip("D"):
            return self._throw(1, self.bare_number())
        term = self._atom()
        if tokens.next != "D" or tokens.rest().startswith("DB"):  # DB is an option of the rating command
            return term
        tokens.take()
        has_sides = is_number(tokens.next) or tokens.next == "("
        return self._throw(self.number(term), self.bare_number() if has_sides else USUAL_SIDES)

    def _throw(self, count: int, sides: int) -> Throw:
        self._dice += count
        if count < 1 or self._dice > MOST_DICE:
            raise self.tokens.error(_("a command throws from 1 to {limit} dice").format(limit=MOST_DICE))
        if not 1 <= sides <= MOST_SIDES:
            raise self.tokens.error(_("a die has from 1 to {limit} sides").format(limit=MOST_SIDES))
        if sides == TABLE_DIE:
            raise self.tokens.error(_("neither game uses D66"))
        throw = Throw(count, sides)
        self.throws.append(throw)
        return throw

    def _atom(self) -> Term:
        tokens = self.tokens
        if is_number(tokens.next):
            return Number(int(tokens.take()))
        if not tokens.skip("("):
            raise tokens.error_here(_("a number is needed"))
        self._depth += 1
        if self._depth > DEEPEST_BRACKETS:
            raise tokens.error(_("brackets can be nested {limit} deep").format(limit=DEEPEST_BRACKETS))
        inner = self.sum()
        tokens.close(")")
        self._depth -= 1
        return Bracketed(inner)
