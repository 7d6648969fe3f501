# gunbai: compiled
"""A side's tactic: the object that a fight asks for each of that side's choices."""

from typing import final

from mypy_extensions import mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Rule
from gunbai.sword_world.tactics.basic import basic_choice
from gunbai.sword_world.tactics.casual import casual_choice
from gunbai.sword_world.tactics.forces import Forces
from gunbai.sword_world.tactics.judgement import Judgement
from gunbai.sword_world.tactics.rules import open_to_cancelling, ruled_choice
from gunbai.sword_world.tactics.smart import smart_choice
from gunbai.sword_world.tactics.weights import USUAL_WEIGHTS, Weights


@final
@mypyc_attr(acyclic=True)
class Tactic:
    """It plays each fighter as its sheet says, by rules and a style. No part of a fight's state."""

    def __init__(self, weights: Weights = USUAL_WEIGHTS) -> None:
        self.orders: list[tuple[Rule, ...]] = []  # on trial, by index
        self.weights = weights
        self._forces: Forces | None = None

    def choose(self, battle: Battle, fighter: Fighter) -> Intent:
        rules = fighter.sheet.rules
        if self.orders:
            rules = self.orders[fighter.index] + rules
        if rules:
            chosen = ruled_choice(battle, fighter, rules) or self._by_style(battle, fighter)
            return open_to_cancelling(battle, fighter, chosen)
        return self._by_style(battle, fighter)

    def _by_style(self, battle: Battle, fighter: Fighter) -> Intent:
        style = fighter.sheet.style
        if style is Style.SMART:
            return smart_choice(self.forces(battle, fighter.side), battle, fighter)
        return casual_choice(battle, fighter) if style is Style.CASUAL else basic_choice(battle, fighter)

    def forces(self, battle: Battle, side: Side) -> Forces:
        if self._forces is None:
            self._forces = Forces(Judgement(battle, side), self.weights)
        return self._forces

    def forget_round(self) -> None:
        """For when the fight is put back to another moment."""
        if self._forces is not None:
            self._forces.forget_round()
            if self._forces.judgement.is_overgrown():
                self._forces = None

    def forget_everything(self) -> None:
        """For when somebody joins the fight, or a sheet is corrected."""
        self._forces = None

    def play_as(self, other: "Tactic") -> None:
        """What it has worked out still holds, since none of that rests on a weight."""
        self.weights = other.weights
        if self._forces is not None:
            self._forces.forget_round()
            self._forces = Forces(self._forces.judgement, self.weights)
