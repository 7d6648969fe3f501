"""Whom the party can see, and what it calls them."""

from collections.abc import Sequence

from gunbai.core.combatant import Side
from gunbai.core.group import Group, has, only
from gunbai.core.tabletop.hook import Tabletop
from gunbai.table.moment import Moment, Presence


def on_side(moment: Moment, side: Side) -> list[int]:
    """The hidden and the removed too."""
    return [who for who in range(len(moment.seats)) if moment.fight.combatant(who).side is side]


def out_of_sight(tabletop: Tabletop, moment: Moment) -> Group:
    """Until the fight begins that is every foe, so that the GM can set it up unwatched."""
    away = sum(only(who) for who, seat in enumerate(moment.seats) if seat.presence is not Presence.PRESENT)
    return away | (tabletop.unseen(moment.fight) if moment.begun else moment.fight.enemies)


def with_newly_seen(moment: Moment, unseen: Group) -> Sequence[int]:
    fresh = moment.fight.enemies & ~unseen & ~sum(map(only, moment.seen))
    return [*moment.seen, *(who for who in range(fresh.bit_length()) if has(fresh, who))]
