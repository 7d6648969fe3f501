"""A character, as a player types one."""

import re
from collections.abc import Sequence
from typing import Any

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import is_nothing, label_spellings, number_in, numbers_in, pass_over
from gunbai.schema.model import Model
from gunbai.sword_world import words
from gunbai.sword_world.blocks.gear import GEAR_NUMBERS, KINDS, Piece, gear_items, read_piece
from gunbai.sword_world.derive import bonus
from gunbai.sword_world.schema.character import Abilities, Character, Skills

_ = translator("sword_world")


def _label(model: type[Model], key: str, *more: str, **options: Any) -> Label:
    return Label([*label_spellings(model, key), *more], **options)


ABILITIES = {
    "dexterity": _label(Abilities, "dexterity", "器用", "DEX"),
    "agility": _label(Abilities, "agility"),
    "intelligence": _label(Abilities, "intelligence", "INT"),
    "strength": _label(Abilities, "strength", "STR"),
    "life_force": _label(Abilities, "life", "生命", "LIF"),
    "mind_force": _label(Abilities, "mind", "精神", "MEN"),
}
# プリースト(マイリー)3, ファイター技能2レベル, シーフLv1
AFTER_A_SKILL = r"(?:技能)?(?:\([^()0-9]{1,20}\))?(?:[\s:=]{0,3}(?:lv\.?|レベル|level))?"
SKILLS = {key: _label(Skills, key, tail=AFTER_A_SKILL) for key in Skills.model_fields}
SKILLS["dark_priest"] = _label(Skills, "dark_priest", "ダーク・プリースト", tail=AFTER_A_SKILL)
# A sheet's own totals. The keys that a monster's block also has are told apart by their prefix.
TOTALS = {
    # A bare "level" is a monster's.
    "own_level": Label([*label_spellings(Character, "level")[1:], "adventurer level", "冒険者LV"]),
    "own_evasion": _label(Character, "evasion"),
    "own_life_resistance": _label(Character, "life_resistance", "生命抵抗"),
    "own_mind_resistance": _label(Character, "mind_resistance", "精神抵抗"),
    **{key: _label(Character, key) for key in ("armor_key", "damage_reduction", "magic_power")},
}
HEADINGS = ["abilities", "能力値", "skills", "技能", "冒険者技能"]
# They say nothing about a fight.
BIOGRAPHY = [
    "race",
    "種族",
    "age",
    "年齢",
    "生まれ",
    "出身",
    "経験点",
    "所持金",
    "一般技能",
    "PL",
    "PL名",
    "プレイヤー",
]

LABELS = {
    **ABILITIES,
    **SKILLS,
    **TOTALS,
    **{key: _label(Character, key, holds=Holds.WORDS, repeats=True) for key in KINDS},
    **{f"gear_{key}": Label(spellings, repeats=True) for key, spellings in GEAR_NUMBERS.spellings.items()},
    "gear": Label(["equipment", "装備", "装備品"], Holds.WORDS, repeats=True),
    "sex": _label(Character, "sex", holds=Holds.WORDS),
    "heading": Label(HEADINGS, Holds.WORDS, repeats=True),
    "biography": Label(BIOGRAPHY, Holds.WORDS, repeats=True),
}
# アルト(人間、男、17歳)
INTRODUCTION = re.compile(r"(?P<name>.+?)\s*[(（](?P<about>[^()（）]*[、,，/／・歳][^()（）]*)[)）]")


class CharacterReader:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.draft = Draft(Character, {"abilities": LABELS["heading"]})
        self.last = fields[-1]
        self.pieces: list[Piece] = []

    def read(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key in ABILITIES:
            self._within("abilities", key.removesuffix("_force"), self._score(field), field)
        elif key in SKILLS:
            self._within("skills", key, number_in(field.text, field, draft, "2"), field)
        elif key in TOTALS:
            draft.put(key.removeprefix("own_"), number_in(field.text, field, draft, "4"), field)
        elif key.startswith("gear_"):
            self._gear_number(key.removeprefix("gear_"), field)
        elif key == "sex" and (sex := words.SEXES.get(field.text.removesuffix("性"))):
            draft.put(key, words.SEXES.name(sex), field)
        elif key in (*KINDS, "gear", ""):
            self._gear(field)
        elif key in ("biography", "sex", "colour"):
            pass_over(field, draft)
        elif not is_nothing(field.text):
            draft.note(field.typed if key in ("notes", "heading") else str(field), field)
        if field is self.last:
            self._finish(field)

    def _within(self, group: str, key: str, number: int, field: Field) -> None:
        self.draft.values.setdefault(group, {})[key] = number
        self.draft.lines.setdefault(group, field.line)

    def _score(self, field: Field) -> int:
        score, stated = numbers_in(field.text, field, self.draft, "15(+2)")
        if stated not in (None, bonus(score)):
            message = _("{label} {score} has a bonus of {bonus}, not {stated}. Correct one of the two.")
            raise ValueError(
                message.format(label=field.label, score=score, bonus=bonus(score), stated=stated)
            )
        return score

    def _gear(self, field: Field) -> None:
        items = gear_items(field.typed)
        pieces = [read_piece(item, field.key) for item in items]
        if not field.key and not any(pieces):
            self.draft.note(field.typed, field)
            return
        for item, piece in zip(items, pieces, strict=True):
            if piece is None or piece.rest:
                self.draft.note("" if is_nothing(item) else item, field)
            if piece is None:
                continue
            if piece.kind == "weapons":
                self.draft.add(piece.kind, piece.values, field)
            elif piece.kind in self.draft.values:
                raise ValueError(
                    _("“{name}” is a second armour or shield. Keep the one in use.").format(name=item)
                )
            else:
                self.draft.put(piece.kind, piece.values, field)
            self.pieces.append(piece)

    def _gear_number(self, key: str, field: Field) -> None:
        """必要筋力 is that of the item just named, and 打撃力 and the like are the last weapon's."""
        owner = next(
            (one for one in reversed(self.pieces) if key == "strength" or one.kind == "weapons"), None
        )
        if owner is None or key in owner.values:
            self.draft.note(str(field), field)
        else:
            owner.values[key] = number_in(field.text, field, self.draft)

    def _finish(self, field: Field) -> None:
        draft = self.draft
        if introduced := INTRODUCTION.fullmatch(draft.values.get("name", "")[:200]):
            draft.values["name"] = introduced["name"]
            for word in re.split(r"[\W・]", introduced["about"]):
                if sex := words.SEXES.get(word.removesuffix("性")):
                    draft.put("sex", words.SEXES.name(sex), field)
        for piece in self.pieces:
            if piece.kind != "shield" and "strength" not in piece.values:
                message = _("“{name}” has no required strength (必要筋力), so it is the heaviest that fits.")
                draft.remarks.append(message.format(name=piece.values["name"]))
        if "skills" not in draft.values:
            draft.remarks.append(_("No skill was found, so this character fights unskilled."))
        if "weapons" not in draft.values:
            draft.remarks.append(_("No weapon was found, so this character fights bare-handed."))
