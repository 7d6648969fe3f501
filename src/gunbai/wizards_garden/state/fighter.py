# gunbai: compiled
"""One combatant's state, and the effects that are running on it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.group import Group
from gunbai.core.saved import Saved
from gunbai.wizards_garden.state.choices import AttackLines, Tactic, Use
from gunbai.wizards_garden.state.sheets import Power, Sheet, action_of, condition_names
from gunbai.wizards_garden.state.terms import (
    EVERY_ACTION,
    LONG_AGO,
    MIDDLE,
    NEAR,
    WHOLE_FIGHT,
    Delivery,
    Effect,
    Guard,
    Nature,
    Source,
    Stat,
    Status,
)


@final
@mypyc_attr(acyclic=True)
class Running(Saved):
    """A lasting effect, until the battle's clock reaches `ends_at`. Never changed once made."""

    def __init__(self, power: Power, ends_at: i64) -> None:
        self.power: Final = power
        self.ends_at: Final = ends_at


@final
@mypyc_attr(acyclic=True)
class Fighter(Combatant):
    """`life` is its durability (耐久度), and `alias` is what it is called until it is identified."""

    def __init__(self, index: i64, side: Side, name: str, alias: str, sheet: Sheet, tactic: Tactic) -> None:
        super().__init__(index, side, name, sheet.durability, 0)
        self.alias: Final = alias
        self.sheet: Final = sheet
        self.tactic = tactic
        self.band: i64 = MIDDLE
        self.guard = Guard.BEST
        self.status = Status.STANDING
        self.effects: tuple[Running, ...] = ()
        self.spent: tuple[int, ...] = ()  # a power's slot for each charge used
        self.declared: Use | None = None
        self.targeted: Group = 0  # by its spell and its blows this round
        self.defences_shown: tuple[Delivery, ...] = ()  # to its foes, by what has missed it
        self.resistances_shown: tuple[Nature, ...] = ()  # and by what has hit it
        self.searched: Group = 0  # the concealed foes against whom its alertness has been tested,
        self.fooled_by: Group = 0  # and those against whom it failed
        self.attacked_in: i64 = LONG_AGO  # the round of its last attack
        self.run_down_from: i64 = NEAR  # the farthest band, since its last move; NEAR if it has not been
        self.was_held = False  # freed from a hold since its last melee action
        # Folded from its traits and `effects`.
        self.in_force: tuple[Power, ...] = ()  # those whose `while` and `unless` are met
        self.forbidden: i64 = 0
        self.out_of_reach_of: i64 = 0
        self.hit_against: i64 = 0
        self.moments: i64 = 0  # at which it has triggers
        self.is_cursed = False
        self.is_concealed = False  # by magic, from some sense
        self._last_spell: Use | None = None
        self._last_blow: Use | None = None
        self._last_lines: AttackLines | None = None
        if len(sheet.traits) != 0:
            self.bear(())

    def restore(self, other: "Fighter") -> None:
        self.restore_combatant(other)
        self.tactic = other.tactic
        self.band = other.band
        self.guard = other.guard
        self.status = other.status
        self.effects = other.effects
        self.spent = other.spent
        self.declared = other.declared
        self.targeted = other.targeted
        self.defences_shown = other.defences_shown
        self.resistances_shown = other.resistances_shown
        self.searched = other.searched
        self.fooled_by = other.fooled_by
        self.attacked_in = other.attacked_in
        self.run_down_from = other.run_down_from
        self.was_held = other.was_held
        if self.in_force is not other.in_force:
            self.in_force = other.in_force
            self.forbidden = other.forbidden
            self.out_of_reach_of = other.out_of_reach_of
            self.hit_against = other.hit_against
            self.moments = other.moments
            self.is_cursed = other.is_cursed
            self.is_concealed = other.is_concealed

    def bear(self, effects: tuple[Running, ...]) -> None:
        """Take these as all its running effects, and fold them together with its traits."""
        self.effects = effects
        borne = self.sheet.traits
        for running in effects:
            borne += (running.power,)
        self.in_force = _in_force(borne)
        self.forbidden = self.out_of_reach_of = self.hit_against = self.moments = 0
        self.is_cursed = self.is_concealed = False
        for power in self.in_force:
            if power.effect is Effect.CURSE:
                self.is_cursed = True
            elif power.effect is Effect.CONCEALMENT:
                self.is_concealed = True
            self.forbidden |= power.forbids
            self.out_of_reach_of |= power.out_of_reach_of
            self.hit_against += power.hit_against
            for trigger in power.triggers:
                self.moments |= trigger.when

    def supposing(self, power: Power) -> "Fighter":
        """A copy that also bears `power`, for the rules to be asked what that would change."""
        twin = Fighter(self.index, self.side, self.name, self.alias, self.sheet, self.tactic)
        twin.restore(self)
        twin.bear(self.effects + (Running(power, 0),))
        return twin

    def may(self, power: Power) -> bool:
        """Whether nothing that it bears forbids that kind of action."""
        return self.forbidden == 0 or self.forbidden & action_of(power) == 0

    def charges_left(self, power: Power) -> i64:
        left = power.charges
        for slot in self.spent:
            if i64(slot) == power.slot:
                left -= 1
        return left

    def is_used_up(self, power: Power) -> bool:
        return power.charges != 0 and self.charges_left(power) <= 0

    def is_disabled(self) -> bool:
        return self.forbidden == EVERY_ACTION

    def is_held_for_good(self) -> bool:
        return self.is_disabled() and any(
            power.disables and power.duration == WHOLE_FIGHT and not _has_proviso(power)
            for power in self.in_force
        )

    def suffers(self, condition: str) -> bool:
        """Whether a running effect, which can be ended, gives it that condition."""
        return any(condition in condition_names(running.power) for running in self.effects)

    def is_able(self) -> bool:
        """As `Battle.able`, but much quicker for one who looks over a whole crowd."""
        return self.status is Status.STANDING and not self.is_disabled()

    def is_present(self) -> bool:
        return not self.dead and self.status is not Status.FLED and self.status is not Status.SURRENDERED

    def strongest_curse(self, stat: Stat) -> Power | None:
        if not self.is_cursed:
            return None
        strongest: Power | None = None
        for power in self.in_force:
            if power.effect is Effect.CURSE and power.lowers is stat:
                strongest = stronger(strongest, power)
        return strongest

    # A tactic mostly repeats itself, so these hand back its last choice in place of a new one.

    def use(self, power: Power, targets: Group) -> Use:
        is_spell = power.source is Source.SPELL
        last = self._last_spell if is_spell else self._last_blow
        if last is None or last.power is not power or last.targets != targets:
            last = Use(power, targets)
            if is_spell:
                self._last_spell = last
            else:
                self._last_blow = last
        return last

    def attack_lines(self, target: i64) -> AttackLines:
        last = self._last_lines
        if last is None or last.target != target:
            last = self._last_lines = AttackLines(target)
        return last


