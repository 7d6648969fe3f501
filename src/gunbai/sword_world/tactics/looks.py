# gunbai: compiled
"""How fighters look to one side. All who look alike share one `Look`, and every estimate made from it."""

from collections import Counter
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Side
from gunbai.core.group import Group, has, only
from gunbai.sword_world.rules.basics.averages import WHOLE
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import displaces
from gunbai.sword_world.rules.basics.gear import weapon_of
from gunbai.sword_world.rules.basics.interference import is_lulled
from gunbai.sword_world.rules.basics.targets import restraint
from gunbai.sword_world.rules.combat.melee import melee_attacks
from gunbai.sword_world.rules.combat.missiles import missile_attacks
from gunbai.sword_world.rules.combat.weapons import attacks_with
from gunbai.sword_world.rules.magic.operation import HEALS
from gunbai.sword_world.rules.magic.operations import does, lead_of
from gunbai.sword_world.state.abilities import Effect, Slot
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.folding import fold
from gunbai.sword_world.state.intent import WAIT, Intent
from gunbai.sword_world.state.sheet import Attack, Sheet
from gunbai.sword_world.state.terms import (
    AIRBORNE,
    AT_ROUND_END,
    BLIND,
    CHARGES,
    CHARMED,
    CONFUSED,
    FRENZIED,
    GRAPPLING,
    HELD_DOWN,
    HELPLESS,
    LIT,
    NO_ITEM,
    OUT_COLD,
    PANICKED,
    REFLECTING,
    SEIZED,
    SEIZES,
    SILENCED,
    SPELL_PROOF,
    STRANGLED,
    SUPERNATURAL,
    SURPRISED,
    THROWN,
    Action,
)
from gunbai.sword_world.tactics.beliefs import believed_sheet, guessed_level, level_of_a_match
from gunbai.sword_world.tactics.estimates import as_float
from gunbai.sword_world.tactics.repertoire import Repertoire

if TYPE_CHECKING:
    from gunbai.sword_world.tactics.matchup import Matchup

MOST_LOOKS: Final = 1600  # past this, the side starts afresh
OUT_OF_ACTION: Final = HELPLESS | CONFUSED | PANICKED | OUT_COLD | SEIZED | HELD_DOWN | FRENZIED | CHARMED
FOR_MAGIC: Final = SILENCED | GRAPPLING | STRANGLED | AIRBORNE | SPELL_PROOF | REFLECTING | BLIND | LIT
PLAIN_ATTACK: Final = Intent(Action.ATTACK)
PLAIN_SHOT: Final = Intent(Action.SHOOT)


@final
@mypyc_attr(acyclic=True)
class Look:
    """`body` is a double with the believed sheet, of which the rules can be asked anything."""

    def __init__(
        self, battle: Battle, number: i64, true_sheet: Sheet, insight: i64, body: Fighter, core: "Look | None"
    ) -> None:
        self.number: Final = number
        self.matchups: Final[list[Matchup | None]] = []  # by the target's number, once anyone has asked
        self.true_sheet: Final = true_sheet
        self.insight: Final = insight
        self.body: Final = body
        self.sheet: Final = body.sheet
        self.is_active: Final = not body.conditions & OUT_OF_ACTION
        self.is_lulled: Final = not self.is_active and is_lulled(body)
        self.blows: Final = melee_attacks(battle, body, PLAIN_ATTACK) if _may(body, Action.ATTACK) else ()
        self.missiles: Final = missile_attacks(battle, body, PLAIN_SHOT) if _may(body, Action.SHOOT) else ()
        # The look that it has for the purposes of magic, to which most effects are nothing.
        self.core: Final[i64] = number if core is None else core.number
        self.repertoire: Final[Repertoire] = (
            Repertoire(battle, body, _may(body, Action.CAST)) if core is None else core.repertoire
        )
        self.can_charge: Final = len(attacks_with(battle, body, WAIT, CHARGES)) > 0
        self.mends: Final = _regained_each_round(body)
        lines = body.sheet.lines
        self.has_better_lines: Final = any(_may_beat(line, lines[0]) for line in lines[1:])
        self.has_bow: Final = body.is_character and any(not one.traits & THROWN for one in self.missiles)
        is_unskilled = body.is_character and body.numbers.skill_level == 0
        self.keeps_back: Final = is_unskilled and len(body.sheet.magic) + len(self.missiles) > 0
        self.lightened: NewLook | None = None  # the last answer of `Looks.without`,
        self.lightened_of: Group = 0  # and its question
        # As the latest `Forces` found it: how many bear it, and what each does and suffers in a round.
        self.counted: i64 = 0
        self.heads = 0.0
        self.fuel = 0.0
        self.arms = 0.0
        self.extra = 0.0  # what magic adds, while it lasts
        self.suffers = 0.0
        self.worst_blows = 0.0  # of a foe's look: what the best of the side would do to it with weapons
        self.toughness = 0.0  # the rounds that a point of its life lasts
        self.vigour = 0.0

    def begin_count(self, census: i64, dormant: float) -> None:
        self.counted = census
        self.heads = self.fuel = self.arms = self.extra = self.suffers = self.worst_blows = 0.0
        self.vigour = 1.0 if self.is_active else dormant


