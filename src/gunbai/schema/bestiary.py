"""Monsters that come with a game, for `monster: NAME`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from gunbai.core.game import MonsterListing
from gunbai.schema.bundled import read_bundled
from gunbai.schema.encounter import Entry
from gunbai.schema.model import Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary


class Bestiary:
    """YAML lists of monsters, read when first needed. A monster is validated only when it is used.

    Each has `names: [English, Japanese, ...]`, and then the keys of an entry by their English names.
    `files` gives each file's kind of monster, in English and Japanese.
    """

    def __init__(self, files: Mapping[Path, Sequence[str]]) -> None:
        self.files = files

    @cached_property
    def _monsters(self) -> list[tuple[Path, dict[str, Any]]]:
        return [(path, monster) for path in self.files for monster in read_bundled(path)]

    @cached_property
    def names(self) -> Vocabulary[int]:
        return Vocabulary({index: monster["names"] for index, (_path, monster) in enumerate(self._monsters)})

    def kind_of(self, path: Path, monster: dict[str, Any]) -> Sequence[str]:
        return self.files[path]

    def listed(self) -> list[MonsterListing]:
        """In the current language, from the lowest level up."""
        kinds = Vocabulary({index: self.kind_of(*filed) for index, filed in enumerate(self._monsters)})
        listings = [
            MonsterListing(
                name=self.names.name(index),
                level=monster["level"],
                kind=kinds.name(index),
                names=self.names.spellings[index],
                kinds=kinds.spellings[index],
            )
            for index, (_path, monster) in enumerate(self._monsters)
        ]
        return sorted(listings, key=lambda listing: listing.level or 0)

    def fields(self, name: object) -> dict[str, Any]:
        """Raises a ValueError that suggests the nearest name."""
        _path, monster = self._monsters[self.names.read(name)]
        return {field: value for field, value in monster.items() if field != "names"}


class MonsterEntry(Entry):
    """An entry that may start from a bundled monster. Keys beside `monster` replace the bundled ones."""

    bestiary: ClassVar[Bestiary]

    monster: Name | None = key("モンスター", default=None)

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "monster" not in fields:
            return fields
        try:
            bundled = cls.bestiary.fields(fields["monster"])
        except ValueError as error:
            raise error_at(["monster"], str(error)) from None
        by_field_name = {cls.known_keys().read(word): value for word, value in bundled.items()}
        return {**by_field_name, "name": fields["monster"], **fields}
