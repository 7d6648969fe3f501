# gunbai: compiled
"""What happens to a combatant: wounds, healing, lasting effects, falling and leaving."""

from mypy_extensions import i64

from gunbai.core.group import first, rest
from gunbai.wizards_garden.rules.perception import masks, vanish
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.events import Damaged, EffectEnded, Healed, Released, StatusChanged
from gunbai.wizards_garden.state.fighter import Fighter, Running, is_same_effect
from gunbai.wizards_garden.state.sheets import Power, condition_names
from gunbai.wizards_garden.state.terms import INSTANT, OUT_OF_ACTION, Sense, Source, Status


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
    if battle.log.listening:
        battle.log.emit(StatusChanged(fighter.index, status.value))


def begin_effect(battle: Battle, target: Fighter, power: Power, clock: i64) -> None:
    """Ruling: a duration counts the round of the casting, and casting a spell again renews it."""
    if masks(power, Sense.SIGHT):
        vanish(battle, target)
    effects = [running for running in target.effects if not is_same_effect(running.power, power)]
    effects.append(Running(power, clock + TICKS_A_ROUND * power.duration))
    set_effects(battle, target, effects)


def runs_between_spell_steps(battle: Battle, power: Power) -> bool:
    """Ruling: where the sides share a round, a slow spell's hold comes too late for that move and spell.

    So it ends only once the next spells are declared, and costs as many of each action as it has rounds.
    """
    is_slow_hold = power.disables and power.source is Source.SPELL and not power.quick
    return is_slow_hold and power.duration != INSTANT and not battle.setup.alternating


def release(battle: Battle, target: Fighter, condition: str) -> None:
    set_effects(
        battle, target, [one for one in target.effects if condition not in condition_names(one.power)]
    )
    if battle.log.listening:
        battle.log.emit(Released(target.index, condition))


def expire_effects(battle: Battle, clock: i64) -> None:
    """Ruling: an instant ward, blessing, curse or condition lasts to the end of the step that made it."""
    if not battle.enchanted:
        return
    enchanted = battle.enchanted & battle.present
    while enchanted:
        fighter = battle.fighters[first(enchanted)]
        enchanted = rest(enchanted)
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
    fighter.bear(tuple(effects))
    battle.note_effects(fighter)
