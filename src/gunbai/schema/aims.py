"""Whom a standing order can be aimed at, in a rule's words and in a sentence's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from string import digits

from gunbai.core.combatant import Combatant
from gunbai.core.fight import Fight
from gunbai.core.group import Group, members
from gunbai.core.tactics import Pick
from gunbai.locale import N_, listed, translator
from gunbai.schema.tactics import PICKS

_ = translator("schema")

MOST_KINDS = 6
MOST_OF_A_KIND = 8
FOES_PICKED = {
    Pick.NEAREST: N_("the nearest foe"),
    Pick.WEAKEST: N_("the weakest foe"),
    Pick.MOST_DANGEROUS: N_("the most dangerous foe"),
    Pick.SPREAD: N_("a foe whom the others leave alone"),
}
INSTINCTS = (Pick.NEAREST, Pick.WEAKEST)


@dataclass(frozen=True)
class Aim:
    """`targets` are a rule's words: one pick, or names to go through in turn. `group` is whom it may hit."""

    targets: tuple[str, ...]
    text: str
    group: Group
    pick: Pick | None = None


def aims_at_foes(
    fight: Fight, me: Combatant, seen: Group, kinds: Sequence[object], clever: bool
) -> list[Aim]:
    """Only those `seen` as the fight opens are named, and only by the `clever`. `kinds` is by index."""
    foes = sum(one.bit for one in fight.opponents(me))
    picks = FOES_PICKED if clever else INSTINCTS
    aims = [Aim((PICKS.name(pick),), _(FOES_PICKED[pick]), foes, pick) for pick in picks]
    return aims + (aims_by_name(fight, seen, kinds) if clever else [])


def aim_at_weakest_ally(fight: Fight, me: Combatant) -> Aim:
    return Aim((PICKS.name(Pick.WEAKEST),), _("the weakest ally"), fight.side_of(me), Pick.WEAKEST)


def aims_by_name(fight: Fight, among: Group, kinds: Sequence[object]) -> list[Aim]:
    """One for each kind, the rarest first: a leader matters more than its horde."""
    bands = [
        [fight.combatant(index) for index in band]
        for _kind, band in groupby(members(among), lambda index: id(kinds[index]))
    ]
    return [
        Aim(tuple(one.name for one in band), called([one.name for one in band]), sum(one.bit for one in band))
        for band in sorted(bands, key=len)[:MOST_KINDS]
        if len(band) <= MOST_OF_A_KIND
    ]


def called(names: Sequence[str]) -> str:
    """ゴブリン1, ゴブリン2 and ゴブリン3 are ゴブリン1–3."""
    stem = names[0].rstrip(digits)
    numbers = [name.removeprefix(stem) for name in names]
    if len(names) > 1 and stem and all(number.isdecimal() for number in numbers):
        return _("{first}–{last}").format(first=names[0], last=numbers[-1])
    return listed(names)
