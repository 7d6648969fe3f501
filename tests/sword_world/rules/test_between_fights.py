"""What the party takes to its next fight, and how it looks after itself on the way.

Pia is a level 1 priest: 魔力 3, and Cure Wounds costs her 5. On key 10 a roll of 7 gives 3, so it heals 6.
"""

import pytest

import gunbai
from gunbai.core.dice import ScriptedDice
from gunbai.sword_world.rules.basics.effect_changes import add_effect, after_rounds, apply_changes
from gunbai.sword_world.rules.magic.triggers import follow_blow
from gunbai.sword_world.state.active_effect import ROUNDS_IN_HOUR, ActiveEffect
from gunbai.sword_world.state.fighter import Exit
from gunbai.sword_world.state.terms import PARALYZED, POISONED
from tests.adventures import Interlude, adventure_of, against
from tests.sword_world.scene import attack, character, monster

CURE = (7, 7)
RANGER = character("Ray", skills={"fighter": 2, "ranger": 1})
PARALYSIS = {"toxicity": 12, "effect": {"conditions": "paralyzed"}, "rounds": 360}


def priest(level=1, mind=18, **more):
    return character("Pia", skills={"priest": level}, mind=mind, **more)


def between(party, *rests, foe=None, **more):
    scenes = [against(foe or monster()), *({"rest": length} for length in rests), against(monster())]
    return Interlude(adventure_of("sword-world", party, *scenes, **more))


def poisoned(party, *rests, poison=PARALYSIS, **more):
    """Ann has failed to resist it."""
    scene = between(party, *rests, foe=monster(attacks=[attack(poison=poison)]), **more)
    scene.fight.dice = ScriptedDice([3])
    follow_blow(scene.fight, scene["Orc"], scene["Orc"].sheet.lines[0][0], scene["Ann"], 1)
    apply_changes(scene.fight)
    return scene


def test_wounds_mind_points_and_mana_stones_carry_on():
    scene = between([character(mana_stones=[5])])
    scene["Ann"].life, scene["Ann"].mind, scene["Ann"].stones = 7, 3, 2
    ann = scene.to_next_fight()["Ann"]
    assert (ann.life, ann.mind, ann.stones, scene["Orc"].life) == (7, 3, 2, 30)


def test_the_dead_stay_dead_and_one_who_fled_comes_back():
    scene = between([character(), character("Bob"), priest()])
    scene["Ann"].life, scene["Ann"].dead, scene["Bob"].exit = -9, True, Exit.FLED
    scene.to_next_fight()
    assert (scene["Ann"].dead, scene.fights("Ann"), scene.fights("Bob")) == (True, False, True)


def test_a_rangers_first_aid_comes_before_healing():
    scene = between([character(life=9, current_life=-8), RANGER, priest()])
    scene.to_next_fight(*CURE)
    assert (scene["Ann"].life, scene["Pia"].mind, scene.fights("Ann")) == (1 + 6, 18 - 5, True)


def test_with_no_ranger_and_no_healer_the_fallen_are_kept_out_of_the_next_fight():
    scene = between([character(current_life=-2), character("Bob")]).to_next_fight()
    assert (scene["Ann"].life, scene["Ann"].dead, scene.fights("Ann")) == (-2, False, False)


@pytest.mark.parametrize(("roll", "life"), [(3, -1), (4, 1)])
def test_the_third_in_line_for_one_ranger_waits_an_hour_and_checks_for_death(roll, life):
    fallen = [character(name, current_life=life) for name, life in (("Ann", -1), ("Bob", -5), ("Cy", -3))]
    scene = between([*fallen, RANGER]).to_next_fight(roll)  # 4 + 2D - 1 must reach 7
    assert [scene[name].life for name in ("Ann", "Bob", "Cy")] == [life, 1, 1]
    assert scene["Ann"].dead == (life < 0)


def test_nobody_is_tended_if_the_adventure_says_so():
    scene = between([character(current_life=-8), RANGER, priest()], between="nothing").to_next_fight()
    assert (scene["Ann"].life, scene["Pia"].mind) == (-8, 18)


def test_a_scratch_is_not_worth_a_spell_unless_sleep_follows():
    party = [character(current_life=10), priest()]
    assert between(party).to_next_fight()["Ann"].life == 10
    rested = between(party, "6 hours").to_next_fight(*CURE)
    assert (rested["Ann"].life, rested["Pia"].mind) == (12, 18)


def test_a_healer_never_casts_until_she_faints():
    scene = between([character(life=40, current_life=1), priest(mind=10)]).to_next_fight(*CURE)
    assert (scene["Ann"].life, scene["Pia"].mind) == (7, 5)


