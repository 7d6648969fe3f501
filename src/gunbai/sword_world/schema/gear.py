"""Weapons, armour and shields as a sheet lists them, and the items that they make."""

import re
from dataclasses import replace
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.armory import Range, WeaponType
from gunbai.sword_world.schema.numbers import Key, Signed, Value
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.sheet import OWN_STRENGTH, Item, Use
from gunbai.sword_world.state.terms import NO_CRITICAL

_ = translator("sword_world")

BASIC_CRITICAL = 10
TWO_HANDED_KEY = 5  # under the basic rule
MITHRIL_KEY = 5
HEAVY_ARMOR_KEY = 5
PLUS = re.compile(r"[+＋]\s?(\d)\s?$")

Place = Annotated[str, words.PLACES.validator()]
Grip = Annotated[int, Within(1, 2), BeforeValidator(lambda value: words.GRIPS.get(value) or value)]
Piece = TypeVar("Piece")
# An item may be given by its name alone.
OrName = Annotated[Piece, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)]


class Gear(Model):
    strength: Value | None = key("必要筋力", "必筋", default=None)
    quality: Annotated[int, Within(0, 5)] = key("高品質", default=0)
    magic: Annotated[int, Within(0, 3)] = key("魔法", default=0)
    silver: Flag = key("銀", "銀製", default=False)
    mithril: Flag = key("ミスリル", default=False)

    def weights(self) -> tuple[int, int]:
        raise NotImplementedError

    def weight(self, bearable: int) -> int:
        """The 必要筋力 that gives the key. Left out, it is the most of its kind that the owner can bear."""
        lightest, heaviest = self.weights()
        return (
            max(lightest, min(heaviest, bearable + self.quality)) if self.strength is None else self.strength
        )

    def required(self, bearable: int) -> int:
        """High quality lowers what the owner needs, and leaves the key."""
        return max(min(1, self.weight(bearable)), self.weight(bearable) - self.quality)

    def material_key(self) -> int:
        return MITHRIL_KEY if self.mithril else 0


class Weapon(Gear):
    name: Name = key("名前", "名称")
    class_: Annotated[str, armory.WEAPON_CLASSES.validator()] | None = key("種別", "分類", default=None)
    hands: Grip | None = key("用法", "手", default=None)
    carried: Place | None = key("所持", "場所", default=None)
    count: Annotated[int, Within(1, 20)] = key("数", "本数", default=1)
    focus: Flag | None = key("発動体", default=None)
    pebbles: Flag = key("小石", default=False)
    # As on the paper sheet, in place of the derived numbers.
    accuracy: Signed | None = key("攻撃力", "attack", default=None)
    key_: Key | None = key("打撃力", default=None)
    critical: Annotated[int, Within(3, NO_CRITICAL)] | None = key("クリティカル値", "C値", default=None)
    extra_damage: Signed | None = key("追加ダメージ", default=None)
    _name_is_its_own: bool = False

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return _with_plus({"name": fields["class_"], **fields} if "class_" in fields else fields)

    @model_validator(mode="after")
    def _check_type(self) -> Self:
        if self.class_ is None and armory.WEAPON_NAMES.get(_without_plus(self.name)) is None:
            message = _("{name} is not in the weapon table, so give its “class”.").format(
                name=quoted(self.name)
            )
            raise error_at(["name"], message + armory.WEAPON_NAMES.hint(self.name))
        fewest, most = self.type().hands
        if self.hands is not None and not fewest <= self.hands <= most:
            message = _("{name} is used in {hands} hand(s).").format(name=quoted(self.name), hands=fewest)
            raise error_at(["hands"], message)
        return self

    def suit(self, strength: int, hands: int) -> None:
        """A stated class stands alone if the table's weapon needs more strength or hands than there are."""
        if self.class_ is not None and (self.required(strength) > strength or self.type().hands[0] > hands):
            self._name_is_its_own = True

    def type(self) -> WeaponType:
        """The table's weapon of that name if the class and the grip agree, or else the plain class."""
        name = armory.WEAPON_NAMES.get(_without_plus(self.name))
        if name is not None and not self._name_is_its_own:
            its_class, named = armory.NAMED_TYPES[name]
            fits = self.hands is None or named.hands[0] <= self.hands <= named.hands[1]
            if self.class_ is None or (self.class_ == its_class and fits):
                return named
        plain = armory.CLASS_TYPES[str(self.class_)]
        grip = self.hands or 0
        return replace(plain, hands=(grip, grip)) if grip in plain.hands else plain

    def weights(self) -> tuple[int, int]:
        return self.type().weights

    def hands_in_use(self, other_hand_free: bool) -> int:
        """Left out, both hands where the table names it a hand-and-a-half weapon and the other is free."""
        fewest, most = self.type().hands
        listed = self.type().weights != armory.SWORD.weights
        return self.hands or (most if other_hand_free and listed else fewest)

    def item(self, bearable: int, modifiers: bool, sorcerer: bool) -> Item:
        kind = self.type()
        weight = self.weight(bearable)
        fewest, most = kind.hands
        uses = []
        for mode, way in [(mode, armory.POLE_MODES[mode]) for mode in kind.modes] or [("", kind)]:
            for hands in range(fewest, most + 1):
                use = replace(self._use(way, weight, hands, modifiers), mode=mode)
                if kind.melee:
                    uses.append(use)
                if kind.shot:
                    uses.append(_as_missile(use, kind.shot, weight, terms.MISSILE))
                if kind.thrown and hands == 1:
                    uses.append(_as_missile(use, kind.thrown, weight, terms.MISSILE | terms.THROWN))
        is_staff = kind.traits & terms.BLUNT and kind.key == armory.STAFF.key
        focus = (sorcerer and is_staff) if self.focus is None else self.focus
        traits = kind.traits & terms.SMALL | (terms.FOCUS if focus else 0)
        reload = kind.reload or int(self.pebbles)
        return Item(self.name, self.required(bearable), tuple(uses), traits, fewest, most, reload)

    def _use(self, kind: WeaponType, weight: int, hands: int, modifiers: bool) -> Use:
        use = table_use(kind, weight, hands, modifiers)
        supernatural = self.magic or self.silver or self.mithril
        return replace(
            use,
            key=use.key + self.material_key(),
            accuracy=use.accuracy + self.magic,
            damage=use.damage + self.magic,
            traits=use.traits | (terms.SUPERNATURAL if supernatural else 0),
        )


