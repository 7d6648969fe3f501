"""The list from which a monster is picked, in preparing and at the table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gunbai.core.game import MonsterListing
from gunbai.locale import translator
from gunbai.schema.words import fold
from gunbai.table.library import Kept
from gunbai.web.panel import Panel, Tag, tag
from gunbai.web.prepare.monster_search import matches
from gunbai.web.prepare.shapes import Forms
from gunbai.web.prepare.summaries import brief, sheet_alone

_ = translator("web")


@dataclass(frozen=True)
class _Row:
    listing: MonsterListing
    entry: dict[str, Any]
    is_own: bool = False


class MonsterPicker:
    """The library's `own`, then the bundled monsters. Without `take`, a click marks one as the `entry`."""

    def __init__(
        self, forms: Forms, own: Iterable[Kept], take: Callable[[dict[str, Any]], object] | None = None
    ) -> None:
        bundled = forms.game.monsters()
        self._rows = [_Row(_listing_of(kept, bundled), kept.data, is_own=True) for kept in own]
        self._rows += [_Row(listing, {"monster": listing.name}) for listing in bundled]
        self._forms, self._take = forms, take
        self._sought = ""
        self._marked: _Row | None = None
        self.panel = Panel().classes("stack")
        self._search("")

    @property
    def entry(self) -> dict[str, Any] | None:
        """None while nothing fits the search."""
        return self._marked.entry if self._marked else None

    def _search(self, sought: str) -> None:
        self._sought = sought
        self._found = [row for row in self._rows if matches(row.listing, sought)]
        named = (row for row in self._found if fold(sought) in map(fold, row.listing.names))
        self._mark(next(named, self._found[0] if self._found else None))

    def _mark(self, marked: _Row | None) -> None:
        self._marked = marked
        search = tag(
            "input.field",
            type="search",
            value=self._sought,
            on_input=self._search,
            placeholder=_("Name, kind or level, such as “animal 3-5”"),
            aria_label=_("Search"),
            autofocus=True,
        )
        rows = [self._button(row) for row in self._found]
        self.panel.draw(search, tag(".choices.monsters", rows or tag("p.faint", _("No monster fits that."))))

    def _button(self, row: _Row) -> Tag:
        listing = row.listing
        labels = " · ".join(filter(None, [_("Library") if row.is_own else "", listing.kind]))
        return tag(
            "button.pick",
            tag("span.heading", tag("strong.clip", listing.name), tag("span.faint.small", labels)),
            tag("span.faint.small.clip", brief(self._forms, sheet_alone(self._forms, row.entry))),
            type="button",
            aria_pressed=None if self._take else str(row is self._marked).lower(),
            on_click=partial(self._take, row.entry) if self._take else partial(self._mark, row),
        )


def _listing_of(kept: Kept, bundled: list[MonsterListing]) -> MonsterListing:
    """What it does not state comes from the bundled monster that it is based on."""
    based_on = fold(str(kept.data.get("monster", "")))
    listing = next((one for one in bundled if based_on in map(fold, one.names)), MonsterListing(""))
    if (level := str(kept.data.get("level"))).isdecimal():
        listing = replace(listing, level=int(level))
    if isinstance(kind := kept.data.get("kind"), str):
        listing = replace(listing, kind=kind, kinds=[kind])
    return replace(listing, name=kept.name, names=[kept.name, *listing.names])
