import pytest

from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster


def band(count, **more):
    return [monster(f"Orc{number}", **more) for number in range(1, count + 1)]


@pytest.mark.parametrize(("distance", "engaged"), [(2, ["Orc"]), ("2.01", [])])
def test_foes_within_2_m_are_engaged(distance, engaged):
    assert Scene(character(), monster(), distance=distance).engaged("Ann") == engaged


def test_the_back_rank_starts_5_m_behind():
    scene = Scene([character(), character("Bob", rank="back")], monster(), distance=10)
    assert [scene.place(name) for name in ("Ann", "Bob", "Orc")] == [(0, 0), (-5, 0), (10, 0)]


def test_at_no_distance_every_front_ranker_is_engaged_with_every_foe():
    scene = Scene([character(), character("Bob", rank="back")], band(7))
    assert (len(scene.engaged("Ann")), scene.engaged("Bob")) == (7, [])


def test_a_mover_stops_on_coming_within_reach_of_a_foe():
    scene = Scene(character(), monster(), distance=6)
    assert "Ann engages Orc" in scene.play(order("Ann", "move", to=[12, 0]))
    assert scene.place("Ann")[0] == pytest.approx(4, abs=0.05)


def test_a_foe_in_the_way_shields_the_one_behind():
    scene = Scene(character(), [monster(), monster("Shaman", rank="back")], distance=6)
    assert scene.refuses("Ann", "attack", target="Shaman") == "Orc is in the way"


def test_one_who_is_engaged_cannot_walk_off_or_strike_a_foe_further_away():
    scene = Scene(character(), [monster(), monster("Shaman", rank="back")])
    must_withdraw = "Ann is engaged with Orc, and must withdraw first"
    assert scene.refuses("Ann", "attack", target="Shaman") == must_withdraw
    assert scene.refuses("Ann", "move", to=[-5, 0]) == must_withdraw


def test_a_helpless_foe_keeps_nobody_from_moving():
    scene = Scene(character(), [monster(conditions=["asleep"]), monster("Guard", rank="back")])
    scene.play(order("Ann", "move", to=[-5, 0]))
    assert (scene.place("Ann"), scene.engaged("Ann")) == ((-5, 0), [])


def test_engagement_ends_when_one_falls():
    scene = Scene(character(), [monster(life=7), monster("Ogre")])
    scene.play(order("Ann", "attack"), dice=[6, 7])
    assert (scene.engaged("Ann"), scene.engaged("Orc")) == (["Ogre"], [])


def test_at_most_four_foes_close_with_one_combatant():
    scene = Scene(character(), band(5), distance=6)
    scene.play(*(order(f"Orc{number}", "move", target="Ann") for number in range(1, 6)))
    assert scene.engaged("Ann") == ["Orc1", "Orc2", "Orc3", "Orc4"]
    assert "Ann already has 4 foes in reach" in scene.refuses("Orc5", "attack", target="Ann")


def test_in_a_corridor_only_the_frontage_fights_and_the_next_steps_up_when_one_falls():
    scene = Scene([character(), character("Bob")], band(2, life=7), frontage=1)
    assert [scene.engaged(name) for name in ("Ann", "Bob", "Orc2")] == [["Orc1"], [], []]
    assert scene.refuses("Orc2", "attack", target="Ann") == "only 1 a side can fight in this corridor"
    scene.play(order("Ann", "attack"), dice=[6, 7])
    scene.play(order("Orc2", "attack", target="Ann"), dice=[6])
    assert scene.engaged("Ann") == ["Orc2"]


def test_nobody_passes_a_front_rank_in_a_corridor():
    around = order("Ann", "move", to=[20, 20])
    open_ground, corridor = (
        Scene(character(), monster(), distance=10, **more) for more in ({}, {"frontage": 1})
    )
    open_ground.play(around)
    corridor.play(around)
    assert corridor.place("Ann")[0] < 10 < open_ground.place("Ann")[0]


def test_nobody_withdraws_through_a_front_rank_in_a_corridor():
    scene = Scene(character(), monster(), frontage=1)
    scene.play(order("Ann", "withdraw", to=[20, 0]))
    assert (scene.place("Ann"), scene.engaged("Ann")) == ((0, 0), ["Orc"])


def test_a_sleeper_gives_up_its_place_in_a_corridor():
    scene = Scene(character(), [monster("Sleeper", conditions="asleep"), monster()], frontage=1)
    scene.play(order("Orc", "attack", target="Ann"), dice=[12])
    assert scene.engaged("Orc") == ["Ann"]


def test_foes_who_stand_abreast_in_a_corridor_can_still_close():
    scene = Scene(character(position=[0, 0]), monster(position=[0.5, 5]), distance=10, frontage=6)
    scene.play(order("Ann", "attack", target="Orc"), dice=[2])
    assert scene.engaged("Ann") == ["Orc"]


def test_four_foes_on_one_fighter_do_not_take_every_place_at_the_next():
    for foes, beside_bob in ((4, 4), (5, 2)):
        party = [character(position=[0, 0]), character("Bob", position=[0, 0])]
        scene = Scene(party, monster(count=foes, position=[5, 0]), distance=5)
        scene.play(*[order(f"Orc{number}", "attack", target="Ann") for number in range(1, 5)], dice=[12] * 4)
        assert (len(scene.engaged("Ann")), len(scene.engaged("Bob"))) == (4, beside_bob)
    scene.play(order("Orc5", "attack", target="Bob"), dice=[12])
    assert "Orc5" in scene.engaged("Bob")


def test_a_sleeper_who_wakes_to_find_its_place_taken_is_out_of_the_melee():
    scene = Scene(character(), [monster("Sleeper", conditions="asleep"), monster()], frontage=1)
    scene.play(order("Orc", "attack", target="Ann"), dice=[12])
    scene.play(order("Ann", "attack", target="Sleeper"), dice=[7, 3])
    assert scene.stands("Sleeper")
    assert scene.engaged("Ann") == ["Orc"]
