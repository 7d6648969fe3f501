# gunbai: compiled
"""The `smart` tactic: in each step, whatever is worth the most from what its side knows."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Choice
from gunbai.core.group import Group, first, rest, without
from gunbai.wizards_garden.battle import Battle
from gunbai.wizards_garden.choices import MOVES, PASS, SAME_BAND
from gunbai.wizards_garden.fighter import Fighter
from gunbai.wizards_garden.legality import (
    Reason,
    legal_targets,
    natural_targets,
    power_problem,
    target_problem,
)
from gunbai.wizards_garden.reach import has_usable_line, in_reach
from gunbai.wizards_garden.sheets import Power, is_harmful
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.footing import choose_move
from gunbai.wizards_garden.tactics.rule_list import in_need
from gunbai.wizards_garden.tactics.targets import choose_prey, quarry, spoken_for
from gunbai.wizards_garden.tactics.worth import damage_worth, is_in_danger, rounds_of_use, worth
from gunbai.wizards_garden.terms import INSTANT, Effect, Phase, Source

MOST_WEIGHED: Final = 8  # targets for a lasting effect, each of which takes a look at every foe


def smart_choice(battle: Battle, me: Fighter) -> Choice:
    phase = battle.phase
    if phase is Phase.MOVE:
        return MOVES[me.tactic.band] if _would_stand_idle(battle, me) else choose_move(battle, me)
    if phase is Phase.DECLARE:
        return _choose_spell(battle, me)
    return _choose_melee(battle, me) if phase is Phase.MELEE else basic_choice(battle, me)


def _would_stand_idle(battle: Battle, me: Fighter) -> bool:
    """One who hangs back for magic that has nothing left to do had better use its hands. A healer waits."""
    tactic = me.tactic
    if tactic.post <= tactic.band or tactic.band == SAME_BAND or me.band > tactic.post:
        return False
    if tactic.cure is not None or is_in_danger(me):
        return False
    for power in me.sheet.powers:
        if power.source is not Source.WEAPON and _best_use(battle, me, (power,), None, 0) is not None:
            return False
    return True


def _choose_spell(battle: Battle, me: Fighter) -> Choice:
    spells = me.sheet.spells
    if len(spells) == 1 and spells[0].effect is Effect.DAMAGE:
        return _plain_attack(battle, me, spells[0])
    return _best_use(battle, me, spells, None, 0) or PASS


def _choose_melee(battle: Battle, me: Fighter) -> Choice:
    arms = me.sheet.arms
    prey = choose_prey(battle, me) if has_usable_line(me) else None
    if prey is not None:
        better = _best_use(battle, me, arms, prey, _lines_worth(battle, me, prey)) if len(arms) > 0 else None
        return better or me.attack_lines(prey.index)
    if _has_one_weapon(arms):
        return _plain_attack(battle, me, arms[0])
    return _best_use(battle, me, arms, None, 0) or PASS


def _has_one_weapon(arms: tuple[Power, ...]) -> bool:
    """Bare hands, or one weapon besides them: there is nothing to weigh."""
    if len(arms) == 2:
        return arms[0].source is Source.WEAPON and arms[1].source is Source.WEAPON
    return len(arms) == 1 and arms[0].source is Source.WEAPON


def _plain_attack(battle: Battle, me: Fighter, power: Power) -> Choice:
    if me.band > power.reach:
        return PASS
    if power.several:
        foes = _foes_in_reach(battle, me, power)
        return me.use(power, foes) if foes else PASS
    prey = choose_prey(battle, me)
    return PASS if prey is None else me.use(power, prey.bit)


def _foes_in_reach(battle: Battle, me: Fighter, power: Power) -> Group:
    return in_reach(battle, me, power.reach, battle.standing_foes(me))


def _lines_worth(battle: Battle, me: Fighter, prey: Fighter) -> i64:
    total: i64 = 0
    foes = in_reach(battle, me, me.band, quarry(battle, me))
    for line in me.sheet.lines:
        if foes:  # each line needs a foe of its own
            foes = rest(foes)
            for attack in line:
                total += _attack_worth(battle, me, attack, prey)
    return total


def _attack_worth(battle: Battle, me: Fighter, attack: Power, prey: Fighter) -> i64:
    if me.band > attack.reach:
        return 0
    return worth(battle, me, attack, prey, rounds_of_use(battle, me, attack))


def _best_use(
    battle: Battle, me: Fighter, powers: tuple[Power, ...], prey: Fighter | None, to_beat: i64
) -> Choice | None:
    best: Power | None = None
    best_target: Group = 0
    for power in powers:
        if power_problem(me, power) is not Reason.NONE:
            continue
        mark: Fighter | None = None
        if _goes_at_the_prey(power):
            mark = prey = prey or choose_prey(battle, me)
            if mark is None:
                continue
        if power.effect is Effect.DAMAGE:
            value = (
                _volley_worth(battle, me, power) if mark is None else damage_worth(battle, me, power, mark)
            )
            if value > to_beat:
                best, best_target, to_beat = power, 0 if mark is None else mark.bit, value
            continue
        among = _worth_considering(battle, me, power) if mark is None else mark.bit
        if among and battle.casting & battle.side_of(me):
            among = without(among, spoken_for(battle, me, power.effect))
        if not among:
            continue
        rounds = rounds_of_use(battle, me, power)
        total: i64 = 0
        weighed: i64 = 0
        while among and (weighed < MOST_WEIGHED or power.duration == INSTANT):
            target = battle.fighters[first(among)]
            among = rest(among)
            if target_problem(battle, me, power, target) is not Reason.NONE:
                continue
            weighed += 1
            value = worth(battle, me, power, target, rounds)
            total = total + value if power.several else value
            if total > to_beat:
                best, best_target, to_beat = power, target.bit, total
    if best is None:
        return None
    if best.several and best.effect is Effect.DAMAGE:
        return me.use(best, _foes_in_reach(battle, me, best))
    if best.several:
        return me.use(best, legal_targets(battle, me, best, natural_targets(battle, me, best)))
    return me.use(best, best_target)


def _volley_worth(battle: Battle, me: Fighter, power: Power) -> i64:
    total: i64 = 0
    foes = _foes_in_reach(battle, me, power)
    for foe in battle.opponents(me):
        if foes & foe.bit:
            total += damage_worth(battle, me, power, foe)
    return total


def _goes_at_the_prey(power: Power) -> bool:
    return not power.several and (power.effect is Effect.DAMAGE or power.effect is Effect.CURSE)


def _worth_considering(battle: Battle, me: Fighter, power: Power) -> Group:
    if is_harmful(power):
        # A curse pays only on those whom the allies are about to attack.
        foes = quarry(battle, me)
        return foes if power.several and power.effect is Effect.CONDITION else battle.front_rank(foes)
    allies = in_need(battle, me, power, natural_targets(battle, me, power))
    if allies and (power.effect is Effect.WARD or power.effect is Effect.CONCEALMENT):
        return allies & battle.front_rank(battle.side_of(me) & battle.standing)
    return allies
