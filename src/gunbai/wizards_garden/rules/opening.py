# gunbai: compiled
"""As the sides meet: ambush (不意打ち), parley (交渉), identification (知名度判定) and late arrivals."""

from mypy_extensions import i64

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, Group, first, members, rest, size, without
from gunbai.wizards_garden.rules.checks import success_level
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
    AlreadyRunning,
    AmbushSettled,
    IdentificationSettled,
    Parleyed,
    Recalled,
    Stalked,
    Watched,
    noted_total,
)
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power, Wizardry
from gunbai.wizards_garden.state.terms import Sense, Talk


def report_running_spells(battle: Battle, bearers: Group) -> None:
    if battle.log.listening:
        for index in members(bearers):
            for running in battle.fighters[index].effects:
                battle.log.emit(AlreadyRunning(index, running.power))


def receive_arrivals(battle: Battle) -> None:
    """Ruling: they act in the round of their coming, with no ambush or parley. A new kind is rolled for."""
    met = battle.enemies
    come = battle.admit_arrivals()
    if come:
        report_running_spells(battle, come)
        strangers = come
        for index in members(met):
            strangers = without(strangers, _of_a_kind(battle, battle.fighters[index]))
        identify_enemies(battle, strangers)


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


def open_parley(battle: Battle) -> None:
    """A motive settles the parley at once. Otherwise the party's speaker decides whether to try it.

    Ruling: enemies who have sprung an ambush do not talk.
    """
    talk = battle.setup.talk
    if talk is Talk.NONE or battle.surprisers == battle.enemies:
        return
    if talk is Talk.ROLLED:
        battle.decider = _speaker(battle)
        return
    if battle.log.listening:
        battle.log.emit(Parleyed(None, 0, talk is Talk.FRIENDLY))
    if talk is Talk.FRIENDLY:
        battle.end(Outcome.PEACE)


def _speaker(battle: Battle) -> i64:
    """The one whom the encounter names, or else the wizard with the best sense."""
    best: i64 = NOBODY
    best_sense: i64 = 0
    for index in members(battle.party & battle.able()):
        wizardry = battle.fighters[index].sheet.wizardry
        if index == battle.setup.speaker:
            return index
        if wizardry is not None and wizardry.sense > best_sense:
            best, best_sense = index, wizardry.sense
    return best


def parley(battle: Battle, speaker: Fighter) -> None:
    """A sense check. Ruling: against the highest hostility (敵対性); a failure gives up any surprise."""
    wizardry = speaker.sheet.wizardry
    assert wizardry is not None
    foes = members(battle.enemies & battle.standing)
    hostility = max([battle.fighters[foe].sheet.profile.hostility or 0 for foe in foes], default=0)
    level = success_level(battle.dice, battle.log, speaker.index, wizardry.sense, "parley")
    peace = level >= hostility
    battle.surprisers = 0
    if battle.log.listening:
        battle.log.emit(
            Parleyed(noted_total(battle.log, speaker.index, "sense", 2 * level), hostility, peace)
        )
    if peace:
        battle.end(Outcome.PEACE)


def identify_enemies(battle: Battle, among: Group) -> None:
    """Ruling: the party rolls once for each kind of enemy, and cannot identify one that has no fame."""
    unknown = among & battle.enemies & ~battle.identified if battle.setup.identifies else 0
    while unknown:
        unknown &= ~identify_kind(battle, battle.fighters[first(unknown)])


def _of_a_kind(battle: Battle, foe: Fighter) -> Group:
    kind: Group = 0
    for other in battle.fighters:
        if other.sheet is foe.sheet and other.side is foe.side:
            kind |= other.bit
    return kind


def identify_kind(battle: Battle, foe: Fighter) -> Group:
    """Roll for the enemies of one kind, and give them."""
    kind = _of_a_kind(battle, foe)
    fame = foe.sheet.profile.fame
    if fame is not None and _party_recalls(battle, foe, fame):
        battle.identified |= kind
    return kind


def _party_recalls(battle: Battle, foe: Fighter, fame: int) -> bool:
    """Everyone rolls control, plus lore (学問) of the foe's kind, against its fame. One success is enough."""
    log = battle.log
    recalled = False
    party = battle.party & battle.able()
    while party:
        index = first(party)
        party = rest(party)
        wizardry = battle.fighters[index].sheet.wizardry
        if wizardry is not None:
            level = success_level(battle.dice, log, index, wizardry.control, "identification")
            total = 2 * level + log.note(index, "lore", 2 * _lore_of(wizardry, foe.sheet.profile.kind_key))
            recalled = recalled or total >= 2 * fame
            if log.listening:
                log.emit(
                    Recalled(noted_total(log, index, "control", total), foe.index, fame, total >= 2 * fame)
                )
    if log.listening:
        log.emit(IdentificationSettled(foe.index, recalled))
    return recalled


def _lore_of(wizardry: Wizardry, kind: str) -> i64:
    for lore in wizardry.lore:
        if lore.key == kind:
            return lore.level
    return 0
