"""Whom the party can see."""

from gunbai.core.combatant import Side
from gunbai.core.group import Group, members, only
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.table.moment import Moment


def on_side(moment: Moment, side: Side) -> list[int]:
    """The hidden and the removed too."""
    return [who for who in range(len(moment.seats)) if moment.fight.combatant(who).side is side]


def out_of_sight(tabletop: Tabletop, moment: Moment) -> Group:
    """Until the fight begins that is every foe, so that the GM can set it up unwatched."""
    fight = moment.fight
    taken_off = (only(len(moment.seats)) - 1) & ~(fight.party | fight.enemies)
    return taken_off | (tabletop.unseen(fight) if moment.begun else fight.enemies)


def with_newly_seen(moment: Moment, unseen: Group) -> tuple[int, ...]:
    return (*moment.seen, *members(moment.fight.enemies & ~unseen & ~sum(map(only, moment.seen))))
