"""Exact odds in words and figures."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from math import isclose

from gunbai.analysis.chance import percent
from gunbai.analysis.odds import Comparison, Option
from gunbai.analysis.report import Bar, Chart, Report, Table, title_of
from gunbai.core.odds import Measure, Odds
from gunbai.locale import N_, translator

_ = translator("analysis")

MOST_BARS = 16
RARE = 0.01  # the highest totals, together this likely, share a bar
MEASURES = {
    Measure.DAMAGE: N_("damage"),
    Measure.HEALING: N_("healing"),
    Measure.MIND_DAMAGE: N_("mind damage"),
    Measure.MIND_GAIN: N_("mind restored"),
}


def odds_report(comparison: Comparison, shown: int | None = None) -> Report:
    """`shown` is the index of the option to chart: by default the first that is half as strong as any."""
    fight, options = comparison.encounter.opening, comparison.options
    attacker, target = fight.combatant(comparison.attacker), fight.combatant(comparison.target)
    title = title_of(comparison.encounter)
    verdict = _("{attacker} against {target} (life {life}/{most})").format(
        attacker=attacker.name, target=target.name, life=target.life, most=target.max_life
    )
    if not options:
        nothing = _("{attacker} has no attack or spell to use on {target}.")
        return Report(
            title, verdict, [nothing.format(attacker=attacker.name, target=target.name)], [], [], []
        )
    most = max(option.odds.mean for option in options)
    charted = next(one for one in options if 2 * one.odds.mean >= most) if shown is None else options[shown]
    charts = [distribution(charted, target.life)] if charted.odds.mean else []
    footnotes = _footnotes(options)
    labelled = enumerate(zip(_short_labels(options), options, strict=True), 1)
    rows = [[str(number), label, *_figures(option, footnotes)] for number, (label, option) in labelled]
    table = Table(["", _("Action"), _("Hits"), _("Mean"), _("Fells"), _("Also")], rows, text_columns=(1, 5))
    legend = _(
        "These chances are exact. “Hits” is for any blow, or for a spell to take full effect. "
        "“Mean” is the damage, counting misses."
    )
    notes = [*(f"{mark} {remark}" for remark, mark in footnotes.items()), legend]
    return Report(title, verdict, _highlights(options), charts, [table], notes)


def _short_labels(options: list[Option]) -> Iterator[str]:
    """An action's variants stand under it, and show only what they add in brackets."""
    plain = ""
    for option in options:
        added = option.label.removeprefix(plain).strip()
        if plain and added != option.label and added.startswith(("(", "（")):
            yield f"  + {added[1:-1]}"
        else:
            plain = option.label
            yield plain


def _footnotes(options: list[Option]) -> dict[str, str]:
    """A mark for each remark that would fill many rows. Those with a figure stay, to be compared."""
    uses = Counter(remark for option in options for remark in option.odds.remarks)
    common = [remark for remark, rows in uses.items() if rows > 2 and not any(map(str.isdigit, remark))]
    return {remark: f"*{number}" for number, remark in enumerate(common, 1)}


def _figures(option: Option, footnotes: dict[str, str]) -> list[str]:
    odds = option.odds
    mean = "-" if not odds.mean else "<0.1" if odds.mean < 0.05 else f"{odds.mean:.1f}"
    measure = [] if odds.measure is Measure.DAMAGE else [_(MEASURES[odds.measure])]
    effects = [
        f"{effect} {percent(chance)}"
        for effect, chance in odds.effects.items()
        if effect not in option.label or not isclose(chance, odds.hit)  # a spell's own effect is its hit
    ]
    also = _("; ").join([*measure, *effects, *(footnotes.get(remark, remark) for remark in odds.remarks)])
    return [percent(round(odds.hit, 9)), mean, percent(round(odds.fell, 11)) if odds.fell else "-", also]


def _highlights(options: list[Option]) -> list[str]:
    harmful = [one for one in options if one.odds.measure is Measure.DAMAGE and one.odds.mean]
    if len(harmful) < 2:
        return []
    strongest = max(harmful, key=lambda one: round(one.odds.mean, 9))
    surest = max(options, key=lambda one: round(one.odds.fell, 9))
    lines = [_("Most damage: {action}, {mean:.1f}").format(action=strongest.label, mean=strongest.odds.mean)]
    if surest.odds.fell >= RARE:
        message = _("Likeliest to fell: {action}, {chance}")
        lines.append(message.format(action=surest.label, chance=percent(surest.odds.fell)))
    return lines


def distribution(option: Option, life: int) -> Chart:
    """Equal spans of points, after a bar for none. Those that take all of `life` are marked as bad."""
    odds = option.odds
    spans = _spans(odds)
    shares = [odds.at_least(low) - (0 if high is None else odds.at_least(high + 1)) for low, high in spans]
    bars = [
        Bar(
            _("{low} or more").format(low=low) if high is None else str(low) + f"-{high}" * (high > low),
            share / max(shares),
            percent(round(share, 9)),
            _("at least: {chance}").format(chance=percent(round(odds.at_least(low), 9))) if low else "",
            "bad" if odds.measure is Measure.DAMAGE and low >= life > 0 else "plain",
        )
        for (low, high), share in zip(spans, shares, strict=True)
    ]
    return Chart(
        _("{action}: {measure}").format(action=option.label, measure=_(MEASURES[odds.measure])), bars
    )


def _spans(odds: Odds) -> list[tuple[int, int | None]]:
    totals = [total for total in odds.points if total > 0]
    last = totals[bisect_left(totals, True, key=lambda total: odds.at_least(total + 1) < RARE)]
    width = (last - totals[0]) // MOST_BARS + 1
    starts = range(totals[0], last + 1, width)
    spans: list[tuple[int, int | None]] = [(0, 0)] if 0 in odds.points else []
    spans += [(start, start + width - 1) for start in starts]
    return [*spans, (starts[-1] + width, None)] if totals[-1] >= starts[-1] + width else spans
