# gunbai: compiled
"""The `basic` tactic, which is fixed for ever as the reference."""

from gunbai.core.fight import Choice
from gunbai.core.group import only
from gunbai.core.tactics import Style
from gunbai.wizards_garden.actions import lines_in_reach
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import MOVES, PARLEY, PASS, SAME_BAND, Rule, Tactic
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.sheets import Power, Sheet
from gunbai.wizards_garden.terms import Effect, Phase, Source


def tactic_for(sheet: Sheet, style: Style, rules: tuple[Rule, ...] = ()) -> Tactic:
    """Find the first damaging spell, the first weapon, and the farthest band from which both can be used."""
    spells = [spell for spell in sheet.spells if spell.effect is Effect.DAMAGE][:1]
    weapons = [arm for arm in sheet.arms if arm.source is Source.WEAPON]
    # Bare hands come last among a wizard's weapons, and serve only one with nothing else.
    weapons = weapons[:-1][:1] if spells else weapons[:1]
    attacks = [attack for line in sheet.lines for attack in line]
    reaches = [int(power.reach) for power in spells + weapons + attacks]
    band = min(reaches) if reaches else SAME_BAND
    return Tactic(style, rules, spells[0] if spells else None, weapons[0] if weapons else None, band)


def basic_choice(battle: Battle, me: Fighter) -> Choice:
    phase, tactic = battle.phase, me.tactic
    if phase is Phase.MOVE:
        return PASS if tactic.band == SAME_BAND else MOVES[tactic.band]
    if phase is Phase.DECLARE:
        return _at_nearest(battle, me, tactic.spell)
    if phase is Phase.PARLEY:
        return PASS if battle.surprisers else PARLEY
    if lines_in_reach(me) > 0:
        return me.attack_lines(battle.nearest(battle.standing_foes(me)))
    return _at_nearest(battle, me, tactic.weapon)


def _at_nearest(battle: Battle, me: Fighter, power: Power | None) -> Choice:
    if power is None or me.band > power.reach:
        return PASS
    foes = battle.standing_foes(me)
    return me.use(power, foes if power.several else only(battle.nearest(foes)))
