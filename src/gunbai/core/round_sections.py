"""A narrated log, parted at its rounds' headings."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from gunbai.locale import translator

_ = translator("core")


class RoundSection(NamedTuple):
    """`number` is None before the first round, and for several rounds together."""

    number: int | None
    heading: str
    lines: list[str]


def round_sections(lines: Iterable[str], headings: Mapping[str, int]) -> list[RoundSection]:
    """`headings` gives each one's round. Empty rounds in a row, as in a stalemate, share one heading."""
    sections = [RoundSection(None, "", [])]
    for line in lines:
        if line in headings:
            sections.append(RoundSection(headings[line], line, []))
        else:
            sections[-1].lines.append(line)
    joined = []
    latest = sections[-1]  # it may be under way
    for is_empty, group in groupby(sections, lambda one: one.number and not one.lines and one is not latest):
        run = list(group)
        if is_empty and len(run) > 1:
            heading = _("Rounds {first} to {last}: nothing happens.")
            run = [RoundSection(None, heading.format(first=run[0].number, last=run[-1].number), [])]
        joined += run
    return joined
