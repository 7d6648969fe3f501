"""The encounters that come with gunbai."""

from pathlib import Path

FOLDER = Path(__file__).parent.parent / "examples"


def bundled_examples() -> dict[str, Path]:
    """Each bundled example's file, by the name that `load` and the commands take."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.yaml"))}
