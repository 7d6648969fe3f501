import pytest

from gunbai.sword_world.state.terms import MOUNTED, PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster, problems, weapon

CHARGES = order("Ann", "charge")
LANCE = weapon("lance", 12)
KEEPS_SEAT = 7


def knight(**more):
    return character(**{"weapons": [LANCE, weapon()], "mount": "warhorse", **more})


@pytest.mark.parametrize(
    ("mount", "level"), [("ウォーホース", 2), ({"name": "elk", "level": 5, "move": 20}, 5)]
)
def test_a_lance_charges_at_minus_1_on_15_more_key_and_adds_the_mounts_level(mount, level):
    scene = Scene(knight(mount=mount), monster(), [KEEPS_SEAT], distance=50)
    log = scene.play(CHARGES, dice=[7, 7, KEEPS_SEAT])
    assert "2D[7]+3 = 10 vs 10: hit" in log
    assert "key 17 +10 (charge) = 27" in log
    assert scene.lost("Orc") == 6 + 4 + level


def test_a_warhorse_charges_90_m():
    scene = Scene(knight(), monster(), [KEEPS_SEAT], distance=90)
    assert "with a charge of lance" in scene.play(CHARGES, dice=[3, KEEPS_SEAT])
    assert "covers 90 m at most" in Scene(knight(), monster(), [KEEPS_SEAT], distance=91).refuses(
        "Ann", "charge"
    )


def test_a_lance_does_nothing_on_foot_or_in_melee():
    assert "a lance on horseback" in Scene(knight(mount="none"), monster(), distance=10).refuses(
        "Ann", "charge"
    )
    assert "no such weapon" in Scene(knight(), monster(), [KEEPS_SEAT]).refuses("Ann", "attack", "lance")


@pytest.mark.parametrize(
    ("gear", "roll", "fights"),
    [({}, 3, True), ({}, 2, False), ({"shield": "small"}, 7, True), ({"shield": "small"}, 6, False)],
)
def test_a_rider_fights_on_level_and_dexterity_against_7_at_minus_4_without_the_reins(gear, roll, fights):
    scene = Scene(knight(weapons=[weapon()], **gear), monster(), [roll])
    if not fights:
        assert scene.refuses("Ann", "attack") == "Ann cannot do that (struggling with the mount)"
        scene.play(order("Ann", "defend"), dice=[KEEPS_SEAT])
    scene.play(order("Ann", "attack"), dice=[6, 7, KEEPS_SEAT])
    assert scene.lost("Orc") == 3 + 4


def test_a_rider_who_is_knocked_down_fights_on_foot_from_then_on():
    scene = Scene(knight(), monster(), [KEEPS_SEAT])
    assert "“mounted” ends" in scene.play(order("Orc", "ram"), dice=[3, 7, 11, 3])
    assert (scene.has("Ann", PRONE), scene.has("Ann", MOUNTED)) == (True, False)
    scene.play(order("Ann", "stand"))
    assert "can reach 36 m" in scene.refuses("Ann", "withdraw", to=[-37, 0])


def test_one_who_starts_asleep_is_not_in_the_saddle():
    assert not Scene(knight(conditions="asleep"), monster()).has("Ann", MOUNTED)


def test_a_mount_that_is_not_bundled_needs_its_numbers():
    assert "mount: “move” is missing" in problems(knight(mount="pegasus"), monster())


def test_smart_charges_with_a_lance_and_then_drops_it_for_the_sword():
    scene = Scene(knight(tactic="smart"), monster(tactic=[{"do": "defend"}]), [KEEPS_SEAT], distance=60)
    assert "with a charge of lance" in scene.follow_tactics(dice=[3, KEEPS_SEAT])
    assert "attack Orc with broadsword" in scene.follow_tactics(dice=[3, KEEPS_SEAT])
    assert (scene.in_hand("Ann"), scene.on_ground()) == (["broadsword"], ["lance"])
