"""A Sword World encounter file."""

from decimal import Decimal
from typing import Annotated, Any

from gunbai.core.tactics import Style
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.fields import Flag, Several, Within, one_of
from gunbai.schema.model import Model, key
from gunbai.schema.problems import Problem
from gunbai.schema.tactics import Tactic
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.combatant import Situation
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.schema.numbers import Metres
from gunbai.sword_world.schema.oversights import repeated_spells, uncastable_spells
from gunbai.sword_world.schema.spells import SpellModel
from gunbai.sword_world.schema.tactic import RuleModel
from gunbai.sword_world.state.terms import Surprise


class RuleSettings(Model):
    weapon_modifiers: Flag = key("武器による修正", default=True)
    monsters_roll: Flag = key("モンスターも振る", default=False)
    two_weapon_limit: Annotated[str, words.TWO_WEAPON_LIMITS.validator()] = key(
        "両手同時攻撃の筋力制限", default="both"
    )


def kind_of(entry: Any) -> type[Character | Monster]:
    return Character if Character.mentions(entry, "abilities", "skills", "weapons", "armor") else Monster


class SwordWorldEncounter(EncounterModel[Annotated[Character | Monster, one_of(kind_of)]]):
    distance: Metres = key("距離", default=Decimal(10))
    frontage: Annotated[int, Within(1, 500)] | None = key("通路の幅", "前線の幅", default=None)
    tactic: Tactic[RuleModel] = key("戦術", default=Style.SMART)
    rules: RuleSettings = key("ルール", default_factory=RuleSettings)
    surprise: Annotated[Surprise, words.SURPRISES.validator()] = key("不意打ち", default=Surprise.NONE)
    monster_check: Flag = key("怪物判定", default=False)
    conditions: Several[Situation] = key("状況", default=[])
    flame: Flag = key("炎", default=True)
    earth: Flag = key("地面", default=True)
    outdoors: Flag = key("屋外", default=True)
    plants: Flag = key("植物", default=True)
    ice: Flag = key("氷雪", default=False)
    corpses: Flag = key("死体", default=False)
    spells: list[SpellModel] = key("呪文", default=[])

    def surroundings(self) -> int:
        """Each is under the key of its word."""
        spellings = words.SURROUNDINGS.spellings
        return sum(flag for flag, (field, *_others) in spellings.items() if getattr(self, field))

    def oversights(self) -> list[Problem]:
        entries, places = [*self.party, *self.enemies], self.entry_places()
        problems = [*repeated_spells(self.spells, ("spells",)), *uncastable_spells(self.spells, entries)]
        for entry in entries:
            problems += repeated_spells(entry.spells, (*places[id(entry)], "spells"))
        return problems
