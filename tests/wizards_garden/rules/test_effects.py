import pytest

from gunbai.core.fight import Outcome
from gunbai.wizards_garden.state.terms import Phase
from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL5, Scene, attack, effect, encounter, monster, spell, wizard


@pytest.mark.parametrize(
    ("quick", "steps"),
    [
        (False, ["1 move", "1 declare", "3 melee"]),
        (True, ["1 move", "1 declare", "3 move", "3 declare", "3 melee"]),
    ],
)
def test_a_two_round_sleep_costs_two_spells_and_two_melee_actions(quick, steps):
    """A quick-cast one stops the spell that was declared in its own round, and a slow one does not."""
    scene = Scene(wizard(spells=[spell(effect="sleep", duration=2, quick=quick)]), wizard("Foe"))
    scene.script([SL0, SL0])
    asked = []
    while scene.fight.round <= 3:
        step = f"{scene.fight.round} {scene.fight.phase.value}"
        asked += [step] * (scene.decider.name == "Foe")
        scene.choose("cast" if (scene.decider.name, step) == ("Ann", "1 declare") else "pass")
        scene.run()
    assert asked == steps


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
    assert scene.game.left_out(scene.fight) == [
        f"{name}: bolt (itchy, for the whole fight)" for name in ("Ann", "Beast")
    ]


def test_a_running_spell_counts_its_rounds_from_round_one_and_not_from_the_surprise():
    scene = Scene(wizard(running=[effect("blessing", 2, "luck", duration=1)]), monster(), surprise="party")
    assert ["luck on Ann wears off." in scene.play() for _turn in range(2)] == [False, True]


def test_damage_does_not_wake_a_sleeper():
    scene = Scene(wizard(), [monster(running=[effect("sleep", 1)]), monster("Other")])
    scene.play(order("Ann", "attack", target="Beast"), dice=[SL0])
    assert (scene["Beast"].life, scene["Beast"].is_disabled()) == (19, True)


@pytest.mark.parametrize(
    ("duration", "outcome", "life"),
    [("instant", Outcome.UNDECIDED, 7), (150, Outcome.UNDECIDED, 7), ("fight", Outcome.ENEMIES, 10)],
)
@pytest.mark.parametrize("hold", [{"effect": "bound"}, {"condition": "stone", "disables": True}])
def test_only_a_hold_for_the_whole_fight_beats_a_side(hold, duration, outcome, life):
    coil = monster(attacks=[[attack(**hold, duration=duration)]])
    scene = Scene(wizard(), [coil, monster("Biter", attacks=[[attack()]])])
    scene.skip_to("Beast", Phase.MELEE)
    scene.follow_tactics()
    assert (scene.fight.outcome, scene["Ann"].life) == (outcome, life)


def test_a_forecast_names_whatever_is_only_a_name_wherever_it_is_written():
    ann = wizard(
        spells=[spell("gaze", "condition", condition="stone", disables=True)],
        running=[effect("condition", 1, "venom", condition="poisoned")],
        tactic=[{"do": "act", "with": "a taunt"}],
    )
    loaded = encounter(ann, monster())
    assert [text.split(" (")[0] for text in loaded.game.left_out(loaded.opening)] == [
        "Ann: venom",
        "Ann: a taunt",
    ]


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


def steps_asked_of(name, scene, layer, do):
    """The steps of the first three rounds in which `name` decides, if `layer` does `do` once."""
    asked, orders = [], [do]
    while scene.fight.round <= 3:
        phase = scene.fight.phase
        asked += [phase.value] * (scene.decider.name == name)
        is_due = scene.decider.name == layer and phase is (Phase.DECLARE if do == "cast" else Phase.MELEE)
        scene.choose(orders.pop() if is_due and orders else "pass")
        scene.run()
    return asked


@pytest.mark.parametrize("round", ["phased", "alternating"])
@pytest.mark.parametrize("side", ["party", "enemies"])
@pytest.mark.parametrize("surprises", [False, True])
@pytest.mark.parametrize("do", ["attack", "cast"])
@pytest.mark.parametrize("duration", [1, 2])
def test_a_hold_costs_as_many_of_each_action_as_it_has_rounds(round, side, surprises, do, duration):
    web = {"effect": "bound", "duration": duration}
    layer = (
        monster("Foe", attacks=[[attack(**web)]]) if do == "attack" else wizard("Foe", spells=[spell(**web)])
    )
    sides = (layer, wizard()) if side == "party" else (wizard(), layer)
    scene = Scene(*sides, rules={"round": round}, surprise=side if surprises else "none")
    scene.script([SL0, SL0])
    asked = steps_asked_of("Ann", scene, "Foe", do)
    assert [asked.count(step) for step in ("move", "declare", "melee")] == [3 - duration] * 3


def test_an_enemys_one_round_ban_on_attacks_costs_the_next_attack():
    disarm = attack(condition="disarmed", forbids="attack", duration=1)
    scene = Scene(wizard(), monster(attacks=[[disarm]]))
    scene.play(order("Beast", "attack"), dice=[SL0])
    assert scene.refuses("Ann", "attack") == "Ann cannot do that under bite."
    scene.play()
    scene.play(order("Ann", "attack"), dice=[SL0])
    assert scene["Beast"].life == 19


@pytest.mark.parametrize("round", ["phased", "alternating"])
@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_sleep_cast_at_every_chance_leaves_every_other_bite(round, quick, by_hand):
    ann = wizard(
        spells=[spell(effect="sleep", duration=1, quick=quick)], tactic=[{"do": "cast"}, {"do": "pass"}]
    )
    scene = Scene(ann, monster(attacks=[[attack(impact=1)]]), rules={"round": round})
    scene.script([SL0] * 20)
    lives = {}
    while scene.fight.round <= 4:
        number = scene.fight.round
        if by_hand and scene.fight.phase is Phase.DECLARE and scene.decider:
            scene.choose("cast")
        else:
            scene.step()
        lives[number] = scene["Ann"].life
    assert list(lives.values()) == [10, 9, 9, 8]


@pytest.mark.parametrize(
    ("duration", "result"),
    [(3, "no effect (has not acted since the last hold)"), ("fight", "bound, for the whole fight")],
)
def test_only_a_hold_for_the_whole_fight_takes_on_one_who_is_held(duration, result):
    ann = wizard(spells=[spell(effect="bound", duration=duration)])
    scene = Scene(ann, monster(running=[effect("sleep", 1, duration=2)]))
    assert scene.play(order("Ann", "cast"), dice=[SL0])[0].endswith(result)


def test_a_tactic_renews_a_silence_that_ends_before_the_spells_are_cast():
    hush = spell("hush", "condition", condition="silent", forbids="cast", duration=1)
    scene = Scene(wizard(spells=[hush], tactic=[{"do": "cast"}, {"do": "pass"}]), monster())
    for _round in range(2):
        assert any(line.startswith("Ann casts hush") for line in scene.follow_tactics())
