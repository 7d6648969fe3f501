"""The conditions that the sheets in a fight write out, which the GM can then lay or end by name."""

from dataclasses import replace

from gunbai.schema.words import fold
from gunbai.wizards_garden.narration.phrases import effect_name
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.records import records_of
from gunbai.wizards_garden.state.sheets import (
    BORNE_FIELDS,
    Power,
    alters_bearer,
    condition_names,
    is_only_a_name,
)
from gunbai.wizards_garden.state.terms import Effect


def _records(battle: Battle) -> dict[str, Power]:
    """Where two give one name, the first in the file."""
    parts = (part for one in battle.fighters for part in records_of(one))
    records: dict[str, Power] = {}
    for part in parts:
        is_own = part.effect is Effect.CONDITION and part.condition not in words.CONDITIONS.spellings
        if is_own and alters_bearer(part):
            records.setdefault(part.condition, part)
    return records


def own_condition_names(battle: Battle) -> dict[str, str]:
    return {condition: effect_name(record) for condition, record in _records(battle).items()}


def as_written_out(battle: Battle, power: Power) -> Power:
    """If it gives only the name of such a condition, it gives that condition."""
    if power.effect is Effect.CONDITION and is_only_a_name(power):
        for record in _records(battle).values():
            if fold(power.condition) in map(fold, condition_names(record)):
                if power.name == power.condition and record.name == record.condition:
                    power = replace(power, name=record.name, key=record.key, english=record.english)
                borne = {field: getattr(record, field) for field in BORNE_FIELDS}
                return replace(power, condition=record.condition, **borne)
    return power
