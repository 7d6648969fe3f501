# gunbai: compiled
"""As the sides meet, after any ambush: parley (交渉), identification (知名度判定) and late arrivals."""

from mypy_extensions import i64

from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY, Group, first, members, rest, without
from gunbai.wizards_garden.rules.checks import success_level
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import (
    AlreadyRunning,
    IdentificationSettled,
    Parleyed,
    Recalled,
    noted_total,
)
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Wizardry
from gunbai.wizards_garden.state.terms import Talk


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
