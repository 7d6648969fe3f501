"""One step of a game being made: a working copy of the table, which runs until a person is needed."""

import json
from collections.abc import Sequence
from dataclasses import replace

from gunbai.core.combatant import Side
from gunbai.core.dice import DiceWanted
from gunbai.core.events import Event, RoundBegan
from gunbai.core.fight import Choice, Fight, Outcome
from gunbai.core.game import Game
from gunbai.core.group import NOBODY, Group, has, members, only
from gunbai.core.table_contract.forms import form_among
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.dice import MixedDice
from gunbai.table.events import FormUsed
from gunbai.table.moment import (
    Declaration,
    Interruption,
    Moment,
    Pace,
    Passage,
    Presence,
    Seat,
    Submission,
    Throw,
)
from gunbai.table.progress import pace_the_party
from gunbai.table.sight import out_of_sight, with_newly_seen

_ = translator("table")

Move = Declaration | Submission | None


def deciding_now(tabletop: Tabletop, moment: Moment) -> list[int]:
    """The decider, if played by hand, and those of the same side who may declare along with them."""
    fight = moment.fight
    compelled = tabletop.compelled(fight)
    if (
        moment.over
        or moment.interruption
        or fight.decider == NOBODY
        or not moment.seats[fight.decider].by_hand
        or has(compelled, fight.decider)
    ):
        return []
    side = tabletop.deciders(fight) & fight.side_of(fight.combatant(fight.decider)) & ~compelled
    declared = {one.who for one in moment.queued}
    return [who for who in members(side) if moment.seats[who].by_hand and who not in declared]


