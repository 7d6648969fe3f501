# gunbai: compiled
"""What one look can be expected to do to another: each way to strike it, and each spell."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.log import UNHEARD
from gunbai.sword_world.rules.basics.checks import footing, trained_might
from gunbai.sword_world.rules.basics.reach import reach_refusal
from gunbai.sword_world.rules.basics.targets import restraint
from gunbai.sword_world.rules.combat.blow import can_be_toppled
from gunbai.sword_world.rules.combat.hitting import EXPOSED_BY, accuracy
from gunbai.sword_world.rules.combat.melee import melee_attacks
from gunbai.sword_world.rules.combat.missiles import missile_attacks
from gunbai.sword_world.rules.combat.options import option_refusal
from gunbai.sword_world.rules.combat.weapons import attacks_with, item_attack
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, WAIT, Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    AIM,
    AIM_ARM,
    AIM_HEAD,
    AIM_LEG,
    AIM_WEAPON,
    BY_MELEE,
    BY_MISSILE,
    CHARGES,
    ENTANGLED,
    ENTANGLES,
    HELPLESS,
    MIND_IMMUNE,
    MISSILE,
    MISSILE_PROOF,
    NO_ITEM,
    POWER,
    POWER_CRITICAL,
    POWER_DAMAGE,
    PRONE,
    SEIZES,
    SHIELD,
    TRIPS,
    TWO_WEAPONS,
    WHEN_STRUCK,
    Action,
    Skill,
)
from gunbai.sword_world.tactics.beliefs import is_clever
from gunbai.sword_world.tactics.estimates import defence_of, odds_on
from gunbai.sword_world.tactics.looks import PLAIN_ATTACK, PLAIN_SHOT, Look, NewLook
from gunbai.sword_world.tactics.menu import HELD_FOR_A_ROUND, Menu, as_threat
from gunbai.sword_world.tactics.prospects import Prospect
from gunbai.sword_world.tactics.wounding import Wounding

LONG_SHOT: Final = 0.2  # no table aims at a part round after round at worse odds, whatever the arithmetic
FALL_COSTS: Final = 0.9  # rounds of fighting
LOST_WEAPON_COSTS: Final = 1.1
SEIZURE_COSTS: Final = 2.0


@final
@mypyc_attr(acyclic=True)
class Way:
    """One way to attack. What it does is for each blow that hits."""

    def __init__(
        self, battle: Battle, attacker: Fighter, attacks: tuple[Attack, ...], target: Fighter, intent: Intent
    ) -> None:
        self.intent: Final = intent
        self.blows: Final = float(min(len(attacks), attacker.sheet.most_on_one or len(attacks)))
        self.margin: i64 = 0  # of its hit roll over the target's evasion
        self.wound = 0.0
        self.fells = 0.0
        self.hinders = 0.0  # the rounds of fighting that it costs the target
        for attack in attacks:
            self.margin += accuracy(UNHEARD, attacker, attack, target, intent) - defence_of(attacker, target)
            self._take_in(battle, attacker, attack, target, 1.0 / float(len(attacks)))
        self.margin //= max(1, len(attacks))
        self.exposes: Final = intent.options & POWER != 0 or intent.action is Action.CHARGE
        self.harm: Final = odds_on(self.margin) * self.blows * self.wound
        self._last = intent

    def _take_in(
        self, battle: Battle, attacker: Fighter, attack: Attack, target: Fighter, part: float
    ) -> None:
        if attack.traits & MISSILE and target.conditions & MISSILE_PROOF:
            return
        wounding = Wounding(attacker, attack, target, self.intent)
        if self.intent.options & AIM_WEAPON:
            self.hinders += part * wounding.disarms() * LOST_WEAPON_COSTS
            return
        self.wound += part * wounding.mean()
        if self.intent.options & AIM:
            self._take_aim(target, part * wounding.staggers())
        if attack.traits & SEIZES or (attack.traits & ENTANGLES and not target.conditions & ENTANGLED):
            self.hinders += part * SEIZURE_COSTS
        elif attack.traits & TRIPS and can_be_toppled(target) and not target.conditions & PRONE:
            self.hinders += part * FALL_COSTS * odds_on(trained_might(attacker) - footing(target) - 1)
        for rider in attack.riders:
            sequel = Prospect(battle, rider.spell, rider.spell.power, attacker, target)
            likely = part * (wounding.reaches(rider.least) if rider.least else 1.0)
            self.wound += likely * (max(0.0, sequel.wound) + sequel.mind)
            self.fells += likely * max(sequel.fells, sequel.holds())

    def _take_aim(self, target: Fighter, staggers: float) -> None:
        if self.intent.options & AIM_HEAD:
            self.fells += 0.0 if target.has(MIND_IMMUNE) else (1.0 - self.fells) * staggers
        elif self.intent.options & AIM_LEG:
            self.hinders += 0.0 if target.conditions & (PRONE | HELPLESS) else staggers * FALL_COSTS
        elif _needs_its_weapon(target):
            self.hinders += staggers * LOST_WEAPON_COSTS

    def at(self, target: Fighter) -> Intent:
        """A tactic mostly repeats itself, so this hands back its last choice in place of a new one."""
        if self.intent.plain:
            return target.as_target
        if self._last.target != target.index:
            self._last = self.intent.aimed_at(target.index)
        return self._last

    def is_beaten_by(self, other: "Way", opening: i64) -> bool:
        """In every respect, so that it need never be weighed."""
        hits = odds_on(self.margin + opening) * self.blows
        its_hits = odds_on(other.margin + opening) * other.blows
        return (
            (self.exposes or not other.exposes)
            and its_hits * other.wound >= hits * self.wound
            and its_hits * other.fells >= hits * self.fells
            and its_hits * other.hinders >= hits * self.hinders
        )


@final
@mypyc_attr(acyclic=True)
class Ways:
    """Those worth weighing against a target who gives up so much evasion, the plain attack first."""

    def __init__(self, battle: Battle, body: Fighter, target: Fighter, plain: Way, opening: i64) -> None:
        shoots = plain.intent.action is Action.SHOOT
        self.opening: Final = opening
        self.shoots: Final = shoots
        self.earlier: Ways | None = None  # a chain, which costs less than a list
        ways = [plain]
        for intent in _aimed_shots(body) if shoots else _blows(body, target):
            attacks = missile_attacks(battle, body, intent) if shoots else melee_attacks(battle, body, intent)
            if (
                attacks
                and not restraint(body, intent.action)
                and not option_refusal(battle, body, attacks, target, intent)
            ):
                way = Way(battle, body, attacks, target, intent)
                is_a_long_shot = intent.options & AIM and odds_on(way.margin + opening) < LONG_SHOT
                if not is_a_long_shot and not any(way.is_beaten_by(kept, opening) for kept in ways):
                    ways = [kept for kept in ways if kept is plain or not kept.is_beaten_by(way, opening)]
                    ways.append(way)
        self.all: Final = ways
        self.strongest = plain  # whatever it lays the attacker open to
        for way in ways:
            if as_points(way, target, opening) > as_points(self.strongest, target, opening):
                self.strongest = way


@final
@mypyc_attr(acyclic=True)
class Matchup:
    def __init__(self, battle: Battle, attacker: Look, target: Look, menu: Menu) -> None:
        self.menu: Final = menu
        self.has_area: Final = menu.has_area
        one, other = attacker.body, target.body
        self.plain: Final = Way(battle, one, attacker.blows, other, PLAIN_ATTACK)
        self.backlash: Final = _backlash(battle, one, other)  # for each blow that lands
        self.arms = 0.0  # what its weapons do in a round, in points
        if reach_refusal(one, other, BY_MELEE) is None:
            self.arms = as_points(self.plain, other)
        if attacker.missiles and reach_refusal(one, other, BY_MISSILE) is None:
            self.arms = max(
                self.arms, as_points(Way(battle, one, attacker.missiles, other, PLAIN_SHOT), other)
            )
        self.extra: Final = max(0.0, max(menu.threat, attacker.repertoire.healing) - self.arms)
        # The same the other way round, once anyone has asked.
        self.arms_back = -1.0
        self.extra_back = 0.0
        self.grappled: NewLook | None = None  # of the target, once anyone has asked
        self.remedies: list[Prospect] | None = None  # those of the menu that would do anything, likewise
        self._ways: Ways | None = None
        self._with_options: dict[int, Way] | None = None
        self._charge: Way | None = None
        self._with_items: dict[int, Way | None] | None = None

    def ways(self, battle: Battle, attacker: Look, target: Look, opening: i64, shoots: bool = False) -> Ways:
        """Hand to hand, or with its missiles. Any opening in the target's guard counts as that of a 強打."""
        opening = -EXPOSED_BY * i64(opening > 0)
        ways = self._ways
        while ways is not None and (ways.opening != opening or ways.shoots != shoots):
            ways = ways.earlier
        if ways is None:
            one, other = attacker.body, target.body
            plain = Way(battle, one, attacker.missiles, other, PLAIN_SHOT) if shoots else self.plain
            ways = Ways(battle, one, other, plain, opening)
            ways.earlier, self._ways = self._ways, ways
        return ways

    def with_options(self, battle: Battle, attacker: Look, target: Look, options: i64) -> Way:
        """Its usual blows, with whatever 強打 and aim are among the options."""
        options &= POWER | AIM
        if options == 0:
            return self.plain
        if self._with_options is None:
            self._with_options = {}
        if int(options) not in self._with_options:
            intent = Intent(Action.ATTACK, options=options)
            self._with_options[int(options)] = Way(battle, attacker.body, attacker.blows, target.body, intent)
        return self._with_options[int(options)]

    def charge(self, battle: Battle, attacker: Look, target: Look) -> Way:
        if self._charge is None:
            spear = attacks_with(battle, attacker.body, WAIT, CHARGES)
            self._charge = Way(battle, attacker.body, spear, target.body, Intent(Action.CHARGE))
        return self._charge

    def with_item(self, battle: Battle, attacker: Look, target: Look, item: i64) -> Way | None:
        """A plain attack with something that is not in hand, if that is a weapon."""
        if self._with_items is None:
            self._with_items = {}
        if int(item) not in self._with_items:
            attacks = item_attack(battle, attacker.body, item, DEFAULT, "", 0)
            serves = attacks and not battle.items[item].traits & SHIELD
            way = Way(battle, attacker.body, attacks, target.body, PLAIN_ATTACK) if serves else None
            self._with_items[int(item)] = way
        return self._with_items[int(item)]


