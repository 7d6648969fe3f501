"""The screen itself: the combatants, what the game waits for, the field, the log and the dice bar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from nicegui import ui

from gunbai.core.table_contract.shown import Map
from gunbai.locale import translator
from gunbai.table.chronicle import round_title
from gunbai.table.views import Decision, Ending, GmCard, Pause, WantedRoll
from gunbai.web.board import STYLE
from gunbai.web.board.cards import card_face, states
from gunbai.web.board.field import Hands, field_drawing
from gunbai.web.board.log import LogView
from gunbai.web.choosing import STYLE as CHOOSING_STYLE
from gunbai.web.dialogs import dialog
from gunbai.web.frame import frame
from gunbai.web.gm_screen.combatant import open_combatant
from gunbai.web.gm_screen.decision import Chooser
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.entries import open_adding
from gunbai.web.gm_screen.log_export import copy_round
from gunbai.web.gm_screen.prompt import ending_drawing, pause_drawing, roll_drawing
from gunbai.web.gm_screen.scenes import open_scenes
from gunbai.web.gm_screen.seats import open_seats, presence_sign, requests_drawing
from gunbai.web.gm_screen.settings import open_settings
from gunbai.web.gm_screen.sharing import open_players_link
from gunbai.web.gm_screen.win_chance import EveningChance, WinChance
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Panel, Tag, button, counting_button, icon, symbol_button, tag
from gunbai.web.prepare.form import STYLE as FORM_STYLE
from gunbai.web.site import site

_ = translator("web")

CROWD = 12  # with more combatants than this, their cards are cut down
ZOOM_STEP = 1.5
LEAST_ZOOM = 0.1
HERE = Path(__file__).parent


class Screen:
    def __init__(self, game: int) -> None:
        self._desk = desk = Desk(site().store.table(game))
        self._chooser = Chooser(desk, self._paint_choices)
        self._zoom = 1.0
        with frame(desk.view.title, "/", STYLE, CHOOSING_STYLE, FORM_STYLE, HERE / "gm_screen.css"):
            desk.panel(self._status).classes("status-line grow")
            desk.panel(self._tools).classes("toolbar")
        with ui.element().classes("playing"):
            self._prompt = Panel().classes("card prompt")
            self._roster = Panel().classes("roster")
            with ui.element().classes("stage"):
                self._field = Panel().classes("card ground")
                with ui.element().classes("card story"):
                    self._log = LogView(partial(copy_round, desk.table))
                    with ui.element().classes("under-log"):
                        Panel(self._dice_bar()).classes("grow")
                        WinChance(desk)
                        if desk.evening is not None:
                            EveningChance(desk)
        desk.panel(partial(requests_drawing, desk)).classes("requests").props("role=status")
        desk.follow(self._paint)
        ui.add_head_html(f"<script>{(HERE / 'keys.js').read_text(encoding='utf-8')}</script>")

    def _paint(self) -> None:
        self._chooser.renew()
        self._paint_choices()
        self._log.show(self._desk.view.log, self._desk.view.earlier)

    def _paint_choices(self) -> None:
        view, chooser = self._desk.view, self._chooser
        cards = view.cards
        if deciding := chooser.deciders() if chooser.who is None else [chooser.who]:
            cards = tuple(replace(card, deciding=card.who in deciding) for card in cards)
        self._prompt.draw(self._waiting_for(), revision=view.revision)
        self._roster.draw(self._order_of_action(cards))
        hands = Hands(self._pick, self._drop, chooser.who, chooser.target, self._zoom)
        zoom = tag(
            ".zoom",
            symbol_button("zoom_out", _("Zoom out"), partial(self._zoom_by, 1 / ZOOM_STEP)),
            symbol_button(
                "zoom_in", _("Zoom in"), partial(self._zoom_by, ZOOM_STEP), disabled=self._zoom == 1
            ),
        )
        self._field.draw(
            field_drawing(view.field, cards, hands), zoom if isinstance(view.field, Map) else None
        )

    def _waiting_for(self) -> Content:
        match prompt := self._desk.view.prompt:
            case Decision():
                return self._chooser.drawing(prompt)
            case WantedRoll():
                return roll_drawing(self._desk, prompt)
            case Pause():
                return pause_drawing(self._desk, prompt)
            case Ending():
                return ending_drawing(self._desk, prompt)

    def _status(self) -> Content:
        view = self._desk.view
        return [
            tag("h1.clip", view.title, data_revision=view.revision),
            tag("strong.round-number", round_title(view.round)) if view.round else None,
            tag("span.faint.clip.roomy", view.phase),
        ]

    def _tools(self) -> Content:
        desk = self._desk
        share = _("Players' link")
        return [
            self._travel("undo", _("Undo"), desk.table.undo, lambda: desk.view.can_undo),
            self._travel("redo", _("Redo"), desk.table.redo, lambda: desk.view.can_redo),
            tag(
                "button.button.quiet",
                icon("qr_code_2"),
                tag("span.roomy", share),
                aria_label=share,
                on_click=partial(open_players_link, desk.table),
            ),
            symbol_button("route", _("Scenes"), partial(open_scenes, desk, desk.evening))
            if desk.evening
            else None,
            symbol_button("groups", _("Seats"), partial(open_seats, desk)),
            symbol_button("tune", _("This game"), partial(open_settings, desk)),
        ]

    def _travel(self, key: str, label: str, go: Callable[[int], None], possible: Callable[[], bool]) -> Tag:
        """A click may be made before the last is shown, so it quotes no drawing's revision."""

        def press() -> None:
            if possible():
                self._desk.step(go)()

        return counting_button(key, label, press, id=key, disabled=not possible())

    def _order_of_action(self, cards: Sequence[GmCard]) -> Content:
        return [
            tag(
                "ol.crowd" if len(cards) > CROWD else "ol",
                map(self._card, cards),
                aria_label=_("Order of action"),
            ),
            button(_("Add a combatant"), partial(open_adding, self._desk), "quiet", "add"),
        ]

    def _card(self, card: GmCard) -> Tag:
        signs = [
            tag("span", icon(symbol), role="img", title=meaning, aria_label=meaning)
            for applies, symbol, meaning in (
                (card.hidden, "visibility_off", _("Hidden")),
                (card.own_dice, "casino", _("Real dice")),
                (card.by_hand and card.who not in self._desk.sitters, "pan_tool_alt", _("By hand")),
            )
            if applies
        ]
        face = tag(
            f"button.combatant.{states(card)}",
            card_face(card, self._desk.marks[card.who], signs, presence_sign(self._desk, card.who)),
            on_click=partial(open_combatant, self._desk, card.who),
            data_reveal=card.deciding or None,
        )
        return tag("li", face, key=card.who)

    def _dice_bar(self) -> Tag:
        def roll(command: str) -> None:
            with telling_of_bad_input():
                self._desk.make(self._desk.table.roll_command, command)

        field = tag(
            "input.field.grow",
            id="dice-bar",
            name="command",
            required=True,
            autocomplete="off",
            placeholder=_("2D6+3>=10, K20+5@10, S2D6 (secret)"),
            aria_label=_("Dice command"),
        )
        return tag("form.cluster", field, tag("button.button", icon("casino"), _("Roll")), on_submit=roll)

    def _pick(self, who: int) -> None:
        if not self._chooser.pick_target(who):
            open_combatant(self._desk, who)

    def _zoom_by(self, factor: float) -> None:
        self._zoom = min(1.0, max(LEAST_ZOOM, round(self._zoom * factor, 2)))
        self._paint_choices()

    def _drop(self, who: int, place: tuple[float, float]) -> None:
        """The piece of one who is deciding may be moved by the rules. Any other is simply put there."""
        desk = self._desk
        put = desk.step(desk.table.put, who, place)
        if who not in self._chooser.deciders():
            put()
            return
        with telling_of_bad_input():
            offer = desk.table.offer_to_move(who, place)
            declare = desk.step(desk.table.declare, {who: offer.choice})
            with dialog(desk.cards[who].name) as opened:
                Panel(
                    tag("p.problem", offer.refusal)
                    if offer.refusal
                    else button(offer.label, lambda: (declare(), opened.close()), "primary", autofocus=True),
                    button(_("Put it there, as the GM"), lambda: (put(), opened.close())),
                ).classes("stack")
