"""Dice commands, in the notation of BCDice, the dice bot of Japanese chat tools."""

from gunbai.notation.commands import roll
from gunbai.notation.result import Roll

__all__ = ["Roll", "roll"]
