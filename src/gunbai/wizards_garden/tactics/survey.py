# gunbai: compiled
"""How a side sizes everyone up, from who can act and what it knows of their sheets.

Wounds, bands and running effects are no part of it, so a survey serves many rounds of many fights.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group, without
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import MOVING, NEAR, OUT_OF_ACTION, Status
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge, as_seen
from gunbai.wizards_garden.tactics.pairing import ByBand
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.weights import Weights

MOST_KINDS: Final = 8  # of a side, which stand for the rest
A_LITTLE: Final = 0.05  # keeps a ratio finite
SURVEYS_KEPT: Final = 2048


@final
@mypyc_attr(acyclic=True)
class Rating:
    """Of one combatant, or of neighbours in the file who seem alike. The figures are each one's, a round."""

    def __init__(self, index: i64, role: Role, body: Role) -> None:
        self.index: Final = index  # of the first
        self.role: Final = role  # what it seems to fight with,
        self.body: Final = body  # and what its defences seem to be
        self.standing = 0.0  # how many
        self.able = 0.0
        self.output: Final = ByBand()  # as in a `Pairing`, against the average foe
        self.threat = 0.0  # its output from its post
        self.focused: Final = ByBand()  # as in a `Pairing`, from all its foes together
        self.stray: Final = ByBand()
        self.taken = 0.0  # the damage that they would deal if they all went for it
        self.toughness = 1.0  # of a foe: how much longer than on the average one a point takes to deal,
        self.urgency = 1.0  # and its durability, were it no more pressing than the average one


@final
@mypyc_attr(acyclic=True)
class Survey:
    def __init__(self, known: SideKnowledge, battle: Battle, me: Fighter) -> None:
        self._standing: Final = battle.standing
        self._disabled: Final = battle.disabled
        self._identified: Final = battle.identified
        self._offstage: Final = battle.offstage
        self._shown: Final = _shown(battle, me)
        self.ratings: Final[list[Rating]] = []  # by index
        self.allies: Final[list[Rating]] = []
        self.foes: Final[list[Rating]] = []
        self.healers: Group = 0  # the foes who can act, and seem able to heal
        self.has_strangers = False  # among the foes who can act: it has to guess what they fight with
        self._sort(known, battle, me)
        _match(known, battle, self.allies, self.foes)
        _match(known, battle, self.foes, self.allies)
        self.pace = A_LITTLE  # the damage that the side deals in a round
        self.exchange = 1.0  # the worth of sparing it a point
        self.chief_foe: Rating | None = None  # the kind of which there is the most to fell
        self._weigh_foes(known.weights)

    def applies_to(self, battle: Battle, me: Fighter) -> bool:
        return (
            self._standing == battle.standing
            and self._disabled == battle.disabled
            and self._identified == battle.identified
            and self._offstage == battle.offstage
            and self._shown == _shown(battle, me)
        )

    def _sort(self, known: SideKnowledge, battle: Battle, me: Fighter) -> None:
        for fighter in battle.fighters:
            body = known.role(as_seen(battle, me, fighter))
            role = known.role(fighter) if self._shown & fighter.bit else body
            side = self.allies if fighter.side is me.side else self.foes
            if len(side) == 0 or side[-1].role is not role or side[-1].body is not body:
                side.append(Rating(fighter.index, role, body))
            rating = side[-1]
            self.ratings.append(rating)
            if fighter.status is Status.STANDING and battle.standing & fighter.bit:
                rating.standing += 1
                if not fighter.is_disabled():
                    rating.able += 1
                    self.has_strangers = self.has_strangers or role.sheet is not fighter.sheet
                    if side is self.foes and role.cure is not None and role.cure.charges == 0:
                        self.healers |= fighter.bit

    def _weigh_foes(self, weights: Weights) -> None:
        count = threat = menace = life = pace = most_life = 0.0
        for foe in self.foes:
            count += foe.standing
            threat += foe.standing * (foe.threat + A_LITTLE)
            menace += foe.able * foe.threat
            its_life = foe.standing * float(foe.body.sheet.durability - OUT_OF_ACTION)
            life += its_life
            if its_life > most_life:
                self.chief_foe, most_life = foe, its_life
            pace += foe.standing * foe.taken
        if count == 0:
            return
        self.pace += pace / count
        own_life = A_LITTLE
        for ally in self.allies:
            own_life += ally.standing * float(ally.body.sheet.durability - OUT_OF_ACTION)
        # In an even fight the ratio of the sides' paces is that of their lives, which is the surer guide.
        self.exchange = (self.pace + weights.steadiness * life / own_life) / (menace + weights.steadiness)
        for foe in self.foes:
            foe.toughness = (self.pace * (1 + weights.evenness)) / (foe.taken + self.pace * weights.evenness)
            foe.urgency = life * (foe.threat + A_LITTLE) / threat * (foe.taken + A_LITTLE) / self.pace


