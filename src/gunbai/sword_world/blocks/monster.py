"""A monster's block, as the books print it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, number_in, pass_over, unreadable
from gunbai.sword_world.blocks.attacks import Attacks, fixed_value
from gunbai.sword_world.blocks.specials import Specials
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.monster import Monster

_ = translator("sword_world")

GEAR_WORDS = ("weapons", "shield", "armor", "spells")
# They say nothing about a fight.
COLOUR = ["number appearing", "出現数", "frequency", "出現頻度", "reaction", "反応", "habitat", "生息地"]
COLOUR += ["languages", "言語", "number", "棲息地", "生息域"]

LABELS = {
    "level": Label(["monster level", "モンスター・レベル", "level", "レベル", "LV", "ML"], tail=r"\.?"),
    "fame": Label(["fame", "知名度", "rarity"]),
    "agility": Label(["agility", "敏捷度", "敏捷", "AGI"]),
    "move": Label(["move", "移動速度", "移動力", "speed", "movement speed"]),
    "intellect": Label(["intellect", "知能"], Holds.WORDS),
    "unknown_name": Label(["unknown name", "不確定名"], Holds.WORDS),
    "accuracy": Label(["attack points", "攻撃点"], Holds.EITHER, repeats=True, hides=GEAR_WORDS),
    "damage": Label(["strike points", "打撃点", "damage points"], repeats=True),
    "evasion": Label(["evasion points", "回避点"]),
    "defense": Label(["defense points", "防御点", "defence points"]),
    "life": Label(["life points", "生命点", "life points/resistance", "生命点/抵抗値", "生命点/抵抗"]),
    "mind": Label(
        [
            *("mind points", "精神点", "mind points/resistance", "精神点/抵抗値", "精神点/抵抗"),
            *("mental points", "mental points/resistance"),
        ]
    ),
    "life_resistance": Label(["life resistance points", "生命抵抗値", "生命力抵抗値"]),
    "mind_resistance": Label(["mind resistance points", "精神抵抗値", "精神力抵抗値"]),
    "resistance": Label(["resistance", "抵抗値"], repeats=True),
    "senses": Label(["senses", "知覚", "perception"], Holds.WORDS, hides=["spells"]),
    "kind": Label(["classification", "分類"], Holds.WORDS, repeats=True),
    "colour": Label(COLOUR, Holds.WORDS, repeats=True),
    "notes": Label(
        ["special abilities", "特殊能力", "special", "special ability", "notes", "備考", "メモ"],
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
IN_THE_AIR = re.compile(r"空中?|飛行|\b(?:air|fly|flying)\b", re.IGNORECASE)
SPEED = re.compile(r"[^0-9−-]{0,12}?([0-9]{1,4})(?![0-9.])[^0-9]{0,40}")
SPEED_WORDS = re.compile(rf"{IN_THE_AIR.pattern}|地上|メートル|なし|ー|m", re.IGNORECASE)
ROUGHLY = re.compile(r"(?:程度|くらい|ぐらい|だけ|のみ)?\s?(?:\([^()]*\))?。?$")
# One that has no body has a dash for each of these.
OF_THE_BODY = ("evasion", "defense", "life")


class MonsterReader:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.draft = Draft(Monster, {key: LABELS[key] for key in NEEDED} | {"attacks": LABELS["accuracy"]})
        # The first 攻撃点 goes with the first 打撃点, and so on.
        accuracies, damages = ([one for one in fields if one.key == key] for key in ("accuracy", "damage"))
        pairs = list(zip(accuracies, damages, strict=False))
        self.partners = dict(pairs) | {damage: accuracy for accuracy, damage in pairs}
        self.points = ""  # whose 抵抗値 a bare one is
        self.attacks = Attacks(self.draft)
        self.specials = Specials(self.draft, self.attacks)
        self.last = fields[-1]

    def read(self, field: Field) -> None:
        if not self.specials.goes_on_with(field):
            self._read(field)
        if field is self.last:
            self.specials.finish()

    def _read(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key in OF_THE_BODY and field.text and all(map(is_nothing, field.text.split("/"))):
            draft.put(key, "-", field)
            draft.required = {
                one: label for one, label in draft.required.items() if one != f"{key}_resistance"
            }
        elif key in PLAIN:
            draft.put(key, number_in(field.text, field, draft), field)
        elif key in FIXED or (key == "resistance" and self.points):
            key = key if key in FIXED else f"{self.points}_resistance"
            draft.put(key, fixed_value(field.text, field, draft), field)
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
            self.attacks.read(*(replace(field, text=text, typed=text) for text in ditto.groups()))
        elif key == "notes" or not key:
            self.specials.add(field)
        elif key == "senses":
            self.specials.add_senses(field)
        elif key == "kind":
            self.specials.add_kind(field)
        elif key in ("colour", "biography"):
            pass_over(field, draft)
        elif not is_nothing(field.text):
            draft.note(str(field), field)

    def _points(self, field: Field) -> None:
        self.points = field.key
        points, _slash, resistance = field.text.partition("/")
        if field.key == "mind" and points.strip() and is_nothing(points):
            self.draft.put("mind", "-", field)
        else:
            self.draft.put(field.key, number_in(points, field, self.draft, "12/10(3)"), field)
        if not is_nothing(resistance):
            self.draft.put(f"{field.key}_resistance", fixed_value(resistance, field, self.draft), field)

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
            self.attacks.read(field, self.partners[field])
