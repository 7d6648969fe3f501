"""`gunbai plan`: the best standing orders for one side."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, Force, Jobs, Seed, output_option
from gunbai.cli.output import save, say
from gunbai.cli.waiting import crew_at_hand, search_and_report
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Search for the standing orders under which one side wins most often.")

Side = Annotated[
    Literal["party", "enemies"],
    typer.Option("--side", metavar="SIDE", help=N_("Whose plan: party, which is the default, or enemies.")),
]
Seconds = Annotated[
    int | None,
    typer.Option(
        "--seconds",
        metavar="S",
        min=1,
        max=3600,
        help=N_(
            "Search for about this long, from 1 to 3600. The default is 5, or up to 15 for an adventure."
        ),
    ),
]
Output = Annotated[
    Path | None,
    output_option(N_("Also write the encounter or adventure to FILE, with the plan as its tactics.")),
]


def command(
    encounter: EncounterName,
    side: Side = "party",
    seconds: Seconds = None,
    seed: Seed = None,
    jobs: Jobs = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    with crew_at_hand(jobs) as crew:
        from gunbai.analysis.plan_report import plan_report, verdict
        from gunbai.files.writing import check_writable
        from gunbai.files.yaml_writer import as_yaml

        loaded = gunbai.load(encounter)
        if output is not None:
            check_writable(output, overwrite=force)
        search = partial(gunbai.plan, loaded, side, seconds=seconds, seed=seed, executor=crew)
        plan = search_and_report(search, verdict, plan_report, as_json)
    if output is not None:
        save(output, as_yaml(dict(plan.planned.data)), overwrite=force)
    elif plan.orders and not as_json:
        say(_("To keep the encounter with this plan in it, add -o FILE."))
