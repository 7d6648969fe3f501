"""The words for breaking off, which both games' logs use."""

from collections.abc import Callable

from gunbai.core.combatant import Side
from gunbai.core.events import BrokeOff
from gunbai.core.group import NOBODY
from gunbai.core.morale import LOSING, POWERLESS, STALEMATE
from gunbai.core.tactics import When
from gunbai.locale import N_, translator
from gunbai.schema.tactics import CONDITIONS

_ = translator("schema")

SIDES = {Side.PARTY.value: N_("The party"), Side.ENEMIES.value: N_("The enemy side")}
CAUSES = {
    POWERLESS: N_("there is no way to hurt the foe"),
    LOSING: N_("the attacks get nowhere, and the wounds mount"),
    STALEMATE: N_("neither side can get anywhere"),
}


def breaking_off_text(event: BrokeOff, name: Callable[[int], str]) -> str:
    who = _(SIDES[event.side]) if event.who == NOBODY else name(event.who)
    if event.cause in CAUSES:
        why = _(CAUSES[event.cause])
    else:
        why = _("the condition “{condition}” is met").format(condition=CONDITIONS.name(When(event.cause)))
    return (_("{who} gives in: {why}.") if event.surrenders else _("{who} breaks off: {why}.")).format(
        who=who, why=why
    )


def stalemate_text(rounds: int) -> str:
    return _("Neither side can beat the other, and they part in round {rounds}: a draw.").format(
        rounds=rounds
    )
