import re

import pytest

import gunbai
from tests.encounters import EXAMPLES, HERO, OGRE, melee_data

CAMP = melee_data([HERO], [OGRE, {"モンスター": "ゴブリン", "数": "３"}])


@pytest.mark.parametrize(
    ("path", "label", "value"),
    [
        (None, "ゴブリン.数", 3),
        ("ゴブリン", "ゴブリン.数", 3),
        ("ゴブリン.count", "ゴブリン.数", 3),
        ("ogre", "Ogre.count", 1),
        ("Ogre．生命点", "Ogre.life", 15),
        ("enemies > 1 > evasion", "Ogre.evasion", 11),
        ("Ogre.damage", "Ogre.attacks.club.damage", 10),
        ("Guy/sword/strength", "Guy.weapons.sword.strength", 16),
        ("distance", "distance", 0),
    ],
)
def test_a_path_finds_a_number_in_either_language(path, label, value):
    number = gunbai.vary(CAMP, path)
    assert (number.label, number.value) == (label, value)


def test_a_bundled_monsters_number_can_be_varied_though_it_is_not_written():
    fight = gunbai.vary(CAMP, "ゴブリン.life").at(77).opening
    assert [fight.combatant(index).life for index in range(5)] == [18, 15, 77, 77, 77]


def test_entries_of_one_name_go_by_their_place():
    twins = melee_data(enemies=[OGRE, OGRE])
    with pytest.raises(gunbai.BadInput, match=r"any of: enemies.1.life, enemies.2.life"):
        gunbai.vary(twins, "Ogre.life")
    fight = gunbai.vary(twins, "enemies.2.life").at(3).opening
    assert [fight.combatant(index).life for index in (1, 2)] == [15, 3]


def test_a_wrong_path_suggests_the_nearest():
    with pytest.raises(gunbai.BadInput, match=r"Did you mean “Ogre.evasion”"):
        gunbai.vary(CAMP, "Ogre.evation")


def test_a_value_that_the_file_could_not_have_is_refused():
    with pytest.raises(gunbai.BadInput, match="out of range"):
        gunbai.vary(CAMP, "Ogre.life").at(0)


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_listed_number_has_its_own_label_and_takes_its_present_value(name):
    numbers = gunbai.variables(name)
    assert len({number.label for number in numbers}) == len(numbers)
    for number in {number.steps[-1].label: number for number in numbers}.values():
        assert (
            number.at(number.value).opening.headcount() == numbers[0].at(numbers[0].value).opening.headcount()
        )


@pytest.mark.parametrize("name", EXAMPLES)
def test_no_number_of_an_example_is_named_by_a_raw_key_in_japanese(name):
    with gunbai.language("ja"):
        assert [one.name for one in gunbai.variables(name) if re.search("[a-z]{2}", one.name)] == []


@pytest.mark.parametrize(
    ("source", "path", "lang", "name"),
    [
        ("wolves", "smell", "ja", "ウルフの嗅覚（知覚）"),
        ("wolves", "smell", "en", "ウルフ’s smell (senses)"),
        (CAMP | {"conditions": [{"name": "霧", "attack": -2}]}, "霧.attack", "ja", "攻撃力（状況 霧）"),
    ],
)
def test_keys_inside_a_field_are_said_in_the_language(source, path, lang, name):
    with gunbai.language(lang):
        assert gunbai.vary(source, path).name == name
