"""The values of a stat block, as every game writes them."""

import re
from collections.abc import Iterable

from gunbai.core.blocks import Draft, Field, Holds, Label
from gunbai.locale import translator
from gunbai.schema.fields import MINUS_SIGNS, whole_number
from gunbai.schema.model import Model
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary, fold, narrow

_ = translator("schema")

DASH = "[-−ー‐–—―─]"
SIGNED = rf"(?:(?:[+±]|{DASH}) ?)?[0-9]{{1,9}}(?:\.0+)?"
# A number is not read if more of it seems to follow: 1.5, 1,200, 2D6, 12+2, 3~5, 9/12.
NUMBER = re.compile(
    rf"(?P<number>{SIGNED})(?![0-9]|[.,][0-9]|d|\s*(?:[+~〜/×*]|{DASH})?\s*[0-9])(?:\s?(?:点|レベル|lv\.?))?"
    rf"(?:\s*\(\s*(?P<bracket>{SIGNED})\s*\))?",
    re.IGNORECASE,
)
# ファイタ2 and HP:18 end in a number of the sheet's. ロープ10m, 3年前 and たいまつ×6 do not.
STRAY_NUMBER = re.compile(
    r"(?<![×x*0-9])[0-9]++\s?(?:点|レベル|lv\.?|\+2d6?)?(?![^\W\d_]|[.,][0-9])", re.IGNORECASE
)
WITHOUT_LEVEL = re.compile(r"技能|レベル|lv|[\s:=?一二三四五六七八九十]|\([^()]*\)", re.IGNORECASE)
SENTENCE = re.compile(r"(?:[。!?]|[a-z]\.)[」)]?$")
# ファイター技能2レベル, シーフLv1
AFTER_A_SKILL = r"(?:技能)?(?:[\s:=]{0,3}(?:lv\.?|レベル|level))?"
# They say nothing about a fight.
BIOGRAPHY = ["age", "年齢", "生まれ", "出身", "経験点", "残り経験点", "所持金", "一般技能", "身長", "体重"]
BIOGRAPHY += ["PL", "PL名", "プレイヤー", "プレイヤー名", "player", "タイトル", "信仰", "会話", "読文"]
BELONGINGS = Label(["belongings", "所持品", "持ち物", "アイテム", "items"], Holds.REMARKS, repeats=True)
OPENERS, CLOSERS = "(（[［", ")）]］"
SEPARATORS = " \t\u3000、､,，;；/／|｜・"
NOTHING = Vocabulary({True: ["none", "なし", "特になし", "とくになし", "無し", "特に無し", "nothing"]})


def label_spellings(model: type[Model], key: str) -> list[str]:
    """What a file may call a field, as a block would print it."""
    return [word.replace("_", " ") for word in model.known_keys().spellings[key]]


def unwrapped(lines: Iterable[str]) -> str:
    """The lines of a paragraph as one. Japanese needs no space where a line was broken."""
    return "".join(line + " " * line[-1:].isascii() for line in lines).strip()


def is_nothing(text: str) -> bool:
    return not narrow(text).translate(MINUS_SIGNS).strip("-─ ") or bool(NOTHING.get(text.rstrip("。.")))


def unreadable(field: Field, example: str) -> ValueError:
    message = _("{label} cannot be read from {given}. Write it like “{example}”.")
    return ValueError(message.format(label=field.label, given=quoted(field.typed or None), example=example))


def not_understood(text: str) -> ValueError:
    message = _("{text} is not understood. Correct it, or put “notes:” before it to keep it as a note.")
    return ValueError(message.format(text=quoted(text)))


def keep_words(text: str, field: Field, draft: Draft, unread: str | None = None) -> None:
    """Note `text`, of which `unread`, or all, was not understood. It must hide no skill or number."""
    unread = narrow(unread or text)
    items = (WITHOUT_LEVEL.sub("", item) for item in re.split("[、,/]", unread))
    hides_something = STRAY_NUMBER.search(unread) or {*map(fold, items)} & {*map(fold, draft.skills)}
    if draft.skills and hides_something and not SENTENCE.search(unread):
        raise not_understood(text)
    draft.note(text, field)


def number_in(text: str, field: Field, draft: Draft, example: str = "12") -> int:
    """A second number in brackets makes it unclear which is meant."""
    number, bracket = numbers_in(text, field, draft, example)
    if bracket is not None:
        raise unreadable(field, example)
    return number


def numbers_in(text: str, field: Field, draft: Draft, example: str) -> tuple[int, int | None]:
    """The number that starts `text`, and the one in brackets after it. Any words left become a note."""
    match = NUMBER.match(text.strip())
    if match is None:
        raise unreadable(field, example)
    rest = match.string[match.end() :].strip(SEPARATORS)
    if any(mark.isalnum() for mark in rest):
        keep_words(f"{field.label} {match.string}" if rest[0] in "(+" else rest, field, draft, rest)
    return whole_number(match["number"]), None if match["bracket"] is None else whole_number(match["bracket"])


def pass_over(field: Field, draft: Draft) -> None:
    """For a field that says nothing about a fight, unless an unknown label has run on after it."""
    if re.search("[=:]", field.text):
        draft.note(str(field), field)


def items_of(text: str, separators: str) -> list[str]:
    """`text` cut at each of `separators` that is outside brackets."""
    items = []
    depth = start = 0
    for place, mark in enumerate(text):
        depth = max(0, depth + (mark in OPENERS) - (mark in CLOSERS))
        if mark in separators and not depth:
            items.append(text[start:place])
            start = place + 1
    return [item.strip() for item in [*items, text[start:]] if item.strip()]
