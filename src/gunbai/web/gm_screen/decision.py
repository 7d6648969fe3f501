"""The GM's choices for whoever must decide. An action is declared as soon as it is picked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gunbai.analysis.odds import GLANCE, odds
from gunbai.core.referee import Referee
from gunbai.core.table_contract.forms import Answers, Form
from gunbai.core.table_contract.shown import Offer
from gunbai.locale import translator
from gunbai.table.views import Decision
from gunbai.web.choosing.menu import Menu
from gunbai.web.choosing.odds import Reckoner
from gunbai.web.gm_screen.advice import Adviser
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.game_forms import open_action
from gunbai.web.gm_screen.seats import presence_sign, waiting_list
from gunbai.web.panel import Content, Tag, button, tag

_ = translator("web")


class Chooser(Menu):
    """`who` and `target` are what the GM has picked. `who` is None while only players have yet to declare."""

    def __init__(self, desk: Desk, repaint: Callable[[], None]) -> None:
        super().__init__(repaint)
        self._desk = desk
        self._adviser = Adviser(desk, repaint)
        self._settled = self._revision = 0
        self.who: int | None = None

    def renew(self) -> None:
        """After a step. A player's declaration leaves the GM with the same combatant and target."""
        desk = self._desk
        stays = self._settled == desk.attendance.settled and self.who in self.deciders()
        if not stays:
            self._turn_to(next((who for who in self.deciders() if who not in desk.sitters), None))
        elif self._revision != desk.view.revision:
            self._adviser.forget()
            self.odds.forget()
            self._aim(self.target)
        self._settled, self._revision = desk.attendance.settled, desk.view.revision

    def _turn_to(self, who: int | None) -> None:
        table, prompt = self._desk.table, self._desk.view.prompt
        self._adviser.forget()
        self.who = who
        if who is None:
            self._close()
            return
        self._open(who)
        offers, self._usual = table.offers(who), table.suggestion(who)
        again = [one.again for one in prompt.side if one.who == who] if isinstance(prompt, Decision) else []
        likeliest = [self._usual, *(one for one in offers if one.label in again)]
        self._stock(self._desk.view.cards, offers, table.action_forms(who), likeliest)

    def _reckoner(self) -> Reckoner:
        referee = Referee(self._desk.table.position(self._who))
        return lambda offer, target: odds(referee, offer.choice, target, cut=GLANCE)

    def _pressing(self, offer: Offer) -> dict[str, Any]:
        desk = self._desk
        focus = f"{desk.attendance.settled}/{self._who}/{self.target}" if offer is self._marked else None
        return {"on_click": desk.step(desk.table.declare, {self._who: offer.choice}), "data_focus": focus}

    def _open_form(self, form: Form, target: int | None, given: Answers) -> None:
        open_action(self._desk, self._who, form, target, given)

    def pick_decider(self, who: int) -> None:
        if who in self.deciders():
            self._turn_to(who)
            self._repaint()

    def deciders(self) -> list[int]:
        prompt = self._desk.view.prompt
        return [one.who for one in prompt.side] if isinstance(prompt, Decision) else []

    def drawing(self, decision: Decision) -> Content:
        who = self.who
        if who is None:
            return [
                tag("header", tag("h2", decision.text)),
                tag(".body", waiting_list(self._desk, self.deciders(), self.pick_decider)),
                tag("footer", self._for_everyone(decision)),
            ]
        rows, others, _refused = self._in_sight()
        legal = [offer for offer in rows + others if not offer.refusal]
        suggested = (one for one in legal + self._legal_spells() if one.label == self._usual.label)
        self._marked = next(suggested, next(iter(legal), None))
        declared = self._desk.cards[who].figure.declared
        body = [tag("p.declared", declared) if declared else None, self._target_buttons(), self._actions()]
        return [
            tag("header", self._heading(decision, who), self._side_buttons(decision)),
            tag(".body", self._adviser.advice(who), tag(".stack.spaced", body)),
            tag("footer", self._shortcuts(decision, who), self._for_everyone(decision)),
        ]

    def _heading(self, decision: Decision, who: int) -> Tag:
        return tag(".cluster", tag("h2.grow", decision.text), self._adviser.advice_button(who))

    def _side_buttons(self, decision: Decision) -> Tag:
        tabs = [
            tag(
                f"button.button.{card.side.value}",
                card.name,
                presence_sign(self._desk, card.who),
                type="button",
                aria_pressed=str(card.who == self.who).lower(),
                on_click=partial(self.pick_decider, card.who),
            )
            for card in (self._desk.cards[one.who] for one in decision.side)
        ]
        return tag(".cluster.deciders", tabs, role="group", aria_label=_("Who declares"))

    def _shortcuts(self, decision: Decision, who: int) -> Content:
        desk, table = self._desk, self._desk.table
        again = next(one.again for one in decision.side if one.who == who)
        return [
            _shortcut("replay", _("Again"), again, desk.step(table.repeat, [who])) if again else None,
            _shortcut(
                "smart_toy",
                _("By tactic"),
                self._usual.label,
                desk.step(table.declare, {who: self._usual.choice}),
            ),
        ]

    def _for_everyone(self, decision: Decision) -> Tag:
        desk, table = self._desk, self._desk.table
        repeatable = [one for one in decision.side if one.again]
        listed = "\n".join(
            _("{name}: {what}").format(name=desk.cards[one.who].name, what=one.again) for one in repeatable
        )
        everyone = [
            button(_("All as last round"), desk.step(table.repeat), title=listed, disabled=not repeatable),
            button(_("The rest by tactic"), desk.step(table.follow_tactics)),
        ]
        return tag(".cluster.halves", everyone)


def _shortcut(symbol: str, name: str, label: str, handler: Callable[[], None]) -> Tag:
    return button(
        _("{name}: {what}").format(name=name, what=label), handler, "quiet.shortcut", symbol, title=label
    )
