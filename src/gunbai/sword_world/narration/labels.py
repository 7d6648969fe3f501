"""What each of the engine's keys is called."""

from functools import cached_property

from gunbai.locale import N_, current_language, translator
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.condition_book import condition_names
from gunbai.sword_world.schema.mount import MOUNTS
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.state.terms import METRE

_ = translator("sword_world")

# Modifiers, effects and the things that every fighter has.
LABELS = {
    "special-attack": N_("special attack"),
    "through-the-belly": N_("through the belly"),
    "affinity": N_("weak or strong to it"),
    "aim-arm": N_("aiming at the arm"),
    "aim-head": N_("aiming at the head"),
    "aim-leg": N_("aiming at the leg"),
    "aim-weapon": N_("aiming at the weapon"),
    "armor": N_("armour"),
    "attack": N_("attack"),
    "bare-hands": N_("bare hands"),
    "below-zero": N_("life below 0"),
    "boost": N_("expansion"),
    "chain": N_("chain mail"),
    "charge": N_("charge"),
    "damage": N_("damage"),
    "damage-reduction": N_("damage reduction"),
    "defenceless": N_("defenceless"),
    "defend": N_("full defence"),
    "defense": N_("defence"),
    "elusive": N_("hard to hit"),
    "extra-damage": N_("extra damage"),
    "fighter": N_("fighter"),
    "flat-damage": N_("strike points"),
    "full-move": N_("full move"),
    "grapple": N_("grapple"),
    "healing": N_("healing"),
    "hold-back": N_("holding back"),
    "invisible-foe": N_("invisible foe"),
    "foe-in-the-dark": N_("foe in the dark"),
    "jolt": N_("force of the blow"),
    "lamellar": N_("lamellar armour"),
    "large-shield": N_("large shield"),
    "level": N_("level"),
    "magic-power": N_("magic power"),
    "metal-armor": N_("metal armour"),
    "no-focus": N_("no focus"),
    "no-reins": N_("no hand on the reins"),
    "off-hand": N_("off hand"),
    "paralyzed": N_("paralysed"),
    "plate": N_("plate armour"),
    "poison": N_("poison"),
    "poison-spreading": N_("poison spreading"),
    "power": N_("power attack"),
    "power-critical": N_("power attack for criticals"),
    "power-damage": N_("power attack for damage"),
    "ram": N_("ram"),
    "range": N_("range"),
    "regeneration": N_("regeneration"),
    "resist": N_("full resistance"),
    "resisted": N_("resisted"),
    "shield-bash": N_("striking with the shield"),
    "shield-ignored": N_("shield ignored"),
    "small-shield": N_("small shield"),
    "snipe": N_("sniping"),
    "splint": N_("splint armour"),
    "strike": N_("table"),
    "taking-hold": N_("taking hold"),
    "thief": N_("thief"),
    "two-handed": N_("two-handed"),
    "unaware": N_("unaware"),
    "volley": N_("several at once"),
    # What a sheet implies and the engine leaves out. Older saved games name the last five.
    "unplayed-songs": N_("a bard's songs, since the sheet names none"),
    "unplayed-mount": N_("the mount's own attacks and wounds"),
    "unplayed-parry": N_("parrying with a main-gauche or a swordbreaker"),
    "unplayed-flight": N_("flying"),
    "unplayed-ancient": N_("ancient magic above level 5"),
    "unplayed-spirit": N_("spirit magic above level 5"),
    "unplayed-holy": N_("holy magic above level 5"),
    "unplayed-dark": N_("dark magic other than Wounds and Blindness"),
}

JAPANESE_WORDS = {
    english: japanese
    for english, japanese, *_others in [
        *words.OPTIONS.spellings.values(),
        *words.CONDITIONS.spellings.values(),
        *armory.ARMOR_CLASSES.spellings.values(),
        *armory.WEAPON_CLASSES.spellings.values(),
        *armory.WEAPON_NAMES.spellings.values(),
        *MOUNTS.spellings.values(),
    ]
}

ROLLS = {
    "armor": N_("armour roll"),
    "avoid-tangle": N_("roll to avoid entanglement"),
    "avoid-trip": N_("roll to keep one's feet"),
    "break-free": N_("roll to break free"),
    "camouflage": N_("roll to see through camouflage"),
    "casting": N_("casting roll"),
    "chance": N_("roll for whether a power is ready"),
    "death": N_("death check"),
    "evasion": N_("evasion roll"),
    "healing": N_("healing roll"),
    "hit": N_("hit roll"),
    "keep-hold": N_("contest for the hold"),
    "keep-weapon": N_("roll to keep the weapon"),
    "knock-out": N_("roll for the time unconscious"),
    "monster-check": N_("monster check"),
    "notice": N_("contest of hiding and noticing"),
    "opening": N_("roll for an opening in the grapple"),
    "panic": N_("panic roll"),
    "pin": N_("contest to pin"),
    "poison": N_("resistance to poison"),
    "resistance": N_("resistance roll"),
    "riding": N_("riding roll"),
    "stay-hidden": N_("contest of hiding and noticing"),
    "strike": N_("strike roll"),
    "surprise": N_("surprise roll"),
    "target": N_("random target"),
    "topple": N_("contest to knock down"),
    "withstand": N_("life resistance roll"),
}
EXPANSIONS = {
    "targets": N_("number of targets"),
    "range": N_("range"),
    "duration": N_("duration"),
    "area": N_("area"),
    "certainty": N_("certainty of damage"),
    "boost": N_("casting total"),
}
MULTIPLIED = ("range", "duration", "area", "certainty")  # a boost is added


def in_metres(centimetres: int) -> str:
    return _("{number} m").format(number=f"{centimetres / METRE:.2f}".rstrip("0").rstrip("."))


class Wording:
    """Names things for one fight. Every combatant's name and every number of theirs passes through here."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    @cached_property
    def _english(self) -> dict[str, str]:
        return {name: english for sheet in self.sheets() for name, english in sheet.glossary}

    def english(self, name: str) -> str:
        """Of a name on the sheets, or nothing."""
        return self._english.get(name, "")

    def sheets(self) -> list[Sheet]:
        return [fighter.sheet for fighter in self.battle.fighters]

    def name(self, who: int) -> str:
        return self.battle.fighters[who].name

    def label(self, key: str) -> str:
        """A rule's key or a bundled name in the current language. Users' own names stay as they are."""
        if key in LABELS:
            return _(LABELS[key])
        if key in condition_names():
            english, japanese = condition_names()[key]
            return japanese if current_language() == "ja" else english
        if key in JAPANESE_WORDS:
            return JAPANESE_WORDS[key] if current_language() == "ja" else key.replace("-", " ")
        if current_language() == "en" and key in self._english:
            return self._english[key]
        return key
