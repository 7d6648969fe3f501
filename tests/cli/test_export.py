import json
from zipfile import ZipFile

import pytest

import gunbai

HEADCOUNT = len(gunbai.load("goblin-camp").opening.principals())


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names(finished):
    return [json.loads(line)["data"]["name"] for line in finished.out.splitlines()]


def test_the_default_is_a_ccfolia_paste_a_line(cli):
    finished = cli("export", "goblin-camp")
    assert len(names(finished)) == HEADCOUNT
    assert "ゴブリン" not in finished.out
    assert "--reveal" in finished.err
    assert "ホブゴブリン2" in names(cli("export", "goblin-camp", "--reveal"))


def test_a_foe_in_hiding_gets_a_piece_only_when_it_is_asked_for(cli):
    finished = cli("export", "worm-ambush")
    assert names(finished) == ["ガレス", "ノエル", "リタ"]
    assert "--only" in finished.err
    assert len(names(cli("export", "worm-ambush", "--only", "ウォーム1"))) == 1
    assert len(names(cli("export", "worm-ambush", "--reveal"))) == 5
    cli("export", "worm-ambush", "-o", "pieces.zip")
    assert len(ZipFile("pieces.zip").namelist()) == 3


def test_one_piece_keeps_the_name_that_it_has_among_all(cli):
    everyone = names(cli("export", "goblin-camp"))
    assert names(cli("export", "goblin-camp", "--only", "ゴブリン2", "--only", "ｾﾗ")) == [everyone[5], "セラ"]


def test_a_zip_is_named_for_its_encounter_and_replaced_only_when_asked(cli, tmp_path):
    file = tmp_path / "goblin-camp.zip"
    file.write_text("mine")
    assert (cli("export", "goblin-camp", "--format", "ユドナリウム").code, file.read_text()) == (2, "mine")
    assert cli("export", "goblin-camp", "--format", "udonarium", "--force").code == 0
    assert len(ZipFile(file).namelist()) == HEADCOUNT


@pytest.mark.parametrize(
    ("file", "start"), [("a.md", b"# "), ("a.TXT", b"A fight"), ("a.zip", b"PK"), ("a", b"{")]
)
def test_the_files_suffix_picks_the_format(cli, tmp_path, file, start):
    assert cli("export", "wolves", "-o", file).code == 0
    assert (tmp_path / file).read_bytes().startswith(start)


def test_a_log_is_of_the_fight_with_the_same_seed(cli):
    lines = cli("fight", "wolves", "--seed", 3, "--json").json["lines"]
    log = cli("export", "wolves", "--seed", 3, "--format", "text", "--reveal", "--json").json
    assert log["seed"] == 3
    assert [line for line in lines if line.strip() not in log["text"]] == []


@pytest.mark.parametrize(
    "options", ["--format pdf", "--only nobody", "--seed 1", "--format text --only オズ"]
)
def test_options_that_make_no_sense_exit_2(cli, options):
    finished = cli("export", "wolves", *options.split())
    assert (finished.code, finished.out) == (2, "")
    assert "--" in finished.err


def test_ccfolia_is_told_its_dice_bot_where_the_palette_needs_one(cli):
    assert "dice bot to ソード・ワールド" in cli("export", "goblin-camp").err
    assert "dice bot" not in cli("export", "wolves").err
