import pytest

from gunbai.core.fight import Outcome
from gunbai.games import game_named
from gunbai.wizards_garden.state.terms import Phase
from tests.scenes import order
from tests.wizards_garden.scene import (
    Scene,
    attack,
    monster,
    problems,
    spell,
    wizard,
)

SPELLS = [spell(), spell("heal", "healing"), spell("shell", "ward", stops="physical")]
WAND = {"name": "wand", "medium": "sight", "effect": "damage", "impact": 2, "total": 4, "charges": 1}


def actions(scene, name="Ann"):
    return [line.split(": ")[0] for line in scene.follow_tactics() if line.startswith(name)]


def ruled(*rules, allies=(), foes=None, **sheet):
    ann = wizard(spells=SPELLS, items=[WAND], tactic=list(rules), **sheet)
    return Scene(
        [ann, *allies],
        foes or [monster(), monster("Hurt", current_durability=9)],
        band="middle",
        tactic=[{"do": "pass"}],
    )


@pytest.mark.parametrize(("life", "expected"), [(4, "Ann casts heal → Bo"), (5, "Ann casts bolt → Beast")])
def test_the_first_rule_that_holds_is_taken_and_basic_if_none_does(life, expected):
    rule = {"when": "ally-below-half", "do": "cast", "with": "heal", "target": "weakest"}
    assert actions(ruled(rule, allies=[wizard("Bo", current_durability=life)])) == [expected]


IMPROVISED = {"technique": "erase", "medium": "word", "impact": 2, "effect": "damage"}


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ({"do": "cast", "target": "weakest"}, ["Ann casts bolt → Hurt"]),
        ({"行動": "魔法", "使用": "bolt", "対象": "Hurt"}, ["Ann casts bolt → Hurt"]),
        ({"do": "improvise", "with": "gale", **IMPROVISED}, ["Ann casts gale (improvised) → Beast, Hurt"]),
        ({"do": "no-spell"}, []),
        ({"do": "move", "to": "long"}, ["Ann moves to long range."]),
        ({"do": "surrender"}, ["Ann surrenders."]),
        ({"do": "attack", "with": "素手"}, ["Ann casts bolt → Beast"]),
        (
            {"do": "stay", "defend": "shield"},
            ["Ann will meet attack lines with the mana shield.", "Ann casts bolt → Beast"],
        ),
        ({"do": "act", "with": "shouts"}, ["Ann casts bolt → Beast", "Ann acts"]),
    ],
)
def test_a_rule_can_name_each_action(rule, expected):
    assert actions(ruled(rule)) == expected


def test_a_rule_is_passed_over_once_its_item_is_used_up():
    scene = ruled({"do": "use", "with": "wand"}, {"do": "no-spell"})
    assert (len(actions(scene)), len(actions(scene))) == (1, 0)


def test_a_rule_does_not_heal_the_unhurt_or_cast_what_is_still_running():
    scene = ruled({"do": "cast", "with": "heal"}, {"do": "cast", "with": "shell"}, allies=[wizard("Bo")])
    assert [actions(scene)[0] for _ in range(3)] == [
        "Ann casts shell → Ann",
        "Ann casts shell → Bo",
        "Ann casts bolt → Beast",
    ]


def test_rules_can_run_away():
    scene = ruled(
        {"when": "hurt", "do": "flee"}, {"when": "hurt", "do": "move", "to": "long"}, current_durability=9
    )
    assert actions(scene) + actions(scene) == ["Ann moves to long range.", "Ann flees."]
    assert scene.fight.outcome is Outcome.ESCAPED


def test_a_monsters_rules_aim_its_lines_and_its_special_attacks():
    rules = [{"do": "special", "with": "breath"}, {"do": "attack", "target": "weakest"}]
    beast = monster(
        attacks=[[attack()], [attack("tail")]], specials=[attack("breath", impact=1, charges=1)], tactic=rules
    )
    party = [wizard(), wizard("Bo", current_durability=7), wizard("Cy", current_durability=5)]
    scene = Scene(party, beast, tactic=[{"do": "pass"}])
    assert actions(scene, "Beast") == ["Beast unleashes breath (charges left"]
    assert actions(scene, "Beast") == ["Beast attacks with bite → Cy", "Beast attacks with tail → Bo"]


@pytest.mark.parametrize(("do", "surprise", "parleys"), [("fight", "none", False), ("parley", "party", True)])
def test_a_rule_can_refuse_or_force_the_parley(do, surprise, parleys):
    scene = Scene(wizard(tactic=[{"do": do}]), monster(hostility=0), parley=True, surprise=surprise)
    scene.follow_tactics()
    assert (scene.fight.outcome is Outcome.PEACE) is parleys


def test_a_rule_at_the_top_is_for_those_who_can_follow_it():
    scene = Scene(
        [wizard(spells=SPELLS), wizard("Bo")],
        monster(),
        tactic=[{"do": "cast", "with": "shell"}],
        band="middle",
    )
    assert actions(scene) == ["Ann casts shell → Ann"]
    assert "has no “shel”" in problems(
        wizard(spells=SPELLS), monster(), tactic=[{"do": "cast", "with": "shel"}]
    )


def chosen(scene, name, phase="declare"):
    scene.skip_to(name, Phase(phase))
    return scene.describe(scene.fight.tactic_choice())


@pytest.mark.parametrize(("last", "spell_cast"), [("smart", "heal"), ("casual", "heal"), ("basic", "bolt")])
def test_a_list_falls_back_on_the_style_that_ends_it(last, spell_cast):
    patient = wizard("Bo", current_durability=1, spells=[spell(impact=6)])
    scene = ruled({"when": "never", "do": "flee"}, last, allies=[patient], running=["shell"])
    assert spell_cast in chosen(scene, "Ann")


@pytest.mark.parametrize(("when", "spell_cast"), [("several-foes", "shell"), ("last-foe", "bolt")])
def test_all_of_a_rules_conditions_must_hold(when, spell_cast):
    assert spell_cast in chosen(ruled({"when": ["unhurt", when], "do": "cast", "with": "shell"}), "Ann")


def test_a_healer_is_known_once_it_has_been_seen_to_heal():
    foes = [monster(), wizard("Hag", spells=SPELLS, current_durability=5)]
    scene = ruled({"do": "cast", "with": "bolt", "target": "healer"}, foes=foes)
    assert "Beast" in chosen(scene, "Ann")
    scene.play(order("Hag", "cast", "heal", target="Hag"))
    assert "Hag" in chosen(scene, "Ann")


def test_the_second_of_two_cursers_takes_the_second_foe():
    witches = wizard(count=2, spells=[spell("sap", "curse", lowers="vigor")], tactic=[{"do": "cast"}])
    scene = Scene(witches, monster(count=2), band="middle")
    assert "Beast1" in chosen(scene, "Ann1")
    scene.step()
    assert "Beast2" in chosen(scene, "Ann2")


def test_a_tactic_can_be_tried_on_a_copy_of_an_open_fight():
    scene, game = ruled(), game_named("wizards-garden")
    assert "bolt" in chosen(scene, "Ann")
    trial = game.with_tactic(scene.fight, 0, [{"do": "cast", "with": "shell"}, "smart"])
    assert "shell" in game.describe(trial, trial.tactic_choice())
    assert "bolt" in chosen(scene, "Ann")
