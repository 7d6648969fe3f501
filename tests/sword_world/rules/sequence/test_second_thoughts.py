"""The questions put to one whose declaration has been overtaken by a faster combatant."""

import pytest

import gunbai
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.table_adapter.choosing import question
from tests.scenes import order
from tests.sword_world.casters import cast, far, mage, orc
from tests.sword_world.scene import Scene, character, monster


def asked(scene):
    with gunbai.language("ja"):
        japanese = question(scene.fight)
    return question(scene.fight), japanese


@pytest.fixture
def cut_off():
    """Ann has declared an attack on Orc, but Wolf has reached her first, and missed."""
    wolf = monster("Wolf", agility=18, position=[0, 8])
    scene = Scene(character(position=[0, 0]), [monster(position=[10, 0]), wolf], distance=10)
    scene.until("Ann", order("Ann", "attack", target="Orc"), order("Wolf", "attack"), dice=[10])
    return scene


def test_an_attacker_who_is_cut_off_may_turn_on_the_foe_who_did_it(cut_off):
    assert asked(cut_off) == (
        "Another foe has closed in and bars the way to the target. Switch to that foe?",
        "別の敵に接敵され、目標に近づけません。目標をその敵に変えますか？",
    )
    assert "Ann turns on another foe" in cut_off.play(order("Ann", "switch", target="Wolf"), dice=[6, 7])
    assert (cut_off.lost("Wolf"), cut_off.lost("Orc")) == (3 + 4, 0)


def test_keeping_to_a_target_that_is_cut_off_loses_the_attack(cut_off):
    assert "lost" in cut_off.play(order("Ann", "proceed"))
    assert (cut_off.lost("Wolf"), cut_off.lost("Orc")) == (0, 0)


def test_a_target_that_withdraws_is_asked_about_in_other_words():
    scene = Scene([character(), character("Bob")], monster())
    scene.until("Orc", order("Ann", "withdraw"), order("Orc", "attack", target="Ann"))
    assert question(scene.fight) == "The target is withdrawing. Switch to another?"


@pytest.fixture
def lulled():
    """Ann has declared an attack on Orc, whom Mage has since put to sleep."""
    party = [mage(position=[-10, 0]), character(position=[0, 0])]
    scene = Scene(party, [orc(position=[10, 0]), far()], distance=10)
    scene.until("Ann", cast("Sleep Cloud", "Orc"), order("Ann", "attack", target="Orc"), dice=[7])
    return scene


def test_an_attacker_may_let_a_new_sleeper_lie_but_is_not_asked_in_a_later_round(lulled):
    assert asked(lulled) == (
        "A target has just been put to sleep, dazed or confused. Go ahead as declared?",
        "目標はたった今、眠るか正気を失うかしました。宣言どおりに行動しますか？",
    )
    assert "cancelled" in lulled.play(order("Ann", "cancel"))
    assert lulled.lost("Orc") == 0
    lulled.script([6, 7])
    while not lulled.lost("Orc"):
        if lulled.decider is None:
            lulled.step()
        else:
            assert question(lulled.fight) == "Declare an action."
            lulled.choose("attack", target="Orc") if lulled.decider.name == "Ann" else lulled.choose("wait")


def test_an_attacker_may_strike_a_new_sleeper_all_the_same(lulled):
    lulled.play(order("Ann", "proceed"), dice=[6, 7])
    assert lulled.lost("Orc") == 3 + 4


@pytest.fixture
def stopped():
    """Ann has set off for Orc, but Wolf has stepped into her path, and she has run into it."""
    wolf = monster("Wolf", agility=18, move=18, position=[5, 8])
    scene = Scene(character(position=[0, 0]), [monster(position=[10, 0]), wolf], distance=10)
    scene.until("Ann", order("Ann", "attack", target="Orc"), order("Wolf", "move", to=[5, 0]))
    return scene


def test_an_attacker_who_is_stopped_on_the_way_may_strike_whoever_stopped_it(stopped):
    assert stopped["Ann"].x == pytest.approx(300, abs=5)
    stopped.play(order("Ann", "switch", target="Wolf"), dice=[6, 7])
    assert (stopped.lost("Wolf"), stopped.lost("Orc")) == (3 + 4, 0)


def test_one_who_is_stopped_and_keeps_to_the_target_goes_no_further(stopped):
    place = stopped["Ann"].x
    assert "lost" in stopped.play(order("Ann", "proceed"))
    assert (stopped["Ann"].x, stopped.lost("Wolf"), stopped.lost("Orc")) == (place, 0, 0)


def test_the_log_says_that_an_attacker_was_stopped():
    wolf = monster("Wolf", agility=18, move=18, position=[5, 8])
    scene = Scene(character(position=[0, 0]), [monster(position=[10, 0]), wolf], distance=10)
    orders = order("Ann", "attack", target="Orc"), order("Wolf", "move", to=[5, 0]), order("Ann", "proceed")
    assert scene.play(*orders).count("stopped on the way") == 1


@pytest.mark.parametrize("tactic", ["smart", "casual"])
@pytest.mark.parametrize(("mind", "answer"), [(10, Action.CANCEL), (11, Action.PROCEED)])
def test_a_caster_who_is_drained_gives_up_a_spell_that_would_make_it_faint(tactic, mind, answer):
    pia = character("Pia", skills={"priest": 1}, current_life=2, current_mind=mind, tactic=tactic)
    shade = {
        "name": "sap",
        "school": "innate",
        "cost": 0,
        "kind": "mind-damage",
        "points": 5,
        "range": 30,
        "resist": "none",
    }
    scene = Scene(pia, monster(agility=18, spells=[shade]), distance=10)
    scene.until("Pia", cast("Cure Wounds", "Pia", "Pia"), cast("sap", "Pia", "Orc"))
    assert scene["Pia"].mind == mind - 5  # and the cure costs 5
    assert scene.fight.tactic_choice().action is answer


def test_a_called_shot_lapses_against_a_foe_that_does_not_allow_it():
    wolf = monster("Wolf", body="beast", agility=18, position=[0, 8])
    scene = Scene(character(position=[0, 0]), [monster(position=[10, 0]), wolf], distance=10)
    aimed = order("Ann", "attack", target="Orc", options=["aim-leg"])
    scene.until("Ann", aimed, order("Wolf", "attack"), dice=[10])
    scene.play(order("Ann", "switch", target="Wolf"), dice=[6, 7])
    assert scene.lost("Wolf") == 3 + 4
