"""Wizard's Garden, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gunbai.core.events import Event
from gunbai.core.fight import Choice, Refusal
from gunbai.core.game import Game, MonsterListing, SheetSummary
from gunbai.core.group import Group
from gunbai.core.odds import Odds, Standoff
from gunbai.core.orders import Order as StandingOrder
from gunbai.core.tactics import TARGET_ROLL
from gunbai.locale import N_, translator
from gunbai.schema.tactics import tactic_reader
from gunbai.wizards_garden import title
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.guesses import with_secrets_guessed
from gunbai.wizards_garden.narration.actions import label
from gunbai.wizards_garden.narration.left_out import left_out
from gunbai.wizards_garden.narration.log import Narrator
from gunbai.wizards_garden.narration.phrases import rule_name
from gunbai.wizards_garden.narration.refusals import explanation
from gunbai.wizards_garden.narration.summary import summary
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.odds import odds_of, standoffs
from gunbai.wizards_garden.orders import orders_for
from gunbai.wizards_garden.rules.perception import SEARCH_ROLL
from gunbai.wizards_garden.schema.bestiary import BESTIARY
from gunbai.wizards_garden.schema.encounter import GardenEncounter
from gunbai.wizards_garden.schema.entries import GardenEntry
from gunbai.wizards_garden.schema.orders import Order, OrderModel, order_model
from gunbai.wizards_garden.setup.from_encounter import FightBuilder, roster_of, with_tactic
from gunbai.wizards_garden.setup.spoken_choice import spoken_choice
from gunbai.wizards_garden.state.choices import Rule
from gunbai.wizards_garden.tactics.dominated import is_dominated

if TYPE_CHECKING:
    from gunbai.core.blocks import BlockForm
    from gunbai.core.layout import Layout
    from gunbai.core.pieces import PieceSheet
    from gunbai.wizards_garden.table_adapter.tabletop import GardenTabletop

_ = translator("wizards_garden")

ROLL_NAMES = {
    "ambush": N_("ambush check"),
    SEARCH_ROLL: N_("search for the concealed"),
    "parley": N_("parley check"),
    "identification": N_("identification check"),
    TARGET_ROLL: N_("random target"),
}


class WizardsGarden(Game[GardenFight, Choice, GardenEncounter, GardenEntry]):
    """What no forecast needs is imported when it is first asked for, for a quick start."""

    key = "wizards-garden"
    schema = GardenEncounter

    def title(self) -> str:
        return title()

    def life_left_heading(self) -> str:
        return _("Durability left")

    def monsters(self) -> list[MonsterListing]:
        return BESTIARY.listed()

    def open_fight(self, encounter: GardenEncounter) -> GardenFight:
        return FightBuilder(encounter).fight()

    def choice(self, fight: GardenFight, words: Mapping[str, Any]) -> Choice:
        return spoken_choice(fight, words)

    def with_tactic(self, fight: GardenFight, who: int, tactic: Any) -> GardenFight:
        return with_tactic(fight, who, tactic_reader(Order)(tactic))

    def orders(self, fight: GardenFight, who: int) -> list[StandingOrder]:
        return orders_for(fight, fight.fighters[who])

    def with_secrets_guessed(self, fight: GardenFight, strangers: Group) -> GardenFight:
        return with_secrets_guessed(fight, strangers)

    def rule(self, fight: GardenFight, who: int, words: Mapping[str, Any]) -> Rule:
        order = order_model(words).model_validate(dict(words))
        return order.rule(fight.fighters[who].sheet, roster_of(fight))

    def scarce_powers(self, fight: GardenFight, who: int) -> dict[int, list[str]]:
        powers = fight.fighters[who].sheet.powers
        return {one.slot: [one.english or one.name, one.name] for one in powers if one.charges}

    def is_dominated(self, fight: GardenFight, choice: Choice) -> bool:
        return is_dominated(fight, fight.fighters[fight.decider], choice)

    def names_target(self, words: Mapping[str, Any]) -> bool:
        return OrderModel.mentions(dict(words), "target")

    def narrate(self, fight: GardenFight, events: Sequence[Event]) -> list[str]:
        return Narrator(Viewpoint(fight)).lines(events)

    def tabletop(self) -> "GardenTabletop":
        from gunbai.wizards_garden.table_adapter.tabletop import TABLETOP

        return TABLETOP

    def describe(self, fight: GardenFight, choice: Choice) -> str:
        return label(Viewpoint(fight), choice)

    def explain(self, fight: GardenFight, refusal: Refusal) -> str:
        return explanation(Viewpoint(fight), refusal)

    def roll_name(self, purpose: str) -> str:
        if purpose in ROLL_NAMES:
            return _(ROLL_NAMES[purpose])
        return _("{skill} check").format(skill=rule_name(purpose))

    def summarize(self, fight: GardenFight, index: int) -> SheetSummary:
        return summary(fight, fight.fighters[index])

    def tactic_name(self, fight: GardenFight, index: int) -> str:
        tactic = fight.fighters[index].tactic
        return "rules" if tactic.rules else tactic.style.value

    def left_out(self, fight: GardenFight) -> list[str]:
        return left_out(fight.fighters)

    def layout(self) -> "Layout":
        from gunbai.wizards_garden.layout import layout

        return layout()

    def block_form(self) -> "BlockForm":
        from gunbai.wizards_garden.blocks.form import FORM

        return FORM

    def odds(self, fight: GardenFight, choice: Choice, target: int, cut: float) -> Odds | None:
        return odds_of(fight, choice, target, cut)

    def standoffs(self, fight: GardenFight, attacker: int, target: int) -> Iterable[Standoff[GardenFight]]:
        return standoffs(fight, attacker, target)

    def piece_sheet(self, fight: GardenFight, index: int) -> "PieceSheet":
        from gunbai.wizards_garden.narration.palette import piece_sheet

        return piece_sheet(fight.fighters[index])


GAME = WizardsGarden()
