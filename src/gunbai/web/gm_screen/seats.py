"""The players on the GM's screen: who asks for a seat, who has one, and whom the table is waiting for."""

from collections.abc import Callable, Sequence
from functools import partial

from gunbai.core.combatant import Side
from gunbai.locale import N_, translator
from gunbai.table.seat_views import Rolls, Sitter
from gunbai.table.seating import Claim
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.notices import telling_of_bad_input
from gunbai.web.panel import Content, Tag, button, icon, tag, toggle
from gunbai.web.site import site

_ = translator("web")

ROLLS = {Rolls.BY_TAP: N_("By a tap"), Rolls.REAL: N_("Real dice"), Rolls.AT_ONCE: N_("Page rolls")}


def _player_name(claim: Claim) -> str:
    return claim.nickname or _("A player")


def _presence(sitter: Sitter) -> str:
    wording = _("{player} is connected") if sitter.here else _("{player} is not connected")
    return wording.format(player=_player_name(sitter.claim))


def presence_sign(desk: Desk, who: int) -> Tag | None:
    if (sitter := desk.sitters.get(who)) is None:
        return None
    style, symbol = ("here", "smartphone") if sitter.here else ("away", "mobile_off")
    return tag(f"span.presence.{style}", icon(symbol), title=_presence(sitter))


def _named(name: str, sitter: Sitter) -> Tag:
    presence = tag("span.small.faint" if sitter.here else "span.small.away", _presence(sitter))
    return tag("span.grow", tag("strong", name), presence)


def _seating(desk: Desk, change: Callable[..., None], *args: object) -> Callable[[], None]:
    """A handler for what is no step of the game."""

    def handler() -> None:
        with telling_of_bad_input():
            change(*args)
        site().changed(desk.table.id)

    return handler


def requests_drawing(desk: Desk) -> Content:
    holders = {one.claim.character: one.claim for one in desk.attendance.sitters}

    def request_drawing(request: Claim) -> Tag:
        asks = _("{player} asks to play {name}.").format(player=_player_name(request), name=request.character)
        taken = None
        if holder := holders.get(request.character):
            warning = _("This takes the seat from its present player ({player}).")
            taken = tag("p.small.problem", warning.format(player=_player_name(holder)))
        return tag(
            ".card.cluster",
            tag(".grow", tag("p", asks), taken),
            button(_("Let in"), _seating(desk, desk.table.let_in, request), "primary"),
            button(_("Decline"), _seating(desk, desk.table.seating.decline, request)),
        )

    return map(request_drawing, desk.attendance.requests)


def waiting_list(desk: Desk, deciders: Sequence[int], choose_for: Callable[[int], None]) -> Tag:
    """The rows keep their places as the players declare, so that no button moves under the pointer."""

    def row(who: int) -> Tag:
        card = desk.cards[who]
        if who not in deciders:
            declared = tag("span.grow", tag("strong", card.name), tag("span.small", card.figure.declared))
            return tag("li.sitter.cluster", declared, icon("check_circle"), key=who)
        return tag(
            "li.sitter.awaited.cluster",
            _named(card.name, desk.sitters[who]),
            button(_("Choose for them"), partial(choose_for, who)),
            button(_("By tactic"), desk.step(desk.table.follow_tactics, [who])),
            key=who,
        )

    party = [card for card in desk.view.cards if card.side is Side.PARTY]
    shown = sorted(card.who for card in party if card.who in deciders or card.figure.declared)
    return tag(".stack", tag("h3", _("Waiting for the players")), tag("ul.stack.close", map(row, shown)))


def waiting_for_roll(desk: Desk, who: int) -> Tag | None:
    if (sitter := desk.sitters.get(who)) is None:
        return None
    is_asked = bool(desk.table.players_view().notice)
    text = _("Waiting for the player’s roll") if is_asked else _("This roll is kept from the player’s page")
    return tag(".sitter.awaited.cluster", _named(text, sitter))


def open_seats(desk: Desk) -> None:
    desk.open(_("Seats"), lambda _close: _seats_drawing(desk))


def _seats_drawing(desk: Desk) -> Content:
    def row(sitter: Sitter) -> Tag:
        name, table = sitter.claim.character, desk.table
        rolls = [
            toggle(_(label), one is sitter.rolls, desk.step(table.set_rolls, sitter.who, one))
            for one, label in ROLLS.items()
        ]
        return tag(
            "li.sitter.cluster",
            _named(name, sitter),
            tag("span.faint.small", _("Not in this fight"))
            if sitter.who is None
            else tag(".segments", rolls, role="group", aria_label=_("Dice")),
            button(_("Take back"), _seating(desk, table.seating.take_back, name), "quiet"),
        )

    hint = _(
        "A player opens the players’ link and asks for a character, and you let them in. "
        "The seat lasts until you take it back, and you can always act for anyone."
    )
    return [tag("ul.stack.close", map(row, desk.attendance.sitters)), tag("p.faint", hint)]
