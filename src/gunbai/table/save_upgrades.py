"""How older saves of a live table become present ones."""

import json

from gunbai.core.upgrading import Upgrades, add, change

# Format 1 kept the element of a Sword World spell, improvised and waiting for a roll, as its bit.
ELEMENTS_1 = {"0": "none", "1": "fire", "2": "cold", "4": "lightning", "8": "earth", "16": "poison"}


def _with_element_named(text: str) -> str:
    answers = json.loads(text)
    if (element := ELEMENTS_1.get(str(answers.get("element")))) is None:
        return text
    return json.dumps(answers | {"element": element}, ensure_ascii=False)


UPGRADES: Upgrades = {
    1: {
        "Seat": [add("usual_tactic", "")],
        "Moment": [add("progress", None), add("known", [])],
        "Submission": [change("answers", _with_element_named)],
    },
}
