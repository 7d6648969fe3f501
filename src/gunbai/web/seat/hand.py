"""A player's choices. A tap picks one, and the button under the thumb declares it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from gunbai.core.table_contract.forms import Answers, Form
from gunbai.core.table_contract.shown import Kind, Map, Offer
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.options import Options
from gunbai.table.views import BlindOdds, PlayersView
from gunbai.web.board.cards import beyond_status
from gunbai.web.board.field import Hands
from gunbai.web.chances import whole_percent
from gunbai.web.choosing.menu import Menu, aimed_at, own_target
from gunbai.web.choosing.odds import Reckoner, odds_remarks, points_text
from gunbai.web.panel import Content, Tag, button, tag
from gunbai.web.seat.composer import Composer

_ = translator("web")


class Hand(Menu):
    """`picked` is what would be declared. It starts as last round's choice, or else as the plain attack."""

    UNFOLDS_OPTIONS = False  # they would push all else off a phone

    def __init__(self, repaint: Callable[[], None]) -> None:
        super().__init__(repaint)
        self._question: object = None
        self._options: Options | None = None
        self._basis: object = None
        self._composer: Composer | None = None
        self._spot: tuple[float, float] | None = None
        self._problem = ""
        self.picked: Offer | None = None

    @property
    def options(self) -> Options:
        assert self._options is not None
        return self._options

    def show(self, view: PlayersView, who: int, options: Options, question: object) -> None:
        """While the `question` is the same, all that the player has picked and opened stays."""
        is_new = question != self._question
        if is_new:
            self._question, self._composer, self._spot, self._problem = question, None, None, ""
            self.picked = options.again
            self._open(who)
        elif options is self._options:
            return
        # Were the odds worked out afresh at every step, their flicker would show the secret ones.
        figures = [replace(card.figure, declared="") for card in view.cards]
        if (basis := (view.log, view.lore, view.field, figures)) != self._basis:
            self.odds.forget()
        self._options, self._basis, self._has_map = options, basis, isinstance(view.field, Map)
        if self.picked and not self.picked.refusal:
            # On a corrected sheet the same choice may be of another spell.
            now = options.if_legal(self.picked.choice)
            self.picked = now if now and now.label == self.picked.label else None
        self._stock(view.cards, options.offers, options.forms, [options.again] if options.again else [])
        if is_new and self.picked is None:
            self._pick(self._plain_choice())

    def _plain_choice(self) -> Offer | None:
        rows, others, _refused = self._in_sight()
        legal = [one for one in self._offers if not one.refusal]
        sole = legal[0] if len(legal) == 1 else None
        return next((one for one in rows + others if one.kind is Kind.USUAL and not one.refusal), sole)

    def _reckoner(self) -> Reckoner:
        return self.options.odds

    def _also_wanted(self) -> list[tuple[Offer, int | None]]:
        return [(self.picked, own_target(self.picked))] if self.picked and not self.picked.refusal else []

    def _pressing(self, offer: Offer) -> dict[str, Any]:
        is_picked = self.picked is not None and self.picked.label == offer.label
        return {"on_click": partial(self._tap, offer), "aria_pressed": str(is_picked).lower()}

    def _pick(self, offer: Offer | None, spot: tuple[float, float] | None = None) -> None:
        self.picked, self._spot, self._problem = offer, spot, ""
        self._aim(self.target)

    def _tap(self, offer: Offer) -> None:
        if offer in self._offers:  # and not on a drawing of an earlier question
            self._pick(offer)
            self._repaint()

    def pick_target(self, target: int) -> bool:
        """What is picked turns to the new target."""
        if self._composer is not None:
            self._composer.flip_target(target)
            return True
        if target not in self._targets:
            return False
        self.target, deed = target, self.picked.deed if self.picked else ""
        alike = (one for one in self._offers if one.targets == (target,) and one.deed == deed)
        self._pick(next((one for one in alike if not one.refusal), self._plain_choice()))
        return super().pick_target(target)

    def _point(self, place: tuple[float, float]) -> None:
        if self._composer is not None:
            self._composer.centre_on(place)
            return
        try:
            self._pick(self.options.offer_to_move(place), place)
        except BadInput as error:
            self.picked, self._problem = None, str(error)
        self._repaint()

    def hands(self) -> Hands:
        spot = self._spot if self._composer is None else self._composer.centre
        target = self.target if self.picked is None else own_target(self.picked)
        return Hands(self.pick_target, None, self._who, target, point=self._point, spot=spot)

    def _open_form(self, form: Form, target: int | None, given: Answers) -> None:
        if form in self._forms:
            self._composer = Composer(form, {**aimed_at(form, target), **given}, self._compose_anew)
            self._compose_anew()

    def _compose_anew(self) -> None:
        if self._composer is not None:
            try:
                self._pick(self.options.compose(self._composer.form.key, self._composer.answers()))
            except BadInput as error:
                self.picked, self._problem = None, str(error)
            self._repaint()

    def _leave_form(self) -> None:
        self._composer = None
        self._pick(self._plain_choice())
        self._repaint()

    def body(self) -> Content:
        if self._composer is not None:
            back = button(_("Back to the list"), self._leave_form, "quiet", "arrow_back")
            heading = tag(".cluster.aim", tag("h2.grow", self._composer.form.title), back)
            return [heading, tag(".body.choices.stack", self._composer.drawing(), key="form")]
        hints = [
            _("To move to a place, tap it on the map.") if self._has_map and self._forms else "",
            _("For anything that is not listed, tell your GM."),
        ]
        actions = [self._actions(), tag("p.faint.small", " ".join(hints))]
        return [
            tag(".aim", self._target_buttons(), self._about_target()) if self._targets else None,
            tag(".body.choices.stack", actions, key=repr(self._question)),
        ]

    def _about_target(self) -> Tag | None:
        if self.target is None:
            return None
        figure = self._cards[self.target].figure
        life = f"{figure.life.label} {figure.life.value}/{figure.life.most}" if figure.life else ""
        state = " · ".join(filter(None, [life, figure.status, *beyond_status(figure)]))
        if not (state or figure.declared):
            return None
        return tag(
            "p.about.clip", state and f"{state} ", figure.declared and tag("span.declared", figure.declared)
        )

    def forecast(self) -> Tag | None:
        """Why what is picked cannot be done, or what may come of it."""
        if problem := self._problem or (self.picked and self.picked.refusal):
            return tag("p.problem", problem, role="alert")
        found = self.picked and self.odds.of(self.picked, own_target(self.picked))
        if not found:
            return None
        if found.blocked:
            return tag("p.problem", found.blocked)
        if isinstance(found, BlindOdds):
            chances = _("Odds unknown")
        else:
            wording = _("Hits {chance}, expected {points}") if found.mean else _("Hits {chance}")
            chances = wording.format(chance=whole_percent(found.hit), points=points_text(found))
        return tag("p.faint", " · ".join(filter(None, [chances, odds_remarks(found)])))
