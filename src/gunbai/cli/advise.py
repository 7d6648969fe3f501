"""`gunbai advise`: the best action for one combatant, at one moment of a fight."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

import gunbai
from gunbai.cli.options import AsJson, EncounterName, TypedDice, throws
from gunbai.cli.output import print_json, say
from gunbai.cli.waiting import Waiting, exit_interrupted
from gunbai.errors import BadInput
from gunbai.locale import N_, translator

if TYPE_CHECKING:
    from gunbai.analysis.advice import Advice
    from gunbai.analysis.plan import Plan
    from gunbai.core.referee import Referee

_ = translator("cli")

HELP = N_("Rank one combatant's actions by the chance that its side wins.")
BRISK_SECONDS = 0.5  # for a whole turn, so that the command takes under a second, start-up included
LEAST_SECONDS = 0.05

Who = Annotated[
    str | None, typer.Argument(metavar="WHO", help=N_("Who decides. The default is the first of the party."))
]
Round = Annotated[
    int | None,
    typer.Option(
        "--round",
        metavar="N",
        min=1,
        max=200,
        help=N_("Play by the tactics up to round N, from 1 to 200. The default is their first decision."),
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=N_("Reach the moment on the dice of `gunbai fight --seed N`.")),
]
Rollouts = Annotated[
    int | None,
    typer.Option(
        "-n",
        "--rollouts",
        metavar="N",
        min=1,
        max=10**7,
        help=N_("About how many fights to play out for each decision, from 1 to 10,000,000."),
    ),
]
Seconds = Annotated[
    int | None,
    typer.Option(
        "--seconds",
        metavar="S",
        min=1,
        max=3600,
        help=N_("Think this long about each decision, from 1 to 3600."),
    ),
]
Everything = Annotated[bool, typer.Option("--all", help=N_("List every legal action, not only the best."))]
WithPlan = Annotated[
    bool, typer.Option("--plan", help=N_("First search for the side's best plan, and advise from that."))
]


def command(
    encounter: EncounterName,
    who: Who = None,
    in_round: Round = None,
    seed: Seed = None,
    dice: TypedDice = None,
    rollouts: Rollouts = None,
    seconds: Seconds = None,
    everything: Everything = False,
    with_plan: WithPlan = False,
    as_json: AsJson = False,
) -> None:
    from gunbai.analysis.simulation import Stopped
    from gunbai.analysis.subject import find_combatant
    from gunbai.core.dice import DiceError, fresh_seed

    loaded = gunbai.load(encounter)
    fight_seed = fresh_seed() if seed is None and dice is None else seed
    referee = gunbai.Referee(loaded, None if dice is None else throws(dice), seed=fight_seed)
    index = None if who is None else find_combatant(referee.fight, who)
    try:
        _play_until(referee, index, in_round)
    except DiceError as error:
        raise BadInput(referee.explain_dice(error)) from None
    so_far = referee.as_json()
    if not as_json:
        _draw_moment(referee, fight_seed)
    is_brisk = gunbai.COMPILED and (rollouts, seconds, seed) == (None, None, None)
    given: list[Advice] = []
    said: set[str] = set()
    with Waiting() as waiting, suppress(Stopped, DiceError):
        plan = None
        if with_plan:
            side = referee.fight.combatant(referee.fight.decider).side
            plan = gunbai.plan(
                loaded, side, seed=seed, jobs=None, progress=waiting.progress, stop=waiting.interrupted
            )
            if not as_json:
                _draw_plan(plan)

        def think(moment: "Referee") -> "Advice":
            budget = _brisk_share(given) if is_brisk else seconds
            return gunbai.advise(
                moment,
                rollouts=rollouts,
                seconds=budget,
                seed=seed,
                stop=waiting.interrupted,
                plan=plan,
                everything=everything,
            )

        for advice in _decisions(referee, think):
            given.append(advice)
            if not as_json:
                _draw_advice(advice, everything, said)
    if as_json:
        print_json({"fight": so_far, "seed": fight_seed, "decisions": [one.as_json() for one in given]})
    if waiting.interrupted():
        exit_interrupted()


def _brisk_share(given: list["Advice"]) -> float:
    """Half of the time that is left, since the turn may hold another decision."""
    return max(LEAST_SECONDS, (BRISK_SECONDS - sum(one.seconds for one in given)) / 2)


def _play_until(referee: "Referee", index: int | None, in_round: int | None) -> None:
    """Play by the tactics until `index`, or anyone of the party, decides in that round."""
    fight = referee.fight
    wanted = fight.party if index is None else fight.combatant(index).bit
    while not referee.over and (in_round is None or fight.round <= in_round):
        decider = referee.decider
        if decider is not None and decider.bit & wanted and in_round in (None, fight.round):
            return
        referee.step()
    name = _("The party") if index is None else fight.combatant(index).name
    if not referee.over:
        message = _("{name} has nothing to decide in round {round} of this fight.")
    elif in_round is not None and fight.round < in_round:
        message = _("This fight ended in round {last}.")
    else:
        message = _("{name} has nothing to decide before this fight ends in round {last}.")
    mend = _("Try another --round or --seed.")
    raise BadInput(message.format(name=name, round=in_round, last=fight.round), mend)


def _decisions(referee: "Referee", think: Callable[["Referee"], "Advice"]) -> Iterator["Advice"]:
    """The decider's decisions to the end of the round, each after taking the advice on the last."""
    fight = referee.fight
    me, number, is_first = fight.decider, fight.round, True
    while not referee.over and fight.round == number:
        if fight.decider == me and (is_first or len(referee.legal_choices()) > 1):
            advice = think(referee)
            yield advice
            referee.apply(advice.best.choice)
            is_first = False
        else:
            referee.step()


def _draw_moment(referee: "Referee", seed: int | None) -> None:
    from gunbai.analysis.advice_report import standings
    from gunbai.cli.drawing import draw_chart, draw_line

    draw_line(referee.title)
    if referee.fight.round > 1:
        again = "" if seed is None else _(" To read how it got here: gunbai fight … --seed {seed}")
        draw_line(_("The rounds before were played by the tactics.") + again.format(seed=seed), "dim")
    draw_chart(standings(referee.game, referee.fight))


def _draw_plan(plan: "Plan") -> None:
    from gunbai.analysis.plan_report import verdict

    say("", verdict(plan), *(order.text for order in plan.orders))


def _draw_advice(advice: "Advice", everything: bool, said: set[str]) -> None:
    """Notes that have been `said` already are not repeated."""
    from gunbai.analysis.advice_report import MOST_ROWS, advice_report
    from gunbai.cli.drawing import draw_report

    report = advice_report(advice, len(advice.choices) if everything else MOST_ROWS)
    say("")
    draw_report(replace(report, notes=[note for note in report.notes if note not in said]))
    said.update(report.notes)
