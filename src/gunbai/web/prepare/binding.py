"""A place in a draft, with the ways to change what is there."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from gunbai.schema.problems import Place
from gunbai.web.prepare.draft import Draft, holder_of, put


@dataclass(frozen=True)
class Binding:
    """`usual` applies while `value` is None.

    `borrowed` is a list or group around this binding that the draft does not hold yet, such as a bundled
    monster's attacks. It is copied in when any part of it is changed.
    """

    draft: Draft
    path: Place
    value: Any
    usual: Any = None
    borrowed: tuple[Place, Any] | None = None

    @property
    def id(self) -> str:
        return "at-" + "-".join(map(str, self.path))

    def inner(self, step: str | int, value: Any, usual: Any = None) -> "Binding":
        return Binding(self.draft, (*self.path, step), value, usual, self.borrowed)

    def latest(self) -> Any:
        """`value`, with anything that has been typed since the page was drawn."""
        try:
            return holder_of(deepcopy(self.draft.data), self.path)[self.path[-1]]
        except LookupError:
            return self.value

    def or_usual(self) -> "Binding":
        if self.value is not None or not self.usual:
            return self
        return replace(self, value=self.usual, borrowed=self.borrowed or (self.path, self.usual))

    def type(self, value: Any) -> None:
        self._change(lambda data: put(data, self.path, value), self.path)

    def set(self, value: Any) -> None:
        self._change(lambda data: put(data, self.path, value), None)

    def update(self, new_value: Callable[[Any], Any], *, typing: bool = False) -> None:
        """From what the draft holds by now, which may be later than `value`."""

        def edit(data: dict[str, Any]) -> None:
            holder, last = holder_of(data, self.path), self.path[-1]
            put(data, self.path, new_value(holder[last] if isinstance(last, int) else holder.get(last)))

        self._change(edit, self.path if typing else None)

    def append(self, *items: Any) -> None:
        self.update(lambda listed: [*(listed or []), *items])

    def move(self, index: int, by: int) -> None:
        def moved(items: list[Any]) -> list[Any]:
            items.insert(max(0, index + by), items.pop(index))
            return items

        self.update(moved)

    def _change(self, edit: Callable[[dict[str, Any]], None], typing_at: Place | None) -> None:
        def whole(data: dict[str, Any]) -> None:
            if self.borrowed is not None:
                path, value = self.borrowed
                if path[-1] not in holder_of(data, path):
                    put(data, path, value)
            edit(data)

        self.draft.change(whole, typing_at)
