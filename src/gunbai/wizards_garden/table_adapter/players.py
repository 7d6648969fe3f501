"""An encounter as the characters know it. An event that is not listed here is not told to them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gunbai.core.combatant import Side
from gunbai.core.events import Arrived, Event, FightEnded, RoundBegan
from gunbai.core.group import NOBODY, Group, has, only
from gunbai.core.table_contract.lens import Knowledge
from gunbai.core.table_contract.shown import NAMELESS, Condition, Figure
from gunbai.locale import translator
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.narration.log import Narrator
from gunbai.wizards_garden.narration.phrases import name_of, what_it_does
from gunbai.wizards_garden.narration.summary import rough_abilities
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state import events as happened
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.sheets import Power, Sheet
from gunbai.wizards_garden.state.terms import Effect, Source
from gunbai.wizards_garden.table_adapter.lens import GmLens, TrueNames, kind_name

_ = translator("wizards_garden")

ABOUT_EVERYONE = (
    RoundBegan,
    FightEnded,
    happened.Watched,
    happened.AmbushSettled,
    happened.SurpriseBegan,
    happened.Parleyed,
)


def unseen_foes(battle: Battle) -> Group:
    return battle.hidden & battle.enemies


def lore(battle: Battle, who: int) -> list[tuple[str, str]]:
    return [(_("rough abilities"), rough_abilities(battle.fighters[who].sheet))]


def _outward(power: Power) -> str:
    """What a foe's power is seen to do, without its numbers."""
    if power.effect not in (Effect.CONDITION, Effect.ABILITY):
        return words.EFFECTS.name(power.effect)
    return what_it_does(replace(power, attack=0, hit_against=0, triggers=()))


class PlayersViewpoint(TrueNames):
    def __init__(self, fight: GardenFight, known: Knowledge[GardenFight]) -> None:
        super().__init__(fight)
        self.names = known.names
        self._known = known

    @cached_property
    def _spells_laid(self) -> dict[tuple[int, str], list[tuple[Power, int]]]:
        """Each lasting effect and who laid it, by its bearer and its name."""
        laid, caster = defaultdict(list), NOBODY
        for event in self._known.events:
            if isinstance(event, happened.Used):
                caster = event.who
            elif isinstance(event, happened.EffectBegan):
                laid[event.who, event.power.name].append((event.power, caster))
        return laid

    def laid_by(self, side: Side, who: int, name: str, power: Power | None = None) -> bool:
        """Whether `side` has laid on `who` an effect of that name, or just that `power`."""
        return any(
            self.fight.fighters[caster].side is side and power in (None, laid)
            for laid, caster in self._spells_laid.get((who, name), ())
        )

    def shows_on(self, foe: int, power: Power) -> bool:
        return power.disables or self.laid_by(Side.PARTY, foe, power.name, power)

    def _as_learned(self, who: int) -> Battle:
        return self._known.learned.get(who, self.fight)

    def sheet(self, who: int) -> Sheet:
        return self._as_learned(who).fighters[who].sheet

    def kind_name(self, who: int, identified: bool) -> str:
        return kind_name(self._as_learned(who), who, identified)

    def is_ours(self, who: int) -> bool:
        return self.fight.fighters[who].side is Side.PARTY

    def name(self, who: int) -> str:
        return self.names.get(who, NAMELESS)

    def first_impression(self, who: int) -> str:
        return self.name(who)

    def figure(self, who: int, text: str) -> str:
        return text if self.is_ours(who) else "?"


class PlayersNarrator(Narrator):
    view: PlayersViewpoint

    def in_sight(self, events: Sequence[Event], unseen: Group) -> Iterator[Event]:
        unseen |= ~sum(map(only, self.view.names))
        told = False
        for event in events:
            if not isinstance(event, happened.Detail):
                told = self._is_told(event, unseen)
            if told and isinstance(event, happened.Used) and not self.view.is_ours(event.who):
                yield replace(event, charges_left=None)
            elif told:
                yield event

    def _is_told(self, event: Event, unseen: Group) -> bool:
        match event:
            case happened.Used(who, targets=targets):
                return not any(has(unseen, one) for one in (who, *targets))
            case happened.RanDown(who, target):
                return not has(unseen, who) and not has(unseen, target)
            case happened.Searched(total, hider):
                return self.view.is_ours(total.who) and not has(unseen, total.who) and not has(unseen, hider)
            case Arrived(who) | happened.Moved(who) | happened.StatusChanged(who):
                return not has(unseen, who)
            case happened.Recalled(foe=who) | happened.IdentificationSettled(who):
                return not has(unseen, who)
            case happened.EffectEnded(who, name):
                return not has(unseen, who) and (
                    self.view.is_ours(who) or self.view.laid_by(Side.PARTY, who, name)
                )
            case happened.AlreadyRunning(who) | happened.GuardChanged(who) | happened.SpellLost(who):
                return not has(unseen, who) and self.view.is_ours(who)
        return isinstance(event, ABOUT_EVERYONE)

    def _enemies_figure(self, number: int) -> str:
        return "?"

    def _detail(self, used: happened.Used, detail: happened.Detail) -> str:
        """What gets through would give away a foe's resistance, so it is told only once that is known."""
        view = self.view
        match detail:
            case happened.Damaged(who, amount) if not view.is_ours(who):
                if has(view.fight.identified, who) and view.sheet(who).wizardry is None:
                    return _(" {amount} damage").format(amount=amount)
                return _(" hurt") if amount else _(" unhurt")
            case happened.Healed(who) if not view.is_ours(who):
                return _(" healed")
        return super()._detail(used, detail)

    def _effect(self, caster: int, power: Power) -> str:
        return super()._effect(caster, power) if self.view.is_ours(caster) else _outward(power)


class PlayersLens(GmLens):
    narrator: PlayersNarrator

    def lines(self, events: Sequence[Event], unseen: Group) -> list[str]:
        return self.narrator.lines(list(self.narrator.in_sight(events, unseen)))

    def figure(self, who: int) -> Figure:
        """A foe's declared spell is known only when it is cast."""
        figure, view, fighter = super().figure(who), self.narrator.view, self.battle.fighters[who]
        powers = [running.power for running in fighter.effects]
        if view.is_ours(who):
            felt = (
                Condition(told.number, _outward(one))
                if view.laid_by(Side.ENEMIES, who, one.name, one)
                else told
                for one, told in zip(powers, figure.conditions, strict=True)
            )
            return replace(figure, conditions=tuple(felt))
        seen = [one for one in powers if view.shows_on(who, one)]
        conditions = tuple(Condition(number, _outward(power)) for number, power in enumerate(seen))
        weapons = [name_of(arm) for arm in fighter.sheet.arms if arm.source is Source.WEAPON]
        holds = tuple(name for name in figure.holds if name in weapons)
        return Figure(figure.status, None, None, conditions, holds, "", "")
