import re
from pathlib import Path

from gunbai.notation import roll

MANUAL = (Path(__file__).parents[2] / "docs" / "dice-commands.md").read_text(encoding="utf-8")


def test_the_manuals_tables_show_the_real_answers():
    rows = re.findall(r"^\| `(.+)` \| ([0-9,]+) \| `(.+)` \|$", MANUAL, re.MULTILINE)
    assert rows
    for command, dice, answer in rows:
        assert roll(command, [int(face) for face in dice.split(",")]).text == answer
