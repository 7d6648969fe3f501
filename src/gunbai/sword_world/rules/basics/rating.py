# gunbai: compiled
"""The rating table (レーティング表), which turns a key number and 2D into points."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.rating_rows import ROWS
from gunbai.sword_world.state.terms import NO_CRITICAL

HIGHEST_KEY: Final = 50
FUMBLE: Final = 2  # double ones (1ゾロ)
BOXCARS: Final = 12  # double sixes (6ゾロ)
LOWEST_CRITICAL: Final = 3
NEVER_CRITICAL: Final = NO_CRITICAL + 1  # of a weapon that not even a thief can critical with
ROW_LENGTH: Final = 13

# Where the 完全版 differs from the table of later editions, as (key, roll): points.
FIRST_EDITION_CELLS: Final = {(31, 12): 10, (32, 12): 10, (33, 12): 10}


def later_edition_rating(key: int, roll: int) -> int:
    """The table as dice bots give it, for keys 0 to 100. Double ones give nothing."""
    return 0 if roll <= FUMBLE else ROWS[key][roll - 3]


CELLS: Final = bytes(
    FIRST_EDITION_CELLS.get((key, roll), later_edition_rating(key, roll))
    for key in range(HIGHEST_KEY + 1)
    for roll in range(ROW_LENGTH)
)


def rating(key: i64, roll: i64) -> i64:
    """The table that fights use. Ruling: a key outside 0 to 50 reads the nearest row."""
    return CELLS[max(0, min(key, HIGHEST_KEY)) * ROW_LENGTH + roll]


def is_critical(roll: i64, critical: i64) -> bool:
    """Whether a strike roll earns another. Ruling: no critical value is below 3, so double ones never do."""
    return roll >= critical and roll >= LOWEST_CRITICAL
