import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

import gunbai
from gunbai.analysis.crew import Crew
from gunbai.analysis.sampling import play_saved
from gunbai.analysis.warm_up import warm_up
from gunbai.analysis.workers import Workers
from gunbai.core import codec
from tests.processes import workers_of


def test_an_abandoned_task_makes_way_for_the_next_which_is_played_in_full():
    start = codec.dumps(gunbai.load("wolves").opening)
    workers = Workers(1)
    try:
        endless = workers.submit(play_saved, start, 1, 0, 10**12)
        wanted = workers.submit(play_saved, start, 1, 0, 100)
        workers.abandon(endless)
        tally, _seconds = wanted.result(timeout=60)
    finally:
        workers.close()
    assert codec.loads(tally).fights == 100


def test_a_killed_workers_fights_are_played_again():
    wolves, killed = gunbai.load("wolves"), []
    others = set(multiprocessing.active_children())

    def kill_one(played, _planned):
        if played and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    with Workers(1) as workers:
        forecast = gunbai.simulate(wolves, 600, seed=5, executor=workers, jobs=2, progress=kill_one)
    assert killed[0].exitcode
    alone = gunbai.simulate(wolves, 600, seed=5)
    assert (forecast.outcomes, forecast.rounds) == (alone.outcomes, alone.rounds)


def test_a_crew_keeps_its_workers_from_one_forecast_to_the_next_and_then_ends_them():
    wolves, others = gunbai.load("wolves"), set(multiprocessing.active_children())
    with Crew(2) as crew:
        crew.start(warm_up)
        started = set(multiprocessing.active_children()) - others
        gunbai.with_range(gunbai.simulate(wolves, 20, executor=crew), executor=crew)
        assert set(multiprocessing.active_children()) - others == started
    assert [worker.is_alive() for worker in started] == [False]


def test_workers_that_always_die_get_a_message():
    class Doomed(Workers):
        def submit(self, *_work):
            return super().submit(os._exit, 1)

    with Doomed(1) as workers, pytest.raises(gunbai.BadInput, match="keep being stopped"):
        gunbai.simulate(gunbai.load("wolves"), 1, executor=workers)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the worker in /proc")
def test_sim_finishes_quietly_without_a_killed_worker():
    fights = 100_000 if gunbai.COMPILED else 3000
    command = [sys.executable, "-m", "gunbai", "sim", "wolves", "-n", str(fights), "-j", "2", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as sim:
        while not (workers := workers_of(sim.pid)):
            assert sim.poll() is None
            time.sleep(0.01)
        os.kill(workers[0], signal.SIGKILL)
        printed, errors = sim.communicate()
    assert (sim.returncode, errors, json.loads(printed)["fights"]) == (0, "", fights)