def _blows(body: Fighter, target: Fighter) -> list[Intent]:
    """All but the plain one. Only the clever use options."""
    intents = [Intent(Action.ATTACK, line=line) for line in range(1, len(body.sheet.lines))]
    if not is_clever(body.sheet):
        return intents
    options = [POWER_DAMAGE, POWER_CRITICAL, AIM_HEAD, AIM_HEAD | POWER_DAMAGE, AIM_LEG, AIM_ARM]
    if _needs_its_weapon(target):
        options.append(AIM_WEAPON)
    if not body.numbers.shield:
        options.append(TWO_WEAPONS)
    intents += [Intent(Action.ATTACK, options=option) for option in options]
    if body.numbers.skill is Skill.FIGHTER:
        intents.append(Intent(Action.RAM))
    if body.is_character and body.main_hand >= 0 and body.off_hand == NO_ITEM:
        intents.append(Intent(Action.ATTACK, hands=2))
    return intents


def _aimed_shots(body: Fighter) -> list[Intent]:
    return [Intent(Action.SHOOT, options=aim) for aim in (AIM_HEAD, AIM_LEG) if is_clever(body.sheet)]


def _needs_its_weapon(target: Fighter) -> bool:
    """A monster has its fangs."""
    return target.is_character and target.numbers.skill_level > 0


def as_points(way: Way, target: Fighter, opening: i64 = 0) -> float:
    stops = way.fells * float(target.max_life) * 0.5 + way.hinders * HELD_FOR_A_ROUND * 0.5
    return odds_on(way.margin + opening) * way.blows * (way.wound + stops)


def _backlash(battle: Battle, attacker: Fighter, target: Fighter) -> float:
    points = 0.0
    for effect in target.folded.in_force:
        for trigger in effect.triggers:
            if trigger.when == WHEN_STRUCK and not trigger.spell.lead.to_self:
                points += as_threat(
                    Prospect(battle, trigger.spell, trigger.spell.power, target, attacker), attacker
                )
    return points
