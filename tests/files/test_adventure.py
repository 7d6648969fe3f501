import json
from fractions import Fraction

import jsonschema
import pytest
from ruamel.yaml import YAML

import gunbai
from gunbai.files.examples import starter_text
from gunbai.files.json_schema import json_schema
from gunbai.files.variable import most_numerous_foe, variables
from tests.adventures import adventure_of, against
from tests.sword_world.scene import character, monster

FIGHT = against(monster())
GATE = "game: sword-world\nparty: nowhere.yaml\ndistance: 7\nenemies:\n  - monster: goblin\n    count: 2\n"


@pytest.fixture
def write(tmp_path):
    (tmp_path / "party.yaml").write_text(json.dumps([character()]))
    (tmp_path / "rooms").mkdir()

    def write(*scenes, gate=GATE, party="party.yaml"):
        (tmp_path / "rooms" / "gate.yaml").write_text(gate)
        listed = "".join(f"  - {scene}\n" for scene in scenes)
        (tmp_path / "night.yaml").write_text(f"game: sword-world\nparty: {party}\nscenes:\n{listed}")
        return tmp_path / "night.yaml"

    return write


def refusal(load, *given, **more):
    with pytest.raises(gunbai.BadInput) as caught:
        load(*given, **more)
    return str(caught.value)


def names(scene):
    return [one.name for one in scene.encounter.opening.principals()]


def test_a_scene_is_a_file_whose_party_is_ignored_or_an_encounters_keys_or_a_rest(write):
    path = write("rooms/gate.yaml", "rest: 90 minutes", "{enemies: [{monster: wolf}]}")
    gate, rest, wolf = gunbai.load(path).scenes
    assert (gate.title, names(gate)) == ("gate", ["Ann", "goblin1", "goblin2"])
    assert (rest.encounter, rest.minutes, rest.title) == (None, 90, "Rest for 90 minutes")
    assert (wolf.title, names(wolf)) == ("wolf", ["Ann", "wolf"])


def test_a_scenes_keys_take_the_place_of_its_files_in_any_language(write):
    (scene,) = gunbai.load(write("{encounter: rooms/gate, 確率: 25%, 距離: 3, 題名: 門}")).scenes
    assert (scene.title, scene.chance, scene.encounter.data["距離"]) == ("門", Fraction(1, 4), 3)


def test_the_adventures_other_keys_hold_for_each_fight_that_lacks_them():
    own = {
        "name": "Thorn",
        "school": "ancient",
        "level": 1,
        "cost": 1,
        "range": 10,
        "kind": "damage",
        "key": 5,
    }
    mage = character(skills={"sorcerer": 1})
    second = FIGHT | {"distance": 3, "spells": [own | {"name": "Burr"}]}
    first, second = adventure_of("sword-world", mage, FIGHT, second, distance=20, spells=[own]).fights
    assert (first.data["distance"], second.data["distance"]) == (20, 3)
    assert [spell["name"] for spell in second.data["spells"]] == ["Thorn", "Burr"]


@pytest.mark.parametrize(
    ("written", "minutes"),
    [
        ("30分", 30),
        ("６時間", 360),
        ("1.5 hours", 90),
        ("2日", 2880),
        ("一晩", 480),
        ("1泊", 480),
        ("半日", 720),
        ("1時間半", 90),
        ("１時間３０分", 90),
        ("1 day 6 hours", 1800),
        (6, 360),
        ("1 day", 1440),
    ],
)
def test_a_rest_has_a_length(written, minutes):
    assert adventure_of("sword-world", character(), FIGHT, {"休憩": written}).scenes[1].minutes == minutes


@pytest.mark.parametrize("written", ["1:30", "1時間30", "1 30"])
def test_each_part_of_a_length_needs_its_unit(written):
    with pytest.raises(gunbai.BadInput, match="Write a length"):
        adventure_of("sword-world", character(), FIGHT, {"rest": written})


@pytest.mark.parametrize("written", ["1/4", "２５％", 0.25, "1 in 4", "４分の１"])
def test_a_chance_is_a_fraction_or_a_percentage(written):
    assert adventure_of("sword-world", character(), FIGHT | {"chance": written}).scenes[0].chance == 0.25


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("{encounter: rooms/gate.yaml, chance: 25}", "“25%”, not “25”"),
        ("{encounter: rooms/gate.yaml, chance: 1/0}", "Write a chance"),
        ("{encounter: rooms/gate.yaml, chanse: 1/2}", "Did you mean “chance”?"),
        ("rest: a while", "Write a length"),
        ("rest: 366 days", "up to a year"),
        ("{rest: 1 hour, distance: 3}", "“distance” is not known"),
        ("{encounter: rooms/gate.yaml, keep_back: Fireball}", "Nobody in the party has “Fireball”"),
        ("{encounter: rooms/gate.yaml, party_tactics: {Anne: basic}}", "Did you mean “Ann”?"),
        ("{title: empty}", "“enemies” is missing"),
        ("rooms/gat.yaml", "gat.yaml"),
        ("party.yaml", "is not an encounter"),
        ("[a, b]", "A scene is"),
        ("night.yaml", "“night.yaml” is an adventure"),
    ],
)
def test_a_mistake_in_the_list_names_its_line(write, scene, message):
    path = write("rooms/gate.yaml", scene)
    told = refusal(gunbai.load, path)
    assert told.startswith(f"{path}:5: ")
    assert message in told


