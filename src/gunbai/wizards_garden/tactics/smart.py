# gunbai: compiled
"""The `smart` tactic: in each step, whatever is worth the most from what its side knows."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, Group, first, only, rest, size, without
from gunbai.wizards_garden.rules.legality import (
    Reason,
    cursable,
    legal_targets,
    natural_targets,
    power_problem,
    target_problem,
)
from gunbai.wizards_garden.rules.reach import (
    first_line_targets,
    is_usable,
    next_line_target,
    reaches,
    screen_band,
    standing_targets,
    targets_of,
)
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import PASS
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, alters_bearer, is_harmful
from gunbai.wizards_garden.state.terms import INSTANT, Effect, Phase, Source, Wits
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.care import is_saved_for_later
from gunbai.wizards_garden.tactics.positioning import choose_move
from gunbai.wizards_garden.tactics.rule_list import in_need
from gunbai.wizards_garden.tactics.targets import choose_prey, quarry, spoken_for
from gunbai.wizards_garden.tactics.worth import SmartJudge

MOST_WEIGHED: Final = 8  # allies, for a lasting effect


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Best:
    """The best use of a step so far. With no `power` it is the attack lines, or else nothing."""

    def __init__(self) -> None:
        self.power: Power | None = None
        self.targets: Group = 0
        self.worth = 0.0

    def consider(self, power: Power | None, targets: Group, worth: float) -> None:
        if worth > self.worth:
            self.power, self.targets, self.worth = power, targets, worth


def smart_choice(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    if battle.phase is Phase.MOVE:
        return choose_move(judge, battle, me)
    if battle.phase is Phase.DECLARE:
        return _only_use(battle, me, me.sheet.spells) or _best_use(
            judge, battle, me, judge.known.role(me).spells, 0
        )
    if battle.phase is not Phase.MELEE:
        return basic_choice(judge.known.role(me), battle, me)
    foes = first_line_targets(battle, me) if len(me.sheet.lines) != 0 else 0
    if foes and me.sheet.wits is not Wits.CUNNING:
        foes = only(choose_prey(battle, me, foes))
    if foes and rest(foes) == 0 and len(me.sheet.arms) == 0:
        return me.attack_lines(first(foes))
    only_use = None if foes else _only_use(battle, me, me.sheet.arms)
    return only_use or _best_use(judge, battle, me, me.sheet.arms, foes)


def _only_use(battle: Battle, me: Fighter, powers: tuple[Power, ...]) -> Choice | None:
    """Where one plain attack, besides bare hands, has one set of targets, there is nothing to weigh."""
    if len(powers) == 0:
        return PASS
    power = powers[0]
    if len(powers) > 2 or (len(powers) == 2 and not _is_outdone(battle, powers[1], power)):
        return None
    if power.effect is not Effect.DAMAGE or len(power.steps) != 0 or power.charges != 0 or battle.reactive:
        return None
    if me.band > power.reach:
        return PASS
    present = battle.foes_of(me) & battle.present
    if present != battle.standing_foes(me) and present & (battle.wizards | battle.seen_healing):
        return None  # the fallen may be worth finishing
    foes = standing_targets(battle, me, power)
    return me.use(power, foes) if foes and (power.several or rest(foes) == 0) else None


def _best_use(
    judge: SmartJudge, battle: Battle, me: Fighter, powers: tuple[Power, ...], line_targets: Group
) -> Choice:
    best = Best()
    is_prepared = line_targets != 0
    if is_prepared:
        judge.prepare(battle, me)
        _weigh_lines(judge, battle, me, line_targets, best)
    for power in powers:
        if power_problem(me, power) is not Reason.NONE or _is_outdone(battle, power, best.power):
            continue
        if power.charges != 0 and is_saved_for_later(battle, me, power):
            continue
        allies = 0 if is_harmful(power) else _allies_to_help(battle, me, power)
        if not allies and not is_harmful(power):
            continue
        if not is_prepared:
            judge.prepare(battle, me)
            is_prepared = True
        if allies:
            _weigh_help(judge, battle, me, power, allies, best)
        else:
            _weigh_attack(judge, battle, me, power, best)
    chosen = best.power
    if chosen is None:
        return me.attack_lines(first(best.targets or line_targets)) if line_targets else PASS
    if chosen.several and chosen.effect is not Effect.DAMAGE:
        among = natural_targets(battle, me, chosen)
        if chosen.effect is not Effect.HEALING:
            among &= battle.standing
        return me.use(chosen, legal_targets(battle, me, chosen, among))
    return me.use(chosen, best.targets)


def _is_outdone(battle: Battle, power: Power, best: Power | None) -> bool:
    """Bare hands need no weighing once a weapon will serve."""
    if best is None or battle.elusive or battle.reactive:
        return False
    return power.impact == 0 and power.source is Source.WEAPON is best.source and len(power.steps) == 0


def _weigh_lines(judge: SmartJudge, battle: Battle, me: Fighter, foes: Group, best: Best) -> None:
    screen = screen_band(battle, me)
    mark = judge.prospects.first_among(battle, me, foes)
    while mark is not None:
        foe = mark.foe
        if foes & foe.bit:
            worth = _lines_worth(judge, battle, me, foe, screen)
            best.consider(None, foe.bit, worth * judge.prominence(foe, screen))
        mark = mark.next_mark if rest(foes) else None


def _lines_worth(judge: SmartJudge, battle: Battle, me: Fighter, prey: Fighter, screen: i64) -> float:
    total = 0.0
    attacked: Group = 0
    for line in me.sheet.lines:
        if not is_usable(battle, me, line):
            continue
        index = next_line_target(battle, me, line, attacked, screen) if attacked else prey.index
        if index != NOBODY:
            target = battle.fighters[index]
            attacked |= target.bit
            for attack in line:
                if reaches(me, attack, target, screen):
                    total += judge.worth(battle, me, attack, target)
    return total


def _weigh_attack(judge: SmartJudge, battle: Battle, me: Fighter, power: Power, best: Best) -> None:
    screen = screen_band(battle, me)
    foes = _foes_to_attack(judge, battle, me, power, screen)
    if not foes:
        return
    total = 0.0
    has_choice = rest(foes) != 0
    mark = judge.prospects.first_among(battle, me, foes)
    while mark is not None:
        foe = mark.foe
        if foes & foe.bit:
            worth = judge.attack_worth(battle, me, power, mark)
            if power.several:
                total += worth * mark.alike if has_choice else worth
            elif worth > best.worth:
                prominence = judge.prominence(foe, screen) if power.effect is Effect.DAMAGE else 1.0
                best.consider(power, foe.bit, worth * prominence)
        mark = mark.next_mark if has_choice else None
    best.consider(power, foes, total * judge.known.weights.spreading)


def _foes_to_attack(judge: SmartJudge, battle: Battle, me: Fighter, power: Power, screen: i64) -> Group:
    is_simple = me.sheet.wits is not Wits.CUNNING and not power.several
    if power.effect is Effect.DAMAGE:
        foes = targets_of(battle, me, power, judge.marks(battle, me), screen)
        return only(choose_prey(battle, me, foes)) if foes and is_simple else foes
    foes = targets_of(battle, me, power, battle.standing_foes(me), screen)
    if is_simple:
        foes = battle.front_rank(quarry(battle, foes))
    if battle.casting & battle.side_of(me):
        foes = without(foes, spoken_for(battle, me, power))
    if power.effect is not Effect.CURSE:
        return foes
    foes = cursable(battle, power, foes)
    return judge.most_pressing(battle, me, foes) if rest(foes) and not power.several else foes


def _allies_to_help(battle: Battle, me: Fighter, power: Power) -> Group:
    if power.effect is Effect.RELEASE and not battle.enchanted & battle.side_of(me):
        return 0
    among = in_need(battle, me, power, natural_targets(battle, me, power))
    if among and battle.casting & battle.side_of(me):
        among = without(among, spoken_for(battle, me, power))
    if power.duration != INSTANT and not power.several and size(among) > MOST_WEIGHED:
        among = battle.front_rank(among & battle.standing)
    return among


def _weigh_help(
    judge: SmartJudge, battle: Battle, me: Fighter, power: Power, among: Group, best: Best
) -> None:
    total = 0.0
    weighed: i64 = 0
    is_plain = not power.several and len(power.steps) == 0 and not alters_bearer(power)
    while among and (weighed < MOST_WEIGHED or power.duration == INSTANT):
        target = battle.fighters[first(among)]
        among = rest(among)
        if target_problem(battle, me, power, target) is Reason.NONE:
            weighed += 1
            judge.to_beat = best.worth if is_plain else 0.0
            worth = judge.worth(battle, me, power, target)
            total = total + worth if power.several else worth
            best.consider(power, target.bit, total - judge.price(power))
    judge.to_beat = 0.0
