# gunbai: compiled
"""The words that both games' tactic rules share: when a rule holds, and whom it picks."""

from enum import Enum
from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Combatant
from gunbai.core.fight import Fight
from gunbai.core.group import NOBODY, Group, first, has, members, rest, size, without

GUESSED_LIFE: Final = 15  # what a tactic assumes of a foe whose numbers it does not know
TARGET_ROLL: Final = "target"


class Style(Enum):
    """How a combatant plays when no rule of its own applies."""

    SMART = "smart"
    CASUAL = "casual"
    BASIC = "basic"


class When(Enum):
    ALWAYS = "always"
    FIRST_ROUND = "first-round"
    HURT = "hurt"
    BELOW_HALF = "below-half"
    ALLY_HURT = "ally-hurt"
    ALLY_BELOW_HALF = "ally-below-half"
    ALLY_DOWN = "ally-down"
    ENGAGED = "engaged"
    NOT_ENGAGED = "not-engaged"
    OUTNUMBERED = "outnumbered"
    SEVERAL_FOES = "several-foes"
    LAST_FOE = "last-foe"
    ALONE = "alone"
    MIND_ABOVE_HALF = "mind-above-half"
    LATER_ROUNDS = "later-rounds"
    UNHURT = "unhurt"
    FOE_CASTER = "foe-caster"
    FOE_HEALER = "foe-healer"
    NO_FOE_HELPLESS = "no-foe-helpless"
    ONE_DOWN = "one-down"
    HALF_DOWN = "half-down"
    LEADER_DOWN = "leader-down"
    NEVER = "never"


class Pick(Enum):
    FIRST = "first"
    NEAREST = "nearest"
    WEAKEST = "weakest"
    MOST_DANGEROUS = "most-dangerous"
    RANDOM = "random"
    SPREAD = "spread"
    SELF = "self"
    CASTER = "caster"
    HEALER = "healer"


def all_hold(conditions: tuple[When, ...], fight: Fight, me: Combatant) -> bool:
    return all(holds(when, fight, me) for when in conditions)


def holds(when: When, fight: Fight, me: Combatant) -> bool:
    """Whether a rule's condition holds. "Ally" includes oneself, and the fallen who still live."""
    allies = fight.side_of(me)
    foes = fight.foes_of(me) & fight.standing
    match when:
        case When.ALWAYS:
            return True
        case When.FIRST_ROUND:
            return fight.round <= 1
        case When.HURT:
            return me.life < me.max_life
        case When.BELOW_HALF:
            return is_below_half(me)
        case When.ALLY_HURT:
            return any(ally.life < ally.max_life for ally in within_help(fight, allies))
        case When.ALLY_BELOW_HALF:
            return any(is_below_half(ally) for ally in within_help(fight, allies))
        case When.ALLY_DOWN:
            return len(within_help(fight, allies & ~fight.standing)) > 0
        case When.ENGAGED:
            return fight.in_melee(me.index)
        case When.NOT_ENGAGED:
            return not fight.in_melee(me.index)
        case When.OUTNUMBERED:
            return size(foes) > size(allies & fight.standing)
        case When.SEVERAL_FOES:
            return rest(foes) != 0
        case When.LAST_FOE:
            return rest(foes) == 0
        case When.ALONE:
            return allies & fight.standing == me.bit
        case When.MIND_ABOVE_HALF:
            return me.mind * 2 > me.max_mind
        case When.LATER_ROUNDS:
            return fight.round > 1
        case When.UNHURT:
            return me.life >= me.max_life
        case When.FOE_CASTER:
            return known_casters(fight, me, foes, healers=False) != 0
        case When.FOE_HEALER:
            return known_casters(fight, me, foes, healers=True) != 0
        case When.NO_FOE_HELPLESS:
            return foes & fight.able() == foes
        case When.ONE_DOWN:
            return without(allies, fight.summoned | fight.standing) != 0
        case When.HALF_DOWN:
            band = without(allies, fight.summoned)
            return size(band & fight.standing) * 2 <= size(band)
        case When.LEADER_DOWN:
            return not has(fight.standing, first(allies))
        case When.NEVER:
            return False


def known_casters(fight: Fight, me: Combatant, among: Group, healers: bool) -> Group:
    """Those who have been seen to cast, or to heal, and those whose sheets are known to say that they can."""
    found = among & (fight.seen_healing if healers else fight.seen_casting)
    for index in members(without(among, found)):
        other = fight.combatant(index)
        if fight.knows(me, other) and fight.has_spells(index, healers):
            found |= other.bit
    return found


def is_below_half(combatant: Combatant) -> bool:
    return combatant.life * 2 < combatant.max_life


def within_help(fight: Fight, group: Group) -> list[Combatant]:
    """Those of `group` who are standing, or have fallen and still live; not those who have left."""
    found: list[Combatant] = []
    while group:
        one = fight.combatant(first(group))
        group = rest(group)
        if fight.standing & one.bit or (one.fell and not one.dead):
            found.append(one)
    return found


def apparent_life(other: Combatant, known: bool) -> i64:
    """The life that `other` has left, or a guess less the wounds seen where its numbers are unknown."""
    if known:
        return other.life
    return GUESSED_LIFE - (other.max_life - other.life)


def pick(how: Pick, fight: Fight, me: Combatant, among: Group) -> i64:
    """The member of `among` that `how` prefers, the first in the file on a tie; NOBODY if there is none."""
    if how is Pick.SELF:
        return first(among & me.bit)
    if how is Pick.CASTER or how is Pick.HEALER:
        return pick(Pick.WEAKEST, fight, me, known_casters(fight, me, among, how is Pick.HEALER))
    if how is Pick.FIRST or rest(among) == 0:
        return first(among)
    if how is Pick.RANDOM:
        return members(among)[fight.dice.die(size(among), NOBODY, TARGET_ROLL) - 1]
    best: i64 = NOBODY
    best_rank: i64 = 0
    while among:
        candidate = first(among)
        rank = _rank(how, fight, me, candidate)
        if best == NOBODY or rank < best_rank:
            best, best_rank = candidate, rank
        among = rest(among)
    return best


def _rank(how: Pick, fight: Fight, me: Combatant, candidate: i64) -> i64:
    if how is Pick.NEAREST:
        return fight.distance(me.index, candidate)
    if how is Pick.WEAKEST:
        other = fight.combatant(candidate)
        return apparent_life(other, fight.knows(me, other))
    if how is Pick.MOST_DANGEROUS:
        return -fight.threat(me.index, candidate)
    return fight.attackers(me.index, candidate)
