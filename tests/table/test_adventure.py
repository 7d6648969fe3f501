"""A live game that follows an adventure."""

import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.errors import BadInput
from gunbai.table import Store
from tests.adventures import adventure_of, against
from tests.sword_world.scene import attack, character, monster
from tests.table.phones import Phone
from tests.table.sitting import BEAST, Sitting, brawl, garden
from tests.wizards_garden.rules.test_between_fights import FIGHT, WAND
from tests.wizards_garden.scene import spell, wizard

PIA = character("Pia", skills={"priest": 1, "ranger": 1}, mind=18)


def night(**more):
    scenes = against(monster(life=5)), {"rest": "6 hours"}, against(monster("Boss", life=5))
    return adventure_of("sword-world", [character(life=9), character("Bob"), PIA], *scenes, **more)


def test_the_rest_of_the_evening_is_forecast_from_the_present_position(store):
    adventure = night(between="nothing")
    gm = Sitting(store, adventure)
    gm.remove("Ann")
    gm.correct("Bob", gm.table.entry(1) | {"abilities": character(life=20)["abilities"]})
    gm.set_points("Bob", life=9, mind=4)
    live, _rest, last = gunbai.simulate(gm.table.ahead(), 10, seed=1).scenes
    assert [(one.name, one.life, one.mind) for one in live.entering] == [("Bob", 9, 4), ("Pia", 12, 18)]
    assert (last.scene.number, last.entering[0].max_life, last.entering[0].mind) == (3, 20, 12)
    assert last.fight.combatants[0].max_life == 20


def test_one_who_came_felled_and_has_been_healed_can_go_on_alone(store):
    party = [character(), character("Bob", current_life=0)]
    gm = Sitting(store, adventure_of("sword-world", party, against(monster()), against(monster("Boss"))))
    gm.set_points("Bob", life=7)
    gm.remove("Ann")
    live, _last = gunbai.simulate(gm.table.ahead(), 2, seed=1).scenes
    assert [(one.name, one.life) for one in live.entering] == [("Bob", 7)]


def test_after_a_fight_only_the_scenes_to_come_are_forecast(store):
    adventure = night()
    gm = Sitting(store, adventure)
    gm.use("kill", "Ann")
    gm.set_points("Pia", mind=3)
    gm.remove("Orc")
    gm.skip_scene()
    (last,) = gunbai.simulate(gm.table.ahead(), 5, seed=1).scenes
    assert (last.entering[0].dead.estimate, last.entering[2].mind) == (1, 3)
    gm.play_scene(3)
    win(gm)
    assert gunbai.simulate(gm.table.ahead(), 5, seed=1).gets_through.count == 5


def test_the_table_tends_and_rests_as_a_forecast_does(store):
    gm = Sitting(store, night().fights[0], own_dice=True)
    gm.set_points("Ann", life=-8)
    gm.remove("Orc")
    gm.use("tend")
    gm.roll(7, 7)  # first aid, and then Cure Wounds: 3 from key 10, and 3 for magic power
    assert (gm.life("Ann"), gm["Pia"].figure.mind.value) == (1 + 6, 18 - 5)
    gm.use("camp", minutes=360, untended=True)
    assert (gm.life("Ann"), gm["Pia"].figure.mind.value) == (7, 18)


def test_a_wizard_tends_the_wounded_at_the_table(store):
    gm = Sitting(store, garden([wizard(current_durability=3, spells=[spell("mend", "healing", 2)])]))
    gm.table.end_fight(gm.table.revision, Outcome.PARTY)
    gm.use("tend")
    assert gm.life("Ann") == 10


@pytest.mark.parametrize(("hours", "is_poisoned"), [(0, True), (1, True), (2, False)])
def test_the_next_fight_does_not_cure_a_poison_but_time_does(store, hours, is_poisoned):
    poison = {"toxicity": 30, "effect": {"attack": -2}, "rounds": 500}
    snake = monster(agility=30, attacks=[attack(accuracy=30, poison=poison)])
    gm = Sitting(store, brawl([character(life=30)], snake))
    while not gm.conditions("Ann"):
        gm.order(Ann="wait")
    gm.remove("Orc")
    gm.next_fight(brawl())
    assert [name for name, _left in gm.conditions("Ann")] == ["poisoned"]
    gm.proceed()
    gm.remove("Orc")
    for _hour in range(hours):
        gm.use("hour")
    gm.next_fight(brawl())
    assert bool(gm.conditions("Ann")) == is_poisoned


def wizards(*scenes, **more):
    return adventure_of("wizards-garden", [wizard(), wizard("Bo")], *scenes, **more)


