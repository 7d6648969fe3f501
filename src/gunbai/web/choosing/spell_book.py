"""A caster's spells: all of them, whatever the target, and any within a few keys."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from gunbai.core.table_contract.shown import Offer, SpellListing
from gunbai.locale import translator
from gunbai.web.choosing.odds import odds_heading
from gunbai.web.panel import Content, Tag, icon, tag, toggle
from gunbai.web.searching import has_every_word

_ = translator("web")

FEW_SPELLS = 8  # so many need no headings and no search
MOST_RECENT = 3


@dataclass(frozen=True)
class Entry:
    """One form of a spell, with an offer for each target that it may have."""

    listing: SpellListing
    offers: list[Offer]

    def aimed_at(self, target: int | None) -> Offer | None:
        return next((one for one in self.offers if target in one.targets or not one.targets), None)


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 0  # if it heads one, the number stands beside its spells


@dataclass(frozen=True)
class Row:
    """A button that casts. Without a `label` it goes by its target."""

    offer: Offer
    label: str
    depth: int = 0


@dataclass(frozen=True)
class Fold:
    """A spell that needs its form or its target picked."""

    key: tuple[str, ...]
    label: str
    listing: SpellListing
    hint: str
    depth: int


class SpellBook:
    """It remembers each caster's recent spells and open school for as long as the page is open."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._recent: dict[int, list[str]] = {}
        self._schools: dict[int, str] = {}
        self.open(0)
        self.stock([], [])

    def open(self, who: int) -> None:
        self._who, self._sought = who, ""
        self._unfolded: set[tuple[str, ...]] = set()

    def stock(self, offers: Sequence[Offer], likely: Sequence[str]) -> None:
        """The spells with the `likely` names come first, with the recent ones."""
        self._entries: dict[str, Entry] = {}
        for offer in offers:
            if offer.spell:
                self._entries.setdefault(offer.spell.name, Entry(offer.spell, [])).offers.append(offer)
        self._likely = likely

    def note(self, listing: SpellListing) -> None:
        self._recent[self._who] = [*dict.fromkeys([listing.name, *self._recent.get(self._who, [])])]

    def _is_long(self) -> bool:
        return len(self._entries) > FEW_SPELLS

    def _all_schools(self) -> list[str]:
        return [*dict.fromkeys(entry.listing.school for entry in self._entries.values())]

    def _school(self) -> str:
        chosen, schools = self._schools.get(self._who), self._all_schools()
        return chosen if chosen in schools else schools[0]

    def lines(self, target: int | None) -> Iterator[Heading | Row | Fold]:
        """What is in sight. The highest level comes first."""
        entries = list(self._entries.values())
        if not self._is_long():
            yield from self._families(entries, target)
        elif self._sought:
            found = [one for one in entries if has_every_word(self._sought, list(one.listing.known_as))]
            for school, alike in groupby(found, lambda one: one.listing.school):
                yield Heading(school)
                yield from self._families(list(alike), target)
        else:
            recent = self._recent.get(self._who, [])[:MOST_RECENT]
            if at_hand := [name for name in dict.fromkeys([*self._likely, *recent]) if name in self._entries]:
                yield Heading(_("Recent and suggested"))
                for name in at_hand:
                    yield from self._entry(self._entries[name], name, target, ("recent",), 0)
            entries = [one for one in entries if one.listing.school == self._school()]
            entries.sort(key=lambda one: -one.listing.level)
            for level, alike in groupby(entries, lambda one: one.listing.level):
                yield Heading(_("Level {level}").format(level=level) if level else self._school(), level)
                yield from self._families(list(alike), target)

    def _families(self, entries: list[Entry], target: int | None) -> Iterator[Row | Fold]:
        families: dict[str, list[Entry]] = {}
        for entry in entries:
            families.setdefault(entry.listing.family, []).append(entry)
        for family, forms in families.items():
            if len(forms) == 1:
                yield from self._entry(forms[0], forms[0].listing.name, target, (), 0)
                continue
            yield Fold((family,), family, forms[0].listing, _("{count} forms").format(count=len(forms)), 0)
            if self._is_open((family,)):
                for form in forms:
                    yield from self._entry(form, form.listing.form or family, target, (family,), 1)

    def _entry(
        self, entry: Entry, label: str, target: int | None, place: tuple[str, ...], depth: int
    ) -> Iterator[Row | Fold]:
        offer = entry.aimed_at(target)
        if offer is None and all(one.refusal == entry.offers[0].refusal != "" for one in entry.offers):
            offer = entry.offers[0]  # no target would help
        if offer is not None:
            yield Row(offer, label, depth)
            return
        key = (*place, "on", entry.listing.name)
        yield Fold(key, label, entry.listing, _("pick a target"), depth)
        if self._is_open(key):
            yield from (Row(one, "", depth + 1) for one in entry.offers)

    def _is_open(self, key: tuple[str, ...]) -> bool:
        """What a search finds starts open, once it has found only a little."""
        found = (
            one for one in self._entries.values() if has_every_word(self._sought, [*one.listing.known_as])
        )
        starts_open = bool(self._sought) and len({one.listing.family for one in found}) == 1
        return (key in self._unfolded) != starts_open

    def drawing(self, target: int | None, row: Callable[[Row], Tag]) -> Tag | None:
        if not self._entries:
            return None
        drawn = [
            row(line)
            if isinstance(line, Row)
            else self._fold(line)
            if isinstance(line, Fold)
            else _heading(line)
            for line in self.lines(target)
        ]
        columns = tag(
            ".columns",
            tag("span.grow", _("Level and spell") if self._is_long() else _("Spell")),
            tag("span.cost", _("Cost")),
            odds_heading(),
        )
        listed = tag(
            ".spells", drawn or tag("p.faint", _("No spell has that name.")), key=(self._who, self._school())
        )
        finder = self._finder() if self._is_long() else None
        return tag("section.offers.spell-book", finder, columns, listed, aria_label=_("Spells"))

    def _finder(self) -> Content:
        schools = self._all_schools()
        tabs = [
            toggle(one, one == self._school() and not self._sought, partial(self._turn_to, one))
            for one in schools
        ]
        label = _("Find a spell")
        box = tag(
            "input.field",
            type="search",
            value=self._sought,
            placeholder=label,
            aria_label=label,
            autocomplete="off",
            on_input=self._seek,
        )
        return tag(".cluster.finder", tag(".segments", tabs) if len(schools) > 1 else None, box)

    def _fold(self, fold: Fold) -> Tag:
        is_open = self._is_open(fold.key)
        return tag(
            f"button.offer.spell-fold.depth-{fold.depth}",
            tag("span.grow", fold.label),
            cost_cell(fold.listing),
            tag("span.hint", fold.hint, icon("expand_less" if is_open else "expand_more")),
            type="button",
            aria_expanded=str(is_open).lower(),
            on_click=partial(self._flip, fold.key),
        )

    def _flip(self, key: tuple[str, ...]) -> None:
        self._unfolded ^= {key}
        self._changed()

    def _turn_to(self, school: str) -> None:
        self._schools[self._who] = school
        self._seek("")

    def _seek(self, typed: str) -> None:
        self._sought, self._unfolded = typed.strip(), set()
        self._changed()


def _heading(heading: Heading) -> Tag:
    if heading.level:
        return tag("h3.level", str(heading.level), title=heading.text, aria_label=heading.text)
    return tag("h3", heading.text)


def cost_cell(listing: SpellListing) -> Tag:
    return tag("span.cost", f"{listing.cost}+" if listing.asks else str(listing.cost or "–"))
