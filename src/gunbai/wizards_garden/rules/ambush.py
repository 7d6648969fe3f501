# gunbai: compiled
"""Ambush (不意打ち): whether either side takes the other by surprise."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, members, rest, size
from gunbai.wizards_garden.rules.perception import (
    alertness,
    alertness_key,
    concealment,
    hides,
    note_search,
    sense_that_finds,
    senses_of,
    spots,
)
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import (
    AmbushSettled,
    Stalked,
    Watched,
    noted_total,
)
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Sense


def ambushers(battle: Battle) -> Group:
    """The enemies who lie in wait: those who stand and are concealed, where the enemies try an ambush."""
    hiders: Group = 0
    if battle.setup.enemies_hide:
        for fighter in battle.fighters:
            if (
                battle.enemies & battle.standing & fighter.bit
                and concealment(fighter, Sense.SIGHT) is not None
            ):
                hiders |= fighter.bit
    return hiders


def settle_ambush(battle: Battle) -> None:
    """Ruling: two sides that surprise each other cancel out."""
    setup = battle.setup
    if not setup.enemies_hide and not setup.party_hides:
        return
    battle.hidden = ambushers(battle)
    by_enemies = battle.hidden != 0 and _party_is_surprised(battle)
    by_party = setup.party_hides and _enemies_are_surprised(battle)
    if by_party != by_enemies:
        battle.surprisers = battle.party if by_party else battle.enemies
    battle.hidden = 0
    if battle.log.listening:
        battle.log.emit(AmbushSettled(by_party, by_enemies))


def _party_is_surprised(battle: Battle) -> bool:
    """More than half of the party must fail. Ruling: noticing any one hidden enemy is a success."""
    watchers = battle.party & battle.able()
    failures: i64 = 0
    for watcher in battle.fighters:
        if watchers & watcher.bit and not _notices_hidden(battle, watcher):
            failures += 1
    return 2 * failures > size(watchers)


def _notices_hidden(battle: Battle, watcher: Fighter) -> bool:
    """Ruling: the holder of a fitting sense spell gets the better of the roll and its impact."""
    level = alertness(battle, watcher, "ambush")
    note_search(battle, watcher, battle.enemies, level)
    easiest: int | None = None
    sensed_by: Power | None = None
    hidden = battle.hidden
    while hidden:
        hider = battle.fighters[first(hidden)]
        hidden = rest(hidden)
        hiding = concealment(hider, Sense.SIGHT)
        assert hiding is not None
        easiest = hiding if easiest is None else min(easiest, hiding)
        sensed_by = stronger(sensed_by, sense_that_finds(watcher, hider, hiding, True))
    needed = easiest or 0
    noticed = spots(watcher, level, needed) or sensed_by is not None
    if battle.log.listening:
        total = noted_total(battle.log, watcher.index, alertness_key(watcher), level)
        if sensed_by is None or level >= 2 * needed:
            battle.log.emit(Watched(total, needed, "", 0, noticed))
        else:
            battle.log.emit(Watched(total, needed, sensed_by.name, sensed_by.impact, noticed))
    return noticed


def _enemies_are_surprised(battle: Battle) -> bool:
    """The party must get past every enemy's alertness, and mask each of its special senses too."""
    unnoticed = True
    party = battle.party & battle.standing
    for index in members(battle.enemies & battle.able()):
        watcher = battle.fighters[index]
        level = alertness(battle, watcher, "ambush")
        note_search(battle, watcher, party, level)
        if _sees_through(battle, watcher, party, Sense.SIGHT, level, alertness_key(watcher)):
            unnoticed = False
        for sensing in senses_of(watcher):
            for sense in sensing.senses:
                exposed = _open_to(battle, party, sense)
                key = "sense:" + sense.value
                if exposed and _sees_through(battle, watcher, exposed, sense, 2 * sensing.impact, key):
                    unnoticed = False
    return unnoticed


def _open_to(battle: Battle, hiders: Group, sense: Sense) -> Group:
    """Those whose sheets do not rule the sense out."""
    exposed: Group = 0
    for hider in battle.fighters:
        if hiders & hider.bit and sense not in hider.sheet.hidden_from:
            exposed |= hider.bit
    return exposed


def _sees_through(
    battle: Battle, watcher: Fighter, hiders: Group, sense: Sense, halves: i64, key: str
) -> bool:
    cover = _weakest_concealment(battle, hiders, sense)
    noticed = not hides(cover, halves)
    if battle.log.listening:
        battle.log.emit(Stalked(noted_total(battle.log, watcher.index, key, halves), cover, noticed))
    return noticed


def _weakest_concealment(battle: Battle, group: Group, sense: Sense) -> int | None:
    weakest: int | None = None
    for index in members(group):
        cover = concealment(battle.fighters[index], sense)
        if cover is None:
            return None
        weakest = cover if weakest is None else min(weakest, cover)
    return weakest
