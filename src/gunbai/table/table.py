"""A live game. It is all that a page talks to."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from gunbai.core.adventure import Adventure
from gunbai.core.combatant import Side
from gunbai.core.fight import Choice, Fight, Outcome
from gunbai.core.game import Encounter, Game, SheetSummary
from gunbai.core.table_contract.forms import Answers, Form, form_among
from gunbai.core.table_contract.places import Place
from gunbai.core.table_contract.shown import Offer
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.notation import Roll, roll
from gunbai.table import choosing, coming_scene, openings, points, roster, rulings, sheet_rulings, typed_dice
from gunbai.table.ahead import rest_of
from gunbai.table.chapters import Chapter
from gunbai.table.chronicle import as_text
from gunbai.table.database import Database
from gunbai.table.events import CommandRolled, FormUsed, Ruled
from gunbai.table.live import LiveGame
from gunbai.table.moment import Moment, Pace, Presence
from gunbai.table.party import keep_habits, party_entries
from gunbai.table.play import Play
from gunbai.table.player import Player
from gunbai.table.points import Change
from gunbai.table.progress import adventure_of, foes_of, pace_the_party
from gunbai.table.seat_views import Attendance, Rolls, Sitter
from gunbai.table.seating import Claim, party_by_name
from gunbai.table.sight import on_side
from gunbai.table.views import Evening, GmView, PlayersView

_ = translator("table")


class Table:
    """Each method that takes a `revision` is one step: saved before it returns, and undone by one `undo`.

    The revision is that of the view on which the GM acted; if the game has moved on, `Stale` is raised.
    Anything else that cannot be done raises `BadInput`, with a message to show. Either way nothing changes.
    """

    def __init__(self, database: Database, id: int, game: Game, players_secret: str) -> None:
        self.id = id
        self.game = game
        self.players_secret = players_secret
        self._tabletop = game.tabletop()
        self._live = LiveGame(database, id, game)
        self._latest, self._step = self._live.latest, self._live.step
        self.seating = self._live.seating

    def _moment(self, about: int | None = None) -> Moment:
        with self._latest() as history:
            if about is not None:
                rulings.check_known(history.moment, about)
            return history.moment

    # Looking.

    @property
    def revision(self) -> int:
        """Cheap to poll. It is for the GM's pages: its count would tell the players of secret steps."""
        with self._latest() as history:
            return history.revision

    def view(self) -> GmView:
        return self._live.gm_view()

    def players_view(self) -> PlayersView:
        return self._live.players_view()

    def round_text(self, number: int | None = None) -> str:
        """A round as the players know it, to paste into a chat. By default, the latest with any lines."""
        rounds = [one for one in self.players_view().log if one.lines and number in (None, one.number)]
        return "\n".join([rounds[-1].title, *(line.text for line in rounds[-1].lines)]) if rounds else ""

    def log_text(self, *, reveal: bool = False) -> str:
        """The log of every fight in the game, as the players know it, or with `reveal` as the GM does."""
        return as_text(self.view() if reveal else self.players_view())

    def is_of(self, encounter: Encounter) -> bool:
        """Whether the present fight began from just this encounter, or the game from this adventure."""
        moment = self._moment()
        return (moment.progress or moment).source == roster.as_json(encounter.data)

    def sheet(self, who: int) -> SheetSummary:
        return self.game.summarize(self._moment(who).fight.copy(), who)

    def entry(self, who: int) -> dict[str, Any]:
        """A combatant as an encounter file gives it, to edit and hand to `correct`.

        It lacks the points with which it began, so any that `correct` is given are the present ones.
        """
        data, entry = roster.read_seat(self.game, self._moment(who).seats[who])
        return dict(entry.rewritten(data, **dict.fromkeys(self._tabletop.present_points)))

    def position(self, who: int | None = None) -> Encounter:
        """The fight from here on, for odds, advice and forecasts: with `who` as its decider, if given.

        What has been declared and is yet to be taken is `promised` in it.
        """
        moment = self._moment()
        fight = moment.fight.copy() if who is None else choosing.asked_of(self._tabletop, moment, who)
        fight.promised = choosing.promises(moment)
        if who is not None:
            pace_the_party(self.game, moment, fight)
        elif not moment.over:
            fight.prolonged = False
            fight.end_if_beaten()
        return Encounter(self.game, moment.title, fight)

    def evening(self) -> Evening | None:
        """Where the game stands in its adventure, if it follows one."""
        with self._latest() as history:
            progress = history.moment.progress
            if progress is None:
                return None
            since_the_fight = Chapter(history).events() if history.moment.over else ()
            tended = any(isinstance(one, FormUsed) and one.who is None for one in since_the_fight)
            adventure, setting_out = adventure_of(progress), history.moment.setting_out
            return Evening(adventure, progress.scene, progress.next_is_sure, tended, setting_out)

    def ahead(self) -> Adventure:
        """The rest of the game's adventure, to forecast: this fight from here on, and the scenes to come."""
        with self._latest() as history:
            moment, position = history.moment, self.position()
        return rest_of(moment, position)

    # Choosing. `who` is any of `Decision.side`.

    def _asked_of(self, who: int) -> Fight:
        return choosing.asked_of(self._tabletop, self._moment(), who)

    def offers(self, who: int) -> list[Offer]:
        """The choices worth showing, with the illegal ones and why they are."""
        fight = self._asked_of(who)
        return self._tabletop.offers(fight, fight.candidates())

    def action_forms(self, who: int) -> list[Form]:
        """For choices that are too many to list, such as options together, or an expanded spell."""
        return self._tabletop.action_forms(self._asked_of(who))

    def compose(self, who: int, form: str, answers: Answers) -> Offer:
        """The offer that one of `action_forms` comes to. It may be illegal."""
        fight = self._asked_of(who)
        checked = form_among(self._tabletop.action_forms(fight), form).read(answers)
        return self._tabletop.offer(fight, self._tabletop.composed(fight, form, checked))

    def offer_to_move(self, who: int, place: Place) -> Offer:
        """For a piece dragged by whoever plays it. It may be illegal."""
        fight = self._asked_of(who)
        return self._tabletop.offer(fight, self._tabletop.move_to(fight, place))

    def suggestion(self, who: int) -> Offer:
        """What its tactic would do."""
        choice = choosing.tactics_choice(self.game, self._moment(), who)
        return self._tabletop.offer(self._asked_of(who), choice)

    def declare(self, revision: int, choices: Mapping[int, Choice]) -> None:
        """Take the choices of any of those who are deciding, in any order."""
        with self._step(revision) as play:
            choosing.declare(play, choices)

    def repeat(self, revision: int, who: Iterable[int] | None = None) -> None:
        """Declare again what was declared in the last round: for `who`, or for all who can."""
        with self._step(revision) as play:
            last = choosing.repeatable(self._tabletop, play.moment)
            wanted = set(last if who is None else who)
            if not wanted or not wanted <= last.keys():
                raise BadInput(_("There is no declaration that can be repeated."))
            choosing.declare(play, {one: last[one] for one in wanted})

    def follow_tactics(self, revision: int, who: Collection[int] | None = None) -> None:
        """Let `who`, or all who are deciding, do as their tactics would, this once."""
        with self._step(revision) as play:
            choosing.follow_tactics(play, who)

    def proceed(self, revision: int) -> None:
        """Answer a `Pause`."""
        with self._step(revision) as play:
            choosing.proceed(play)

    def give_roll(self, revision: int, typed: str | None) -> None:
        """Answer a `WantedRoll` with "7", "3 4" or a dice bot's answer. With None the table rolls it."""
        with self._step(revision) as play:
            typed_dice.give_roll(play, typed)

    def roll_command(self, revision: int, command: str) -> Roll:
        """Roll and log a BCDice command. It leaves the fight's dice alone, and a secret one leaves no trace
        in the players' view. It changes nothing in the fight, so what was undone can still be redone.
        """
        with self._latest(revision) as history:
            result = roll(command)
            if result.problem is not None:
                raise BadInput(result.problem)
            play = Play(self.game, history.moment)
            play.record(CommandRolled(result.text), secret=result.secret)
            history.insert(play.passages)
        return result

    def undo(self, revision: int) -> None:
        with self._latest(revision) as history:
            history.go(-1)

    def redo(self, revision: int) -> None:
        with self._latest(revision) as history:
            history.go(1)

    # How the game is played.

    def set_control(
        self, revision: int, who: int | Side, *, by_hand: bool | None = None, own_dice: bool | None = None
    ) -> None:
        """By hand or by tactic, and with real dice or the table's, for one combatant or a whole side."""
        with self._step(revision, None if isinstance(who, Side) else who) as play:
            for one in on_side(play.moment, who) if isinstance(who, Side) else [who]:
                if by_hand is not None:
                    play.change_seat(one, by_hand=by_hand)
                if own_dice is not None:
                    play.change_seat(one, own_dice=own_dice)

    def set_pace(self, revision: int, pace: Pace) -> None:
        with self._step(revision) as play:
            play.moment.pace = pace

    # The players' seats. `seating` declines a request and takes a seat back.

    def player(self, secret: str) -> Player:
        """The game for the browser that keeps this secret."""
        return Player(self._live, secret)

    def attendance(self) -> Attendance:
        with self._latest() as history:
            moment, seating = history.moment, self.seating
            places = {claim: who for who, claim in seating.seated(moment).items()}
            sitters = []
            for claim in dict.fromkeys([*places, *seating.claims()]):
                who = places.get(claim)
                is_real = who is not None and moment.seats[who].own_dice
                rolls = Rolls.REAL if is_real else Rolls.BY_TAP if claim.taps else Rolls.AT_ONCE
                sitters.append(Sitter(claim, who, seating.is_here(claim), rolls))
            return Attendance(tuple(sitters), tuple(seating.requests.values()), self._live.settled)

    def let_in(self, request: Claim) -> None:
        """A character that was left to its tactic is played by hand from now on, which is a step."""
        with self._latest() as history:
            who = party_by_name(history.moment).get(request.character)
            self.seating.grant(request)
            if who is not None and not history.moment.seats[who].by_hand:
                self.set_control(history.revision, who, by_hand=True)

    def set_rolls(self, revision: int, who: int, rolls: Rolls) -> None:
        """For a character that has a player."""
        with self._latest():
            self._live.check_fresh(revision)
            if claim := self.seating.seated(self._moment(who)).get(who):
                self.seating.set_taps(claim.character, rolls is not Rolls.AT_ONCE)
            self.set_control(revision, who, own_dice=rolls is Rolls.REAL)

    # The GM's last word.

    def set_points(
        self,
        revision: int,
        who: int | Iterable[int],
        *,
        life: int | Change | None = None,
        mind: int | Change | None = None,
    ) -> None:
        """For one combatant or several. A number is the new value; `Change(-6)` is 6 damage."""
        group = [who] if isinstance(who, int) else list(dict.fromkeys(who))
        with self._step(revision) as play:
            for one in group:
                rulings.check_known(play.moment, one)
            points.set_points(play, group, {"life": life, "mind": mind})

    def end_condition(self, revision: int, who: int, number: int) -> None:
        with self._step(revision, who) as play:
            rulings.end_condition(play, who, number)

    def put(self, revision: int, who: int, place: Place) -> None:
        """Move anyone at once: to (x, y) in metres on a map, or to a band by its number."""
        with self._step(revision, who) as play:
            rulings.put(play, who, place)

    def add(
        self, revision: int, entry: Any, side: Side, *, hidden: bool = False, place: Place | None = None
    ) -> None:
        """`entry` is as in an encounter file, such as `{"monster": "ゴブリン", "count": 2}`, or a list."""
        with self._step(revision) as play:
            sheet_rulings.add(play, entry, side, hidden, place)

    def hide(self, revision: int, who: int) -> None:
        """Keep somebody out of the fight, and out of the players' view, until `reveal`."""
        with self._step(revision, who) as play:
            rulings.take_off(play, who, Presence.HIDDEN)

    def reveal(self, revision: int, who: int) -> None:
        """Bring in one who is hidden, has fled or has surrendered."""
        with self._step(revision, who) as play:
            rulings.bring_on(play, who, "reveal")

    def remove(self, revision: int, who: int) -> None:
        with self._step(revision, who) as play:
            rulings.take_off(play, who, Presence.REMOVED)

    def identify(self, revision: int, who: int, known: bool = True) -> None:
        """Say whether the party knows this kind of foe."""
        with self._step(revision, who) as play:
            rulings.identify(play, who, known)

    def correct(self, revision: int, who: int, entry: Any) -> None:
        with self._step(revision, who) as play:
            claim = self.seating.seated(play.moment).get(who)
            sheet_rulings.correct(play, who, entry)
        if claim is not None:
            self.seating.follow_renaming(claim, play.fight.combatant(who).name)

    def tell_correction(self, revision: int, who: int) -> None:
        """Let the party know a corrected foe as it now is. Until then it keeps what it had learned."""
        with self._step(revision, who) as play:
            play.record(Ruled("tell", who), secret=True)

    def cancel_declaration(self, revision: int, who: int) -> None:
        with self._step(revision, who) as play:
            rulings.cancel(play, who)

    def forms(self, who: int | None = None) -> list[Form]:
        """The game's own rulings that can be made now, on `who` or on everyone: add a condition, give a
        modifier, improvise a spell and, between fights, healing, first aid and rest.
        """
        return self._tabletop.forms(self._moment(who).fight, who)

    def submit(self, revision: int, who: int | None, form: str, answers: Answers) -> None:
        with self._step(revision, who) as play:
            rulings.submit(play, who, form, answers)

    def carry_on(self, revision: int) -> None:
        """Reopen a fight. If a side is still beaten, it runs until that side rallies or `end_fight`."""
        with self._step(revision) as play:
            rulings.carry_on(play)

    def end_fight(self, revision: int, outcome: Outcome) -> None:
        with self._step(revision) as play:
            rulings.end_fight(play, outcome)

    # The next fight.

    def party(self) -> list[dict[str, Any]]:
        """The party's survivors as an encounter file's entries, with their present wounds."""
        moment = self._moment()
        return party_entries(self.game, moment, unmet=foes_of(moment))

    def next_fight(self, revision: int, encounter: Encounter, *, keep_party: bool = True) -> None:
        """Go on to another fight under the same links, with `party()` in place of the encounter's own."""
        if encounter.game is not self.game:
            raise BadInput(
                _("The next fight must be of the same game, {game}.").format(game=self.game.title())
            )
        self._go_on(revision, lambda last: openings.at_encounter(self.game, last, encounter, keep_party))

    def _go_on(self, revision: int, opening: Callable[[Moment], Moment]) -> None:
        with self._latest(revision) as history:
            last = history.moment
            moment = opening(last)
            keep_habits(last, moment)
            history.append(replace(moment, first_step=history.next_number, pace=last.pace), [])

    # An adventure's scenes. All but the first of these are for the coming one, once a fight is over.

    def play_scene(self, revision: int, number: int) -> None:
        """Go on to any of its fights, as `next_fight` does."""
        with self._latest(revision) as history:
            if openings.is_laid_out(history.moment, number):
                with self._step(revision) as play:
                    openings.enter_laid_out(play.moment, number)
            else:
                self._go_on(revision, lambda last: openings.at_scene(self.game, last, number))

    def roll_for_scene(self, revision: int) -> None:
        """Roll its chance in secret. If it does not happen, it is passed."""
        with self._step(revision) as play:
            coming_scene.roll_for_scene(play)

    def skip_scene(self, revision: int) -> None:
        with self._step(revision) as play:
            coming_scene.skip_scene(play)

    def take_rest(self, revision: int) -> None:
        with self._step(revision) as play:
            coming_scene.take_rest(play)
