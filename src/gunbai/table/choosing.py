"""Choices by hand: one at a time, or a side's all at once."""

from collections.abc import Collection, Mapping

from gunbai.core.fight import Choice, Fight
from gunbai.core.game import Game
from gunbai.core.table_contract.tabletop import Tabletop
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.table.moment import Declaration, Moment
from gunbai.table.play import Play, deciding_now
from gunbai.table.progress import pace_the_party

_ = translator("table")


def asked_of(tabletop: Tabletop, moment: Moment, who: int) -> Fight:
    """A copy of the fight in which the present question is put to `who`."""
    if who not in deciding_now(tabletop, moment):
        raise BadInput(_("It is not this combatant’s turn to decide."))
    fight = moment.fight.copy()
    fight.decider = who
    return fight


def tactics_choice(game: Game, moment: Moment, who: int) -> Choice:
    fight = asked_of(game.tabletop(), moment, who)
    pace_the_party(game, moment, fight)
    return fight.tactic_choice()


def promises(moment: Moment) -> tuple[tuple[int, Choice], ...]:
    """The choices that wait for their turn, or for a roll."""
    moves = [moment.interruption and moment.interruption.move, *moment.queued]
    return tuple((move.who, move.choice) for move in moves if isinstance(move, Declaration))


def repeatable(tabletop: Tabletop, moment: Moment) -> dict[int, Choice]:
    """The last round's choices of those who are deciding, where they are still legal."""
    deciding = deciding_now(tabletop, moment)
    if not deciding:
        return {}
    fight = moment.fight.copy()
    occasion = tabletop.occasion(fight)
    choices = {}
    for last in moment.latest:
        if last.occasion == occasion and last.who in deciding:
            fight.decider = last.who
            if fight.refusal(last.choice) is None:
                choices[last.who] = last.choice
    return choices


def declare(play: Play, choices: Mapping[int, Choice]) -> None:
    """Each is taken when its turn comes. One that has by then become illegal is asked for again."""
    declarations = []
    for who, choice in choices.items():
        fight = asked_of(play.tabletop, play.moment, who)
        if reason := play.tabletop.offer(fight, choice).refusal:
            raise BadInput(_("{name}: {reason}").format(name=fight.combatant(who).name, reason=reason))
        if play.tabletop.is_free(choice):
            play.take_out_of_turn(who, choice)
        else:
            declarations.append(Declaration(who, play.tabletop.occasion(fight), choice))
    play.moment.queued += tuple(declarations)
    play.moment.paused = False


def follow_tactics(play: Play, among: Collection[int] | None = None) -> None:
    """One after another, so that each knows what those before have declared."""
    for who in deciding_now(play.tabletop, play.moment):
        if (among is None or who in among) and who in deciding_now(play.tabletop, play.moment):
            declare(play, {who: tactics_choice(play.game, play.moment, who)})
            play.run()


def proceed(play: Play) -> None:
    moment = play.moment
    if moment.over or moment.interruption or play.waits_for_hand():
        raise BadInput(_("The game is not paused."))
    if not moment.begun and not play.fight.both_sides_contend():
        raise BadInput(_("Each side needs somebody who can fight. Add or reveal one."))
    moment.begun, moment.paused = True, False
