# gunbai: compiled
"""The encounter's sequence: the steps before the fight, then rounds of moves, spells and melee."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.fight import Choice, Fate, Fight, Outcome, Refusal
from gunbai.core.group import NOBODY, Group, first
from gunbai.core.morale import begin_breaking_off
from gunbai.core.tactics import Style
from gunbai.wizards_garden.rules.actions import attack_with_lines, carry_out, cast_next_spell
from gunbai.wizards_garden.rules.ambush import settle_ambush
from gunbai.wizards_garden.rules.candidates import list_candidates
from gunbai.wizards_garden.rules.carrying_on import excuse_if_unfit, leave_the_field, take_over
from gunbai.wizards_garden.rules.effects import check_falling, expire_effects, set_status
from gunbai.wizards_garden.rules.legality import refusal_of
from gunbai.wizards_garden.rules.offstage import enter
from gunbai.wizards_garden.rules.opening import (
    identify_enemies,
    open_parley,
    parley,
    receive_arrivals,
    report_running_spells,
)
from gunbai.wizards_garden.rules.perception import search
from gunbai.wizards_garden.rules.triggers import end_round
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.choices import (
    SAME_BAND,
    AttackLines,
    Flee,
    Move,
    Parley,
    Pass,
    Surrender,
    Use,
)
from gunbai.wizards_garden.state.events import GuardChanged, Moved, SurpriseBegan
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Setup
from gunbai.wizards_garden.state.terms import NEAR, Effect, Phase, Status
from gunbai.wizards_garden.tactics.care import tend
from gunbai.wizards_garden.tactics.morale import is_leaving, morale_judge, way_out_of_fight
from gunbai.wizards_garden.tactics.side import SideTactic


@final
@mypyc_attr(acyclic=True)
class GardenFight(Battle):
    """The party's fighters come before the enemies', so file order is also the order of the sides."""

    def __init__(self, fighters: list[Fighter], setup: Setup) -> None:
        super().__init__(fighters, setup)
        # No part of the state: `restore` and saves pass them over.
        self._party_tactic = SideTactic()
        self._enemy_tactic = SideTactic()
        self._morale_judge = morale_judge(fighters)

    def seat(self, fighter: Fighter) -> None:
        super().seat(fighter)
        self._morale_judge = morale_judge(self.fighters)
        self.give_tactics(self._party_tactic, self._enemy_tactic)  # their surveys were of other sheets

    def review_morale(self) -> bool:
        return self._morale_judge.is_needed and self._morale_judge.review(self)

    def give_tactics(self, party: SideTactic, enemies: SideTactic) -> None:
        """They choose from now on, here and in every copy. Each fight takes fresh ones like them."""
        self._party_tactic, self._enemy_tactic = party.fresh(), enemies.fresh()

    def try_orders(self, orders: list[tuple[Any, ...]]) -> None:
        self._party_tactic.orders = self._enemy_tactic.orders = orders

    def tactic_of(self, fighter: Fighter) -> SideTactic:
        return self._party_tactic if fighter.side is Side.PARTY else self._enemy_tactic

    def step(self) -> None:
        """Go on from a step in which nobody is left to decide."""
        phase = self.phase
        if phase is Phase.MOVE:
            # Ruling: every spell and its targets are declared after the moves and before any is cast.
            self._ask(Phase.DECLARE, self.acting & self.wizards)
        elif phase is Phase.DECLARE or phase is Phase.CAST:
            self._cast()
        elif phase is Phase.MELEE:
            self._next_turn()
        elif phase is Phase.AMBUSH:
            report_running_spells(self, self.party | self.enemies)
            settle_ambush(self)
            self.phase = Phase.PARLEY
            open_parley(self)
        elif phase is Phase.PARLEY:
            identify_enemies(self, self.enemies)
            self.phase = Phase.IDENTIFICATION
        elif self.surprisers:
            self._begin_surprise()
        else:
            self._next_turn()

    def play_round(self) -> None:
        """Only a step can begin a round, so the choices between two steps need no other question."""
        number = self.round
        while self.round == number and self.outcome is Outcome.UNDECIDED:
            while self.decider != NOBODY:
                me = self.fighters[self.decider]
                self._take(me, self._tactic_choice(me))
            if self.outcome is Outcome.UNDECIDED:
                self.step()

    def _begin_surprise(self) -> None:
        """The side that surprised the other has one move, spell and melee action each before round 1."""
        by_party = self.surprisers == self.party
        if self.log.listening:
            self.log.emit(SurpriseBegan(by_party))
        self.clock = 1 if self.setup.alternating and not by_party else 0
        self.acting = self.surprisers
        self._ask(Phase.MOVE, self.acting)

    def _next_turn(self) -> None:
        """Ruling: both sides share each step of a round, unless the setting gives each a turn of its own."""
        alternating = self.setup.alternating
        # The sides are equal only when both are empty.
        enemies_are_next = alternating and self.round > 0 and self.acting == self.party != self.enemies
        self.surprisers = 0
        self.clock = self.clock + 1 if enemies_are_next else TICKS_A_ROUND * (self.round + 1)
        if self.reactive and self.round > 0 and not enemies_are_next:
            end_round(self)
        expire_effects(self, self.clock)
        if self.end_if_beaten():
            return
        if enemies_are_next:
            self.acting = self.enemies
        elif self.begin_round():
            if self.due:
                receive_arrivals(self)
            self.acting = self.party if alternating else self.party | self.enemies
            for fighter in self.fighters:
                if fighter.targeted:
                    self.seen_fighting |= fighter.bit
                    fighter.targeted = 0
        else:
            return
        self._ask(Phase.MOVE, self.acting)

    def _cast(self) -> None:
        if self.fading != 0 and self.phase is Phase.DECLARE and not self.setup.alternating:
            expire_effects(self, self.clock + 1)  # the restraints that run from one spell step to another
        self.phase = Phase.CAST
        if self.casting:
            was_checked = cast_next_spell(self)
            if not self.casting:
                expire_effects(self, self.clock)
            if was_checked and self.end_if_beaten():
                return
        if not self.casting:
            self._ask(Phase.MELEE, self.acting)

    def enter(self, index: i64) -> None:
        enter(self, self.fighters[index])

    def anyone_plays_smart(self) -> bool:
        return any(one.tactic.style is Style.SMART for one in self.fighters)

    def has_spells(self, index: i64, healing: bool) -> bool:
        return any(
            not healing or spell.effect is Effect.HEALING for spell in self.fighters[index].sheet.spells
        )

    def fate(self, index: i64) -> Fate:
        status = self.fighters[index].status
        if status is Status.FLED:
            return Fate.FLED
        return Fate.SURRENDERED if status is Status.SURRENDERED else Fate.FELLED

    def _ask(self, phase: Phase, group: Group) -> None:
        if self.concealed != 0 and phase is not Phase.DECLARE:
            search(self, phase is Phase.MOVE)
        self.phase = phase
        self.waiting = group
        self.decider = first(group & self.able())

    def take(self, choice: Choice) -> None:
        self._take(self.fighters[self.decider], choice)

    def _take(self, me: Fighter, choice: Choice) -> None:
        # Those who could not act when their turn came have lost it, even if they have been woken since.
        earlier = self.waiting & (me.bit - 1)
        self.waiting &= -(me.bit << 1)
        if earlier:
            self.waiting |= earlier & self.able()
        if self.phase is Phase.MOVE:  # counted as it begins, since a fight may never get to melee
            self.actions += 1
            me.run_down_from = NEAR
            if self.morale.breaking and self.morale.breaking & me.bit and is_leaving(choice):
                begin_breaking_off(self, me)
        elif me.was_held and self.phase is Phase.MELEE:
            me.was_held = False
        if isinstance(choice, Move):
            self._move(me, choice)
        elif isinstance(choice, Use) and self.phase is Phase.DECLARE:
            self._declare(me, choice)
        elif not isinstance(choice, Pass):
            self._act(me, choice)
            if self.outcome is not Outcome.UNDECIDED or self.end_if_beaten():
                return
        self.decider = first(self.waiting & self.able())

    def _act(self, me: Fighter, choice: Choice) -> None:
        """The choices that can end the fight."""
        if isinstance(choice, AttackLines):
            attack_with_lines(self, me, choice)
        elif isinstance(choice, Use):
            me.targeted |= choice.targets
            carry_out(self, me, choice.power, choice.targets)
            check_falling(self)  # Ruling: melee damage fells at once.
        elif isinstance(choice, Parley):
            parley(self, me if choice.speaker == NOBODY else self.fighters[choice.speaker])
        elif isinstance(choice, Flee):
            set_status(self, me, Status.FLED)
        elif isinstance(choice, Surrender):
            set_status(self, me, Status.SURRENDERED)

    def _move(self, me: Fighter, move: Move) -> None:
        """Ruling: a move goes to any band."""
        if move.band != me.band and move.band != SAME_BAND:
            self.place(me, move.band)
            if self.log.listening:
                self.log.emit(Moved(me.index, me.band))
        guard = move.guard
        if guard is not None and guard is not me.guard:
            me.guard = guard
            if self.log.listening:
                self.log.emit(GuardChanged(me.index, guard.value))

    def _declare(self, me: Fighter, use: Use) -> None:
        me.targeted |= use.targets
        me.declared = use
        self.casting |= me.bit
        self.next_casters = 0

    def tactic_choice(self) -> Choice:
        return self._tactic_choice(self.fighters[self.decider])

    def _tactic_choice(self, me: Fighter) -> Choice:
        if self.morale.breaking and self.morale.breaking & me.bit:
            way_out = way_out_of_fight(self, me)
            if way_out is not None:
                return way_out
        return self.tactic_of(me).choose(self, me)

    def candidates(self) -> list[Choice]:
        return list_candidates(self, self.fighters[self.decider])

    def refusal(self, choice: Choice) -> Refusal | None:
        return refusal_of(self, self.fighters[self.decider], choice)

    def threat(self, viewer: i64, other: i64) -> i64:
        me = self.fighters[viewer]
        return self.tactic_of(me).known.menace(self, me, self.fighters[other])

    def regroup(self, tends: bool) -> None:
        leave_the_field(self)
        if tends:
            tend(self)

    def rest(self, minutes: i64, tends: bool) -> None:
        """The game has no rule of rest."""

    def kind_of(self, index: i64) -> str:
        return self.fighters[index].sheet.name

    def take_over(self, index: i64, earlier: Fight, was: i64) -> None:
        assert isinstance(earlier, GardenFight)
        take_over(self, self.fighters[index], earlier.fighters[was])

    def excuse_if_unfit(self, index: i64) -> None:
        excuse_if_unfit(self, self.fighters[index])

    def blank(self) -> "GardenFight":
        fighters = [
            Fighter(one.index, one.side, one.name, one.alias, one.sheet, one.tactic) for one in self.fighters
        ]
        twin = GardenFight(fighters, self.setup)
        twin.give_tactics(self._party_tactic, self._enemy_tactic)
        return twin

    def restore(self, other: Fight) -> None:
        assert isinstance(other, GardenFight)
        self.restore_battle(other)
