"""What every game's forms say of a tactic, its rules and a combatant."""

from collections.abc import Callable, Iterable

from gunbai.core.layout import Hint, Surroundings
from gunbai.core.tactics import When
from gunbai.locale import translator
from gunbai.schema.bestiary import Bestiary
from gunbai.schema.tactics import CONDITIONS, PICKS

_ = translator("schema")


def tactic_hints(means: Callable[[Surroundings], Iterable[str]] | None = None) -> dict[str, Hint]:
    """`means` suggests what a rule may act with."""
    return {
        "tactic": Hint(item=_("Rule"), blank=_("as the encounter’s")),
        "when": Hint(blank=CONDITIONS.name(When.ALWAYS), another=_("and…")),
        "with_": Hint(_("Weapon or spell"), suggest=means),
        "target": Hint(suggest=lambda around: [*map(PICKS.name, PICKS), *around.combatants], known=PICKS),
    }


def arrival_hint() -> Hint:
    return Hint(_("Arrives in round"), _("For reinforcements. The fight does not end while they are due."))


def notes_hint() -> Hint:
    return Hint(help=_("Shown to you, but left out of forecasts."))


def monster_hint(bestiary: Bestiary) -> Hint:
    return Hint(_("Based on"), suggest=lambda _around: [one.name for one in bestiary.listed()])
