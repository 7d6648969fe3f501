"""What the book says of single spells, beyond their numbers."""

import pytest

from gunbai.sword_world.rules.basics.effect_changes import apply_changes
from gunbai.sword_world.rules.magic.panic import corner
from tests.sword_world.casters import bears, cast, duel, far, mage, orc
from tests.sword_world.scene import Scene

WARDED = {"name": "warded", "ward": 1}


def test_no_ward_stops_the_point_that_a_damage_poison_takes_each_round():
    scene = duel(mage(skills={"dark_priest": 5}), orc(conditions=[WARDED]))
    scene.play(cast("Poison (damage)", "Orc"), dice=[9, 7])
    scene.play()
    assert scene.lost("Orc") == 2


def test_no_ward_saves_the_caster_of_blood_protection_its_price():
    scene = duel(mage(skills={"dragon_priest": 6}, conditions=[WARDED]))
    scene.play(cast("Blood Protection", "Ann"), dice=[7])
    assert scene.lost("Mage") == 1


def test_shoot_arrow_and_missile_protection_cancel_each_other():
    shaman = orc(magic={"school": "spirit", "level": 5, "power": 7})
    scene = duel(target=shaman)
    scene.play(cast("Missile Protection", "Orc", who="Orc"))
    assert bears(scene, "Orc") == ["ミサイル・プロテクション"]
    scene.play(cast("Shoot Arrow", "Orc"), dice=[7])
    assert (scene.lost("Orc"), bears(scene, "Orc"), scene.fight.zones) == (0, [], ())


def test_one_who_flees_a_requiem_on_a_7_and_is_cornered_is_at_minus_3():
    scene = Scene(mage(skills={"bard": 3}, songs="Requiem"), [orc(traits="undead", mind_resistance=1), far()])
    scene.play(cast("Requiem"), dice=[7])
    scene.play()
    scene.play()
    scene.play(dice=[7])
    corner(scene.fight, scene["Orc"])
    apply_changes(scene.fight)
    assert scene["Orc"].folded.attack == -3


@pytest.mark.parametrize(("fighter", "level"), [(0, 5), (2, 5), (7, 7)])
def test_swordclaw_strikes_with_the_dragon_priest_skill_unless_the_fighters_is_higher(fighter, level):
    scene = duel(mage(skills={"dragon_priest": 5, "fighter": fighter}, strength=18))
    scene.play(cast("Swordclaw"), dice=[7])
    claws = [(claw.accuracy, claw.damage, claw.key) for claw in scene["Mage"].numbers.usual_attacks]
    assert claws == [(level + 2, level + 3, 15)] * 2


@pytest.mark.parametrize(
    ("spell", "words"),
    [
        ("Sleep Cloud", {"target": "Orc", "expand": {"duration": 2}}),
        ("Shoot Arrow", {"target": "Orc", "expand": {"certainty": 2}}),
        ("Cure Wounds", {"target": "Ann", "expand": {"boost": 1}}),
        ("Sanity", {"target": ["Ann", "Mage"]}),
        ("Cure Poison", {"target": ["Ann", "Mage"]}),
        ("Transfer Mental Power", {"target": ["Ann", "Mage"]}),
    ],
)
def test_a_spell_expands_only_as_the_book_lists(spell, words):
    assert "expand" in duel().refuses("Mage", "cast", spell, **words)
