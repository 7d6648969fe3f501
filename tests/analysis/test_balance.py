from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import gunbai
from gunbai.analysis.balance import MOST_WIDENINGS
from gunbai.analysis.balance_report import balance_report, verdict
from gunbai.analysis.simulation import Stopped
from tests.encounters import HERO, OGRE, melee_data
from tests.wizards_garden import scene as garden


def duel(evasion=11):
    """The first wound decides. Guy strikes first, and then the ogre misses only if he rolls double sixes."""
    ogre = OGRE | {"life": 1, "defense": 0, "evasion": evasion}
    return melee_data([HERO], [ogre | {"attacks": [{"name": "club", "accuracy": 40, "damage": 99}]}])


@pytest.mark.parametrize("evasion", [2, 11, 30])
def test_it_finds_the_highest_value_that_meets_the_goal_from_wherever_it_starts(evasion):
    # 2D+5 reaches 12 in 21 of 36, and 13 in 15.
    curve = gunbai.balance(
        gunbai.vary(duel(evasion), "Ogre.evasion"), goal=gunbai.Goal(win=0.5), fights=400, seed=1
    )
    assert verdict(curve) == f"Ogre’s evasion can be as high as 12 (it is now {evasion})."
    assert 13 in curve.forecasts


def test_it_finds_the_lowest_value_where_higher_is_safer():
    # At fighter 3, a dexterity of 18 makes it 2D+6 against 13.
    curve = gunbai.balance(
        gunbai.vary(duel(13), "Guy.dexterity"), goal=gunbai.Goal(win=0.5), fights=400, seed=1
    )
    assert verdict(curve) == "Guy’s dexterity (abilities) must be at least 18 (it is now 14)."


def test_more_foes_are_the_harder_fight_even_where_all_are_beaten():
    rat = OGRE | {"life": 1, "defense": 0, "attacks": [{"name": "nip", "accuracy": 11, "damage": 3}]}
    curve = gunbai.balance(gunbai.vary(melee_data(enemies=[rat])), [1, 2], fights=200, seed=1)
    assert (curve.meeting, curve.answer) == ([1, 2], 2)


def test_the_answer_is_never_past_a_value_that_surely_misses_the_goal():
    # The duel is nearly always won at evasion 8, and nearly always lost at 30.
    evasions = {1: 8, 2: 8, 3: 30, 4: 8, 5: 30}
    uneven = SimpleNamespace(
        label="n", name="n", value=1, is_count=True, at=lambda n: gunbai.from_data(duel(evasions[n]))
    )
    curve = gunbai.balance(uneven, evasions, goal=gunbai.Goal(win=0.5), fights=100, seed=1)
    assert (curve.meeting, curve.answer) == ([1, 2, 4], 2)


def test_every_limit_of_a_goal_must_hold():
    evasion = gunbai.vary(duel(), "evasion")
    curve = gunbai.balance(evasion, [9, 12], goal=gunbai.Goal(win=0.5, death=0.25), fights=300, seed=1)
    assert (list(curve.forecasts), curve.answer) == ([9, 12], 9)
    hopeless = gunbai.balance(evasion, [15, 20], fights=50, seed=1)
    assert verdict(hopeless) == "No value of Ogre’s evasion from 15 to 20 meets the goal."


def test_each_point_is_the_forecast_of_the_file_with_that_value():
    curve = gunbai.balance(gunbai.vary(melee_data()), [2], fights=100, seed=4)
    two = gunbai.simulate(gunbai.from_data(melee_data(enemies=[OGRE | {"count": 2}])), 100, seed=4)
    assert curve.forecasts[2].outcomes == two.outcomes


def test_a_value_near_the_goal_gets_more_fights():
    # The duel is won 72.1% of the time at evasion 11.
    curve = gunbai.balance(gunbai.vary(duel(), "evasion"), [11, 15], goal=gunbai.Goal(win=0.71), seed=1)
    assert [forecast.fights for forecast in curve.forecasts.values()] == [20_000, 2000]


def test_stopping_keeps_the_values_done():
    count, done = gunbai.vary(duel()), [0]
    with pytest.raises(Stopped):
        gunbai.balance(count, stop=lambda: True)
    curve = gunbai.balance(count, fights=10, progress=lambda n, _: done.append(n), stop=lambda: done[-1] == 2)
    assert list(curve.forecasts) == [1, 2]


