"""Building the GM's view of a moment, and the players'."""

from collections.abc import Sequence
from dataclasses import replace

from gunbai.core.arrivals import arrival_text
from gunbai.core.combatant import Side
from gunbai.core.fight import Fight, Outcome
from gunbai.core.game import Game
from gunbai.core.group import has
from gunbai.core.table_contract.lens import Belief, Knowledge, Lens
from gunbai.core.table_contract.shown import Figure
from gunbai.files.party_knowledge import players_names
from gunbai.locale import N_, translator
from gunbai.table.chapters import Chapter
from gunbai.table.choosing import repeatable
from gunbai.table.chronicle import Chronicle, Teller, fight_title
from gunbai.table.corrections import as_learned
from gunbai.table.moment import Interruption, Moment, Presence
from gunbai.table.play import deciding_now
from gunbai.table.sight import on_side, out_of_sight
from gunbai.table.typed_dice import criticals_before
from gunbai.table.views import (
    Card,
    Decider,
    Decision,
    Ending,
    FightLog,
    GmCard,
    GmView,
    Lore,
    Pause,
    PlayersView,
    Prompt,
    WantedRoll,
)

_ = translator("table")

ENDINGS = {
    Outcome.PARTY: N_("The party wins."),
    Outcome.ENEMIES: N_("The party is beaten."),
    Outcome.ESCAPED: N_("The party escapes."),
    Outcome.DRAW: N_("The fight is a draw."),
    Outcome.PEACE: N_("The encounter ends in peace."),
}


