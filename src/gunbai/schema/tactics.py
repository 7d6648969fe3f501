"""The words of a tactic that both games share."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from gunbai.core.tactics import Pick, Style, When
from gunbai.locale import translator
from gunbai.schema.fields import Several
from gunbai.schema.problems import error_at, quoted
from gunbai.schema.words import Vocabulary

_ = translator("schema")

Rule = TypeVar("Rule")

STYLES = Vocabulary(
    {
        Style.SMART: ["smart", "おまかせ", "賢い"],
        Style.CASUAL: ["casual", "初心者", "気軽"],
        Style.BASIC: ["basic", "基本"],
    }
)

CONDITIONS = Vocabulary(
    {
        When.ALWAYS: ["always", "常に"],
        When.FIRST_ROUND: ["first-round", "最初のラウンド"],
        When.HURT: ["hurt", "自分が負傷"],
        When.BELOW_HALF: ["below-half", "自分が半分未満"],
        When.ALLY_HURT: ["ally-hurt", "味方が負傷"],
        When.ALLY_BELOW_HALF: ["ally-below-half", "味方が半分未満"],
        When.ALLY_DOWN: ["ally-down", "味方が倒れた"],
        When.ENGAGED: ["engaged", "接敵中"],
        When.NOT_ENGAGED: ["not-engaged", "非接敵"],
        When.OUTNUMBERED: ["outnumbered", "数で劣勢"],
        When.SEVERAL_FOES: ["several-foes", "敵が複数"],
        When.LAST_FOE: ["last-foe", "敵が残り1体"],
        When.ALONE: ["alone", "自分だけ"],
        When.MIND_ABOVE_HALF: ["mind-above-half", "精神点が半分超"],
        When.LATER_ROUNDS: ["later-rounds", "2ラウンド目以降"],
        When.UNHURT: ["unhurt", "自分が無傷"],
        When.FOE_CASTER: ["foe-caster", "敵に術者がいる"],
        When.FOE_HEALER: ["foe-healer", "敵に回復役がいる"],
        When.NO_FOE_HELPLESS: ["no-foe-helpless", "行動不能の敵がいない"],
        When.ONE_DOWN: ["one-down", "1人が脱落"],
        When.HALF_DOWN: ["half-down", "半数が脱落"],
        When.LEADER_DOWN: ["leader-down", "リーダーが脱落"],
        When.NEVER: ["never", "決してしない", "しない"],
    }
)

PICKS = Vocabulary(
    {
        Pick.FIRST: ["first", "最初"],
        Pick.NEAREST: ["nearest", "最も近い"],
        Pick.WEAKEST: ["weakest", "最も弱った"],
        Pick.MOST_DANGEROUS: ["most-dangerous", "最も危険"],
        Pick.RANDOM: ["random", "ランダム"],
        Pick.SPREAD: ["spread", "分散"],
        Pick.SELF: ["self", "自分"],
        Pick.CASTER: ["caster", "術者"],
        Pick.HEALER: ["healer", "回復役"],
    }
)

StyleWord = Annotated[Style, STYLES.validator()]
WhenWord = Annotated[When, CONDITIONS.validator()]
Conditions = Annotated[Several[WhenWord], Field(max_length=len(When))]


class RuleList(list[Rule]):
    """A tactic's rules, and how it plays when none of them applies."""

    fallback = Style.BASIC


def rules_of(tactic: Style | list[Rule] | None) -> list[Rule]:
    return tactic if isinstance(tactic, list) else []


def style_of(tactic: Style | list[Rule]) -> Style:
    if isinstance(tactic, Style):
        return tactic
    return tactic.fallback if isinstance(tactic, RuleList) else Style.BASIC


def split_fallback(written: list[Any]) -> tuple[list[Any], list[Any]]:
    """A list as it is written: its rules, and its last item if that is a word."""
    return (written[:-1], written[-1:]) if written and isinstance(written[-1], str) else (written, [])


class _StyleOrRules:
    """Reads a list as rules and anything else as a style, so that only one of them reports errors."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        _style, rules = get_args(source)
        items: Any = get_args(rules)[0] | StyleWord
        return core_schema.no_info_wrap_validator_function(
            self.read,
            handler.generate_schema(rules),
            json_schema_input_schema=handler.generate_schema(StyleWord | list[items]),
        )

    @staticmethod
    def read(value: Any, read_rules: core_schema.ValidatorFunctionWrapHandler) -> Any:
        if not isinstance(value, list | dict):
            return STYLES.read(value)
        written, last = split_fallback(value if isinstance(value, list) else [value])
        for number, item in enumerate(written):
            if isinstance(item, str) and STYLES.get(item) is not None:
                message = _("{word} must come last in the list, since no rule after it would be reached.")
                raise error_at([number], message.format(word=quoted(item)))
        rules: RuleList[Any] = RuleList(read_rules(written))
        try:
            rules.fallback = STYLES.read(last[0]) if last else Style.BASIC
        except ValueError as error:
            raise error_at([len(written)], str(error)) from None
        return rules


# `tactic: Tactic[MyRule] | None = key("戦術", default=None)`
Tactic = Annotated[Style | list[Rule], _StyleOrRules()]


@cache
def tactic_reader(rule: Any) -> Callable[[Any], Any]:
    """Reads a tactic by itself, whose rules are of that type."""
    return TypeAdapter(Tactic[rule]).validate_python


def without_rules(entry: Any, data: dict[str, Any], is_obsolete: Callable[[Any], bool]) -> dict[str, Any]:
    """An entry's `data` without some rules of its own tactic. With none left, it plays as it would have."""
    if not isinstance(entry.tactic, list) or not any(map(is_obsolete, entry.tactic)):
        return data
    listed, last = split_fallback(entry.listed(data, "tactic"))
    kept = [written for written, rule in zip(listed, entry.tactic, strict=True) if not is_obsolete(rule)]
    return dict(entry.rewritten(data, tactic=kept + last if kept else style_of(entry.tactic).value))
