import re
from pathlib import Path

import gunbai

PAGE = (Path(__file__).parents[2] / "docs" / "wizards-garden-files.md").read_text(encoding="utf-8")


def first_block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_example_file_loads():
    assert gunbai.loads(first_block("yaml")).opening.headcount() == 3


def test_the_example_of_choosing_runs(capsys):
    exec(first_block("python"), {})
    assert "火の雨 (improvised) → ウルフ1, ウルフ2, ウルフ3" in capsys.readouterr().out