def test_a_priest_brings_round_one_who_has_fainted():
    scene = between([character(current_mind=0), priest()]).to_next_fight(7)
    assert (scene["Ann"].mind, scene["Pia"].mind, scene.fights("Ann")) == (1, 18 - 2, True)


@pytest.mark.parametrize(
    ("rest", "life", "mind"),
    [("359 minutes", 5, 2), ("6 hours", 5, 12), ("47 hours", 6, 12), ("3 days", 8, 12), ("365 days", 12, 12)],
)
def test_six_hours_of_sleep_refill_mind_and_each_whole_day_gives_1_life(rest, life, mind):
    ann = between([character(current_life=5, current_mind=2)], rest).to_next_fight()["Ann"]
    assert (ann.life, ann.mind) == (life, mind)


@pytest.mark.parametrize(
    ("rests", "life", "mind"),
    [(["3 hours", "179 minutes"], 5, 2), (["3 hours"] * 2, 5, 12), (["23 hours", "1 hour", "1 hour"], 6, 12)],
)
def test_rests_in_a_row_add_up_to_a_sleep_and_to_a_day(rests, life, mind):
    ann = between([character(current_life=5, current_mind=2)], *rests).to_next_fight()["Ann"]
    assert (ann.life, ann.mind) == (life, mind)


def test_a_fight_breaks_a_rest():
    fight, nap = against(monster()), {"rest": "3 hours"}
    adventure = adventure_of("sword-world", [character(current_mind=2)], fight, nap, fight, nap, fight)
    assert Interlude(adventure).to_next_fight().to_next_fight()["Ann"].mind == 2
    assert adventure.itinerary().fights_after(0) == 2


def test_no_magic_is_kept_for_a_fight_beyond_two_rests_that_make_a_sleep():
    fight, nap = against(monster()), {"rest": "3 hours"}
    assert adventure_of("sword-world", [priest()], fight, nap, nap, fight).itinerary().fights_after(0) == 0


@pytest.mark.parametrize(("rolls", "life", "dead"), [((6, 5), -3, True), ((6, 12), 1, False)])
def test_the_untended_check_for_death_in_each_hour_of_a_rest(rolls, life, dead):
    ann = between([character(current_life=-3), character("Bob")], "3 hours").to_next_fight(*rolls)["Ann"]
    assert (ann.life, ann.dead) == (life, dead)


@pytest.mark.parametrize(
    ("rests", "rolls"), [(["49 minutes"], ()), (["50 minutes"], (5,)), (["25 minutes"] * 2, (5,))]
)
def test_the_minutes_between_scenes_and_short_rests_add_up_to_the_hour(rests, rolls):
    scene = between([character(current_life=-3), character("Bob")], *rests).to_next_fight(*rolls)
    assert scene["Ann"].dead == bool(rolls)  # 4 + 5 - 3 falls short of 7


def test_the_hour_runs_on_through_a_fight_that_one_is_kept_out_of():
    scenes = against(monster()), {"rest": "40 minutes"}, against(monster()), against(monster())
    scene = Interlude(adventure_of("sword-world", [character(current_life=-3), character("Bob")], *scenes))
    assert scene.to_next_fight().to_next_fight(5)["Ann"].dead


def test_luck_turns_an_hourly_death_check():
    party = [
        character(current_life=-3, conditions=[{"name": "Luck", "conditions": "lucky"}]),
        character("Bob"),
    ]
    assert not between(party, "1 hour").to_next_fight(5)["Ann"].dead
    assert between(party, "2 hours").to_next_fight(5, 5)["Ann"].dead


def test_a_ranger_whom_magic_brings_round_gives_first_aid():
    party = [character(current_life=-1), RANGER | {"current_life": -2}, priest(mind=6)]
    scene = between(party).to_next_fight(*CURE)
    assert (scene["Ray"].life, scene["Ann"].life, scene.fights("Ann")) == (-2 + 6, 1, True)


def test_one_who_comes_round_between_fights_gets_up():
    scene = between([character(current_life=-2), RANGER])
    scene.fight.regroup(True)
    assert (scene["Ann"].life, scene["Ann"].conditions) == (1, 0)


def test_the_party_waits_for_one_who_is_knocked_out():
    scene = between([character(), character("Bob")])
    ends = after_rounds(scene.fight, 2 * ROUNDS_IN_HOUR)
    add_effect(scene.fight, scene["Ann"], ActiveEffect(scene.fight.book["knocked-out"], ends))
    assert scene.to_next_fight().fights("Ann")


def test_one_felled_by_a_held_back_blow_wakes_on_any_success():
    scene = between([character(current_life=-3), character("Bob")], "1 hour")
    scene["Ann"].spared = True
    assert scene.to_next_fight(3)["Ann"].life == 1


