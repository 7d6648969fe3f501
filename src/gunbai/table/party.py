"""The party from one fight to the next: who goes on, and with what sheets and habits."""

import json
from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial
from typing import Any

from gunbai.core.combatant import Side
from gunbai.core.game import Game
from gunbai.core.group import has
from gunbai.schema.encounter import Entry
from gunbai.schema.tactics import without_rules
from gunbai.schema.words import fold
from gunbai.table.moment import Moment, Presence
from gunbai.table.roster import as_json, read_entries, read_seat
from gunbai.table.sight import on_side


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
    """The whole party as its sheets have it, less the wounds that it came with: the fight has those."""
    seats, unhurt = party_seats(moment), dict.fromkeys(game.tabletop().present_points)
    gone = _left_behind(moment, seats) - foes
    return _entries(game, moment, seats, gone, lambda _who, entry, data: entry.rewritten(data, **unhurt))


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
            written = entry.own_fields(sheet).get("tactic")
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
