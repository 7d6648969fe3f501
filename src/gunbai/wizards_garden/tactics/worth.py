# gunbai: compiled
"""What using a power on one target is worth to the smart tactic, in points of damage to a foe."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, size
from gunbai.wizards_garden.rules.hit import is_rolled
from gunbai.wizards_garden.rules.operations import RESISTED, Judge, operation_of
from gunbai.wizards_garden.rules.reach import eludes
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.rules.triggers import Due, set_off_by_hit, set_off_by_round_end, steps_of
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, alters_bearer, condition_names, is_harmful
from gunbai.wizards_garden.state.terms import OUT_OF_ACTION, WHOLE_FIGHT, Effect, Source, Status, Wits
from gunbai.wizards_garden.tactics.formation import Formation
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen
from gunbai.wizards_garden.tactics.lasting_effects import (
    curse_worth,
    effect_worth,
    respite_worth,
    rounds_of_use,
)
from gunbai.wizards_garden.tactics.prospects import Prospects, as_felt, chance_to_hit
from gunbai.wizards_garden.tactics.survey import Survey, Surveyor, price_of_life
from gunbai.wizards_garden.tactics.weights import LAST_RESORT, PATIENCE

# Ruling: the nearer are attacked first (近いほど優先) unless one who is farther off is worth clearly more.
FARTHER_OFF: Final = 0.9


@final
@mypyc_attr(acyclic=True)
class SmartJudge(Judge):
    """`prepare` it for each decision."""

    def __init__(self, known: SideKnowledge) -> None:
        self.known: Final = known
        self.formation: Final = Formation(known)
        self._surveyor: Final = Surveyor(known)
        self._survey: Survey | None = None
        self._prospects: Final = Prospects(known)
        self._foes_have_healer = False

    def look(self, battle: Battle, me: Fighter) -> Survey:
        survey = self._survey = self._surveyor.survey(battle, me)
        return survey

    def survey(self) -> Survey:
        survey = self._survey
        assert survey is not None
        return survey

    def prepare(self, battle: Battle, me: Fighter) -> None:
        survey = self.look(battle, me)
        self._prospects.begin_decision(battle, survey, me)
        healers = survey.healers & (battle.seen_healing | battle.identified)
        self._foes_have_healer = healers != 0 and me.sheet.wits is Wits.CUNNING

    def marks(self, battle: Battle, me: Fighter) -> Group:
        """The foes whom it may be worth wounding: the fallen too, while a healer could raise them."""
        return battle.foes_of(me) & (battle.present if self._foes_have_healer else battle.standing)

    def is_no_different(self, foe: Fighter, other: Fighter | None) -> bool:
        """Whether an attack on it is sure to be worth just what one on `other` is."""
        if other is None or foe.sheet is not other.sheet or foe.life != other.life or foe.band != other.band:
            return False
        ratings = self.survey().ratings
        return (
            len(foe.effects) + len(other.effects) == 0
            and foe.was_held == other.was_held
            and ratings[foe.index] is ratings[other.index]
            and not self._prospects.aimed_at & (foe.bit | other.bit)
        )

    def most_pressing(self, battle: Battle, me: Fighter, foes: Group) -> Group:
        """The one of `foes` on whom a point is worth the most."""
        best: Group = 0
        most = 0.0
        for foe in battle.opponents(me):
            if foe.status is Status.STANDING and foes & foe.bit:
                value = self.wounding(battle, me, foe, 1)
                if value > most:
                    best, most = foe.bit, value
        return best

    def prominence(self, battle: Battle, me: Fighter, foe: Fighter, screen: i64) -> float:
        if foe.band <= screen:
            return 1.0
        if foe.sheet.wizardry is not None and self.survey().ratings[foe.index].role.sheet is not foe.sheet:
            return self.known.weights.hanging_back
        return FARTHER_OFF

    def price(self, power: Power) -> float:
        """What keeps a potion for a wound that needs it."""
        if power.charges == 0 or power.effect is not Effect.HEALING:
            return 0.0
        weights = self.known.weights
        a_point = weights.healing * weights.own_life * self.survey().exchange
        return weights.thrift * a_point * float(power.impact)

    def worth(self, battle: Battle, me: Fighter, power: Power, target: Fighter) -> float:
        operation = operation_of(power)
        if not is_rolled(power):
            value = operation.worth(self, battle, me, power, target, power.impact)
            if len(power.steps) != 0:
                value += self._sequels(battle, me, steps_of(power, me, target, 0), target, target)
            return value
        seen = as_felt(battle, me, power, target)
        appraisal = self.known.appraise(battle, me, power, seen)
        if appraisal.points == RESISTED:
            return 0.0
        value = operation.worth(self, battle, me, power, target, appraisal.points)
        if len(power.steps) != 0 or me.moments | seen.moments != 0:
            dealt = operation.dealt(appraisal.points)
            sequels = steps_of(power, me, seen, dealt) + set_off_by_hit(me, power, seen, dealt)
            least = min(value, LAST_RESORT) if self._has_no_other_way(battle, me, power) else 0.0
            value = max(least, value + self._sequels(battle, me, sequels, seen, target))
        if power.effect is Effect.CONDITION and seen is not target and seen.sheet.wizardry is None:
            value /= 2  # a monster whose resistance is only guessed may well shrug it off
        return value * chance_to_hit(self.known, battle, me, power, target, seen, appraisal)

    def _has_no_other_way(self, battle: Battle, me: Fighter, power: Power) -> bool:
        """A blow that costs more than it deals then still beats standing idle, which wins nothing."""
        return power.source is Source.SPELL or self.known.role(me).spell is None or battle.round > PATIENCE

    def _sequels(
        self, battle: Battle, me: Fighter, sequels: list[Due], seen: Fighter, target: Fighter
    ) -> float:
        """`seen` stands for `target` in them."""
        total = 0.0
        for due in sequels:
            if due.is_resisted(battle.setup, QUIET):
                continue
            recipient = target if due.recipient is seen else due.recipient
            total += operation_of(due.power).worth(self, battle, me, due.power, recipient, due.points)
        return total

    def wounding(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> float:
        weights, survey = self.known.weights, self.survey()
        rating = survey.ratings[target.index]
        if target.side is me.side:
            a_point = price_of_life(weights, survey, rating.threat, target.life - points + 1)
            return -float(points) * (a_point * weights.self_harm if target is me else a_point)
        a_round = rating.threat * survey.exchange
        if target.status is not Status.STANDING:
            return weights.finishing * a_round if self._foes_have_healer and points > target.life else 0.0
        prospect, dealt = self._prospects.of(battle, survey, me, target), float(points)
        if dealt < prospect.left:
            return prospect.matters * dealt * prospect.a_point
        value = prospect.left * prospect.a_point + weights.felling * a_round
        if self._foes_have_healer and dealt > prospect.left + OUT_OF_ACTION:
            value += weights.finishing * a_round
        return prospect.matters * value

    def restoring(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> float:
        if target.side is not me.side:
            return -float(points)
        weights, survey = self.known.weights, self.survey()
        threat = survey.ratings[target.index].threat
        gained = target.life + points - max(target.life, OUT_OF_ACTION)
        if gained <= 0:
            return LAST_RESORT if points > 0 else 0.0
        value = (
            weights.healing
            * float(gained)
            * price_of_life(weights, survey, threat, target.life + gained // 2)
        )
        if target.life <= OUT_OF_ACTION:
            return value + weights.rescue * (threat + survey.exchange)
        # Tending every scratch would keep a long fight from ever ending.
        return 0.0 if battle.round > PATIENCE and 2 * target.life > target.max_life else value

    def freeing(self, battle: Battle, me: Fighter, target: Fighter, condition: str) -> float:
        weights, survey = self.known.weights, self.survey()
        total = 0.0
        for running in target.effects:
            power = running.power
            if condition in condition_names(power) and alters_bearer(power):
                rounds = min(float(running.ends_at - battle.clock) / TICKS_A_ROUND, weights.foresight)
                value = weights.rescue * rounds * (survey.ratings[target.index].threat + LAST_RESORT)
                total = value if is_harmful(power) == (target.side is me.side) else -value
        return total

    def bearing(self, battle: Battle, me: Fighter, target: Fighter, power: Power) -> float:
        if target.status is not Status.STANDING:
            return 0.0
        known, survey = self.known, self.survey()
        if target.side is not me.side:
            prospect = self._prospects.of(battle, survey, me, target)
            survives, left = prospect.survives, prospect.left
            if power.disables and power.duration == WHOLE_FIGHT:
                return 0.0 if target.is_held_for_good() else self.wounding(battle, me, target, int(left) + 1)
            if power.disables:
                return survives * respite_worth(known, survey, battle, me, power, target, left)
            if power.effect is Effect.CURSE and not alters_bearer(power):
                return survives * curse_worth(known, survey, battle, me, power, target, left)
        rounds = rounds_of_use(known, survey, battle, me, power)
        value = effect_worth(known, survey, battle, me, power, target, rounds)
        if alters_bearer(power):
            seen = as_seen(battle, me, target)
            before = self._a_round(battle, me, target, seen)
            value += (self._a_round(battle, me, target, seen.supposing(power)) - before) * rounds
        return value

    def _a_round(self, battle: Battle, me: Fighter, bearer: Fighter, seen: Fighter) -> float:
        """The worth of a round's blows by it and at it, and of its triggers, if it is as `seen`."""
        total = self._plain_sequels(battle, me, set_off_by_round_end(seen), seen, bearer, bearer)
        nearest = battle.nearest(battle.standing_foes(bearer))
        rank = float(size(battle.front_rank(battle.side_of(bearer) & battle.standing)))
        for foe in battle.opponents(bearer):
            seen_foe = as_seen(battle, me, foe)
            if foe.index == nearest:
                total += self._blows(battle, me, bearer, seen, foe, seen_foe)
            if foe.is_able():
                total += self._blows(battle, me, foe, seen_foe, bearer, seen) / rank
        return total

    def _blows(
        self,
        battle: Battle,
        me: Fighter,
        attacker: Fighter,
        seen: Fighter,
        target: Fighter,
        seen_target: Fighter,
    ) -> float:
        total = 0.0
        for attack in self.known.role(seen).attacks:
            if seen.may(attack) and not eludes(seen_target, seen, attack):
                appraisal = self.known.appraise(battle, seen, attack, seen_target)
                dealt = operation_of(attack).dealt(appraisal.points)
                sequels = set_off_by_hit(seen, attack, seen_target, dealt)
                value = self.wounding(battle, me, target, dealt)
                value += self._plain_sequels(battle, me, sequels, seen, attacker, target)
                total += value * appraisal.chance
        return total

    def _plain_sequels(
        self, battle: Battle, me: Fighter, sequels: list[Due], seen: Fighter, real: Fighter, other: Fighter
    ) -> float:
        """Those for `seen` go to `real`. What they lay is left out, or weighing would not end."""
        total = 0.0
        for due in sequels:
            if due.power.effect is not Effect.CONDITION:
                recipient = real if due.recipient is seen else other
                total += operation_of(due.power).worth(self, battle, me, due.power, recipient, due.points)
        return total
