"""What does not end with a fight, such as a curse or petrification, written as a sheet would have it."""

from typing import Any

from gunbai.schema.words import Vocabulary
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.effects import OwnCondition
from gunbai.sword_world.state.abilities import CURSE, Slot, Tie
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.terms import DEFENCELESS, OUT_COLD, PETRIFIED, UNHEALING

NUMBERS = (
    *("attack", "evasion", "hit_against", "damage", "casting", "life_resistance", "mind_resistance"),
    *("dexterity", "agility", "strength", "armor", "move", "ward"),
)
MASKS: dict[str, Vocabulary[int]] = {"conditions": words.CONDITIONS, "immune_to": words.ELEMENTS}


def outlasts_a_fight(active: ActiveEffect) -> bool:
    effect = active.effect
    if active.ends != NEVER or effect.needs_concentration or effect.zone or effect.tie is not Tie.NONE:
        return False
    is_spellbound = (
        effect.magical and effect.conditions & (DEFENCELESS | OUT_COLD) and not effect.ends_on_blow
    )
    return effect.tenacity == CURSE or bool(is_spellbound or effect.conditions & (PETRIFIED | UNHEALING))


def as_written(active: ActiveEffect, name: str) -> dict[str, Any]:
    """Its conditions, its modifiers and what would end it. Any triggers are left behind."""
    effect = active.effect
    fields: dict[str, Any] = {"name": name} | {key: getattr(effect, key) for key in NUMBERS}
    for key, known in MASKS.items():
        fields[key] = [known.name(bit) for bit in known if getattr(effect, key) & bit]
    fields["tenacity"] = effect.tenacity and words.TENACITIES.name(effect.tenacity)
    fields["slot"] = effect.slot in (Slot.MIND, Slot.BODY) and words.SLOTS.name(effect.slot)
    fields["target_score"] = effect.target_score
    fields["cast_at"] = (effect.magical or effect.target_score) and max(1, active.value)
    return OwnCondition.rewritten({}, **{key: value or None for key, value in fields.items()})
