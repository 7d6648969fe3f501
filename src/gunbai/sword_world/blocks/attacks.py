"""A monster's lines of attack: `攻撃点＝牙：10／爪：11×2` with `打撃点＝9＋毒／8×2`."""

import re
from dataclasses import dataclass, replace
from typing import Any

from gunbai.core.blocks import Draft, Field
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, items_of, number_in, numbers_in, unreadable
from gunbai.schema.words import fold
from gunbai.sword_world.blocks.details import METRES
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.monster_attacks import WEAPON_WORDS
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.terms import AVERAGE_ROLL

_ = translator("sword_world")

NAME_AFTER = re.compile(r"\((?P<name>[^\W\d]+)\)$")
TIMES = re.compile(
    r"\s?(?:[×x*]\s?([1-9][0-9]?)(?![0-9])回?|\(?(?<![0-9])([1-9][0-9]?)\s?(?:回(?:攻撃)?|times)\)?)",
    re.IGNORECASE,
)
RANGE = re.compile(
    rf"\(?(?:射程距離|射程|距離|range)[\s:=は]*(?:{METRES}|([0-9]{{1,3}}))\)?|\({METRES}\)", re.IGNORECASE
)
EACH_FOE = re.compile(r"\((?:[^()0-9]{0,12}(?:全員|すべて|全て)に?|all engaged)\)", re.IGNORECASE)
NAMED = re.compile(r"(?P<name>[^0-9:=]*)[:=]?(?P<value>.*)")
EITHER_NAME = re.compile(r"(?<![ぁ-ん])か(?![ぁ-ん])|(?<=武器)か|または|もしくは| or ")
# 16+毒, and 触手(締めつけ)
RIDER = re.compile(r"\s?(?:\+\s?(?P<added>[^\W\d][^0-9]*)|\((?P<bracketed>[^\W\d][^()0-9]*)\))$")
NO_DAMAGE = re.compile(r"特殊|(?:本文|解説|下記)参照|special|see description", re.IGNORECASE)
WEAPON = re.compile("[大長短小]?(?:剣|刀|槍|斧|棍棒|こん棒)")
MISSILES = {"弩": "crossbow", "弓": "bow", "投石": "sling"}


def fixed_value(text: str, field: Field, draft: Draft) -> int:
    """In 10(3), the bracket is the value less 7."""
    value, bracket = numbers_in(text, field, draft, "10(3)")
    if bracket not in (None, value - AVERAGE_ROLL):
        message = _("In {label} {value}({bracket}), the bracket should be 7 less. Correct one of the two.")
        raise ValueError(message.format(label=field.label, value=value, bracket=bracket))
    return value


@dataclass(frozen=True)
class Mark:
    """Words on an attack that point to a special ability, and the note to keep if there is none."""

    words: str
    note: str
    field: Field


@dataclass
class Blow:
    entry: dict[str, Any]
    marks: list[Mark]

    @property
    def name(self) -> str:
        return str(self.entry.get("name", ""))

    def uses_weapon(self) -> bool:
        return "weapon" in self.entry or fold(self.name) in WEAPON_WORDS

    def seizes(self) -> bool:
        return any(words.ATTACK_TRAITS.read(trait) & terms.SEIZES for trait in self.entry.get("traits", []))

    def give(self, trait: int) -> None:
        traits = [*self.entry.get("traits", []), words.ATTACK_TRAITS.name(trait)]
        self.entry["traits"] = list(dict.fromkeys(traits))


@dataclass(frozen=True)
class _Item:
    """One attack's part of either field."""

    name: str
    value: str
    marks: tuple[Mark, ...] = ()
    range: int = 0
    each_foe: bool = False


