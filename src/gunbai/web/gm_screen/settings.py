"""How the game is played, and the rulings that concern everyone."""

from collections.abc import Callable, Sequence
from functools import partial

from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.locale import N_, translator
from gunbai.table import Pace
from gunbai.table.views import Ending, GmCard
from gunbai.web.board.cards import SIDE_NAMES
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.gm_screen.game_forms import ruling_buttons
from gunbai.web.gm_screen.log_export import download_log
from gunbai.web.panel import Content, Tag, button, tag, toggle

_ = translator("web")

PACES = {Pace.ROUND: N_("Each round"), Pace.ACTION: N_("Each action")}
OUTCOMES = {
    Outcome.PARTY: N_("The party wins"),
    Outcome.ENEMIES: N_("The enemies win"),
    Outcome.ESCAPED: N_("The party escapes"),
    Outcome.DRAW: N_("A draw"),
    Outcome.PEACE: N_("In peace"),
}


def control_switches(desk: Desk, who: int | Side, cards: Sequence[GmCard]) -> list[Tag]:
    """Where a side's combatants differ, neither half of a switch is pressed."""

    def switch(setting: str, name: str, labels: dict[bool, str]) -> Tag:
        present = {getattr(card, setting) for card in cards}
        halves = [
            toggle(label, present == {value}, desk.step(desk.table.set_control, who, **{setting: value}))
            for value, label in labels.items()
        ]
        return tag(".segments", halves, role="group", aria_label=name)

    return [
        switch("by_hand", _("Choices"), {True: _("By hand"), False: _("By tactic")}),
        switch("own_dice", _("Dice"), {False: _("Page rolls"), True: _("Real dice")}),
    ]


def controls(desk: Desk) -> Content:
    view = desk.view
    sides = [
        _section(_(name), control_switches(desk, side, [card for card in view.cards if card.side is side]))
        for side, name in SIDE_NAMES.items()
    ]
    paces = [
        toggle(_(name), pace is view.pace, desk.step(desk.table.set_pace, pace))
        for pace, name in PACES.items()
    ]
    return [sides, _section(_("Pause after"), tag(".segments", paces))]


def _section(title: str, buttons: Content) -> Tag | None:
    if not buttons:
        return None
    return tag("section.stack.close", tag("h3", title), tag(".cluster", buttons), aria_label=title)


def open_settings(desk: Desk) -> None:
    desk.open(_("This game"), partial(_drawing, desk))


def _drawing(desk: Desk, close: Callable[[], object]) -> Content:
    def end(revision: int, outcome: Outcome) -> None:
        desk.table.end_fight(revision, outcome)
        close()

    endings = [button(_(name), desk.step(end, outcome)) for outcome, name in OUTCOMES.items()]
    logs = [
        button(_("For the players"), partial(download_log, desk.table, for_players=True), symbol="download"),
        button(
            _("With the GM's secrets"),
            partial(download_log, desk.table, for_players=False),
            symbol="download",
        ),
    ]
    return [
        controls(desk),
        _section(_("Rulings for everyone"), ruling_buttons(desk, None)),
        _section(_("End the fight now"), [] if isinstance(desk.view.prompt, Ending) else endings),
        _section(_("Log"), logs),
        tag(
            "p.faint.small",
            _("Keys: Enter takes the marked action, Ctrl+Z undoes, Ctrl+Y redoes, / rolls dice."),
        ),
    ]
