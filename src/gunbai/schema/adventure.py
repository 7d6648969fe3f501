"""The keys of an adventure file, besides those of the encounters that are its scenes."""

import re
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator

from gunbai.core.adventure import MINUTES_IN_DAY, MINUTES_IN_HOUR
from gunbai.core.itinerary import USUAL_THRIFT
from gunbai.core.tactics import When
from gunbai.locale import translator
from gunbai.schema.fields import Several
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import quoted
from gunbai.schema.tactics import CONDITIONS
from gunbai.schema.words import Vocabulary, narrow

_ = translator("schema")

MOST_SCENES = 100
LONGEST_REST = 365  # days
FREELY, SPARINGLY = 0, 3 * USUAL_THRIFT

BETWEEN = Vocabulary({True: ["care", "手当て", "手当"], False: ["nothing", "なし", "何もしない", "none"]})
TURNING_POINTS = Vocabulary(
    {when: CONDITIONS.spellings[when] for when in (When.ONE_DOWN, When.HALF_DOWN)}
    | {When.NEVER: ("never", "引き返さない", *CONDITIONS.spellings[When.NEVER][1:])}
)
THRIFTS = Vocabulary(
    {
        FREELY: ["freely", "惜しまない"],
        USUAL_THRIFT: ["paced", "配分する"],
        SPARINGLY: ["sparingly", "節約する"],
    }
)
UNITS = Vocabulary(
    {
        1: ["minutes", "分", "分間", "minute", "min", "m"],
        MINUTES_IN_HOUR: ["hours", "時間", "hour", "h", ""],
        MINUTES_IN_DAY: ["days", "日", "日間", "day", "d"],
    }
)
SPANS = Vocabulary(
    {
        8 * MINUTES_IN_HOUR: ["night", "一晩", "a night", "ひと晩", "1晩", "一泊", "1泊"],
        MINUTES_IN_DAY // 2: ["half a day", "半日"],
    }
)
NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,3})?)"


def _sum_of_lengths(text: str) -> int:
    """Such as 1時間30分 or 1時間半, in minutes. It is 0 if the text is no length."""
    if not re.fullmatch(rf"(?:{NUMBER}[^0-9.]+){{0,2}}{NUMBER}[^0-9.]*", text):
        return 0
    parts = re.findall(rf"{NUMBER}([^0-9.]*)", text)
    total = Fraction(0)
    for number, word in parts:
        unit = word.strip().removesuffix("半")
        minutes = UNITS.get(unit)
        if minutes is None or (not unit and len(parts) > 1):
            return 0
        total += (Fraction(number) + Fraction(word.endswith("半"), 2)) * minutes
    return int(total)


def _minutes(value: object) -> int:
    minutes = SPANS.get(value) or _sum_of_lengths(narrow(str(value)).strip())
    if not 1 <= minutes <= LONGEST_REST * MINUTES_IN_DAY:
        message = _("Write a length such as “30 minutes”, “6 hours” or “2 days”, up to a year, not {given}.")
        raise ValueError(message.format(given=quoted(value)))
    return minutes


def _chance(value: object) -> Fraction:
    text = re.sub(r"^([0-9]+)分の([0-9]+)$", r"\2/\1", narrow(str(value)).strip())
    match = re.fullmatch(rf"{NUMBER} *(?:(%)|(?:/|in) *([1-9][0-9]{{0,3}}))?", text)
    chance = Fraction(match[1]) / (100 if match[2] else int(match[3] or 1)) if match else None
    if chance is None or chance > 1:
        message = _("Write a chance such as “1/6” or “25%”, not {given}.")
        raise ValueError(message.format(given=quoted(value)))
    return chance


Minutes = Annotated[int, BeforeValidator(_minutes, json_schema_input_type=str | float)]
Likelihood = Annotated[Any, BeforeValidator(_chance, json_schema_input_type=str | float)]
Thrift = Annotated[int, THRIFTS.validator()]


class RestModel(Model):
    rest: Minutes = key("休憩", "休息")
    title: str = key("題名", "タイトル", default="", max_length=200)
    chance: Likelihood = key("確率", "発生率", default=Fraction(1))


class FightModel(Model):
    """Any other key of the scene is its encounter's."""

    encounter: str | None = key("遭遇", "ファイル", "file", default=None)
    chance: Likelihood = key("確率", "発生率", default=Fraction(1))
    magic: Thrift | None = key("魔法の使い方", default=None)
    keep_back: Several[Name] = key("温存", default=[])
    party_tactics: dict[Name, Any] = key("パーティの戦術", default={})


class AdventureModel(Model):
    """Any other key of the file is an encounter's, and holds for each fight that does not give it."""

    title: str = key("題名", "タイトル", default="", max_length=200)
    scenes: list[Any] = key("シーン", "場面")
    between: Annotated[bool, BETWEEN.validator()] = key("戦闘の合間", "合間", default=True)
    turns_back: Annotated[When, TURNING_POINTS.validator()] = key("引き返す条件", default=When.NEVER)
    magic: Thrift = key("魔法の使い方", default=USUAL_THRIFT)


def is_adventure(data: object) -> bool:
    """Of a file's keys, whatever their values."""
    return isinstance(data, dict) and "scenes" in map(AdventureModel.known_keys().get, data)