@pytest.mark.parametrize(("rest", "is_held"), [("49 minutes", True), ("51 minutes", False)])
def test_a_poison_runs_its_hour_of_which_ten_minutes_pass_between_scenes(rest, is_held):
    scene = poisoned([character(), character("Bob")], rest).to_next_fight()
    assert (bool(scene["Ann"].conditions & PARALYZED), scene.fights("Ann")) == (is_held, not is_held)


def test_a_slow_poison_takes_hold_after_the_fight():
    scene = poisoned([character(), character("Bob")], poison=PARALYSIS | {"delay": 20})
    assert not scene["Ann"].conditions & PARALYZED
    assert scene.to_next_fight()["Ann"].conditions & PARALYZED


def test_a_poison_that_works_each_round_goes_on_working():
    wasting = {"triggers": {"when": "round-end", "kind": "damage", "points": 1, "element": "poison"}}
    scene = poisoned([character()], poison={"toxicity": 12, "effect": wasting, "rounds": 5}).to_next_fight()
    assert (scene["Ann"].life, scene["Ann"].conditions) == (12 - 5, 0)


def test_curing_a_poison_is_paid_for_until_it_reaches_the_toxicity():
    scene = poisoned([character(), priest(3)]).to_next_fight(6, 7)  # 魔力 5, against 12
    assert (scene["Ann"].conditions & POISONED, scene["Pia"].mind, scene.fights("Ann")) == (
        0,
        18 - 3 - 3,
        True,
    )


def test_a_posture_and_a_scenes_ground_end_and_what_belongs_to_the_body_stays():
    ann = character(conditions=["prone", "keen-sensed", {"name": "old wound", "attack": -1}])
    scenes = against(monster(), conditions=[{"name": "fog", "attack": -2}]), against(monster())
    scene = Interlude(adventure_of("sword-world", ann, *scenes)).to_next_fight()
    assert [one.effect.label for one in scene["Ann"].effects] == ["keen-sensed", "old wound"]


@pytest.mark.parametrize(
    ("when", "outcome"), [("never", "undecided"), ("half-down", "undecided"), ("one-down", "escaped")]
)
def test_the_party_turns_back_when_the_adventure_says(when, outcome):
    scene = poisoned([character(), character("Bob"), character("Cy")], turns_back=when)
    assert scene.to_next_fight().fight.outcome.value == outcome


def test_a_kind_of_monster_that_has_been_identified_is_known_in_later_scenes():
    scenes = against(monster(identified=True)), against(monster("Imp")), against(monster("Imp"), monster())
    scene = Interlude(adventure_of("sword-world", character(), *scenes)).to_next_fight().to_next_fight()
    assert scene.fight.identified == scene["Orc"].bit


def test_a_party_that_is_left_with_nobody_fit_to_fight_has_lost():
    assert poisoned([character()]).to_next_fight().fight.outcome.value == "enemies"


@pytest.mark.parametrize(("rest", "ahead"), [("1 hour", 2.5), ("6 hours", 0.5)])
def test_magic_is_kept_for_the_fights_expected_before_a_sleep(rest, ahead):
    fight = against(monster())
    scenes = fight, fight | {"chance": "1/2"}, {"rest": rest}, fight, fight
    assert Interlude(adventure_of("sword-world", priest(), *scenes))["Pia"].fights_ahead == ahead


def spent_in_the_first_of_three(**keys):
    mage = character("Mo", skills={"sorcerer": 3}, weapons=["mage's staff"], rank="back", mind=18)
    fight = against({"monster": "hobgoblin", "count": 2})
    adventure = adventure_of(
        "sword-world", [character(life=30), character("Bob"), mage], fight | keys, fight, fight
    )
    return 18 - gunbai.simulate(adventure, 12, seed=1).scenes[1].entering[2].mind


def test_smart_spends_less_while_there_are_fights_to_come():
    assert spent_in_the_first_of_three() < spent_in_the_first_of_three(magic="freely") - 2


def test_a_spell_that_is_kept_back_is_not_cast():
    mage = character("Mo", skills={"sorcerer": 1}, weapons=["mage's staff"], rank="back", mind=18)

    def casts(**keys):
        fight = against({"monster": "goblin", "count": 4}, **keys)
        playthrough = gunbai.Playthrough(adventure_of("sword-world", [character(), mage], fight), seed=1)
        playthrough.play_out()
        return any("cast Sleep Cloud" in line for line in playthrough.narrate())

    assert (casts(), casts(keep_back="Sleep Cloud")) == (True, False)
