# gunbai: compiled
"""What one look can do to another in a round: the best that it has for each step, items apart."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.rules.legality import needs_wizard
from gunbai.wizards_garden.rules.operations import RESISTED
from gunbai.wizards_garden.rules.reach import eludes
from gunbai.wizards_garden.rules.triggers import set_off_by_hit
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.sheets import Power, is_harmful, is_only_a_name
from gunbai.wizards_garden.state.terms import (
    LONG,
    MIDDLE,
    MOVING,
    NEAR,
    OUT_OF_ACTION,
    WHOLE_FIGHT,
    Effect,
    Source,
)
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.looks import Look, Output, Pairing, Plight
from gunbai.wizards_garden.tactics.weights import Weights

LONGEST_HOLD: Final = 3  # rounds that count
LARGEST_CROWD: Final[i64] = 10  # more foes than this make no further difference
USUAL_CROWD: Final[i64] = 3


def pairing_of(known: SideKnowledge, battle: Battle, attacker: Look, target: Look, foes: i64) -> Pairing:
    """If the attacker faces so many `foes`."""
    place = target.number
    if attacker.role.takes_several:
        foes = min(foes, LARGEST_CROWD)
        place = place * LARGEST_CROWD + foes - 1
    kept = attacker.pairings
    pairing = kept[place] if place < len(kept) else None
    if pairing is None:
        known.make_room(kept, place)
        pairing = kept[place] = _Match(known, attacker, target, foes).work_out(battle)
    return pairing


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Match:
    def __init__(self, known: SideKnowledge, attacker: Look, target: Look, foes: i64) -> None:
        self.known: Final = known
        self.attacker: Final = attacker
        self.target: Final = target
        self.crowd: Final = 1 + known.weights.crowd * float(foes - 1)
        self.pairing: Final = Pairing()

    def work_out(self, battle: Battle) -> Pairing:
        sheet = self.attacker.role.sheet
        self._add_step(battle, sheet.spells, ())
        self._add_step(battle, sheet.arms, sheet.lines)
        return self.pairing

    def _add_step(
        self, battle: Battle, powers: tuple[Power, ...], lines: tuple[tuple[Power, ...], ...]
    ) -> None:
        post = self.attacker.role.post
        best = Output()
        for number, line in enumerate(lines):
            for attack in line:
                harm = self._harm(battle, attack)
                value = harm if number == 0 else harm * self.known.weights.spare_lines
                best.near += value
                best.middle += value if attack.reach >= MIDDLE else 0.0
                best.long += value if attack.reach == LONG else 0.0
                if attack.reach >= post:
                    self._add_attack(battle, attack, harm, number > 0)
        usual: Power | None = None
        usual_harm = help_nearby = help_from_afar = 0.0
        to_beat = best.at(post)
        for power in powers:
            if not is_harmful(power):
                helps = _help(self.known.weights, power)
                help_nearby = max(help_nearby, helps)
                if power.reach != MIDDLE:  # help by touch serves from any band, since a move goes anywhere
                    help_from_afar = max(help_from_afar, helps)
                continue
            harm = self._harm(battle, power)
            value = harm * self.crowd if power.several else harm
            best.near = max(best.near, value)
            best.middle = max(best.middle, value if power.reach >= MIDDLE else 0.0)
            best.long = max(best.long, value if power.reach == LONG else 0.0)
            if value > to_beat and power.reach >= post:
                usual, usual_harm, to_beat = power, harm, value
        if usual is not None:
            self._add_attack(battle, usual, usual_harm, False)
        # Help is wanted in only some rounds.
        output = self.pairing.output
        output.near += (best.near + max(best.near, help_nearby)) / 2
        output.middle += (best.middle + max(best.middle, help_nearby)) / 2
        output.long += (best.long + max(best.long, help_from_afar)) / 2

    def _add_attack(self, battle: Battle, attack: Power, harm: float, is_second: bool) -> None:
        """One that it makes in a usual round."""
        output, exposure = self.pairing.output, self.pairing.exposure
        attacker, target = self.attacker.body, self.target.body
        if attack.effect is Effect.DAMAGE:
            self.pairing.damage += harm
            output.damage += harm * self.crowd if attack.several else harm
        if target.moments != 0 and attack.reach == NEAR and harm > 0:
            appraisal = self.known.appraise(battle, self.attacker, attack, self.target)
            for due in set_off_by_hit(attacker, attack, target, appraisal.points):
                if due.recipient is attacker and due.power.effect is Effect.DAMAGE:
                    output.recoil += appraisal.chance * float(due.points)
        if attack.charges != 0:  # keeping out of its way only puts it off
            harm *= self.known.weights.put_off
        is_rooted = attacker.forbidden & MOVING != 0  # it needs no screen, and takes those who come to it
        if attack.reach == LONG:
            exposure.far += harm * float(USUAL_CROWD) if attack.several else harm
        elif attack.several or is_rooted:
            harm *= 1.0 if attack.several else self.known.weights.ambushes
            if attack.reach == NEAR:
                exposure.around_near += harm
                exposure.snares += 0.0 if attack.several else harm
            else:
                exposure.around_middle += harm
        elif attack.reach == MIDDLE:
            exposure.aimed += harm
        elif is_second:
            exposure.second_blows += harm
        else:
            exposure.blows += harm
            if self.attacker.is_guess:
                exposure.second_blows += harm * self.known.weights.hidden_lines

    def _harm(self, battle: Battle, power: Power) -> float:
        weights, attacker, target = self.known.weights, self.attacker.body, self.target.body
        if not is_harmful(power) or power.source is Source.ITEM or is_only_a_name(power):
            return 0.0
        if not attacker.may(power) or eludes(target, attacker, power):
            return 0.0
        if power.effect is Effect.CURSE and needs_wizard(power) and target.sheet.wizardry is None:
            return 0.0
        if power.charges != 0 and self.attacker.change is Plight.SPENT:
            return 0.0
        appraisal = self.known.appraise(battle, self.attacker, power, self.target)
        if appraisal.points == RESISTED:
            return 0.0
        life = target.max_life - OUT_OF_ACTION
        harm = weights.helper
        if power.effect is Effect.DAMAGE:
            harm = float(min(appraisal.points, life))
        elif power.disables and power.duration == WHOLE_FIGHT:
            harm = weights.holder * float(life)
        elif power.disables:
            harm = weights.holder * float(min(power.duration, LONGEST_HOLD) * self.target.role.menace) / 2
        if len(power.steps) != 0:
            harm += weights.helper
        if power.charges != 0:
            harm *= weights.scarce
        if self.attacker.is_guess:  # no defence is sure against one who has yet to be seen
            return harm * (appraisal.chance + weights.unease) / (1 + weights.unease)
        return harm * appraisal.chance


def _help(weights: Weights, power: Power) -> float:
    if power.charges != 0:
        return 0.0
    allies = 2.0 if power.several else 1.0
    if power.effect is Effect.HEALING:
        return allies * weights.healer * float(power.impact)
    return allies * weights.warder if power.effect is Effect.WARD or power.effect is Effect.BLESSING else 0.0
