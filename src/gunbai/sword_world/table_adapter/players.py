"""A fight as the characters know it. An event that is not listed here is not told to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from gunbai.core.combatant import Side
from gunbai.core.events import Arrived, Event, FightEnded, RoundBegan
from gunbai.core.group import NOBODY, Group, has, members, only
from gunbai.core.table_contract.lens import Knowledge
from gunbai.core.table_contract.shown import NAMELESS, Condition, Figure
from gunbai.locale import translator
from gunbai.sword_world.narration.actions import deed
from gunbai.sword_world.narration.labels import Wording
from gunbai.sword_world.narration.log import Narrator, grouped
from gunbai.sword_world.narration.summary import monster_numbers
from gunbai.sword_world.rules.basics.wounds import DEATH_CHECK
from gunbai.sword_world.rules.sequence.action_events import action_event
from gunbai.sword_world.state import events, terms
from gunbai.sword_world.state.abilities import Effect, Slot
from gunbai.sword_world.state.active_effect import ActiveEffect
from gunbai.sword_world.state.battle import Battle, Zone
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Sheet
from gunbai.sword_world.table_adapter.lens import GmLens, agility_in_order

_ = translator("sword_world")

SECRET_SCORE = events.Score(NOBODY, (), 0, (), 0)
IN_PLAIN_SIGHT = (
    RoundBegan,
    Arrived,
    FightEnded,
    events.Upkeep,
    events.Rested,
    events.Triggered,
    events.Moved,
    events.Reached,
    events.Strayed,
    events.ItemMoved,
    events.Befell,
)
OWN_ROLLS = (events.StrikeRolled, events.ArmorRolled, events.Rolled, events.CastingRolled)
ATTACKERS_PARTS = {"strike", "extra-damage", "magic-power", "charge", "power-damage"}
OUTWARD_CONDITIONS = (
    terms.PRONE | terms.IMMOBILE | terms.HELD_DOWN | terms.SURPRISED | terms.PANICKED | terms.OUT_COLD
) | (terms.FRENZIED | terms.STUCK | terms.SINGING | terms.INVISIBLE | terms.AIRBORNE | terms.LIT)
OUTWARD_LABELS = {
    *("airborne", "asleep", "berserk", "bound", "entangled", "fleeing", "frightened", "frozen", "grappling"),
    *("hidden", "knocked-out", "paralyzed", "pinned", "prone", "rooted", "seized", "strangled", "surprised"),
    *("pursued", "mounted", "unsteady", "dark"),
}


def is_outward(effect: Effect) -> bool:
    return bool(effect.conditions & OUTWARD_CONDITIONS) or effect.label in OUTWARD_LABELS


def unseen_foes(battle: Battle) -> Group:
    """One who has just struck from hiding is seen, though the condition lasts to the end of the step."""
    unseen = battle.hidden & battle.enemies
    for change in battle.changes:
        if not change.begins and change.active.effect.conditions & terms.HIDDEN:
            unseen &= ~only(change.who)
    return unseen


def revealed(log: Sequence[Event]) -> list[int]:
    return [
        event.who
        for event in log
        if isinstance(event, events.EffectChanged) and event.label == "hidden" and not event.begins
    ]


def kind_name(battle: Battle, who: int, identified: bool) -> str:
    sheet = battle.fighters[who].sheet
    if identified:
        return sheet.name
    return Wording(battle).label(sheet.unknown_name) if sheet.unknown_name else NAMELESS


def lore(battle: Battle, who: int) -> list[tuple[str, str]]:
    """The monster check gives a monster's block, as it is when whole. Of a person it gives only the name."""
    one = battle.fighters[who]
    return [] if one.is_character else monster_numbers(Wording(battle), one.blank())


def _subject(event: Event) -> int:
    if isinstance(event, events.Checked):
        return event.actor.who
    return event.actor if isinstance(event, events.Thwarted) else getattr(event, "who", NOBODY)


def _without_unseen_bearers(group: list[Event], unseen: Group) -> Iterator[Event]:
    """What a spell on a place does to one who is hiding there would give that one away."""
    starts = [place for place, event in enumerate(group) if isinstance(event, events.Triggered)]
    yield from group[: starts[0]] if starts else group
    for start, end in pairwise([*starts, len(group)]):
        subjects = [who for who in map(_subject, group[start + 1 : end]) if who != NOBODY]
        if has(unseen, _subject(group[start])) or not any(has(unseen, who) for who in subjects):
            yield from group[start:end]


