# gunbai: compiled
"""Giving a power or the attack lines their targets, for every tactic and for a person who names none."""

from mypy_extensions import i64

from gunbai.core.group import NOBODY, Group, first, has, only, rest, without
from gunbai.core.tactics import Pick, pick
from gunbai.wizards_garden.rules.effects import would_be_wasted
from gunbai.wizards_garden.rules.reach import line_targets, screen_band, usable_lines
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import AttackLines
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Source


def in_need(battle: Battle, me: Fighter, power: Power, among: Group) -> Group:
    """A tactic passes over the unhurt when it heals, and over those on whom its spell would be wasted."""
    if power.effect is Effect.HEALING:
        hurt: Group = 0
        for fighter in battle.fighters if power.source is Source.DEED else battle.comrades(me):
            if fighter.life < fighter.max_life and not fighter.dead and among & fighter.bit:
                hurt |= fighter.bit
        return hurt
    doubtful = among if power.forbids != 0 else among & battle.enchanted
    while doubtful:
        target = battle.fighters[first(doubtful)]
        if would_be_wasted(battle, me, power, target):
            among ^= target.bit
        doubtful = rest(doubtful)
    return among


def pick_targets(battle: Battle, me: Fighter, power: Power, how: Pick | None, among: Group) -> Group:
    """With no `how`: all for magic that takes several, or the nearest foe, the weakest patient, oneself."""
    if how is None:
        if power.several and power.source is not Source.DEED:
            return among
        if power.effect is Effect.HEALING:
            how = Pick.WEAKEST
        else:
            how = Pick.SELF if among & me.bit else Pick.NEAREST
    index = pick(how, battle, me, among)
    return only(index) if index >= 0 else 0


def pick_line_targets(
    battle: Battle, me: Fighter, how: Pick | None, named: tuple[int, ...] = ()
) -> AttackLines | None:
    """For each line in turn, one of the foes left in its reach: the next who is named, or else by `how`."""
    picked: list[int] = []
    foes = battle.standing_foes(me)
    screen = screen_band(battle, me)
    for line in usable_lines(battle, me):
        among = line_targets(battle, me, line, foes, screen)
        if named:
            index = _first_named(named, among)
        else:
            index = pick(Pick.NEAREST if how is None else how, battle, me, among)
        if index == NOBODY:
            break
        picked.append(int(index))
        foes = without(foes, only(index))
    return aim_lines(picked)


def _first_named(named: tuple[int, ...], among: Group) -> i64:
    for index in named:
        if has(among, index):
            return index
    return NOBODY


def aim_lines(targets: list[int]) -> AttackLines | None:
    return AttackLines(targets[0], tuple(targets[1:])) if targets else None


def group_of(indexes: tuple[int, ...]) -> Group:
    group: Group = 0
    for index in indexes:
        group |= only(index)
    return group
