# gunbai: compiled
"""What one casting is worth on one target, in the balance of forces."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, only, rest
from gunbai.sword_world.rules.basics.derived_numbers import half
from gunbai.sword_world.rules.basics.effect_changes import cannot_bear, displaces
from gunbai.sword_world.rules.basics.interference import is_undone_by_attack, locked_with
from gunbai.sword_world.rules.magic.aiming import enchantment_refusal
from gunbai.sword_world.rules.magic.operations import asks_for_points, cures
from gunbai.sword_world.rules.magic.summoning import summons_refusal, what_comes
from gunbai.sword_world.state.abilities import USUAL_ROUNDS, Effect, Slot, Spell
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import (
    AS_IT_RUNS_OUT,
    BLIND,
    CONCENTRATING,
    OUT_COLD,
    POISONED,
    PRONE,
    RESISTING,
    SINGING,
    UNHEALING,
)
from gunbai.sword_world.tactics.beliefs import mind_believed
from gunbai.sword_world.tactics.declared_spells import spared_by_effect
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.estimates import chance_of_wound, within_bounds
from gunbai.sword_world.tactics.hazards import hazard_at
from gunbai.sword_world.tactics.judgement import Seen
from gunbai.sword_world.tactics.lineup import is_proof
from gunbai.sword_world.tactics.looks import OUT_OF_ACTION, NewLook
from gunbai.sword_world.tactics.prospects import Prospect, rounds_of
from gunbai.sword_world.tactics.rules import is_declared_on

ROUNDS_ON_TRUST: Final = 4
MATCHES_A_TOTAL: Final = 0.55
ON_THE_BRACED: Final = 0.45  # what is left of a spell's worth against 抵抗専念
LEAST_USE: Final = 0.2  # of an ally who does no harm, beside an average one
ONCE: Final[i64] = 1
SCRATCH: Final = 0.26  # of one's life
OVERSHOOT: Final = 0.25  # of the last casting, which takes more than is left


def worth_on(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    forces = thinking.forces
    loss = 0.0
    if prospect.wound < 0.0:
        loss -= _gain_by_healing(thinking, -prospect.wound, target)
    elif prospect.wound > 0.0 or prospect.fells > 0.0:
        weight = thinking.weights.damage if prospect.wound > 0.0 else thinking.weights.felling
        if is_proof(target.look) and target.fighter.side is not thinking.fighter.side:
            weight *= thinking.weights.sole_means
        loss += forces.loss_by_harm(target, prospect.wound, 1.0, prospect.fells) * weight
    if prospect.mind > 0.0:
        loss += _loss_of_mind(thinking, prospect, target)
    if prospect.stops > 0.0 and target.look.is_active:
        loss += (
            prospect.stops
            * forces.loss_by_idling(target, forces.outlook - prospect.onset)
            * thinking.weights.curse
        )
    if prospect.rounds > 0.0 and (not target.fighter.effects or _takes_hold(prospect, target)):
        loss += _loss_by_effect(thinking, prospect, target)
    if (prospect.cures or prospect.ousts) and target.fighter.effects:
        loss += _loss_by_cure(thinking, prospect, target) * thinking.weights.remedy
    if target.fighter.stance & RESISTING and prospect.works < 1.0:
        loss *= ON_THE_BRACED
    worth = thinking.worth_of(target, loss)
    if prospect.spell.summons is not None:
        worth += prospect.works * _worth_of_summons(thinking, prospect.spell)
    return worth + worth_to_self(thinking, prospect)


def worth_to_self(thinking: Deliberation, prospect: Prospect) -> float:
    """Of the life that it costs or gives its caster, whom one target's is mostly enough to mend."""
    if prospect.to_self == 0.0:
        return 0.0
    lacks = float(thinking.fighter.max_life - thinking.fighter.life)
    return -thinking.cost_of_wounds(max(prospect.to_self, -lacks))


def _worth_of_summons(thinking: Deliberation, spell: Spell) -> float:
    """They act from the next round."""
    battle, forces = thinking.battle, thinking.forces
    worth = 0.0
    if summons_refusal(battle, thinking.fighter, spell) is None:
        for creature in what_comes(battle, thinking.fighter, spell):
            worth += forces.as_if_up(battle, creature, float(creature.max_life)).stake
    return worth * (1.0 - 1.0 / forces.outlook) * thinking.weights.summoning


