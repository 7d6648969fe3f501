from pathlib import Path

from gunbai.sword_world.schema.encounter import RuleSettings
from gunbai.sword_world.state.terms import OPTION_NAMES, Action

PAGE = (Path(__file__).parents[2] / "docs" / "sword-world-rules.md").read_text(encoding="utf-8")


def test_the_manual_names_every_action_option_and_setting():
    words = [*(action.value for action in Action), *OPTION_NAMES.values(), *RuleSettings.model_fields]
    assert [word for word in words if f"`{word}`" not in PAGE] == []
