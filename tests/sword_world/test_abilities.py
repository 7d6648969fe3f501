"""Abilities that no code names, added as data alone."""

from random import Random

import pytest

import gunbai
from gunbai.analysis.odds import compare_odds
from gunbai.core.fight import Outcome
from gunbai.sword_world.state.events import Acted
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world import random_encounters
from tests.sword_world.scene import Scene, attack, character, encounter, monster, problems, weapon
from tests.sword_world.test_odds import asked

FLIGHT = {
    "name": "高空飛行",
    "english": "high flight",
    "conditions": "airborne",
    "out_of_reach_of": "melee",
    "reached_by": "airborne",
    "unless": "asleep",
}
THORNS = {
    "name": "とげの皮",
    "english": "thorny hide",
    "triggers": {"when": "struck", "kind": "damage", "points": 2},
}
DRAIN = {
    "name": "吸命",
    "english": "Life Drain",
    "school": "innate",
    "cost": 1,
    "range": 10,
    "power": 4,
    "resist": "negates",
    "do": [{"kind": "damage", "key": 10}, {"kind": "heal", "points": "dealt", "to": "self"}],
}
BOW = weapon("long bow", carried="back")
TACTICS = ["basic", "smart"]
HITS = 26 / 36  # attack 4 reaches 回避点 10 on 6 or more, as 魔力 4 does a resistance of 10


def flier(**more):
    return monster("Hawk", traits=[FLIGHT], **more)


def drainer(**more):
    return character(spells=[DRAIN], current_life=2, **more)


def told(scene, language):
    with gunbai.language(language):
        return "\n".join(scene.narrate(scene.events))


def odds_of(scene, *words):
    return gunbai.odds(scene, asked(scene, "Ann", *words))


def played(party, enemies, tactic, seed=1, **more):
    referee = gunbai.Referee(encounter(party, enemies, tactic=tactic, **more), seed=seed)
    referee.play_out()
    return referee


# Flight out of reach.


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize("distance", [0, 10])
def test_a_swordsman_never_touches_a_flier_who_drops_rocks(tactic, distance):
    hawk = flier(attacks=[attack("rock", accuracy=14, range=30)])  # so that full defence is no stalemate
    forecast = gunbai.simulate(
        encounter(character(), hawk, tactic=tactic, distance=distance), fights=30, seed=1
    )
    assert forecast.as_json()["outcomes"]["party"] == 0
    assert forecast.as_json()["outcomes"]["draw"] == 0
    assert played(character(), hawk, tactic, distance=distance).combatants[1].life == 30


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_swordsman_goes_past_a_flier_for_the_foe_that_he_can_reach(tactic):
    foes = [flier(position=[3, 0]), monster(position=[9, 0], life=1, attacks=[])]
    _ann, hawk, orc = played(character(position=[0, 0]), foes, tactic).combatants
    assert (hawk.life, orc.life <= 0) == (30, True)


def test_smart_takes_up_a_bow_against_a_flier():
    assert played(character(weapons=[weapon(), BOW]), flier(life=5), "smart").fight.outcome is Outcome.PARTY


@pytest.mark.parametrize("do", ["attack", "ram", "charge"])
def test_a_person_is_told_why_the_flier_cannot_be_struck(do):
    scene = Scene(character(weapons=[weapon("long spear")]), flier(), distance=5)
    assert "cannot reach Hawk (high flight)" in scene.refuses("Ann", do, target="Hawk")
    with gunbai.language("ja"):
        assert "Hawkには届かない（高空飛行）" in scene.refusal_of(do, target="Hawk")


def test_a_flier_cannot_claw_those_who_cannot_reach_it():
    assert "keeps out of melee (high flight)" in Scene(character(), flier()).refuses(
        "Hawk", "attack", target="Ann"
    )


def test_odds_against_a_flier_are_only_of_what_reaches_it():
    def ways(weapons):
        options = compare_odds(encounter(character(weapons=weapons), flier()), "Ann", "Hawk").options
        return [option.odds.hit for option in options]

    assert ways([weapon()]) == []
    assert ways([weapon("long bow")])[0] == pytest.approx(15 / 36)  # -2 for the airborne: 8 or more


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_flier_whose_claws_cannot_reach_uses_its_missile(tactic):
    hawk = flier(attacks=[[attack()], [attack("quill", range=30)]], intellect="none")
    assert played(character(), hawk, tactic).combatants[0].life < 12


@pytest.mark.parametrize("tactic", TACTICS)
def test_an_archer_closes_with_a_foe_whom_no_missile_reaches(tactic):
    mist = monster(traits=[{"name": "mist", "out_of_reach_of": "missiles"}], attacks=[], life=3)
    assert played(character(weapons=[weapon("long bow")]), mist, tactic).fight.outcome is Outcome.PARTY


def test_check_says_that_a_flier_with_only_claws_cannot_attack():
    loaded = encounter(character(), flier())
    assert "attacks only those who can reach it" in str(loaded.game.summarize(loaded.opening, 1))


