import io

import pytest

import gunbai
from tests.pasted import ALTO, GOBLIN, GOBLIN_ENTRY, WOLF, WOLF_ENTRY, changed


@pytest.fixture
def pipe(monkeypatch):
    return lambda content: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_file_and_a_pipe_may_be_in_any_encoding(cli, pipe, tmp_path, encoding):
    content = GOBLIN.replace("\n", "\r\n").encode(encoding)
    file = tmp_path / "敵 1.txt"
    file.write_bytes(content)
    pipe(content)
    expected = {"game": "sword-world", "entries": [GOBLIN_ENTRY], "remarks": [], "skipped_lines": []}
    assert cli("import", file, "--json").json == cli("import", "--json").json == expected


@pytest.mark.parametrize(("language", "key"), [("en", "- name: "), ("ja", "- 名前: ")])
def test_what_it_writes_is_a_file_that_an_encounter_can_name(cli, pipe, tmp_path, language, key):
    pipe((ALTO + "武器：ダガー(3)\n鎧：クロース\n\n" + GOBLIN).encode())
    assert cli("import", "-", "-o", tmp_path / "all.yaml", "--lang", language).code == 0
    assert (tmp_path / "all.yaml").read_text("utf-8").startswith(key)
    encounter = gunbai.loads("game: sw\nparty: all.yaml\nenemies: [{monster: dog}]", folder=tmp_path)
    assert [one.max_life for one in gunbai.Referee(encounter).combatants] == [18, 12, 12]


def test_remarks_and_skipped_lines_stay_out_of_the_yaml(cli, pipe):
    pipe(("前置き。\nその続き。\n" + changed(GOBLIN, "特になし", "石化\x1b[2J") + "\nおわり。").encode())
    finished = cli("import")
    assert finished.out.startswith("- name: ゴブリン\n")
    assert "Forecasts leave it out" in finished.err
    assert "skipped as prose: 1-2, 14" in finished.err
    assert "\x1b" not in finished.out + finished.err


def test_a_nameless_block_takes_a_name(cli, pipe):
    pipe(changed(WOLF, "ウルフ\n", "").encode())
    assert cli("import", "--name", "ウルフ", "--game", "wg", "--json").json["entries"] == [WOLF_ENTRY]


def test_a_bad_block_exits_2_and_writes_nothing(cli, pipe, tmp_path):
    pipe(changed(GOBLIN, "防御点", "防護点").encode())
    finished = cli("import", "-o", tmp_path / "a.yaml", "--lang", "ja")
    assert (finished.code, finished.out, list(tmp_path.iterdir())) == (2, "", [])
    assert "ソード・ワールド2.x" in finished.err


def test_a_file_is_replaced_only_when_asked(cli, pipe, tmp_path):
    file = tmp_path / "a.yaml"
    file.write_text("mine")
    pipe(GOBLIN.encode())
    assert (cli("import", "-o", file).code, file.read_text()) == (2, "mine")
    assert cli("import", "-o", file, "--force").code == 0
    assert "ゴブリン" in file.read_text("utf-8")