def _shown(battle: Battle, me: Fighter) -> Group:
    """The standing foes whose attacks it knows only from having seen them."""
    return without(battle.seen_fighting & battle.standing_foes(me), battle.identified)


def _match(known: SideKnowledge, battle: Battle, side: list[Rating], others: list[Rating]) -> None:
    """Work out what each of `side` does to the `others`, and takes from them."""
    sample = [other for other in others if other.standing > 0][:MOST_KINDS]
    sampled = whole = 0.0
    for other in sample:
        sampled += other.standing
    for other in others:
        whole += other.standing
    own = 0.0
    for one in side:
        own += one.standing
    for one in side:
        for other in sample:
            dealt = known.pairing(battle, one.role, other.body, int(whole))
            one.output.add(dealt.output, other.standing / sampled)
            attackers = other.able * whole / sampled
            suffered = known.pairing(battle, other.role, one.body, max(1, int(own)))
            is_guessed = other.role.sheet is not battle.fighters[other.index].sheet
            one.focused.add(suffered.focused, attackers * known.weights.wariness if is_guessed else attackers)
            one.stray.add(suffered.stray, attackers)
            one.taken += suffered.damage * attackers
        one.threat = one.output.at(one.role.post)
        if one.role.bare.forbidden & MOVING and one.role.post == NEAR:
            one.threat *= known.weights.rooted


@final
@mypyc_attr(acyclic=True)
class Surveyor:
    """Keeps a side's surveys."""

    def __init__(self, known: SideKnowledge) -> None:
        self.known: Final = known
        self._kept: Final[dict[int, Survey]] = {}
        self._last: Survey | None = None

    def survey(self, battle: Battle, me: Fighter) -> Survey:
        survey = self._last
        if survey is None or not survey.applies_to(battle, me):
            width = len(battle.fighters)
            key = ((_shown(battle, me) + battle.identified) << width | battle.disabled) << width
            key |= battle.standing
            if battle.offstage:  # in an adventure, one who is not standing may have fallen or stayed out
                key += battle.offstage << 3 * width + 1
            survey = self._kept.get(key)
            if survey is None or not survey.applies_to(battle, me):
                if len(self._kept) >= SURVEYS_KEPT:
                    self._kept.clear()
                survey = self._kept[key] = Survey(self.known, battle, me)
            self._last = survey
        return survey


def worth_of_wound(weights: Weights, foe: Rating, left: float) -> float:
    """Of a point of damage to a foe who needs `left` more to fall. On the average unhurt one it is 1."""
    pressing = foe.urgency * (1 + weights.focus) / (foe.urgency + weights.focus * left)
    return foe.toughness * (weights.any_wound + pressing) / (weights.any_wound + 1)


def price_of_life(weights: Weights, survey: Survey, output: float, life: i64) -> float:
    """Of a point of an ally's durability, if it has that much and does that much in a round."""
    left = float(max(life - OUT_OF_ACTION, 1))
    return survey.exchange * weights.own_life + weights.staying * output / (left + weights.frailty)