class PlayersNarrator(Narrator):
    def __init__(self, battle: Battle, known: Knowledge[Battle]) -> None:
        super().__init__(battle)
        self.names = known.names
        self.learned = known.learned
        self._foe_acts = False

    def name(self, who: int) -> str:
        return self.names.get(who, NAMELESS)

    def as_learned(self, who: int) -> Battle:
        return self.learned.get(who, self.battle)

    def sheets(self) -> list[Sheet]:
        return [*super().sheets(), *(battle.fighters[who].sheet for who, battle in self.learned.items())]

    def is_ours(self, who: int) -> bool:
        return who != NOBODY and self.battle.fighters[who].side is Side.PARTY

    @cached_property
    def _known_labels(self) -> set[str]:
        """The effects whose end the party notices on a foe: those that show, and those of its own spells."""
        sheets = [one.sheet for one in self.battle.fighters if one.side is Side.PARTY]
        return OUTWARD_LABELS | {
            spell.name for sheet in sheets for spell in sheet.spells if not spell.helpful
        }

    @cached_property
    def _attackers_parts(self) -> set[str]:
        """Of a wound: the rules' own, and the spells that add to a blow."""
        effects = [spell.effect for sheet in self.sheets() for spell in sheet.spells if spell.effect]
        return ATTACKERS_PARTS | {one.label for one in effects if one.damage or one.slot is Slot.WEAPON}

    def told(self, log: Sequence[Event], unseen: Group) -> list[str]:
        """Read backwards, since whoever is revealed in a line was hidden in those before it."""
        unseen |= ~sum(map(only, self.names))
        lines = []
        for group in reversed(grouped(log)):
            opener = group[0].who if isinstance(group[0], events.Acted | events.Upkeep) else NOBODY
            actors = [opener, *(event.who for event in group if isinstance(event, events.Triggered))]
            self._foe_acts = not all(map(self.is_ours, actors))
            if opener == NOBODY or not has(unseen, opener):
                lines.append(self.line(list(self._in_sight(group, unseen))))
            unseen |= sum(only(who) for who in set(revealed(group)) if not self.is_ours(who))
        return [line for line in reversed(lines) if line]

    def _in_sight(self, group: list[Event], unseen: Group) -> Iterator[Event]:
        reaches_unseen = False
        is_thwarted = any(isinstance(event, events.Thwarted) for event in group)
        for event in _without_unseen_bearers(group, unseen):
            if isinstance(event, events.Reached):
                reaches_unseen = has(unseen, event.target)
            if reaches_unseen or (_subject(event) != NOBODY and has(unseen, _subject(event))):
                continue
            if isinstance(event, events.Acted):
                acted = replace(event, targets=tuple(who for who in event.targets if who in self.names))
                yield self.before_it_works(acted) if is_thwarted else acted
            elif not isinstance(event, events.Engaged):
                yield event
            elif foes := tuple(foe for foe in event.foes if not has(unseen, foe)):
                yield replace(event, foes=foes)

    def before_it_works(self, acted: events.Acted) -> events.Acted:
        """Nobody can name the power of an unidentified monster that has yet to use it."""
        if self.is_ours(acted.who) or has(self.battle.identified, acted.who) or acted.action != "cast":
            return acted
        spells = self.battle.fighters[acted.who].sheet.spells
        is_a_spell = any(one.name in acted.using and one.school is not terms.School.INNATE for one in spells)
        return acted if is_a_spell else replace(acted, using=(_("a special ability"),))

    def score(self, score: events.Score, fixed: str = "{number}") -> str:
        if self.is_ours(score.who):
            return super().score(score, fixed)
        return _("{total}").format(total="?") if score.dice else fixed.format(number="?")

    def clause(self, event: Event) -> str:  # type: ignore[override]
        tell = super().clause
        ours = self.is_ours(_subject(event))
        match event:
            case events.Acted() | events.Engaged():
                return tell(event)
            case events.Checked(purpose=purpose, opponent=None, target_number=number):
                if ours:
                    secret = number and purpose != DEATH_CHECK
                    return tell(replace(event, opponent=SECRET_SCORE) if secret else event)
                return "" if purpose == DEATH_CHECK else tell(replace(event, target_number=0))
            case events.Checked():
                return tell(event)
            case events.SurpriseSettled(winner):
                return tell(events.SurpriseSettled(winner))
            case events.Thwarted():
                return tell(event) if ours else _("nothing comes of it")
            case events.CastingRolled(success=False) if not ours:
                return _("it fails")
            case events.PointsChanged(what="jolt"):
                return "" if self._foe_acts else tell(event)
            case events.PointsChanged():
                return (
                    tell(replace(event, parts=()) if self._foe_acts else event) if ours else self._harm(event)
                )
            case events.EffectChanged(who, label, begins):
                if not (ours or begins or label in self._known_labels):
                    return ""
                return self.effect_change(who, self.label(label), begins)
        return (
            tell(event)
            if isinstance(event, IN_PLAIN_SIGHT) or (ours and isinstance(event, OWN_ROLLS))
            else ""
        )

    def _harm(self, event: events.PointsChanged) -> str:
        """What gets through would give away a foe's defence, so it is told only of one that is identified."""
        if event.what == "healing":
            return _("{who}’s wounds close").format(who=self.name(event.who))
        if event.what not in ("damage", "mind-damage"):
            return ""
        if (
            has(self.battle.identified, event.who)
            and not self.as_learned(event.who).fighters[event.who].is_character
        ):
            result = _("{amount} damage to {who}")
        else:
            result = _("{who} is hurt") if event.amount else _("{who} is unhurt")
        result = result.format(who=self.name(event.who), amount=event.amount)
        known = [part for part in event.parts if part.label in self._attackers_parts]
        return self.summed([] if self._foe_acts else known, result)


