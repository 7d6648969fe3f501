"""Stat blocks as entries, in which each value remembers its line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gunbai.core.blocks import NAME, Draft, Field, ForeignBlock
from gunbai.core.game import Game
from gunbai.files.blocks import Block, BlockCutter
from gunbai.files.document import Fault, Node
from gunbai.games import GAMES, game_named
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS

_ = translator("files")

LONGEST_TEXT = 200_000
LONGEST_LINE = 5000
LONGEST_DESCRIPTION = 2000
ORNAMENTS = " \t\u3000\ufeff#＃■□◆◇●○◎★☆▼▽・:："
FRAMED = re.compile(r"[-*] (.+)|[【「『《〈［\[](.+)[】」』》〉］\]]")
HOW_MANY = re.compile(r"\s*(?:[×✕]|\s[xｘ])\s?(\d{1,4})[体匹人]?$|\s(\d{1,4})[体匹人]$")


@dataclass
class PastedEntry:
    node: Node
    draft: Draft | None = None
    faults: list[Fault] = field(default_factory=list)


class Paste:
    """A text as one game reads it."""

    def __init__(self, text: Node, game: Game) -> None:
        self.text = text
        self.game = game
        self.form = game.block_form()
        self.cutter = BlockCutter(self.form.labels)
        self.too_long = len(str(text.value)) > LONGEST_TEXT
        self.blocks = [] if self.too_long else self.cutter.cut(str(text.value))

    @classmethod
    def by_likeliest_game(cls, text: Node) -> "Paste":
        return max((cls(text, game_named(game)) for game in GAMES), key=cls._labels_known)

    def _labels_known(self) -> int:
        return sum(len(block.keys) for block in self.blocks)

    def skipped_lines(self) -> list[int]:
        described = {one.line for block in self.blocks for one in self._description(block)}
        return sorted({one.line for one in self.cutter.prose} - described)

    def entries(self, overrides: Mapping[str, Node]) -> list[PastedEntry]:
        """An entry for each block, or one that says why there are none. `overrides` replace their values."""
        if self.too_long or len(self.blocks) > MOST_COMBATANTS:
            message = _(
                "This text is too long: the limits are {characters:,} characters and {blocks} blocks."
            )
            return [self._refusal(message.format(characters=LONGEST_TEXT, blocks=MOST_COMBATANTS))]
        entries = [self._entry(block, overrides) for block in self.blocks]
        if entries and not any(entry.faults for entry in entries):
            return entries
        likeliest = self.by_likeliest_game(self.text)
        if likeliest._labels_known() > self._labels_known():
            message = _("This is a block for {its_game}, not for {game}.")
            return [self._refusal(message.format(its_game=likeliest.game.title(), game=self.game.title()))]
        message = _("No stat block was found. A block is a name, and then labels with their numbers.")
        return entries or [self._refusal(message)]

    def _refusal(self, message: str) -> PastedEntry:
        return PastedEntry(replace(self.text, value={}), faults=[self.text.fault(message)])

    def _line(self, line: int) -> int:
        return self.text.text_line + line - 1 if self.text.text_line else self.text.line

    def _entry(self, block: Block, overrides: Mapping[str, Node]) -> PastedEntry:
        heading = _name_and_count(block.heading) if block.heading else {}
        path = (str(heading[NAME])[:30],) if heading.get(NAME) else ()
        here = Node({}, self.text.source, self._line(block.line))
        try:
            draft, complaints = self._draft(block, heading)
        except ForeignBlock as error:
            return PastedEntry(here, faults=[Fault(here.source, here.line, str(error), path)])
        values = {
            key: Node.of(value, here.source, self._line(draft.lines.get(key, block.line)))
            for key, value in draft.values.items()
        }
        given = {
            draft.model.known_keys().get(word) for word, node in overrides.items() if node.value is not None
        }
        if NAME not in given | values.keys():
            complaints.append((block.line, _("This block has no name. Write one on the line above it.")))
        if not complaints:
            lacking = [label for key, label in draft.required.items() if key not in given | values.keys()]
            message = _("The block does not give: {labels}. Add what is missing, as no number is guessed.")
            complaints += [(block.line, message.format(labels=", ".join(dict.fromkeys(lacking))))] * bool(
                lacking
            )
        kept = {key: node for key, node in values.items() if key not in given}
        added = {word: node for word, node in overrides.items() if node.value is not None}
        faults = [Fault(here.source, self._line(line), message, path) for line, message in complaints]
        return PastedEntry(replace(here, value=kept | added), draft, faults)

    def _draft(self, block: Block, heading: dict[str, str | int]) -> tuple[Draft, list[tuple[int, str]]]:
        draft, read = self.form.start(block.fields)
        draft.values |= {key: value for key, value in heading.items() if value != ""}
        complaints = []
        first_lines: dict[str, int] = {}
        for one in block.fields:
            try:
                if one.key in first_lines and not self.cutter.labels[one.key].repeats:
                    message = _("{label} is already given on line {line}. Remove one, or name the new block.")
                    raise ValueError(message.format(label=one.label, line=self._line(first_lines[one.key])))
                if len(one.text) > LONGEST_LINE:
                    raise ValueError(_("This line is too long for a stat block."))
                first_lines |= {one.key: one.line} if one.key else {}
                read(one)
            except ForeignBlock:
                raise
            except ValueError as error:
                complaints.append((one.line, str(error)))
        if self.form.description and (lines := self._description(block)):
            draft.values.setdefault(self.form.description, " ".join(one.typed for one in lines))
        return draft, complaints

    def _description(self, block: Block) -> list[Field]:
        fits = sum(len(one.typed) + 1 for one in block.paragraph) <= LONGEST_DESCRIPTION
        return block.paragraph if self.form.description and fits else []


def _name_and_count(heading: Field) -> dict[str, str | int]:
    """`■ゴブリン×3` is three called ゴブリン."""
    name = heading.typed.strip(ORNAMENTS)
    count: dict[str, str | int] = {}
    if how_many := HOW_MANY.search(name[-20:]):
        name, count = name.removesuffix(how_many[0]), {"count": int(how_many[1] or how_many[2])}
    if framed := FRAMED.fullmatch(name):
        name = framed[1] or framed[2]
    return {NAME: name.strip(), **count}
