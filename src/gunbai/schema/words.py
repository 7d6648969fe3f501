"""Matching what people type against the words that gunbai knows."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import BeforeValidator

from gunbai.locale import current_language, translator
from gunbai.schema.problems import LONGEST_QUOTE, quoted

_ = translator("schema")

Meaning = TypeVar("Meaning")

IGNORED_IN_WORDS = str.maketrans("", "", " ・·•-‐−_'’\u200b\ufeff")
MOST_HINTS = 50

_hints_left: ContextVar[Iterator[int] | None] = ContextVar("hints_left", default=None)


@contextmanager
def few_hints() -> Iterator[None]:
    """Within this, only the first unknown words get a suggestion: finding the nearest word is slow."""
    token = _hints_left.set(iter(range(MOST_HINTS, 0, -1)))
    try:
        yield
    finally:
        _hints_left.reset(token)


def narrow(text: str) -> str:
    """`text` with each character in its usual width: １３ is 13, and ｺﾞ is ゴ."""
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=1 << 14)
def fold(text: str) -> str:
    """`text` without the differences that do not matter in a key or a name: width, case and separators."""
    return narrow(text).casefold().translate(IGNORED_IN_WORDS)


class Vocabulary(Generic[Meaning]):
    """Meanings, each with its spellings: the English one first and the Japanese one second."""

    def __init__(self, spellings: Mapping[Meaning, Iterable[str]]) -> None:
        self.spellings = {meaning: tuple(words) for meaning, words in spellings.items()}
        self._meanings = {fold(word): meaning for meaning, words in self.spellings.items() for word in words}

    @cached_property
    def _as_spelled(self) -> dict[str, str]:
        return {fold(word): word for words in self.spellings.values() for word in words}

    def __iter__(self) -> Iterator[Meaning]:
        return iter(self.spellings)

    def get(self, word: object) -> Meaning | None:
        return self._meanings.get(fold(str(word)))

    def read(self, word: object) -> Meaning:
        """The meaning of `word`, or a ValueError that suggests the nearest known word."""
        meaning = word if isinstance(word, Enum) and word in self.spellings else self.get(word)
        if meaning is None:
            raise ValueError(_("{word} is not known here.").format(word=quoted(word)) + self.hint(word))
        return meaning

    def nearest(self, word: object) -> str | None:
        """The known word of which `word` looks like a misspelling."""
        matches = get_close_matches(fold(str(word)[:LONGEST_QUOTE]), self._as_spelled, n=1)
        return self._as_spelled[matches[0]] if matches else None

    def hint(self, word: object) -> str:
        if (left := _hints_left.get()) is not None and not next(left, 0):
            return ""
        if nearest := self.nearest(word):
            return _(" Did you mean “{word}”?").format(word=nearest)
        examples = ", ".join(self.name(meaning) for meaning in list(self)[:12])
        return _(" Known words include: {words}.").format(words=examples) if examples else ""

    def name(self, meaning: Meaning) -> str:
        """The spelling to show in the current language."""
        words = self.spellings[meaning]
        return words[1] if current_language() == "ja" and len(words) > 1 else words[0]

    def label(self, meaning: Meaning) -> str:
        """The name as it reads in a sentence, where `name` is what a file would say."""
        return self.name(meaning).replace("-", " ")

    def validator(self) -> BeforeValidator:
        """For `Annotated[Meaning, vocabulary.validator()]`."""
        spellings: Any = tuple(word for words in self.spellings.values() for word in words)
        return BeforeValidator(self.read, json_schema_input_type=Literal[spellings] if spellings else str)
