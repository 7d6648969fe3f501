"""A character: abilities, skills and equipment, from which the sheet's numbers follow."""

from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import Problem, error_at, errors_at, quoted
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.basics.derived_numbers import bonus, half, skilled
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.combatant import Carried, CombatantModel, Kit
from gunbai.sword_world.schema.condition_book import bundled_conditions
from gunbai.sword_world.schema.gear import Armor, Gear, OrName, Shield, Weapon, table_use
from gunbai.sword_world.schema.mount import MountModel
from gunbai.sword_world.schema.numbers import Ability, Key, Level, Points, Signed, Value, given
from gunbai.sword_world.schema.spell_book import spell_book, spells_named, spells_of
from gunbai.sword_world.schema.spells import SpellModel
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import Effect, Spell
from gunbai.sword_world.state.sheet import Magic, Sheet
from gunbai.sword_world.state.terms import School

_ = translator("sword_world")

RUNE_COST = 3
RUNE_SUFFIX = "（共通語）"  # for one who also knows the spell itself
# On sale, but of no use in a fight.
PEACEFUL_RUNES = Vocabulary(
    {
        "tinder": ["Tinder", "ティンダー"],
        "lock": ["Lock", "ロック"],
    }
)
NO_GEAR = Vocabulary({"none": ["none", "なし", "無し", "bare-hands", "素手"]})

SkillLevel = Annotated[int, Within(0, 10)]


class Abilities(Model):
    dexterity: Ability = key("器用度")
    agility: Ability = key("敏捷度")
    intelligence: Ability = key("知力")
    strength: Ability = key("筋力")
    life: Points = key("生命力")
    mind: Points = key("精神力")


class Skills(Model):
    fighter: SkillLevel = key("ファイター", default=0)
    thief: SkillLevel = key("シーフ", default=0)
    ranger: SkillLevel = key("レンジャー", default=0)
    sage: SkillLevel = key("セージ", default=0)
    bard: SkillLevel = key("バード", default=0)
    sorcerer: SkillLevel = key("ソーサラー", default=0)
    shaman: SkillLevel = key("シャーマン", default=0)
    priest: SkillLevel = key("プリースト", default=0)
    dark_priest: SkillLevel = key("ダークプリースト", default=0)
    dragon_priest: SkillLevel = key("ドラゴンプリースト", default=0)

    def schools(self) -> dict[School, int]:
        levels = {
            School.ANCIENT: self.sorcerer,
            School.SPIRIT: self.shaman,
            School.HOLY: self.priest,
            School.DARK: self.dark_priest,
            School.DRAGON: self.dragon_priest,
        }
        return {school: level for school, level in levels.items() if level}


def _is_nothing(value: object) -> bool:
    word = value[0] if isinstance(value, list) and len(value) == 1 else value
    return word is False or (isinstance(word, str) and NO_GEAR.get(word) is not None)


