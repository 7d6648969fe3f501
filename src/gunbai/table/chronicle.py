"""The log as lines by round, for the GM or the players. Each step is put into words only once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from gunbai.core.events import Event
from gunbai.core.group import has
from gunbai.core.tabletop.hook import Tabletop
from gunbai.core.tabletop.lens import Lens
from gunbai.locale import N_, translator
from gunbai.table.events import CommandRolled, FormUsed, PointsSet, Ruled
from gunbai.table.history import Step
from gunbai.table.moment import Moment, Passage
from gunbai.table.views import Line, RoundLog

_ = translator("table")

RULINGS = {
    "add": N_("{name} joins the fight."),
    "add-hidden": N_("{name} is added, hidden."),
    "cancel": N_("{name}’s declaration is struck out."),
    "carry-on": N_("The fight goes on."),
    "correct": N_("{name}’s sheet is corrected."),
    "end": N_("The fight stops here."),
    "end-condition": N_("A condition of {name} is ended."),
    "hidden": N_("{name} is hidden, and out of the fight."),
    "identify": N_("The party knows what {name} is."),
    "put": N_("{name} is moved."),
    "removed": N_("{name} is removed."),
    "reveal": N_("{name} joins the fight."),
    "unidentify": N_("The party does not know what {name} is."),
}
RULING_EVENTS = (Ruled, PointsSet, FormUsed)
TABLE_EVENTS = (*RULING_EVENTS, CommandRolled)


class Teller:
    """Puts passages into words for one reader. `names` are those of everyone whom the reader knows of."""

    def __init__(
        self, tabletop: Tabletop, lens: Lens, names: Mapping[int, str], *, for_players: bool
    ) -> None:
        self.tabletop = tabletop
        self.lens = lens
        self.names = names
        self.for_players = for_players

    def lines(self, passage: Passage) -> Iterator[Line]:
        if passage.secret and self.for_players:
            return
        for is_tables, events in groupby(passage.events, lambda event: isinstance(event, TABLE_EVENTS)):
            if not is_tables:
                for text in self.lens.lines(list(events), passage.unseen):
                    yield Line(text, secret=passage.secret)
                continue
            for event in events:
                if isinstance(event, CommandRolled):
                    yield Line(event.text, secret=passage.secret)
                elif isinstance(event, RULING_EVENTS) and self._may_tell(event.who, passage):
                    text = _("GM: {ruling}").format(ruling=self._ruling(event))
                    yield Line(text, ruling=True, secret=passage.secret)

    def _may_tell(self, who: int | None, passage: Passage) -> bool:
        return who is None or not self.for_players or (who in self.names and not has(passage.unseen, who))

    def _ruling(self, event: Event) -> str:
        match event:
            case Ruled(what, who):
                return _(RULINGS[what]).format(name="" if who is None else self.names[who])
            case PointsSet(who, bar, before, after):
                return _("{name}’s {points}: {before} → {after}").format(
                    name=self.names[who], points=self.tabletop.points_name(bar), before=before, after=after
                )
            case FormUsed(form, None):
                return self.tabletop.form_title(form)
            case FormUsed(form, int(who)):
                return _("{title} ({name})").format(
                    title=self.tabletop.form_title(form), name=self.names[who]
                )
        raise TypeError(event)


class Chronicle:
    """One reader's log, in one language."""

    def __init__(self) -> None:
        self._basis: list[object] = []
        self._told: dict[Step, list[tuple[int, tuple[Line, ...]]]] = {}

    def rounds(self, teller: Teller, moment: Moment, steps: Sequence[Step]) -> tuple[RoundLog, ...]:
        """Old lines are worded again if a name, a sheet or what is known of it has changed."""
        basis: list[object] = [
            (teller.names.get(who), seat.entry, teller.for_players and has(moment.fight.identified, who))
            for who, seat in enumerate(moment.seats)
        ]
        if any(old != new for old, new in zip(self._basis, basis, strict=False)):
            self._told = {}
        self._basis = basis
        self._told = {
            step: self._told.get(step) or [(one.round, tuple(teller.lines(one))) for one in step.passages]
            for step in steps
        }
        return tuple(_by_round(told for step in steps for told in self._told[step]))


def _by_round(passages: Iterable[tuple[int, tuple[Line, ...]]]) -> Iterator[RoundLog]:
    for number, group in groupby(passages, lambda told: told[0]):
        lines = tuple(line for _number, lines in group for line in lines)
        if number or lines:
            title = _("Round {number}").format(number=number) if number else _("Before round 1")
            yield RoundLog(number, title, lines)
