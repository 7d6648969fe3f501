# gunbai: compiled
"""A fight as a state machine: who must decide, what is legal, take a choice, step, copy."""

from enum import Enum
from typing import Any, Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.combatant import Combatant, Side
from gunbai.core.dice import Dice, ScriptedDice, SeededDice
from gunbai.core.events import Arrived, FightEnded, RoundBegan
from gunbai.core.group import NOBODY, Group, has, members, without
from gunbai.core.log import Log
from gunbai.core.morale_state import Morale
from gunbai.core.saved import Saved

LAST_ROUND: Final = 200
NOT_DUE: Final[i64] = 0
UNLIKE_ANY: Final = -1

AnyCombatant = TypeVar("AnyCombatant", bound=Combatant)


class Outcome(Enum):
    UNDECIDED = "undecided"
    PARTY = "party"
    ENEMIES = "enemies"  # the party is wiped out, or surrenders
    DRAW = "draw"
    PEACE = "peace"
    ESCAPED = "escaped"  # none of the party fights on, and at least one of it got away


class Fate(Enum):
    """What put a combatant, or a whole side, out of the fight."""

    FELLED = "felled"
    HELD = "held"
    SURRENDERED = "surrendered"
    FLED = "fled"


@mypyc_attr(acyclic=True)
class Choice(Saved):
    """One answer to a decision, from a person or a tactic. Never changed once made."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Refusal(Saved):
    """Why a choice is illegal: a game's own reason, and the facts that its message needs."""

    def __init__(
        self, reason: Enum, who: int = NOBODY, thing: str = "", needed: int = 0, actual: int = 0
    ) -> None:
        self.reason: Final = reason
        self.who: Final = who
        self.thing: Final = thing
        self.needed: Final = needed
        self.actual: Final = actual


