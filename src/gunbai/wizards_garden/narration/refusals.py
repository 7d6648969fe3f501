"""Why a choice is refused, in the player's terms."""

from gunbai.core.fight import Refusal
from gunbai.core.group import NOBODY
from gunbai.locale import N_, translator
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.rules.legality import Reason
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.terms import LONG, Phase

_ = translator("wizards_garden")

STEPS = {
    Phase.PARLEY: N_("Now is the time to parley or to fight."),
    Phase.MOVE: N_("This is the move step: move, stay, flee or surrender."),
    Phase.DECLARE: N_("This is the spell step: cast, improvise or pass."),
    Phase.MELEE: N_("This is the melee step: attack, use an item, do something else or pass."),
}
REFUSALS = {
    Reason.NO_SUCH_BAND: N_("The bands are near, middle and long."),
    Reason.NO_SUCH_TARGET: N_("That target is not in this fight."),
    Reason.NOT_AT_LONG: N_("{name} can flee only from long range, and must move there first."),
    Reason.NOT_A_WIZARD: N_("{name} is not a wizard."),
    Reason.CANNOT_SPEAK: N_("{name} cannot speak for the party."),
    Reason.NOT_ON_SHEET: N_("{name} does not have {power}."),
    Reason.NO_CHARGES: N_("{power} has no charges left."),
    Reason.OUT_OF_REACH: N_(
        "{power} reaches no farther than {reach} range, and {decider} is at {band} range."
    ),
    Reason.SCREENED: N_(
        "{power} reaches no farther than {reach} range, and {name} is behind an ally who stands nearer."
    ),
    Reason.CANNOT_CHASE: N_(
        "{power} reaches no farther than {reach} range, and {decider} cannot move to close in on {name}."
    ),
    Reason.ELUDED: N_("{power} keeps {name} out of reach of that attack."),
    Reason.FORBIDDEN: N_("{decider} cannot do that under {power}."),
    Reason.UNSEEN: N_("{name} is concealed and has not just attacked, so {decider} cannot pick them out."),
    Reason.NO_TARGET: N_("{power} needs a target."),
    Reason.ONE_TARGET: N_("{power} takes only one target."),
    Reason.CASTER_ONLY: N_("{power} works only on its caster."),
    Reason.TARGET_DEAD: N_("{name} is dead."),
    Reason.TARGET_GONE: N_("{name} has left the fight."),
    Reason.NOT_A_FOE: N_("{power} does harm, and {name} is not a foe."),
    Reason.NOT_AN_ALLY: N_("{power} is for allies, and {name} is a foe."),
    Reason.ALLY_TOO_FAR: N_("{name} is too far from {decider} for {power}."),
    Reason.NO_SHIELD: N_("{name} has no mana shield for {power} to lower."),
    Reason.NO_SUCH_CONDITION: N_("{name} is not under the condition that {power} ends."),
    Reason.NO_LINES: N_("{name} has no attack lines."),
    Reason.LINES_OUT_OF_REACH: N_("None of {name}’s attacks reaches from {band} range."),
    Reason.TOO_FEW_LINES: N_("Each attack line takes one target, and {name} can use {count}."),
    Reason.SAME_TARGET: N_("Each attack line takes a different target, and {name} is named twice."),
}


def explanation(view: Viewpoint, refusal: Refusal) -> str:
    assert isinstance(refusal.reason, Reason)
    if refusal.reason is Reason.WRONG_STEP:
        return _(STEPS[view.fight.phase])
    me = view.fight.fighters[view.fight.decider]
    return _(REFUSALS[refusal.reason]).format(
        name="" if refusal.who == NOBODY else view.name(refusal.who),
        decider=view.name(me.index),
        power=view.called(refusal.thing),
        reach=words.BANDS.name(min(refusal.needed, LONG)),
        band=words.BANDS.name(me.band),
        count=refusal.needed,
    )
