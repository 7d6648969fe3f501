"""A roll that is wanted: the action so far, and the means to give real dice."""

from collections.abc import Callable
from functools import partial

from gunbai.locale import listed, translator
from gunbai.table.views import WantedRoll
from gunbai.web.board.log import line_drawing
from gunbai.web.panel import Content, button, tag

_ = translator("web")

MOST_BUTTONS = 12


def action_so_far(roll: WantedRoll) -> Content:
    again = _("A critical, with {rolls} so far. Roll once more to add to it.")
    return [
        tag("ol.so-far", map(line_drawing, roll.so_far)) if roll.so_far else None,
        tag("strong", again.format(rolls=listed(map(str, roll.earlier)))) if roll.earlier else None,
    ]


def dice_entry(roll: WantedRoll, give: Callable[[str], object], key: int, *, focus: bool) -> Content:
    """A new `key` empties the box."""
    numbers = range(roll.least, roll.most + 1)
    keys = [button(str(number), partial(give, str(number))) for number in numbers[: MOST_BUTTONS + 1]]
    label = _("{dice}: from {least} to {most}, or a dice bot’s answer").format(
        dice=roll.dice, least=roll.least, most=roll.most
    )
    typed = tag(
        "input.field.grow",
        name="roll",
        required=True,
        inputmode="numeric",
        autocomplete="off",
        placeholder=label,
        aria_label=label,
        key=key,
        data_focus=key if focus else None,
    )
    return [
        tag(".keypad", keys) if len(keys) <= MOST_BUTTONS else None,
        tag("form.cluster", typed, tag("button.button.primary", _("Enter")), on_submit=give),
    ]
