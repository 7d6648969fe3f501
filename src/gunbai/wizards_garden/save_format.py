"""What is saved of a Wizard's Garden fight. A tag outlives its class's name and module."""

from gunbai.core.registry import Flags, Record, Registry
from gunbai.core.save_format import COMBATANT, FIGHT
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.effects import set_effects
from gunbai.wizards_garden.state import choices, events, fighter, sheets, terms

ACTIONS = Flags(terms, "MOVING CASTING ATTACKING UNLEASHING USING ACTING")
MANNERS = Flags(terms, "MELEE MISSILES MAGIC")
MOMENTS = Flags(terms, "ON_HIT ON_STRUCK ON_ROUND_END")


def _rebuild(fight: GardenFight) -> None:
    for one in fight.fighters:
        fight.place(one, one.band)
        set_effects(fight, one, list(one.effects))


REGISTRY: Registry = {
    # State.
    "GardenFight": Record(
        GardenFight,
        base=FIGHT,
        given="fighters setup",
        assigned="""
            phase clock present hidden seen_fighting surprisers
            acting waiting casting unchecked next_casters
        """,
        derived="wizards disabled enchanted elusive reactive concealed fading at_near at_middle",
        rebuild=_rebuild,
    ),
    "Fighter": Record(
        fighter.Fighter,
        base=COMBATANT,
        given="index side name alias sheet tactic",
        assigned="""
            band guard status effects spent declared targeted defences_shown resistances_shown
            searched fooled_by attacked_in run_down_from was_held
        """,
        derived="in_force forbidden out_of_reach_of hit_against moments is_cursed is_concealed",
    ),
    "Running": Record(fighter.Running, given="power ends_at"),
    # Choices and tactics.
    "Pass": Record(choices.Pass, given="phase"),
    "Parley": Record(choices.Parley, given="speaker"),
    "Move": Record(choices.Move, given="band guard"),
    "Flee": choices.Flee,
    "Surrender": choices.Surrender,
    "Use": Record(choices.Use, given="power targets"),
    "AttackLines": Record(choices.AttackLines, given="target others"),
    "Rule": choices.Rule,
    "Tactic": choices.Tactic,
    # Sheets.
    "Power": Record(sheets.Power, flags={"forbids": ACTIONS, "out_of_reach_of": MANNERS}),
    "Step": Record(sheets.Step, flags={"when": MOMENTS, "by": MANNERS}),
    "Skill": sheets.Skill,
    "Lore": sheets.Lore,
    "Wizardry": sheets.Wizardry,
    "Profile": sheets.Profile,
    "Sheet": sheets.Sheet,
    "Setup": sheets.Setup,
    # Enums.
    "Technique": terms.Technique,
    "Medium": terms.Medium,
    "Source": terms.Source,
    "Effect": terms.Effect,
    "Delivery": terms.Delivery,
    "Nature": terms.Nature,
    "Stat": terms.Stat,
    "Sense": terms.Sense,
    "Guard": terms.Guard,
    "Status": terms.Status,
    "Wits": terms.Wits,
    "Phase": terms.Phase,
    "Talk": terms.Talk,
    # Events.
    "Term": events.Term,
    "Total": events.Total,
    "Watched": events.Watched,
    "Stalked": events.Stalked,
    "Searched": events.Searched,
    "AmbushSettled": events.AmbushSettled,
    "SurpriseBegan": events.SurpriseBegan,
    "Parleyed": events.Parleyed,
    "Recalled": events.Recalled,
    "IdentificationSettled": events.IdentificationSettled,
    "AlreadyRunning": events.AlreadyRunning,
    "Moved": events.Moved,
    "RanDown": events.RanDown,
    "GuardChanged": events.GuardChanged,
    "StatusChanged": events.StatusChanged,
    "SpellLost": events.SpellLost,
    "EffectEnded": events.EffectEnded,
    "Used": events.Used,
    "Totalled": events.Totalled,
    "Fizzled": events.Fizzled,
    "Defended": events.Defended,
    "Opposed": events.Opposed,
    "Resisted": events.Resisted,
    "Spared": events.Spared,
    "Damaged": events.Damaged,
    "Healed": events.Healed,
    "EffectBegan": events.EffectBegan,
    "Released": events.Released,
}
