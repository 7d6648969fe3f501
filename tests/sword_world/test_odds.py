import os
from random import Random

import pytest

import gunbai
from bench.odds import by_icepool, gunbai_job
from gunbai.core.odds import Measure
from gunbai.sword_world.rules.combat.charge import run_up
from gunbai.sword_world.rules.sequence.step_end import settle
from gunbai.sword_world.rules.sequence.turn import take_turn
from gunbai.sword_world.state.battle import ASK_CONFIRM, Phase
from gunbai.sword_world.state.terms import Action
from tests.brute_force import assert_agrees_with_sample, assert_equals_enumeration
from tests.scenes import order
from tests.sword_world import random_encounters
from tests.sword_world.scene import Scene, attack, character, encounter, monster, weapon

SORCERER = character(skills={"sorcerer": 3}, weapons=["メイジ・スタッフ"], mind=24)
PRIEST = character(skills={"priest": 3}, current_life=3)
BOB = character("Bob", agility=6, life=9, armor={"class": "chain", "strength": 10})
DAGGERS = [weapon("dagger", 3), weapon("dagger", 3, carried="hand")]
POISON = {"toxicity": 11, "key": 5}


def asked(scene, who, do, using=None, **words):
    scene.until(who)
    return scene.game.choice(scene.fight, {"do": do, **({"with": using} if using else {}), **words})


def odds_of(scene, *words, **more):
    return gunbai.odds(scene, asked(scene, *words, **more))


def turn(referee, choice, odds):
    """A function of the dice that plays the choice's whole turn at once, and reads the target."""
    start = referee.fight
    before, fight = start.fighters[odds.target], start.copy()
    me, target = fight.fighters[start.decider], fight.fighters[odds.target]

    def play(dice):
        fight.restore(start)
        fight.dice = dice
        fight.take(choice)
        fight.phase, fight.question = Phase.ANSWERING, ASK_CONFIRM
        if choice.action is Action.CHARGE:
            run_up(fight, me)
        take_turn(fight, me)
        of_mind = odds.measure in (Measure.MIND_DAMAGE, Measure.MIND_GAIN)
        points = abs(before.mind - target.mind if of_mind else before.life - target.life)
        settle(fight)
        return points, bool(start.standing & ~fight.standing & target.bit)

    return play


def test_a_plain_attack_hits_as_often_as_2d_reaches_the_evasion():
    assert odds_of(Scene(character(), monster()), "Ann", "attack").hit == pytest.approx(26 / 36)


def test_a_plain_attack_has_the_distribution_that_icepool_gives():
    ours, theirs = gunbai_job()(), by_icepool()
    totals = sorted({*ours, *theirs})
    assert [ours.get(n, 0) for n in totals] == pytest.approx([theirs.get(n, 0) for n in totals], abs=1e-12)


def test_endless_criticals_are_cut_only_below_one_in_a_trillion():
    odds = odds_of(Scene(character(weapons=[weapon(critical=7)]), monster()), "Ann", "attack")
    assert 0 < 1 - sum(odds.points.values()) < 1e-12


def test_a_trip_fells_more_often_the_higher_its_hit_roll():
    """At attack 4 against 回避点 10, a roll from 6 up hits, and trips unless the target's 2D is higher."""
    ways = {roll: 6 - abs(roll - 7) for roll in range(2, 13)}
    trips = sum(ways[hit] * ways[dodge] for hit in range(6, 13) for dodge in range(2, hit + 1))
    odds = odds_of(Scene(character(weapons=[weapon("halberd")]), monster()), "Ann", "attack", mode="trip")
    assert odds.effects == pytest.approx({"prone": trips / 36**2})


def test_a_blow_at_a_monster_that_holds_a_victim_finds_it_half_as_often():
    scene = Scene([character(), BOB], monster(attacks=[attack(traits="strangles")]))
    scene.play(order("Orc", "attack", target="Bob"), dice=[3, 7])
    assert odds_of(scene, "Ann", "attack").hit == pytest.approx(26 / 36 / 2)


CASES = {
    "plain": (character(), monster(life=9, defense=5), order("Ann", "attack")),
    "power": (character(), monster(life=9), order("Ann", "attack", options="power-critical")),
    "head": (character(), monster(defense=5, body="humanoid"), order("Ann", "attack", options="aim-head")),
    "shield": (character(shield="small"), monster(life=9), order("Ann", "attack", "small shield")),
    "bolt": (SORCERER, monster(life=8), order("Ann", "cast", "エネルギー・ボルト")),
    "healing": (PRIEST, monster(), order("Ann", "cast", "キュアー・ウーンズ", target="Ann")),
    "best of two": (
        PRIEST,
        monster(),
        order("Ann", "cast", "キュアー・ウーンズ", target="Ann", expand={"certainty": 2}),
    ),
    "armour": (BOB, monster(attacks=[attack(damage=13)]), order("Orc", "attack")),
    "two claws": (BOB | {"current_life": 7}, monster(attacks=[attack(damage=7)] * 2), order("Orc", "attack")),
    "poison": (BOB, monster(attacks=[attack(poison=POISON)]), order("Orc", "attack")),
}


