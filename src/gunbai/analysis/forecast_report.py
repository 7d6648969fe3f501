"""A forecast in words and figures."""

from collections import defaultdict
from dataclasses import replace

from gunbai.analysis.chance import Chance, percent, percent_in_words
from gunbai.analysis.forecast import CombatantForecast, Ending, Forecast
from gunbai.analysis.report import (
    Bar,
    Chart,
    Report,
    Table,
    chance_bar,
    engine_notes,
    left_out_of,
    played_note,
    title_of,
)
from gunbai.analysis.verdict import verdict
from gunbai.core.adventure import Adventure
from gunbai.core.combatant import Side
from gunbai.core.fight import LAST_ROUND
from gunbai.core.game import Game
from gunbai.locale import N_, listed, translator

_ = translator("analysis")

MOST_BARS = 12
MOST_NAMES = 6

WINS_BY = {
    "felled": N_("every foe felled"),
    "held": N_("a foe left helpless"),
    "surrendered": N_("a foe surrenders"),
    "fled": N_("a foe flees"),
}
WIPE_OUTS_BY = {"felled": N_("everyone felled"), "held": N_("somebody left helpless")}
PLAYS = {
    "casual": N_("As new players (casual)"),
    "smart": N_("With sensible play (smart)"),
    "party_plan": N_("With its best plan"),
    "enemies_plan": N_("Against the enemies’ best plan"),
}
SIDE_LABELS = {Side.PARTY: N_("Party"), Side.ENEMIES: N_("Enemies")}
TACTIC_LABELS = {
    "smart": N_("smart (sensible play)"),
    "casual": N_("casual (new players)"),
    "basic": N_("basic (attack the first foe)"),
    "rules": N_("their own rules"),
}


def forecast_report(forecast: Forecast) -> Report:
    encounter = forecast.encounter
    cast = [one for one in forecast.combatants if one.enters.count or one.arrives]
    sides = {side: [one for one in cast if one.side is side] for side in Side}
    tactics = _("Tactics assumed: the party, {party}; the enemies, {enemies}.")
    return Report(
        title=title_of(encounter),
        verdict=verdict(forecast),
        summary=[
            _headline(forecast),
            tactics.format(party=tactics_of(sides[Side.PARTY]), enemies=tactics_of(sides[Side.ENEMIES])),
            *_waves(forecast),
        ],
        charts=[chances_chart(forecast), *range_charts(forecast), _rounds(forecast)],
        tables=[combatant_table(encounter.game, side, combatants) for side, combatants in sides.items()],
        notes=notes_on(forecast),
        left_out=left_out_of(encounter),
    )


def _headline(forecast: Forecast) -> str:
    sentences = [
        (_("The party wins {chance} of fights. "), forecast.win, True),
        (_("It makes peace in {chance}. "), forecast.peace, False),
        (_("It escapes in {chance}. "), forecast.escape, False),
        (_("One of the party dies in {chance}."), forecast.any_death, True),
    ]
    return told(sentences)


def told(sentences: list[tuple[str, Chance, bool]]) -> str:
    """Each has its chance, and whether it is said even of something that never happened."""
    return "".join(
        words.format(chance=percent_in_words(chance.estimate))
        for words, chance, always in sentences
        if always or chance.count
    )


def tactics_of(combatants: list[CombatantForecast]) -> str:
    users = defaultdict(list)
    for combatant in combatants:
        users[_(TACTIC_LABELS[combatant.tactic])].append(combatant.name)
    if len(users) == 1:
        return next(iter(users))
    return listed(
        _("{tactic} for {names}").format(tactic=tactic, names=_some_of(names))
        for tactic, names in users.items()
    )


def _some_of(names: list[str]) -> str:
    return "/".join(names[:MOST_NAMES]) + ("…" if names[MOST_NAMES:] else "")


