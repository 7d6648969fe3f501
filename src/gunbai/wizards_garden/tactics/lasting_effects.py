# gunbai: compiled
"""What it is worth to the smart tactic that somebody bears a lasting effect, as damage dealt or spared."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import size
from gunbai.wizards_garden.rules.hit import aids
from gunbai.wizards_garden.rules.legality import Reason, power_problem
from gunbai.wizards_garden.rules.operations import RESISTED
from gunbai.wizards_garden.rules.perception import (
    awareness_of,
    blinding_veil,
    mask_of,
    seen_among,
    sense_that_finds,
    spots,
)
from gunbai.wizards_garden.rules.resistance import QUIET, damage_of, stops
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import WHOLE_FIGHT, Effect, Sense, Source, Status
from gunbai.wizards_garden.tactics.appraisal import Appraisal
from gunbai.wizards_garden.tactics.estimates import POINT, USUAL_ROLL
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen, life_to_take
from gunbai.wizards_garden.tactics.targets import quarry
from gunbai.wizards_garden.tactics.weights import USUAL_BLOW

LAST_RESORT: Final = POINT // 100
CHANCE_A_HALF_POINT: Final = POINT * 7 // 100  # what half a point adds to a check at an average ability


def effect_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, power: Power, target: Fighter, rounds: i64
) -> i64:
    """That of its `effect`, on the side for which it is meant. What adds nothing to another is worth 0."""
    effect = power.effect
    if effect is Effect.WARD:
        return _ward_worth(known, battle, me, power, target, rounds)
    if effect is Effect.BLESSING:
        return _blessing_worth(known, battle, me, power, target, rounds)
    if effect is Effect.CURSE:
        return _curse_worth(known, battle, me, power, target)
    if effect is Effect.CONCEALMENT:
        return _concealment_worth(known, battle, me, power, target, rounds)
    return _sensing_worth(known, battle, target, rounds) if effect is Effect.SENSING else 0


def rounds_of_use(known: SideKnowledge, battle: Battle, me: Fighter, power: Power) -> i64:
    """How long an effect will serve before it ends or the fight seems likely to."""
    if power.duration <= 1 or power.effect is Effect.CURSE:  # a curse serves while its one foe stands
        return power.duration
    life: i64 = 0
    longest = min(power.duration, known.weights.foresight)
    a_round = known.weights.usual_damage * size(battle.side_of(me) & battle.able())
    for foe in battle.opponents(me):
        if foe.status is Status.STANDING and not foe.is_held_for_good():
            life += life_to_take(battle, me, foe)
            if life >= (longest - 1) * a_round:
                return longest
    return 1 + life // a_round


def hold_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, hold: Power, foe: Fighter, rounds: i64
) -> i64:
    if hold.duration == WHOLE_FIGHT:
        return 0 if foe.is_held_for_good() else life_to_take(battle, me, foe) * POINT
    return _respite_worth(known, battle, me, hold, foe, as_seen(battle, me, foe), rounds)


def _respite_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, hold: Power, foe: Fighter, seen: Fighter, rounds: i64
) -> i64:
    """A hold that ends wins nothing. It spares the foe's blows only for as long as the side's own go on."""
    spared = known.menace(seen) * rounds * POINT // 2
    if spared <= 0:
        return 0
    if battle.round > known.weights.patience:  # holding foes off has not won so far, so any blow is better
        return LAST_RESORT
    forgone: i64 = 0
    for attack in known.role(me).attacks:
        if (attack.source is Source.SPELL) == (hold.source is Source.SPELL):
            forgone += max(1, attack.impact)
    if forgone == 0:
        return spared
    menace: i64 = 0
    for ally in battle.comrades(me):
        if ally.is_able():
            menace += known.menace(ally)
    return spared - spared * forgone // (menace * rounds)


def _ward_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, ward: Power, ally: Fighter, rounds: i64
) -> i64:
    """Those in the front rank share the blows, of which about half land."""
    rank = battle.front_rank(battle.side_of(me) & battle.standing)
    spared: i64 = 0
    warded: Fighter | None = None
    for foe in battle.opponents(me):
        if not foe.is_able():
            continue
        for attack in known.role(as_seen(battle, me, foe)).attacks:
            if attack.effect is Effect.DAMAGE and stops(ward, attack):
                warded = warded or ally.supposing(ward)
                spared += damage_of(battle.setup, QUIET, attack, ally)
                spared -= damage_of(battle.setup, QUIET, attack, warded)
    return spared * POINT * rounds // (2 * size(rank))


def _concealment_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, mask: Power, ally: Fighter, rounds: i64
) -> i64:
    """The blows that would miss for being struck blind, as the front rank shares them."""
    before = _blinded_menace(known, battle, me, ally)
    after = _blinded_menace(known, battle, me, ally.supposing(mask))
    rank = battle.front_rank(battle.side_of(me) & battle.standing)
    return (after - before) * CHANCE_A_HALF_POINT * rounds // size(rank)


def _blinded_menace(known: SideKnowledge, battle: Battle, me: Fighter, ally: Fighter) -> i64:
    """The menace of the foes whom its concealment should fool, times the half points that it gains."""
    veil = mask_of(ally, Sense.SIGHT)
    if veil is None:
        return 0
    total: i64 = 0
    for foe in battle.opponents(me):
        if not foe.is_able():
            continue
        seen = as_seen(battle, me, foe)
        level = awareness_of(QUIET, seen)
        if seen.sheet.wizardry is not None:
            level = 2 * USUAL_ROLL
        if not spots(foe, level, veil.impact) and sense_that_finds(seen, ally, veil.impact) is None:
            # A monster whose senses are only guessed may well have a nose.
            is_guessed = seen is not foe and seen.sheet.wizardry is None
            total += known.menace(seen) * veil.impact // (2 if is_guessed else 1)
    return total


def _sensing_worth(known: SideKnowledge, battle: Battle, ally: Fighter, rounds: i64) -> i64:
    """Worth a try for one who perceives no foe that can act, though nobody can tell whether it will serve."""
    if not ally.fooled_by:
        return 0
    for foe in battle.opponents(ally):
        if foe.is_able() and blinding_veil(ally, foe) is None:
            return 0
    return known.menace(ally) * rounds * USUAL_BLOW * CHANCE_A_HALF_POINT // 2


def _blessing_worth(
    known: SideKnowledge, battle: Battle, me: Fighter, blessing: Power, ally: Fighter, rounds: i64
) -> i64:
    foes = quarry(battle, seen_among(battle, me, battle.standing_foes(me)))
    if not foes:
        return 0
    seen = as_seen(battle, me, battle.fighters[battle.nearest(foes)])
    gain: i64 = 0
    for attack in known.role(ally).attacks:
        if aids(blessing, attack) and power_problem(ally, attack) is Reason.NONE:
            # This round's spells are cast before the blessing is.
            uses = rounds - (1 if attack.source is Source.SPELL else 0)
            gain += _gain(known, battle, ally, attack, seen, blessing) * uses
    return gain


def _curse_worth(known: SideKnowledge, battle: Battle, me: Fighter, curse: Power, foe: Fighter) -> i64:
    """A curse on an unknown foe is not on its stand-in, so the one that is running is looked at here."""
    running = foe.strongest_curse(curse.lowers)
    allies = battle.side_of(me) & battle.able()
    rounds = min(curse.duration, life_to_take(battle, me, foe) // (known.weights.usual_damage * size(allies)))
    if rounds == 0 or (running is not None and running.impact >= curse.impact):
        return 0
    seen = as_seen(battle, me, foe)
    gain: i64 = 0
    for ally in battle.comrades(me):
        if ally.is_able():
            for attack in known.role(ally).attacks:
                gain += _gain(known, battle, ally, attack, seen, curse)
    return gain * min(rounds, known.weights.foresight)


def _gain(
    known: SideKnowledge, battle: Battle, ally: Fighter, attack: Power, seen: Fighter, effect: Power
) -> i64:
    """What a blessing or a curse adds to an attack. One that gives a condition counts as one point."""
    now, then = known.appraise(battle, ally, attack, seen), known.appraise(battle, ally, attack, seen, effect)
    return _expected(attack, then) - _expected(attack, now)


def _expected(attack: Power, appraisal: Appraisal) -> i64:
    if attack.effect is Effect.DAMAGE:
        return appraisal.chance * appraisal.points
    return appraisal.chance * (0 if appraisal.points == RESISTED else 1)
