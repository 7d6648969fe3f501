"""An adventure's forecast in words and figures."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from gunbai.analysis.adventure_forecast import AdventureForecast, Entering, SceneForecast
from gunbai.analysis.chance import percent, percent_in_words
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.forecast_report import (
    chances_chart,
    combatant_table,
    forecast_report,
    notes_on,
    range_charts,
    tactics_of,
    told,
)
from gunbai.analysis.report import Bar, Chart, Report, Table, chance_bar, left_out_of, title_of
from gunbai.analysis.verdict import verdict
from gunbai.core.combatant import Side
from gunbai.locale import listed, translator

_ = translator("analysis")

MOST_COLUMNS = 8  # of the party, in a table
RARE = 0.01
LOW, SPENT = 0.6, 0.3  # of someone's points

Points = Callable[[Entering], tuple[float, int]]


def report_of(forecast: Forecast, *, brief: bool = False) -> Report:
    """Of a fight or an adventure. A `brief` one has each character's points in tables, and not as bars."""
    return (
        adventure_report(forecast, brief)
        if isinstance(forecast, AdventureForecast)
        else forecast_report(forecast)
    )


def adventure_report(forecast: AdventureForecast, brief: bool = False) -> Report:
    adventure, party = forecast.encounter, forecast.combatants
    scenes = forecast.scenes
    reached = [one for one in scenes if one.entering]
    measures: dict[str, Points] = {adventure.game.life_left_heading(): lambda one: (one.life, one.max_life)}
    if any(one.max_mind for one in party):
        measures[_("Mind left")] = lambda one: (one.mind, one.max_mind)
    in_tables = brief and len(party) <= MOST_COLUMNS
    return Report(
        title=title_of(adventure),
        verdict=verdict(forecast),
        summary=[_headline(forecast), *_hardest(scenes), *_most_missed(scenes), _assumptions(forecast)],
        charts=[
            chances_chart(forecast),
            _endings(forecast, scenes),
            *range_charts(forecast),
            *(_entering_chart(*measure, reached, not in_tables) for measure in measures.items() if reached),
        ],
        tables=[
            *(_entering_table(*measure, reached) for measure in measures.items() if in_tables and reached),
            _scene_table(scenes),
            combatant_table(adventure.game, Side.PARTY, party),
        ],
        notes=[*_notes(forecast), *notes_on(forecast)],
        left_out=left_out_of(adventure),
    )


def _headline(forecast: AdventureForecast) -> str:
    sentences = [
        (_("The party gets through in {chance} of runs. "), forecast.gets_through, True),
        (_("It escapes in {chance}. "), forecast.escape, False),
        (_("One of the party dies in {chance}."), forecast.any_death, True),
    ]
    return told(sentences)


def _hardest(scenes: list[SceneForecast]) -> list[str]:
    fights = [one for one in scenes if one.fight is not None]
    worst = max(fights, key=lambda one: one.ends_here.count, default=None)
    if worst is None or len(fights) == 1 or not worst.ends_here.count:
        return []
    message = _("It most often comes to grief in scene “{scene}”: in {chance} of runs.")
    return [message.format(scene=worst.scene.heading, chance=percent_in_words(worst.ends_here.estimate))]


def _most_missed(scenes: list[SceneForecast]) -> list[str]:
    """Mean points do not show one who is whole, and paralysed."""
    cases = [
        (one.unfit.estimate, one.name, scene.scene.heading) for scene in scenes for one in scene.entering
    ]
    share, name, heading = max(cases, default=(0.0, "", ""))
    message = _("{name} comes to scene “{scene}” in no state to fight in {chance} of runs.")
    return [message.format(name=name, scene=heading, chance=percent_in_words(share))] if share >= RARE else []


def _assumptions(forecast: AdventureForecast) -> str:
    message = (
        _("Tactics assumed: the party, {party}. It tends its wounded between fights.")
        if forecast.encounter.tends
        else _("Tactics assumed: the party, {party}. Nobody is tended between fights.")
    )
    return message.format(party=tactics_of(forecast.combatants))


def _endings(forecast: AdventureForecast, scenes: list[SceneForecast]) -> Chart:
    bars = [chance_bar(one.scene.heading, one.ends_here, "bad") for one in scenes if one.scene.encounter]
    return Chart(
        _("Where it ends"), [*bars, chance_bar(_("The party gets through"), forecast.gets_through, "good")]
    )


def _entering_chart(measure: str, points: Points, scenes: list[SceneForecast], with_each: bool) -> Chart:
    """The whole party's bar counts the dead as having nothing."""
    bars = []
    for scene in scenes:
        party = [one for one in scene.entering if points(one)[1]]
        left = sum(points(one)[0] * (1 - one.dead.estimate) for one in party)
        bars.append(_points_bar(scene.scene.heading, left, sum(points(one)[1] for one in party)))
        for one in party if with_each else ():
            bars.append(replace(_points_bar(one.name, *points(one)), part=True, interval=_absence(one)))
    return Chart(_("{points}, on entering each scene").format(points=measure), bars)


def _absence(one: Entering) -> str:
    chances = {_("dead {chance}"): one.dead.estimate, _("unfit {chance}"): one.unfit.estimate}
    return listed(words.format(chance=f"{share:.0%}") for words, share in chances.items() if share >= RARE)


def points_tone(share: float) -> str:
    return "bad" if share < SPENT else "warning" if share < LOW else "good"


def _points_bar(label: str, left: float, most: int) -> Bar:
    return Bar(label, left / most, f"{left:.1f}/{most}", tone=points_tone(left / most))


def _entering_table(measure: str, points: Points, scenes: list[SceneForecast]) -> Table:
    def figure(one: Entering) -> str:
        left, most = points(one)
        return f"{left:.1f}/{most}" if most else "-"

    rows = [[scene.scene.heading, *map(figure, scene.entering)] for scene in scenes]
    return Table([measure, *(one.name for one in scenes[0].entering)], rows)


def _scene_table(scenes: list[SceneForecast]) -> Table:
    rows = []
    for one in scenes:
        fight, figures = one.fight, ["-"] * 4
        if fight is not None:
            chances = (fight.win_or_peace, fight.any_fall, fight.any_death)
            figures = [*(percent(chance.estimate) for chance in chances), f"{fight.mean_rounds:.1f}"]
        rows.append([one.scene.heading, percent(one.happens.estimate), *figures])
    return Table([_("Scene"), _("Happens"), _("Wins"), _("One falls"), _("One dies"), _("Rounds")], rows)


def _notes(forecast: AdventureForecast) -> list[str]:
    adventure = forecast.encounter
    notes = [
        _("A scene’s figures are of the runs that play it. Each character’s points are a mean while alive.")
    ]
    stretches = groupby(adventure.scenes, lambda scene: scene.encounter is not None and scene.chance == 1)
    longest_rest = max(sum(scene.minutes for scene in scenes) for _is_fought, scenes in stretches)
    if longest_rest and not adventure.opening.restores_magic(longest_rest):
        notes.append(_("By this game’s rules, no rest here gives back any magic."))
    return notes
