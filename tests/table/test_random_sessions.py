"""What holds whatever the GM does, in random encounters of both games."""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.table import Pace, Store
from gunbai.table.party import party_seats
from gunbai.table.views import Ending, Pause
from tests.core.test_random_adventures import random_adventure
from tests.sword_world import random_encounters as sword_world
from tests.table import invariants
from tests.table.random_gm import go_on, overrule, play
from tests.waves import in_waves
from tests.wizards_garden import random_encounters as wizards_garden

SESSIONS = range(int(os.environ.get("GUNBAI_SESSIONS", "6")))
MOVES = 60
GAMES = {
    "sword-world": sword_world.encounter,
    "summons": sword_world.of_conjurers,
    "wizards-garden": wizards_garden.encounter,
}


def shown(table):
    return replace(table.view(), revision=0, can_redo=False), table.players_view()


def random_encounter(random, game):
    while True:
        with suppress(gunbai.BadInput):
            return gunbai.from_data(random.choice([game, in_waves(game)])(random))


def act(table, seed):
    random = Random(seed)
    with suppress(gunbai.BadInput):
        return (play if random.random() < 0.55 else overrule)(random, table, table.view())


def look_ahead(random, table, view):
    """One of the dearer checks."""
    match random.randrange(8):
        case 0:
            invariants.check_the_forecast(table, view)
        case 1:
            invariants.check_advice_and_odds(random, table, view)
        case 2 | 3:
            invariants.check_an_unchanged_sheet_changes_nothing(random, table, view)
        case 4 | 5 | 6:
            invariants.check_the_forecast_plays_the_tables_fight(table, view)


def roll_and_redo(table, ahead):
    """A roll of the dice bar between an undo and its redo leaves nothing but its line."""
    table.undo(table.revision)
    table.roll_command(table.revision, "2D6")
    table.redo(table.revision)
    assert replace(shown(table)[0], log=()) == replace(ahead, log=())
    table.undo(table.revision)
    table.undo(table.revision)


@pytest.mark.parametrize("seed", SESSIONS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_session_can_be_undone_redone_reopened_and_finished(store, tmp_path, game, seed):
    random = Random(seed)
    with gunbai.language(random.choice(["en", "ja"])):
        table = store.start(random_encounter(random, game), seed=seed)
        trail = [shown(table)]
        for _move in range(MOVES):
            revision, action = table.revision, random.getrandbits(32)
            waiting = invariants.waiting_choices(table)
            ruling = act(table, action)
            now = shown(table)
            if table.revision == revision:
                assert now == trail[-1]
                continue
            trail.append(now)
            invariants.check_prompt(table, now[0])
            invariants.check_secrets(*now)
            if ruling:
                invariants.check_declarations_outlast(table, ruling, waiting, trail[-2][0], now[0])
            look_ahead(random, table, now[0])
            assert shown(table) == now
            if random.random() < 0.05:
                roll_and_redo(table, now[0])
                act(table, action)
            if random.random() < 0.2:
                depth = random.randint(1, min(4, len(trail) - 1))
                for back in range(1, depth + 1):
                    table.undo(table.revision)
                    assert shown(table) == trail[-1 - back]
                for _step in range(depth - 1):
                    table.redo(table.revision)
                act(table, action)  # from a state read back from the database, with the same dice
                assert shown(table) == now

        with Store(tmp_path) as reopened:
            assert shown(reopened.table(table.id)) == trail[-1]
        table.party()

        table.set_pace(table.revision, Pace.ROUND)
        for side in Side:
            table.set_control(table.revision, side, by_hand=False, own_dice=False)
        for _round in range(3):
            if isinstance(table.view().prompt, Pause):
                with suppress(gunbai.BadInput):
                    table.proceed(table.revision)
        assert isinstance(table.view().prompt, Pause | Ending)


@pytest.mark.parametrize("seed", SESSIONS[::3])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_adventure_can_be_played_on_forecast_and_reopened(store, tmp_path, game, seed):
    random = Random(seed)
    table = store.start(random_adventure(random, game), seed=seed)
    for _fight in range(4):
        for _move in range(12):
            act(table, random.getrandbits(32))
            invariants.check_secrets(*shown(table))
        if party_seats(table._moment()):  # the GM may have removed them all
            gunbai.simulate(table.ahead(), 1, seed=seed)
        with suppress(gunbai.BadInput):
            table.end_fight(table.revision, Outcome.PARTY)
        for _step in range(4):
            with suppress(gunbai.BadInput):
                go_on(random, table, table.view())
            invariants.check_prompt(table, table.view())
    with Store(tmp_path) as reopened:
        assert shown(reopened.table(table.id)) == shown(table)
