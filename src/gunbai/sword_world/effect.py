# gunbai: compiled
"""Whatever lasts on a fighter: a spell, a posture, a hold or the lie of the land."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import NOBODY
from gunbai.core.saved import Saved
from gunbai.sword_world import terms
from gunbai.sword_world.terms import NO_ITEM

# A moment counts the agility steps of every round, so that an effect can end at the step where it began.
MOMENTS_IN_ROUND: Final = 1000
NEVER: Final[i64] = 1 << 40
ROUNDS_IN_MINUTE: Final = 6
ROUNDS_IN_HOUR: Final = 60 * ROUNDS_IN_MINUTE


class Slot(Enum):
    """A target bears one spell of each slot, and a weapon one enchantment."""

    NONE = "none"
    MIND = "mind"
    BODY = "body"
    WEAPON = "weapon"


@final
@dataclass(frozen=True)
class Effect:
    label: str
    conditions: i64 = 0
    attack: i64 = 0
    evasion: i64 = 0
    mind_resistance: i64 = 0
    dexterity: i64 = 0
    agility: i64 = 0
    strength: i64 = 0
    ward: i64 = 0  # taken off damage to life
    key: i64 = 0  # added to a weapon's key; a monster's blow gains a fifth of it
    elements: i64 = 0  # the only ones that a ward stops, or the one that an enchantment adds
    only_undead: bool = False
    slot: Slot = Slot.NONE
    magical: bool = False
    ends_on_blow: bool = False
    resisted_each_round: bool = False
    needs_concentration: bool = False
    zone: bool = False  # it stays on the place where it is cast, not on those who were there
    target_score: bool = False  # magic ends or replaces it only by reaching its casting total
    sequel: "Effect | None" = None  # what begins when it runs out,
    sequel_rounds: i64 = 0  # and for how long; 0 is for good


@final
@mypyc_attr(acyclic=True)
class ActiveEffect(Saved):
    """An effect on a fighter. Never changed once made.

    `other` is who caused it or shares it. `value` is the total to beat, or the rounds counted so far.
    """

    def __init__(
        self, effect: Effect, ends: i64 = NEVER, other: i64 = NOBODY, value: i64 = 0, item: i64 = NO_ITEM
    ) -> None:
        self.effect: Final = effect
        self.ends: Final = ends
        self.other: Final = other
        self.value: Final = value
        self.item: Final = item


# Prone and entangled carry no numbers here, since each replaces the other's penalty.
PRONE: Final = Effect("prone", terms.PRONE)
ENTANGLED: Final = Effect("entangled", terms.ENTANGLED)
GRAPPLING: Final = Effect("grappling", terms.GRAPPLING)
PINNED: Final = Effect("pinned", terms.PINNED)
STRANGLED: Final = Effect("strangled", terms.STRANGLED)
SEIZED: Final = Effect("seized", terms.SEIZED | terms.SILENCED, evasion=-4)
SURPRISED: Final = Effect("surprised", terms.SURPRISED, evasion=-4)
KNOCKED_OUT: Final = Effect("knocked-out", terms.KNOCKED_OUT)
HIDDEN: Final = Effect("hidden", terms.HIDDEN)
AIMING: Final = Effect("aiming", terms.AIMING)
LOADING: Final = Effect("loading", terms.LOADING)
CONCENTRATING: Final = Effect("concentrating", terms.CONCENTRATING)
AS_FIGHTER: Final = Effect("as-fighter", terms.AS_FIGHTER)
AS_THIEF: Final = Effect("as-thief", terms.AS_THIEF)
PURSUED: Final = Effect("pursued", terms.PURSUED)
AIRBORNE: Final = Effect("airborne", terms.ELUSIVE)
PARALYZED: Final = Effect("paralyzed", terms.PARALYZED | terms.POISONED)
POISONED: Final = Effect("poisoned", terms.POISONED)

# What an encounter or a GM may put on anyone.
SITUATIONS: Final = (
    PRONE,
    HIDDEN,
    Effect("asleep", terms.ASLEEP, ends_on_blow=True),
    Effect("blind", attack=-4, evasion=-4),
    Effect("half-blind", attack=-2, evasion=-2),
    Effect("bad-footing", attack=-2, evasion=-2),
    Effect("in-water", attack=-2, evasion=-2),
    Effect("under-water", attack=-4, evasion=-4),
    AIRBORNE,
    Effect("keen-sensed", terms.ELUSIVE),
)
