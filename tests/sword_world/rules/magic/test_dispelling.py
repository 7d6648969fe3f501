"""Ending one spell with another. Orc casts at 魔法強度 15, and Mage with 魔力 7."""

import pytest

from tests.sword_world.casters import bears, cast, far, mage, orc
from tests.sword_world.scene import Scene, character

MAGIC = [{"school": school, "level": 5, "power": 8} for school in ("ancient", "spirit")]


def with_ann_under(spell):
    scene = Scene([mage(), character()], orc(magic=MAGIC, mind=50))
    scene.play(cast(spell, "Ann", who="Orc"), dice=[3])
    return scene


@pytest.mark.parametrize(
    ("curse", "cure"),
    [
        ("Paralyze", "Dispel Magic"),
        ("Sleep", "Dispel Magic"),
        ("Physical Enchant (agility -)", "Dispel Magic"),
        ("Sleep", "Sanity"),
        ("Sleep", "Fanaticism"),
        ("Physical Enchant (agility -)", "Physical Enchant (strength +)"),
    ],
)
@pytest.mark.parametrize(("roll", "told"), [(7, "it holds"), (8, "overcome")])
def test_a_spell_with_a_target_score_gives_way_only_to_a_total_that_reaches_it(curse, cure, roll, told):
    scene = with_ann_under(curse)
    (label,) = bears(scene, "Ann")
    assert f"total {7 + roll} vs 15 for “{curse}”: {told}" in scene.play(cast(cure, "Ann"), dice=[roll])
    assert (label in bears(scene, "Ann")) == (roll == 7)


@pytest.mark.parametrize("curse", ["Binding", "Confusion", "Mute"])
def test_any_other_spell_is_dispelled_by_any_total(curse):
    scene = with_ann_under(curse)
    scene.play(cast("Dispel Magic", "Ann"), dice=[3])
    assert bears(scene, "Ann") == []


def test_distraction_ends_the_concentration_that_holds_a_spell():
    scene = with_ann_under("Paralyze")
    scene.play(cast("Distraction", "Orc"), dice=[11])
    assert bears(scene, "Ann") == []


def test_dispelling_may_be_expanded_in_its_total():
    scene = with_ann_under("Paralyze")
    scene.play(cast("Dispel Magic", "Ann", expand={"boost": 2}), dice=[6])
    assert bears(scene, "Ann") == []


@pytest.mark.parametrize(("roll", "left"), [(11, ["スリープ"]), (12, [])])
def test_a_spell_cast_on_double_sixes_is_ended_only_by_double_sixes(roll, left):
    scene = Scene([mage(), mage("Adept", magic_power=20)], [orc(), far()])
    scene.play(cast("Sleep", "Orc"), dice=[12])
    scene.play(cast("Dispel Magic", "Orc", who="Adept"), dice=[roll])
    assert bears(scene, "Orc") == left
