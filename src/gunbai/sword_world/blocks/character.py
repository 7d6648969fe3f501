"""A character, as a player types one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import (
    AFTER_A_SKILL,
    BELONGINGS,
    BIOGRAPHY,
    NUMBER,
    is_nothing,
    items_of,
    keep_words,
    label_spellings,
    not_understood,
    number_in,
    numbers_in,
    pass_over,
    unreadable,
)
from gunbai.schema.model import Model
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.blocks.gear import GEAR_NUMBERS, KINDS, gear_items, read_piece
from gunbai.sword_world.blocks.known_magic import KnownMagic
from gunbai.sword_world.blocks.outfit import Outfit
from gunbai.sword_world.rules.basics.derived_numbers import bonus
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.character import Abilities, Character, Skills
from gunbai.sword_world.schema.mount import MOUNTS
from gunbai.sword_world.state.terms import School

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
SKILL_NAMES = [word for key in Skills.model_fields for word in label_spellings(Skills, key)]
# プリースト(マイリー)3 and プリースト/マイリー 3, but not プリースト/ファイター 3.
GODS_NAME = rf"(?!{'|'.join(SKILL_NAMES)}|レベル|lv|level)[ァ-ヶーa-z]{{2,12}}+"
GOD = rf"(?:技能)?(?:\s?\([^()0-9]{{1,20}}\)|\s?[/:・\s]\s?{GODS_NAME})?"
PRIESTS = ("priest", "dark_priest")
SKILLS = {
    key: _label(Skills, key, tail=(GOD if key in PRIESTS else r"(?:\([^()0-9]{1,20}\))?") + AFTER_A_SKILL)
    for key in Skills.model_fields
}
SKILLS["dark_priest"] = _label(
    Skills, "dark_priest", "ダーク・プリースト", "暗黒司祭", "闇司祭", tail=GOD + AFTER_A_SKILL
)
SKILLS["dragon_priest"] = _label(
    Skills, "dragon_priest", "ドラゴン・プリースト", "竜司祭", tail=AFTER_A_SKILL
)
SKILLS["bard"] = _label(Skills, "bard", tail=r"(?:技能)?(?:\s?\([^()0-9]{1,80}\))?" + AFTER_A_SKILL)
# A sheet's own totals. The keys that a monster's block also has are told apart by their prefix.
TOTALS = {
    # A bare "level" is a monster's.
    "own_level": Label([*label_spellings(Character, "level")[1:], "adventurer level", "冒険者LV"]),
    "own_evasion": _label(Character, "evasion"),
    "own_life_resistance": _label(Character, "life_resistance", "生命抵抗"),
    "own_mind_resistance": _label(Character, "mind_resistance", "精神抵抗"),
    **{key: _label(Character, key) for key in ("armor_key", "damage_reduction")},
}
SKILL_TITLES = ["skills", "技能", "冒険者技能", "技能名", "skill", "レベル・技能", "技能レベル"]
BONUSES = ["bonus", "ボーナス", "能力値ボーナス", "修正"]
BONUSES += [f"{label.spellings[1]}ボーナス" for label in ABILITIES.values()]

LABELS = {
    **ABILITIES,
    **SKILLS,
    **TOTALS,
    **{key: _label(Character, key, holds=Holds.WORDS, repeats=True) for key in KINDS},
    **{f"gear_{key}": Label(spellings, repeats=True) for key, spellings in GEAR_NUMBERS.spellings.items()},
    "bonus": Label(BONUSES, repeats=True),
    "own_resistance": Label(["抵抗力"], repeats=True),
    "magic_power": _label(Character, "magic_power", repeats=True),
    "spells": Label(
        ["magic", "魔法", "取得魔法", "習得魔法", "呪文"], Holds.WORDS, repeats=True, hides=["level"]
    ),
    "songs": Label(["songs", "呪歌", "習得呪歌", "取得呪歌"], Holds.WORDS, repeats=True, hides=["bard"]),
    "god": Label(["god", "信仰", "信仰神", "信仰する神", "deity"], Holds.WORDS, repeats=True),
    "gear": Label(["equipment", "装備", "装備品"], Holds.WORDS, repeats=True),
    "mount": _label(Character, "mount", holds=Holds.WORDS),
    "sex": _label(Character, "sex", holds=Holds.WORDS),
    "abilities": Label(["abilities", "能力値", "ability"], Holds.TITLE, repeats=True),
    "skills": Label(SKILL_TITLES, Holds.TITLE, repeats=True),
    "belongings": BELONGINGS,
    "mana_stones": _label(Character, "mana_stones", repeats=True),
    "biography": Label(
        ["race", "種族", *(one for one in BIOGRAPHY if one != "信仰")], Holds.WORDS, repeats=True
    ),
}
ABILITY_WORDS = Vocabulary({key: label.spellings for key, label in ABILITIES.items()})
IGNORED = ("biography", "sex", "colour")
# アルト(人間、男、17歳)
INTRODUCTION = re.compile(r"(?P<name>.+?)\s*[(（](?P<about>[^()（）]*[、,，/／・歳][^()（）]*)[)）]")
WITH_DICE = re.compile(r"\s?\+\s?2d6?(?![0-9])|^2d6?\s?(?=[+-])", re.IGNORECASE)  # 4+2D is 4
BONUS_APART = re.compile(r"^([0-9]+)[\s|]+(\+?[0-9]+)$")
BRACKETED_WORDS = re.compile(r"\([^()0-9]*\)")
# 神聖魔法1レベル, with or without its level
SCHOOL = re.compile(
    r"(?P<school>[^0-9]+?)\s?(?:lv\.?|レベル)?(?:(?P<level>[0-9]{1,2})\s?(?:lv|レベル)?)?", re.IGNORECASE
)


class CharacterReader:
    def __init__(self, fields: Sequence[Field]) -> None:
        self.draft = Draft(Character, {"abilities": LABELS["abilities"]}, skills=SKILL_NAMES)
        self.last = fields[-1]
        self.outfit = Outfit(self.draft)
        self.magic = KnownMagic(self.draft)
        self.under = fields[0]  # the label that a line without one continues
        self.ability = ""  # the last one named
        self.spells: set[str] = set()
        # What must agree with numbers that may come later.
        self.bonuses: list[tuple[str, int]] = []
        self.points: dict[str, int] = {}
        self.powers: set[int] = set()
        self.schools: list[tuple[School, str | None, str]] = []

    def read(self, field: Field) -> None:
        if field.key in LABELS and LABELS[field.key].holds is Holds.NUMBER:
            self._number(replace(field, text=WITH_DICE.sub("", field.text)))
        elif field.key in ("life", "mind"):
            self.points[field.key] = number_in(field.text, field, self.draft)
        elif field.key == "level":
            self._bare_level(field)
        elif field.key != "move":  # it follows from agility
            self._words(field)
        self.under = field if field.key else self.under
        if field is self.last:
            self._finish(field)

    def _number(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key in ABILITIES:
            self.ability = key
            score, stated = numbers_in(BONUS_APART.sub(r"\1(\2)", field.text), field, draft, "15(+2)")
            draft.put_within("abilities", key.removesuffix("_force"), score, field)
            self._check_bonus(key, stated)
        elif key in SKILLS:
            text = BRACKETED_WORDS.sub("", field.text) if key in (*PRIESTS, "bard") else field.text
            whole = f"{field.label}{field.tail}{field.text}"
            if key in PRIESTS:
                self.magic.find_god(whole, field)
            for songs in BRACKETED_WORDS.findall(whole) if key == "bard" else ():
                self.magic.add_songs(songs[1:-1], field)
            draft.put_within("skills", key, number_in(text, field, draft, "2"), field)
        elif key.startswith("gear_"):
            self.outfit.add_number(key.removeprefix("gear_"), field)
        elif key in TOTALS:
            draft.put(key.removeprefix("own_"), number_in(field.text, field, draft, "4"), field)
        elif is_nothing(field.text):
            return
        elif key == "mana_stones":
            if re.search("[×x*個]", field.text):
                raise unreadable(field, "魔晶石5点 魔晶石5点")
            draft.add(key, number_in(field.text, field, draft, "5"), field)
        elif key == "magic_power":
            self.powers.add(number_in(field.text, field, draft, "4"))
        else:
            self._of_an_ability(field)

    def _of_an_ability(self, field: Field) -> None:
        """A bonus or a resistance."""
        ability = ABILITY_WORDS.get(field.of or field.label.removesuffix("ボーナス")) or self.ability
        number = number_in(field.text, field, self.draft, "2")
        if field.key == "bonus" and ability:
            self._check_bonus(ability, number)
        elif ability.endswith("_force"):
            self.draft.put(ability.replace("_force", "_resistance"), number, field)
        else:
            raise not_understood(str(field))

    def _check_bonus(self, ability: str, stated: int | None) -> None:
        """Whichever of a score and its bonus comes second is held against the other."""
        self.bonuses += [] if stated is None else [(ability, stated)]
        score = self.draft.values.get("abilities", {}).get(ability.removesuffix("_force"))
        for key, given in self.bonuses:
            if key == ability and score is not None and given != bonus(score):
                message = _("{label} {score} has a bonus of {bonus}, not {stated}. Correct one of the two.")
                label = ABILITIES[key].spellings[1]
                raise ValueError(message.format(label=label, score=score, bonus=bonus(score), stated=given))

    def _bare_level(self, field: Field) -> None:
        """A spell's level is the book's. One that stands before words may be a skill's."""
        if field.of in self.spells:
            return
        if field.of or not NUMBER.fullmatch(field.text):
            raise not_understood(f"{field.of} {field}".strip())
        self.draft.put("level", number_in(field.text, field, self.draft, "2"), field)

    def _words(self, field: Field) -> None:
        key, draft = field.key, self.draft
        if key == "sex" and (sex := words.SEXES.get(field.text.removesuffix("性"))):
            draft.put(key, words.SEXES.name(sex), field)
        elif key == "mount" and MOUNTS.get(field.text):
            draft.put(key, field.text, field)
        elif key in (*KINDS, "gear") or (not key and any(map(read_piece, gear_items(field.typed)))):
            self.outfit.add(field)
        elif is_nothing(field.text) or not any(mark.isalnum() for mark in field.text):
            return
        elif (key or self.under.key) in ("notes", "belongings"):
            draft.note(field.typed, field)
        elif key == "god":
            self.magic.name_god(field)
        elif key == "songs" or (not key and self.under.key == "songs"):
            self.magic.add_songs(field.text, field)
        elif key == "spells" or (not key and self.under.key in ("spells", "magic_power")):
            self._spells(field)
        elif key in IGNORED or (not key and self.under.key in IGNORED and field.text.startswith("(")):
            pass_over(field, draft)
        elif key == "skills":
            raise not_understood(field.typed)
        else:
            keep_words(field.typed if key == "abilities" else str(field), field, draft)

    def _spells(self, field: Field) -> None:
        """Schools and bundled spells follow from the skills."""
        self.spells.add(field.text)
        for item in items_of(field.text, "、,/"):
            match = SCHOOL.fullmatch(BRACKETED_WORDS.sub("", item).strip())
            school = words.SCHOOLS.get(match["school"]) if match else None
            if match and school not in (None, School.COMMON):
                self.schools.append((school, match["level"], item))
                self.magic.find_god(item, field)
            elif not self.magic.knows_spell(item, field):
                keep_words(item, field, self.draft)

    def _finish(self, field: Field) -> None:
        draft = self.draft
        abilities = draft.values.get("abilities", {})
        if introduced := INTRODUCTION.fullmatch(draft.values.get("name", "")[:200]):
            draft.values["name"] = introduced["name"]
            for word in re.split(r"[\W・]", introduced["about"]):
                if sex := words.SEXES.get(word.removesuffix("性")):
                    draft.put("sex", words.SEXES.name(sex), field)
        for key, points in self.points.items():
            if points != abilities.get(key):
                draft.put(f"current_{key}", points, field)
        if "skills" not in draft.values:
            draft.remarks.append(_("No skill was found, so this character fights unskilled."))
        self.magic.finish()
        self.outfit.finish(abilities.get("strength", 0))
        self._finish_magic(abilities.get("intelligence", 0), field)

    def _finish_magic(self, intelligence: int, field: Field) -> None:
        skills = Skills.model_construct(**self.draft.values.get("skills", {}))
        levels = skills.schools() | ({School.SONG: skills.bard} if skills.bard else {})
        if skills.dark_priest:  # who has the holy list too
            levels.setdefault(School.HOLY, skills.dark_priest)
        for school, level, text in self.schools:
            if school not in levels or int(level or levels[school]) != levels[school]:
                raise ValueError(
                    _("“{magic}” does not agree with the skills. Correct one of the two.").format(magic=text)
                )
        mind = self.draft.values.get("abilities", {}).get("mind", 0)
        powers = {
            level + bonus(mind if one is School.SONG else intelligence) for one, level in levels.items()
        }
        if self.powers <= powers:
            return
        if len(self.powers) > 1:
            raise ValueError(
                _("The magic powers (魔力) do not follow from the skills. Correct them, or keep one.")
            )
        self.draft.put("magic_power", min(self.powers), field)
