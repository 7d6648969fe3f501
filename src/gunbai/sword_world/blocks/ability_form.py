"""What a row of the vocabulary of special abilities says, and how a text is held against it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from gunbai.locale import N_
from gunbai.sword_world.blocks.details import AFFLICTIONS, ELEMENTS, Details, details_in
from gunbai.sword_world.blocks.records import Record, working

# What is called by the words for its effect, which stay to be read as details.
BY_ITS_EFFECT = (
    f"^(?=[^(]*(?:即死|恐怖|幻覚|{'|'.join(pattern for pattern, *_names in AFFLICTIONS.values())}))"
)
HARMFUL = re.compile("[炎火氷雷毒]|冷気|電撃")  # in a name such as 火球
# What an ability may need. Any one detail of a group will do.
TARGET = ("target_number",)
TOXICITY = ("target_number", "toxicity")
POWER = ("target_number", "power")
REACH = ("cone", "radius", "line", "range")
OUTCOME = ("key", "conditions", "all_rolls", "kind", "fear", "hallucinates", "kills_after", "stuns")
KEY, BONUS, LEVEL, POINTS = ("key",), ("bonus",), ("level",), ("points",)
WANTS: dict[Sequence[str], str] = {
    TARGET: N_("the target number (抵抗の目標値＝14)"),
    TOXICITY: N_("the toxicity (毒性値14)"),
    POWER: N_("the magic power (魔力7)"),
    REACH: N_("how far it reaches (前方半径5メートル, 射程10メートル)"),
    OUTCOME: N_("what it does (打撃力10, 麻痺)"),
    KEY: N_("the key (打撃力10)"),
    BONUS: N_("the extra damage (追加ダメージ5)"),
    LEVEL: N_("the level (3レベル)"),
    POINTS: N_("the points (3点)"),
}


@dataclass(frozen=True)
class Usual:
    """What is taken, and `said` to be, where an ability has one of `with_` and none of `without`."""

    values: Details
    without: Sequence[str]
    said: str
    with_: Sequence[str] = ()


@dataclass(frozen=True)
class Form:
    """An ability that has numbers. `place` is the key that its record goes under, in the entry or an attack.

    A power with a `when` works of itself instead: on a hit, or as a trait.
    """

    called: str
    place: str
    names: tuple[str, str] | None = None
    given: Details = field(default_factory=dict)
    needs: Sequence[Sequence[str]] = ()
    takes: Sequence[str] = ()
    bare: str = ""  # what a number without a label is
    usual: Sequence[Usual] = ()
    record: Callable[[Details], Any] = working
    holds: str = ""  # the trait by which its attack keeps hold of a victim,
    holds_if: str = ""  # if it has this detail

    def read(self, text: str, without: Callable[[str], str] = str) -> Details | None:
        """None unless all of plain `text` is this ability. `without` takes out words known elsewhere."""
        if (called := re.search(self.called, text)) is None:
            return None
        rest = text[called.end() :] if called.lastgroup else re.sub(self.called, "、", text)
        details = details_in(without(rest), self.bare)
        if details is None or not all(map(self.accepts, details)):
            return None
        if called.lastgroup and (element := HARMFUL.search(called[0])):
            details.setdefault("element", [ELEMENTS.spellings[ELEMENTS.read(element[0])][0]])
        return details | called.groupdict()

    def accepts(self, key: str) -> bool:
        return key in self.takes or key in self.given or any(key in group for group in self.needs)

    def completed(self, details: Details) -> tuple[Details, list[str]]:
        """With what is usual where they are silent, and the words for that."""
        details, said = self.given | details, []
        for usual in self.usual:
            if not details.keys() & usual.without and (details.keys() & usual.with_ or not usual.with_):
                details = details | usual.values
                said.append(usual.said)
        return details, said

    def lacks(self, details: Details) -> list[str]:
        """The words for each thing that it needs and is not given. A key needs its extra damage."""
        needs = dict.fromkeys([*self.needs, *[BONUS] * ("key" in details)])
        reached = REACH if "when" in details else None  # what works of itself is not aimed
        return [WANTS[group] for group in needs if not details.keys() & group and group is not reached]

    def named(self, details: Details) -> Record:
        """石化の視線, or 炎のブレス."""
        if self.names is None or "name" in details:
            return {}
        japanese, english = self.names
        elements = [one for one in details.get("element", ()) if one not in self.given.get("element", ())]
        if details.get("conditions") in AFFLICTIONS:
            _pattern, its_japanese, its_english = AFFLICTIONS[details["conditions"]]
        elif elements:
            its_english, its_japanese = ELEMENTS.spellings[ELEMENTS.read(elements[0])][:2]
        else:
            return {"name": japanese, "english": english}
        return {
            "name": f"{its_japanese}の{japanese}",
            "english": f"{its_english} {english}",
        }
