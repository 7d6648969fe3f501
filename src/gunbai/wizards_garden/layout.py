"""The forms for a Wizard's Garden encounter: what comes first, what folds away, and what needs help."""

from gunbai.core.layout import Data, Hint, Layout, Page, Surroundings, names_in
from gunbai.locale import translator
from gunbai.schema.hints import OWN_MORALE, SIDES_MORALE, arrival_hint, monster_hint, notes_hint, tactic_hints
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.abilities import KEYS_OF_KIND, KINDS, POINTS, Passive, StepKeys, Trigger
from gunbai.wizards_garden.schema.encounter import GardenEncounter
from gunbai.wizards_garden.schema.entries import Monster, Wizard
from gunbai.wizards_garden.schema.orders import VERBS, VERBS_OF_KEY, Deed, Improvisation, PlainOrder
from gunbai.wizards_garden.schema.powers import (
    EFFECTS_OF_KEY,
    LASTING,
    Armor,
    Attack,
    EffectModel,
    Item,
    Spell,
    Trait,
    Weapon,
)
from gunbai.wizards_garden.state.terms import Effect, Stat

_ = translator("wizards_garden")

AT_THE_START = ("arrives", "band", "current_durability", "running")
ENGLISH = {
    "do": "action",
    "to": "move to",
    "anti_magic": "anti-magic",
    "anti-magic": "anti-magic",
    "appearing": "number appearing",
    "several": "strikes several",
    "english": "English name",
    "hit_against": "added to attacks on it",
    "original": "not from the official data",
}


def layout() -> Layout:
    abilities = dict.fromkeys(("power", "control", "sense"), 13)
    numbers = {"durability": 5, "evasion": 5, "anti_magic": 0, "vigor": 0, "size": 0, "awareness": 0}
    bite = {"name": _("bite"), "accuracy": 4, "impact": 2}
    return Layout(
        _encounter_pages() | _combatant_pages() | _power_pages() | _ability_pages(),
        character={"name": _("Wizard"), "abilities": abilities, "durability": 7},
        monster={"name": _("Monster"), **numbers, "attacks": [[bite]]},
        spell=Spell,
        sheet_settings=("rules",),
        english=ENGLISH,
        minor_numbers=(
            *(_("unknown name"), _("kind"), _("hostility"), _("fame"), _("frequency"), _("number appearing")),
            *map(words.STATS.name, (Stat.VIGOR, Stat.SIZE, Stat.AWARENESS)),
        ),
    )


def _encounter_pages() -> dict[type, Page]:
    settings = {
        "band": Hint(help=_("Where everyone starts.")),
        "ambush": Hint(help=_("Who lies in wait. It is rolled for.")),
        "surprise": Hint(help=_("Who takes the other by surprise, with no roll.")),
        "speaker": Hint(blank=_("auto"), suggest=lambda around: names_in(around.encounter, "party")),
    }
    order = tactic_hints(lambda around: names_in(around.entry, "spells", "weapons", "specials", "items"))
    return {
        GardenEncounter: Page(
            ("band", "ambush", "surprise", "identify", "parley", "tactic"),
            {_("Morale"): SIDES_MORALE, _("Optional rules"): ("rules",)},
            tactic_hints() | settings,
            lambda data: ["speaker"] if "parley" in data else [],
        ),
        PlainOrder: Page(("when", "do"), hints=order, also=_keys_of_verb),
        Improvisation: Page(
            ("when", "do", "name", "technique", "medium", "effect", "impact", "target"),
            hints=order | _effect_hints(),
            also=_keys_of_effect,
        ),
        Deed: Page(
            ("when", "do", "with_", "target"),
            hints=order | _effect_hints() | {"with_": Hint(_("What is done"))},
        ),
    }


