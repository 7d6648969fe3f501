# gunbai: compiled
"""One combatant as the fight has left them."""

from enum import Enum
from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.group import NOBODY, Group, members
from gunbai.core.saved import Saved
from gunbai.core.tactics import Style
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.folding import Conditions, Folded, Folds
from gunbai.sword_world.state.intent import WAIT, Intent, Point
from gunbai.sword_world.state.sheet import Attack, Sheet
from gunbai.sword_world.state.terms import GRAPPLING, NO_ITEM, Action, Skill

Items: TypeAlias = Group  # a set of the fight's items, kept as a group of combatants is


class Exit(Enum):
    NONE = "none"
    FLED = "fled"
    SURRENDERED = "surrendered"


@final
@mypyc_attr(acyclic=True)
class Numbers(Saved):
    """What follows from the sheet, the gear in hand and the effects borne. Replaced whenever they change."""

    def __init__(
        self,
        skill: Skill = Skill.UNSKILLED,
        skill_level: i64 = 0,
        dexterity_bonus: i64 = 0,
        agility_bonus: i64 = 0,
        strength_bonus: i64 = 0,
        agility: i64 = 0,
        walk: i64 = 0,
        evasion: i64 = 0,
        shield: i64 = 0,
        armor: i64 = 0,
    ) -> None:
        self.skill: Final = skill
        self.skill_level: Final = skill_level
        self.dexterity_bonus: Final = dexterity_bonus
        self.agility_bonus: Final = agility_bonus
        self.strength_bonus: Final = strength_bonus
        self.agility: Final = agility
        self.walk: Final = walk  # a normal move
        self.evasion: Final = evasion
        self.shield: Final = shield  # the part of evasion that a shield gives
        self.armor: Final = armor  # a character's 防御力, or a monster's 防御点
        self.order: i64 = agility  # its place in the round
        self.overload: i64 = 0  # by how much what it holds is too heavy
        self.lost_blows: i64 = 0
        self.usual_attacks: tuple[Attack, ...] = ()  # what a plain attack strikes with
        self.lone_attack: Attack | None = None  # the same, if that is one blow at one foe
        self._usual_missiles: tuple[Attack, ...] | None = None  # and a plain shot, once anyone has asked
        self.wields_first_weapon = False


UNDERIVED: Final = Numbers()


@final
@mypyc_attr(acyclic=True)
class Fighter(Combatant):
    def __init__(self, index: i64, side: Side, name: str, sheet: Sheet, first_weapon: i64) -> None:
        super().__init__(index, side, name, sheet.life, sheet.mind)
        self.sheet: Final = sheet
        self.first_weapon: Final = first_weapon  # among the fight's items
        self.is_character: bool = sheet.is_character
        self.plays_basic: bool = sheet.style is Style.BASIC and not sheet.rules
        self.numbers = UNDERIVED
        self.x: i64 = 0
        self.y: i64 = 0
        self.engaged: Group = 0
        self.main_hand: i64 = NO_ITEM  # a weapon in both hands is in this and in `off_hand`
        self.off_hand: i64 = NO_ITEM
        self.sheathed: Items = 0
        self.slung: Items = 0  # on the back
        self.stones: i64 = 0  # points left in mana stones (魔晶石)
        self.effects: tuple[ActiveEffect, ...] = ()
        self.folded = Folded(sheet)
        self.conditions: i64 = 0  # the folded ones, which nearly every rule reads
        self.is_ordinary = True  # it has no condition, its acts are free, and anyone can reach it
        self.declared: Intent = WAIT
        self.stance: i64 = 0
        self.expected: Group = 0  # those whom 抵抗専念 guards against
        self.provoked: Group = 0  # those who have attacked it while it was confused
        self.met: Group = 0  # the foes on whom its mere sight has been tried
        # Each is the place of a spell on the sheet, and the round from which it can be used again.
        self.cooling: tuple[tuple[int, int], ...] = ()
        # A blow has landed between its kind and the other side, which then has its measure.
        self.blooded = False
        self.spared = False  # felled by a held-back blow
        self.minutes_down: i64 = 0  # at 0 life or less, since its last death check
        self.exit = Exit.NONE
        self._position = Point(0, 0)
        self._last_attack = WAIT
        self._folds: Final = Folds()
        self.as_target: Final = Intent(Action.ATTACK, index)  # the plain attack on it, made once

    def restore(self, other: "Fighter") -> None:
        self.restore_combatant(other)
        self.numbers = other.numbers
        self.x = other.x
        self.y = other.y
        self.engaged = other.engaged
        self.main_hand = other.main_hand
        self.off_hand = other.off_hand
        self.sheathed = other.sheathed
        self.slung = other.slung
        self.stones = other.stones
        self.effects = other.effects
        self.folded = other.folded
        self.conditions = other.conditions
        self.is_ordinary = other.is_ordinary
        self.declared = other.declared
        self.stance = other.stance
        self.expected = other.expected
        self.provoked = other.provoked
        self.met = other.met
        self.cooling = other.cooling
        self.blooded = other.blooded
        self.spared = other.spared
        self.minutes_down = other.minutes_down
        self.exit = other.exit

    def blank(self) -> "Fighter":
        """The same combatant, as its sheet alone has it."""
        return Fighter(self.index, self.side, self.name, self.sheet, self.first_weapon)

    def fold_anew(self, book: Conditions) -> Folded:
        return self._folds.of(self.sheet, self.effects, book)

    def has(self, trait: i64) -> bool:
        return self.folded.traits & trait != 0

    def is_on_field(self) -> bool:
        """Standing or not."""
        return not self.dead and self.exit is not Exit.FLED

    def is_engaged_with(self, other: "Fighter") -> bool:
        return self.engaged & other.bit != 0

    def position(self) -> Point:
        """The same Point until the fighter moves, since every spell asks several times."""
        if self._position.x != self.x or self._position.y != self.y:
            self._position = Point(self.x, self.y)
        return self._position

    def attack_with(self, options: i64, target: i64) -> Intent:
        """A tactic mostly repeats itself, so this hands back its last choice in place of a new one."""
        if self._last_attack.target != target or self._last_attack.options != options:
            self._last_attack = Intent(Action.ATTACK, target, options)
        return self._last_attack

    def bears(self, effect: Effect) -> bool:
        return any(active.is_of(effect) for active in self.effects)

    def effect_with(self, condition: i64) -> ActiveEffect | None:
        for active in self.effects:
            if active.effect.conditions & condition:
                return active
        return None

    def partner(self) -> i64:
        """The other in this fighter's grapple, or NOBODY."""
        grapple = self.effect_with(GRAPPLING)
        return NOBODY if grapple is None else grapple.other

    def holds(self, item: i64) -> bool:
        return item >= 0 and (self.main_hand == item or self.off_hand == item)

    def in_hand(self) -> list[i64]:
        items: list[i64] = [] if self.main_hand == NO_ITEM else [self.main_hand]
        if self.off_hand != NO_ITEM and self.off_hand != self.main_hand:
            items.append(self.off_hand)
        return items

    def at_hand(self) -> list[i64]:
        """In hand, or in a sheath from which it can be drawn as it is used."""
        return self.in_hand() + members(self.sheathed)

    def belongings(self) -> list[i64]:
        return self.in_hand() + members(self.sheathed | self.slung)

    def hands_on(self, item: i64) -> i64:
        return (1 if self.main_hand == item else 0) + (1 if self.off_hand == item else 0)
