"""What is in the zip."""

import re
import tomllib
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import pytest

PROJECT = Path(__file__).parents[2] / "pyproject.toml"
LONGEST_PATH = 260


@pytest.fixture(scope="module")
def names(archive):
    with ZipFile(archive) as opened:
        return opened.namelist()


def test_it_is_one_small_folder_with_one_program_to_click(archive, names):
    parts = [PurePosixPath(name).parts for name in names]
    assert archive.stat().st_size < 60_000_000
    assert len({path[0] for path in parts}) == 1
    assert {path[1] for path in parts if path[1:]} == {"gunbai.exe", "README.txt", "licenses", "python"}


def test_any_unzipper_can_extract_it_deep_in_a_users_folders(names):
    assert [name for name in names if not name.isascii() or len(name) > LONGEST_PATH / 2] == []
    assert len({name.lower() for name in names}) == len(names)


def test_it_holds_nothing_for_linux_or_wine(names):
    assert [name for name in names if name.endswith(".so") or "bcryptprimitives" in name] == []


def test_each_part_has_its_licence(names):
    def plain(name):
        return re.sub(r"[-_.]", "", name.lower())

    licensed = {plain(found[1]) for name in names if (found := re.match(r"[^/]+/licenses/(.+)-.+/.", name))}
    installed = [found[1] for name in names if (found := re.search(r"([^/-]+)-[^/]+\.dist-info/$", name))]
    required = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    parts = ["gunbai", "python", "openssl", *installed, *(line.partition(">")[0] for line in required)]
    assert set(map(plain, parts)) - licensed == set()
