"""The table with powers that rest, curses, petrification and the compelled."""

import pytest

from gunbai.table.views import Pause
from tests.sword_world.casters import mage
from tests.sword_world.scene import character, monster
from tests.table.sitting import Sitting, brawl, texts

TOUGH = character(life=99)
FLARE = {"name": "flare", "points": 1, "resist": "none", "range": 10, "every": 3}
DRAKE = monster("Drake", unknown_name="lizard", powers=[FLARE], tactic=[{"do": "cast", "with": "flare"}])


def cast_now(gm, caster, spell, *targets, **answers):
    spells = next(form for form in gm.table.forms(gm[caster].who) if form.key == "cast").fields[0].options
    gm.use("cast", caster, *targets, spell=next(key for key in spells if spells[key] == spell), **answers)


def test_a_power_that_rests_is_shown_to_the_gm_alone_who_may_end_the_rest(store):
    gm = Sitting(store, brawl(TOUGH, DRAKE))
    gm.order(Ann="wait")
    assert gm.conditions("Drake") == [("flare: not ready", "2 rounds left")]
    assert [card.figure.conditions for card in gm.players.cards] == [(), ()]
    gm.end_condition("Drake", gm["Drake"].figure.conditions[0].number)
    assert gm.conditions("Drake") == []
    gm.undo()
    assert len(gm.conditions("Drake")) == 1


def test_a_power_used_out_of_turn_rests_too_and_through_a_correction(store):
    gm = Sitting(store, brawl(TOUGH, DRAKE))
    cast_now(gm, "Drake", "flare", "Ann")
    gm.correct("Drake", DRAKE | {"powers": [FLARE | {"name": "spark"}, FLARE]})
    assert gm.conditions("Drake") == [("flare: not ready", "3 rounds left")]


def test_the_hours_add_up_for_effects_and_for_spells_that_rest(store):
    gm = Sitting(store, brawl(character(skills={"priest": 1}, god="Cha Za")))
    cast_now(gm, "Ann", "Luck")
    gm.use("condition", "Ann", condition="blind", rounds=3 * 360)
    gm.remove("Orc")
    gm.use("hour")
    assert {("blind", "2 hours left"), ("Luck: not ready", "23 hours left")} <= set(gm.conditions("Ann"))
    gm.use("rest", days=1)
    assert {label for label, _left in gm.conditions("Ann")} <= {"Luck"}


def test_points_are_named_for_a_spell_cast_out_of_turn(store):
    gm = Sitting(
        store, brawl(TOUGH, monster(magic={"school": "dark", "level": 1, "power": 30})), own_dice=True
    )
    cast_now(gm, "Orc", "Mental Attack", "Ann", count=3)
    gm.roll(7)
    assert (gm["Orc"].figure.mind.value, gm["Ann"].figure.mind.value) == (10 - 3, 12 - 6)


def test_a_curse_and_petrification_go_on_to_the_next_fight_and_a_passing_spell_does_not(store):
    witch = monster(mind=99, magic=[{"school": one, "level": 9, "power": 30} for one in ("dark", "ancient")])
    gm = Sitting(store, brawl([character(), character("Bob")], witch), own_dice=True)
    for spell, target in (("Cripple (leg)", "Ann"), ("Blindness", "Ann"), ("Petrification", "Bob")):
        cast_now(gm, "Orc", spell, target)
        gm.roll(7)
    gm.remove("Orc")
    for _fight in range(2):
        gm.next_fight(brawl())
        assert gm.conditions("Ann") == [("Cripple (leg)", "")]
        assert (gm["Bob"].standing, gm["Bob"].figure.status) == (False, "stays out")
        gm.proceed()
        gm.remove("Orc")
        assert (gm["Bob"].standing, gm["Bob"].figure.status) == (False, "petrified")
    names = {"name": "クリップル（脚）", "english": "Cripple (leg)"}
    cursed = names | {"attack": -2, "evasion": -2, "conditions": ["hampered"]}
    ending = {"tenacity": "curse", "target_score": True, "cast_at": 30 + 7}
    assert gm.table.entry(0)["conditions"] == [cursed | ending]


@pytest.mark.parametrize("cure", ["Dispel Magic", "Sanity"])
@pytest.mark.parametrize(("roll", "left"), [(7, [("Sleep", "")]), (8, [])])
def test_a_spell_carried_to_the_next_fight_gives_way_to_a_total_that_reaches_its_own(store, cure, roll, left):
    shaman = monster(mind=99, magic={"school": "spirit", "level": 5, "power": 8})
    gm = Sitting(store, brawl([character(), mage()], shaman), own_dice=True)
    cast_now(gm, "Orc", "Sleep", "Ann")
    gm.roll(3)
    gm.remove("Orc")
    gm.next_fight(brawl())
    gm.reveal("Ann")
    gm.proceed()
    cast_now(gm, "Mage", cure, "Ann")
    gm.roll(roll)  # with 魔力 7, against 8 + 7
    assert gm.conditions("Ann") == left


@pytest.mark.parametrize("condition", ["charmed", "frenzied", "swallowed", "dazed"])
def test_nobody_is_asked_for_one_who_has_no_say(store, condition):
    gm = Sitting(store, brawl([TOUGH, character("Bob", life=99)], monster(life=999)))
    gm.use("condition", "Ann", condition=condition)
    assert gm.asked == ["Bob"]
    gm.order(Bob="wait")
    assert (gm.view.round, gm.asked) == (2, ["Bob"])


