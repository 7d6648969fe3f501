import pytest

from gunbai import BadInput
from gunbai.core.combatant import Side
from gunbai.core.fight import Outcome
from tests.sword_world.scene import character, monster
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden


@pytest.fixture(params=["sword-world", "wizards-garden"])
def gm(store, request):
    """Ann and Bob against Foe1 and Foe2, in either game."""
    if request.param == "sword-world":
        return Sitting(store, brawl([character(), character("Bob")], monster("Foe", count=2)))
    party = [WIZARD | {"name": name} for name in ("Ann", "Bob")]
    return Sitting(store, garden(party, [BEAST | {"name": "Foe", "count": 2}]))


def play_round(gm):
    number = gm.view.round
    while gm.view.round == number and not gm.outcome:
        gm.play_on()


def acted(gm, name):
    return any(line.text.startswith(name) for line in gm.view.log[-2].lines)


RULINGS = {
    "life": lambda gm: gm.set_points("Foe1", life=3),
    "condition": lambda gm: gm.use("condition", "Foe1"),
    "modifier": lambda gm: gm.use("modifier", "Ann"),
    "add": lambda gm: gm.add(gm.table.entry(2), Side.ENEMIES),
    "add hidden": lambda gm: gm.add(gm.table.entry(2), Side.ENEMIES, hidden=True),
    "hide": lambda gm: gm.hide("Foe1"),
    "remove": lambda gm: gm.remove("Ann"),
    "identify": lambda gm: gm.identify("Foe2"),
    "improvise": lambda gm: gm.use("improvise", "Ann", "Foe1"),
    "correct": lambda gm: gm.correct("Bob", gm.table.entry(1) | {"name": "Rob"}),
    "end": lambda gm: gm.end_fight(Outcome.PEACE),
}


@pytest.mark.parametrize("ruling", RULINGS)
def test_a_ruling_is_logged_undone_and_redone(gm, ruling):
    before, told = gm.state, len(gm.log)
    RULINGS[ruling](gm)
    after = gm.state
    assert gm.log[told].startswith("GM: ")
    gm.undo()
    assert gm.state == before
    gm.redo()
    assert gm.state == after


def test_unspent_declarations_leave_the_cards_while_the_fight_is_over(gm):
    def declared(view):
        return [card.figure.declared for card in view.cards if card.figure.declared]

    while not declared(gm.players):
        who = gm.view.prompt.who
        gm.declare({who: gm.table.suggestion(who).choice})
    before = declared(gm.view)
    gm.end_fight(Outcome.PEACE)
    assert declared(gm.view) == declared(gm.players) == []
    gm.carry_on()
    assert declared(gm.view) == before


def test_life_that_is_set_fells_and_raises(gm):
    gm.set_points("Ann", life=-5)
    assert (gm["Ann"].standing, gm.asked) == (False, ["Bob"])
    gm.set_points("Ann", life=4)
    assert (gm["Ann"].standing, gm.life("Ann"), gm["Ann"].figure.status) == (True, 4, "")


@pytest.mark.parametrize("life", [1000, -1000, 2.5, float("nan"), "3"])
def test_life_out_of_range_is_refused(gm, life):
    with pytest.raises(BadInput, match="whole number from -99 to"):
        gm.set_points("Ann", life=life)


@pytest.mark.parametrize("who", [-1, 4])
def test_there_is_no_ruling_on_nobody(gm, who):
    with pytest.raises(BadInput, match="no such combatant"):
        gm.remove(who)


def test_a_condition_that_is_ended_is_gone(gm):
    gm.use("condition", "Foe1")
    gm.use("modifier", "Foe1")
    kept = gm.conditions("Foe1")[1:]
    gm.end_condition("Foe1", 0)
    assert gm.conditions("Foe1") == kept != []
    with pytest.raises(BadInput, match="no such condition"):
        gm.end_condition("Foe1", 1)


def test_removing_the_one_who_is_deciding_passes_the_question_on(gm):
    gm.remove("Ann")
    assert gm.asked == ["Bob"]
    assert "Ann" not in [card.name for card in gm.view.cards]


