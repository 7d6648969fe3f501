# gunbai: compiled
"""Monsters that are parts of one whole, as a dullahan, its chariot and its horses are."""

from gunbai.core.group import Group, members, size, without
from gunbai.sword_world.rules.basics.effect_changes import bears_or_will, inflict, lift
from gunbai.sword_world.rules.basics.reports import report_upkeep
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Link


def _partners(battle: Battle, part: Fighter, link: Link) -> Group:
    group: Group = 0
    for other in battle.comrades(part):
        if other.sheet.kind == link.kind and other is not part:
            group |= other.bit
    return group & battle.standing


def stop_dependents(battle: Battle, fallen: Fighter) -> None:
    """Ruling: a part stops for good when a fall leaves it fewer partners than it needs."""
    stopped = battle.book["stopped"]
    for index in members(battle.ticking & battle.standing & battle.side_of(fallen)):
        part = battle.fighters[index]
        for link in part.sheet.links:
            is_short = link.kind == fallen.sheet.kind and size(_partners(battle, part, link)) < link.count
            if is_short and not bears_or_will(battle, part, stopped):
                inflict(battle, part, ActiveEffect(stopped))
                _release(battle, part)
                break


def _release(battle: Battle, part: Fighter) -> None:
    for other in battle.comrades(part):
        for active in other.effects:
            if active.other == part.index and any(link.effect == active.effect for link in part.sheet.links):
                lift(battle, other, active)


def carry_partners(battle: Battle, part: Fighter) -> None:
    """Each is joined to it once, so the GM can part them. Those in no melee go where it goes."""
    for link in part.sheet.links:
        effect = link.effect
        if effect is None:
            continue
        partners = _partners(battle, part, link)
        room = link.count - size(partners & part.met)
        for index in members(without(partners, part.met)):
            partner = battle.fighters[index]
            if room > 0 and battle.able() & part.bit and not bears_or_will(battle, partner, effect):
                if not part.met:
                    report_upkeep(battle, part, "joined")
                room -= 1
                part.met |= partner.bit
                inflict(battle, partner, ActiveEffect(effect, NEVER, part.index))
        for index in members(partners & part.met):
            partner = battle.fighters[index]
            if bears_or_will(battle, partner, effect) and not partner.engaged:
                partner.x, partner.y = part.x, part.y
                battle.shaken |= partner.bit
