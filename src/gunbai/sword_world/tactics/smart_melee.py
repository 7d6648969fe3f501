# gunbai: compiled
"""How `smart` fights hand to hand: whom to strike, and in which way."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, has, members, only, rest, size, without
from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.engagement import is_crowded
from gunbai.sword_world.rules.basics.gear import lying, weapon_of
from gunbai.sword_world.rules.basics.interference import FINDS_ITS_TARGET, locked_with
from gunbai.sword_world.rules.basics.positions import LUNGE, REACH, distance, nearest, stride, within
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.hitting import EXPOSED_BY, option_penalties
from gunbai.sword_world.rules.combat.melee import melee_refusal
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import (
    BY_MELEE,
    FOCUS,
    GRAPPLING,
    METRE,
    NO_ITEM,
    SWEEP,
    SWEEPS,
    Action,
    Movement,
)
from gunbai.sword_world.tactics.anticipation import will_come_to_meet
from gunbai.sword_world.tactics.beliefs import is_clever
from gunbai.sword_world.tactics.deliberation import LEAST_WORTH, Deliberation
from gunbai.sword_world.tactics.estimates import chance_of_wound, odds_on
from gunbai.sword_world.tactics.front_line import is_due_to_another
from gunbai.sword_world.tactics.hazards import hazard_at
from gunbai.sword_world.tactics.judgement import Seen, has_room_beside
from gunbai.sword_world.tactics.lineup import LEAST_HARM
from gunbai.sword_world.tactics.matchup import Matchup, Way
from gunbai.sword_world.tactics.smart_grapple import weigh_grapple
from gunbai.sword_world.tactics.smart_movement import has_support, timed

FOES_TRIED: Final = 3  # before one just moves up
FOES_WEIGHED: Final = 10  # in a brawl, nobody sizes up more
POOR_HARM: Final = 0.8  # points a round, below which another weapon is worth a thought
WORTH_A_CHANGE: Final = 0.3  # points a round
ROOM_MAY_OPEN: Final = 0.1  # what a foe is worth whom enough allies are making for
OUT_OF_THE_WAY: Final = 0.15  # how much less a foe is worth at the end of a walk than at hand


def weigh_melee(thinking: Deliberation) -> None:
    battle, fighter = thinking.battle, thinking.fighter
    if fighter.conditions & GRAPPLING:
        among = only(fighter.partner()) & thinking.foes
    elif battle.threats_to(fighter):
        among = fighter.engaged & thinking.foes
    elif thinking.gives_way:
        return
    else:
        among = in_reach(battle, fighter, _within_a_round(thinking), BY_MELEE)
    for _tried in range(FOES_TRIED):
        target = _likeliest(thinking, among)
        if target is None or _weigh_against(thinking, target):
            return
        among ^= target.fighter.bit
        if not target.look.is_active:  # the other sleepers are as likely to be out of reach
            among = among & battle.able() or among


def _within_a_round(thinking: Deliberation) -> Group:
    """Those whom a walk reaches, and those who will come to meet it. Nobody runs on ahead alone."""
    fighter = thinking.fighter
    walk = stride(fighter, Movement.NORMAL) + LUNGE
    near = fighter.engaged & thinking.foes  # it has its place beside these, however many others do
    for foe in thinking.battle.opponents(fighter):
        is_about = foe.life > 0 and within(fighter, foe.x, foe.y, walk + max(0, foe.numbers.walk - METRE))
        has_room = is_about and thinking.foes & foe.bit != 0 and not is_crowded(thinking.battle, foe)
        has_room = has_room and not is_due_to_another(thinking.judgement, thinking.battle, fighter, foe)
        has_room = has_room and not thinking.lets_go(foe)
        if has_room and thinking.battle.zones:
            has_room = hazard_at(thinking.battle, fighter, foe) is None
        if has_room and (within(fighter, foe.x, foe.y, walk) or will_come_to_meet(thinking, foe)):
            near |= foe.bit
    return near


def _likeliest(thinking: Deliberation, among: Group) -> Seen | None:
    """The foe on whom an attack looks best, before any option is weighed."""
    if not rest(among):
        return thinking.seen(first(among)) if among else None
    fighter = thinking.fighter
    best: Seen | None = None
    most = 0.0
    for _weighed in range(FOES_WEIGHED):
        foe = thinking.seen(first(among))
        matchup = thinking.matchup(foe)
        way = matchup.ways(
            thinking.battle, thinking.me.look, foe.look, thinking.opening_in(foe.fighter)
        ).strongest
        worth = worth_of_way(thinking, way, foe, matchup.backlash)
        if not fighter.is_engaged_with(foe.fighter):
            walks = float(distance(fighter, foe.fighter)) / float(fighter.numbers.walk + REACH)
            worth /= 1.0 + (OUT_OF_THE_WAY * walks if walks <= 1.0 else walks)
            if not has_room_beside(thinking.battle, foe):
                worth *= ROOM_MAY_OPEN
        if best is None or worth > most:
            best, most = foe, worth
        among = rest(among)
        if not among:
            break
    return best


def worth_of_way(thinking: Deliberation, way: Way, target: Seen, backlash: float, aim: i64 = 0) -> float:
    foe = target.fighter
    hits = odds_on(way.margin + aim + thinking.opening_in(foe))
    forces = thinking.forces
    if way.blows > 1.0:
        hits *= way.blows
        worth = forces.loss_by_harm(target, hits * way.wound, 1.0, hits * way.fells)
    else:
        worth = forces.loss_by_harm(target, way.wound, hits, hits * way.fells)
    if way.hinders > 0.0:
        worth += forces.loss_by_idling(target, hits * way.hinders) * thinking.weights.hindrance
    if thinking.battle.tethered != 0:
        worth = _past_a_friend(thinking, way, foe, worth)
    # Thorns are a reason to strike another, and never to stand idle.
    return max(worth * 0.25, worth - thinking.cost_of_wounds(hits * backlash)) if backlash > 0.0 else worth


def _past_a_friend(thinking: Deliberation, way: Way, foe: Fighter, worth: float) -> float:
    """Of a blow at one who holds an ally, which may be lost or strike the ally."""
    friend = locked_with(thinking.battle, foe)
    if friend in (NOBODY, thinking.fighter.index):
        return worth
    worth *= float(FINDS_ITS_TARGET) / 6.0
    if not has(thinking.battle.side_of(thinking.fighter) & thinking.battle.standing, friend):
        return worth
    victim = thinking.seen(friend)
    stray = thinking.matchup(victim).with_options(
        thinking.battle, thinking.me.look, victim.look, way.intent.options
    )
    strays = way.blows / 6.0
    loss = thinking.forces.loss_by_harm(victim, stray.wound, strays, strays * stray.fells)
    if thinking.fighter.is_character and stray.wound > 0.0:
        fells = chance_of_wound(stray.wound, victim.fighter.life)
        loss = max(loss, strays * fells * thinking.weights.felling_a_friend)
    return worth + thinking.worth_of(victim, loss)


def _weigh_against(thinking: Deliberation, target: Seen) -> bool:
    """Whether the target could be got at, whatever that is worth."""
    battle, fighter, foe = thinking.battle, thinking.fighter, target.fighter
    matchup = thinking.matchup(target)
    best, most = matchup.plain, -1.0
    for way in matchup.ways(battle, thinking.me.look, target.look, thinking.opening_in(foe)).all:
        worth = worth_of_way(thinking, way, target, matchup.backlash)
        if way.exposes and worth > most:
            worth -= thinking.cost_of_exposure(foe)
        if worth > most:
            best, most = way, worth
    is_at_hand = fighter.is_engaged_with(foe)
    if not is_at_hand and thinking.keeps_back and thinking.forces.ours.has_front_line:
        # A free blow is for somebody who can use it, and nobody leaves the rear to do next to nothing.
        if not target.look.is_active or best.harm < POOR_HARM:
            return True
        drawn = thinking.me.look.suffers / thinking.forces.ours.heads
        most -= thinking.cost_of_wounds(drawn) * thinking.weights.wading_in
    elif fighter.engaged == 0:
        most += _gain_by_joining(thinking)
        if (thinking.forces.ours.in_melee or thinking.battle.round > 1) and thinking.is_too_dear_to_risk():
            most = -LEAST_WORTH
        thinking.keeps_back = thinking.keeps_back or most < 0.0
    if most > thinking.worth:
        intent = _shared_out(thinking, best, target) if best.blows > 1.0 else best.at(foe)
        if not is_at_hand:
            intent = timed(thinking, intent, foe)
        if melee_refusal(battle, fighter, intent, foe) is not None:
            return False
        thinking.best, thinking.worth = intent, most
    if is_clever(fighter.sheet) and not fighter.conditions & GRAPPLING:
        _weigh_stratagems(thinking, matchup, target)
    return True


def _gain_by_joining(thinking: Deliberation) -> float:
    """One more in a melee draws blows from the others. Nobody leaves them to it once it has begun."""
    forces, me = thinking.forces, thinking.me
    others, price = forces.others_in_front(me)
    if others < 1.0:
        return 0.0
    gain = (price - forces.price_of_time(me)) / ((others + 1.0) * forces.ours.rounds)
    if gain > 0.0:
        return gain * thinking.weights.shielding
    return 0.0 if forces.ours.in_melee else gain * thinking.weights.holding_back


def _weigh_stratagems(thinking: Deliberation, matchup: Matchup, target: Seen) -> None:
    fighter, blows = thinking.fighter, thinking.me.look.blows
    if blows and blows[0].traits & SWEEPS and rest(fighter.engaged):
        _weigh_sweep(thinking, target)
    if fighter.is_character:
        is_stuck = matchup.plain.harm < POOR_HARM and fighter.engaged != 0 and fighter.sheathed != 0
        if is_stuck or not fighter.numbers.wields_first_weapon:
            weigh_other_weapons(thinking, target)
        if not thinking.forces.is_mopping_up:
            weigh_grapple(thinking, target)


def _shared_out(thinking: Deliberation, way: Way, target: Seen) -> Intent:
    """Blows beyond those that should fell the target go to the next foe at hand."""
    intent = way.at(target.fighter)
    others = without(thinking.battle.threats_to(thinking.fighter) & thinking.foes, target.fighter.bit)
    needed = 1.5 * target.life / (way.harm / way.blows + LEAST_HARM)
    next_best = _likeliest(thinking, others) if needed < way.blows - 1.0 else None
    if next_best is None or thinking.fighter.conditions & GRAPPLING:
        return intent
    first_foe, second = target.fighter.index, next_best.fighter.index
    later = [int(first_foe if float(blow) < needed else second) for blow in range(1, int(way.blows))]
    return intent.aimed_at(first_foe, tuple(later))


def _weigh_sweep(thinking: Deliberation, target: Seen) -> None:
    foes = thinking.fighter.engaged & thinking.foes
    if size(foes) <= FOES_WEIGHED:
        sweep = thinking.fighter.attack_with(SWEEP, target.fighter.index)
        penalty = option_penalties(UNHEARD, thinking.fighter, sweep)
        worth = 0.0
        while foes:
            foe = thinking.seen(first(foes))
            foes = rest(foes)
            matchup = thinking.matchup(foe)
            worth += worth_of_way(thinking, matchup.plain, foe, matchup.backlash, penalty)
        thinking.offer(sweep, worth * thinking.weights.sweeping)


def weigh_charge(thinking: Deliberation) -> None:
    """A spear charges a foe who is already in melee, or a lone one if there is nobody to wait for."""
    battle, fighter = thinking.battle, thinking.fighter
    index = nearest(battle, fighter, battle.awake_if_any(thinking.foes))
    target = thinking.seen(index)
    is_safe_alone = thinking.forces.theirs.in_front <= 1.0 and not has_support(thinking)
    if (target.fighter.engaged != 0 or is_safe_alone) and not hazard_at(battle, fighter, target.fighter):
        way = thinking.matchup(target).charge(battle, thinking.me.look, target.look)
        worth = worth_of_way(thinking, way, target, 0.0)
        thinking.offer(
            way.at(target.fighter), worth - thinking.cost_of_evasion(EXPOSED_BY, target.fighter.bit)
        )


def weigh_other_weapons(thinking: Deliberation, target: Seen) -> None:
    """One in a sheath, such as a silver dagger, or its own that has fallen."""
    battle, fighter, index = thinking.battle, thinking.fighter, target.fighter.index
    own, usual = fighter.first_weapon, thinking.worth
    matchup = thinking.matchup(target)
    plain = matchup.plain
    is_armed = fighter.numbers.usual_attacks[0].item >= 0
    is_elsewhere = own >= 0 and (lying(battle, own) is not None or has(fighter.slung, own))
    for item in members(fighter.sheathed | only(own) if is_elsewhere else fighter.sheathed):
        way = matchup.with_item(battle, thinking.me.look, target.look, item)
        if way is None or (is_armed and way.harm < 1.25 * plain.harm + WORTH_A_CHANGE):
            continue
        gain = worth_of_way(thinking, way, target, 0.0) - worth_of_way(thinking, plain, target, 0.0)
        if not is_armed and plain.harm < POOR_HARM:  # nobody punches who has a blade, however poor both are
            gain = max(gain, usual + LEAST_WORTH)
        if not has(fighter.sheathed, item):
            worth = gain * max(1.0, thinking.forces.outlook - 0.5)
            if not thinking.offer(Intent(Action.PICK_UP, item=item), worth):
                thinking.offer(Intent(Action.UNSLING, item=item), worth)
        elif gain > 0.0 and not thinking.offer(Intent(Action.ATTACK, index, item=item), usual + gain):
            _free_a_hand(thinking, usual + gain)


def _free_a_hand(thinking: Deliberation, worth: float) -> None:
    """Dropping is free, and it then chooses again."""
    battle, fighter = thinking.battle, thinking.fighter
    held = weapon_of(battle, fighter)
    if held != NO_ITEM and thinking.forces.ours.in_melee and not battle.items[held].traits & FOCUS:
        thinking.offer(Intent(Action.DROP, item=held), worth)
