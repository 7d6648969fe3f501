"""The exact odds of an action, from the rules that play it.

Only the hit check rolls dice. So each attack is run on one sequence of dice that hits and one that misses,
once the attacker's and the defender's checks have given the chance of each.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from gunbai.core.dice import ScriptedDice
from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, members
from gunbai.core.odds import Odds, Results, Standoff, Upshot, without_dice
from gunbai.core.open_roll import OpenRoll
from gunbai.core.spread import add_at
from gunbai.core.stages import NO_ROLLS, Rehearsal, Way
from gunbai.locale import listed, translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.narration.phrases import name_of
from gunbai.wizards_garden.rules.actions import line_goes_on, use_power
from gunbai.wizards_garden.rules.checks import success_level
from gunbai.wizards_garden.rules.effects import check_falling
from gunbai.wizards_garden.rules.hit import (
    attack_skill,
    attack_total,
    beats_defence,
    defence_skill,
    fizzles,
    is_rolled,
)
from gunbai.wizards_garden.rules.operations import operation_of
from gunbai.wizards_garden.rules.perception import awareness_of, blinding_veil, has_just_attacked, note_search
from gunbai.wizards_garden.rules.reach import screen_band, usable_lines
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.choices import AttackLines, Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import LONG, NEAR, Effect, Phase

_ = translator("wizards_garden")

FAILED_SEARCH = -1  # an alertness below any concealment


class State(NamedTuple):
    """What one attack of a line leaves for the next."""

    hit: bool  # any so far
    life: int
    effects: frozenset[str]  # begun on the target
    own_life: int
    own_effects: frozenset[str]


def odds_of(fight: GardenFight, choice: Choice, target: int, cut: float) -> Odds | None:
    me = fight.fighters[fight.decider]
    attacks = _attacks_by_target(fight, me, choice)
    target = next(iter(attacks), NOBODY) if target == NOBODY else target
    if target not in attacks:
        return None
    before, screen = fight.fighters[target], screen_band(fight, me)
    states = {State(False, before.life, frozenset(), me.life, frozenset()): (1.0, without_dice(fight))}
    for power in attacks[target]:
        earlier, states = states, {}
        for state, (chance, battle) in earlier.items():
            is_made = isinstance(choice, Use) or line_goes_on(
                battle.fighters[me.index], power, battle.fighters[target], before.status, screen
            )
            turns = _use(battle, power, target, state, cut) if is_made else [(state, 1.0, battle)]
            for later, share, after in turns:
                states[later] = (chance * share + states.get(later, (0.0,))[0], after)
    results: Results = defaultdict(list)
    for state, (chance, battle) in states.items():
        fell = fight.standing & ~battle.standing & before.bit != 0
        add_at(results[Upshot(state.hit, fell, state.effects)], abs(state.life - before.life), chance)
    odds = Odds.of(target, results, operation_of(attacks[target][0]).measure())
    own_life = sum(chance * int(state.own_life - me.life) for state, (chance, _after) in states.items())
    if not own_life or before is me:  # its points say it already
        return odds
    remark = _("own durability {change:+.1f} on average").format(change=own_life)
    return replace(odds, own_life=own_life, remarks=(remark,))


def standoffs(fight: GardenFight, attacker: int, target: int) -> Iterator[Standoff[GardenFight]]:
    """The attacker's spell and melee steps, in its own band and then in each other, the farthest first.

    Then the same with the target brought out from behind its screen.
    """
    fight = without_dice(fight)
    me, other = fight.fighters[attacker], fight.fighters[target]
    supposed = _suppose_a_search(fight, me, other)
    is_screened = other.side is not me.side and other.band > screen_band(fight, me)
    for exposed in (False, True) if is_screened else (False,):
        for band in dict.fromkeys([me.band, *range(LONG, NEAR - 1, -1)]):
            remarks = list(supposed)
            if band != me.band:
                remarks.append(_("from {band} range").format(band=words.BANDS.name(band)))
            if exposed:
                remarks.append(_("once {name} has no screen").format(name=other.name))
            for phase in (Phase.DECLARE, Phase.MELEE):
                battle = without_dice(fight)
                battle.phase, battle.decider = phase, attacker
                battle.place(battle.fighters[attacker], band)
                if exposed:
                    battle.place(battle.fighters[target], NEAR)
                yield Standoff(battle, listed(remarks))


def _suppose_a_search(fight: GardenFight, me: Fighter, other: Fighter) -> list[str]:
    """Bring it about that `me` can attack a concealed foe, and say what that took."""
    unsearched = other.bit & fight.foes_of(me) & ~me.searched
    is_rolled = me.sheet.wizardry is not None
    note_search(fight, me, unsearched, FAILED_SEARCH if is_rolled else awareness_of(QUIET, me))
    if blinding_veil(me, other) is None:
        return []
    remarks = [_("striking blind")]
    if unsearched and is_rolled:
        remarks.append(_("if the search for {name} fails").format(name=other.name))
    if not has_just_attacked(fight, other):
        other.attacked_in = fight.round
        remarks.append(_("once {name} has attacked").format(name=other.name))
    return remarks


def _attacks_by_target(fight: GardenFight, me: Fighter, choice: Choice) -> dict[int, tuple[Power, ...]]:
    if isinstance(choice, Use) and (choice.power.effect is not Effect.OTHER or choice.power.steps):
        return dict.fromkeys(members(choice.targets), (choice.power,))
    if isinstance(choice, AttackLines):
        return dict(zip((choice.target, *choice.others), usable_lines(fight, me), strict=False))
    return {}


def _use(
    battle: GardenFight, power: Power, index: int, state: State, cut: float
) -> Iterator[tuple[State, float, GardenFight]]:
    """Each state that the decider's use of `power` can leave, its chance, and a fight in that state."""
    ways = _hit_check(battle, power, battle.fighters[index], cut) if is_rolled(power) else {True: NO_ROLLS}
    for hit, way in ways.items():
        after = without_dice(battle)
        me, target = after.fighters[after.decider], after.fighters[index]
        after.dice = ScriptedDice(way.rolls)
        use_power(after, me, power, target.bit)
        check_falling(after)
        effects, own_effects = state.effects | _begun(battle, target), state.own_effects | _begun(battle, me)
        yield State(state.hit or hit, target.life, effects, me.life, own_effects), way.chance, after


