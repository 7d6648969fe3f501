"""Comparing what is typed in a search box with names."""

from gunbai.schema.words import fold

# An input method shows hiragana until the word is converted.
TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


def plain(text: str) -> str:
    return fold(text).translate(TO_KATAKANA)


def has_every_word(sought: str, names: list[str]) -> bool:
    """Whether each word is part of one of the names."""
    known = [plain(name) for name in names]
    return all(any(plain(word) in name for name in known) for word in sought.split())
