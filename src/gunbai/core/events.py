"""What a fight reports. Each game adds its own events; narration turns them into words."""

from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Any


@dataclass(frozen=True)
class Event:
    """Something that happened. Events name combatants by index and hold no sentences."""

    def as_json(self) -> dict[str, Any]:
        return {**_plain(self), "event": type(self).__name__}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.name.lower() if isinstance(value, Enum) else value


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty. `label` is a rule's key, such as "prone", or a name from a sheet."""

    label: str
    amount: int


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class Arrived(Event):
    """One who was due joins the fight."""

    who: int


@dataclass(frozen=True)
class BrokeOff(Event):
    """Morale fails: that of `who`, or of its whole `side` if that is NOBODY."""

    who: int
    side: str
    cause: str
    surrenders: bool


@dataclass(frozen=True)
class FightEnded(Event):
    outcome: str
    rounds: int
    timed_out: bool
    stalemate: bool = False
