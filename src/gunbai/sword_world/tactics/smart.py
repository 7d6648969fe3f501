# gunbai: compiled
"""The `smart` tactic: what a sensible table would do, and what a monster has the wits for."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, members, rest
from gunbai.core.tactics import Pick, pick
from gunbai.sword_world.rules.basics.movement import is_covered
from gunbai.sword_world.rules.basics.positions import along_way, nearest, way_out
from gunbai.sword_world.rules.basics.reach import in_reach
from gunbai.sword_world.rules.combat.charge import chargers_at
from gunbai.sword_world.rules.combat.missiles import missile_attacks
from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.rules.sequence.legality import action_refusal
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_COUNTER, ASK_SWITCH, NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import CANCEL, DEFEND, ESCAPE, PROCEED, STAND, WAIT, Intent
from gunbai.sword_world.state.terms import (
    BOUND,
    BY_MELEE,
    BY_MISSILE,
    COMPELLED,
    CONCENTRATING,
    CONFUSED,
    ENTANGLED,
    GRAPPLING,
    HIDDEN,
    METRE,
    MISSILE,
    PANICKED,
    PRONE,
    SEIZED,
    STUCK,
    Action,
    Intellect,
)
from gunbai.sword_world.tactics.basic import basic_choice, first_legal, is_legal, prefers_missiles, pursuit
from gunbai.sword_world.tactics.judgement import Judgement
from gunbai.sword_world.tactics.matchup import backlash
from gunbai.sword_world.tactics.smart_lull import use_lull
from gunbai.sword_world.tactics.smart_magic import best_spell, caught_by, has_helper, might_cast
from gunbai.sword_world.tactics.smart_melee import best_target, close_in, melee_attack, with_lance

SAFE_DISTANCE: Final = 5 * METRE  # out of the melee, with the front line still in range of a short spell


def smart_choice(judgement: Judgement, battle: Battle, fighter: Fighter) -> Intent:
    """The mindless play `basic`. Animals and the dim pick their targets. Only the clever use options."""
    if battle.question != NO_QUESTION:
        return _answer(battle, fighter)
    foes = battle.foes_in_sight(fighter)
    if fighter.conditions & (PANICKED | SEIZED | BOUND | GRAPPLING | CONFUSED | COMPELLED):
        return basic_choice(battle, fighter)
    if not foes:
        return use_lull(judgement, battle, fighter) or basic_choice(battle, fighter)
    if fighter.conditions & CONCENTRATING and has_helper(battle, fighter):
        return WAIT
    repertoire = judgement.repertoire(battle, fighter) if fighter.sheet.spells else None
    if repertoire is not None and might_cast(judgement.weights, battle, fighter, repertoire):
        spell = best_spell(
            judgement, battle, fighter, repertoire, foes, _weapon_worth(judgement, battle, fighter, foes)
        )
        if spell is not None and spell.action is Action.MOVE:
            return pursuit(battle, fighter, battle.fighters[nearest(battle, fighter, foes)]) or spell
        if spell is not None:
            urgent = fighter.sheet.spells[spell.spell].helpful
            return spell if urgent else _stepping_back(battle, fighter) or spell
    match fighter.sheet.intellect:
        case Intellect.HUMAN | Intellect.HIGH | Intellect.VERY_HIGH:
            return _with_weapons(judgement, battle, fighter, foes, skilful=True)
        case Intellect.LOW | Intellect.ANIMAL:
            return _with_weapons(judgement, battle, fighter, foes, skilful=False)
        case _:
            return basic_choice(battle, fighter)


def _with_weapons(
    judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group, skilful: bool
) -> Intent:
    if fighter.conditions & (PRONE | ENTANGLED | STUCK):
        rising = first_legal(battle, fighter, [STAND, ESCAPE])
        if rising is not None:
            return rising
    if _belongs_behind(fighter) and _has_front_line(battle, fighter):
        behind = _from_behind(judgement, battle, fighter, foes)
        if behind is not None:
            return behind
    reachable = in_reach(battle, fighter, foes, BY_MELEE)
    if not reachable:
        return _from_afar(judgement, battle, fighter, foes) or _guard(battle, fighter)
    if not fighter.numbers.wields_first_weapon:
        return (
            with_lance(battle, fighter, reachable)
            or _shot(judgement, battle, fighter, foes)
            or basic_choice(battle, fighter)
        )
    threats = battle.threats_to(fighter)
    if threats or (fighter.engaged and not foes & battle.able()):
        attack = melee_attack(judgement, battle, fighter, threats or fighter.engaged, skilful)
        return attack or basic_choice(battle, fighter)
    return close_in(judgement, battle, fighter, reachable, skilful) or basic_choice(battle, fighter)


def _from_afar(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """No foe can be reached hand to hand: shoot, close the range, or free the hands for a missile."""
    exposed = in_reach(battle, fighter, foes, BY_MISSILE)
    if not exposed:
        return None
    target = best_target(judgement, battle, fighter, exposed)
    if missile_attacks(battle, fighter, WAIT):
        return first_legal(
            battle,
            fighter,
            [Intent(Action.SHOOT, target), Intent(Action.RELOAD), Intent(Action.MOVE, target)],
        )
    for item in members(fighter.sheathed | fighter.slung):
        if any(use.traits & MISSILE for use in battle.items[item].uses):
            taking = [Intent(way, item=item) for way in (Action.DRAW, Action.UNSLING)]
            return first_legal(
                battle, fighter, taking + [Intent(Action.DROP, item=held) for held in fighter.in_hand()]
            )
    return None


def _guard(battle: Battle, fighter: Fighter) -> Intent:
    return DEFEND if action_refusal(battle, fighter, DEFEND) is None else WAIT


def _belongs_behind(fighter: Fighter) -> bool:
    """A caster or an archer with no skill at arms."""
    unskilled = fighter.is_character and fighter.numbers.skill_level == 0
    return unskilled and (len(fighter.sheet.magic) > 0 or not fighter.numbers.wields_first_weapon)


def _has_front_line(battle: Battle, fighter: Fighter) -> bool:
    allies = battle.side_of(fighter) & battle.able()
    while allies:
        if not _belongs_behind(battle.fighters[first(allies)]):
            return True
        allies = rest(allies)
    return False


def _from_behind(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """Shoot, get clear of the melee, or keep one's head down."""
    if battle.threats_to(fighter):
        return _stepping_back(battle, fighter) or _guard(battle, fighter)
    if prefers_missiles(battle, fighter):
        return _shot(judgement, battle, fighter, foes)
    return _guard(battle, fighter)


