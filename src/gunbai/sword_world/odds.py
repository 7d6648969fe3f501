"""The exact odds of an action, from the rules that play it.

Each blow or spell is run in stages: the rolls that decide whether it hits, and then the whole rule on those
rolls, on each total of every strike roll in it, and on every other roll that follows.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from gunbai.core.dice import Dice
from gunbai.core.events import Event
from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY, first, has, members
from gunbai.core.odds import Measure, Odds, Results, Standoff, Upshot, without_dice
from gunbai.core.open_roll import OpenRoll
from gunbai.core.series import Blow, cut_for_each, in_series
from gunbai.core.spread import NO_GAINS, add_at, add_spread
from gunbai.core.stages import Rehearsal, TooManyWays, Tracing
from gunbai.locale import listed, translator
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.rules.basics.damage import enchantment, strike_roll
from gunbai.sword_world.rules.basics.derived_numbers import bare_attack
from gunbai.sword_world.rules.basics.effect_changes import apply_changes, fold_effects
from gunbai.sword_world.rules.basics.engagement import disengage, engage, engage_within_reach
from gunbai.sword_world.rules.basics.interference import find_opening
from gunbai.sword_world.rules.basics.movement import allowance, come_to_blows, go_to
from gunbai.sword_world.rules.basics.positions import STOP_AT, forward
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.rules.basics.wounds import DEATH_CHECK, is_in_the_fight
from gunbai.sword_world.rules.combat.blow import make_contact, strike
from gunbai.sword_world.rules.combat.grapple import grapple, pin, strangle, strangling_attack
from gunbai.sword_world.rules.combat.hitting import MISS, evasion, foes_in_front, roll_to_hit
from gunbai.sword_world.rules.combat.holds import let_go_of_prey
from gunbai.sword_world.rules.combat.melee import blows_of, melee_attacks
from gunbai.sword_world.rules.combat.missiles import rounds_aimed, shots
from gunbai.sword_world.rules.combat.weapons import ready_to_strike
from gunbai.sword_world.rules.magic.aiming import casting_spot, caught_in_area, chosen_targets
from gunbai.sword_world.rules.magic.casting import FULL_EFFECT, RESISTED, Casting, cast_at, reflects
from gunbai.sword_world.rules.magic.dispelling import PERFECT
from gunbai.sword_world.rules.magic.operations import lead_of
from gunbai.sword_world.rules.magic.requirements import cost_of
from gunbai.sword_world.rules.magic.spell_numbers import is_area
from gunbai.sword_world.rules.sequence.blocked_charges import charge_blocked
from gunbai.sword_world.rules.sequence.legality import action_refusal
from gunbai.sword_world.state.abilities import Effect, Spell
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.events import StrikeRolled
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import (
    ABSORBING,
    ENTANGLES,
    HOOKS,
    ON_HIT,
    SNIPES,
    STRANGLED,
    SWEEP,
    Action,
)

_ = translator("sword_world")

BLOWS = (Action.ATTACK, Action.RAM, Action.CHARGE, Action.COUNTER)
HOLDS = (Action.STRANGLE, Action.PIN)
AT_A_TARGET = (*BLOWS, *HOLDS, Action.GRAPPLE, Action.SHOOT, Action.CAST, Action.PROCEED, Action.SWITCH)
AFTER_FALLING = (DEATH_CHECK, "knock-out")  # whoever makes these rolls is down, however they come out
STRIKE_ROLLS = ("strike", "healing")

# Whether it hit, and anything else of the hit stage that matters later. None: it went to somebody else.
Reach = tuple[bool, Hashable] | None


class Wear(NamedTuple):
    """What a target has left besides life: its mind points, and each effect's label and absorbed force."""

    mind: int
    effects: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, fighter: Fighter) -> "Wear":
        return cls(fighter.mind, tuple((one.effect.label, one.spent) for one in fighter.effects))


def odds_of(fight: SwordWorldFight, choice: Intent, target: int, cut: float) -> Odds | None:
    if choice.action not in AT_A_TARGET:
        return None
    battle = without_dice(fight)
    me = battle.fighters[battle.decider]
    guard = _guard(battle, me)
    battle.take(choice)
    _declare_as_promised(battle)
    intent = me.declared
    reached = list(_targets(battle, me, intent))
    if not reached or target not in (NOBODY, *reached):
        return None
    attempt = Attempt(battle, me, intent, battle.fighters[reached[0] if target == NOBODY else target], cut)
    if change := _guard(battle, me) - guard:
        attempt.remarks.append(_("own evasion {change:+}").format(change=change))
    try:
        return attempt.odds()
    except TooManyWays:
        return None


