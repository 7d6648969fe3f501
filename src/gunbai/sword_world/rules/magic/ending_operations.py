# gunbai: compiled
"""The operations that end something: an effect, a life, a presence or a weapon."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.effect_changes import is_ending, lift
from gunbai.sword_world.rules.basics.gear import is_magic, knock_loose, ruin, weapon_of
from gunbai.sword_world.rules.basics.movement import leave
from gunbai.sword_world.rules.basics.positions import within
from gunbai.sword_world.rules.basics.reports import report
from gunbai.sword_world.rules.basics.wounds import kill
from gunbai.sword_world.rules.magic.dispelling import gives_way
from gunbai.sword_world.rules.magic.impact import Impact
from gunbai.sword_world.rules.magic.operation import Operation
from gunbai.sword_world.rules.magic.wall_raising import fell_wall, is_beside
from gunbai.sword_world.rules.magic.zones import end_zone
from gunbai.sword_world.state.abilities import CURSE, ORDINARY, Effect, Slot, Spell, Step, is_darkness
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.terms import NO_ITEM, POISONED


@mypyc_attr(acyclic=True)
class Cure(Operation):
    """It ends what brings the conditions that its step names, but for a curse and what is of the place."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if not self.cleanse(impact, step, target) and len(impact.spell.steps) == 1:
            report(impact.battle, target, "unchanged")

    def cleanse(self, impact: Impact, step: Step, target: Fighter) -> bool:
        battle = impact.battle
        ended = False
        for active in target.effects:
            effect = active.effect
            is_ill = self.ends(step, effect) and not is_ending(battle, target, active)
            if is_ill and gives_way(battle, target, active, impact.total, impact.perfect):
                lift(battle, target, active)
                ended = True
        return ended

    def ends(self, step: Step, effect: Effect) -> bool:
        if effect.conditions & step.cures == 0:
            return False
        return not (effect.zone or is_darkness(effect) or effect.tenacity == CURSE)


@final
@mypyc_attr(acyclic=True)
class CurePoison(Cure):
    def ends(self, step: Step, effect: Effect) -> bool:
        return effect.conditions & POISONED != 0


@final
@mypyc_attr(acyclic=True)
class Calm(Cure):
    """It ends spells on the mind."""

    def ends(self, step: Step, effect: Effect) -> bool:
        return effect.magical and not effect.zone and effect.slot is Slot.MIND and effect.tenacity == ORDINARY


@final
@mypyc_attr(acyclic=True)
class Dispel(Cure):
    """It ends spells up to a `tenacity`. Ruling: dispelling one in a zone or beside a wall ends that."""

    def __init__(self, does: i64, tenacity: i64) -> None:
        super().__init__(does)
        self.tenacity: Final = tenacity

    def cleanse(self, impact: Impact, step: Step, target: Fighter) -> bool:
        battle = impact.battle
        ended = False
        for zone in battle.zones:
            is_open = (
                within(target, zone.x, zone.y, zone.radius) and zone.active.effect.tenacity <= self.tenacity
            )
            if is_open and gives_way(battle, target, zone.active, impact.total, impact.perfect):
                end_zone(battle, zone)
                ended = True
        for wall in battle.walls:
            is_open = is_beside(wall, target.position())
            if is_open and gives_way(battle, target, wall.token, impact.total, impact.perfect):
                fell_wall(battle, wall)
                ended = True
        return super().cleanse(impact, step, target) or ended

    def ends(self, step: Step, effect: Effect) -> bool:
        is_magic = effect.magical or effect.tenacity == CURSE
        return is_magic and not effect.zone and effect.tenacity <= self.tenacity


@final
@mypyc_attr(acyclic=True)
class Slay(Operation):
    """Death, with no death check."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if (step.to_self or not impact.resisted) and not target.dead:
            target.life = min(target.life, 0)
            kill(impact.battle, target)


@final
@mypyc_attr(acyclic=True)
class SendAway(Operation):
    """Ruling: one who is sent elsewhere has fled, whether or not willingly."""

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        if not impact.resisted and target.exit is Exit.NONE:
            leave(impact.battle, target, Exit.FLED, "vanished")


@final
@mypyc_attr(acyclic=True)
class Disarm(Operation):
    """The weapon in hand falls, or is ruined unless there is magic on it."""

    def __init__(self, does: i64, ruins: bool) -> None:
        super().__init__(does)
        self.ruins: Final = ruins

    def apply(self, impact: Impact, step: Step, target: Fighter) -> None:
        battle = impact.battle
        if impact.resisted or self.is_idle(battle, impact.spell, target):
            if len(impact.spell.steps) == 1:
                report(battle, target, "immune")
        elif self.ruins:
            ruin(battle, target, weapon_of(battle, target))
        else:
            knock_loose(battle, target, weapon_of(battle, target))

    def is_idle(self, battle: Battle, spell: Spell, target: Fighter) -> bool:
        weapon = weapon_of(battle, target)
        if weapon == NO_ITEM:
            return True
        is_enchanted = any(active.effect.slot is Slot.WEAPON for active in target.effects)
        return self.ruins and (is_enchanted or is_magic(battle, weapon))
