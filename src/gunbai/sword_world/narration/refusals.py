"""Why a choice is refused, in the player's terms."""

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY
from gunbai.locale import N_, listed, translator
from gunbai.sword_world.narration.labels import EXPANSIONS, Wording, in_metres
from gunbai.sword_world.schema import words
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import OPTION_NAMES

_ = translator("sword_world")

# {actor} chooses; {who}, {thing}, {needed} and {actual} are the refusal's. {limit} and {gap} are the last
# two as lengths, {action} is the thing as an action, and {options} is {actual} as a set of options.
REASONS = {
    Why.NOT_NOW: N_("“{action}” is no answer to the present question"),
    Why.CANNOT_ACT: N_("{actor} cannot act"),
    Why.MUST_BREAK_FREE: N_("{actor} is held fast, and can only try to break free"),
    Why.MUST_FLEE: N_("{actor} is in a panic, and can only flee"),
    Why.FORBIDDEN: N_("{actor} cannot do that ({thing})"),
    Why.COMPELLED: N_("{actor} cannot choose an action, and can only wait"),
    Why.CONFUSED: N_("{actor} is confused, and fights only those who attack first"),
    Why.NO_SUCH_SKILL: N_("only one who is both fighter and thief picks between them"),
    Why.SKILL_ALREADY_PICKED: N_("{actor} has already picked a skill for this round"),
    Why.TOO_HEAVY_FOR_THIEF: N_("{actor}'s gear is too heavy for the thief skill"),
    Why.NO_TARGET: N_("this needs a target"),
    Why.NOT_A_FOE: N_("{who} is not a foe"),
    Why.TARGET_GONE: N_("{who} is out of the fight"),
    Why.TARGET_UNSEEN: N_("{actor} cannot see that target"),
    Why.OUT_OF_REACH: N_("that cannot reach {who} ({thing})"),
    Why.KEEPS_AWAY: N_("{actor} keeps out of melee ({thing}), and so cannot touch {who}"),
    Why.TOO_MANY_TARGETS: N_("this attack can take at most {needed} target(s)"),
    Why.REPEATED_TARGET: N_("{who} is named twice"),
    Why.NOBODY_EXPECTED: N_("full resistance (抵抗専念) needs a quarter from which magic is expected"),
    Why.MOVING_TOO_FAST: N_("“{action}” allows a normal move at most"),
    Why.MUST_KEEP_STILL: N_("“{action}” needs one to stay still, moving 3 m at most"),
    Why.NEEDS_FULL_MOVE: N_("“{action}” is always a full move"),
    Why.CANNOT_MOVE: N_("{actor} cannot move"),
    Why.PRONE: N_("{actor} is prone, and must stand up first"),
    Why.NOT_PRONE: N_("{actor} is not prone"),
    Why.ENGAGED: N_("{actor} is engaged with {who}, and must withdraw first"),
    Why.NOT_ENGAGED: N_("{actor} is not engaged with {who}"),
    Why.NO_DESTINATION: N_("a move needs a place, or someone to close with"),
    Why.TOO_FAR: N_("{actor} can reach {limit} this way, and it is {gap} away"),
    Why.IN_THE_WAY: N_("{who} is in the way"),
    Why.CROWDED: N_("{who} already has {needed} foes in reach, and there is no room for more"),
    Why.FRONT_FULL: N_("only {needed} a side can fight in this corridor"),
    Why.FELL_SHORT: N_("{actor} does not get near enough"),
    Why.COVERED: N_("{who} gets away under an ally's cover"),
    Why.RUN_DOWN: N_("{who} is faster, and has run {actor} down"),
    Why.NO_ITEM: N_("there is no item for this"),
    Why.ONE_ITEM_ONLY: N_("this handles one item only"),
    Why.NOT_IN_HAND: N_("{thing} is not in {actor}'s hand"),
    Why.NOT_SHEATHED: N_("{thing} is not in {actor}'s sheath"),
    Why.NOT_ON_BACK: N_("{thing} is not on {actor}'s back"),
    Why.NOT_ON_GROUND: N_("{thing} is not on the ground"),
    Why.NOT_CARRIED: N_("one who stands up can ready only something carried, and {thing} is not"),
    Why.HANDS_FULL: N_("{thing} needs {needed} free hand(s), and {actor} has {actual}"),
    Why.TOO_HEAVY: N_("{thing} needs a strength of {needed}, and {actor} has {actual}"),
    Why.UNUSABLE: N_("{actor} cannot use {thing}"),
    Why.SHIELD_HAS_NO_SHEATH: N_("{thing} has no sheath, and goes on the back only when one stays still"),
    Why.ONE_HANDED_ONLY: N_("this is for what one hand holds, and {thing} takes both"),
    Why.FIXED_GRIP: N_("{thing} is used in {needed} hand(s) only"),
    Why.REGRIP_ONE_WAY: N_("{thing} can go from one hand to two as it strikes, but not from two to one"),
    Why.STILL_TANGLED: N_("{thing} is still wound round its victim"),
    Why.NO_MELEE_WEAPON: N_("{actor} has no such weapon to strike with"),
    Why.NO_SUCH_MODE: N_("{actor} has no pole weapon that strikes in that way"),
    Why.NO_MISSILE: N_("{actor} has no missile ready"),
    Why.OPTIONS_CLASH: N_("these cannot be combined: {options}"),
    Why.NO_OPTIONS: N_("“{action}” cannot be combined with {options}"),
    Why.NO_POWER_WITH_MISSILES: N_("a missile cannot make a power attack (強打)"),
    Why.MONSTERS_NEVER_CRITICAL: N_("a monster's damage is flat, so it has no critical value to lower"),
    Why.NOT_BLUNT: N_("holding back (手加減) needs a mace, a club or a staff, and {thing} is none"),
    Why.CANNOT_SWEEP: N_("a sweep (なぎ払い) needs a cutting weapon in both hands"),
    Why.TOO_FEW_TO_SWEEP: N_("a sweep (なぎ払い) needs two or more foes in front"),
    Why.NEEDS_TWO_WEAPONS: N_("striking with both hands (両手同時攻撃) needs a weapon in each"),
    Why.TOO_HEAVY_TO_PAIR: N_(
        "a paired weapon may need a strength of {needed} at most, and {thing} needs {actual}"
    ),
    Why.NOT_HUMANOID: N_("aiming at a part (部位狙い) needs a humanoid, and {who} is none"),
    Why.NOTHING_TO_DROP: N_("{who} holds nothing in that hand alone"),
    Why.NO_WEAPON_TO_HIT: N_("{who} holds no weapon"),
    Why.CANNOT_CHARGE: N_("a charge (突撃) needs a spear, a thrusting pole weapon or a lance on horseback"),
    Why.CHARGE_RUNS_STRAIGHT: N_("a charge (突撃) runs straight at its target, and to no other place"),
    Why.CHARGE_TOO_SHORT: N_("a charge (突撃) needs {limit}; {who} is {gap} away"),
    Why.CHARGE_TOO_LONG: N_("a charge (突撃) covers {limit} at most; {who} is {gap} away"),
    Why.NOT_CHARGED: N_("no charge comes from {who}"),
    Why.NEEDS_FIGHTER: N_("a ram (体当たり) needs the fighter skill"),
    Why.NO_MISSILES_IN_MELEE: N_("{actor} is engaged with {who}, and cannot use a missile"),
    Why.OUT_OF_RANGE: N_("{thing} reaches {limit}, and the target is {gap} away"),
    Why.UNLOADED: N_("{thing} must be loaded first"),
    Why.LOADED: N_("{thing} needs no loading"),
    Why.CANNOT_VOLLEY: N_("only darts and daggers are thrown several at once"),
    Why.TOO_FEW_MISSILES: N_("{actor} has {actual} darts and daggers at hand, not {needed}"),
    Why.VOLLEY_TOO_HEAVY: N_("together they need a strength of {actual}, and {actor} may throw {needed}"),
    Why.CANNOT_SNIPE: N_("sniping (狙撃) needs a bow or a crossbow"),
    Why.TARGET_AWARE: N_("sniping (狙撃) needs a target who is unaware, and {who} has seen {actor}"),
    Why.TARGET_MOVING: N_("sniping (狙撃) needs a target who keeps still, and {who} does not"),
    Why.FULLY_AIMED: N_("aim can be taken for {needed} rounds at most"),
    Why.LARGE_ITEM: N_("a grapple (組み合い) cannot begin with {thing} in hand"),
    Why.TOO_LARGE_FOR_GRAPPLE: N_(
        "in a grapple only a dagger, claw, cestus, garrote or bare hands can be used"
    ),
    Why.CANNOT_GRAPPLE: N_("{actor} has no arms, jaws or claws to grapple with"),
    Why.TOO_HUGE_TO_GRAPPLE: N_("{who} is too huge to be brought down in a grapple"),
    Why.ALREADY_GRAPPLED: N_("{who} is already in a grapple"),
    Why.GRAPPLING: N_("{actor} is grappling with {who}, and must get out of that first"),
    Why.NOT_GRAPPLING: N_("{actor} is not in a grapple"),
    Why.HELD_DOWN: N_("{actor} must first break {who}'s hold"),
    Why.ALREADY_PINNED: N_("{who} is already pinned"),
    Why.NO_HANDS: N_("{actor} has no hands to strangle with"),
    Why.CANNOT_BE_STRANGLED: N_(
        "{who} cannot be strangled: it is too large, does not breathe or wears metal"
    ),
    Why.NOTHING_TO_ESCAPE: N_("nothing holds {actor}"),
    Why.NO_SUCH_SPELL: N_("{actor} knows no such spell"),
    Why.SILENCED: N_("{actor} cannot cast a spell now"),
    Why.NO_MAGIC_IN_GRAPPLE: N_("in a grapple only holy and common magic can be cast"),
    Why.ARMOR_BARS_MAGIC: N_("this magic cannot be cast in {thing}"),
    Why.SHIELD_BARS_MAGIC: N_("ancient magic cannot be cast with a shield in hand"),
    Why.NEEDS_FREE_HAND: N_("spirit magic needs a free hand"),
    Why.NEEDS_FLAME: N_("{thing} needs a flame nearby"),
    Why.NEEDS_EARTH: N_("{thing} needs bare earth"),
    Why.NEEDS_OUTDOORS: N_("{thing} needs the open air"),
    Why.NEEDS_PLANTS: N_("{thing} needs plants nearby"),
    Why.NEEDS_ICE: N_("{thing} needs snow or ice nearby"),
    Why.NEEDS_CORPSE: N_("{thing} needs a corpse within its range"),
    Why.NO_MORE_SUMMONS: N_("{actor} already has all that {thing} can bring"),
    Why.BEHIND_WALL: N_("{thing} is in the way"),
    Why.SPIRIT_STILLED: N_("the spirit of {thing} has been stilled"),
    Why.NOT_READY: N_("{thing} is not ready"),
    Why.WRONG_NATURE: N_("a creature such as {actor} cannot cast {thing}"),
    Why.ALREADY_MAGIC: N_("{thing} is magic or silver, and takes no enchantment"),
    Why.WRONG_SEX: N_("the spirit of {thing} does not answer one of {actor}'s sex"),
    Why.CANNOT_EXPAND: N_("this casting cannot be expanded in {expansion}"),
    Why.BOOST_TOO_HIGH: N_("{actor} can raise the casting total by {needed} at most, not {actual}"),
    Why.TOO_LITTLE_MIND: N_("{thing} costs {needed} mind points, and {actor} has {actual}"),
    Why.TOO_LITTLE_MIND_AND_STONE: N_(
        "{thing} costs {needed} mind points, and {actor} has {actual}, counting mana stones"
    ),
    Why.TOO_LITTLE_STONE: N_("{actor}'s mana stones hold {actual} points, not {needed}"),
    Why.NO_WEAPON_TO_ENCHANT: N_("{who} holds no weapon"),
}


def explain(wording: Wording, actor: int, refusal: Refusal) -> str:
    action = words.ACTIONS.get(refusal.thing)
    assert isinstance(refusal.reason, Why)
    return _(REASONS[refusal.reason]).format(
        actor=wording.name(actor),
        who=_("anyone") if refusal.who == NOBODY else wording.name(refusal.who),
        thing=wording.label(refusal.thing),
        needed=refusal.needed,
        actual=refusal.actual,
        limit=in_metres(refusal.needed),
        gap=in_metres(refusal.actual + (refusal.actual == refusal.needed)),  # rounded down to the limit
        action="" if action is None else words.ACTIONS.label(action),
        options=listed(
            [wording.label(name) for option, name in OPTION_NAMES.items() if refusal.actual & option]
        ),
        expansion=_(EXPANSIONS[refusal.thing]) if refusal.thing in EXPANSIONS else "",
    )
