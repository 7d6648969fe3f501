"""How older saves of a Sword World fight become present ones."""

from gunbai.core.save_upgrades import COMBATANT_1, FIGHT_1
from gunbai.core.upgrading import Edit, Member, Tagged, Upgrades, add, change, drop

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


def _member(enum: str, name: str) -> Member:
    return Member(f"sword_world.{enum}", name=name)


NEW_IN_EFFECT_2: dict[str, object] = {
    **{field: [] for field in ["only_while", "unless", "reached_by", "out_of_reach_of"]},
    **{field: [] for field in ["traits", "weak_to", "strong_to", "immune_to"]},
    "english": "",
    "hit_against": 0,
    "forbids": (),
    "refusal": _member("Why", "FORBIDDEN"),
    "triggers": (),
    "target_score": False,
    "sequel": None,
    "sequel_rounds": 0,
}


def _mark_the_airborne(effect: Tagged) -> None:
    if effect["label"] == "airborne" and effect["conditions"] == ["ELUSIVE"]:
        effect["conditions"] = ["AIRBORNE", "ELUSIVE"]


def _mark_the_hook(use: Tagged) -> None:
    if use["mode"] == "trip":
        use["traits"] = sorted([*use["traits"], "HOOKS"])


def _step(kind: Member, **fields: object) -> Tagged:
    usual = {"key": 0, "critical": 10, "points": -1, "to_self": False}
    return Tagged("sword_world.Step", kind=kind, **usual | fields)


def _steps(spell: Tagged) -> tuple[Tagged, ...]:
    lead = _step(spell.pop("kind"), key=spell.pop("key"))
    has_effect_beside = spell["effect"] is not None and lead["kind"]["name"] != "EFFECT"
    return (lead, _step(_member("Kind", "EFFECT"))) if has_effect_beside else (lead,)


def _regeneration_as_an_ability(sheet: Tagged) -> tuple[Tagged, ...]:
    points = sheet.pop("regeneration")
    if not points:
        return ()
    spell = Tagged(
        "sword_world.Spell",
        name="regeneration",
        school=_member("School", "INNATE"),
        steps=(_step(_member("Kind", "HEAL"), critical=13, points=points, to_self=True),),
        resist=_member("Resist", "NONE"),
        **{"level": 1, "range": -1, "rounds": 18, "expands": True, "effect": None},
        **dict.fromkeys(["cost", "radius", "line", "power"], 0),
        **dict.fromkeys(["helpful", "only_undead", "only_living", "shot"], False),
        **{field: [] for field in ["element", "needs", "barred_to"]},
    )
    effect = Tagged(
        "sword_world.Effect",
        **NEW_IN_EFFECT_2,
        **{"label": "regeneration", "conditions": [], "elements": [], "slot": _member("Slot", "NONE")},
        **dict.fromkeys(
            ["attack", "evasion", "mind_resistance", "dexterity", "agility", "strength", "ward", "key"], 0
        ),
        **dict.fromkeys(["only_undead", "magical", "ends_on_blow", "resisted_each_round"], False),
        **dict.fromkeys(["needs_concentration", "zone"], False),
    )
    effect["triggers"] = (Tagged("sword_world.Trigger", when=["AT_ROUND_END"], spell=spell),)
    return (effect,)


UPGRADES: Upgrades = {
    1: {
        "SwordWorldFight": [
            *FIGHT_1,
            drop("by_intelligence regenerating affected tethered helpless hidden"),
            add("noticed", ()),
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
            add("abilities", _regeneration_as_an_ability),
            add("mount", None),
        ],
        "Acted": [add("expansions", ())],
        "StrikeRolled": [add("purpose", "strike")],
        "Item": [name_bits("traits", WEAPON_TRAITS_1)],
        "Use": [name_bits("traits", WEAPON_TRAITS_1), _mark_the_hook],
        "Attack": [name_bits("traits", WEAPON_TRAITS_1)],
        "Settings": [name_bits("surroundings", SURROUNDINGS_1)],
        "Spell": [
            name_bits("element", ELEMENTS_1),
            name_bits("needs", SURROUNDINGS_1),
            name_bits("barred_to", BODY_TRAITS_1),
            add("only_living", False),
            add("steps", _steps),
        ],
        "Effect": [
            name_bits("conditions", CONDITIONS_1),
            name_bits("elements", ELEMENTS_1),
            _mark_the_airborne,
            *(add(field, value) for field, value in NEW_IN_EFFECT_2.items()),
        ],
        "Venom": [add("delay", 0)],
    },
}
