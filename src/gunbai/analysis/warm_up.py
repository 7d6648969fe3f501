"""What a worker can do while the command that started it is still reading its file."""

from importlib import import_module

from gunbai.core.registry import registered


def warm_up() -> None:
    """Import what a fight of any game needs, since the command waits for the first task."""
    from gunbai.games import GAMES

    import_module("gunbai.analysis.sampling")
    for package in GAMES:
        registered(package)