class ViewBuilder:
    def __init__(self, game: Game, chapter: Chapter, moment: Moment | None = None) -> None:
        """Of the chapter's last moment, or of a `moment` that is about to follow it."""
        self.game = game
        self.tabletop = game.tabletop()
        self.chapter = chapter
        self.moment = moment or chapter.moment
        self.fight = self.moment.fight
        self.learned = as_learned(chapter)
        self.known = players_names(
            self.tabletop, self.fight, on_side(self.moment, Side.PARTY), self.moment.seen, self.learned
        )
        self.deciding = deciding_now(self.tabletop, self.moment)

    def _gm_teller(self) -> Teller:
        lens = self.tabletop.gm_lens(self.fight)
        names = {who: lens.name(who) for who in range(len(self.moment.seats))}
        return Teller(self.game, self.chapter, lens, names, for_players=False)

    def _knowledge(self) -> Knowledge[Fight]:
        return Knowledge(self.known, [*self.chapter.events()], self.learned)

    def belief(self) -> Belief[Fight]:
        return self.tabletop.believed(self.fight, self._knowledge())

    def labels(self) -> dict[int, int]:
        """What stands for each who is in the party's sight, in all that the players get."""
        unseen = out_of_sight(self.tabletop, self.moment)
        return {who: label for label, who in enumerate(self.known) if not has(unseen, who)}

    def _players_teller(self) -> Teller:
        lens = self.tabletop.players_lens(self.fight, self._knowledge())
        return Teller(self.game, self.chapter, lens, self.known, for_players=True)

    def _gm_log(self, chapter: Chapter, number: int) -> FightLog:
        teller = ViewBuilder(self.game, chapter)._gm_teller()
        return FightLog(fight_title(number, chapter.moment.title), Chronicle().rounds(teller))

    def _players_log(self, chapter: Chapter, number: int) -> FightLog:
        return FightLog(
            fight_title(number), Chronicle().rounds(ViewBuilder(self.game, chapter)._players_teller())
        )

    def for_gm(self, chronicle: Chronicle) -> GmView:
        moment, fight, history = self.moment, self.fight, self.chapter.history
        teller = self._gm_teller()
        lens, names = teller.lens, teller.names
        seated = [who for who in names if moment.seats[who].presence is not Presence.REMOVED]
        shown = lens.order([who for who in seated if not has(fight.unused_slots(), who)])
        rolling = [moment.interruption.wanted.who] if moment.interruption else []
        cards = tuple(
            GmCard(
                who,
                names[who],
                fight.combatant(who).side,
                has(fight.standing, who),
                who in self.deciding[:1] + rolling,
                self._figure(lens, who),
                known_as=self.known.get(who, ""),
                identified=has(fight.identified, who),
                hidden=moment.seats[who].presence is Presence.HIDDEN,
                by_hand=moment.seats[who].by_hand,
                own_dice=moment.seats[who].own_dice,
                untold=who in self.learned,
                due=has(fight.due, who),
                summoned=has(fight.summoned, who),
            )
            for who in shown
        )
        return GmView(
            history.revision,
            moment.title,
            self.game.title(),
            fight.round,
            self.tabletop.phase_name(fight) if moment.begun and not moment.over else "",
            cards,
            lens.field({who: who for who in sorted(shown)}),
            self._prompt(teller),
            chronicle.rounds(teller),
            moment.pace,
            history.can_undo,
            history.can_redo,
            chronicle.earlier(self.chapter, self._gm_log),
        )

    def _figure(self, lens: Lens, who: int, *, with_queued: bool = True) -> Figure:
        """With any declaration that is waiting for its turn to be taken, and none once the fight is over."""
        if arrival := arrival_text(self.fight, who):
            return replace(lens.figure(who), status=arrival)
        if self.moment.seats[who].presence is Presence.EXCUSED:
            return replace(lens.figure(who), status=_("stays out"))
        if self.moment.over:
            return replace(lens.figure(who), declared="")
        for queued in self.moment.queued:
            if queued.who == who and with_queued:
                return replace(lens.figure(who), declared=lens.describe(who, queued.choice))
        return lens.figure(who)

    def _prompt(self, teller: Teller) -> Prompt:
        if self.moment.interruption:
            return self._wanted_roll(teller, self.moment.interruption)
        if self.moment.over:
            return Ending(self._ending(), self.fight.outcome)
        if not self.deciding:
            return Pause(_("Go on") if self.moment.begun else _("Begin the fight"))
        last = repeatable(self.tabletop, self.moment)
        again = {who: teller.lens.describe(who, choice) for who, choice in last.items()}
        side = tuple(Decider(who, again.get(who, "")) for who in self.deciding)
        return Decision(self.tabletop.question(self.fight), self.deciding[0], side)

    def _ending(self) -> str:
        if self.moment.setting_out:
            return _("The party sets out.")
        ending = _(ENDINGS[self.fight.outcome])
        waiting = [
            who
            for who in on_side(self.moment, Side.ENEMIES)
            if self.moment.seats[who].presence is Presence.HIDDEN
        ]
        if waiting or self.tabletop.unseen(self.fight) & self.fight.contenders():
            return _("{ending} A foe is still in hiding.").format(ending=ending)
        return ending

    def _wanted_roll(self, teller: Teller, interruption: Interruption) -> WantedRoll:
        roll = interruption.wanted
        text = _("{name}: {roll}").format(name=teller.names[roll.who], roll=self.game.roll_name(roll.purpose))
        so_far = tuple(line for passage in interruption.so_far for line in teller.lines(passage))
        earlier = criticals_before(self.tabletop, interruption)
        dice = f"{roll.count}D{roll.sides}"
        return WantedRoll(text, roll.who, dice, roll.count, roll.count * roll.sides, so_far, earlier)

    def for_players(self, chronicle: Chronicle) -> PlayersView:
        fight = self.fight
        teller = self._players_teller()
        lens, labels = teller.lens, self.labels()
        deciding = [who for who in self.deciding if has(fight.party, who)]
        cards = tuple(
            Card(
                labels[who],
                self.known[who],
                fight.combatant(who).side,
                has(fight.standing, who),
                who in deciding,
                self._figure(lens, who, with_queued=has(fight.party, who)),
            )
            for who in lens.order(list(labels))
        )
        return PlayersView(
            self.game.title(),
            fight.round,
            self._notice(deciding),
            cards,
            lens.field(labels),
            self._lore(),
            chronicle.rounds(teller, self.learned),
            chronicle.earlier(self.chapter, self._players_log),
        )

    def open_roll(self) -> WantedRoll | None:
        """The roll that is wanted of the party, as it knows it.

        One against something unseen is for the GM to ask for, in the GM's own words.
        """
        interruption = self.moment.interruption
        if interruption is None or not has(self.fight.party, interruption.wanted.who):
            return None
        roll = self._wanted_roll(self._players_teller(), interruption)
        if not roll.so_far or self.tabletop.is_secret_roll(interruption.wanted.purpose):
            return None
        return replace(roll, who=self.labels()[roll.who])

    def _notice(self, deciding: Sequence[int]) -> str:
        if self.moment.interruption:
            roll = self.open_roll()
            return "" if roll is None else _("{roll} ({dice})").format(roll=roll.text, dice=roll.dice)
        if self.moment.over and self.moment.begun:
            return _(ENDINGS[self.fight.outcome])
        return self.tabletop.question(self.fight) if deciding else ""

    def _lore(self) -> tuple[Lore, ...]:
        known = [who for who in reversed(self.moment.seen) if has(self.fight.identified, who)]
        fights = {who: self.learned.get(who, self.fight) for who in known}
        kinds = {self.tabletop.kind_name(fights[who], who, True): who for who in known}
        return tuple(
            Lore(name, tuple(self.tabletop.lore(fights[who], who))) for name, who in sorted(kinds.items())
        )
