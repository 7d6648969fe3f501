# gunbai: compiled
"""The state of a fight, which every rule reads and changes."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Fight
from gunbai.core.group import Group, without
from gunbai.core.saved import Saved
from gunbai.sword_world.state.abilities import Effect, Spell
from gunbai.sword_world.state.active_effect import MOMENTS_IN_ROUND, NEVER, ActiveEffect
from gunbai.sword_world.state.fighter import Fighter, Items
from gunbai.sword_world.state.folding import Conditions
from gunbai.sword_world.state.intent import Point
from gunbai.sword_world.state.sheet import Item, Settings


class Phase(Enum):
    OPENING = "opening"
    DECLARING = "declaring"
    ACTING = "acting"  # in order of agility
    ORDER_ZERO = "order-zero"  # delayed actions, grapples and charges
    ANSWERING = "answering"  # counterattacks, and the lighter spear of a mutual charge
    LEAVING = "leaving"  # withdrawals that nobody covers


# The questions that can be put to a fighter whose turn has come.
NO_QUESTION: Final = 0
ASK_COUNTER: Final = 1
ASK_SWITCH: Final = 2
ASK_CONFIRM: Final = 3


@final
@mypyc_attr(acyclic=True)
class Tier(Saved):
    """Those who share one score of an ability."""

    def __init__(self, score: i64, members: Group) -> None:
        self.score: Final = score
        self.members: Final = members


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Change(Saved):
    """An effect that begins or ends when the present step is over."""

    def __init__(self, who: i64, active: ActiveEffect, begins: bool) -> None:
        self.who: Final = who
        self.active: Final = active
        self.begins: Final = begins


@final
@mypyc_attr(acyclic=True)
class Dropped(Saved):
    """An item on the ground."""

    def __init__(self, item: i64, x: i64, y: i64) -> None:
        self.item: Final = item
        self.x: Final = x
        self.y: Final = y


@final
@mypyc_attr(acyclic=True)
class Zone(Saved):
    """A spell on a place. Never changed once made.

    It passes over the `spared`, and those who have `resisted` bear the `lesser` effect, if any. If it is
    `resistible`, whoever is not yet `tested` rolls on coming in.
    """

    def __init__(
        self,
        active: ActiveEffect,
        x: i64,
        y: i64,
        radius: i64,
        spared: Group,
        lesser: ActiveEffect | None,
        resistible: bool,
        tested: Group,
        resisted: Group,
    ) -> None:
        self.active: Final = active
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius
        self.spared: Final = spared
        self.lesser: Final = lesser
        self.resistible: Final = resistible
        self.tested: Final = tested
        self.resisted: Final = resisted

    def after_test(self, fighter: Fighter, resists: bool) -> "Zone":
        resisted = self.resisted | (fighter.bit if resists else 0)
        return self._but(self.active, self.lesser, self.tested | fighter.bit, resisted)

    def sooner(self, moments: i64) -> "Zone":
        lesser = None if self.lesser is None else self.lesser.sooner(moments)
        return self._but(self.active.sooner(moments), lesser, self.tested, self.resisted)

    def _but(
        self, active: ActiveEffect, lesser: ActiveEffect | None, tested: Group, resisted: Group
    ) -> "Zone":
        return Zone(
            active, self.x, self.y, self.radius, self.spared, lesser, self.resistible, tested, resisted
        )


@final
@mypyc_attr(acyclic=True)
class Wall(Saved):
    """A spell on a line between two points. It stands while its caster bears the `token`."""

    def __init__(self, spell: Spell, token: ActiveEffect, start: Point, end: Point) -> None:
        self.spell: Final = spell
        self.token: Final = token
        self.start: Final = start
        self.end: Final = end
        self.blocks: Final[i64] = 0 if spell.wall is None else spell.wall.blocks


@final
@mypyc_attr(acyclic=True)
class Calling(Saved):
    """Whose spell a summoned creature's slot is kept for, and the `effects` with which it appears."""

    def __init__(self, who: i64, summoner: i64, spell: str, effects: tuple[Effect, ...]) -> None:
        self.who: Final = who
        self.summoner: Final = summoner
        self.spell: Final = spell
        self.effects: Final = effects


