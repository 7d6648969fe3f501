# gunbai: compiled
"""The bands that a side's cunning members take: who screens whom, and who else gains by closing in.

Foes can attack whoever stands foremost, so somebody always takes their blows. The question is who.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import LONG, MELEE, MIDDLE, MOVING, NEAR, OUT_OF_ACTION, Effect, Wits
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.survey import Survey, price_of_life
from gunbai.wizards_garden.tactics.weights import LAST_RESORT

WORTH_SCREENING: Final = 1.1  # times what the screen itself has to lose
IDLE: Final = 3.0  # nobody who is unhurt hangs back if closing in would add this many times what it does


@final
@mypyc_attr(acyclic=True)
class Place:
    """One who can act, and its band."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter = fighter
        self.life: i64 = 0
        self.bears: tuple[Power, ...] = ()
        self.band: i64 = LONG
        self.is_settled = False
        self.cost_of_melee = 0.0  # of standing at near, less what that gains
        # Of standing in the band that is being filled, and not behind it:
        self.gain = 0.0
        self.loss = 0.0  # were it to draw every attack that it is then open to
        self.endured = 1.0  # the share of those that it would stay up for


@final
@mypyc_attr(acyclic=True)
class Formation:
    """It is worked out again only when the survey, or somebody's wounds or effects, have changed."""

    def __init__(self, known: SideKnowledge) -> None:
        self.known: Final = known
        self._survey: Survey | None = None
        self._places: Final[list[Place]] = []
        self._count: i64 = 0  # of the places in use

    def band_for(self, battle: Battle, survey: Survey, me: Fighter) -> i64:
        if not self._applies_to(survey):
            self._draw_up(battle, survey, me, False)
        for number in range(self._count):
            place = self._places[number]
            if place.fighter is me:
                return place.band
            if place.fighter.band != place.band:  # it has gone its own way, so the rest make up for that
                self._draw_up(battle, survey, me, True)
                break
        return self.band_of(me)

    def band_of(self, ally: Fighter) -> i64:
        """As last worked out."""
        for number in range(self._count):
            if self._places[number].fighter is ally:
                return self._places[number].band
        return ally.band

    def cost_of_melee(self, ally: Fighter) -> float:
        for number in range(self._count):
            if self._places[number].fighter is ally:
                return max(0.0, self._places[number].cost_of_melee)
        return 0.0

    def _applies_to(self, survey: Survey) -> bool:
        if self._survey is not survey:
            return False
        for number in range(self._count):
            place = self._places[number]
            if place.life != place.fighter.life or place.bears is not place.fighter.in_force:
                return False
        return True

    def _draw_up(self, battle: Battle, survey: Survey, me: Fighter, takes_moves_made: bool) -> None:
        self._survey = None if takes_moves_made else survey
        self._count = 0
        for ally in battle.comrades(me):
            if not ally.is_able() or (battle.offstage and battle.offstage & ally.bit):
                continue
            if self._count == len(self._places):
                self._places.append(Place(ally))
            place = self._places[self._count]
            self._count += 1
            place.fighter, place.life, place.bears = ally, ally.life, ally.in_force
            place.band, place.is_settled = LONG, True
            if ally.forbidden & MOVING:
                place.band, self._survey = ally.band, None
            elif takes_moves_made and ally.index < me.index:
                place.band = ally.band
            elif ally.sheet.wits is not Wits.CUNNING:
                place.band = survey.ratings[ally.index].role.post
            else:
                place.is_settled = False
        self._fill(battle, survey, NEAR)
        if any(not self._places[number].is_settled for number in range(self._count)):
            self._fill(battle, survey, MIDDLE)

    def _fill(self, battle: Battle, survey: Survey, band: i64) -> None:
        """Settle who stands in `band`, of those who are not nearer."""
        weights = self.known.weights
        screen: Place | None = None
        volunteer: Place | None = None
        most_to_lose = 0.0
        for number in range(self._count):
            place = self._places[number]
            self._weigh(battle, survey, place, band)
            if place.band > band:
                most_to_lose = max(most_to_lose, place.loss)
            if place.fighter.out_of_reach_of & MELEE:
                continue  # it screens nobody
            if place.band <= band or (not place.is_settled and place.gain > place.loss):
                if screen is None or place.loss < screen.loss:
                    screen = place
            elif not place.is_settled and (
                volunteer is None or place.loss - place.gain < volunteer.loss - volunteer.gain
            ):
                volunteer = place
        if volunteer is not None and (screen is None or volunteer.loss < screen.loss):
            spared = most_to_lose - volunteer.loss * WORTH_SCREENING if screen is None else 0.0
            if volunteer.gain + max(spared, 0.0) > 0:
                screen = volunteer
                screen.band, screen.is_settled = band, True
        least = most_to_lose if screen is None else screen.loss
        excused = 0.0
        for number in range(self._count):
            place = self._places[number]
            drawn = (place.loss - least) * place.endured
            if place.band <= band or (not place.is_settled and place.gain > drawn):
                excused = max(excused, drawn * min(weights.company, 1.0))
        for number in range(self._count):
            place = self._places[number]
            drawn = max(0.0, (place.loss - least) * place.endured - excused)
            if band == NEAR:
                place.cost_of_melee = drawn - place.gain
            if not place.is_settled and place.gain > drawn:
                place.band, place.is_settled = band, True

    def _weigh(self, battle: Battle, survey: Survey, place: Place, band: i64) -> None:
        weights, fighter = self.known.weights, place.fighter
        rating = survey.ratings[fighter.index]
        behind = rating.output.at(band + 1)
        added = rating.output.at(band) - behind
        price = price_of_life(weights, survey, behind + added * weights.commitment, fighter.life)
        focused, stray = rating.focused.at(band), rating.stray.at(band)
        if band == NEAR and rating.role.post == LONG:  # it would otherwise be out of middle reach too
            stray += rating.stray.middle + rating.focused.middle * weights.exposure * weights.caution
        if len(fighter.effects) != 0 and focused + stray > 0 and _is_warded(fighter):
            unwarded = self._share_past_wards(battle, survey, fighter, band)
            focused, stray = focused * unwarded, stray * unwarded
        place.gain = added - stray * price
        # A staff does not make a caster one who belongs in melee.
        if rating.role.post <= band and (band != NEAR or rating.role.spell is None or 2 * added >= behind):
            place.gain += LAST_RESORT  # it may have a use there that is not counted, such as a wand
        else:
            place.gain -= behind * weights.reluctance
            if survey.has_strangers and behind > 0:
                place.gain = min(place.gain, 0.0)  # it waits to see what they can do
        if not place.is_settled and fighter.life >= fighter.max_life and place.gain > behind * IDLE:
            place.band, place.is_settled = band, True
        place.loss = focused * price * weights.caution
        left = float(fighter.life - OUT_OF_ACTION)
        place.endured = left / focused if focused > left else 1.0

    def _share_past_wards(self, battle: Battle, survey: Survey, ally: Fighter, reach: i64) -> float:
        """Of the damage that the foes' attacks of this reach would do to it with no effect running."""
        bare = survey.ratings[ally.index].body.bare
        with_wards = without = 0.0
        for foe in survey.foes:
            if foe.able > 0:
                for attack in foe.role.attacks:
                    if attack.reach == reach and attack.effect is Effect.DAMAGE:
                        with_wards += foe.able * self.known.appraise(battle, foe.role.bare, attack, ally).mean
                        without += foe.able * self.known.appraise(battle, foe.role.bare, attack, bare).mean
        return with_wards / without if without > 0 else 1.0


def _is_warded(fighter: Fighter) -> bool:
    return any(power.effect is Effect.WARD for power in fighter.in_force)
