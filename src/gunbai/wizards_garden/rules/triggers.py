# gunbai: compiled
"""What follows with no roll: a power's steps, and the triggers of what is borne, which set off no others."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import members
from gunbai.core.log import Log
from gunbai.wizards_garden.rules.effects import check_falling
from gunbai.wizards_garden.rules.operations import operation_of
from gunbai.wizards_garden.rules.resistance import takes_hold
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.events import Resisted, Used
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, Setup, Step, manner_of
from gunbai.wizards_garden.state.terms import (
    EVERY_MANNER,
    ON_HIT,
    ON_ROUND_END,
    ON_STRUCK,
    Effect,
    Source,
    Status,
)


@final
@mypyc_attr(acyclic=True)
class Due:
    """A step of the record `name`, which `owner` is about to take."""

    def __init__(self, name: str, step: Step, owner: Fighter, other: Fighter, dealt: i64) -> None:
        self.name: Final = name
        self.power: Final = step.power
        self.owner: Final = owner
        self.recipient: Final = owner if step.to_self else other
        self.points: Final = step.points(dealt)
        self.resistible: Final = step.resistible

    def is_resisted(self, setup: Setup, log: Log) -> bool:
        return self.resistible and not takes_hold(setup, log, self.power, self.recipient)

    def is_idle(self) -> bool:
        """It has no points to deal, no wound to heal or no condition to end."""
        effect, recipient = self.power.effect, self.recipient
        if effect is Effect.RELEASE:
            return not recipient.suffers(self.power.condition)
        if effect is Effect.HEALING and recipient.life == recipient.max_life:
            return True
        return self.points == 0 and (effect is Effect.DAMAGE or effect is Effect.HEALING)


def steps_of(power: Power, user: Fighter, target: Fighter, dealt: i64) -> list[Due]:
    return [Due(power.name, step, user, target, dealt) for step in power.steps]


def set_off_by_hit(attacker: Fighter, power: Power, target: Fighter, dealt: i64) -> list[Due]:
    """Ruling: the attacker's triggers come first, and a hit sets them off even if it is resisted."""
    manner = manner_of(power)
    own = _set_off(attacker, ON_HIT, manner, target, dealt)
    return own + _set_off(target, ON_STRUCK, manner, attacker, dealt)


def set_off_by_round_end(bearer: Fighter) -> list[Due]:
    return _set_off(bearer, ON_ROUND_END, EVERY_MANNER, bearer, 0)


def _set_off(bearer: Fighter, moment: i64, manner: i64, other: Fighter, dealt: i64) -> list[Due]:
    """Ruling: the triggers of one who has fallen are still."""
    if bearer.moments & moment == 0 or bearer.status is not Status.STANDING:
        return []
    return [
        Due(power.name, trigger, bearer, other, dealt)
        for power in bearer.in_force
        for trigger in power.triggers
        if trigger.when == moment and trigger.by & manner != 0
    ]


def take_steps(battle: Battle, steps: list[Due], are_triggers: bool) -> None:
    """Ruling: a step has no roll or reach, and meets a resistance only if it has an impact.

    A trigger is reported as an action of its own.
    """
    for due in steps:
        if due.is_idle():
            continue
        if are_triggers and battle.log.listening:
            targets = (int(due.recipient.index),)
            battle.log.emit(Used(due.owner.index, due.name, Source.INNATE.value, targets, False, False, None))
        if not due.is_resisted(battle.setup, battle.log):
            operation_of(due.power).apply(battle, due.owner, due.power, due.recipient, due.points)
        elif battle.log.listening:
            battle.log.emit(Resisted(due.recipient.index))


def end_round(battle: Battle) -> None:
    """Ruling: these come before any effect runs out, and falling is checked after them all."""
    for index in members(battle.reactive):
        take_steps(battle, set_off_by_round_end(battle.fighters[index]), True)
    check_falling(battle)
