"""Monsters that come with a game, for `monster: NAME`."""

from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from ruamel.yaml import YAML

from gunbai.schema.encounter import Entry
from gunbai.schema.model import Name, key
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary


class Bestiary:
    """A YAML list of monsters, read when first needed.

    Each has `names: [English, Japanese, ...]`, and then the keys of an entry by their English names.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _monsters(self) -> list[dict[str, Any]]:
        return list(YAML(typ="safe").load(self.path))

    @cached_property
    def names(self) -> Vocabulary[int]:
        return Vocabulary({index: monster["names"] for index, monster in enumerate(self._monsters)})

    def listed(self) -> list[str]:
        """Each monster's name in the current language."""
        return [self.names.name(index) for index in self.names]

    def fields(self, name: object) -> dict[str, Any]:
        """Raises a ValueError that suggests the nearest name."""
        return {
            field: value for field, value in self._monsters[self.names.read(name)].items() if field != "names"
        }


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
