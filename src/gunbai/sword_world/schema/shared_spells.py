"""Giving a combatant its own copies of the encounter's spells that it uses, so that it can go elsewhere."""

from typing import Any

from pydantic import ValidationError

from gunbai.core.layout import Data
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.model import Model
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.character import RUNE_SUFFIX, Abilities, Character
from gunbai.sword_world.schema.encounter import SwordWorldEncounter, kind_of
from gunbai.sword_world.schema.spell_book import spell_names
from gunbai.sword_world.schema.spells import SpellModel

_ = translator("sword_world")

OF_MAGIC = ("monster", "skills", "magic", "runes", "spells", "only_spells", "god", "songs", "rare_spells")
ANY_CHARACTER = {"name": "-", "abilities": dict.fromkeys(Abilities.model_fields, 1)}
ANY_MONSTER = {"name": "-", "level": 1, "agility": 1, "evasion": 1, "defense": 1, "life": 1, "mind": 1} | {
    "attacks": [{"accuracy": 1, "damage": 1}]
}


def with_shared_spells(entry: Data, encounter: Data) -> Data:
    """Keys may be in any spelling. Only a mistake in the magic is refused: the rest may be half written."""
    written = SwordWorldEncounter.listed(dict(encounter), "spells")
    kept = dict(entry)
    kind = kind_of(kept)
    magic = {word: value for word, value in entry.items() if kind.known_keys().get(word) in OF_MAGIC}
    if not (written and magic):
        return entry
    try:
        shared = [SpellModel.model_validate(spell) for spell in written]
        caster = kind.model_validate((ANY_CHARACTER if kind is Character else ANY_MONSTER) | magic)
        known = {spell.name: spell for spell in caster.kit(True, shared).sheet.spells}
    except ValidationError:
        message = _("Mend the mistakes in the spells and skills first, so that its spells are kept with it.")
        raise BadInput(message) from None
    for own in caster.spells:
        known.pop(own.name, None)
    for data, model in zip(written, shared, strict=True):
        for spell in filter(None, map(known.get, (model.name, model.name + RUNE_SUFFIX))):
            copy = data
            if spell.school is not model.school:  # a rune, which only an encounter can put on sale
                changes = {"name": spell.name, "school": words.SCHOOLS.name(spell.school), "cost": spell.cost}
                changes |= {} if spell.name == model.name else {"english": spell.english}
                copy = _changed(SpellModel, data, **changes)
                runes = [rune for rune in kind.listed(kept, "runes") if not spell_names([model]).get(rune)]
                kept = _changed(kind, kept, runes=runes)
                if kind.mentions(kept, "only_spells"):
                    kept = _changed(kind, kept, only_spells=[*kind.listed(kept, "only_spells"), spell.name])
            kept = _changed(kind, kept, spells=[*kind.listed(kept, "spells"), copy])
    return kept


def _changed(model: type[Model], data: dict[str, Any], **values: Any) -> dict[str, Any]:
    """Keys keep their spelling, so that what was by field name still is."""
    spellings = {model.known_keys().get(word): word for word in data}
    return data | {spellings.get(field, field): value for field, value in values.items()}
