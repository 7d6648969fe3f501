"""Concealment during the fight."""

import pytest

import gunbai
from tests.scenes import order
from tests.wizards_garden.scene import (
    SL0,
    SL2,
    SL3,
    SL4,
    SL5,
    Scene,
    attack,
    effect,
    encounter,
    monster,
    spell,
    wizard,
)

VEIL = effect("concealment", 4, "veil")
BITER = {"attacks": [[attack(accuracy=5)]]}


def can_pick(scene, who, target):
    scene.skip_to(who, scene.fight.phase.MELEE)
    return scene.why_not(scene.game.choice(scene.fight, {"do": "attack", "target": target})) is None


@pytest.mark.parametrize(
    ("foe", "more", "found"),
    [
        ({"awareness": 4}, [], False),
        ({"awareness": 5}, [], True),
        ({"awareness": -9}, [], False),
        ({"senses": {"smell": 3}}, [], True),
        ({"senses": {"smell": 3}}, [effect("concealment", 2, senses="smell")], True),
        ({"senses": {"smell": 3}}, [effect("concealment", 3, senses="smell")], False),
    ],
)
def test_a_monster_picks_out_the_concealed_by_its_awareness_or_an_unmasked_sense(foe, more, found):
    assert can_pick(Scene(wizard(running=[VEIL, *more]), monster(**BITER, **foe)), "Beast", "Ann") is found


@pytest.mark.parametrize(
    ("hider", "roll", "found"),
    [("Ann", SL4, False), ("Ann", SL5, True), ("Foe", SL3, False), ("Foe", SL4, True)],
)
def test_a_wizard_rolls_control_and_the_party_wins_a_tie(hider, roll, found):
    ann, foe = (wizard(name, running=[VEIL] * (name == hider)) for name in ("Ann", "Foe"))
    assert can_pick(Scene(ann, foe, [roll]), "Foe" if hider == "Ann" else "Ann", hider) is found


@pytest.mark.parametrize(("watcher", "hider"), [("Ann", "Foe"), ("Foe", "Ann")])
@pytest.mark.parametrize(("mask", "found"), [(2, True), (3, False)])
def test_on_either_side_only_a_mask_stops_a_sense_spell(watcher, hider, mask, found):
    running = {
        watcher: [effect("sensing", 3, senses="hearing")],
        hider: [VEIL, effect("concealment", mask, senses="hearing")],
    }
    ann, foe = (wizard(name, running=running[name]) for name in ("Ann", "Foe"))
    assert can_pick(Scene(ann, foe, [SL0]), watcher, hider) is found


def test_the_roll_of_the_ambush_stands_in_the_fight():
    assert can_pick(Scene(wizard(), monster(running=[VEIL]), [SL4], ambush="enemies"), "Ann", "Beast")


def test_a_monsters_own_hiding_serves_only_its_ambush():
    assert can_pick(Scene(wizard(), monster(hiding=9)), "Ann", "Beast")


def test_a_spell_for_several_leaves_out_the_unseen():
    scene = Scene(wizard(spells=[spell(medium="word")]), [monster("Ghost", running=[VEIL]), monster()], [SL0])
    scene.play(order("Ann", "cast"), dice=[SL0])
    assert (scene["Ghost"].life, scene["Beast"].life) == (20, 17)
    assert scene.refuses("Ann", "cast", target="Ghost") == (
        "Ghost is concealed and has not just attacked, so Ann cannot pick them out."
    )


@pytest.mark.parametrize(("impact", "roll", "life"), [(4, SL3, 10), (4, SL2, 7), (5, SL2, 7), (6, SL2, 10)])
def test_after_an_attack_a_foe_strikes_blind_and_the_defence_gains_half(impact, roll, life):
    scene = Scene(wizard(running=[effect("concealment", impact)]), monster(**BITER))
    scene.play(order("Ann", "attack"), order("Beast", "attack"), dice=[SL0, roll])
    assert scene["Ann"].life == life


