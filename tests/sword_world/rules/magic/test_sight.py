"""Darkness, light and invisibility. Not seeing one's opponent is -4 to attack and to evasion."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import cast, duel, mage, orc
from tests.sword_world.scene import Scene, character, weapon

ANN_STRIKES = order("Ann", "attack", target="Orc")
ORC_STRIKES = order("Orc", "attack", target="Ann")
UNSEEN = [{"name": "Air", "conditions": "invisible"}]


def in_darkness(**target):
    scene = duel(target=orc(**target))
    scene.play(cast("Darkness", "Orc"), dice=[3])
    return scene


@pytest.mark.parametrize(("traits", "penalty"), [([], -4), ("dark-sighted", 0), ("sightless", 0)])
def test_darkness_blinds_all_who_need_light(traits, penalty):
    scene = in_darkness(traits=traits)
    assert (scene["Ann"].folded.attack, scene["Ann"].folded.evasion) == (-4, -4)
    assert (scene["Orc"].folded.attack, scene["Orc"].folded.evasion) == (penalty, penalty)


def test_the_blind_cannot_aim_a_spell_from_afar_but_can_light_the_place():
    scene = in_darkness()
    assert "see" in scene.refuses("Mage", "cast", "Energy Bolt", target="Orc")
    scene.play(cast("Light", "Mage"), dice=[3])
    assert not scene.has("Ann", terms.BLIND)


def test_the_blind_cannot_place_an_area_but_can_send_a_line():
    scene = Scene(mage(position=[0, 0], conditions="blind"), orc(position=[10, 0]))
    assert "see" in scene.refuses("Mage", "cast", "Fireball", target="Orc")
    scene.choose("cast", "Lightning", target="Orc")


@pytest.mark.parametrize("spell", ["Energy Bolt", "Fireball"])
def test_nobody_aims_a_spell_into_the_dark_from_outside_until_it_is_lit(spell):
    scene = Scene([mage(position=[0, 0]), mage("Near", position=[10, 0])], orc(position=[15, 0]))
    scene.play(cast("Darkness", "Orc", "Near"), dice=[3])
    assert not scene.has("Mage", terms.BLIND)
    assert "see" in scene.refuses("Mage", "cast", spell, target="Orc")
    scene.play(cast("Light", "Near", "Near"), dice=[3])
    scene.until("Mage")
    scene.choose("cast", spell, target="Orc")


def test_light_serves_where_the_whole_place_is_dark():
    scene = duel(conditions="dark")
    assert scene.has("Ann", terms.BLIND)
    scene.play(cast("Light", "Mage"), dice=[3])
    assert (scene.has("Ann", terms.BLIND), scene.has("Far", terms.BLIND)) == (False, True)


@pytest.mark.parametrize("conditions", [[], ["blind"]])
@pytest.mark.parametrize(("roll", "succeeds"), [(10, True), (9, False)])
def test_the_invisible_are_hit_and_evaded_at_minus_4_which_blindness_does_not_double(
    conditions, roll, succeeds
):
    scene = Scene(character(conditions=conditions), orc(traits=UNSEEN))
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[roll, 7, roll] if succeeds else [roll, roll, 7])
    assert (scene.lost("Orc") > 0, scene.lost("Ann") == 0) == (succeeds, succeeds)


def test_the_sightless_are_not_fooled():
    scene = Scene(character(conditions=UNSEEN), orc(traits="sightless"))
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[5, 5, 7])
    assert (scene.lost("Orc"), scene.lost("Ann")) == (0, 8 - 2 - 2)


def test_invisibility_bars_spells_from_afar_until_its_caster_attacks():
    scene = Scene(mage(), orc(magic={"school": "ancient", "level": 1, "power": 3}))
    scene.play(cast("Invisibility"), dice=[3])
    assert "see" in scene.refuses("Orc", "cast", "Energy Bolt", target="Mage")
    scene.play(order("Mage", "attack", target="Orc"), dice=[2])
    assert not scene.has("Mage", terms.INVISIBLE)


@pytest.mark.parametrize("spell", ["Dispel Magic", "Dispel Magic (area)"])
def test_a_darkness_can_be_dispelled_from_outside(spell):
    scene = Scene([mage(position=[0, 0]), mage("Near", position=[10, 0])], orc(position=[11, 0]))
    scene.play(cast("Darkness", "Orc", "Near"), dice=[3])
    assert (scene.has("Mage", terms.BLIND), scene.has("Near", terms.BLIND)) == (False, True)
    scene.play(cast(spell, "Near"), dice=[3])
    assert not scene.has("Near", terms.BLIND)


@pytest.mark.parametrize(("keys", "penalised"), [({}, True), ({"dark_sighted": True}, False)])
def test_a_missile_into_the_dark_from_outside_is_at_minus_4(keys, penalised):
    archer = character(weapons=[weapon("long bow", 5)], position=[0, 0], **keys)
    scene = Scene([archer, mage("Near", position=[10, 0])], orc(position=[15, 0]))
    scene.play(cast("Darkness", "Orc", "Near"), dice=[3])
    assert ("-4 (foe in the dark)" in scene.play(order("Ann", "shoot", target="Orc"), dice=[2])) == penalised


def across_the_edge(ann, **orcs):
    """Orc stands just inside a Darkness of radius 10, and Ann beside it, just outside."""
    party = [character(position=[0, 0], **ann), mage(position=[10.5, 0])]
    scene = Scene(party, orc(position=[1, 0], traits="dark-sighted", **orcs), distance=10)
    scene.play(cast("Darkness", "Mage"), dice=[3])
    return scene


def in_a_dark_corner(ann, conditions=(), **orcs):
    foe = orc(conditions=["dark", *conditions], **{"traits": "dark-sighted"} | orcs)
    return Scene(character(**ann), foe)


TORCH = {"name": "torch", "conditions": "lit"}
SHINING_SWORD = {"name": "shining sword", "conditions": "lit", "cast_at": 10}


@pytest.mark.parametrize("stage", [across_the_edge, in_a_dark_corner])
@pytest.mark.parametrize("spare", [0, -1])
@pytest.mark.parametrize(
    ("ann", "orcs", "needed"),
    [
        ({}, {}, 10),
        ({"conditions": "blind"}, {}, 10),
        ({}, {"conditions": UNSEEN}, 10),
        ({"dark_sighted": True}, {}, 6),
        ({"conditions": [SHINING_SWORD]}, {}, 6),
        ({}, {"conditions": [SHINING_SWORD]}, 6),
        ({"conditions": "half-blind"}, {}, 8),
        ({"conditions": "half-blind"}, {"conditions": UNSEEN}, 8),
        ({"conditions": ["half-blind", "blind"]}, {}, 8),
        ({"conditions": ["half-blind", "dark"]}, {}, 8),
        ({"conditions": "eyes-averted"}, {}, 10),
    ],
)
def test_a_foe_in_the_dark_is_struck_and_evaded_at_minus_4_once(stage, spare, ann, orcs, needed):
    assert_ann_needs(stage(ann, **orcs), needed, spare)


@pytest.mark.parametrize(("stage", "needed"), [(across_the_edge, 10), (in_a_dark_corner, 6)])
@pytest.mark.parametrize("spare", [0, -1])
@pytest.mark.parametrize(("ann", "orcs"), [({"conditions": [TORCH]}, {}), ({}, {"conditions": [TORCH]})])
def test_a_torch_shows_a_foe_at_night_and_not_in_a_darkness(stage, needed, spare, ann, orcs):
    assert_ann_needs(stage(ann, **orcs), needed, spare)


@pytest.mark.parametrize(("light", "blinded"), [(TORCH, True), (SHINING_SWORD, False)])
def test_a_darkness_puts_out_every_light_but_a_spells(light, blinded):
    scene = duel(mage(conditions=[light]))
    scene.play(cast("Darkness", "Orc"), dice=[3])
    assert scene.has("Mage", terms.BLIND) == blinded
    scene.play(cast("Light", "Mage"), dice=[3])
    assert not scene.has("Mage", terms.BLIND)


@pytest.mark.parametrize(
    ("place", "trait"), [("dark", "lit"), ("in-water", "amphibious"), ("under-water", "amphibious")]
)
@pytest.mark.parametrize("spare", [0, -1])
def test_a_monsters_own_nature_spares_it_the_penalty_of_a_place(place, trait, spare):
    foe = orc(conditions=place, traits=[{"name": "nature", "conditions": trait}])
    assert_ann_needs(Scene(character(), foe), 6, spare)


def assert_ann_needs(scene, needed, spare):
    """Both to hit Orc and to evade it."""
    roll, succeeds = needed + spare, spare == 0
    scene.play(ANN_STRIKES, ORC_STRIKES, dice=[roll, 7, roll] if succeeds else [roll, roll, 7])
    assert (scene.lost("Orc") > 0, scene.lost("Ann") == 0) == (succeeds, succeeds)


@pytest.mark.parametrize("spell", ["Energy Bolt", "Fireball"])
def test_at_night_a_light_shows_only_those_who_stand_in_it(spell):
    foes = [orc(position=[15, 0], traits="dark-sighted"), orc("Near", position=[5, 0])]
    scene = Scene(mage(position=[0, 0]), foes, conditions="dark")
    scene.play(cast("Light", "Mage"), dice=[3])
    assert "see" in scene.refuses("Mage", "cast", spell, target="Orc")
    scene.choose("cast", spell, target="Near")


def test_a_darkness_is_dispelled_through_one_whom_it_does_not_blind():
    party = [mage(position=[0, 0]), mage("Near", position=[15, 0])]
    scene = Scene(party, orc(position=[9, 0], traits="dark-sighted"))
    scene.play(cast("Darkness", "Near", "Near"), dice=[3])
    assert scene.has("Near", terms.BLIND)
    scene.play(cast("Dispel Magic", "Orc"), dice=[3])
    assert not scene.has("Near", terms.BLIND)


@pytest.mark.parametrize(("condition", "stays"), [("blind", False), ("dark", True), ("eyes-averted", True)])
def test_cure_blindness_mends_the_eyes_and_not_the_night_or_a_wish_to_look_away(condition, stays):
    scene = duel(mage(conditions=condition))
    scene.play(cast("Cure Blindness", "Mage"), dice=[3])
    assert scene.has("Mage", terms.BLIND) == stays
