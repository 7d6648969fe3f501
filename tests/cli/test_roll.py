import subprocess
import sys

import gunbai


def test_the_answer_is_bcdices_text_in_either_language(cli):
    for code in ("en", "ja"):
        finished = cli("roll", "K10+5", "--dice", "6,6 1,1", "--lang", code)
        assert (finished.code, finished.err) == (0, "")
        assert finished.out == "KeyNo.10c[10]+5 ＞ 2D:[6,6 1,1]=12,2 ＞ 7,**+5 ＞ 1回転 ＞ 12\n"


def test_an_english_terminal_is_told_what_the_japanese_means(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli("roll", "2D6>=7", "--dice", "3,3").out.endswith("失敗\n  失敗: failure\n")
    assert cli("roll", "2D6>=7", "--dice", "3,3", "--lang", "ja").out.endswith("＞ 失敗\n")


def test_a_repeat_needs_no_quotes(cli):
    assert cli("roll", "x2", "1D6", "--dice", "１，２").out == "#1\n(1D6) ＞ 1\n\n#2\n(1D6) ＞ 2\n"


def test_json_has_the_text_the_total_and_the_flags(cli):
    assert cli("roll", "S2D6>=30", "--dice", "6,6", "--json").json == {
        "text": "(2D6>=30) ＞ 12[6,6] ＞ 12 ＞ 自動的成功",
        "total": 12,
        "secret": True,
        "success": True,
        "failure": False,
        "critical": True,
        "fumble": False,
        "problem": None,
    }


def test_a_seed_gives_what_it_gives_in_python(cli):
    assert cli("roll", "20D6", "--seed", 5).out == gunbai.roll("20D6", seed=5).text + "\n"


def test_a_refusal_exits_2_and_shows_control_characters_as_text(cli):
    finished = cli("roll", "2D6\x1b[2J")
    assert (finished.code, finished.out) == (2, "")
    assert "at “\\x1b[2J”" in finished.err


def test_a_complaint_of_bcdices_is_printed_and_exits_2(cli):
    finished = cli("roll", "K101")
    assert (finished.code, finished.out) == (2, "キーナンバーは100までです\n")
    assert "use 0 to 100" in finished.err


def test_rolling_loads_no_heavy_library():
    script = "import sys; from gunbai.cli.app import run; run(['roll', '2D6']); print(*sys.modules)"
    output = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script], capture_output=True, check=True
    ).stdout
    assert b"gunbai.notation" in output.split()
    assert not {b"pydantic", b"numpy", b"nicegui", b"ruamel.yaml"} & set(output.split())
