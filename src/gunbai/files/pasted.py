"""Stat blocks as entries, in which each value remembers its line."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from gunbai.core.blocks import NAME, NOTES, Draft, Field, ForeignBlock
from gunbai.core.game import Game
from gunbai.files.blocks import Block, BlockCutter
from gunbai.files.document import LONGEST_STEP, MOST_SHOWN, BadFile, Fault, Node
from gunbai.games import GAMES, game_named
from gunbai.locale import current_language, listed, translator
from gunbai.schema.blocks import unwrapped
from gunbai.schema.encounter import MOST_COMBATANTS
from gunbai.schema.model import repeated_key

_ = translator("files")

LONGEST_TEXT = 200_000
MOST_LINES = 20_000
LONGEST_LINE = 5000
LONGEST_DESCRIPTION = 2000
ORNAMENTS = " \t\u3000\ufeff#＃■□◆◇●○◎★☆▼▽・:："
FRAMED = re.compile(r"[-*] (.+)|[【「『《〈［\[](.+)[】」』》〉］\]]")
# ゴブリンx3, ゴブリン（3体）, 3体のゴブリン and 3x Goblin, but not Sphinx3 or ゴブリン2.
TIMES, HEADS = r"(?:[×✕*＊]|(?<![a-zａ-ｚ])[xｘ])", "[体匹人頭羽]"
HOW_MANY = re.compile(
    rf"\s?[(（]?(?:{TIMES}\s?(\d{{1,4}}){HEADS}?|(?<!\d)(\d{{1,4}}){HEADS})[)）]?$"
    rf"|^(\d{{1,4}})(?:{HEADS}の|\s?{TIMES}\s)",
    re.IGNORECASE,
)


@dataclass
class PastedEntry:
    node: Node
    draft: Draft | None = None
    faults: list[Fault] = field(default_factory=list)


def too_long(text: Node) -> BadFile:
    message = _(
        "This is too long: the limits are {lines:,} lines, {characters:,} characters and {blocks} blocks."
    )
    return BadFile(
        [text.fault(message.format(lines=MOST_LINES, characters=LONGEST_TEXT, blocks=MOST_COMBATANTS))]
    )


class Paste:
    """A text as one game reads it."""

    def __init__(self, text: Node, game: Game) -> None:
        self.text = text
        self.game = game
        self.form = game.block_form()
        self.cutter = BlockCutter(self.form.labels)
        self.lines = str(text.value).splitlines()
        if len(str(text.value)) > LONGEST_TEXT or len(self.lines) > MOST_LINES:
            raise too_long(text)
        self.blocks = self.cutter.cut(self.lines)
        if len(self.blocks) > MOST_COMBATANTS:
            raise too_long(text)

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
        entries = []
        for block in self.blocks:
            entry = self._entry(block, overrides)
            entries.append((self._of_another_game(block.fields) if entry.faults else None) or entry)
        entries += filter(None, [self._of_another_game(self.cutter.prose)])
        message = _("No stat block was found. A block is a name, and then labels with their numbers.")
        return entries or [self._refusal(message)]

    def _of_another_game(self, fields: list[Field]) -> PastedEntry | None:
        """The refusal of `fields`, if another game makes more of their lines."""
        numbers = sorted({one.line for one in fields})
        part = replace(self.text, value="\n".join(self.lines[number - 1] for number in numbers))
        others = (Paste(part, game_named(game)) for game in GAMES if game_named(game) is not self.game)
        other = max(others, key=Paste._labels_known)
        if not other.blocks or other._labels_known() <= Paste(part, self.game)._labels_known():
            return None
        message = _("This is a block for {its_game}, not for {game}.")
        line = numbers[other.blocks[0].fields[0].line - 1]
        return self._refusal(message.format(its_game=other.game.title(), game=self.game.title()), line)

    def _refusal(self, message: str, line: int = 0) -> PastedEntry:
        here = Node({}, self.text.source, self._line(line) if line else self.text.line)
        return PastedEntry(here, faults=[here.fault(message)])

    def _line(self, line: int) -> int:
        return self.text.text_line + line - 1 if self.text.text_line else self.text.line

    def _entry(self, block: Block, overrides: Mapping[str, Node]) -> PastedEntry:
        heading = _name_and_count(block.heading) if block.heading else {}
        path = (str(heading[NAME])[:LONGEST_STEP],) if heading.get(NAME) else ()
        here = Node({}, self.text.source, self._line(block.line))
        try:
            draft, complaints = self._draft(block, heading)
        except ForeignBlock as error:
            return PastedEntry(here, faults=[Fault(here.source, here.line, str(error), path)])
        values = {
            key: Node.of(value, here.source, self._line(draft.lines.get(key, block.line)))
            for key, value in draft.values.items()
        }
        beside = {word: node for word, node in overrides.items() if node.value is not None}
        given = {draft.model.known_keys().get(word): word for word in beside}
        if NOTES in given and NOTES in values:  # more notes add to the block's own
            more = beside[given[NOTES]]
            beside[given[NOTES]] = replace(more, value=[*values[NOTES].as_list(), *more.as_list()])
        complaints += [
            (block.line, message) for message in _lacks(draft, {*given, *values}, bool(complaints))
        ]
        faults = [Fault(here.source, self._line(line), message, path) for line, message in complaints]
        kept = {key: node for key, node in values.items() if key not in given}
        return PastedEntry(replace(here, value=kept | beside), draft, faults)

    def _draft(self, block: Block, heading: dict[str, str | int]) -> tuple[Draft, list[tuple[int, str]]]:
        reader = self.form.reader(block.fields)
        draft = reader.draft
        draft.values |= {key: value for key, value in heading.items() if value != ""}
        complaints = []
        first_lines: dict[tuple[str, str], int] = {}
        subjects = {one.text for one in block.fields}  # each spell of a table has its own level
        for one in block.fields:
            given = (one.key, one.of if one.of in subjects else "")
            try:
                if given in first_lines and not self.cutter.labels[one.key].repeats:
                    message = _("{label} is already given on line {line}. Remove one, or name the new block.")
                    raise ValueError(message.format(label=one.label, line=self._line(first_lines[given])))
                if len(one.text) > LONGEST_LINE:
                    raise ValueError(_("This line is too long for a stat block."))
                first_lines |= {given: one.line} if one.key else {}
                reader.read(one)
            except ValueError as error:
                complaints.append((one.line, str(error)))
                if len(complaints) > MOST_SHOWN:
                    break
        if self.form.description and (lines := self._description(block)):
            draft.values.setdefault(self.form.description, unwrapped(one.typed for one in lines))
        return draft, complaints

    def _description(self, block: Block) -> list[Field]:
        fits = sum(len(one.typed) + 1 for one in block.paragraph) <= LONGEST_DESCRIPTION
        return block.paragraph if self.form.description and fits else []


def _lacks(draft: Draft, given: set[str], misread: bool) -> Iterator[str]:
    """Where a field was `misread`, what seems to be missing may be only that."""
    if NAME not in given:
        yield _("This block has no name. Write one on the line above it.")
    if not misread and (labels := [label for key, label in draft.required.items() if key not in given]):
        message = _("The block does not give: {labels}. Add what is missing, as no number is guessed.")
        japanese = current_language() == "ja"
        named = (one.spellings[1] if japanese else "{} ({})".format(*one.spellings) for one in labels)
        yield message.format(labels=listed(named))


def _name_and_count(heading: Field) -> dict[str, str | int]:
    """`■ゴブリン×3` is three called ゴブリン."""
    name = heading.typed.strip(ORNAMENTS)
    count: dict[str, str | int] = {}
    if (how_many := HOW_MANY.search(name)) and how_many[0] != name:
        count = {"count": int(next(filter(None, how_many.groups())))}
        name = HOW_MANY.sub("", name, count=1).strip()
    if framed := FRAMED.fullmatch(name):
        name = framed[1] or framed[2]
    return {NAME: name.strip(), **count}


def entries_of(item: Node, texts: dict[str, Node], game: Game) -> list[PastedEntry]:
    """Those for one item of a side, which has its text under these keys."""
    fields = item.value if isinstance(item.value, dict) else {}
    words = list(texts)
    text = texts[words[-1]]
    if len(words) > 1:
        return [PastedEntry(item, faults=[text.fault(repeated_key(words[-1], words[0]))])]
    if not isinstance(text.value, str):
        message = _("Write “{key}: |” here, and the block on the lines under it, indented.")
        return [PastedEntry(item, faults=[text.fault(message.format(key=words[0]))])]
    return Paste(text, game).entries({word: node for word, node in fields.items() if word not in words})
