"""What must hold of a live game at any moment. A check that makes steps takes them back."""

from contextlib import contextmanager

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from gunbai.core.table_contract.shown import Kind
from gunbai.table.views import Decision, Pause


def asked(view):
    return [one.who for one in view.prompt.side] if isinstance(view.prompt, Decision) else []


def waiting_choices(table):
    return dict(table.position().opening.promised)


@contextmanager
def taken_back(table):
    start = table.revision
    yield
    for _step in range(table.revision - start):
        table.undo(table.revision)


def check_prompt(table, view):
    cards = {card.who: card for card in view.cards}
    if isinstance(view.prompt, Decision):
        assert view.prompt.side[0].who == view.prompt.who
        for one in view.prompt.side:
            card = cards[one.who]
            assert (card.standing, card.by_hand, card.hidden) == (True, True, False)
        assert not table.suggestion(view.prompt.who).refusal


def check_secrets(view, players):
    foes = [card for card in players.cards if card.side is Side.ENEMIES]
    assert all(card.figure.life is card.figure.mind is None for card in foes)
    assert {card.name for card in foes} <= {
        card.known_as for card in view.cards if not (card.hidden or card.due)
    }


def check_declarations_outlast(table, ruling, waiting, before, after):
    """Nobody is asked twice, unless the ruling struck out or rewrote the choice, or its turn came."""
    name, about = ruling
    if (before.round, before.phase) != (after.round, after.phase) or name == "correct":
        return
    for who in waiting.keys() & asked(after):
        offer = table.game.tabletop().offer(table.position(who).opening, waiting[who])
        is_free = offer.kind in (Kind.GEAR, Kind.OTHER)  # as dropping is, after which one is asked again
        assert (name, about) == ("cancel", who) or (who == after.prompt.who and (offer.refusal or is_free))


def check_an_unchanged_sheet_changes_nothing(random, table, view):
    who = random.choice([card for card in view.cards if not card.summoned] or view.cards).who
    with taken_back(table):
        table.correct(table.revision, who, table.entry(who))
        after = table.view()
        assert {one.who: one.figure for one in after.cards} == {one.who: one.figure for one in view.cards}
        assert (after.field, after.prompt) == (view.field, view.prompt)


def _marks(fight):
    everyone = map(fight.combatant, range(fight.headcount()))
    return (
        fight.round,
        fight.actions,
        fight.decider,
        fight.standing,
        [(one.life, one.mind) for one in everyone],
    )


def check_the_forecast_plays_the_tables_fight(table, view):
    """On the table's dice, the fight that a forecast starts from passes through the table's next moment."""
    fight = table.position().opening
    if any(card.own_dice for card in view.cards) or fight.outcome is not Outcome.UNDECIDED:
        return
    with taken_back(table):
        if isinstance(view.prompt, Pause):
            table.proceed(table.revision)
        else:
            table.set_control(table.revision, view.prompt.who, by_hand=False)
        reached = table.position().opening
    while reached.outcome is Outcome.UNDECIDED and _marks(fight) != _marks(reached):
        assert fight.outcome is Outcome.UNDECIDED
        assert fight.round <= reached.round
        fight.advance()


def check_the_forecast(table, view):
    position = table.position()
    fight, tally = position.opening, gunbai.simulate(position, 2, seed=1).tally
    assert sum(tally.of(outcome).fights for outcome in set(Outcome) - {Outcome.UNDECIDED}) == 2
    for card in view.cards:
        if card.hidden and not (card.summoned or fight.combatant(card.who).dead):
            assert tally.combatants[card.who].life == 2 * max(0, card.figure.life.value)


def check_advice_and_odds(random, table, view):
    """What is advised can be declared, and is aimed at nobody who is hidden or removed."""
    if not asked(view):
        return
    who = random.choice(asked(view))
    referee = gunbai.Referee(table.position(who))
    offer = random.choice([offer for offer in table.offers(who) if not offer.refusal])
    if found := gunbai.odds(referee, offer.choice, cut=1e-3):
        assert sum(found.points.values()) == pytest.approx(1, abs=0.01)
    if table.position().opening.outcome is not Outcome.UNDECIDED:
        with pytest.raises(gunbai.BadInput):
            gunbai.advise(referee)
        return
    present = {card.who for card in view.cards if not (card.hidden or card.due)}
    for ranked in gunbai.advise(referee, seconds=0.02).choices:
        advised = table.game.tabletop().offer(referee.fight, ranked.choice)
        assert not advised.refusal
        assert present >= set(advised.targets)