@pytest.mark.parametrize(("roll", "life"), [(SL2, 20), (SL3, 19)])
def test_a_monsters_fixed_defence_gains_too(roll, life):
    scene = Scene(
        wizard(skills={"shield": 9}), [monster(evasion=1, running=[VEIL], **BITER), monster("Other")], [SL0]
    )
    scene.play(order("Beast", "attack"), dice=[SL0])
    scene.play(order("Ann", "attack", target="Beast"), dice=[roll])
    assert scene["Beast"].life == life


def test_one_who_vanishes_in_the_fight_is_lost_until_it_attacks_again_or_the_spell_ends():
    veil = spell("veil", "concealment", 4, medium="caster", duration=2)
    scene = Scene(wizard(spells=[veil]), monster(**BITER))
    scene.play(order("Ann", "attack"), dice=[SL0])
    scene.play()
    assert "Beast looks for Ann: awareness 0 vs concealment 4: not found" in scene.play(order("Ann", "cast"))
    assert not can_pick(scene, "Beast", "Ann")
    scene.play()
    assert can_pick(scene, "Beast", "Ann")


@pytest.mark.parametrize("duration", [1, "fight"])
@pytest.mark.parametrize(("rounds_later", "found"), [(1, True), (2, False)])
def test_an_attack_gives_one_away_for_its_round_and_the_next_even_if_recast(duration, rounds_later, found):
    veil = spell("veil", "concealment", 4, duration=duration)
    scene = Scene(wizard(spells=[veil]), monster(**BITER))
    scene.play(order("Ann", "cast"), order("Ann", "attack"), dice=[SL0])
    for _round in range(rounds_later - 1):
        scene.play(order("Ann", "cast"))
    scene.skip_to("Ann", scene.fight.phase.DECLARE)
    scene.choose("cast")
    scene.run()
    assert can_pick(scene, "Beast", "Ann") is found


def test_a_wizard_with_no_foe_to_attack_searches_again_each_round():
    scene = Scene(wizard(), monster(running=[VEIL]), [SL0])
    assert (
        scene.play(dice=[SL4])[-1] == "Ann looks for Beast: control d100[28]/14 SL4 vs concealment 4: found"
    )
    assert can_pick(scene, "Ann", "Beast")


def test_the_exact_odds_strike_blind():
    # Accuracy 5 against the shield and 2: success level 3 stops it, which has a chance of 42%.
    (option,) = gunbai.compare_odds(
        encounter(wizard(running=[VEIL]), monster(**BITER), band="near"), "Beast", "Ann"
    ).options
    assert option.odds.hit == pytest.approx(0.58)
    assert option.odds.remarks == ("striking blind, once Ann has attacked",)


@pytest.mark.parametrize(("impact", "found"), [(3, True), (4, False)])
def test_a_curse_takes_half_its_impact_off_the_awareness_that_searches(impact, found):
    beast = monster(**BITER, awareness=6, running=[effect("curse", impact, lowers="awareness")])
    assert can_pick(Scene(wizard(running=[VEIL]), beast), "Beast", "Ann") is found


def test_a_curse_on_awareness_hides_one_who_was_found_for_as_long_as_it_lasts():
    daze = spell("daze", "curse", 3, lowers="awareness", duration=1)
    scene = Scene([wizard(running=[VEIL]), wizard("Bo", spells=[daze])], monster(**BITER, awareness=5))
    lines = scene.play(order("Bo", "cast"), dice=[SL0])
    assert [line for line in lines if "looks for" in line] == [
        "Beast looks for Ann: awareness 5 -1.5 (curse daze) = 3.5 vs concealment 4: not found",
        "Beast looks for Ann: awareness 5 vs concealment 4: found",
    ]


@pytest.mark.parametrize(("impact", "surprised"), [(3, False), (4, True)])
def test_a_curse_on_awareness_helps_an_ambush(impact, surprised):
    beast = monster(awareness=6, running=[effect("curse", impact, lowers="awareness")])
    assert (Scene(wizard(running=[VEIL]), beast, ambush="party").fight.round == 0) is surprised
