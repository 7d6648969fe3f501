"""Adding a combatant to a fight that is under way, and taking one to the next fight."""

from typing import Any

from gunbai.core.combatant import Side
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.rules.basics.positions import forward
from gunbai.sword_world.rules.sequence.carrying_on import belongs_to_the_body, goes_on
from gunbai.sword_world.rules.sequence.ranking import sort_by_agility, sort_by_intelligence
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.schema.numbers import centimetres
from gunbai.sword_world.setup.equipping import equip, new_fighter, with_items
from gunbai.sword_world.setup.from_encounter import late_kit, set_starting_state, with_summons
from gunbai.sword_world.setup.starting_places import BACK_RANK, SPACING
from gunbai.sword_world.state.active_effect import NEVER, ActiveEffect
from gunbai.sword_world.state.battle import Phase
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import POISONED
from gunbai.sword_world.table_adapter.afflictions import as_written
from gunbai.sword_world.table_adapter.players import unseen_foes

LARGEST_STONE = 999


def enlist(
    fight: SwordWorldFight,
    encounter: SwordWorldEncounter,
    entry: CombatantModel,
    side: Side,
    name: str,
    hidden: bool,
) -> SwordWorldFight:
    kit = late_kit(fight, entry, encounter, side)
    newcomer = new_fighter(len(fight.fighters), side, name, kit, len(fight.items))
    grown = with_items(fight, kit)
    grown.seat(newcomer)
    equip(grown, newcomer, kit, len(fight.items))
    set_starting_state(grown, newcomer, entry, encounter)
    grown.shaken &= ~newcomer.bit
    newcomer.exit = Exit.FLED
    if entry.position is None:
        _stand_behind(grown, newcomer, hidden)
    else:
        newcomer.x, newcomer.y = map(centimetres, entry.position)
    grown = with_summons(grown, newcomer.index, kit, encounter)
    redo_order(grown)
    return grown


def _stand_behind(fight: SwordWorldFight, newcomer: Fighter, hidden: bool) -> None:
    """At the first free spot behind its side's foremost. The unseen push aside only their own kind."""
    in_sight = (fight.party | fight.enemies) & ~unseen_foes(fight)
    others = [one for one in fight.fighters[: newcomer.index] if hidden or in_sight & one.bit]
    way = forward(newcomer)
    fellows = [one.x * way for one in others if one.side is newcomer.side and in_sight & one.bit]
    beyond_foes = min((one.x * way for one in others), default=0) - BACK_RANK
    newcomer.x = (max(fellows, default=beyond_foes) - BACK_RANK) * way
    while any(abs(one.x - newcomer.x) < SPACING and abs(one.y - newcomer.y) < SPACING for one in others):
        newcomer.y = SPACING - newcomer.y if newcomer.y <= 0 else -newcomer.y


def redo_order(fight: SwordWorldFight) -> None:
    """Once the actions have begun, the order of agility holds until the next round."""
    sort_by_intelligence(fight)
    fight.order_changed = True
    if fight.phase in (Phase.OPENING, Phase.DECLARING):
        sort_by_agility(fight)


def carried_over(
    fight: SwordWorldFight, who: int, entry: CombatantModel, data: dict[str, Any]
) -> dict[str, Any]:
    fighter = fight.fighters[who]
    whole, rest = divmod(fighter.stones, LARGEST_STONE)
    stones = [LARGEST_STONE] * whole + [rest] * bool(rest)
    gained = [
        one
        for one in fighter.effects
        if _is_an_affliction(fight, fighter, one) and one.effect not in entry.conditions
    ]
    afflictions = [as_written(one, Wording(fight)) for one in gained]
    return entry.rewritten(
        data,
        current_life=fighter.life if fighter.life < fighter.max_life else None,
        current_mind=fighter.mind if fighter.mind < fighter.max_mind else None,
        mana_stones=(entry.mana_stones if fighter.stones == sum(entry.mana_stones) else stones) or None,
        conditions=[*_lasting_conditions(fight, fighter, entry, data), *afflictions] or None,
        position=None,
    )


def _is_an_affliction(fight: SwordWorldFight, fighter: Fighter, active: ActiveEffect) -> bool:
    """Worth writing on a sheet: a poison, or whatever else goes on with no end."""
    is_poison = active.effect.conditions & POISONED != 0
    return goes_on(fight, fighter, active) and (active.ends == NEVER or is_poison)


def _lasting_conditions(
    fight: SwordWorldFight, fighter: Fighter, entry: CombatantModel, data: Any
) -> list[Any]:
    """Of those on its sheet, the ones that it still bears and that belong to it and not to the scene."""
    borne = [active.effect for active in fighter.effects]
    return [
        written
        for written, effect in zip(entry.listed(data, "conditions"), entry.conditions, strict=True)
        if effect in borne and belongs_to_the_body(fight, effect)
    ]