def test_a_peace_counts_towards_the_goal_and_an_escape_does_not():
    def curve(party, **more):
        data = {"game": "wizards-garden", "party": [party], "enemies": [garden.monster()], **more}
        return gunbai.balance(gunbai.vary(data), [1, 2], fights=20, seed=1)

    talked = curve(garden.wizard(), parley="friendly")
    assert (talked.answer, talked.as_json()["points"][0]["peace"]["estimate"]) == (2, 1)
    fled = curve(garden.wizard(band="long", tactic=[{"do": "flee"}]))
    assert fled.answer is None
    [table] = balance_report(fled).tables
    assert (table.columns[2], table.rows[0][2]) == ("Escapes", "100.0%")


@pytest.mark.parametrize("goal", [gunbai.Goal(death=1), gunbai.Goal(win=0)])
def test_a_fight_that_is_never_won_meets_no_goal(goal):
    # He would need double sixes for each of 99 points, and its club fells him without quite killing.
    club = {"name": "club", "accuracy": 40, "damage": 12}
    hopeless = melee_data([HERO], [OGRE | {"evasion": 40, "life": 99, "attacks": [club]}])
    curve = gunbai.balance(gunbai.vary(hopeless), [1], goal=goal, fights=100, seed=1)
    assert curve.forecasts[1].any_death.estimate < 1
    assert curve.answer is None
    (table,) = balance_report(curve).tables
    assert (table.columns[1], table.rows[0][1]) == ("Wins", "0.0%")


@pytest.mark.parametrize(
    ("lang", "path", "said"),
    [
        ("en", "Ogre", "The goal is met with up to 1 × Ogre (now 1)."),
        ("ja", "Ogre", "Ogreは1体までなら目標を満たします（現在は1体）。"),
        ("ja", "Ogre.life", "Ogreの生命点は1までなら"),
    ],
)
def test_the_verdict_says_the_number_in_words(lang, path, said):
    # At evasion 2 Guy's first blow ends it, unless there is a second ogre or more life.
    with gunbai.language(lang):
        curve = gunbai.balance(gunbai.vary(duel(2), path), [1, 50], goal=gunbai.Goal(0.5), fights=50, seed=1)
        assert verdict(curve).startswith(said)


@pytest.mark.parametrize(
    ("path", "said"), [("Ogre", "Ogreが1体のとき、"), ("Ogre.life", "Ogreの生命点が1のとき、")]
)
def test_the_chances_at_the_answer_say_what_the_number_is(path, said):
    with gunbai.language("ja"):
        curve = gunbai.balance(gunbai.vary(duel(2), path), [1, 50], goal=gunbai.Goal(0.5), fights=50, seed=1)
        assert balance_report(curve).summary[1].startswith(said)


def test_a_seed_gives_the_same_curve_with_workers():
    variable = gunbai.vary("wolves", "ウルフ")
    alone, shared = (gunbai.balance(variable, [2, 7, 9], fights=30, seed=1, jobs=jobs) for jobs in (1, 2))
    assert [one.tally.actions for one in shared.forecasts.values()] == [
        one.tally.actions for one in alone.forecasts.values()
    ]


def test_when_time_is_short_it_goes_to_the_values_that_decide_the_answer(monkeypatch):
    # The duel is won 72.1% of the time at evasion 11, 58% at 12 and 42% at 13.
    monkeypatch.setattr("gunbai.analysis.balance.WORK_A_SECOND", 8000)
    curve = gunbai.balance(gunbai.vary(duel(), "evasion"), goal=gunbai.Goal(win=0.5), seed=1)
    others = [one.fights for value, one in curve.forecasts.items() if value not in (12, 13)]
    assert (curve.answer, len(others)) == (12, 7)
    assert min(curve.forecasts[12].fights, curve.forecasts[13].fights) > 4 * max(others)


def test_the_luck_of_a_short_glance_does_not_lead_the_search_astray(monkeypatch):
    # One fight is won more often than not at any of these values, but 19 in 20 never are.
    monkeypatch.setattr("gunbai.analysis.balance.GLANCE", 0)
    monkeypatch.setattr("gunbai.analysis.balance.WORK_A_SECOND", 2000)
    same = SimpleNamespace(label="n", name="n", value=4, is_count=True, at=lambda _: gunbai.from_data(duel()))
    curves = [gunbai.balance(same, seed=seed) for seed in range(3)]
    assert [curve.answer for curve in curves] == [None] * 3
    assert all(len(curve.forecasts) <= 9 + MOST_WIDENINGS for curve in curves)


def test_a_seed_fixes_how_the_fights_are_shared_between_values(monkeypatch):
    monkeypatch.setattr("gunbai.analysis.balance.WORK_A_SECOND", 2000)
    evasion = gunbai.vary(duel(), "evasion")
    with ThreadPoolExecutor(3) as threads:
        alone, shared = (gunbai.balance(evasion, seed=1, executor=one).as_json() for one in (None, threads))
    assert alone["points"] == shared["points"]
