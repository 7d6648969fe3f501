"""Combatants in a few words, from entries that may have mistakes."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from gunbai.core.game import SheetSummary
from gunbai.locale import listed, translator
from gunbai.web.prepare.shapes import Forms

_ = translator("web")

BRIEF_NUMBERS = 7


def name_of(entry: Any) -> str:
    name = entry.get("name", entry.get("monster", "")) if isinstance(entry, dict) else entry
    return str(name).strip() or _("No name")


def roll_call(entries: list[Any]) -> str:
    counts = [entry.get("count", 1) if isinstance(entry, dict) else 1 for entry in entries]
    names = [
        name_of(entry) + f" ×{count}" * (count != 1) for entry, count in zip(entries, counts, strict=True)
    ]
    return listed(names)


def sheet_alone(forms: Forms, entry: Any, settings: dict[str, Any] | None = None) -> SheetSummary | None:
    """The numbers of an entry outside any encounter, or None if it has mistakes."""
    return _sheet_alone(forms, json.dumps([entry, settings or {}])) if isinstance(entry, dict) else None


@lru_cache(maxsize=1024)
def _sheet_alone(forms: Forms, question: str) -> SheetSummary | None:
    entry, settings = json.loads(question)
    game, other = forms.game, dict(forms.layout.monster)
    alone = entry | {"name": name_of(entry), "count": 1, "tactic": None}
    with suppress(ValidationError):
        model = game.schema.model_validate(
            {"game": game.key, **settings, "party": [alone, other], "enemies": [other]}
        )
        return game.summarize(game.open_fight(model), 0)
    return None


def brief(forms: Forms, sheet: SheetSummary | None) -> str:
    numbers = [row for row in (sheet.numbers if sheet else ()) if row[0] not in forms.layout.minor_numbers]
    return " · ".join(f"{label} {value}" for label, value in numbers[:BRIEF_NUMBERS])
