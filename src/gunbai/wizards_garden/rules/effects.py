# gunbai: compiled
"""What happens to a combatant: wounds, healing, lasting effects, falling and leaving."""

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.group import first, rest
from gunbai.wizards_garden.rules.perception import masks, vanish
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.events import Damaged, EffectEnded, Healed, Released, StatusChanged
from gunbai.wizards_garden.state.fighter import Fighter, Running, is_same_effect
from gunbai.wizards_garden.state.sheets import Power, condition_names
from gunbai.wizards_garden.state.terms import (
    INSTANT,
    OUT_OF_ACTION,
    WHOLE_FIGHT,
    Effect,
    Phase,
    Sense,
    Source,
    Status,
)


def wound(battle: Battle, attacker: Fighter, target: Fighter, damage: i64) -> None:
    target.life -= damage
    if attacker is not target:
        attacker.damage_dealt += damage
    battle.unchecked |= target.bit
    if battle.log.listening:
        battle.log.emit(Damaged(target.index, damage, target.life))


def restored_by(impact: i64, target: Fighter) -> i64:
    """Ruling: healing restores its impact, up to the maximum."""
    return min(impact, target.max_life - target.life)


def heal(battle: Battle, target: Fighter, impact: i64) -> None:
    amount = restored_by(impact, target)
    target.life += amount
    battle.unchecked |= target.bit
    if battle.log.listening:
        battle.log.emit(Healed(target.index, amount, target.life))


def status_at(life: i64) -> Status:
    """Durability 1 is out of action (戦闘不能), 0 is unconscious (気絶), and less is dead."""
    if life > OUT_OF_ACTION:
        return Status.STANDING
    if life == OUT_OF_ACTION:
        return Status.OUT_OF_ACTION
    return Status.UNCONSCIOUS if life == 0 else Status.DEAD


def check_falling(battle: Battle) -> None:
    """Those hurt or healed since the last check fall, die or get up."""
    while battle.unchecked:
        fighter = battle.fighters[first(battle.unchecked)]
        battle.unchecked ^= fighter.bit
        status = status_at(fighter.life)
        if status is not fighter.status:
            set_status(battle, fighter, status)


def set_status(battle: Battle, fighter: Fighter, status: Status) -> None:
    note_status(battle, fighter, status)
    if battle.log.listening:
        battle.log.emit(StatusChanged(fighter.index, status.value))


def note_status(battle: Battle, fighter: Fighter, status: Status) -> None:
    fighter.status = status
    fighter.dead = status is Status.DEAD
    if status is Status.STANDING:
        battle.standing |= fighter.bit
    else:
        battle.standing &= ~fighter.bit
        fighter.fell = fighter.fell or fighter.dead or fighter.is_present()
    if fighter.is_present():
        battle.present |= fighter.bit
    else:
        battle.present &= ~fighter.bit


def begin_effect(battle: Battle, target: Fighter, power: Power, clock: i64) -> None:
    """Ruling: a duration counts the round of the casting, and casting a spell again renews it."""
    if masks(power, Sense.SIGHT):
        vanish(battle, target)
    others = target.effects
    if any(is_same_effect(running.power, power) for running in others):
        others = tuple([running for running in others if not is_same_effect(running.power, power)])
    _bear(battle, target, others + (Running(power, clock + TICKS_A_ROUND * power.duration),))


def _restrains(power: Power) -> bool:
    hampers = power.forbids != 0 or power.attack < 0
    return hampers and power.effect is Effect.CONDITION and power.duration != INSTANT


def runs_between_spell_steps(battle: Battle, power: Power) -> bool:
    """Whether it comes too late for its round's move and spell, as all but quick-cast restraints do."""
    return _restrains(power) and not power.quick and not battle.setup.alternating


def counted_from(battle: Battle, target: Fighter, power: Power) -> i64:
    """Ruling: a condition that forbids or weakens actions does so to as many rounds of them as it lasts.

    So its rounds count from the victim's next action. One that takes only this round's melee action ends
    once a later round's spells are declared.
    """
    clock = battle.clock
    if not _restrains(power):
        return clock
    this_round = TICKS_A_ROUND * battle.round
    if battle.setup.alternating:
        if target.side is Side.PARTY:
            return max(clock, this_round + 1)
        return clock if battle.round > 0 and clock == this_round else this_round + TICKS_A_ROUND
    yet_to_strike = battle.waiting if battle.phase is Phase.MELEE else battle.acting
    if not yet_to_strike & target.bit:
        return this_round + TICKS_A_ROUND
    return max(clock, this_round + 1) if runs_between_spell_steps(battle, power) else clock


def is_spared(user: Fighter, power: Power, target: Fighter) -> bool:
    """Ruling: holds of some rounds cannot be chained. Their victim gets a melee action between two."""
    if not target.was_held and not target.is_disabled():
        return False
    is_timed_hold = power.disables and power.duration != WHOLE_FIGHT
    return is_timed_hold and power.source is not Source.DEED and user is not target


def would_be_wasted(battle: Battle, user: Fighter, power: Power, target: Fighter) -> bool:
    """It would not take, or would still be running on `target` when this round's spells are cast."""
    for running in target.effects:
        if is_same_effect(running.power, power) and (
            battle.setup.alternating or running.ends_at != battle.clock + 1
        ):
            return True
    return is_spared(user, power, target)


def release(battle: Battle, target: Fighter, condition: str) -> None:
    set_effects(
        battle, target, [one for one in target.effects if condition not in condition_names(one.power)]
    )
    if battle.log.listening:
        battle.log.emit(Released(target.index, condition))


def expire_effects(battle: Battle, clock: i64) -> None:
    """Ruling: an instant ward, blessing, curse or condition lasts to the end of the step that made it."""
    fading = battle.fading & battle.present
    while fading != 0:
        fighter = battle.fighters[first(fading)]
        fading = rest(fading)
        if any(running.ends_at <= clock for running in fighter.effects):
            _end_expired(battle, fighter, clock)


def _end_expired(battle: Battle, fighter: Fighter, clock: i64) -> None:
    kept: list[Running] = []
    for running in fighter.effects:
        if running.ends_at > clock:
            kept.append(running)
        elif battle.log.listening:
            battle.log.emit(EffectEnded(fighter.index, running.power.name))
    set_effects(battle, fighter, kept)


def set_effects(battle: Battle, fighter: Fighter, effects: list[Running]) -> None:
    _bear(battle, fighter, tuple(effects))


def _bear(battle: Battle, fighter: Fighter, effects: tuple[Running, ...]) -> None:
    was_held = fighter.is_disabled()
    fighter.bear(effects)
    if was_held and not fighter.is_disabled():
        fighter.was_held = True
    battle.note_effects(fighter)
