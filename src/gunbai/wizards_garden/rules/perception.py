# gunbai: compiled
"""Who perceives whom: senses, concealment (隠伏), and searching for the concealed in a fight."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.combatant import Side
from gunbai.core.group import Group, first, members, rest, without
from gunbai.core.log import Log
from gunbai.wizards_garden.rules.checks import success_level
from gunbai.wizards_garden.rules.resistance import QUIET, curse_penalty
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import Searched, Total, noted_total
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect, Sense, Source, Stat

SEARCH_ROLL: Final = "search"


def senses_of(fighter: Fighter) -> tuple[Power, ...]:
    senses = fighter.sheet.senses
    for power in fighter.in_force:
        if power.effect is Effect.SENSING:
            senses += (power,)
    return senses


def masks(power: Power, sense: Sense) -> bool:
    return power.effect is Effect.CONCEALMENT and sense in power.senses


def mask_of(fighter: Fighter, sense: Sense) -> Power | None:
    """The strongest magic that hides `fighter` from `sense`."""
    best: Power | None = None
    for power in fighter.in_force:
        if masks(power, sense):
            best = stronger(best, power)
    return best


def concealment(fighter: Fighter, sense: Sense) -> int | None:
    """The impact that hides `fighter` from `sense`, by magic or its own 隠伏; None if nothing does."""
    hiding = fighter.sheet.hiding if sense is Sense.SIGHT else None
    mask = mask_of(fighter, sense)
    if mask is None:
        return hiding
    return int(mask.impact) if hiding is None else max(hiding, int(mask.impact))


def hides(cover: int | None, halves: i64) -> bool:
    """Ruling: concealment equal to a sense's rating hides."""
    return cover is not None and 2 * cover >= halves


def awareness_of(log: Log, monster: Fighter) -> i64:
    """In half points. Ruling: as printed, with its sign, less any curse on it."""
    return 2 * monster.sheet.awareness - curse_penalty(log, monster, monster.strongest_curse(Stat.AWARENESS))


def alertness(battle: Battle, watcher: Fighter, purpose: str) -> i64:
    """In half points: a wizard's control check, or a monster's awareness."""
    wizardry = watcher.sheet.wizardry
    if wizardry is None:
        return awareness_of(battle.log, watcher)
    return 2 * success_level(battle.dice, battle.log, watcher.index, wizardry.control, purpose)


def alertness_key(watcher: Fighter) -> str:
    return "awareness" if watcher.sheet.wizardry is None else "control"


def spots(watcher: Fighter, halves: i64, cover: int) -> bool:
    """The party wins a tie, whether it looks or hides."""
    return halves >= 2 * cover if watcher.side is Side.PARTY else not hides(cover, halves)


def sense_that_finds(watcher: Fighter, hider: Fighter, cover: int, in_ambush: bool = False) -> Power | None:
    """The strongest of the watcher's senses and sense spells that finds one hidden from sight by `cover`."""
    best: Power | None = None
    for sensing in senses_of(watcher):
        for sense in sensing.senses:
            if _finds(watcher, sensing, sense, hider, cover, in_ambush):
                best = stronger(best, sensing)
    return best


def _finds(
    watcher: Fighter, sensing: Power, sense: Sense, hider: Fighter, cover: int, in_ambush: bool
) -> bool:
    """Only a mask stops a special sense. But against an ambush the party's spells stand in for its roll.

    Ruling: every sense fits, sight too, but for those that the hider's sheet rules out.
    """
    if sense in hider.sheet.hidden_from:
        return False
    if sense is Sense.SIGHT:
        return spots(watcher, 2 * sensing.impact, cover)
    if hides(concealment(hider, sense), 2 * sensing.impact):
        return False
    stands_in = in_ambush and watcher.side is Side.PARTY and sensing.source is not Source.INNATE
    return not stands_in or spots(watcher, 2 * sensing.impact, cover)


def blinding_veil(watcher: Fighter, hider: Fighter) -> Power | None:
    """The magic that keeps `watcher` from perceiving `hider` in the fight, if any does.

    Ruling: concealment by magic holds in the fight. A monster's own 隠伏 serves only its ambush.
    """
    if not watcher.fooled_by or not watcher.fooled_by & hider.bit:
        return None
    veil = mask_of(hider, Sense.SIGHT)
    return veil if veil is not None and sense_that_finds(watcher, hider, veil.impact) is None else None


