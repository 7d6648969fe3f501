"""How a game says what its stat blocks look like, and what it makes of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol

NAME = "name"
NOTES = "notes"
UNLABELLED = ""


class Holds(Enum):
    """What follows a label, which decides how much punctuation it needs to be taken for one."""

    NUMBER = auto()  # 敏捷度13
    WORDS = auto()  # 知能 低い
    TITLE = auto()  # 能力値, which other labels follow, even in brackets
    EITHER = auto()  # 攻撃点9, 攻撃点 牙:9
    REMARKS = auto()  # free text, in which only a label with its = or : ends it
    NOTHING = auto()  # a column heading will do


@dataclass(frozen=True)
class Label:
    """`spellings` are the English one, the Japanese one, and any others."""

    spellings: Sequence[str]
    holds: Holds = Holds.NUMBER
    repeats: bool = False
    hides: Sequence[str] = ()  # labels that are ordinary words within this one's value
    tail: str = ""  # a pattern for what may stand between the label and its value


@dataclass(frozen=True, eq=False)
class Field:
    """A label and its value, or an `UNLABELLED` line. `text` is `typed` with its widths made uniform."""

    key: str
    label: str
    text: str
    typed: str
    line: int
    of: str = ""  # in a table, what the value's row or column is about
    tail: str = ""  # what stands between the label and its value

    def __str__(self) -> str:
        return f"{self.label} {self.typed}".strip()


@dataclass
class Draft:
    """An entry as far as its block gives it. `model` is the schema that will validate `values`."""

    model: Any
    # What a block must give although a file need not, each with its label: a number is never guessed.
    required: Mapping[str, Label] = field(default_factory=dict)
    # A player's sheet names its skills: one of them, or a number, that is left over is an error. A monster's
    # stray number may be part of an ability.
    skills: Sequence[str] = ()
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def put(self, key: str, value: Any, source: Field) -> None:
        self.values[key] = value
        self.lines[key] = source.line

    def put_within(self, group: str, key: str, value: Any, source: Field) -> None:
        self.values.setdefault(group, {})[key] = value
        self.lines.setdefault(group, source.line)

    def add(self, key: str, value: Any, source: Field) -> None:
        self.values.setdefault(key, []).append(value)
        self.lines.setdefault(key, source.line)

    def note(self, text: str, source: Field) -> None:
        """Keep what the engine cannot play."""
        if any(mark.isalnum() for mark in text):
            self.add(NOTES, text, source)


class ForeignBlock(ValueError):
    """The block is of another edition, so none of it can be read."""


class BlockReader(Protocol):
    """Reads the fields of one block into its `draft`, in order."""

    draft: Draft

    def read(self, field: Field) -> None:
        """Raises a ValueError for a field that it cannot read."""


@dataclass(frozen=True)
class BlockForm:
    """`reader` gives the one for a block's fields, or raises `ForeignBlock`."""

    labels: Mapping[str, Label]
    reader: Callable[[Sequence[Field]], BlockReader]
    description: str | None = None  # the key that takes the paragraph under a block
