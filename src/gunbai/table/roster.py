"""Combatants as an encounter file gives them: seating them, and reading one more."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.game import Encounter, Game
from gunbai.core.group import members
from gunbai.errors import BadInput
from gunbai.files.document import BadFile, Node
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.encounter import SIDES, EncounterModel, Entry, with_number
from gunbai.schema.problems import problems_in
from gunbai.schema.words import fold
from gunbai.table.moment import Moment, Seat

_ = translator("table")

NO_ENTRY = "{}"  # of a summoned creature, whose sheet is part of its spell


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, default=str)


def opening_moment(encounter: Encounter, seed: int | None = None) -> Moment:
    """The party is played by hand and the foes by their tactics, until the GM says otherwise."""
    model = read_model(encounter.game, encounter.single().data)
    seats = [
        Seat(as_json(entry.rewritten(data, count=None)), by_hand=side == "party")
        for side in SIDES
        for data, entry in zip(model.listed(dict(encounter.data), side), getattr(model, side), strict=True)
        for _copy in range(entry.count)
    ]
    # A short seed could be worked out from the rolls that the players see.
    dice = SeededDice(secrets.randbits(128) if seed is None else seed)
    fight = encounter.opening.copy(dice)
    seats += [Seat(NO_ENTRY, fight.combatant(who).side is Side.PARTY) for who in members(fight.summoned)]
    return Moment(encounter.title, as_json(encounter.data), fight, tuple(seats))


@contextmanager
def errors_in(data: Any) -> Iterator[None]:
    """Tell what is wrong with an entry as it would be told of a file."""
    try:
        yield
    except ValidationError as error:
        raise BadFile(map(Node.of(data, _("sheet")).locate, problems_in(error))) from None


def read_entries(game: Game, data: Any) -> list[tuple[dict[str, Any], Entry]]:
    """The data and the model of each combatant in an item of a side. A pasted text may hold several."""
    listed = with_every_block_read(Node.of({"party": [data]}, _("sheet")), game).get("party")
    assert listed is not None
    try:
        return list(zip(listed.data(), _entry_reader(game).validate_python(listed.data()), strict=True))
    except ValidationError as error:
        raise BadFile(map(listed.locate, problems_in(error))) from None


@cache
def _entry_reader(game: Game) -> TypeAdapter[list[Entry]]:
    side: Any = game.schema.model_fields["party"].annotation
    return TypeAdapter(side)


def read_seat(game: Game, seat: Seat) -> tuple[dict[str, Any], Entry]:
    if seat.entry == NO_ENTRY:
        raise BadInput(_("A summoned creature has the sheet that its spell gives it."))
    return read_entries(game, json.loads(seat.entry))[0]


def read_source(game: Game, moment: Moment) -> EncounterModel[Entry]:
    return read_model(game, json.loads(moment.source))


def free_name(moment: Moment, wanted: str, *, several: bool) -> str:
    """Those already in the fight keep their numbers, and a number is never used twice."""
    taken = {fold(moment.fight.combatant(who).name) for who in range(len(moment.seats))}
    if not several and not taken & {fold(wanted), fold(with_number(wanted, 1))}:
        return wanted
    names = (with_number(wanted, number) for number in count(2 if fold(wanted) in taken else 1))
    return next(name for name in names if fold(name) not in taken)
