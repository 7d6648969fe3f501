# gunbai: compiled
"""What a power is expected to do to a foe, kept so that a tactic need not work it out every round."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Appraisal:
    def __init__(
        self, attacker: Fighter, power: Power, foe: Fighter, supposed: Power | None, chance: i64, points: i64
    ) -> None:
        self.chance: Final = chance  # to hit
        self.points: Final = points  # of the effect check
        self._power: Final = power
        self._supposed: Final = supposed
        self._attackers_sheet: Final = attacker.sheet
        self._attackers_effects: Final = attacker.effects
        self._fooled_by: Final = attacker.fooled_by
        self._foes_sheet: Final = foe.sheet
        self._foes_effects: Final = foe.effects
        self._foes_guard: Final = foe.guard

    def applies_to(self, attacker: Fighter, power: Power, foe: Fighter, supposed: Power | None) -> bool:
        """Whether all that the hit check and the effect check read is as it was."""
        return (
            self._power is power
            and self._supposed is supposed
            and self._foes_sheet is foe.sheet
            and self._foes_effects is foe.effects
            and self._foes_guard is foe.guard
            and self._attackers_sheet is attacker.sheet
            and self._attackers_effects is attacker.effects
            and self._fooled_by == attacker.fooled_by
        )
