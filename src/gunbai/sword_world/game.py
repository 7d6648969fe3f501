"""Sword World as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from gunbai.core.events import Event
from gunbai.core.fight import Refusal
from gunbai.core.game import Game, MalformedChoice, MonsterListing, SheetSummary
from gunbai.core.group import Group
from gunbai.core.odds import Odds, Standoff
from gunbai.core.orders import Order
from gunbai.locale import translator
from gunbai.schema.problems import problems_in
from gunbai.schema.tactics import tactic_reader
from gunbai.sword_world import title
from gunbai.sword_world.fight import SwordWorldFight
from gunbai.sword_world.guesses import with_secrets_guessed
from gunbai.sword_world.narration.actions import describe
from gunbai.sword_world.narration.labels import ROLLS, Wording
from gunbai.sword_world.narration.log import Narrator
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.narration.summary import left_out_of, summarize
from gunbai.sword_world.odds import odds_of, standoffs
from gunbai.sword_world.orders import orders_for
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.encounter import SwordWorldEncounter
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.schema.tactic import RuleModel, spellings
from gunbai.sword_world.setup.from_encounter import open_fight, with_tactic
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Rule
from gunbai.sword_world.tactics.dominated import is_dominated
from gunbai.sword_world.tactics.rules import intent_of

if TYPE_CHECKING:
    from gunbai.core.blocks import BlockForm
    from gunbai.core.layout import Layout
    from gunbai.core.pieces import PieceSheet
    from gunbai.sword_world.table_adapter.tabletop import SwordWorldTabletop

_ = translator("sword_world")


class SwordWorld(Game[SwordWorldFight, Intent, SwordWorldEncounter, CombatantModel]):
    """What no forecast needs is imported when it is first asked for, for a quick start."""

    key = "sword-world"
    schema = SwordWorldEncounter

    def title(self) -> str:
        return title()

    def life_left_heading(self) -> str:
        return _("Life left")

    def monsters(self) -> list[MonsterListing]:
        return Monster.bestiary.listed()

    def open_fight(self, encounter: SwordWorldEncounter) -> SwordWorldFight:
        return open_fight(encounter)

    def choice(self, fight: SwordWorldFight, words: Mapping[str, Any]) -> Intent:
        try:
            rule = self.rule(fight, fight.decider, words)
        except ValidationError as error:
            raise MalformedChoice(" ".join(problem.message for problem in problems_in(error))) from None
        return intent_of(fight, fight.fighters[fight.decider], rule)

    def orders(self, fight: SwordWorldFight, who: int) -> list[Order]:
        return orders_for(fight, fight.fighters[who])

    def with_secrets_guessed(self, fight: SwordWorldFight, strangers: Group) -> SwordWorldFight:
        return with_secrets_guessed(fight, strangers)

    def rule(self, fight: SwordWorldFight, who: int, words: Mapping[str, Any]) -> Rule:
        names = [one.name for one in fight.fighters]
        return RuleModel.model_validate(dict(words)).rule(fight.fighters[who].sheet, fight.items, names)

    def with_tactic(self, fight: SwordWorldFight, who: int, tactic: Any) -> SwordWorldFight:
        return with_tactic(fight, who, tactic_reader(RuleModel)(tactic))

    def scarce_powers(self, fight: SwordWorldFight, who: int) -> dict[int, list[str]]:
        sheet = fight.fighters[who].sheet
        return {n: spellings(spell.name, sheet) for n, spell in enumerate(sheet.spells) if spell.cost}

    def is_dominated(self, fight: SwordWorldFight, choice: Intent) -> bool:
        return is_dominated(fight, fight.fighters[fight.decider], choice)

    def names_target(self, words: Mapping[str, Any]) -> bool:
        return RuleModel.mentions(dict(words), "target")

    def narrate(self, fight: SwordWorldFight, events: Sequence[Event]) -> list[str]:
        return Narrator(fight).lines(events)

    def tabletop(self) -> "SwordWorldTabletop":
        from gunbai.sword_world.table_adapter.tabletop import TABLETOP

        return TABLETOP

    def describe(self, fight: SwordWorldFight, choice: Intent) -> str:
        return describe(Wording(fight), fight.fighters[fight.decider], choice)

    def explain(self, fight: SwordWorldFight, refusal: Refusal) -> str:
        return explain(Wording(fight), fight.decider, refusal)

    def roll_name(self, purpose: str) -> str:
        return _(ROLLS[purpose])

    def summarize(self, fight: SwordWorldFight, index: int) -> SheetSummary:
        return summarize(Wording(fight), fight.fighters[index])

    def tactic_name(self, fight: SwordWorldFight, index: int) -> str:
        sheet = fight.fighters[index].sheet
        return "rules" if sheet.rules else sheet.style.value

    def left_out(self, fight: SwordWorldFight) -> list[str]:
        wording = Wording(fight)
        told = [one for one in fight.fighters if one.sheet.notes or not fight.summoned & one.bit]
        return list(dict.fromkeys(note for fighter in told for note in left_out_of(wording, fighter)))

    def layout(self) -> "Layout":
        from gunbai.sword_world.layout import layout

        return layout()

    def block_form(self) -> "BlockForm":
        from gunbai.sword_world.blocks.form import FORM

        return FORM

    def odds(self, fight: SwordWorldFight, choice: Intent, target: int, cut: float) -> Odds | None:
        return odds_of(fight, choice, target, cut)

    def standoffs(
        self, fight: SwordWorldFight, attacker: int, target: int
    ) -> Iterable[Standoff[SwordWorldFight]]:
        return standoffs(fight, attacker, target)

    def piece_sheet(self, fight: SwordWorldFight, index: int) -> "PieceSheet":
        from gunbai.sword_world.narration.palette import piece_sheet

        return piece_sheet(Wording(fight), fight.fighters[index])


GAME = SwordWorld()
