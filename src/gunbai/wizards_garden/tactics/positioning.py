# gunbai: compiled
"""Where the smart tactic stands."""

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice
from gunbai.core.tactics import is_below_half
from gunbai.wizards_garden.rules.effects import restored_by
from gunbai.wizards_garden.rules.reach import may_flee
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import FLEE, MOVES, SAME_BAND
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import LONG, NEAR, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.worth import SmartJudge


def choose_move(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    role = judge.known.role(me)
    if me.sheet.wits is not Wits.CUNNING:
        if me.sheet.wits is Wits.ANIMAL and _loses_heart(battle, me):
            return FLEE if may_flee(me) else MOVES[LONG]
        return MOVES[role.post]
    judge.survey.follow(battle)
    band = judge.formation.band_for(battle, me)
    if judge.survey.is_dragging(battle) and role.band != SAME_BAND and role.cure is None:
        band = min(band, role.band)
    cure = role.cure
    if cure is not None and not me.is_used_up(cure):
        band = _within_reach_of_patient(judge, battle, me, cure, band)
    return MOVES[band]


def is_at_bay(known: SideKnowledge, battle: Battle, me: Fighter, band: i64) -> bool:
    """Whether it was just run down, and at `band` would again have neither a screen nor its own attacks.

    It then stands and fights for a round, so that a chase comes to an end.
    """
    if me.run_down_from == NEAR or band <= me.band or band <= known.role(me).band:
        return False
    return not any(ally is not me and ally.is_able() and ally.band < band for ally in battle.comrades(me))


def _loses_heart(battle: Battle, me: Fighter) -> bool:
    """The last of a pack of its kind runs once it is badly hurt. The party's own beasts stay."""
    if not is_below_half(me) or me.side is not Side.ENEMIES:
        return False
    if battle.enemies & battle.standing != me.bit:
        return False
    return any(
        one is not me and one.sheet.name == me.sheet.name and battle.enemies & one.bit
        for one in battle.comrades(me)
    )


def _within_reach_of_patient(judge: SmartJudge, battle: Battle, me: Fighter, cure: Power, band: i64) -> i64:
    """The band nearest to `band` from which it can heal whoever most needs it, if that is worth going."""
    if max(band - NEAR, LONG - band) <= cure.reach:  # everyone is in reach as it is
        return band
    best, most = band, 0.0
    for ally in battle.comrades(me):
        if ally.life >= ally.max_life or not ally.is_present() or not battle.side_of(me) & ally.bit:
            continue
        its = judge.formation.band_of(ally) if ally.index > me.index else ally.band
        there = band if ally is me else max(its - cure.reach, min(band, its + cure.reach))
        value = judge.restoring(battle, me, ally, restored_by(cure.impact, ally)) - judge.price(cure)
        if there != band:
            weights = judge.known.weights
            output = judge.survey.foes.output_of(battle, judge.known.look(me))
            forgone = output.at(band) - output.at(there)
            if there == NEAR:
                forgone = judge.formation.cost_of_melee(me)
            value = value * weights.errand - max(forgone, 0.0) - weights.detour
        if value > most:
            best, most = there, value
    return best