def _gain_by_healing(thinking: Deliberation, points: float, patient: Seen) -> float:
    """It counts for more the nearer the patient is to falling, and nothing for a scratch."""
    fighter = patient.fighter
    life = patient.life - min(0.0, patient.incoming)
    lacks = float(fighter.max_life) - life
    if lacks < SCRATCH * float(fighter.max_life):
        return 0.0
    gain = thinking.forces.gain_by_life(patient, life, min(points, lacks))
    # Foes can pass over one who does them no harm, so a dog is not worth the points.
    gain *= min(1.0, LEAST_USE + patient.share * thinking.forces.ours.heads)
    return gain * thinking.forces.danger_to(patient) * thinking.weights.healing


def worth_of_rescue(thinking: Deliberation, prospect: Prospect, fallen: Fighter) -> float:
    """Of bringing round one who is down, or nearer to it."""
    points = -prospect.wound
    likely = 0.0
    if fallen.life <= 0:
        short = float(1 - fallen.life)
        likely = (
            max(chance_of_wound(points, 1 - fallen.life), 0.4 * points / (points + short))
            if points > 0.0
            else 0.0
        )
    elif fallen.max_mind > 0 and fallen.mind == 0:
        likely = 1.0 if prospect.mind < 0.0 else 0.0
    elif any(active.effect.conditions & OUT_COLD and _ends(prospect, active) for active in fallen.effects):
        likely = prospect.works
    if likely == 0.0:
        return 0.0
    life = within_bounds(float(fallen.life) + points, 1.0, float(fallen.max_life))
    patient = thinking.forces.as_if_up(thinking.battle, fallen, life)
    if patient.incoming < 0.0 and float(fallen.life) - patient.incoming > 2.0:
        return 0.0
    return likely * patient.stake * thinking.weights.rescue * thinking.forces.own_side