def has_just_attacked(battle: Battle, hider: Fighter) -> bool:
    """Ruling: an attack gives one away for its round and the next, whatever is cast meanwhile."""
    return hider.attacked_in >= battle.round - 1


def unseen_by(battle: Battle, watcher: Fighter) -> Group:
    """Ruling: those whom it does not perceive cannot be its targets unless they have just attacked."""
    unseen: Group = 0
    fooled_by = watcher.fooled_by
    while fooled_by:
        hider = battle.fighters[first(fooled_by)]
        fooled_by = rest(fooled_by)
        if not has_just_attacked(battle, hider) and blinding_veil(watcher, hider) is not None:
            unseen |= hider.bit
    return unseen


def seen_among(battle: Battle, watcher: Fighter, among: Group) -> Group:
    """Those of `among` whom it can pick out, if only to strike blind."""
    return without(among, unseen_by(battle, watcher)) if watcher.fooled_by else among


def vanish(battle: Battle, hider: Fighter) -> None:
    """A new concealment is searched for anew."""
    for foe in battle.opponents(hider):
        foe.searched = without(foe.searched, hider.bit)
        foe.fooled_by = without(foe.fooled_by, hider.bit)


def veiled(battle: Battle) -> Group:
    """Those still present whom magic hides from sight."""
    hiders: Group = 0
    concealed = battle.concealed & battle.present
    while concealed:
        fighter = battle.fighters[first(concealed)]
        concealed = rest(concealed)
        if mask_of(fighter, Sense.SIGHT) is not None:
            hiders |= fighter.bit
    return hiders


def search(battle: Battle, begins_turn: bool = False) -> None:
    """Everyone who can act is tested against the concealed foes whom it has not yet searched for.

    Ruling: the result stands, but a wizard who begins a turn with no foe to attack rolls again.
    """
    hiders = veiled(battle)
    if not hiders:
        return
    for watcher in battle.fighters:
        if not watcher.is_able():
            continue
        sought = without(hiders & battle.foes_of(watcher), watcher.searched)
        if watcher.sheet.wizardry is None:
            sought |= _outdated(battle, watcher, hiders & watcher.searched)
        if begins_turn and battle.acting & battle.wizards & watcher.bit:
            foes = battle.standing_foes(watcher)
            if not seen_among(battle, watcher, foes):
                sought |= foes
        if sought:
            _search_for(battle, watcher, sought)


def _outdated(battle: Battle, monster: Fighter, searched: Group) -> Group:
    """Those for whom its result no longer holds, since a curse on its awareness has begun or ended."""
    outdated: Group = 0
    while searched:
        hider = battle.fighters[first(searched)]
        searched = rest(searched)
        veil = mask_of(hider, Sense.SIGHT)
        was_fooled = monster.fooled_by & hider.bit != 0
        if veil is not None and spots(monster, awareness_of(QUIET, monster), veil.impact) == was_fooled:
            outdated |= hider.bit
    return outdated


def _search_for(battle: Battle, watcher: Fighter, sought: Group) -> None:
    level = alertness(battle, watcher, SEARCH_ROLL)
    note_search(battle, watcher, sought, level)
    if battle.log.listening:
        total = noted_total(battle.log, watcher.index, alertness_key(watcher), level)
        for index in members(sought):
            _report_search(battle, watcher, battle.fighters[index], total)


def note_search(battle: Battle, watcher: Fighter, among: Group, level: i64) -> None:
    """Keep how an alertness of `level` half points fares against those of `among` whom magic hides."""
    for index in members(among & battle.concealed):
        hider = battle.fighters[index]
        veil = mask_of(hider, Sense.SIGHT)
        if veil is not None:
            watcher.searched |= hider.bit
            watcher.fooled_by = without(watcher.fooled_by, hider.bit)
            if not spots(watcher, level, veil.impact):
                watcher.fooled_by |= hider.bit


def _report_search(battle: Battle, watcher: Fighter, hider: Fighter, total: Total) -> None:
    veil = mask_of(hider, Sense.SIGHT)
    assert veil is not None
    sensing = sense_that_finds(watcher, hider, veil.impact) if watcher.fooled_by & hider.bit else None
    found = blinding_veil(watcher, hider) is None
    battle.log.emit(Searched(total, hider.index, veil.impact, "" if sensing is None else sensing.name, found))
