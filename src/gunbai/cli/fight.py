"""`gunbai fight`: one fight, played by the tactics and narrated."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, Seed, TypedDice, throws
from gunbai.cli.output import print_json, say, warn
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.core.referee import Referee

_ = translator("cli")

HELP = N_("Play one fight or adventure by the tactics and narrate it.")

Replay = Annotated[
    int | None,
    typer.Option(
        "--replay",
        metavar="N",
        min=1,
        max=10**12,
        help=N_("Play fight number N, from 1, of the forecast that has the same --seed."),
    ),
]


def command(
    encounter: EncounterName,
    seed: Seed = None,
    dice: TypedDice = None,
    replay: Replay = None,
    as_json: AsJson = False,
) -> None:
    from gunbai.analysis.forecast import numbered_fight
    from gunbai.core.dice import DiceError, DiceWanted, fresh_seed
    from gunbai.core.playthrough import referee_of

    if replay is not None and (seed is None or dice is not None):
        raise BadInput(_("--replay needs the forecast's --seed, and cannot be used with --dice."))
    loaded = gunbai.load(encounter)
    if dice is None:
        seed = fresh_seed() if seed is None else seed
        referee = numbered_fight(loaded, seed, replay or 1)
    else:
        referee = referee_of(loaded, throws(dice), seed=seed)
    try:
        referee.play_out()
    except DiceError as error:
        wanted = {"who": error.who, "purpose": error.purpose, "count": error.count, "sides": error.sides}
        _show(referee, as_json, seed=seed, wanted=wanted)
        mend = (
            [_("Add it to --dice, or give --seed to roll the rest.")] if isinstance(error, DiceWanted) else []
        )
        raise BadInput(referee.explain_dice(error), *mend) from None
    unused = referee.unused_dice
    _show(referee, as_json, seed=seed, unused_dice=unused)
    if unused:
        typed = " ".join(",".join(map(str, throw)) for throw in unused)
        warn(_("The fight ended with dice left over: {dice}").format(dice=typed))
    if dice is None and not as_json:
        say("", _("Seed: {seed}").format(seed=seed))


def _show(referee: "Referee", as_json: bool, **more: Any) -> None:
    if as_json:
        print_json(referee.as_json() | more)
    else:
        say(referee.title, *referee.narrate())
