"""The bundled monsters."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gunbai.schema.bestiary import Bestiary
from gunbai.schema.words import fold
from gunbai.wizards_garden.schema.words import DATA


class BilingualBestiary(Bestiary):
    """Text is written `{en: bite, ja: 噛み付き}`, and comes out in the language of the name asked for."""

    def kind_of(self, path: Path, monster: dict[str, Any]) -> Sequence[str]:
        """Each states its own, since lore asks for it."""
        return monster["kind"]["en"], monster["kind"]["ja"]

    def fields(self, name: object) -> dict[str, Any]:
        language = "en" if fold(str(name)).isascii() else "ja"
        return {field: _in(language, value) for field, value in super().fields(name).items()}


def _in(language: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_in(language, item) for item in value]
    if not isinstance(value, dict):
        return value
    return value[language] if language in value else {key: _in(language, item) for key, item in value.items()}


BESTIARY = BilingualBestiary({DATA / "monsters.yaml": ()})
