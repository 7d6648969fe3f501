"""A combatant's card, and the short mark that stands for it on the field."""

import re
from collections import defaultdict
from collections.abc import Iterable

from gunbai.core.combatant import Side
from gunbai.core.tabletop.shown import Bar, Condition
from gunbai.locale import N_
from gunbai.table.views import Card, GmCard
from gunbai.web.panel import Content, Tag, tag

SIDE_NAMES = {Side.PARTY: N_("Party"), Side.ENEMIES: N_("Enemies")}


def marks_of(cards: Iterable[Card]) -> dict[int, str]:
    """A name's first letter and its number, or two letters where one would not tell it from another."""
    parts = {card.who: re.split(r"(?=[0-9]*$)", card.name, maxsplit=1) for card in cards}
    stems = defaultdict(set)
    for stem, number in parts.values():
        stems[stem[:1], number].add(stem)
    marks = {}
    for who, (stem, number) in parts.items():
        last_word = re.split(r"[\s・]", stem.strip())[1:][-1:]
        second = last_word[0][:1] if last_word else stem[1:2]
        marks[who] = stem[:1] + (second if len(stems[stem[:1], number]) > 1 else "") + number
    return marks


def states(card: Card) -> str:
    """The classes that colour whatever stands for a combatant."""
    hidden = isinstance(card, GmCard) and card.hidden
    applying = {"out": not (card.standing or hidden), "deciding": card.deciding, "concealed": hidden}
    return ".".join([card.side.value, *(name for name, applies in applying.items() if applies)])


def card_face(card: Card, mark: str, *beside_name: Content) -> list[Tag | None]:
    figure = card.figure
    head = tag(
        "span.head",
        tag("span.mark", mark, aria_hidden="true"),
        tag("strong.clip", card.name, title=card.name),
        tag("span.tag.status", figure.status) if figure.status else None,
        tag("span.grow"),
        beside_name,
    )
    bars = [_bar(bar, kind) for bar, kind in ((figure.life, "life"), (figure.mind, "mind")) if bar]
    conditions = [tag("span.tag.condition", condition_text(one)) for one in figure.conditions]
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
