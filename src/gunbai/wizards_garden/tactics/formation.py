# gunbai: compiled
"""The bands that a side's cunning members take: who screens whom, and who else gains by closing in.

Foes can attack whoever stands foremost, so somebody always takes their blows. The question is who. The blows
go at one of the front until it falls, then at the next. Second attack lines need a second.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter, Running
from gunbai.wizards_garden.state.terms import LONG, MELEE, MIDDLE, MOVING, NEAR, OUT_OF_ACTION, Wits
from gunbai.wizards_garden.tactics.looks import Look
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.survey import Survey
from gunbai.wizards_garden.tactics.weights import LAST_RESORT, Weights

IDLE: Final = 3.0  # nobody who is unhurt hangs back if closing in would add this many times what it does
UNDECIDED: Final[i64] = -1
IMPOSSIBLE: Final = -1e12  # as a worth


def _healing_from_behind(role: Role) -> float:
    """A screen cannot count on a healer who would have to step into the melee."""
    cure = role.cure
    return float(cure.impact) if cure is not None and role.is_healer and cure.reach > NEAR else 0.0


@final
@mypyc_attr(acyclic=True)
class Place:
    """One of the side, and what it has to gain and to lose in each band."""

    def __init__(self, fighter: Fighter, role: Role) -> None:
        self.fighter: Final = fighter
        self.healing: Final = _healing_from_behind(role)
        # As it was when this was worked out.
        self.life: i64 = 0
        self.effects: tuple[Running, ...] = ()
        self.guard = fighter.guard
        self.mended = 0.0
        self.stamp: i64 = 0  # of the survey, or 0 if it has to be weighed again
        self.is_able = False
        self.lure = 0.0
        self.bound_for = UNDECIDED  # its band, whatever the others do
        self.rear: i64 = LONG  # its band if not near
        self.advance = 0.0  # the gain from middle over long
        self.needs_middle = False  # it does next to nothing from long
        self.gain = 0.0  # from near over `rear`, blows apart
        self.blows = 0.0  # as in its `Exposure`, in shares of the life that it has left
        self.second_blows = 0.0
        self.snares = 0.0
        self.wear = 0.0  # the worth of that life,
        self.stake = 0.0  # and of what it does, which its fall would lose
        self.planned: i64 = LONG  # its band if everyone keeps to the formation,
        self.band: i64 = LONG  # and as things stand

    def has_changed(self) -> bool:
        ally = self.fighter
        if self.life != ally.life or self.effects is not ally.effects or self.guard is not ally.guard:
            return True
        return ally.forbidden & MOVING != 0 and self.is_able and ally.band != self.planned

    def endured(self, weights: Weights, harm: float) -> float:
        """The share of that harm for which it should stay up."""
        return 1 / (harm + weights.overkill) if harm + weights.overkill > 1 else 1.0

    def loss(self, weights: Weights, harm: float) -> float:
        """By harm that it endures."""
        return harm * (self.wear + self.stake * (1 + weights.brink * harm * harm))


@final
@mypyc_attr(acyclic=True)
class Front:
    """Some who might stand at near."""

    def __init__(self) -> None:
        self.members: Group = 0
        self.worth = 0.0
        self.loose = 1.0  # the share of the blows that should get past them all

    def reset(self, worth: float) -> None:
        self.members, self.worth, self.loose = 0, worth, 1.0


@final
@mypyc_attr(acyclic=True)
class Formation:
    """It is worked out again only when the survey, or somebody's wounds or effects, have changed."""

    def __init__(self, survey: Survey, battle: Battle, me: Fighter) -> None:
        self.survey: Final = survey
        self.weights: Final = survey.weights
        self._stamp: i64 = 0  # of the survey
        self._places: Final = [Place(ally, survey.known.role(ally)) for ally in battle.comrades(me)]
        self._order: Final = list(self._places)  # those who can act, as the foes would pick them
        self._count: i64 = 0  # of those
        self._spill = 0.0  # the loss if all the blows got past the front
        self._stray = 0.0  # the share of them for one in front who is not the foes' prey
        self._is_as_planned = True
        # The best so far with so many members.
        self._none: Final = Front()
        self._one: Final = Front()
        self._several: Final = Front()

    def band_for(self, battle: Battle, me: Fighter) -> i64:
        if self._stamp != self.survey.stamp or any(place.has_changed() for place in self._places):
            self._draw_up(battle)
        for place in self._places:
            if place.fighter is me:
                self._is_as_planned = True
                return place.planned
            if place.is_able and place.fighter.band != place.planned:
                break
        # Somebody has gone its own way, so the rest make up for that.
        self._is_as_planned = False
        self._arrange(me.index)
        return self.band_of(me)

    def band_of(self, ally: Fighter) -> i64:
        """As last worked out."""
        for place in self._places:
            if place.fighter is ally and place.is_able:
                return self._band(place)
        return ally.band

    def _band(self, place: Place) -> i64:
        return place.planned if self._is_as_planned else place.band

    def cost_of_melee(self, ally: Fighter) -> float:
        """For one whose place is behind."""
        is_screened = False
        for number in range(self._count):
            place = self._order[number]
            if place.fighter is ally:
                harm = place.blows * self._stray + place.second_blows if is_screened else place.blows
                return max(0.0, place.loss(self.weights, min(harm, 1.0)) - place.gain)
            is_screened = is_screened or self._band(place) == NEAR
        return 0.0

    def _draw_up(self, battle: Battle) -> None:
        survey, weights = self.survey, self.weights
        self._stamp, self._count = survey.stamp, 0
        spill = healing = 0.0
        patient = self._places[0].fighter
        for place in self._places:
            ally = place.fighter
            if place.has_changed():
                place.stamp, place.life, place.effects, place.guard = 0, ally.life, ally.effects, ally.guard
            place.is_able = ally.is_able() and battle.standing & ally.bit != 0
            if place.is_able:
                healing += place.healing
            if not ally.dead and (
                patient.dead or ally.max_life - ally.life > patient.max_life - patient.life
            ):
                patient = ally
        # Spells are cast before blows are struck, so the one who is hurt the most will be less so by then.
        mended = weights.mending * min(healing, float(patient.max_life - patient.life))
        for place in self._places:
            if place.is_able:
                self._weigh(battle, place, mended if place.fighter is patient else 0.0)
                self._enrol(place)
                spill += place.loss(weights, min(place.blows, 1.0)) * max(place.blows, 1.0)
        self._spill = weights.spill * spill / float(max(self._count, 1))
        self._stray = weights.chosen_blows if survey.foes.wits is Wits.CUNNING else weights.stray_blows
        self._arrange(0)
        for place in self._places:
            place.planned = place.band

    def _enrol(self, place: Place) -> None:
        order, number = self._order, self._count
        while number > 0 and order[number - 1].lure < place.lure:
            order[number] = order[number - 1]
            number -= 1
        order[number] = place
        self._count += 1

    def _weigh(self, battle: Battle, place: Place, mended: float) -> None:
        survey, weights, ally = self.survey, self.weights, place.fighter
        if place.stamp == survey.stamp and place.mended == mended:
            return
        place.stamp, place.mended = survey.stamp, mended
        look = survey.known.look(ally)
        output, exposure = survey.foes.output_of(battle, look), survey.foes.exposure_of(battle, look)
        role, is_unhurt = look.role, ally.life >= ally.max_life
        in_melee = output.near - output.middle
        is_fighter = role.post == NEAR and (
            2 * in_melee >= output.middle or (role.is_armed and role.spell is None)
        )
        does = output.middle + in_melee * weights.commitment
        caution = self._caution(role)
        price = survey.price_of_life(does, ally.life) * caution
        place.lure = survey.lure(ally, exposure, mended)

        added = output.middle - output.long - exposure.around_middle * weights.sweeps * price
        risk = exposure.aimed * weights.exposure * price
        advance = self._closing(added - risk, output.long, role.post <= MIDDLE)
        left = float(max(ally.life - OUT_OF_ACTION, 1)) + mended
        place.needs_middle = output.middle > output.long * (1 + IDLE)
        # A breath can wait as long as it can, so only a deadly one is worth standing idle for.
        is_safe = 2 * exposure.around_middle < left
        is_wasted = is_unhurt and (place.needs_middle if is_safe else added > output.long * IDLE)
        place.advance, place.rear = advance, MIDDLE if advance > 0 or is_wasted else LONG

        if role.is_bare_handed and in_melee < output.middle and survey.allies.standing > 1:
            in_melee = 0.0  # Ruling: no table sends in a caster to punch while its spells do more.
        risk = exposure.around_near * weights.sweeps + output.recoil * weights.recoil
        place.gain = self._closing(in_melee - risk * price, output.middle, is_fighter) + min(advance, 0.0)
        share = self._share_past_ward(battle, look, exposure.blows) / left
        place.blows, place.second_blows = exposure.blows * share, exposure.second_blows * share
        place.snares = exposure.snares / left
        place.wear = caution * weights.wear * survey.a_life * left
        place.stake = caution * (weights.any_fall * survey.a_life + weights.fall * does)

        if ally.forbidden & MOVING:
            place.bound_for = ally.band
        elif ally.sheet.wits is not Wits.CUNNING:
            place.bound_for = role.post
        elif is_unhurt and place.gain > output.middle * IDLE and in_melee > 0:
            place.bound_for = NEAR
        else:
            place.bound_for = UNDECIDED

    def _caution(self, role: Role) -> float:
        weights = self.weights
        caution = weights.outwitted if self.survey.foes.wits is Wits.CUNNING else 1.0
        if role.is_healer:
            return caution * weights.healers_care
        return caution * weights.fighters_care if role.is_armed else caution

    def _closing(self, gain: float, behind: float, belongs: bool) -> float:
        """The gain from a band, for one who would do `behind` from the next."""
        if belongs:
            return gain + LAST_RESORT  # it may have a use there that is not counted, such as a wand
        gain -= behind * self.weights.reluctance + LAST_RESORT
        if self.survey.foes.has_strangers and behind > 0:
            return min(gain, -LAST_RESORT)  # it waits to see what they can do
        return gain

    def _share_past_ward(self, battle: Battle, look: Look, blows: float) -> float:
        """Of the blows, for one who can expect a ward once it is in front."""
        foes, ward, doubt = self.survey.foes, look.role.ward, self.weights.own_ward
        if ward is None:
            ward, doubt = self.survey.allies.ward, self.weights.given_ward
        if ward is None or ward.impact <= look.padding or blows == 0:
            return 1.0
        warded = foes.exposure_of(battle, self.survey.known.variant(look, ward))
        return (warded.blows / blows + doubt) / (1 + doubt)

    def _arrange(self, mover: i64) -> None:
        """Settle every `band`. Those before the `mover` in the file have made their moves."""
        none, one, several = self._none, self._one, self._several
        none.reset(-self._spill)
        one.reset(IMPOSSIBLE)
        several.reset(IMPOSSIBLE)
        foremost: i64 = LONG
        for number in range(self._count):
            place = self._order[number]
            ally = place.fighter
            band = ally.band if ally.index < mover else place.bound_for
            place.band = place.rear if band == UNDECIDED else band
            if ally.out_of_reach_of & MELEE:  # it screens nobody
                if band == UNDECIDED and place.gain > 0:
                    place.band = NEAR
                continue
            foremost = min(foremost, place.band)
            if band <= NEAR:  # or undecided
                self._try(place, band == NEAR)
        best = several if several.worth > one.worth else one
        if foremost != NEAR and -self._loss_unscreened(foremost) >= best.worth:
            if foremost == LONG:
                self._send_one_forward(mover)
            return
        for number in range(self._count):
            place = self._order[number]
            if best.members & place.fighter.bit:
                place.band = NEAR

    def _try(self, place: Place, is_bound: bool) -> None:
        """Each best front is either as it was, or one of the best with this one behind the rest."""
        weights, none, one, several = self.weights, self._none, self._one, self._several
        stray = place.blows * self._stray + place.snares * weights.shared_snares
        if several.members != 0:
            self._join(several, several, place, stray + place.second_blows * weights.third_blows, is_bound)
        if one.members != 0:
            self._join(several, one, place, stray + place.second_blows * weights.second_blows, False)
        self._join(one, none, place, place.snares, is_bound)
        if is_bound:
            none.worth = IMPOSSIBLE

    def _join(self, best: Front, front: Front, place: Place, besides: float, is_bound: bool) -> None:
        harm = front.loose * place.blows + besides
        endured = place.endured(self.weights, harm)
        stopped = front.loose * endured
        worth = front.worth + place.gain + stopped * self._spill - place.loss(self.weights, harm * endured)
        if is_bound or worth > best.worth:
            best.members, best.worth, best.loose = (
                front.members | place.fighter.bit,
                worth,
                front.loose - stopped,
            )

    def _loss_unscreened(self, foremost: i64) -> float:
        """With nobody at near, the foes run down those who are foremost."""
        weights = self.weights
        loss, loose = 0.0, 1.0
        met: i64 = 0
        for number in range(self._count):
            place = self._order[number]
            if place.band == foremost and not place.fighter.out_of_reach_of & MELEE:
                harm = loose * place.blows + (place.second_blows * weights.second_blows if met == 1 else 0.0)
                endured = place.endured(weights, harm)
                loss += place.loss(weights, harm * endured) * (weights.unscreened if met > 0 else 1.0)
                loose -= loose * endured
                met += 1
        return loss + loose * self._spill * weights.unscreened

    def _send_one_forward(self, mover: i64) -> None:
        """If all hang back, all are in reach, so somebody who gains by middle range may as well take it."""
        best: Place | None = None
        for number in range(self._count):
            place = self._order[number]
            may_go = place.bound_for == UNDECIDED and place.fighter.index >= mover and place.band == LONG
            if may_go and place.needs_middle and (best is None or place.advance > best.advance):
                best = place
        if best is not None:
            best.band = MIDDLE
