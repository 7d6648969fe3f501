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
