"""A weapon, armour or shield as a player types it: `銀のブロードソード+1(必筋14、両手)`."""

import re
from dataclasses import dataclass
from typing import Any

from gunbai.schema.blocks import DASH, SIGNED, is_nothing, items_of
from gunbai.schema.fields import whole_number
from gunbai.schema.words import Vocabulary, narrow
from gunbai.sword_world.schema import armory

KINDS = {"weapons": armory.WEAPON_NAMES, "armor": armory.ARMOR_CLASSES, "shield": armory.SHIELD_CLASSES}
GEAR_NUMBERS = Vocabulary(
    {
        "strength": ["required strength", "必要筋力", "必筋"],
        "accuracy": ["attack power", "攻撃力"],
        "key": ["key", "打撃力"],
        "critical": ["critical", "クリティカル値", "C値"],
        "extra_damage": ["extra damage", "追加ダメージ"],
    }
)
WORDS: dict[str, dict[str, Any]] = {
    "両手(?:持ち)?|2H|two-handed": {"hands": 2},
    "片手(?:持ち)?|1H|one-handed": {"hands": 1},
    "銀製?の?|silver": {"silver": True},
    "ミスリル(?:銀?製)?の?|mithril": {"mithril": True},
}
ANY_LABEL = "|".join(word for spellings in GEAR_NUMBERS.spellings.values() for word in spellings)
LABELLED = re.compile(rf"(?P<label>{ANY_LABEL})\s?[:=]?\s?(?P<number>{SIGNED})", re.IGNORECASE)
# After the name, a number that no word touches: in (毒2) it is the poison's.
BARE_STRENGTH = re.compile(r"(?<![\w+.:=-])(?P<number>[0-9]{1,2})(?![\w+.~-])")
QUALITY = re.compile(
    rf"(?:高品質|品質|high quality|quality)[\s:=]*(\()?(?:\+|{DASH})?(?P<number>[0-9])(?![0-9])(?(1)\))の?",
    re.IGNORECASE,
)
HOW_MANY = re.compile(r"(?:[×*]|(?<![a-z])x)\s?(?P<number>[0-9]{1,2})本?|(?P<counted>[0-9]{1,2})本")
ENCHANTMENT = re.compile(r"\+(?P<number>[1-3])(?![0-9])")
NAME = re.compile(r"[^(0-9]*")


@dataclass(frozen=True)
class Piece:
    """`rest` is the text that was not understood."""

    kind: str
    values: dict[str, Any]
    rest: str


def gear_items(typed: str) -> list[str]:
    """A list of gear cut into its items. A space parts two only if the tables know both."""
    items = []
    for item in items_of(typed, "、､,，/／"):
        items.append("")
        for word in items_of(item, " \t\u3000"):
            if read_piece(word) and read_piece(items[-1]):
                items.append("")
            items[-1] = f"{items[-1]} {word}".strip()
    return items


def read_piece(typed: str, kind: str = "") -> Piece | None:
    """None unless the tables know its name or its `kind` is given; the schema then suggests a name."""
    values: dict[str, Any] = {}
    text = narrow(typed)
    for match in LABELLED.finditer(text):
        values[GEAR_NUMBERS.read(match["label"])] = whole_number(match["number"])
    text = LABELLED.sub("", text)
    for key, pattern in (("quality", QUALITY), ("count", HOW_MANY), ("magic", ENCHANTMENT)):
        if found := pattern.search(text):
            values[key] = int(found["number"] or found["counted"])
            text = text[: found.start()] + text[found.end() :]
    for word, meaning in reversed(WORDS.items()):
        text, times = re.subn(word, "", text, flags=re.IGNORECASE)
        values |= meaning if times else {}
    name = NAME.findall(text)[0]
    rest = text[len(name) :]
    if "strength" not in values and (found := BARE_STRENGTH.search(rest)):
        values["strength"] = int(found["number"])
        rest = rest[: found.start()] + rest[found.end() :]
    name = name.strip(" ・")
    kind = next((known for known, names in KINDS.items() if names.get(name)), kind)
    if kind not in KINDS or is_nothing(name) or name in ("素手", "bare hands"):
        return None
    return Piece(kind, {"name": name, **values}, rest if any(mark.isalnum() for mark in rest) else "")
