"""Real dice, as they are typed or pasted from a dice bot, on any page."""

import re
from dataclasses import replace
from itertools import takewhile

from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.errors import BadInput
from gunbai.locale import listed, translator
from gunbai.notation.answers import Answer, answers_in
from gunbai.schema.words import narrow
from gunbai.table.moment import Interruption, Throw
from gunbai.table.play import Play

_ = translator("table")

Numbers = tuple[int, ...]


def give_roll(play: Play, typed: str | None) -> None:
    """Several throws must be one chain of criticals, so that none is taken for the roll that comes next."""
    if play.moment.interruption is None:
        raise BadInput(_("No roll is wanted now."))
    wanted = play.moment.interruption.wanted
    throws: list[Numbers] = [()] if typed is None else _throws(play, typed, wanted)
    for given, numbers in enumerate(throws):
        if given and not _earns_another(play, wanted):
            raise _too_many(throws, given)
        interruption = play.moment.interruption
        throw = replace(wanted, numbers=numbers)
        play.moment.interruption = replace(interruption, throws=(*interruption.throws, throw))


def _earns_another(play: Play, wanted: Throw) -> bool:
    play.run()
    interruption = play.moment.interruption
    if interruption is None or interruption.wanted != wanted:
        return False
    return bool(criticals_before(play.tabletop, interruption))


def criticals_before(tabletop: Tabletop, interruption: Interruption) -> tuple[int, ...]:
    """The sums that have earned the wanted roll. One that is only of the same kind earns nothing."""
    events = interruption.events()

    def earned_it(throw: Throw) -> bool:
        is_alike = replace(throw, numbers=()) == interruption.wanted
        return is_alike and tabletop.was_critical(sum(throw.numbers), events)

    return tuple(sum(one.numbers) for one in takewhile(earned_it, reversed(interruption.throws)))[::-1]


def _too_many(throws: list[Numbers], counted: int) -> BadInput:
    message = _(
        "This has {count} throws, but by the rules the roll ends with throw {counted}. "
        "Type those that count, one at a time: {dice}."
    )
    dice = listed([" ".join(map(str, numbers)) for numbers in throws[:counted]])
    return BadInput(message.format(count=len(throws), counted=counted, dice=dice))


def _throws(play: Play, typed: str, wanted: Throw) -> list[Numbers]:
    answers = answers_in(typed)
    for answer in answers:
        _check_fit(play, answer, wanted)
    throws = [numbers for answer in answers for numbers in answer.throws] or [_plain_numbers(typed)]
    if all(_can_show(wanted, numbers) for numbers in throws):
        return throws
    message = (
        _("Type the number that the die shows, from 1 to {most}, or paste a dice bot’s whole answer.")
        if wanted.count == 1
        else _(
            "Type the sum, from {least} to {most}, or both dice, as in “3 4”, "
            "or paste a dice bot’s whole answer."
        )
    )
    raise BadInput(message.format(least=wanted.count, most=wanted.count * wanted.sides))


def _check_fit(play: Play, answer: Answer, wanted: Throw) -> None:
    """The likeliest slip is to paste the line of the roll before, whose dice are often the same kind."""
    dice, is_rated = f"{wanted.count}D{wanted.sides}", wanted.purpose in play.tabletop.rated_rolls
    if answer.dice != dice:
        message = _("This line rolls {pasted}, but the {roll} takes {dice}.")
    elif answer.is_rating and not is_rated:
        message = _("This line is a roll on the rating table, but the {roll} is wanted. Roll {dice} for it.")
    elif answer.is_check and is_rated:
        message = _("This line is a check, but the {roll} is wanted. Roll a K command or a plain {dice}.")
    else:
        return
    raise BadInput(message.format(pasted=answer.dice, roll=play.game.roll_name(wanted.purpose), dice=dice))


def _plain_numbers(typed: str) -> Numbers:
    """Percentile dice show 100 as 00."""
    words = re.split(r"[\s,、+]+", narrow(typed).strip())
    if not all(re.fullmatch("[0-9]{1,4}", word) for word in words):
        return ()
    return tuple(100 if word == "00" else int(word) for word in words)


def _can_show(wanted: Throw, numbers: Numbers) -> bool:
    """As their sum, or as each die's face."""
    if len(numbers) == 1:
        return wanted.count <= numbers[0] <= wanted.count * wanted.sides
    return len(numbers) == wanted.count and all(1 <= face <= wanted.sides for face in numbers)
