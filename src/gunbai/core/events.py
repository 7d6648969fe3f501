"""What a fight reports. Each game adds its own events; narration turns them into words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    """Something that happened. Events name combatants by index and hold no sentences."""


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty. `label` is a rule's key, such as "prone", or a name from a sheet."""

    label: str
    amount: int


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class FightEnded(Event):
    outcome: str
    rounds: int
    timed_out: bool
