# gunbai: compiled
"""The `casual` tactic, as new players play: heal, cast what does damage, or else strike the nearest."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, has, members, without
from gunbai.core.tactics import Pick, is_below_half, pick, within_help
from gunbai.sword_world.rules.magic.aiming import casting_spot, caught_in_area
from gunbai.sword_world.rules.magic.operation import HEALS, WOUNDS
from gunbai.sword_world.rules.magic.operations import does, is_immune
from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.rules.sequence.legality import choice_refusal
from gunbai.sword_world.state.abilities import SELF, Spell
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_SWITCH, NO_QUESTION, Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import CANCEL, PROCEED, WAIT, Intent
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import (
    BOUND,
    CONFUSED,
    HELD_DOWN,
    HURT_BY_HEALING,
    PANICKED,
    PRONE,
    SEIZED,
    Action,
    Movement,
    School,
)
from gunbai.sword_world.tactics.basic import basic_choice, first_legal, prefers_missiles
from gunbai.sword_world.tactics.rules import is_casting_its_last, would_faint


def casual_choice(battle: Battle, fighter: Fighter) -> Intent:
    if battle.question == ASK_SWITCH:
        return switch_to_weakest(battle, fighter)
    if battle.question == ASK_CONFIRM and is_casting_its_last(fighter):
        return CANCEL
    if (
        battle.question != NO_QUESTION
        or not fighter.sheet.spells
        or fighter.conditions & (PANICKED | CONFUSED)
    ):
        return basic_choice(battle, fighter)
    return (
        _strongest_spell(battle, fighter, HEALS, _patient(battle, fighter))
        or _strongest_spell(
            battle, fighter, WOUNDS, pick(Pick.NEAREST, battle, fighter, battle.foes_in_sight(fighter))
        )
        or (WAIT if _hangs_back(battle, fighter) else basic_choice(battle, fighter))
    )


def _hangs_back(battle: Battle, caster: Fighter) -> bool:
    """A caster with no skill at arms leaves the melee to friends who have some."""
    if not caster.is_character or caster.numbers.skill_level > 0 or caster.engaged:
        return False
    if caster.conditions & (PRONE | SEIZED | BOUND | HELD_DOWN) or prefers_missiles(battle, caster):
        return False
    for index in members(battle.side_of(caster) & battle.able()):
        if battle.fighters[index].numbers.skill_level > 0:
            return True
    return False


def _patient(battle: Battle, healer: Fighter) -> i64:
    needy: Group = 0
    for ally in within_help(battle, battle.side_of(healer)):
        if is_below_half(ally) and not battle.fighters[ally.index].has(HURT_BY_HEALING):
            needy |= ally.bit
    return pick(Pick.WEAKEST, battle, healer, needy)


def _strongest_spell(battle: Battle, caster: Fighter, what: i64, target: i64) -> Intent | None:
    """The one of the highest key that does `what`; or a walk towards the target, if only range forbids."""
    if target == NOBODY:
        return None
    best: Intent | None = None
    best_key: i64 = -1
    falls_short = False
    spells = caster.sheet.spells
    for number in range(len(spells)):
        spell = spells[number]
        if (
            spell.lead.key > best_key
            and does(spell, what)
            and _suits(battle, caster, spell, battle.fighters[target])
        ):
            intent = Intent(Action.CAST, target, spell=number)
            if would_faint(caster, intent) or has(caster.kept_back, number):
                continue
            refusal = choice_refusal(battle, caster, intent)
            if refusal is not None:
                falls_short = falls_short or refusal.reason is Why.OUT_OF_RANGE
            elif not is_area(spell) or _catches_its_own(battle, caster, spell, intent):
                best, best_key = intent, spell.lead.key
    if best is None and falls_short:
        return first_legal(battle, caster, [Intent(Action.MOVE, target, movement=Movement.NORMAL)])
    return best


def _suits(battle: Battle, caster: Fighter, spell: Spell, target: Fighter) -> bool:
    if target.side is caster.side:
        return spell.helpful and (spell.range != SELF or is_area(spell) or target is caster)
    if caster.engaged and caster.numbers.skill_level > 0 and spell.school is not School.INNATE:
        return False  # one who has skill at arms goes on using it
    if battle.knows(caster, target) and is_immune(spell, target):
        return False
    return not (spell.helpful or spell.only_undead or spell.only or battle.has_noticed(target, spell.name))


def _catches_its_own(battle: Battle, caster: Fighter, spell: Spell, intent: Intent) -> bool:
    """The area takes in its target, and nobody of the other side."""
    target = battle.fighters[intent.target]
    caught = caught_in_area(battle, caster, spell, intent, casting_spot(battle, caster, spell, intent))
    return caught & target.bit != 0 and caught & battle.foes_of(target) == 0


def switch_to_weakest(battle: Battle, fighter: Fighter) -> Intent:
    among = without(fighter.engaged, battle.runners)
    target = pick(Pick.WEAKEST, battle, fighter, battle.awake_if_any(among))
    return (
        None if target == NOBODY else first_legal(battle, fighter, [Intent(Action.SWITCH, target)])
    ) or PROCEED
