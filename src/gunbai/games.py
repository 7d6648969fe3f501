"""The registry of games. A game is imported only when it is needed."""

from importlib import import_module

from gunbai.core.game import Game
from gunbai.schema.words import Vocabulary

# Each game's package, and what `game:` may call it.
GAMES = Vocabulary(
    {
        "sword_world": ["sword-world", "ソード・ワールド", "ソード・ワールドRPG", "sword-world-rpg", "sw"],
        "wizards_garden": ["wizards-garden", "ウィザーズ・ガーデン", "wg"],
    }
)


def game_named(name: object) -> Game:
    """Raises a ValueError that suggests the nearest name."""
    game: Game = import_module(f"gunbai.{GAMES.read(name)}.game").GAME
    return game
