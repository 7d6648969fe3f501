"""All the records that a combatant brings to a fight."""

from collections.abc import Iterable, Iterator

from gunbai.wizards_garden.state.choices import Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power


def powers_of(fighter: Fighter) -> list[Power]:
    """All that is on its sheet, running on it or in its tactic rules."""
    running = [one.power for one in fighter.effects]
    ruled = [rule.choice.power for rule in fighter.tactic.rules if isinstance(rule.choice, Use)]
    return [*fighter.sheet.usable(), *fighter.sheet.traits, *running, *ruled]


def records_of(fighter: Fighter) -> Iterator[Power]:
    """Its powers, and what their steps and triggers lay."""
    return _with_parts(powers_of(fighter))


def _with_parts(powers: Iterable[Power]) -> Iterator[Power]:
    for power in powers:
        yield power
        yield from _with_parts(step.power for step in (*power.steps, *power.triggers))
