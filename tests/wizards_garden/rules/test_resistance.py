import pytest

from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL1, SL2, SL5, Scene, effect, monster, spell, wizard


def damage(foe, impact=9, rules=None, **words):
    scene = Scene(wizard(spells=[spell(impact=impact, **words)]), foe, rules=rules)
    scene.play(order("Ann", "cast"), dice=[SL5, SL0] if "abilities" in foe else [SL5])
    return foe["durability"] - scene[foe["name"]].life


@pytest.mark.parametrize(
    ("words", "resistance"),
    [
        *(
            ({"nature": nature}, 1)
            for nature in ["poison", "suffocation", "heat", "cold", "lightning", "body"]
        ),
        *(({"nature": nature}, 2) for nature in ["physical", "fall"]),
        *(({"nature": nature}, 3) for nature in ["illusion", "mind"]),
        ({"delivery": "sure-hit"}, 1),
        ({"delivery": "aimed"}, 2),
        ({"delivery": "aimed", "nature": "heat"}, 1),
    ],
)
def test_the_nature_or_else_the_delivery_picks_the_resistance_and_damage_is_the_excess(words, resistance):
    assert damage(monster(vigor=1, size=2, awareness=3), **words) == 9 - resistance


@pytest.mark.parametrize(("impact", "expected"), [(5, 2), (4, 1), (3, 1), (0, 1)])
def test_a_hit_does_at_least_one(impact, expected):
    assert damage(monster(vigor=3), impact) == expected


@pytest.mark.parametrize(("setting", "life"), [("absolute", 4), ("signed", 3)])
def test_a_sword_does_one_to_a_wolf_and_two_when_resistances_are_signed(setting, life):
    ann = wizard(weapons=[{"name": "sword", "impact": 1}], skills={"martial": 1})
    scene = Scene(ann, {"monster": "Wolf"}, rules={"resistances": setting})
    scene.play(order("Ann", "attack"), dice=[SL5])
    assert scene["Wolf"].life == life


def test_a_negative_resistance_counts_by_its_absolute_value():
    assert damage(monster(vigor=-4)) == 5


@pytest.mark.parametrize(("nature", "expected"), [("physical", 3), ("heat", 2), ("poison", 5), ("fall", 5)])
def test_the_pages_example_of_mana_armour_and_a_steady_temperature(nature, expected):
    wards = [effect("ward", 2, stops="physical"), effect("ward", 3, stops=["heat", "cold"])]
    assert damage(wizard("Foe", running=wards), 5, nature=nature) == expected


def test_the_best_of_armour_and_wards_applies_and_one_point_gets_through():
    foe = wizard("Foe", armor={"name": "mail", "impact": 3}, running=[effect("ward", 2, nature="physical")])
    assert damage(foe, 5, nature="physical") == 2
    assert damage(foe, 5, delivery="aimed") == 2
    assert damage(foe, 2, nature="physical") == 1


@pytest.mark.parametrize(("ward", "expected"), [(2, 6), (4, 5)])
def test_a_warded_monster_has_the_better_of_the_ward_and_its_own_resistance(ward, expected):
    assert damage(monster(vigor=3, running=[effect("ward", ward, stops="heat")]), nature="heat") == expected


def cursed(*impacts, lowers="vigor"):
    return [effect("curse", impact, lowers=lowers) for impact in impacts]


@pytest.mark.parametrize(
    ("vigor", "curses", "setting", "expected"),
    [
        (3, cursed(1), "absolute", 7),  # 6.5, rounded up
        (3, cursed(2), "absolute", 7),
        (3, cursed(2, 4), "absolute", 8),
        (3, cursed(4, lowers="size"), "absolute", 6),
        (-3, cursed(2), "absolute", 7),
        (1, cursed(6), "absolute", 9),
        (1, cursed(6), "signed", 11),
        (-1, cursed(1), "signed", 11),
    ],
)
def test_the_strongest_curse_lowers_a_resistance_by_half_its_impact(vigor, curses, setting, expected):
    assert damage(monster(vigor=vigor, running=curses), rules={"resistances": setting}) == expected


@pytest.mark.parametrize(
    ("lowers", "impact", "expected"), [("ward", 2, 3), ("vigor", 2, 3), ("size", 2, 2), ("ward", 9, 5)]
)
def test_a_curse_lowers_a_wizards_ward_to_no_less_than_zero(lowers, impact, expected):
    foe = wizard("Foe", running=[effect("ward", 3, stops="heat"), *cursed(impact, lowers=lowers)])
    assert damage(foe, 5, nature="heat") == expected


@pytest.mark.parametrize(
    ("kind", "foe", "takes"),
    [
        ("sleep", {"awareness": 3, "vigor": 9}, True),
        ("sleep", {"awareness": -4}, False),
        ("sleep", {"awareness": 4, "running": cursed(1, lowers="awareness")}, False),
        ("sleep", {"awareness": 4, "running": cursed(2, lowers="awareness")}, True),
        ("bound", {"size": 3, "awareness": 9}, True),
        ("bound", {"size": 4}, False),
    ],
)
def test_a_condition_needs_an_impact_that_reaches_the_resistance(kind, foe, takes):
    scene = Scene(wizard(spells=[spell(effect=kind)]), monster(**foe))
    line = scene.play(order("Ann", "cast"), dice=[SL5])[0]
    assert scene["Beast"].is_disabled() is takes
    assert line.endswith("resisted") is not takes


@pytest.mark.parametrize(("roll", "takes"), [(SL2, True), (SL1, False)])
def test_a_curse_needs_the_hit_check_and_no_effect_check(roll, takes):
    scene = Scene(
        wizard(spells=[spell(effect="curse", impact=1, lowers="size")]), monster(anti_magic=2, vigor=9)
    )
    scene.play(order("Ann", "cast"), dice=[roll])
    assert bool(scene["Beast"].effects) is takes