class PlayersLens(GmLens):
    narrator: PlayersNarrator

    def lines(self, events: Sequence[Event], unseen: Group) -> list[str]:
        return self.narrator.told(events, unseen)

    def describe(self, who: int, choice: Intent) -> str:
        acted = action_event(self.battle, self.battle.fighters[who], choice)
        known = self.narrator.before_it_works(acted)
        return super().describe(who, choice) if known is acted else deed(self.narrator, known)

    def figure(self, who: int) -> Figure:
        figure = super().figure(who)
        if self.narrator.is_ours(who):
            return figure
        fighter = self.battle.fighters[who]
        labels = [self.narrator.label(active.effect.label) for active in self.seen_effects(fighter)]
        conditions = tuple(Condition(number, label) for number, label in enumerate(labels))
        declared = figure.declared if self._declarations_are_due(fighter) else ""
        return Figure(figure.status, None, None, conditions, figure.holds, declared, "")

    def seen_effects(self, foe: Fighter) -> list[ActiveEffect]:
        return [one for one in foe.effects if is_outward(one.effect) or self.narrator.is_ours(one.other)]

    def _declarations_are_due(self, foe: Fighter) -> bool:
        """Once the whole side has declared; and never one that is aimed at somebody unseen."""
        battle = self.battle
        unseen = unseen_foes(battle)
        yet_to_declare = (battle.declaring | battle.declaring_next) & battle.enemies & ~unseen
        return not yet_to_declare and not any(has(unseen, who) for who in foe.declared.targets())

    def order(self, shown: Sequence[int]) -> list[int]:
        """A foe's agility is known only once it is identified."""
        known = [who for who in shown if self.narrator.is_ours(who) or has(self.battle.identified, who)]
        return [*super().order(known), *(who for who in shown if who not in known)]

    def _agility(self, who: int) -> int:
        return agility_in_order(self.narrator.as_learned(who), who)

    def zones(self) -> Sequence[Zone]:
        """One that was laid from hiding is known once somebody of the party is under it."""
        battle, unseen = self.battle, unseen_foes(self.battle)
        felt = {one.effect.label for who in members(battle.party) for one in battle.fighters[who].effects}
        return [
            one
            for one in battle.zones
            if not has(unseen, one.active.other) or one.active.effect.label in felt
        ]

    def _strides(self, fighter: Fighter) -> tuple[tuple[str, float], ...]:
        return super()._strides(fighter) if fighter.side is Side.PARTY else ()
