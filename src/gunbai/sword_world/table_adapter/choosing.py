"""What is put to whoever must decide: the question, and the choices on offer."""

from collections.abc import Sequence
from operator import attrgetter

from gunbai.core.group import NOBODY, Group, only
from gunbai.core.table_contract.shown import Kind, Offer
from gunbai.locale import N_, translator
from gunbai.sword_world.narration.actions import describe
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.state.battle import ASK_CONFIRM, ASK_COUNTER, ASK_SWITCH, Battle, Phase
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action
from gunbai.sword_world.table_adapter.composing import ATTACKS

_ = translator("sword_world")

BLANK = "\0"  # where a target's name goes

_all_but_target = attrgetter(
    *("action", "options", "others", "item", "second_item", "line", "spell", "hands", "mode", "count"),
    *("expansion", "movement", "to", "centre", "delay"),
)

QUESTIONS = {
    ASK_COUNTER: N_("A charge is coming. Counterattack?"),
    ASK_SWITCH: N_("The target is withdrawing. Switch to another?"),
    ASK_CONFIRM: N_("Go ahead as declared?"),
}
KINDS = {
    Kind.USUAL: (Action.PROCEED, Action.COUNTER, Action.SWITCH),
    Kind.ATTACK: (*ATTACKS, Action.STRANGLE, Action.PIN),
    Kind.MAGIC: (Action.CAST,),
    Kind.MOVE: (Action.MOVE, Action.WITHDRAW, Action.FLEE, Action.STAND, Action.ESCAPE),
    Kind.OTHER: (Action.DEFEND, Action.RESIST, Action.WAIT, Action.SURRENDER, Action.CANCEL, Action.FIGHT_AS),
}
KIND_OF_ACTION = {action: kind for kind, actions in KINDS.items() for action in actions}


def deciders(battle: Battle) -> Group:
    if battle.decider == NOBODY:
        return 0
    if battle.phase is Phase.DECLARING:
        return battle.declaring | battle.declaring_next
    return only(battle.decider)


def occasion(battle: Battle) -> str:
    return "declaration" if battle.phase is Phase.DECLARING else ""


def question(battle: Battle) -> str:
    return _("Declare an action.") if battle.phase is Phase.DECLARING else _(QUESTIONS[battle.question])


class _Nameless(Wording):
    def name(self, who: int) -> str:
        return BLANK


def offers(battle: Battle, intents: Sequence[Intent]) -> list[Offer]:
    """A crowd makes hundreds, so each deed is put into words once for all its targets."""
    fighter, wording, nameless = battle.fighters[battle.decider], Wording(battle), _Nameless(battle)
    deeds: dict[object, str] = {}
    made = []
    for intent in intents:
        key = (intent.target == NOBODY, _all_but_target(intent))
        if key not in deeds:
            deeds[key] = describe(nameless, fighter, intent)
        deed, targets, refusal = deeds[key], tuple(intent.targets()), battle.refusal(intent)
        if len(targets) == 1:
            label, deed = deed.replace(BLANK, wording.name(targets[0])), deed.replace(BLANK, "…")
        else:
            label = deed = describe(wording, fighter, intent)
        why = "" if refusal is None else explain(wording, fighter.index, refusal)
        made.append(Offer(intent, label, deed, _kind(intent), targets, why))
    return made


def _kind(intent: Intent) -> Kind:
    plain_shot = intent.action is Action.SHOOT and not intent.options and intent.count == 1
    return Kind.USUAL if intent.plain or plain_shot else KIND_OF_ACTION.get(intent.action, Kind.GEAR)
