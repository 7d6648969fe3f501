"""A forecast in words and figures."""

from collections import defaultdict

from gunbai.analysis.chance import percent
from gunbai.analysis.forecast import CombatantForecast, Ending, Forecast
from gunbai.analysis.report import Bar, Chart, Report, Table, chance_bar, engine_notes, played_note, title_of
from gunbai.core.combatant import Side
from gunbai.core.fight import LAST_ROUND
from gunbai.core.game import Game
from gunbai.locale import N_, listed, translator

_ = translator("analysis")

MOST_BARS = 12
MOST_NAMES = 6

OUTCOME_LABELS = {
    "party": N_("The party wins"),
    "enemies": N_("The party is wiped out"),
    "escaped": N_("The party escapes"),
    "draw": N_("Draw"),
    "peace": N_("Settled by talk"),
}
SIDE_LABELS = {Side.PARTY: N_("Party"), Side.ENEMIES: N_("Enemies")}
TACTIC_LABELS = {
    "smart": N_("smart (sensible play)"),
    "basic": N_("basic (attack the first foe)"),
    "rules": N_("their own rules"),
}
# By the least chance of a wipe-out that earns each. A likely parley or draw is told ahead of the lesser ones.
GRAVE_DANGERS = (
    (0.9, N_("Hopeless: the party is almost sure to be wiped out.")),
    (0.6, N_("Deadly: the party will probably be wiped out.")),
    (0.35, N_("A toss-up: either side could win.")),
)
LESSER_DANGERS = (
    (0.1, N_("Dangerous: the party is favoured, but could well be wiped out.")),
    (0.01, N_("Risky: the party should win, but bad dice could wipe it out.")),
)


def forecast_report(forecast: Forecast) -> Report:
    encounter = forecast.encounter
    sides = {side: [one for one in forecast.combatants if one.side is side] for side in Side}
    summary = _("The party wins {win} of fights. One of the party dies in {death}.")
    tactics = _("Tactics assumed: the party, {party}; the enemies, {enemies}.")
    return Report(
        title=title_of(encounter),
        verdict=verdict(forecast),
        summary=[
            summary.format(win=percent(forecast.win.estimate), death=percent(forecast.any_death.estimate)),
            tactics.format(party=_tactics(sides[Side.PARTY]), enemies=_tactics(sides[Side.ENEMIES])),
        ],
        charts=[_chances(forecast), _rounds(forecast)],
        tables=[_table(encounter.game, side, combatants) for side, combatants in sides.items()],
        notes=_notes(forecast),
    )


def verdict(forecast: Forecast) -> str:
    if forecast.win.margin > 0.2:
        return _("Too few fights were played to judge.")
    for least, words in GRAVE_DANGERS:
        if forecast.loss.estimate >= least:
            return _(words)
    if forecast.chance("peace").estimate >= 0.5:
        return _("Peaceful: this will probably be settled by talk.")
    if forecast.chance("draw").estimate >= 0.35:
        return _("Indecisive: often neither side wins.")
    for least, words in LESSER_DANGERS:
        if forecast.loss.estimate >= least:
            return _(words)
    if forecast.any_death.estimate >= 0.01:
        return _("Costly: the party should win, but somebody could die.")
    if forecast.any_fall.estimate >= 0.1:
        return _("Fairly safe: the party should win, though somebody may fall.")
    return _("Safe: the party is in little danger.")


def _tactics(combatants: list[CombatantForecast]) -> str:
    users = defaultdict(list)
    for combatant in combatants:
        users[_(TACTIC_LABELS[combatant.tactic])].append(combatant.name)
    if len(users) == 1:
        return next(iter(users))
    return listed(
        _("{tactic} for {names}").format(
            tactic=tactic, names="/".join(names[:MOST_NAMES]) + ("…" if names[MOST_NAMES:] else "")
        )
        for tactic, names in users.items()
    )


def _chances(forecast: Forecast) -> Chart:
    tones = {"party": "good", "enemies": "bad"}
    bars = [
        chance_bar(_(OUTCOME_LABELS[outcome]), forecast.chance(outcome), tones.get(outcome, "plain"))
        for outcome in forecast.outcomes
    ]
    bars.append(chance_bar(_("One of the party falls"), forecast.any_fall, "warning"))
    bars.append(chance_bar(_("One of the party dies"), forecast.any_death, "bad"))
    return Chart(_("Chances, with 95% intervals"), bars)


def _rounds(forecast: Forecast) -> Chart:
    """Equal spans of rounds, with the rare shortest and longest fights in the bars at the ends."""
    rounds = forecast.rounds
    first, last = forecast.round_by_which(0.005), forecast.round_by_which(0.99)
    span = (last - first) // MOST_BARS + 1
    starts = [min(rounds), *range(first + span, last + 1, span)]
    shares = {}
    for start, end in zip(starts, [*starts[1:], max(rounds) + 1], strict=True):
        label = str(start) if end == start + 1 else f"{start}-{end - 1}"
        shares[label] = sum(rounds.get(number, 0) for number in range(start, end)) / forecast.fights
    heading = _("Rounds taken: {mean:.1f} on average, and 9 fights in 10 end by round {most}")
    return Chart(
        heading.format(mean=forecast.mean_rounds, most=forecast.round_by_which(0.9)),
        [Bar(label, share / max(shares.values()), percent(share)) for label, share in shares.items()],
    )


def _table(game: Game, side: Side, combatants: list[CombatantForecast]) -> Table:
    columns = [_(SIDE_LABELS[side]), _("Falls"), _("Dies"), game.life_left_heading(), _("Damage dealt")]
    rows = [
        [
            one.name,
            percent(one.falls.estimate),
            percent(one.dies.estimate),
            f"{one.life_left:.1f}/{one.max_life}",
            f"{one.damage_dealt:.1f}",
        ]
        for one in combatants
    ]
    if any(one.max_mind for one in combatants):
        columns.insert(-1, _("Mind left"))
        for row, one in zip(rows, combatants, strict=True):
            row.insert(-1, f"{one.mind_left:.1f}/{one.max_mind}" if one.max_mind else "-")
    return Table(columns, rows)


def _notes(forecast: Forecast) -> list[str]:
    encounter = forecast.encounter
    notes = [
        _(
            "A lost fight is a party wiped out: nobody is left fighting, even if nobody has died yet. "
            "What the winners then do is not counted among the deaths."
        )
    ]
    if forecast.timeouts:
        message = _("{count:,} of the draws were still undecided after round {round}.")
        notes.append(message.format(count=forecast.timeouts, round=LAST_ROUND))
    notes += [
        _("Not played: {thing}").format(thing=thing) for thing in encounter.game.left_out(encounter.opening)
    ]
    if forecast.ending is not Ending.COMPLETE:
        message = (
            _("Interrupted: the chance to win is known to within {points:.1f} points.")
            if forecast.ending is Ending.STOPPED
            else _("Stopped early to save time: the chance to win is known to within {points:.1f} points.")
        )
        notes.append(message.format(points=forecast.win.margin * 100))
    return [*notes, *engine_notes(), played_note(forecast.fights, forecast.seconds, forecast.seed)]
