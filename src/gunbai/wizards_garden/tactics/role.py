# gunbai: compiled
"""A combatant's usual attacks and where it stands, which the tactics work out once from its sheet."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.state.choices import SAME_BAND
from gunbai.wizards_garden.state.sheets import Power, Sheet, is_harmful, is_only_a_name
from gunbai.wizards_garden.state.terms import LONG, MIDDLE, NEAR, Effect, Medium, Nature, Source


@final
@mypyc_attr(acyclic=True)
class Role:
    def __init__(self, sheet: Sheet) -> None:
        spells = [spell for spell in sheet.spells if spell.effect is Effect.DAMAGE][:1]
        weapons = [arm for arm in sheet.arms if arm.source is Source.WEAPON]
        # Bare hands come last among a wizard's weapons, and serve only one with nothing else.
        weapons = weapons[:-1][:1] if spells else weapons[:1]
        attacks = spells + weapons + [attack for line in sheet.lines for attack in line]
        band = min([int(power.reach) for power in attacks]) if attacks else SAME_BAND
        cures = [power for power in sheet.powers if power.effect is Effect.HEALING and _serves_others(power)]
        self.sheet: Final = sheet
        self.spell: Final = spells[0] if spells else None  # what `basic` casts,
        self.weapon: Final = weapons[0] if weapons else None  # strikes with,
        self.band: Final[i64] = band  # and where it stands
        self.attacks: Final = tuple(attacks)  # those two and the attack lines: a round's usual damage
        self.usable: Final = sheet.powers + tuple([attack for line in sheet.lines for attack in line])
        self.charged: Final = tuple([one for one in sheet.powers if _can_run_out(one)])
        self.is_armed: Final = any(_is_for_melee(sheet, power) for power in self.usable)
        self.is_bare_handed: Final = _has_only_hands(sheet) and not self.is_armed
        # For all to see.
        self.bears_arms: Final = any(arm.reach == NEAR and arm.impact > 1 for arm in weapons)
        # Attacks come first, so that what cannot beat them need not be weighed in full.
        self.spells: Final = tuple(sorted(sheet.spells, key=_helps))
        # The farthest band from which any of its arms has a use.
        self.arms_reach: Final[i64] = max([NEAR, *[_farthest_use(arm) for arm in sheet.arms]])
        self.strikes: Final = len(attacks) > len(spells)
        self.takes_several: Final = any(power.several for power in sheet.powers)
        self.menace: Final[i64] = sum(max(1, int(power.impact)) for power in attacks)  # their impacts
        self.post: Final[i64] = _post(sheet, band)  # where `smart` usually stands,
        self.cure: Final = max(cures, key=_reach) if cures else None  # and its healing of the longest reach
        self.is_healer: Final = self.cure is not None and self.cure.charges == 0
        wards = [spell for spell in sheet.spells if padding_of((spell,)) > 0]
        self.ward: Final = max(wards, key=_impact) if wards else None  # its best against blows


def padding_of(powers: tuple[Power, ...]) -> i64:
    """The most that any of them takes off a blow."""
    most: i64 = 0
    for power in powers:
        if power.impact > most and any(nature is Nature.PHYSICAL for nature in power.stops):
            most = power.impact
    return most


def _post(sheet: Sheet, basic_band: int) -> int:
    """As far back as its attacks allow, but near enough for its spells of middle reach.

    One who has spells and only bare hands keeps out of melee.
    """
    tools = [power for power in sheet.powers if _serves_others(power)]
    casts_no_damage = not any(spell.effect is Effect.DAMAGE for spell in sheet.spells)
    band = basic_band
    if band == SAME_BAND:
        band = max([int(power.reach) for power in tools]) if tools else MIDDLE
    elif _has_only_hands(sheet) and casts_no_damage and len(sheet.spells) > 0:
        band = _rear(sheet)
    needs_middle = any(power.reach == MIDDLE and power.effect is not Effect.RELEASE for power in tools)
    return min(band, MIDDLE) if needs_middle else band


def _has_only_hands(sheet: Sheet) -> bool:
    return len([arm for arm in sheet.arms if arm.source is Source.WEAPON]) == 1


def _rear(sheet: Sheet) -> int:
    """The farthest band from which it is of any use."""
    powers = [*sheet.powers, *[attack for line in sheet.lines for attack in line]]
    lasting = [power for power in powers if power.charges == 0 and _serves_others(power)]
    reaches = [int(power.reach) for power in lasting if is_harmful(power) or power.effect is Effect.HEALING]
    return max(reaches) if reaches else NEAR


def _serves_others(power: Power) -> bool:
    is_idle = power.effect in (Effect.SENSING, Effect.CONCEALMENT, Effect.OTHER)
    return power.medium is not Medium.CASTER and not is_idle and not is_only_a_name(power)


def _can_run_out(power: Power) -> bool:
    return power.charges != 0 and power.source is not Source.ITEM and is_harmful(power)


def _is_for_melee(sheet: Sheet, power: Power) -> bool:
    """Bare hands are not, nor is a staff in untrained ones."""
    if not is_harmful(power) or power.reach != NEAR:
        return False
    if power.source is not Source.WEAPON or sheet.wizardry is None:
        return True
    return power.impact > 1 or (power.impact == 1 and sheet.wizardry.martial.level > 1)


def _farthest_use(power: Power) -> int:
    return power.reach if is_harmful(power) else LONG


def _helps(power: Power) -> bool:
    return not is_harmful(power)


def _impact(power: Power) -> int:
    return power.impact


def _reach(power: Power) -> int:
    return power.reach
