"""The encounters that come with gunbai."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gunbai.games import GAMES
from gunbai.locale import current_language
from gunbai.schema.bundled import read_bundled
from gunbai.schema.encounter import SIDES
from gunbai.schema.words import Vocabulary

PACKAGE = Path(__file__).parent.parent
EXAMPLES = PACKAGE / "examples"


def bundled_examples() -> dict[str, Path]:
    """Each bundled example's file, by the name that `load` and the commands take."""
    return {path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}


def bundled_adventures() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXAMPLES.glob("adventures/*.yaml"))}


def everything_bundled() -> dict[str, Path]:
    return bundled_adventures() | bundled_examples()


def example_names() -> Vocabulary[Path]:
    return Vocabulary({path: [example] for example, path in everything_bundled().items()})


@dataclass(frozen=True)
class Outline:
    """What a list shows of an example. An adventure has `scenes`, and an encounter `enemies`."""

    path: Path
    game: str
    title: str
    party: int
    enemies: int
    scenes: int


@cache
def outline_of(path: Path) -> Outline:
    """Far quicker than loading it. The examples have English keys, and name no other file."""
    data = read_bundled(path)
    party, enemies = (sum(entry.get("count", 1) for entry in data.get(side, ())) for side in SIDES)
    return Outline(path, data["game"], data["title"], party, enemies, len(data.get("scenes", ())))


def example_text(name: str) -> str:
    """Raises a ValueError that suggests the nearest name."""
    return example_names().read(name).read_text(encoding="utf-8")


def starter_text(game: str, adventure: bool = False) -> str:
    """A game's commented starter, in the current language. Raises a ValueError for an unknown game."""
    kind = "adventure" if adventure else "starter"
    return (PACKAGE / GAMES.read(game) / f"{kind}.{current_language()}.yaml").read_text(encoding="utf-8")
