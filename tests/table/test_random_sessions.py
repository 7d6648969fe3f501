"""What holds whatever the GM does, in random encounters of both games."""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.table import Pace, Store
from gunbai.table.views import Decision, Ending, Pause
from tests.sword_world import random_encounters as sword_world
from tests.table.random_gm import overrule, play
from tests.wizards_garden import random_encounters as wizards_garden

SESSIONS = range(int(os.environ.get("GUNBAI_SESSIONS", "6")))
MOVES = 60


def shown(table):
    return replace(table.view(), revision=0, can_redo=False), table.players_view()


def random_encounter(random, game):
    while True:
        with suppress(gunbai.BadInput):
            return gunbai.from_data(game.encounter(random))


def act(table, seed):
    random = Random(seed)
    with suppress(gunbai.BadInput):
        (play if random.random() < 0.55 else overrule)(random, table, table.view())


def check_prompt(table, view):
    cards = {card.who: card for card in view.cards}
    if isinstance(view.prompt, Decision):
        assert view.prompt.side[0].who == view.prompt.who
        for one in view.prompt.side:
            card = cards[one.who]
            assert (card.standing, card.by_hand, card.hidden) == (True, True, False)
        assert not table.suggestion(view.prompt.who).refusal


def check_secrets(view, players):
    foes = [card for card in players.cards if card.side is Side.ENEMIES]
    assert all(card.figure.life is card.figure.mind is None for card in foes)
    assert {card.name for card in foes} <= {card.known_as for card in view.cards if not card.hidden}


@pytest.mark.parametrize("seed", SESSIONS)
@pytest.mark.parametrize("game", [sword_world, wizards_garden], ids=["sword-world", "wizards-garden"])
def test_any_session_can_be_undone_redone_reopened_and_finished(store, tmp_path, game, seed):
    random = Random(seed)
    with gunbai.language(random.choice(["en", "ja"])):
        table = store.start(random_encounter(random, game), seed=seed)
        trail = [shown(table)]
        for _move in range(MOVES):
            revision, action = table.revision, random.getrandbits(32)
            act(table, action)
            now = shown(table)
            if table.revision == revision:
                assert now == trail[-1]
                continue
            trail.append(now)
            check_prompt(table, now[0])
            check_secrets(*now)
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
