from itertools import combinations
from math import dist
from types import SimpleNamespace

import pytest

from gunbai.core.combatant import Side
from gunbai.core.table_contract.shown import Area, Condition, Map, Piece
from gunbai.web.board.cards import beyond_status, marks_of
from gunbai.web.board.field import HEIGHT, RADIUS, WIDTH, Hands, field_drawing, spread_out
from tests.web.prepare.drawn import tags, text


def marks(*names):
    return list(marks_of(SimpleNamespace(who=who, name=name) for who, name in enumerate(names)).values())


def test_a_mark_is_an_initial_and_a_number():
    assert marks("Ann", "ゴブリン1", "ゴブリン12") == ["A", "ゴ1", "ゴ12"]


def test_names_with_the_same_initial_get_a_second_letter():
    assert marks("Ann", "Abe", "ゴブリン・ロード", "ゴブリン・シャーマン") == ["An", "Ab", "ゴロ", "ゴシ"]


def test_no_two_marks_are_alike():
    assert len(set(marks("アルト", "アルマ", "Ann", "Andy", "7"))) == 5


def test_a_condition_is_not_shown_where_the_status_says_all_of_it():
    def shown(left):
        conditions = [Condition(1, "unconscious", left), Condition(2, "prone", "")]
        return beyond_status(SimpleNamespace(status="unconscious", conditions=conditions))

    assert shown("") == ["prone"]
    assert shown("90 minutes left") == ["unconscious · 90 minutes left", "prone"]


def test_pieces_on_one_spot_are_drawn_apart_and_a_lone_one_stays():
    places = spread_out({**dict.fromkeys(range(8), (WIDTH / 2, HEIGHT / 2)), 8: (20, 20)})
    assert places[8] == (20, 20)
    assert min(dist(*pair) for pair in combinations(places.values(), 2)) > 1.8 * RADIUS


def test_a_long_row_stays_inside_the_drawing():
    places = spread_out({who: (WIDTH / 2, 40 + 6 * who) for who in range(24)})
    assert all(RADIUS <= y <= HEIGHT - RADIUS for _x, y in places.values())


def test_a_wall_is_drawn_as_a_named_line():
    drawing = field_drawing(Map((), (), 2, (Area("Hedge", 0, -1, 0, (0, 1)),)), [])
    assert sum(one.attributes.get("class") == "wall" for one in tags(drawing)) == 1
    assert "Hedge" in text(drawing)


@pytest.mark.parametrize("area", [Area("Hedge", 40, -20, 0, (40, 20)), Area("Darkness", 0, 0, 10, None)])
def test_a_far_wall_or_a_zone_wider_than_the_map_has_its_name_in_view(area):
    drawing = field_drawing(Map((), (), 2, (area,)), [])
    (caption,) = (one.attributes for one in tags(drawing) if one.attributes.get("class") == "caption")
    assert caption["x"] == WIDTH / 2
    assert 0 < caption["y"] < HEIGHT


@pytest.mark.parametrize("foe", [(2.9, -0.9), (2, -2), (3, 1)])
def test_no_piece_covers_the_caption_of_a_ring(foe):
    pieces = (Piece(0, 0, 0, (("still", 3),)), Piece(1, *foe))
    plain = {
        "standing": True,
        "figure": SimpleNamespace(conditions=()),
        "concealed": False,
        "deciding": False,
    }
    cards = [SimpleNamespace(who=who, name=side.value, side=side, **plain) for who, side in enumerate(Side)]
    drawn = [
        one.attributes for one in tags(field_drawing(Map(pieces, (), 2, ()), cards, Hands(print, None, 0)))
    ]
    (caption,) = (one for one in drawn if one.get("class") == "caption")
    places = [one["transform"].removeprefix("translate(")[:-1].split() for one in drawn if "transform" in one]
    assert min(dist((caption["x"], caption["y"]), map(float, place)) for place in places) > 2 * RADIUS
