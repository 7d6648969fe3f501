# gunbai: compiled
"""How a sensible party looks after itself between fights: remedies, first aid, healing and rest."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import has
from gunbai.core.tactics import is_below_half
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.magic.casting import cast_on
from gunbai.sword_world.rules.magic.operation import CURES, GIVES_MIND, HEALS
from gunbai.sword_world.rules.magic.operations import (
    asks_for_points,
    cures,
    does,
    is_immune,
    lead_of,
)
from gunbai.sword_world.rules.magic.readiness import readiness_refusal
from gunbai.sword_world.rules.magic.requirements import caster_refusal, cost_of
from gunbai.sword_world.rules.magic.spell_numbers import is_area, power_of
from gunbai.sword_world.rules.sequence.carrying_on import BETWEEN_SCENES, goes_on, leave_the_field
from gunbai.sword_world.rules.sequence.recovery import (
    DAY,
    FIRST_AID,
    SLEEP,
    check_the_fallen,
    get_up,
    give_first_aid,
    living,
    pass_minutes,
    rest_on,
    sleeps_within,
    take_effect,
    too_hurt_to_rest,
    wait,
)
from gunbai.sword_world.state.abilities import CURSE, SELF, Effect, Spell, ripens
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT, Intent
from gunbai.sword_world.state.terms import (
    BLIND,
    HELPLESS,
    HURT_BY_HEALING,
    OUT_COLD,
    POISONED,
    SILENCED,
    UNHEALING,
    Action,
)
from gunbai.sword_world.tactics.spell_worth import spendable

AILMENTS: Final = POISONED | HELPLESS | OUT_COLD | BLIND | SILENCED | UNHEALING
TRIES_AT_A_CURE: Final = 3
MOST_HEALINGS: Final = 20  # for each of the party, since some powers cost nothing


def regroup(battle: Battle, tends: bool) -> None:
    """From the end of a fight until the party is ready for the next scene."""
    leave_the_field(battle)
    recover(battle, tends)


def recover(battle: Battle, tends: bool) -> None:
    if tends:
        tend(battle)
    is_ailing = battle.affected != 0 or battle.party & battle.standing != battle.party
    wait(battle, BETWEEN_SCENES)
    if is_ailing:
        take_effect(battle)
        if tends:
            tend(battle)
    get_up(battle)


def take_rest(battle: Battle, minutes: i64, tends: bool) -> None:
    """A day at a time, since each night gives the healers their mind points back."""
    while minutes > 0:
        is_idle = not tends or not _is_anyone_hurt(battle)
        stretch = minutes if is_idle or minutes < DAY + SLEEP else DAY
        if tends and sleeps_within(battle, stretch):
            tend(battle, True)
        rest_on(battle, stretch)
        take_effect(battle)
        minutes -= stretch
    if tends:
        tend(battle)
    get_up(battle)


def _is_anyone_hurt(battle: Battle) -> bool:
    return any(
        one.life < one.max_life and not one.conditions & UNHEALING for one in living(battle, battle.party)
    )


def tend(battle: Battle, before_sleep: bool = False) -> None:
    """A poison will not wait. Then first aid comes before healing, since it makes up any deficit for free."""
    party = living(battle, battle.party)
    if battle.affected:
        _cure(battle, party)
    for _healing in range(MOST_HEALINGS * len(party)):
        if battle.party & battle.standing != battle.party:
            _bring_round(battle, party)
        if not _heal_the_neediest(battle, party, before_sleep):
            break


def _bring_round(battle: Battle, party: list[Fighter]) -> None:
    """Whoever wakes may be the ranger or the priest whom the others need."""
    while True:
        standing = battle.standing
        _give_first_aid(battle)
        _rouse(battle, party)
        if battle.standing == standing:
            return


def _give_first_aid(battle: Battle) -> None:
    """It takes a ranger half an hour, so a long queue has death checks to make. The worst hurt come first."""
    waited: i64 = 0
    while True:
        patients = [one for one in too_hurt_to_rest(battle) if not one.conditions & UNHEALING]
        rangers = [one for one in living(battle, battle.party & battle.able()) if one.sheet.ranger > 0]
        if not patients or not rangers or waited >= DAY:
            return
        pass_minutes(battle, FIRST_AID)
        for patient in sorted(patients, key=_life_of)[: len(rangers)]:
            if not patient.dead:
                give_first_aid(battle, patient)
        waited += FIRST_AID
        check_the_fallen(battle)
        take_effect(battle)


def _life_of(fighter: Fighter) -> int:
    return fighter.life


def _may_cast(battle: Battle, caster: Fighter, number: i64, patient: Fighter, points: i64) -> bool:
    """With no more than so many points."""
    spell = caster.sheet.spells[number]
    return (
        cost_of(caster, spell, WAIT) <= points
        and not caster.dead
        and battle.able() & caster.bit != 0
        and not has(caster.kept_back, number)
        and (spell.range != SELF or is_area(spell) or patient is caster)
        and caster_refusal(battle, caster, spell) is None
        and readiness_refusal(battle, caster, number) is None
        and not is_immune(spell, patient)
    )


def _cast(battle: Battle, caster: Fighter, number: i64, patient: Fighter) -> None:
    spell = caster.sheet.spells[number]
    if battle.log.listening:
        battle.log.emit(Acted(caster.index, Action.CAST.value, (int(patient.index),), (spell.name,)))
    cast_on(battle, caster, spell, Intent(Action.CAST, patient.index, spell=number), patient.bit)
    take_effect(battle)


def _cure(battle: Battle, party: list[Fighter]) -> None:
    for patient in party:
        for active in patient.effects:
            effect = active.effect
            is_ill = effect.conditions & AILMENTS or effect.tenacity == CURSE or ripens(effect)
            if is_ill and goes_on(battle, patient, active):
                for _try in range(TRIES_AT_A_CURE):
                    if not (patient.bears(effect) and _try_remedy(battle, party, patient, effect)):
                        break


def _try_remedy(battle: Battle, party: list[Fighter], patient: Fighter, effect: Effect) -> bool:
    for caster in party:
        for number, spell in enumerate(caster.sheet.spells):
            if _ends(spell, effect) and _may_cast(battle, caster, number, patient, spendable(caster)):
                _cast(battle, caster, number, patient)
                return True
    return False


def _ends(spell: Spell, effect: Effect) -> bool:
    is_remedy = spell.helpful or does(spell, CURES)
    return is_remedy and cures(spell, effect)


def _rouse(battle: Battle, party: list[Fighter]) -> None:
    """One mind point brings round one who has fainted."""
    for patient in party:
        for caster in party:
            for number, spell in enumerate(caster.sheet.spells if patient.mind == 0 else ()):
                has_fainted = patient.mind == 0 and patient.life > 0 and not patient.conditions & UNHEALING
                if (
                    has_fainted
                    and does(spell, GIVES_MIND)
                    and _may_cast(battle, caster, number, patient, spendable(caster))
                ):
                    _cast(battle, caster, number, patient)


def _heal_the_neediest(battle: Battle, party: list[Fighter], before_sleep: bool) -> bool:
    """Of those on whom a spell is well spent. False if there is none."""
    passed = 0
    while True:
        patient: Fighter | None = None
        for one in party:
            if one.life >= one.max_life or passed & one.bit or not _can_be_healed(one):
                continue
            if patient is None or one.life * patient.max_life < patient.life * one.max_life:
                patient = one
        if patient is None:
            return False
        if _heal(battle, party, patient, before_sleep):
            return True
        passed |= patient.bit


def _can_be_healed(fighter: Fighter) -> bool:
    return not (fighter.dead or fighter.conditions & UNHEALING or fighter.has(HURT_BY_HEALING))


def _heal(battle: Battle, party: list[Fighter], patient: Fighter, before_sleep: bool) -> bool:
    """With the spell that mends most for its cost.

    Unless the patient is below half, at most half may go to waste, no mana stone is spent, and one casting
    is kept for the next fight. Mind points that sleep will give back are not worth keeping.
    """
    healer: Fighter | None = None
    best: i64 = 0
    most = 0.0
    lacking, is_urgent = patient.max_life - patient.life, is_below_half(patient)
    for caster in party:
        for number in range(i64(len(caster.sheet.spells))):
            spell = caster.sheet.spells[number]
            if not (spell.helpful and does(spell, HEALS)) or asks_for_points(spell):
                continue
            cost = cost_of(caster, spell, WAIT)
            mends = (
                -lead_of(spell).harm(spell, spell.lead, patient, power_of(caster, spell), WHOLE, 0) // WHOLE
            )
            points = max(0, caster.mind - 1)
            if not before_sleep and cost > 0:
                if not is_urgent and 2 * lacking < mends:
                    continue
                points = spendable(caster) if is_urgent else points - cost
            worth = float(min(mends, lacking)) / (float(cost) + 0.5)
            if worth > most and _may_cast(battle, caster, number, patient, points):
                healer, best, most = caster, number, worth
    if healer is not None:
        _cast(battle, healer, best, patient)
    return healer is not None
