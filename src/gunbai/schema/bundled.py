"""Reading the data that comes with a game."""

from pathlib import Path
from typing import Any


def read_bundled(path: Path) -> Any:
    """By libyaml, for a quick start. That reads YAML 1.1, so a test checks that 1.2 would read the same."""
    import yaml

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
