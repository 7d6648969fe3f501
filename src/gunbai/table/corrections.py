"""What a correction of a sheet changed, and what the party still believes after a secret one.

Both are read from the moments on either side of the correction, which the history keeps.
"""

from collections import defaultdict
from collections.abc import Iterator

from gunbai.core.combatant import Side
from gunbai.core.fight import Fight
from gunbai.core.game import Game
from gunbai.core.group import has
from gunbai.locale import listed, translator
from gunbai.table.chapters import Chapter
from gunbai.table.events import Ruled
from gunbai.table.moment import Moment

_ = translator("table")

NOTHING = "—"


def changes(game: Game, before: Fight, after: Fight, who: int) -> list[str]:
    """Each row of the sheet that differs, as "evasion 3 → 4"."""
    old, new = _rows(game, before, who), _rows(game, after, who)
    return [
        _("{label} {before} → {after}").format(
            label=label,
            before=listed(one for one in old[label] if one not in new[label]) or NOTHING,
            after=listed(one for one in new[label] if one not in old[label]) or NOTHING,
        )
        for label in [*(old | new)]
        if set(old[label]) != set(new[label])
    ]


def _rows(game: Game, fight: Fight, who: int) -> defaultdict[str, list[str]]:
    summary = game.summarize(fight.copy(), who)
    rows = defaultdict(list, {_("name"): [summary.name]})
    if fight.combatant(who).side is Side.ENEMIES:
        rows[_("unknown name")] = [game.tabletop().kind_name(fight, who, False)]
    for label, value in summary.numbers:
        if value not in rows[label]:
            rows[label].append(value)
    return rows


def as_learned(chapter: Chapter) -> dict[int, Fight]:
    """For each foe that has been corrected since the party saw or identified it, the fight as it was then."""
    learned: dict[int, Fight] = {}
    for number, what, who in _secret_rulings(chapter):
        if what == "tell":
            learned.pop(who, None)
        elif what == "correct" or (learned and what in ("identify", "unidentify")):
            before = chapter.history.moment_after(number - 1)
            learned = _still_believed(learned, before)
            if what == "correct" and who in before.seen:
                learned.setdefault(who, before.fight)
    return _still_believed(learned, chapter.moment)


def _secret_rulings(chapter: Chapter) -> Iterator[tuple[int, str, int]]:
    for number, step in chapter.steps.items():
        for event in (event for passage in step.passages if passage.secret for event in passage.events):
            if isinstance(event, Ruled) and event.who is not None:
                yield number, event.what, event.who


def _still_believed(learned: dict[int, Fight], moment: Moment) -> dict[int, Fight]:
    """Identifying a foe teaches its sheet as it then is."""
    return {
        who: fight
        for who, fight in learned.items()
        if who in moment.seen and has(fight.identified, who) == has(moment.fight.identified, who)
    }
