# gunbai: compiled
"""What a side expects of each foe, once the spells that it has declared are cast."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, rest
from gunbai.wizards_garden.rules.lessons import has_shown_defence, has_shown_resistance
from gunbai.wizards_garden.rules.operations import RESISTED
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, is_harmful
from gunbai.wizards_garden.state.terms import WHOLE_FIGHT, Effect, Status
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.lineup import Kind
from gunbai.wizards_garden.tactics.looks import Appraisal, Look, Plight
from gunbai.wizards_garden.tactics.survey import Survey
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

NO_DECISION: Final[i64] = 0


@final
@mypyc_attr(acyclic=True)
class Prospect:
    def __init__(self, foe: Fighter, look: Look) -> None:
        self.foe: Final = foe
        # What this was worked out for.
        self.stamp: i64 = 0  # of the survey
        self.decision: i64 = 0  # if a spell was declared at it
        self.life: i64 = 0
        self.effects = foe.effects
        self.guard = foe.guard
        self.kind = Kind(look, look)
        self.look = look  # its true one,
        self.seen = look  # and the one that it is taken to have
        self.survives = 1.0
        self.left = 0.0  # the damage then needed to fell it
        self.matters = 1.0  # less if it should fall anyway, or is held
        self.a_point = 0.0  # the worth of a point of damage, if it matters in full
        # As one of the marks, it stands for so many, itself included, and is followed by:
        self.alike = 1.0
        self.next_mark: Prospect | None = None

    def as_felt(self, power: Power) -> Look:
        """What follows a hit is known once the like has hit it."""
        return self.look if self.seen is self.look or has_shown_resistance(self.foe, power) else self.seen

    def chance_to_hit(
        self,
        known: SideKnowledge,
        battle: Battle,
        attacker: Fighter,
        look: Look,
        power: Power,
        felt: Look,
        appraisal: Appraisal,
    ) -> float:
        """`look` is the attacker's, and `appraisal` is that against the foe `as_felt`."""
        met = self.look if self.seen is self.look or has_shown_defence(self.foe, power) else self.seen
        if attacker.fooled_by != 0 and blinding_veil(attacker, self.foe) is not None:
            if met is not self.look:
                return known.appraise(battle, look, power, met).chance / 2
            met = known.variant(met, Plight.UNSEEN)
        return appraisal.chance if met is felt else known.appraise(battle, look, power, met).chance


