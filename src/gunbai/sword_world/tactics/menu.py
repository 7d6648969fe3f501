# gunbai: compiled
"""What each spell of one look can be expected to do to another."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import METRE
from gunbai.sword_world.tactics.estimates import within_bounds
from gunbai.sword_world.tactics.looks import Look
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.repertoire import Castable

HELD_FOR_A_ROUND: Final = 4.0  # the points that it is like to put one out of action
AREA_CATCHES: Final = 2.0
AFAR: Final[i64] = 20 * METRE  # the range of a spell that meets a foe on its way


@final
@mypyc_attr(acyclic=True)
class Menu:
    def __init__(self, battle: Battle, caster: Look, target: Look) -> None:
        one, other = caster.body, target.body
        self.all: Final[list[Prospect]] = []  # one for each castable
        self.remedies: Final[list[Prospect]] = []  # those that heal or cure,
        self.others: Final[list[Prospect]] = []  # and the rest that are worth a thought
        self.for_undead: Final[list[Prospect]] = []  # of those, the ones for them alone
        self.steeling: Final[list[Prospect]] = []  # and those that add to a resistance
        self.favourites: Final[dict[int, list[Prospect]]] = {}  # the best of those, by the circumstances
        self.last_circumstances: i64 = -1
        self.last_favourites = self.others
        self.threat = 0.0  # of the worst, in points a round
        self.has_area = False  # from afar, that would do something
        for castable in caster.repertoire.castables:
            prospect = Prospect(battle, castable.spell, castable.power, one, other)
            is_own = one.side is other.side
            prospect.castable = castable if is_own else castable.as_weapon or castable
            self.all.append(prospect)
            if (is_own and (prospect.wound < 0.0 or prospect.mind < 0.0)) or (
                prospect.cures and prospect.effect is None
            ):
                self.remedies.append(prospect)
            elif prospect.does_anything() and _is_meant_for(prospect, one, other):
                self.others.append(prospect)
                if castable.spell.only_undead:
                    self.for_undead.append(prospect)
                if prospect.steels:
                    self.steeling.append(prospect)
                self.has_area = self.has_area or (castable.is_area and castable.range >= AFAR)
                self.threat = max(self.threat, as_threat(prospect, other) * _usual_targets(one, castable))


def _is_meant_for(prospect: Prospect, user: Fighter, target: Fighter) -> bool:
    if user.side is target.side:
        return prospect.spell.helpful and prospect.wound <= 0.0
    return not prospect.spell.helpful or prospect.wound > 0.0 or prospect.fells > 0.0


def _usual_targets(caster: Fighter, castable: Castable) -> float:
    """As many as it can afford for three rounds, if it is cheap enough to expand."""
    if castable.is_area or not castable.takes_more_targets or castable.cost == 0:
        return 1.0
    return within_bounds(float(caster.max_mind) / float(3 * castable.cost), 1.0, 4.0)


def as_threat(prospect: Prospect, target: Fighter) -> float:
    """In points, for each round."""
    spell = prospect.spell
    points = prospect.wound + prospect.mind * 0.8 + prospect.fells * float(target.max_life)
    points += prospect.holds() * HELD_FOR_A_ROUND
    points *= float(spell.chance) / 6.0 if spell.chance else 1.0 / float(min(max(spell.every, 1), 4))
    return points * AREA_CATCHES if is_area(spell) else points
