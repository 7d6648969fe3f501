"""One combatant's form outside any prepared encounter, for correcting a sheet at the table."""

from typing import Any

from gunbai.core.game import Game
from gunbai.core.layout import Hint
from gunbai.locale import translator
from gunbai.web.panel import Panel
from gunbai.web.prepare.bench import EncounterBench
from gunbai.web.prepare.draft import ENCOUNTER, Draft
from gunbai.web.prepare.files import blank, editable
from gunbai.web.prepare.form import Form
from gunbai.web.prepare.spelling import for_files
from gunbai.web.site import site

_ = translator("web")


class _Unsaved(Draft):
    def save(self) -> None:
        """It is no encounter of the library's."""


class LoneSheet:
    """It marks no mistakes: only the fight knows the spells and the foes that the sheet may name."""

    def __init__(self, game: Game, entry: dict[str, Any]) -> None:
        library = site().drafts.library
        draft = _Unsaved(library, game, "", {ENCOUNTER: editable(game, blank(game) | {"party": [entry]})})
        self._bench = EncounterBench(draft, library, self._paint)
        self._bench.opened = ("party", 0)
        self._shape = self._bench.forms.entry
        self._panel = Panel().classes("form correcting")
        draft.watchers.append(self._paint)
        self._paint()

    @property
    def entry(self) -> Any:
        return for_files(self._bench.forms, self._shape, self._bench.draft.data["party"][0])

    def _paint(self) -> None:
        bench = self._bench
        binding = bench.binding("party").inner(0, bench.current().data["party"][0])
        points = dict.fromkeys(bench.draft.game.tabletop().present_points, Hint(blank=_("unchanged")))
        self._panel.draw(Form(bench, with_problems=False).group(self._shape, binding, ["count"], points))
