"""What a player quotes in place of the GM's revision.

A ticket is for one question to one character, and is good for one answer. Other players' answers and the GM's
secret steps leave it alone, so it neither goes stale when all tap at once, nor gives those steps away.
"""

from dataclasses import dataclass

from gunbai.core.group import members
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.locale import language
from gunbai.table.moment import Moment
from gunbai.table.play import deciding_now


@dataclass(eq=False)
class Ticket:
    who: int
    question: object
    spent: bool = False


class Tickets:
    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._issued: dict[int, Ticket] = {}

    def of(self, who: int) -> Ticket | None:
        return self._issued.get(who)

    def follow(self, moment: Moment) -> None:
        """After every step, so that a question that is put a second time has a new ticket."""
        last, self._issued = self._issued, {}
        for who in members(moment.fight.party):
            if (asked := self._asked_of(moment, who)) is not None:
                # A choice names things by their places on the sheet.
                question = (moment.first_step, moment.fight.round, moment.seats[who].entry, asked)
                stands = who in last and not last[who].spent and last[who].question == question
                self._issued[who] = last[who] if stands else Ticket(who, question)

    def _asked_of(self, moment: Moment, who: int) -> object:
        if roll := moment.interruption:
            return (roll.wanted, roll.throws, roll.events()) if roll.wanted.who == who else None
        if not (deciding := deciding_now(self._tabletop, moment)):
            return None
        declared = [one for one in moment.queued if one.who == who]
        with language("en"):
            return (self._tabletop.question(moment.fight), declared) if declared or who in deciding else None
