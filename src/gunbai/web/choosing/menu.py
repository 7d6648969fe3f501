"""The choices of whoever must decide: pick a target, and then an action."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gunbai.core.odds import Odds
from gunbai.core.table_contract.forms import TARGETS, Answers, Form, SelectMany, form_among
from gunbai.core.table_contract.shown import Kind, Offer, SpellListing
from gunbai.locale import translator
from gunbai.table.views import BlindOdds, Card
from gunbai.web.board.cards import marks_of
from gunbai.web.choosing.odds import KeptOdds, Reckoner, odds_cells, odds_heading, odds_remarks
from gunbai.web.choosing.spell_book import Row, SpellBook, cost_cell
from gunbai.web.panel import Content, Tag, button, symbol_button, tag, toggle

_ = translator("web")

BRACKETS = " ()（）"
NAMES_IN_SIGHT = 9  # with more targets than this, their marks stand for them


class Menu(ABC):
    """`repaint` is called when it would look different. Each page says what its buttons do."""

    UNFOLDS_OPTIONS = True

    def __init__(self, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self.odds = KeptOdds(repaint)
        self._book = SpellBook(self._show_spells)
        self._last_targets: dict[int, int] = {}
        self._close()

    @abstractmethod
    def _reckoner(self) -> Reckoner: ...

    @abstractmethod
    def _pressing(self, offer: Offer) -> dict[str, Any]:
        """The attributes of an offer's button, `on_click` among them."""

    @abstractmethod
    def _open_form(self, form: Form, target: int | None, given: Answers) -> None: ...

    def _close(self) -> None:
        self.odds.forget()
        self._offers: Sequence[Offer] = []
        self._targets: list[int] = []
        self.target: int | None = None

    def _open(self, who: int) -> None:
        """For a new question. `_stock` it next."""
        self._close()
        self._who = who
        self._book.open(who)

    def _stock(
        self,
        cards: Sequence[Card],
        offers: Sequence[Offer],
        forms: Sequence[Form],
        likeliest: Sequence[Offer],
    ) -> None:
        """Any target that has been picked stays so."""
        self._cards = by_who = {card.who: card for card in cards}
        self._marks, self._offers, self._forms = marks_of(cards), offers, forms
        self._book.stock(offers, [one.spell.name for one in likeliest if one.spell])
        offered = {target for offer in offers for target in offer.targets}
        self._targets = sorted(offered, key=lambda one: (by_who[one].side is by_who[self._who].side, one))
        open_to = {target for offer in offers if not offer.refusal for target in offer.targets}
        usual = likeliest[0].targets if likeliest else ()
        plain = [one for one in offers if one.kind is Kind.USUAL and not one.refusal]
        in_reach = sorted({target for offer in plain for target in offer.targets}, key=self._targets.index)
        ranked = (self._last_targets.get(self._who), *usual, *in_reach, *self._targets)
        likely = [one for one in ranked if one in open_to]
        self._aim(self.target if self.target in offered else next(iter(likely or self._targets), None))

    def _aim(self, target: int | None) -> None:
        self.target = target
        legal = [offer for offer in self._offers if self._is_a_row(offer) and not offer.refusal]
        wanted = [(offer, self._target_of(offer)) for offer in legal]
        wanted += [(offer, own_target(offer)) for offer in self._legal_spells()]
        self.odds.work_out([*wanted, *self._also_wanted()], self._reckoner)

    def _also_wanted(self) -> list[tuple[Offer, int | None]]:
        """Offers that have no row, and whose odds are shown."""
        return []

    def pick_target(self, target: int) -> bool:
        """False if nothing can be aimed at it."""
        if target not in self._targets:
            return False
        if self._cards[target].side is not self._cards[self._who].side:
            self._last_targets[self._who] = target
        self._aim(target)
        self._repaint()
        return True

    def _in_sight(self) -> tuple[list[Offer], list[Offer], list[Offer]]:
        """Spells apart: the offers that get a row, the other legal ones, and the other illegal ones."""
        offers = [offer for offer in self._offers if self.target in offer.targets or not offer.targets]
        offers = sorted((offer for offer in offers if not offer.spell), key=lambda offer: not offer.targets)
        # Why a plain attack cannot be made matters too much to fold away.
        rows = [one for one in offers if self._is_a_row(one) and (not one.refusal or one.kind is Kind.USUAL)]
        rest = [offer for offer in offers if offer not in rows]
        return rows, [one for one in rest if not one.refusal], [one for one in rest if one.refusal]

    def _actions(self) -> Content:
        rows, others, refused = self._in_sight()
        gear = [self._button(offer) for offer in others if offer.kind is Kind.GEAR]
        deeds = [self._button(offer) for offer in others if offer.kind is not Kind.GEAR]
        return [
            self._rows(rows),
            tag(".cluster.deeds" if rows else ".stack.close.list", deeds, self._form_buttons()),
            _folded(_("Weapons and gear"), gear, ".cluster.deeds"),
            _folded(_("Not possible now"), [*map(_refused, refused)]),
        ]

    def _legal_spells(self) -> list[Offer]:
        lines = self._book.lines(self.target)
        return [line.offer for line in lines if isinstance(line, Row) and not line.offer.refusal]

    def _show_spells(self) -> None:
        if self._offers:
            self._aim(self.target)
            self._repaint()

    def _is_a_row(self, offer: Offer) -> bool:
        """What may have odds has a row. A stranglehold names no target, but has one."""
        if offer.spell:
            return False
        if offer.targets:
            return self.target in offer.targets and offer.kind is not Kind.MOVE
        return offer.kind in (Kind.ATTACK, Kind.MAGIC)

    def _target_of(self, offer: Offer) -> int | None:
        return self.target if offer.targets else None

    def _target_buttons(self) -> Tag | None:
        def target_button(who: int) -> Tag:
            card = self._cards[who]
            in_full = len(self._targets) <= NAMES_IN_SIGHT or who == self.target
            label = card.name if in_full else self._marks[who]
            pick = partial(self.pick_target, who)
            names = {"title": card.name, "aria_label": card.name}
            centred = who if who == self.target else None
            return toggle(label, who == self.target, pick, card.side.value, data_centre=centred, **names)

        if not self._targets:
            return None
        buttons = map(target_button, self._targets)
        return tag(".cluster.targets", tag("h3", _("Target")), buttons, role="group", aria_label=_("Target"))

    def _rows(self, offers: Sequence[Offer]) -> Content:
        """Each plain attack, with its options under it; then spells, and the rest."""
        plain = [offer for offer in offers if offer.kind is Kind.USUAL]
        rest = sorted((one for one in offers if one not in plain), key=lambda one: one.kind is not Kind.MAGIC)
        book = self._book.drawing(self.target, self._spell_row)
        has_spells = book is not None or any(offer.kind is Kind.MAGIC for offer in rest)
        rows: list[Tag | None] = []
        for attack in plain:
            options = [offer for offer in rest if offer.label.startswith(attack.label)]
            rest = [offer for offer in rest if offer not in options]
            variants = [self._row(one, one.label[len(attack.label) :].strip(BRACKETS)) for one in options]
            unfolded = self.UNFOLDS_OPTIONS and not has_spells and attack is plain[0]
            rows += [
                self._row(attack),
                _folded(_("With an option"), variants, ".variants", open=unfolded),
            ]
        others = [self._row(offer) for offer in rest]
        heading = tag(".columns", tag("span.grow", _("Action")), odds_heading())
        if book is None:
            return tag(".offers", heading, rows, others) if offers else None
        return [
            tag(".offers", heading, rows) if rows else None,
            book,
            tag(".offers", others) if others else None,
        ]

    def _spell_row(self, row: Row) -> Tag:
        """The button beside it opens the form for expansions, which may also overcome a refusal."""
        offer, listing = row.offer, row.offer.spell
        assert listing is not None
        target = own_target(offer)
        label = row.label or (offer.label if target is None else self._cards[target].name)
        compose = partial(self._compose, listing, target)
        found = self.odds.of(offer, target)
        if offer.refusal:
            cells: Content = [tag("span.grow", label), cost_cell(listing), odds_cells(None)]
            cast = tag(".offer.refused", cells, tag("span.remark", offer.refusal))
        else:
            pressing = self._pressing(offer)
            press = pressing.pop("on_click")

            def note_and_press() -> None:
                self._book.note(listing)
                press()

            cast = tag(
                "button.offer",
                tag("span.grow", label, self._caught(found) if found else None),
                cost_cell(listing),
                odds_cells(found),
                title=odds_remarks(found) if found else None,
                on_click=compose if listing.asks else note_and_press,
                **pressing,
            )
        expand = symbol_button("tune", _("Expand {spell}").format(spell=listing.name), compose)
        return tag(f".spell.depth-{row.depth}", cast, expand)

    def _caught(self, found: Odds) -> Tag | None:
        if found.blocked:
            return tag("span.remark", found.blocked)
        works = found.hit or found.mean or found.effects or isinstance(found, BlindOdds)
        if not (works or len(found.caught) > 1):
            return tag("span.caught", _("no effect"))
        cards = self._cards
        allies = sum(cards[one].side is cards[self._who].side for one in found.caught)
        foes = len(found.caught) - allies
        counts = [
            tag("span.foes", _("foes {count}").format(count=foes)) if foes else None,
            tag("span.allies", _("allies {count}").format(count=allies)) if allies else None,
        ]
        return tag("span.caught" + ".mixed" * bool(allies and foes), counts) if found.caught else None

    def _compose(self, listing: SpellListing, target: int | None) -> None:
        self._book.note(listing)
        form = form_among(self._forms, listing.composer)
        self._open_form(form, target, dict(listing.answers))

    def _row(self, offer: Offer, short: str = "") -> Tag:
        if offer.refusal:
            return _refused(offer)
        found = self.odds.of(offer, self._target_of(offer))
        blocked = tag("span.remark", found.blocked) if found and found.blocked else None
        return tag(
            "button.offer.usual" if offer.kind is Kind.USUAL else "button.offer",
            tag("span.grow", short or _without_target(offer), blocked),
            odds_cells(found),
            title=odds_remarks(found) if found else None,
            **self._pressing(offer),
        )

    def _button(self, offer: Offer) -> Tag:
        style = "primary" if offer.kind is Kind.USUAL else ""
        return tag(f"button.button.{style}", offer.label, **self._pressing(offer))

    def _form_buttons(self) -> list[Tag]:
        return [
            button(f"{form.title}…", partial(self._open_form, form, self.target, {}), "composed")
            for form in self._forms
        ]


def _folded(title: str, content: list[Tag], style: str = "", *, open: bool = False) -> Tag | None:
    summary = tag("summary", title, tag("span.tag", str(len(content))))
    return tag("details", summary, tag(style, content), key=f"{title}{open}", open=open) if content else None


def own_target(offer: Offer) -> int | None:
    return next(iter(offer.targets), None)


def _without_target(offer: Offer) -> str:
    return offer.deed.removesuffix(" → …") if len(offer.targets) == 1 else offer.label


def _refused(offer: Offer) -> Tag:
    return tag(".offer.refused", tag("span.grow", offer.label, tag("span.remark", offer.refusal)))


def aimed_at(form: Form, target: int | None) -> Answers:
    """The form starts with the target that is picked on the screen."""
    for field in form.fields:
        if field.key == TARGETS and isinstance(field, SelectMany) and str(target) in field.options:
            return {field.key: [str(target)]}
    return {}
