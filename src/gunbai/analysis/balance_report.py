"""A balance curve in words and figures."""

from gunbai.analysis.chance import percent, percent_in_words
from gunbai.analysis.curve import Curve, Goal
from gunbai.analysis.report import (
    Chart,
    Report,
    Table,
    chance_bar,
    engine_notes,
    left_out_of,
    played_note,
    title_of,
)
from gunbai.core.adventure import Adventure
from gunbai.locale import N_, listed, translator

_ = translator("analysis")

LIMITS = {
    "win": N_("at least {limit} to win"),
    "death": N_("under {limit} for a death"),
    "fall": N_("under {limit} for a fall"),
}


def balance_report(curve: Curve) -> Report:
    forecasts, subject = curve.forecasts, subject_of(curve.name, curve.is_count)
    bars = [
        chance_bar(_marked(curve, value), one.win_or_peace, "good" if curve.goal.is_met(one) else "bad")
        for value, one in forecasts.items()
    ]
    wins = _("Wins or peace") if curve.has_peace else _("Wins")
    encounter = forecasts[max(forecasts)].encounter
    runs = _("Runs") if isinstance(encounter, Adventure) else _("Fights")
    columns = ["", wins, _("One falls"), _("One dies"), _("Rounds"), runs, _("Goal")]
    rows = [
        [
            _marked(curve, value),
            percent(one.win_or_peace.estimate),
            percent(one.any_fall.estimate),
            percent(one.any_death.estimate),
            f"{one.mean_rounds:.1f}",
            f"{one.fights:,}",
            (_("met") if curve.goal.is_met(one) else _("missed")) + "?" * curve.goal.is_in_doubt(one),
        ]
        for value, one in forecasts.items()
    ]
    if curve.has_escapes:
        columns.insert(2, _("Escapes"))
        for row, one in zip(rows, forecasts.values(), strict=True):
            row.insert(2, percent(one.escape.estimate))
    heading = (
        _("The party’s chance to win or make peace, by {label}")
        if curve.has_peace
        else _("The party’s chance to win, by {label}")
    )
    if isinstance(encounter, Adventure):
        heading = _("The party’s chance to get through, by {label}")
    doubts = [_("? marks a value too near the goal to be sure.")]
    notes = doubts if any(map(curve.goal.is_in_doubt, forecasts.values())) else []
    fights = sum(one.fights for one in forecasts.values())
    return Report(
        title_of(encounter),
        verdict(curve),
        [_("The goal: {goal}.").format(goal=goal_text(curve.goal)), *_at_answer(curve)],
        [Chart(heading.format(label=subject), bars)],
        [Table(columns, rows)],
        [*notes, *engine_notes(), played_note(encounter, fights, curve.seconds, curve.seed)],
        left_out_of(encounter),
    )


def verdict(curve: Curve) -> str:
    if curve.answer is None:
        message = _("No value of {label} from {low} to {high} meets the goal.")
    elif len(curve.meeting) == len(curve.forecasts):
        message = _("Every value of {label} tried, from {low} to {high}, meets the goal.")
    elif curve.is_count and curve.rises_in_danger:
        message = _("The goal is met with up to {answer} × {name} (now {present}).")
    elif curve.is_count:
        message = _("The goal needs at least {answer} × {name} (now {present}).")
    elif curve.rises_in_danger:
        message = _("{label} can be as high as {answer} (it is now {present}).")
    else:
        message = _("{label} must be at least {answer} (it is now {present}).")
    ends = {"low": min(curve.forecasts), "high": max(curve.forecasts)}
    label = subject_of(curve.name, curve.is_count)
    return message.format(label=label, name=curve.name, answer=curve.answer, present=curve.present, **ends)


def subject_of(name: str, is_count: bool) -> str:
    return _("the number of {name}").format(name=name) if is_count else name


def goal_text(goal: Goal) -> str:
    limits = {
        name: limit for name, limit in (vars(goal) | {"win": goal.least_win}).items() if limit is not None
    }
    return listed(_(LIMITS[name]).format(limit=f"{limit * 100:g}%") for name, limit in limits.items())


def _at_answer(curve: Curve) -> list[str]:
    if curve.answer is None:
        return []
    forecast = curve.forecasts[curve.answer]
    win, death = (percent_in_words(one.estimate) for one in (forecast.win_or_peace, forecast.any_death))
    value = _("{answer} × {name}") if curve.is_count else _("{name} at {answer}")
    message = (
        _("With {value}, the party wins or makes peace in {win}, and one of it dies in {death}.")
        if curve.has_peace
        else _("With {value}, the party wins {win}, and one of it dies in {death}.")
    )
    if isinstance(forecast.encounter, Adventure):
        message = _("With {value}, the party gets through in {win}, and one of it dies in {death}.")
    return [message.format(value=value.format(name=curve.name, answer=curve.answer), win=win, death=death)]


def _marked(curve: Curve, value: int) -> str:
    text = _("{value} (now)").format(value=value) if value == curve.present else str(value)
    return f"★ {text}" if value == curve.answer else f"  {text}"
