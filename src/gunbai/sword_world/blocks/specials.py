"""A monster's special abilities (特殊能力): those that the engine plays, and notes for the rest."""

import re

from gunbai.core.blocks import Draft, Field
from gunbai.schema.blocks import is_nothing, items_of
from gunbai.schema.words import narrow
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.abilities import ability_named
from gunbai.sword_world.state.terms import AVERAGE_ROLL

# 精霊魔法3レベル(魔法強度/魔力=12/5), of which only 魔力 is needed: the other is 7 more.
MAGIC = re.compile(
    r"(?P<school>[^0-9]{1,12}?)\s?(?:magic)?\s?[:=]?\s?(?:lv\.?|level|レベル)?\s?(?P<level>[0-9]{1,2})\s?(?:レベル|lv)?"
    r"[\s(]+(?:(?:魔法強度/魔力)?[:=\s]?(?P<fixed>[0-9]{1,2})/|魔力[:=\s]?|power\s)(?P<power>[0-9]{1,2})\)?",
    re.IGNORECASE,
)
REGENERATION = re.compile(
    r"(?:再生(?:能力)?|regeneration)[\s(:=]*(?P<points>[0-9]{1,2})点?\)?", re.IGNORECASE
)
# A comma in 毒、病気に冒されない does not end an ability.
PROOF_AGAINST_POISON = re.compile("毒[、､,，・]?(?:や|と)?(?=病気に[冒侵]されない)")


def read_specials(field: Field, draft: Draft) -> None:
    text = PROOF_AGAINST_POISON.sub("毒に冒されない、", field.typed)
    is_sentence = "。" in text.rstrip("。")
    for item in [text] if is_sentence else items_of(text, "、､,，;；"):
        plain = narrow(item).rstrip("。")
        played = [_play(part, field, Draft(None)) for part in plain.split()]
        # Spaces part abilities only where every piece is a known one.
        parts = plain.split() if all(played) else [plain]
        if not all(_play(part, field, draft) for part in parts):
            draft.note(item, field)


def _play(text: str, field: Field, draft: Draft) -> bool:
    """Put the ability in the draft, if all of `text` is understood."""
    if (ability := ability_named(text)) is not None:
        key, _value, word = ability
        draft.add(key, word, field)
        return True
    if match := REGENERATION.fullmatch(text):
        draft.put("regeneration", int(match["points"]), field)
        return True
    if (match := MAGIC.fullmatch(text)) and (school := words.SCHOOLS.get(match["school"])) is not None:
        power = int(match["power"])
        if match["fixed"] and int(match["fixed"]) != power + AVERAGE_ROLL:
            return False
        draft.add(
            "magic",
            {"school": words.SCHOOLS.name(school), "level": int(match["level"]), "power": power},
            field,
        )
        return True
    return is_nothing(text)
