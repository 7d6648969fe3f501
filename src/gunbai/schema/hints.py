"""What every game's forms say of a tactic and its rules."""

from collections.abc import Callable, Iterable

from gunbai.core.layout import Hint, Surroundings
from gunbai.locale import translator
from gunbai.schema.tactics import PICKS

_ = translator("schema")


def tactic_hints(means: Callable[[Surroundings], Iterable[str]] | None = None) -> dict[str, Hint]:
    """`means` suggests what a rule may act with."""
    return {
        "tactic": Hint(item=_("Rule"), blank=_("as the encounter’s")),
        "with_": Hint(_("Weapon or spell"), suggest=means),
        "target": Hint(suggest=lambda around: [*map(PICKS.name, PICKS), *around.combatants]),
    }
