"""One command rolled several times, such as `x3 K20`."""

from gunbai.core.dice import Dice
from gunbai.notation.result import Command, Roll


class Repeat(Command):
    def __init__(self, times: int, command: Command) -> None:
        self.times = times
        self.command = command

    def roll(self, dice: Dice, secret: bool) -> Roll:
        rolls = [self.command.roll(dice, secret) for _time in range(self.times)]
        text = "\n\n".join([f"#{number}\n{roll.text}" for number, roll in enumerate(rolls, 1)])
        return Roll(text, secret=secret, problem=rolls[0].problem)
