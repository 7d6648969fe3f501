"""A monster: the fixed values of its block."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, PlainValidator, WrapValidator

from gunbai.locale import listed, translator
from gunbai.schema.bestiary import Bestiary, MonsterEntry
from gunbai.schema.fields import Several, Within, mask, number_text
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import error_at
from gunbai.sword_world.rules.basics.derived_numbers import BARE_HANDS_NAME
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.ability_notes import ability_named
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.schema.combatant import Carried, CombatantModel, Kit
from gunbai.sword_world.schema.effects import (
    EffectModel,
    Element,
    NamedEffect,
    immunity_of,
)
from gunbai.sword_world.schema.monster_attacks import Bilingual, Line, as_lines
from gunbai.sword_world.schema.numbers import (
    Ability,
    Level,
    Metres,
    Points,
    Value,
    centimetres,
    given,
)
from gunbai.sword_world.schema.spells import BreathModel, PowerModel, SpellModel
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    REGENERATION,
    Effect,
    Tie,
)
from gunbai.sword_world.state.sheet import Attack, Item, Limb, Link, Magic, Sheet
from gunbai.sword_world.state.terms import AVERAGE_ROLL, Intellect, School

_ = translator("sword_world")

ONLY_FOR_WHAT_ENDS = (
    *("key_", "slot", "ends_on_blow", "resisted_each_round", "concentration", "target_score"),
    *("absorbs", "sung", "lasts_while", "tenacity", "halted_by", "stacks", "tightens"),
)
NATURAL_CONDITIONS = (
    terms.AIRBORNE | terms.ELUSIVE | terms.MISSILE_PROOF | terms.ROOTED | terms.SILENCED
) | (terms.INVISIBLE | terms.SPELL_PROOF | terms.AMPHIBIOUS | terms.AFLOAT | terms.LIT)
USUAL_MIND = 10
WITHOUT_A_BODY = {"evasion": 0, "defense": 0, "life": 1, "life_resistance": None}  # nothing tests these
WEAPON_DAMAGE = 2  # what a weapon adds to bare hands: the 打撃点 of a key of 10
# 知能 as a score, for the order of declarations: the middle of each range.
INTELLIGENCE = {
    Intellect.NONE: 0,
    Intellect.ALMOST_NONE: 1,
    Intellect.OBEYS: 1,
    Intellect.ANIMAL: 4,
    Intellect.LOW: 7,
    Intellect.HUMAN: 12,
    Intellect.HIGH: 19,
    Intellect.VERY_HIGH: 24,
}

Text = Annotated[str, Field(min_length=1, max_length=1000)]
Note = Annotated[Several[Text], Field(min_length=1, max_length=2)]


class MagicModel(Model):
    school: Annotated[School, words.SCHOOLS.validator()] = key("系統")
    level: Annotated[int, Within(1, 30)] = key("レベル")
    power: Value = key("魔力")
    spirits: Several[Element] = key("精霊", default=[])

    def allows(self, spell: SpellModel) -> bool:
        return spell.school is not self.school or not self.spirits or spell.spirit in self.spirits


class LimbModel(Model):
    defense: Value = key("防御点", "defence")
    life: Points = key("生命点")


class LinkModel(Model):
    """The others without whom a monster stops. `name` is a bundled monster's, or an entry's."""

    name: Name = key("名前", "名称")
    count: Annotated[int, Within(1, 99)] = key("数", default=1)
    carried: NamedEffect | None = key("運ばれる間", default=None)

    def link(self) -> Link:
        effect = self.carried and replace(self.carried.named_effect(), tie=Tie.SOURCE)
        return Link(_kind_called(self.name), self.count, effect or None)


def _kind_called(name: str) -> str:
    """A bundled monster is of one kind, whatever each is called."""
    index = BESTIARY.names.get(name)
    return name if index is None else BESTIARY.names.spellings[index][0]


def _is_dash(value: object) -> bool:
    return number_text(value) in ("-", "なし", "none")


def _mind(value: object) -> int:
    """A dash is a monster with no mind points."""
    return 0 if _is_dash(value) else Within(0, 9999).read(value)


def _trait(value: Any) -> int | NamedEffect:
    """One of the game's words, or a record of the GM's own."""
    if not isinstance(value, dict):
        return words.MONSTER_TRAITS.read(value)
    model = NamedEffect.model_validate(value)
    for field in model.given(*ONLY_FOR_WHAT_ENDS):
        raise error_at([field], _("A trait never ends and enchants nothing. Put this under “conditions”."))
    if mask(model.conditions) & ~NATURAL_CONDITIONS:
        allowed = listed([words.CONDITIONS.name(one) for one in words.CONDITIONS if one & NATURAL_CONDITIONS])
        raise error_at(["conditions"], _("A trait can bring only these: {allowed}.").format(allowed=allowed))
    return model


TRAIT_WORD = words.MONSTER_TRAITS.validator().json_schema_input_type
Trait = Annotated[Any, PlainValidator(_trait, json_schema_input_type=TRAIT_WORD | NamedEffect)]


class Monster(CombatantModel, MonsterEntry):
    bestiary: ClassVar[Bestiary] = BESTIARY

    level: Level = key("レベル", "モンスター・レベル")
    agility: Ability = key("敏捷度")
    move: Value | None = key("移動速度", default=None)
    air_move: Value | None = key("飛行速度", default=None)
    attacks: Annotated[
        list[Line], Field(max_length=20), WrapValidator(as_lines, json_schema_input_type=Line | list[Line])
    ] = key("攻撃")
    evasion: Value = key("回避点")
    defense: Value = key("防御点", "defence")
    life: Points = key("生命点")
    life_resistance: Value | None = key("生命抵抗値", default=None)
    mind: Annotated[int, BeforeValidator(_mind, json_schema_input_type=int | str)] = key(
        "精神点", default=USUAL_MIND
    )
    mind_resistance: Value | None = key("精神抵抗値", default=None)
    fame: Value = key("知名度", default=10)
    unknown_name: Bilingual | None = key("不確定名", default=None)
    intellect: Annotated[Intellect, words.INTELLECTS.validator()] = key("知能", default=Intellect.LOW)
    body: Annotated[int, words.BODIES.validator()] = key("体型", default=terms.BIPED | terms.HUMANOID)
    traits: Several[Trait] = key("特性", default=[])
    weak_to: Several[Element] = key("弱い属性", default=[])
    strong_to: Several[Element] = key("強い属性", default=[])
    immune_to: Several[Element] = key("無効な属性", default=[])
    regeneration: Value = key("再生", default=0)
    magic: Several[MagicModel] = key("魔法", default=[])
    breath: Several[BreathModel] = key("ブレス", default=[])
    powers: Several[PowerModel] = key("特殊攻撃", default=[])
    most_on_one: Annotated[int, Within(0, 20)] = key("同じ目標への攻撃回数", default=0)
    camouflage: Value = key("擬態", default=0)
    teleport: Metres | None = key("瞬間移動", default=None)
    limb: LimbModel | None = key("切れる部位", default=None)
    depends_on: Several[LinkModel] = key("欠かせない仲間", default=[])
    notes: Several[Note] = key("特殊能力", "備考", default=[])

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """The block of one that is bodiless has dashes for the numbers of a body."""
        fields = super().with_defaults(fields)
        traits = [
            words.MONSTER_TRAITS.get(one) for one in cls.listed(fields, "traits") if isinstance(one, str)
        ]
        if not any(trait and trait & terms.BODILESS for trait in traits):
            return fields
        return fields | {key: none for key, none in WITHOUT_A_BODY.items() if _is_dash(fields.get(key, "-"))}

    def _with_notes(self, key: str) -> int:
        """The traits or the elements under `key`, with any that a note names."""
        named = filter(None, (ability_named(note[0]) for note in self.notes))
        stated = [value for value in getattr(self, key) if isinstance(value, int)]
        return mask([*stated, *(value for its_key, value in named if its_key == key)])

    def _abilities(self) -> tuple[Effect, ...]:
        records = [trait.named_effect() for trait in self.traits if isinstance(trait, NamedEffect)]
        if self.regeneration:
            mending = {"when": "round-end", "kind": "heal", "points": self.regeneration}
            shuns_the_sun = any(record.only_while & terms.SUNLIT for record in records)
            model = EffectModel.model_validate({"triggers": mending, "unless": ["sunlit"] * shuns_the_sun})
            records.append(model.effect(REGENERATION))
        return tuple(records)

    def _lines(self) -> tuple[tuple[Attack, ...], ...]:
        """Ruling: one that has nothing to strike with but a weapon has its bare hands too."""
        lines = [tuple(attack.attack() for attack in line) for line in self.attacks]
        blows = [attack for line in lines for attack in line]
        weapons = [blow for blow in blows if blow.traits & terms.MONSTER_WEAPON]
        if weapons and all(blow.traits & (terms.MONSTER_WEAPON | terms.MISSILE) for blow in blows):
            damage = max(0, weapons[0].damage - WEAPON_DAMAGE)
            lines.append((Attack(BARE_HANDS_NAME, weapons[0].accuracy, damage, traits=terms.SMALL),))
        return tuple(lines)

    def kit(self, modifiers: bool, shared_spells: list[SpellModel]) -> Kit:
        magic = [Magic(one.school, one.level, one.power) for one in self.magic]
        known = self.known_spells(magic, shared_spells)
        spells: list[SpellModel] = [*self.breath, *self.powers]
        spells += [
            spell for spell in known if spell in self.spells or all(one.allows(spell) for one in self.magic)
        ]
        attacks = [attack for line in self.attacks for attack in line]
        pairs = [self.unknown_name or [], *self.notes, *(attack.name for attack in attacks)]
        usual_resistance = 8 + self.level  # Ruling: where a block leaves one out.
        traits = self._with_notes("traits")
        unplayed = [note[0] for note in self.notes if not ability_named(note[0])]
        sheet = Sheet(
            name=self.name,
            is_character=False,
            level=self.level,
            agility=self.agility,
            intelligence=INTELLIGENCE[self.intellect],
            life=self.life,
            mind=self.mind,
            life_resistance=given(self.life_resistance, usual_resistance) - AVERAGE_ROLL,
            mind_resistance=given(self.mind_resistance, usual_resistance) - AVERAGE_ROLL,
            reduction=self.defense,
            evasion=self.evasion - AVERAGE_ROLL,
            traits=self.body | traits | self.sex,
            magic=tuple(magic),
            spells=tuple(model.spell() for model in spells),
            weak_to=self._with_notes("weak_to"),
            strong_to=self._with_notes("strong_to"),
            immune_to=self._with_notes("immune_to") | immunity_of(traits),
            notes=tuple(unplayed),
            unknown_name=self.unknown_name[0] if self.unknown_name else "",
            glossary=tuple((pair[0], pair[1]) for pair in pairs if len(pair) == 2),
            kind=_kind_called(self.monster) if self.monster else self.name,
            move=given(self.move, self.agility),
            air_move=self.air_move or 0,
            most_on_one=self.most_on_one,
            camouflage=self.camouflage,
            teleport=centimetres(self.teleport) if self.teleport else 0,
            limb=Limb(self.limb.defense, self.limb.life) if self.limb else None,
            links=tuple(model.link() for model in self.depends_on),
            lines=self._lines(),
            fame=self.fame,
            intellect=self.intellect,
            abilities=self._abilities(),
        )
        weapons = [Item(one.name[0], 0, traits=terms.MONSTER_WEAPON) for one in attacks if one.uses_weapon()]
        return Kit(
            sheet,
            [Carried(weapon, "hand", 1) for weapon in weapons[:1]],
            [one for one in spells if one.summons],
        )
