import pytest

import gunbai
from gunbai.sword_world.schema.shared_spells import with_shared_spells

ABILITIES = dict.fromkeys(("dexterity", "agility", "intelligence", "strength", "life", "mind"), 12)
SPARK = {"name": "Spark", "school": "ancient", "cost": 5, "kind": "damage", "key_": 10, "range": 30}
SPELLS = [SPARK | {"rune": True}, SPARK | {"name": "Blaze", "level": 3}]
ARCHMAGE = {"name": "Old", "abilities": ABILITIES, "skills": {"sorcerer": 5}}


def spells_of(entry, **settings):
    data = {"game": "sw", "party": [entry], "enemies": [ARCHMAGE], **settings}
    return {spell.name: spell for spell in gunbai.from_data(data).opening.combatant(0).sheet.spells}


@pytest.mark.parametrize(
    ("fields", "taken"),
    [
        ({"skills": {"sorcerer": 1}}, 1),
        ({"skills": {"sorcerer": 3}}, 2),
        ({"skills": {"sorcerer": 3}, "only_spells": ["Blaze"]}, 1),
        ({"skills": {"fighter": 3}}, 0),
        ({"runes": ["Spark"]}, 1),
        ({"skills": {"sorcerer": 1}, "runes": ["Spark"]}, 2),
    ],
)
def test_a_character_takes_just_the_encounters_spells_that_she_has(fields, taken):
    mia = {"name": "Mia", "abilities": ABILITIES, **fields}
    kept = with_shared_spells(mia, {"spells": SPELLS})
    assert len(kept.get("spells", [])) == taken
    assert spells_of(kept) == spells_of(kept, spells=SPELLS) == spells_of(mia, spells=SPELLS)


def test_a_half_written_monster_takes_them_too():
    shaman = {"life": "lots", "magic": [{"school": "ancient", "level": 1, "power": 2}]}
    assert with_shared_spells(shaman, {"spells": SPELLS})["spells"] == SPELLS[:1]


def test_a_mistake_in_the_magic_is_refused():
    with pytest.raises(gunbai.BadInput, match="Mend the mistakes"):
        with_shared_spells({"skills": {"sorcerer": "one"}}, {"spells": SPELLS})