def table_use(kind: WeaponType, weight: int, hands: int, modifiers: bool) -> Use:
    """The optional weapon modifiers, or the basic rule: the 必要筋力, +5 in two hands, critical 10."""
    traits = kind.traits if hands == 2 else kind.traits & ~terms.SWEEPS
    if not modifiers:
        fixed = kind.key_per_weight == 0
        basic_key = kind.key[0] if fixed else weight + (TWO_HANDED_KEY if hands == 2 else 0)
        critical = kind.critical if kind.critical >= NO_CRITICAL else BASIC_CRITICAL
        return Use(hands, basic_key, critical, traits=traits & ~terms.GLANCES_OFF_METAL)
    return Use(
        hands=hands,
        key=weight * kind.key_per_weight + kind.key[hands - 1],
        critical=kind.critical,
        accuracy=kind.accuracy[hands - 1],
        traits=traits,
        pull=weight // kind.weight_per_damage if kind.weight_per_damage else OWN_STRENGTH,
    )


def _as_missile(use: Use, reach: Range, weight: int, traits: int) -> Use:
    return replace(
        use,
        traits=use.traits & ~(terms.CHARGES | terms.SWEEPS) | traits,
        range=(reach.base + reach.per_weight * weight) * terms.METRE,
        range_per_strength=reach.per_strength * terms.METRE,
    )


class Armor(Gear):
    name: Name = key("名前", "名称")
    class_: Annotated[str, armory.ARMOR_CLASSES.validator()] = key("種別", "分類")

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return _name_and_class(fields)

    def weights(self) -> tuple[int, int]:
        return armory.ARMOR_TYPES[self.class_].weights

    def armor_key(self, bearable: int, modifiers: bool) -> int:
        """防御力."""
        heavy = modifiers and armory.ARMOR_TYPES[self.class_].heavy
        return self.weight(bearable) + self.material_key() + (HEAVY_ARMOR_KEY if heavy else 0)

    def evasion(self, modifiers: bool) -> int:
        return self.magic - (1 if modifiers and armory.ARMOR_TYPES[self.class_].heavy else 0)

    def traits(self, light: bool) -> int:
        """What it guards against, and which skills it bars. `light` is within half the wearer's strength."""
        kind = armory.ARMOR_TYPES[self.class_]
        quiet = not kind.heavy or (self.class_ == "chain" and self.mithril)
        holds = {
            terms.METAL_ARMOR: kind.metal,
            terms.MAGIC_ARMOR: self.magic > 0,
            terms.GUARDED_THROAT: kind.heavy,
            terms.ARMOR_BARS_THIEF: not (light and quiet),
            terms.ARMOR_BARS_RANGER: not (light and quiet),
            terms.ARMOR_BARS_SORCERY: self.class_ not in ("cloth", "soft-leather"),
            terms.ARMOR_BARS_SPIRITS: kind.metal and not (self.silver or self.mithril),
        }
        return sum(trait for trait, applies in holds.items() if applies)


class Shield(Gear):
    name: Name = key("名前", "名称")
    class_: Annotated[str, armory.SHIELD_CLASSES.validator()] = key("種別", "分類")
    carried: Place = key("所持", "場所", default="hand")

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return _name_and_class(fields)

    def weights(self) -> tuple[int, int]:
        return (armory.SHIELD_WEIGHTS[self.class_],) * 2

    def item(self, bearable: int, modifiers: bool) -> Item:
        """Each gives +1. With the optional modifiers a large one gives +2, and attack -1 if not magic."""
        large = modifiers and self.class_ == "large"
        hindrance = int(large and not self.magic)
        bash = WeaponType(accuracy=(-hindrance,) * 2, key=(0, 0), critical=12)
        by_class = armory.SHIELD_CLASSES.get(self.name) == self.class_
        return Item(
            name=f"{self.class_}-shield" if by_class else self.name,
            strength=self.required(bearable),
            uses=(table_use(bash, self.weight(bearable), 1, modifiers),),
            traits=terms.SHIELD,
            evasion=1 + large + self.magic,
            hindrance=hindrance,
        )


def _name_and_class(fields: dict[str, Any]) -> dict[str, Any]:
    """Either stands in for the other."""
    given = fields.get("name", fields.get("class_"))
    if given is None:
        return fields
    return _with_plus(
        {"name": given, "class_": _without_plus(given) if isinstance(given, str) else given, **fields}
    )


def _with_plus(fields: dict[str, Any]) -> dict[str, Any]:
    """A name such as ブロード・ソード+1 says how magical the item is."""
    plus = PLUS.search(str(fields.get("name", "")))
    return {"magic": plus[1], **fields} if plus else fields


def _without_plus(name: str) -> str:
    return PLUS.sub("", name)