@mypyc_attr(acyclic=True)
class Battle(Fight):
    """Those of equal agility act at once, so what a step does to anyone takes hold when it is over."""

    def __init__(
        self,
        fighters: list[Fighter],
        items: tuple[Item, ...],
        settings: Settings,
        party: Group,
        enemies: Group,
        book: Conditions,
    ) -> None:
        super().__init__(party, enemies)
        self.fighters: Final = fighters
        self.items: Final = items
        self.settings: Final = settings
        self.book: Final = book
        self.by_agility: list[Tier] = []  # copies share these two, so they are replaced and never changed
        self.by_intelligence: list[Tier] = []
        self.order_changed = False

        self.phase = Phase.OPENING
        self.next_tier: i64 = 0
        self.now: i64 = 0
        self.question: i64 = NO_QUESTION  # the latest put to the one whose turn it is
        self.declaring: Group = 0  # those of the declaring side who have yet to
        self.declaring_next: Group = 0
        self.waiting: Group = 0  # they have declared, and not acted
        self.acting: Group = 0  # their turn comes in this step
        self.late: Group = 0
        self.answering: Group = 0
        self.leaving: Group = 0
        self.chargers: Group = 0
        self.runners: Group = 0  # they declared a withdrawal or a flight
        self.withdrawn: Group = 0  # they have left a melee this round
        self.in_stance: Group = 0
        self.moved: Group = 0  # further than standing still allows
        self.moved_last_round: Group = 0
        self.just_caught: Group = 0  # seized or put to sleep in this round
        self.just_lulled: Group = 0  # held, in this round, by something that an attack would undo

        self.affected: Group = 0  # they bear an effect
        self.tethered: Group = 0  # they bear one that rests on a place, a grip or somebody's state
        self.sustained: Group = 0  # they bear one on which somebody concentrates
        self.helpless: Group = 0
        self.hidden: Group = 0
        self.aloof: Group = 0  # out of reach of melee or of missiles
        self.ticking: Group = 0  # they have a trigger, a fresh resistance or a chase each round
        self.next_expiry: i64 = NEVER
        self.zones: tuple[Zone, ...] = ()
        self.walls: tuple[Wall, ...] = ()
        self.callings: tuple[Calling, ...] = ()
        self.ground: tuple[Dropped, ...] = ()
        self.unloaded: Items = 0

        self.changes: tuple[Change, ...] = ()
        self.shaken: Group = 0  # they may have fallen, risen, left or lost their grip in this step
        self.slipping: Items = 0
        self.just_engaged: Group = 0
        # Each is a fighter, and the name of a spell that was lost on it or of an ability that it showed.
        self.noticed: tuple[tuple[int, str], ...] = ()

        # Declarations that have changed something at once, counted for whoever keeps estimates.
        self.amendments: i64 = 0
        self.minutes_rested: i64 = 0  # since the fight, so that short rests add up to a sleep
        self._throws: dict[tuple[int, str], tuple[int, ...]] = {}
        self._in_routine: Group = 0  # what they last declared is still their routine attack
        self._sustained_are_checked = False  # since any effect last changed
        self.call_roll(fighters)

    def restore_battle(self, other: "Battle") -> None:
        self.restore_fight(other)
        for index in range(i64(len(self.fighters))):
            self.fighters[index].restore(other.fighters[index])
        self.by_agility = other.by_agility
        self.by_intelligence = other.by_intelligence
        self.order_changed = other.order_changed
        self.phase = other.phase
        self.next_tier = other.next_tier
        self.now = other.now
        self.question = other.question
        self.declaring = other.declaring
        self.declaring_next = other.declaring_next
        self.waiting = other.waiting
        self.acting = other.acting
        self.late = other.late
        self.answering = other.answering
        self.leaving = other.leaving
        self.chargers = other.chargers
        self.runners = other.runners
        self.withdrawn = other.withdrawn
        self.in_stance = other.in_stance
        self.moved = other.moved
        self.moved_last_round = other.moved_last_round
        self.just_caught = other.just_caught
        self.just_lulled = other.just_lulled
        self.affected = other.affected
        self.tethered = other.tethered
        self.sustained = other.sustained
        self.helpless = other.helpless
        self.hidden = other.hidden
        self.aloof = other.aloof
        self.ticking = other.ticking
        self.next_expiry = other.next_expiry
        self.zones = other.zones
        self.walls = other.walls
        self.callings = other.callings
        self.ground = other.ground
        self.unloaded = other.unloaded
        self.changes = other.changes
        self.shaken = other.shaken
        self.slipping = other.slipping
        self.just_engaged = other.just_engaged
        self.noticed = other.noticed
        self.minutes_rested = other.minutes_rested
        self._in_routine = 0
        self._sustained_are_checked = False

    def note_change_of_effects(self, fighter: Fighter) -> None:
        self.break_routine(fighter)
        self._sustained_are_checked = False

    def take_bearers_to_check(self) -> Group:
        """Concentration is itself an effect, so what rests on it alone is safe until some effect changes."""
        if self._sustained_are_checked:
            return self.tethered
        self._sustained_are_checked = True
        return self.tethered | self.sustained

    def break_routine(self, fighter: Fighter) -> None:
        """Its engagements, effects, weapon or declaration change, so it and its foes must think again."""
        if self._in_routine != 0:
            self._in_routine = without(self._in_routine, fighter.bit | fighter.engaged)

    def seat(self, fighter: Fighter) -> None:
        """Put a fighter in the place of its index: after the last, or instead of the one who is there."""
        self.fighters[fighter.index : fighter.index + 1] = [fighter]
        self.call_roll(self.fighters)

    def gets_through(self, mover: Fighter, wall: Wall) -> bool:
        """What a wall does to one who walks into it is magic, which the rules of movement cannot see."""
        raise NotImplementedError

    def able(self) -> Group:
        """Those who can act: standing, and not asleep, paralysed or bound."""
        return without(self.standing, self.helpless) if self.helpless != 0 else self.standing

    def awake_if_any(self, group: Group) -> Group:
        """Those of `group` who are not helpless, or else all of it."""
        return (without(group, self.helpless) or group) if self.helpless != 0 else group

    def foes_in_sight(self, fighter: Fighter) -> Group:
        foes = self.foes_of(fighter) & self.standing
        return without(foes, self.hidden) if self.hidden != 0 else foes

    def threats_to(self, fighter: Fighter) -> Group:
        """Ruling: a helpless foe stays engaged, but keeps nobody from moving or shooting."""
        return without(fighter.engaged, self.helpless) if self.helpless != 0 else fighter.engaged

    def end_of_round(self) -> i64:
        """The last moment of this round."""
        return (self.round + 1) * MOMENTS_IN_ROUND - 1

    def notice(self, fighter: Fighter, name: str) -> None:
        seen = (int(fighter.index), name)
        if seen not in self.noticed:
            self.noticed += (seen,)

    def take_measure(self, fighter: Fighter) -> None:
        """A blow given or taken shows the other side the numbers of its whole kind."""
        if not fighter.blooded:
            for other in self.comrades(fighter):
                if other.sheet is fighter.sheet:
                    other.blooded = True

    def has_noticed(self, fighter: Fighter, name: str) -> bool:
        """In this fighter, or in another of its kind."""
        return any(self.fighters[who].sheet is fighter.sheet and seen == name for who, seen in self.noticed)

    def remember_throw(self, who: i64, purpose: str) -> None:
        self._throws[int(who), purpose] = self.dice.last_pair()

    def throw_of(self, who: i64, purpose: str) -> tuple[int, ...]:
        """The faces of a fighter's latest roll for `purpose`, kept only while the log listens."""
        return self._throws[int(who), purpose]
