"""Cutting a line of special abilities (特殊能力) into its abilities."""

import re
from collections.abc import Callable, Iterator

from gunbai.schema.blocks import items_of
from gunbai.sword_world.blocks.details import ELEMENTS, any_word_of, details_in, plain

COMMAS = "、､,，;；"
# These part abilities only where every piece is a known one.
WEAKER_SEPARATORS = (" \t\u3000", "/／。", "・･")
ELEMENT = f"(?:{any_word_of(ELEMENTS)})"
# A comma in 毒、病気に冒されない or 炎、冷気に弱い does not end an ability.
IN_A_LIST = re.compile(
    rf"(?<![^\W\d])({ELEMENT})[{COMMAS}]\s?"
    rf"(?=(?:{ELEMENT}[{COMMAS}]\s?){{0,5}}(?:病気|{ELEMENT})(?:に[強弱冒侵]|[はが]?無効))"
)
# Nor in 古代語魔法、暗黒魔法7レベル（魔力10）, where the numbers are for both.
SCHOOL = "(?:古代語|精霊|神聖|暗黒|竜語)魔法"
SHARED_NUMBERS = re.compile(
    rf"({SCHOOL})[{COMMAS}・とや](?={SCHOOL}各?([^(（{COMMAS}]{{1,8}}[(（][^()（）]*[)）]))"
)

IsKnown = Callable[[str], bool]


def abilities_in(typed: str, is_known: IsKnown) -> Iterator[str]:
    """A line of sentences is kept whole, unless all of it is known."""
    typed = SHARED_NUMBERS.sub(r"\1\2、", IN_A_LIST.sub(r"\1・", typed))
    for item in [typed] if "。" in typed.rstrip("。") else _cut(typed, COMMAS, is_known):
        yield from _known_parts(item, is_known, 0) or [item]


def _known_parts(text: str, is_known: IsKnown, depth: int) -> list[str] | None:
    if is_known(text):
        return [text]
    if depth == len(WEAKER_SEPARATORS):
        return None
    parts = []
    for piece in _cut(text, WEAKER_SEPARATORS[depth], is_known):
        if (known := _known_parts(piece, is_known, depth + 1)) is None:
            return None
        parts += known
    return parts


def _cut(text: str, separators: str, is_known: IsKnown) -> list[str]:
    """A piece that only gives details goes with the one before it: 毒、毒性値10、麻痺."""
    items: list[str] = []
    for piece in items_of(text, separators):
        is_whole = "(" in plain(piece)[1:] and is_known(piece)
        goes_on = items and not is_whole and details_in(plain(piece), "bare")
        if goes_on and is_known(joined := f"{items[-1]}{separators[0]}{piece}"):
            items[-1] = joined
        else:
            items.append(piece)
    return items
