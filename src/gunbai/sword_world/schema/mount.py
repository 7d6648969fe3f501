"""What a character rides."""

from typing import Any

from gunbai.schema.model import Model, Name, key
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.schema.numbers import Ability, Level
from gunbai.sword_world.state.sheet import Mount

MOUNTS = Vocabulary({"warhorse": ["warhorse", "ウォーホース", "軍馬", "horse", "馬"]})
WARHORSE = {"level": 2, "move": 30}


class MountModel(Model):
    name: Name = key("名前", "名称")
    level: Level = key("レベル", "モンスター・レベル")
    move: Ability = key("移動速度")

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return WARHORSE | fields if MOUNTS.get(fields.get("name")) else fields

    def mount(self) -> Mount:
        return Mount(self.name, self.level, self.move)
