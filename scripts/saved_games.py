"""Write the saved games that the tests open, one of each game: `python -m scripts.saved_games`.

Run it only when the format is changed on purpose. Once a format is released, keep its files and add new ones.
"""

import json
from pathlib import Path
from typing import Any

import gunbai
from gunbai.core.combatant import Side
from gunbai.table import Store, Table
from gunbai.table.database import FILE_NAME, FORMAT
from gunbai.table.views import WantedRoll

FOLDER = Path(__file__).parent.parent / "tests" / "table" / f"format-{FORMAT}"
EXAMPLES = ("goblin-camp", "rogue-wizard")


def essentials(table: Table) -> dict[str, Any]:
    """What must come back, apart from wording."""
    view = table.view()
    return {
        "round": view.round,
        "lines": [sum(len(part.lines) for part in log) for log in (view.log, table.players_view().log)],
        "wanted": view.prompt.dice if isinstance(view.prompt, WantedRoll) else None,
        "life": {card.name: card.figure.life and card.figure.life.value for card in view.cards},
        "conditions": sum(len(card.figure.conditions) for card in view.cards),
        "hidden": [card.name for card in view.cards if card.hidden],
    }


def play(table: Table) -> None:
    """A round and some rulings, stopping in the middle of an action that wants real dice."""
    table.proceed(table.revision)
    while table.view().round < 2:
        table.follow_tactics(table.revision)
    last = len(table.view().cards) - 1
    table.add(table.revision, table.entry(last), Side.ENEMIES, hidden=True)
    table.set_points(table.revision, 0, life=5)
    table.submit(table.revision, 0, "modifier", {})
    table.roll_command(table.revision, "S2D6")
    table.set_control(table.revision, Side.PARTY, own_dice=True)
    while not isinstance(table.view().prompt, WantedRoll):
        table.follow_tactics(table.revision)


def main() -> None:
    (FOLDER / FILE_NAME).unlink(missing_ok=True)
    with Store(FOLDER) as store:
        tables = [store.start(gunbai.load(example), seed=1) for example in EXAMPLES]
        for table in tables:
            play(table)
        saved = json.dumps({table.id: essentials(table) for table in tables}, ensure_ascii=False, indent=2)
    (FOLDER / "essentials.json").write_text(saved + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
