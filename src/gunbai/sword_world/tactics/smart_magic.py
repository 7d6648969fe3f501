# gunbai: compiled
"""How `smart` spends magic: each spell's worth in points of damage, against the price of its cost."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY, Group, first, only, rest, size
from gunbai.sword_world.battle import Battle
from gunbai.sword_world.called_shots import weapon_of
from gunbai.sword_world.casting import casting_spot, caught_in_area, cost_of, is_area, magic_for, range_of
from gunbai.sword_world.choice import WAIT, Intent, Point
from gunbai.sword_world.damage import affinity
from gunbai.sword_world.effect import Effect, Slot
from gunbai.sword_world.field import STILL_MOVE, forward, nearest, within
from gunbai.sword_world.fighter import Exit, Fighter
from gunbai.sword_world.rating import NO_CRITICAL
from gunbai.sword_world.spell import END_OF_NEXT_ROUND, SELF, Kind, Resist, Spell
from gunbai.sword_world.spell_effects import RESISTED_KEY, SPELL_CRITICAL, is_immune
from gunbai.sword_world.tactics.basic import is_legal
from gunbai.sword_world.tactics.estimates import (
    WHOLE,
    above_nothing,
    chance,
    danger,
    level_seen,
    life_seen,
    resistance_seen,
    rounds_left,
    table_mean,
    traits_seen,
)
from gunbai.sword_world.tactics.smart_melee import best_target
from gunbai.sword_world.terms import (
    CONFUSED,
    GRAPPLING,
    HELPLESS,
    HURT_BY_HEALING,
    KNOCKED_OUT,
    METRE,
    NO_ITEM,
    NORMAL_WEAPON_PROOF,
    PANICKED,
    POISONED,
    PRONE,
    SILENCED,
    UNDEAD,
    Action,
)

OUT_OF_ACTION: Final = HELPLESS | CONFUSED | PANICKED | KNOCKED_OUT
USUAL_HARM: Final = 2 * WHOLE  # what one fighter does in a round
POINT_OF_SKILL: Final = WHOLE // 3  # what +1 to hit or to evade is worth in a round
RESCUE: Final = 12 * WHOLE
BEHIND_THE_LINE: Final = 3 * METRE // 2  # an area that ends this far short of a foe spares whoever fights it
MOST_TARGETS: Final = 4


@final
@mypyc_attr(acyclic=True)
class Deliberation:
    """One caster weighing each spell in turn, and keeping the best."""

    def __init__(self, battle: Battle, caster: Fighter, foes: Group, to_beat: i64) -> None:
        self.battle: Final = battle
        self.caster: Final = caster
        self.foes: Final = foes
        self.rounds: Final = rounds_left(battle, caster, foes)
        self.budget: Final = (
            caster.mind - 1 + caster.stones if caster.max_mind else 0
        )  # never to the point of fainting
        self.reserve: i64 = 0  # kept back for healing
        self.best: Intent | None = None
        self.best_worth = to_beat
        self.weakest: Final = best_target(battle, caster, _near(battle, caster, foes))

    def price(self, cost: i64) -> i64:
        """A mind point is cheap while there are plenty for the rounds to come."""
        return cost * self.rounds * 2 * WHOLE // (self.budget + self.rounds)

    def offer(self, intent: Intent, worth: i64) -> None:
        if is_legal(self.battle, self.caster, intent):
            self.best = intent
            self.best_worth = worth

    def weigh(self, number: i64, spell: Spell) -> None:
        cost = cost_of(self.caster, spell, WAIT)
        heals = spell.kind is Kind.HEAL or spell.kind is Kind.FULL_HEAL
        if cost > 0 and cost > self.budget - (0 if heals else self.reserve):
            return
        if spell.helpful:
            if not is_area(spell):
                self._weigh_help(number, spell, cost)
        elif is_area(spell):
            self._weigh_area(number, spell, cost)
        else:
            self._weigh_attack(number, spell, cost)

    def _weigh_attack(self, number: i64, spell: Spell, cost: i64) -> None:
        """At the foe nearest to falling, and at more of them while mind points allow."""
        among = self.foes & ~self.battle.helpless or self.foes
        target = self.weakest
        worth = self._worth_against(spell, self.battle.fighters[target]) - self.price(cost)
        if worth <= 0 and spell.kind is Kind.EFFECT and among & ~only(target):
            target = nearest(self.battle, self.caster, among & ~only(target))
            worth = self._worth_against(spell, self.battle.fighters[target]) - self.price(cost)
        count = min(self._targets_afforded(spell, cost, self.rounds), size(among))
        if worth <= 0 or worth * count <= self.best_worth:
            return
        others: list[int] = []
        among &= ~only(target)
        while among and len(others) + 1 < count:
            foe = self.battle.fighters[first(among)]
            among = rest(among)
            if within(self.caster, foe.x, foe.y, range_of(spell, WAIT)):
                more = self._worth_against(spell, foe) - self.price(cost)
                if more > 0:
                    others.append(foe.index)
                    worth += more
        if worth > self.best_worth:
            self.offer(Intent(Action.CAST, target, others=tuple(others), spell=number), worth)

    def _targets_afforded(self, spell: Spell, cost: i64, castings: i64) -> i64:
        if not spell.expands or cost == 0:
            return 1
        return max(1, min((self.budget - self.reserve) // (cost * castings), MOST_TARGETS))

    def _weigh_area(self, number: i64, spell: Spell, cost: i64) -> None:
        """Placed behind the foe's front line. It is looked at again at one's turn, in case allies run in."""
        battle, caster = self.battle, self.caster
        front = battle.fighters[nearest(battle, caster, self.foes & ~battle.helpless or self.foes)]
        if self._worth_against(spell, front) * size(self.foes) - self.price(cost) <= self.best_worth:
            return
        centre = Point(front.x + forward(caster) * max(0, spell.radius - BEHIND_THE_LINE), front.y)
        placed = spell.radius > 0 and spell.range != SELF
        intent = Intent(
            Action.CAST,
            NOBODY if placed else front.index,
            spell=number,
            centre=centre if placed else None,
            reconsider=True,
        )
        caught = caught_by(battle, caster, intent)
        worth = -self.price(cost)
        foes = caught & self.foes
        while foes:
            worth += self._worth_against(spell, battle.fighters[first(foes)])
            foes = rest(foes)
        if worth > self.best_worth and not caught & battle.side_of(caster):
            self.offer(intent, worth)

    def _worth_against(self, spell: Spell, foe: Fighter) -> i64:
        battle, caster = self.battle, self.caster
        known = battle.knows(caster, foe)
        if (known and is_immune(spell, foe)) or (
            spell.only_undead and not traits_seen(battle, caster, foe) & UNDEAD
        ):
            return 0
        if spell.shot and foe.conditions & GRAPPLING:  # it might strike the ally
            return 0
        power = magic_for(caster, spell).power
        works = WHOLE if spell.resist is Resist.NONE else chance(power - resistance_seen(battle, caster, foe))
        match spell.kind:
            case Kind.DAMAGE | Kind.ARROW | Kind.MIND_DAMAGE:
                key = spell.key + (affinity(foe, spell.element) if known else 0)
                added = (power - level_seen(battle, caster, foe)) * WHOLE
                full = above_nothing(table_mean(key, SPELL_CRITICAL) + added)
                resisted = above_nothing(table_mean(key + RESISTED_KEY, NO_CRITICAL) + added)
                mean = (works * full + (WHOLE - works) * resisted) // WHOLE
                if spell.kind is Kind.MIND_DAMAGE:  # no weapon adds to it
                    return mean // 2
                return mean // 2 if foe.conditions & HELPLESS else min(mean, life_seen(battle, caster, foe))
            case Kind.PANIC:
                return (
                    0
                    if foe.conditions & OUT_OF_ACTION
                    else works * self._menace(foe) * self.rounds // (2 * WHOLE)
                )
            case Kind.EFFECT:
                effect = spell.effect
                if effect is None or is_covered(battle, caster, spell, effect, foe):
                    return 0
                return works * self._worth_of_curse(spell, effect, foe, works) // WHOLE
            case _:
                return 0

    def _menace(self, foe: Fighter) -> i64:
        """What a foe does in a round: to whoever it is fighting, or by any magic that it is known to have."""
        victim = self.battle.fighters[first(foe.engaged)] if foe.engaged else self.caster
        casts = self.battle.knows(self.caster, foe) and len(foe.sheet.spells) > 0
        return max(danger(self.battle, foe, victim), 2 * USUAL_HARM if casts else 0)

    def _worth_of_curse(self, spell: Spell, effect: Effect, foe: Fighter, works: i64) -> i64:
        if foe.conditions & OUT_OF_ACTION:
            return 0
        rounds = min(self.rounds, 2) if spell.rounds == END_OF_NEXT_ROUND else self.rounds
        if effect.resisted_each_round:
            rounds = min(rounds, WHOLE // max(1, WHOLE - works))
        if effect.conditions & OUT_OF_ACTION:
            last = self.foes & ~self.battle.helpless == foe.bit and effect.conditions & HELPLESS != 0
            return life_seen(self.battle, self.caster, foe) + RESCUE if last else self._menace(foe) * rounds
        points = -effect.attack - effect.evasion - (effect.dexterity + effect.agility + effect.strength) // 6
        if effect.conditions & PRONE:
            points, rounds = points + 4, min(rounds, 2)
        silences = effect.conditions & SILENCED and self.battle.knows(self.caster, foe) and foe.sheet.magic
        # A foe among many lasts only part of the fight under attack.
        return (points * POINT_OF_SKILL // min(size(self.foes), 2) + (USUAL_HARM if silences else 0)) * rounds

    def _weigh_help(self, number: i64, spell: Spell, cost: i64) -> None:
        """For the ally who gains most, and any others who gain more than it costs."""
        battle, caster = self.battle, self.caster
        reach = range_of(spell, WAIT)
        price = self.price(cost)
        most = self._targets_afforded(spell, cost, 2)
        chosen: list[int] = []
        total: i64 = 0
        top: i64 = 0
        allies = battle.side_of(caster)
        while allies:
            ally = battle.fighters[first(allies)]
            allies = rest(allies)
            worth = self._worth_for(spell, ally) - price
            if worth > 0 and within(
                caster, ally.x, ally.y, reach + (0 if caster.engaged or chosen else STILL_MOVE)
            ):
                if len(chosen) < most:
                    chosen.append(ally.index)
                    total += worth
                elif most == 1 and worth > top:
                    chosen[0], total = ally.index, worth
                top = max(top, worth)
        if total > self.best_worth:
            self.offer(Intent(Action.CAST, chosen[0], others=tuple(chosen[1:]), spell=number), total)

    def _worth_for(self, spell: Spell, ally: Fighter) -> i64:
        if ally.dead or ally.exit is not Exit.NONE:
            return 0
        match spell.kind:
            case Kind.HEAL | Kind.FULL_HEAL:
                return self._worth_of_healing(spell, ally)
            case Kind.CURE_POISON:
                return RESCUE if ally.conditions & POISONED and ally.conditions & HELPLESS else 0
            case Kind.CALM:
                cursed = ally.conditions & OUT_OF_ACTION != 0 and any(
                    one.effect.slot is Slot.MIND for one in ally.effects
                )
                return RESCUE if cursed else 0
            case Kind.EFFECT:
                effect = spell.effect
                if (
                    effect is None
                    or (ally.numbers.skill_level == 0 and ally.is_character)
                    or not self.battle.able() & ally.bit
                ):
                    return 0
                return (
                    0
                    if is_covered(self.battle, self.caster, spell, effect, ally)
                    else self._worth_of_blessing(effect, ally)
                )
            case _:
                return 0

    def _worth_of_healing(self, spell: Spell, ally: Fighter) -> i64:
        """The fallen come first, then those whom a round's blows could fell."""
        if (
            ally.life * 2 > ally.max_life
            or ally.has(HURT_BY_HEALING)
            or _is_being_cast_on(self.battle, self.caster, spell, ally)
        ):
            return 0
        points = (ally.max_life - ally.life) * WHOLE
        if spell.kind is Kind.HEAL:
            points = min(
                points, table_mean(spell.key, NO_CRITICAL) + magic_for(self.caster, spell).power * WHOLE
            )
        if ally.life <= 0:
            return points + RESCUE
        return points + (RESCUE // 2 if ally.life * 3 <= ally.max_life and ally.engaged else 0)

    def _worth_of_blessing(self, effect: Effect, ally: Fighter) -> i64:
        battle = self.battle
        foe = battle.fighters[first(ally.engaged) if ally.engaged else self.weakest]
        traits = traits_seen(battle, self.caster, foe)
        each_round = (
            effect.attack + effect.evasion + (effect.dexterity + effect.agility + effect.strength) // 6
        ) * POINT_OF_SKILL
        if effect.ward and not effect.elements:
            each_round += effect.ward * POINT_OF_SKILL
        if effect.key and (not effect.only_undead or traits & UNDEAD):
            if ally.is_character and weapon_of(battle, ally) == NO_ITEM:
                return 0
            each_round += effect.key * WHOLE // 8 + (USUAL_HARM if traits & NORMAL_WEAPON_PROOF else 0)
        return each_round * (self.rounds - 1)


def _near(battle: Battle, caster: Fighter, foes: Group) -> Group:
    """The foes that even a short spell would reach, or else the nearest."""
    near: Group = 0
    among = foes
    while among:
        foe = battle.fighters[first(among)]
        among = rest(among)
        if within(caster, foe.x, foe.y, 10 * METRE):
            near |= foe.bit
    return near or only(nearest(battle, caster, foes))


def is_covered(battle: Battle, caster: Fighter, spell: Spell, effect: Effect, target: Fighter) -> bool:
    """Whether the effect would not stack with one that the target bears, or that an ally is about to cast."""
    for active in target.effects:
        borne = active.effect
        if borne.label == effect.label or (effect.slot is not Slot.NONE and borne.slot is effect.slot):
            return True
    return _is_being_cast_on(battle, caster, spell, target)


def _is_being_cast_on(battle: Battle, caster: Fighter, spell: Spell, target: Fighter) -> bool:
    allies = battle.side_of(caster) & battle.waiting & ~caster.bit
    while allies:
        ally = battle.fighters[first(allies)]
        allies = rest(allies)
        intent = ally.declared
        if intent.action is Action.CAST and (
            intent.target == target.index or int(target.index) in intent.others
        ):
            other = ally.sheet.spells[intent.spell]
            if other.kind is spell.kind and _do_not_stack(other.effect, spell.effect):
                return True
    return False


def _do_not_stack(one: Effect | None, other: Effect | None) -> bool:
    if one is None or other is None:
        return True
    return one.label == other.label or (one.slot is not Slot.NONE and one.slot is other.slot)


def caught_by(battle: Battle, caster: Fighter, intent: Intent) -> Group:
    spell = caster.sheet.spells[intent.spell]
    return caught_in_area(battle, caster, spell, intent, casting_spot(battle, caster, spell, intent))


def best_spell(battle: Battle, caster: Fighter, foes: Group, to_beat: i64) -> Intent | None:
    """The spell most worth its cost, if any is worth more than `to_beat`."""
    spells = caster.sheet.spells
    cure: i64 = 0
    for spell in spells:
        if spell.kind is Kind.HEAL and cure == 0:
            cure = cost_of(caster, spell, WAIT)
    thinking = Deliberation(battle, caster, foes, to_beat)
    thinking.reserve = 3 * cure
    for number in range(i64(len(spells))):
        thinking.weigh(number, spells[number])
    return thinking.best
