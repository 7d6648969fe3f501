"""Sword World as a live table sees it."""

from collections.abc import Sequence

from gunbai.core.events import Event
from gunbai.core.table_contract.forms import Answers
from gunbai.core.table_contract.lens import Knowledge, Lens
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.locale import translator
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.narration.log import Narrator
from gunbai.sword_world.rules.basics.rating import is_critical
from gunbai.sword_world.rules.sequence.round import begin_round
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.events import StrikeRolled
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.table_adapter import (
    belief,
    choosing,
    composing,
    correction,
    forms,
    players,
    roster,
    rulings,
)
from gunbai.sword_world.table_adapter.forms import SECRET, TITLES
from gunbai.sword_world.table_adapter.lens import POINTS, GmLens

_ = translator("sword_world")


class SwordWorldTabletop(Tabletop[SwordWorldFight, Intent, SwordWorldEncounter, CombatantModel]):
    present_points = ("current_life", "current_mind")
    secret_forms = SECRET
    rated_rolls = ("strike", "healing", "armor")

    def gm_lens(self, fight: Battle) -> Lens[Intent]:
        return GmLens(Narrator(fight))

    def players_lens(self, fight: Battle, known: Knowledge[Battle]) -> Lens[Intent]:
        return players.PlayersLens(players.PlayersNarrator(fight, known))

    def phase_name(self, fight: Battle) -> str:
        if fight.phase is Phase.DECLARING:
            return _("Declarations")
        return _("Actions, by agility") if fight.phase is Phase.ACTING else _("The end of the round")

    def points_name(self, bar: str) -> str:
        return _(POINTS[bar])

    def form_title(self, form: str) -> str:
        return _(TITLES[form])

    def was_critical(self, thrown: int, events: Sequence[Event]) -> bool:
        last = events[-1] if events else None
        return isinstance(last, StrikeRolled) and is_critical(thrown, last.critical)

    def resume(self, fight: Battle) -> None:
        """A round whose upkeep has been done must not have it twice. Fighting on breaks a rest."""
        fight.minutes_rested = 0
        if fight.phase is not Phase.OPENING and fight.now >= fight.end_of_round():
            begin_round(fight)

    def resting(self, minutes: int, tends: bool) -> tuple[str, Answers]:
        return "camp", {"minutes": minutes, "untended": not tends}

    def bring_along(self, fight: SwordWorldFight, who: int, earlier: SwordWorldFight, was: int) -> None:
        fight.take_over(who, earlier, was)

    revealed = staticmethod(players.revealed)
    believed = staticmethod(belief.believed)
    unseen = staticmethod(players.unseen_foes)
    kind_name = staticmethod(players.kind_name)
    lore = staticmethod(players.lore)

    deciders = staticmethod(choosing.deciders)
    compelled = staticmethod(choosing.compelled)
    occasion = staticmethod(choosing.occasion)
    question = staticmethod(choosing.question)
    offers = staticmethod(choosing.offers)
    is_free = staticmethod(choosing.is_free)
    action_forms = staticmethod(composing.action_forms)
    composed = staticmethod(composing.composed)
    move_to = staticmethod(composing.move_to)

    set_points = staticmethod(rulings.set_points)
    end_condition = staticmethod(rulings.end_condition)
    put = staticmethod(rulings.put)
    take_off = staticmethod(rulings.take_off)
    bring_on = staticmethod(rulings.bring_on)
    cancel = staticmethod(rulings.cancel)
    reconcile = staticmethod(rulings.reconcile)

    enlist = staticmethod(roster.enlist)
    correct = staticmethod(correction.correct)
    carried_over = staticmethod(roster.carried_over)

    submit = staticmethod(forms.submit)
    forms = staticmethod(forms.forms)


TABLETOP = SwordWorldTabletop()