def _declare_as_promised(battle: SwordWorldFight) -> None:
    for who, choice in battle.promised:
        battle.decider = who
        if has(battle.declaring, who) and battle.refusal(choice) is None:
            battle.take(choice)


def standoffs(fight: SwordWorldFight, attacker: int, target: int) -> Iterator[Standoff[SwordWorldFight]]:
    """The attacker declares from where it stands, and then from beside the target."""
    battle = without_dice(fight)
    me = battle.fighters[attacker]
    battle.phase, battle.decider, battle.declaring = Phase.DECLARING, attacker, me.bit
    me.stance = 0
    yield Standoff(without_dice(battle))
    if not has(me.engaged, target):
        _bring_together(battle, me, battle.fighters[target])
        yield Standoff(battle, _("once beside the target"))


def _bring_together(battle: Battle, me: Fighter, other: Fighter) -> None:
    disengage(battle, me)
    me.x, me.y = other.x - forward(me) * STOP_AT, other.y
    if me.side is not other.side and can_meet(battle, me, other):
        engage(battle, me, other)
        engage_within_reach(battle, me)
    battle.just_engaged = 0


def _guard(battle: Battle, me: Fighter) -> int:
    return evasion(battle.log, me, me, bare_attack(battle, me))


def _targets(battle: Battle, me: Fighter, intent: Intent) -> Iterator[int]:
    """Those at whom the action is aimed. Of an area, only whoever it is centred on, if anybody."""
    if intent.action in HOLDS:
        yield me.partner()
    elif intent.action is Action.CAST:
        spell = me.sheet.spells[intent.spell]
        spot = casting_spot(battle, me, spell, intent)
        reach = caught_in_area if is_area(spell) else chosen_targets
        reached = reach(battle, me, spell, intent, spot)
        meant = battle.side_of(me) if spell.helpful else battle.foes_of(me)
        yield from [one for one in intent.targets() if has(reached, one)] or members(reached & meant)
    elif intent.options & SWEEP:
        yield from members(foes_in_front(me, intent))
    elif intent.action in AT_A_TARGET:
        yield from (one for one in intent.targets() if has(battle.standing, one))


