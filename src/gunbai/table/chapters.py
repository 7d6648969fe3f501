"""A game's history, a fight at a time."""

from collections.abc import Iterator

from gunbai.core.events import Event
from gunbai.table.history import History, Step


class Chapter:
    """One fight, up to the step numbered `last`, or else to the present."""

    def __init__(self, history: History, last: int | None = None) -> None:
        self.history = history
        last = history.next_number - 1 if last is None else last
        self.moment = history.moment_after(last)
        first = self.moment.first_step
        self.steps: dict[int, Step] = dict(enumerate(history.steps[first : last + 1], first))
        self.last_step = self.steps[last]

    def events(self) -> Iterator[Event]:
        return (event for step in self.steps.values() for one in step.passages for event in one.events)

    def earlier(self) -> list["Chapter"]:
        """The fights before this one, the first first."""
        chapters = [self]
        while first := chapters[-1].moment.first_step:
            chapters.append(Chapter(self.history, first - 1))
        return [one for one in chapters[:0:-1] if not one.moment.setting_out]
