"""How older saves of a Sword World fight become present ones."""

from gunbai.core.save_upgrades import COMBATANT_1, FIGHT_1, NO_BREAKING_POINT, RULE_1
from gunbai.core.upgrading import Edit, Member, Tagged, Upgrades, add, change, drop, rename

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


def _each(fields: str, value: object) -> dict[str, object]:
    return dict.fromkeys(fields.split(), value)


# What format 2 adds to each record, as it is where it does nothing.
NEW_IN_EFFECT_2 = {
    **_each("only_while unless spares reached_by out_of_reach_of traits weak_to strong_to immune_to", []),
    **_each("no_criticals_from stills halted_by", []),
    **_each("hit_against damage casting life_resistance burden armor armor_instead absorbs move order", 0),
    **_each("unarmed_key lost_blows tenacity tightens douses cast_at", 0),
    **_each("forbids bars triggers", ()),
    **_each("target_score sung stacks", False),
    "english": "",
    "unarmed_blows": 1,
    "refusal": _member("Why", "FORBIDDEN"),
    "tie": _member("Tie", "NONE"),
}
NEW_IN_SPELL_2 = {
    **_each("only not_on spirit", []),
    **_each("cone target_number every chance face mirrored_at", 0),
    "among": _member("Among", "EVERYONE"),
    "lesser_effect": None,
    **_each("summons wall", None),
    "by_life": False,
    "never_expands": (),
    "english": "",
}


def _all_of(fields: dict[str, object]) -> list[Edit]:
    return [add(field, value) for field, value in fields.items()]


def _mark_the_airborne(effect: Tagged) -> None:
    if effect["label"] == "airborne" and effect["conditions"] == ["ELUSIVE"]:
        effect["conditions"] = ["AIRBORNE", "ELUSIVE"]


def _mark_the_hook(use: Tagged) -> None:
    if use["mode"] == "trip":
        use["traits"] = sorted([*use["traits"], "HOOKS"])


def _step(kind: Member, **fields: object) -> Tagged:
    usual = {"key": 0, "critical": 10, "points": -1, "to_self": False, "bonus": -1} | _each(
        "cures only not_on", []
    )
    return Tagged("sword_world.Step", kind=kind, **usual | fields)


def _steps(spell: Tagged) -> tuple[Tagged, ...]:
    lead = _step(spell.pop("kind"), key=spell.pop("key"))
    has_effect_beside = spell["effect"] is not None and lead["kind"]["name"] != "EFFECT"
    return (lead, _step(_member("Kind", "EFFECT"))) if has_effect_beside else (lead,)


def _effect(label: str, **fields: object) -> Tagged:
    blank = {
        **_each("conditions elements", []),
        **_each("attack evasion mind_resistance dexterity agility strength ward key", 0),
        **_each("only_undead magical ends_on_blow resisted_each_round needs_concentration zone", False),
        "slot": _member("Slot", "NONE"),
    }
    return Tagged("sword_world.Effect", label=label, **blank | NEW_IN_EFFECT_2 | fields)


def _trigger(when: str, least: int, name: str, **fields: object) -> Tagged:
    blank = {
        **_each("element needs barred_to", []),
        **_each("cost radius line power", 0),
        **_each("helpful only_undead shot", False),
        **{"level": 1, "range": -1, "rounds": 18, "expands": True, "effect": None},
        **{"school": _member("School", "INNATE"), "resist": _member("Resist", "NONE")},
    }
    spell = Tagged("sword_world.Spell", name=name, **blank | NEW_IN_SPELL_2 | fields)
    return Tagged(
        "sword_world.Trigger", when=[when], spell=spell, least=least, by=[], after=0, once=False, dodged=False
    )


def _regeneration_as_an_ability(sheet: Tagged) -> tuple[Tagged, ...]:
    points = sheet.pop("regeneration")
    if not points:
        return ()
    steps = (_step(_member("Kind", "HEAL"), critical=13, points=points),)
    return (_effect("regeneration", triggers=(_trigger("AT_ROUND_END", 0, "regeneration", steps=steps),)),)


def _venom_as_a_trigger(venom: Tagged) -> None:
    damage = [_step(_member("Kind", "DAMAGE"), key=venom["key"], critical=13)] if venom["key"] else []
    trigger = _trigger(
        "ON_HIT",
        1,
        "poison",
        steps=(*damage, _step(_member("Kind", "EFFECT"))),
        resist=_member("Resist", "NEGATES"),
        element=["POISON"],
        by_life=True,
        target_number=venom["toxicity"],
        effect=venom["effect"],
        rounds=venom["rounds"],
    )
    venom.clear()
    venom.update(trigger)
    venom.tag = trigger.tag


UPGRADES: Upgrades = {
    1: {
        "SwordWorldFight": [
            *FIGHT_1,
            drop("by_intelligence regenerating affected tethered helpless hidden"),
            change("by_agility", list),
            add("noticed", ()),
            add("just_lulled", lambda old: old["just_caught"]),
            add("minutes_rested", 0),
            *_all_of(_each("walls callings", ())),
        ],
        "Fighter": [
            *COMBATANT_1,
            drop("is_character plays_basic numbers conditions"),
            name_bits("stance", STANCES_1),
            *_all_of({"met": 0, "cooling": (), "blooded": False, "minutes_down": 0}),
        ],
        "Intent": [
            drop("usual_weapon direct plain"),
            name_bits("options", OPTIONS_1),
        ],
        "Rule": RULE_1,
        "Sheet": [
            NO_BREAKING_POINT,
            name_bits("traits", BODY_TRAITS_1),
            name_bits("weak_to", ELEMENTS_1),
            name_bits("strong_to", ELEMENTS_1),
            name_bits("immune_to", ELEMENTS_1),
            add("abilities", _regeneration_as_an_ability),
            add("mount", None),
            *_all_of({"limb": None, "links": (), "teleport": 0}),
            *_all_of(_each("armor_strength air_move most_on_one camouflage", 0)),
        ],
        "Acted": [add("expansions", ())],
        "StrikeRolled": [add("purpose", "strike")],
        "Item": [name_bits("traits", WEAPON_TRAITS_1)],
        "Use": [name_bits("traits", WEAPON_TRAITS_1), _mark_the_hook],
        "Attack": [
            name_bits("traits", WEAPON_TRAITS_1),
            change("venom", lambda venom: (venom,) if venom else ()),
            rename("venom", "riders"),
        ],
        "Venom": [_venom_as_a_trigger],
        "ActiveEffect": _all_of(_each("power since spent", 0)),
        "Zone": _all_of({"lesser": None, "resistible": False, "tested": 0, "resisted": 0}),
        "Settings": [
            name_bits("surroundings", SURROUNDINGS_1),
            change("surroundings", lambda old: [*old, "GREENERY", "OUTDOORS"]),
        ],
        "Spell": [
            name_bits("element", ELEMENTS_1),
            name_bits("needs", SURROUNDINGS_1),
            name_bits("barred_to", BODY_TRAITS_1),
            *_all_of(NEW_IN_SPELL_2),
            add("steps", _steps),
        ],
        "Effect": [
            name_bits("conditions", CONDITIONS_1),
            name_bits("elements", ELEMENTS_1),
            _mark_the_airborne,
            *_all_of(NEW_IN_EFFECT_2),
        ],
    },
}
