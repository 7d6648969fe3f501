"""The forms for a Sword World encounter: what comes first, what folds away, and what needs a word of help."""

from collections.abc import Iterable

from gunbai.core.layout import Data, Hint, Layout, Page, Surroundings, names_in
from gunbai.locale import translator
from gunbai.schema.hints import arrival_hint, monster_hint, notes_hint, tactic_hints
from gunbai.sword_world.rules.magic.operation import ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import operation_of
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.condition_book import situations
from gunbai.sword_world.schema.effects import (
    DURATIONS,
    SHARES,
    EffectModel,
    NamedEffect,
    StepModel,
    TriggerModel,
)
from gunbai.sword_world.schema.encounter import RuleSettings, SwordWorldEncounter
from gunbai.sword_world.schema.gear import Armor, Shield, Weapon
from gunbai.sword_world.schema.monster import AttackModel, Monster, PoisonModel
from gunbai.sword_world.schema.mount import MOUNTS, MountModel
from gunbai.sword_world.schema.shared_spells import with_shared_spells
from gunbai.sword_world.schema.spell_book import bundled_spells, spell_names
from gunbai.sword_world.schema.spells import RANGES, BreathModel, SpellModel
from gunbai.sword_world.schema.tactic import RuleModel
from gunbai.sword_world.state.abilities import Kind

_ = translator("sword_world")

AT_THE_START = ("arrives", "position", "current_life", "current_mind", "identified", "conditions")
PAPER_NUMBERS = (
    "level",
    "evasion",
    "armor_key",
    "damage_reduction",
    "life_resistance",
    "mind_resistance",
    "magic_power",
)
ENGLISH = {
    "chain": "chain mail",
    "splint": "splint mail",
    "plate": "plate mail",
    "small": "small shield",
    "large": "large shield",
    "power-damage": "power attack (damage)",
    "power-critical": "power attack (critical)",
    "aim-head": "aim at the head",
    "aim-arm": "aim at an arm",
    "aim-leg": "aim at a leg",
    "aim-weapon": "aim at the weapon",
    "1H": "one hand",
    "2H": "two hands",
    "normal-weapon-proof": "immune to normal weapons",
    "blade-proof": "immune to blades",
    "mind-immune": "immune to mind magic",
    "do": "action",
    "to": "move to",
    "stone": "mana stone",
    "power": "magic power",
    "hit_against": "added to attacks on it",
    "while": "only while",
    "unless": "not while",
    "slot": "class of effect",
    "hit": "its attack hits",
    "struck": "it is struck in melee",
    "round-end": "a round ends",
    "only_spells": "casts only these",
    "only_undead": "affects only the undead",
    "ends_on_blow": "a blow ends it",
    "expands": "can be expanded",
    "shot": "counts as a shot",
    "rune": "sold as a rune",
    "two_weapon_limit": "strength limit for two weapons",
}


def layout() -> Layout:
    abilities = dict.fromkeys(("dexterity", "agility", "intelligence", "strength", "life", "mind"), 14)
    bite = {"name": _("fangs"), "accuracy": 9, "damage": 7}
    return Layout(
        _encounter_pages() | _combatant_pages() | _gear_pages() | _magic_pages(),
        character={"name": _("Adventurer"), "abilities": abilities},
        monster={"name": _("Monster"), "level": 2, "agility": 12, "evasion": 10, "defense": 5, "life": 12}
        | {"attacks": [[bite]]},
        spell=SpellModel,
        sheet_settings=("rules", "spells"),
        self_contained=with_shared_spells,
        english=ENGLISH,
        minor_numbers=(
            *(_("fame"), _("intellect"), _("agility / move"), _("mind / resistance")),
            *(_("damage reduction"), _("life resistance"), _("mind resistance")),
        ),
    )