def test_another_flier_reaches_it():
    scene = Scene(character(conditions="airborne"), flier())
    scene.play(order("Ann", "attack"), dice=[8, 7])
    assert scene.lost("Hawk") == 3 + 4


def test_a_flier_is_in_reach_while_it_sleeps_and_leaves_the_melee_as_it_wakes():
    scene = Scene(character(), flier(conditions="asleep"))
    assert scene.engaged("Ann") == ["Hawk"]
    scene.play(order("Ann", "attack"), dice=[3, 7])
    assert (scene.lost("Hawk"), scene.engaged("Ann")) == (3 + 4, [])


# A thorny hide.


def test_thorns_hurt_whoever_lands_a_blow_and_are_told_in_both_languages():
    scene = Scene(character(), monster(traits=[THORNS]))
    scene.play(order("Ann", "attack"), dice=[5])
    assert scene.lost("Ann") == 0
    scene.play(order("Ann", "attack"), dice=[6, 7])
    assert (scene.lost("Ann"), scene.lost("Orc")) == (2, 3 + 4)
    assert "Orc's thorny hide → 2 damage to Ann (life 10)" in told(scene, "en")
    assert "Orcの「とげの皮」が働く" in told(scene, "ja")


def test_thorns_do_not_reach_an_archer():
    scene = Scene(character(weapons=[weapon("long bow")]), monster(traits=[THORNS]), distance=20)
    scene.play(order("Ann", "shoot"), dice=[9, 7])
    assert (scene.lost("Ann"), scene.lost("Orc") > 0) == (0, True)


@pytest.mark.parametrize("tactic", TACTICS)
def test_thorns_fell_a_tactic_that_keeps_striking(tactic):
    thornbush = monster(traits=[THORNS], attacks=[], life=999, body="beast")
    ann, _orc = played(character(), thornbush, tactic).combatants
    assert ann.life == 0


@pytest.mark.parametrize(("identified", "target"), [(True, "Urk"), (False, "Orc")])
def test_smart_avoids_thorns_only_if_it_knows_of_them(identified, target):
    foes = [monster(traits=[THORNS], identified=identified), monster("Urk", identified=identified)]
    scene = Scene(character(), foes, tactic="smart")
    scene.until("Ann")
    assert scene.fight.tactic_choice().target == scene[target].index


def test_smart_learns_of_thorns_by_feeling_them():
    scene = Scene(character(), [monster(traits=[THORNS]), monster("Urk")], tactic="smart")
    scene.play(order("Ann", "attack", target="Orc"), dice=[6, 2])
    scene.until("Ann")
    assert scene.fight.tactic_choice().target == scene["Urk"].index


def test_odds_count_what_thorns_cost():
    odds = odds_of(Scene(character(), monster(traits=[THORNS])), "attack")
    assert odds.own_life == pytest.approx(-2 * HITS)
    assert "own life -1.4 on average" in odds.remarks


def test_thorns_set_off_no_other_thorns():
    scene = Scene(character(conditions=[THORNS]), monster(traits=[THORNS], defense=20))
    scene.play(order("Ann", "attack"), dice=[6, 7])
    assert (scene.lost("Ann"), scene.lost("Orc")) == (2, 0)


# A spell that drains life to its caster.


@pytest.mark.parametrize(("life", "gained"), [(30, 5), (3, 3)])
def test_a_drain_gives_its_caster_the_life_that_it_takes(life, gained):
    scene = Scene(drainer(), [monster(life=life), monster("Urk")])
    scene.play(order("Ann", "cast", "Life Drain", target="Orc"), dice=[6, 7])
    assert scene.lost("Orc") == 3 + 4 - 2  # key 10 gives 3, with 魔力 4, less the level
    assert scene["Ann"].life == 2 + gained
    assert f"Ann regains {gained} (life {2 + gained})" in told(scene, "en")
    assert "吸命" in told(scene, "ja")


def test_a_resisted_drain_gives_nothing():
    scene = Scene(drainer(), monster())
    scene.play(order("Ann", "cast", "Life Drain"), dice=[5])
    assert (scene.lost("Orc"), scene["Ann"].life) == (0, 2)


@pytest.mark.parametrize(("life", "action"), [(2, Action.CAST), (12, Action.ATTACK)])
def test_smart_drains_when_the_life_is_worth_more_than_a_blow(life, action):
    scene = Scene(character(spells=[DRAIN], current_life=life), monster(identified=True), tactic="smart")
    scene.until("Ann")
    assert scene.fight.tactic_choice().action is action


def test_a_rule_in_front_of_basic_drains():
    scene = Scene(drainer(tactic=[{"when": "hurt", "do": "cast", "with": "Life Drain"}]), monster(attacks=[]))
    scene.follow_tactics(dice=[6, 7])
    assert scene["Ann"].life == 2 + 5


def test_odds_count_what_a_drain_gives():
    odds = odds_of(
        Scene(character(spells=[DRAIN], life=99, current_life=1), monster(life=98)), "cast", "Life Drain"
    )
    assert odds.hit == pytest.approx(HITS)
    assert odds.own_life == pytest.approx(odds.mean)


