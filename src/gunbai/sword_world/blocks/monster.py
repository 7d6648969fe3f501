"""A monster's block, as the books print it."""

import re
from collections.abc import Sequence
from typing import Any

from gunbai.core.blocks import Draft, Field, ForeignBlock, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, items_of, number_in, unreadable
from gunbai.sword_world import armory, terms, words
from gunbai.sword_world.blocks.specials import read_specials
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.terms import AVERAGE_ROLL

_ = translator("sword_world")

GEAR_WORDS = ("weapons", "shield", "armor")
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
    "life": Label(["life points/resistance", "生命点/抵抗値", "生命点/抵抗", "life points", "生命点"]),
    "mind": Label(["mind points/resistance", "精神点/抵抗値", "精神点/抵抗", "mind points", "精神点"]),
    "life_resistance": Label(["life resistance points", "生命抵抗値", "生命力抵抗値"]),
    "mind_resistance": Label(["mind resistance points", "精神抵抗値", "精神力抵抗値"]),
    "resistance": Label(["resistance", "抵抗値"], repeats=True),
    "senses": Label(["senses", "知覚"], Holds.WORDS),
    "colour": Label(COLOUR, Holds.WORDS, repeats=True),
    "notes": Label(
        ["special abilities", "特殊能力", "special", "notes", "備考", "メモ"],
        Holds.REMARKS,
        repeats=True,
        hides=("magic_power", "level"),
    ),
}
NEEDED = ("level", "fame", "agility", "move", "attacks", "evasion", "defense")
NEEDED_POINTS = ("life", "life_resistance", "mind", "mind_resistance")
PLAIN = ("level", "fame", "agility", "defense")
FIXED = ("evasion", "life_resistance", "mind_resistance")  # each stands for a bonus and an average roll

DICE = re.compile(r"[0-9]\s?d", re.IGNORECASE)
TIMES = re.compile(r"\s?[×x*]\s?([1-9])(?![0-9])")
NAMED = re.compile(r"(?P<name>[^0-9:=]*)[:=]?(?P<value>.*)")
EITHER_NAME = re.compile(r"(?<![ぁ-ん])か(?![ぁ-ん])|(?<=武器)か|または|もしくは| or ")
IN_THE_AIR = re.compile(r"空中?|飛行|\b(?:air|fly|flying)\b", re.IGNORECASE)
SPEED = re.compile(r"[^0-9]{0,12}?(?P<speed>[0-9]{1,4})(?![0-9.])[^0-9]{0,12}")
PLAIN_SIGHT = ("五感", "five senses")


def later_edition(sign: str) -> ForeignBlock:
    message = _(
        "This is a Sword World 2.x block (2.0 or 2.5), as “{sign}” shows. gunbai plays the first edition."
    )
    return ForeignBlock(message.format(sign=sign))


class MonsterReader:
    def __init__(self, fields: Sequence[Field]) -> None:
        labels = {key: Monster.known_keys().name(key) for key in NEEDED + NEEDED_POINTS}
        self.draft = Draft(Monster, labels | {"attacks": _("attack points and strike points")})
        # The first 攻撃点 goes with the first 打撃点, and so on.
        self.accuracies = [field for field in fields if field.key == "accuracy"]
        self.damages = [field for field in fields if field.key == "damage"]
        self.points = ""  # whose 抵抗値 a bare one is

    def read(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key in PLAIN:
            draft.put(key, number_in(field.text, field, draft)[0], field)
        elif key in FIXED or (key == "resistance" and self.points):
            key = key if key in FIXED else f"{self.points}_resistance"
            draft.put(key, self._fixed_value(field.text, field), field)
        elif key in ("life", "mind"):
            self._points(field)
        elif key == "move":
            self._speeds(field)
        elif key in ("accuracy", "damage"):
            self._attack_line(field)
        elif key == "intellect" and (intellect := words.INTELLECTS.get(field.text)) is not None:
            draft.put(key, words.INTELLECTS.name(intellect), field)
        elif key == "unknown_name":
            draft.put(key, field.typed, field)
        elif key == "notes" or not key:
            read_specials(field, draft)
        elif key != "colour" and field.text not in PLAIN_SIGHT and not is_nothing(field.text):
            draft.note(str(field), field)

    def _fixed_value(self, text: str, field: Field) -> int:
        """In 10(3), the bracket is the value less 7. Later editions write 3(10)."""
        value, bracket = number_in(text, field, self.draft, "10(3)")
        if bracket == value + AVERAGE_ROLL:
            raise later_edition(f"{value}({bracket})")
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
            number, bracket = number_in(points, field, self.draft, "12/10(3)")
            if bracket is not None:
                raise unreadable(field, "12/10(3)")
            self.draft.put(field.key, number, field)
        if not is_nothing(resistance):
            self.draft.put(f"{field.key}_resistance", self._fixed_value(resistance, field), field)

    def _speeds(self, field: Field) -> None:
        """`6/40(空中)`. A second speed that is not said to be in the air is kept as a note."""
        first, *others = re.split(r"[/、,]|\((?=[^()]*[0-9])", field.text)
        on_foot = SPEED.fullmatch("0" if others and is_nothing(first) else first)
        if on_foot is None or re.match("-[0-9]", first):
            raise unreadable(field, "6/40(空中)")
        self.draft.put("move", int(on_foot["speed"]), field)
        flights = [one for one in [first, *others] if IN_THE_AIR.search(one) and SPEED.fullmatch(one)]
        if flights:
            self.draft.put("air_move", int(re.findall("[0-9]+", flights[0])[0]), field)
        if any(other not in flights[:1] for other in others):
            self.draft.note(str(field), field)

    def _attack_line(self, field: Field) -> None:
        if field.key == "damage" and DICE.match(field.text):
            raise later_edition(str(field))
        own, other = self.accuracies, self.damages
        place = next(
            place for place, one in enumerate(own if field.key == "accuracy" else other) if one is field
        )
        if place >= min(len(own), len(other)):
            message = _("Each line of attack points (攻撃点) needs its line of strike points (打撃点).")
            raise ValueError(message)
        if field.key == "accuracy":
            self._pair(field, other[place])

    def _pair(self, accuracies: Field, damages: Field) -> None:
        if DICE.match(damages.text):
            raise later_edition(str(damages))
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
        for (name, blow), (_name, wound) in zip(blows, wounds, strict=True):
            accuracy = self._fixed_value(blow, accuracies)
            line.append((name, accuracy, number_in(wound, damages, self.draft, "7")[0]))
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
        attacks += [(named["name"].strip(), named["value"])] * (int(times[1]) if times else 1)
    return attacks
