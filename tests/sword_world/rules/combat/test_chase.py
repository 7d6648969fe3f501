"""Flight and pursuit. Ann runs 36 m a round."""

import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.sword_world.state.terms import PURSUED
from tests.scenes import order
from tests.sword_world.casters import bears, cast, mage, orc
from tests.sword_world.scene import Scene, attack, character, encounter, monster

FLEES = order("Ann", "flee")
RUNS_AFTER = order("Orc", "move", target="Ann", movement="full")


def running_from(foe, distance=10):
    scene = Scene(character(), foe, distance=distance)
    scene.play(FLEES)
    return scene


def test_a_runner_gets_away_from_a_faster_foe_who_does_not_gain_on_her():
    scene = running_from(monster(move=20))
    assert scene.has("Ann", PURSUED)
    assert "Ann gets away" in scene.play(FLEES, order("Orc", "move", target="Ann", movement="normal"))
    assert scene.fight.outcome is Outcome.ESCAPED


@pytest.mark.parametrize("agility", [8, 20], ids=["acting later", "acting first"])
def test_a_faster_foe_who_keeps_running_brings_her_to_bay(agility):
    scene = running_from(monster(move=20, agility=agility))
    while not scene.engaged("Ann"):
        scene.play(FLEES, RUNS_AFTER)
    assert scene.fight.round <= 4  # 46 m behind, gaining 24 m a round
    assert scene.refuses("Ann", "flee") == "Orc is faster, and has run Ann down"
    assert any(choice.action.value == "withdraw" for choice in scene.legal_choices())


@pytest.mark.parametrize(("distance", "outcome"), [(18, Outcome.UNDECIDED), (19, Outcome.ESCAPED)])
def test_a_lead_that_would_take_over_18_rounds_to_make_up_is_an_escape(distance, outcome):
    assert running_from(monster(move=13), distance).fight.outcome is outcome


def test_one_who_stops_running_is_no_longer_pursued():
    scene = running_from(monster(move=20))
    scene.play()
    assert (scene.has("Ann", PURSUED), scene.over) == (False, False)


def test_an_ally_who_takes_the_pursuer_over_lets_her_go():
    scene = Scene([character(), character("Bo", agility=30, position=[0, 20])], monster(move=20), distance=10)
    scene.play(FLEES, RUNS_AFTER)
    assert scene.engaged("Ann") == ["Orc"]
    scene.play(order("Bo", "move", target="Orc", movement="full"))
    assert "Ann gets away" in scene.play(FLEES)


@pytest.mark.parametrize("tactic", ["basic", "smart"])
@pytest.mark.parametrize("agility", [8, 20])
def test_the_tactics_run_a_slower_foe_down(tactic, agility):
    feeble = {"life": 5, "attacks": [attack(damage=3)], "identified": True}
    kobold = monster(move=8, agility=agility, tactic=[{"do": "flee"}], **feeble)
    scene = Scene(character(), kobold, distance=30, tactic=tactic)
    while not scene.engaged("Ann"):
        scene.follow_tactics()
        assert not scene.over


def test_none_of_several_runners_covers_another():
    scene = Scene([character(), character("Bo"), character("Cy")], monster(move=20))
    scene.play(*(order(name, "flee") for name in ("Ann", "Bo", "Cy")))
    assert all(scene.has(name, PURSUED) for name in ("Ann", "Bo", "Cy"))


def test_a_runner_who_acts_first_is_not_gone_before_her_pursuer_has_moved():
    scene = running_from(monster(move=13), distance=10)
    scene.play(FLEES, RUNS_AFTER)
    assert (scene.has("Ann", PURSUED), scene.over) == (True, False)


def test_one_at_bay_whose_rules_only_run_turns_and_fights():
    coward = character(tactic=[{"do": "flee"}, {"do": "withdraw"}], armor={"name": "chain", "strength": 12})
    chase = encounter(coward, {"monster": "dog"})
    assert gunbai.simulate(chase, fights=20, seed=1, jobs=1).outcomes["draw"] == 0


@pytest.mark.parametrize(("roll", "cornered"), [(7, "berserk"), (8, "frightened"), (9, "frozen")])
def test_one_who_is_run_down_in_a_panic_is_cornered(roll, cornered):
    scene = Scene(mage(), orc(move=8), distance=5)
    scene.play(cast("Fear", "Orc"), dice=[11, roll])
    scene.play(order("Orc", "flee"))
    scene.play(order("Orc", "flee"), order("Mage", "move", target="Orc"))
    assert bears(scene, "Orc") == ["pursued", cornered]
