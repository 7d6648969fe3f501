"""A combatant's card, and the short mark that stands for it on the field."""

import re
from collections import defaultdict
from collections.abc import Iterable
from string import ascii_lowercase, digits

from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Bar, Condition, Figure
from gunbai.locale import N_
from gunbai.table.views import Card, GmCard
from gunbai.web.panel import Content, Tag, tag

SIDE_NAMES = {Side.PARTY: N_("Party"), Side.ENEMIES: N_("Enemies")}


def marks_of(cards: Iterable[Card]) -> dict[int, str]:
    """A name's first letter and its number, with a second letter where one would not tell it from another."""
    alike: defaultdict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for card in sorted(cards, key=lambda card: card.who):
        stem = card.name.rstrip(digits)
        alike[stem[:1], card.name[len(stem) :]][card.who] = stem
    marks: dict[int, str] = {}
    for (initial, number), stems in alike.items():
        for who, stem in stems.items():
            later_words = [word[0] for word in reversed(re.findall(r"[^\s・]+", stem)[1:])]
            seconds = [*later_words, *stem[1:], *ascii_lowercase] if len(stems) > 1 else []
            unused = (mark for one in seconds if (mark := initial + one + number) not in marks.values())
            marks[who] = next(unused, initial + number)
    return marks


def states(card: Card) -> str:
    """The classes that colour whatever stands for a combatant."""
    hidden = isinstance(card, GmCard) and (card.hidden or card.due)
    applying = {"out": not (card.standing or hidden), "deciding": card.deciding, "concealed": hidden}
    return ".".join([card.side.value, *(name for name, applies in applying.items() if applies)])


def card_face(card: Card, mark: str, *beside_name: Content) -> list[Tag | None]:
    figure = card.figure
    head = tag(
        "span.head",
        tag("span.mark", mark, aria_hidden="true"),
        tag("strong.clip.name", card.name, title=card.name),
        tag("span.tag.status", figure.status) if figure.status else None,
        tag("span.grow"),
        beside_name,
    )
    bars = [_bar(bar, kind) for bar, kind in ((figure.life, "life"), (figure.mind, "mind")) if bar]
    conditions = [tag("span.tag.condition", text) for text in beyond_status(figure)]
    holds = " · ".join(figure.holds)
    return [
        head,
        tag("span.bars", bars) if bars else None,
        tag("span.conditions", conditions) if conditions else None,
        tag("span.holds.clip", holds, title=holds) if holds else None,
        tag("span.declared", figure.declared, title=figure.declared) if figure.declared else None,
    ]


def condition_text(condition: Condition) -> str:
    return f"{condition.label} · {condition.left}" if condition.left else condition.label


def beyond_status(figure: Figure) -> list[str]:
    """Its conditions, less one that only repeats its status, as a faint does when its length is secret."""
    return [text for text in map(condition_text, figure.conditions) if text != figure.status]


def numbers_list(numbers: Iterable[tuple[str, str]]) -> Tag:
    return tag("dl.numbers", ([tag("dt", label), tag("dd", value)] for label, value in numbers))


def _bar(bar: Bar, kind: str) -> Tag:
    share = min(1.0, max(0.0, bar.value / max(1, bar.most)))
    level = "low" if share <= 0.25 else "half" if share <= 0.5 else ""
    return tag(
        f"span.bar.{kind}.{level}",
        f"{bar.value}/{bar.most}",
        role="img",
        title=bar.label,
        aria_label=f"{bar.label} {bar.value}/{bar.most}",
        style=f"--share: {share:.0%}",
    )
