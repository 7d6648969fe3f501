"""A monster: the fixed values of its block."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, PlainValidator, ValidationError, WrapValidator

from gunbai.locale import listed, translator
from gunbai.schema.bestiary import Bestiary, MonsterEntry
from gunbai.schema.fields import Flag, Several, Within, number_text
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import Problem, error_at, errors_at, problems_in
from gunbai.schema.words import fold
from gunbai.sword_world.rules.basics.derived_numbers import BARE_HANDS_NAME
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.abilities import ability_named
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.schema.combatant import Carried, CombatantModel, Kit, glossary_of
from gunbai.sword_world.schema.effects import EffectModel, Element, NamedEffect, immunity_of
from gunbai.sword_world.schema.numbers import (
    Ability,
    Key,
    Level,
    Metres,
    Points,
    Rounds,
    Value,
    centimetres,
    given,
    mask,
)
from gunbai.sword_world.schema.spells import BreathModel, SpellModel
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import REGENERATION, Effect
from gunbai.sword_world.state.sheet import Attack, Item, Magic, Sheet, Venom
from gunbai.sword_world.state.terms import AVERAGE_ROLL, Intellect, School

_ = translator("sword_world")

ONLY_FOR_WHAT_ENDS = ("key_", "slot", "ends_on_blow", "resisted_each_round", "concentration", "target_score")
NATURAL_CONDITIONS = terms.AIRBORNE | terms.ELUSIVE | terms.MISSILE_PROOF | terms.ROOTED | terms.SILENCED
USUAL_MIND = 10
WEAPON_DAMAGE = 2  # what a weapon adds to bare hands: the 打撃点 of a key of 10
WEAPON_WORDS = ("武器", "weapon")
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
# One name, or [Japanese, English].
Bilingual = Annotated[Several[Name], Field(min_length=1, max_length=2)]
Note = Annotated[Several[Text], Field(min_length=1, max_length=2)]


class PoisonModel(Model):
    toxicity: Value = key("毒性値")
    key_: Key = key("打撃力", default=0)
    effect: EffectModel | None = key("効果", default=None)
    rounds: Rounds | None = key("持続時間", "duration", default=None)
    delay: Annotated[int, Within(0, 9999)] = key("遅効", default=0)

    def venom(self) -> Venom:
        model = self.effect or EffectModel()
        label = "paralyzed" if terms.PARALYZED in model.conditions else "poisoned"
        effect, rounds = model.effect(label, conditions=terms.POISONED), self.rounds or 0
        if self.delay:
            effect = Effect("poison-spreading", terms.POISONED, sequel=effect, sequel_rounds=rounds)
        return Venom(self.toxicity, effect, self.key_, rounds, self.delay)


class AttackModel(Model):
    name: Bilingual = key("名前", "名称", default=["attack"])
    accuracy: Value = key("攻撃点")
    damage: Annotated[int, Within(0, 999)] = key("打撃点")
    weapon: Flag | None = key("武器", default=None)
    traits: Several[Annotated[int, words.ATTACK_TRAITS.validator()]] = key("特性", default=[])
    strength: Value = key("必要筋力", default=10)
    range: Metres | None = key("射程", default=None)
    poison: PoisonModel | None = key("毒", default=None)

    def uses_weapon(self) -> bool:
        return fold(self.name[0]) in WEAPON_WORDS if self.weapon is None else self.weapon

    def attack(self) -> Attack:
        traits = mask(self.traits) | (terms.MONSTER_WEAPON if self.uses_weapon() else terms.SMALL)
        return Attack(
            self.name[0],
            self.accuracy - AVERAGE_ROLL,
            self.damage,
            traits=traits | (terms.MISSILE if self.range else 0),
            strength=self.strength,
            range=centimetres(self.range) if self.range else 0,
            venom=self.poison.venom() if self.poison else None,
        )


class MagicModel(Model):
    school: Annotated[School, words.SCHOOLS.validator()] = key("系統")
    level: Annotated[int, Within(1, 30)] = key("レベル")
    power: Value = key("魔力")


Line = Annotated[list[AttackModel], Field(min_length=1, max_length=20)]


def _as_lines(value: Any, read: Any) -> Any:
    """Ruling: a flat list is one line, all of which strikes. Nested lists are alternatives."""
    if isinstance(value, list) and (not value or any(isinstance(each, list) for each in value)):
        return read([each if isinstance(each, list) else [each] for each in value])
    try:
        return read([value if isinstance(value, list) else [value]])
    except ValidationError as error:  # the places lose the line that was never written
        raise errors_at(Problem(one.place[1:], one.message) for one in problems_in(error)) from None


def _mind(value: object) -> int:
    """A dash is a monster with no mind points."""
    dash = number_text(value) in ("-", "なし", "none")
    return 0 if dash else Within(0, 9999).read(value)


def _trait(value: Any) -> int | Effect:
    """One of the game's words, or a record of the GM's own."""
    if not isinstance(value, dict):
        return words.MONSTER_TRAITS.read(value)
    model = NamedEffect.model_validate(value)
    for field in ONLY_FOR_WHAT_ENDS:
        if getattr(model, field) != NamedEffect.model_fields[field].default:
            raise error_at(
                [field], _("A trait never ends and enchants nothing. Put this under “conditions”.")
            )
    if mask(model.conditions) & ~NATURAL_CONDITIONS:
        allowed = listed([words.CONDITIONS.name(one) for one in words.CONDITIONS if one & NATURAL_CONDITIONS])
        raise error_at(["conditions"], _("A trait can bring only these: {allowed}.").format(allowed=allowed))
    return model.named_effect()


TRAIT_WORD = words.MONSTER_TRAITS.validator().json_schema_input_type
Trait = Annotated[Any, PlainValidator(_trait, json_schema_input_type=TRAIT_WORD | NamedEffect)]


class Monster(CombatantModel, MonsterEntry):
    bestiary: ClassVar[Bestiary] = BESTIARY

    level: Level = key("レベル", "モンスター・レベル")
    agility: Ability = key("敏捷度")
    move: Value | None = key("移動速度", default=None)
    air_move: Value | None = key("飛行速度", default=None)
    attacks: Annotated[
        list[Line], Field(max_length=20), WrapValidator(_as_lines, json_schema_input_type=Line | list[Line])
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
    notes: Several[Note] = key("特殊能力", "備考", default=[])

    def _kind(self) -> str:
        """A bundled monster is of one kind, whatever each is called."""
        names = self.bestiary.names
        return names.spellings[names.read(self.monster)][0] if self.monster else self.name

    def _with_notes(self, key: str) -> int:
        """The traits or the elements under `key`, with any that a note names."""
        named = filter(None, (ability_named(note[0]) for note in self.notes))
        stated = [value for value in getattr(self, key) if isinstance(value, int)]
        return mask([*stated, *(value for its_key, value, _word in named if its_key == key)])

    def _abilities(self) -> tuple[Effect, ...]:
        records = [trait for trait in self.traits if isinstance(trait, Effect)]
        if self.regeneration:
            mending = {"when": "round-end", "kind": "heal", "points": self.regeneration}
            records.append(EffectModel.model_validate({"triggers": mending}).effect(REGENERATION))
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
        spells = [*self.breath, *self.known_spells(magic, shared_spells)]
        attacks = [attack for line in self.attacks for attack in line]
        pairs = [self.unknown_name or [], *self.notes, *(attack.name for attack in attacks)]
        usual_resistance = 8 + self.level  # Ruling: where a block leaves one out.
        abilities = self._abilities()
        aloft = any(effect.conditions & terms.AIRBORNE for effect in (*self.conditions, *abilities))
        flying = self.air_move is not None and aloft
        traits = self._with_notes("traits")
        unplayed = [note[0] for note in self.notes if not ability_named(note[0])] + self.unplayed_magic(magic)
        if self.air_move and not flying:
            unplayed.append("unplayed-flight")
        move = self.air_move if flying else self.move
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
            glossary=glossary_of(spells) + tuple((pair[0], pair[1]) for pair in pairs if len(pair) == 2),
            kind=self._kind(),
            move=given(move, self.agility),
            lines=self._lines(),
            fame=self.fame,
            intellect=self.intellect,
            abilities=abilities,
        )
        weapons = [Item(one.name[0], 0, traits=terms.MONSTER_WEAPON) for one in attacks if one.uses_weapon()]
        return Kit(sheet, [Carried(weapon, "hand", 1) for weapon in weapons[:1]])
