# gunbai: compiled
"""What it is worth to the smart tactic that somebody bears a lasting effect, as damage dealt or spared."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import size
from gunbai.wizards_garden.rules.hit import aids
from gunbai.wizards_garden.rules.legality import Reason, power_problem
from gunbai.wizards_garden.rules.perception import (
    awareness_of,
    blinding_veil,
    mask_of,
    masks,
    sense_that_finds,
    spots,
)
from gunbai.wizards_garden.rules.resistance import QUIET, stops
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Sense, Source, Status
from gunbai.wizards_garden.tactics.estimates import USUAL_ROLL
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen, life_to_take
from gunbai.wizards_garden.tactics.survey import (
    A_LITTLE,
    Rating,
    Survey,
    price_of_life,
    worth_of_wound,
)
from gunbai.wizards_garden.tactics.weights import LAST_RESORT, PATIENCE

CHANCE_A_HALF_POINT: Final = 0.07  # what half a point adds to a check at an average ability
SCREENED: Final = 0.03  # the share of the attacks that comes to one who is now out of their reach


def effect_worth(
    known: SideKnowledge,
    survey: Survey,
    battle: Battle,
    me: Fighter,
    power: Power,
    target: Fighter,
    rounds: float,
) -> float:
    """That of its `effect`, on an ally. What adds nothing to another is worth 0."""
    effect, weights = power.effect, known.weights
    if effect is Effect.BLESSING:
        return weights.blessing * _blessing_worth(known, survey, battle, power, target, rounds)
    if effect is Effect.SENSING:
        return _sensing_worth(known, battle, target) * rounds
    if effect is Effect.WARD:
        spared = weights.ward * _spared_by_ward(known, survey, battle, power, target)
    elif effect is Effect.CONCEALMENT:
        spared = weights.veil * _spared_by_veil(known, survey, battle, me, power, target)
    else:
        return 0.0
    rating = survey.ratings[target.index]
    return spared * rounds * price_of_life(weights, survey, rating.threat, target.life)


def rounds_of_use(known: SideKnowledge, survey: Survey, battle: Battle, me: Fighter, power: Power) -> float:
    """How long an effect will serve before it ends or the fight seems likely to."""
    if power.duration <= 1:
        return float(power.duration)
    longest = min(float(power.duration), known.weights.foresight)
    life: i64 = 0
    for foe in battle.opponents(me):
        if foe.status is Status.STANDING and not foe.is_held_for_good() and battle.standing & foe.bit:
            life += life_to_take(battle, me, foe)
            if float(life) >= longest * survey.pace:
                return longest
    return max(1.0, float(life) / survey.pace)


def respite_worth(
    known: SideKnowledge, survey: Survey, battle: Battle, me: Fighter, hold: Power, foe: Fighter, left: float
) -> float:
    """A hold that ends wins nothing. It spares the foe's attacks only for as long as the side's own go on."""
    weights, rating = known.weights, survey.ratings[foe.index]
    is_alone = battle.side_of(me) & battle.able() == me.bit
    if battle.round > PATIENCE or (is_alone and hold.duration <= 1):
        return LAST_RESORT * LAST_RESORT if hold.duration > 0 else 0.0
    rounds = min(float(hold.duration), weights.hold_outlasts + left / (rating.taken + A_LITTLE))
    return weights.hold * min(rounds, weights.foresight) * rating.threat * survey.exchange


def curse_worth(
    known: SideKnowledge, survey: Survey, battle: Battle, me: Fighter, curse: Power, foe: Fighter, left: float
) -> float:
    """A curse on an unknown foe is not on its stand-in, so the one that is running is looked at here."""
    running = foe.strongest_curse(curse.lowers)
    if (running is not None and running.impact >= curse.impact) or foe.is_held_for_good():
        return 0.0
    seen = as_seen(battle, me, foe)
    gain = 0.0
    for ally in survey.allies:
        if ally.able > 0:
            for attack in ally.role.attacks:
                gain += ally.able * known.appraise(battle, ally.role.bare, attack, seen, curse).gain
    rating = survey.ratings[foe.index]
    rounds = min(float(curse.duration), left / (rating.taken + gain + A_LITTLE))
    return known.weights.curse * gain * rounds * worth_of_wound(known.weights, rating, left)


def _share_of(battle: Battle, ally: Fighter, attack: Power) -> float:
    """Of the uses of a foe's attack. Those who are open to one that takes a single target share it."""
    standing = battle.side_of(ally) & battle.standing
    open_to = battle.no_farther_than(attack.reach, standing) or battle.front_rank(standing)
    if not open_to & ally.bit:
        return SCREENED
    return 1.0 if attack.several else 1 / float(size(open_to))


