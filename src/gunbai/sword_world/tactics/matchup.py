# gunbai: compiled
"""What one fighter expects its blows to do to another, and what it fears in return."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.averages import NOTHING, WHOLE, above_nothing, chance
from gunbai.sword_world.rules.basics.damage import shrugs_off
from gunbai.sword_world.rules.magic.operations import is_immune, lead_of
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import WAIT, Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    POWER_CRITICAL,
    POWER_DAMAGE,
    WHEN_STRUCK,
    Action,
)
from gunbai.sword_world.tactics.estimates import (
    chance_to_work,
    defence_seen,
    guess_at,
    life_seen,
    mean_force,
    protection_seen,
    resistance_seen,
    unseen_traits,
)

FOR_DAMAGE: Final = Intent(Action.ATTACK, options=POWER_DAMAGE)
FOR_CRITICALS: Final = Intent(Action.ATTACK, options=POWER_CRITICAL)
USUAL_BLOW: Final[i64] = 4 * WHOLE
MATCHUPS_KEPT: Final = 512  # a power of two


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Matchup:
    """A target as its attacker sizes it up."""

    def __init__(self, attacker: Fighter, target: Fighter, known: bool) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.known: Final = known
        self.attacks: Final = attacker.numbers.usual_attacks
        self.defence: Final = defence_seen(attacker, target, known)
        self.protection: Final = protection_seen(attacker, target, known)
        self.plain: i64 = 0  # the harm of a plain attack
        self.power_option: i64 = 0  # the better kind of 強打, once `weigh_power` has looked,
        self.power_gain: i64 = 0  # and what it adds
        # All else that the rules read of the two. Each is replaced whenever it changes.
        self._attacker_folded: Final = attacker.folded
        self._target_folded: Final = target.folded
        self._target_numbers: Final = target.numbers
        self._target_stance: Final = target.stance

    def still_holds(self, attacker: Fighter, target: Fighter, known: bool) -> bool:
        """Whether it would be made just the same now."""
        return (
            self.attacker is attacker
            and self.target is target
            and self.known == known
            and self.attacks is attacker.numbers.usual_attacks
            and self._attacker_folded is attacker.folded
            and self._target_folded is target.folded
            and self._target_numbers is target.numbers
            and self._target_stance == target.stance
        )

    def life(self) -> i64:
        return life_seen(self.target, self.known)

    def harm(self, aim: i64 = 0, force: i64 = 0, intent: Intent = WAIT) -> i64:
        """Expected of the usual blows, with `aim` added to each hit roll and `force` to each wound."""
        return self.harm_of(self.attacks, aim, force, intent)

    def harm_of(
        self, attacks: tuple[Attack, ...], aim: i64 = 0, force: i64 = 0, intent: Intent = WAIT
    ) -> i64:
        attacker = self.attacker
        body = self.target if self.known else attacker
        total: i64 = 0
        for attack in attacks:
            if not (self.known and shrugs_off(attacker, attack, body)):
                wound = above_nothing(mean_force(attacker, attack, body, intent) + force - self.protection)
                total += chance(attack.accuracy + aim - self.defence) * wound
        return total // WHOLE

    def weigh_power(self) -> None:
        if not self.power_option:
            self.power_option, best = POWER_DAMAGE, self.harm(intent=FOR_DAMAGE)
            by_critical = self.harm(intent=FOR_CRITICALS) if self.attacker.is_character else NOTHING
            if by_critical > best:
                self.power_option, best = POWER_CRITICAL, by_critical
            self.power_gain = best - self.plain


@final
@mypyc_attr(acyclic=True)
class Matchups:
    """The latest matchups. Most hold from round to round, and from one fight of a forecast to the next."""

    def __init__(self, headcount: i64) -> None:
        self._headcount: Final = headcount
        self._kept: Final[list[Matchup | None]] = [None] * MATCHUPS_KEPT

    def between(self, attacker: Fighter, target: Fighter, known: bool) -> Matchup:
        place = (attacker.index * self._headcount + target.index) & (MATCHUPS_KEPT - 1)
        matchup = self._kept[place]
        if matchup is None or not matchup.still_holds(attacker, target, known):
            matchup = self._kept[place] = Matchup(attacker, target, known)
            matchup.plain = matchup.harm()
        return matchup


def danger(battle: Battle, foe: Fighter, victim: Fighter, exposed_by: i64 = 0) -> i64:
    """What the victim's side fears of a foe's blows in a round, or only what losing evasion would add."""
    defence = defence_seen(foe, victim, known=True)
    protection = protection_seen(victim, victim, known=True)
    if not battle.knows(victim, foe):
        level = victim.sheet.level
        for trait in unseen_traits(foe):
            defence += trait.attack
        return _fear(level + 1 - defence, (2 * level + 5) * WHOLE - protection, exposed_by)
    total: i64 = 0
    for attack in foe.numbers.usual_attacks:
        total += _fear(
            attack.accuracy - defence, mean_force(foe, attack, victim, WAIT) - protection, exposed_by
        )
    return total


def _fear(margin: i64, wound: i64, exposed_by: i64) -> i64:
    hits = chance(margin + exposed_by) - chance(margin) if exposed_by else chance(margin)
    return hits * above_nothing(wound) // WHOLE


def backlash(battle: Battle, attacker: Fighter, target: Fighter) -> i64:
    """What each blow that lands is expected to bring on the attacker, by abilities that its side knows of."""
    harm: i64 = 0
    for effect in target.folded.in_force:
        for trigger in effect.triggers:
            if trigger.when == WHEN_STRUCK and _is_known(battle, attacker, target, effect):
                spell = trigger.spell
                works = chance_to_work(spell, spell.power, resistance_seen(target, attacker, True))
                if not spell.lead.to_self and not is_immune(spell, attacker):
                    own = guess_at(attacker, attacker, True)
                    harm += lead_of(spell).harm(spell, spell.lead, own, spell.power, works, USUAL_BLOW)
    return harm


def _is_known(battle: Battle, viewer: Fighter, bearer: Fighter, effect: Effect) -> bool:
    """A spell or a condition is seen to begin. A trait is known from a block, or from seeing it work."""
    return battle.knows(viewer, bearer) or bearer.bears(effect) or battle.has_noticed(bearer, effect.label)
