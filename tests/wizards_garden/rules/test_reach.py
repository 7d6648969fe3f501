import pytest

import gunbai
from gunbai.core.fight import Outcome
from tests.scenes import order
from tests.wizards_garden.scene import SL0, Scene, attack, effect, encounter, monster, spell, wizard

WAND = effect("damage", 3, "wand", medium="designate", total=9, charges=9)
# Each sort of attack with middle range: who has it, the order that uses it, and its dice.
ATTACKS = {
    "spell": (wizard(spells=[spell()]), "cast", [SL0]),
    "spell for several": (wizard(spells=[spell(medium="word")]), "cast", [SL0]),
    "weapon": (wizard(weapons=[{"name": "javelin", "impact": 3, "reach": "middle"}]), "attack", [SL0]),
    "item": (wizard(items=[WAND]), "use", []),
    "attack line": (monster("Ann", attacks=[[attack(reach="middle")]]), "attack", [SL0]),
    "special": (monster("Ann", specials=[attack(reach="middle")]), "special", [SL0]),
}
every_attack = pytest.mark.parametrize(("ann", "do", "dice"), ATTACKS.values(), ids=ATTACKS)


@every_attack
def test_an_ally_who_stands_nearer_is_a_screen(ann, do, dice):
    scene = Scene(ann, [monster(band="long"), monster("Screen", band="middle")])
    assert scene.refuses("Ann", do, target="Beast").endswith(
        "reaches no farther than middle range, and Beast is behind an ally who stands nearer."
    )


@every_attack
def test_a_screen_does_not_help_one_who_is_in_range(ann, do, dice):
    scene = Scene(ann, [monster(band="middle"), monster("Screen")])
    scene.play(order("Ann", do, target="Beast"), dice=dice)
    assert (scene["Beast"].life, scene["Beast"].band) == (17, 1)


@every_attack
@pytest.mark.parametrize("band", ["near", "middle"])
def test_one_with_no_screen_is_run_down_only_as_near_as_the_attack_needs(ann, do, dice, band):
    scene = Scene(ann | {"band": band}, [monster(band="long"), monster("Beside", band="long")])
    lines = scene.play(order("Ann", do, target="Beast"), dice=dice)
    assert lines[0] == "Ann closes in on Beast, who is now at middle range."
    assert (scene["Beast"].life, scene["Beast"].band, scene["Beside"].band) == (17, 1, 2)


@pytest.mark.parametrize(
    "useless",
    [{"current_durability": 1}, {"running": [effect("sleep", 1)]}, {"running": [effect("concealment", 9)]}],
)
def test_the_fallen_the_held_and_the_unseen_screen_nobody(useless):
    scene = Scene([wizard(**useless), wizard("Bo", band="long")], monster(attacks=[[attack()]]))
    scene.play(order("Beast", "attack", target="Bo"), dice=[SL0])
    assert scene["Bo"].life == 7


def test_a_further_line_does_not_get_past_a_screen():
    scene = Scene([wizard(), wizard("Bo", band="middle")], monster(attacks=[[attack()], [attack("tail")]]))
    scene.play(order("Beast", "attack"), dice=[SL0])
    assert (scene["Ann"].life, scene["Bo"].life) == (7, 10)


def test_of_one_line_only_what_reaches_gets_past_a_screen():
    line = [attack(), attack("spit", impact=1, reach="middle")]
    scene = Scene([wizard(), wizard("Bo", band="middle")], monster(attacks=[line]))
    scene.play(order("Beast", "attack", target="Bo"), dice=[SL0])
    assert (scene["Bo"].life, scene["Bo"].band) == (9, 1)


def test_a_rule_picks_among_those_in_reach():
    party = [wizard(), wizard("Bo", band="long", current_durability=2)]
    scene = Scene(
        party, monster(attacks=[[attack()]]), tactic=[{"do": "stay"}, {"do": "attack", "target": "weakest"}]
    )
    assert any(line.startswith("Beast attacks with bite → Ann") for line in scene.follow_tactics())


def test_a_runner_who_is_run_down_from_long_gets_away_after_a_round_of_blows():
    scene = Scene(wizard(), monster(attacks=[[attack()]]))
    scene.play(order("Ann", "move", to="long"), order("Beast", "attack"), dice=[SL0])
    scene.play(order("Ann", "flee"))
    assert (scene["Ann"].life, scene.fight.outcome) == (7, Outcome.ESCAPED)


def test_one_who_is_run_down_from_middle_cannot_flee():
    scene = Scene(wizard(), monster(attacks=[[attack()]]))
    scene.play(order("Ann", "move", to="middle"), order("Beast", "attack"), dice=[SL0])
    assert "long range" in scene.refuses("Ann", "flee")


@pytest.mark.parametrize("round", ["phased", "alternating"])
def test_one_who_only_backs_away_turns_and_fights_when_run_down(round):
    runner = wizard(
        skills={"shield": 9},
        weapons=[{"name": "sword", "impact": 5}],
        tactic=[{"do": "move", "to": "long"}],
    )
    referee = gunbai.Referee(encounter(runner, monster(attacks=[[attack()]]), rules={"round": round}), seed=1)
    referee.play_out()
    # The sword always hits and the bite never does: four blows of 5, one every other round.
    assert (referee.fight.outcome, referee.fight.round) == (Outcome.PARTY, 8)


def test_the_odds_against_a_screened_foe_say_what_they_suppose():
    loaded = encounter(wizard(), [monster(band="long"), monster("Screen")], band="near")
    (option,) = gunbai.compare_odds(loaded, "Ann", "Beast").options
    assert option.odds.remarks == ("once Beast has no screen",)


ROOTED = {"traits": [{"name": "rooted", "forbids": "move"}]}


@every_attack
def test_one_who_cannot_move_runs_nobody_down(ann, do, dice):
    scene = Scene(ann | ROOTED, monster(band="long"))
    assert scene.refuses("Ann", do, target="Beast").endswith(
        "reaches no farther than middle range, and Ann cannot move to close in on Beast."
    )


def test_one_who_cannot_move_uses_the_line_that_reaches():
    beast = monster(attacks=[[attack()], [attack("spit", impact=1, reach="middle")]], **ROOTED)
    scene = Scene(wizard(band="middle", tactic=[{"do": "pass"}]), beast)
    scene.follow_tactics()
    assert (scene["Ann"].life, scene["Ann"].band) == (9, 1)


@pytest.mark.parametrize(("band", "is_attacked"), [("near", True), ("middle", False), ("long", False)])
def test_the_vine_takes_only_those_who_come_near(band, is_attacked):
    ann = wizard(band=band, tactic=[{"do": "pass"}])
    lines = Scene(ann, {"monster": "Strangler Vine"}, band="middle").follow_tactics()
    assert any("attacks with coil" in line for line in lines) is is_attacked
