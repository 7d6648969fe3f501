"""Getting a seat, keeping it, and what it may do."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from gunbai.core.combatant import Side
from gunbai.errors import BadInput
from gunbai.table import Stale, Store
from gunbai.table.player import NotAsked
from gunbai.table.seat_views import Rolls
from gunbai.table.seating import MOST_REQUESTS
from tests.sword_world.scene import attack, character, monster
from tests.table.phones import Phone
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden, texts

NAMES = ["Ann", "Bea", "Cal", "Dan", "Eve"]


def party_of(size, **foe):
    return brawl([character(name, life=99) for name in NAMES[:size]], monster(**{"life": 999, **foe}))


def coven(count, **foe):
    return garden([WIZARD | {"name": name, "durability": 99} for name in NAMES[:count]], [BEAST | foe])


def seated(store, encounter, count, rolls=Rolls.AT_ONCE):
    gm = Sitting(store, encounter, begin=False)
    phones = [Phone(gm.table, name) for name in NAMES[:count]]
    for name in NAMES[:count]:
        gm.set_rolls(name, rolls)
    gm.proceed()
    return gm, *phones


def refused(gm, tap, error=NotAsked):
    before = gm.table.revision
    with pytest.raises(error):
        tap()
    return gm.table.revision == before


# Getting a seat, and keeping it.


def test_asking_gives_nothing_until_the_gm_lets_the_player_in(store):
    gm = Sitting(store, party_of(2))
    before, phone = gm.state, Phone(gm.table, secret="one")
    phone.player.ask_for("Bea", "  Taro\n\x07 ")
    (request,) = gm.table.attendance().requests
    assert (request.nickname, phone.view.asked_for, phone.names, gm.state) == ("Taro", "Bea", [], before)
    gm.table.let_in(request)
    assert (phone.view.asked_for, phone.names, phone.state) == ("", ["Bea"], "choosing")


@pytest.mark.parametrize("name", ["Orc", "???", "Bea", "Nobody"])
def test_only_one_of_the_party_in_sight_can_be_asked_for(store, name):
    gm = Sitting(store, party_of(2))
    gm.hide("Bea")
    with pytest.raises(BadInput, match="no such character"):
        gm.table.player("one").ask_for(name)


def test_the_gms_click_grants_only_what_the_gm_saw(store):
    gm = Sitting(store, party_of(2))
    phone = Phone(gm.table, secret="one")
    phone.player.ask_for("Ann")
    (seen,) = gm.table.attendance().requests
    phone.player.ask_for("Bea")
    with pytest.raises(BadInput, match="answered or taken back"):
        gm.table.let_in(seen)
    assert phone.names == []


def test_only_so_many_can_be_asking(store):
    table = Sitting(store, party_of(1)).table
    for number in range(MOST_REQUESTS):
        table.player(str(number)).ask_for("Ann")
    with pytest.raises(BadInput, match="Too many"):
        table.player("one more").ask_for("Ann")
    table.seating.decline(table.attendance().requests[0])
    table.player("one more").ask_for("Ann")


def test_a_seat_outlasts_undo_the_next_fight_and_a_restart(store, tmp_path):
    gm = Sitting(store, party_of(2))
    Phone(gm.table, "Bea")
    gm.undo()
    gm.next_fight(brawl([character("Cal"), character("Bea")]), keep_party=False)
    gm.proceed()
    with Store(tmp_path) as restarted:
        phone = Phone(restarted.table(gm.table.id), secret="secret of Bea")
        assert (phone.names, phone.state) == (["Bea"], "choosing")
    assert b"secret of Bea" not in store.database.path.read_bytes()


def test_a_seat_waits_for_a_character_who_sits_out_a_fight(store):
    gm, ann = seated(store, party_of(1), 1)
    gm.next_fight(brawl(character("Cal")), keep_party=False)
    assert (ann.names, ann.view.absent) == ([], ("Ann",))
    gm.undo()
    assert ann.names == ["Ann"]


def test_a_seat_follows_a_new_name_and_its_undoing(store):
    gm, ann = seated(store, party_of(1), 1)
    gm.correct("Ann", gm.table.entry(0) | {"name": "Anne"})
    assert ann.names == ["Anne"]
    gm.undo()
    assert (ann.names, ann.view.absent) == (["Ann"], ())


def test_a_seat_is_for_one_game_and_goes_with_it(store):
    gm, _ann = seated(store, party_of(1), 1)
    assert Phone(Sitting(store, party_of(1)).table, secret="secret of Ann").names == []
    store.delete(gm.table.id)
    assert gm.table.seating.claims() == []


def test_one_who_was_left_to_a_tactic_is_played_by_the_new_player(store):
    gm = Sitting(store, party_of(1), begin=False)
    gm.set_control("Ann", by_hand=False)
    ann = Phone(gm.table, "Ann")
    gm.proceed()
    assert ann.state == "choosing"


# Who may do what.


@pytest.mark.parametrize(("encounter", "label"), [(party_of(2), "wait"), (coven(2), "Stay")])
def test_a_ticket_is_good_only_in_the_hands_of_that_characters_player(store, encounter, label):
    gm, ann, bea = seated(store, encounter, 2)
    ticket, choice = ann.turn.ticket, ann.offer(label).choice
    watcher, asking = Phone(gm.table, secret="watcher"), Phone(gm.table, secret="asking")
    asking.player.ask_for("Ann")
    for other in (bea, watcher, asking):
        assert refused(gm, lambda other=other: other.player.declare(ticket, choice))
    ann.order(label)
    for other in (bea, watcher, asking):
        assert refused(gm, lambda other=other: other.player.withdraw(ann.turn.ticket))


def test_a_seat_that_is_taken_back_or_handed_on_changes_nothing(store):
    gm, ann, bea = seated(store, party_of(2), 2)
    taps = [ann.tap("wait"), bea.tap("wait")]
    gm.table.seating.take_back("Ann")
    new_phone = Phone(gm.table, "Bea", secret="another phone")
    assert all(refused(gm, tap) for tap in taps)
    assert (ann.names, bea.names, new_phone.names) == ([], [], ["Bea"])


def test_a_seat_answers_only_what_it_is_asked(store):
    gm, ann, bea = seated(store, party_of(2), 2, Rolls.BY_TAP)
    wait = ann.offer("wait").choice
    assert refused(gm, ann.roll)
    assert refused(gm, ann.withdraw)
    ann.order("attack")
    assert refused(gm, lambda: ann.player.declare(ann.turn.ticket, wait))
    bea.order("wait")
    assert (ann.state, bea.state) == ("rolling", "waiting")
    assert refused(gm, lambda: bea.player.roll(ann.turn.ticket))
    assert refused(gm, lambda: ann.player.declare(ann.turn.ticket, wait))


def test_an_illegal_choice_is_refused_with_its_reason_and_the_ticket_stands(store):
    _gm, ann = seated(store, party_of(1), 1)
    ticket = ann.turn.ticket
    with pytest.raises(BadInput, match="needs a spear"):
        ann.order("charge")
    assert ann.turn.ticket is ticket


def test_a_player_cannot_rule_on_the_result_of_a_deed(store):
    gm, ann = seated(store, coven(1), 1)
    ann.order("Move to near")
    assert [form.key for form in ann.turn.options.forms] == ["use", "improvise"]
    ann.order("Cast nothing")
    assert "act" in [form.key for form in gm.table.action_forms(0)]
    with pytest.raises(BadInput, match="cannot be done"):
        ann.turn.options.compose("act", {"damage": 99})


# Declaring.


@pytest.mark.parametrize(("encounter", "label"), [(party_of(3), "attack"), (coven(3), "Move to near")])
def test_taps_made_at_once_come_to_the_same_in_any_order(store, encounter, label):
    states = []
    for order in permutations(range(3)):
        gm, *phones = seated(store, encounter, 3)
        taps = [phone.tap(label) for phone in phones]
        for who in order:
            taps[who]()
        states.append(gm.state)
    alone = Sitting(store, encounter)
    alone.order(**dict.fromkeys(NAMES[:3], label))
    assert states == [alone.state] * 6


def test_five_players_who_each_tap_twice_in_the_same_instant_make_five_steps(store):
    gm, *phones = seated(store, party_of(5), 5)
    before = gm.table.revision
    with ThreadPoolExecutor(10) as pool:
        tries = [pool.submit(tap) for tap in [phone.tap("defend") for phone in phones] * 2]
    assert sum(isinstance(one.exception(), NotAsked) for one in tries) == 5
    assert (gm.table.revision - before, gm.view.round, gm.asked) == (5, 2, NAMES)


@pytest.mark.parametrize(
    ("encounter", "first", "second", "told"),
    [(party_of(2), "attack", "defend", "Ann: defend"), (coven(2), "Move to near", "Move to long", "long")],
)
def test_a_declaration_can_be_changed_until_the_side_has_finished(store, encounter, first, second, told):
    gm, ann, bea = seated(store, encounter, 2)
    old_tap = ann.tap(first)
    old_tap()
    assert (ann.state, gm.asked, gm.log) == ("declared", ["Bea"], [])
    ann.withdraw()
    assert refused(gm, old_tap)
    bea.order(second)
    late = bea.turn.ticket
    ann.order(second)
    assert any(line.startswith("Ann") and told in line for line in gm.log)
    assert refused(gm, lambda: bea.player.withdraw(late))


def test_a_tap_for_one_round_is_not_taken_for_the_next(store):
    gm, ann = seated(store, party_of(1), 1)
    tap = ann.tap("attack")
    gm.order(Ann="wait")
    assert (gm.view.round, ann.state) == (2, "choosing")
    assert refused(gm, tap)


def test_a_tap_is_not_taken_for_another_spell_on_a_corrected_sheet(store):
    gm, ann = seated(store, coven(1), 1)
    ann.order("Stay")
    tap = ann.tap("bolt")
    gm.correct("Ann", gm.table.entry(0) | {"spells": WIZARD["spells"][::-1]})
    assert refused(gm, tap)


def test_undo_asks_again_and_the_tap_that_was_undone_stays_so(store):
    gm, ann, bea = seated(store, party_of(2), 2)
    taps = [ann.tap("attack"), bea.tap("attack")]
    taps[0]()
    gm.undo()
    assert ann.state == "choosing"
    assert refused(gm, taps[0])
    taps[1]()
    ann.order("wait")
    gm.undo()
    assert (ann.state, bea.state, texts(ann.view.table)) == ("choosing", "declared", [])


def test_the_gm_is_not_told_that_the_game_has_moved_on_by_a_players_declaration(store):
    gm = Sitting(store, party_of(3))
    ann = Phone(gm.table, "Ann")
    revision, wait = gm.table.revision, gm.offer("Bea", "wait").choice
    ann.order("wait")
    gm.table.declare(revision, {1: wait})
    with pytest.raises(Stale):
        gm.table.declare(revision, {2: wait})


def test_a_weapon_is_dropped_at_once_whoever_has_yet_to_declare(store):
    gm, ann, bea = seated(store, party_of(2), 2)
    tap = ann.tap("attack")
    bea.order("drop")
    assert (bea.state, gm["Bea"].figure.holds) == ("choosing", ())
    tap()
    assert gm.asked == ["Bea"]


def test_one_whose_target_has_fallen_is_asked_again(store):
    foes = [BEAST | {"durability": 2, "evasion": 0, "band": "near", "count": 2}]
    party = [WIZARD | {"name": name, "band": "near", "durability": 99} for name in NAMES[:2]]
    _gm, ann, bea = seated(store, garden(party, foes), 2)
    for label in ("Stay", "Cast nothing", "staff → hound1"):
        bea.order(label)
        ann.order(label)
    assert (ann.state, bea.state) == ("waiting", "choosing")
    assert [one.label for one in bea.turn.options.offers if "staff" in one.label] == ["staff → hound2"]


# Rolling.


def test_a_tap_rolls_the_dice_that_the_table_would_have(store):
    gm, ann = seated(store, party_of(1), 1, Rolls.BY_TAP)
    ann.order("attack")
    ticket = ann.turn.ticket
    assert ann.turn.roll.text == "Ann: hit roll"
    faces = ann.roll()
    assert refused(gm, lambda: ann.player.roll(ticket))
    while ann.state == "rolling":
        ann.roll()
    alone = Sitting(store, party_of(1))
    alone.order(Ann="attack")
    assert gm.log == alone.log
    assert "hit roll 2D[{},{}]".format(*faces) in next(line for line in gm.log if line.startswith("Ann"))


def test_real_dice_are_taken_only_where_the_gm_allows_them(store):
    gm, ann = seated(store, party_of(1), 1, Rolls.BY_TAP)
    ann.order("attack")
    assert refused(gm, lambda: ann.roll("6 5"), BadInput)
    gm.set_rolls("Ann", Rolls.REAL)
    assert refused(gm, lambda: ann.roll("13"), BadInput)
    ann.roll("６ ５")
    assert "2D[6,5]" in ann.turn.roll.so_far[-1].text


def test_a_tap_for_a_roll_that_the_gm_has_made_is_not_taken_for_the_next(store):
    gm, ann = seated(store, party_of(1, count=2, attacks=[attack(accuracy=0)]), 1, Rolls.BY_TAP)
    ann.order("wait")
    first = ann.turn
    gm.roll(11)
    assert ann.turn.roll.text == first.roll.text == "Ann: evasion roll"
    assert refused(gm, lambda: ann.player.roll(first.ticket))


def test_a_roll_that_would_give_a_foe_away_is_made_without_asking(store):
    lurker = BEAST | {"hiding": 9}
    encounter = garden([WIZARD | {"name": "Ann"}], [lurker], ambush="enemies")
    real, ann = seated(store, encounter, 1, Rolls.REAL)
    assert ("ambush" in real.wanted, ann.state) == (True, "waiting")
    tapping, _ann = seated(store, encounter, 1, Rolls.BY_TAP)
    assert "ambush" not in (tapping.wanted or "")


def test_a_player_who_drops_off_holds_nothing_up_and_comes_back(store):
    gm, ann, bea = seated(store, party_of(2), 2, Rolls.BY_TAP)
    ann.player.set_connected(False)
    assert [one.here for one in gm.table.attendance().sitters] == [False, True]
    gm.follow_tactics([0])
    assert gm.asked == ["Bea"]
    bea.order("wait")
    while bea.state == "rolling":
        bea.roll()
    assert gm.view.round == 2
    assert any(line.startswith("Ann: attack") for line in gm.log)
    assert Phone(gm.table, secret="secret of Ann").state == "choosing"


def test_foes_played_by_hand_are_not_held_back(store):
    gm, _ann = seated(store, garden([WIZARD | {"name": "Ann"}], [BEAST | {"count": 2, "band": "long"}]), 1)
    gm.set_control(Side.ENEMIES, by_hand=True)
    gm.order(Ann="Stay")
    gm.order(Wolf1="Move to near")
    assert gm.log[-1].startswith("Wolf1")


def test_a_stale_choice_of_how_a_player_rolls_changes_nothing(store):
    gm, _ann = seated(store, party_of(1), 1, Rolls.BY_TAP)
    with pytest.raises(Stale):
        gm.table.set_rolls(gm.table.revision - 1, 0, Rolls.AT_ONCE)
    assert [one.rolls for one in gm.table.attendance().sitters] == [Rolls.BY_TAP]
