"""`gunbai balance`: the curve of danger over one number of the file."""

import re
import unicodedata
from functools import partial
from typing import Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, Jobs, Seed, fights_option
from gunbai.cli.output import print_json, say
from gunbai.cli.waiting import crew_at_hand, search_and_report
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

_ = translator("cli")

HELP = N_("Vary a foe's count, or any number in the file, to find the value that meets a goal.")

NUMBER = "(-?[0-9]{1,9})"
SPAN = re.compile(rf"{NUMBER}(?:(?:-|\.\.|[~〜ー−]){NUMBER}(?:/([1-9][0-9]{{0,8}}))?)?")

NumberPath = Annotated[
    str | None,
    typer.Argument(
        metavar="NUMBER",
        help=N_(
            "A name, for its count, or a path such as ゴブリン.life. The default is the most numerous foe."
        ),
    ),
]
Values = Annotated[
    str | None,
    typer.Option(
        "--values", metavar="LIST", help=N_("Try just these: 1-8, or 10-40/5 in steps of 5, or 2,4,8.")
    ),
]
Win = Annotated[
    str | None,
    typer.Option(
        "--win",
        metavar="PERCENT",
        help=N_("The party must win at least this often. The default goal is --win 95 --death 5."),
    ),
]
Death = Annotated[
    str | None,
    typer.Option(
        "--death", metavar="PERCENT", help=N_("A death in the party must be less likely than this.")
    ),
]
Fall = Annotated[
    str | None,
    typer.Option("--fall", metavar="PERCENT", help=N_("A fall in the party must be less likely than this.")),
]
Fights = Annotated[int | None, fights_option(N_("How many fights for each value, 1 or more."))]
Listing = Annotated[bool, typer.Option("--list", help=N_("List the numbers that can be varied."))]


def command(
    encounter: EncounterName,
    path: NumberPath = None,
    values: Values = None,
    win: Win = None,
    death: Death = None,
    fall: Fall = None,
    fights: Fights = None,
    seed: Seed = None,
    jobs: Jobs = None,
    listing: Listing = False,
    as_json: AsJson = False,
) -> None:
    if listing:
        _list_numbers(encounter, as_json)
        return
    typed = {"win": win, "death": death, "fall": fall}
    limits = {name: _share(name, text) for name, text in typed.items() if text is not None}
    with crew_at_hand(jobs, fights) as crew:
        from gunbai.analysis.balance_report import balance_report, verdict
        from gunbai.analysis.curve import USUAL_GOAL, Goal

        search = partial(
            gunbai.balance,
            gunbai.vary(encounter, path),
            None if values is None else _values(values),
            goal=Goal(**limits) if limits else USUAL_GOAL,
            fights=fights,
            seed=seed,
            executor=crew,
        )
        search_and_report(search, verdict, balance_report, as_json)


def _list_numbers(encounter: str, as_json: bool) -> None:
    numbers = {one.label: one.value for one in gunbai.variables(encounter)}
    if as_json:
        print_json(numbers)
    else:
        say(*(f"{label} = {value}" for label, value in numbers.items()))


def _share(name: str, typed: str) -> float:
    """Below 1, only a % sign tells half a percent from one half."""
    match = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,6})?) *(%?)", unicodedata.normalize("NFKC", typed).strip())
    if match is None or float(match[1]) > 100:
        raise BadInput(_("--{name} takes a percentage from 0 to 100, such as 95.").format(name=name))
    number = float(match[1])
    if 0 < number < 1 and not match[2]:
        message = _(
            "--{name} takes a percentage. Write {percent:g}, or {number:g}% if that is what you mean."
        )
        raise BadInput(message.format(name=name, percent=number * 100, number=number))
    return number / 100


def _values(typed: str) -> list[int]:
    from gunbai.analysis.balance import MOST_VALUES

    text = re.sub(r"\s*([~〜/]|\.\.)\s*|\s+(-)\s+", r"\1\2", unicodedata.normalize("NFKC", typed).strip())
    spans = []
    for word in re.split(r"[,、\s]+", text):
        if (match := SPAN.fullmatch(word)) is None:
            raise BadInput(_("--values takes 1-8, 10-40/5 or 2,4,8, not “{word}”.").format(word=word))
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        spans.append(range(low, high + 1, int(match[3] or 1)))
    if sum(map(len, spans)) > MOST_VALUES:
        raise BadInput(_("--values takes at most {most} values.").format(most=MOST_VALUES))
    return [value for span in spans for value in span]
