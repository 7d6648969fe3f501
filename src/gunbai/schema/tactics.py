"""The words of a tactic that both games share."""

from typing import Annotated

from gunbai.core.tactics import Pick, Style, When
from gunbai.schema.words import Vocabulary

STYLES = Vocabulary({Style.SMART: ["smart", "賢い"], Style.BASIC: ["basic", "基本"]})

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
PickWord = Annotated[Pick, PICKS.validator()]
