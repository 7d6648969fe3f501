# gunbai: compiled
"""The few spells that a caster thinks of against a kind of target, out of all that it has."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.state.abilities import TOUCH
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.menu import AFAR, Menu
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.spell_worth import look_after

# An ordinary fighter in an ordinary fight.
USUAL_SHARE: Final = 0.2
USUAL_STAKE: Final = 0.4
USUAL_OUTLOOK: Final = 4.0
NEGLIGIBLE: Final = 0.004


def favourites(thinking: Deliberation, menu: Menu, target: Seen) -> list[Prospect]:
    """Of each sort, the strongest, the thriftiest and the strongest from afar."""
    if len(menu.others) < 2:
        return menu.others
    circumstances = thinking.forces.circumstances(target)
    if circumstances != menu.last_circumstances:
        found = menu.favourites.get(int(circumstances))
        if found is None:
            found = menu.favourites[int(circumstances)] = _pick(thinking, menu, target)
        menu.last_circumstances, menu.last_favourites = circumstances, found
    return menu.last_favourites


@final
@mypyc_attr(acyclic=True)
class Leaders:
    """Of one sort of spell."""

    def __init__(self) -> None:
        self.strongest: Prospect | None = None
        self.thriftiest: Prospect | None = None
        self.from_afar: Prospect | None = None
        self._worth = NEGLIGIBLE
        self._thrift = 0.0
        self._worth_from_afar = NEGLIGIBLE

    def consider(self, prospect: Prospect, worth: float) -> None:
        if worth > self._worth:
            self.strongest, self._worth = prospect, worth
        thrift = worth / (1.0 + (0.0 if prospect.castable is None else float(prospect.castable.cost)))
        if thrift > self._thrift:
            self.thriftiest, self._thrift = prospect, thrift
        if worth > self._worth_from_afar and prospect.spell.range >= AFAR:
            self.from_afar, self._worth_from_afar = prospect, worth

    def include(self, prospect: Prospect) -> bool:
        return prospect is self.strongest or prospect is self.thriftiest or prospect is self.from_afar


def _pick(thinking: Deliberation, menu: Menu, target: Seen) -> list[Prospect]:
    sorts: dict[int, Leaders] = {}
    useful: list[Prospect] = []
    for prospect in menu.others:
        worth = _usual_worth(thinking, prospect, target)
        if worth > NEGLIGIBLE:
            sort = _sort_of(prospect)
            if sort not in sorts:
                sorts[sort] = Leaders()
            sorts[sort].consider(prospect, worth)
            useful.append(prospect)
    return [prospect for prospect in useful if sorts[_sort_of(prospect)].include(prospect)]


def _sort_of(prospect: Prospect) -> int:
    """Spells of one sort rise and fall in worth together, so they can be ranked once for all."""
    if prospect.spell.summons is not None:
        return 0
    does = 1 if prospect.mind > 0.0 else 2 if prospect.holds() > 0.0 else 3 if prospect.rounds > 0.0 else 4
    return -does if is_area(prospect.spell) else does


def _usual_worth(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    body, spell = target.look.body, prospect.spell
    if spell.summons is not None:
        return USUAL_SHARE * float(spell.level)
    points = prospect.wound + prospect.each_round * 2.0
    taken = (
        points / float(body.max_life) + 0.7 * prospect.mind / float(max(1, body.max_mind)) + prospect.fells
    )
    loss = USUAL_STAKE * min(1.0, taken) + USUAL_SHARE * prospect.stops
    if prospect.rounds > 0.0:
        change = look_after(thinking, prospect, target)
        thinking.forces.measure(thinking.battle, target, change)
        lasting = USUAL_SHARE * change.harm_lost + 0.5 * USUAL_STAKE * change.harm_drawn
        loss += (
            prospect.works * lasting * min(prospect.rounds, USUAL_OUTLOOK - prospect.onset) / USUAL_OUTLOOK
        )
    worth = -loss if body.side is thinking.fighter.side else loss
    if spell.range == TOUCH or (prospect.effect is not None and prospect.effect.needs_concentration):
        worth *= 0.5
    return worth
