# gunbai: compiled
"""Which operation each kind of step performs, and what follows for a spell as a whole."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.rules.magic.ending_operations import (
    Calm,
    Cure,
    CurePoison,
    Disarm,
    Dispel,
    SendAway,
    Slay,
)
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.lasting_operations import LeaveEffect, Panic
from gunbai.sword_world.rules.magic.operation import (
    CURES,
    DISARMS,
    DISPELS,
    GIVES_MIND,
    HEALS,
    HELPS,
    LASTS,
    PANICS,
    REDUCIBLE,
    REMOVES,
    ROLLS_POINTS,
    SENDS_AWAY,
    SUMMONS,
    WALLS,
    WOUNDS,
    WOUNDS_MIND,
    Operation,
)
from gunbai.sword_world.rules.magic.panic import FEARS, REQUIEMS
from gunbai.sword_world.rules.magic.point_operations import (
    DAMAGE,
    Arrow,
    FullHeal,
    GiveMind,
    Heal,
    MindDamage,
)
from gunbai.sword_world.rules.magic.spell_numbers import is_magic_proper
from gunbai.sword_world.rules.magic.summoning import Summon
from gunbai.sword_world.rules.magic.wall_raising import RaiseWall
from gunbai.sword_world.state.abilities import (
    CURSE,
    IRREMOVABLE,
    ORDINARY,
    TWICE_PAID,
    UNSTATED,
    Effect,
    Kind,
    Spell,
    suits,
)
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import SPELL_PROOF, UNDEAD

ARROW: Final = Arrow(WOUNDS | ROLLS_POINTS)
MIND_DAMAGE: Final = MindDamage(WOUNDS_MIND | ROLLS_POINTS | REDUCIBLE)
HEAL: Final = Heal(HEALS | ROLLS_POINTS | HELPS)
FULL_HEAL: Final = FullHeal(HEALS | HELPS)
GIVE_MIND: Final = GiveMind(GIVES_MIND | HELPS)
LEAVE_EFFECT: Final = LeaveEffect(LASTS)
PANIC: Final = Panic(PANICS | LASTS, FEARS)
REQUIEM: Final = Panic(PANICS | LASTS, REQUIEMS)
CURE: Final = Cure(CURES | HELPS)
CURE_POISON: Final = CurePoison(CURES | HELPS)
CALM: Final = Calm(CURES | HELPS)
DISPEL: Final = Dispel(CURES | DISPELS, ORDINARY)
UNCURSE: Final = Dispel(CURES | DISPELS, CURSE)
CANCEL_MAGIC: Final = Dispel(CURES | DISPELS, IRREMOVABLE)
SLAY: Final = Slay(REMOVES)
SEND_AWAY: Final = SendAway(SENDS_AWAY | HELPS)
DISARM: Final = Disarm(DISARMS, ruins=False)
RUIN_WEAPON: Final = Disarm(DISARMS, ruins=True)
SUMMON: Final = Summon(SUMMONS | LASTS | HELPS)
WALL: Final = RaiseWall(WALLS | LASTS)


def operation_of(kind: Kind) -> Operation:
    """No dictionary, since an Enum is dear as a key. The commonest come first."""
    match kind:
        case Kind.DAMAGE:
            return DAMAGE
        case Kind.EFFECT:
            return LEAVE_EFFECT
        case Kind.HEAL:
            return HEAL
        case Kind.ARROW:
            return ARROW
        case Kind.MIND_DAMAGE:
            return MIND_DAMAGE
        case Kind.FULL_HEAL:
            return FULL_HEAL
        case Kind.GIVE_MIND:
            return GIVE_MIND
        case Kind.PANIC:
            return PANIC
        case Kind.CURE_POISON:
            return CURE_POISON
        case Kind.CALM:
            return CALM
        case Kind.DISPEL:
            return DISPEL
        case Kind.CURE:
            return CURE
        case Kind.UNCURSE:
            return UNCURSE
        case Kind.CANCEL_MAGIC:
            return CANCEL_MAGIC
        case Kind.REQUIEM:
            return REQUIEM
        case Kind.SLAY:
            return SLAY
        case Kind.SEND_AWAY:
            return SEND_AWAY
        case Kind.DISARM:
            return DISARM
        case Kind.RUIN_WEAPON:
            return RUIN_WEAPON
        case Kind.SUMMON:
            return SUMMON
        case Kind.WALL:
            return WALL


def lead_of(spell: Spell) -> Operation:
    return operation_of(spell.lead.kind)


def does(spell: Spell, what: i64) -> bool:
    """Whether its first step does any of `what`."""
    return lead_of(spell).does & what != 0


def asks_for_points(spell: Spell) -> bool:
    """Whether the caster says how many mind points to give or to spend."""
    points = spell.lead.points
    return points == TWICE_PAID or (points == UNSTATED and spell.lead.kind is Kind.GIVE_MIND)


def cures(spell: Spell, effect: Effect) -> bool:
    return any(operation_of(step.kind).ends(step, effect) for step in spell.steps)


def passes_over(spell: Spell, target: Fighter) -> bool:
    """Whether it is for another kind of creature.

    A spell for the undead still touches the living if it has an effect beside its damage.
    """
    if not suits(target.folded.traits, spell.only, spell.not_on):
        return True
    if not spell.only_undead or target.has(UNDEAD):
        return False
    return not does(spell, WOUNDS) or spell.effect is None


def is_immune(spell: Spell, target: Fighter) -> bool:
    if target.folded.immune_to & spell.element or target.folded.stills & spell.spirit:
        return True
    if target.conditions & SPELL_PROOF and is_magic_proper(spell) and not does(spell, DISPELS):
        return True
    return passes_over(spell, target) or lead_of(spell).is_lost_on(spell, target)


def perform(impact: Impact, target: Fighter) -> None:
    for step in impact.spell.steps:
        operation = operation_of(step.kind)
        recipient = impact.user if step.to_self else target
        is_meant = suits(recipient.folded.traits, step.only, step.not_on)
        if is_meant and not operation.is_lost_on(impact.spell, recipient):
            operation.apply(impact, step, recipient)
