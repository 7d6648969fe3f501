"""How older saves of the classes that every game shares become present ones."""

from gunbai.core.upgrading import Edit, Upgrades, add, change, drop

# From format 1, for each game to apply to its own subclasses.
COMBATANT_1: list[Edit] = [
    drop("bit max_life max_mind"),
]
FIGHT_1: list[Edit] = [
    add("promised", ()),
    add("offstage", 0),
    add("due", 0),
    add("arrivals", ()),
    add("summoned", 0),
    add("seen_casting", 0),
    add("seen_healing", 0),
]
RULE_1: list[Edit] = [
    change("when", lambda when: (when,)),
]

UPGRADES: Upgrades = {
    1: {},
}
