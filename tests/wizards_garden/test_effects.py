import pytest

from gunbai.core.fight import Outcome
from gunbai.wizards_garden.terms import Phase
from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL5, Scene, attack, effect, monster, spell, wizard


def test_sleep_skips_every_action_for_its_rounds_counting_the_first():
    scene = Scene(
        wizard(spells=[spell(effect="sleep", duration=2)]), [monster(attacks=[[attack()]]), monster("Other")]
    )
    bite = order("Beast", "attack")
    scene.play(order("Ann", "cast"), bite, dice=[SL0])
    assert scene.unplayed == [bite]
    assert "bolt on Beast wears off." in scene.play(order("Beast", "move", to="long"), bite)
    assert len(scene.unplayed) == 2
    scene.play(bite, dice=[SL0])
    assert scene["Ann"].life == 7


def test_where_sides_alternate_an_enemys_one_round_spell_covers_the_partys_next_turn():
    foe = wizard("Foe", spells=[spell(effect="sleep", duration=1)])
    scene = Scene([wizard(), wizard("Bo")], foe, rules={"round": "alternating"})
    scene.play()
    scene.play(order("Foe", "cast"), dice=[SL5, SL0])
    assert scene.decider.name == "Bo"
    assert scene.play() == ["bolt on Ann wears off."]


@pytest.mark.parametrize(("duration", "life"), [("instant", 10 - 1 - 3), (1, 10 - 1 - 1)])
def test_an_instant_ward_lasts_only_for_the_spell_step(duration, life):
    ward = spell(effect="ward", stops="physical", duration=duration)
    foes = [wizard("Foe", spells=[spell(nature="physical")]), monster(attacks=[[attack()]])]
    scene = Scene(wizard(spells=[ward]), foes)
    scene.play(order("Ann", "cast"), order("Foe", "cast"), order("Beast", "attack"), dice=[SL5, SL0, SL0])
    assert scene["Ann"].life == life


def test_casting_a_spell_again_renews_it():
    scene = Scene(wizard(spells=[spell(effect="blessing", duration=2)]), monster())
    scene.play(order("Ann", "cast"))
    scene.play(order("Ann", "cast"))
    assert len(scene["Ann"].effects) == 1
    scene.play()
    assert scene["Ann"].effects == ()


def test_a_weaker_spell_serves_again_when_a_stronger_one_ends():
    wards = [effect("ward", 1, stops="physical"), effect("ward", 2, stops="physical", duration=1)]
    scene = Scene(wizard(running=wards), monster(attacks=[[attack(impact=4)]]))
    for life in (8, 5):
        scene.play(order("Beast", "attack"), dice=[SL0])
        assert scene["Ann"].life == life


def test_a_side_left_wholly_asleep_or_bound_is_beaten():
    scene = Scene(
        wizard(spells=[spell(effect="sleep")]), [monster(), monster("Tied", running=[effect("bound", 1)])]
    )
    scene.play(order("Ann", "cast", target="Beast"), dice=[SL0])
    assert scene.fight.outcome is Outcome.PARTY


def test_any_other_condition_is_only_a_name_and_a_forecast_says_so():
    scene = Scene(
        wizard(spells=[spell(effect="condition", condition="itchy")]), monster(attacks=[[attack()]])
    )
    scene.play(order("Ann", "cast"), order("Beast", "attack"), dice=[SL0, SL0])
    assert scene["Ann"].life == 7
    assert scene.game.left_out(scene.fight) == ["Ann: bolt (itchy, for the whole fight)"]


def test_a_running_spell_counts_its_rounds_from_round_one_and_not_from_the_surprise():
    scene = Scene(wizard(running=[effect("blessing", 2, "luck", duration=1)]), monster(), surprise="party")
    assert ["luck on Ann wears off." in scene.play() for _turn in range(2)] == [False, True]


def test_damage_does_not_wake_a_sleeper():
    scene = Scene(wizard(), [monster(running=[effect("sleep", 1)]), monster("Other")])
    scene.play(order("Ann", "attack", target="Beast"), dice=[SL0])
    assert (scene["Beast"].life, scene["Beast"].is_disabled()) == (19, True)


@pytest.mark.parametrize(("duration", "outcome"), [("instant", Outcome.UNDECIDED), (1, Outcome.ENEMIES)])
def test_a_hold_that_lasts_an_instant_beats_nobody(duration, outcome):
    coil = monster(attacks=[[attack(effect="bound", duration=duration)]])
    scene = Scene(wizard(), [coil, monster("Biter", attacks=[[attack()]])])
    scene.skip_to("Beast", Phase.MELEE)
    scene.follow_tactics()
    assert scene.fight.outcome is outcome
    assert scene["Ann"].life == (7 if duration == "instant" else 10)


def test_a_release_ends_its_condition_with_the_healing_spells_in_time_for_melee():
    wake = spell("wake", "release", condition="sleep")
    party = [
        wizard(spells=[wake]),
        wizard("Bo", running=[effect("sleep", 1)]),
        wizard("Cy", spells=[spell()]),
    ]
    scene = Scene(party, monster())
    orders = order("Ann", "cast", target="Bo"), order("Cy", "cast"), order("Bo", "attack")
    assert [line.split()[0] for line in scene.play(*orders, dice=[SL0, SL0])[:3]] == ["Cy", "Ann", "Bo"]
