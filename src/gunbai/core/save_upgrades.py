"""How older saves of the classes that every game shares become present ones."""

from gunbai.core.upgrading import Edit, Tagged, Upgrades, add, change, drop


def _fresh_morale(_fight: Tagged) -> Tagged:
    headway = dict.fromkeys(("most_drain", "borne_then", "idle_rounds", "idle_turns"), 0)
    sides = {
        side: Tagged("core.Headway", most_harm=-1, drew_blood=False, **headway)
        for side in ("party", "enemies")
    }
    groups = dict.fromkeys(("breaking", "yielding", "broken"), 0)
    return Tagged("core.Morale", **sides, **groups, causes=(), stalemate_rounds=0, parting=False)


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
    add("morale", _fresh_morale),
]
NO_BREAKING_POINT = add("breaking_point", Tagged("core.BreakingPoint", flees=(), surrenders=()))
RULE_1: list[Edit] = [
    change("when", lambda when: (when,)),
]

UPGRADES: Upgrades = {
    1: {"FightEnded": [add("stalemate", False)]},
}
