"""How older saves of a Wizard's Garden fight become present ones."""

from gunbai.core.save_upgrades import COMBATANT_1, FIGHT_1, NO_BREAKING_POINT, RULE_1
from gunbai.core.upgrading import Upgrades, add, drop

EVERY_ACTION_2 = ["MOVING", "CASTING", "ATTACKING", "UNLEASHING", "USING", "ACTING"]

UPGRADES: Upgrades = {
    1: {
        "GardenFight": [
            *FIGHT_1,
            drop("wizards disabled enchanted at_near at_middle"),
            add("seen_fighting", 0),
        ],
        "Fighter": [
            *COMBATANT_1,
            drop("resisted_by"),
            add("defences_shown", ()),
            add("resistances_shown", ()),
            add("searched", 0),
            add("fooled_by", 0),
            add("attacked_in", -2),
            add("run_down_from", 0),
            add("was_held", False),
        ],
        "Power": [
            add("forbids", lambda old: EVERY_ACTION_2 if old["disables"] else []),
            drop("disables"),
            add("english", ""),
            add("attack", 0),
            add("hit_against", 0),
            add("out_of_reach_of", []),
            *(add(field, ()) for field in ("steps", "reached_by", "only_while", "unless", "triggers")),
        ],
        "Rule": RULE_1,
        "Sheet": [add("traits", ())],
        "Tactic": [NO_BREAKING_POINT, drop("spell weapon band attacks menace post rear cure")],
    },
}
