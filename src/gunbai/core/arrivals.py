"""The words for one who is due."""

from gunbai.core.fight import NOT_DUE, Fight
from gunbai.locale import translator

_ = translator("core")


def arrival_text(fight: Fight, who: int) -> str:
    """Empty unless `who` is due."""
    number = fight.round_due(fight.combatant(who))
    return "" if number == NOT_DUE else _("arrives in round {number}").format(number=number)


def arrival_rows(fight: Fight, who: int) -> list[tuple[str, str]]:
    """For the head of a sheet's summary."""
    number = fight.round_due(fight.combatant(who))
    return [] if number == NOT_DUE else [(_("arrives in round"), str(number))]