def test_removing_the_last_foes_ends_the_fight_and_a_new_one_carries_it_on(gm):
    entry = gm.table.entry(2)
    gm.remove("Foe2")
    gm.remove("Foe1")
    assert gm.outcome == "party"
    gm.add(entry, Side.ENEMIES)
    gm.carry_on()
    play_round(gm)
    play_round(gm)
    assert acted(gm, "Foe3")
    gm.remove("Foe3")
    assert gm.outcome == "party"


def test_a_fight_carried_on_against_nobody_runs_until_the_gm_ends_it(gm):
    for foe in ("Foe1", "Foe2"):
        gm.set_points(foe, life=0)
    gm.carry_on()
    play_round(gm)
    assert (gm.outcome, gm.view.round) == (None, 2)
    gm.end_fight(Outcome.PARTY)
    assert gm.outcome == "party"


def test_the_hidden_take_no_part_until_they_are_revealed(gm):
    gm.hide("Foe1")
    play_round(gm)
    assert (acted(gm, "Foe1"), acted(gm, "Foe2")) == (False, True)
    assert all(gm["Foe1"].who not in offer.targets for offer in gm.table.offers(gm.view.prompt.who))
    gm.reveal("Foe1")
    for name in ("Ann", "Bob"):
        gm.set_points(name, life=9)
    play_round(gm)
    assert acted(gm, "Foe1")


def test_newcomers_take_the_next_numbers_and_never_a_used_one(gm):
    gm.remove("Foe2")
    gm.add(gm.table.entry(2) | {"count": 2}, Side.ENEMIES)
    gm.add(gm.table.entry(0), Side.PARTY)
    assert {card.name for card in gm.view.cards} == {"Ann", "Ann2", "Bob", "Foe1", "Foe3", "Foe4"}
    assert gm.asked == ["Ann", "Bob", "Ann2"]


def test_a_wrong_entry_is_refused_with_its_place(gm):
    with pytest.raises(BadInput, match="sheet: Foe > colour: The key"):
        gm.add(gm.table.entry(2) | {"colour": "red"}, Side.ENEMIES)
    with pytest.raises(BadInput, match="500 combatants"):
        gm.add(gm.table.entry(2) | {"count": 497}, Side.ENEMIES)


def test_a_fight_cannot_begin_with_a_side_empty(store):
    gm = Sitting(store, brawl(), begin=False)
    gm.hide("Orc")
    with pytest.raises(BadInput, match="Each side needs"):
        gm.proceed()


def test_the_next_fight_starts_from_the_partys_wounds_under_the_same_link(gm):
    encounter = brawl() if gm.table.game.key == "sword-world" else garden()
    gm.set_points("Ann", life=4)
    gm.set_control("Ann", own_dice=True)
    gm.remove("Bob")
    before = gm.state
    gm.next_fight(encounter)
    assert [(card.name, card.figure.life.value) for card in gm.players.cards] == [("Ann", 4)]
    assert (gm["Ann"].own_dice, gm.log, gm.view.round) == (True, [], 0)
    gm.undo()
    assert gm.state == before
    with pytest.raises(BadInput, match="same game"):
        gm.next_fight(garden() if gm.table.game.key == "sword-world" else brawl())


def test_rules_that_name_a_foe_of_the_last_fight_do_not_hold_up_the_next(gm):
    rules = [{"do": "attack", "target": "Foe2"}, {"do": "attack", "target": "weakest"}]
    gm.correct("Ann", gm.table.entry(0) | {"tactic": rules})
    gm.next_fight(brawl() if gm.table.game.key == "sword-world" else garden())
    assert gm.table.entry(0)["tactic"] == rules[1:]


def test_a_form_refuses_what_it_does_not_ask_for(gm):
    with pytest.raises(BadInput, match="pick from the list"):
        gm.use("condition", "Ann", condition="on fire")
    with pytest.raises(BadInput, match="no field “colour”"):
        gm.use("condition", "Ann", colour="red")
    with pytest.raises(BadInput, match="cannot be done now"):
        gm.use("rest")


def asleep(gm, name):
    gm.use("condition", name, condition="asleep" if gm.table.game.key == "sword-world" else "sleep")


def declare_out_of_order(gm):
    gm.declare({1: gm.table.suggestion(1).choice})
    return gm["Bob"].figure.declared


