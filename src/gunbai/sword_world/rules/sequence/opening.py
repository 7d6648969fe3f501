# gunbai: compiled
"""As the sides meet: surprise (不意打ち), the monster check (怪物判定), and those who come late."""

from mypy_extensions import i64

from gunbai.core.group import Group, first, members, without
from gunbai.sword_world.rules.basics.checks import alertness, score, success_roll, throw
from gunbai.sword_world.rules.basics.derived_numbers import bonus, skilled
from gunbai.sword_world.rules.basics.effect_changes import add_effect, apply_changes, inflict
from gunbai.sword_world.rules.basics.reports import report, report_step_end, report_upkeep
from gunbai.sword_world.rules.sequence.step_end import settle
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import SurpriseSettled
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import SPIRIT, WILDLIFE, Intellect, School, Surprise


def open_fight(battle: Battle) -> None:
    if battle.end_if_beaten():
        return
    if battle.settings.surprise is not Surprise.NONE:
        _settle_surprise(battle)
    if battle.settings.monster_check:
        _check_monsters(battle, unchecked_foes(battle))


def receive_arrivals(battle: Battle) -> None:
    """Ruling: they act in the round of their coming, and neither surprise nor are surprised."""
    met = without(battle.enemies, battle.hidden)
    come = battle.admit_arrivals()
    if not come:
        return
    settle(battle)
    if battle.settings.monster_check:
        unchecked = come & unchecked_foes(battle)
        for index in members(unchecked):
            if _of_a_kind(battle, battle.fighters[index]) & met:
                unchecked = without(unchecked, battle.fighters[index].bit)
        _check_monsters(battle, unchecked)


def surprise_thresholds(intellect: Intellect) -> tuple[i64, i64]:
    """The party is surprised if its margin is below the first, and surprises if it is above the second."""
    match intellect:
        case Intellect.NONE | Intellect.ALMOST_NONE | Intellect.OBEYS:
            return -6, 6
        case Intellect.ANIMAL | Intellect.LOW:
            return -5, 7
        case Intellect.HUMAN:
            return -4, 8
        case _:
            return -3, 9


def _most_alert(battle: Battle, side: Group) -> Fighter:
    best = battle.fighters[first(side & battle.able())]
    most = alertness(best)
    for fighter in battle.comrades(best):
        if alertness(fighter) > most and side & battle.able() & fighter.bit:
            best, most = fighter, alertness(fighter)
    return best


def _settle_surprise(battle: Battle) -> None:
    """Ruling: the party's best ranger rolls for it, against the monster of the highest level."""
    winner = battle.settings.surprise
    log = battle.log
    if winner is Surprise.ROLL and not (battle.able() & battle.party and battle.able() & battle.enemies):
        return  # a side that lies helpless can neither watch nor lie in wait
    camouflage = max([battle.fighters[index].sheet.camouflage for index in members(battle.enemies)] + [0])
    if winner is Surprise.ROLL and camouflage:
        _see_through(battle, camouflage)
        return
    if winner is Surprise.ROLL:
        scout, monster = _most_alert(battle, battle.party), _most_alert(battle, battle.enemies)
        ours, theirs = throw(battle, scout, "surprise"), throw(battle, monster, "surprise")
        margin = alertness(scout) + ours - alertness(monster) - theirs
        low, high = surprise_thresholds(monster.sheet.intellect)
        winner = Surprise.ENEMIES if margin < low else Surprise.PARTY if margin > high else Surprise.NONE
        if log.listening:
            scores = (
                score(battle, scout, alertness(scout), ours, "surprise"),
                score(battle, monster, alertness(monster), theirs, "surprise"),
            )
            log.emit(SurpriseSettled(winner.value, scores, low, high))
    elif log.listening:
        log.emit(SurpriseSettled(winner.value))
    if winner is not Surprise.NONE:
        for index in members(battle.enemies if winner is Surprise.PARTY else battle.party):
            add_effect(battle, battle.fighters[index], _surprise(battle))


def _surprise(battle: Battle) -> ActiveEffect:
    return ActiveEffect(battle.book["surprised"], battle.end_of_round() + MOMENTS_IN_ROUND)


def _see_through(battle: Battle, camouflage: i64) -> None:
    """擬態: each of the party rolls against it, and is surprised on a failure."""
    for index in members(battle.party & battle.able()):
        watcher = battle.fighters[index]
        report_step_end(battle)
        if not success_roll(battle, watcher, alertness(watcher), camouflage, "camouflage"):
            inflict(battle, watcher, _surprise(battle))
    apply_changes(battle)


def unchecked_foes(battle: Battle) -> Group:
    return battle.enemies & ~battle.identified & ~battle.hidden


def _check_monsters(battle: Battle, unchecked: Group) -> None:
    """Once for each kind in sight, with no second try."""
    for monster in battle.fighters:
        if not monster.is_character and unchecked & monster.bit:
            unchecked &= ~_of_a_kind(battle, monster)
            check_monster(battle, monster)


def check_monster(battle: Battle, monster: Fighter) -> None:
    report_upkeep(battle, monster, "monster-check")
    if _anyone_knows(battle, monster):
        battle.identified |= _of_a_kind(battle, monster)
    report(battle, monster, "identified" if battle.identified & monster.bit else "unidentified")


def _of_a_kind(battle: Battle, monster: Fighter) -> Group:
    kind: Group = 0
    for other in battle.comrades(monster):
        if other.sheet.kind == monster.sheet.kind:
            kind |= other.bit
    return kind & (battle.enemies | battle.offstage)


def _anyone_knows(battle: Battle, monster: Fighter) -> bool:
    """Sages roll against 知名度, and rangers for animals and plants. A shaman knows every spirit."""
    party = [one for one in battle.opponents(monster) if battle.party & battle.able() & one.bit]
    for one in party:
        if monster.has(SPIRIT) and any(magic.school is School.SPIRIT for magic in one.sheet.magic):
            return True
    for one in party:
        level = max(one.sheet.sage, one.sheet.ranger) if monster.has(WILDLIFE) else one.sheet.sage
        base = skilled(level, bonus(one.sheet.intelligence))
        if level > 0 and success_roll(battle, one, base, monster.sheet.fame, "monster-check"):
            return True
    return False
