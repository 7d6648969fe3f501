"""What every game's forms say of a tactic, its rules and a combatant."""

from collections.abc import Callable, Iterable

from gunbai.core.layout import Hint, Surroundings
from gunbai.core.tactics import When
from gunbai.locale import translator
from gunbai.schema.bestiary import Bestiary
from gunbai.schema.tactics import CONDITIONS, PICKS

_ = translator("schema")

OWN_MORALE = ("flees", "surrenders")
SIDES_MORALE = ("enemies_flee", "enemies_surrender", "party_flees", "party_surrenders")


def tactic_hints(means: Callable[[Surroundings], Iterable[str]] | None = None) -> dict[str, Hint]:
    """`means` suggests what a rule may act with."""
    return {
        "tactic": Hint(item=_("Rule"), blank=_("as the encounter’s")),
        "when": Hint(blank=CONDITIONS.name(When.ALWAYS), another=_("and…")),
        **_morale_hints(),
        "with_": Hint(_("Weapon or spell"), suggest=means),
        "target": Hint(suggest=lambda around: [*map(PICKS.name, PICKS), *around.combatants], known=PICKS),
    }


def _morale_hints() -> dict[str, Hint]:
    hopeless, never, as_side = _("if it is hopeless"), CONDITIONS.name(When.NEVER), _("as its side")
    labels = {
        "flees": (_("Flees when"), as_side),
        "surrenders": (_("Surrenders when"), as_side),
        "enemies_flee": (_("The enemies flee when"), hopeless),
        "enemies_surrender": (_("The enemies surrender when"), never),
        "party_flees": (_("The party retreats when"), hopeless),
        "party_surrenders": (_("The party surrenders when"), never),
    }
    return {name: Hint(label, blank=blank, another=_("or…")) for name, (label, blank) in labels.items()}


def arrival_hint() -> Hint:
    return Hint(_("Arrives in round"), _("For reinforcements. The fight does not end while they are due."))


def notes_hint() -> Hint:
    return Hint(help=_("Shown to you, but left out of forecasts."))


def monster_hint(bestiary: Bestiary) -> Hint:
    return Hint(_("Based on"), suggest=lambda _around: [one.name for one in bestiary.listed()])
