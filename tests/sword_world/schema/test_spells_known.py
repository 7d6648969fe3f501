"""Which spells a sheet has: by school and level, by its god, and the rare ones and songs that it names."""

import pytest

from tests.sword_world.scene import character, encounter, monster, problems


def known(entry):
    return {spell.english for spell in encounter(entry, monster()).opening.fighters[0].sheet.spells}


@pytest.mark.parametrize(
    ("fields", "has", "lacks"),
    [
        ({"skills": {"priest": 7}}, {"Force Explosion"}, {"Refresh", "Battle Song", "Wounds"}),
        ({"skills": {"priest": 5}, "god": "マイリー"}, {"Battle Song"}, {"Divine Armor", "Luck"}),
        ({"skills": {"dark_priest": 9}, "god": "Kardis"}, {"Death", "Wounds", "Force"}, {"Insanity"}),
        ({"skills": {"dragon_priest": 4}}, {"Fire Breath"}, {"Dragon's Roar", "Cure Wounds"}),
        ({"skills": {"sorcerer": 8}}, {"Force Field"}, {"Steal Mind", "Stun Cloud"}),
        ({"skills": {"sorcerer": 8}, "rare_spells": "Stun Cloud"}, {"Stun Cloud"}, {"Steal Mind"}),
        ({"skills": {"bard": 2}, "songs": ["ピース", "Morale"]}, {"Peace (song)", "Morale"}, {"Dance"}),
    ],
)
def test_a_character_knows_what_her_sheet_gives_her(fields, has, lacks):
    assert known(character(**fields)) & (has | lacks) == has


def test_a_spirit_has_only_its_own_elements_magic():
    magic = {"school": "spirit", "level": 3, "power": 4, "spirits": "fire"}
    assert known(monster("Salamander", magic=magic)) == {"Fire Bolt"}


@pytest.mark.parametrize(
    ("fields", "place", "told"),
    [
        ({"skills": {"bard": 1}, "songs": ["Morale", "Dance"]}, "songs", "1 at most"),
        ({"songs": "Morale"}, "songs", "bard skill"),
        ({"skills": {"bard": 1}, "songs": "Moral"}, "songs", "Did you mean “Morale”?"),
        ({"skills": {"priest": 1}, "god": "Myri"}, "god", "Did you mean “Myrii”?"),
        ({"skills": {"sorcerer": 5}, "rare_spells": "Stun Cloud"}, "rare_spells", "needs level 8"),
    ],
)
def test_a_mistake_in_them_is_told_with_its_place(fields, place, told):
    message = problems(character(**fields), monster())
    assert f"party > Ann > {place}" in message
    assert told in message
