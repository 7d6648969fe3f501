"""What does not end with a fight, such as a curse or a poison, written as a sheet would have it."""

from typing import Any

from gunbai.schema.words import Vocabulary
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.effects import OwnCondition
from gunbai.sword_world.state.abilities import Slot
from gunbai.sword_world.state.active_effect import ActiveEffect

NUMBERS = (
    *("attack", "evasion", "hit_against", "damage", "casting", "life_resistance", "mind_resistance"),
    *("dexterity", "agility", "strength", "armor", "move", "ward"),
)
MASKS: dict[str, Vocabulary[int]] = {"conditions": words.CONDITIONS, "immune_to": words.ELEMENTS}


def as_written(active: ActiveEffect, wording: Wording) -> dict[str, Any]:
    """Its conditions, its modifiers and what would end it. A sheet cannot say its triggers or its time."""
    effect = active.effect
    english = wording.english(effect.label)
    names = {"name": effect.label, "english": english} if english else {"name": wording.label(effect.label)}
    fields: dict[str, Any] = names | {key: getattr(effect, key) for key in NUMBERS}
    for key, known in MASKS.items():
        fields[key] = [known.name(bit) for bit in known if getattr(effect, key) & bit]
    fields["tenacity"] = effect.tenacity and words.TENACITIES.name(effect.tenacity)
    fields["slot"] = effect.slot in (Slot.MIND, Slot.BODY) and words.SLOTS.name(effect.slot)
    fields["target_score"] = effect.target_score
    fields["cast_at"] = (effect.magical or effect.target_score) and max(1, active.value)
    return OwnCondition.rewritten({}, **{key: value or None for key, value in fields.items()})