class Play:
    """The `seated` have players. Of those, the rolls of the `tapping` wait for a tap."""

    def __init__(self, game: Game, moment: Moment, seated: Group = 0, tapping: Group = 0) -> None:
        self.seated, self.tapping = seated, tapping
        self.has_moved = False
        self.throws: list[Throw] = []  # those of each attempt, from its first
        self.game = game
        self.tabletop = game.tabletop()
        self.moment = moment.copy()
        self.passages: list[Passage] = []
        self.fight.log.listening = True
        pace_the_party(game, self.moment, self.fight)
        self._note_seats()
        self._faces_foes = self._has_foes_in_sight_or_due()

    @property
    def fight(self) -> Fight:
        return self.moment.fight

    def replace_fight(self, fight: Fight) -> None:
        fight.dice, fight.log = self.fight.dice, self.fight.log
        self.moment.fight = fight
        pace_the_party(self.game, self.moment, fight)

    def change_seat(self, who: int, **changes: object) -> None:
        seats = list(self.moment.seats)
        seats[who] = replace(seats[who], **changes)  # type: ignore[arg-type]
        self.moment.seats = tuple(seats)
        self._note_seats()

    def add_seat(self, seat: Seat) -> None:
        self.moment.seats += (seat,)
        self._note_seats()

    def _note_seats(self) -> None:
        seats = list(enumerate(self.moment.seats))
        self._by_hand = sum(only(who) for who, seat in seats if seat.by_hand)
        self._typing = sum(
            only(who) for who, seat in seats if seat.own_dice or (seat.by_hand and has(self.tapping, who))
        )

    def record(self, *headings: Event, secret: bool = False) -> None:
        """Close a passage of the log: `headings`, and what the fight has reported since the last one."""
        self._reseat_the_summoned()
        self.passages += self._cut([*headings, *self.fight.log.take_events()], secret)
        self.moment.seen = with_newly_seen(self.moment, out_of_sight(self.tabletop, self.moment))

    def _reseat_the_summoned(self) -> None:
        """A slot is used again even if the GM took its last creature off."""
        fight = self.fight
        for who in members(fight.summoned & (fight.party | fight.enemies | fight.due)):
            if self.moment.seats[who].presence is not Presence.PRESENT:
                self.change_seat(who, presence=Presence.PRESENT)

    def _cut(self, events: Sequence[Event], secret: bool) -> list[Passage]:
        """A new round starts a passage, which may be empty."""
        if not events:
            return []
        unseen = out_of_sight(self.tabletop, self.moment)
        number = self.fight.round - sum(isinstance(event, RoundBegan) for event in events)
        rounds: dict[int, list[Event]] = {}
        for event in events:
            if isinstance(event, RoundBegan):
                number = event.number
                rounds[number] = []
            else:
                rounds.setdefault(number, []).append(event)
        return [Passage(number, tuple(part), unseen, secret) for number, part in rounds.items()]

    def run(self) -> None:
        """Go on until somebody must decide or roll, the pace calls for a pause, or the fight is over."""
        moment = self.moment
        self._retry()
        while not (moment.over or moment.interruption or self._waits_for_the_side()):
            queued = next((one for one in moment.queued if one.who == self.fight.decider), None)
            moment.queued = tuple(one for one in moment.queued if one is not queued)
            if queued is not None and self._is_legal(queued):
                self.attempt(queued)
            elif moment.paused or self.waits_for_hand():
                return
            else:
                self.attempt(None)
        if moment.over:
            self._rejoin_the_unfit()

    def _rejoin_the_unfit(self) -> None:
        """Those who were kept out of the fight are tended with the others."""
        for who, seat in enumerate(self.moment.seats):
            if seat.presence is Presence.EXCUSED:
                self.change_seat(who, presence=Presence.PRESENT)
                self.tabletop.bring_on(self.fight, who)
                self.fight.log.take_events()

    def _waits_for_the_side(self) -> bool:
        """Where players sit, nothing is taken until all have declared, so that each can change their mind."""
        deciding = deciding_now(self.tabletop, self.moment) if self.seated else []
        return bool(deciding) and has(self.fight.party, deciding[0])

    def take_out_of_turn(self, who: int, choice: Choice) -> None:
        """For a free choice, which leaves the same question to the same side."""
        decider, self.fight.decider = self.fight.decider, who
        self.attempt(Declaration(who, "", choice))
        self.fight.decider = decider

    def waits_for_hand(self) -> bool:
        return self.fight.decider != NOBODY and has(self._asked(), self.fight.decider)

    def _asked(self) -> Group:
        return self._by_hand & ~self.tabletop.compelled(self.fight)

    def _is_legal(self, declaration: Declaration) -> bool:
        return declaration.who == self.fight.decider and self.fight.refusal(declaration.choice) is None

    def _retry(self) -> None:
        """Run an interrupted move again, unless a ruling has since made it impossible."""
        interruption, self.moment.interruption = self.moment.interruption, None
        if interruption is None:
            return
        move = interruption.move
        if isinstance(move, Submission):
            before = self.fight.copy()
            try:
                self.attempt(move, interruption.throws)
            except BadInput:
                self.fight.log.take_events()
                self.fight.dice = before.dice
                self.replace_fight(before)
        elif not self.moment.over and (self._is_legal(move) if move else not self.waits_for_hand()):
            self.attempt(move, interruption.throws)

    def attempt(self, move: Move, throws: tuple[Throw, ...] = ()) -> None:
        """Make a move. If it wants real dice that have not been given, nothing happens but that they are
        asked for. The rolls made so far are kept, so that they stand when the move is run again.
        """
        before = self.fight.copy() if self._typing else None
        automatic = self.fight.dice
        self.fight.dice = dice = MixedDice(automatic, self._typing, throws)
        round_before, told, standing = self.fight.round, len(self.passages), self.fight.standing
        self.has_moved = True
        try:
            self._make(move)
        except DiceWanted as roll:
            self.throws += dice.made
            assert before is not None
            if self.moment.interruption is not None:
                raise BadInput(_("Another roll is wanted first. Give it, or undo.")) from None
            so_far = self._cut(self.fight.log.take_events(), self._is_secret(move))
            wanted = Throw(roll.who, roll.purpose, roll.count, roll.sides)
            self.moment.interruption = Interruption(move, tuple(dice.made), wanted, tuple(so_far))
            self.fight.dice = automatic
            self.replace_fight(before)
            return
        self.fight.dice = automatic
        self.throws += dice.made
        if isinstance(move, Submission):
            self.record(secret=self._is_secret(move))
            self.reconcile()
            return
        self._end_if_it_looks_won()
        self.record()
        self._forget_stale_declarations()
        self._spare_the_fallen(standing & ~self.fight.standing & self.fight.enemies)
        if self.fight.round != round_before and not self._asked() & self.fight.able():
            self.moment.paused = True
        if self.moment.pace is Pace.ACTION and any(passage.events for passage in self.passages[told:]):
            self.moment.paused = True

    def _make(self, move: Move) -> None:
        if isinstance(move, Submission):
            self.fight.log.emit(FormUsed(move.form, move.who))
            form = form_among(self.tabletop.forms(self.fight, move.who), move.form)
            answers = form.read(form.in_use(json.loads(move.answers)))
            self.tabletop.submit(self.fight, move.who, move.form, answers)
        elif move is None:
            self.fight.advance()
        else:
            self.fight.take(move.choice)
            if move.occasion:
                others = [
                    one for one in self.moment.latest if (one.who, one.occasion) != (move.who, move.occasion)
                ]
                self.moment.latest = (*others, move)

    def _is_secret(self, move: Move) -> bool:
        if not isinstance(move, Submission) or move.who is None or has(self.fight.party, move.who):
            return False
        return move.form in self.tabletop.secret_forms

    def reconcile(self) -> None:
        """After a ruling. Before the fight begins a side may be empty for a while, as the GM sets it up."""
        if self.moment.begun:
            self.tabletop.reconcile(self.fight)
            self._end_if_it_looks_won()
        self.record()
        self._forget_stale_declarations()

    def _forget_stale_declarations(self) -> None:
        """While the fight is over they are kept, in case it is carried on."""
        if self.moment.queued and not self.moment.over:
            deciders, occasion = self.tabletop.deciders(self.fight), self.tabletop.occasion(self.fight)
            self.moment.queued = tuple(
                one for one in self.moment.queued if has(deciders, one.who) and one.occasion == occasion
            )

    def _spare_the_fallen(self, fallen: Group) -> None:
        """Where players declare together, one whose target has fallen meanwhile chooses again."""
        if not (fallen and self.seated and self.moment.queued):
            return
        fight = self.fight.copy()
        for one in self.moment.queued:
            fight.decider = one.who
            targets = sum(map(only, set(self.tabletop.offer(fight, one.choice).targets)))
            if targets & fallen and not targets & fight.standing:
                self.moment.queued = tuple(other for other in self.moment.queued if other is not one)

    def _has_foes_in_sight_or_due(self) -> bool:
        unseen = out_of_sight(self.tabletop, self.moment)
        return bool(self.fight.contenders() & self.fight.enemies & ~unseen or self.fight.due_on(Side.ENEMIES))

    def _end_if_it_looks_won(self) -> None:
        """Going on would tell the players that somebody is hiding. That is left to the GM, to carry on."""
        faced_foes, self._faces_foes = self._faces_foes, self._has_foes_in_sight_or_due()
        if faced_foes and not self._faces_foes and not self.moment.over:
            self.fight.end(Outcome.PARTY)