def _combatant_pages() -> dict[type, Page]:
    shared = tactic_hints() | {
        "arrives": arrival_hint(),
        "current_durability": Hint(blank=_("full")),
        "running": Hint(_("Spells already running"), suggest=_every_spell),
        "items": Hint(_("Magic items"), item=_("Magic item")),
        "traits": Hint(help=_("What it always has, such as flight or a thorny hide."), item=_("Trait")),
        "notes": notes_hint(),
    }
    folds = {
        _("Armour and magic items"): ("armor", "items"),
        _("Traits"): ("traits",),
        _("Tactic"): ("tactic", *OWN_MORALE),
        _("At the start of the fight"): AT_THE_START,
    }
    numbers = ("level", "durability", "evasion", "anti_magic", "vigor", "size", "awareness")
    attacks = Hint(
        help=_("The attacks of one line go at one foe. Each line may take another."), item=_("Attack")
    )
    return {
        Wizard: Page(
            ("name", "school", "durability", "abilities", "skills", "techniques", "spells", "weapons"),
            folds,
            shared | {"spells": Hint(item=_("Spell")), "weapons": Hint(item=_("Weapon"))},
        ),
        Monster: Page(
            ("name", *numbers, "attacks"),
            {_("Special attacks and senses"): ("hiding", "specials", "senses", "hidden_from")} | folds,
            shared
            | {
                "attacks": attacks,
                "specials": Hint(_("Special attacks")),
                "monster": monster_hint(Monster.bestiary),
            },
        ),
    }


def _power_pages() -> dict[type, Page]:
    first = {
        EffectModel: ("name", "effect", "impact"),
        Spell: ("name", "technique", "class_", "medium", "effect", "impact"),
        Item: ("name", "medium", "effect", "impact", "total", "charges"),
        Attack: ("name", "accuracy", "impact", "reach"),
    }
    hints = _effect_hints() | {"do": Hint(_("Further effects"), item=_("Further effect"))}
    return {
        **{model: Page(fields, {}, hints, _keys_of_effect) for model, fields in first.items()},
        Weapon: Page(("name", "impact", "reach", "nature"), hints=hints | {"reach": Hint(blank=_("auto"))}),
        Armor: Page(("name", "impact", "stops")),
    }


def _ability_pages() -> dict[type, Page]:
    step = _effect_hints() | {
        "to": Hint(_("Goes to"), blank=_("auto")),
        "points": Hint(suggest=lambda _around: map(POINTS.name, POINTS), known=POINTS),
        "effect": _effect_hints()["condition"],
        "impact": Hint(blank=_("never resisted")),
    }
    return {
        Trait: Page(("name", "hit_against", "out_of_reach_of", "forbids", "triggers"), hints=_effect_hints()),
        Passive: Page(hints=_effect_hints()),
        StepKeys: Page(("kind", "to"), hints=step, also=_keys_of_kind),
        Trigger: Page(("when", "kind", "to"), hints=step, also=_keys_of_kind),
    }


def _keys_of_kind(step: Data) -> list[str]:
    return [key for kind, keys in KEYS_OF_KIND.items() if KINDS.get(step.get("kind")) is kind for key in keys]


def _effect_hints() -> dict[str, Hint]:
    conditions = Hint(
        suggest=lambda _around: map(words.CONDITIONS.name, words.CONDITIONS), known=words.CONDITIONS
    )
    return {
        **dict.fromkeys(("condition", "reached_by", "while_", "unless"), conditions),
        "attack": Hint(_("Added to its own attacks")),
        "triggers": Hint(item=_("Trigger")),
        "duration": Hint(
            blank=_("auto"),
            suggest=lambda _around: map(words.DURATIONS.name, words.DURATIONS),
            known=words.DURATIONS,
        ),
        "delivery": Hint(blank=_("auto")),
        "aids": Hint(
            suggest=lambda around: [*map(words.AIDS.name, words.AIDS), *_every_spell(around)],
            known=words.AIDS,
        ),
    }


def _keys_of_verb(order: Data) -> list[str]:
    return [key for key, verbs in VERBS_OF_KEY.items() if VERBS.get(order.get("do")) in verbs]


def _keys_of_effect(power: Data) -> list[str]:
    effect = words.EFFECTS.get(power.get("effect"))
    if effect is Effect.DAMAGE:
        return ["delivery", "nature"]
    return ["duration"] * (effect in LASTING) + [key for key, its in EFFECTS_OF_KEY.items() if effect in its]


def _every_spell(around: Surroundings) -> list[str]:
    entries = [*around.encounter["party"], *around.encounter["enemies"]]
    return [name for entry in entries if isinstance(entry, dict) for name in names_in(entry, "spells")]
