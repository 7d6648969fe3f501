import tomllib
from pathlib import Path

import pytest

from gunbai.notation import roll

FLAGS = ("secret", "success", "failure", "critical", "fumble")
HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "bcdice_answers.toml").read_text(encoding="utf-8"))["cases"]
BCDICE_SUITE = HERE.parents[2] / "shared" / "bcdice" / "SwordWorld.toml"


def answer(command, dice):
    result = roll(command, dice)
    return result.text, [flag for flag in FLAGS if getattr(result, flag)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"])
def test_a_command_is_answered_as_bcdice_answers_it(case):
    assert answer(case["command"], case["dice"]) == (case["text"], case.get("flags", []))


@pytest.mark.skipif(not BCDICE_SUITE.exists(), reason="BCDice's SwordWorld.toml is not beside the checkout")
def test_every_case_of_bcdices_own_suite_passes():
    cases = tomllib.loads(BCDICE_SUITE.read_text(encoding="utf-8"))["test"]
    assert len(cases) == 230
    for case in cases:
        dice = [die["value"] for die in case["rands"]]
        assert answer(case["input"], dice) == (case["output"], [flag for flag in FLAGS if case.get(flag)])
