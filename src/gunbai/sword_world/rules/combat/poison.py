# gunbai: compiled
"""Poison (毒), which a wound lets in."""

from mypy_extensions import i64

from gunbai.sword_world.rules.basics.checks import DAMAGE_NOTES, life_resistance, withstands
from gunbai.sword_world.rules.basics.damage import NO_RESULT, past_level, strike_roll, wards
from gunbai.sword_world.rules.basics.effect_changes import after_rounds, bears_or_will, cannot_bear, inflict
from gunbai.sword_world.rules.basics.wounds import report, wound
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.sheet import Venom
from gunbai.sword_world.state.terms import NO_CRITICAL, POISON


def poison(battle: Battle, attacker: Fighter, venom: Venom, target: Fighter) -> None:
    """Ruling: its damage is reduced as a spell's is."""
    outcome = venom.effect.sequel or venom.effect
    takes_hold = not cannot_bear(target, outcome)
    if target.folded.immune_to & POISON or not (takes_hold or venom.key):
        report(battle, target, "immune")
        return
    # Ruling: another dose of a slow poison neither hastens it nor puts it off.
    if venom.delay and (bears_or_will(battle, target, venom.effect) or target.bears(outcome)):
        takes_hold = False
    if not (takes_hold or venom.key):
        return
    if withstands(battle, target, life_resistance(battle, target, attacker), venom.toxicity, "poison"):
        return
    if takes_hold:
        inflict(
            battle, target, ActiveEffect(venom.effect, _ends(battle, venom), attacker.index, venom.toxicity)
        )
    if venom.key > 0:
        rolled = strike_roll(battle, attacker, venom.key, NO_CRITICAL, NO_CRITICAL)
        if rolled != NO_RESULT:
            force = past_level(battle, target, battle.log.note(DAMAGE_NOTES, "strike", rolled))
            wound(battle, attacker, target, max(0, force - wards(battle.log, target, POISON)))


def _ends(battle: Battle, venom: Venom) -> i64:
    if venom.delay:
        return battle.end_of_round() + venom.delay * MOMENTS_IN_ROUND
    return after_rounds(battle, venom.rounds)
