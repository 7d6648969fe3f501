"""What a file gives is played, refused, or said to be left out."""

import json
import re

import pytest

import gunbai
from gunbai.files.encounter import from_saved

THORN = {"name": "Thorn", "school": "spirit", "level": 2, "cost": 4, "range": 30, "kind": "damage", "key": 10}
SHAMAN = {"monster": "ogre", "name": "Shaman", "magic": {"school": "spirit", "level": 2, "power": 3}}


def data(caster=SHAMAN, **more):
    return {"game": "sw", "party": [{"monster": "goblin"}, caster], "enemies": [{"monster": "ogre"}], **more}


def damage_roll(file):
    piece = gunbai.ccfolia_pieces(gunbai.from_data(file))["Shaman"]
    return re.search(r"(K[^ ]+) damage: Thorn", piece)[1]


@pytest.mark.parametrize("school", ["spirit", "ancient", "innate"])
def test_a_spells_own_magic_power_serves_in_any_school(school):
    assert damage_roll(data(SHAMAN | {"spells": [THORN | {"school": school, "power": 9}]})) == "K10+9@10"


def test_without_one_the_casters_serves():
    assert damage_roll(data(spells=[THORN])) == "K10+3@10"


@pytest.mark.parametrize("change", [{"level": 3}, {"school": "holy"}, {"school": "innate"}])
def test_a_spell_that_nobody_can_cast_is_refused_as_it_is_written_but_not_once_saved(change):
    file = data(spells=[THORN | change])
    with pytest.raises(gunbai.BadInput, match="spells > Thorn: Nobody can cast “Thorn”"):
        gunbai.from_data(file)
    assert from_saved(file, source="kept").opening.headcount() == 3


def test_a_caster_who_is_yet_to_come_is_enough():
    assert gunbai.from_data(data(SHAMAN | {"count": 0}, spells=[THORN])).opening.headcount() == 2


def test_the_next_fight_may_have_lost_its_caster(store):
    table = store.start(gunbai.from_data(data({"monster": "dog"})))
    table.next_fight(table.revision, gunbai.from_data(data(spells=[THORN])))
    assert [entry["monster"] for entry in table.party()] == ["goblin", "dog"]


@pytest.mark.parametrize("twin", [THORN, THORN | {"name": "棘", "english": "thorn"}])
def test_two_spells_of_one_name_are_refused(twin):
    for file in (data(spells=[THORN, twin]), data(SHAMAN | {"spells": [THORN, twin]})):
        with pytest.raises(gunbai.BadInput, match="There are two spells called"):
            gunbai.from_data(file)


@pytest.mark.parametrize(("language", "said"), [("en", "“rounds” of Thorn"), ("ja", "Thornの「持続時間」")])
def test_a_value_that_has_no_effect_is_said_to_be_left_out(cli, tmp_path, language, said):
    (tmp_path / "a.yaml").write_text(json.dumps(data(spells=[THORN | {"rounds": 3}])))
    assert said in "".join(cli("check", tmp_path / "a.yaml", "--json", "--lang", language).json["left_out"])


@pytest.mark.parametrize(("conditions", "is_used"), [([], False), (["airborne"], True), (["aloft"], True)])
def test_check_says_when_a_speed_in_the_air_is_unused(cli, tmp_path, conditions, is_used):
    flier = {"monster": "ogre", "name": "Flier", "air_move": 33, "conditions": conditions}
    (tmp_path / "a.yaml").write_text(json.dumps(data(flier)))
    shown = re.search(r"speed in the air +33( \(unused)?", cli("check", tmp_path / "a.yaml").out)
    assert (shown[1] is None) == is_used
