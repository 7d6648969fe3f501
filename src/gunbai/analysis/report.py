"""What a report is made of, for a terminal or a page to lay out. All text is plain."""

from collections.abc import Sequence
from dataclasses import dataclass

from gunbai.analysis.chance import Chance, percent
from gunbai.core.adventure import Adventure
from gunbai.core.batch import COMPILED
from gunbai.core.game import Encounter
from gunbai.locale import translator

_ = translator("analysis")


@dataclass(frozen=True)
class Bar:
    """`length` is from 0 to 1. `tone` is "good", "bad", "warning" or "plain"."""

    label: str
    length: float
    figure: str
    interval: str = ""
    tone: str = "plain"
    part: bool = False  # of the last whole bar above it


@dataclass(frozen=True)
class Chart:
    heading: str
    bars: list[Bar]


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[str]]
    text_columns: tuple[int, ...] = (0,)  # the others hold figures


@dataclass(frozen=True)
class Report:
    """`left_out`, a heading and its items, is what the figures ignore. So it is shown ahead of them."""

    title: str
    verdict: str
    summary: list[str]
    charts: list[Chart]
    tables: list[Table]
    notes: list[str]
    left_out: Sequence[str] = ()


def title_of(encounter: Encounter) -> str:
    return _("{title} ({game})").format(title=encounter.title, game=encounter.game.title())


def left_out_of(encounter: Encounter) -> list[str]:
    """A heading and its items, or nothing."""
    things = encounter.left_out()
    return [_("Not played, so the real fight may go otherwise:"), *things] if things else []


def chance_bar(label: str, chance: Chance, tone: str = "plain") -> Bar:
    return Bar(label, chance.estimate, percent(chance.estimate), interval_text(chance.low, chance.high), tone)


def interval_text(low: float, high: float) -> str:
    first, last = percent(low), percent(high)
    return first if first == last else _("{low} to {high}").format(low=first, high=last)


def played_note(encounter: Encounter, fights: int, seconds: float, seed: int) -> str:
    message = (
        _("Runs of the adventure: {fights:,}, in {seconds:.2f} s, with seed {seed}.")
        if isinstance(encounter, Adventure)
        else _("Fights played: {fights:,}, in {seconds:.2f} s, with seed {seed}.")
    )
    return message.format(fights=fights, seconds=seconds, seed=seed)


def engine_notes() -> list[str]:
    return [] if COMPILED else [_("The engine is running interpreted. Compiled, it is many times faster.")]