def _may(body: Fighter, action: Action) -> bool:
    """What a hold keeps it from is counted as dormant, and not as lost."""
    is_held = body.conditions & (OUT_OF_ACTION | SURPRISED) != 0
    return is_held or restraint(body, action) is None


@final
@mypyc_attr(acyclic=True)
class NewLook:
    """One that a fighter might come to have, and what that would change against the other side's best."""

    def __init__(self, before: Look, after: Look) -> None:
        self.before: Final = before.number
        self.after: Final = after.number
        # Each is a proportion, and has a number for the circumstances in which it was last measured.
        self.harm_lost = 0.0
        self.lost_in: i64 = -1
        self.harm_drawn = 0.0
        self.drawn_in: i64 = -1


@final
@mypyc_attr(acyclic=True)
class Kind:
    """Those of one side who share a sheet."""

    def __init__(self) -> None:
        self.believed: Final[dict[int, Sheet]] = {}  # by insight
        self.looks: Final[dict[int, list[Look]]] = {}  # by `_key_of`


@final
@mypyc_attr(acyclic=True)
class Looks:
    def __init__(self, battle: Battle, side: Side) -> None:
        self.side: Final = side
        self.all: Final[list[Look]] = []
        late: Group = battle.summoned | sum([only(arrival[0]) for arrival in battle.arrivals])
        # Not foes who are off the table. All the party count, since an adventure's runs differ in who is fit.
        staged = [one for one in battle.fighters if one.side is Side.PARTY or battle.enemies & one.bit]
        present = [one for one in staged if not late & one.bit]
        own_level: i64 = max([int(one.sheet.level) for one in present if one.side is side], default=1)
        packs = Counter([id(one.sheet) for one in present])
        self._guesses: Final = [guessed_level(own_level, packs[id(one.sheet)]) for one in battle.fighters]
        strangers = [one for one in present if one.side is not side]
        if all(one.is_character for one in strangers):
            level = level_of_a_match([one for one in present if one.side is side], max(1, len(strangers)))
            for one in strangers:
                self._guesses[one.index] = min(level, own_level)
        kinds: dict[tuple[int, bool], Kind] = {}
        self._kinds: Final = [
            kinds.setdefault((id(one.sheet), one.side is side), Kind()) for one in battle.fighters
        ]

    def of(self, battle: Battle, fighter: Fighter, insight: i64) -> Look:
        return self._find(battle, fighter, fighter.sheet, insight, fighter.effects, True)

    def _bearing(self, battle: Battle, look: Look, effects: tuple[ActiveEffect, ...]) -> Look:
        return self._find(battle, look.body, look.true_sheet, look.insight, effects, True)

    def under(self, battle: Battle, look: Look, effect: Effect) -> Look:
        body = look.body
        on_weapon = effect.slot is Slot.WEAPON and body.is_character
        new = ActiveEffect(effect, item=weapon_of(battle, body) if on_weapon else NO_ITEM)
        return self._bearing(
            battle, look, tuple([old for old in body.effects if not displaces(new, old)] + [new])
        )

    def without(self, battle: Battle, look: Look, places: Group) -> NewLook:
        """Rid of the effects at those places among its own."""
        if look.lightened is None or look.lightened_of != places:
            kept = [active for place, active in enumerate(look.body.effects) if not has(places, place)]
            look.lightened = NewLook(look, self._bearing(battle, look, tuple(kept)))
            look.lightened_of = places
        return look.lightened

    def rid_of(self, battle: Battle, look: Look, conditions: i64) -> NewLook:
        places: Group = 0
        for place, active in enumerate(look.body.effects):
            if active.effect.conditions & conditions:
                places |= only(place)
        return self.without(battle, look, places)

    def disarmed(self, battle: Battle, look: Look) -> Look:
        return self._find(battle, look.body, look.true_sheet, look.insight, look.body.effects, False)

    def _find(
        self,
        battle: Battle,
        model: Fighter,
        sheet: Sheet,
        insight: i64,
        effects: tuple[ActiveEffect, ...],
        armed: bool,
    ) -> Look:
        main_hand, off_hand = (model.main_hand, model.off_hand) if armed else (NO_ITEM, NO_ITEM)
        kind, key = self._kinds[model.index], _key_of(insight, effects)
        alike = kind.looks.get(key)
        if alike is None:
            alike = kind.looks[key] = []
        for look in alike:
            body = look.body
            if (
                look.insight == insight
                and _bears_alike(body, effects, main_hand)
                and _holds_alike(battle, body, main_hand, off_hand)
            ):
                return look
        believed = kind.believed.get(int(insight))
        if believed is None:
            believed = kind.believed[int(insight)] = believed_sheet(
                sheet, insight, self._guesses[model.index]
            )
        body = Fighter(model.index, model.side, "", believed, model.first_weapon)
        body.main_hand, body.off_hand, body.effects = main_hand, off_hand, effects
        body.life = 0  # so that healing is not cut short
        body.folded = fold(believed, effects, battle.book)
        body.conditions = body.folded.conditions
        derive_numbers(battle, body)
        relevant = tuple([active for active in effects if _bears_on_magic(active.effect)])
        core = (
            None
            if len(relevant) == len(effects)
            else self._find(battle, body, sheet, insight, relevant, True)
        )
        look = Look(battle, len(self.all), sheet, insight, body, core)
        self.all.append(look)
        alike.append(look)
        return look