def test_a_frenzied_party_is_played_a_round_at_a_time(store):
    gm = Sitting(store, brawl(TOUGH, monster(life=999)))
    gm.use("condition", "Ann", condition="frenzied")
    assert (gm.view.round, isinstance(gm.view.prompt, Pause)) == (2, True)


def test_a_charm_that_the_gm_lays_ends_with_the_charmer(store):
    gm = Sitting(store, brawl([TOUGH, character("Bob")], [monster(), monster("Urk")]))
    gm.use("condition", "Ann", condition="charmed", source=str(gm["Urk"].who))
    assert gm.conditions("Ann") == [("charmed", "")]
    gm.set_points("Urk", life=0)
    assert gm.conditions("Ann") == []


def test_a_shield_of_light_shows_what_it_can_still_stop(store):
    shielded = character(conditions=[{"name": "halo", "absorbs": 50}])
    gm = Sitting(store, brawl(shielded), own_dice=True)
    gm.order(Ann="wait")
    gm.roll(2)
    assert gm.conditions("Ann") == [("halo", "stops 42 more")]


def test_a_bard_is_offered_to_keep_singing(store):
    gm = Sitting(store, brawl(character(life=99, skills={"bard": 1}, songs="Morale")), own_dice=True)
    cast_now(gm, "Ann", "Morale", "Ann")
    gm.roll(7)
    assert gm.offer("Ann", "keep singing").refusal == ""


@pytest.mark.parametrize(("identified", "name"), [(False, "a special ability"), (True, "flare")])
def test_the_players_learn_a_power_s_name_when_it_works(store, identified, name):
    gm = Sitting(store, brawl(TOUGH, DRAKE | {"identified": identified}))
    assert [card.figure.declared for card in gm.players.cards] == ["", f"cast {name} on Ann"]
    assert identified or "flare" not in repr(gm.players)
    gm.order(Ann="wait")
    assert any("flare" in line for line in texts(gm.players))


def test_the_players_are_not_told_of_traits_and_chances_that_have_yet_to_show(store):
    thorns = {"name": "thorns", "triggers": {"when": "struck", "kind": "damage", "points": 1}}
    lurker = monster(traits=[thorns], powers=[FLARE | {"chance": 3}], tactic=[{"do": "wait"}])
    gm = Sitting(store, brawl(TOUGH, lurker))
    gm.order(Ann="wait")
    assert any("flare" in line for line in gm.log)
    assert ("flare" in repr(gm.players), "thorns" in repr(gm.players)) == (False, False)


def test_a_storm_does_not_give_away_one_who_hides_in_it(store):
    shaman = character(mind=99, skills={"shaman": 9}, position=[0, 0], weapons=[])
    waits = {"life": 999, "tactic": [{"do": "wait"}]}
    foes = [
        monster(position=[20, 0], **waits),
        monster("Lurker", position=[22, 0], conditions="hidden", **waits),
    ]
    gm = Sitting(store, brawl(shaman, foes))
    gm.order(Ann="cast Earthquake on Orc")
    assert "\n".join(gm.log).count("Ann's Earthquake") == 2
    assert "\n".join(texts(gm.players)).count("Ann's Earthquake") == 1


def test_a_power_that_comes_once_is_shown_as_used_and_a_chariot_is_boarded_on_a_line_of_its_own(store):
    gm = Sitting(store, brawl(TOUGH, {"monster": "dullahan"}, distance=50))
    assert ("call the chariot: used", "") in gm.conditions("dullahan")
    assert any(line.startswith("dullahan’s chariot is made ready → dullahan") for line in gm.log)


@pytest.fixture
def in_darkness(store):
    gm = Sitting(
        store, brawl([character(skills={"sorcerer": 1}, focus=True), character("Bob")]), own_dice=True
    )
    cast_now(gm, "Ann", "Darkness", "Bob")
    gm.roll(7)
    assert gm.conditions("Ann") == gm.conditions("Bob") != []
    return gm


def test_ending_a_spell_on_a_place_frees_everyone_in_it(in_darkness):
    gm = in_darkness
    gm.end_condition("Bob", 0)
    assert (gm.conditions("Ann"), gm.conditions("Bob"), gm.view.field.areas) == ([], [], ())


def test_the_twelve_hours_of_a_spell_on_a_place_run_out_over_several_rests(in_darkness):
    gm = in_darkness
    gm.remove("Orc")
    gm.use("camp", minutes=7 * 60, untended=True)
    assert gm.conditions("Ann") == [("Darkness", "5 hours left")]
    gm.use("sleep")
    assert (gm.conditions("Ann"), gm.view.field.areas) == ([], ())


HEX = {"name": "hex", "attack": -2, "target_score": True, "cast_at": 15}


@pytest.mark.parametrize("is_on_everyone", [False, True])
@pytest.mark.parametrize(("roll", "left"), [(9, [("hex", "")]), (10, [])])
def test_a_spell_that_is_written_in_keeps_its_casting_total(store, is_on_everyone, roll, left):
    party = [character(skills={"sorcerer": 3}, focus=True), character("Bob")]
    gm = Sitting(store, brawl(party, conditions=[HEX] * is_on_everyone), own_dice=True)
    gm.correct("Bob", character("Bob", conditions=[] if is_on_everyone else [HEX]))
    cast_now(gm, "Ann", "Dispel Magic", "Bob")
    gm.roll(roll)  # 魔力 5 + 2D must reach 15
    assert gm.conditions("Bob") == left
