# gunbai: compiled
"""What a fighter has to choose from: spells sorted by what they are good for, and a monster's lines."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.derived_numbers import monster_attacks
from gunbai.sword_world.rules.magic.operation import (
    CURES,
    DISPELS,
    GIVES_MIND,
    HEALS,
    PANICS,
    WOUNDS,
    WOUNDS_MIND,
)
from gunbai.sword_world.rules.magic.operations import does, lead_of
from gunbai.sword_world.rules.magic.requirements import cost_of
from gunbai.sword_world.rules.magic.spell_numbers import is_area, magic_for, range_of
from gunbai.sword_world.state.abilities import Effect, Spell
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT, Intent
from gunbai.sword_world.state.terms import (
    CONFUSED,
    HELPLESS,
    KNOCKED_OUT,
    MISSILE,
    PANICKED,
    PRONE,
    SEIZES,
    SUPERNATURAL,
    UNDEAD,
    Action,
)

OUT_OF_ACTION: Final = HELPLESS | CONFUSED | PANICKED | KNOCKED_OUT
NO_EFFECT: Final = Effect("")


@final
@mypyc_attr(acyclic=True)
class Castable:
    def __init__(self, caster: Fighter, number: i64) -> None:
        spell = caster.sheet.spells[number]
        effect = spell.effect or NO_EFFECT
        self.number: Final = number
        self.spell: Final[Spell] = spell
        self.effect: Final = effect
        self.cost: Final = cost_of(caster, spell, WAIT)
        self.power: Final = magic_for(caster, spell).power
        self.range: Final = range_of(spell, WAIT)
        self.lead: Final = lead_of(spell)
        self.wounds: Final = does(spell, WOUNDS | WOUNDS_MIND)
        self.disables: Final = does(spell, PANICS) or effect.conditions & OUT_OF_ACTION != 0
        # What it adds to its bearer's rolls to hit and to evade.
        self.skill: i64 = (
            effect.attack
            + effect.evasion
            - effect.hit_against
            + (effect.dexterity + effect.agility + effect.strength) // 6
        )
        if effect.conditions & PRONE:
            self.skill -= 4
        self._last = WAIT

    def at(self, target: i64, others: tuple[int, ...]) -> Intent:
        """A tactic mostly repeats itself, so this hands back its last choice in place of a new one."""
        last = self._last
        if last.target != target or others or last.others:
            last = self._last = Intent(Action.CAST, target, others=others, spell=self.number)
        return last


@final
@mypyc_attr(acyclic=True)
class Repertoire:
    def __init__(self, battle: Battle, caster: Fighter) -> None:
        self.attacks: list[Castable] = []  # at one foe: to wound or to put out of action
        self.hindrances: list[Castable] = []
        self.areas: list[Castable] = []
        self.heals: list[Castable] = []
        self.remedies: list[Castable] = []
        self.blessings: list[Castable] = []
        self.cheapest: i64 = 1 << 20  # beyond any caster
        for number in range(i64(len(caster.sheet.spells))):
            spell = caster.sheet.spells[number]
            if not (caster.has(spell.barred_to) or spell.needs & ~battle.settings.surroundings):
                self._file(Castable(caster, number), battle.opponents(caster))

    def runs_to(self, points: i64) -> bool:
        """Whether so many points pay for any of its spells."""
        return self.cheapest == 0 or points >= self.cheapest

    def _file(self, castable: Castable, foes: list[Fighter]) -> None:
        spell = castable.spell
        if does(spell, DISPELS | GIVES_MIND) or (spell.helpful and is_area(spell)):
            return
        self.cheapest = min(self.cheapest, castable.cost)
        if _is_only_for_undead(castable) and not any(foe.sheet.traits & UNDEAD for foe in foes):
            return  # it would be weighed every round, and always come to nothing
        if does(spell, HEALS):
            self.heals.append(castable)
        elif does(spell, CURES):
            self.remedies.append(castable)
        elif spell.helpful:
            if _helps_in_any_fight(castable):
                self.blessings.append(castable)
        elif is_area(spell):
            self.areas.append(castable)
        elif castable.wounds or castable.disables:
            self.attacks.append(castable)
        else:
            self.hindrances.append(castable)


def _is_only_for_undead(castable: Castable) -> bool:
    effect = castable.effect
    return castable.spell.only_undead or (effect.only_undead and castable.skill == 0 and effect.ward == 0)


def _helps_in_any_fight(castable: Castable) -> bool:
    effect = castable.effect
    return castable.skill > 0 or effect.key > 0 or (effect.ward > 0 and effect.elements == 0)


@final
@mypyc_attr(acyclic=True)
class OtherLines:
    """The lines of a monster's block that may beat its usual one, while its numbers are as they were."""

    def __init__(self, monster: Fighter) -> None:
        self.numbers: Final = monster.numbers
        self.lines: Final = [
            line for line in range(1, len(monster.sheet.lines)) if _may_be_better(monster, line)
        ]


def _may_be_better(monster: Fighter, line: i64) -> bool:
    """A goblin's fangs add nothing to its weapon."""
    attacks, usual = monster_attacks(monster, line), monster.numbers.usual_attacks
    if not attacks or attacks[0].traits & MISSILE:
        return False
    one = attacks[0]
    if len(attacks) > 1 or not usual or one.traits & (SEIZES | SUPERNATURAL):
        return True
    return one.accuracy > usual[0].accuracy or one.damage > usual[0].damage
