import pytest

import gunbai
from gunbai import BadInput
from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Kind
from gunbai.table import Pace
from gunbai.table.views import Pause
from tests.encounters import EXAMPLES
from tests.sword_world.scene import character, monster
from tests.table.sitting import Sitting, brawl, garden, texts


@pytest.fixture
def pair(store):
    """Ann and Bob against two orcs who cannot hurt them."""
    orcs = monster(count=2, life=99, attacks=[{"name": "claw", "accuracy": 10, "damage": 0}])
    return Sitting(store, brawl([character(), character("Bob")], orcs))


def test_the_party_is_played_by_hand_and_the_foes_by_their_tactics(pair):
    assert pair.asked == ["Ann", "Bob"]
    assert pair["Orc1"].figure.declared == "attack Ann with claw"


def test_a_side_declares_in_one_step(pair):
    pair.order(Ann="attack Orc2", Bob="defend")
    assert pair.view.round == 2
    assert pair.log[0].startswith("Ann: attack Orc2")
    pair.undo()
    assert (pair.view.round, pair.asked) == (1, ["Ann", "Bob"])


def test_a_side_declares_in_any_order(pair):
    pair.order(Bob="attack Orc1")
    assert (pair.asked, pair["Bob"].figure.declared) == (["Ann"], "attack Orc1 with broadsword")
    pair.order(Ann="wait")
    assert any(line.startswith("Bob: attack Orc1") for line in pair.log)


def test_an_illegal_choice_is_refused_with_its_reason_and_takes_the_others_with_it(pair):
    before = pair.state
    illegal = next(offer for offer in pair.table.offers(1) if offer.refusal)
    with pytest.raises(BadInput) as caught:
        pair.declare({0: pair.offer("Ann", "wait").choice, 1: illegal.choice})
    assert str(caught.value) == f"Bob: {illegal.refusal}"
    assert pair.state == before


def test_nobody_declares_for_the_other_side(pair):
    with pytest.raises(BadInput, match="turn to decide"):
        pair.declare({pair["Orc1"].who: pair.offer("Ann", "wait").choice})


def test_offers_of_one_deed_differ_only_in_their_targets(pair):
    usual = [offer for offer in pair.table.offers(0) if offer.kind is Kind.USUAL]
    assert [(offer.label, offer.deed, offer.targets) for offer in usual] == [
        ("attack Orc1 with broadsword", "attack … with broadsword", (2,)),
        ("attack Orc2 with broadsword", "attack … with broadsword", (3,)),
    ]


def test_last_rounds_declarations_are_repeated_where_they_are_still_legal(pair):
    with pytest.raises(BadInput, match="no declaration"):
        pair.repeat()
    pair.order(Ann="attack Orc1", Bob="attack Orc2")
    pair.repeat()
    assert [line.split(" with")[0] for line in texts(pair.view) if line.startswith("Bob")] == [
        "Bob: attack Orc2"
    ] * 2
    pair.remove("Orc1")
    assert [one.again for one in pair.view.prompt.side] == ["", "attack Orc2 with broadsword"]
    pair.repeat()
    assert pair.asked == ["Ann"]


def test_each_step_of_a_garden_round_repeats_its_own_choice(store):
    gm = Sitting(store, garden())
    for label in ("Move to long", "bolt", "Do nothing"):
        gm.order(Wen=label)
    again = []
    for _step in range(3):
        again.append(gm.view.prompt.side[0].again)
        gm.repeat()
    # The wolf has run Wen down in between.
    assert again == ["Move to long range", "bolt → Wolf", "Do nothing"]


def test_one_handed_to_its_tactic_decides_at_once_and_foes_can_be_taken_in_hand(pair):
    pair.set_control("Ann", by_hand=False)
    assert (pair.asked, pair["Ann"].figure.declared) == (["Bob"], "attack Orc1 with broadsword")
    pair.set_control(Side.ENEMIES, by_hand=True)
    pair.order(Bob="wait")
    assert (pair.view.round, pair.asked) == (2, ["Orc1", "Orc2"])


def test_with_nobody_by_hand_the_game_pauses_at_each_round(pair):
    pair.set_control(Side.PARTY, by_hand=False)
    assert (pair.view.round, type(pair.view.prompt)) == (2, Pause)
    pair.proceed()
    assert (pair.view.round, type(pair.view.prompt)) == (3, Pause)


def test_the_slow_pace_pauses_after_each_action(pair):
    pair.set_pace(Pace.ACTION)
    pair.order(Ann="attack Orc1", Bob="attack Orc1")
    assert len(pair.log) == 1
    pair.proceed()
    assert len(pair.log) == 2


@pytest.mark.parametrize("example", EXAMPLES)
def test_left_to_the_tactics_it_is_the_fight_that_the_seed_gives_anywhere(store, example):
    referee = gunbai.Referee(gunbai.load(example), seed=7)
    referee.play_out()
    gm = Sitting(store, gunbai.load(example), seed=7)
    while not gm.outcome:
        gm.play_on()
    assert gm.outcome == referee.fight.outcome.value
    assert [gm.life(one.name) for one in referee.combatants] == [one.life for one in referee.combatants]
