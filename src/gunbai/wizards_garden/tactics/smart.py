# gunbai: compiled
"""The `smart` tactic: in each step, whatever is worth the most from what its side knows."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, Group, first, rest, without
from gunbai.wizards_garden.rules.legality import (
    Reason,
    legal_targets,
    natural_targets,
    power_problem,
    target_problem,
)
from gunbai.wizards_garden.rules.reach import (
    first_line_targets,
    next_line_target,
    reaches,
    screen_band,
    standing_targets,
    usable_lines,
)
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import MOVES, PASS, SAME_BAND
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, is_harmful
from gunbai.wizards_garden.state.terms import INSTANT, Effect, Phase, Source
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.positioning import choose_move
from gunbai.wizards_garden.tactics.role import Role
from gunbai.wizards_garden.tactics.rule_list import in_need
from gunbai.wizards_garden.tactics.targets import choose_prey, quarry, spoken_for
from gunbai.wizards_garden.tactics.weights import is_in_danger
from gunbai.wizards_garden.tactics.worth import SmartJudge

MOST_WEIGHED: Final = 8  # targets for a lasting effect, each of which takes a look at every foe


def smart_choice(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    if battle.phase is Phase.MOVE:
        role = judge.known.role(me)
        if _would_stand_idle(judge, battle, me, role):
            return MOVES[role.band]
        return choose_move(judge.known, battle, me, role)
    if battle.phase is Phase.MELEE:
        return _choose_melee(judge, battle, me)
    if battle.phase is Phase.DECLARE:
        return _choose_spell(judge, battle, me)
    return basic_choice(judge.known.role(me), battle, me)


def _would_stand_idle(judge: SmartJudge, battle: Battle, me: Fighter, role: Role) -> bool:
    """One who hangs back for magic that has nothing left to do had better use its hands. A healer waits."""
    if role.post <= role.band or role.band == SAME_BAND or me.band > role.post:
        return False
    if role.cure is not None or is_in_danger(me):
        return False
    for power in me.sheet.powers:
        if power.source is not Source.WEAPON and _best_use(judge, battle, me, (power,), 0) is not None:
            return False
    return True


def _choose_spell(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    spells = me.sheet.spells
    if len(spells) == 1 and spells[0].effect is Effect.DAMAGE:
        return _plain_attack(judge.known, battle, me, spells[0])
    return _best_use(judge, battle, me, spells, 0) or PASS


def _choose_melee(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    arms = me.sheet.arms
    prey: Fighter | None = None
    if len(me.sheet.lines) != 0:
        prey = choose_prey(judge.known, battle, me, first_line_targets(battle, me))
    if prey is not None:
        better = (
            _best_use(judge, battle, me, arms, _lines_worth(judge, battle, me, prey))
            if len(arms) > 0
            else None
        )
        return better or me.attack_lines(prey.index)
    if _has_one_weapon(arms) and not battle.elusive:
        return _plain_attack(judge.known, battle, me, arms[0])
    return _best_use(judge, battle, me, arms, 0) or PASS


def _has_one_weapon(arms: tuple[Power, ...]) -> bool:
    """Bare hands, or one weapon besides them: there is nothing to weigh."""
    if len(arms) == 2:
        return arms[0].source is Source.WEAPON and arms[1].source is Source.WEAPON
    return len(arms) == 1 and arms[0].source is Source.WEAPON


def _plain_attack(known: SideKnowledge, battle: Battle, me: Fighter, power: Power) -> Choice:
    foes = standing_targets(battle, me, power)
    if not foes:
        return PASS
    if power.several or rest(foes) == 0:
        return me.use(power, foes)
    prey = choose_prey(known, battle, me, foes)
    return PASS if prey is None else me.use(power, prey.bit)


def _lines_worth(judge: SmartJudge, battle: Battle, me: Fighter, prey: Fighter) -> i64:
    total: i64 = 0
    screen = screen_band(battle, me)
    attacked: Group = 0
    for line in usable_lines(battle, me):
        index = next_line_target(battle, me, line, attacked, screen) if attacked else prey.index
        if index != NOBODY:
            target = battle.fighters[index]
            attacked |= target.bit
            for attack in line:
                if reaches(me, attack, target, screen):
                    total += judge.worth(battle, me, attack, target)
    return total


def _best_use(
    judge: SmartJudge, battle: Battle, me: Fighter, powers: tuple[Power, ...], to_beat: i64
) -> Choice | None:
    best: Power | None = None
    best_target: Group = 0
    prey: Fighter | None = None
    preyed_among: Group = 0
    for power in powers:
        if power_problem(me, power) is not Reason.NONE:
            continue
        mark: Fighter | None = None
        if _goes_at_the_prey(power):
            foes = standing_targets(battle, me, power)
            if foes != preyed_among:
                prey, preyed_among = choose_prey(judge.known, battle, me, foes), foes
            mark = prey
            if mark is None:
                continue
        if power.effect is Effect.DAMAGE:
            value = (
                _volley_worth(judge, battle, me, power)
                if mark is None
                else judge.worth(battle, me, power, mark)
            )
            if value > to_beat:
                best, best_target, to_beat = power, 0 if mark is None else mark.bit, value
            continue
        among = _worth_considering(battle, me, power) if mark is None else mark.bit
        if among and battle.casting & battle.side_of(me):
            among = without(among, spoken_for(battle, me, power.effect))
        total: i64 = 0
        weighed: i64 = 0
        while among and (weighed < MOST_WEIGHED or power.duration == INSTANT):
            target = battle.fighters[first(among)]
            among = rest(among)
            if target_problem(battle, me, power, target) is not Reason.NONE:
                continue
            weighed += 1
            value = judge.worth(battle, me, power, target)
            total = total + value if power.several else value
            if total > to_beat:
                best, best_target, to_beat = power, target.bit, total
    if best is None:
        return None
    if best.several and best.effect is Effect.DAMAGE:
        return me.use(best, standing_targets(battle, me, best))
    if best.several:
        return me.use(best, legal_targets(battle, me, best, natural_targets(battle, me, best)))
    return me.use(best, best_target)


def _volley_worth(judge: SmartJudge, battle: Battle, me: Fighter, power: Power) -> i64:
    total: i64 = 0
    foes = standing_targets(battle, me, power)
    for foe in battle.opponents(me):
        if foes & foe.bit:
            total += judge.worth(battle, me, power, foe)
    return total


def _goes_at_the_prey(power: Power) -> bool:
    return not power.several and (power.effect is Effect.DAMAGE or power.effect is Effect.CURSE)


def _worth_considering(battle: Battle, me: Fighter, power: Power) -> Group:
    if is_harmful(power):
        # A curse pays only on those whom the allies are about to attack.
        foes = quarry(battle, standing_targets(battle, me, power))
        return foes if power.several and power.effect is Effect.CONDITION else battle.front_rank(foes)
    allies = in_need(battle, me, power, natural_targets(battle, me, power))
    if allies and (power.effect is Effect.WARD or power.effect is Effect.CONCEALMENT):
        return allies & battle.front_rank(battle.side_of(me) & battle.standing)
    return allies
