"""How a game lays out the forms for its encounters. The fields and their ranges come from its schema."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Data = Mapping[str, Any]  # by field name, and not yet validated


@dataclass(frozen=True)
class Surroundings:
    """What a field's suggestions may depend on. `entry` is empty among the encounter's own settings."""

    encounter: Data
    entry: Data
    combatants: Sequence[str]


@dataclass(frozen=True)
class Hint:
    label: str = ""  # where the key's own name would puzzle
    help: str = ""
    blank: str = ""  # what leaving it empty means, where no default says so
    item: str = ""  # what one of a list is called
    another: str = ""  # for words that are chosen one at a time, what invites the next: "and…"
    suggest: Callable[[Surroundings], Iterable[str]] | None = None
    words: Any = None  # the Vocabulary of a field whose own validator hides it
    known: Any = None  # the Vocabulary of a text's usual words, which are shown in the page's language
    block: Any = None  # the Model of a block that may stand for a name, where the schema cannot name it
    flat_is_one: bool = False  # of a list of lists: a file's flat list stands for one inner list


@dataclass(frozen=True)
class Page:
    """One model's form: the `first` fields, and those that its data `also` calls for, are always in sight.

    `folds` are by heading. Any field that is named nowhere goes in a last fold, so none can be forgotten.
    """

    first: Sequence[str] = ()
    folds: Mapping[str, Sequence[str]] = field(default_factory=dict)
    hints: Mapping[str, Hint] = field(default_factory=dict)
    also: Callable[[Data], Iterable[str]] = lambda data: ()
    hidden: Sequence[str] = ()  # fields that the model fills in whatever is written


@dataclass(frozen=True)
class Layout:
    """A model with no page of its own takes its nearest base's, or else shows every field."""

    pages: Mapping[type, Page]
    character: Data  # a valid one to start from
    monster: Data
    spell: type  # the model of a character's `spells`, which the library keeps
    sheet_settings: Sequence[str] = ()  # the encounter's keys that change a sheet's numbers
    # An entry with its own copy of whatever it uses of an encounter's, both in any spelling, for the library
    # and the next fight. It may raise `BadInput`.
    self_contained: Callable[[Data, Data], Data] = lambda entry, encounter: entry
    english: Mapping[str, str] = field(default_factory=dict)  # a file's terse keys and words, said in full
    minor_numbers: Sequence[str] = ()  # the labels of a summary's rows that one line about it leaves out

    def page(self, model: type) -> Page | None:
        return next((self.pages[base] for base in model.mro() if base in self.pages), None)


def names_in(data: Data, *lists: str) -> list[str]:
    """The names of the items in some of `data`'s lists."""
    items = [item for key in lists if isinstance(data.get(key), list) for item in data[key]]
    return [str(item["name"]) for item in items if isinstance(item, dict) and item.get("name")]
