# gunbai: compiled
"""The few spells that a caster thinks of against a kind of target, out of all that it has."""

from typing import Final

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


def _pick(thinking: Deliberation, menu: Menu, target: Seen) -> list[Prospect]:
    prospects = menu.others
    worths = [_usual_worth(thinking, prospect, target) for prospect in prospects]
    costs = [1.0 + (0.0 if one.castable is None else float(one.castable.cost)) for one in prospects]
    thrift = [worth / cost for worth, cost in zip(worths, costs, strict=True)]
    sorts: dict[int, list[int]] = {}
    for place in sorted(range(len(prospects)), key=worths.__getitem__, reverse=True):
        if worths[place] > NEGLIGIBLE:
            sorts.setdefault(_sort_of(prospects[place]), []).append(place)
    kept: set[int] = set()
    for places in sorts.values():
        from_afar = [place for place in places if prospects[place].spell.range >= AFAR]
        kept.update([places[0], max(places, key=thrift.__getitem__)], from_afar[:1])
    return [prospects[place] for place in sorted(kept)]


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
