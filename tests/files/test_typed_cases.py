"""Files and sheets as people really typed them."""

import io
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

CASES = Path(__file__).parents[1] / "cases" / "typed"


def test_one_kanji_is_enough_to_tell_shift_jis(cli):
    assert "猫" in cli("check", CASES / "shift-jis.yaml").out


@pytest.mark.parametrize("language", ["en", "ja"])
def test_udonarium_keeps_what_is_in_braces_and_finds_agility(cli, tmp_path, language):
    file = tmp_path / "pieces.zip"
    assert cli("export", CASES / "braces.yaml", "-o", file, "--reveal", "--lang", language).code == 0
    with ZipFile(io.BytesIO(file.read_bytes())) as archive:
        hero, goblin = (ElementTree.fromstring(archive.read(name)) for name in archive.namelist())
    assert "魔剣(炎)" in hero.findtext("chat-palette")
    assert not set("{}｛｝") & set(hero.findtext("chat-palette"))
    agilities = [[one.text for one in piece.findall(".//data[@name='敏捷度']")] for piece in (hero, goblin)]
    assert agilities == [["14"], ["13"]]