def fighters(*scenes, **more):
    return adventure_of("sword-world", [character(), character("Bo")], *scenes, **more)


@pytest.fixture(params=["sword-world", "wizards-garden"])
def evening(request):
    """Makes an adventure of Ann and Bo. A scene that is no rest has a Wolf."""
    make, foe = (fighters, monster("Wolf")) if request.param == "sword-world" else (wizards, BEAST)
    return lambda *scenes, **more: make(
        *(one if "rest" in one else {"enemies": [foe], **one} for one in scenes), **more
    )


def win(gm):
    if not gm.view.round:
        gm.proceed()
    gm.end_fight(Outcome.PARTY)


def test_a_scenes_tactics_hold_in_that_scene_only(store, evening):
    given = {"party_tactics": {"Ann": "casual", "Bo": "casual"}}
    gm = Sitting(store, evening(given, {}, given, {}))
    assert gm.table.entry(0)["tactic"] == "casual"
    gm.correct("Bo", gm.table.entry(1) | {"tactic": "smart"})
    tactics = []
    for number in (2, 3, 4):
        gm.play_scene(number)
        tactics.append([gm.table.entry(who).get("tactic") for who in (0, 1)])
    assert tactics == [[None, "smart"], ["casual", "casual"], [None, "smart"]]


def test_a_rule_waits_for_the_scene_that_has_its_foe(store):
    rules = [{"do": "attack", "target": "Boss"}]
    scenes = against(monster()), against(monster("Boss")), against(monster()), against(monster("Boss"))
    gm = Sitting(store, adventure_of("sword-world", [character(tactic=rules)], *scenes))
    gm.next_fight(brawl())
    for number in (2, 3, 4):
        gm.play_scene(number)
        assert (gm.table.entry(0).get("tactic") == rules) == (number != 3)


def test_a_kind_once_identified_is_known_two_fights_later(store):
    scenes = against(monster()), against(monster("Boss")), against(monster())
    gm = Sitting(store, fighters(*scenes))
    assert not gm["Orc"].identified
    gm.identify("Orc")
    gm.play_scene(2)
    assert not gm["Boss"].identified
    assert gm.table.ahead().scenes[-1].encounter.opening.identified
    gm.play_scene(3)
    assert gm["Orc"].identified


def test_the_unfit_stay_out_of_a_fight_and_are_there_again_after_it(store, evening):
    gm = Sitting(store, evening({}, {}, {}))
    gm.set_points("Ann", life=0)
    gm.play_scene(2)
    gm.proceed()
    assert (gm.asked, gm["Ann"].figure.status) == (["Bo"], "stays out")
    win(gm)
    assert "Ann" in [card.name for card in gm.players.cards]
    gm.set_points("Ann", life=2)
    gm.play_scene(3)
    gm.proceed()
    assert sorted(gm.asked) == ["Ann", "Bo"]


def test_a_chance_is_rolled_in_secret_and_comes_up_as_often_as_it_says(store, evening):
    adventure, happened = evening({}, *[{"title": "Ambush", "chance": "1/4"}] * 40), 0
    gm = Sitting(store, adventure)
    win(gm)
    players = gm.players
    for number in range(2, 42):
        gm.roll_for_scene()
        now = gm.table.evening()
        assert now.scene == number - now.next_is_sure
        if now.next_is_sure:
            happened += 1
            with pytest.raises(BadInput):
                gm.roll_for_scene()
            gm.skip_scene()
    assert 3 <= happened <= 19  # 10 are expected
    assert "2. Ambush" in " ".join(gm.log)
    assert gm.players == players
    assert gm.table.evening().coming is None


def test_a_rest_begins_with_first_aid_and_gives_back_mind_points(store):
    gm = Sitting(store, night())
    with pytest.raises(BadInput):
        gm.take_rest()
    gm.set_points("Ann", life=-8)
    gm.set_points("Pia", mind=1)
    win(gm)
    gm.take_rest()
    gm.play_scene(3)
    assert gm["Pia"].figure.mind.value > 1
    assert gm["Ann"].standing
    assert "Boss" not in repr(gm.players)


def test_the_adventure_outlasts_a_restart_and_undo(tmp_path, evening):
    adventure = evening({}, {"rest": "1 hour"}, {}, {"chance": "1/2"})
    with Store(tmp_path) as store:
        gm = Sitting(store, adventure)
        win(gm)
        gm.take_rest()
        gm.play_scene(3)
    with Store(tmp_path) as store:
        table = store.latest(adventure)
        assert (table.evening().scene, store.games()[0].title) == (3, adventure.title)
        table.undo(table.revision)
        assert table.evening().coming.number == 3
        assert store.latest(adventure.fights[0]) is None


