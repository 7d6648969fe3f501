"""While a long job runs: a progress bar, and a Ctrl-C that stops the job and keeps its results."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING, NoReturn, Self, TypeVar

import typer

from gunbai.cli.output import print_json, warn
from gunbai.garbage_collection import leave_to_the_collector
from gunbai.locale import translator

if TYPE_CHECKING:
    from rich.progress import Progress

    from gunbai.analysis.crew import Crew
    from gunbai.analysis.curve import Curve
    from gunbai.analysis.plan import Plan
    from gunbai.analysis.report import Report

_ = translator("cli")

Found = TypeVar("Found", "Curve", "Plan")

INTERRUPTED = 130
QUIET_SECONDS = 0.4
FEW_FIGHTS = 2000  # fewer may be over before a worker has started
EARLY_WORKERS = 3  # any more wait until the job is known to be large


@contextmanager
def crew_at_hand(jobs: int | None, fights: int | None = None) -> Iterator["Crew"]:
    """Workers for a whole command. Unless it may be short, some start while it reads its file."""
    from gunbai.analysis.crew import Crew
    from gunbai.analysis.warm_up import warm_up

    with Crew(jobs) as crew:
        leave_to_the_collector(crew)
        if fights is None or fights >= FEW_FIGHTS:
            crew.start(warm_up, EARLY_WORKERS)
        yield crew


def exit_interrupted() -> NoReturn:
    warn(_("Interrupted."))
    raise typer.Exit(INTERRUPTED)


def search_and_report(
    search: Callable[..., Found],
    verdict: Callable[[Found], str],
    report: Callable[[Found], "Report"],
    as_json: bool,
) -> Found:
    """Call `search` with `progress` and `stop`, and print what it finds. It returns only if uninterrupted."""
    from gunbai.analysis.simulation import Stopped
    from gunbai.cli.drawing import draw_report

    with Waiting() as waiting:
        try:
            found = search(progress=waiting.progress, stop=waiting.interrupted)
        except Stopped:
            exit_interrupted()
    if as_json:
        print_json({"verdict": verdict(found), **found.as_json()})
    else:
        draw_report(report(found))
    if waiting.interrupted():
        exit_interrupted()
    return found


class Waiting(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._began = monotonic()
        self._interrupted = False
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        self.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._interrupt))
        return self

    def _interrupt(self, _signal: int, _frame: object) -> None:
        self._interrupted = True

    def interrupted(self) -> bool:
        return self._interrupted

    def progress(self, done: int, planned: int) -> None:
        if sys.stderr.isatty() and monotonic() - self._began > QUIET_SECONDS:
            self._bar = self._bar or self._start_bar()
            self._bar.update(self._bar.task_ids[0], completed=done, total=planned, refresh=True)

    def _start_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

        columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), _("Ctrl-C stops here."))
        bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
        bar.add_task("")
        return self.enter_context(bar)