def _waves(forecast: Forecast) -> list[str]:
    waves = defaultdict(list)
    for one in forecast.combatants:
        if one.arrives:
            waves[one.arrives, one.enters.estimate].append(one.name)
    message = _("Due in round {round}: {names}. The fight lasts that long in {chance} of fights.")
    return [
        message.format(round=number, names=_some_of(names), chance=percent_in_words(chance))
        for (number, chance), names in sorted(waves.items())
    ]


def chances_chart(forecast: Forecast) -> Chart:
    """An adventure's counts a peace as getting through, and does not tell how a side was beaten."""

    def bar(label: str, chance: Chance, tone: str, always: bool = True) -> list[Bar]:
        return [chance_bar(label, chance, tone)] if always or chance.count else []

    is_one_fight = not isinstance(forecast.encounter, Adventure)
    bars = [
        chance_bar(_("The party wins"), forecast.win, "good")
        if is_one_fight
        else chance_bar(_("The party gets through"), forecast.win_or_peace, "good"),
        *(_parts(forecast, forecast.wins_by, WINS_BY, "good") if is_one_fight else ()),
        *bar(_("The party is wiped out"), forecast.wipe_out, "bad"),
        *(_parts(forecast, forecast.losses_by, WIPE_OUTS_BY, "bad") if is_one_fight else ()),
        *bar(_("The party surrenders"), forecast.surrender, "bad", always=False),
        *bar(_("The party escapes"), forecast.escape, "warning", always=not is_one_fight),
        *(bar(_("Settled by talk"), forecast.peace, "good", always=False) if is_one_fight else ()),
        *bar(_("Draw"), forecast.chance("draw"), "plain", always=is_one_fight),
        *bar(_("One of the party falls"), forecast.any_fall, "warning"),
        *bar(_("One of the party dies"), forecast.any_death, "bad"),
    ]
    return Chart(_("Chances, with 95% intervals"), bars)


def range_charts(forecast: Forecast) -> list[Chart]:
    bars = [
        chance_bar(_(label), forecast.range[play]) for play, label in PLAYS.items() if play in forecast.range
    ]
    return [Chart(_("How much rests on play: the party’s chance to win"), bars)] if bars else []


def _parts(forecast: Forecast, counts: dict[str, int], labels: dict[str, str], tone: str) -> list[Bar]:
    """Nothing, where the beaten side was always simply felled."""
    chances = {fate: Chance(counts[fate], forecast.fights) for fate in labels if counts[fate]}
    if set(chances) <= {"felled"}:
        return []
    return [replace(chance_bar(_(labels[fate]), one, tone), part=True) for fate, one in chances.items()]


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


def combatant_table(game: Game, side: Side, combatants: list[CombatantForecast]) -> Table:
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


def notes_on(forecast: Forecast) -> list[str]:
    notes = [
        _(
            "A party is wiped out when all of it are down or helpless, even if nobody has died yet. "
            "What the winners then do is not counted among the deaths."
        )
    ]
    if forecast.escape.count:
        notes.append(_("The party escapes if even one of it gets away. The fallen may be left behind."))
    if sum(count > 0 for fate, count in forecast.wins_by.items() if fate != "felled") > 1:
        notes.append(_("A win in which the foes end in several ways counts under the last of those listed."))
    if forecast.timeouts:
        message = _("{count:,} of the draws were still undecided after round {round}.")
        notes.append(message.format(count=forecast.timeouts, round=LAST_ROUND))
    if forecast.ending is not Ending.COMPLETE:
        message = (
            _("Interrupted: the chance to win is known to within {points:.1f} points.")
            if forecast.ending is Ending.STOPPED
            else _("Stopped early to save time: the chance to win is known to within {points:.1f} points.")
        )
        notes.append(message.format(points=forecast.win.margin * 100))
    return [
        *notes,
        *engine_notes(),
        played_note(forecast.encounter, forecast.fights, forecast.seconds, forecast.seed),
    ]
