"""The registry of games. A game is imported only when it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from gunbai.core.game import Game
from gunbai.schema.words import Vocabulary

if TYPE_CHECKING:
    from gunbai.schema.encounter import EncounterModel, Entry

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


def game_title(name: object) -> str:
    """For a list that names games, without the time that it takes to import them."""
    title: str = import_module(f"gunbai.{GAMES.read(name)}").title()
    return title


def read_model(game: Game, data: object) -> "EncounterModel[Entry]":
    """Raises a ValidationError. `core` is below `schema`, so `Game` cannot name the base of its models."""
    return cast("EncounterModel[Entry]", game.schema.model_validate(data))
