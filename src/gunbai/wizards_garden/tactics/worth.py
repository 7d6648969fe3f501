# gunbai: compiled
"""What using a power on one target is worth to the smart tactic, in points of damage to a foe."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, first, rest, size
from gunbai.core.tactics import is_below_half
from gunbai.wizards_garden.rules.hit import is_rolled
from gunbai.wizards_garden.rules.operations import RESISTED, Judge, operation_of
from gunbai.wizards_garden.rules.reach import eludes
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.rules.triggers import Due, set_off_by_hit, set_off_by_round_end, steps_of
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, alters_bearer, condition_names, is_harmful
from gunbai.wizards_garden.state.terms import NEAR, OUT_OF_ACTION, WHOLE_FIGHT, Effect, Source, Status, Wits
from gunbai.wizards_garden.tactics.formation import Formation
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.lasting_effects import curse_worth, effect_worth, respite_worth
from gunbai.wizards_garden.tactics.looks import Exposure, Look
from gunbai.wizards_garden.tactics.openings import Openings
from gunbai.wizards_garden.tactics.prospects import Prospect, Prospects
from gunbai.wizards_garden.tactics.survey import A_LITTLE, Survey
from gunbai.wizards_garden.tactics.targets import life_once_healed
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

# Ruling: the nearer are attacked first (近いほど優先) unless one who is farther off is worth clearly more.
FARTHER_OFF: Final = 0.9


@final
@mypyc_attr(acyclic=True)
class SmartJudge(Judge):
    """`prepare` it for each decision."""

    def __init__(self, known: SideKnowledge, battle: Battle, me: Fighter) -> None:
        self.known: Final = known
        self.survey: Final = Survey(known, battle, me)
        self.formation: Final = Formation(self.survey, battle, me)
        self.prospects: Final = Prospects(self.survey, battle)
        self.openings: Final = Openings()
        self._look = known.look(me)  # of the one who decides
        self._foes_have_healer = False
        self.to_beat = 0.0  # a ward that cannot be worth more than this may be given as worth 0

    def prepare(self, battle: Battle, me: Fighter) -> None:
        self.survey.follow(battle)
        self._look, self.to_beat = self.known.look(me), 0.0
        healers = self.survey.foes.healers & (battle.seen_healing | battle.identified)
        self._foes_have_healer = healers != 0 and me.sheet.wits is Wits.CUNNING
        self.prospects.begin_decision(battle, me)

    def marks(self, battle: Battle, me: Fighter) -> Group:
        """The foes whom it may be worth wounding: the fallen too, while a healer could raise them."""
        return battle.foes_of(me) & (battle.present if self._foes_have_healer else battle.standing)

    def most_pressing(self, battle: Battle, me: Fighter, foes: Group) -> Group:
        """The one of `foes` on whom a point is worth the most."""
        best: Group = 0
        most = 0.0
        mark = self.prospects.marks_among(battle, me, foes)
        while mark is not None:
            value = self._wound(mark, 1)
            if value > most:
                best, most = mark.foe.bit, value
            mark = mark.next_mark
        return best

    def prominence(self, foe: Fighter, screen: i64) -> float:
        if foe.band <= screen:
            return 1.0
        if foe.sheet.wizardry is not None and self.survey.foes.kind_of(foe).arms.is_guess:
            return self.known.weights.hanging_back
        return FARTHER_OFF

    def breadth(self, me: Fighter, power: Power, foes: Group) -> float:
        """What the sum of its worths is multiplied by, for a power that takes all those `foes`."""
        weights, survey = self.known.weights, self.survey
        if power.effect is Effect.CURSE:  # it pays on those whom the side gets to before it ends
            return weights.wide_curse * min(1.0, float(power.duration) / (survey.rounds + A_LITTLE))
        if power.charges == 0 or is_below_half(me):
            return weights.spreading
        caught = float(size(foes)) / survey.foes.standing  # a charge can wait until more are in reach
        return weights.spreading * (weights.haste + caught) / (weights.haste + 1)

    def price(self, power: Power) -> float:
        """What keeps a potion for a wound that needs it."""
        if power.charges == 0 or power.effect is not Effect.HEALING:
            return 0.0
        weights = self.known.weights
        return weights.thrift * weights.healing * self.survey.a_life * float(power.impact)

    def worth(self, battle: Battle, me: Fighter, power: Power, target: Fighter) -> float:
        if is_rolled(power):
            return self.attack_worth(battle, me, power, self.prospects.of(battle, me, target), 0.0)
        value = operation_of(power).worth(self, battle, me, power, target, power.impact)
        if len(power.steps) != 0:
            value += self._sequels(battle, me, steps_of(power, me, target, 0), target, target)
        return value

    def attack_worth(
        self, battle: Battle, me: Fighter, power: Power, mark: Prospect, to_beat: float
    ) -> float:
        """Of anything that must hit a foe. It is 0 for what could not pass `to_beat` even if sure to."""
        felt = mark.as_felt(power)
        appraisal = self.known.appraise(battle, self._look, power, felt)
        points = appraisal.points
        if points == RESISTED:
            return 0.0
        if power.effect is Effect.DAMAGE:
            value = self._wound(mark, points)
        else:
            value = operation_of(power).worth(self, battle, me, power, mark.foe, points)
        if len(power.steps) != 0 or me.moments | felt.body.moments != 0:
            value = self._with_sequels(battle, me, power, mark, points, value)
        if power.effect is Effect.CONDITION and felt is not mark.look and mark.foe.sheet.wizardry is None:
            value *= self.known.weights.gamble  # a monster whose resistance is only guessed may shrug it off
        if 0 <= value <= to_beat:
            return 0.0
        return value * mark.chance_to_hit(self.known, battle, me, self._look, power, felt, appraisal)

    def _with_sequels(
        self, battle: Battle, me: Fighter, power: Power, mark: Prospect, points: i64, value: float
    ) -> float:
        felt = mark.as_felt(power)
        seen = mark.foe if felt is mark.look else felt.body
        dealt = operation_of(power).dealt(points)
        sequels = steps_of(power, me, seen, dealt) + set_off_by_hit(me, power, seen, dealt)
        least = min(value, LAST_RESORT) if self._has_no_other_way(battle, me, power) else 0.0
        return max(least, value + self._sequels(battle, me, sequels, seen, mark.foe))

    def _has_no_other_way(self, battle: Battle, me: Fighter, power: Power) -> bool:
        """A blow that costs more than it deals then still beats standing idle, which wins nothing."""
        return (
            power.source is Source.SPELL
            or self.known.role(me).spell is None
            or self.survey.is_dragging(battle)
        )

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
        if target.side is not me.side:
            return self._wound(self.prospects.of(battle, me, target), points)
        survey = self.survey
        a_point = survey.price_of_life(survey.allies.kind_of(target).threat, target.life - points + 1)
        return -float(points) * (a_point * self.known.weights.self_harm if target is me else a_point)

    def _wound(self, mark: Prospect, points: i64) -> float:
        dealt = float(points)
        if dealt < mark.left:
            return mark.matters * dealt * mark.a_point
        weights, a_round = self.known.weights, mark.kind.threat * self.survey.exchange
        finishing = weights.finishing * a_round if self._foes_have_healer else 0.0
        if mark.foe.status is not Status.STANDING:
            return finishing if points > mark.foe.life else 0.0
        value = mark.left * mark.a_point + weights.felling * a_round
        return mark.matters * (value + finishing if dealt > mark.left + OUT_OF_ACTION else value)

    def restoring(self, battle: Battle, me: Fighter, target: Fighter, points: i64) -> float:
        if target.side is not me.side:
            return -float(points)
        weights, survey = self.known.weights, self.survey
        threat = survey.allies.kind_of(target).threat
        life = life_once_healed(battle, target)
        points = min(points, target.max_life - life)
        gained = life + points - max(life, OUT_OF_ACTION)
        if gained <= 0:
            return LAST_RESORT if points > 0 else 0.0
        exposure = survey.foes.exposure_of(battle, self.known.look(target))
        a_point = survey.price_of_life(threat, life + gained // 2) * survey.sturdiness(exposure)
        value = weights.healing * float(gained) * a_point
        if life <= OUT_OF_ACTION:
            value += weights.rescue * (threat + survey.exchange)
            return self._raising_in_melee(battle, target, exposure, value) if target.band == NEAR else value
        if 2 * life > target.max_life and survey.is_dragging(battle):
            return 0.0  # tending every scratch would keep a long fight from ever ending
        if target.band == NEAR:
            return value * weights.front_healing
        shots = exposure.aimed + exposure.far + exposure.around_middle
        return value * (
            weights.rear_healing + weights.shot_healing * shots / (shots + exposure.blows + A_LITTLE)
        )

    def _raising_in_melee(self, battle: Battle, fallen: Fighter, exposure: Exposure, value: float) -> float:
        """Beside a sturdier screen it soon falls again, and beside a lone one it draws second lines."""
        weights, survey = self.known.weights, self.survey
        value *= weights.front_raising
        front = battle.side_of(fallen) & battle.standing & battle.at_near
        if front:
            screens = survey.foes.exposure_of(battle, self.known.look(battle.fighters[first(front)]))
            value /= 1 + weights.stopgap * max(0.0, exposure.blows - screens.blows) / (exposure.blows + 1)
            if rest(front) == 0:
                value -= weights.bait * exposure.second_blows * survey.a_life
        return max(value, LAST_RESORT)

    def freeing(self, battle: Battle, me: Fighter, target: Fighter, condition: str) -> float:
        weights, survey = self.known.weights, self.survey
        lineup = survey.allies if target.side is me.side else survey.foes
        total = 0.0
        for running in target.effects:
            power = running.power
            if condition in condition_names(power) and alters_bearer(power):
                rounds = min(float(running.ends_at - battle.clock) / TICKS_A_ROUND, weights.foresight)
                value = weights.rescue * rounds * (lineup.kind_of(target).threat + LAST_RESORT)
                total = value if is_harmful(power) == (target.side is me.side) else -value
        return total

    def bearing(self, battle: Battle, me: Fighter, target: Fighter, power: Power) -> float:
        if target.status is not Status.STANDING:
            return 0.0
        known, survey = self.known, self.survey
        if target.side is not me.side:
            mark = self.prospects.of(battle, me, target)
            if power.disables and power.duration == WHOLE_FIGHT:
                return 0.0 if target.is_held_for_good() else self._wound(mark, int(mark.left) + 1)
            if power.disables:
                return mark.survives * respite_worth(survey, battle, me, power, mark)
            if power.effect is Effect.CURSE and not alters_bearer(power):
                return mark.survives * curse_worth(survey, battle, power, mark)
        value = 0.0
        if target.side is me.side:
            value = effect_worth(self.prospects, battle, me, power, target, self.to_beat)
        if alters_bearer(power):
            look = known.seen_look(battle, me, target)
            before = self._a_round(battle, me, target, look)
            after = self._a_round(battle, me, target, known.variant(look, power))
            rounds = self.prospects.rounds_of_use(battle, me, power)
            value += (after - before) * min(rounds, known.weights.foresight)
        return value

    def _a_round(self, battle: Battle, me: Fighter, bearer: Fighter, look: Look) -> float:
        """The worth of a round's blows by it and at it, and of its triggers, if it has that look."""
        total = self._plain_sequels(battle, me, set_off_by_round_end(look.body), look.body, bearer, bearer)
        nearest = battle.nearest(battle.standing_foes(bearer))
        rank = float(size(battle.front_rank(battle.side_of(bearer) & battle.standing)))
        for foe in battle.opponents(bearer):
            foes_look = self.known.seen_look(battle, me, foe)
            if foe.index == nearest:
                total += self._blows(battle, me, bearer, look, foe, foes_look)
            if foe.is_able():
                total += self._blows(battle, me, foe, foes_look, bearer, look) / rank
        return total

    def _blows(
        self, battle: Battle, me: Fighter, attacker: Fighter, look: Look, target: Fighter, targets_look: Look
    ) -> float:
        total = 0.0
        seen, seen_target = look.body, targets_look.body
        for attack in look.role.attacks:
            if seen.may(attack) and not eludes(seen_target, seen, attack):
                appraisal = self.known.appraise(battle, look, attack, targets_look)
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
