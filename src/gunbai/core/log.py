# gunbai: compiled
"""Where the rules report. With nobody listening they build no event."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.events import Event, Modifier
from gunbai.core.saved import Saved


@final
@mypyc_attr(acyclic=True)
class Log(Saved):
    """Rules write `if log.listening: log.emit(...)`, and pass each modifier through `note`."""

    def __init__(self, listening: bool = False) -> None:
        self.listening = listening
        self.events: list[Event] = []
        self._notes: dict[int, list[Modifier]] = {}

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def note(self, who: i64, label: str, amount: i64) -> i64:
        """Return `amount`, and keep it by name for the next event that shows a total of `who`."""
        if self.listening and amount != 0:
            self._keep(who, label, amount)
        return amount

    def _keep(self, who: i64, label: str, amount: i64) -> None:
        self._notes.setdefault(who, []).append(Modifier(label, amount))

    def take_notes(self, who: i64) -> tuple[Modifier, ...]:
        return tuple(self._notes.pop(who, [])) if self.listening else ()

    def take_events(self) -> list[Event]:
        events = self.events
        self.events = []
        self._notes.clear()
        return events


UNHEARD: Final = Log()  # for asking a rule a question that is no part of the fight