def _spared_by_ward(
    known: SideKnowledge, survey: Survey, battle: Battle, ward: Power, ally: Fighter
) -> float:
    spared = 0.0
    for foe in survey.foes:
        if foe.standing > 0:
            usual = _spared_of(known, battle, foe, foe.role.attacks, ward, ally)
            other = _spared_of(known, battle, foe, foe.role.alternatives, ward, ally)
            spared += foe.standing * (usual + other * known.weights.scarce)
    return spared


def _spared_of(
    known: SideKnowledge, battle: Battle, foe: Rating, attacks: tuple[Power, ...], ward: Power, ally: Fighter
) -> float:
    spared = 0.0
    for attack in attacks:
        if attack.effect is not Effect.DAMAGE or not stops(ward, attack):
            continue
        if foe.standing > 1 or not battle.fighters[foe.index].is_used_up(attack):
            spared -= known.appraise(battle, foe.role.bare, attack, ally, ward).gain * _share_of(
                battle, ally, attack
            )
    return spared


def _spared_by_veil(
    known: SideKnowledge, survey: Survey, battle: Battle, me: Fighter, mask: Power, ally: Fighter
) -> float:
    """The blows that would miss for being struck blind."""
    running = mask_of(ally, Sense.SIGHT)
    if running is None and len(mask.senses) == 1 and masks(mask, Sense.SIGHT):  # the usual case needs no copy
        return _blinded_menace(survey, battle, me, ally, mask) * CHANCE_A_HALF_POINT
    masked = ally.supposing(mask)
    after = _blinded_menace(survey, battle, me, masked, mask_of(masked, Sense.SIGHT))
    return (after - _blinded_menace(survey, battle, me, ally, running)) * CHANCE_A_HALF_POINT


def _blinded_menace(survey: Survey, battle: Battle, me: Fighter, ally: Fighter, veil: Power | None) -> float:
    """The menace of the foes whom its concealment should fool, times the half points that it gains."""
    if veil is None:
        return 0.0
    total = 0.0
    for foe in battle.opponents(me):
        if not foe.is_able() or not battle.standing & foe.bit:
            continue
        seen = as_seen(battle, me, foe)
        level = awareness_of(QUIET, seen)
        if seen.sheet.wizardry is not None:
            level = 2 * USUAL_ROLL
        if not spots(foe, level, veil.impact) and sense_that_finds(seen, ally, veil.impact) is None:
            # A monster whose senses are only guessed may well have a nose.
            is_guessed = seen is not foe and seen.sheet.wizardry is None
            for attack in survey.ratings[foe.index].role.attacks:
                menace = float(attack.impact * veil.impact) * _share_of(battle, ally, attack)
                total += menace / 2 if is_guessed else menace
    return total


def _sensing_worth(known: SideKnowledge, battle: Battle, ally: Fighter) -> float:
    """Worth a try for one who perceives no foe that can act, though nobody can tell whether it will serve."""
    if not ally.fooled_by:
        return 0.0
    for foe in battle.opponents(ally):
        if foe.is_able() and battle.standing & foe.bit and blinding_veil(ally, foe) is None:
            return 0.0
    return float(known.menace(ally) * USUAL_ROLL) * CHANCE_A_HALF_POINT


def _blessing_worth(
    known: SideKnowledge, survey: Survey, battle: Battle, blessing: Power, ally: Fighter, rounds: float
) -> float:
    foe = survey.chief_foe
    gain = 0.0
    for attack in known.role(ally).attacks:
        if foe is not None and aids(blessing, attack) and power_problem(ally, attack) is Reason.NONE:
            # This round's spells are cast before the blessing is.
            uses = rounds - 1 if attack.source is Source.SPELL else rounds
            gain += uses * known.appraise(battle, ally, attack, foe.body.bare, blessing).gain
    return gain
