"""An encounter as the GM sees it."""

from collections.abc import Mapping, Sequence

from gunbai.core.combatant import Side
from gunbai.core.events import Event
from gunbai.core.fight import Choice
from gunbai.core.group import Group
from gunbai.core.table_contract.lens import Lens
from gunbai.core.table_contract.shown import NAMELESS, Band, Bands, Bar, Condition, Figure, rounds_left
from gunbai.core.table_contract.stage import is_on_stage
from gunbai.locale import N_, translator
from gunbai.wizards_garden.narration.actions import label
from gunbai.wizards_garden.narration.log import Narrator
from gunbai.wizards_garden.narration.phrases import (
    duration_text,
    effect_name,
    name_of,
    what_it_does,
    with_remarks,
)
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.rules.effects import runs_between_spell_steps
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.battle import TICKS_A_ROUND, Battle
from gunbai.wizards_garden.state.fighter import Fighter, Running
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import WHOLE_FIGHT, Effect, Source, Status

_ = translator("wizards_garden")

STATUSES = {
    Status.OUT_OF_ACTION: N_("out of action"),
    Status.UNCONSCIOUS: N_("unconscious"),
    Status.DEAD: N_("dead"),
    Status.FLED: N_("fled"),
    Status.SURRENDERED: N_("surrendered"),
}


def kind_name(battle: Battle, who: int, identified: bool) -> str:
    sheet = battle.fighters[who].sheet
    return sheet.name if identified else sheet.profile.unknown_name or NAMELESS


class TrueNames(Viewpoint):
    """The table shows the GM each unknown name beside the true one."""

    def first_impression(self, who: int) -> str:
        return self.fight.fighters[who].name

    def kind_name(self, who: int, identified: bool) -> str:
        return kind_name(self.fight, who, identified)


class GmLens(Lens[Choice]):
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.battle = narrator.view.fight

    def name(self, who: int) -> str:
        return self.narrator.view.name(who)

    def lines(self, events: Sequence[Event], unseen: Group) -> list[str]:
        return self.narrator.lines(events)

    def describe(self, who: int, choice: Choice) -> str:
        return label(self.narrator.view, choice, who)

    def figure(self, who: int) -> Figure:
        fighter = self.battle.fighters[who]
        is_down = fighter.status in STATUSES and is_on_stage(self.battle, fighter)
        return Figure(
            _(STATUSES[fighter.status]) if is_down else "",
            Bar(_("durability"), fighter.life, fighter.max_life),
            None,
            tuple(
                Condition(number, self._effect(running.power), self._time_left(running))
                for number, running in enumerate(fighter.effects)
            ),
            tuple(self._holding(fighter, arm) for arm in fighter.sheet.arms if _is_a_thing(arm)),
            "" if fighter.declared is None else self.describe(who, fighter.declared),
            "",
        )

    def _effect(self, power: Power) -> str:
        name, effect = name_of(power), what_it_does(power)
        return (
            effect
            if name == effect_name(power) and power.effect is not Effect.OTHER
            else with_remarks(name, effect)
        )

    def _time_left(self, running: Running) -> str:
        """Its whole length, if its rounds have yet to begin, as those of a hold laid late in a round have."""
        if running.power.duration == WHOLE_FIGHT:
            return ""
        ticks = running.ends_at - max(self.battle.clock, TICKS_A_ROUND)
        if ticks > 1 and runs_between_spell_steps(self.battle, running.power):
            ticks -= 1
        rounds = -(-ticks // TICKS_A_ROUND)
        return (
            duration_text(running.power.duration)
            if 0 < running.power.duration < rounds
            else rounds_left(rounds)
        )

    def _holding(self, fighter: Fighter, arm: Power) -> str:
        return f"{name_of(arm)} ×{fighter.charges_left(arm)}" if arm.charges else name_of(arm)

    def order(self, shown: Sequence[int]) -> list[int]:
        return list(shown)

    def field(self, labels: Mapping[int, int]) -> Bands:
        here = [
            fighter
            for fighter in (self.battle.fighters[who] for who in labels)
            if fighter.status is not Status.FLED or not is_on_stage(self.battle, fighter)
        ]
        here.sort(key=lambda fighter: fighter.side is Side.ENEMIES)
        return Bands(
            tuple(
                Band(words.BANDS.name(band), tuple(labels[one.index] for one in here if one.band == band))
                for band in sorted(words.BANDS)
            )
        )


def _is_a_thing(arm: Power) -> bool:
    return arm.source in (Source.WEAPON, Source.ITEM) and arm.name not in words.UNARMED.spellings