def _stepping_back(battle: Battle, fighter: Fighter) -> Intent | None:
    """One who belongs behind leaves a melee while an ally can cover it."""
    if not (battle.threats_to(fighter) and _belongs_behind(fighter) and is_covered(battle, fighter)):
        return None
    away = way_out(battle, fighter)
    intent = Intent(
        Action.WITHDRAW, to=along_way(fighter, away.x - fighter.x, away.y - fighter.y, SAFE_DISTANCE)
    )
    return intent if is_legal(battle, fighter, intent) else None


def _shot(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> Intent | None:
    """Never into a grapple. While the whole side is hidden, a sniper takes all the aim that it can."""
    if not prefers_missiles(battle, fighter):
        return None
    clear = in_reach(battle, fighter, foes, BY_MISSILE)
    if not clear:
        return None
    among = foes & battle.affected
    while among:
        foe = battle.fighters[first(among)]
        among = rest(among)
        if foe.conditions & GRAPPLING:
            clear &= ~foe.bit
    if not clear:
        return WAIT
    target = best_target(judgement, battle, fighter, battle.awake_if_any(clear))
    intents = [Intent(Action.SHOOT, target)]
    if fighter.conditions & HIDDEN and battle.side_of(fighter) & battle.standing & ~battle.hidden == 0:
        intents.insert(0, Intent(Action.SNIPE, target))
    return first_legal(battle, fighter, intents)


def _weapon_worth(judgement: Judgement, battle: Battle, fighter: Fighter, foes: Group) -> i64:
    """What a round of fighting would do instead of a spell."""
    if fighter.engaged:
        foe = battle.fighters[first(fighter.engaged)]
        plain = judgement.size_up(battle, fighter, foe).plain
        return max(0, plain - backlash(battle, fighter, foe) // 2) if foe.folded.triggers else plain
    shoots = prefers_missiles(battle, fighter)
    foes = in_reach(battle, fighter, foes, BY_MISSILE if shoots else BY_MELEE)
    if not foes or (_belongs_behind(fighter) and not shoots):
        return 0
    matchup = judgement.size_up(battle, fighter, battle.fighters[nearest(battle, fighter, foes)])
    return matchup.harm_of(missile_attacks(battle, fighter, WAIT)) if shoots else matchup.plain // 2


def _answer(battle: Battle, fighter: Fighter) -> Intent:
    intent = fighter.declared
    if (
        battle.question == ASK_CONFIRM
        and intent.action is Action.CAST
        and is_area(fighter.sheet.spells[intent.spell])
    ):
        caught = caught_by(battle, fighter, intent)
        wasted = caught & battle.side_of(fighter) != 0 or not caught & battle.foes_in_sight(fighter)
        return CANCEL if wasted else PROCEED
    if battle.question == ASK_SWITCH:
        target = pick(Pick.WEAKEST, battle, fighter, fighter.engaged & ~battle.runners)
        return (
            None if target == NOBODY else first_legal(battle, fighter, [Intent(Action.SWITCH, target)])
        ) or PROCEED
    idle = intent.action is Action.WAIT or intent.action is Action.MOVE
    if battle.question == ASK_COUNTER and idle:
        counter = Intent(Action.COUNTER, first(chargers_at(battle, fighter)))
        return counter if is_legal(battle, fighter, counter) else PROCEED
    return PROCEED
