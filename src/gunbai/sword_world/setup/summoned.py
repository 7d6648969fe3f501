"""The slots that a fight keeps for the creatures that its casters can summon."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from gunbai.core.group import has
from gunbai.locale import language, translator
from gunbai.schema.encounter import with_number
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.offstage import keep_offstage
from gunbai.sword_world.schema.combatant import Kit
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.setup.equipping import equip, new_fighter, with_items
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Calling

_ = translator("sword_world")

FIRST_JAPANESE_LETTER = "\u3000"


def _language_of(summoner: str) -> str:
    """A creature is named in the script of its summoner's name, whatever language the log is read in."""
    return "en" if max(summoner) < FIRST_JAPANESE_LETTER else "ja"


def creatures_of(kit: Kit, summoner: str) -> Iterator[tuple[str, Monster, int]]:
    """For each of its summonses: the spell's name, the creature, and how many slots it needs."""
    for spell in kit.summonses:
        assert spell.summons is not None
        creature = spell.summons.creature
        if not isinstance(creature, Monster):
            names = Monster.bestiary.names
            with language(_language_of(summoner)):
                creature = Monster.model_validate({"monster": names.name(names.read(creature))})
        yield spell.name, creature, spell.summons.slots()


def slots_of(fight: SwordWorldFight, summoner: int, spell: str) -> list[int]:
    return [one.who for one in fight.callings if (one.summoner, one.spell) == (summoner, spell)]


def with_slots(
    fight: SwordWorldFight, summoner: int, spell: str, kit: Kit, effects: tuple[Effect, ...], slots: int
) -> SwordWorldFight:
    """New slots come last. Those that the summoner has for this spell are renewed, if they are unused.

    Ruling: the summoned cannot summon.
    """
    spells = tuple(one for one in kit.sheet.spells if one.summons is None)
    kit = replace(kit, sheet=replace(kit.sheet, spells=spells))
    owner = fight.fighters[summoner]
    kept = slots_of(fight, summoner, spell)
    for number in range(slots):
        who = kept[number] if number < len(kept) else len(fight.fighters)
        if who in kept and not has(fight.unused_slots(), who):
            continue
        with language(_language_of(owner.name)):
            name = _("{summoner}’s {creature}").format(summoner=owner.name, creature=kit.sheet.name)
        creature = new_fighter(
            who, owner.side, _free_name(fight, name, who, slots > 1), kit, len(fight.items)
        )
        first_item = len(fight.items)
        fight = with_items(fight, kit) if kit.carried else fight
        fight.seat(creature)
        equip(fight, creature, kit, first_item)
        keep_offstage(fight, creature)
        fight.summoned |= creature.bit
        others = tuple(one for one in fight.callings if one.who != who)
        fight.callings = (*others, Calling(who, summoner, spell, effects))
    return fight


def _free_name(fight: SwordWorldFight, name: str, who: int, several: bool) -> str:
    taken = {one.name for one in fight.fighters if one.index != who}
    if not several and name not in taken:
        return name
    return next(free for number in count(1) if (free := with_number(name, number)) not in taken)
