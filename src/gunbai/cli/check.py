"""`gunbai check`: validate a file, and show what gunbai made of it."""

from itertools import groupby
from typing import TYPE_CHECKING, Any

import gunbai
from gunbai.cli.options import AsJson, EncounterName
from gunbai.cli.output import print_json, say
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.core.adventure import Scene

_ = translator("cli")

HELP = N_(
    "Check an encounter or an adventure, and list each combatant's numbers to compare with the paper sheet."
)


def command(encounter: EncounterName, as_json: AsJson = False) -> None:
    loaded = gunbai.load(encounter)
    scenes = loaded.scenes if isinstance(loaded, gunbai.Adventure) else ()
    sheets = _sheets(loaded, "party") + ([] if scenes else _sheets(loaded, "enemies"))
    if as_json:
        facts = {"game": loaded.game.key, "title": loaded.title, "combatants": sheets}
        print_json(
            facts
            | {"left_out": loaded.left_out()}
            | ({"scenes": list(map(_as_json, scenes))} if scenes else {})
        )
        return
    say(_("{title} ({game}): no problems found.").format(title=loaded.title, game=loaded.game.title()))
    if left_out := loaded.left_out():
        say("", _("Forecasts leave out:"), *(f"  {thing}" for thing in left_out))
    _show(sheets)
    for scene in scenes:
        chance = _("{scene} (a chance of {chance:.0%})").format(
            scene=scene.heading, chance=float(scene.chance)
        )
        say("", f"== {scene.heading if scene.chance == 1 else chance} ==")
        _show(_sheets(scene.encounter, "enemies"))


def _sheets(encounter: "gunbai.Encounter | None", side: str) -> list[dict[str, Any]]:
    if encounter is None:
        return []
    fight = encounter.opening
    sheets = [
        encounter.game.summarize(fight, one.index) for one in fight.principals() if one.side.value == side
    ]
    return [
        {"name": one.name, "side": side, "numbers": list(one.numbers), "notes": list(one.notes)}
        for one in sheets
    ]


def _as_json(scene: "Scene") -> dict[str, Any]:
    facts = {"number": scene.number, "title": scene.title, "chance": float(scene.chance)}
    if scene.encounter is None:
        return facts | {"kind": "rest", "minutes": scene.minutes}
    return facts | {"kind": "fight", "combatants": _sheets(scene.encounter, "enemies")}


def _show(sheets: list[dict[str, Any]]) -> None:
    from rich.cells import cell_len, set_cell_size

    for (side, numbers, notes), alike in groupby(
        sheets, lambda one: (one["side"], one["numbers"], one["notes"])
    ):
        heading = _("{names} (party)") if side == "party" else _("{names} (enemies)")
        say("", heading.format(names=", ".join(sheet["name"] for sheet in alike)))
        width = max((cell_len(label) for label, _value in numbers), default=0)
        say(*(f"  {set_cell_size(label, width)}  {value}" for label, value in numbers))
        say(*(f"  * {note}" for note in notes))