@mypyc_attr(acyclic=True)
class Fight(Saved):
    """While the outcome is undecided, either `decider` must `take` a choice, or the fight can `step`.

    Both are atomic. If scripted dice run out in one, the state is half changed: `restore` a copy.
    """

    def __init__(self, party: Group, enemies: Group) -> None:
        self.dice: Dice = ScriptedDice()
        self.log = Log()
        self.party = party
        self.enemies = enemies
        self._party_roll: list[Any] = []
        self._enemy_roll: list[Any] = []
        self.standing: Group = party | enemies  # neither down, fled nor surrendered
        # Those who have a slot and have yet to enter. They are on neither side, and not standing.
        self.offstage: Group = 0
        self.due: Group = 0  # those offstage who will come of themselves, and whom the fight waits for
        self.arrivals: tuple[tuple[int, int], ...] = ()  # each who was ever due, and in which round
        self.summoned: Group = 0  # the slots of creatures that magic brings, whether in use or not
        self.identified: Group = 0  # the enemies whose true names and numbers the party knows
        self.seen_casting: Group = 0  # they have cast a spell in this fight,
        self.seen_healing: Group = 0  # and these one that heals
        self.morale = Morale()
        self.round: i64 = 0
        self.outcome = Outcome.UNDECIDED
        self.timed_out = False
        self.prolonged = False  # by the GM: it goes on while a side is beaten, until that side rallies
        self.decider: i64 = NOBODY
        self.actions: i64 = 0  # turns taken, the unit in which speed is compared
        # Choices made ahead of their turn, by who made them. `advance` takes them in place of the tactics'.
        self.promised: tuple[tuple[int, Choice], ...] = ()

    # What each game provides.

    def combatant(self, index: i64) -> Combatant:
        raise NotImplementedError

    def distance(self, viewer: i64, other: i64) -> i64:
        """How far off `other` is, in any unit that keeps the order."""
        raise NotImplementedError

    def threat(self, viewer: i64, other: i64) -> i64:
        """How dangerous `other` looks, from what the side of `viewer` knows."""
        raise NotImplementedError

    def attackers(self, viewer: i64, other: i64) -> i64:
        """How many on the side of `viewer` have chosen `other` as their target this round."""
        raise NotImplementedError

    def anyone_plays_smart(self) -> bool:
        raise NotImplementedError

    def in_melee(self, index: i64) -> bool:
        raise NotImplementedError

    def has_spells(self, index: i64, healing: bool) -> bool:
        """Whether its sheet has any spell, or one that heals."""
        raise NotImplementedError

    def able(self) -> Group:
        """Those who can act now."""
        raise NotImplementedError

    def contenders(self) -> Group:
        """Those who can act now, or are held by something that can end within the fight.

        Ruling: the summoned are none, so a side that has only them left is beaten.
        """
        return without(self.able(), self.summoned)

    def fate(self, index: i64) -> Fate:
        """Whether one who is no longer `standing` was felled, surrendered or fled."""
        raise NotImplementedError

    def enter(self, index: i64) -> None:
        """`bring_on` one who is offstage, with all else that the game's rules make of it."""
        raise NotImplementedError

    def review_morale(self) -> bool:
        """Have its `MoraleJudge` review the fight. True if that calls it off."""
        return False

    def open(self) -> int:
        """It may take the first step, and name the outcome: copies that name the same are in one state."""
        return UNLIKE_ANY

    def step(self) -> None:
        raise NotImplementedError

    def candidates(self) -> list[Choice]:
        """The choices worth showing to the decider, illegal ones too. At least one is legal."""
        raise NotImplementedError

    def refusal(self, choice: Choice) -> Refusal | None:
        """Why the decider cannot take `choice`, or None. Changes nothing and rolls nothing."""
        raise NotImplementedError

    def take(self, choice: Choice) -> None:
        """Apply a choice that is known to be legal."""
        raise NotImplementedError

    def may_cancel(self, index: i64) -> bool:
        """Whether the combatant has declared an action that the game still lets them give up."""
        return False

    def cancel(self, index: i64) -> None:
        raise NotImplementedError

    def tactic_choice(self) -> Choice:
        """The legal choice that the decider's tactic makes."""
        raise NotImplementedError

    def try_orders(self, orders: list[tuple[Any, ...]]) -> None:
        """Rules for each combatant by index, to come ahead of its own, or an empty list for none.

        They are no part of the state, and leave the tactics all that they have worked out.
        """
        raise NotImplementedError

    def blank(self) -> "Fight":
        """A fight between the same sheets, for `restore` to fill."""
        raise NotImplementedError

    def restore(self, other: "Fight") -> None:
        """Take on the state of a copy of this fight, keeping these dice and this log."""
        raise NotImplementedError

    # What each game provides for an adventure.

    def regroup(self, tends: bool) -> None:
        """Leave the field, give first aid and heal if the party `tends`, and go on to the next scene."""
        raise NotImplementedError

    def rest(self, minutes: i64, tends: bool) -> None:
        raise NotImplementedError

    def restores_magic(self, minutes: i64) -> bool:
        """Whether a rest of this length gives back what the party has spent."""
        return False

    def kind_of(self, index: i64) -> str:
        """The same for all the foes, in any fight, whom the party knows once it has identified one."""
        raise NotImplementedError

    def take_over(self, index: i64, earlier: "Fight", was: i64) -> None:
        """Before this fight opens, one of the party becomes as combatant `was` is in an `earlier` fight."""
        raise NotImplementedError

    def excuse_if_unfit(self, index: i64) -> None:
        """Before this fight opens, keep one of the party offstage if it is in no state to fight."""
        raise NotImplementedError

    # What every game shares.

    def restore_fight(self, other: "Fight") -> None:
        self.party = other.party
        self.enemies = other.enemies
        self.standing = other.standing
        self.offstage = other.offstage
        self.due = other.due
        self.arrivals = other.arrivals
        self.summoned = other.summoned
        self.identified = other.identified
        self.seen_casting = other.seen_casting
        self.seen_healing = other.seen_healing
        self.morale.restore(other.morale)
        self.round = other.round
        self.outcome = other.outcome
        self.timed_out = other.timed_out
        self.prolonged = other.prolonged
        self.decider = other.decider
        self.actions = other.actions
        self.promised = other.promised

    def copy(self, dice: Dice | None = None) -> "Fight":
        """An independent fight with nobody listening. It goes on identically unless given other dice."""
        twin = self.blank()
        twin.restore(self)
        twin.dice = self.dice.copy() if dice is None else dice
        return twin

    def paced_like(self, other: "Fight") -> "Fight":
        """Have its tactics keep back the magic that they would in `other`, which a copy forgets."""
        for index in range(self.headcount()):
            one, model = self.combatant(index), other.combatant(index)
            one.fights_ahead, one.kept_back = model.fights_ahead, model.kept_back
        return self

    def two_dice(self, who: i64, purpose: str) -> i64:
        dice = self.dice
        if isinstance(dice, SeededDice):  # the same call, but one that the compiler can inline
            return dice.two_dice(who, purpose)
        return dice.two_dice(who, purpose)

    def headcount(self) -> i64:
        """Those offstage or taken off the table count too, since they keep their indexes."""
        return len(self._party_roll) + len(self._enemy_roll)

    def principals(self) -> list[Combatant]:
        """Everyone but the summoned: those whom a file lists and a forecast counts."""
        return self._all_but(self.summoned)

    def unused_slots(self) -> Group:
        """Those who are offstage and not expected, of whom nothing is ever shown."""
        return without(self.offstage, self.due)

    def everyone(self) -> list[Combatant]:
        return self._all_but(self.unused_slots())

    def _all_but(self, group: Group) -> list[Combatant]:
        return [self.combatant(index) for index in range(self.headcount()) if not has(group, index)]

    def group_of(self, side: Side) -> Group:
        return self.party if side is Side.PARTY else self.enemies

    def side_of(self, combatant: Combatant) -> Group:
        return self.party if combatant.side is Side.PARTY else self.enemies

    def foes_of(self, combatant: Combatant) -> Group:
        return self.enemies if combatant.side is Side.PARTY else self.party

    def keep_offstage(self, one: Combatant, arrives: i64 = NOT_DUE) -> None:
        """Until round `arrives`, or else until something brings it on."""
        self.party = without(self.party, one.bit)
        self.enemies = without(self.enemies, one.bit)
        self.standing = without(self.standing, one.bit)
        self.offstage |= one.bit
        self.due = without(self.due, one.bit)
        self.arrivals = tuple([arrival for arrival in self.arrivals if arrival[0] != one.index])
        if arrives != NOT_DUE:
            self.due |= one.bit
            self.arrivals += ((int(one.index), int(arrives)),)

    def bring_on(self, one: Combatant) -> None:
        """Put it on its side. Whether it stands is for the game to say."""
        self.offstage = without(self.offstage, one.bit)
        self.due = without(self.due, one.bit)
        if one.side is Side.PARTY:
            self.party |= one.bit
        else:
            self.enemies |= one.bit

    def due_on(self, side: Side) -> Group:
        due: Group = 0
        for index in members(without(self.due, self.summoned)):
            if self.combatant(index).side is side:
                due |= self.combatant(index).bit
        return due

    def round_due(self, one: Combatant) -> i64:
        """The round in which it will arrive, or NOT_DUE."""
        if self.due & one.bit:
            for who, number in self.arrivals:
                if who == one.index:
                    return number
        return NOT_DUE

    def admit_arrivals(self) -> Group:
        """Those who are due by this round enter, in file order. Returns them."""
        come: Group = 0
        for who, number in self.arrivals:
            if number <= self.round:
                come |= self.due & self.combatant(who).bit
        for index in members(come):
            if self.log.listening:
                self.log.emit(Arrived(index))
            self.enter(index)
        return come

    def call_roll(self, combatants: list[AnyCombatant]) -> None:
        """Sort everyone into `comrades` and `opponents`, at the start and whenever the list changes."""
        self._party_roll = [one for one in combatants if one.side is Side.PARTY]
        self._enemy_roll = [one for one in combatants if one.side is Side.ENEMIES]

    def comrades(self, combatant: AnyCombatant) -> list[AnyCombatant]:
        """Its whole side, with itself, the fallen and those offstage. A scan beats a crowd's Group."""
        return self._party_roll if combatant.side is Side.PARTY else self._enemy_roll

    def opponents(self, combatant: AnyCombatant) -> list[AnyCombatant]:
        return self._enemy_roll if combatant.side is Side.PARTY else self._party_roll

    def knows(self, viewer: Combatant, other: Combatant) -> bool:
        """Whether a tactic may read the numbers of `other`: an ally, or a foe whom the party identified."""
        return other.side is viewer.side or (self.identified != 0 and self.identified & other.bit != 0)

    def see_casting(self, caster: Combatant, heals: bool) -> None:
        self.seen_casting |= caster.bit
        if heals:
            self.seen_healing |= caster.bit

    def legal_choices(self) -> list[Choice]:
        return [choice for choice in self.candidates() if self.refusal(choice) is None]

    def advance(self) -> None:
        """Make one move: a step, or the decider's choice, as promised or else by tactic."""
        if self.promised and self._keeps_promise():
            return
        if self.decider == NOBODY:
            self.step()
        else:
            self.take(self.tactic_choice())

    def _keeps_promise(self) -> bool:
        """A promise lapses if it has become illegal, or once nobody is left to answer its question."""
        who = int(self.decider)
        choices = [promise[1] for promise in self.promised if promise[0] == who]
        self.promised = tuple([promise for promise in self.promised if promise[0] != who and who != NOBODY])
        if not choices or self.refusal(choices[0]) is not None:
            return False
        self.take(choices[0])
        return True

    def play_round(self) -> None:
        """Make every move by the tactics, until the next round has begun or the fight is over."""
        number = self.round
        while self.round == number and self.outcome is Outcome.UNDECIDED:
            self.advance()

    def play_for(self, rounds: i64) -> i64:
        """Play on for at most so many rounds, and return how many of them are left."""
        while rounds > 0 and self.outcome is Outcome.UNDECIDED:
            if self.promised:
                self.advance()
            else:
                self.play_round()
                rounds -= 1
        return rounds

    def play_out(self) -> None:
        while self.outcome is Outcome.UNDECIDED:
            self.play_round()

    def begin_round(self) -> bool:
        """Count the next round, unless the fight is a draw: out of rounds, or in a stalemate."""
        if self.round >= LAST_ROUND:
            self.timed_out = True
            self.end(Outcome.DRAW)
            return False
        if self.review_morale():
            self.end(Outcome.DRAW, stalemate=True)
            return False
        self.round += 1
        if self.log.listening:
            self.log.emit(RoundBegan(self.round))
        return True

    def both_sides_contend(self) -> bool:
        contenders = self.contenders()
        return self._fights_on(Side.PARTY, contenders) and self._fights_on(Side.ENEMIES, contenders)

    def _fights_on(self, side: Side, contenders: Group) -> bool:
        """Ruling: those who are due come even if the rest of their side has fallen, fled or surrendered."""
        if contenders & self.group_of(side):
            return True
        return self.due != 0 and self.due_on(side) != 0

    def fate_of_side(self, side: Side) -> Fate:
        """A beaten side fled if any of it did, or else surrendered if any did, or else is held if any is."""
        group = without(self.group_of(side), self.summoned)
        roll: list[Combatant] = self._party_roll if side is Side.PARTY else self._enemy_roll
        held = group & self.standing
        found = Fate.HELD if held else Fate.FELLED
        for one in roll:
            if held and held & one.bit:
                continue
            fate = self.fate(one.index)
            # Those whom the GM has taken off the table are on the roll, but not in the group.
            if fate is not Fate.FELLED and group & one.bit:
                if fate is Fate.FLED:
                    return fate
                found = fate
        return found

    def end_if_beaten(self) -> bool:
        """End the fight if a side has no contender left, and nobody due. Both at once is a draw."""
        contenders = without(self.able(), self.summoned) if self.summoned != 0 else self.able()
        if contenders & self.party and contenders & self.enemies:
            self.prolonged = False
            return False
        contenders = self.contenders()
        party_fights_on = self._fights_on(Side.PARTY, contenders)
        enemies_fight_on = self._fights_on(Side.ENEMIES, contenders)
        if party_fights_on and enemies_fight_on:
            self.prolonged = False
            return False
        if self.prolonged:
            return False
        beaten = Side.ENEMIES if party_fights_on else Side.PARTY
        if self.morale.parting and self.fate_of_side(beaten) is Fate.FLED:
            self.end(Outcome.DRAW, stalemate=True)  # it is no defeat to be the first to leave
        elif party_fights_on:
            self.end(Outcome.PARTY)
        elif not enemies_fight_on:
            self.end(Outcome.DRAW)
        else:
            self.end(Outcome.ESCAPED if self.fate_of_side(Side.PARTY) is Fate.FLED else Outcome.ENEMIES)
        return True

    def end(self, outcome: Outcome, stalemate: bool = False) -> None:
        self.outcome = outcome
        self.decider = NOBODY
        if self.log.listening:
            self.log.emit(FightEnded(outcome.value, self.round, self.timed_out, stalemate))
