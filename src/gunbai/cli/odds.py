"""`gunbai odds`: exact chances for one combatant against another."""

from typing import Annotated, Any

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName
from gunbai.cli.output import print_json
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Give the exact odds of each attack and spell that one combatant can use on another.")

Attacker = Annotated[
    str | None, typer.Argument(metavar="WHO", help=N_("Who acts. The default is the first of the party."))
]
Target = Annotated[
    str | None, typer.Argument(metavar="TARGET", help=N_("A foe, or an ally. The default is the first foe."))
]
Show = Annotated[
    int | None,
    typer.Option("--show", metavar="N", min=1, help=N_("Chart the damage of action number N, from 1.")),
]
Also = Annotated[
    list[str] | None,
    typer.Option(
        "--try",
        metavar="RULE",
        help=N_('Add an action in a tactic rule\'s words: "do: attack, options: [power-damage, aim-leg]".'),
    ),
]


def command(
    encounter: EncounterName,
    attacker: Attacker = None,
    target: Target = None,
    show: Show = None,
    also: Also = None,
    as_json: AsJson = False,
) -> None:
    from gunbai.analysis.odds_report import odds_report
    from gunbai.cli.drawing import draw_report

    rules = [_rule(text) for text in also or []]
    comparison = gunbai.compare_odds(gunbai.load(encounter), attacker, target, also=rules)
    if show is not None and show > max(1, len(comparison.options)):
        raise BadInput(
            _("--show takes a number from 1 to {most}.").format(most=max(1, len(comparison.options)))
        )
    if as_json:
        print_json(comparison.as_json())
    else:
        draw_report(odds_report(comparison, None if show is None else show - 1), tables_first=True)


def _rule(text: str) -> dict[str, Any]:
    from gunbai.files.yaml_reader import read_yaml

    inside = text.strip()
    words = read_yaml(inside if inside.startswith(("{", "｛")) else f"{{{inside}}}", "--try").data()
    if not isinstance(words, dict):
        raise BadInput(_('--try takes words such as "do: attack, options: power-damage".'))
    return words
