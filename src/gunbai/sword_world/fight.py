# gunbai: compiled
"""A Sword World fight: the state, joined to the rules that drive it."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.fight import UNLIKE_ANY, Choice, Fate, Fight, Outcome, Refusal
from gunbai.core.group import NOBODY, Group, first, has, rest, without
from gunbai.core.morale import begin_breaking_off
from gunbai.core.tactics import Style
from gunbai.sword_world.rules.basics.contenders import contenders
from gunbai.sword_world.rules.basics.offstage import enter
from gunbai.sword_world.rules.basics.positions import distance
from gunbai.sword_world.rules.basics.rating import rating
from gunbai.sword_world.rules.magic.operation import HEALS
from gunbai.sword_world.rules.magic.operations import does
from gunbai.sword_world.rules.magic.triggers import gets_through
from gunbai.sword_world.rules.sequence.candidates import candidates
from gunbai.sword_world.rules.sequence.carrying_on import excuse_if_unfit, take_over
from gunbai.sword_world.rules.sequence.declaration import declare, repeat_declarations
from gunbai.sword_world.rules.sequence.legality import choice_refusal
from gunbai.sword_world.rules.sequence.recovery import SLEEP
from gunbai.sword_world.rules.sequence.round import take_steps
from gunbai.sword_world.rules.sequence.turn import answer, cancel, may_cancel
from gunbai.sword_world.state.battle import NO_QUESTION, Battle, Phase, Wall
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.folding import Conditions
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Item, Settings
from gunbai.sword_world.state.terms import AVERAGE_ROLL, SURPRISED, School
from gunbai.sword_world.tactics.basic import basic_choice, routine_attack
from gunbai.sword_world.tactics.care import regroup, take_rest
from gunbai.sword_world.tactics.morale import SwordWorldMorale, is_leaving, way_out_of_fight
from gunbai.sword_world.tactics.tactic import Tactic


@final
@mypyc_attr(acyclic=True)
class SwordWorldFight(Battle):
    def __init__(
        self,
        fighters: list[Fighter],
        items: tuple[Item, ...],
        settings: Settings,
        party: Group,
        enemies: Group,
        book: Conditions,
    ) -> None:
        super().__init__(fighters, items, settings, party, enemies, book)
        self._party_tactic: Final = Tactic()
        self._enemy_tactic: Final = Tactic()
        self._morale_judge = SwordWorldMorale(fighters, self._party_tactic, self._enemy_tactic)
        self._all_play_basic = all(one.plays_basic for one in fighters)

    def tactic_of(self, side: Side) -> Tactic:
        return self._party_tactic if side is Side.PARTY else self._enemy_tactic

    def give_tactics(self, party: Tactic, enemies: Tactic) -> None:
        """A tactic belongs to one fight alone, so this fight's own take after them."""
        self._party_tactic.play_as(party)
        self._enemy_tactic.play_as(enemies)

    def try_orders(self, orders: list[tuple[Any, ...]]) -> None:
        self._party_tactic.orders = self._enemy_tactic.orders = orders

    def combatant(self, index: i64) -> Fighter:
        return self.fighters[index]

    def distance(self, viewer: i64, other: i64) -> i64:
        """Whoever is engaged is nearer than anyone who is not."""
        fighter = self.fighters[viewer]
        return 0 if has(fighter.engaged, other) else distance(fighter, self.fighters[other])

    def threat(self, viewer: i64, other: i64) -> i64:
        """A known fighter's usual blows and magic; for a stranger, the harm seen done each round."""
        fighter = self.fighters[other]
        if not self.knows(self.fighters[viewer], fighter):
            return fighter.damage_dealt // max(1, self.round - 1)
        total: i64 = 0
        for attack in fighter.numbers.usual_attacks:
            total += (
                attack.accuracy
                + attack.damage
                + (rating(attack.key, AVERAGE_ROLL) if fighter.is_character else 0)
            )
        for magic in fighter.sheet.magic:
            total += magic.power
        return total

    def attackers(self, viewer: i64, other: i64) -> i64:
        count: i64 = 0
        allies = self.side_of(self.fighters[viewer]) & self.waiting
        while allies:
            if self.fighters[first(allies)].declared.target == other:
                count += 1
            allies = rest(allies)
        return count

    def anyone_plays_smart(self) -> bool:
        return any(one.sheet.style is Style.SMART for one in self.fighters)

    def in_melee(self, index: i64) -> bool:
        return self.fighters[index].engaged != 0

    def has_spells(self, index: i64, healing: bool) -> bool:
        return any(
            spell.school is not School.INNATE and (not healing or does(spell, HEALS))
            for spell in self.fighters[index].sheet.spells
        )

    def fate(self, index: i64) -> Fate:
        """A blow that lands as its target turns to go still fells it."""
        fighter = self.fighters[index]
        if fighter.exit is Exit.NONE or fighter.life <= 0:
            return Fate.FELLED
        return Fate.FLED if fighter.exit is Exit.FLED else Fate.SURRENDERED

    def contenders(self) -> Group:
        return contenders(self)

    def enter(self, index: i64) -> None:
        enter(self, self.fighters[index])

    def gets_through(self, mover: Fighter, wall: Wall) -> bool:
        return gets_through(self, mover, wall)

    def review_morale(self) -> bool:
        return self._morale_judge.is_needed and self._morale_judge.review(self)

    def open(self) -> int:
        """Unless an effect or a mount rolls too, the dice settle only who is identified and who surprised."""
        if self._all_play_basic or self.phase is not Phase.OPENING or self.ticking | self.tethered != 0:
            return UNLIKE_ANY
        self.step()
        if self.ticking != 0:
            return UNLIKE_ANY
        surprised: Group = 0
        for fighter in self.fighters:
            if fighter.conditions & SURPRISED:
                surprised |= fighter.bit
        return surprised << len(self.fighters) | self.identified

    def step(self) -> None:
        take_steps(self, just_one=True)

    def play_round(self) -> None:
        """The same moves as in any fight, with fewer questions asked between them."""
        number = self.round
        while self.round == number and self.outcome is Outcome.UNDECIDED:
            if self._all_play_basic and self.declaring != 0 and self.morale.breaking == 0:
                self._declare_by_routine()
            while self.decider != NOBODY:
                fighter = self.fighters[self.decider]
                self._take(fighter, self._tactic_choice(fighter))
            take_steps(self, just_one=False)

    def _declare_by_routine(self) -> None:
        """Take all the declarations at once, if each is a routine attack. `basic` heeds no other's."""
        declarers = self.declaring | self.declaring_next
        unsettled = without(declarers, self._in_routine)
        while unsettled:
            fighter = self.fighters[first(unsettled)]
            attack = routine_attack(self, fighter)
            if attack is None:
                return
            fighter.declared = attack
            unsettled = rest(unsettled)
        self._in_routine = declarers
        repeat_declarations(self)

    def candidates(self) -> list[Choice]:
        return list(candidates(self, self.fighters[self.decider]))

    def refusal(self, choice: Choice) -> Refusal | None:
        assert isinstance(choice, Intent)
        return choice_refusal(self, self.fighters[self.decider], choice)

    def take(self, choice: Choice) -> None:
        assert isinstance(choice, Intent)
        self._take(self.fighters[self.decider], choice)

    def _take(self, fighter: Fighter, intent: Intent) -> None:
        self.break_routine(fighter)
        if self.question == NO_QUESTION:
            if not intent.plain and self.morale.breaking & fighter.bit and is_leaving(intent):
                begin_breaking_off(self, fighter)
            declare(self, fighter, intent)
        else:
            answer(self, fighter, intent)

    def may_cancel(self, index: i64) -> bool:
        return may_cancel(self, self.fighters[index])

    def cancel(self, index: i64) -> None:
        cancel(self, self.fighters[index])

    def tactic_choice(self) -> Choice:
        return self._tactic_choice(self.fighters[self.decider])

    def _tactic_choice(self, fighter: Fighter) -> Intent:
        if self.morale.breaking != 0 and self.morale.breaking & fighter.bit:
            way_out = way_out_of_fight(self, fighter)
            if way_out is not None:
                return way_out
        if fighter.plays_basic:
            return basic_choice(self, fighter)
        return self.tactic_of(fighter.side).choose(self, fighter)

    def regroup(self, tends: bool) -> None:
        regroup(self, tends)

    def rest(self, minutes: i64, tends: bool) -> None:
        take_rest(self, minutes, tends)

    def restores_magic(self, minutes: i64) -> bool:
        return minutes >= SLEEP

    def kind_of(self, index: i64) -> str:
        sheet = self.fighters[index].sheet
        return sheet.kind or sheet.name

    def take_over(self, index: i64, earlier: Fight, was: i64) -> None:
        assert isinstance(earlier, SwordWorldFight)
        take_over(self, self.fighters[index], earlier, earlier.fighters[was])

    def excuse_if_unfit(self, index: i64) -> None:
        excuse_if_unfit(self, self.fighters[index])

    def seat(self, fighter: Fighter) -> None:
        super().seat(fighter)
        self._all_play_basic = all(one.plays_basic for one in self.fighters)
        self._morale_judge = SwordWorldMorale(self.fighters, self._party_tactic, self._enemy_tactic)
        self._party_tactic.forget_everything()
        self._enemy_tactic.forget_everything()

    def blank(self) -> "SwordWorldFight":
        fighters = [one.blank() for one in self.fighters]
        twin = SwordWorldFight(fighters, self.items, self.settings, self.party, self.enemies, self.book)
        twin.give_tactics(self._party_tactic, self._enemy_tactic)
        return twin

    def restore(self, other: Fight) -> None:
        assert isinstance(other, SwordWorldFight)
        self.restore_battle(other)
        self._party_tactic.forget_round()
        self._enemy_tactic.forget_round()
