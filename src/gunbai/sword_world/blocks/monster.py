"""A monster's block, as the books print it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, items_of, number_in, numbers_in, pass_over, unreadable
from gunbai.sword_world.blocks.specials import read_specials
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.terms import AVERAGE_ROLL

_ = translator("sword_world")

GEAR_WORDS = ("weapons", "shield", "armor", "spells")
# They say nothing about a fight.
COLOUR = ["number appearing", "出現数", "frequency", "出現頻度", "reaction", "反応", "habitat", "生息地"]
COLOUR += ["languages", "言語", "分類"]

LABELS = {
    "level": Label(["monster level", "モンスター・レベル", "level", "レベル", "LV", "ML"], tail=r"\.?"),
    "fame": Label(["fame", "知名度"]),
    "agility": Label(["agility", "敏捷度", "敏捷", "AGI"]),
    "move": Label(["move", "移動速度", "移動力", "speed"]),
    "intellect": Label(["intellect", "知能"], Holds.WORDS),
    "unknown_name": Label(["unknown name", "不確定名"], Holds.WORDS),
    "accuracy": Label(["attack points", "攻撃点"], Holds.EITHER, repeats=True, hides=GEAR_WORDS),
    "damage": Label(["strike points", "打撃点", "damage points"], repeats=True),
    "evasion": Label(["evasion points", "回避点"]),
    "defense": Label(["defense points", "防御点", "defence points"]),
    "life": Label(["life points", "生命点", "life points/resistance", "生命点/抵抗値", "生命点/抵抗"]),
    "mind": Label(["mind points", "精神点", "mind points/resistance", "精神点/抵抗値", "精神点/抵抗"]),
    "life_resistance": Label(["life resistance points", "生命抵抗値", "生命力抵抗値"]),
    "mind_resistance": Label(["mind resistance points", "精神抵抗値", "精神力抵抗値"]),
    "resistance": Label(["resistance", "抵抗値"], repeats=True),
    "senses": Label(["senses", "知覚"], Holds.WORDS),
    "colour": Label(COLOUR, Holds.WORDS, repeats=True),
    "notes": Label(
        ["special abilities", "特殊能力", "special", "notes", "備考", "メモ"],
        Holds.REMARKS,
        repeats=True,
        hides=("magic_power", "level", "spells"),
    ),
}
PLAIN = ("level", "fame", "agility", "defense")
FIXED = ("evasion", "life_resistance", "mind_resistance")  # each stands for a bonus and an average roll
NEEDED = (*PLAIN, "move", "life", "mind", *FIXED)

# A further line of attacks may leave out its labels: `=角:15  =14`.
DITTO = re.compile(r"=(?P<accuracies>[^=]+)=(?P<damages>[^=]+)")
NAME_AFTER = re.compile(r"\((?P<name>[^\W\d]+)\)$")
TIMES = re.compile(r"\s?[×x*]\s?([1-9])(?![0-9])")
NAMED = re.compile(r"(?P<name>[^0-9:=]*)[:=]?(?P<value>.*)")
EITHER_NAME = re.compile(r"(?<![ぁ-ん])か(?![ぁ-ん])|(?<=武器)か|または|もしくは| or ")
IN_THE_AIR = re.compile(r"空中?|飛行|\b(?:air|fly|flying)\b", re.IGNORECASE)
SPEED = re.compile(r"[^0-9−-]{0,12}?([0-9]{1,4})(?![0-9.])[^0-9]{0,40}")
SPEED_WORDS = re.compile(rf"{IN_THE_AIR.pattern}|地上|メートル|なし|ー|m", re.IGNORECASE)
ROUGHLY = re.compile(r"(?:程度|くらい|ぐらい|だけ|のみ)?\s?(?:\([^()]*\))?。?$")
PLAIN_SIGHT = ("五感", "five senses")


class MonsterReader:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.draft = Draft(Monster, {key: LABELS[key] for key in NEEDED} | {"attacks": LABELS["accuracy"]})
        # The first 攻撃点 goes with the first 打撃点, and so on.
        accuracies, damages = ([one for one in fields if one.key == key] for key in ("accuracy", "damage"))
        pairs = list(zip(accuracies, damages, strict=False))
        self.partners = dict(pairs) | {damage: accuracy for accuracy, damage in pairs}
        self.points = ""  # whose 抵抗値 a bare one is

    def read(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key in PLAIN:
            draft.put(key, number_in(field.text, field, draft), field)
        elif key in FIXED or (key == "resistance" and self.points):
            key = key if key in FIXED else f"{self.points}_resistance"
            draft.put(key, self._fixed_value(field.text, field), field)
        elif key in ("life", "mind"):
            self._points(field)
        elif key == "move":
            self._speeds(field)
        elif key in ("accuracy", "damage"):
            self._attack_line(field)
        elif (
            key == "intellect"
            and (intellect := words.INTELLECTS.get(ROUGHLY.sub("", field.text))) is not None
        ):
            draft.put(key, words.INTELLECTS.name(intellect), field)
        elif key == "unknown_name":
            draft.put(key, field.typed, field)
        elif not key and (ditto := DITTO.fullmatch(field.text)):
            self._pair(*(replace(field, text=text, typed=text) for text in ditto.groups()))
        elif key == "notes" or not key:
            read_specials(field, draft)
        elif key in ("colour", "biography"):
            pass_over(field, draft)
        elif field.text not in PLAIN_SIGHT and not is_nothing(field.text):
            draft.note(str(field), field)

    def _fixed_value(self, text: str, field: Field) -> int:
        """In 10(3), the bracket is the value less 7."""
        value, bracket = numbers_in(text, field, self.draft, "10(3)")
        if bracket not in (None, value - AVERAGE_ROLL):
            message = _(
                "In {label} {value}({bracket}), the bracket should be 7 less. Correct one of the two."
            )
            raise ValueError(message.format(label=field.label, value=value, bracket=bracket))
        return value

    def _points(self, field: Field) -> None:
        self.points = field.key
        points, _slash, resistance = field.text.partition("/")
        if field.key == "mind" and points.strip() and is_nothing(points):
            self.draft.put("mind", "-", field)
        else:
            self.draft.put(field.key, number_in(points, field, self.draft, "12/10(3)"), field)
        if not is_nothing(resistance):
            self.draft.put(f"{field.key}_resistance", self._fixed_value(resistance, field), field)

    def _speeds(self, field: Field) -> None:
        """`6/40(空中)`. A second speed that is not said to be in the air is kept as a note."""
        speeds = re.split(r"[/、,]|\((?=[^()]*[0-9])", field.text)
        numbers = ["0"] if len(speeds) > 1 and is_nothing(speeds[0]) else []
        numbers += [match[1] for speed in speeds[len(numbers) :] if (match := SPEED.fullmatch(speed.strip()))]
        if len(numbers) < len(speeds):
            raise unreadable(field, "6/40(空中)")
        in_the_air = [place for place, speed in enumerate(speeds) if IN_THE_AIR.search(speed)][:1]
        others = [place for place in range(len(speeds)) if place not in in_the_air]
        self.draft.put("move", int(numbers[(others or in_the_air)[0]]), field)
        for place in in_the_air:
            self.draft.put("air_move", int(numbers[place]), field)
        if len(others) > 1 or any(mark.isalpha() for mark in SPEED_WORDS.sub("", field.text)):
            self.draft.note(str(field), field)

    def _attack_line(self, field: Field) -> None:
        if field not in self.partners:
            raise ValueError(
                _("Each line of attack points (攻撃点) needs its line of strike points (打撃点).")
            )
        if field.key == "accuracy":
            self._pair(field, self.partners[field])

    def _pair(self, accuracies: Field, damages: Field) -> None:
        if is_nothing(accuracies.text) and accuracies.text and is_nothing(damages.text):
            self.draft.put("attacks", self.draft.values.get("attacks", []), accuracies)
            return
        blows, wounds = _each_attack(accuracies), _each_attack(damages)
        if len(blows) != len(wounds) or not blows:
            message = _(
                "There are {attacks} attack points and {strikes} strike points. Give both for each attack."
            )
            raise ValueError(message.format(attacks=len(blows), strikes=len(wounds)))
        line = []
        for (name, blow), (kind, wound) in zip(blows, wounds, strict=True):
            if kind not in ("", name):
                self.draft.note(f"{damages.label} {kind}{wound}", damages)
            accuracy = self._fixed_value(blow, accuracies)
            line.append((name, accuracy, number_in(wound, damages, self.draft, "7")))
        # 武器か牙 is a choice of two lines.
        names = EITHER_NAME.split(line[0][0]) if len(line) == 1 else [line[0][0]]
        for name in names:
            attacks = [(name.strip(), *line[0][1:]), *line[1:]]
            self.draft.add("attacks", [self._attack(*attack) for attack in attacks], accuracies)

    def _attack(self, name: str, accuracy: int, damage: int) -> dict[str, Any]:
        attack: dict[str, Any] = {"name": name} if name else {}
        attack |= {"accuracy": accuracy, "damage": damage}
        weapon = armory.WEAPON_NAMES.get(name)
        if weapon not in (None, "claw"):
            attack["weapon"] = True
        if words.ATTACK_TRAITS.get(name) == terms.SEIZES:
            attack["traits"] = [words.ATTACK_TRAITS.name(terms.SEIZES)]
        if "弓" in name or (weapon and not armory.NAMED_TYPES[weapon][1].melee):
            message = _(
                "A block gives no range, so “{name}” is played hand to hand. Add its “range” to shoot it."
            )
            self.draft.remarks.append(message.format(name=name))
        return attack


def _each_attack(field: Field) -> list[tuple[str, str]]:
    """`牙:10/爪:11×2` as three names, each with the text of its number."""
    attacks = []
    for item in items_of(field.text, "/、,"):
        times = TIMES.search(item)
        named = NAMED.fullmatch(TIMES.sub("", item, count=1))
        if named is None or re.search("[-−]$", named["name"]):
            raise unreadable(field, "9/8")
        name, value = named["name"].strip(), named["value"]
        if field.key != "damage" and not name and (after := NAME_AFTER.search(value)):
            name, value = after["name"], value[: after.start()]
        attacks += [(name, value)] * (int(times[1]) if times else 1)
    return attacks
