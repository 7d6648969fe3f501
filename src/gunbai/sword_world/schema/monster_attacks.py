"""A monster's attacks as a file gives them, with their poisons and riders."""

from typing import Annotated, Any, Self

from pydantic import Field, ValidationError, model_validator

from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import Problem, errors_at, problems_in
from gunbai.schema.words import fold
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.effects import (
    MOST_STEPS,
    EffectModel,
    Resistance,
    TriggerModel,
    check_numbers,
)
from gunbai.sword_world.schema.numbers import (
    Key,
    Metres,
    Rounds,
    Value,
    centimetres,
)
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import (
    UNTIL_DISPELLED,
    Kind,
    Resist,
    Trigger,
)
from gunbai.sword_world.state.sheet import Attack
from gunbai.sword_world.state.terms import AVERAGE_ROLL

WEAPON_WORDS = ("武器", "weapon")
Bilingual = Annotated[Several[Name], Field(min_length=1, max_length=2)]  # one name, or [Japanese, English]


class RiderModel(TriggerModel):
    """What a hit of one attack sets off."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return cls.with_implied_kind(fields) | {"when": "hit"}


class PoisonModel(Model):
    """The short way to write a rider that a wound lets in, and that life resists."""

    toxicity: Value = key("毒性値")
    key_: Key = key("打撃力", default=0)
    bonus: Value = key("追加ダメージ", default=0)
    resist: Resistance | None = key("抵抗", default=None)
    effect: EffectModel | None = key("効果", default=None)
    rounds: Rounds | None = key("持続時間", "duration", default=None)
    delay: Annotated[int, Within(0, 9999)] = key("遅効", default=0)

    def rider(self) -> Trigger:
        effect = self.effect or (None if self.key_ else EffectModel())
        if effect is not None:
            name = effect.name or ("paralyzed" if terms.PARALYZED in effect.conditions else "poisoned")
            effect = effect.model_copy(
                update={"name": name, "conditions": [*effect.conditions, terms.POISONED]}
            )
        damage = {"kind": Kind.DAMAGE, "key_": self.key_, "bonus": self.bonus}
        model = TriggerModel.model_construct(
            None,
            **damage if self.key_ else {"kind": Kind.EFFECT},
            when=terms.ON_HIT,
            at_least=1,
            element=[terms.POISON],
            resist=self.resist or (Resist.REDUCES if self.key_ else Resist.NEGATES),
            resisted_by="life",
            target_number=self.toxicity,
            effect=effect,
            rounds=self.rounds or UNTIL_DISPELLED,
            delay=self.delay,
        )
        return model.trigger("poison")


class AttackModel(Model):
    name: Bilingual = key("名前", "名称", default=["attack"])
    accuracy: Value = key("攻撃点")
    damage: Annotated[int, Within(0, 999)] = key("打撃点")
    weapon: Flag | None = key("武器", default=None)
    traits: Several[Annotated[int, words.ATTACK_TRAITS.validator()]] = key("特性", default=[])
    strength: Value = key("必要筋力", default=10)
    range: Metres | None = key("射程", default=None)
    poison: PoisonModel | None = key("毒", default=None)
    on_hit: Annotated[Several[RiderModel], Field(max_length=MOST_STEPS)] = key("命中時", default=[])

    @model_validator(mode="after")
    def _check_riders(self) -> Self:
        check_numbers(list(self.on_hit), "on_hit")
        return self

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
            riders=(
                *([self.poison.rider()] if self.poison else []),
                *(one.trigger(self.name[0]) for one in self.on_hit),
            ),
        )


Line = Annotated[list[AttackModel], Field(min_length=1, max_length=20)]


def as_lines(value: Any, read: Any) -> Any:
    """Ruling: a flat list is one line, all of which strikes. Nested lists are alternatives."""
    if isinstance(value, list) and (not value or any(isinstance(each, list) for each in value)):
        return read([each if isinstance(each, list) else [each] for each in value])
    try:
        return read([value if isinstance(value, list) else [value]])
    except ValidationError as error:  # the places lose the line that was never written
        raise errors_at(Problem(one.place[1:], one.message) for one in problems_in(error)) from None
