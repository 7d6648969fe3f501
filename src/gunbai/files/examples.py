"""The encounters that come with gunbai."""

from pathlib import Path

from gunbai.games import GAMES
from gunbai.locale import current_language
from gunbai.schema.words import Vocabulary

PACKAGE = Path(__file__).parent.parent


def bundled_examples() -> dict[str, Path]:
    """Each bundled example's file, by the name that `load` and the commands take."""
    return {path.stem: path for path in sorted(PACKAGE.glob("examples/*.yaml"))}


def example_text(name: str) -> str:
    """Raises a ValueError that suggests the nearest name."""
    examples = Vocabulary({path: [example] for example, path in bundled_examples().items()})
    return examples.read(name).read_text(encoding="utf-8")


def starter_text(game: str) -> str:
    """A game's commented starter, in the current language. Raises a ValueError for an unknown game."""
    return (PACKAGE / GAMES.read(game) / f"starter.{current_language()}.yaml").read_text(encoding="utf-8")
