"""The log as lines by round, for the GM or the players. Each step is put into words only once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby

from gunbai.core.events import Event
from gunbai.core.game import Game
from gunbai.core.group import has
from gunbai.core.table_contract.lens import Lens
from gunbai.files.logs import log_document
from gunbai.locale import N_, translator
from gunbai.table.chapters import Chapter
from gunbai.table.corrections import changes
from gunbai.table.events import CommandRolled, FormUsed, PointsSet, Ruled, SceneSettled
from gunbai.table.history import Step
from gunbai.table.moment import Passage
from gunbai.table.views import FightLog, GmView, Line, PlayersView, RoundLog

_ = translator("table")

RULINGS = {
    "add": N_("{name} joins the fight."),
    "add-due": N_("{name} is added, to arrive later."),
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
    "tell": N_("The party learns {name}’s sheet as it now is."),
    "unidentify": N_("The party does not know what {name} is."),
}
RULING_EVENTS = (Ruled, PointsSet, FormUsed)
TABLE_EVENTS = (*RULING_EVENTS, CommandRolled, SceneSettled)


class Teller:
    """Puts passages into words for one reader. `names` are those of everyone whom the reader knows of."""

    def __init__(
        self, game: Game, chapter: Chapter, lens: Lens, names: Mapping[int, str], *, for_players: bool
    ) -> None:
        self.game = game
        self.tabletop = game.tabletop()
        self.chapter = chapter
        self.lens = lens
        self.names = names
        self.for_players = for_players

    def lines(self, passage: Passage, step: int | None = None) -> Iterator[Line]:
        """`step` is the number of the step that holds the passage, once there is one."""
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
                elif isinstance(event, SceneSettled):
                    yield Line(_settled(event), ruling=True, secret=passage.secret)
                elif isinstance(event, RULING_EVENTS) and self._may_tell(event.who, passage):
                    text = _("GM: {ruling}").format(ruling=self._ruling(event, step))
                    yield Line(text, ruling=True, secret=passage.secret)

    def _may_tell(self, who: int | None, passage: Passage) -> bool:
        return who is None or not self.for_players or (who in self.names and not has(passage.unseen, who))

    def _ruling(self, event: Event, step: int | None) -> str:
        match event:
            case Ruled("correct", int(who)) if step and (changed := self._changes(who, step)):
                message = _("{name}’s sheet is corrected: {changes}")
                return message.format(name=self.names[who], changes=_("; ").join(changed))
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

    def _changes(self, who: int, step: int) -> list[str]:
        before, after = map(self.chapter.history.moment_after, (step - 1, step))
        return changes(self.game, before.fight, after.fight, who)


def _settled(event: SceneSettled) -> str:
    words = _("Scene {scene} takes place.") if event.happens else _("Scene {scene} does not take place.")
    return words.format(scene=event.heading) + f" ({event.roll})" * bool(event.roll)


class Chronicle:
    """One reader's log, in one language."""

    def __init__(self) -> None:
        self._basis: list[object] = []
        self._told: dict[Step, list[tuple[int, tuple[Line, ...]]]] = {}
        self._earlier: dict[Step, FightLog] = {}

    def rounds(self, teller: Teller, untold: Collection[int] = ()) -> tuple[RoundLog, ...]:
        """Old lines are worded again if a name, a sheet or what is known of it has changed."""
        moment, steps = teller.chapter.moment, teller.chapter.steps
        known = moment.fight.identified if teller.for_players else 0
        basis: list[object] = [
            (teller.names.get(who), seat.entry, has(known, who), who in untold)
            for who, seat in enumerate(moment.seats)
        ]
        if any(old != new for old, new in zip(self._basis, basis, strict=False)):
            self._told = {}
        self._basis = basis
        self._told = {
            step: self._told.get(step)
            or [(one.round, tuple(teller.lines(one, number))) for one in step.passages]
            for number, step in steps.items()
        }
        return tuple(_by_round(told for passages in self._told.values() for told in passages))

    def earlier(self, chapter: Chapter, tell: Callable[[Chapter, int], FightLog]) -> tuple[FightLog, ...]:
        """The fights before `chapter`. `tell` is given each, and its number, only once."""
        self._earlier = {
            one.last_step: self._earlier.get(one.last_step) or tell(one, number)
            for number, one in enumerate(chapter.earlier(), 1)
        }
        return tuple(self._earlier.values())


def round_title(number: int) -> str:
    return _("Round {number}").format(number=number) if number else _("Before round 1")


def fight_title(number: int, title: str = "") -> str:
    """The players get no `title`, which may give the foes away."""
    return (_("Fight {number}: {title}") if title else _("Fight {number}")).format(number=number, title=title)


def as_text(view: GmView | PlayersView) -> str:
    """Every fight of a game as one document, with the lines that the players do not get marked."""
    title = fight_title(len(view.earlier) + 1, view.title if isinstance(view, GmView) else "")
    secret = _("[Secret] {line}")
    return "\n".join(
        log_document(
            fight.title,
            [
                (
                    one.title,
                    [secret.format(line=line.text) if line.secret else line.text for line in one.lines],
                )
                for one in fight.rounds
            ],
            markdown=False,
        )
        for fight in (*view.earlier, FightLog(title, view.log))
    )


def _by_round(passages: Iterable[tuple[int, tuple[Line, ...]]]) -> Iterator[RoundLog]:
    for number, group in groupby(passages, lambda told: told[0]):
        lines = tuple(line for _number, lines in group for line in lines)
        if number or lines:
            yield RoundLog(number, round_title(number), lines)
