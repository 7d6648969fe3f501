"""A fight as the GM sees it."""

from collections.abc import Iterator, Mapping, Sequence

from gunbai.core.events import Event
from gunbai.core.group import Group, has, members
from gunbai.core.table_contract.lens import Lens
from gunbai.core.table_contract.shown import Area, Bar, Condition, Figure, Map, Piece, rounds_left
from gunbai.core.table_contract.stage import is_on_stage
from gunbai.locale import N_, translator
from gunbai.sword_world.narration.actions import describe
from gunbai.sword_world.narration.log import Narrator
from gunbai.sword_world.rules.basics.positions import REACH, stride
from gunbai.sword_world.rules.magic.summoning import is_bound
from gunbai.sword_world.schema import words
from gunbai.sword_world.state.abilities import ONLY_ONCE
from gunbai.sword_world.state.active_effect import (
    MOMENTS_IN_ROUND,
    NEVER,
    ROUNDS_IN_HOUR,
    ROUNDS_IN_MINUTE,
    ActiveEffect,
)
from gunbai.sword_world.state.battle import Battle, Phase, Zone
from gunbai.sword_world.state.fighter import Exit, Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import COMPELLED, METRE, PETRIFIED, Movement

_ = translator("sword_world")

POINTS = {"life": N_("life points"), "mind": N_("mind points")}
MOST_ROUNDS_TOLD = 30
UNITS = (
    (24 * ROUNDS_IN_HOUR, N_("{count} days left")),
    (ROUNDS_IN_HOUR, N_("{count} hours left")),
    (ROUNDS_IN_MINUTE, N_("{count} minutes left")),
)


def agility_in_order(battle: Battle, who: int) -> int:
    """A change of agility moves nobody until the next round."""
    scores = (tier.score for tier in battle.by_agility if has(tier.members, who))
    return next(scores, battle.fighters[who].numbers.agility)


def time_left(rounds: int) -> str:
    """A long time is told in the largest unit of which it holds two, rounded up."""
    for length, message in UNITS:
        if rounds >= 2 * length and rounds > MOST_ROUNDS_TOLD:
            return _(message).format(count=-(-rounds // length))
    return rounds_left(rounds)


class GmLens(Lens[Intent]):
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.battle = narrator.battle

    def name(self, who: int) -> str:
        return self.narrator.name(who)

    def lines(self, events: Sequence[Event], unseen: Group) -> list[str]:
        return self.narrator.lines(events)

    def describe(self, who: int, choice: Intent) -> str:
        return describe(self.narrator, self.battle.fighters[who], choice)

    def figure(self, who: int) -> Figure:
        fighter = self.battle.fighters[who]
        return Figure(
            self._status(fighter),
            Bar(_(POINTS["life"]), fighter.life, fighter.max_life),
            Bar(_(POINTS["mind"]), fighter.mind, fighter.max_mind) if fighter.max_mind else None,
            (*self._effects(fighter), *self._resting_spells(fighter)),
            tuple(self.narrator.label(self.battle.items[item].name) for item in fighter.in_hand()),
            self._declared(fighter),
            _("agility {score}").format(score=fighter.numbers.agility),
        )

    def _effects(self, fighter: Fighter) -> Iterator[Condition]:
        for number, active in enumerate(fighter.effects):
            notes = [self._time_left(active)]
            if active.effect.absorbs:
                notes.insert(0, _("stops {points} more").format(points=active.effect.absorbs - active.spent))
            yield Condition(number, self.narrator.label(active.effect.label), " · ".join(filter(None, notes)))

    def _resting_spells(self, fighter: Fighter) -> Iterator[Condition]:
        for number, ready_in in fighter.cooling:
            if ready_in > self.battle.round:
                spell = fighter.sheet.spells[number]
                if spell.every == ONLY_ONCE:
                    text, left = _("{spell}: used"), ""
                else:
                    text, left = _("{spell}: not ready"), time_left(ready_in - self.battle.round)
                label = text.format(spell=self.narrator.label(spell.name))
                yield Condition(len(fighter.effects) + number, label, left)

    def _status(self, fighter: Fighter) -> str:
        if fighter.dead:
            return _("dead")
        if self.battle.standing & fighter.bit or not is_on_stage(self.battle, fighter):
            return ""
        if fighter.exit is Exit.NONE:
            return self.narrator.label("petrified") if fighter.conditions & PETRIFIED else _("unconscious")
        if self.battle.summoned & fighter.bit and not is_bound(self.battle, fighter):
            return _("gone")
        return _("fled") if fighter.exit is Exit.FLED else _("surrendered")

    def _time_left(self, active: ActiveEffect) -> str:
        if active.ends == NEVER:
            return ""
        rounds = active.ends // MOMENTS_IN_ROUND - max(self.battle.round, 1) + 1
        return time_left(rounds)

    def _declared(self, fighter: Fighter) -> str:
        if self.battle.phase is Phase.OPENING or not self.battle.may_cancel(fighter.index):
            return ""
        if fighter.conditions & COMPELLED:
            return _("acts under compulsion")
        return self.describe(fighter.index, fighter.declared)

    def order(self, shown: Sequence[int]) -> list[int]:
        return sorted(shown, key=lambda who: -self._agility(who))

    def _agility(self, who: int) -> int:
        return agility_in_order(self.battle, who)

    def field(self, labels: Mapping[int, int]) -> Map:
        fighters = self.battle.fighters
        shown = [fighters[who] for who in labels if fighters[who].exit is not Exit.FLED or self._waits(who)]
        pieces = [Piece(labels[one.index], one.x / METRE, one.y / METRE, self._strides(one)) for one in shown]
        engagements = [
            (labels[one.index], labels[foe])
            for one in shown
            for foe in members(one.engaged & self.battle.enemies)
            if foe in labels
        ]
        return Map(tuple(pieces), tuple(sorted(engagements)), REACH / METRE, tuple(self._areas()))

    def _waits(self, who: int) -> bool:
        """One whom the GM has hidden keeps a piece on the GM's map."""
        return not is_on_stage(self.battle, self.battle.fighters[who])

    def _strides(self, fighter: Fighter) -> tuple[tuple[str, float], ...]:
        return tuple((words.MOVEMENTS.name(one), stride(fighter, one) / METRE) for one in Movement)

    def zones(self) -> Sequence[Zone]:
        return self.battle.zones

    def _areas(self) -> Iterator[Area]:
        label = self.narrator.label
        for zone in self.zones():
            yield Area(label(zone.active.effect.label), zone.x / METRE, zone.y / METRE, zone.radius / METRE)
        for wall in self.battle.walls:
            start, end = wall.start, wall.end
            yield Area(
                label(wall.spell.name), start.x / METRE, start.y / METRE, 0, (end.x / METRE, end.y / METRE)
            )
        for dropped in self.battle.ground:
            yield Area(label(self.battle.items[dropped.item].name), dropped.x / METRE, dropped.y / METRE, 0)
