"""The numbers that a character takes from the paper sheet, in place of the derived ones."""

from dataclasses import replace

from gunbai.core.combatant import Side
from gunbai.sword_world.rules.basics.derived_numbers import find_use, weapon_attack
from gunbai.sword_world.rules.basics.rating import NEVER_CRITICAL
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.combatant import Kit
from gunbai.sword_world.schema.gear import Weapon
from gunbai.sword_world.schema.numbers import given
from gunbai.sword_world.setup.equipping import assemble
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Item, Settings
from gunbai.sword_world.state.terms import NO_CRITICAL


def with_paper_numbers(kit: Kit, character: Character) -> Kit:
    """A paper sheet's number is kept as its difference from the derived one, so spells still move it."""
    probe = assemble([(Side.PARTY, "", kit)], Settings())
    fighter = probe.fighters[0]
    evasion = kit.sheet.evasion + given(character.evasion, fighter.numbers.evasion) - fighter.numbers.evasion
    weapons = [weapon for weapon in character.weapons for _copy in range(weapon.count)]
    carried = list(kit.carried)
    for item, weapon in enumerate(weapons):
        carried[item] = replace(carried[item], item=_overridden(probe, fighter, item, weapon))
    return replace(kit, sheet=replace(kit.sheet, evasion=evasion), carried=carried)


def _overridden(probe: Battle, fighter: Fighter, item: int, weapon: Weapon) -> Item:
    thing = probe.items[item]
    use = find_use(thing, fighter.hands_on(item) or thing.fewest_hands, "", 0) or thing.uses[0]
    derived = weapon_attack(probe, fighter, item, use)
    uses = [
        replace(
            each,
            accuracy=each.accuracy + given(weapon.accuracy, derived.accuracy) - derived.accuracy,
            key=each.key + given(weapon.key_, derived.key) - derived.key,
            critical=NEVER_CRITICAL
            if weapon.critical == NO_CRITICAL or each.critical == NEVER_CRITICAL
            else each.critical + given(weapon.critical, derived.critical) - derived.critical,
            damage=each.damage + given(weapon.extra_damage, derived.damage) - derived.damage,
        )
        for each in thing.uses
    ]
    return replace(thing, uses=tuple(uses))
