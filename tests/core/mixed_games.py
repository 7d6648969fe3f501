"""Mistakes that mypy must see across a game's hooks. Never run: an `ignore` that is not needed fails mypy."""

from gunbai.core.game import Game
from gunbai.sword_world.game import GAME as SWORD_WORLD
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.state.intent import Intent
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.game import GAME as GARDEN
from gunbai.wizards_garden.schema.encounter import GardenEncounter
from gunbai.wizards_garden.schema.entries import GardenEntry
from gunbai.wizards_garden.state.choices import Pass


def the_other_games(
    own: SwordWorldEncounter, other: GardenEncounter, choice: Pass, entry: GardenEntry
) -> None:
    fight = SWORD_WORLD.open_fight(own)
    GARDEN.tabletop().reconcile(fight)  # type: ignore[arg-type]
    SWORD_WORLD.tabletop().offer(fight, choice)  # type: ignore[arg-type]
    SWORD_WORLD.tabletop().gm_lens(fight).describe(0, choice)  # type: ignore[arg-type]
    SWORD_WORLD.tabletop().carried_over(fight, 0, entry, {})  # type: ignore[arg-type]
    SWORD_WORLD.open_fight(other)  # type: ignore[arg-type]


class Muddled(Game[GardenFight, Intent, SwordWorldEncounter, CombatantModel]):
    schema = GardenEncounter  # type: ignore[assignment]
    left_out = staticmethod(SWORD_WORLD.left_out)  # type: ignore[assignment]


def no_particular_game(game: Game, fight: GardenFight) -> None:
    game.describe(fight.candidates()[0], fight)  # type: ignore[arg-type]
    game.tabletop().reconcile(game)  # type: ignore[arg-type]
