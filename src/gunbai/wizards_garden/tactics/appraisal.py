# gunbai: compiled
"""What a power is expected to do to a foe, kept so that a tactic need not work it out every round."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.rules.operations import RESISTED
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Appraisal:
    def __init__(
        self,
        attacker: Fighter,
        power: Power,
        foe: Fighter,
        supposed: Power | None,
        chance: float,
        points: i64,
    ) -> None:
        self.chance: Final = chance  # to hit
        self.points: Final = points  # of the effect check
        # The damage to expect. Anything else that takes effect counts as one point.
        self.mean: Final = chance * (
            float(points) if power.effect is Effect.DAMAGE else float(points != RESISTED)
        )
        self.gain = 0.0  # what the `supposed` effect adds to that
        self.earlier: Appraisal | None = None  # that was kept in the same place,
        self.depth: i64 = 0  # and how many were
        self._power: Final = power
        self._supposed: Final = supposed
        self._attackers_sheet: Final = attacker.sheet
        self._attacker_bears = attacker.in_force
        self._fooled_by: Final = attacker.fooled_by
        self._foes_sheet: Final = foe.sheet
        self._foe_bears = foe.in_force
        self._foes_guard: Final = foe.guard

    def applies_to(self, attacker: Fighter, power: Power, foe: Fighter, supposed: Power | None) -> bool:
        """Whether all that the hit check and the effect check read is as it was."""
        if not (
            self._power is power
            and self._supposed is supposed
            and self._foes_sheet is foe.sheet
            and self._attackers_sheet is attacker.sheet
            and self._foes_guard is foe.guard
            and self._fooled_by == attacker.fooled_by
        ):
            return False
        if self._foe_bears is foe.in_force and self._attacker_bears is attacker.in_force:
            return True
        if not _are_same(self._foe_bears, foe.in_force) or not _are_same(
            self._attacker_bears, attacker.in_force
        ):
            return False
        self._foe_bears, self._attacker_bears = foe.in_force, attacker.in_force  # for the rest of this fight
        return True


def _are_same(these: tuple[Power, ...], those: tuple[Power, ...]) -> bool:
    """Each fight folds its own tuples, but of the same powers."""
    if these is those:
        return True
    return len(these) == len(those) and all(these[index] is those[index] for index in range(len(these)))
