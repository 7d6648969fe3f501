"""The numbers and words that go with a special ability, in any order: `毒性値14、打撃力20、追加ダメージ7`."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from gunbai.schema.blocks import DASH
from gunbai.schema.words import Vocabulary, narrow
from gunbai.sword_world.schema import words
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import ONLY_ONCE
from gunbai.sword_world.state.active_effect import ROUNDS_IN_HOUR, ROUNDS_IN_MINUTE
from gunbai.sword_world.state.terms import AVERAGE_ROLL

# By the keys of the record that they go into.
Details = dict[str, Any]

ROUNDS_IN = {
    "ラウンド|ターン|r(?![a-z])|rounds?": 1,
    "分|minutes?": ROUNDS_IN_MINUTE,
    "時間|hours?": ROUNDS_IN_HOUR,
    "日|days?": 24 * ROUNDS_IN_HOUR,
}
KANJI_NUMBER = re.compile(r"[一二三四五六七八九](?=ラウンド|時間|分|日|回|度|体|人|点|レベル)")

IS = r"[\s:=はが]{0,3}"
N = r"(?<![0-9.])([0-9]{1,3})(?![0-9]|\.[0-9])"
FIXED = rf"{IS}{N}(?:\s?\({N}\))?"  # 14(7)
METRES = rf"{N}\s?(?:メートル|m(?:eters?|etres?)?(?![a-z]))"
TIME = rf"{N}\s?({'|'.join(ROUNDS_IN)})"

# What a victim may be left with: the words for it, and its name before an ability's in each language.
AFFLICTIONS = {
    "petrified": ("石化|石に(?:なる|する|変える)|petrif[a-z]+", "石化", "petrifying"),
    "paralyzed": ("(?:全身)?(?:麻痺|マヒ|まひ)|金縛り|paraly[a-z]+", "麻痺", "paralysing"),
    "asleep": ("睡眠|眠り|眠る|眠らせる|昏睡|sleep", "睡眠", "sleep"),
    "charmed": ("魅了|魅惑|催眠術?|洗脳|charm(?:ing)?|hypno[a-z]+|brainwashing", "魅了", "charming"),
    "blind": ("盲目|失明|blind(?:ness)?", "盲目", "blinding"),
    "silenced": ("言語障害|沈黙|speech impediment", "沈黙", "silencing"),
    "confused": ("混乱|confusion", "混乱", "confusing"),
    "knocked-out": ("気絶|失神", "気絶", "stunning"),
}
SPIRITS = {
    terms.FIRE: ["火炎", "ファイア", "ファイアー", "サラマンダー", "flame"],
    terms.COLD: ["吹雪", "氷雪", "コールド", "アイス", "フラウ"],
    terms.LIGHTNING: ["雷", "稲妻", "電気", "雷撃", "サンダー", "ライトニング"],
    terms.EARTH: ["土", "ノーム"],
    terms.POISON: ["毒ガス", "ポイズン"],
    terms.WIND: ["シルフ"],
    terms.WATER: ["ウンディーネ"],
    terms.WOOD: ["ドライアード"],
    terms.LIGHT: ["ウィル・オー・ウィスプ", "ウィスプ"],
    terms.DARKNESS: ["シェイド"],
}
ELEMENTS = Vocabulary(
    {one: [*names, *SPIRITS.get(one, [])] for one, names in words.ELEMENTS.spellings.items()}
)


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest that fits. An English one must be a whole word."""
    patterns = (re.escape(narrow(word).lower()) for word in sorted(spellings, key=len, reverse=True))
    return "|".join(
        rf"(?<![a-z]){one}(?![a-z])" if one.isascii() else one.replace("・", "・?") for one in patterns
    )


def any_word_of(vocabulary: Vocabulary[Any]) -> str:
    return any_of(word for spellings in vocabulary.spellings.values() for word in spellings)


def plain(typed: str) -> str:
    text = narrow(typed).lower().translate(str.maketrans("[]〔〕〜", "()()~", "「」『』《》〈〉【】"))
    text = re.sub(rf"(?<![ァ-ヶ]){DASH}(?=\s?[0-9])", "-", text)
    text = KANJI_NUMBER.sub(lambda match: str("一二三四五六七八九".index(match[0]) + 1), text)
    return " ".join(text.split()).strip("。.・* ")


