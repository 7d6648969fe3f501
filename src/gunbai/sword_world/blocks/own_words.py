"""The words of a record in the current language, as an imported entry shows them."""

from typing import Any

from gunbai.schema.words import Vocabulary
from gunbai.sword_world.schema import effects, spells, words

ELEMENT_KEYS = ("element", "spirits", "weak_to", "strong_to", "immune_to", "no_criticals_from", "halted_by")
VOCABULARIES: dict[str, Vocabulary[Any]] = {
    **dict.fromkeys(ELEMENT_KEYS, words.ELEMENTS),
    "among": words.AMONG,
    "bars": words.SCHOOLS,
    "body": words.BODIES,
    "conditions": words.CONDITIONS,
    "kind": words.SPELL_KINDS,
    "lasts_while": words.TIES,
    "not_on": words.NATURES,
    "points": effects.SHARES,
    "range": spells.RANGES,
    "resist": words.RESISTS,
    "resisted_by": words.RESISTANCES,
    "rounds": effects.DURATIONS,
    "school": words.SCHOOLS,
    "slot": words.SLOTS,
    "tenacity": words.TENACITIES,
    "to": effects.RECIPIENTS,
    "traits": words.MONSTER_TRAITS,
    "unless": words.ALL_CONDITIONS,
    "when": words.TRIGGERS,
}
SEVERAL = ("triggers", "do")


def in_own_words(value: Any, key: str) -> Any:
    """A copy of the `value` that stands under `key`."""
    if isinstance(value, dict):
        return {
            its_key: in_own_words([part] if its_key in SEVERAL and isinstance(part, dict) else part, its_key)
            for its_key, part in value.items()
        }
    if isinstance(value, list):
        return [in_own_words(one, key) for one in value]
    meaning = VOCABULARIES[key].get(value) if key in VOCABULARIES else None
    return value if meaning is None else VOCABULARIES[key].name(meaning)
