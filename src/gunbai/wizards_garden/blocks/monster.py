"""A monster's block (魔物のデータ), as the rules page prints it."""

import re
from dataclasses import replace
from typing import Any

from gunbai.core.blocks import UNLABELLED, Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import (
    SEPARATORS,
    SIGNED,
    is_nothing,
    items_of,
    label_spellings,
    number_in,
    unreadable,
    unwrapped,
)
from gunbai.schema.fields import whole_number
from gunbai.schema.words import narrow
from gunbai.wizards_garden.blocks import wizard
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.entries import Monster

_ = translator("wizards_garden")

KEYS = Monster.known_keys()
NEEDED = ("durability", "evasion", "anti_magic", "vigor", "size", "awareness", "attacks")
NUMBERS = (*NEEDED[:-1], "level", "hostility", "fame", "frequency", "hiding")
TEXTS = ("unknown_name", "kind", "appearing")


LABELS = {
    **{key: Label(label_spellings(Monster, key)) for key in NUMBERS},
    **{key: Label(label_spellings(Monster, key), Holds.WORDS) for key in TEXTS},
    "attacks": Label(
        [*label_spellings(Monster, "attacks"), "attack", "攻撃方法"],
        Holds.WORDS,
        repeats=True,
        hides=[*wizard.LISTS],
    ),
    "notes": Label([*label_spellings(Monster, "notes"), "特殊能力"], Holds.REMARKS, repeats=True),
    "description": Label(label_spellings(Monster, "description"), Holds.REMARKS),
}

# 噛み付き(5/2) is accuracy 5 and impact 2; 嗅覚(3) has one number.
RATED = re.compile(
    rf"(?P<name>[^()、,]{{1,60}}?)\s?\(\s?(?P<first>{SIGNED})\s?(?:/\s?(?P<second>{SIGNED})\s?)?\)+"
    r"(?:\s?[×x*]\s?(?P<times>[1-9])(?![0-9]))?"
)
HALF_AN_ATTACK = re.compile(r"[0-9]\s?/|/\s?[0-9]")
EITHER = re.compile(
    r"(?<=[)）\d])[\s、,]*(?:or\s|or(?![a-z])|または|又は|もしくは|あるいは|か(?![ぁ-ん]))", re.IGNORECASE
)
BETWEEN_ITEMS = re.compile(r"(?<=[)）])(?![)）]|\s?[×xｘ*＊]\s?\d)")


class MonsterReader:
    def __init__(self) -> None:
        self.draft = Draft(Monster, {key: LABELS[key] for key in NEEDED})
        self.under = ""  # the label that a line without one continues

    def read(self, field: Field) -> None:
        if field.key in wizard.LABELS:  # to a monster, 魔法：… and the like are remarks
            field = replace(field, key="notes", typed=field.typed if field.key == "perceive" else str(field))
        self.under = field.key or self.under
        if field.key in NUMBERS:
            self._number(field)
        elif field.key in TEXTS or field.key == "description":
            if not is_nothing(field.text):
                self.draft.put(field.key, field.typed, field)
        elif self.under == "attacks":
            first, *others = EITHER.split(field.typed)
            self._attack_line(replace(field, typed=first))
            for other in others:
                self._alternative(other.strip(), field)
        elif self.under == "description":
            self.draft.put(self.under, unwrapped([self.draft.values.get(self.under, ""), field.typed]), field)
        else:
            self._abilities(field)

    def _number(self, field: Field) -> None:
        if field.key in NEEDED or not is_nothing(field.text):
            self.draft.put(field.key, number_in(field.text, field, self.draft, "3"), field)

    def _attack_line(self, field: Field) -> None:
        """All the attacks of one line go at one foe."""
        items = [(item, _rated(item)) for item in _items(field.typed)]
        line = [
            _attack(match)
            for _item, match in items
            if match and match["second"]
            for _time in range(int(match["times"] or 1))
        ]
        if any(HALF_AN_ATTACK.search(narrow(item)) for item, match in items if not match):
            raise unreadable(field, _("bite(5/2)"))
        if line:
            self.draft.add("attacks", line, field)
        elif field.text and is_nothing(field.text):
            self.draft.put("attacks", self.draft.values.get("attacks", []), field)
        elif field.key != UNLABELLED and field.text:
            raise unreadable(field, _("bite(5/2)"))
        for item, match in items:
            if not (match and match["second"]):
                self._ability(item, field)

    def _alternative(self, text: str, field: Field) -> None:
        """Every line strikes, so what is used in their place is a special attack."""
        match = _rated(text)
        if match is None or not match["second"] or match["times"]:
            message = _("“{attacks}” cannot be an alternative: only a single attack, such as claw(3/2), can.")
            raise ValueError(message.format(attacks=text))
        self.draft.add("specials", _attack(match), field)
        message = _("“{name}” is played as a special attack, which takes the place of all the attack lines.")
        self.draft.remarks.append(message.format(name=match["name"].strip()))

    def _abilities(self, field: Field) -> None:
        if any(map(_rated, _items(field.typed))):
            for item in _items(field.typed):
                self._ability(item, field)
        elif not is_nothing(field.text):
            self.draft.note(field.typed, field)

    def _ability(self, item: str, field: Field) -> None:
        match = _rated(item)
        name = match["name"].strip() if match and not match["times"] else ""
        if match and name and match["second"]:
            self.draft.add("specials", _attack(match), field)
            message = _(
                "“{name}” is played as plain damage to one foe at near range. Edit it if it does more."
            )
            self.draft.remarks.append(message.format(name=name))
        elif match and (sense := words.SENSES.get(name)):
            rating = {words.SENSES.name(sense): whole_number(match["first"])}
            self.draft.put("senses", self.draft.values.get("senses", {}) | rating, field)
        elif match and KEYS.get(name) == "hiding":
            self.draft.put("hiding", whole_number(match["first"]), field)
        elif not is_nothing(item):
            self.draft.note(item, field)


def _items(text: str) -> list[str]:
    parts = [part for item in items_of(text, "、､,，") for part in BETWEEN_ITEMS.split(item)]
    return [
        piece.strip(SEPARATORS + "+＋") for part in parts for piece in re.split(r"(?<=[×xｘ*＊]\d)\s", part)
    ]


def _rated(item: str) -> re.Match[str] | None:
    return RATED.fullmatch(narrow(item))


def _attack(match: re.Match[str]) -> dict[str, Any]:
    accuracy, impact = whole_number(match["first"]), whole_number(match["second"])
    return {"name": match["name"].strip(), "accuracy": accuracy, "impact": impact}
