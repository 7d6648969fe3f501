# gunbai: compiled
"""One combatant's state, and the effects that are running on it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.group import Group
from gunbai.core.saved import Saved
from gunbai.wizards_garden.choices import AttackLines, Tactic, Use
from gunbai.wizards_garden.sheets import Power, Sheet
from gunbai.wizards_garden.terms import MIDDLE, WHOLE_FIGHT, Effect, Guard, Source, Stat, Status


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
        self.resisted_by: Group = 0  # the foes that it has seen to be proof against its conditions
        self.searched: Group = 0  # the concealed foes against whom its alertness has been tested,
        self.fooled_by: Group = 0  # and those against whom it failed
        self.has_attacked = False  # since it was concealed
        self.was_run_down = False  # since its last move
        self._last_spell: Use | None = None
        self._last_blow: Use | None = None
        self._last_lines: AttackLines | None = None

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
        self.resisted_by = other.resisted_by
        self.searched = other.searched
        self.fooled_by = other.fooled_by
        self.has_attacked = other.has_attacked
        self.was_run_down = other.was_run_down

    def charges_left(self, power: Power) -> i64:
        left = power.charges
        for slot in self.spent:
            if i64(slot) == power.slot:
                left -= 1
        return left

    def is_used_up(self, power: Power) -> bool:
        return power.charges != 0 and self.charges_left(power) <= 0

    def is_disabled(self) -> bool:
        return any(running.power.disables for running in self.effects)

    def is_held_for_good(self) -> bool:
        return any(one.power.disables and one.power.duration == WHOLE_FIGHT for one in self.effects)

    def is_cursed(self) -> bool:
        return any(running.power.effect is Effect.CURSE for running in self.effects)

    def is_under(self, power: Power) -> bool:
        return any(is_same_effect(running.power, power) for running in self.effects)

    def is_able(self) -> bool:
        """As `Battle.able`, but much quicker for one who looks over a whole crowd."""
        return self.status is Status.STANDING and not self.is_disabled()

    def is_present(self) -> bool:
        return not self.dead and self.status is not Status.FLED and self.status is not Status.SURRENDERED

    def strongest_curse(self, stat: Stat) -> Power | None:
        strongest: Power | None = None
        for running in self.effects:
            if running.power.effect is Effect.CURSE and running.power.lowers is stat:
                strongest = stronger(strongest, running.power)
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


def stronger(one: Power | None, other: Power | None) -> Power | None:
    if one is None:
        return other
    return other if other is not None and other.impact > one.impact else one


def is_same_effect(one: Power, other: Power) -> bool:
    """Whether two powers are one spell. Sharing a name is not enough: improvised spells often do."""
    return one is other or (one.effect is other.effect and one.name == other.name and one == other)