# The other parts of a record.


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize("rule", [{"forbids": "attack"}, {"allows_only": "move"}])
def test_no_tactic_takes_a_forbidden_action(tactic, rule):
    ann = character(conditions=[{"name": "oath", **rule}])
    events = played(ann, monster(), tactic, distance=0).events
    assert not [
        event for event in events if isinstance(event, Acted) and (event.who, event.action) == (0, "attack")
    ]
    assert "Ann cannot do that (oath)" in Scene(ann, monster()).refuses("Ann", "attack")


def test_a_record_works_only_while_its_condition_holds():
    snake = {"name": "coils", "while": "prone", "hit_against": -3}
    assert "coils" not in Scene(character(), monster(traits=[snake])).play(order("Ann", "attack"), dice=[3])
    lying = Scene(character(), monster(traits=[snake], conditions="prone"))
    assert "-3 (coils)" in lying.play(order("Ann", "attack"), dice=[3])


def test_a_bite_may_feed_on_half_of_what_it_deals():
    thirst = {
        "name": "thirst",
        "triggers": {"when": "hit", "kind": "heal", "points": "half-dealt", "to": "self"},
    }
    scene = Scene(character(), monster(traits=["undead", thirst], current_life=10))
    scene.play(order("Orc", "attack"), dice=[3, 2])
    assert (scene.lost("Ann"), scene["Orc"].life) == (8, 14)


def test_a_spell_may_leave_a_burn_that_hurts_as_each_round_ends():
    burn = {"triggers": {"when": "round-end", "kind": "damage", "points": 3}}
    spell = DRAIN | {"do": {"kind": "effect"}, "effect": burn, "rounds": 2}
    scene = Scene(character(spells=[spell]), monster())
    scene.play(order("Ann", "cast", "Life Drain"), dice=[6])
    scene.play()
    scene.play()
    assert scene.lost("Orc") == 2 * 3


def test_one_whom_the_undead_drain_to_death_does_not_also_faint():
    chill = {"name": "chill", "triggers": {"when": "hit", "kind": "mind-damage", "points": 12}}
    log = Scene(character(), monster(traits=["undead", chill])).play(order("Orc", "attack"), dice=[3, 7])
    assert ("Ann dies" in log, "loses consciousness" in log) == (True, False)


def test_each_target_of_a_sweep_is_checked():
    """The confused may strike only those who have attacked them."""
    sweeper = character(
        strength=18, weapons=["greatsword"], conditions=[{"name": "x", "conditions": "confused"}]
    )
    scene = Scene(sweeper, [monster(), monster("Urk")])
    scene.play(order("Orc", "attack"), dice=[11])
    log = scene.play(order("Ann", "attack", target="Orc", options="sweep"), dice=[3])
    assert "at Urk" not in log


def test_an_effect_may_grant_an_immunity():
    scene = Scene(
        character(spells=[DRAIN | {"element": "fire"}]),
        monster(conditions=[{"name": "x", "immune_to": "fire"}]),
    )
    assert "no effect on Orc" in scene.play(order("Ann", "cast", "Life Drain"))


def test_odds_give_up_on_more_dice_than_can_be_counted():
    sparks = {"when": "struck", "kind": "damage", "key": 10, "resist": "reduces", "power": 3}
    assert (
        odds_of(
            Scene(character(life=99), monster(traits=[{"name": "x", "triggers": [sparks] * 4}])), "attack"
        )
        is None
    )


@pytest.mark.parametrize(
    ("trait", "told"),
    [
        ({"conditions": "asleep"}, "A trait can bring only these"),
        ({"ends_on_blow": True}, "A trait never ends"),
        ({"triggers": {"when": "struck", "kind": "damage"}}, "needs a “key” or “points”"),
        ({"triggers": {"when": "struck", "kind": "effect"}}, "needs an “effect”"),
        (
            {"triggers": {"when": "hit", "kind": "damage", "points": 1, "resist": "negates"}},
            "needs a “power”",
        ),
        ({"triggers": {"when": "round-end", "kind": "heal", "points": "dealt"}}, "Nothing has been dealt"),
    ],
)
def test_a_trait_that_could_not_work_is_refused(trait, told):
    assert told in problems(character(), monster(traits=[{"name": "x", **trait}]))


@pytest.mark.parametrize("seed", range(40))
def test_a_plain_attack_is_refused_for_just_the_reasons_that_any_other_is(seed):
    """Its check skips what the folded masks prove idle. One that asks again first skips nothing."""
    fight = gunbai.Referee(gunbai.from_data(random_encounters.encounter(Random(seed))), seed=seed).fight
    while fight.outcome is Outcome.UNDECIDED and fight.round < 6:
        for foe in range(len(fight.fighters)) if fight.decider >= 0 else ():
            plain, asking = (
                fight.refusal(Intent(Action.ATTACK, foe, reconsider=asks)) for asks in (False, True)
            )
            assert (plain and plain.reason) == (asking and asking.reason)
        fight.advance()