class Character(CombatantModel):
    abilities: Abilities = key("能力値")
    skills: Skills = key("技能", default_factory=Skills)
    weapons: Several[OrName[Weapon]] = key("武器", default=[], max_length=20)
    armor: OrName[Armor] | None = key("鎧", "防具", "armour", default=None)
    shield: OrName[Shield] | None = key("盾", default=None)
    mount: OrName[MountModel] | None = key("騎乗", "乗騎", default=None)
    handedness: Annotated[int, words.HANDEDNESS.validator()] = key("利き腕", default=0)
    focus: Flag = key("発動体", default=False)
    dark_sighted: Flag = key("暗視", default=False)
    runes: Several[Name] = key("共通語魔法", "コモン・ルーン", default=[])
    unknown_name: Name | None = key("不確定名", default=None)
    notes: Several[str] = key("備考", "メモ", default=[])
    # As on the paper sheet, in place of the derived numbers.
    level: Level | None = key("冒険者レベル", default=None)
    evasion: Signed | None = key("回避力", default=None)
    armor_key: Key | None = key("防御力", default=None)
    damage_reduction: Value | None = key("ダメージ減少", default=None)
    life_resistance: Value | None = key("生命力抵抗力", "生命抵抗力", default=None)
    mind_resistance: Value | None = key("精神力抵抗力", "精神抵抗力", default=None)
    magic_power: Value | None = key("魔力", default=None)

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A sheet may say in a word that it has no weapon, armour, shield or mount."""
        gear = ("weapons", "armor", "shield", "mount")
        return {field: value for field, value in fields.items() if not (field in gear and _is_nothing(value))}

    @model_validator(mode="after")
    def _check_gear(self) -> Self:
        """Ruling: gear that cannot be used at all is an error."""
        strength = self.abilities.strength
        held = [weapon for weapon, _hands in self.in_hand()]
        for weapon in self.weapons:
            shares_hands = len(held) + self._shield_in_hand() > 1 and any(weapon is one for one in held)
            weapon.suit(strength, 1 if shares_hands else 2)
        pieces: list[tuple[tuple[str | int, ...], str, Gear]] = [
            (("weapons", place), weapon.name, weapon) for place, weapon in enumerate(self.weapons)
        ]
        pieces += [(("armor",), self.armor.name, self.armor)] if self.armor else []
        pieces += [(("shield",), self.shield.name, self.shield)] if self.shield else []
        heavy = _(
            "{name} needs a strength of {needed}, and the character has {actual}. Choose a lighter one."
        )
        problems = [
            Problem(
                place if gear.strength is None else (*place, "strength"),
                heavy.format(name=quoted(name), needed=gear.required(strength), actual=strength),
            )
            for place, name, gear in pieces
            if gear.required(strength) > strength
        ]
        if sum(hands for _weapon, hands in self.in_hand()) + self._shield_in_hand() > 2:
            message = _(
                "This is more than two hands can hold. Set “carried” to “back” or “sheath” for one item."
            )
            problems.append(Problem(("weapons",), message))
        if self.shield and self.shield.carried == "sheath":
            problems.append(
                Problem(("shield", "carried"), _("A shield is carried in the hand or on the back."))
            )
        if problems:
            raise errors_at(problems)
        return self

    def _shield_in_hand(self) -> bool:
        return self.shield is not None and self.shield.carried == "hand"

    def in_hand(self) -> list[tuple[Weapon, int]]:
        """The first weapon is in hand and the rest sheathed, unless the sheet says otherwise."""
        held = [
            one
            for place, one in enumerate(self.weapons)
            if one.carried == "hand" or not (place or one.carried)
        ]
        other_hand_free = len(held) == 1 and not self._shield_in_hand()
        return [(weapon, weapon.hands_in_use(other_hand_free)) for weapon in held]

    def _bearable(self) -> int:
        """The 必要筋力 of gear that states none: a thief who is no better a fighter takes it light."""
        light = self.skills.thief > 0 and self.skills.thief >= self.skills.fighter
        return half(self.abilities.strength) if light else self.abilities.strength

    def starting_effects(self) -> list[Effect]:
        rides = self.mount and not any(effect.conditions & terms.UNSEATED for effect in self.conditions)
        return [*self.conditions, *([bundled_conditions()["mounted"]] if rides else [])]

    def kit(self, modifiers: bool, shared_spells: list[SpellModel]) -> Kit:
        bearable = self._bearable()
        carried = []
        for weapon in self.weapons:
            item = weapon.item(bearable, modifiers, self.skills.sorcerer > 0)
            hands = next((hands for held, hands in self.in_hand() if held is weapon), 0)
            stowed = Carried(item, "back" if weapon.carried == "back" else "sheath")
            carried += [Carried(item, "hand", hands) if hands else stowed] + [stowed] * (weapon.count - 1)
        if self.shield:
            carried.append(Carried(self.shield.item(bearable, modifiers), self.shield.carried, 1))
        magic = self._magic()
        spells = self.known_spells(magic, shared_spells)
        spells += self._runes({spell.name for spell in spells}, shared_spells)
        return Kit(self._sheet(modifiers, magic, spells), carried, [one for one in spells if one.summons])

    def _magic(self) -> list[Magic]:
        abilities, skills = self.abilities, self.skills
        magic = [
            Magic(school, skill, given(self.magic_power, skill + bonus(abilities.intelligence)))
            for school, skill in skills.schools().items()
        ]
        if self.songs and skills.bard:
            if len(self.songs) > skills.bard:
                message = _("A bard knows one song a level, so {most} at most.")
                raise error_at(["songs"], message.format(most=skills.bard))
            magic.append(Magic(School.SONG, skills.bard, skills.bard + bonus(abilities.mind)))
        return magic

    def _sheet(self, modifiers: bool, magic: list[Magic], spells: list[SpellModel]) -> Sheet:
        abilities, skills, armor = self.abilities, self.skills, self.armor
        level = given(self.level, max(dict(skills).values()))
        # One whose ranger skill is better than their fighter's wears armour that leaves it usable.
        bearable = half(abilities.strength) if skills.ranger > skills.fighter else self._bearable()
        traits = (
            terms.BIPED
            | terms.HUMANOID
            | self.handedness
            | self.sex
            | (terms.WEARS_FOCUS if self.focus else 0)
            | (terms.DARK_SIGHTED if self.dark_sighted else 0)
        )
        if armor:
            traits |= armor.traits(light=armor.required(bearable) <= half(abilities.strength))
        return Sheet(
            name=self.name,
            is_character=True,
            level=level,
            dexterity=abilities.dexterity,
            agility=abilities.agility,
            intelligence=abilities.intelligence,
            strength=abilities.strength,
            life=abilities.life,
            mind=abilities.mind,
            life_resistance=given(self.life_resistance, skilled(level, bonus(abilities.life))),
            mind_resistance=given(self.mind_resistance, skilled(level, bonus(abilities.mind))),
            reduction=given(self.damage_reduction, level + (armor.magic if armor else 0)),
            evasion=armor.evasion(modifiers) if armor else 0,
            traits=traits,
            magic=tuple(magic),
            spells=tuple(self._castable(model) for model in spells),
            notes=(*self.notes, *(["unplayed-songs"] if skills.bard and not self.songs else []))
            + self._unplayed_gear(),
            unknown_name=self.unknown_name or "",
            fighter=skills.fighter,
            thief=skills.thief,
            ranger=skills.ranger,
            sage=skills.sage,
            armor_name=armor.name if armor else "",
            armor_key=given(self.armor_key, armor.armor_key(bearable, modifiers) if armor else 0),
            armor_strength=armor.required(bearable) if armor else 0,
            bare_hands=table_use(armory.BARE_HANDS, 0, 1, modifiers),
            mount=self.mount.mount() if self.mount else None,
        )

    def _unplayed_gear(self) -> tuple[str, ...]:
        parries = any(weapon.type().parries for weapon in self.weapons)
        return ("unplayed-parry",) * parries + ("unplayed-mount",) * (self.mount is not None)

    def _runes(self, known: set[str], shared_spells: list[SpellModel]) -> list[SpellModel]:
        """共通語魔法: anyone can cast one, for a flat 3 points."""
        if not self.runes:
            return []
        on_sale = [model for model in spell_book([*spells_of(School.ANCIENT), *shared_spells]) if model.rune]
        runes = []
        for model in spells_named(self.runes, on_sale, "runes", PEACEFUL_RUNES):
            changes: dict[str, object] = {"school": School.COMMON, "cost": RUNE_COST}
            if model.name in known:
                changes |= {"name": model.name + RUNE_SUFFIX, "english": f"{model.names()[0]} (rune)"}
            runes.append(model.model_copy(update=changes))
        return runes

    @staticmethod
    def _castable(model: SpellModel) -> Spell:
        """A rune's effect is that of the spell itself, so that the two do not stack."""
        spell = model.spell()
        if spell.effect is None:
            return spell
        return replace(
            spell, effect=replace(spell.effect, label=spell.effect.label.removesuffix(RUNE_SUFFIX))
        )
