import pytest
from jsonschema import Draft202012Validator

import gunbai
from gunbai.files.examples import example_text, starter_text
from gunbai.files.json_schema import json_schema
from gunbai.files.yaml_reader import YamlReader
from gunbai.games import GAMES
from tests.encounters import EXAMPLES, HERO, OGRE, melee_data


@pytest.fixture(scope="module")
def editor():
    Draft202012Validator.check_schema(json_schema())
    return Draft202012Validator(json_schema())


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_editor_accepts_the_examples(editor, name):
    editor.validate(YamlReader().read(example_text(name), name).data())


@pytest.mark.parametrize("game", list(GAMES))
@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_editor_accepts_the_starters(editor, game, language):
    with gunbai.language(language):
        editor.validate(YamlReader().read(starter_text(game), game).data())


def test_an_editor_accepts_party_files_and_bundled_monsters(editor):
    editor.validate(melee_data(enemies=[{"monster": "ゴブリン", "数": 2}]) | {"party": "party.yaml"})


@pytest.mark.parametrize(
    "data",
    [
        melee_data() | {"game": "chess"},
        melee_data() | {"tactic": "clever"},
        melee_data([HERO | {"agilty": 3}]),
        melee_data(enemies=[OGRE | {"life": 10**6}]),
        melee_data(enemies=[{"name": "nothing else"}]),
    ],
)
def test_an_editor_marks_mistakes(editor, data):
    assert not editor.is_valid(data)
