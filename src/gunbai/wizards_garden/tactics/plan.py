# gunbai: compiled
"""What the tactics work out from a sheet once, before the fight."""

from gunbai.core.tactics import Style
from gunbai.wizards_garden.choices import SAME_BAND, Rule, Tactic
from gunbai.wizards_garden.sheets import Power, Sheet, is_harmful
from gunbai.wizards_garden.terms import MIDDLE, NEAR, Effect, Medium, Source


def tactic_for(sheet: Sheet, style: Style, rules: tuple[Rule, ...] = ()) -> Tactic:
    spells = [spell for spell in sheet.spells if spell.effect is Effect.DAMAGE][:1]
    weapons = [arm for arm in sheet.arms if arm.source is Source.WEAPON]
    # Bare hands come last among a wizard's weapons, and serve only one with nothing else.
    weapons = weapons[:-1][:1] if spells else weapons[:1]
    attacks = spells + weapons + [attack for line in sheet.lines for attack in line]
    band = min([int(power.reach) for power in attacks]) if attacks else SAME_BAND
    cures = [power for power in sheet.powers if power.effect is Effect.HEALING and _serves_others(power)]
    return Tactic(
        style,
        rules,
        spells[0] if spells else None,
        weapons[0] if weapons else None,
        band,
        tuple(attacks),
        sum(max(1, int(power.impact)) for power in attacks),
        _post(sheet, band),
        _rear(sheet),
        max(cures, key=_reach) if cures else None,
    )


def _post(sheet: Sheet, basic_band: int) -> int:
    """As far back as its attacks allow, but near enough for its spells of middle reach.

    One who has spells and only bare hands keeps out of melee.
    """
    tools = [power for power in sheet.powers if _serves_others(power)]
    is_unarmed = len([arm for arm in sheet.arms if arm.source is Source.WEAPON]) == 1
    casts_no_damage = not any(spell.effect is Effect.DAMAGE for spell in sheet.spells)
    band = basic_band
    if band == SAME_BAND:
        band = max([int(power.reach) for power in tools]) if tools else MIDDLE
    elif is_unarmed and casts_no_damage and len(sheet.spells) > 0:
        band = _rear(sheet)
    needs_middle = any(power.reach == MIDDLE and power.effect is not Effect.RELEASE for power in tools)
    return min(band, MIDDLE) if needs_middle else band


def _rear(sheet: Sheet) -> int:
    powers = [*sheet.powers, *[attack for line in sheet.lines for attack in line]]
    lasting = [power for power in powers if power.charges == 0 and _serves_others(power)]
    reaches = [int(power.reach) for power in lasting if is_harmful(power) or power.effect is Effect.HEALING]
    return max(reaches) if reaches else NEAR


def _serves_others(power: Power) -> bool:
    is_idle = power.effect in (Effect.SENSING, Effect.CONCEALMENT, Effect.OTHER)
    is_only_a_name = power.effect is Effect.CONDITION and not power.disables
    return power.medium is not Medium.CASTER and not is_idle and not is_only_a_name


def _reach(power: Power) -> int:
    return power.reach
