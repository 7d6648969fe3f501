# gunbai: compiled
"""Abilities that work of themselves, such as thorns and regeneration.

Ruling: they never critical, spare the fallen, and set off no other.
"""

from mypy_extensions import i64

from gunbai.core.group import first, rest
from gunbai.sword_world.rules.basics.checks import UNROLLED
from gunbai.sword_world.rules.magic.casting import Casting, work_on
from gunbai.sword_world.rules.magic.impact import stated
from gunbai.sword_world.rules.magic.operations import lead_of
from gunbai.sword_world.state.abilities import UNSTATED, Trigger
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.events import StepEnded, Triggered
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.terms import AT_ROUND_END


def set_off(battle: Battle, bearer: Fighter, when: i64, other: Fighter, dealt: i64) -> None:
    """`other` is whom the bearer hit or was struck by, and `dealt` the life that the blow took."""
    for effect in bearer.folded.in_force:
        for trigger in effect.triggers:
            if trigger.when == when:
                _fire(battle, bearer, trigger, other, dealt)


def _fire(battle: Battle, bearer: Fighter, trigger: Trigger, other: Fighter, dealt: i64) -> None:
    spell = trigger.spell
    step = spell.lead
    target = bearer if step.to_self else other
    comes_to_nothing = step.points != UNSTATED and stated(step, dealt) == 0
    if target.life <= 0 or comes_to_nothing or lead_of(spell).is_idle(battle, spell, target):
        return
    if battle.log.listening:
        if trigger.when == AT_ROUND_END:
            battle.log.emit(StepEnded())
        battle.log.emit(Triggered(bearer.index, spell.name))
    battle.notice(bearer, spell.name)
    casting = Casting(battle, bearer, spell, WAIT)
    casting.unresisted_roll = UNROLLED
    work_on(casting, target, dealt)


def end_round_for_all(battle: Battle) -> None:
    """Ruling: what works each round, as regeneration does, works as it ends, while its bearer stands."""
    bearers = battle.ticking & battle.standing
    while bearers:
        bearer = battle.fighters[first(bearers)]
        bearers = rest(bearers)
        if bearer.folded.triggers & AT_ROUND_END:
            set_off(battle, bearer, AT_ROUND_END, bearer, 0)