class Attempt:
    """One declared action against one of its targets, in a copy of the fight."""

    def __init__(self, battle: Battle, me: Fighter, intent: Intent, target: Fighter, cut: float) -> None:
        self.battle = battle
        self.me = me
        self.intent = intent
        self.target = target
        self.cut = cut
        self.gains = NO_GAINS  # of the latest blow's criticals
        self.remarks: list[str] = []
        self.measure = Measure.DAMAGE
        self.own_life = 0.0  # the mean change that the latest blow or spell makes to it
        self.caught: list[int] = []
        self._whole = Wear.of(target)
        self._effects: dict[Wear, tuple[ActiveEffect, ...]] = {self._whole: target.effects}
        self._lesser: Effect | None = None  # what the spell leaves on one who resists
        self._open_roll = cache(self._new_open_roll)

    def odds(self) -> Odds:
        battle, me, intent = self.battle, self.me, self.intent
        if (refusal := self._refusal_at_turn()) is not None:
            why = explain(Wording(battle), me.index, refusal)
            return Odds(self.target.index, 0.0, {0: 1.0}, self.measure, 0.0, {}, (*self.remarks, why), why)
        if intent.action in BLOWS:
            results = self._series(self._melee_blows(), 0)
        elif intent.action is Action.SHOOT:
            if intent.to is not None:
                go_to(battle, me, intent.to, allowance(me, intent))
            missiles = shots(battle, me, intent)
            aim = rounds_aimed(battle, me, self.target) if missiles[0].traits & SNIPES else 0
            results = self._series(missiles, aim)
        elif intent.action is Action.CAST:
            results = self._spell(me.sheet.spells[intent.spell])
        else:
            results = self._hold()
        if drained := self._mind_drained(results):
            self.remarks.append(_("mind {change:+.1f} on average").format(change=-drained))
        if self.own_life:
            self.remarks.append(_("own life {change:+.1f} on average").format(change=self.own_life))
        odds = Odds.of(self.target.index, results, self.measure, self.remarks)
        return replace(odds, own_life=self.own_life, caught=tuple(self.caught))

    def _mind_drained(self, results: Results) -> float:
        worn = [(one.wear, spread) for one, spread in results.items() if isinstance(one.wear, Wear)]
        return sum((self._whole.mind - wear.mind) * sum(spread) for wear, spread in worn)

    def _refusal_at_turn(self) -> Refusal | None:
        """What may be declared can be lost all the same, as on a foe who withdraws under cover."""
        self.battle.phase = Phase.ACTING
        if self.intent.action is Action.COUNTER:  # its target has yet to run up
            return None
        if self.intent.action is Action.CHARGE:
            ahead = without_dice(self.battle)
            return charge_blocked(ahead, ahead.fighters[self.me.index])
        aimed = self.intent.aimed_at(self.target.index) if self.intent.action in BLOWS else self.intent
        return action_refusal(self.battle, self.me, aimed)

    def _close(self) -> None:
        if not come_to_blows(self.battle, self.me, self.target, self.intent):
            _bring_together(self.battle, self.me, self.target)
            self.remarks.append(_("only if the target comes nearer"))

    def _melee_blows(self) -> list[Attack]:
        battle, me, intent = self.battle, self.me, self.intent
        if not intent.usual_weapon:
            ready_to_strike(battle, me, melee_attacks(battle, me, intent)[0].item, intent.hands)
        self._close()
        attacks = melee_attacks(battle, me, intent)
        let_go_of_prey(battle, me, attacks)
        return [blow for blow, index in blows_of(battle, me, attacks, intent) if index == self.target.index]

    def _series(self, blows: list[Attack], aim: int) -> Results:
        """Effects take hold after the step, so one blow changes the next only by what it uses up."""
        life, is_shielded = self.target.life, self.target.conditions & ABSORBING
        self.cut = cut_for_each(self.cut, len(blows))
        alike: dict[object, Blow] = {}
        series = []
        own_lives: dict[object, float] = {}
        own_life = 0.0
        for blow in blows:
            # The darts of a volley differ only in which item each is.
            kind = (blow.accuracy, blow.damage, blow.key, blow.critical, blow.traits, id(blow.riders))
            likeness = (blow.name, *kind, id(enchantment(self.me, blow, self.target)))
            if likeness not in alike:
                self.gains = NO_GAINS
                against = cache(partial(self._blow, blow, aim))
                # Triggers spare one whom the blow itself fells, and a shield of light wears out.
                follows = blow.riders or self.me.folded.triggers & ON_HIT or is_shielded
                alike[likeness] = Blow(against(life, None), self.gains, against if follows else None)
                own_lives[likeness] = self.own_life
            series.append(alike[likeness])
            own_life += own_lives[likeness]
        results = in_series(series, life, self.cut)
        self.own_life = own_life
        return results

    def _blow(self, attack: Attack, aim: int, life: int, wear: Hashable) -> Results:
        battle, me, target = self.battle, self.me, self.target
        left = wear if isinstance(wear, Wear) else self._whole
        target.life, target.mind, target.effects = life, left.mind, self._effects[left]
        fold_effects(battle, target)

        def reach() -> Reach:
            reached, total = make_contact(battle, me, attack, target, self.intent)
            if reached != target.index:
                return None
            return total != MISS, total if attack.traits & (ENTANGLES | HOOKS) else 0

        return self._results(reach, partial(strike, battle, me, attack, target, self.intent, aim))

    def _strays(self) -> bool:
        return find_opening(self.battle, self.me, self.target) != self.target.index

    def _spell(self, spell: Spell) -> Results:
        battle, me, target = self.battle, self.me, self.target
        if cost := cost_of(me, spell, self.intent):
            self.remarks.append(_("costs {cost} mind").format(cost=cost))
        self.measure = lead_of(spell).measure(target)
        self._lesser = spell.lesser_effect
        if is_reflected := reflects(target, spell):
            self.remarks.append(_("it is turned back on the caster"))

        def reach() -> Reach:
            if spell.shot and self._strays():
                return None
            casting = Casting(battle, me, spell, self.intent)
            recipient = me if is_reflected else target
            result = casting.against(recipient)
            hits = result == FULL_EFFECT and recipient is target
            if result in (FULL_EFFECT, RESISTED) and recipient.effects:  # the total may have to match one
                return hits, (result, casting.mirrored, PERFECT if casting.perfect else casting.total)
            return hits, (result, casting.mirrored)

        def rule() -> None:
            if not (spell.shot and self._strays()):
                cast_at(Casting(battle, me, spell, self.intent), target)

        if is_area(spell):
            self._note_those_caught(spell)
        return self._results(reach, rule)

    def _note_those_caught(self, spell: Spell) -> None:
        battle, me = self.battle, self.me
        caught = caught_in_area(battle, me, spell, self.intent, casting_spot(battle, me, spell, self.intent))
        self.caught = members(caught)
        if not spell.helpful and (allies := members(caught & battle.side_of(me))):
            names = listed([Wording(battle).name(ally) for ally in allies])
            self.remarks.append(_("also catches {names}").format(names=names))

    def _hold(self) -> Results:
        battle, me, intent, target = self.battle, self.me, self.intent, self.target

        def hits_with(attack: Attack) -> Reach:
            return roll_to_hit(battle, me, attack, target, intent) != MISS, 0

        def pins() -> Reach:
            pin(battle, me)
            return any(change.who == target.index and change.begins for change in battle.changes), 0

        if intent.action is Action.PIN:
            return self._results(pins, partial(pin, battle, me))
        if intent.action is Action.GRAPPLE:
            self._close()
            return self._results(
                partial(hits_with, bare_attack(battle, me)), partial(grapple, battle, me, intent)
            )
        held = target.conditions & STRANGLED
        return self._results(
            lambda: (True, 0) if held else hits_with(strangling_attack(battle, me, intent)),
            partial(strangle, battle, me, intent),
        )

    def _results(self, reach: Callable[[], Reach], rule: Callable[[], object]) -> Results:
        """`reach` makes the rolls with which `rule` begins, up to its strike roll."""
        battle, target = self.battle, self.target
        me, wording = self.me, Wording(battle)
        life, mind, own_life, was_in = target.life, target.mind, me.life, is_in_the_fight(target)
        whole, held = Wear.of(target), target.in_hand()
        of_mind = self.measure in (Measure.MIND_DAMAGE, Measure.MIND_GAIN)
        self.own_life = 0.0

        def read() -> tuple[int, tuple[bool, tuple[str, ...], Wear | None, int]]:
            wear = None if of_mind or (left := Wear.of(target)) == whole else left
            if wear is not None:
                self._effects.setdefault(wear, target.effects)
            marks = self._take_hold(wording) if battle.changes else []
            if battle.slipping:
                item = wording.label(battle.items[first(battle.slipping)].name)
                marks.append(_("drops {item}").format(item=item))
            for lost in set(held).difference(target.in_hand()):
                marks.append(_("loses {item}").format(item=wording.label(battle.items[lost].name)))
            own_change = 0 if me is target else me.life - own_life
            points = abs(mind - target.mind if of_mind else life - target.life)
            return points, (was_in and not is_in_the_fight(target), tuple(marks), wear, own_change)

        rehearsal = Rehearsal(battle, AFTER_FALLING, STRIKE_ROLLS)
        tracing = Tracing(rehearsal, rule, read, self._strike_roll)
        results: Results = defaultdict(list)
        for reached, way in rehearsal.ways(reach).items():
            if reached is None:
                add_at(results[Upshot()], 0, way.chance)
                continue
            for (fell, marks, wear, own_change), spread in tracing.spreads(way).items():
                self.own_life += own_change * sum(spread)
                add_spread(results[Upshot(reached[0], fell, frozenset(marks), wear)], spread)
        return results

    def _take_hold(self, wording: Wording) -> list[str]:
        """End the step, and name each effect that begins or ends on the target."""
        before = self.target.effects
        apply_changes(self.battle)
        after = self.target.effects
        begun = [one.effect for one in after if one not in before]
        ended = {one.effect.label for one in before} - {one.effect.label for one in after}
        lessened = _("{label} (resisted)")
        return [
            *(wording.label(one.label) for one in begun if one is not self._lesser),
            *(lessened.format(label=wording.label(one.label)) for one in begun if one is self._lesser),
            *(_("“{label}” ends").format(label=wording.label(label)) for label in sorted(ended)),
        ]

    def _strike_roll(self, events: list[Event], thrown: int, depth: int) -> OpenRoll:
        """The rule itself tells the key, the critical values, and of how many rolls the best counts."""
        start = [place for place, event in enumerate(events) if isinstance(event, StrikeRolled)][thrown]
        in_a_row = takewhile(lambda event: isinstance(event, StrikeRolled), events[start:])
        opening, *later = throws = [event for event in in_a_row if isinstance(event, StrikeRolled)]
        critical = next((one.critical for one in later if not one.first), opening.critical)
        times = sum(one.first for one in throws)
        # Each roll leaves out half as much as the one before, so that all together keep within the cut.
        roll = self._open_roll(opening.key, critical, opening.critical, times, self.cut / 2 ** (depth + 1))
        self.gains = max(self.gains, roll.gains, key=len)
        return roll

    def _new_open_roll(
        self, key: int, critical: int, first_critical: int, times: int, cut: float
    ) -> OpenRoll:
        def roll(dice: Dice) -> int:
            self.battle.dice = dice
            return strike_roll(self.battle, self.me, key, critical, first_critical, "strike")

        return OpenRoll(roll, cut, times)
