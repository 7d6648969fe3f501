"""Summoned creatures and walls at a live table."""

import pytest

import gunbai
from gunbai.core.combatant import Side
from tests.sword_world.casters import mage, orc
from tests.sword_world.scene import character
from tests.table.sitting import Sitting, brawl, texts

OAK = "Mage’s oak"
WAITS = {"tactic": [{"do": "wait"}]}
MAKES_OAKS = {"tactic": [{"do": "cast", "with": "Oak"}, {"do": "wait"}]}


def cards(view):
    return sorted(card.name for card in view.cards)


@pytest.fixture
def gm(store):
    return Sitting(store, brawl(mage(), orc(**WAITS), distance=10))


def test_a_slot_is_unseen_until_it_is_used_and_its_creature_is_played_as_its_summoner_is(gm):
    assert cards(gm.view) == ["Mage", "Orc"]
    assert len(gm.view.field.pieces) == len(gm.players.cards) == 2
    gm.order(Mage="cast Oak")
    assert cards(gm.view) == ["Mage", OAK, "Orc"]
    assert OAK in cards(gm.players)
    assert gm.asked == ["Mage", OAK]
    assert gm[OAK].summoned
    assert [entry["name"] for entry in gm.table.party()] == ["Mage"]


def test_the_gm_ends_a_summons_by_its_condition_or_removes_it_and_the_slot_is_used_again(gm):
    gm.order(Mage="cast Oak")
    gm.end_condition(OAK, 0)
    assert gm[OAK].figure.status == "gone"
    with pytest.raises(gunbai.BadInput, match="Only its spell"):
        gm.reveal(OAK)
    gm.remove(OAK)
    gm.order(Mage="cast Oak")
    assert gm[OAK].standing


def test_a_foe_added_in_mid_fight_summons_and_the_players_learn_no_name(store):
    gm = Sitting(store, brawl(character(), orc(**WAITS), distance=10))
    gm.add(orc("Lich", magic={"school": "ancient", "level": 3, "power": 5}, **MAKES_OAKS), Side.ENEMIES)
    gm.add(orc("Late", **WAITS), Side.ENEMIES)
    assert cards(gm.view) == ["Ann", "Late", "Lich", "Orc"]
    gm.order(Ann="wait")
    assert gm["Lich’s oak"].standing
    assert "wooden figure appears" in "\n".join(texts(gm.players))
    assert "Lich" not in repr(gm.players)


def test_a_corrected_sheet_brings_the_slots_that_it_needs(store):
    gm = Sitting(store, brawl(mage(skills={"sorcerer": 1}), orc(**WAITS), distance=10))
    gm.correct("Mage", mage())
    gm.correct("Mage", mage())
    assert gm.table.position().opening.headcount() == 5  # Oak, Stone Servant and Control Plant
    gm.order(Mage="cast Oak")
    gm.correct("Mage", mage(life=13))
    assert gm[OAK].standing


def test_a_wall_is_on_both_maps_until_the_gm_ends_it_on_its_casters_card(store):
    gm = Sitting(store, brawl(mage(skills={"shaman": 6}), orc(**WAITS), distance=10))
    gm.order(Mage="cast Spirit Wall (gnome)")
    for view in (gm.view, gm.players):
        assert [(one.x, one.y, one.end) for one in view.field.areas] == [(9, -5, (9, 5))]
    gm.end_condition("Mage", 0)
    assert gm.view.field.areas == ()
