"""The special abilities (特殊能力) that a few words name, with no details of their own."""

import re
from collections.abc import Mapping
from typing import Any

from gunbai.schema.blocks import is_nothing
from gunbai.sword_world.blocks.details import ELEMENTS
from gunbai.sword_world.blocks.records import Record
from gunbai.sword_world.schema import words


def _trait(japanese: str, english: str, **effect: Any) -> Record:
    return {"traits": [{"name": japanese, "english": english, **effect}]}


NO_CRITICAL = "(?:では|で|は|による|の)?クリティカル(?:しない|せず|無効|を受けない|なし)"
IS_USELESS = "[はが]?(?:無効|効かない|きかない|通じない)"

# Beyond the game's own words for traits.
PHRASES: Mapping[str, Record] = {
    f"精神(?:的な|系の?|への|に属する)?(?:攻撃|魔法|効果)?{IS_USELESS}|mental attack immunity": {
        "traits": ["mind-immune"]
    },
    f"(?:通常|普通)の?武器(?:{IS_USELESS}|では傷つかない)"
    "|(?:銀か|銀や|銀または)魔法の武器(?:のみ有効|でしか傷つかない)"
    "|normal weapon immunity": {"traits": ["normal-weapon-proof"]},
    f"(?:すべての)?武器(?:による攻撃)?{IS_USELESS}|weapon immunity": {"traits": ["weapon-proof"]},
    f"物理(?:的な)?攻撃{IS_USELESS}|実体[がを]?(?:ない|持たない)|physical attack immunity": {
        "traits": ["bodiless"]
    },
    f"武器{NO_CRITICAL}|weapons cannot critical": {"traits": ["critical-proof"]},
    f"(?:刃の(?:ついた|付いた|ある)武器|刃物|刃){NO_CRITICAL}|bladed weapons cannot critical": {
        "traits": ["blade-proof"]
    },
    "(?:治癒|回復)(?:系の?)?(?:魔法|呪文)(?:で|により|によって)ダメージ(?:を受ける)?"
    "|damage from healing magic": {"traits": ["hurt-by-healing"]},
    "眠らない|睡眠無効": {"traits": ["sleepless"]},
    "暗視能力|赤外線?視|インフラビジョン|darkvision|infravision": {"traits": ["dark-sighted"]},
    "超?音波(?:探知|感知|知覚)?|ソナー|[振震]動(?:感知|探知|知覚|感覚)|sonar|vibration sense": {
        "traits": ["sightless"]
    },
    "not affected by poison(?: and illness)?": {"immune_to": ["poison"]},
    "飛行(?:能力|可能)?|空を飛ぶ|浮遊|flight|flying|airborne": _trait(
        "飛行", "flight", conditions="airborne", unless=["grappling", "asleep", "paralyzed"]
    ),
    "(?:相手|敵)の(?:攻撃力?|命中)[はに]?\\s?-2"
    "|(?:鋭敏な|鋭い)(?:感覚|知覚)|keen perception|opponent's attack is -2": _trait(
        "当てにくい", "hard to hit", conditions="elusive"
    ),
    "(?:相手|敵)の(?:攻撃力?|命中)[はに]?\\s?-4|opponent's attack is -4": _trait(
        "当てにくい", "hard to hit", hit_against=-4
    ),
    "透明|不可視|invisible": _trait("透明", "invisible", conditions="invisible"),
    "水中(?:適応|適性|行動)|水棲|water adaptation": _trait(
        "水中適応", "water adaptation", conditions="amphibious"
    ),
    f"飛び道具{IS_USELESS}": _trait("飛び道具無効", "proof against missiles", conditions="missile-proof"),
    # They change nothing in a fight.
    f"病気(?:に[冒侵]されない|にかからない|{IS_USELESS})": {},
    "生前の(?:技能|能力)を?(?:保持|持つ|使える)|retains previous skills": {},
}
# 炎、冷気に弱い
ELEMENT_PHRASES = {
    "weak_to": "(?:系の?(?:攻撃|魔法)?)?(?:に弱い|が弱点)|^弱点[:=は]?|^weak to",
    "strong_to": "(?:系の?(?:攻撃|魔法)?)?(?:に強い|に耐性|耐性)|^strong (?:to|against)",
    "immune_to": f"(?:系の?|の|による)?(?:攻撃|魔法|ダメージ)?(?:{IS_USELESS}|に[冒侵]されない)"
    "|immunity$|^immune to",
}
# The entry's numbers that a few words give.
COUNTS = {
    "(?:同じ|同一の?|1[体人]の)(?:目標|相手|敵)(?:への攻撃は|には?|へは)([0-9]{1,2})回まで": "most_on_one",
    r"飛行[\s(:=]*(?:移動)?(?:速度)?[\s:=]*([0-9]{1,2})\)?": "air_move",
    r"(?:瞬間移動|テレポート)[\s(:=]*([0-9]{1,3})(?:メートル|m)(?:以内|まで)?\)?": "teleport",
}


def phrase_record(text: str) -> Record | None:
    """The entry's keys for plain `text`, if it is an ability that needs no details."""
    if (trait := words.MONSTER_TRAITS.get(text)) is not None:
        return {"traits": [words.MONSTER_TRAITS.spellings[trait][0]]}
    for pattern, record in PHRASES.items():
        if re.fullmatch(pattern, text):
            return record
    for pattern, key in COUNTS.items():
        if match := re.fullmatch(pattern, text):
            return {key: int(match[1])}
    for key, pattern in ELEMENT_PHRASES.items():
        listing, found = re.subn(f"(?:{pattern})$|^(?:{pattern})", "", text)
        names = [name for name in re.split(r"[・、,やと/]|および|\band\b", listing) if name.strip() != "病気"]
        elements = [ELEMENTS.spellings[one][0] for one in map(ELEMENTS.get, names) if one is not None]
        if found and names and len(elements) == len(names):
            return {key: elements}
    return {} if is_nothing(text) or text == "none in particular" else None
