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


def test_keys_may_be_in_japanese():
    spark = {"名前": "火花", "系統": "古代語魔法", "消費": 5, "種類": "damage", "打撃力": 10, "距離": 30}
    spark |= {"共通語魔法": True}
    mia = {"名前": "ミア", "能力値": ABILITIES, "技能": {"ソーサラー": 1}, "コモン・ルーン": "火花"}
    kept = with_shared_spells(mia, {"呪文": [spark]})
    assert sum(name.startswith("火花") for name in spells_of(kept)) == 2
    assert spells_of(kept) == spells_of(mia, spells=[spark])


@pytest.mark.parametrize("tactic", ["smart", [{"do": "cast", "with": "Spark"}]])
def test_she_takes_them_from_fight_to_fight(store, tactic):
    mia = {"name": "Mia", "abilities": ABILITIES, "skills": {"sorcerer": 1}, "focus": True, "tactic": tactic}
    data = {"game": "sw", "spells": [SPARK], "party": [mia], "enemies": [{"monster": "goblin"}]}
    table = store.start(gunbai.from_data(data))
    for example in ("minotaur", "goblin-camp"):
        table.next_fight(table.revision, gunbai.from_data({**gunbai.load(example).data, "surprise": "none"}))
        assert table.entry(0)["spells"] == [SPARK]
    table.proceed(table.revision)
    assert any("Spark" in offer.label for offer in table.offers(0))
