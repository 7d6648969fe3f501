# gunbai: compiled
"""What one of the party takes from a fight to the next, and what ends with the fight."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.group import NOBODY, without
from gunbai.sword_world.rules.basics.effect_changes import add_effect, remove_effect
from gunbai.sword_world.rules.basics.offstage import keep_offstage
from gunbai.sword_world.rules.basics.wounds import is_in_the_fight
from gunbai.sword_world.state.abilities import CURSE, Effect, Slot, Tie, ripens
from gunbai.sword_world.state.active_effect import (
    FROM_THE_SHEET,
    MOMENTS_IN_ROUND,
    NEVER,
    ROUNDS_IN_MINUTE,
    ActiveEffect,
)
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import (
    BOUND,
    DEFENCELESS,
    ELUSIVE,
    ENTANGLED,
    HELPLESS,
    LUCKY,
    NO_ITEM,
    OUT_COLD,
    PETRIFIED,
    POISONED,
    SEIZED,
    STUCK,
    UNHEALING,
)

BETWEEN_SCENES: Final[i64] = 10  # Ruling: so many minutes pass, which outlast the usual spell.
SET_FREE_BY_FRIENDS: Final = BOUND | ENTANGLED | SEIZED | STUCK


def goes_on(battle: Battle, bearer: Fighter, active: ActiveEffect) -> bool:
    """Whether an effect outlasts the fight: a poison, a curse, a foe's spell with no end, or a long one.

    Ruling: friends wake a sleeper, cut a captive free and calm a troubled mind. One who is knocked out comes
    round while they wait.
    """
    effect = active.effect
    if effect.needs_concentration or effect.zone or effect.tie is not Tie.NONE or effect.slot is Slot.WEAPON:
        return False
    if effect.tenacity == CURSE or effect.conditions & (POISONED | PETRIFIED | UNHEALING | LUCKY):
        return True
    if effect.ends_on_blow or effect.resisted_each_round or effect.conditions & SET_FREE_BY_FRIENDS:
        return False
    if active.ends != NEVER:
        if effect.conditions & OUT_COLD and effect == battle.book["knocked-out"]:
            return False
        is_long = active.ends - battle.now > BETWEEN_SCENES * ROUNDS_IN_MINUTE * MOMENTS_IN_ROUND
        return ripens(effect) or (is_long and effect.slot is not Slot.MIND)
    if effect.magical and effect.conditions & (DEFENCELESS | OUT_COLD):
        return True
    is_a_friends = active.other != NOBODY and battle.fighters[active.other].side is bearer.side
    return effect.magical and effect.slot is not Slot.MIND and not is_a_friends


def belongs_to_the_body(battle: Battle, effect: Effect) -> bool:
    """Of a sheet's conditions: wings, keen senses and its own modifiers, but not a posture or a place."""
    return effect.conditions & ELUSIVE != 0 or battle.book.get(effect.label) != effect


def leave_the_field(battle: Battle) -> None:
    """The party is alone and together again, with only the effects that go on."""
    battle.zones, battle.walls, battle.callings, battle.changes = (), (), (), ()
    battle.party = battle.enemies = battle.standing = battle.due = 0
    for fighter in battle.fighters:
        fighter.engaged = 0
        if fighter.side is Side.ENEMIES or battle.summoned & fighter.bit:
            fighter.effects = ()
            continue
        for active in fighter.effects:
            is_its_own = active.since == FROM_THE_SHEET and belongs_to_the_body(battle, active.effect)
            if not (is_its_own or (goes_on(battle, fighter, active) and not fighter.dead)):
                remove_effect(battle, fighter, active)
        battle.bring_on(fighter)
        fighter.exit = Exit.NONE
        if is_in_the_fight(fighter):
            battle.standing |= fighter.bit
    battle.affected &= battle.party
    battle.tethered &= battle.party
    battle.sustained &= battle.party
    battle.shaken = battle.summoned = 0


def take_over(battle: Battle, fighter: Fighter, earlier: Battle, was: Fighter) -> None:
    """Before a fight opens, `fighter` becomes as it `was` after an `earlier` one, but for its gear."""
    fighter.life, fighter.mind, fighter.stones = was.life, was.mind, was.stones
    fighter.dead, fighter.spared, fighter.minutes_down = was.dead, was.spared, was.minutes_down
    for number, ready_in in was.cooling:
        if ready_in > earlier.round:
            _keep_resting(fighter, was.sheet.spells[number].name, ready_in - int(earlier.round))
    for active in fighter.effects:
        if active.since == FROM_THE_SHEET and not _still_bears(earlier, was, active.effect):
            remove_effect(battle, fighter, active)
    for active in was.effects:
        if goes_on(earlier, was, active):
            ends = NEVER if active.ends == NEVER else max(0, active.ends - earlier.now) + MOMENTS_IN_ROUND
            kept = ActiveEffect(
                active.effect, ends, NOBODY, active.value, NO_ITEM, active.power, 0, active.spent
            )
            add_effect(battle, fighter, kept)
    battle.shaken = without(battle.shaken, fighter.bit)
    fighter.fell = not is_in_the_fight(fighter) and fighter.exit is Exit.NONE
    battle.standing = without(battle.standing, fighter.bit)
    if is_in_the_fight(fighter):
        battle.standing |= fighter.bit


def _keep_resting(fighter: Fighter, name: str, rounds: int) -> None:
    for number, spell in enumerate(fighter.sheet.spells):
        if spell.name == name:
            fighter.cooling += ((number, rounds),)


def _still_bears(earlier: Battle, was: Fighter, effect: Effect) -> bool:
    """As a part of its sheet. What `goes_on` is taken over with the time that it has left."""
    for active in was.effects:
        if active.is_of(effect):
            return belongs_to_the_body(earlier, effect) and not goes_on(earlier, was, active)
    return False


def excuse_if_unfit(battle: Battle, fighter: Fighter) -> None:
    """Ruling: the party does not carry its dead, its unconscious or its helpless into a fight."""
    if fighter.conditions & HELPLESS or not battle.standing & fighter.bit:
        keep_offstage(battle, fighter)
        fighter.fell = False
