"""Combatants as an encounter file gives them: seating them, reading one more, and writing the party out."""

import json
import secrets
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import Any

from pydantic import TypeAdapter, ValidationError

from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.game import Encounter, Game
from gunbai.core.group import has, members
from gunbai.errors import BadInput
from gunbai.files.document import BadFile, Node
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.encounter import SIDES, EncounterModel, Entry, with_number
from gunbai.schema.problems import problems_in
from gunbai.schema.tactics import without_rules
from gunbai.schema.words import fold
from gunbai.table.moment import Moment, Presence, Seat
from gunbai.table.sight import on_side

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


def party_seats(moment: Moment) -> list[int]:
    """With its dead, but not those removed or summoned."""
    return [
        who
        for who in on_side(moment, Side.PARTY)
        if moment.seats[who].presence is not Presence.REMOVED and not has(moment.fight.summoned, who)
    ]


def survivors(moment: Moment) -> list[int]:
    return [who for who in party_seats(moment) if not moment.fight.combatant(who).dead]


def party_entries(
    game: Game, moment: Moment, foes: Set[str] = frozenset(), *, unmet: Set[str] = frozenset()
) -> list[dict[str, Any]]:
    """The survivors as they are now. Their rules may go on naming the `foes`, and not the `unmet`."""
    going_on = survivors(moment)
    gone = (_left_behind(moment, going_on) - foes) | unmet
    return _entries(game, moment, going_on, gone, partial(game.tabletop().carried_over, moment.fight))


def seated_entries(game: Game, moment: Moment, foes: Set[str]) -> list[dict[str, Any]]:
    """The whole party as its sheets have it."""
    seats = party_seats(moment)
    return _entries(game, moment, seats, _left_behind(moment, seats) - foes, lambda _who, _entry, data: data)


def _left_behind(moment: Moment, going_on: list[int]) -> set[str]:
    return {fold(moment.fight.combatant(who).name) for who in range(len(moment.seats)) if who not in going_on}


def _entries(
    game: Game,
    moment: Moment,
    going_on: list[int],
    gone: Set[str],
    rewritten: Callable[[int, Entry, dict[str, Any]], Any],
) -> list[dict[str, Any]]:
    entries, source, layout = [], json.loads(moment.source), game.layout()
    for who in going_on:
        data, entry = read_seat(game, moment.seats[who])
        if usual := moment.seats[who].usual_tactic:
            data, entry = read_entries(game, entry.rewritten(data, tactic=json.loads(usual)))[0]
        now = dict(layout.self_contained(rewritten(who, entry, data), source))
        data, entry = read_entries(
            game, entry.rewritten(now, name=moment.fight.combatant(who).name, arrives=None)
        )[0]
        entries.append(
            without_rules(entry, data, lambda rule: any(fold(name) in gone for name in rule.target))
        )
    return entries


def note_usual_tactics(game: Game, moment: Moment, party: list[dict[str, Any]]) -> None:
    """For a fight that opens with that party, but perhaps with tactics of its own."""
    seats = list(moment.seats)
    for who, sheet in enumerate(party):
        data, entry = read_seat(game, seats[who])
        usual = as_json(entry.listed(sheet, "tactic"))
        if usual != as_json(entry.listed(data, "tactic")):
            written = next((sheet[word] for word in sheet if entry.known_keys().get(word) == "tactic"), None)
            seats[who] = replace(seats[who], usual_tactic=as_json(written))
    moment.seats = tuple(seats)


def keep_habits(last: Moment, moment: Moment) -> None:
    """Whoever of the party rolled their own dice, or was left to a tactic, goes on so in the next fight."""
    habits = {last.fight.combatant(who).name: last.seats[who] for who in on_side(last, Side.PARTY)}
    seats = list(moment.seats)
    for who in on_side(moment, Side.PARTY):
        habit = habits.get(moment.fight.combatant(who).name, seats[who])
        seats[who] = replace(seats[who], by_hand=habit.by_hand, own_dice=habit.own_dice)
    moment.seats = tuple(seats)
