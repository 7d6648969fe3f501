"""Small encounters, each of which shows one rule through a whole fight or forecast."""

from pathlib import Path

import gunbai
from gunbai.core.dice import DiceWanted
from gunbai.sword_world.state.terms import ASLEEP

CASES = Path(__file__).parent / "cases"


def load(name):
    return gunbai.load(CASES / f"{name}.yaml")


def log_of(name, dice):
    """As far as the dice go."""
    referee = gunbai.Referee(load(name), dice)
    try:
        referee.play_out()
    except DiceWanted:
        assert referee.unused_dice == []
    return "\n".join(referee.narrate())


def played(name, fights):
    for seed in range(fights):
        referee = gunbai.Referee(load(name), seed=seed)
        referee.play_out()
        yield referee


def test_a_shaman_who_can_only_bind_a_minotaur_never_beats_it():
    assert gunbai.simulate(load("binding"), fights=300, seed=1, jobs=1).outcomes["party"] == 0


def test_a_dragon_that_is_sleepless_is_never_beaten_by_sleep():
    fights = list(played("dragon-asleep", 20))
    won = [referee for referee in fights if referee.fight.outcome.value == "party"]
    assert won
    assert not any(referee.combatants[-1].conditions & ASLEEP for referee in won)
    logs = ["\n".join(referee.narrate()) for referee in fights]
    assert any("cast Sleep Cloud" in log for log in logs)
    assert not any("レッサー・ドラゴン: Sleep" in log for log in logs)


def test_smart_does_not_repeat_a_spell_that_it_has_seen_do_nothing():
    for referee in played("dragon-asleep", 10):
        assert sum("Sleep Cloud" in line and "no effect" in line for line in referee.narrate()) <= 1


def test_a_chase_ends():
    assert gunbai.simulate(load("chase"), fights=300, seed=1, jobs=1).outcomes["draw"] == 0


def test_a_4_on_the_outsiders_die_is_no_shot():
    assert "short bow → into the grapple 1D[4]: no opening\n" in log_of("shot-into-grapple", [9, 4])


def test_a_grappled_hobgoblin_bites():
    assert "hobgoblin: attack Wrestler with fangs → attack points 10" in log_of(
        "monster-bare-hands", [9, 2, 12]
    )


def test_twice_the_cost_is_twice_the_area():
    log = log_of("area-expansion", [7, 7])
    assert ("on Near" in log, "on Far" in log) == (True, False)


def test_a_ghoul_does_not_sleep():
    log = log_of("ghoul-sleeps", [])
    assert "no effect on ghoul" in log
    assert "The party wins" not in log


def test_a_ghouls_poison_needs_a_wound():
    log = log_of("ghoul-poison", [2, 8, 2, 9, 9])
    assert (log.count("0 damage to Knight"), "poison" in log) == (2, False)


def test_a_dark_priest_has_the_holy_list_and_dark_magic():
    names = {spell.name for spell in load("dark-priest").opening.fighters[1].sheet.spells}
    assert {"キュアー・ウーンズ", "フォース", "キュアー・ポイズン", "ウーンズ", "ブラインドネス"} <= names
    assert "プロテクティブ・サークル" not in names  # of level 4
