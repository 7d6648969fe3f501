"""A report's charts and tables as tags."""

from collections.abc import Callable

from gunbai.analysis.chance import Chance, percent
from gunbai.analysis.curve import Curve
from gunbai.analysis.forecast import Forecast
from gunbai.analysis.report import Chart, Report, Table
from gunbai.locale import translator
from gunbai.web.panel import Tag, tag

_ = translator("web")

WIDTH, HEIGHT = 480, 220
LEFT, RIGHT, TOP, BOTTOM = 44, 16, 10, 26
LABEL_WIDTH = 26


def left_out(report: Report) -> Tag | None:
    if not report.left_out:
        return None
    heading, *things = report.left_out
    return tag("aside.left-out.small", tag("strong", heading), tag("ul", [tag("li", one) for one in things]))


def bars(chart: Chart) -> Tag:
    rows = [
        tag(
            ".meter.part" if bar.part else ".meter",
            tag("span.grow", bar.label),
            tag("span.faint.small", bar.interval),
            tag("strong", bar.figure),
            tag(".rail", tag(f".{bar.tone}", style=f"width: {bar.length:.2%}")),
        )
        for bar in chart.bars
    ]
    return tag("section.chart", tag("h3", chart.heading), rows)


def columns(chart: Chart) -> Tag:
    drawn = [
        tag(
            ".pillar",
            tag(".rail", tag(".plain", style=f"height: {bar.length:.2%}")),
            tag("span.faint", bar.label),
            title=f"{bar.label}: {bar.figure}",
        )
        for bar in chart.bars
    ]
    return tag("section.chart", tag("h3", chart.heading), tag(".pillars", drawn))


def table(figures: Table) -> Tag:
    head = tag("tr", [tag("th", column, scope="col") for column in figures.columns])
    rows = [
        tag("tr", tag("th", row[0], scope="row"), [tag("td", cell) for cell in row[1:]])
        for row in figures.rows
    ]
    return tag("table.figures", tag("thead", head), tag("tbody", rows))


def curve_chart(curve: Curve) -> Tag:
    """The chances against the value, each with its interval as a band. The answer's column is shaded."""
    low, high = min(curve.forecasts), max(curve.forecasts)
    won = _("The party wins or makes peace") if curve.has_peace else _("The party wins")
    series: list[tuple[str, str, Callable[[Forecast], Chance]]] = [
        ("good", won, lambda forecast: forecast.win_or_peace),
        ("warning", _("One of the party falls"), lambda forecast: forecast.any_fall),
        ("bad", _("One of the party dies"), lambda forecast: forecast.any_death),
    ]
    if curve.has_escapes:
        series.insert(1, ("plain", _("The party escapes"), lambda forecast: forecast.escape))

    def x(value: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * (value - low) / max(1, high - low), 1)

    def y(share: float) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (1 - share), 1)

    def line(tone: str, chances: dict[int, Chance]) -> Tag:
        edge = [(value, one.high) for value, one in chances.items()]
        edge += [(value, one.low) for value, one in reversed(chances.items())]
        middle = [(value, one.estimate) for value, one in chances.items()]
        band, path = (
            " ".join(f"{x(value)},{y(share)}" for value, share in points) for points in (edge, middle)
        )
        dots = [
            tag("circle", tag("title", percent(share)), cx=x(value), cy=y(share), r=3)
            for value, share in middle
        ]
        return tag(f"g.series.{tone}", tag("polygon", points=band), tag("polyline", points=path), dots)

    drawn = []
    if curve.answer is not None:
        drawn.append(tag("rect.answer", x=x(curve.answer) - 12, y=0, width=24, height=HEIGHT, rx=6))
    for share in (0, 0.25, 0.5, 0.75, 1):
        drawn.append(tag("line.grid", x1=LEFT, x2=WIDTH - RIGHT, y1=y(share), y2=y(share)))
        drawn.append(tag("text", f"{share:.0%}", x=LEFT - 14, y=y(share) + 4, text_anchor="end"))
    labelled: list[int] = []
    for value in sorted(curve.forecasts, key=lambda value: value != curve.answer):
        if all(abs(x(value) - x(other)) >= LABEL_WIDTH for other in labelled):
            labelled.append(value)
            drawn.append(tag("text", str(value), x=x(value), y=HEIGHT - 7, text_anchor="middle"))
    drawn += [
        line(tone, {value: of(one) for value, one in curve.forecasts.items()}) for tone, _label, of in series
    ]
    return tag(
        "figure.curve",
        tag("svg", drawn, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=_("Balance curve")),
        tag("figcaption.cluster", [tag(f"span.legend.{tone}", label) for tone, label, _of in series]),
    )