def _loss_of_mind(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    """No weapon adds to it, so it counts only if the caster can fell the target before its allies would."""
    forces, castable = thinking.forces, prospect.castable
    mind = float(mind_believed(target.fighter, target.look.sheet))
    count = points_to_name(thinking, prospect, target)
    points = prospect.mind * float(count)
    needed = _castings_to_take(mind, points)
    wait = 0.6 * (needed - 1.0) / (forces.outlook * target.span)
    loss = target.stake / (needed * (1.0 + wait + 0.5 * wait * wait))
    if castable is not None and castable.cost > 0:
        enough = float(spendable(thinking.fighter) // (castable.cost * count)) / needed
        loss *= within_bounds(2.0 * enough - 1.2, 0.0, 1.0)
    if target.incoming > 0.0:
        loss *= target.life * target.life / (target.life * target.life + target.incoming * target.incoming)
    lost_magic = target.fuel * target.look.extra / forces.force_of(target.fighter).harm
    weights = thinking.weights
    loss = min(loss * weights.mind_damage, target.stake)
    loss += 0.5 * lost_magic * min(1.0, points / mind)
    return loss - forces.worth_of_sleep(target, points) if target.look.is_lulled and points < mind else loss


def _castings_to_take(mind: float, points: float) -> float:
    return max(1.0, mind / points + OVERSHOOT)


def points_to_see_through(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    """The mind points that a caster commits itself to, since half a mind taken is nothing taken."""
    if prospect.mind <= 0.0 or prospect.castable is None:
        return 0.0
    mind = float(mind_believed(target.fighter, target.look.sheet))
    count = float(points_to_name(thinking, prospect, target))
    return float(prospect.castable.cost) * count * _castings_to_take(mind, prospect.mind * count)


def points_to_name(thinking: Deliberation, prospect: Prospect, target: Seen) -> i64:
    """For a spell that is paid for by the point: enough to bring round or to fell, if it has them."""
    if not asks_for_points(prospect.spell):
        return 1
    wanted = half(mind_believed(target.fighter, target.look.sheet)) if prospect.mind > 0.0 else 2
    return max(1, min(wanted, spendable(thinking.fighter) - 1))


def times_paid(thinking: Deliberation, prospect: Prospect, target: Seen) -> i64:
    """How many times its least cost one casting takes."""
    return points_to_name(thinking, prospect, target) if prospect.mind > 0.0 else ONCE


def spendable(caster: Fighter) -> i64:
    """Never to the point of fainting."""
    return max(0, caster.mind - 1) + caster.stones


def can_still_cast(seen: Seen) -> bool:
    repertoire = seen.look.repertoire
    return len(repertoire.castables) > 0 and spendable(seen.fighter) >= repertoire.cheapest


def _loss_by_effect(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    forces, weights, effect = thinking.forces, thinking.weights, prospect.effect
    rounds = min(prospect.rounds, forces.outlook * target.span - 0.5 - prospect.onset)
    if rounds <= 0.0:
        return 0.0
    loss = forces.loss_by_change(thinking.battle, target, look_after(thinking, prospect, target))
    if effect is not None:
        if effect.conditions & OUT_OF_ACTION:
            loss *= weights.sleep
        if effect.slot is Slot.WEAPON and forces.theirs.toughest_is_proof:
            loss *= weights.enchanting
        if effect.zone and effect.move == 0:  # one who is slowed to a crawl stays
            rounds *= weights.zone
        if is_undone_by_attack(effect):  # only while there are others to strike
            others = 1.0 - target.part
            rounds = min(rounds, 0.5 + 1.2 * forces.outlook * others * others)
            loss *= 1.0 if effect.resisted_each_round else weights.lulling
        if effect.conditions & PRONE and target.look.is_active and not target.fighter.conditions & PRONE:
            loss += 0.25 * target.share
    loss *= rounds / forces.outlook * (weights.curse if loss > 0.0 else weights.blessing)
    if effect is not None and prospect.steels:
        loss -= spared_by_effect(thinking, target, effect)
    if prospect.each_round > 0.0:
        loss += forces.loss_by_harm(target, prospect.each_round * rounds, 1.0, 0.0)
    if target.incoming > 0.0:  # it may not live to bear it
        loss *= target.life / (target.life + target.incoming)
    return loss * (prospect.works + prospect.partly)


def _takes_hold(prospect: Prospect, target: Seen) -> bool:
    """Not on one who is out of action, or who bears the like already."""
    effect = prospect.effect
    if effect is not None and not effect.stacks:
        for active in target.fighter.effects:
            is_alike = effect.slot is not Slot.NONE and active.effect.slot is effect.slot
            if is_alike or active.effect is effect or active.effect.conditions & effect.conditions:
                return False
    return target.look.is_active


def look_after(thinking: Deliberation, prospect: Prospect, target: Seen) -> NewLook:
    if prospect.after is None:
        battle, looks, effect = thinking.battle, thinking.judgement.looks, prospect.effect
        before = look = looks.all[target.look.core]
        if prospect.disarms:
            look = looks.disarmed(battle, look)
        if effect is not None and not (effect.slot is Slot.WEAPON and enchantment_refusal(battle, look.body)):
            look = looks.under(battle, look, effect)
        prospect.after = NewLook(before, look)
    return prospect.after


def _ends(prospect: Prospect, active: ActiveEffect) -> bool:
    """By a cure, or by taking its place, as a song on the mind does that of a sleep."""
    ousting = prospect.ousts
    if ousting is not None and not active.is_of(ousting.effect) and displaces(ousting, active):
        return True
    return prospect.cures and cures(prospect.spell, active.effect)


def is_called_for(remedy: Prospect, patient: Fighter) -> bool:
    """It heals, or ends something that the patient bears."""
    return remedy.wound != 0.0 or remedy.mind != 0.0 or any(_ends(remedy, one) for one in patient.effects)


def _loss_by_cure(thinking: Deliberation, prospect: Prospect, target: Seen) -> float:
    forces = thinking.forces
    ended: Group = 0
    rounds, rounds_held, works, is_ripening = 0.0, 0.0, prospect.works, False
    for place, active in enumerate(target.fighter.effects):
        if _ends(prospect, active):
            ended |= only(place)
            left = float((active.ends - thinking.battle.end_of_round()) // MOMENTS_IN_ROUND)
            lasts = min(left, rounds_of(active.effect, USUAL_ROUNDS, 0.5))
            rounds = max(rounds, lasts)
            if active.effect.conditions & OUT_OF_ACTION:
                rounds_held = max(rounds_held, lasts)
            if active.effect.target_score or active.effect.conditions & POISONED:
                works = min(works, MATCHES_A_TOTAL)
            is_ripening = is_ripening or _turns_into_a_hold(active.effect)
    if is_ripening:
        return -works * target.stake
    if rounds == 0.0:
        return 0.0
    rounds = rounds_held or rounds  # a sleep is no longer for a song that ends with it
    cured = thinking.judgement.looks.without(thinking.battle, target.look, ended)
    return (
        works
        * forces.loss_by_change(thinking.battle, target, cured)
        * min(rounds, forces.outlook - 0.5)
        / forces.outlook
    )


def _turns_into_a_hold(effect: Effect) -> bool:
    """As a ghoul's poison does."""
    for trigger in effect.triggers:
        sequel = trigger.spell.effect
        if trigger.when == AS_IT_RUNS_OUT and sequel is not None and sequel.conditions & OUT_OF_ACTION:
            return True
    return False


def is_kept_up(spell: Spell) -> bool:
    return spell.effect is not None and spell.effect.needs_concentration


def cost_of_upkeep(thinking: Deliberation, spell: Spell) -> float:
    """A caster who concentrates or sings does nothing else, so somebody else must do the fighting."""
    if not is_kept_up(spell):
        return 0.0
    forces = thinking.forces
    if not has_helper(thinking.battle, thinking.fighter):
        return 1000.0
    return forces.loss_by_idling(thinking.me, forces.outlook - 1.0) * forces.own_side


def is_worth_keeping_up(thinking: Deliberation) -> bool:
    """Whether what it concentrates on, or sings, does more than it could do otherwise."""
    battle, caster, looks = thinking.battle, thinking.fighter, thinking.judgement.looks
    if not has_helper(battle, caster):
        return False
    worth = 0.0
    bearers = battle.sustained & (thinking.foes | (battle.side_of(caster) & battle.standing))
    while bearers:
        bearer = thinking.seen(first(bearers))
        bearers = rest(bearers)
        held: Group = 0
        is_ripening = False
        for place, active in enumerate(bearer.fighter.effects):
            if active.is_sustained_by(caster.index):
                held |= only(place)
                is_ripening = is_ripening or len(active.effect.triggers) > 0
                worth -= thinking.worth_of(bearer, spared_by_effect(thinking, bearer, active.effect))
        if held:
            freed = looks.without(battle, bearer.look, held)
            loss = -thinking.forces.loss_by_change(battle, bearer, freed)
            if not bearer.look.repertoire.castables and looks.all[freed.after].repertoire.castables:
                # A silenced caster looks harmless only while it lasts.
                loss = max(loss, 1.0 / thinking.forces.force_of(bearer.fighter).heads)
            worth += thinking.worth_of(bearer, bearer.share if is_ripening else loss)
    is_summoner = (battle.tethered | battle.sustained) & battle.summoned & battle.side_of(caster) != 0
    if caster.conditions & SINGING:  # as when it began, or it would leave off and begin again
        worth *= thinking.weights.area
    return is_summoner or worth > 0.5 * thinking.me.share


def has_helper(battle: Battle, caster: Fighter) -> bool:
    """Whether an ally is free to fight, and has been doing a point a round."""
    for ally in battle.comrades(caster):
        is_free = ally is not caster and not ally.conditions & CONCENTRATING and battle.able() & ally.bit != 0
        if is_free and ally.damage_dealt + ROUNDS_ON_TRUST >= battle.round:
            return True
    return False


def _is_pointless_there(thinking: Deliberation, effect: Effect, target: Fighter) -> bool:
    """A storm wakes a sleeper, and the dark hides a foe from as many as it blinds."""
    if effect.zone and effect.conditions & BLIND:
        return not cannot_bear(thinking.fighter, effect)
    battle = thinking.battle
    return (
        len(battle.zones) > 0
        and is_undone_by_attack(effect)
        and hazard_at(battle, target, target) is not None
    )


def would_be_wasted(thinking: Deliberation, prospect: Prospect, target: Fighter) -> bool:
    """It was seen lost on that kind, might stray in a grapple, meets a curse, or repeats a spell."""
    battle, spell = thinking.battle, prospect.spell
    if (battle.noticed and battle.has_noticed(target, spell.name)) or (
        spell.shot and locked_with(battle, target) != NOBODY
    ):
        return True
    if prospect.effect is not None and _is_pointless_there(thinking, prospect.effect, target):
        return True
    if target.conditions & UNHEALING and (prospect.wound < 0.0 or prospect.mind < 0.0):
        return True
    if prospect.wound != 0.0 or prospect.mind != 0.0:
        return False
    if prospect.fells > 0.0 and spell.effect is not None and spell.effect.conditions & target.conditions:
        return True
    return thinking.judgement.hears_spells and is_declared_on(battle, thinking.fighter, spell, target)
