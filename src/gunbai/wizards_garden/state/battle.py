# gunbai: compiled
"""The state of an encounter, which every rule works on."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.group import Group, first, rest, with_or_without, without
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Setup
from gunbai.wizards_garden.state.terms import MIDDLE, NEAR, WHOLE_FIGHT, Phase

TICKS_A_ROUND: Final = 2  # the sides' turns where they alternate, or else up to and after the declaring


@mypyc_attr(acyclic=True)
class Battle(Fight):
    def __init__(self, fighters: list[Fighter], setup: Setup) -> None:
        party: Group = 0
        enemies: Group = 0
        self.wizards: Group = 0
        for fighter in fighters:
            if fighter.side is Side.PARTY:
                party |= fighter.bit
            else:
                enemies |= fighter.bit
            if fighter.sheet.wizardry is not None:
                self.wizards |= fighter.bit
        super().__init__(party, enemies)
        self.fighters: Final = fighters
        self.setup: Final = setup
        self.phase = Phase.AMBUSH
        self.clock: i64 = 0  # by which durations run out
        self.present: Group = party | enemies  # neither dead, fled nor surrendered
        self.disabled: Group = 0  # held: asleep, bound or the like
        self.enchanted: Group = 0  # with an effect running, or a trait
        self.elusive: Group = 0  # out of reach of some manner of attack
        self.reactive: Group = 0  # with a trigger
        self.concealed: Group = 0  # by magic, from some sense
        self.fading: Group = 0  # with an effect that will run out
        self.hidden: Group = 0  # the enemies whom the party has not yet noticed
        self.seen_fighting: Group = 0  # those who have used a power or attacked in an earlier round
        self.surprisers: Group = 0  # the side that is owed a free turn
        self.acting: Group = 0  # those whose turn it is
        self.waiting: Group = 0  # those who have yet to decide in this step
        self.casting: Group = 0  # those whose declared spells are yet to be cast
        self.unchecked: Group = 0  # hurt or healed since the last falling check
        self.next_casters: Group = 0  # of those casting, the ones whose kind of spell is being cast
        self.at_near: Group = 0
        self.at_middle: Group = party | enemies
        self.call_roll(fighters)
        for fighter in fighters:
            if len(fighter.sheet.traits) != 0:
                self.note_effects(fighter)

    def restore_battle(self, other: "Battle") -> None:
        self.restore_fight(other)
        for index in range(len(self.fighters)):
            self.fighters[index].restore(other.fighters[index])
        self.phase = other.phase
        self.clock = other.clock
        self.present = other.present
        self.disabled = other.disabled
        self.enchanted = other.enchanted
        self.elusive = other.elusive
        self.reactive = other.reactive
        self.concealed = other.concealed
        self.fading = other.fading
        self.hidden = other.hidden
        self.seen_fighting = other.seen_fighting
        self.surprisers = other.surprisers
        self.acting = other.acting
        self.waiting = other.waiting
        self.casting = other.casting
        self.unchecked = other.unchecked
        self.next_casters = other.next_casters
        self.at_near = other.at_near
        self.at_middle = other.at_middle

    def combatant(self, index: i64) -> Fighter:
        return self.fighters[index]

    def seat(self, fighter: Fighter) -> None:
        """Put a fighter in the place of its index: after the last, or instead of the one who is there."""
        self.fighters[fighter.index : fighter.index + 1] = [fighter]
        self.call_roll(self.fighters)
        self.wizards = with_or_without(self.wizards, fighter.bit, fighter.sheet.wizardry is not None)
        self.note_effects(fighter)

    def note_effects(self, fighter: Fighter) -> None:
        """Bring the groups in line with what `fighter` bears."""
        bit = fighter.bit
        self.enchanted = with_or_without(
            self.enchanted, bit, len(fighter.effects) + len(fighter.in_force) != 0
        )
        self.disabled = with_or_without(self.disabled, bit, fighter.is_disabled())
        self.elusive = with_or_without(self.elusive, bit, fighter.out_of_reach_of != 0)
        self.reactive = with_or_without(self.reactive, bit, fighter.moments != 0)
        self.concealed = with_or_without(self.concealed, bit, fighter.is_concealed)
        fades = any(running.ends_at < TICKS_A_ROUND * WHOLE_FIGHT for running in fighter.effects)
        self.fading = with_or_without(self.fading, bit, fades)

    def able(self) -> Group:
        """Those who can act."""
        return without(self.standing, self.disabled) if self.disabled else self.standing

    def contenders(self) -> Group:
        """Ruling: a side is beaten when all of it is down, fled, surrendered or held for the whole fight."""
        return self._not_held_for_good() if self.disabled else self.standing

    def _not_held_for_good(self) -> Group:
        contenders = self.standing
        held = self.disabled
        while held:
            fighter = self.fighters[first(held)]
            held = rest(held)
            if fighter.is_held_for_good():
                contenders = without(contenders, fighter.bit)
        return contenders

    def standing_foes(self, fighter: Fighter) -> Group:
        if fighter.side is Side.PARTY:
            return self.enemies & self.standing
        return self.party & self.standing

    def place(self, fighter: Fighter, band: i64) -> None:
        fighter.band = band
        self.at_near = self.at_near | fighter.bit if band == NEAR else self.at_near & ~fighter.bit
        self.at_middle = self.at_middle | fighter.bit if band == MIDDLE else self.at_middle & ~fighter.bit

    def front_rank(self, among: Group) -> Group:
        """The members of `among` in its nearest band."""
        return among & self.at_near or among & self.at_middle or among

    def in_band(self, band: i64) -> Group:
        if band == NEAR:
            return self.at_near
        return self.at_middle if band == MIDDLE else without(self.present, self.at_near | self.at_middle)

    def no_farther_than(self, band: i64, among: Group) -> Group:
        if band == NEAR:
            return among & self.at_near
        return among & (self.at_near | self.at_middle) if band == MIDDLE else among

    def nearest(self, among: Group) -> i64:
        """The first in the file of those in the nearest band, or NOBODY."""
        return first(self.front_rank(among))

    def distance(self, viewer: i64, other: i64) -> i64:
        one, another = self.fighters[viewer], self.fighters[other]
        return bands_apart(one, another) if one.side is another.side else another.band

    def attackers(self, viewer: i64, other: i64) -> i64:
        target = self.fighters[other].bit
        count: i64 = 0
        for fighter in self.comrades(self.fighters[viewer]):
            if fighter.targeted & target:
                count += 1
        return count

    def in_melee(self, index: i64) -> bool:
        return self.fighters[index].band == NEAR


def bands_apart(one: Fighter, other: Fighter) -> i64:
    return one.band - other.band if one.band > other.band else other.band - one.band
