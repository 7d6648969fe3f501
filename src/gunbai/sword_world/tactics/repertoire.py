# gunbai: compiled
"""The spells and powers that a fighter can use as it stands."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.magic.operation import CURES, HEALS, WOUNDS_MIND
from gunbai.sword_world.rules.magic.operations import lead_of
from gunbai.sword_world.rules.magic.requirements import caster_refusal, cost_of, expansion_refusal
from gunbai.sword_world.rules.magic.spell_numbers import extent_of, is_area, power_of, range_of
from gunbai.sword_world.state.abilities import Resist, Spell
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import UNEXPANDED, WAIT, Expansion, Intent
from gunbai.sword_world.state.terms import METRE, Action, School
from gunbai.sword_world.tactics.estimates import as_float

MOST_TARGETS: Final = 6
FURTHER: Final = (Expansion(range=2), Expansion(range=3))


@final
@mypyc_attr(acyclic=True)
class Castable:
    def __init__(self, caster: Fighter, number: i64, place: i64, on_foes: bool = False) -> None:
        spell = caster.sheet.spells[number]
        self.number: Final = number  # on the sheet,
        self.place: Final = place  # and in the repertoire
        self.spell: Final[Spell] = spell
        self.cost: Final = cost_of(caster, spell, WAIT)
        self.power: Final = power_of(caster, spell)
        self.range: Final = range_of(spell, WAIT)
        self.does: Final = lead_of(spell).does
        self.mends: Final = self.does & (HEALS | CURES) != 0 and not on_foes
        # Turned on a foe, as healing is on the undead, it has no claim on the points kept for allies.
        self.as_weapon: Final[Castable | None] = Castable(caster, number, place, True) if self.mends else None
        self.is_area: Final = is_area(spell)
        self.extent: Final = float(extent_of(spell, WAIT)) / float(METRE)
        self.may_rest: Final = spell.every + spell.chance + spell.face > 0
        self.takes_more_targets: Final = _allows(caster, spell, Intent(Action.CAST, 0, others=(1,)))
        self.goes_further: Final = _allows(caster, spell, Intent(Action.CAST, expansion=FURTHER[0]))
        self.boosts: Final = [UNEXPANDED]  # by what each adds to the casting total
        while spell.resist is Resist.NEGATES:
            boost = Expansion(boost=len(self.boosts))
            if not _allows(caster, spell, Intent(Action.CAST, expansion=boost)):
                break
            self.boosts.append(boost)
        self._last = WAIT

    def at(self, target: i64) -> Intent:
        """A tactic mostly repeats itself, so this hands back its last choice in place of a new one."""
        if self._last.target != target:
            self._last = Intent(Action.CAST, target, spell=self.number)
        return self._last


def _allows(caster: Fighter, spell: Spell, intent: Intent) -> bool:
    return expansion_refusal(caster, spell, intent) is None


@final
@mypyc_attr(acyclic=True)
class Repertoire:
    def __init__(self, battle: Battle, caster: Fighter, may_cast: bool) -> None:
        self.castables: Final[list[Castable]] = []
        self.healing = 0.0  # what its best spell mends,
        self.cost_of_healing: i64 = 0  # and what the cheapest costs
        self.cheapest: i64 = 1 << 20  # beyond any caster
        self.has_free_power = False
        self.summons = False
        self.wounds_minds = False
        self.is_for_undead = False  # one of its spells is for them alone
        for number in range(i64(len(caster.sheet.spells))):
            if may_cast and caster_refusal(battle, caster, caster.sheet.spells[number]) is None:
                self._take_in(caster, Castable(caster, number, len(self.castables)))
        self.usual_cost: Final = 0.5 + sum([int(one.cost) for one in self.castables]) / max(
            1, len(self.castables)
        )

    def _take_in(self, caster: Fighter, castable: Castable) -> None:
        spell = castable.spell
        self.castables.append(castable)
        self.cheapest = min(self.cheapest, castable.cost)
        self.summons = self.summons or spell.summons is not None
        self.wounds_minds = self.wounds_minds or castable.does & WOUNDS_MIND != 0
        self.is_for_undead = self.is_for_undead or spell.only_undead
        self.has_free_power = self.has_free_power or (castable.cost == 0 and spell.school is not School.SONG)
        if castable.does & HEALS:
            mended = -lead_of(spell).harm(spell, spell.lead, caster, castable.power, WHOLE, 0)
            self.healing = max(self.healing, min(as_float(mended), float(castable.power + 4)))
            self.cost_of_healing = min(self.cost_of_healing or castable.cost, castable.cost)
