import contextlib
import copy
import json
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gunbai
from gunbai.core import codec
from gunbai.files.yaml_reader import YamlReader
from tests.encounters import EXAMPLES, HERO, OGRE, melee, melee_data

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def example(name):
    return gunbai.bundled_examples()[name].read_text(encoding="utf-8")


def state(encounter):
    return codec.dumps(encounter.opening)


def problems(text):
    with pytest.raises(gunbai.BadInput) as caught:
        gunbai.loads(text, source="f.yaml")
    return caught.value.lines


TYPINGS = {
    "full-width digits": lambda text: re.sub(r"(?<=: )-?\d+(?=[,}\n])", lambda m: m[0].translate(WIDE), text),
    "plus signs": lambda text: re.sub(r"(?<=: )(\d+)(?=[,}\n])", r"+\1", text),
    "full-width colons": lambda text: text.replace(": ", "：").replace(":\n", "：\n"),
    "full-width spaces": lambda text: text.replace("  ", "　"),
    "full-width brackets": lambda text: text.translate({ord(mark): WIDE[ord(mark)] for mark in "{}[],#"}),
    "capital keys": lambda text: re.sub(r"[a-z_]+:", lambda m: m[0].upper(), text),
    "capital values": lambda text: re.sub(r"basic|sword-world|sure-hit|small", lambda m: m[0].title(), text),
    "full-width keys": lambda text: re.sub(r"[a-z_]+:", lambda m: m[0].translate(WIDE), text),
    "Japanese keys": lambda text: (
        text.replace("game:", "ｹﾞｰﾑ:").replace(" name:", " 名前:").replace("enemies:", "敵:")
    ),
    "empty values": lambda text: re.sub(r"(    count: \d+\n)", r"\1    tactic:\n", text),
    "no space after colons": lambda text: text.replace(": ", ":"),
}


@pytest.mark.parametrize("name", ["bench-melee", "wolves"])
@pytest.mark.parametrize("typing", TYPINGS)
def test_a_file_as_people_type_it_is_the_same_fight(name, typing):
    typed = TYPINGS[typing](example(name))
    assert typed != example(name)
    assert state(gunbai.loads(typed)) == state(gunbai.load(name))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("name", ["bench-melee", "wolves"])
def test_a_file_as_windows_saves_it_is_the_same_fight(tmp_path, name, encoding):
    path = tmp_path / "私の 遭遇.yaml"
    path.write_text(example(name), encoding=encoding, newline="\r\n")
    assert state(gunbai.load(path)) == state(gunbai.load(name))


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_bytes(bytes(range(256)) * 9)
    with pytest.raises(gunbai.BadInput, match="UTF-8"):
        gunbai.load(tmp_path / "a.yaml")


def test_the_users_own_file_wins_over_an_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wolves").mkdir()
    assert gunbai.load("Wolves").title == gunbai.load("wolves").title == "森の狼"
    (tmp_path / "wolves.yaml").write_text(json.dumps(melee_data()))
    assert state(gunbai.load("wolves")) == state(melee())


def test_loading_imports_only_the_game_that_is_named():
    code = "import sys, gunbai; gunbai.load('wolves'); print('gunbai.sword_world.game' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


MISTAKEN = """\
ゲーム: ソード・ワールド
パーティ:
  - 名前: ガイ
    abilities:
      dexterity: 14
      敏捷度: たくさん
      inteligence: 10
      strength: 16
      筋力: 16
      life: 18
      life: 18
      mind: 99999
敵:
  - {monster: ゴブリソ}
"""


def test_every_problem_is_listed_at_once_with_its_line_and_mend():
    expected = [
        "f.yaml:4: パーティ > ガイ > abilities: “intelligence” is missing",
        "f.yaml:6: パーティ > ガイ > abilities > 敏捷度: Write a whole number here, not “たくさん”",
        "f.yaml:7: .*Did you mean “intelligence”",
        "f.yaml:9: .*“筋力” means the same as “strength”",
        "f.yaml:11: “life” is already given on line 10",
        "f.yaml:12: .*99999 is out of range",
        "f.yaml:14: .*Did you mean “ゴブリン”",
    ]
    for line, pattern in zip(problems(MISTAKEN), expected, strict=True):
        assert re.match(pattern, line), line


def test_problems_are_in_the_users_language():
    with gunbai.language("ja"):
        assert problems(MISTAKEN)[0].startswith(
            "f.yaml 4行目: パーティ > ガイ > abilities: 「知力」がありません"
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an encounter"),
        ("- a", "not an encounter"),
        ("title: a", "which game"),
        ("game: dnd", "sword-world"),
    ],
)
def test_a_file_must_name_its_game(text, cause):
    assert cause in problems(text)[0]


@pytest.mark.parametrize("content", [[HERO], HERO, {"パーティ": [HERO]}, melee_data()])
@pytest.mark.parametrize("named", ["仲間\\party 1.yaml", ["仲間/party 1.yaml"]])
def test_a_party_can_live_in_its_own_file(tmp_path, content, named):
    (tmp_path / "仲間").mkdir()
    (tmp_path / "仲間" / "party 1.yaml").write_text(json.dumps(content, ensure_ascii=False), encoding="cp932")
    (tmp_path / "a.yaml").write_text(json.dumps(melee_data() | {"party": named}))
    assert state(gunbai.load(tmp_path / "a.yaml")) == state(melee())


