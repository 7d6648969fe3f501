import json
import os
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

import gunbai
from gunbai.analysis import simulation
from gunbai.analysis.forecast import Ending
from gunbai.analysis.workers import Workers
from gunbai.core import codec
from tests.encounters import EXAMPLES, HERO, OGRE, melee, sudden_death


def counts(forecast):
    return codec.dumps(forecast.tally)


def first_strikers_chance(first, second):
    return first / (1 - (1 - first) * (1 - second))


# A wound needs a hit and a strike roll that is not double ones. Double ones and sixes always decide a roll.
DUELS = {
    "middling": (sudden_death(), first_strikers_chance(26 / 36 * 35 / 36, 10 / 36)),
    "near 100%": (sudden_death(accuracy=1, evasion=1), first_strikers_chance(35 / 36 * 35 / 36, 1 / 36)),
    "near 0%": (sudden_death(30, 30, agility=30), 1 - first_strikers_chance(35 / 36, 1 / 36 * 35 / 36)),
}


@pytest.mark.parametrize("name", DUELS)
def test_intervals_cover_an_exactly_known_chance_about_95_times_in_100(name):
    duel, truth = DUELS[name]
    wins = [gunbai.simulate(duel, 150, seed=seed).win for seed in range(200)]
    covered = sum(win.low <= truth <= win.high for win in wins)
    assert covered >= 181  # 190, less three standard deviations
    assert covered < 200 or name != "middling"
    pooled = sum(win.count for win in wins) / 30_000
    assert pooled == pytest.approx(truth, abs=3.3 * (truth * (1 - truth) / 30_000) ** 0.5)


@pytest.mark.parametrize(("name", "chance"), [("bench-melee", 0.804), ("wolves", 0.95)])
def test_the_reference_encounters_give_their_known_chances(name, chance):
    fights, tolerance = (200_000, 0.006) if gunbai.COMPILED else (2000, 0.03)
    assert gunbai.simulate(gunbai.load(name), fights, seed=1).win.estimate == pytest.approx(
        chance, abs=tolerance
    )


@pytest.mark.parametrize("name", ["bench-melee", "wolves"])
def test_a_seed_gives_the_same_counts_on_any_number_of_workers(name):
    encounter = gunbai.load(name)
    alone = gunbai.simulate(encounter, 600, seed=5)
    assert sum(alone.outcomes.values()) == sum(alone.rounds.values()) == 600
    assert counts(gunbai.simulate(encounter, 600, seed=5, jobs=2)) == counts(alone)
    with Workers(2) as workers:  # which then play every fight, however long they take to start
        assert counts(gunbai.simulate(encounter, 600, seed=5, executor=workers)) == counts(alone)
    assert counts(gunbai.simulate(encounter, 600, seed=6)) != counts(alone)


@pytest.mark.skipif(not gunbai.COMPILED, reason="compares the compiled engine with the source")
@pytest.mark.parametrize("name", EXAMPLES)
def test_a_seed_gives_the_same_counts_compiled_and_interpreted(name, cli):
    arguments = ["sim", name, "-n", "300", "--seed", "5", "--json", "--lang", "en"]
    from_source = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "src")}
    interpreted = json.loads(
        subprocess.check_output([sys.executable, "-m", "gunbai", *arguments], env=from_source)
    )
    compiled = cli(*arguments).json
    assert (compiled.pop("compiled"), interpreted.pop("compiled")) == (True, False)
    assert compiled | {"seconds": 0} == interpreted | {"seconds": 0}


def test_any_executor_can_play_the_fights():
    with ThreadPoolExecutor(2) as threads:
        shared = gunbai.simulate(melee(), 700, seed=1, executor=threads)
        assert threads.submit(int, "1").result() == 1  # it is the caller's to shut down
    assert counts(shared) == counts(gunbai.simulate(melee(), 700, seed=1))


def test_a_dask_cluster_can_play_the_fights():
    from distributed import Client, LocalCluster, get_task_stream

    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        with get_task_stream(client) as tasks:
            shared = gunbai.simulate(melee(), 1500, seed=1, executor=client.get_executor())
        assert len(tasks.data) > 1
    assert counts(shared) == counts(gunbai.simulate(melee(), 1500, seed=1))


def test_by_default_it_plays_until_the_interval_is_within_half_a_point():
    forecast = gunbai.simulate(sudden_death(), seed=1)
    assert forecast.ending is Ending.COMPLETE
    assert 0.004 < max(forecast.win.margin, forecast.any_death.margin) <= 0.005


def test_a_lopsided_fight_needs_few_fights():
    assert 2000 <= gunbai.simulate(DUELS["near 100%"][0], seed=1).fights < 3000


def test_only_a_forecast_with_no_seed_watches_the_clock(monkeypatch):
    duel = DUELS["near 100%"][0]
    unhurried = gunbai.simulate(duel, seed=1)
    monkeypatch.setattr(simulation, "perf_counter", count(step=100).__next__)
    hurried = gunbai.simulate(duel)
    assert (hurried.ending, hurried.fights < 2000) == (Ending.BUDGET, True)
    assert counts(gunbai.simulate(duel, seed=1)) == counts(unhurried)


def test_under_a_seed_a_huge_job_stops_by_its_work(monkeypatch):
    monkeypatch.setattr(simulation, "WORK_A_SECOND", 750)
    forecast = gunbai.simulate(sudden_death(), seed=1)
    assert forecast.ending is Ending.BUDGET
    assert counts(gunbai.simulate(sudden_death(), seed=1, jobs=2)) == counts(forecast)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_stopped_forecast_keeps_the_fights_played(jobs):
    played = []
    forecast = gunbai.simulate(
        melee(),
        10**9,
        jobs=jobs,
        progress=lambda done, _planned: played.append(done),
        stop=lambda: played[-1] > 0,
    )
    assert (forecast.ending, forecast.fights) == (Ending.STOPPED, played[-1])


def test_it_can_be_stopped_in_the_middle_of_a_huge_fight():
    with pytest.raises(simulation.Stopped):
        gunbai.simulate(melee([HERO | {"count": 200}], [OGRE | {"count": 300}]), stop=lambda: True)


def test_memory_does_not_grow_with_the_fights():
    def peak(fights):
        tracemalloc.start()
        gunbai.simulate(duel, fights, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    duel = sudden_death()
    assert peak(500) + 20_000 > peak(5000)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_live_fight_is_forecast_from_where_it_stands_and_is_not_disturbed(name):
    referee, twin = (gunbai.Referee(gunbai.load(name), seed=3) for _ in range(2))
    while not referee.over:
        now = referee.fight.round
        assert min(gunbai.simulate(referee, 3, seed=3).rounds) >= now
        for _ in range(17):
            referee.step()
    assert referee.events == twin.play_out()
    assert gunbai.simulate(referee, 5).chance(referee.fight.outcome).estimate == 1


def test_a_forecast_does_not_depend_on_the_live_fights_next_dice():
    first, second = (gunbai.simulate(gunbai.Referee(melee(), seed=seed), 50, seed=1) for seed in (1, 2))
    assert counts(first) == counts(second)
