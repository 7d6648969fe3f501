"""Legal choices that advice need not try, since another plainly does as much to win."""

from gunbai.core.fight import Choice
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import Surrender, Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Effect
from gunbai.wizards_garden.tactics.aiming import in_need


def is_dominated(battle: Battle, me: Fighter, choice: Choice) -> bool:
    if isinstance(choice, Use):
        return choice.power.effect is Effect.OTHER or not in_need(battle, me, choice.power, choice.targets)
    return isinstance(choice, Surrender)