def _rounds(count: str, unit: str) -> int:
    return min(ONLY_ONCE, int(count) * next(n for word, n in ROUNDS_IN.items() if re.fullmatch(word, unit)))


def _target(fixed: str, bonus: str | None = None) -> Details:
    if bonus is not None and int(fixed) != int(bonus) + AVERAGE_ROLL:
        raise ValueError(fixed)
    return {"target_number": int(fixed)}


def _number(key: str) -> Callable[[str], Details]:
    return lambda number: {key: int(number)}


def _time(key: str) -> Callable[[str, str], Details]:
    return lambda count, unit: {key: _rounds(count, unit)}


def _word(key: str, value: Any) -> Callable[[], Details]:
    return lambda: {key: value}


# Each is taken out of the text in this order, and is given the groups that it matched.
PATTERNS: dict[str, Callable[..., Details]] = {
    rf"(?:(?:魔法強度|強度|magic intensity)\s?/\s?(?:魔力|magic power))?{IS}{N}\s?/\s?{N}(?!の確率)": _target,
    rf"(?:毒性値?|魔法強度|目標値|抵抗値?){FIXED}": _target,
    rf"(?:toxicity(?: score)?|target(?: score| number)?|resisted at){FIXED}": _target,
    rf"(?:魔力|(?<!strike )(?:magic )?power){IS}{N}": lambda power: {
        "target_number": int(power) + AVERAGE_ROLL
    },
    rf"(?:打撃力|レーティング|strike power|key|(?<![a-z])k){IS}{N}(?:\s?\+\s?{N})?": lambda key, bonus: (
        {"key": int(key)} | ({"bonus": int(bonus)} if bonus else {})
    ),
    rf"(?:追加ダメージ|追加ダメ|追加d|追加|追ダメ|bonus damage|extra damage){IS}\+?{N}": _number("bonus"),
    rf"{N}\s?(?:レベル|lv\.?|(?:st|nd|rd|th) level)(?!\s?[0-9])": _number("level"),
    rf"(?:レベル|lv\.?|level){IS}{N}": _number("level"),
    rf"(?:1ラウンド(?:に|あたり|ごとに?|につき)|毎ラウンド|毎r)\s?{N}点?": _number("points"),
    rf"{N}\s?(?:点/ラウンド|点/r|points (?:per|a) round)": _number("points"),
    rf"(?:同じ目標|1[体人])(?:に|には|につき){N}[回本]まで": _number("most_on_one"),
    "1日に?1[回度]|1戦闘に?1[回度]|1[回度](?:のみ|だけ|きり)|once a day": _word("every", ONLY_ONCE),
    rf"{TIME}(?:に1[回度]|(?:ごと|毎)に?(?:1[回度])?)": _time("every"),
    rf"once (?:every|in) {TIME}": _time("every"),
    r"1d6?(?:で|の出目が|の出目|を振って)\s?(?:1[~-])?([1-5])(?:以下)?"
    "(?:なら|が出たら|が出ると|の(?:とき|時))?": (_number("chance")),
    "(?:([1-5])/6|6分の([1-5]))の確率": lambda one, or_else: {"chance": int(one or or_else)},
    rf"{TIME}(?:後に|後|で|以内に)死(?:亡|ぬ|に至る)": _time("kills_after"),
    rf"death (?:after|in) {TIME}": _time("kills_after"),
    rf"(?:効果発現時間|効果開始時間|潜伏期間){IS}{TIME}後?": _time("delay"),
    rf"{TIME}後": _time("delay"),
    "次の?ラウンド(?:の終わり|の最後|終了時)?": _word("delay", 1),
    "即座|即時|即効性?|ただちに|直ちに|immediately": _word("delay", 0),
    rf"(?:(?:効果持続|効果|持続)時間|持続|lasts|for)?{IS}{TIME}間?": _time("rounds"),
    rf"(?:(?:効果|持続)時間{IS})?(?:永続|永久|permanent)": _word("rounds", "until-dispelled"),
    rf"(?:前方|扇状)の?(?:半径)?{IS}{METRES}(?:以内)?": _number("cone"),
    rf"{METRES} (?:forward radius|ahead|cone)": _number("cone"),
    rf"(?:(?:周囲|周り)の?(?:半径)?|半径){IS}{METRES}(?:以内)?": _number("radius"),
    rf"{METRES} (?:surrounding )?radius": _number("radius"),
    rf"直線(?:状|上)?に?{IS}{METRES}": _number("line"),
    rf"(?:射程距離|射程|距離|range){IS}{N}\s?(?:メートル|m)?": _number("range"),
    rf"{METRES}(?:以内|先)": _number("range"),
    "接触|touch": _word("range", "touch"),
    "1[体人]分?(?:を包み込む|を包む|を覆う)?|単体|(?:that covers|enough|to engulf) one person": _word(
        "alone", True
    ),
    "抵抗(?:すれば|すると|で|に?成功(?:すれば|すると|で|なら|時)?)は?(?:無効|効果消滅|消滅|(?:効果|ダメージ)なし)"
    "|none if resisted": _word("resist", "negates"),
    "抵抗(?:すれば|すると|で|に?成功(?:すれば|すると|で|なら|時)?)は?(?:効果減少|軽減)": _word(
        "resist", "reduces"
    ),
    "抵抗(?:不可能?|できない)": _word("resist", "none"),
    "生命力?で?抵抗(?:ロール|判定)?|life resistance": _word("resisted_by", "life"),
    "精神力?で?抵抗(?:ロール|判定)?": _word("resisted_by", "mind"),
    "精神[点力]?(?:への|に|へ)?ダメージ|精神[点力]に|mental damage": _word("kind", "mind-damage"),
    "即死|instant death": _word("kind", "slay"),
    "恐怖|恐慌|fear": _word("fear", True),
    rf"(?:すべての|全ての|あらゆる|全)(?:成功ロール|行為判定|判定|ロール)に?{IS}-{N}"
    "(?:の?(?:ペナルティー?|修正))?": (lambda penalty: {"all_rolls": -int(penalty)}),
    "幻覚|illusion": _word("hallucinates", True),
    "命中(?:すると|したら|時|で)|on a hit": _word("when", "hit"),
    "(?:顔|姿)?を?見(?:ると|た者)|目が合うと": _word("when", "met"),
    **{pattern: _word("conditions", name) for name, (pattern, *_names) in AFFLICTIONS.items()},
    f"({any_word_of(words.GODS)})": lambda god: {"god": words.GODS.name(words.GODS.read(god))},
}
COMPILED = {re.compile(pattern): read for pattern, read in PATTERNS.items()}
ELEMENT = re.compile(any_word_of(ELEMENTS))
BARE_NUMBER = re.compile(rf"(?<![+-]){N}")
# Words that join the others and say nothing themselves. None of them denies or limits.
FILLER = re.compile(
    "による|によって|により|ことができる|できる|させる|される|すると|する|なる|から|まで|のみ|だけ|ずつ|あり|その|使える"
    "|使う|使用|可能|持つ|与える|受ける|放つ|特殊|能力|攻撃|効果|範囲|相手|対象|目標|犠牲者|全員|状態|半円[状形]?|属性"
    "|ダメージ|抵抗|ロール|失敗|毎ラウンド|脱出|発見|感知|回復|生命点|[のにをはがでともへや点系]"
    r"|\b(?:a|an|and|at|by|damage|each|in|of|only|resist|round|sense|that|the|to|with)\b|[\s()、,:=/・。;+~]"
)


def _take_details(text: str) -> tuple[Details, str]:
    """What plain `text` says, and the rest of it, which has a mark for each detail at odds with another."""
    details: Details = {}

    def take(match: re.Match[str]) -> str:
        try:
            more = COMPILED[match.re](*match.groups())
        except ValueError:
            return "?"
        agrees = all(details.setdefault(key, value) == value for key, value in more.items())
        return "、" if agrees else "?"

    for pattern in COMPILED:
        text = pattern.sub(take, text)
    if elements := dict.fromkeys(ELEMENTS.spellings[ELEMENTS.read(one)][0] for one in ELEMENT.findall(text)):
        details["element"] = list(elements)
    return details, ELEMENT.sub("、", text)


def details_in(text: str, bare: str = "") -> Details | None:
    """None unless all of plain `text` is understood. A number that has no label is the `bare` one."""
    details, rest = _take_details(text)
    if bare and bare not in details and (number := BARE_NUMBER.search(rest)):
        details[bare] = int(number[1])
        rest = BARE_NUMBER.sub("", rest, count=1)
    return None if FILLER.sub("", rest) else details
