"""Spirit Wall. Mage is a level 6 shaman with 魔力 8, so a casting roll of 7 makes a total of 15."""

import pytest

from gunbai.core import codec
from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import cast, far, mage, orc, spent
from tests.sword_world.scene import Scene, attack, problems

CLOSES = order("Orc", "move", target="Mage")
WALKS_IN = order("Orc", "move", to=[1.97, 0])
STONE = attack("stone", range=50)
SORCERY = {"school": "ancient", "level": 1, "power": 8}


def walled(kind, foe=None, **more):
    """The wall runs from [9, -5] to [9, 5], and Orc stands a metre behind it."""
    caster = mage(position=[0, 0], skills={"shaman": 6})
    scene = Scene(caster, [orc(position=[10, 0], **{"move": 20, **(foe or {})}), far()], ice=True, **more)
    assert "the wall rises" in scene.play(cast(f"Spirit Wall ({kind})", "Orc"), dice=[7])
    return scene


def test_a_wall_is_ten_metres_long_and_faces_its_caster():
    scene = walled("gnome")
    (wall,) = scene.fight.walls
    assert (wall.start.x, wall.start.y, wall.end.x, wall.end.y, spent(scene)) == (900, -500, 900, 500, 5)


@pytest.mark.parametrize("kind", ["gnome", "dryad", "salamander", "wisp", "shade", "frau", "sylph", "undine"])
def test_no_missile_passes_a_wall_and_a_spell_only_one_that_can_be_seen_through(kind):
    scene = walled(kind, {"attacks": [[attack()], [STONE]], "magic": SORCERY})
    assert "is in the way" in scene.refuses("Orc", "shoot", target="Mage")
    if kind in ("frau", "sylph", "undine"):
        scene.choose("cast", "Energy Bolt", target="Mage")
    else:
        assert "is in the way" in scene.refuses("Orc", "cast", "Energy Bolt", target="Mage")
        assert "is in the way" in scene.refuses("Orc", "cast", "Sleep Cloud", target="Mage")


@pytest.mark.parametrize(("resistance", "lost"), [(15, 9), (16, 8)])
def test_a_wall_of_fire_burns_whoever_crosses(resistance, lost):
    """A 7 gives 3 on key 10, and 2 on key 0. 魔力 8 is added, and the level of 2 taken off."""
    scene = walled("salamander", {"mind_resistance": resistance})
    scene.play(WALKS_IN, dice=[7])
    assert (scene.lost("Orc"), scene.engaged("Orc")) == (lost, ["Mage"])


def test_a_wall_of_darkness_wounds_the_mind():
    scene = walled("shade", {"mind": 20})
    scene.play(WALKS_IN, dice=[7])
    assert (scene.lost("Orc"), spent(scene, "Orc")) == (0, 9)


def test_one_whom_a_wall_fells_strikes_no_blow():
    scene = walled("wisp", {"life": 2, "move": 10})
    scene.play(order("Orc", "attack", target="Mage"), dice=[7])
    assert (scene.stands("Orc"), scene.lost("Mage")) == (False, 0)


@pytest.mark.parametrize(("resistance", "x"), [(15, 9.5), (16, 1.97)])
def test_a_wall_of_wind_turns_back_whoever_fails_to_resist(resistance, x):
    scene = walled("sylph", {"mind_resistance": resistance})
    scene.play(WALKS_IN)
    assert scene.place("Orc") == pytest.approx((x, 0), abs=0.02)


def test_a_wall_of_water_drowns_in_as_many_rounds_as_one_has_life():
    scene = walled("undine", {"life": 3})
    scene.play(WALKS_IN)
    assert scene.has("Orc", terms.DAZED)
    for _round in range(3):
        assert not scene["Orc"].dead
        scene.play()
    assert scene["Orc"].dead


def test_on_open_ground_one_goes_round_a_wall_of_rock():
    scene = walled("gnome", {"move": 10})
    scene.play(CLOSES)
    assert scene.engaged("Orc") == []
    assert abs(scene.place("Orc")[1]) > 2
    scene.play(CLOSES)
    assert scene.engaged("Orc") == ["Mage"]


def test_one_who_has_the_time_goes_round_a_wall_of_fire():
    scene = walled("salamander")
    scene.play(CLOSES)
    assert (scene.lost("Orc"), scene.engaged("Orc")) == (0, ["Mage"])


def test_a_wall_of_ice_closes_a_corridor_and_chills_whoever_touches_it():
    scene = walled("frau", frontage=2)
    assert "is in the way" in scene.refuses("Orc", "attack", target="Mage")
    assert "the wall stops Orc" in scene.play(CLOSES, dice=[7])
    assert (scene.lost("Orc"), scene.place("Orc")[0] > 9) == (9, True)


def test_a_wall_of_rock_parts_those_in_melee():
    scene = Scene(mage(position=[0, 0], skills={"shaman": 6}), orc(position=[2, 0]), frontage=1)
    scene.play(cast("Spirit Wall (gnome)", "Orc"), order("Orc", "attack", target="Mage"), dice=[7])
    assert (scene.engaged("Mage"), scene.lost("Mage")) == ([], 0)


def test_a_flier_passes_over():
    scene = walled("salamander", {"conditions": "airborne"})
    scene.play(CLOSES)
    assert (scene.lost("Orc"), scene.engaged("Orc")) == (0, ["Mage"])


@pytest.mark.parametrize(("power", "walls"), [(7, 1), (8, 0)])
def test_dispel_magic_must_reach_the_walls_total_even_after_saving(power, walls):
    scene = walled("gnome", {"magic": SORCERY | {"power": power}})
    scene.fight.restore(codec.loads(codec.dumps(scene.fight)))
    scene.play(cast("Dispel Magic", "Orc", who="Orc"))
    assert len(scene.fight.walls) == walls


def test_walls_of_fire_and_water_cancel_each_other():
    scene = walled("undine")
    assert "both vanish" in scene.play(cast("Spirit Wall (salamander)", "Orc"), dice=[7])
    assert scene.fight.walls == ()


def test_a_wall_of_ones_own_stands_where_it_is_centred_and_runs_out():
    hedge = {"name": "Hedge", "school": "spirit", "cost": 5, "range": 10, "rounds": 1}
    scene = Scene(mage(position=[0, 0], spells=[hedge | {"wall": {"length": 4, "blocks": "passage"}}]), far())
    scene.play(cast("Hedge", centre=[0, 3], expand={"area": 2}), dice=[7])
    (wall,) = scene.fight.walls
    assert {(end.x, end.y) for end in (wall.start, wall.end)} == {(-400, 300), (400, 300)}
    scene.play()
    assert scene.fight.walls == ()
    assert "needs “wall”" in problems(mage(spells=[hedge | {"kind": "wall"}]), far())
