# gunbai: compiled
"""All that lasts on a fighter, folded into masks and totals whenever any of it changes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.saved import Saved
from gunbai.sword_world.state.abilities import Effect, Slot, Spell, Tie, is_darkness, left_by, suits
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.state.terms import AT_ROUND_END, ON_MEETING, PURSUED

MOST_BRANCHES: Final = 16
DEEPEST_BRANCH: Final = 4


@final
@mypyc_attr(acyclic=True)
class Conditions:
    """The game's own conditions, as compiled from its data."""

    def __init__(self, named: dict[str, Effect], meanings: tuple[Effect, ...]) -> None:
        self._named: Final = named
        self.meanings: Final = meanings  # what each condition does, whatever brought it

    def __getitem__(self, name: str) -> Effect:
        return self._named[name]

    def get(self, name: str) -> Effect | None:
        return self._named.get(name)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Folded(Saved):
    """Never changed once `fold` has made it."""

    def __init__(self, sheet: Sheet) -> None:
        self.in_force: Final[list[Effect]] = []
        self.conditions: i64 = 0
        self.by_magic: i64 = 0  # the conditions that spells bring, and that depend on no other
        self.attack: i64 = 0
        self.evasion: i64 = 0
        self.hit_against: i64 = 0
        self.damage: i64 = 0
        self.casting: i64 = 0
        self.traits: i64 = sheet.traits
        self.weak_to: i64 = sheet.weak_to
        self.strong_to: i64 = sheet.strong_to
        self.immune_to: i64 = sheet.immune_to
        self.no_criticals_from: i64 = 0
        self.stills: i64 = 0
        self.out_of_reach_of: i64 = 0
        self.triggers: i64 = 0
        self.forbids = False
        self.enchants = False  # a weapon
        self.in_the_dark = False  # whether or not that blinds it
        self.wards = False
        self.alters_hits = False
        self.alters_numbers = False
        self.ticks = False  # something of it works as a round begins or ends
        # Of its active effects, in force or not.
        self.is_tied = False
        self.is_sustained = False  # by somebody's concentration

    def foresee(self, effect: Effect) -> None:
        if not effect.only_while | effect.unless | effect.spares:
            self.conditions |= effect.conditions
            if effect.magical:
                self.by_magic |= effect.conditions

    def take_in(self, effect: Effect) -> None:
        self.enchants = self.enchants or effect.slot is Slot.WEAPON
        if is_darkness(effect):
            self.in_the_dark = self.alters_hits = True
        conditions = left_by(effect, self.conditions, self.by_magic)
        if self.traits & effect.spares or not suits(conditions, effect.only_while, effect.unless):
            return
        self.in_force.append(effect)
        self.conditions |= effect.conditions
        self.attack += effect.attack
        self.evasion += effect.evasion
        self.hit_against += effect.hit_against
        self.damage += effect.damage
        self.casting += effect.casting
        self.traits |= effect.traits
        self.weak_to |= effect.weak_to
        self.strong_to |= effect.strong_to
        self.immune_to |= effect.immune_to
        self.no_criticals_from |= effect.no_criticals_from
        self.stills |= effect.stills
        self.out_of_reach_of |= effect.out_of_reach_of
        self.wards = self.wards or effect.ward != 0
        self.forbids = self.forbids or len(effect.forbids) > 0 or len(effect.bars) > 0
        if effect.conditions | effect.attack | effect.evasion | effect.hit_against:
            self.alters_hits = True
        of_body = effect.dexterity | effect.agility | effect.strength | effect.move | effect.order
        of_gear = effect.burden | effect.armor | effect.armor_instead | effect.unarmed_key | effect.lost_blows
        if of_body | of_gear:
            self.alters_numbers = True
        for trigger in effect.triggers:
            self.triggers |= trigger.when
        if (
            effect.resisted_each_round
            or effect.conditions & PURSUED
            or self.triggers & (AT_ROUND_END | ON_MEETING)
        ):
            self.ticks = True


def _starts_the_round(spell: Spell) -> bool:
    return spell.chance | spell.face != 0 or (spell.summons is not None and spell.summons.takes_no_action)


def fold(sheet: Sheet, actives: tuple[ActiveEffect, ...], book: Conditions) -> Folded:
    """Conditions that depend on no other come first, so the order in which effects began decides nothing."""
    folded = Folded(sheet)
    folded.ticks = len(sheet.links) > 0 or any(_starts_the_round(spell) for spell in sheet.spells)
    for active in actives:
        folded.foresee(active.effect)
    for ability in sheet.abilities:
        folded.foresee(ability)
    for active in actives:
        folded.is_tied = folded.is_tied or active.effect.tie is not Tie.NONE
        folded.is_sustained = folded.is_sustained or active.effect.needs_concentration
        folded.take_in(active.effect)
    for ability in sheet.abilities:
        folded.take_in(ability)
    if folded.conditions:
        for meaning in book.meanings:
            if folded.conditions & meaning.only_while:
                folded.take_in(meaning)
    return folded


@final
@mypyc_attr(acyclic=True)
class Folds:
    """The same few sets of effects come round in every fight of a forecast, so one sheet's folds are kept.

    They form a tree, in which each branch adds one effect.
    """

    def __init__(self) -> None:
        self._folded: Folded | None = None
        self._effects: tuple[Effect, ...] = ()
        self._branches: tuple[Folds, ...] = ()

    def of(self, sheet: Sheet, actives: tuple[ActiveEffect, ...], book: Conditions) -> Folded:
        if len(actives) > DEEPEST_BRANCH:
            return fold(sheet, actives, book)
        kept = self
        for active in actives:
            kept = kept._branch(active.effect)
        if kept._folded is None:
            kept._folded = fold(sheet, actives, book)
        return kept._folded

    def _branch(self, effect: Effect) -> "Folds":
        for place in range(i64(len(self._effects))):
            if self._effects[place] is effect:
                return self._branches[place]
        branch = Folds()
        if len(self._effects) < MOST_BRANCHES:
            self._effects += (effect,)
            self._branches += (branch,)
        return branch
