# gunbai: compiled
"""The tactic of one side, which a fight is given and asks for every choice that no person makes."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.tactics import Style
from gunbai.wizards_garden.rules.legality import refusal_of
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import PASS, Rule
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.casual import casual_choice
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.rule_list import ruled_choice
from gunbai.wizards_garden.tactics.smart import smart_choice
from gunbai.wizards_garden.tactics.weights import Weights
from gunbai.wizards_garden.tactics.worth import SmartJudge

USUAL_WEIGHTS: Final = Weights()


@final
@mypyc_attr(acyclic=True)
class SideTactic:
    """It plays each combatant as that one's `Tactic` says."""

    def __init__(self, weights: Weights = USUAL_WEIGHTS, roles: list[Role] | None = None) -> None:
        self.known = SideKnowledge(weights, [] if roles is None else roles)
        self.orders: list[tuple[Rule, ...]] = []  # on trial, by index
        self._judge: SmartJudge | None = None

    def fresh(self) -> "SideTactic":
        """For a copy of the fight: the same, with no appraisals."""
        return SideTactic(self.known.weights, self.known.roles)

    def judge(self, battle: Battle, me: Fighter) -> SmartJudge:
        judge = self._judge
        if judge is None or self.known.is_full:
            self.known = SideKnowledge(self.known.weights, self.known.roles)
            self.known.meet(battle.fighters)
            judge = self._judge = SmartJudge(self.known, battle, me)
        return judge

    def choose(self, battle: Battle, me: Fighter) -> Choice:
        choice = self._wish(battle, me)
        # Where it would like to stand takes no account of what it is forbidden.
        if me.forbidden != 0 and refusal_of(battle, me, choice) is not None:
            return PASS
        return choice

    def _wish(self, battle: Battle, me: Fighter) -> Choice:
        rules = me.tactic.rules
        if self.orders:
            rules = self.orders[me.index] + rules
        if battle.prolonged and not battle.standing_foes(me):
            return ruled_choice(self.known, battle, me, rules) or PASS
        ruled = ruled_choice(self.known, battle, me, rules) if len(rules) != 0 else None
        if ruled is not None:
            return ruled
        style = me.tactic.style
        if style is Style.SMART:
            return smart_choice(self.judge(battle, me), battle, me)
        if style is Style.CASUAL:
            return casual_choice(self.known.role(me), battle, me)
        return basic_choice(self.known.role(me), battle, me)
