"""A tree of values in which each remembers the file and line that it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.model import Model, spellings_of
from gunbai.schema.problems import Problem
from gunbai.schema.words import fold

_ = translator("files")

MOST_SHOWN = 50
LONGEST_STEP = 30
NAMING = ("name", "monster")

Scalar: TypeAlias = str | int | float | bool | None


@dataclass(frozen=True)
class Fault:
    """A problem in a file. `line` is 0 where there is none to name; `path` is in the file's own words."""

    source: str
    line: int
    message: str
    path: tuple[str, ...] = ()
    scene: int = 0  # the number of an adventure's scene, if the path starts by naming it

    def __str__(self) -> str:
        place = _("{file}:{line}").format(file=self.source, line=self.line) if self.line else self.source
        return ": ".join(filter(None, [place, " > ".join(self.path), self.message]))


class BadFile(BadInput):
    """Every fault that was found, one a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.source, fault.line))
        lines = [str(fault) for fault in self.faults[:MOST_SHOWN]]
        if len(self.faults) > MOST_SHOWN:
            lines.append(
                _("… and at least {count} more problems.").format(count=len(self.faults) - MOST_SHOWN)
            )
        super().__init__(*lines)


@dataclass(frozen=True)
class Node:
    value: "Scalar | list[Node] | dict[str, Node]"
    source: str
    line: int = 0
    text_line: int = 0  # where a text starts whose lines are the file's own
    _folded_keys: dict[str, str] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def of(cls, data: Any, source: str, line: int = 0) -> "Node":
        """Plain data as a tree, all of it from one place."""
        if isinstance(data, dict):
            data = {str(word): cls.of(value, source, line) for word, value in data.items()}
        elif isinstance(data, list | tuple):
            data = [cls.of(item, source, line) for item in data]
        return cls(data, source, line)

    def data(self) -> Any:
        if isinstance(self.value, dict):
            return {word: node.data() for word, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value

    def key_for(self, name: str) -> str | None:
        """The key, as it is typed in this mapping, that means the field `name`."""
        if not isinstance(self.value, dict):
            return None
        if name in self.value:
            return name
        if not self._folded_keys:
            self._folded_keys.update({fold(word): word for word in reversed(self.value)})
        return next(
            (self._folded_keys[word] for word in spellings_of(name) if word in self._folded_keys), None
        )

    def get(self, name: str) -> "Node | None":
        word = self.key_for(name)
        return self.value[word] if isinstance(self.value, dict) and word is not None else None

    def as_list(self) -> "list[Node]":
        """A lone value may stand for a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def fault(self, message: str) -> Fault:
        return Fault(self.source, self.line, message)

    def locate(self, problem: Problem) -> Fault:
        """The problem at the deepest part of its place that the file has."""
        node = self
        path = []
        for step in problem.place:
            if isinstance(step, int):
                if isinstance(node.value, list) and step < len(node.value):
                    node = node.value[step]
                    path.append(node._label(step))
            elif inner := node.get(step):
                path.append(str(node.key_for(step)))
                node = inner
            else:
                break
        return Fault(node.source, node.line, problem.message, tuple(step[:LONGEST_STEP] for step in path))

    def names(self, fields: Iterable[str] = NAMING) -> list[str]:
        """What an item of a list is called under those of `fields` that it gives. It goes by the first."""
        given = filter(None, map(self.get, fields))
        return [str(one.value).strip() for one in given if isinstance(one.value, str | int | float)]

    def _label(self, index: int) -> str:
        return next(iter(self.names()), _("item {number}").format(number=index + 1))


def keys_of(node: Node, model: type[Model]) -> dict[str, str]:
    """The model's fields that a mapping gives, each with its key as it is typed."""
    words = node.value if isinstance(node.value, dict) else {}
    return {field: word for word in words if (field := model.known_keys().get(word))}


def fields_of(node: Node) -> dict[str, Node]:
    assert isinstance(node.value, dict)
    return dict(node.value)
