"""Dice commands a second: gunbai against the package d20, in one run."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import d20

from gunbai import roll

TURNS = 9


@dataclass(frozen=True)
class Speeds:
    """Commands a second."""

    gunbai: float
    d20: float

    @property
    def ratio(self) -> float:
        return self.gunbai / self.d20


def measure(commands_a_turn: int = 2_000) -> dict[str, Speeds]:
    """The speeds on `repeated` commands, and on `fresh` ones, which neither roller has seen before.

    The rollers take turns at the same commands, and each is judged by its best turn. gunbai builds its
    answer's text; d20, which leaves that until it is asked for, is not asked.
    """
    count = TURNS * commands_a_turn
    generator = random.Random(0)
    fresh = [
        f"{generator.randint(1, 4)}d{generator.choice((6, 10, 100))}+{bonus}"
        for bonus in generator.sample(range(10 * count), count)
    ]
    return {"repeated": _race(["2d6+4"] * count), "fresh": _race(fresh)}


def _race(commands: Sequence[str]) -> Speeds:
    turns = [(_speed(roll, commands[n::TURNS]), _speed(d20.roll, commands[n::TURNS])) for n in range(TURNS)]
    return Speeds(gunbai=max(ours for ours, _ in turns), d20=max(theirs for _, theirs in turns))


def _speed(roller: Callable[[str], object], commands: Sequence[str]) -> float:
    start = time.perf_counter()
    for command in commands:
        roller(command)
    return len(commands) / (time.perf_counter() - start)