def _key_of(insight: i64, effects: tuple[ActiveEffect, ...]) -> int:
    """The same for looks that are alike, and seldom for others."""
    key = int(insight)
    for active in effects:
        key += id(active.effect)
    return key


def _bears_on_magic(effect: Effect) -> bool:
    numbers = effect.casting | effect.mind_resistance | effect.life_resistance | effect.ward // 2
    natures = effect.traits | effect.weak_to | effect.strong_to | effect.immune_to | effect.stills
    limits = effect.out_of_reach_of | len(effect.bars) | len(effect.forbids)
    return numbers | natures | limits | effect.conditions & FOR_MAGIC != 0


def _holds_alike(battle: Battle, body: Fighter, main_hand: i64, off_hand: i64) -> bool:
    return (
        _is_same_item(battle, body.main_hand, main_hand)
        and _is_same_item(battle, body.off_hand, off_hand)
        and (body.main_hand == body.off_hand) == (main_hand == off_hand)
    )


def _is_same_item(battle: Battle, one: i64, other: i64) -> bool:
    return one == other or (one >= 0 and other >= 0 and battle.items[one] is battle.items[other])


def _bears_alike(body: Fighter, effects: tuple[ActiveEffect, ...], main_hand: i64) -> bool:
    if len(body.effects) != len(effects):
        return False
    for place in range(i64(len(effects))):
        own, other = body.effects[place], effects[place]
        if own.effect is not other.effect or (own.item == body.main_hand) != (other.item == main_hand):
            return False
    return True


def _may_beat(line: tuple[Attack, ...], usual: tuple[Attack, ...]) -> bool:
    """A goblin's fangs add nothing to its weapon."""
    one = line[0]
    if len(line) > 1 or one.traits & (SEIZES | SUPERNATURAL) or one.riders:
        return True
    return one.accuracy > usual[0].accuracy or one.damage > usual[0].damage


def _regained_each_round(body: Fighter) -> float:
    points: i64 = 0
    for effect in body.folded.in_force:
        for trigger in effect.triggers:
            spell = trigger.spell
            if trigger.when == AT_ROUND_END and does(spell, HEALS):
                points -= lead_of(spell).harm(spell, spell.lead, body, spell.power, WHOLE, 0)
    return as_float(points)
