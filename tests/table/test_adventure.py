"""A live game that follows an adventure."""

import pytest

import gunbai
from gunbai.core.fight import Outcome
from tests.adventures import adventure_of, against
from tests.sword_world.scene import attack, character, monster
from tests.table.sitting import Sitting, brawl, garden
from tests.wizards_garden.scene import spell, wizard

PIA = character("Pia", skills={"priest": 1, "ranger": 1}, mind=18)


def night(**more):
    scenes = against(monster(life=5)), {"rest": "6 hours"}, against(monster("Boss", life=5))
    return adventure_of("sword-world", [character(life=9), character("Bob"), PIA], *scenes, **more)


def test_the_rest_of_the_evening_is_forecast_from_the_present_position(store):
    adventure = night(between="nothing")
    gm = Sitting(store, adventure.fights[0])
    gm.remove("Ann")
    gm.correct("Bob", gm.table.entry(1) | {"abilities": character(life=20)["abilities"]})
    gm.set_points("Bob", life=9, mind=4)
    live, _rest, last = gunbai.simulate(gm.table.ahead(adventure, 1), 10, seed=1).scenes
    assert [(one.name, one.life, one.mind) for one in live.entering] == [("Bob", 9, 4), ("Pia", 12, 18)]
    assert (last.scene.number, last.entering[0].max_life, last.entering[0].mind) == (3, 20, 12)
    assert last.fight.combatants[0].max_life == 20


def test_after_a_fight_only_the_scenes_to_come_are_forecast(store):
    adventure = night()
    gm = Sitting(store, adventure.fights[0])
    gm.use("kill", "Ann")
    gm.set_points("Pia", mind=3)
    gm.remove("Orc")
    (last,) = gunbai.simulate(gm.table.ahead(adventure, 2), 5, seed=1).scenes
    assert (last.entering[0].dead.estimate, last.entering[2].mind) == (1, 3)
    assert gunbai.simulate(gm.table.ahead(adventure, 3), 5, seed=1).gets_through.count == 5


def test_the_table_tends_and_rests_as_a_forecast_does(store):
    gm = Sitting(store, night().fights[0], own_dice=True)
    gm.set_points("Ann", life=-8)
    gm.remove("Orc")
    gm.use("tend")
    gm.roll(7, 7)  # first aid, and then Cure Wounds: 3 from key 10, and 3 for magic power
    assert (gm.life("Ann"), gm["Pia"].figure.mind.value) == (1 + 6, 18 - 5)
    gm.use("camp", minutes=360, untended=True)
    assert (gm.life("Ann"), gm["Pia"].figure.mind.value) == (7, 18)


def test_a_wizard_tends_the_wounded_at_the_table(store):
    gm = Sitting(store, garden([wizard(current_durability=3, spells=[spell("mend", "healing", 2)])]))
    gm.table.end_fight(gm.table.revision, Outcome.PARTY)
    gm.use("tend")
    assert gm.life("Ann") == 10


@pytest.mark.parametrize(("hours", "is_poisoned"), [(0, True), (1, True), (2, False)])
def test_the_next_fight_does_not_cure_a_poison_but_time_does(store, hours, is_poisoned):
    poison = {"toxicity": 30, "effect": {"attack": -2}, "rounds": 500}
    snake = monster(agility=30, attacks=[attack(accuracy=30, poison=poison)])
    gm = Sitting(store, brawl([character(life=30)], snake))
    while not gm.conditions("Ann"):
        gm.order(Ann="wait")
    gm.remove("Orc")
    gm.next_fight(brawl())
    assert [name for name, _left in gm.conditions("Ann")] == ["poisoned"]
    gm.proceed()
    gm.remove("Orc")
    for _hour in range(hours):
        gm.use("hour")
    gm.next_fight(brawl())
    assert bool(gm.conditions("Ann")) == is_poisoned
