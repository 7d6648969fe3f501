"""Chances where room is short."""

from collections.abc import Callable

from gunbai.analysis.adventure_forecast import AdventureForecast
from gunbai.analysis.forecast import Forecast
from gunbai.locale import translator

_ = translator("web")


def whole_percent(share: float) -> str:
    return "<1%" if 1e-4 < share < 0.005 else ">99%" if 0.995 <= share < 1 - 1e-4 else f"{share:.0%}"


def chances_in_brief(forecast: Forecast, percent: Callable[[float], str]) -> str:
    """The first figure counts a peace as advice does, so that the two can be compared."""
    won = _("Win or peace {chance} (peace {peace})") if forecast.peace.count else _("Party wins {chance}")
    if isinstance(forecast, AdventureForecast):
        won = _("Gets through {chance}")
    parts = [(won, forecast.win_or_peace)]
    if forecast.escape.count:
        parts.append((_("escapes {chance}"), forecast.escape))
    parts.append((_("a death {chance}"), forecast.any_death))
    peace = percent(forecast.peace.estimate)
    return " · ".join(words.format(chance=percent(one.estimate), peace=peace) for words, one in parts)