@pytest.mark.parametrize("case", CASES)
def test_odds_equal_an_enumeration_of_whole_turns(case):
    party, enemies, (who, do, using, words) = CASES[case]
    scene = Scene(party, enemies)
    choice = asked(scene, who, do, using, **words)
    odds = gunbai.odds(scene, choice)
    assert odds.mean > 0
    most_given_up = 0.015 if case == "poison" else 0.002  # its turn takes five rolls or more
    assert_equals_enumeration(odds, turn(scene, choice, odds), 2e-6, most_given_up)


SAMPLED = {
    "two weapons": (
        character(weapons=DAGGERS),
        monster(life=12, evasion=7),
        order("Ann", "attack", options="two-weapons"),
    ),
    "two poisons": (BOB, monster(attacks=[attack(damage=9, poison=POISON)] * 2), order("Orc", "attack")),
    "characters": (character(), BOB, order("Ann", "attack", options=["power-damage", "aim-leg"])),
    "volley": (
        character(weapons=[weapon("dart", 2, count=3)]),
        monster(life=12, evasion=7),
        order("Ann", "shoot", count=3),
    ),
    "charge": (character(weapons=[weapon("long spear", 12)]), monster(life=12), order("Ann", "charge")),
}


@pytest.mark.parametrize("case", SAMPLED)
def test_odds_agree_with_a_sample_of_whole_turns(case):
    party, enemies, (who, do, using, words) = SAMPLED[case]
    scene = Scene(party, enemies, distance=5 if do in ("shoot", "charge") else 0)
    choice = asked(scene, who, do, using, **words)
    odds = gunbai.odds(scene, choice)
    assert odds.fell > 0
    assert_agrees_with_sample(odds, turn(scene, choice, odds), 3000)


@pytest.mark.parametrize("seed", range(int(os.environ.get("GUNBAI_RANDOM_FIGHTS", "6"))))
def test_odds_agree_with_samples_in_random_fights(seed):
    random = Random(seed)
    referee = gunbai.Referee(gunbai.from_data(random_encounters.encounter(random)), seed=seed)
    for _decision in range(25):
        referee.run()
        if referee.over:
            break
        choices = [one for one in referee.legal_choices() if one.action.value not in ("flee", "surrender")]
        choice = random.choice(choices)
        odds = gunbai.odds(referee, choice)
        supposes = odds and any("nearer" in remark for remark in odds.remarks)
        if (
            odds
            and not supposes
            and referee.fight.phase is Phase.DECLARING
            and odds.target != referee.fight.decider
        ):
            assert_agrees_with_sample(odds, turn(referee, choice, odds), 150, referee.describe(choice))
        referee.apply(choice)


def test_a_power_attack_shows_its_cost_and_its_two_points():
    scene = Scene(character(), monster())
    plain, power = odds_of(scene, "Ann", "attack"), odds_of(scene, "Ann", "attack", options="power-damage")
    assert power.mean - plain.mean == pytest.approx(2 * 26 / 36 * 35 / 36)
    assert (plain.remarks, power.remarks) == ((), ("own evasion -4",))


def test_the_stance_that_the_target_has_declared_counts():
    scene = Scene(character(intelligence=1), monster(intellect="high"))
    scene.until("Orc", order("Ann", "defend"))
    assert odds_of(scene, "Orc", "attack").hit == pytest.approx(3 / 36)  # 2D+4+2 is under 10 on 2 and 3


def test_an_attack_that_needs_the_foe_to_close_says_so():
    slow = monster(move=10)
    assert odds_of(Scene(character(), slow, distance=10), "Ann", "attack").remarks == ()
    far = odds_of(Scene(character(), slow, distance=20), "Ann", "attack")
    assert (far.hit, far.remarks) == (pytest.approx(26 / 36), ("only if the target comes nearer",))


def test_an_attack_on_a_foe_who_withdraws_under_cover_cannot_hit():
    scene = Scene(character(intelligence=30), monster(count=2))
    scene.until("Ann", order("Orc1", "withdraw"))
    odds = odds_of(scene, "Ann", "attack", target="Orc1")
    assert (odds.hit, odds.points, "cover" in odds.remarks[0]) == (0, {0: 1}, True)


def test_a_spell_shows_its_effect_its_cost_and_the_allies_that_it_catches():
    odds = odds_of(Scene([SORCERER, BOB], monster()), "Ann", "cast", "スリープ・クラウド", target="Orc")
    assert odds.hit == pytest.approx(30 / 36)  # 2D+5 against 10
    assert list(odds.effects.values()) == [pytest.approx(30 / 36)]
    assert odds.remarks[0].startswith("costs ")
    assert "Bob" in odds.remarks[1]


def test_an_action_at_nobody_has_no_odds():
    scene = Scene(character(), monster(count=2))
    assert odds_of(scene, "Ann", "defend") is None
    assert gunbai.odds(scene, asked(scene, "Ann", "attack", target="Orc1"), "Orc2") is None


def test_a_comparison_includes_what_needs_the_two_to_be_nearer():
    archer = character(weapons=[weapon("long bow", 10)])
    options = gunbai.compare_odds(encounter(archer, monster(), distance=60)).options
    remarks = {option.label: option.odds.remarks for option in options}
    assert remarks["shoot at Orc with long bow"] == ()
    assert remarks["ram Orc"] == ("once beside the target",)
