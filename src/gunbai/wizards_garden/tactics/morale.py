# gunbai: compiled
"""Morale in Wizard's Garden: who has a mind to lose heart, and how one leaves a fight."""

from gunbai.core.fight import Choice
from gunbai.core.morale import MoraleJudge
from gunbai.wizards_garden.rules.legality import refusal_of
from gunbai.wizards_garden.rules.reach import may_flee
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import FLEE, MOVES, SURRENDER, Flee, Move, Surrender
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import LONG, Wits


def morale_judge(fighters: list[Fighter]) -> MoraleJudge:
    judge = MoraleJudge()
    for one in fighters:
        judge.enrol(one, one.tactic.breaking_point, one.tactic.style, one.sheet.wits is Wits.MINDLESS)
    return judge


def way_out_of_fight(battle: Battle, me: Fighter) -> Choice | None:
    """For one whose morale has failed. None where it cannot move, and in the steps in which it fights on."""
    if battle.morale.yielding & me.bit:
        return SURRENDER
    choice: Choice = FLEE if may_flee(me) else MOVES[LONG]
    return choice if refusal_of(battle, me, choice) is None else None


def is_leaving(choice: Choice) -> bool:
    if isinstance(choice, Move):
        return choice.band == LONG
    return isinstance(choice, Flee | Surrender)
