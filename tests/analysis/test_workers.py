import gunbai
from gunbai.analysis.workers import Workers, play_saved
from gunbai.core import codec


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
