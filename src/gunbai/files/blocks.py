"""Cutting pasted text into stat blocks, each with its name, and the prose around them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from gunbai.core.blocks import NAME, UNLABELLED, Field, Holds, Label
from gunbai.files.labels import LabelFinder
from gunbai.files.tables import pasted_fields
from gunbai.schema.blocks import SENTENCE

NAME_LABEL = Label(
    [
        "name",
        "名前",
        "名称",
        "キャラクター名",
        "キャラクタ名",
        "キャラ名",
        "PC名",
        "モンスター名",
        "正式名称",
    ],
    Holds.WORDS,
)
FEWEST_NUMBERS = 2  # one alone is taken for prose
COUNTED = (Holds.NUMBER, Holds.EITHER, Holds.NOTHING)
LONGEST_NAME = 60
NOT_A_NAME = re.compile(r"[。:]|=.*[0-9]|[.!?、,]$|(?:です|ます|ください)$")
RUNS_ON = re.compile("[、,はがをにのでともて]$")
UNKNOWN_LABEL = re.compile(r"[^\s:=。]{1,12}\s?[:=]\s?\S")


@dataclass
class Block:
    heading: Field | None = None
    fields: list[Field] = field(default_factory=list)
    paragraph: list[Field] = field(default_factory=list)  # the prose just under it
    keys: set[str] = field(default_factory=set)

    @property
    def line(self) -> int:
        return (self.heading or self.fields[0]).line


@dataclass
class _Run:
    """Lines with labels, and the lines without any that come before them."""

    lead: list[Field] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)


class BlockCutter:
    """After `cut`, `prose` holds the lines that are in no block."""

    def __init__(self, labels: Mapping[str, Label]) -> None:
        self.labels = {NAME: NAME_LABEL, **labels}
        self.finder = LabelFinder(self.labels)
        self.prose: list[Field] = []

    def cut(self, lines: list[str]) -> list[Block]:
        blocks: list[Block] = []
        for run in self._runs(lines):
            keys = {one.key for one in run.fields}
            heading = _heading_in(run.lead) if run.fields and NAME not in keys else None
            if blocks and self._continues(blocks[-1], keys, heading):
                blocks[-1].fields += run.lead + run.fields
                blocks[-1].keys |= keys
                continue
            above = run.lead.index(heading) if heading else len(run.lead)
            self._close(blocks, run.lead[:above])
            if run.fields:
                named = next((one for one in run.fields if one.key == NAME), None)
                fields = [one for one in run.lead[above + 1 :] + run.fields if one is not named]
                blocks.append(Block(named or heading, _without_echo(fields, heading), keys=keys))
        return blocks

    def _runs(self, lines: list[str]) -> Iterator[_Run]:
        """The last run has no fields."""
        run = _Run()
        for one in pasted_fields(lines, self.finder):
            if run.fields and (one.key == UNLABELLED or (one.key == NAME and not _is_beside(one, run))):
                yield run
                run = _Run()
            (run.lead if one.key == UNLABELLED else run.fields).append(one)
        if run.fields:
            yield run
            run = _Run()
        yield run

    def _continues(self, block: Block, keys: set[str], heading: Field | None) -> bool:
        """A block goes on past lines without labels, until a label that it already has comes again."""
        if not keys or NAME in keys or any(not self.labels[key].repeats for key in keys & block.keys):
            return False
        return heading is None or NAME in block.keys or self._has_numbers(block)

    def _has_numbers(self, block: Block) -> bool:
        return sum(self.labels[key].holds in COUNTED for key in block.keys) >= FEWEST_NUMBERS

    def _close(self, blocks: list[Block], after: list[Field]) -> None:
        """Lines that touch the last block belong to it. One with no numbers was prose after all."""
        if blocks and not self._has_numbers(blocks[-1]):
            false_start = blocks.pop()
            self.prose += [*filter(None, [false_start.heading]), *false_start.fields]
        elif blocks:
            touching = _touching(blocks[-1], after)
            if self.labels[blocks[-1].fields[-1].key].holds is not Holds.REMARKS:
                touching = _before_prose(touching)
            blocks[-1].fields += touching
            after = after[len(touching) :]
            blocks[-1].paragraph = _unbroken(after)
        self.prose += after


def _is_beside(name: Field, run: _Run) -> bool:
    """A sheet may give its name to the right of its first numbers."""
    return run.fields[-1].line == name.line and all(one.key != NAME for one in run.fields)


def _before_prose(lines: list[Field]) -> list[Field]:
    """Prose starts at the first sentence. Lines are kept up to the last that has a number or a label."""
    kept = max((place for place, one in enumerate(lines, 1) if _is_data(one.text)), default=0)
    start = next(
        (place for place in range(kept, len(lines)) if SENTENCE.search(lines[place].text)), len(lines)
    )
    while kept < start < len(lines) and RUNS_ON.search(lines[start - 1].text):
        start -= 1
    return lines[:start]


def _is_data(text: str) -> bool:
    return bool(UNKNOWN_LABEL.match(text) or (re.search("[0-9]", text) and not SENTENCE.search(text)))


def _heading_in(lead: list[Field]) -> Field | None:
    """The nearest line above, past any with labels that the game does not know, unless it is a sentence."""
    for one in reversed(lead):
        text = one.text
        if len(text) <= LONGEST_NAME and not NOT_A_NAME.search(text.removesuffix(":")):
            return None if text.endswith(":") and " " in text else one
        if not UNKNOWN_LABEL.match(text):
            break
    return None


def _without_echo(fields: list[Field], heading: Field | None) -> list[Field]:
    """`ゴブリン Lv2` may head a block that gives the same level again."""
    if heading and fields and fields[0].line == heading.line:
        first, *rest = fields
        if any((one.key, one.text) == (first.key, first.text) and one.line > first.line for one in rest):
            return rest
    return fields


def _touching(block: Block, after: list[Field]) -> list[Field]:
    """The lines that follow as closely as the block's own do, or that its last label is waiting for."""
    numbers = sorted({one.line for one in block.fields})
    spacing = min((later - earlier for earlier, later in pairwise(numbers)), default=1)
    last = block.fields[-1]
    return _unbroken([last, *after], spacing)[1:] if last.text else _unbroken(after)


def _unbroken(lines: list[Field], spacing: int = 1) -> list[Field]:
    """`lines` up to the first gap."""
    gaps = (place for place, (one, later) in enumerate(pairwise(lines), 1) if later.line > one.line + spacing)
    return lines[: next(gaps, len(lines))]