@pytest.mark.parametrize(("keys", "heals"), [({}, True), ({"keep_back": "Cure Wounds"}, False)])
def test_what_a_scene_keeps_back_is_not_spent_at_the_table(store, keys, heals):
    scenes = against(monster()) | keys, against(monster())
    gm = Sitting(store, adventure_of("sword-world", [character(life=30), PIA], *scenes))
    gm.set_points("Ann", life=2)
    win(gm)
    gm.use("tend")
    assert (gm.life("Ann") > 2) == heals


@pytest.mark.parametrize("make", [fighters, wizards])
def test_a_player_keeps_the_seat_through_a_scene_that_the_character_sits_out(store, make):
    foe = against(monster()) if make is fighters else against(BEAST)
    gm = Sitting(store, make(foe, foe | {"title": "Secret lair"}, foe))
    phone = Phone(gm.table, "Ann")
    gm.set_points("Ann", life=0)
    gm.play_scene(2)
    gm.proceed()
    assert "Secret lair" not in repr(phone.view)
    win(gm)
    gm.set_points("Ann", life=5)
    gm.play_scene(3)
    assert [one.who for one in gm.table.attendance().sitters] == [gm["Ann"].who]


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize(("keys", "left"), [({}, 2), ({"magic": "freely"}, 0), ({"keep_back": "wand"}, 4)])
def test_the_tactic_leaves_the_next_fight_its_share_of_a_wand_at_the_table(store, keys, left, by_hand):
    ann = wizard(items=[WAND], weapons=[{"name": "axe", "impact": 3}], skills={"martial": 3})
    gm = Sitting(store, adventure_of("wizards-garden", ann, FIGHT | keys, FIGHT, band="near"), begin=False)
    gm.set_control("Ann", by_hand=by_hand)
    while not gm.outcome and gm.view.round < 7:
        gm.play_on()
    assert sum(item["charges"] for item in gm.table.party()[0].get("items", [])) == left


@pytest.mark.parametrize(("keys", "is_used"), [({"magic": "freely"}, True), ({"keep_back": "wand"}, False)])
def test_advice_takes_the_tactics_choice_to_be_the_one_that_it_makes_at_the_table(store, keys, is_used):
    ann = wizard(items=[WAND], weapons=[{"name": "axe", "impact": 3}], skills={"martial": 3})
    gm = Sitting(store, adventure_of("wizards-garden", ann, FIGHT | keys, FIGHT, band="near"))
    usual = []
    while gm.view.round == 1 and not gm.outcome:
        advice = gunbai.advise(gunbai.Referee(gm.table.position(gm["Ann"].who)), rollouts=1, seed=1)
        usual += [one.label for one in advice.choices if one.usual]
        gm.play_on()
    assert any("wand" in label for label in usual) == is_used


def test_a_game_waits_for_the_rest_and_the_chance_before_its_first_fight(store, evening):
    gm = Sitting(store, evening({"rest": "6 hours"}, {"chance": "1/2"}, {}), begin=False)
    assert (gm.table.evening().coming.number, gm.players.notice) == (1, "")
    assert [one.scene.number for one in gunbai.simulate(gm.table.ahead(), 2, seed=1).scenes] == [1, 2, 3]
    for refused in (gm.proceed, gm.carry_on):
        with pytest.raises(BadInput):
            refused()
    gm.take_rest()
    assert (gm.table.evening().coming.number, len(gm.players.cards)) == (2, 2)
    gm.play_scene(2)
    gm.proceed()
    assert (gm.table.evening().scene, sorted(gm.asked), gm.view.earlier) == (2, ["Ann", "Bo"], ())


def test_a_first_fight_that_does_not_happen_leaves_the_players_no_trace(store, evening):
    gm = Sitting(store, evening({"chance": "1/2"}, {}), begin=False)
    gm.skip_scene()
    gm.play_scene(2)
    assert gm.players == Sitting(store, evening({}), begin=False).players


def test_ten_minutes_can_pass_with_no_care_while_a_poison_lasts(store):
    poison = {"toxicity": 30, "effect": {"attack": -2}, "rounds": 50}  # of ten seconds each
    snake = monster(agility=30, attacks=[attack(accuracy=30, poison=poison)])
    gm = Sitting(store, brawl([character(life=30, skills={"priest": 1})], snake))
    while not gm.conditions("Ann"):
        gm.order(Ann="wait")
    gm.set_points("Ann", life=5)
    gm.remove("Orc")
    gm.use("linger")
    assert (gm.life("Ann"), gm.conditions("Ann")) == (5, [])
    assert "linger" not in [form.key for form in gm.table.forms()]
