"""`gunbai check`: validate a file, and show what gunbai made of it."""

import gunbai
from gunbai.cli.options import AsJson, EncounterName
from gunbai.cli.output import print_json, say
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Check an encounter, and list each combatant's numbers to compare with the paper sheet.")


def command(encounter: EncounterName, as_json: AsJson = False) -> None:
    from itertools import groupby

    from gunbai.core.combatant import Side

    loaded = gunbai.load(encounter)
    game, fight = loaded.game, loaded.opening
    sheets = [(one.side, game.summarize(fight, one.index)) for one in fight.principals()]
    if as_json:
        combatants = [
            {
                "name": sheet.name,
                "side": side.value,
                "numbers": list(sheet.numbers),
                "notes": list(sheet.notes),
            }
            for side, sheet in sheets
        ]
        print_json(
            {
                "game": game.key,
                "title": loaded.title,
                "combatants": combatants,
                "left_out": game.left_out(fight),
            }
        )
        return

    from rich.cells import cell_len, set_cell_size

    say(_("{title} ({game}): no problems found.").format(title=loaded.title, game=game.title()))
    if left_out := game.left_out(fight):
        say("", _("Forecasts leave out:"), *(f"  {thing}" for thing in left_out))
    for (side, numbers, notes), alike in groupby(
        sheets, lambda pair: (pair[0], pair[1].numbers, pair[1].notes)
    ):
        heading = _("{names} (party)") if side is Side.PARTY else _("{names} (enemies)")
        say("", heading.format(names=", ".join(sheet.name for _side, sheet in alike)))
        width = max((cell_len(label) for label, _value in numbers), default=0)
        say(*(f"  {set_cell_size(label, width)}  {value}" for label, value in numbers))
        say(*(f"  * {note}" for note in notes))
