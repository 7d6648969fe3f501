"""Bars and tables in the terminal, with columns that line up in Japanese too."""

from rich import table as rich
from rich.console import Console
from rich.text import Text

from gunbai.analysis.report import Chart, Report, Table
from gunbai.files.printable import printable

BAR_CELLS = 24
COLOURS = {"good": "green", "bad": "red", "warning": "yellow", "plain": "blue"}


def draw_report(report: Report, *, tables_first: bool = False) -> None:
    draw_line(report.title)
    for number, line in enumerate(report.left_out):
        draw_line(f"  * {line}" if number else line, COLOURS["warning"])
    draw_line(report.verdict, "bold")
    for line in report.summary:
        draw_line(line)
    parts: list[Chart | Table] = [*report.charts, *report.tables]
    for part in sorted(parts, key=lambda part: tables_first and isinstance(part, Chart)):
        if isinstance(part, Chart):
            draw_chart(part)
        else:
            draw_table(part)
    draw_line("")
    for note in report.notes:
        draw_line(note, "dim")


def draw_line(line: str, style: str = "") -> None:
    Console().print(_text(line, style), soft_wrap=True)


def draw_chart(chart: Chart) -> None:
    draw_line("")
    draw_line(chart.heading, "bold")
    grid = rich.Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="crop")
    for bar in chart.bars:
        blocks = _text("█" * round(bar.length * BAR_CELLS), COLOURS[bar.tone])
        label = _text(f"  {bar.label}", "dim") if bar.part else _text(bar.label)
        grid.add_row(label, _text(bar.figure), _text(bar.interval, "dim"), blocks)
    Console().print(grid)


def draw_table(table: Table) -> None:
    draw_line("")
    grid = rich.Table(box=None, padding=(0, 2, 0, 0))
    for index, heading in enumerate(table.columns):
        is_text = index in table.text_columns
        grid.add_column(_text(heading), justify="left" if is_text else "right", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    Console().print(grid)


def _text(plain: str, style: str = "") -> Text:
    return Text(printable(plain), style)