def _in_force(borne: tuple[Power, ...]) -> tuple[Power, ...]:
    """Ruling: a condition that is itself suspended meets no other's `while` or `unless`."""
    if not any(_has_proviso(power) for power in borne):
        return borne
    return _meeting_provisos(borne, _meeting_provisos(borne, borne))


def _has_proviso(power: Power) -> bool:
    return len(power.only_while) + len(power.unless) != 0


def _meeting_provisos(powers: tuple[Power, ...], borne: tuple[Power, ...]) -> tuple[Power, ...]:
    names = {name for power in borne for name in condition_names(power)}
    enabled = [one for one in powers if len(one.only_while) == 0 or not names.isdisjoint(one.only_while)]
    return tuple([one for one in enabled if names.isdisjoint(one.unless)])


def gives_any(powers: tuple[Power, ...], conditions: tuple[str, ...]) -> bool:
    return any(name in conditions for power in powers for name in condition_names(power))


def stronger(one: Power | None, other: Power | None) -> Power | None:
    if one is None:
        return other
    return other if other is not None and other.impact > one.impact else one


def is_same_effect(one: Power, other: Power) -> bool:
    """Whether two powers are one spell. Sharing a name is not enough: improvised spells often do."""
    if one is other:
        return True
    # Comparing every field is dear, so those that most often differ come first.
    is_like = one.effect is other.effect and one.impact == other.impact and one.slot == other.slot
    return is_like and one.spell_class == other.spell_class and one.name == other.name and one == other
