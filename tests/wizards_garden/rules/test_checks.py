import pytest

from gunbai.core.dice import ScriptedDice
from gunbai.core.log import Log
from gunbai.wizards_garden.rules.checks import CERTAIN, chance_of_level, success_level
from tests.scenes import order
from tests.wizards_garden.scene import Scene, monster, spell, wizard


def rolled(ability, *rolls):
    dice = ScriptedDice(rolls)
    level = success_level(dice, Log(), 0, ability, "test")
    assert dice.throws == []
    return level


@pytest.mark.parametrize(
    ("roll", "level"), [(11, 5), (14, 5), (15, 4), (28, 4), (29, 3), (70, 1), (71, 0), (100, 0)]
)
def test_the_success_level_counts_the_multiples_of_the_ability_that_the_roll_is_under(roll, level):
    assert rolled(14, roll) == level


def test_ten_or_less_rolls_again_and_adds_without_limit():
    assert rolled(14, 10, 29) == 5 + 3
    assert rolled(14, 1, 10, 3, 71) == 15
    assert rolled(4, 9, 20) == 3 + 1


def test_the_chances_at_ability_14():
    percent = [chance_of_level(14, level) * 100 / CERTAIN for level in range(9)]
    assert percent == [100, 70, 56, 42, 28, 14, 7, 5.6, 4.2]


def test_the_chance_at_a_low_ability_counts_weak_criticals():
    # At 4, level 4 comes from 1-8 outright, or from 9-10 (level 3) and then any success (1-20).
    assert chance_of_level(4, 4) == CERTAIN * (8 * 100 + 2 * 20) // 10_000


@pytest.mark.parametrize(
    ("technique", "ability"),
    [("erase", 11), ("enhance", 11), ("manipulate", 12), ("perceive", 12), ("create", 13), ("transform", 13)],
)
def test_a_magic_check_is_the_technique_plus_the_level_on_its_ability_less_the_class(technique, ability):
    ann = wizard(
        abilities={"power": 11, "control": 12, "sense": 13},
        techniques={technique: 3},
        spells=[spell(technique=technique, **{"class": 2})],
    )
    line = Scene(ann, monster()).play(order("Ann", "cast"), dice=[2 * ability])[0]
    assert f"d100[{2 * ability}]/{ability} SL4 +3 ({technique}) -2 (class) = 5" in line


def test_a_sheet_can_name_another_ability_for_a_skill():
    ann = wizard(abilities={"power": 11, "control": 12, "sense": 13}, skill_abilities={"martial": "sense"})
    assert "d100[13]/13 SL5" in Scene(ann, monster()).play(order("Ann", "attack"), dice=[13])[0]
