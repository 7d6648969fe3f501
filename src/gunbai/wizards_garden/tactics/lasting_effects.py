# gunbai: compiled
"""What it is worth to the smart tactic that somebody bears a lasting effect, as damage dealt or spared."""

from typing import Final

from gunbai.core.group import Group
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle, bands_apart
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import ALL_SPELLS, ALL_WEAPONS, LONG, NEAR, OUT_OF_ACTION, Effect
from gunbai.wizards_garden.tactics.estimates import USUAL_ROLL
from gunbai.wizards_garden.tactics.looks import Exposure
from gunbai.wizards_garden.tactics.prospects import Prospect, Prospects
from gunbai.wizards_garden.tactics.survey import A_LITTLE, Survey
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

CHANCE_A_HALF_POINT: Final = 0.07  # what half a point adds to a check at an average ability


def effect_worth(
    prospects: Prospects, battle: Battle, me: Fighter, power: Power, ally: Fighter, to_beat: float
) -> float:
    """That of its `effect`. What adds nothing to another is worth 0, as may be what cannot pass `to_beat`."""
    survey = prospects.survey
    effect, weights = power.effect, survey.weights
    if effect is Effect.BLESSING:
        if not survey.known.role(ally).strikes and power.aids == ALL_WEAPONS:
            return 0.0
        rounds = min(prospects.rounds_of_use(battle, me, power), weights.blessing_foresight)
        return weights.blessing * _blessing_worth(survey, battle, power, ally, rounds)
    if effect is Effect.SENSING:
        rounds = min(prospects.rounds_of_use(battle, me, power), weights.foresight)
        return _sensing_worth(survey, battle, ally) * rounds
    if effect is not Effect.WARD and effect is not Effect.CONCEALMENT:
        return 0.0
    price = survey.price_of_life(survey.allies.kind_of(ally).threat, ally.life)
    price *= weights.ward if effect is Effect.WARD else weights.veil
    return price * _spared(prospects, battle, me, power, ally, to_beat / price)


def respite_worth(survey: Survey, battle: Battle, me: Fighter, hold: Power, mark: Prospect) -> float:
    """A hold that ends wins nothing. It spares the foe's attacks only for as long as the side's own go on."""
    weights, kind = survey.weights, mark.kind
    if survey.is_dragging(battle) or (hold.duration <= 1 and battle.side_of(me) & battle.able() == me.bit):
        return LAST_RESORT * LAST_RESORT if hold.duration > 0 else 0.0
    lives = weights.hold_outlasts + weights.hold_aside * survey.rounds + mark.left / (kind.taken + A_LITTLE)
    longest = min(float(hold.duration), weights.foresight)
    rounds = min(longest, lives) * lives / (lives + weights.hold_wasted)
    return weights.hold * rounds * kind.threat * survey.exchange


def curse_worth(survey: Survey, battle: Battle, curse: Power, mark: Prospect) -> float:
    """A curse on an unknown foe is not on its stand-in, so the one that is running is looked at here."""
    running = mark.foe.strongest_curse(curse.lowers)
    if (running is not None and running.impact >= curse.impact) or mark.foe.is_held_for_good():
        return 0.0
    before = survey.allies.exposure_of(battle, mark.seen).damage
    after = survey.allies.exposure_of(battle, survey.known.variant(mark.seen, curse)).damage
    rounds = min(float(curse.duration), mark.left / (after + A_LITTLE))
    return survey.weights.curse * (after - before) * rounds * mark.a_point


