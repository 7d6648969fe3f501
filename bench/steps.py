"""What a step at the table costs with 30 combatants and 1,000 lines of log, before any page is drawn."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import gunbai
from gunbai.core.combatant import Side
from gunbai.schema.encounter import EncounterModel
from gunbai.table import Store, Table
from gunbai.table.views import Decision, Ending

EXAMPLES = ("goblin-camp", "rogue-wizard")
COMBATANTS = 30
LINES = 1000
STEPS = 100

# By the clock, which includes waiting for the disk, and of the processor.
seconds: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)


@contextmanager
def timed(what: str) -> Iterator[None]:
    start, used = time.perf_counter(), time.process_time()
    yield
    seconds[what].append((time.perf_counter() - start, time.process_time() - used))


def crowded(example: str) -> gunbai.Encounter:
    """The example, with as many more of its last kind of foe as make up the number."""
    encounter = gunbai.load(example)
    model = encounter.game.schema.model_validate(encounter.data)
    assert isinstance(model, EncounterModel)
    *others, last = next(value for word, value in encounter.data.items() if word in ("enemies", "敵"))
    count = model.enemies[-1].count + COMBATANTS - encounter.opening.headcount()
    enemies = [*others, model.enemies[-1].rewritten(last, count=count)]
    return gunbai.from_data(model.rewritten(dict(encounter.data), enemies=enemies))


def take_step(table: Table) -> int:
    """One click, and all that the GM's page and the players' then ask for. Returns the log's length."""
    view = table.view()
    if isinstance(view.prompt, Ending):
        for card in view.cards:
            mind = card.figure.mind and card.figure.mind.most
            table.set_points(
                table.revision, card.who, life=card.figure.life and card.figure.life.most, mind=mind
            )
        table.carry_on(table.revision)
        return take_step(table)
    choices = (
        {view.prompt.who: table.suggestion(view.prompt.who).choice}
        if isinstance(view.prompt, Decision)
        else {}
    )
    with timed("all of these"):
        with timed("play and save"):
            table.declare(view.revision, choices) if choices else table.proceed(view.revision)
        with timed("the GM's view"):
            view = table.view()
        with timed("the offers"):
            if isinstance(view.prompt, Decision):
                table.offers(view.prompt.who)
        with timed("the players' view"):
            table.players_view()
    return sum(len(part.lines) for part in view.log)


def measure(example: str) -> None:
    with tempfile.TemporaryDirectory() as folder, Store(folder) as store:
        table = store.start(crowded(example), seed=1)
        table.set_control(table.revision, Side.PARTY, by_hand=True)
        while take_step(table) < LINES:
            pass
        seconds.clear()
        for _step in range(STEPS):
            take_step(table)
        for _step in range(STEPS // 5):
            with timed("undo"):
                table.undo(table.revision)
        size = store.database.path.stat().st_size / table.revision
    print(f"{example}, {'compiled' if gunbai.COMPILED else 'interpreted'}: {size / 1000:.1f} kB a step")
    for what, times in seconds.items():
        clock, processor = (1000 * statistics.median(column) for column in zip(*times, strict=True))
        slow = 1000 * statistics.quantiles([used for _clock, used in times], n=20)[-1]
        print(f"  {what:18} median {clock:5.1f} ms; processor {processor:5.1f}, 95th percentile {slow:5.1f}")


if __name__ == "__main__":
    for name in EXAMPLES:
        measure(name)
