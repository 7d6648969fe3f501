# gunbai: compiled
"""How `smart` turns magic on its foes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY, Group, first, rest, size
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.basics.contenders import holds_until_it_runs_out
from gunbai.sword_world.rules.basics.positions import foes_within, forward, nearest
from gunbai.sword_world.rules.basics.reach import barrier
from gunbai.sword_world.rules.magic.impact import Guess
from gunbai.sword_world.rules.magic.operation import PANICS
from gunbai.sword_world.rules.magic.operations import is_immune, operation_of
from gunbai.sword_world.rules.magic.requirements import casting_spot, caught_in_area
from gunbai.sword_world.rules.magic.spell_numbers import means_of_spell
from gunbai.sword_world.state.abilities import (
    END_OF_NEXT_ROUND,
    SELF,
    UNTIL_DISPELLED,
)
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent, Point
from gunbai.sword_world.state.terms import (
    CONCENTRATING,
    GRAPPLING,
    HELPLESS,
    METRE,
    PRONE,
    SILENCED,
    UNDEAD,
    Action,
)
from gunbai.sword_world.tactics.deliberation import (
    Deliberation,
    spare_points,
    spendable,
)
from gunbai.sword_world.tactics.estimates import (
    chance_to_work,
    guess_at,
    level_seen,
    life_seen,
    protection_seen,
    resistance_seen,
)
from gunbai.sword_world.tactics.judgement import Judgement, Weights
from gunbai.sword_world.tactics.matchup import danger
from gunbai.sword_world.tactics.repertoire import OUT_OF_ACTION, Castable, Repertoire
from gunbai.sword_world.tactics.smart_aid import in_need, weigh_blessings, weigh_rescues
from gunbai.sword_world.tactics.smart_melee import best_target

NOT_JUDGED: Final = -1
ROUNDS_ON_TRUST: Final = 4
SHORT_RANGE: Final[i64] = 10 * METRE
BEHIND_THE_LINE: Final = 3 * METRE // 2  # an area that ends this far short of a foe spares whoever fights it
MOST_FOES_HINDERED: Final = 2  # among more, no one foe is fought long enough for a small curse to pay


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Quarry(Guess):
    """A foe as the caster sizes it up."""

    def __init__(self, thinking: Deliberation, foe: Fighter) -> None:
        battle, caster = thinking.battle, thinking.caster
        known = battle.knows(caster, foe)
        super().__init__(
            foe,
            known,
            level_seen(caster, foe, known),
            protection_seen(caster, foe, known),
            life_seen(foe, known),
        )
        self.resistance: Final = resistance_seen(caster, foe, self.known)
        self.casts: Final = self.known and len(foe.sheet.spells) > 0
        self._menace: i64 = NOT_JUDGED

    def menace(self, thinking: Deliberation) -> i64:
        """What it does in a round, which only a spell that would stop it asks."""
        if self._menace == NOT_JUDGED:
            battle, foe = thinking.battle, self.fighter
            victim = battle.fighters[first(foe.engaged)] if foe.engaged else thinking.caster
            self._menace = danger(battle, foe, victim)
            if self.casts:
                self._menace = max(self._menace, 2 * thinking.weights.usual_harm)
        return self._menace


def best_spell(
    judgement: Judgement, battle: Battle, caster: Fighter, repertoire: Repertoire, foes: Group, to_beat: i64
) -> Intent | None:
    """The spell most worth its cost, if any is worth more than `to_beat`."""
    thinking = Deliberation(judgement, battle, caster, repertoire, foes, to_beat)
    weigh_rescues(thinking, repertoire)
    if repertoire.runs_to(thinking.spare):
        awake = battle.awake_if_any(foes)
        near = foes_within(battle, caster, awake, SHORT_RANGE)
        target = battle.fighters[
            best_target(judgement, battle, caster, near) if near else nearest(battle, caster, awake)
        ]
        quarry = Quarry(thinking, target)
        count = size(awake)
        for castable in repertoire.attacks:
            _weigh_attack(thinking, castable, quarry, near & ~target.bit)
        for castable in repertoire.areas:
            _weigh_area(thinking, castable, quarry, awake, count)
        if count <= MOST_FOES_HINDERED:
            for castable in repertoire.hindrances:
                _weigh_attack(thinking, castable, quarry, 0)
        weigh_blessings(thinking, repertoire, target)
    return thinking.decision()


def has_helper(battle: Battle, caster: Fighter) -> bool:
    """Whether an ally is free to strike at a held foe, and has been doing a point a round."""
    for ally in battle.comrades(caster):
        is_free = ally is not caster and not ally.conditions & CONCENTRATING and battle.able() & ally.bit != 0
        if is_free and ally.damage_dealt + ROUNDS_ON_TRUST >= battle.round:
            return True
    return False


def might_cast(weights: Weights, battle: Battle, caster: Fighter, repertoire: Repertoire) -> bool:
    """Whether there are points to spare, or a use for those kept back."""
    if spendable(caster) < repertoire.cheapest:
        return False
    return repertoire.runs_to(spare_points(weights, caster, repertoire)) or in_need(battle, caster) != 0


def _weigh_attack(thinking: Deliberation, castable: Castable, quarry: Quarry, others: Group) -> None:
    """At the quarry, and at `others` like it while mind points allow."""
    if not thinking.affords(castable):
        return
    each = _worth_against(thinking, castable, quarry) - thinking.price(castable)
    if each <= 0:
        return
    room = thinking.targets_afforded(castable, thinking.rounds)
    if each * room <= thinking.best_worth or not _adds_up(thinking, castable, quarry.fighter):
        return
    more: tuple[int, ...] = ()
    while others and len(more) + 1 < room:
        foe = thinking.battle.fighters[first(others)]
        others = rest(others)
        if _would_tell_on(thinking, castable, foe):
            more += (foe.index,)
    worth = each * (len(more) + 1)
    if worth > thinking.best_worth:
        thinking.offer(castable.at(quarry.fighter.index, more), worth)


def _weigh_area(thinking: Deliberation, castable: Castable, quarry: Quarry, awake: Group, count: i64) -> None:
    """Placed behind the foes' front line. It is looked at again at one's turn, in case allies run in."""
    if not thinking.affords(castable):
        return
    each = _worth_against(thinking, castable, quarry)
    if each * count - thinking.price(castable) <= thinking.best_worth:
        return
    battle, caster, spell = thinking.battle, thinking.caster, castable.spell
    front = battle.fighters[nearest(battle, caster, awake)]
    if spell.radius > 0 and spell.range != SELF:
        centre = Point(front.x + forward(caster) * max(0, spell.radius - BEHIND_THE_LINE), front.y)
        intent = Intent(Action.CAST, NOBODY, spell=castable.number, centre=centre, reconsider=True)
    else:
        intent = Intent(Action.CAST, front.index, spell=castable.number, reconsider=True)
    caught = caught_by(battle, caster, intent)
    if caught & battle.side_of(caster):
        return
    worth = -thinking.price(castable)
    caught &= awake
    while caught:
        foe = battle.fighters[first(caught)]
        caught = rest(caught)
        if _would_tell_on(thinking, castable, foe):
            worth += each
    if worth > thinking.best_worth:
        thinking.offer(intent, worth)


def caught_by(battle: Battle, caster: Fighter, intent: Intent) -> Group:
    spell = caster.sheet.spells[intent.spell]
    return caught_in_area(battle, caster, spell, intent, casting_spot(battle, caster, spell, intent))


def _would_tell_on(thinking: Deliberation, castable: Castable, foe: Fighter) -> bool:
    return _is_open_to(thinking, castable, foe) and _adds_up(thinking, castable, foe)


def _adds_up(thinking: Deliberation, castable: Castable, foe: Fighter) -> bool:
    """Wounds always do; an effect must not be there already."""
    return castable.wounds or not thinking.would_waste(castable, foe)


def _is_open_to(thinking: Deliberation, castable: Castable, foe: Fighter) -> bool:
    """As far as the caster knows. A bolt into a grapple might strike the ally."""
    spell = castable.spell
    if foe.conditions & GRAPPLING and spell.shot:
        return False
    if foe.conditions & OUT_OF_ACTION and not castable.wounds:
        return False
    if foe.folded.out_of_reach_of and barrier(thinking.caster, foe, means_of_spell(spell)) is not None:
        return False
    if not thinking.battle.knows(thinking.caster, foe):
        return not spell.only_undead and not thinking.battle.has_noticed(foe, spell.name)
    return not is_immune(spell, foe) and (foe.has(UNDEAD) or not spell.only_undead)


def _worth_against(thinking: Deliberation, castable: Castable, quarry: Quarry) -> i64:
    if not _is_open_to(thinking, castable, quarry.fighter):
        return 0
    works = chance_to_work(castable.spell, castable.power, quarry.resistance)
    worth = _worth_of_steps(thinking.caster, castable, quarry, works)
    return (
        worth
        if castable.wounds
        else worth + works * _worth_of_curse(thinking, castable, quarry, works) // WHOLE
    )


def _worth_of_steps(caster: Fighter, castable: Castable, quarry: Quarry, works: i64) -> i64:
    """The harm to the quarry, less any to the caster."""
    spell = castable.spell
    dealt: i64 = 0
    suffered: i64 = 0
    for step in spell.steps:
        operation = operation_of(step.kind)
        if step.to_self:
            suffered += operation.harm(
                spell, step, guess_at(caster, caster, True), castable.power, works, dealt
            )
        else:
            dealt += operation.harm(spell, step, quarry, castable.power, works, dealt)
    return dealt - suffered


def _worth_of_curse(thinking: Deliberation, castable: Castable, quarry: Quarry, works: i64) -> i64:
    effect = castable.effect
    rounds = thinking.rounds
    if castable.spell.rounds == END_OF_NEXT_ROUND or effect.conditions & PRONE:
        rounds = min(rounds, 2)
    elif effect.resisted_each_round:
        rounds = min(rounds, WHOLE // max(1, WHOLE - works))
    elif castable.lead.does & PANICS:  # about half of the table stops a foe
        rounds = (rounds + 1) // 2
    battle, caster = thinking.battle, thinking.caster
    if effect.needs_concentration and not has_helper(battle, caster):
        return 0
    if effect.conditions & HELPLESS and thinking.foes & ~battle.helpless == quarry.fighter.bit:
        if castable.spell.rounds == UNTIL_DISPELLED and holds_until_it_runs_out(effect):
            return quarry.life + thinking.weights.rescue  # as good as felling it
        if effect.ends_on_blow:  # with nobody else to strike, the next blow wakes it
            rounds = 1
    if castable.disables:
        return quarry.menace(thinking) * rounds
    each_round = -castable.skill * thinking.weights.point_of_skill
    if effect.conditions & SILENCED and quarry.casts:
        each_round += thinking.weights.usual_harm
    return each_round * rounds
