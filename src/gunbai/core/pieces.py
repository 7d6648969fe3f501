"""What a game says of a combatant for a piece on an online table."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PieceSheet:
    """`palette` pairs a command that `dice_bot`, a BCDice system, accepts with what it is for."""

    dice_bot: str
    plain_roll: str  # the command that gives nothing away
    life_label: str
    mind_label: str
    initiative: int
    palette: Sequence[tuple[str, str]]
