"""Those who are due, at a live table of either game."""

import pytest

from gunbai.core.combatant import Side
from tests.sword_world.scene import character, monster
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden, texts

PEACEFUL = {"tactic": [{"do": "wait"}]}
GAMES = {
    "sword-world": (
        lambda party, foes: brawl(party, foes, distance=10),
        character() | PEACEFUL,
        monster() | PEACEFUL,
    ),
    "wizards-garden": (
        garden,
        WIZARD | {"tactic": [{"do": "stay"}], "weapons": [], "durability": 99},
        BEAST | {"durability": 99},
    ),
}


@pytest.fixture(params=GAMES)
def seat(request, store):
    make, hero, foe = GAMES[request.param]

    def sit(*foes, party=({},)):
        return Sitting(store, make([hero | one for one in party], [foe | one for one in foes]))

    sit.foe = foe
    return sit


def play_to(gm, number):
    while gm.view.round < number:
        assert gm.outcome is None
        gm.play_on()


def foes_seen(gm):
    return [card for card in gm.players.cards if card.side is Side.ENEMIES]


EARLY, LATE = {"name": "Early"}, {"name": "Late", "arrives": 3}


def test_the_players_see_just_what_they_would_if_nobody_were_due(seat):
    gm, alone = seat(LATE, EARLY), seat(EARLY)
    assert (gm["Late"].due, gm["Late"].figure.status) == (True, "arrives in round 3")
    while gm.view.round < 3:
        assert gm.players == alone.players
        gm.play_on()
        alone.play_on()
    assert len(foes_seen(gm)) == 2
    assert (gm["Late"].due, gm["Late"].standing) == (False, True)
    assert sum("joins the fight" in line for line in texts(gm.players)) == 1


def test_the_table_plays_on_through_a_lull(seat):
    gm = seat(EARLY, LATE)
    gm.remove("Early")
    play_to(gm, 3)
    assert gm["Late"].standing


def test_calling_off_the_last_wave_ends_the_fight(seat):
    gm = seat(EARLY, LATE)
    gm.remove("Early")
    gm.remove("Late")
    assert gm.outcome == "party"


def test_one_brought_in_early_does_not_arrive_again(seat):
    gm = seat(EARLY, LATE)
    gm.reveal("Late")
    assert gm["Late"].standing
    play_to(gm, 4)
    assert sum("joins the fight" in line for line in gm.log) == 1


def test_a_wave_can_be_added_and_put_off(seat):
    gm = seat(EARLY)
    before = gm.players
    gm.add(seat.foe | LATE, Side.ENEMIES)
    gm.correct("Late", gm.table.entry(gm["Late"].who) | {"arrives": 4})
    assert gm.players == before
    play_to(gm, 3)
    assert gm["Late"].figure.status == "arrives in round 4"
    play_to(gm, 4)
    assert gm["Late"].standing


def test_one_of_the_party_who_came_late_starts_the_next_fight_with_the_rest(seat):
    gm = seat(EARLY, party=[{}, LATE])
    assert ["arrives" in entry for entry in gm.table.party()] == [False, False]
