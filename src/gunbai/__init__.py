"""A combat referee and forecaster for Sword World RPG (first edition) and Wizard's Garden."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gunbai.analysis.adventure_forecast import AdventureForecast as AdventureForecast
    from gunbai.analysis.advice import Advice as Advice
    from gunbai.analysis.advice import advise as advise
    from gunbai.analysis.balance import balance as balance
    from gunbai.analysis.chance import Chance as Chance
    from gunbai.analysis.curve import Curve as Curve
    from gunbai.analysis.curve import Goal as Goal
    from gunbai.analysis.forecast import Forecast as Forecast
    from gunbai.analysis.odds import compare_odds as compare_odds
    from gunbai.analysis.odds import odds as odds
    from gunbai.analysis.plan import Plan as Plan
    from gunbai.analysis.planning import plan as plan
    from gunbai.analysis.play_range import with_range as with_range
    from gunbai.analysis.simulation import simulate as simulate
    from gunbai.core.adventure import Adventure as Adventure
    from gunbai.core.batch import COMPILED as COMPILED
    from gunbai.core.dice import DiceWanted as DiceWanted
    from gunbai.core.dice import ImpossibleRoll as ImpossibleRoll
    from gunbai.core.game import Encounter as Encounter
    from gunbai.core.game import MalformedChoice as MalformedChoice
    from gunbai.core.odds import Odds as Odds
    from gunbai.core.playthrough import Playthrough as Playthrough
    from gunbai.core.referee import IllegalChoice as IllegalChoice
    from gunbai.core.referee import Referee as Referee
    from gunbai.errors import BadInput as BadInput
    from gunbai.files.ccfolia import ccfolia_pieces as ccfolia_pieces
    from gunbai.files.encounter import from_data as from_data
    from gunbai.files.encounter import load as load
    from gunbai.files.encounter import loads as loads
    from gunbai.files.examples import bundled_adventures as bundled_adventures
    from gunbai.files.examples import bundled_examples as bundled_examples
    from gunbai.files.importing import Imported as Imported
    from gunbai.files.importing import read_blocks as read_blocks
    from gunbai.files.logs import fight_log as fight_log
    from gunbai.files.logs import log_document as log_document
    from gunbai.files.udonarium import udonarium_zip as udonarium_zip
    from gunbai.files.variable import variables as variables
    from gunbai.files.variable import vary as vary
    from gunbai.locale import language as language
    from gunbai.locale import set_language as set_language
    from gunbai.notation import Roll as Roll
    from gunbai.notation import roll as roll

__version__ = "0.1.0"

# Each name is imported when first used, so that a command or a worker pays only for what it needs.
_HOMES = {
    "Adventure": "core.adventure",
    "AdventureForecast": "analysis.adventure_forecast",
    "Advice": "analysis.advice",
    "BadInput": "errors",
    "COMPILED": "core.batch",
    "Chance": "analysis.chance",
    "Curve": "analysis.curve",
    "DiceWanted": "core.dice",
    "Encounter": "core.game",
    "Forecast": "analysis.forecast",
    "Goal": "analysis.curve",
    "IllegalChoice": "core.referee",
    "Imported": "files.importing",
    "ImpossibleRoll": "core.dice",
    "MalformedChoice": "core.game",
    "Odds": "core.odds",
    "Plan": "analysis.plan",
    "Playthrough": "core.playthrough",
    "Referee": "core.referee",
    "Roll": "notation",
    "advise": "analysis.advice",
    "balance": "analysis.balance",
    "bundled_adventures": "files.examples",
    "bundled_examples": "files.examples",
    "ccfolia_pieces": "files.ccfolia",
    "compare_odds": "analysis.odds",
    "fight_log": "files.logs",
    "from_data": "files.encounter",
    "language": "locale",
    "load": "files.encounter",
    "loads": "files.encounter",
    "log_document": "files.logs",
    "odds": "analysis.odds",
    "plan": "analysis.planning",
    "read_blocks": "files.importing",
    "roll": "notation",
    "set_language": "locale",
    "simulate": "analysis.simulation",
    "udonarium_zip": "files.udonarium",
    "variables": "files.variable",
    "vary": "files.variable",
    "with_range": "analysis.play_range",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gunbai' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"gunbai.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
