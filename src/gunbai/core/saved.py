# gunbai: compiled
"""The mark of an engine object that holds state."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Saved:
    """Its package's `save_format.py` lists each of its attributes as saved or derived.

    Those that start with `_` are caches, which `__init__` leaves empty.
    """
