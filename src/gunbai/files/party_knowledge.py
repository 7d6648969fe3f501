"""What the party calls everyone, and the log as the party knows it."""

from collections.abc import Mapping, Sequence

from gunbai.core.events import Arrived, Event
from gunbai.core.fight import Fight
from gunbai.core.group import has, members
from gunbai.core.table_contract.lens import Knowledge
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.schema.encounter import numbered


def players_names(
    tabletop: Tabletop, fight: Fight, party: Sequence[int], seen: Sequence[int], learned: Mapping[int, Fight]
) -> dict[int, str]:
    """Foes are numbered in the order in which they were `seen`, so that no gap betrays a hidden one."""
    names = {who: fight.combatant(who).name for who in party}
    for identified, foes in ((False, seen), (True, [who for who in seen if has(fight.identified, who)])):
        kinds = [tabletop.kind_name(learned.get(who, fight), who, identified) for who in foes]
        names.update(zip(foes, numbered(kinds), strict=True))
    return names


def players_log(tabletop: Tabletop, fight: Fight, events: Sequence[Event]) -> list[str]:
    unseen = tabletop.unseen(fight)
    appearing = [
        who
        for event in events
        for who in ([event.who] if isinstance(event, Arrived) else tabletop.revealed([event]))
    ]
    late = [who for who in appearing if has(fight.enemies & ~unseen, who)]
    seen = [*(who for who in members(fight.enemies & ~unseen) if who not in late), *dict.fromkeys(late)]
    names = players_names(tabletop, fight, members(fight.party), seen, {})
    return tabletop.players_lens(fight, Knowledge(names, events)).lines(events, unseen)
