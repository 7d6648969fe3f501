"""A Wizard's Garden check (判定), such as `WG14+3>=6`. BCDice has no such command."""

from gunbai.core.dice import Dice
from gunbai.core.group import NOBODY
from gunbai.core.log import Log
from gunbai.locale import translator
from gunbai.notation.arithmetic import Arithmetic
from gunbai.notation.comparison import read_comparison
from gunbai.notation.result import ARROW, PURPOSE, SUCCESS_LEVEL, Command, Roll, signed
from gunbai.notation.tokens import Tokens
from gunbai.wizards_garden.rules.checks import HIGHEST_ABILITY, LOWEST_ABILITY, level_of, success_level

_ = translator("notation")


class GardenCommand(Command):
    def __init__(self, tokens: Tokens) -> None:
        tokens.take()
        arithmetic = Arithmetic(tokens)
        self.ability = arithmetic.bare_number()
        self.bonus = arithmetic.modifier()
        self.comparison = read_comparison(arithmetic)
        tokens.finish()
        if not LOWEST_ABILITY <= self.ability <= HIGHEST_ABILITY:
            cause = _("an ability is from {lowest} to {highest}")
            raise tokens.error(cause.format(lowest=LOWEST_ABILITY, highest=HIGHEST_ABILITY))
        self.heading = (
            f"(WG{self.ability}{signed(self.bonus)}{self.comparison.text if self.comparison else ''})"
        )

    def roll(self, dice: Dice, secret: bool) -> Roll:
        log = Log(listening=True)
        level = success_level(dice, log, NOBODY, self.ability, PURPOSE)
        throws = [note.amount for note in log.take_notes(NOBODY) if note.label == "d100"]
        critical = len(throws) > 1
        total = level + self.bonus

        text = f"{self.heading}{ARROW}D100:[{','.join(map(str, throws))}]{ARROW}{SUCCESS_LEVEL}{level}"
        if critical:
            text += f"[{','.join(str(level_of(throw, self.ability)) for throw in throws)}]"
        if self.bonus:
            text += f"{signed(self.bonus)}{ARROW}{total}"
        if self.comparison is None:
            return Roll(text, total, secret, critical=critical)
        return self.comparison.judge(text, total, secret, critical)