# What is done first, and the ruling.
UPSETS = {
    **{name: (None, RULINGS[name]) for name in RULINGS.keys() - {"remove", "correct", "end"}},
    "reveal": (lambda gm: gm.hide("Foe2"), lambda gm: gm.reveal("Foe2")),
    "revive": (lambda gm: gm.set_points("Foe2", life=0), lambda gm: gm.set_points("Foe2", life=5)),
    "wake": (lambda gm: asleep(gm, "Foe2"), lambda gm: gm.end_condition("Foe2", 0)),
    "correct": (None, lambda gm: gm.correct("Bob", gm.table.entry(1))),
    "end and carry on": (None, lambda gm: (gm.end_fight(Outcome.PEACE), gm.carry_on())),
}


@pytest.mark.parametrize("upset", sorted(UPSETS))
def test_a_declaration_made_out_of_order_outlasts_a_ruling(gm, upset):
    first, ruling = UPSETS[upset]
    if first:
        first(gm)
        while len(gm.asked) < 2 or gm.view.round < 2:
            gm.play_on()
            for name in ("Ann", "Bob"):
                gm.set_points(name, life=9)
    declared = declare_out_of_order(gm)
    ruling(gm)
    assert (gm.asked, gm["Bob"].figure.declared) == (["Ann"], declared)


def test_a_declaration_waits_while_a_new_foe_is_declared_for_by_hand(store):
    gm = Sitting(store, brawl([character(), character("Bob")]))
    gm.set_control(Side.ENEMIES, by_hand=True)
    gm.order(Bob="defend")
    gm.add(monster("Wolf"), Side.ENEMIES)
    gm.order(Wolf="wait")
    assert (gm.asked, gm["Bob"].figure.declared.startswith("defend")) == (["Ann"], True)


def points_entry(gm, most, present=None):
    """Ann, with `most` life."""
    if gm.table.game.key == "sword-world":
        return character(life=most) | ({} if present is None else {"現在の生命点": present})
    return WIZARD | {"name": "Ann", "durability": most} | ({} if present is None else {"現在耐久度": present})


def test_a_correction_sets_the_present_life_that_it_gives_each_time(gm):
    for _time in range(2):
        gm.correct("Ann", points_entry(gm, 12, present=5))
        assert gm.life("Ann") == 5
        gm.set_points("Ann", life=11)
    gm.correct("Ann", points_entry(gm, 12, present=0))
    assert (gm["Ann"].standing, gm.asked) == (False, ["Bob"])


def test_the_life_with_which_one_began_neither_returns_nor_blocks_a_correction(gm):
    gm.correct("Ann", points_entry(gm, 12, present=11))
    gm.set_points("Ann", life=10)
    assert gm.table.entry(0) == points_entry(gm, 12)
    gm.correct("Ann", gm.table.entry(0) | points_entry(gm, 8))
    assert gm.life("Ann") == 6


def test_a_correction_is_of_one_combatant(gm):
    with pytest.raises(BadInput, match="just one"):
        gm.correct("Foe1", gm.table.entry(2) | {"count": 2})


def test_a_list_is_added_in_one_step_or_not_at_all(gm):
    before, foe = gm.state, gm.table.entry(2)
    with pytest.raises(BadInput):
        gm.add([foe, foe | {"colour": "red"}], Side.ENEMIES)
    gm.add([foe, foe | {"name": "Imp"}], Side.ENEMIES)
    assert (gm["Foe3"].standing, gm["Imp"].standing) == (True, True)
    gm.undo()
    assert gm.state == before


def test_a_roll_of_the_dice_bar_keeps_what_can_be_redone(gm):
    gm.set_points("Ann", life=4)
    gm.next_fight(brawl() if gm.table.game.key == "sword-world" else garden())
    ahead = gm.view.cards, gm.view.log[-1:]
    gm.undo()
    gm.undo()
    rolled = gm.roll_command("2D6").text
    gm.redo()
    assert (gm.life("Ann"), rolled in gm.log) == (4, True)
    gm.redo()
    assert (gm.view.cards, gm.view.log[-1:]) == ahead
    assert not gm.view.can_redo


def test_a_form_that_waits_for_a_roll_does_not_stop_its_target_being_hidden(gm):
    gm.set_control("Ann", own_dice=True)
    gm.use("improvise", "Ann", "Foe1")
    assert gm.wanted
    gm.hide("Foe1")
    assert (gm.wanted, gm.asked) == (None, ["Ann", "Bob"])
