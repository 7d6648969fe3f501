"""The comparison with a target number (目標値) that can end a command."""

import operator
from collections.abc import Callable
from typing import Final

from gunbai.notation.arithmetic import Arithmetic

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

    def passes(self, total: int) -> bool | None:
        return None if self.target is None else self._test(total, self.target)


def read_comparison(arithmetic: Arithmetic) -> Comparison | None:
    tokens = arithmetic.tokens
    sign = OTHER_SPELLINGS.get(tokens.next, tokens.next)
    if sign not in TESTS:
        return None
    tokens.take()
    return Comparison(sign, None if tokens.skip("?") else arithmetic.number(arithmetic.sum()))
