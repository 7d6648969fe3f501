"""An encounter or an adventure in preparation.

Every change is saved at once, mistakes and all, and can be undone. One that cannot be saved stays in the
draft, which says why in `unsaved`.
"""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.problems import Place
from gunbai.table.library import Library, Shelf

_ = translator("web")

ENCOUNTER = "encounter"
NOTES = "notes"  # the GM's, which a file holds as comments
ORIGINAL = "original"  # the text of the file that it was opened from
GOAL = "goal"  # the limits last typed for the balance curve


class Draft:
    def __init__(
        self, library: Library, game: Game, id: str, content: dict[str, Any], shelf: Shelf = Shelf.ENCOUNTERS
    ) -> None:
        self.shelf = shelf
        self.game = game
        self.id = id
        self.watchers: list[Callable[[], None]] = []
        self._library = library
        self._content = content
        self.unsaved: BadInput | None = None
        self.stored: Any = content  # what the library held when this last read or wrote it
        self._past: list[str] = []
        self._future: list[str] = []
        self._typing_at: Place | None = None

    @property
    def data(self) -> dict[str, Any]:
        """Shaped as a file is, in the spelling of `for_forms`. It is replaced at a change, never altered."""
        data: dict[str, Any] = self._content[ENCOUNTER]
        return data

    @property
    def title(self) -> str:
        return title_of(self._content)

    @property
    def notes(self) -> str:
        return str(self._content.get(NOTES, ""))

    @property
    def original(self) -> str:
        return str(self._content.get(ORIGINAL, ""))

    @property
    def goal(self) -> dict[str, Any] | None:
        goal: dict[str, Any] | None = self._content.get(GOAL)
        return goal

    def remember_goal(self, limits: dict[str, Any]) -> None:
        """It is no part of the encounter, so undo leaves it."""
        self._become(self._content | {GOAL: dict(limits)}, None)

    def change(self, edit: Callable[[dict[str, Any]], object], typing_at: Place | None = None) -> None:
        """`edit` alters a copy of the data. Keystrokes in one field are undone together."""
        data = deepcopy(self.data)
        try:
            edit(data)
        except LookupError:  # the page that asked was behind: what it meant has since been removed
            return
        self._step(self._content | {ENCOUNTER: data}, typing_at)

    def write_notes(self, notes: str) -> None:
        self._step(self._content | {NOTES: notes}, ())

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self) -> None:
        latest = self._to_store()
        try:
            self._library.revise(self.shelf, self.game.key, self.id, self.stored, latest)
        except BadInput as error:
            self.unsaved = error
        else:
            self.unsaved, self.stored = None, latest

    def tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _to_store(self) -> Any:
        return self._content

    def _step(self, content: dict[str, Any], typing_at: Place | None) -> None:
        if content != self._content:
            if typing_at is None or typing_at != self._typing_at:
                self._past.append(self._snapshot())
            self._future.clear()
            self._become(content, typing_at)

    def _travel(self, source: list[str], destination: list[str]) -> None:
        if source:
            destination.append(self._snapshot())
            self._become(self._content | json.loads(source.pop()), None)

    def _snapshot(self) -> str:
        return json.dumps({ENCOUNTER: self.data, NOTES: self.notes})

    def _become(self, content: dict[str, Any], typing_at: Place | None) -> None:
        self._content, self._typing_at = content, typing_at
        self.save()
        self.tell_watchers()


def title_of(content: dict[str, Any]) -> str:
    untitled = _("Untitled adventure") if "scenes" in content[ENCOUNTER] else _("Untitled encounter")
    return str(content[ENCOUNTER].get("title", "")).strip() or untitled


def holder_of(data: Any, path: Place) -> Any:
    """The list or mapping that holds `path`'s last step. A mapping that is not there yet is made."""
    for depth, step in enumerate(path, 1):
        match data, step:
            case list(), int():
                data = data[step] if depth < len(path) else data
            case dict(), str():
                data = data.setdefault(step, {}) if depth < len(path) else data
            case _:
                raise LookupError(path)
    return data


def put(data: Any, path: Place, value: Any) -> None:
    """None takes a key out, and leaves a list's item empty."""
    holder, last = holder_of(data, path), path[-1]
    if value is None and isinstance(last, str):
        holder.pop(last, None)
    else:
        holder[last] = "" if value is None else deepcopy(value)
