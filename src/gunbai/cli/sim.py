"""`gunbai sim`: the forecast."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, Force, Jobs, Seed, fights_option
from gunbai.cli.output import print_json, save, say, warn
from gunbai.cli.waiting import INTERRUPTED, Waiting, crew_at_hand
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.analysis.forecast import Forecast

_ = translator("cli")

HELP = N_("Forecast a fight or an adventure by playing it many times.")

Fights = Annotated[
    int | None,
    fights_option(N_("How many fights to play, 1 or more. The default is enough to be within half a point.")),
]
Show = Annotated[
    Literal["win", "loss", "escape", "draw", "peace", "fall", "death"] | None,
    typer.Option(
        "--show",
        metavar="KIND",
        help=N_("Also narrate one of the fights: win, loss, escape, draw, peace, fall or death."),
    ),
]
Html = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help=N_("Also write a report with charts to FILE."))
]
Plans = Annotated[
    bool,
    typer.Option("--plans", help=N_("Also search for each side's best plan, which takes about 10 seconds.")),
]


def command(
    encounter: EncounterName,
    fights: Fights = None,
    seed: Seed = None,
    jobs: Jobs = None,
    show: Show = None,
    html: Html = None,
    plans: Plans = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    with crew_at_hand(jobs, fights) as crew:
        from gunbai.analysis.play_range import with_plan
        from gunbai.analysis.simulation import Stopped
        from gunbai.files.writing import check_writable
        from gunbai.schema.encounter import SIDES

        loaded = gunbai.load(encounter)
        if html is not None:
            check_writable(html, overwrite=force)
        with Waiting() as waiting:
            stop, progress = waiting.interrupted, waiting.progress
            try:
                forecast = gunbai.simulate(
                    loaded, fights, seed=seed, executor=crew, progress=progress, stop=stop
                )
            except Stopped:
                warn(_("Interrupted before any fight had ended."))
                raise typer.Exit(INTERRUPTED) from None
            with suppress(Stopped):
                forecast = gunbai.with_range(forecast, executor=crew, stop=stop)
                for side in SIDES if plans else ():
                    plan = gunbai.plan(loaded, side, seed=seed, executor=crew, progress=progress, stop=stop)
                    forecast = with_plan(forecast, plan)
    try:
        if as_json:
            _print_as_json(forecast, show)
        else:
            _print_for_people(forecast, show)
    finally:  # even if whoever was reading has had enough
        if html is not None:
            from gunbai.analysis.html_report import html_report

            save(html, html_report(forecast), overwrite=force)
    if waiting.interrupted():
        raise typer.Exit(INTERRUPTED)


def _print_as_json(forecast: "Forecast", show: str | None) -> None:
    from gunbai.analysis.verdict import verdict

    result = {"verdict": verdict(forecast), **forecast.as_json()}
    if show is not None:
        result["shown"] = forecast.replay(show).as_json() if show in forecast.samples else None
    print_json(result)


def _print_for_people(forecast: "Forecast", show: str | None) -> None:
    from gunbai.analysis.adventure_report import report_of
    from gunbai.cli.drawing import draw_report

    draw_report(report_of(forecast, brief=True))
    is_adventure = isinstance(forecast.encounter, gunbai.Adventure)
    if show is None:
        if "loss" in forecast.samples:
            say(
                _("To read a lost evening, add --show loss.")
                if is_adventure
                else _("To read a fight that the party loses, add --show loss.")
            )
    elif show in forecast.samples:
        heading = (
            _("Run {number} (gunbai fight … --seed {seed} --replay {number})")
            if is_adventure
            else _("Fight {number} (gunbai fight … --seed {seed} --replay {number})")
        )
        say(
            "",
            heading.format(number=forecast.samples[show], seed=forecast.seed),
            *forecast.replay(show).narrate(),
        )
    else:
        say("", _("None of these fights is of the kind “{kind}”.").format(kind=show))
