"""The words of a tactic that both games share."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from gunbai.core.tactics import Pick, Style, When
from gunbai.schema.words import Vocabulary

Rule = TypeVar("Rule")

STYLES = Vocabulary({Style.SMART: ["smart", "おまかせ", "賢い"], Style.BASIC: ["basic", "基本"]})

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
    }
)

StyleWord = Annotated[Style, STYLES.validator()]
WhenWord = Annotated[When, CONDITIONS.validator()]


class _StyleOrRules:
    """Reads a list as rules and anything else as a style, so that only one of them reports errors."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        _style, rules = get_args(source)
        return core_schema.no_info_wrap_validator_function(
            self.read,
            handler.generate_schema(rules),
            json_schema_input_schema=handler.generate_schema(StyleWord | rules),
        )

    @staticmethod
    def read(value: Any, read_rules: core_schema.ValidatorFunctionWrapHandler) -> Any:
        if isinstance(value, list | dict):
            return read_rules(value if isinstance(value, list) else [value])
        return STYLES.read(value)


# `tactic: Tactic[MyRule] | None = key("戦術", default=None)`
Tactic = Annotated[Style | list[Rule], _StyleOrRules()]


def without_rules(entry: Any, data: dict[str, Any], is_obsolete: Callable[[Any], bool]) -> dict[str, Any]:
    """An entry's `data` without some rules of its own tactic. With none left, it plays as it would have."""
    if not isinstance(entry.tactic, list) or not any(map(is_obsolete, entry.tactic)):
        return data
    rules = zip(entry.listed(data, "tactic"), entry.tactic, strict=True)
    kept = [written for written, rule in rules if not is_obsolete(rule)]
    return dict(entry.rewritten(data, tactic=kept or Style.BASIC.value))
