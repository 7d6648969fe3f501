"""The fight as the party believes it to be, from which a player's offers, refusals and odds are made."""

from dataclasses import replace

from gunbai.core.combatant import Side
from gunbai.core.table_contract.lens import Belief, Knowledge
from gunbai.core.table_contract.stage import strike_from
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import fold_effects
from gunbai.sword_world.rules.basics.engagement import disengage
from gunbai.sword_world.rules.sequence.ranking import sort_by_intelligence
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.table_adapter.players import PlayersLens, PlayersNarrator, is_outward, unseen_foes
from gunbai.sword_world.tactics.beliefs import LIFELESS, STRANGER, USUAL_SCORE, believed_sheet


def believed(fight: SwordWorldFight, known: Knowledge[SwordWorldFight]) -> Belief[SwordWorldFight]:
    lens = PlayersLens(PlayersNarrator(fight, known))
    belief, unseen, measured = fight.blank(), unseen_foes(fight), 0
    belief.restore(fight)
    belief.zones = tuple(lens.zones())
    for one in fight.fighters:
        is_measured = one.side is Side.PARTY
        if one.side is Side.ENEMIES:
            sheet = known.learned.get(one.index, fight).fighters[one.index].sheet
            is_measured = bool(fight.identified & one.bit) and not sheet.is_character
            belief.seat(_double(lens, one, sheet if is_measured else _stranger(sheet)))
        borne = belief.fighters[one.index].effects
        # A spell may have to beat the total of what its target bears, and a foe's totals are never told.
        if is_measured and all(lens.narrator.is_ours(active.other) or not active.value for active in borne):
            measured |= one.bit
    for one in belief.fighters:
        if one.side is Side.ENEMIES:
            if unseen & one.bit or one.index not in known.names:
                _leave_out(belief, one)
            if one.declared is WAIT:
                strike_from(belief, one, "chargers", "runners", "late", "in_stance")
            fold_effects(belief, one)
            derive_numbers(belief, one)
    sort_by_intelligence(belief)
    return Belief(belief, measured)


def _stranger(sheet: Sheet) -> Sheet:
    """What is plain to see of it, with made-up numbers. It is slow, so that no guess forbids a flight."""
    disguised = replace(sheet, traits=sheet.traits & ~LIFELESS)  # that is for the GM to tell the players
    return replace(
        believed_sheet(disguised, STRANGER, 1),
        mind=0,
        agility=1,
        strength=USUAL_SCORE,
        move=1,
        air_move=0,
        teleport=0,
        limb=None,
        links=(),
        abilities=tuple(filter(is_outward, sheet.abilities)),
    )


def _double(lens: PlayersLens, foe: Fighter, sheet: Sheet) -> Fighter:
    """Unhurt for as long as it stands, with only what it is seen to bear and has been heard to declare."""
    double = Fighter(foe.index, foe.side, lens.name(foe.index), sheet, foe.first_weapon)
    double.restore(foe)
    double.life, double.mind = double.max_life if foe.life > 0 else 0, double.max_mind
    double.effects = tuple(lens.seen_effects(foe))
    if not lens.figure(foe.index).declared:
        double.declared, double.stance = WAIT, 0
    elif foe.declared.action is Action.CAST:  # it goes by its place on a sheet that is not known
        double.declared = WAIT
    return double


def _leave_out(battle: Battle, foe: Fighter) -> None:
    disengage(battle, foe)
    foe.exit, foe.effects, foe.declared, foe.dead = Exit.FLED, (), WAIT, False
    strike_from(battle, foe, "enemies", "standing", "due", "declaring", "declaring_next", "waiting")