@pytest.mark.parametrize(
    ("wrong", "right", "line"), [("count: many", "count: 2", 6), ("wg", "sword-world", 1)]
)
def test_a_mistake_in_a_scene_names_that_scenes_file_and_line(write, wrong, right, line):
    path = write("{enemies: [{monster: wolf}]}", "rooms/gate.yaml", gate=GATE.replace(right, wrong))
    assert refusal(gunbai.load, path).startswith(f"{path.parent / 'rooms' / 'gate.yaml'}:{line}: ")


def test_an_adventure_cannot_be_its_own_party(write):
    path = write("rooms/gate.yaml", party="night.yaml")
    assert refusal(gunbai.load, path).startswith(f"{path}:2: ")


def test_over_100_scenes_are_refused_before_any_is_read(write):
    assert "There are 101 scenes, and the limit is 100" in refusal(
        gunbai.load, write(*["missing.yaml"] * 101)
    )
    assert len(gunbai.load(write("rooms/gate.yaml", *["rest: 1 hour"] * 99)).scenes) == 100


def test_an_adventure_needs_a_fight(write):
    assert "at least one fight" in refusal(gunbai.load, write("rest: 1 hour"))


def test_text_from_elsewhere_reads_no_files(write):
    assert "cannot be read from here" in refusal(gunbai.loads, write("rooms/gate.yaml").read_text())


def test_a_fault_with_no_line_names_its_scene():
    told = refusal(adventure_of, "sword-world", character(), FIGHT, against(monster(life="lots")))
    assert "scene 2 > enemies > Orc > life" in told


def test_a_rule_that_names_a_foe_holds_where_that_foe_is():
    def with_target(name):
        ann = character(tactic=[{"do": "attack", "target": name}, "smart"])
        return adventure_of("sword-world", ann, FIGHT, against(monster("Boss")))

    assert [len(one.opening.combatant(0).sheet.rules) for one in with_target("Boss").fights] == [0, 1]
    assert "“Bos” is nobody in this fight" in refusal(with_target, "Bos")


def test_a_number_is_varied_in_one_scene_or_for_the_whole_party(write):
    path = write("rooms/gate.yaml", "{title: den, enemies: [{monster: goblin, count: 3}]}")
    assert "could be any of: gate.goblin.count, den.goblin.count" in refusal(gunbai.vary, path, "goblin")
    assert gunbai.vary(path).label == "den.goblin.count"
    assert most_numerous_foe(variables(path), scene=1).label == "gate.goblin.count"
    for way in ("gate.goblin", "1.goblin.count"):
        assert [len(names(scene)) for scene in gunbai.vary(path, way).at(5).scenes] == [6, 4]
    assert [one.opening.combatant(1).life for one in gunbai.vary(path, "den.life").at(50).fights] == [12, 50]
    assert [one.opening.combatant(0).life for one in gunbai.vary(path, "Ann.life").at(20).fights] == [20, 20]


def test_the_json_schema_takes_adventures_and_marks_their_mistakes():
    validator = jsonschema.Draft202012Validator(json_schema())
    texts = [path.read_text(encoding="utf-8") for path in gunbai.bundled_adventures().values()]
    with gunbai.language("ja"):
        texts += [starter_text(game, adventure=True) for game in ("sw", "wg")]
    for text in texts:
        validator.validate(YAML(typ="safe").load(text))
    base = {"game": "sword-world", "party": "party.yaml"}
    assert validator.is_valid(base | {"scenes": ["a.yaml", {"encounter": "b.yaml", "chance": "1/6"}]})
    for wrong in ({"scenes": [{"enemis": []}]}, {"scenes": ["a.yaml"], "between": "naps"}, {"scenes": []}):
        assert not validator.is_valid(base | wrong)


SPELL = {"name": "Balm", "school": "holy", "cost": 1, "range": 10, "kind": "heal", "key": 10}


@pytest.mark.parametrize("key", ["distance", "spells", "encounter", "title"])
def test_a_scenes_key_with_no_value_is_as_if_left_out(key):
    shared = {"distance": 30, "spells": [SPELL]}
    blank, absent = (
        adventure_of("sword-world", character(), scene, **shared).scenes[0].encounter
        for scene in (FIGHT | {key: None}, FIGHT)
    )
    assert (blank.title, blank.data) == (absent.title, absent.data)
    assert blank.data["distance"] == 30


def test_so_is_the_adventures_and_a_named_encounters(write):
    priest = character(skills={"priest": 1})
    [scene] = adventure_of("sword-world", priest, FIGHT | {"spells": [SPELL]}, spells=None).scenes
    assert scene.encounter.data["spells"] == [SPELL]
    path = write("rooms/gate.yaml", gate=GATE.replace("distance: 7", "distance:\ntitle:"))
    path.write_text("distance: 30\n" + path.read_text())
    [gate] = gunbai.load(path).scenes
    assert (gate.title, gate.encounter.data["distance"]) == ("gate", 30)


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("name", ["Orc", "Golem Mk-2"])
def test_an_untitled_fight_takes_its_first_foes_name_as_it_is_written(name, count):
    adventure = adventure_of(
        "sword-world", character(), against(monster(name, count=count), monster("Golem"))
    )
    assert adventure.scenes[0].title == name