def test_a_problem_in_a_party_file_names_that_file(tmp_path):
    (tmp_path / "a.yaml").write_text(json.dumps(melee_data(["p.yaml"])))
    with pytest.raises(gunbai.BadInput, match=r"a\.yaml:1: .*p\.yaml: there is no such file"):
        gunbai.load(tmp_path / "a.yaml")
    (tmp_path / "p.yaml").write_text("# the party\n- " + json.dumps(HERO | {"count": -1}))
    with pytest.raises(gunbai.BadInput, match=r"p\.yaml:2: party > Guy > count"):
        gunbai.load(tmp_path / "a.yaml")


def test_text_with_no_folder_reads_no_files():
    assert "Other files cannot be read" in problems(json.dumps(melee_data(["p.yaml"])))[0]


OVERSIZED = {
    "size": ("#" * (2**20 + 1), "1 MiB"),
    "depth": ("a: " + "[" * 500_000, "32 levels"),
    "dashes": ("- " * 500_000, "32 levels"),
    "aliases": (
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20)),
        "100,000",
    ),
    "long aliases": (f"a: &a {'x' * 500_000}\nb: [{'*a,' * 9000}]", "100,000"),
    "count": (json.dumps(melee_data(enemies=[OGRE | {"count": 10**9}])), "500"),
    "headcount": (json.dumps(melee_data(enemies=[OGRE | {"count": 250}] * 2)), "limit is 500"),
    "digits": (json.dumps(melee_data(enemies=[OGRE | {"life": "9" * 500_000}])), "whole number"),
    "shared": (json.dumps(melee_data(enemies=[OGRE] * 400) | {"tactic": [{"do": "wait"}] * 200}), "10,000"),
    "lines": ("#\n" * 500_000, "100,000 lines"),
    "crowd": (
        "game: sw\nenemies:\n" + "".join(f"- monster: gobln{n}\n" for n in range(30_000)),
        "limit is 500",
    ),
    "party files": ("game: sw\nparty:\n" + "- a.yaml\n" * 400 + "#" * 900_000, "each time that it is named"),
    "spaces": ("a: b" + "　" * 300_000 + "c", "which game"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process's memory")
@pytest.mark.parametrize("name", OVERSIZED)
def test_a_limit_is_named_without_running_out_of_memory_or_time(tmp_path, name):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (300 << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    text, limit = OVERSIZED[name]
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "gunbai", "check", tmp_path / "a.yaml", "--lang", "en"]
    finished = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert (finished.returncode, limit in finished.stderr) == (2, True), finished.stderr[-300:]


def test_only_the_first_misspellings_cost_a_search_for_the_nearest_word(monkeypatch):
    searched = []
    monkeypatch.setattr("gunbai.schema.words.get_close_matches", lambda word, *_, n: searched.append(word))
    lines = problems(json.dumps(melee_data(enemies=[{"monster": f"gobln{n}"} for n in range(400)])))
    assert (len(searched), lines[-1]) == (50, "… and at least 50 more problems.")


def slots(data):
    """Every (container, key) in a tree."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else []
    return [slot for key in keys for slot in [(data, key), *slots(data[key])]]


TREES = [YamlReader().read(example(name), name).data() for name in EXAMPLES]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    99,
    9999,
    10**20,
    1.5,
    "",
    "x",
    "１",
    "{0}",
    [],
    [[]],
    [None],
    ["x"],
    {},
    {"x": 1},
]


@settings(max_examples=400)
@given(st.sampled_from(TREES), st.integers(0, 10**6), st.sampled_from(ODD_VALUES))
def test_any_value_anywhere_is_played_or_refused(tree, where, value):
    tree = copy.deepcopy(tree)
    container, key = slots(tree)[where % len(slots(tree))]
    container[key] = value
    with contextlib.suppress(gunbai.BadInput):
        referee = gunbai.Referee(gunbai.from_data(tree), seed=1)
        for _ in range(60):
            referee.step()
        assert referee.narrate()


@settings(max_examples=150)
@given(
    st.sampled_from(EXAMPLES), st.floats(0, 1), st.integers(0, 9), st.text(" 　\n-:：,[]{}'#a1", max_size=3)
)
def test_no_slip_of_the_keyboard_crashes_loading(name, where, removed, inserted):
    text = example(name)
    at = int(where * len(text))
    with contextlib.suppress(gunbai.BadInput):
        assert gunbai.loads(text[:at] + inserted + text[at + removed :]).opening.headcount() >= 2


@pytest.mark.parametrize("typed", ["ブロードソード", "ﾌﾞﾛｰﾄﾞ･ｿｰﾄﾞ", "ブロード ソード"])
def test_a_known_name_may_be_spelled_any_way_and_keeps_its_spelling(typed):
    def numbers(weapon):
        encounter = melee([HERO | {"weapons": [weapon]}])
        with gunbai.language("ja"):
            return str(encounter.game.summarize(encounter.opening, 0).numbers)

    assert numbers(typed) == numbers("ブロード・ソード").replace("ブロード・ソード", typed)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_english_in_utf_16_with_no_mark_is_not_taken_for_utf_8(tmp_path, encoding):
    text = "game: sword-world\ntitle: Duel\nparty: [{monster: wolf}]\nenemies: [{monster: goblin}]\n"
    (tmp_path / "a.yaml").write_text(text, encoding=encoding)
    assert gunbai.load(tmp_path / "a.yaml").title == "Duel"
