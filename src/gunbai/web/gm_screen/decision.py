"""The choices of whoever must decide: pick a target, then an action, which is declared at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gunbai.core.odds import Odds
from gunbai.core.table_contract.forms import form_among
from gunbai.core.table_contract.shown import Kind, Offer, SpellListing
from gunbai.locale import translator
from gunbai.table.views import Decision
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.forms import open_action
from gunbai.web.gm_screen.odds_and_advice import OddsAndAdvice, odds_cells, odds_heading, odds_remarks
from gunbai.web.gm_screen.spell_book import Row, SpellBook, cost_cell
from gunbai.web.panel import Content, Tag, button, symbol_button, tag, toggle

_ = translator("web")

BRACKETS = " ()（）"
NAMES_IN_SIGHT = 9  # with more targets than this, their marks stand for them


class Chooser:
    """`who` and `target` are what the GM has picked; `repaint` is called when either changes."""

    def __init__(self, desk: Desk, repaint: Callable[[], None]) -> None:
        self._desk = desk
        self._repaint = repaint
        self._odds_and_advice = OddsAndAdvice(desk, repaint)
        self._book = SpellBook(self._show_spells)
        self._last_targets: dict[int, int] = {}
        self._offers: list[Offer] = []
        self._targets: list[int] = []
        self.who: int | None = None
        self.target: int | None = None

    def renew(self) -> None:
        """After a step."""
        prompt = self._desk.view.prompt
        self._odds_and_advice.forget()
        self.who, self.target, self._targets = None, None, []
        if isinstance(prompt, Decision):
            self._turn_to(prompt.side[0].who)

    def _turn_to(self, who: int) -> None:
        table, cards = self._desk.table, self._desk.cards
        self._odds_and_advice.forget()
        self.who = who
        self._offers = table.offers(who)
        self._usual = table.suggestion(who)
        self._forms = table.action_forms(who)
        prompt = self._desk.view.prompt
        again = [one.again for one in prompt.side if one.who == who] if isinstance(prompt, Decision) else []
        likeliest = [self._usual, *(one for one in self._offers if one.label in again)]
        self._book.open(who, self._offers, [one.spell.name for one in likeliest if one.spell])
        aimed_at = {target for offer in self._offers for target in offer.targets}
        self._targets = sorted(aimed_at, key=lambda one: (cards[one].side is cards[who].side, one))
        open_to = {target for offer in self._offers if not offer.refusal for target in offer.targets}
        likely = [self._last_targets.get(who), *self._usual.targets, *self._targets]
        self._aim(next((one for one in likely if one in open_to), next(iter(self._targets), None)))

    def _aim(self, target: int | None) -> None:
        assert self.who is not None
        self.target = target
        legal = [offer for offer in self._offers if self._is_a_row(offer) and not offer.refusal]
        wanted = [(offer, self._target_of(offer)) for offer in legal]
        wanted += [(offer, _own_target(offer)) for offer in self._legal_spells()]
        self._odds_and_advice.work_out(self.who, wanted)

    def _legal_spells(self) -> list[Offer]:
        lines = self._book.lines(self.target)
        return [line.offer for line in lines if isinstance(line, Row) and not line.offer.refusal]

    def _show_spells(self) -> None:
        if self.who is not None:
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

    def pick_decider(self, who: int) -> None:
        if who in self.deciders():
            self._turn_to(who)
            self._repaint()

    def pick_target(self, target: int) -> bool:
        """False if nothing can be aimed at it."""
        if self.who is None or target not in self._targets:
            return False
        if self._desk.cards[target].side is not self._desk.cards[self.who].side:
            self._last_targets[self.who] = target
        self._aim(target)
        self._repaint()
        return True

    def deciders(self) -> list[int]:
        prompt = self._desk.view.prompt
        return [one.who for one in prompt.side] if isinstance(prompt, Decision) else []

    def drawing(self, decision: Decision) -> Content:
        who = self.who
        assert who is not None
        offers = [offer for offer in self._offers if self.target in offer.targets or not offer.targets]
        offers = [offer for offer in offers if not offer.spell]
        offers.sort(key=lambda offer: not offer.targets)
        # Why a plain attack cannot be made matters too much to fold away.
        shown = [offer for offer in offers if not offer.refusal or offer.kind is Kind.USUAL]
        rows = [offer for offer in shown if self._is_a_row(offer)]
        others = [offer for offer in shown if offer not in rows and not offer.refusal]
        legal = [offer for offer in rows + others if not offer.refusal]
        suggested = (one for one in legal + self._legal_spells() if one.label == self._usual.label)
        self._marked = next(suggested, next(iter(legal), None))
        gear = [self._button(who, offer) for offer in others if offer.kind is Kind.GEAR]
        deeds = [self._button(who, offer) for offer in others if offer.kind is not Kind.GEAR]
        declared = self._desk.cards[who].figure.declared
        body = [
            tag("p.declared", declared) if declared else None,
            self._target_buttons(),
            self._rows(who, rows),
            tag(".cluster.deeds" if rows else ".stack.close.list", deeds, self._form_buttons(who)),
            _folded(_("Weapons and gear"), gear, ".cluster.deeds"),
            _folded(
                _("Not possible now"), [_refused(one) for one in offers if one.refusal and one not in rows]
            ),
        ]
        return [
            tag("header", self._heading(decision, who), self._side_buttons(decision)),
            tag(".body", self._odds_and_advice.advice(who), tag(".stack.spaced", body)),
            tag("footer", self._shortcuts(decision, who)),
        ]

    def _heading(self, decision: Decision, who: int) -> Tag:
        return tag(".cluster", tag("h2.grow", decision.text), self._odds_and_advice.advice_button(who))

    def _side_buttons(self, decision: Decision) -> Tag:
        cards = [self._desk.cards[one.who] for one in decision.side]
        tabs = [
            toggle(card.name, card.who == self.who, partial(self.pick_decider, card.who), card.side.value)
            for card in cards
        ]
        return tag(".cluster.deciders", tabs, role="group", aria_label=_("Who declares"))

    def _target_buttons(self) -> Tag | None:
        def target_button(who: int) -> Tag:
            card = self._desk.cards[who]
            in_full = len(self._targets) <= NAMES_IN_SIGHT or who == self.target
            label = card.name if in_full else self._desk.marks[who]
            pick = partial(self.pick_target, who)
            return toggle(
                label, who == self.target, pick, card.side.value, title=card.name, aria_label=card.name
            )

        if not self._targets:
            return None
        buttons = map(target_button, self._targets)
        return tag(".cluster.targets", tag("h3", _("Target")), buttons, role="group", aria_label=_("Target"))

    def _declaring(self, who: int, offer: Offer) -> dict[str, Any]:
        """The attributes of a button that declares an offer."""
        focus = f"{self._desk.view.revision}/{who}/{self.target}" if offer is self._marked else None
        return {
            "on_click": self._desk.step(self._desk.table.declare, {who: offer.choice}),
            "data_focus": focus,
        }

    def _rows(self, who: int, offers: Sequence[Offer]) -> Content:
        """Each plain attack, with its options under it; then spells, and the rest."""
        plain = [offer for offer in offers if offer.kind is Kind.USUAL]
        rest = sorted((one for one in offers if one not in plain), key=lambda one: one.kind is not Kind.MAGIC)
        book = self._book.drawing(self.target, partial(self._spell_row, who))
        has_spells = book is not None or any(offer.kind is Kind.MAGIC for offer in rest)
        rows: list[Tag | None] = []
        for attack in plain:
            options = [offer for offer in rest if offer.label.startswith(attack.label)]
            rest = [offer for offer in rest if offer not in options]
            variants = [
                self._row(who, one, one.label[len(attack.label) :].strip(BRACKETS)) for one in options
            ]
            unfolded = not has_spells and attack is plain[0]
            rows += [
                self._row(who, attack),
                _folded(_("With an option"), variants, ".variants", open=unfolded),
            ]
        others = [self._row(who, offer) for offer in rest]
        heading = tag(".columns", tag("span.grow", _("Action")), odds_heading())
        if book is None:
            return tag(".offers", heading, rows, others) if offers else None
        return [
            tag(".offers", heading, rows) if rows else None,
            book,
            tag(".offers", others) if others else None,
        ]

    def _spell_row(self, who: int, row: Row) -> Tag:
        """The button beside it opens the form for expansions, which may also overcome a refusal."""
        offer, listing = row.offer, row.offer.spell
        assert listing is not None
        target = _own_target(offer)
        label = row.label or (offer.label if target is None else self._desk.cards[target].name)
        compose = partial(self._compose, who, listing, target)
        found = self._odds_and_advice.odds(offer, target)
        if offer.refusal:
            cells: Content = [tag("span.grow", label), cost_cell(listing), odds_cells(None)]
            cast = tag(".offer.refused", cells, tag("span.remark", offer.refusal))
        else:
            declaring = self._declaring(who, offer)
            declare = declaring.pop("on_click")

            def note_and_declare() -> None:
                self._book.note(listing)
                declare()

            cast = tag(
                "button.offer",
                tag("span.grow", label, self._caught(who, found) if found else None),
                cost_cell(listing),
                odds_cells(found),
                title=odds_remarks(found) if found else None,
                on_click=compose if listing.asks else note_and_declare,
                **declaring,
            )
        expand = symbol_button("tune", _("Expand {spell}").format(spell=listing.name), compose)
        return tag(f".spell.depth-{row.depth}", cast, expand)

    def _caught(self, who: int, found: Odds) -> Tag | None:
        if found.blocked:
            return tag("span.remark", found.blocked)
        if not (found.hit or found.mean or found.effects or len(found.caught) > 1):
            return tag("span.caught", _("no effect"))
        cards = self._desk.cards
        allies = sum(cards[one].side is cards[who].side for one in found.caught)
        foes = len(found.caught) - allies
        counts = [
            tag("span.foes", _("foes {count}").format(count=foes)) if foes else None,
            tag("span.allies", _("allies {count}").format(count=allies)) if allies else None,
        ]
        return tag("span.caught" + ".mixed" * bool(allies and foes), counts) if found.caught else None

    def _compose(self, who: int, listing: SpellListing, target: int | None) -> None:
        self._book.note(listing)
        form = form_among(self._forms, listing.composer)
        open_action(self._desk, who, form, target, dict(listing.answers))

    def _row(self, who: int, offer: Offer, short: str = "") -> Tag:
        if offer.refusal:
            return _refused(offer)
        found = self._odds_and_advice.odds(offer, self._target_of(offer))
        blocked = tag("span.remark", found.blocked) if found and found.blocked else None
        return tag(
            "button.offer.usual" if offer.kind is Kind.USUAL else "button.offer",
            tag("span.grow", short or _without_target(offer), blocked),
            odds_cells(found),
            title=odds_remarks(found) if found else None,
            **self._declaring(who, offer),
        )

    def _button(self, who: int, offer: Offer) -> Tag:
        style = "primary" if offer.kind is Kind.USUAL else ""
        return tag(f"button.button.{style}", offer.label, **self._declaring(who, offer))

    def _form_buttons(self, who: int) -> list[Tag]:
        return [
            button(f"{form.title}…", partial(open_action, self._desk, who, form, self.target), "composed")
            for form in self._forms
        ]

    def _shortcuts(self, decision: Decision, who: int) -> Content:
        desk, table = self._desk, self._desk.table
        again = next(one.again for one in decision.side if one.who == who)
        repeatable = [one for one in decision.side if one.again]
        own = [
            _shortcut("replay", _("Again"), again, desk.step(table.repeat, [who])) if again else None,
            _shortcut(
                "smart_toy",
                _("By tactic"),
                self._usual.label,
                desk.step(table.declare, {who: self._usual.choice}),
            ),
        ]
        listed = "\n".join(
            _("{name}: {what}").format(name=desk.cards[one.who].name, what=one.again) for one in repeatable
        )
        everyone = [
            button(_("All as last round"), desk.step(table.repeat), title=listed, disabled=not repeatable),
            button(_("The rest by tactic"), desk.step(table.follow_tactics)),
        ]
        return [own, tag(".cluster.halves", everyone)]


def _shortcut(symbol: str, name: str, label: str, handler: Callable[[], None]) -> Tag:
    return button(
        _("{name}: {what}").format(name=name, what=label), handler, "quiet.shortcut", symbol, title=label
    )


def _folded(title: str, content: list[Tag], style: str = "", *, open: bool = False) -> Tag | None:
    summary = tag("summary", title, tag("span.tag", str(len(content))))
    return tag("details", summary, tag(style, content), key=f"{title}{open}", open=open) if content else None


def _own_target(offer: Offer) -> int | None:
    return next(iter(offer.targets), None)


def _without_target(offer: Offer) -> str:
    return offer.deed.removesuffix(" → …") if len(offer.targets) == 1 else offer.label


def _refused(offer: Offer) -> Tag:
    return tag(".offer.refused", tag("span.grow", offer.label, tag("span.remark", offer.refusal)))
