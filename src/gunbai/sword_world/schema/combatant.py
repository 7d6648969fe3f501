"""What characters and monsters share: where they start, in what state, and how they play."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import PlainValidator

from gunbai.locale import translator
from gunbai.schema.encounter import Entry
from gunbai.schema.fields import Flag, Several, Within
from gunbai.schema.model import Name, key
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.tactics import Tactic
from gunbai.sword_world.rules.magic.spell_numbers import teaches
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.condition_book import bundled_conditions, situations
from gunbai.sword_world.schema.effects import OwnCondition
from gunbai.sword_world.schema.numbers import Position
from gunbai.sword_world.schema.spell_book import bundled_spells, songs_named, spell_book, spells_named
from gunbai.sword_world.schema.spells import God, SpellModel
from gunbai.sword_world.schema.tactic import RuleModel
from gunbai.sword_world.state.abilities import Effect
from gunbai.sword_world.state.sheet import Item, Magic, Sheet
from gunbai.sword_world.state.terms import School

_ = translator("sword_world")


def _situation(value: Any) -> Effect:
    if isinstance(value, dict):
        return OwnCondition.model_validate(value).named_effect()
    return bundled_conditions()[situations().read(value)]


Situation = Annotated[Any, PlainValidator(_situation, json_schema_input_type=str | OwnCondition)]


@dataclass(frozen=True)
class Carried:
    """An item, and where it is at the start: `hands` on it, or else in a sheath or on the back."""

    item: Item
    place: str
    hands: int = 0


@dataclass(frozen=True)
class Kit:
    sheet: Sheet
    carried: list[Carried] = field(default_factory=list)
    summonses: list[SpellModel] = field(default_factory=list)  # those of its spells that bring creatures


class CombatantModel(Entry):
    rank: Annotated[str, words.RANKS.validator()] = key("隊列", default="front")
    position: Position | None = key("位置", default=None)
    tactic: Tactic[RuleModel] | None = key("戦術", default=None)
    conditions: Several[Situation] = key("状態", default=[])
    current_life: Annotated[int, Within(-999, 9999)] | None = key("現在の生命点", default=None)
    current_mind: Annotated[int, Within(0, 9999)] | None = key("現在の精神点", default=None)
    mana_stones: Several[Annotated[int, Within(1, 999)]] = key("魔晶石", default=[])
    sex: Annotated[int, words.SEXES.validator()] = key("性別", default=0)
    spells: list[SpellModel] = key("呪文", default=[])
    god: God | None = key("信仰", "神", default=None)
    songs: Several[Name] = key("呪歌", default=[])
    rare_spells: Several[Name] = key("遺失呪文", default=[])
    only_spells: Several[Name] | None = key("使う呪文", default=None)
    identified: Flag = key("識別済み", default=False)

    def starts_standing(self) -> bool:
        return (self.current_life is None or self.current_life > 0) and self.current_mind != 0

    def starting_effects(self) -> list[Effect]:
        return list(self.conditions)

    def kit(self, modifiers: bool, shared_spells: list[SpellModel]) -> Kit:
        """The sheet without its tactic, and what it carries. `modifiers` is the weapon setting."""
        raise NotImplementedError

    def known_spells(self, magic: list[Magic], shared_spells: list[SpellModel]) -> list[SpellModel]:
        """Every spell of a known school up to its level, but for other gods' and the rare ones not named.

        One defined later replaces one of the same name.
        """
        book = spell_book([*bundled_spells([one.school for one in magic]), *shared_spells])
        taught = [
            spell
            for spell in book
            if any(teaches(one.school, spell.school) and spell.level <= one.level for one in magic)
            and (not spell.gods or self.god in spell.gods)
        ]
        songs = [spell for spell in taught if spell.school is School.SONG]
        if self.songs and not songs:
            raise error_at(
                ["songs"], _("Songs need the bard skill, or a monster's magic of the school “song”.")
            )
        spells = [spell for spell in taught if spell.school is not School.SONG]
        rare = spells_named(self.rare_spells, [spell for spell in book if spell.rare], "rare_spells")
        for spell in rare:
            if spell not in spells:
                message = _("{name} needs level {level} in its school.")
                raise error_at(["rare_spells"], message.format(name=quoted(spell.name), level=spell.level))
        named = {spell.name for spell in rare}
        learned = [spell for spell in spells if not spell.rare or spell.name in named]
        known = spell_book([*learned, *songs_named(self.songs, songs), *self.spells])
        return known if self.only_spells is None else spells_named(self.only_spells, known, "only_spells")
