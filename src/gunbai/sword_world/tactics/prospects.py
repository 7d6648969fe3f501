# gunbai: compiled
"""What a spell, a power or a poison can be expected to do to one target, by its operations' estimates."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.averages import NOTHING, WHOLE, chance
from gunbai.sword_world.rules.basics.contenders import holds_until_it_runs_out
from gunbai.sword_world.rules.basics.reach import barrier
from gunbai.sword_world.rules.magic.casting import is_welcome, reflects
from gunbai.sword_world.rules.magic.operation import (
    CURES,
    DISARMS,
    GIVES_MIND,
    PANICS,
    REMOVES,
    SENDS_AWAY,
    WOUNDS_MIND,
    Operation,
)
from gunbai.sword_world.rules.magic.operations import LEAVE_EFFECT, is_immune, operation_of
from gunbai.sword_world.rules.magic.spell_numbers import means_of_spell
from gunbai.sword_world.state.abilities import (
    DEALT,
    HALF_DEALT,
    ROLLED_ROUNDS,
    UNTIL_DISPELLED,
    Effect,
    Resist,
    Slot,
    Spell,
    Step,
    suits,
)
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import AS_IT_RUNS_OUT, BOUND, ON_ITS_BEARER, OUT_COLD, PRONE, STUCK
from gunbai.sword_world.tactics.estimates import as_float, resistance_of
from gunbai.sword_world.tactics.looks import OUT_OF_ACTION, NewLook
from gunbai.sword_world.tactics.repertoire import Castable

FOR_GOOD: Final = 99.0  # rounds
ROUNDS_TO_RISE: Final = 2.0
ROUNDS_TO_BREAK_FREE: Final = 3.0
PANIC_STOPS: Final = 0.6  # about so much of the table puts its target out of action
LESSER: Final = 0.5  # beside the whole effect
USUAL_BLOW: Final[i64] = 4 * WHOLE


@final
@mypyc_attr(acyclic=True)
class Prospect:
    """Points are those to expect, whether or not it is resisted."""

    def __init__(self, battle: Battle, spell: Spell, power: i64, user: Fighter, target: Fighter) -> None:
        self.spell: Final = spell
        self.margin: Final[i64] = power + user.folded.casting - resistance_of(user, target, spell)
        self.works = 0.0
        self.partly = 0.0  # what a lesser effect adds to that, on one who resists
        self.wound = 0.0  # below 0 if it heals
        self.mind = 0.0  # below 0 if it gives mind points
        self.to_self = 0.0  # the life that it costs its user
        self.fells = 0.0  # the chance that it puts its target out for good
        self.stops = 0.0  # or out of action for its `rounds`
        self.disarms = False
        self.effect: Effect | None = None
        self.onset = 0.0
        self.rounds = 0.0
        self.each_round = 0.0  # the life that its effect takes
        self.steels = False  # its effect adds to a resistance at once
        self.cures = False
        self.ousts: ActiveEffect | None = None  # what it leaves, if a mind or a body bears only one such
        self.after: NewLook | None = None  # of the target, once anyone has asked
        self.castable: Castable | None = None
        is_reached = barrier(user, target, means_of_spell(spell)) is None and not reflects(target, spell)
        if is_reached and not is_immune(spell, target):
            is_accepted = spell.resist is Resist.NONE or is_welcome(spell, user, target)
            works = WHOLE if is_accepted else chance(self.margin)
            self.works = as_float(works)
            self._take_steps(power, works, user, target)
            if spell.effect is not None and not LEAVE_EFFECT.is_lost_on(spell, target):
                self._take_effect(battle, spell, power, user, target)

    def holds(self) -> float:
        """The chance that it puts its target out of action."""
        effect = self.effect
        return self.works if effect is not None and effect.conditions & OUT_OF_ACTION else self.stops

    def does_anything(self) -> bool:
        changes = self.effect is not None or self.disarms or self.cures or self.spell.summons is not None
        return changes or self.wound != 0.0 or self.mind != 0.0 or self.fells + self.stops > 0.0

    def _take_steps(self, power: i64, works: i64, user: Fighter, target: Fighter) -> None:
        spell = self.spell
        dealt = USUAL_BLOW if spell.lead.points in (DEALT, HALF_DEALT) else NOTHING
        for step in spell.steps:
            operation = operation_of(step.kind)
            recipient = user if step.to_self else target
            if not suits(recipient.folded.traits, step.only, step.not_on) or operation.is_lost_on(
                spell, recipient
            ):
                continue
            points = operation.harm(spell, step, recipient, power, works, dealt)
            if step.to_self:
                self.to_self += 0.0 if operation.does & (WOUNDS_MIND | GIVES_MIND) else as_float(points)
            elif operation.does & (WOUNDS_MIND | GIVES_MIND):
                self.mind += as_float(points)
            else:
                self.wound += as_float(points)
                dealt += max(points, NOTHING)
                self._take_other(operation, step, user, target)

    def _take_other(self, operation: Operation, step: Step, user: Fighter, target: Fighter) -> None:
        if operation.does & REMOVES or (operation.does & SENDS_AWAY and target.side is not user.side):
            self.fells = self.works
        elif operation.does & PANICS:
            self.stops, self.rounds = self.works * PANIC_STOPS, FOR_GOOD
        elif operation.does & DISARMS:
            self.disarms, self.rounds = True, ROUNDS_TO_RISE
        self.cures = self.cures or operation.does & CURES != 0

    def _take_effect(self, battle: Battle, spell: Spell, power: i64, user: Fighter, target: Fighter) -> None:
        """A slow poison or a lullaby counts as what it turns into."""
        effect = spell.effect
        if effect is None:
            return
        self.effect, self.rounds = effect, rounds_of(effect, spell.rounds, self.works)
        self.steels = max(effect.life_resistance, effect.mind_resistance) > 0
        if effect.slot is Slot.MIND or effect.slot is Slot.BODY:
            self.ousts = ActiveEffect(effect)
        lesser = spell.lesser_effect
        if lesser is not None and lesser.triggers:
            self.partly = LESSER * (1.0 - self.works)
        for trigger in effect.triggers:
            if trigger.when & ON_ITS_BEARER:
                sequel = Prospect(battle, trigger.spell, trigger.spell.power or power, user, target)
                self.each_round += 0.0 if trigger.once else sequel.wound
                if sequel.effect is not None or sequel.fells + sequel.stops > 0.0:
                    wait = self.rounds if trigger.when == AS_IT_RUNS_OUT else float(trigger.after)
                    self.onset, self.rounds = wait + sequel.onset, sequel.rounds
                    self.effect, self.stops = sequel.effect, self.works * max(sequel.stops, sequel.fells)
                    self.works *= sequel.works
                    return
        is_for_good = self.rounds >= FOR_GOOD and not effect.needs_concentration
        if is_for_good and (effect.conditions & OUT_COLD or holds_until_it_runs_out(effect)):
            self.fells, self.effect = self.works, None


def rounds_of(effect: Effect, rounds: i64, works: float) -> float:
    if effect.conditions & PRONE:
        return ROUNDS_TO_RISE
    most = FOR_GOOD
    if rounds == ROLLED_ROUNDS:
        most = 10.0
    elif rounds != UNTIL_DISPELLED:
        most = min(most, float(rounds) if rounds > 0 else 0.5 - float(rounds))
    if effect.resisted_each_round:
        return min(most, 0.5 + 1.0 / max(1.0 - works, 0.1))
    return min(most, ROUNDS_TO_BREAK_FREE) if effect.conditions & (BOUND | STUCK) else most
