"""What the table itself adds to a fight's log."""

from dataclasses import dataclass

from gunbai.core.events import Event


@dataclass(frozen=True)
class Ruled(Event):
    """The GM had the last word. `what` is a key of the log's `RULINGS`."""

    what: str
    who: int | None = None


@dataclass(frozen=True)
class PointsSet(Event):
    who: int
    bar: str  # "life" or "mind"
    before: int
    after: int


@dataclass(frozen=True)
class FormUsed(Event):
    """The GM used one of the game's own forms. The game's events tell what came of it."""

    form: str
    who: int | None


@dataclass(frozen=True)
class SceneSettled(Event):
    """Whether a scene of the adventure happens, and any `roll` that said so."""

    heading: str
    happens: bool
    roll: str = ""


@dataclass(frozen=True)
class CommandRolled(Event):
    """A roll from the dice bar."""

    text: str
