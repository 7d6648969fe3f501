"""How older saves of a Sword World fight become present ones."""

from gunbai.core.save_upgrades import COMBATANT_1, FIGHT_1
from gunbai.core.upgrading import Edit, Upgrades, add, change, drop

# Format 1 saved flags as bits. These are their names from the lowest bit up, and never change.
OPTIONS_1 = """
    POWER_DAMAGE POWER_CRITICAL HOLD_BACK SWEEP TWO_WEAPONS AIM_HEAD AIM_ARM AIM_LEG AIM_WEAPON
"""
STANCES_1 = "DEFENDING RESISTING SWINGING_HARD CHARGING RUNNING"
CONDITIONS_1 = """
    PRONE ASLEEP PARALYZED BOUND ROOTED ENTANGLED SEIZED GRAPPLING PINNED STRANGLED SILENCED
    SURPRISED CONFUSED PANICKED KNOCKED_OUT POISONED HIDDEN AIMING LOADING CONCENTRATING
    MISSILE_PROOF ELUSIVE AS_FIGHTER AS_THIEF
"""
WEAPON_TRAITS_1 = """
    MISSILE THROWN BLADE GLANCES_OFF_METAL BLUNT CHARGES CHARGE_ONLY SWEEPS SNIPES VOLLEYS SMALL
    GARROTE ENTANGLES HARMLESS TRIPS SEIZES IGNORES_SHIELDS SUPERNATURAL SHIELD FOCUS MONSTER_WEAPON
    OFF_HAND
"""
BODY_TRAITS_1 = """
    BIPED HUMANOID GIANT MIND_IMMUNE UNDEAD BREATHLESS NORMAL_WEAPON_PROOF BLADE_PROOF
    HURT_BY_HEALING SPIRIT WILDLIFE AMBIDEXTROUS LEFT_HANDED MALE FEMALE WEARS_FOCUS METAL_ARMOR
    GUARDED_THROAT ARMOR_BARS_THIEF ARMOR_BARS_RANGER ARMOR_BARS_SORCERY ARMOR_BARS_SPIRITS
"""
ELEMENTS_1 = "FIRE COLD LIGHTNING EARTH POISON"
SURROUNDINGS_1 = "FLAME BARE_EARTH"


def name_bits(field: str, names: str) -> Edit:
    in_order = names.split()
    return change(field, lambda bits: [in_order[at] for at in range(bits.bit_length()) if bits >> at & 1])


UPGRADES: Upgrades = {
    1: {
        "SwordWorldFight": [
            *FIGHT_1,
            drop("by_intelligence regenerating affected tethered helpless hidden"),
            add("immunities_seen", ()),
        ],
        "Fighter": [
            *COMBATANT_1,
            drop("is_character plays_basic numbers conditions"),
            name_bits("stance", STANCES_1),
        ],
        "Intent": [
            drop("usual_weapon direct plain"),
            name_bits("options", OPTIONS_1),
        ],
        "Sheet": [
            name_bits("traits", BODY_TRAITS_1),
            name_bits("weak_to", ELEMENTS_1),
            name_bits("strong_to", ELEMENTS_1),
            name_bits("immune_to", ELEMENTS_1),
        ],
        "Acted": [add("expansions", ())],
        "StrikeRolled": [add("purpose", "strike")],
        "Item": [name_bits("traits", WEAPON_TRAITS_1)],
        "Use": [name_bits("traits", WEAPON_TRAITS_1)],
        "Attack": [name_bits("traits", WEAPON_TRAITS_1)],
        "Settings": [name_bits("surroundings", SURROUNDINGS_1)],
        "Spell": [
            name_bits("element", ELEMENTS_1),
            name_bits("needs", SURROUNDINGS_1),
            name_bits("barred_to", BODY_TRAITS_1),
            add("only_living", False),
        ],
        "Effect": [
            name_bits("conditions", CONDITIONS_1),
            name_bits("elements", ELEMENTS_1),
            add("target_score", False),
            add("sequel", None),
            add("sequel_rounds", 0),
        ],
        "Venom": [add("delay", 0)],
    },
}
