"""The parts of a spell that bring something onto the field: its creatures, or its wall."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import PlainValidator, model_validator

from gunbai.locale import translator
from gunbai.schema.fields import Flag, Several, Within, mask
from gunbai.schema.model import Model, key
from gunbai.schema.problems import error_at
from gunbai.sword_world.rules.magic.spell_numbers import range_of
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.schema.effects import Working
from gunbai.sword_world.schema.numbers import Metres, centimetres
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import SELF, Barrier, Effect, Resist, Spell, Summons, Tie, Trigger
from gunbai.sword_world.state.intent import WAIT

_ = translator("sword_world")

MOST_AT_ONCE = 12
OF_AN_ENTRY = ("count", "arrives", "rank", "position", "current_life", "current_mind", "mana_stones")
ANY_MEANS = terms.BY_MELEE | terms.BY_MISSILE | terms.BY_MAGIC


def _creature(value: Any) -> Any:
    """A bundled monster's name, or a block."""
    from gunbai.sword_world.schema.monster import Monster  # which has spells, and so imports this

    if not isinstance(value, dict):
        BESTIARY.names.read(value)
        return value
    block = Monster.model_validate(value)
    for field in block.given(*OF_AN_ENTRY):
        raise error_at([field], _("The spell settles this for a summoned creature. Take it out."))
    return block


class SummonsModel(Model):
    creature: Annotated[Any, PlainValidator(_creature, json_schema_input_type=str | dict[str, Any])] = key(
        "モンスター", "monster"
    )
    count: Annotated[int, Within(1, MOST_AT_ONCE)] = key("数", "体数", default=1)
    most: Annotated[int, Within(1, MOST_AT_ONCE)] | None = key("同時に従える数", default=None)
    reluctant: Flag = key("召喚表", default=False)
    unless_listed: Flag = key("最初からいれば呼ばない", default=False)
    takes_no_action: Flag = key("行動を使わない", default=False)

    def slots(self) -> int:
        return self.most or self.count

    def applied_to(self, spell: Spell) -> Spell:
        """The spell's effect is what its creatures bear. One set on a foe is real to that one alone."""
        given = spell.effect or Effect(spell.name, magical=True)
        bond, mark = replace(given, conditions=given.conditions | terms.SUMMONED), None
        if not spell.helpful:
            bond = replace(bond, out_of_reach_of=ANY_MEANS, reached_by=terms.STALKED)
            mark = Effect(bond.label, terms.STALKED, magical=True, tie=Tie.SOURCE)
            mark = replace(mark, target_score=bond.target_score, tenacity=bond.tenacity)
        summons = Summons(bond, self.count, range_of(spell, WAIT), self.reluctant, self.unless_listed, mark)
        summons = replace(summons, takes_no_action=self.takes_no_action and spell.helpful)
        reach = SELF if spell.helpful else spell.range
        return replace(spell, steps=spell.steps[:1], effect=None, range=reach, summons=summons)


class CrossingModel(Working):
    """What a wall does to one who walks into it."""

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return cls.with_implied_kind(fields)

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        self.check_working(asks=False)
        return self

    def spell(self, name: str) -> Spell:
        return self.working(name, Resist.REDUCES if self.is_reducible() else Resist.NEGATES, magical=True)


class WallModel(Model):
    length: Metres = key("長さ", default=Decimal(10))
    blocks: Several[Annotated[int, words.BLOCKED.validator()]] = key("遮るもの", default=[])
    crossing: CrossingModel | None = key("触れたとき", default=None)
    repels: Flag = key("押し戻す", default=False)

    def applied_to(self, spell: Spell) -> Spell:
        crossing = None
        if self.crossing is not None:
            working = self.crossing.spell(spell.name)
            crossing = Trigger(terms.ON_HIT, replace(working, spirit=working.spirit or spell.spirit))
        elif self.repels:  # it does nothing else, but is resisted all the same
            crossing = Trigger(terms.ON_HIT, replace(spell, resist=Resist.NEGATES))
        wall = Barrier(centimetres(self.length), mask(self.blocks), crossing, self.repels)
        return replace(spell, resist=Resist.NONE, wall=wall)
