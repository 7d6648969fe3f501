# gunbai: compiled
"""The mark of an engine object that `codec` can write and read back."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Saved:
    """An object that is saved attribute by attribute.

    Each parameter of `__init__` must be kept in an attribute of the same name. Other attributes are
    assigned after construction, so they can be `Final` only if `__init__` works them out and they never
    change. Those that start with `_` are not saved.
    """
