"""Damage, healing or a new value, typed for one combatant and any others who share it."""

from collections.abc import Iterable

from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.points import read_points
from gunbai.table.views import GmCard
from gunbai.web.gm_screen.desk import Desk
from gunbai.web.panel import Tag, tag

_ = translator("web")


def points_form(desk: Desk, card: GmCard) -> Tag:
    """The boxes start empty: a life of -2 that was left in one would be read as damage."""
    bars = {name: bar for name, bar in (("life", card.figure.life), ("mind", card.figure.mind)) if bar}

    def apply(revision: int, *values: str) -> None:
        typed = {name: read_points(text) for name, text in zip(bars, values, strict=False) if text.strip()}
        if not typed:
            raise BadInput(_("Type a number first."))
        desk.table.set_points(revision, [card.who, *map(int, values[len(bars) :])], **typed)

    fields = [
        tag(
            "label.cluster",
            tag("span.faint", f"{bar.label} {bar.value}/{bar.most}"),
            tag("input.field.number", name=name, autocomplete="off", autofocus=name == "life" or None),
        )
        for name, bar in bars.items()
    ]
    others = [other for other in desk.view.cards if other is not card]
    return tag(
        "form.stack.close",
        tag(".cluster", fields, tag("button.button", _("Change"))),
        tag("p.faint.small", _("-6 is damage, +3 is healing, and =10 sets the value.")),
        _sharers(others) if others else None,
        on_submit=desk.step(apply),
        data_fresh=desk.view.revision,
    )


def _sharers(cards: Iterable[GmCard]) -> Tag:
    boxes = (
        tag(
            "label.cluster",
            tag("input", type="checkbox", name="also", value=card.who),
            card.name,
            key=card.who,
        )
        for card in cards
    )
    return tag("details", tag("summary", _("The same for others")), tag(".cluster.sharers", boxes))
