# gunbai: compiled
"""What a side expects of each foe, once the spells that it has declared are cast."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.wizards_garden.rules.lessons import has_shown_defence, has_shown_resistance
from gunbai.wizards_garden.rules.operations import RESISTED
from gunbai.wizards_garden.rules.perception import blinding_veil
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, is_harmful
from gunbai.wizards_garden.state.terms import WHOLE_FIGHT, Effect, Status
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, life_left
from gunbai.wizards_garden.tactics.lineup import Kind
from gunbai.wizards_garden.tactics.looks import Appraisal, Look, Plight
from gunbai.wizards_garden.tactics.survey import Survey
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

MOST_FORESEEN: Final = 12  # targets of an ally's spell


@final
@mypyc_attr(acyclic=True)
class Prospect:
    def __init__(self, foe: Fighter, kind: Kind) -> None:
        self.foe: Final = foe
        self.decision: i64 = 0  # for which this was worked out
        self.kind = kind
        self.look = kind.body  # its true one,
        self.seen = kind.body  # and the one that it is taken to have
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
    """Each is worked out when a decision first needs it."""

    def __init__(self, survey: Survey, battle: Battle) -> None:
        self.survey: Final = survey
        self.known: Final = survey.known
        self._all: Final = [Prospect(one, survey.kinds[one.index]) for one in battle.fighters]
        self._decision: i64 = 0
        self._singled_out: Group = 0  # by the side's declared spells, or by having fooled the one who decides
        self._unsorted: Group = 0  # the marks, until they are first asked for
        self._first_mark: Prospect | None = None
        self._left = 0.0  # the damage needed to fell all the foes

    def begin_decision(self, battle: Battle, me: Fighter, marks: Group) -> None:
        """`marks` are the foes whom it may be worth attacking."""
        self._decision += 1
        self._singled_out, self._unsorted, self._first_mark, self._left = me.fooled_by, marks, None, 0.0
        if battle.casting & battle.side_of(me):
            for ally in battle.comrades(me):
                declared = ally.declared
                if declared is not None and is_harmful(declared.power):
                    self._singled_out |= declared.targets
                    if declared.power.effect is Effect.DAMAGE or declared.power.disables:
                        self._foresee(battle, ally, declared.power, declared.targets)

    def of(self, battle: Battle, me: Fighter, foe: Fighter) -> Prospect:
        prospect = self._all[foe.index]
        if prospect.decision != self._decision:
            self._work_out(battle, me, prospect)
        return prospect

    def _work_out(self, battle: Battle, me: Fighter, prospect: Prospect) -> None:
        known, foe = self.known, prospect.foe
        prospect.decision = self._decision
        prospect.survives = prospect.matters = 1.0
        prospect.kind = self.survey.kinds[foe.index]
        prospect.look = known.look(foe)
        if battle.knows(me, foe):
            prospect.seen, prospect.left = prospect.look, float(life_left(foe, foe))
        else:
            prospect.seen = known.guess(foe)
            prospect.left = float(life_left(foe, prospect.seen.body)) + known.weights.doubt
        if foe.is_disabled():
            prospect.matters = LAST_RESORT if foe.is_held_for_good() else known.weights.held_foe
        if foe.status is Status.STANDING:
            prospect.a_point = prospect.kind.worth_of_wound(prospect.left)
        else:
            prospect.left = prospect.a_point = 0.0

    def first_among(self, battle: Battle, me: Fighter, foes: Group) -> Prospect | None:
        """That of a lone foe, or else the first of all the marks."""
        return (
            self.first_mark(battle, me) if rest(foes) else self.of(battle, me, battle.fighters[first(foes)])
        )

    def first_mark(self, battle: Battle, me: Fighter) -> Prospect | None:
        """Of neighbours on whom any attack is sure to be worth the same, only the first is a mark."""
        if self._unsorted != 0:
            last: Prospect | None = None
            for foe in battle.opponents(me):
                if foe.dead or not self._unsorted & foe.bit:
                    continue
                if last is not None and self._are_alike(foe, last.foe):
                    last.alike += 1
                else:
                    mark = self.of(battle, me, foe)
                    mark.alike, mark.next_mark = 1.0, None
                    if last is None:
                        self._first_mark = mark
                    else:
                        last.next_mark = mark
                    last = mark
                if last.matters > LAST_RESORT:
                    self._left += last.left
            self._unsorted = 0
        return self._first_mark

    def _are_alike(self, foe: Fighter, other: Fighter) -> bool:
        return (
            foe.life == other.life
            and foe.sheet is other.sheet
            and foe.band == other.band
            and len(foe.effects) + len(other.effects) == 0
            and foe.was_held == other.was_held
            and foe.guard is other.guard
            and self.survey.kinds[foe.index] is self.survey.kinds[other.index]
            and not (self._singled_out != 0 and self._singled_out & (foe.bit | other.bit))
        )

    def rounds_of_use(self, battle: Battle, me: Fighter, power: Power) -> float:
        """How long an effect will serve before it ends or the fight seems likely to."""
        if power.duration <= 1:
            return float(power.duration)
        self.first_mark(battle, me)
        return min(float(power.duration), max(1.0, self._left / self.survey.pace))

    def _foresee(self, battle: Battle, ally: Fighter, spell: Power, targets: Group) -> None:
        if spell.several and size(targets) > MOST_FORESEEN:
            return
        known = self.known
        look = known.look(ally)
        while targets:
            prospect = self.of(battle, ally, battle.fighters[first(targets)])
            targets = rest(targets)
            felt = prospect.as_felt(spell)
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
                prospect.a_point = prospect.kind.worth_of_wound(prospect.left)
