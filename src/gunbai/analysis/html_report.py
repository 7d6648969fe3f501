"""A forecast as one HTML file that needs no script and no network."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from gunbai.analysis.adventure_report import report_of
from gunbai.analysis.forecast import Forecast
from gunbai.core.adventure import Adventure
from gunbai.locale import N_, current_language, translator

_ = translator("analysis")

SAMPLE_HEADINGS = {
    "win": N_("Fight {number}, which the party wins"),
    "loss": N_("Fight {number}, in which the party is beaten"),
    "escape": N_("Fight {number}, in which the party escapes"),
    "death": N_("Fight {number}, in which one of the party dies"),
}
RUN_HEADINGS = {
    "win": N_("Run {number}, in which the party gets through"),
    "loss": N_("Run {number}, in which the party is beaten"),
    "escape": N_("Run {number}, in which the party escapes"),
    "death": N_("Run {number}, in which one of the party dies"),
}
MOST_ACTIONS_TO_READ = 2000


def html_report(forecast: Forecast) -> str:
    templates = Environment(
        loader=PackageLoader("gunbai.analysis", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        report=report_of(forecast), samples=_samples(forecast), language=current_language()
    )


def _samples(forecast: Forecast) -> dict[str, Sequence[str]]:
    if forecast.tally.actions > MOST_ACTIONS_TO_READ * forecast.fights:
        return {}
    headings = RUN_HEADINGS if isinstance(forecast.encounter, Adventure) else SAMPLE_HEADINGS
    return {
        _(headings[kind]).format(number=number): forecast.replay(number).narrate()
        for kind, number in forecast.samples.items()
        if kind in headings
    }
