"""Reading the data that comes with a game."""

import json
from pathlib import Path
from typing import Any


def read_bundled(path: Path) -> Any:
    """From the copy in JSON that `setup.py` makes of the YAML file, for a quick start."""
    return json.loads(path.with_suffix(".yaml.json").read_bytes())