class Attacks:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.blows: list[Blow] = []

    def read(self, accuracies: Field, damages: Field) -> None:
        draft = self.draft
        if is_nothing(accuracies.text) and accuracies.text and is_nothing(damages.text):
            draft.put("attacks", draft.values.get("attacks", []), accuracies)
            return
        line = _paired(_items(accuracies), _items(damages))
        for blow, wound in line:
            if wound.name not in ("", blow.name):
                draft.note(f"{damages.label} {wound.name}{wound.value}", damages)
        numbers = [
            (fixed_value(blow.value, accuracies, draft), number_in(wound.value, damages, draft, "7"))
            for blow, wound in line
        ]
        # 武器か牙 is a choice of two lines.
        (first, its_wound), *rest = line
        for name in [first.name] if rest else EITHER_NAME.split(first.name):
            pairs = [(replace(first, name=name.strip()), its_wound), *rest]
            blows = [_blow(*pair, *points) for pair, points in zip(pairs, numbers, strict=True)]
            self.blows += blows
            draft.add("attacks", [blow.entry for blow in blows], accuracies)

    def finish(self) -> None:
        """A missile that is given no range has the shortest of its kind in the table of weapons."""
        for blow in self.blows:
            kind = next((kind for word, kind in MISSILES.items() if word in blow.name), None)
            weapon = armory.WEAPON_NAMES.get(blow.name) or kind
            table = armory.NAMED_TYPES[weapon][1] if weapon else None
            if (
                table
                and not table.melee
                and "range" not in blow.entry
                and (far := table.shot or table.thrown)
            ):
                blow.entry["range"] = far.base
                message = _("“{name}” has no range (射程), so it has the {metres} m of the table of weapons.")
                self.draft.remarks.append(message.format(name=blow.name, metres=far.base))


def _blow(blow: _Item, wound: _Item, accuracy: int, damage: int) -> Blow:
    entry: dict[str, Any] = {"name": blow.name} if blow.name else {}
    made = Blow(entry | {"accuracy": accuracy, "damage": damage}, [*blow.marks, *wound.marks])
    if armory.WEAPON_NAMES.get(blow.name) not in (None, "claw") or WEAPON.fullmatch(blow.name):
        made.entry["weapon"] = True
    if words.ATTACK_TRAITS.get(blow.name) == terms.SEIZES:
        made.give(terms.SEIZES)
    if blow.each_foe:
        made.give(terms.EACH_FOE)
    if not damage:
        made.give(terms.HARMLESS)
    if reach := blow.range or wound.range:
        made.entry["range"] = reach
    return made


def _paired(blows: list[list[_Item]], wounds: list[list[_Item]]) -> list[tuple[_Item, _Item]]:
    """An attack that repeats may give its strike points once."""
    if len(blows) == len(wounds):
        wounds = [its * len(blow) if len(its) == 1 else its for blow, its in zip(blows, wounds, strict=True)]
    each_blow, each_wound = ([item for group in groups for item in group] for groups in (blows, wounds))
    if len(each_blow) != len(each_wound) or not each_blow:
        message = _(
            "There are {attacks} attack points and {strikes} strike points. Give both for each attack."
        )
        raise ValueError(message.format(attacks=len(each_blow), strikes=len(each_wound)))
    return list(zip(each_blow, each_wound, strict=True))


def _items(field: Field) -> list[list[_Item]]:
    """`牙:10/爪:11×2` as two lists, of one and of two."""
    groups = []
    for text in items_of(field.text, "/、,"):
        times = TIMES.search(text)
        groups.append(
            [_item(TIMES.sub("", text, count=1), field)] * (int(times[1] or times[2]) if times else 1)
        )
    return groups


def _item(text: str, field: Field) -> _Item:
    note = f"{field.label} {text}"
    far, each_foe = RANGE.search(text), EACH_FOE.search(text)
    text = EACH_FOE.sub("", RANGE.sub("", text, count=1)).strip()
    if field.key == "damage" and (NO_DAMAGE.fullmatch(text) or is_nothing(text)):
        return _Item("", "0", () if is_nothing(text) else (Mark("", note, field),))
    named = NAMED.fullmatch(text)
    if named is None or re.search("[-−]$", named["name"]):
        raise unreadable(field, "9/8")
    name, value = named["name"].strip(), named["value"].strip()
    if field.key != "damage" and not name and (after := NAME_AFTER.search(value)):
        name, value = after["name"], value[: after.start()]
    riders = [rider["added"] or rider["bracketed"] for part in (name, value) if (rider := RIDER.search(part))]
    marks = tuple(Mark(one, note, field) for rider in riders for one in items_of(rider, "+&"))
    metres = int(next(filter(None, far.groups()))) if far else 0
    return _Item(RIDER.sub("", name), RIDER.sub("", value), marks, metres, each_foe is not None)
