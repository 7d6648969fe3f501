"""The comparison with a target number (目標値) that can end a command."""

import operator
from collections.abc import Callable
from typing import Final

from gunbai.notation.arithmetic import Arithmetic
from gunbai.notation.result import ARROW, FAILURE, SUCCESS, Roll

TESTS: Final[dict[str, Callable[[int, int], bool]]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
OTHER_SPELLINGS: Final = {"=>": ">=", "=<": "<=", "==": "=", "!=": "<>"}


class Comparison:
    """`target` is None for `?`, where the GM keeps the number back."""

    def __init__(self, sign: str, target: int | None) -> None:
        self.text = f"{sign}{'?' if target is None else target}"
        self.target = target
        self._test = TESTS[sign]

    def judge(self, text: str, total: int, secret: bool, critical: bool = False) -> Roll:
        if self.target is None:
            return Roll(text, total, secret, critical=critical)
        passes = self._test(total, self.target)
        return Roll(
            text + ARROW + (SUCCESS if passes else FAILURE), total, secret, passes, not passes, critical
        )


def read_comparison(arithmetic: Arithmetic) -> Comparison | None:
    tokens = arithmetic.tokens
    sign = OTHER_SPELLINGS.get(tokens.next, tokens.next)
    if sign not in TESTS:
        return None
    tokens.take()
    return Comparison(sign, None if tokens.skip("?") else arithmetic.number(arithmetic.sum()))
