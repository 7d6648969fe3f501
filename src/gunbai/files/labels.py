"""Finding a game's labels in a line of pasted text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from gunbai.core.blocks import UNLABELLED, Field, Holds, Label
from gunbai.schema.blocks import DASH, SEPARATORS, SIGNED
from gunbai.schema.words import Vocabulary, narrow

# A character with its voicing mark: half-width kana take two characters for one.
LETTER = re.compile(r".[ﾞﾟ\u3099\u309a]?", re.DOTALL)
FRAMES = dict.fromkeys(map(ord, "【】〈〉《》「」『』■□◆◇●○★☆▼▽\t"), " ")
# Invisible marks, Markdown's bold, and the mark of a quoted line.
NOISE = re.compile(r"[\x00\u200b\ufeff]|\*\*|^[>＞]+\s")
WORD_START = r"(?<![^\W\d_])(?<![^\W\d_][・·])"
COLON = r"\s{0,40}(?P<colon>[=:])"
# 敏捷度13 is a field, and 敏捷度13の人 is prose.
BARE_VALUE = {
    Holds.NUMBER: re.compile(rf"[\s|]{{0,40}}(?>{SIGNED})(?![ぁ-ん体匹人]|以[上下])|\s{{1,40}}{DASH}"),
    Holds.WORDS: re.compile(r"\s|$"),
    Holds.TITLE: re.compile(r"[\s(\[]|$"),
    Holds.EITHER: re.compile(r"\s|[0-9]{1,9}+(?![ぁ-ん])"),
    Holds.REMARKS: re.compile(r"\s|$"),
    Holds.NOTHING: re.compile(r"(?![^\W\d_])"),
}
OPENER = re.compile(r"\s?[(\[]")
SENTENCE_END = re.compile(r"[。!?]|[a-z]\.(?:\s|$)")


def plain(typed: str) -> str:
    return narrow(typed).translate(FRAMES).strip()


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    return narrow(letter).translate(FRAMES)


class LabelFinder:
    def __init__(self, labels: Mapping[str, Label]) -> None:
        self.labels = labels
        self.words = Vocabulary({key: label.spellings for key, label in labels.items()})
        spellings = sorted((word for label in labels.values() for word in label.spellings), key=len)
        either = "|".join(_loosely(word) for word in reversed(spellings))
        self._next = re.compile(rf"[()]|{WORD_START}(?P<label>{either})", re.IGNORECASE)
        self._alone = re.compile(rf"[\[=]?(?P<label>{either})", re.IGNORECASE)
        self._tails = {key: re.compile(f"(?i){label.tail}(?:{COLON})?") for key, label in labels.items()}

    def key_of(self, text: str) -> str | None:
        """The key of a cell that holds a label and nothing else."""
        match = self._alone.match(text)
        key = self.words.get(match["label"]) if match else None
        return key if match and key and self._tails[key].fullmatch(text.rstrip("]="), match.end()) else None

    def fields(self, typed: str, line: int) -> list[Field]:
        """The line's fields; the first is `UNLABELLED` if anything stands before the first label."""
        typed = NOISE.sub("", typed)
        if not self._next.search(whole := plain(typed)):  # most lines of a long text
            is_text = any(mark.isalnum() for mark in whole)
            return [Field(UNLABELLED, "", whole.strip(SEPARATORS), typed.strip(SEPARATORS), line)] * is_text
        letters = LETTER.findall(typed)
        narrowed = list(map(_plain_letter, letters))
        text = "".join(narrowed)
        origins = [place for place, letter in enumerate(narrowed) for _part in letter] + [len(letters)]

        def between(key: str, label: str, start: int, end: int) -> Field:
            as_typed = "".join(letters[origins[start] : origins[end]])
            return Field(key, label, text[start:end].strip(SEPARATORS), as_typed.strip(SEPARATORS), line)

        found = list(self._labels_in(text))
        if found and _is_prose(text[: found[0][1]], text, len(found)):
            found = []
        ends = [start for _key, start, _end, _value in found] + [len(text)]
        lead = between(UNLABELLED, "", 0, ends[0])
        return ([lead] if any(mark.isalnum() for mark in lead.text) else []) + [
            replace(between(key, text[start:end], value, until), tail=text[end:value])
            for (key, start, end, value), until in zip(found, ends[1:], strict=True)
        ]

    def _labels_in(self, text: str) -> Iterator[tuple[str, int, int, int]]:
        """Each label outside brackets: its key, its start and end, and the start of its value."""
        depth = at = 0
        within: Label | None = None
        while match := self._next.search(text, at):
            at = match.end()
            key = self.words.get(match["label"]) if match["label"] else None
            depth = max(0, depth + (match[0] == "(") - (match[0] == ")"))
            if key is None or depth or (within and key in within.hides):
                continue
            tail = self._tails[key].match(text, at)
            assert tail is not None
            label = self.labels[key]
            if tail["colon"] or _stands_bare(label, within, match, tail.end()):
                opened = OPENER.match(text, tail.end()) if label.holds is Holds.TITLE else None
                yield key, match.start(), at, (opened or tail).end()
                at, within = (opened or tail).end(), label


def _stands_bare(label: Label, within: Label | None, match: re.Match[str], value: int) -> bool:
    """Whether a label with no colon is one, and not a word of some remarks or of a name: Giant Armor."""
    text = match.string
    if (within and within.holds is Holds.REMARKS) or not BARE_VALUE[label.holds].match(text, value):
        return False
    if label.holds in (Holds.WORDS, Holds.TITLE, Holds.REMARKS):
        ends_a_name = within is None and value == len(text) and any(map(str.isalnum, text[: match.start()]))
        is_title = label.holds is Holds.TITLE and match[0] == text.strip(" #")
        return is_title or not (ends_a_name or match[0].isascii())
    return True


def _loosely(spelling: str) -> str:
    """A pattern that takes a label with or without the marks between its words."""
    if re.fullmatch("[一-龥]{2}", spelling):  # 知　力, padded to line up with 器用度
        return " ?".join(spelling)
    parts = [r"\s?/\s?".join(map(re.escape, part.split("/"))) for part in re.split("[・ -]", spelling)]
    return "[・· _-]?".join(parts)


def _is_prose(lead: str, text: str, labels: int) -> bool:
    """Whether labels that do not start their line are only mentioned in a sentence."""
    return labels < 4 and any(mark.isalnum() for mark in lead) and SENTENCE_END.search(text) is not None