@final
@mypyc_attr(acyclic=True)
class Prospects:
    """Each is worked out when a decision needs it, unless nothing has happened to that foe."""

    def __init__(self, survey: Survey, battle: Battle) -> None:
        self.survey: Final = survey
        self.known: Final = survey.known
        self._all: Final = [Prospect(one, survey.known.look(one)) for one in battle.fighters]
        self._decision: i64 = 0
        self._aimed_at: Group = 0  # by the side's declared spells
        self._singled_out: Group = 0  # by one of those, or by having fooled the one who decides
        self._marks: Group = 0  # those who were last asked for
        self._first_mark: Prospect | None = None
        self._left = 0.0  # the damage needed to fell all the foes, once it is asked for

    def begin_decision(self, battle: Battle, me: Fighter) -> None:
        self._decision += 1
        self._singled_out, self._marks, self._left = me.fooled_by, 0, 0.0
        self._aimed_at = 0
        if battle.casting & battle.side_of(me):
            for ally in battle.comrades(me):
                declared = ally.declared
                if declared is not None and is_harmful(declared.power):
                    self._aimed_at |= declared.targets
                    if rest(declared.targets) == 0:
                        self._singled_out |= declared.targets

    def of(self, battle: Battle, me: Fighter, foe: Fighter) -> Prospect:
        prospect = self._all[foe.index]
        decision = self._decision if self._aimed_at != 0 and self._aimed_at & foe.bit else NO_DECISION
        if prospect.effects is not foe.effects or prospect.guard is not foe.guard:
            prospect.effects, prospect.guard, prospect.look = foe.effects, foe.guard, self.known.look(foe)
            self._size_up(battle, me, prospect)
        elif prospect.stamp != self.survey.stamp:
            self._size_up(battle, me, prospect)
        elif prospect.life == foe.life and prospect.decision == decision:
            return prospect
        prospect.life, prospect.decision = foe.life, decision
        self._work_out(battle, me, prospect)
        return prospect

    def _size_up(self, battle: Battle, me: Fighter, prospect: Prospect) -> None:
        foe = prospect.foe
        prospect.stamp, prospect.kind = self.survey.stamp, self.survey.foes.kind_of(foe)
        prospect.seen = prospect.look if battle.knows(me, foe) else prospect.kind.body

    def _work_out(self, battle: Battle, me: Fighter, prospect: Prospect) -> None:
        known, foe = self.known, prospect.foe
        prospect.survives = prospect.matters = 1.0
        prospect.left = known.life_to_take(battle, me, foe) if foe.status is Status.STANDING else 0.0
        if foe.is_disabled():
            prospect.matters = LAST_RESORT if foe.is_held_for_good() else known.weights.held_foe
        if prospect.decision != NO_DECISION:
            for ally in battle.comrades(me):
                declared = ally.declared
                if declared is not None and declared.targets & foe.bit:
                    self._foresee(battle, ally, declared.power, prospect)
        prospect.a_point = 0.0 if prospect.left == 0 else prospect.kind.worth_of_wound(prospect.left)
        if foe.life < foe.max_life:
            prospect.a_point *= known.weights.wounded

    def marks_among(self, battle: Battle, me: Fighter, foes: Group) -> Prospect | None:
        """The first of them. Neighbours on whom any attack is sure to be worth the same make one."""
        if foes != self._marks:
            self._marks = foes
            last: Prospect | None = None
            for foe in battle.opponents(me):
                if foe.dead or not foes & foe.bit:
                    continue
                if last is not None and self._are_alike(foe, last.foe):
                    last.alike += 1
                    continue
                mark = self.of(battle, me, foe)
                mark.alike, mark.next_mark = 1.0, None
                if last is None:
                    self._first_mark = mark
                else:
                    last.next_mark = mark
                last = mark
        return self._first_mark

    def _are_alike(self, foe: Fighter, other: Fighter) -> bool:
        return (
            foe.life == other.life
            and foe.sheet is other.sheet
            and foe.band == other.band
            and len(foe.effects) + len(other.effects) == 0
            and foe.was_held == other.was_held
            and foe.guard is other.guard
            and self.survey.foes.kind_of(foe) is self.survey.foes.kind_of(other)
            and not (self._singled_out != 0 and self._singled_out & (foe.bit | other.bit))
        )

    def rounds_of_use(self, battle: Battle, me: Fighter, power: Power) -> float:
        """How long an effect will serve before it ends or the fight seems likely to."""
        if power.duration <= 1:
            return float(power.duration)
        if self._left == 0:
            for foe in battle.opponents(me):
                if foe.status is Status.STANDING and not foe.is_held_for_good():
                    self._left += self.known.life_to_take(battle, me, foe)
        return min(float(power.duration), max(1.0, self._left / self.survey.pace))

    def _foresee(self, battle: Battle, ally: Fighter, spell: Power, prospect: Prospect) -> None:
        if spell.effect is not Effect.DAMAGE and not spell.disables:
            return
        known = self.known
        look, felt = known.look(ally), prospect.as_felt(spell)
        appraisal = known.appraise(battle, look, spell, felt)
        chance = prospect.chance_to_hit(known, battle, ally, look, spell, felt, appraisal)
        points = float(appraisal.points)
        if spell.effect is not Effect.DAMAGE:
            held = 0.0 if appraisal.points == RESISTED else chance
            stays = LAST_RESORT if spell.duration == WHOLE_FIGHT else known.weights.held_foe
            prospect.matters *= 1 - held + held * stays
        elif points >= prospect.left:
            misses = max(1 - chance, LAST_RESORT)
            prospect.survives *= misses
            prospect.matters *= misses
        else:
            prospect.left -= chance * points
