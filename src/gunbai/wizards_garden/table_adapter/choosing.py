"""What is put to whoever must decide: the question, and the choices on offer."""

from collections.abc import Sequence

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, Group, members, only
from gunbai.core.table_contract.shown import Kind, Offer
from gunbai.locale import N_, translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.narration.actions import label
from gunbai.wizards_garden.narration.refusals import STEPS, explanation
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.state.choices import AttackLines, Flee, Move, Parley, Use
from gunbai.wizards_garden.state.terms import Phase, Source
from gunbai.wizards_garden.table_adapter.lens import TrueNames

_ = translator("wizards_garden")

QUESTIONS = STEPS | {
    Phase.MOVE: N_("The move step: choose your band."),
    Phase.DECLARE: N_("The spell step: choose a spell, or none."),
    Phase.MELEE: N_("The melee step: choose an action."),
}

EACH_ROUND = (Phase.MOVE, Phase.DECLARE, Phase.MELEE)
KIND_OF_SOURCE = {Source.WEAPON: Kind.USUAL, Source.SPELL: Kind.MAGIC, Source.ITEM: Kind.GEAR}


def deciders(fight: GardenFight) -> Group:
    if fight.decider == NOBODY:
        return 0
    return fight.waiting & fight.able() if fight.phase in EACH_ROUND else only(fight.decider)


def occasion(fight: GardenFight) -> str:
    return fight.phase.value if fight.phase in EACH_ROUND else ""


def question(fight: GardenFight) -> str:
    return _(QUESTIONS[fight.phase])


class _Nameless(Viewpoint):
    def name(self, who: int) -> str:
        return "…"


def offers(fight: GardenFight, choices: Sequence[Choice]) -> list[Offer]:
    view = TrueNames(fight)
    made = []
    for choice in choices:
        refusal, targets, text = fight.refusal(choice), _targets(choice), label(view, choice)
        deed = label(_Nameless(fight), choice) if len(targets) == 1 else text
        why = "" if refusal is None else explanation(view, refusal)
        made.append(Offer(choice, text, deed, _kind(choice), targets, why))
    return made


def _targets(choice: Choice) -> tuple[int, ...]:
    if isinstance(choice, AttackLines):
        return () if choice.target == NOBODY else (choice.target, *choice.others)
    return tuple(members(choice.targets)) if isinstance(choice, Use) else ()


def _kind(choice: Choice) -> Kind:
    if isinstance(choice, Use):
        return KIND_OF_SOURCE.get(choice.power.source, Kind.ATTACK)
    if isinstance(choice, Move | Flee):
        return Kind.MOVE
    return Kind.USUAL if isinstance(choice, AttackLines | Parley) else Kind.OTHER
