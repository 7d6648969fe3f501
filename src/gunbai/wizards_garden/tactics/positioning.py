# gunbai: compiled
"""Where the smart tactic stands."""

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice
from gunbai.core.tactics import is_below_half
from gunbai.wizards_garden.rules.reach import may_flee
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import FLEE, MOVES
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import LONG, NEAR, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import is_in_danger


def choose_move(known: SideKnowledge, battle: Battle, me: Fighter, role: Role) -> Choice:
    if me.sheet.wits is Wits.CUNNING:
        if _side_is_in_danger(battle, me):
            return MOVES[_band_among_allies(known, battle, me, role)]
        return MOVES[_post(battle, me, role)]
    if me.sheet.wits is Wits.ANIMAL and _loses_heart(battle, me):
        return FLEE if may_flee(me) else MOVES[LONG]
    return MOVES[role.post]


def is_at_bay(known: SideKnowledge, battle: Battle, me: Fighter, band: i64) -> bool:
    """Whether it was just run down, and at `band` would again have neither a screen nor its own attacks.

    It then stands and fights for a round, so that a chase comes to an end.
    """
    if me.run_down_from == NEAR or band <= me.band or band <= known.role(me).band:
        return False
    return not any(ally is not me and ally.is_able() and ally.band < band for ally in battle.comrades(me))


def _loses_heart(battle: Battle, me: Fighter) -> bool:
    """The last of a pack runs once it is badly hurt. The party's own beasts stay."""
    if not is_below_half(me) or me.side is not Side.ENEMIES:
        return False
    return battle.enemies & battle.standing == me.bit and battle.enemies != me.bit


def _side_is_in_danger(battle: Battle, me: Fighter) -> bool:
    return any(is_in_danger(ally) and ally.is_present() for ally in battle.comrades(me))


def _post(battle: Battle, me: Fighter, role: Role) -> i64:
    """The last who can act goes where it can use all of its attacks."""
    if NEAR <= role.band != role.post and battle.side_of(me) & battle.able() == me.bit:
        return role.band
    return role.post


def _band_among_allies(known: SideKnowledge, battle: Battle, me: Fighter, role: Role) -> i64:
    """Those in danger fall back, and the sturdiest steps in front of them. A healer goes to its patient."""
    is_sturdiest = True
    shelter: i64 = LONG + 1  # the nearest post of an ally who is sturdier
    screen: i64 = LONG  # the nearest post of an ally who is in no danger
    refuge: i64 = LONG + 1  # the nearest band to which an ally in danger can fall back
    patient: Fighter | None = None
    for ally in battle.comrades(me):
        if ally is me or not ally.is_present():
            continue
        in_danger = is_in_danger(ally)
        if in_danger and (patient is None or ally.life < patient.life):
            patient = ally
        if ally.is_able():
            its = known.role(ally)
            is_sturdiest = is_sturdiest and (
                me.life > ally.life or (me.life == ally.life and me.index < ally.index)
            )
            if ally.life > me.life + 1:
                shelter = min(shelter, its.post)
            if not in_danger:
                screen = min(screen, its.post)
            elif its.rear > NEAR and me.life > ally.life + 1:
                refuge = min(refuge, its.rear)
    band = role.post
    if shelter <= LONG and is_in_danger(me):
        # One band behind a screen is as safe as two, and keeps more spells in reach.
        band = max(band, min(role.rear, max(shelter, screen) + 1))
    elif is_sturdiest and refuge <= LONG and screen >= refuge:
        band = min(band, refuge - 1)
    else:
        band = _post(battle, me, role)
    cure = role.cure
    if cure is not None and patient is not None and not me.is_used_up(cure):
        band = max(patient.band - cure.reach, min(band, patient.band + cure.reach))
    return band