def _encounter_pages() -> dict[type, Page]:
    settings = {
        "distance": Hint(_("Distance (m)"), _("Between the sides at the start.")),
        "frontage": Hint(help=_("How many can fight abreast."), blank=_("no limit")),
        "surprise": Hint(help=_("Which side takes the other by surprise.")),
        "monster_check": Hint(_("Roll the monster check")),
        "flame": Hint(_("A flame is at hand")),
        "earth": Hint(_("The ground is bare earth")),
        "conditions": Hint(help=_("These apply to everyone."), words=situations()),
        "spells": Hint(help=_("Known to every caster of their school and level."), item=_("Spell")),
    }
    rules = {
        "weapon_modifiers": Hint(_("Each kind of weapon has its own modifiers")),
        "monsters_roll": Hint(_("Monsters roll their own dice")),
    }
    return {
        SwordWorldEncounter: Page(
            ("distance", "frontage", "surprise", "monster_check", "tactic"),
            {
                _("Surroundings"): ("flame", "earth", "conditions"),
                _("Your own spells"): ("spells",),
                _("Optional rules"): ("rules",),
            },
            tactic_hints() | settings,
        ),
        RuleSettings: Page(tuple(RuleSettings.model_fields), hints=rules),
        RuleModel: Page(
            ("when", "do", "with_", "target"),
            {_("Combat options"): ("options",)},
            tactic_hints(_means) | {"targets": Hint(_("Number of targets"))},
        ),
    }


def _combatant_pages() -> dict[type, Page]:
    usual = Hint(blank=_("auto"))
    shared = tactic_hints() | {
        "position": Hint(_("Position (x and y, in metres)")),
        "current_life": Hint(blank=_("full")),
        "current_mind": Hint(blank=_("full")),
        "conditions": Hint(words=situations()),
        "spells": Hint(
            _("Spells of their own"), _("The game’s spells follow from the levels."), item=_("Spell")
        ),
        "only_spells": Hint(help=_("If any are named, no others are cast."), suggest=_spells),
    }
    magic = ("mana_stones", "only_spells", "spells")
    runes = Hint(suggest=lambda _around: _named(one for one in bundled_spells() if one.rune))
    attacks = Hint(
        help=_("All the attacks of one line strike together. Each round it uses one line."),
        item=_("Blow"),
        flat_is_one=True,
    )
    points = ("life", "life_resistance", "mind", "mind_resistance")
    return {
        Character: Page(
            ("name", "rank", "abilities", "skills", "weapons", "armor", "shield"),
            {
                _("On horseback"): ("mount",),
                _("Magic"): ("focus", "runes", *magic),
                _("Tactic"): ("tactic",),
                _("At the start of the fight"): AT_THE_START,
                _("Numbers from the paper sheet, in place of the derived ones"): PAPER_NUMBERS,
            },
            shared
            | dict.fromkeys(PAPER_NUMBERS, usual)
            | {"runes": runes, "weapons": Hint(item=_("Weapon")), "focus": Hint(_("Wears a focus"))},
        ),
        Monster: Page(
            ("name", "rank", "level", "agility", "move", "evasion", "defense", *points, "attacks"),
            {
                _("Special abilities"): (
                    *("regeneration", "air_move", "traits", "weak_to", "strong_to", "immune_to"),
                    *("breath", "notes"),
                ),
                _("Magic"): ("magic", *magic),
                _("Tactic"): ("tactic",),
                _("At the start of the fight"): AT_THE_START,
            },
            shared
            | dict.fromkeys(("move", "life_resistance", "mind_resistance"), usual)
            | {
                "attacks": attacks,
                "monster": monster_hint(Monster.bestiary),
                "notes": notes_hint(),
                "arrives": arrival_hint(),
                "traits": Hint(words=words.MONSTER_TRAITS),
            },
        ),
        AttackModel: Page(
            ("name", "accuracy", "damage"),
            hints={"name": Hint(blank=_("optional")), "range": Hint(_("Range (m)"))},
        ),
        PoisonModel: Page(("toxicity", "key_", "effect", "delay", "rounds")),
    }


def _gear_pages() -> dict[type, Page]:
    automatic = Hint(blank=_("auto"))
    gear = {
        "strength": Hint(_("Required strength"), blank=_("auto")),
        "magic": Hint(_("Magic bonus")),
    }
    armor = {"name": Hint(blank=_("optional"), known=armory.ARMOR_CLASSES)}
    shield = {"name": Hint(blank=_("optional"), known=armory.SHIELD_CLASSES)}
    mount = dict.fromkeys(("level", "move"), automatic) | {
        "name": Hint(blank=_("choose or type"), suggest=lambda _around: map(MOUNTS.name, MOUNTS))
    }
    weapon = dict.fromkeys(("accuracy", "key_", "critical", "extra_damage"), automatic) | {
        "name": Hint(blank=_("choose or type"), suggest=lambda _around: _weapons()),
        "hands": Hint(_("Hands"), blank=_("auto"), words=words.GRIPS),
    }
    return {
        Weapon: Page(("name", "strength", "hands"), hints=gear | weapon, also=_class_if_unlisted),
        Armor: Page(("class_", "strength", "name"), hints=gear | armor),
        Shield: Page(("class_", "name"), hints=gear | shield),
        MountModel: Page(("name", "level", "move"), hints=mount),
    }