def _spared(
    prospects: Prospects, battle: Battle, me: Fighter, shelter: Power, ally: Fighter, to_beat: float
) -> float:
    """The harm that a ward or concealment should keep off, for as long as its bearer lasts."""
    survey = prospects.survey
    weights, look = survey.weights, survey.known.look(ally)
    exposure = survey.foes.exposure_of(battle, look)
    front = battle.front_rank(battle.side_of(ally) & battle.able())
    is_behind = not front & ally.bit
    first_lines, second_lines = 1.0, 0.0
    if is_behind:
        first_lines = second_lines = weights.screened
    elif front != ally.bit and not _is_prey(survey, battle, ally, front):
        first_lines, second_lines = weights.beside, 1.0
    middle = weights.screened if is_behind and ally.band == LONG else 1.0
    before = _drawn(survey, ally, exposure, first_lines, second_lines, middle)
    if before * weights.ward_foresight <= to_beat:
        return 0.0
    rounds = min(prospects.rounds_of_use(battle, me, shelter), weights.ward_foresight)
    if before * rounds <= to_beat or _is_coming(survey, battle, shelter, ally):
        return 0.0
    exposure = survey.foes.exposure_of(battle, survey.known.variant(look, shelter))
    after = _drawn(survey, ally, exposure, first_lines, second_lines, middle)
    life = float(ally.life - OUT_OF_ACTION) * weights.ward_outlasts
    return max(before - after, 0.0) * rounds * life / (life + after * rounds + A_LITTLE)


def _is_coming(survey: Survey, battle: Battle, ward: Power, ally: Fighter) -> bool:
    """Whether one who has yet to declare can give as much to the bearer and to others at once."""
    if ward.effect is not Effect.WARD or ward.several:
        return False
    for other in battle.comrades(ally):
        wide = survey.known.role(other).ward
        if wide is None or not wide.several or other.index <= battle.decider or not other.is_able():
            continue
        if wide.impact >= ward.impact and wide.stops == ward.stops and bands_apart(other, ally) <= wide.reach:
            return True
    return False


def _is_prey(survey: Survey, battle: Battle, ally: Fighter, front: Group) -> bool:
    lure = _lure(survey, battle, ally)
    for other in battle.comrades(ally):
        if other.band == ally.band and other is not ally and front & other.bit:
            its = _lure(survey, battle, other)
            if its > lure or (its == lure and other.index < ally.index):
                return False
    return True


def _lure(survey: Survey, battle: Battle, ally: Fighter) -> float:
    return survey.lure(ally, survey.foes.exposure_of(battle, survey.known.look(ally)), 0.0)


def _drawn(
    survey: Survey, ally: Fighter, exposure: Exposure, first_lines: float, second_lines: float, middle: float
) -> float:
    """The harm that should come its way in a round, if it draws these shares of each sort."""
    share = 1 / survey.allies.standing
    harm = exposure.blows * first_lines + exposure.second_blows * second_lines + exposure.far * share
    swept = survey.weights.swept + survey.weights.swept_prey * first_lines
    harm += (exposure.around_middle * swept + exposure.aimed * share) * middle
    return harm + exposure.around_near if ally.band == NEAR else harm


def _sensing_worth(survey: Survey, battle: Battle, ally: Fighter) -> float:
    """Worth a try for one who perceives no foe that can act, though nobody can tell whether it will serve."""
    if not ally.fooled_by:
        return 0.0
    for foe in battle.opponents(ally):
        if foe.is_able() and battle.standing & foe.bit and blinding_veil(ally, foe) is None:
            return 0.0
    return float(survey.known.role(ally).menace * USUAL_ROLL) * CHANCE_A_HALF_POINT


def _blessing_worth(survey: Survey, battle: Battle, blessing: Power, ally: Fighter, rounds: float) -> float:
    look = survey.known.look(ally)
    band = min(ally.band, look.role.post) if look.role.is_armed else ally.band
    before = survey.foes.output_of(battle, look).at(band)
    after = survey.foes.output_of(battle, survey.known.variant(look, blessing)).at(band)
    # This round's spells are cast before the blessing is, and one who has fallen back strikes no blow.
    is_late = band != ally.band or blessing.aids == ALL_SPELLS
    return (after - before) * (rounds - 1 if is_late else rounds)
