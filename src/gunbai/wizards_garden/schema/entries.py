"""Wizards and monsters, as a file gives them."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, StringConstraints, model_validator

from gunbai.locale import translator
from gunbai.schema.bestiary import Bestiary, MonsterEntry
from gunbai.schema.encounter import Entry
from gunbai.schema.fields import Flag, Several, Within, one_of
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.tactics import Tactic
from gunbai.schema.words import fold
from gunbai.wizards_garden.rules.checks import HIGHEST_ABILITY, LOWEST_ABILITY
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.bestiary import BESTIARY
from gunbai.wizards_garden.schema.orders import Order
from gunbai.wizards_garden.schema.powers import (
    Armor,
    Attack,
    Band,
    EffectModel,
    Item,
    Level,
    SenseWord,
    Special,
    Spell,
    Trait,
    Weapon,
)
from gunbai.wizards_garden.state.sheets import Lore, Power, Profile, Sheet, Skill, Wizardry
from gunbai.wizards_garden.state.terms import BARE_HANDS, OUT_OF_ACTION, Effect, Guard, Nature, Source, Wits

_ = translator("wizards_garden")

MOST_DURABILITY = 9999
MOST_POWERS = 100
CUNNING_AWARENESS = 4

Score = Annotated[int, Within(LOWEST_ABILITY, HIGHEST_ABILITY)]
Resistance = Annotated[int, Within(-99, 99)]
AbilityWord = Annotated[str, words.ABILITIES.validator()]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]


class SpellName(Model):
    """A running spell that is on the sheet of its holder or of an ally."""

    name: Name = key("名前")

    @model_validator(mode="before")
    @classmethod
    def _read_the_bare_name(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"name": data}


RunningSpell = Annotated[
    SpellName | EffectModel, one_of(lambda data: EffectModel if isinstance(data, dict) else SpellName)
]


class GardenEntry(Entry):
    """What wizards and monsters share."""

    durability: Annotated[int, Within(OUT_OF_ACTION + 1, MOST_DURABILITY)] = key("耐久度", "耐久力")
    current_durability: Annotated[int, Within(-99, MOST_DURABILITY)] | None = key(
        "現在耐久度", "現在耐久力", default=None
    )
    level: Level | None = key("レベル", "LV", default=None)
    unknown_name: Name | None = key("不確定名", default=None)
    kind: Name | None = key("種族", default=None)
    hostility: Level | None = key("敵対性", "友好性", default=None)
    fame: Level | None = key("知名度", default=None)
    armor: Several[Armor] = key("防具", "armour", default=[], max_length=MOST_POWERS)
    items: Several[Item] = key("魔導具", default=[], max_length=MOST_POWERS)
    traits: Several[Trait] = key("特殊能力", default=[], max_length=MOST_POWERS)
    running: Several[RunningSpell] = key("発動中", "発動中の魔法", default=[], max_length=MOST_POWERS)
    hidden_from: Several[SenseWord] = key("通じない感覚", default=[])
    band: Band | None = key("間合い", default=None)
    notes: Several[Text] = key("備考", default=[])
    description: Text = key("解説", "説明", default="")
    tactic: Tactic[Order] | None = key("戦術", default=None)

    def starts_standing(self) -> bool:
        return self.current_durability is None or self.current_durability > OUT_OF_ACTION

    @model_validator(mode="after")
    def _check_durability_and_names(self) -> Self:
        if self.current_durability is not None and self.current_durability > self.durability:
            message = _("This is more than the full durability, {durability}.")
            raise error_at(["current_durability"], message.format(durability=self.durability))
        seen = set()
        for field in ("spells", "weapons", "specials", "items"):
            for index, power in enumerate(getattr(self, field, [])):
                if fold(power.name) in seen:
                    message = _("{name} is on this sheet twice. Give each its own name.")
                    raise error_at([field, index, "name"], message.format(name=quoted(power.name)))
                seen.add(fold(power.name))
        return self

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def _sheet(self, profile: Profile, spells: Sequence[Power], arms: Sequence[Power], **more: Any) -> Sheet:
        powers = [*spells, *arms]
        items = [item.power(slot) for slot, item in enumerate(self.items, len(powers))]
        return Sheet(
            self.name,
            self.durability,
            profile,
            powers=(*powers, *items),
            spells=tuple(spells),
            arms=(*arms, *items),
            armor=tuple(armor.power() for armor in self.armor),
            hidden_from=tuple(self.hidden_from),
            traits=tuple(trait.build(Source.INNATE) for trait in self.traits),
            **more,
        )

    def _profile(self, **more: Any) -> Profile:
        return Profile(
            level=self.level,
            unknown_name=self.unknown_name or "",
            kind=self.kind or "",
            kind_key=words.kind_key(self.kind or ""),
            hostility=self.hostility,
            fame=self.fame,
            notes=tuple(self.notes),
            description=self.description,
            **more,
        )


class Abilities(Model):
    power: Score = key("パワー")
    control: Score = key("コントロール")
    sense: Score = key("センス")


class Skills(Model):
    """Ruling: a skill or a technique that a sheet leaves out is level 0, and can be used."""

    shield: Level = key("魔力の楯", "魔力の盾", "mana-shield", default=0)
    martial: Level = key("体術", default=0)


class SkillAbilities(Model):
    """Ruling: the shield is rolled on power and the martial skill on control, unless these differ."""

    shield: AbilityWord = key("魔力の楯", "魔力の盾", "mana-shield", default="power")
    martial: AbilityWord = key("体術", default="control")


class Techniques(Model):
    erase: Level = key("消失", default=0)
    enhance: Level = key("強化", default=0)
    manipulate: Level = key("操作", default=0)
    perceive: Level = key("知覚", default=0)
    create: Level = key("創造", default=0)
    transform: Level = key("変化", default=0)


class Wizard(GardenEntry):
    school: Annotated[str, words.SCHOOLS.validator()] | None = key("系統", default=None)
    abilities: Abilities = key("能力値", "能力")
    skills: Skills = key("技能", default_factory=Skills)
    skill_abilities: SkillAbilities = key("技能の能力値", default_factory=SkillAbilities)
    techniques: Techniques = key("技法", default_factory=Techniques)
    lore: dict[Name, Level] = key("学問", default={})
    spells: Several[Spell] = key("魔法", default=[], max_length=MOST_POWERS)
    weapons: Several[Weapon] = key("武器", default=[], max_length=MOST_POWERS)
    defend: Annotated[Guard, words.GUARDS.validator()] = key("防御", default=Guard.BEST)

    def sheet(self) -> Sheet:
        spells = [spell.power(slot) for slot, spell in enumerate(self.spells)]
        weapons = [weapon.power(slot) for slot, weapon in enumerate(self.weapons, len(spells))]
        slot = len(spells) + len(weapons)
        hands = Power(
            BARE_HANDS, Source.WEAPON, Effect.DAMAGE, 0, fold(BARE_HANDS), slot, nature=Nature.PHYSICAL
        )
        return self._sheet(self._profile(), spells, [*weapons, hands], wizardry=self._wizardry())

    def _wizardry(self) -> Wizardry:
        scores, levels = self.abilities, self.techniques
        return Wizardry(
            self.school or "",
            scores.power,
            scores.control,
            scores.sense,
            shield=Skill("shield", self.skills.shield, getattr(scores, self.skill_abilities.shield)),
            martial=Skill("martial", self.skills.martial, getattr(scores, self.skill_abilities.martial)),
            erase=Skill("erase", levels.erase, scores.power),
            enhance=Skill("enhance", levels.enhance, scores.power),
            manipulate=Skill("manipulate", levels.manipulate, scores.control),
            perceive=Skill("perceive", levels.perceive, scores.control),
            create=Skill("create", levels.create, scores.sense),
            transform=Skill("transform", levels.transform, scores.sense),
            lore=tuple(Lore(subject, words.kind_key(subject), level) for subject, level in self.lore.items()),
        )


def _refuse_ambiguous_lines(value: Any) -> Any:
    if isinstance(value, list) and len(value) > 1 and all(isinstance(item, dict) for item in value):
        raise ValueError(
            _("Put each line of the block in brackets: [[a, b]] go at one foe, and [[a], [b]] at two foes.")
        )
    return value


class Monster(MonsterEntry, GardenEntry):
    bestiary: ClassVar[Bestiary] = BESTIARY

    evasion: Level = key("回避値", "回避")
    anti_magic: Level = key("対魔値", "対魔")
    vigor: Resistance = key("体力", "vigour")
    size: Resistance = key("サイズ")
    awareness: Resistance = key("認識", "知性")
    frequency: Level | None = key("出現頻度", default=None)
    appearing: Text = key("出現数", default="")
    attacks: Annotated[Several[Several[Attack]], BeforeValidator(_refuse_ambiguous_lines)] = key(
        "攻撃力", "攻撃", default=[], max_length=MOST_POWERS
    )
    specials: Several[Special] = key("特殊攻撃", default=[], max_length=MOST_POWERS)
    senses: dict[SenseWord, Level] = key("知覚", "特殊な知覚", "感覚", default={})
    hiding: Level | None = key("隠伏", default=None)
    wits: Annotated[Wits, words.WITS.validator()] | None = key("知能", default=None)
    original: Flag = key("独自データ", default=False)

    def sheet(self) -> Sheet:
        senses = [
            Power(sense.value, Source.INNATE, Effect.SENSING, rating, senses=(sense,))
            for sense, rating in self.senses.items()
        ]
        return self._sheet(
            self._profile(frequency=self.frequency, appearing=self.appearing, original=self.original),
            [],
            [special.power(slot) for slot, special in enumerate(self.specials)],
            evasion=self.evasion,
            anti_magic=self.anti_magic,
            vigor=self.vigor,
            size=self.size,
            awareness=self.awareness,
            wits=self.wits or self._wits_by_awareness(),
            lines=tuple(tuple(attack.line_attack() for attack in line) for line in self.attacks if line),
            senses=tuple(senses),
            hiding=self.hiding,
        )

    def _wits_by_awareness(self) -> Wits:
        if self.awareness < 0:
            return Wits.MINDLESS
        return Wits.CUNNING if self.awareness >= CUNNING_AWARENESS else Wits.ANIMAL


def entry_model(data: Any) -> type[GardenEntry]:
    if Monster.mentions(data, "monster", "evasion", "anti_magic", "attacks"):
        return Wizard if Wizard.mentions(data, "abilities") else Monster
    is_wizard = Wizard.mentions(data, "abilities", "school", "skills", "techniques", "spells", "weapons")
    return Wizard if is_wizard else Monster


WizardOrMonster = Annotated[Wizard | Monster, one_of(entry_model)]
