"""What is saved of a Sword World fight. A tag outlives its class's name and module."""

from typing import Any

from gunbai.core.registry import Flags, Record, Registry
from gunbai.core.save_format import COMBATANT, FIGHT
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.rules.basics.derived_numbers import derive_numbers
from gunbai.sword_world.rules.basics.effect_changes import fold_effects
from gunbai.sword_world.rules.sequence.ranking import sort_by_intelligence
from gunbai.sword_world.schema.condition_book import bundled_conditions
from gunbai.sword_world.state import (
    abilities,
    active_effect,
    battle,
    events,
    fighter,
    intent,
    reasons,
    sheet,
    terms,
)

OPTIONS = Flags(
    terms,
    """
        POWER_DAMAGE POWER_CRITICAL HOLD_BACK SWEEP TWO_WEAPONS AIM_HEAD AIM_ARM AIM_LEG AIM_WEAPON
    """,
)
STANCES = Flags(terms, "DEFENDING RESISTING SWINGING_HARD CHARGING RUNNING BASHING")
CONDITIONS = Flags(
    terms,
    """
        SUMMONED STALKED
        MOUNTED DAZED FETTERED CHARMED FRENZIED SWALLOWED STUCK PETRIFIED BLIND LIT INVISIBLE SINGING
        REFLECTING SPELL_PROOF LUCKY EXPOSED UNHEALING HASTED SLOWED HAMPERED ABSORBING IN_WATER AFLOAT
        AMPHIBIOUS SUNLIT MIRRORING HALF_BLIND EYES_AVERTED
        PRONE ASLEEP PARALYZED BOUND ROOTED ENTANGLED SEIZED GRAPPLING PINNED STRANGLED SILENCED
        SURPRISED CONFUSED PANICKED KNOCKED_OUT POISONED HIDDEN AIMING LOADING CONCENTRATING
        MISSILE_PROOF ELUSIVE AS_FIGHTER AS_THIEF PURSUED DISTRACTED AIRBORNE
    """,
)
WEAPON_TRAITS = Flags(
    terms,
    """
        MISSILE THROWN BLADE GLANCES_OFF_METAL BLUNT CHARGES CHARGE_ONLY SWEEPS SNIPES VOLLEYS SMALL
        GARROTE ENTANGLES HARMLESS TRIPS SEIZES IGNORES_SHIELDS SUPERNATURAL SHIELD FOCUS
        MONSTER_WEAPON OFF_HAND HOOKS CAPTURES EACH_FOE LATCHES HUGS RUNS_DOWN SMASHES
    """,
)
BODY_TRAITS = Flags(
    terms,
    """
        CONJURED PUPPET
        BIPED HUMANOID GIANT MIND_IMMUNE UNDEAD BREATHLESS NORMAL_WEAPON_PROOF BLADE_PROOF
        HURT_BY_HEALING SPIRIT WILDLIFE AMBIDEXTROUS LEFT_HANDED MALE FEMALE WEARS_FOCUS METAL_ARMOR
        GUARDED_THROAT ARMOR_BARS_THIEF ARMOR_BARS_RANGER ARMOR_BARS_SORCERY ARMOR_BARS_SPIRITS SLEEPLESS
        CONSTRUCT DEMON HAUNT PLANT HUGE SIGHTLESS DARK_SIGHTED WEAPON_PROOF CRITICAL_PROOF BODILESS
        SOLID MAGIC_ARMOR
    """,
)
ELEMENTS = Flags(
    terms, "FIRE COLD LIGHTNING EARTH POISON WIND WATER WOOD LIGHT DARKNESS WEAPONS GAZE SOUND POSSESSION"
)
SURROUNDINGS = Flags(terms, "FLAME BARE_EARTH OUTDOORS GREENERY ICE CORPSES")
MEANS = Flags(terms, "BY_MELEE BY_MISSILE BY_MAGIC BY_EARTH_MAGIC")
MOMENTS = Flags(terms, "ON_HIT WHEN_STRUCK AT_ROUND_END ON_ACTING ON_MEETING AS_IT_RUNS_OUT")
NATURE = {"traits": BODY_TRAITS, "weak_to": ELEMENTS, "strong_to": ELEMENTS, "immune_to": ELEMENTS}


_CONDITIONS = bundled_conditions()  # read on import, which a worker does before its first task


def _fight(*args: Any, **fields: Any) -> SwordWorldFight:
    return SwordWorldFight(*args, **fields, book=_CONDITIONS)  # type: ignore[misc]


def _rebuild(fight: SwordWorldFight) -> None:
    sort_by_intelligence(fight)
    for one in fight.fighters:
        fold_effects(fight, one)
        derive_numbers(fight, one)


