"""Finding monsters by what is typed: any mix of names, kinds and levels."""

import re

from gunbai.core.game import MonsterListing
from gunbai.schema.words import narrow
from gunbai.web.searching import TO_KATAKANA, has_every_word, plain

LEVEL_WORD = r"(?:level|lv\.?|レベル)"
LEVELS = re.compile(
    rf"{LEVEL_WORD}?\s*(\d{{1,3}})(?:\s*[-~〜−ー]\s*(\d{{1,3}}))?(?:\s*{LEVEL_WORD}(?!\s*\d))?", re.IGNORECASE
)


def matches(monster: MonsterListing, sought: str) -> bool:
    """Every word is part of a name or of the kind, and the level is one of those given, as 3 or 3-5."""
    if plain(sought) in plain(monster.name):  # a name of the user's own may hold a number
        return True
    sought = narrow(sought).translate(TO_KATAKANA)
    spans = [sorted((int(low), int(high or low))) for low, high in LEVELS.findall(sought)]
    if spans and (monster.level is None or not any(low <= monster.level <= high for low, high in spans)):
        return False
    return has_every_word(LEVELS.sub(" ", sought), [monster.name, *monster.names, *monster.kinds])