def _magic_pages() -> dict[type, Page]:
    hints = {
        "range": Hint(_("Range (m)"), suggest=lambda _around: map(RANGES.name, RANGES), known=RANGES),
        "radius": Hint(_("Radius (m)")),
        "line": Hint(_("Line (m)")),
        "rounds": Hint(suggest=lambda _around: map(DURATIONS.name, DURATIONS), known=DURATIONS),
        "cost": Hint(_("Base cost")),
        "to": Hint(_("On whom")),
        "points": Hint(
            help=_("In place of a roll."), suggest=lambda _around: map(SHARES.name, SHARES), known=SHARES
        ),
        "do": Hint(_("Steps"), _("In place of one kind: what it does, in order."), item=_("Step")),
        "english": Hint(_("English name")),
    }
    return {
        SpellModel: Page(
            ("name", "school", "level", "cost", "kind", "range"), hints=hints, also=_parts_of_spell
        ),
        BreathModel: Page(("name", "key_", "power", "range", "radius", "element"), hints=hints),
        StepModel: Page(("kind", "key_", "points", "to"), hints=hints),
        TriggerModel: Page(("when", "kind", "points", "to"), hints=hints, also=_parts_of_kind),
    } | _effect_pages(hints)


def _effect_pages(hints: dict[str, Hint]) -> dict[type, Page]:
    hints = hints | {
        "triggers": Hint(help=_("What it does of itself, at a blow or as a round ends."), item=_("Trigger")),
        "elements": Hint(help=_("The only ones that the ward stops, or the one that the enchantment has.")),
        "reached_by": Hint(help=_("An attacker with one of these conditions reaches it all the same.")),
        "slot": Hint(help=_("A target bears one of each.")),
    }
    folds = {
        _("Traits and elements"): ("traits", "weak_to", "strong_to", "immune_to"),
        _("Actions and reach"): ("forbids", "allows_only", "out_of_reach_of", "reached_by"),
        _("When it works"): ("while_", "unless"),
        _("How it ends"): ("slot", "ends_on_blow", "resisted_each_round", "concentration", "target_score"),
    }
    usual = ("conditions", "attack", "evasion", "ward")
    return {
        EffectModel: Page((*usual, "triggers"), folds, hints),
        NamedEffect: Page(("name", "attack", "evasion", "triggers"), folds, hints),
    }


def _class_if_unlisted(weapon: Data) -> list[str]:
    return ["class_"] if "name" in weapon and armory.WEAPON_NAMES.get(weapon["name"]) is None else []


def _parts_of_kind(spell: Data) -> list[str]:
    kind = words.SPELL_KINDS.get(spell.get("kind"))
    if kind is None:
        return []
    return (
        ["rounds", "effect"]
        if kind is Kind.EFFECT
        else ["key_"]
        if operation_of(kind).does & ROLLS_POINTS
        else []
    )


def _parts_of_spell(spell: Data) -> list[str]:
    """Steps are offered until it has a kind."""
    steps = spell.get("do")
    if not steps and "kind" in spell:
        return _parts_of_kind(spell)
    listed = [step for step in steps if isinstance(step, dict)] if isinstance(steps, list) else []
    lasting = any(words.SPELL_KINDS.get(step.get("kind")) is Kind.EFFECT for step in listed)
    return ["do", "rounds", "effect"] if lasting else ["do"]


def _weapons() -> list[str]:
    return [armory.WEAPON_NAMES.name(weapon) for weapon in armory.WEAPON_NAMES]


def _named(spells: Iterable[SpellModel]) -> list[str]:
    names = spell_names(list(spells))
    return [names.name(spell) for spell in names]


def _spells(around: Surroundings) -> list[str]:
    return [
        *names_in(around.entry, "spells"),
        *names_in(around.encounter, "spells"),
        *_named(bundled_spells()),
    ]


def _means(around: Surroundings) -> list[str]:
    return [*names_in(around.entry, "weapons", "breath"), *_spells(around)]
