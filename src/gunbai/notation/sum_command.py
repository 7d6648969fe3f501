"""A sum of dice and numbers (加算ロール), such as `2D6+3>=10`."""

from gunbai.core.dice import Dice
from gunbai.core.group import NOBODY
from gunbai.locale import translator
from gunbai.notation.arithmetic import USUAL_SIDES, Arithmetic
from gunbai.notation.comparison import read_comparison
from gunbai.notation.result import (
    ARROW,
    AUTOMATIC_FAILURE,
    AUTOMATIC_SUCCESS,
    PURPOSE,
    Command,
    Roll,
)
from gunbai.notation.terms import Throw
from gunbai.notation.tokens import Tokens
from gunbai.sword_world.rules.basics.rating import BOXCARS, FUMBLE

_ = translator("notation")


class SumCommand(Command):
    def __init__(self, tokens: Tokens) -> None:
        arithmetic = Arithmetic(tokens)
        self.sum = arithmetic.sum()
        self.comparison = read_comparison(arithmetic)
        tokens.finish()
        self.throws = arithmetic.throws
        if not self.throws:
            raise tokens.error(_("it has no dice"))

        label = self.sum.text.format(*[f"{throw.count}D{throw.sides}" for throw in self.throws])
        heading = f"({label}{self.comparison.text if self.comparison else ''}){ARROW}"
        is_one_die = isinstance(self.sum, Throw) and self.sum.count == 1
        self.working = heading if is_one_die else f"{heading}{self.sum.text}{ARROW}"

    def roll(self, dice: Dice, secret: bool) -> Roll:
        totals: list[int] = []
        shown: list[str] = []
        for throw in self.throws:
            thrown = 0
            faces = ""
            for _die in range(throw.count):
                face = dice.die(throw.sides, NOBODY, PURPOSE)
                thrown += face
                faces = f"{faces},{face}" if faces else str(face)
            totals.append(thrown)
            shown.append(f"{thrown}[{faces}]")
        total = self.sum.value(iter(totals))
        text = f"{self.working.format(*shown)}{total}"

        if self.comparison is None:
            return Roll(text, total, secret)
        if sum(totals) == FUMBLE and self._is_check():
            return Roll(text + ARROW + AUTOMATIC_FAILURE, total, secret, failure=True, fumble=True)
        if sum(totals) == BOXCARS and self._is_check():
            return Roll(text + ARROW + AUTOMATIC_SUCCESS, total, secret, success=True, critical=True)
        return self.comparison.judge(text, total, secret)

    def _is_check(self) -> bool:
        """Whether the dice are exactly two six-sided ones, so that double ones and double sixes decide."""
        return [throw.sides for throw in self.throws for _die in range(throw.count)] == [USUAL_SIDES] * 2
