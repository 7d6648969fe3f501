"""Special abilities (特殊能力) that a monster's `notes` name in a few words."""

import re

from gunbai.schema.words import narrow
from gunbai.sword_world.schema import words

ELEMENT_PHRASES = {
    "weak_to": re.compile(r"(.+)に弱い|weak to (.+)"),
    "strong_to": re.compile(r"(.+)に強い|strong against (.+)"),
    "immune_to": re.compile(r"(.+?)(?:[はが]?無効|(?:[、､,・や]?病気)?に[冒侵]されない)|immune to (.+)"),
}


def ability_named(text: str) -> tuple[str, int] | None:
    """The monster's key that plays it and its value, if all of `text` is understood."""
    if (trait := words.MONSTER_TRAITS.get(text)) is not None:
        return "traits", trait
    for key, phrase in ELEMENT_PHRASES.items():
        match = phrase.fullmatch(narrow(text))
        if match and (element := words.ELEMENTS.get(match[1] or match[2])):
            return key, element
    return None
