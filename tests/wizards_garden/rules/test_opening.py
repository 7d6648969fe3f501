import pytest

import gunbai
from gunbai.core.fight import Outcome
from tests.scenes import order
from tests.wizards_garden.scene import (
    SL0,
    SL1,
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


def surpriser(scene):
    """Who has the first decision of a free turn, if there is one."""
    return scene.decider.name if scene.fight.round == 0 else None


def ambushed(party, dice, foes=None):
    return surpriser(Scene(party, foes or monster(hiding=3), dice, ambush="enemies")) is not None


@pytest.mark.parametrize(
    ("dice", "surprised"),
    [([SL3], False), ([SL2], True), ([SL3, SL2], False), ([SL3, SL2, SL2], True), ([SL3, SL3, SL2], False)],
)
def test_the_party_is_surprised_when_more_than_half_fail_to_reach_the_hiding(dice, surprised):
    assert ambushed(wizard(count=len(dice)), dice) is surprised


def test_the_pages_example_of_sensing_sound():
    scene = Scene(
        wizard(running=[effect("sensing", 3, "keen ears", senses="hearing")]),
        monster(hiding=3),
        [SL2],
        ambush="enemies",
    )
    assert surpriser(scene) is None
    assert (
        "Ann watches for an ambush: control d100[56]/14 SL2, but keen ears 3 vs hiding 3: success"
        in scene.narrate()
    )


@pytest.mark.parametrize(
    ("sense", "impact", "roll", "surprised"),
    [("smell", 3, SL0, False), ("smell", 2, SL0, True), ("smell", 2, SL3, False), ("sight", 3, SL0, False)],
)
def test_a_fitting_sense_spell_stands_in_for_a_worse_roll(sense, impact, roll, surprised):
    assert ambushed(wizard(running=[effect("sensing", impact, senses=sense)]), [roll]) is surprised


def test_a_monster_can_say_which_senses_do_not_find_it():
    foe = monster(hiding=3, hidden_from=["smell"])
    assert ambushed(wizard(running=[effect("sensing", 5, senses="smell")]), [SL0], foe)
    assert not ambushed(wizard(running=[effect("sensing", 3, senses="sight")]), [SL0], foe)


@pytest.mark.parametrize(("sense", "surprised"), [("sight", True), ("smell", False)])
def test_the_pages_example_of_one_under_the_ground(sense, surprised):
    assert (
        ambushed(wizard(running=[effect("sensing", 9, senses=sense)]), [SL0], {"monster": "Worm"})
        is surprised
    )


def test_a_sheet_in_the_party_can_rule_a_sense_out_too():
    assert surpriser(Scene(hidden() | {"hidden_from": "smell"}, {"monster": "Wolf"}, ambush="party")) == "Ann"


@pytest.mark.parametrize(
    ("masked", "roll", "surprised"),
    [("sight", SL0, False), (["sight", "smell"], SL3, True), (["sight", "smell"], SL4, False)],
)
def test_a_wizard_hides_by_the_impact_of_a_spell(masked, roll, surprised):
    foe = wizard("Foe", running=[effect("concealment", 4, senses=masked)])
    assert ambushed(wizard(running=[effect("sensing", 4, senses="smell")]), [roll], foe) is surprised


def test_the_worst_hidden_enemy_gives_the_ambush_away():
    assert not ambushed(wizard(), [SL2], [monster(hiding=5), monster("Clumsy", hiding=2)])


def hidden(sight=3, **masks):
    return wizard(
        running=[
            effect("concealment", impact, sense, senses=sense)
            for sense, impact in {"sight": sight, **masks}.items()
        ]
    )


@pytest.mark.parametrize(
    ("party", "foe", "dice", "unnoticed"),
    [
        (hidden(3), monster(awareness=3), [], True),
        (hidden(2), monster(awareness=3), [], False),
        (hidden(0), monster(awareness=-4), [], True),
        (hidden(3), wizard("Foe"), [SL3], True),
        (hidden(3), wizard("Foe"), [SL4], False),
        (hidden(3), wizard("Foe", running=[effect("sensing", 1, senses="mana")]), [SL0], False),
        (hidden(3, mana=1), wizard("Foe", running=[effect("sensing", 1, senses="mana")]), [SL0], True),
        ([hidden(3), wizard("Bo")], monster(awareness=-4), [], False),
        (hidden(3), [monster(), monster("Sharp", awareness=4)], [], False),
    ],
)
def test_the_partys_concealment_must_reach_every_enemys_alertness(party, foe, dice, unnoticed):
    assert (surpriser(Scene(party, foe, dice, ambush="party")) == "Ann") is unnoticed


@pytest.mark.parametrize("foe", [monster(senses={"smell": 3}), {"monster": "Wolf"}])
@pytest.mark.parametrize(
    ("masks", "unnoticed"), [({}, False), ({"smell": 2}, False), ({"smell": 3}, True), ({"heat": 9}, False)]
)
def test_the_pages_examples_of_a_nose_that_invisibility_does_not_fool(foe, masks, unnoticed):
    assert (surpriser(Scene(hidden(9, **masks), foe, ambush="party")) == "Ann") is unnoticed


def test_two_surprises_cancel_out():
    scene = Scene(hidden(), monster(hiding=3), [SL0], ambush="both")
    assert surpriser(scene) is None
    assert "Each side surprises the other, so neither gains by it." in scene.narrate()


@pytest.mark.parametrize("setting", ["phased", "alternating"])
@pytest.mark.parametrize(("side", "first", "second"), [("party", "Ann", "Foe"), ("enemies", "Foe", "Ann")])
def test_surprise_gives_one_free_move_spell_and_melee_action(setting, side, first, second):
    ann, foe = (wizard(name, spells=[spell()], band="long") for name in ("Ann", "Foe"))
    scene = Scene(ann, foe, surprise=side, rules={"round": setting})
    orders = [order(first, "move", to="near"), order(first, "cast"), order(first, "attack")]
    scene.play(*orders, order(second, "stay"), dice=[SL5, SL0] * 2)
    assert (scene[second].life, scene.unplayed) == (6, [order(second, "stay")])
    assert (scene.fight.round, scene.decider.name) == (1, "Ann")


@pytest.mark.parametrize(("roll", "outcome"), [(SL4, Outcome.PEACE), (SL3, Outcome.UNDECIDED)])
def test_the_pages_example_of_a_parley_with_a_bear_among_milder_foes(roll, outcome):
    scene = Scene(wizard(), [monster("Cub", hostility=1), monster("Bear", hostility=4)], parley=True)
    assert "vs hostility 4" in scene.play(order("Ann", "parley"), dice=[roll])[0]
    assert scene.fight.outcome is outcome


def test_the_speaker_has_the_best_sense_unless_another_is_named():
    party = [wizard(), wizard("Bo", abilities={"power": 9, "control": 9, "sense": 15})]
    assert Scene(party, monster(hostility=4), parley=True, speaker="Ann").decider.name == "Ann"
    scene = Scene(party, monster(hostility=4), parley=True)
    assert scene.play(order("Bo", "parley", target="Ann"), dice=[SL0])[0].startswith(
        "Ann parleys: sense d100[100]/14"
    )


@pytest.mark.parametrize(("motive", "outcome"), [("hostile", Outcome.UNDECIDED), ("friendly", Outcome.PEACE)])
def test_a_motive_skips_the_parley_roll(motive, outcome):
    scene = Scene(wizard(), monster(), parley=motive)
    assert (scene.fight.outcome, len(scene.narrate())) == (outcome, 2)


@pytest.mark.parametrize(("do", "dice", "free_turn"), [("parley", [SL0], None), ("fight", [], "Ann")])
def test_a_parley_gives_up_the_surprise(do, dice, free_turn):
    scene = Scene(wizard(), monster(hostility=4), parley=True, surprise="party")
    scene.play(order("Ann", do), dice=dice)
    assert surpriser(scene) == free_turn


def test_enemies_who_spring_an_ambush_do_not_talk():
    assert surpriser(Scene(wizard(), monster(hostility=0), parley=True, surprise="enemies")) == "Beast"


def test_a_forecast_counts_peace_apart():
    loaded = encounter(
        wizard(), monster(hostility=4, attacks=[[attack(accuracy=30, impact=30)]]), parley=True
    )
    outcomes = gunbai.simulate(loaded, fights=2000, seed=1, jobs=1).as_json()["outcomes"]
    assert outcomes["peace"] / 2000 == pytest.approx(0.28, abs=0.035)


PIXIE = monster("Pixie", unknown_name="small light", fame=4, kind="妖精", level=2)


@pytest.mark.parametrize(
    ("lore", "roll", "known"),
    [
        ({"fairy": 3}, SL2, True),
        ({"fairy": 3}, SL1, True),
        ({"fairy": 3}, SL0, False),
        ({"dragon": 3}, SL2, False),
    ],
)
def test_the_pages_example_of_knowing_a_pixie_by_fairy_lore(lore, roll, known):
    scene = Scene(wizard(lore=lore), PIXIE, [roll], identify=True)
    rough = "level 2, durability 20, evasion 0, anti-magic 0, vigor +0, size +0, awareness +0"
    assert scene.narrate()[1] == (
        f"small light is Pixie: {rough}" if known else "Nobody knows what small light is."
    )
    line = scene.play(order("Ann", "attack", target="small light"), dice=[SL0])[0]
    assert line.startswith("Ann attacks with bare hands → " + ("Pixie" if known else "small light"))


def test_everyone_rolls_once_for_each_kind_and_one_success_is_enough():
    foes = [PIXIE | {"count": 2}, monster(fame=4)]
    scene = Scene(wizard(count=2), foes, [SL4, SL0, SL3, SL3], identify=True)
    assert scene.fight.identified == scene["Pixie1"].bit | scene["Pixie2"].bit


def test_those_of_one_kind_are_identified_together_though_listed_apart():
    scene = Scene(wizard(), [PIXIE, PIXIE | {"band": "long", "current_durability": 5}], [SL4], identify=True)
    assert scene.fight.identified == scene.fight.enemies


def test_a_foe_who_is_down_has_no_say_in_the_parley():
    foes = [monster(hostility=2), monster("Slain", hostility=6, current_durability=-1)]
    scene = Scene(wizard(), foes, parley=True)
    scene.play(order("Ann", "parley"), dice=[SL2])
    assert scene.fight.outcome is Outcome.PEACE


@pytest.mark.parametrize(("mask", "surprised"), [(0, False), (2, False), (3, True)])
def test_only_a_mask_hides_an_invisible_enemy_from_the_nose_of_the_partys_wolf(mask, surprised):
    foe = hidden(9, **({"smell": mask} if mask else {}))
    scene = Scene({"monster": "Wolf"}, foe, ambush="enemies")
    assert (surpriser(scene) is not None) is surprised
    assert ("Wolf watches for an ambush: nothing masks its smell 3: success" in scene.narrate()) != surprised


@pytest.mark.parametrize(("awareness", "surprised"), [(3, False), (2, True)])
def test_a_monster_in_the_party_watches_with_its_awareness(awareness, surprised):
    assert ambushed(monster("Pet", awareness=awareness), []) is surprised
