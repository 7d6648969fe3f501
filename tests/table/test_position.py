"""Forecasts and advice for a live game."""

import pytest

import gunbai
from gunbai import BadInput
from tests.sword_world.scene import character, monster
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden

NAMES = ("Ann", "Bob", "Cid", "Dan")


@pytest.fixture(params=["sword-world", "wizards-garden"])
def encounter(request):
    """Four who are all but sure to beat a foe that would beat any one of them."""
    if request.param == "sword-world":
        return brawl([character(name) for name in NAMES], monster("Foe", life=120))
    return garden([WIZARD | {"name": name} for name in NAMES], [BEAST | {"name": "Foe", "durability": 40}])


def forecast(gm):
    return gunbai.simulate(gm.table.position(), 100, seed=1)


def advice(gm, name):
    return gunbai.advise(gunbai.Referee(gm.table.position(gm[name].who)), rollouts=300, seed=1)


@pytest.mark.parametrize("ruling", ["hide", "remove"])
def test_with_nobody_left_a_forecast_is_a_draw(store, encounter, ruling):
    gm = Sitting(store, encounter, begin=False)
    for name in (*NAMES, "Foe"):
        getattr(gm, ruling)(name)
    assert forecast(gm).tally.draws.fights == 100


def test_one_who_is_removed_is_no_death_of_the_partys(store, encounter):
    gm = Sitting(store, encounter)
    gm.set_points("Ann", life=-1)
    if gm["Ann"].figure.status != "dead":
        gm.use("kill", "Ann")
    gm.remove("Ann")
    assert forecast(gm).any_death.estimate < 1


@pytest.mark.parametrize("beat", [lambda gm: gm.hide("Foe"), lambda gm: gm.set_points("Foe", life=0)])
def test_there_is_no_advice_in_a_fight_carried_on_against_nobody(store, encounter, beat):
    gm = Sitting(store, encounter)
    beat(gm)
    gm.carry_on()
    with pytest.raises(BadInput, match="nobody left to fight"):
        advice(gm, "Ann")


def surrender(gm, *names):
    for name in names:
        offers = gm.table.offers(gm[name].who)
        gm.declare({gm[name].who: next(one for one in offers if "surrender" in one.label.lower()).choice})


def test_the_forecast_counts_declarations_made_out_of_order(store, encounter):
    early, late = Sitting(store, encounter), Sitting(store, encounter)
    assert forecast(late).win.estimate > 0.8
    surrender(early, "Ann", "Bob", "Cid")
    surrender(late, "Dan", "Cid", "Bob")
    assert forecast(early).win.estimate < 0.4
    assert forecast(late).win.estimate < 0.4


def test_workers_are_told_of_declarations_made_out_of_order(store, encounter):
    gm = Sitting(store, encounter)
    surrender(gm, "Dan", "Cid", "Bob")
    shared = gunbai.simulate(gm.table.position(), 100, seed=1, jobs=2)
    assert shared.win == forecast(gm).win


@pytest.mark.parametrize("last", ["Ann", "Bob"])
def test_advice_counts_declarations_made_out_of_order(store, encounter, last):
    gm = Sitting(store, encounter)
    surrender(gm, *(name for name in reversed(NAMES) if name != last))
    assert next(one for one in advice(gm, last).choices if one.usual).win.estimate < 0.4


def test_advice_out_of_order_does_not_cost_the_earlier_ones_their_turn(store):
    gm = Sitting(store, garden([WIZARD | {"name": name} for name in NAMES]))
    referee = gunbai.Referee(gm.table.position(gm["Dan"].who))
    referee.step()
    assert referee.decider.name == "Ann"
