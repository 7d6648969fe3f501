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
from gunbai.wizards_garden.state.terms import INSTANT, NEAR, Effect, Phase, Source, Wits
from gunbai.wizards_garden.tactics.aiming import in_need
from gunbai.wizards_garden.tactics.basic import basic_choice
from gunbai.wizards_garden.tactics.care import is_saved_for_later
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.openings import is_opening
from gunbai.wizards_garden.tactics.positioning import choose_move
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
    if battle.phase is Phase.MOVE or battle.phase is Phase.DECLARE:
        if me.sheet.wits is not Wits.CUNNING or not is_opening(battle, me):
            return _move_or_spell(judge, battle, me)
        opening = judge.openings.recall(battle, me)
        if opening is not None:
            return opening.choice
        choice = _move_or_spell(judge, battle, me)
        judge.openings.keep(battle, me, choice)
        return choice
    if battle.phase is not Phase.MELEE:
        return basic_choice(judge.known.role(me), battle, me)
    foes = first_line_targets(battle, me) if len(me.sheet.lines) != 0 else 0
    if rest(foes) and me.sheet.wits is not Wits.CUNNING:
        foes = only(choose_prey(judge.known, battle, me, me.sheet.lines[0][0], foes))
    if foes and rest(foes) == 0 and len(me.sheet.arms) == 0:
        return me.attack_lines(first(foes))
    if not foes and me.band > judge.known.role(me).arms_reach:
        return PASS
    return _best_use(judge, battle, me, me.sheet.arms, foes)


def _move_or_spell(judge: SmartJudge, battle: Battle, me: Fighter) -> Choice:
    if battle.phase is Phase.MOVE:
        return choose_move(judge, battle, me)
    return _best_use(judge, battle, me, judge.known.role(me).spells, 0)


def _best_use(
    judge: SmartJudge, battle: Battle, me: Fighter, powers: tuple[Power, ...], line_targets: Group
) -> Choice:
    best = Best()
    is_prepared = line_targets != 0
    if is_prepared:
        judge.prepare(battle, me)
        _weigh_lines(judge, battle, me, line_targets, best)
    plain: Power | None = None  # an attack that is not weighed until there is something to weigh it against
    for power in powers:
        allies: Group = 0
        if is_harmful(power):
            if me.band > power.reach or _is_outdone(battle, power, plain or best.power):
                continue
        else:
            allies = _allies_to_help(battle, me, power)
            if not allies:
                continue
        if power_problem(me, power) is not Reason.NONE:
            continue
        if power.charges != 0 and is_saved_for_later(battle, me, power):
            continue
        if not is_prepared:
            if plain is None and _is_plain(battle, power):
                plain = power
                continue
            judge.prepare(battle, me)
            is_prepared = True
            if plain is not None:
                _weigh_attack(judge, battle, me, plain, best)
        if allies:
            _weigh_help(judge, battle, me, power, allies, best)
        else:
            _weigh_attack(judge, battle, me, power, best)
    if plain is not None and not is_prepared:
        foes = _obvious_targets(judge.known, battle, me, plain)
        if foes:
            return me.use(plain, foes)
        judge.prepare(battle, me)
        _weigh_attack(judge, battle, me, plain, best)
    chosen = best.power
    if chosen is None:
        return me.attack_lines(first(best.targets or line_targets)) if line_targets else PASS
    if chosen.several and chosen.effect is not Effect.DAMAGE:
        among = natural_targets(battle, me, chosen)
        if chosen.effect is not Effect.HEALING:
            among &= battle.standing
        return me.use(chosen, legal_targets(battle, me, chosen, among))
    return me.use(chosen, best.targets)


def _is_plain(battle: Battle, power: Power) -> bool:
    return (
        power.effect is Effect.DAMAGE and len(power.steps) == 0 and power.charges == 0 and not battle.reactive
    )


def _obvious_targets(known: SideKnowledge, battle: Battle, me: Fighter, attack: Power) -> Group:
    """None if they have to be weighed. A weak blow, or one at foes of one kind, goes as an animal's."""
    present = battle.foes_of(me) & battle.present
    if present != battle.standing_foes(me) and present & (battle.wizards | battle.seen_healing):
        return 0  # the fallen may be worth finishing
    foes = standing_targets(battle, me, attack)
    if attack.several or rest(foes) == 0:
        return foes
    if attack.source is Source.WEAPON and (attack.impact <= 1 or _are_one_kind(battle, me, foes)):
        return only(choose_prey(known, battle, me, attack, foes))
    return 0


def _are_one_kind(battle: Battle, me: Fighter, foes: Group) -> bool:
    sheet = battle.fighters[first(foes)].sheet
    return not any(foe.sheet is not sheet and foes & foe.bit != 0 for foe in battle.opponents(me))


def _is_outdone(battle: Battle, power: Power, best: Power | None) -> bool:
    """Bare hands need no weighing once a weapon will serve."""
    if best is None or battle.elusive or battle.reactive:
        return False
    return power.impact == 0 and power.source is Source.WEAPON is best.source and len(power.steps) == 0


def _weigh_lines(judge: SmartJudge, battle: Battle, me: Fighter, foes: Group, best: Best) -> None:
    screen = screen_band(battle, me)
    mark = judge.prospects.marks_among(battle, me, foes)
    while mark is not None:
        worth = _lines_worth(judge, battle, me, mark.foe, screen)
        best.consider(None, mark.foe.bit, worth * judge.prominence(mark.foe, screen))
        mark = mark.next_mark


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
    mark = judge.prospects.marks_among(battle, me, foes)
    while mark is not None:
        worth = judge.attack_worth(battle, me, power, mark, 0.0 if power.several else best.worth)
        if power.several:
            total += worth * mark.alike
        elif worth > best.worth:
            prominence = judge.prominence(mark.foe, screen) if power.effect is Effect.DAMAGE else 1.0
            best.consider(power, mark.foe.bit, worth * prominence)
        mark = mark.next_mark
    if power.several:
        best.consider(power, foes, total * judge.breadth(me, power, foes))


def _foes_to_attack(judge: SmartJudge, battle: Battle, me: Fighter, power: Power, screen: i64) -> Group:
    is_simple = me.sheet.wits is not Wits.CUNNING and not power.several
    if power.effect is Effect.DAMAGE:
        foes = targets_of(battle, me, power, judge.marks(battle, me), screen)
        return only(choose_prey(judge.known, battle, me, power, foes)) if foes and is_simple else foes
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
    among = natural_targets(battle, me, power)
    if power.reach == NEAR:
        among &= battle.in_band(me.band)
    if among:
        among = in_need(battle, me, power, among)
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
