"""Output that cannot be written, and files that must outlive it."""

import os
import subprocess
import sys

import pytest

from tests.pasted import GOBLIN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits a process's files")


def run_without_room(*arguments, **options):
    import resource

    return subprocess.run(
        [sys.executable, "-B", "-m", "gunbai", *arguments, "--lang", "en"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        **options,
    )


@pytest.mark.parametrize("old", [{}, {"party.yaml": "my old party"}])
def test_a_write_that_fails_leaves_the_folder_as_it_was(tmp_path, old):
    for name, text in old.items():
        (tmp_path / name).write_text(text)
    finished = run_without_room("import", "-o", tmp_path / "party.yaml", "--force", input=GOBLIN)
    assert (finished.returncode, "party.yaml cannot be written" in finished.stderr) == (2, True)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == old


@pytest.mark.parametrize("command", ["roll 2D6", "sim wolves -n 20", "schema", "--help"])
def test_output_with_no_room_is_one_clear_line(tmp_path, command):
    with (tmp_path / "out").open("w") as out:
        finished = run_without_room(*command.split(), stdout=out)
    (line,) = finished.stderr.splitlines()
    assert (finished.returncode, line.startswith("The output cannot be written")) == (2, True)


def test_a_replaced_file_keeps_its_link_and_its_permissions(cli, tmp_path):
    file, link = tmp_path / "pieces.json", tmp_path / "link.json"
    file.write_text("old")
    file.chmod(0o640)
    link.symlink_to(file)
    assert cli("export", "wolves", "-o", link, "--force").code == 0
    assert (link.is_symlink(), file.stat().st_mode & 0o777, file.read_text()[0]) == (True, 0o640, "{")


def test_a_pipe_is_written_to_and_not_replaced(cli, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert cli("export", "wolves", "-o", pipe, "--force").code == 0
        assert (pipe.is_fifo(), reader.read(1)) == (True, b"{")