def _begun(before: GardenFight, fighter: Fighter) -> set[str]:
    earlier = before.fighters[fighter.index].effects
    return {name_of(one.power) for one in fighter.effects if one not in earlier}


def _hit_check(battle: GardenFight, power: Power, target: Fighter, cut: float) -> dict[bool, Way]:
    me = battle.fighters[battle.decider]
    skill = attack_skill(me, power, target)
    rehearsal = Rehearsal(battle)
    levels = [NO_ROLLS] if skill is None else _levels(skill.ability, cut)[0]
    ways: dict[bool, Way] = {}
    for total, attack in rehearsal.ways(partial(attack_total, battle, me, power, target), levels).items():
        for hit, defence in _defence(battle, power, total, target, cut):
            ways.setdefault(hit, Way(0.0, attack.rolls + defence.rolls)).chance += (
                attack.chance * defence.chance
            )
    return ways


def _defence(
    battle: GardenFight, power: Power, total: int, target: Fighter, cut: float
) -> Iterator[tuple[bool, Way]]:
    def holds(way: Way) -> bool:
        battle.dice = ScriptedDice(way.rolls)
        return not beats_defence(battle, me, power, total, target)

    me = battle.fighters[battle.decider]
    skill = defence_skill(me, power, total, target)
    if fizzles(battle.log, power, total):
        yield False, NO_ROLLS
    elif skill is None:
        yield not holds(NO_ROLLS), NO_ROLLS
    else:
        # A higher success level never defends worse, so only the lowest that holds need be found.
        levels, below = _levels(skill.ability, cut)
        enough = bisect_left(levels, True, key=holds)
        if enough > 0:
            yield True, Way(below[enough], levels[0].rolls)
        if enough < len(levels):
            yield False, Way(below[-1] - below[enough], levels[enough].rolls)


@lru_cache(maxsize=256)
def _levels(ability: int, cut: float) -> tuple[list[Way], list[float]]:
    """The success levels of a check, rising, and the chance of less than each and than all."""
    roll = OpenRoll(lambda dice: success_level(dice, QUIET, NOBODY, ability, ""), cut)
    levels = [Way(chance, roll.rolls(level)) for level, chance in zip(roll.totals, roll.chances, strict=True)]
    return levels, [0.0, *accumulate(way.chance for way in levels)]
