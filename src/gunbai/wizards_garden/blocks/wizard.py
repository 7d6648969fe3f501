"""A wizard, as a player types one."""

import re
from typing import Any

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.schema.blocks import (
    AFTER_A_SKILL,
    BELONGINGS,
    BIOGRAPHY,
    SIGNED,
    is_nothing,
    items_of,
    keep_words,
    label_spellings,
    not_understood,
    number_in,
    pass_over,
)
from gunbai.schema.fields import whole_number
from gunbai.schema.model import Model
from gunbai.schema.words import Vocabulary, narrow
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.entries import Abilities, Skills, Techniques, Wizard
from gunbai.wizards_garden.schema.powers import Armor, Spell, Weapon

GROUPS: dict[str, type[Model]] = {"abilities": Abilities, "skills": Skills, "techniques": Techniques}
GROUP_OF = {key: group for group, model in GROUPS.items() for key in model.model_fields}
LISTS: dict[str, type[Model]] = {"spells": Spell, "weapons": Weapon, "armor": Armor}
LABELS = {
    **{
        key: Label(label_spellings(GROUPS[group], key), tail=AFTER_A_SKILL) for key, group in GROUP_OF.items()
    },
    **{key: Label(label_spellings(Wizard, key), Holds.TITLE, repeats=True) for key in GROUPS},
    **{key: Label(label_spellings(Wizard, key), Holds.WORDS, repeats=True) for key in (*LISTS, "lore")},
    "school": Label(label_spellings(Wizard, "school"), Holds.WORDS),
    "belongings": BELONGINGS,
    "biography": Label([*BIOGRAPHY, "sex", "性別"], Holds.WORDS, repeats=True),
}
SKILL_NAMES = [word for key in GROUP_OF for word in LABELS[key].spellings]

# 炎の矢(創造 クラス3 指定 影響4 ダメージ), 剣(3), 動物学2
DESCRIBED = re.compile(r"(?P<name>[^(0-9]+?)\s?(?:\((?P<about>[^()]*)\)|(?P<number>[0-9]{1,2}))")
DETAIL = re.compile(
    rf"(?P<word>[^\W\d]+(?:-[a-z]+)?)?\s?[:=]?\s?(?P<number>{SIGNED})|(?P<alone>[^\s、,/・]+)"
)
WORDS_OF: dict[str, Vocabulary[Any]] = {
    "technique": words.TECHNIQUES,
    "medium": words.MEDIUMS,
    "effect": words.EFFECTS,
    "delivery": words.DELIVERIES,
    "nature": words.NATURES,
    "condition": words.CONDITIONS,
    "reach": words.BANDS,
}


class WizardReader:
    """`shared` are the labels that a monster's block has too."""

    def __init__(self, shared: dict[str, Label]) -> None:
        self.draft = Draft(
            Wizard, {"abilities": LABELS["abilities"], "durability": shared["durability"]}, skills=SKILL_NAMES
        )
        self.under = ""  # the label that a line without one continues

    def read(self, field: Field) -> None:
        draft = self.draft
        key = self.under = field.key or self.under
        if field.key in GROUP_OF:
            draft.put_within(GROUP_OF[key], key, number_in(field.text, field, draft, "3"), field)
        elif field.key in ("durability", "level") and not field.of:
            draft.put(key, number_in(field.text, field, draft, "8"), field)
        elif is_nothing(field.text):
            return
        elif field.key in ("school", "kind", "unknown_name", "description"):
            draft.put(key, field.typed.removesuffix("系") if key == "school" else field.typed, field)
        elif key in (*LISTS, "lore"):
            for item in items_of(field.typed, "、､,，/／"):
                self._item(key, item, field)
        elif key in ("notes", "belongings"):
            draft.note(field.typed, field)
        elif field.key == "biography":
            pass_over(field, draft)
        elif field.key in GROUPS:
            raise not_understood(field.typed)
        else:
            keep_words(str(field), field, draft)

    def _item(self, key: str, item: str, field: Field) -> None:
        """One that is only named has no numbers to play it by."""
        match = DESCRIBED.fullmatch(narrow(item))
        if match is None:
            keep_words(item, field, self.draft)
        elif key == "lore":
            self.draft.put_within(key, match["name"], whole_number(match["number"] or match["about"]), field)
        else:
            details = _details(match["number"] or match["about"], LISTS[key])
            self.draft.add(key, {"name": match["name"], **details}, field)


def _details(text: str, model: type[Model]) -> dict[str, Any]:
    """Each word tells its own key, and a number with no label is the impact."""
    details: dict[str, Any] = {}
    for match in DETAIL.finditer(text):
        if word := match["alone"]:
            key = next((key for key, known in WORDS_OF.items() if known.get(word) is not None), None)
        else:
            key = model.known_keys().get(match["word"] or "impact")
        if key not in model.model_fields or key.rstrip("_") in details:
            raise not_understood(match[0])
        details[key.rstrip("_")] = word or whole_number(match["number"])
    return details
