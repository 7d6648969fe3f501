"""A roll on Sword World's rating table (レーティング表), such as `K20+5@9`."""

from typing import Final

from gunbai.core.dice import Dice
from gunbai.core.group import NOBODY
from gunbai.locale import translator
from gunbai.notation.arithmetic import USUAL_SIDES, Arithmetic
from gunbai.notation.result import (
    ARROW,
    AUTOMATIC_FAILURE,
    EXTRA_THROWS,
    PURPOSE,
    Command,
    Roll,
    signed,
)
from gunbai.notation.tokens import END, Tokens, is_number
from gunbai.sword_world.rules.basics.rating import (
    BOXCARS,
    FUMBLE,
    LOWEST_CRITICAL,
    is_critical,
    later_edition_rating,
)
from gunbai.sword_world.state.terms import NO_CRITICAL

_ = translator("notation")

HIGHEST_LATER_KEY: Final = 100  # BCDice reads the longer table of the later editions
USUAL_CRITICAL: Final = 10
NO_POINTS: Final = "**"
LATER_EDITIONS: Final = ("OH", "DB", "R", "GF", "SF", "TF", "#", "AD", "SZ", "$~")


def _refuse_later_editions(tokens: Tokens) -> None:
    if tokens.rest().startswith(LATER_EDITIONS):
        raise tokens.error_here(_("this option belongs to Sword World 2.0 and 2.5"))


class RatingCommand(Command):
    def __init__(self, tokens: Tokens) -> None:
        _refuse_later_editions(tokens)
        self.bonus = 0
        self.halves = tokens.skip("H")
        self.after_halving = 0
        self.first_counts_as = 0
        self.first_shift = 0
        self.critical = USUAL_CRITICAL
        if not tokens.skip("K"):
            raise tokens.error_here(_("“K” and a key number are needed"))
        arithmetic = Arithmetic(tokens)
        self.key = arithmetic.bare_number()
        if self.key < 0:
            raise tokens.error(_("the key number is below 0"))
        self._read_options(arithmetic)
        self.heading = self._heading()

    def _read_options(self, arithmetic: Arithmetic) -> None:
        tokens = arithmetic.tokens
        seen: list[str] = []
        while tokens.next != END:
            option = "+" if tokens.next == "-" else "@" if tokens.next == "[" else tokens.next
            _refuse_later_editions(tokens)
            if option in seen:
                raise tokens.error_here(_("an option comes a second time (write the bonus in one piece)"))
            seen.append(option)
            if option == "+":
                self.bonus = arithmetic.modifier(rounds_up=True)
            elif option == "@":
                self._read_critical(arithmetic)
            elif tokens.skip("$"):
                self._read_first_throw(arithmetic)
            elif tokens.skip("H"):
                self.halves = True
                if is_number(tokens.next) or tokens.next in ("+", "-", "("):
                    self.after_halving = arithmetic.signed_number()
            else:
                tokens.finish()
        if self.halves and "@" not in seen:
            self.critical = NO_CRITICAL

    def _read_critical(self, arithmetic: Arithmetic) -> None:
        in_brackets = arithmetic.tokens.take() == "["
        self.critical = max(0, min(arithmetic.signed_number(), NO_CRITICAL))
        if in_brackets:
            arithmetic.tokens.close("]")

    def _read_first_throw(self, arithmetic: Arithmetic) -> None:
        tokens = arithmetic.tokens
        sign = tokens.take() if tokens.next in ("+", "-") else ""
        number = arithmetic.bare_number()
        if sign and number < 0:
            raise tokens.error(_("“$” takes one sign at most"))
        if sign or number < 0:
            self.first_shift = -number if sign == "-" else number
        else:
            self.first_counts_as = number

    def _heading(self) -> str:
        critical = f"c[{self.critical}]" if self.critical < NO_CRITICAL else ""
        first = str(self.first_counts_as) if self.first_counts_as else signed(self.first_shift)
        return f"KeyNo.{self.key}{critical}{f'm[{first}]' if first else ''}{signed(self.bonus)}"

    def roll(self, dice: Dice, secret: bool) -> Roll:
        if self.key > HIGHEST_LATER_KEY:
            problem = _("The rating table has no key {key}: use 0 to {limit}.").format(
                key=self.key, limit=HIGHEST_LATER_KEY
            )
            return Roll(f"キーナンバーは{HIGHEST_LATER_KEY}までです", secret=secret, problem=problem)
        if self.critical < LOWEST_CRITICAL:
            problem = _("With a critical value below {limit}, every throw would be a critical.")
            return Roll(
                f"C値を{LOWEST_CRITICAL}以上にしてください",
                secret=secret,
                problem=problem.format(limit=LOWEST_CRITICAL),
            )

        pairs: list[str] = []
        throws: list[int] = []
        while not throws or is_critical(throws[-1], self.critical):
            one, other = dice.die(USUAL_SIDES, NOBODY, PURPOSE), dice.die(USUAL_SIDES, NOBODY, PURPOSE)
            pairs.append(f"{one},{other}")
            throws.append(one + other if throws else self._first_throw(one + other))
        text = f"{self.heading}{ARROW}2D:[{' '.join(pairs)}]={','.join([str(throw) for throw in throws])}"
        if throws[0] <= FUMBLE:
            return Roll(text + ARROW + NO_POINTS + ARROW + AUTOMATIC_FAILURE, secret=secret, fumble=True)
        return self._totalled(text, throws, secret)

    def _first_throw(self, thrown: int) -> int:
        if self.first_counts_as:
            return min(self.first_counts_as, BOXCARS)
        return FUMBLE if thrown == FUMBLE else max(FUMBLE, min(thrown + self.first_shift, BOXCARS))

    def _totalled(self, text: str, throws: list[int], secret: bool) -> Roll:
        total = self.bonus
        shown: list[str] = []
        for throw in throws:
            points = later_edition_rating(self.key, throw)
            total += points
            shown.append(NO_POINTS if throw == FUMBLE else str(points))
        working = ",".join(shown) + signed(self.bonus)
        extra_throws = len(throws) - 1
        has_parts = extra_throws > 0 or self.bonus != 0
        if self.halves:
            total = (total + 1) // 2 + self.after_halving
            working = f"{f'({working})' if has_parts else working}/2{signed(self.after_halving)}"
        if has_parts or self.halves:
            text += ARROW + working
        if extra_throws:
            text += f"{ARROW}{extra_throws}{EXTRA_THROWS}"
        return Roll(f"{text}{ARROW}{total}", total, secret, critical=extra_throws > 0)
