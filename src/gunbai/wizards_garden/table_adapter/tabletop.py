"""Wizard's Garden as a live table sees it."""

from collections.abc import Sequence

from gunbai.core.events import Event
from gunbai.core.fight import Choice
from gunbai.core.table_contract.lens import Knowledge, Lens
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.locale import N_, translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.narration.log import Narrator
from gunbai.wizards_garden.rules.checks import CRITICAL
from gunbai.wizards_garden.schema.encounter import GardenEncounter
from gunbai.wizards_garden.schema.entries import GardenEntry
from gunbai.wizards_garden.state.terms import Phase
from gunbai.wizards_garden.table_adapter import belief, choosing, composing, forms, players, roster, rulings
from gunbai.wizards_garden.table_adapter.forms import SECRET, TITLES
from gunbai.wizards_garden.table_adapter.lens import GmLens, TrueNames, kind_name

_ = translator("wizards_garden")

PHASES = {
    Phase.AMBUSH: N_("Ambush"),
    Phase.PARLEY: N_("Parley"),
    Phase.IDENTIFICATION: N_("Identification"),
    Phase.MOVE: N_("Moves"),
    Phase.DECLARE: N_("Declaring spells"),
    Phase.CAST: N_("Spells"),
    Phase.MELEE: N_("Melee"),
}


class GardenTabletop(Tabletop[GardenFight, Choice, GardenEncounter, GardenEntry]):
    present_points = ("current_durability",)
    secret_forms = SECRET

    def gm_lens(self, fight: GardenFight) -> Lens[Choice]:
        return GmLens(Narrator(TrueNames(fight)))

    def players_lens(self, fight: GardenFight, known: Knowledge[GardenFight]) -> Lens[Choice]:
        return players.PlayersLens(players.PlayersNarrator(players.PlayersViewpoint(fight, known)))

    def phase_name(self, fight: GardenFight) -> str:
        return _(PHASES[fight.phase])

    def points_name(self, bar: str) -> str:
        return _("durability")

    def form_title(self, form: str) -> str:
        return _(TITLES[form])

    def is_secret_roll(self, purpose: str) -> bool:
        return purpose == "ambush"

    def was_critical(self, thrown: int, events: Sequence[Event]) -> bool:
        return thrown <= CRITICAL

    believed = staticmethod(belief.believed)
    unseen = staticmethod(players.unseen_foes)
    kind_name = staticmethod(kind_name)
    lore = staticmethod(players.lore)

    deciders = staticmethod(choosing.deciders)
    occasion = staticmethod(choosing.occasion)
    question = staticmethod(choosing.question)
    offers = staticmethod(choosing.offers)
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
    correct = staticmethod(roster.correct)
    carried_over = staticmethod(roster.carried_over)

    submit = staticmethod(forms.submit)
    forms = staticmethod(forms.forms)


TABLETOP = GardenTabletop()
