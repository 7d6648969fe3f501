"""The forms for a Sword World encounter: what comes first, what folds away, and what needs a word of help."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from gunbai.core.layout import Data, Hint, Layout, Page, Surroundings, names_in
from gunbai.locale import translator
from gunbai.schema.hints import OWN_MORALE, SIDES_MORALE, arrival_hint, monster_hint, notes_hint, tactic_hints
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.rules.magic.operation import ROLLS_POINTS
from gunbai.sword_world.rules.magic.operations import operation_of
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.character import Character
from gunbai.sword_world.schema.condition_book import situations
from gunbai.sword_world.schema.conjuring import CrossingModel, SummonsModel, WallModel
from gunbai.sword_world.schema.effects import (
    DURATIONS,
    SHARES,
    WAITS,
    EffectModel,
    NamedEffect,
    OwnCondition,
    StepModel,
    TriggerModel,
)
from gunbai.sword_world.schema.encounter import RuleSettings, SwordWorldEncounter
from gunbai.sword_world.schema.gear import Armor, Shield, Weapon
from gunbai.sword_world.schema.monster import MagicModel, Monster
from gunbai.sword_world.schema.monster_attacks import AttackModel, PoisonModel, RiderModel
from gunbai.sword_world.schema.mount import MOUNTS, MountModel
from gunbai.sword_world.schema.shared_spells import with_shared_spells
from gunbai.sword_world.schema.spell_book import bundled_spells, plain_name, spell_names, spells_of
from gunbai.sword_world.schema.spells import KINDS_OF_PARTS, RANGES, BreathModel, PowerModel, SpellModel
from gunbai.sword_world.schema.tactic import RuleModel
from gunbai.sword_world.state.abilities import Kind
from gunbai.sword_world.state.terms import School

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
    "blade-proof": "blades cannot critical",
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
    "acts": "its bearer acts",
    "met": "a foe first sees it",
    "runs-out": "it runs out",
    "dark_sighted": "sees in the dark",
    "on_hit": "on a hit",
    "most_on_one": "most blows at one target",
    "casting": "casting total",
    "burden": "required strength",
    "armor_instead": "armour key in place of its own",
    "absorbs": "force absorbed",
    "order": "place in the order",
    "bars": "schools barred",
    "stills": "spirits stilled",
    "spares": "does nothing to",
    "sung": "lasts while it is sung",
    "tenacity": "hard to dispel",
    "tightens": "added to break free by each dose",
    "only": "works only on",
    "not_on": "does not work on",
    "among": "whom the area takes in",
    "bonus": "extra damage",
    "at_least": "least damage",
    "by": "only by a weapon that is",
    "if_resisted": "effect if resisted",
    "face": "only when its 1D shows",
    "mirrored_at": "total at which a mirror returns it",
    "dodged": "agility resists it",
    "douses": "damage to what is weak to water",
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
        "outdoors": Hint(_("It is outdoors")),
        "plants": Hint(_("Plants grow here")),
        "ice": Hint(_("There is ice or snow")),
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
                _("Surroundings"): ("flame", "earth", "outdoors", "plants", "ice", "conditions"),
                _("Your own spells"): ("spells",),
                _("Morale"): SIDES_MORALE,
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
        "god": Hint(blank=_("none")),
        "songs": Hint(help=_("A bard sings only those that are picked."), words=_songs()),
        "rare_spells": Hint(
            help=_("Lost spells, and those that need a rare thing, are known only if named."),
            suggest=lambda _around: _named(one for one in bundled_spells() if one.rare),
        ),
    }
    magic = ("god", "mana_stones", "songs", "rare_spells", "only_spells", "spells")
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
                _("Magic"): ("focus", "sex", "runes", *magic),
                _("Tactic"): ("tactic", *OWN_MORALE),
                _("At the start of the fight"): AT_THE_START,
                _("Numbers from the paper sheet, in place of the derived ones"): PAPER_NUMBERS,
            },
            shared
            | dict.fromkeys(PAPER_NUMBERS, usual)
            | {"runes": runes, "weapons": Hint(item=_("Weapon")), "focus": Hint(_("Wears a focus"))},
            _faith_and_songs,
        ),
        Monster: Page(
            ("name", "rank", "level", "agility", "move", "evasion", "defense", *points, "attacks"),
            {
                _("Special abilities"): (
                    *("regeneration", "air_move", "teleport", "most_on_one", "camouflage"),
                    *("traits", "weak_to", "strong_to", "immune_to", "notes"),
                ),
                _("Breaths, gazes and other powers"): ("breath", "powers"),
                _("Limbs and partners"): ("limb", "depends_on"),
                _("Magic"): ("magic", *magic),
                _("Tactic"): ("tactic", *OWN_MORALE),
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
                "powers": Hint(help=_("Each takes its action, as a spell does."), item=_("Power")),
                "most_on_one": Hint(help=_("0 is no limit.")),
                "teleport": Hint(_("Teleport (m)")),
                "limb": Hint(help=_("What it holds its prey with, if a blade can sever that.")),
                "depends_on": Hint(help=_("The others without whom it stops.")),
                "camouflage": Hint(help=_("The number to see through it, in a surprise roll.")),
            },
        ),
        AttackModel: Page(
            ("name", "accuracy", "damage"),
            hints={
                "name": Hint(blank=_("optional")),
                "range": Hint(_("Range (m)")),
                "on_hit": Hint(help=_("What a hit does besides, such as a drain or petrification.")),
            },
        ),
        MagicModel: Page(
            ("school", "level", "power"),
            hints={"spirits": Hint(help=_("If any are picked, it calls on no others."))},
        ),
        PoisonModel: Page(("toxicity", "key_", "effect", "delay", "rounds"), hints={"delay": _delay_hint()}),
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
        "cone": Hint(_("Half circle ahead (m)")),
        "every": Hint(_("Once in so many rounds")),
        "chance": Hint(_("Ready on a 1D of up to")),
        "delay": _delay_hint(),
        "after": Hint(_("After so many rounds"), suggest=lambda _around: map(WAITS.name, WAITS), known=WAITS),
        "rounds": Hint(suggest=lambda _around: map(DURATIONS.name, DURATIONS), known=DURATIONS),
        "cost": Hint(_("Base cost")),
        "to": Hint(_("On whom")),
        "points": Hint(
            help=_("In place of a roll."), suggest=lambda _around: map(SHARES.name, SHARES), known=SHARES
        ),
        "do": Hint(_("Steps"), _("In place of one kind: what it does, in order."), item=_("Step")),
        "english": Hint(_("English name")),
    }
    amounts = {_("Rolls and steps"): ("key_", "points", "bonus", "critical", "do", "cures")}
    working = amounts | {
        _("Resistance"): ("resist", "resisted_by", "power", "target_number", "if_resisted"),
        _("Lasting effect"): ("rounds", "delay", "effect"),
        _("Elements, and whom it works on"): ("element", "spirit", "only_undead", "only", "not_on"),
    }
    spell = {
        _("Area"): ("radius", "line", "cone", "among", "zone", "mirrored_at"),
        _("Summons and walls"): ("summons", "wall"),
        **working,
        _("Who can use it, and how often"): (
            *("every", "chance", "face", "casters", "rare", "rune", "needs", "gods", "barred_to"),
        ),
    }
    moment = {_("When it works"): ("at_least", "after", "once", "dodged", "by")}

    def page(first: str, folds: dict[str, tuple[str, ...]], also: Callable[[Data], list[str]]) -> Page:
        """These models share their folds, and each keeps other fields in sight."""
        shown = first.split()
        folded = {heading: [one for one in names if one not in shown] for heading, names in folds.items()}
        return Page(shown, folded, hints, also)

    rider = page("name kind target_number", working | moment, _parts_of_rider)
    return {
        SpellModel: page("name school level cost kind range", spell, _parts_of_spell),
        PowerModel: page("name kind power range every", spell, _parts_of_power),
        BreathModel: page("name key_ power range radius cone element", spell, _cures),
        SummonsModel: Page(
            ("creature", "count", "most", "reluctant", "unless_listed"), hints=_summons_hints()
        ),
        WallModel: Page(("length", "blocks", "repels", "crossing")),
        CrossingModel: page("kind element resist", working, _parts_of_kind),
        StepModel: Page(("kind", "key_", "points", "to"), hints=hints, also=_cures),
        TriggerModel: page("when kind points to", working | moment, _parts_of_kind),
        RiderModel: replace(rider, hidden=("when",)),
    } | _effect_pages(hints)


def _delay_hint() -> Hint:
    return Hint(_("Rounds before it takes hold"))


def _summons_hints() -> dict[str, Hint]:
    return {
        "creature": Hint(
            suggest=lambda _around: [one.name for one in Monster.bestiary.listed()], block=Monster
        ),
        "count": Hint(help=_("How many one casting brings.")),
        "unless_listed": Hint(help=_("It is not summoned if its side has one of its kind from the start.")),
        "most": Hint(_("Most at once")),
        "reluctant": Hint(help=_("It comes late if the casting total is below its resistance.")),
    }


def _effect_pages(hints: dict[str, Hint]) -> dict[type, Page]:
    hints = hints | {
        "triggers": Hint(help=_("What it does of itself, at a blow or as a round ends."), item=_("Trigger")),
        "elements": Hint(help=_("The only ones that the ward stops, or the one that the enchantment has.")),
        "reached_by": Hint(help=_("An attacker with one of these conditions reaches it all the same.")),
        "slot": Hint(help=_("A target bears one of each.")),
    }
    folds = {
        _("Other modifiers"): (
            *("all_rolls", "damage", "casting", "hit_against", "life_resistance", "mind_resistance"),
            *("dexterity", "agility", "strength", "burden", "move", "order"),
        ),
        _("Weapons and protection"): (
            *("key_", "only_undead", "unarmed_key", "unarmed_blows", "lost_blows"),
            *("armor", "armor_instead", "absorbs", "douses", "elements"),
        ),
        _("Traits and elements"): ("traits", "weak_to", "strong_to", "immune_to", "no_criticals_from"),
        _("Actions and reach"): ("forbids", "allows_only", "bars", "stills", "out_of_reach_of", "reached_by"),
        _("When it works"): ("while_", "unless", "spares"),
        _("How it ends"): (
            *("slot", "lasts_while", "tenacity", "ends_on_blow", "resisted_each_round", "concentration"),
            *("sung", "target_score", "stacks", "tightens", "halted_by"),
        ),
    }
    usual = ("conditions", "attack", "evasion", "ward")
    named = ("name", "attack", "evasion", "ward", "triggers")
    ending = _("How it ends")
    return {
        EffectModel: Page(usual, {_("What it does of itself"): ("triggers",), **folds}, hints),
        NamedEffect: Page(named, folds, hints),
        OwnCondition: Page(named, folds | {ending: (*folds[ending], "cast_at")}, hints),
    }


def _faith_and_songs(character: Data) -> list[str]:
    skills = character.get("skills")
    has = {skill for skill, level in skills.items() if level} if isinstance(skills, dict) else set()
    return ["god"] * bool(has & {"priest", "dark_priest"}) + ["songs"] * ("bard" in has)


def _songs() -> Vocabulary[str]:
    songs = spells_of(School.SONG)
    return Vocabulary({song.name: [*map(plain_name, song.names()), *song.names()] for song in songs})


def _class_if_unlisted(weapon: Data) -> list[str]:
    return ["class_"] if "name" in weapon and armory.WEAPON_NAMES.get(weapon["name"]) is None else []


def _cures(step: Data) -> list[str]:
    return ["cures"] if words.SPELL_KINDS.get(step.get("kind")) is Kind.CURE else []


def _parts_of_kind(spell: Data) -> list[str]:
    kind = spell.get("kind")
    kind = kind if isinstance(kind, Kind) else words.SPELL_KINDS.get(kind)
    if parts := [part for part, its_kind in KINDS_OF_PARTS.items() if its_kind is kind]:
        return [*parts, "rounds"]
    if kind is Kind.EFFECT:
        return ["rounds", "effect"]
    return ["key_"] if kind and operation_of(kind).does & ROLLS_POINTS else _cures(spell)


def _parts_of_power(power: Data) -> list[str]:
    return _parts_of_spell(PowerModel.with_defaults(dict(power)))


def _parts_of_rider(rider: Data) -> list[str]:
    return _parts_of_kind(RiderModel.with_defaults(dict(rider)))


def _parts_of_spell(spell: Data) -> list[str]:
    """Steps are offered until it has a kind."""
    spell = SpellModel.with_defaults(dict(spell))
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
    return [*names_in(around.entry, "weapons", "breath", "powers"), *_spells(around)]