REGISTRY: Registry = {
    # State.
    "SwordWorldFight": Record(
        SwordWorldFight,
        base=FIGHT,
        given="fighters items settings party enemies",
        assigned="""
            phase by_agility order_changed next_tier now question
            declaring declaring_next waiting acting late answering leaving
            chargers runners withdrawn in_stance moved moved_last_round just_caught just_lulled
            next_expiry zones walls callings ground unloaded
            changes shaken slipping just_engaged noticed minutes_rested
        """,
        derived="book by_intelligence affected tethered sustained helpless hidden aloof ticking amendments",
        make=_fight,
        rebuild=_rebuild,
    ),
    "Fighter": Record(
        fighter.Fighter,
        base=COMBATANT,
        given="index side name sheet first_weapon",
        assigned="""
            x y engaged
            main_hand off_hand sheathed slung stones
            effects declared stance expected provoked met cooling blooded spared minutes_down exit
        """,
        derived="is_character plays_basic numbers folded conditions is_ordinary as_target",
        flags={"stance": STANCES},
    ),
    "Tier": Record(battle.Tier, given="score members"),
    "Change": Record(battle.Change, given="who active begins"),
    "Dropped": Record(battle.Dropped, given="item x y"),
    "Zone": Record(battle.Zone, given="active x y radius spared lesser resistible tested resisted"),
    "Wall": Record(battle.Wall, given="spell token start end", derived="blocks"),
    "Calling": Record(battle.Calling, given="who summoner spell effects"),
    "ActiveEffect": Record(
        active_effect.ActiveEffect, given="effect ends other value item power since spent"
    ),
    "Point": Record(intent.Point, given="x y"),
    "Intent": Record(
        intent.Intent,
        given="""
            action target options others item second_item line spell hands mode count stone
            expansion movement to centre delay reconsider
        """,
        derived="usual_weapon direct plain",
        flags={"options": OPTIONS},
    ),
    "Expansion": intent.Expansion,
    # Sheets.
    "Sheet": Record(sheet.Sheet, flags=NATURE),
    "Item": Record(sheet.Item, flags={"traits": WEAPON_TRAITS}),
    "Use": Record(sheet.Use, flags={"traits": WEAPON_TRAITS}),
    "Attack": Record(
        sheet.Attack,
        given="name accuracy damage key critical traits item strength range riders",
        flags={"traits": WEAPON_TRAITS},
    ),
    "Magic": sheet.Magic,
    "Mount": sheet.Mount,
    "Limb": sheet.Limb,
    "Link": sheet.Link,
    "Rule": sheet.Rule,
    "Settings": Record(sheet.Settings, flags={"surroundings": SURROUNDINGS}),
    "Spell": Record(
        abilities.Spell,
        derived="lead",
        flags={"element": ELEMENTS, "spirit": ELEMENTS, "needs": SURROUNDINGS}
        | dict.fromkeys(("barred_to", "only", "not_on"), BODY_TRAITS),
    ),
    "Effect": Record(
        abilities.Effect,
        flags=NATURE
        | dict.fromkeys(("conditions", "only_while", "unless", "reached_by"), CONDITIONS)
        | dict.fromkeys(("elements", "no_criticals_from", "stills", "halted_by"), ELEMENTS)
        | {"out_of_reach_of": MEANS, "spares": BODY_TRAITS},
    ),
    "Step": Record(abilities.Step, flags={"cures": CONDITIONS, "only": BODY_TRAITS, "not_on": BODY_TRAITS}),
    "Summons": abilities.Summons,
    "Barrier": Record(abilities.Barrier, flags={"blocks": MEANS}),
    "Trigger": Record(abilities.Trigger, flags={"when": MOMENTS, "by": WEAPON_TRAITS}),
    # Enums.
    "Phase": battle.Phase,
    "Exit": fighter.Exit,
    "Slot": abilities.Slot,
    "Kind": abilities.Kind,
    "Resist": abilities.Resist,
    "Among": abilities.Among,
    "Tie": abilities.Tie,
    "Why": reasons.Why,
    "Action": terms.Action,
    "Movement": terms.Movement,
    "School": terms.School,
    "Intellect": terms.Intellect,
    "Surprise": terms.Surprise,
    # Events.
    "Score": events.Score,
    "Acted": events.Acted,
    "Rested": events.Rested,
    "Upkeep": events.Upkeep,
    "Triggered": events.Triggered,
    "StepEnded": events.StepEnded,
    "Thwarted": events.Thwarted,
    "Moved": events.Moved,
    "Engaged": events.Engaged,
    "Reached": events.Reached,
    "Strayed": events.Strayed,
    "Checked": events.Checked,
    "StrikeRolled": events.StrikeRolled,
    "ArmorRolled": events.ArmorRolled,
    "Rolled": events.Rolled,
    "PointsChanged": events.PointsChanged,
    "EffectChanged": events.EffectChanged,
    "ItemMoved": events.ItemMoved,
    "Befell": events.Befell,
    "CastingRolled": events.CastingRolled,
    "ChanceRolled": events.ChanceRolled,
    "Opposed": events.Opposed,
    "SurpriseSettled": events.SurpriseSettled,
}
