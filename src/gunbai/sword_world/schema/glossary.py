"""The English of the names in ability records, however deep they lie."""

from collections.abc import Iterable, Iterator

from gunbai.sword_world.state.abilities import Effect, Spell
from gunbai.sword_world.state.sheet import Sheet


def glossary_of(sheet: Sheet, conditions: Iterable[Effect]) -> tuple[tuple[str, str], ...]:
    riders = [rider.spell for line in sheet.lines for attack in line for rider in attack.riders]
    records: list[Spell | Effect] = [*sheet.spells, *riders, *conditions, *sheet.abilities]
    records += [link.effect for link in sheet.links if link.effect]
    return tuple(dict.fromkeys(pair for record in records for pair in _names_in(record) if pair[1]))


def _names_in(record: Spell | Effect) -> Iterator[tuple[str, str]]:
    parts: Iterable[Spell | Effect]
    if isinstance(record, Spell):
        yield record.name, record.english
        crossing = record.wall and record.wall.crossing
        brought = (record.summons and record.summons.bond, crossing and crossing.spell)
        parts = filter(None, (record.effect, record.lesser_effect, *brought))
    else:
        yield record.label, record.english
        parts = [trigger.spell for trigger in record.triggers]
    for part in parts:
        yield from _names_in(part)
