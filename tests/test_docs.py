import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["docs/api.md", "docs/forecasts.md", "docs/live-games.md"])
def test_the_api_examples_run(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    "line", "".join(blocks("docs/commands.md", "sh") + blocks("docs/forecasts.md", "sh")).splitlines()
)
def test_the_command_examples_run(cli, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _gunbai, command, *arguments = shlex.split(line)
    assert (
        cli(command, *arguments, *(["-n", 20] if command in ("sim", "advise", "balance") else [])).code == 0
    )


def test_the_encounter_examples_load(cli, tmp_path):
    examples = [
        block for block in blocks("docs/encounter-files.md", "yaml") if block.startswith(("game", "ゲーム"))
    ]
    assert examples
    for number, example in enumerate(examples):
        (tmp_path / f"{number}.yaml").write_text(example, encoding="utf-8")
        assert cli("check", tmp_path / f"{number}.yaml").err == ""


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
