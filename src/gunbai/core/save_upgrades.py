"""How older saves of the classes that every game shares become present ones."""

from gunbai.core.upgrading import Edit, Upgrades, add, drop

# From format 1, for each game to apply to its own subclasses.
COMBATANT_1: list[Edit] = [
    drop("bit max_life max_mind"),
]
FIGHT_1: list[Edit] = [
    add("promised", ()),
    add("offstage", 0),
    add("due", 0),
    add("arrivals", ()),
]

UPGRADES: Upgrades = {
    1: {},
}
