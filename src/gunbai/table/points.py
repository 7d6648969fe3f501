"""The GM's word on life and mind: damage, healing or a value, for one combatant or several."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gunbai.core.combatant import Side
from gunbai.core.table_contract.forms import Number
from gunbai.core.table_contract.shown import Bar
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.fields import number_text
from gunbai.table.events import PointsSet
from gunbai.table.play import Play

_ = translator("table")

LEAST = {"life": -99, "mind": 0}
TYPED = re.compile(r"(?P<change>[-+][0-9]{1,9})|=?(?P<value>[-+]?[0-9]{1,9})")


@dataclass(frozen=True)
class Change:
    """Points to add, or to take away if negative. It stops at the ends of the bar."""

    amount: int


def read_points(typed: str) -> int | Change:
    """`-6` and `+3` are changes; `10` and `=-2` are values."""
    match = TYPED.fullmatch("".join(number_text(typed).split()))
    if match is None:
        message = _("“{typed}” is not understood. Type -6 for damage, +3 for healing, or =10 to set a value.")
        raise BadInput(message.format(typed=typed))
    return Change(int(match["change"])) if match["change"] else int(match["value"])


def set_points(play: Play, group: Sequence[int], wanted: Mapping[str, int | Change | None]) -> None:
    """All are changed before the fight is asked whether it is over."""
    for who in group:
        one = play.fight.combatant(who)
        figure = play.tabletop.gm_lens(play.fight).figure(who)
        points = {"life": one.life, "mind": one.mind}
        headings = []
        for key, bar in (("life", figure.life), ("mind", figure.mind)):
            if (asked := wanted[key]) is None:
                continue
            if bar is None:
                raise BadInput(_("{name} has no mind points.").format(name=one.name))
            points[key] = _new_value(key, bar, asked, one.name)
            if points[key] != bar.value:
                headings.append(PointsSet(who, key, bar.value, points[key]))
        play.tabletop.set_points(play.fight, who, points["life"], points["mind"])
        play.record(*headings, secret=one.side is Side.ENEMIES)
    play.reconcile()


def _new_value(key: str, bar: Bar, asked: int | Change, name: str) -> int:
    least = min(LEAST[key], bar.value)
    if isinstance(asked, Change):
        return max(least, min(bar.most, bar.value + asked.amount))
    label = _("{name}’s {points}").format(name=name, points=bar.label)
    return Number(key, label, least, bar.most).read(asked)
