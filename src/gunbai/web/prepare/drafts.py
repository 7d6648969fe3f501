"""All that is being edited on one server, and saving again what could not be saved."""

import secrets
from contextlib import suppress
from typing import Any

from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.games import game_named
from gunbai.locale import translator
from gunbai.schema.problems import Place
from gunbai.table import UnusableData
from gunbai.table.library import Kept, Library, Shelf
from gunbai.web.prepare.draft import ENCOUNTER, NOTES, ORIGINAL, Draft, holder_of
from gunbai.web.prepare.files import blank
from gunbai.web.prepare.shapes import forms_of

_ = translator("web")


class KeptDraft(Draft):
    """A kept party, combatant or spell. It stands at `place` in an encounter that is never saved."""

    def __init__(self, library: Library, kept: Kept) -> None:
        game = game_named(kept.game)
        forms = forms_of(game)
        self.place: Place
        if kept.shelf is Shelf.SPELLS:  # a new character is given it
            side, entries = "party", [{**forms.layout.character, "spells": [kept.data]}]
            self.place = (side, 0, "spells", 0)
        else:
            entries = kept.data if kept.shelf is Shelf.PARTIES else [kept.data]
            side = "enemies" if entries and all(map(forms.is_monster, entries)) else "party"
            self.place = (side,) if kept.shelf is Shelf.PARTIES else (side, 0)
        super().__init__(library, game, kept.name, {ENCOUNTER: blank(game) | {side: entries}}, kept.shelf)
        self.stored = kept.data

    @property
    def title(self) -> str:
        return self.id

    def _to_store(self) -> Any:
        return holder_of(self.data, self.place)[self.place[-1]]


class Drafts:
    """One `Draft` for each thing kept, so that two tabs edit the same one and a reload keeps its undo."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._open: dict[tuple[Shelf, str, str], Draft] = {}
        self._unsaved_pastes: dict[tuple[str, str], str] = {}

    def create(self, game: Game, data: dict[str, Any], notes: str = "", original: str = "") -> Draft:
        id = secrets.token_hex(6)
        shelf = Shelf.ADVENTURES if "scenes" in data else Shelf.ENCOUNTERS
        self.library.keep(shelf, game.key, id, {ENCOUNTER: data, NOTES: notes, ORIGINAL: original})
        return self.open(id, shelf)

    def open(self, name: str, shelf: Shelf = Shelf.ENCOUNTERS, game: str | None = None) -> Draft:
        """The name of an encounter or an adventure is its id."""
        kept = self.library.find(shelf, game, name)
        if kept is None:
            raise BadInput(_("This is no longer in the library."))
        key = (shelf, kept.game, name)
        if key not in self._open or self._open[key].stored != kept.data:
            if shelf in (Shelf.ENCOUNTERS, Shelf.ADVENTURES):
                self._open[key] = Draft(self.library, game_named(kept.game), name, kept.data, shelf)
            else:
                self._open[key] = KeptDraft(self.library, kept)
        return self._open[key]

    def pasted(self, game: str, side: str) -> str:
        """The text that waits to be added to a side."""
        saved = "".join(kept.data for kept in self.library.listed(Shelf.UNFINISHED, game, side))
        return self._unsaved_pastes.get((game, side), saved)

    def keep_pasted(self, game: str, side: str, text: str) -> None:
        """If this raises `UnusableData`, the text is still held for `save_again`."""
        self._unsaved_pastes[game, side] = text
        if text:
            self.library.keep(Shelf.UNFINISHED, game, side, text)
        else:
            self.library.discard(Shelf.UNFINISHED, game, side)
        del self._unsaved_pastes[game, side]

    def save_again(self) -> None:
        """Whatever the disk would not take."""
        for draft in self._open.values():
            if isinstance(draft.unsaved, UnusableData):
                draft.save()
                if not isinstance(draft.unsaved, UnusableData):
                    draft.tell_watchers()
        for (game, side), text in list(self._unsaved_pastes.items()):
            with suppress(UnusableData):
                self.keep_pasted(game, side, text)
