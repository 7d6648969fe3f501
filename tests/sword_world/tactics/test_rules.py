import pytest

import gunbai
from gunbai.games import game_named
from gunbai.sword_world.narration.labels import LABELS
from gunbai.sword_world.state.terms import OPTION_NAMES
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, problems, weapon

IDLE = {"tactic": [{"do": "wait"}]}
ARMED = [attack("club", weapon=True)]
DAGGER = weapon("dagger", 3)
EITHER_GRIP = weapon("bastard sword", hands=1)
BOW = weapon("short bow", 5)
WEAPONS_FOR = {
    "hold-back": [weapon("light mace")],
    "sweep": [weapon("bastard sword", hands=2)],
    "two-weapons": [DAGGER, DAGGER | {"carried": "hand"}],
}


def choice_of(scene, name="Ann"):
    scene.until(name)
    return scene.describe(scene.fight.tactic_choice())


def chosen(rules, distance=0, foes=None, **ann):
    foes = foes or [monster(attacks=ARMED), monster("Imp", life=5)]
    return choice_of(Scene(character(tactic=rules, **ann), foes, distance=distance))


@pytest.mark.parametrize("option", OPTION_NAMES.values())
def test_a_rule_can_name_each_option(option):
    label = chosen([{"do": "attack", "options": [option]}], weapons=WEAPONS_FOR.get(option, [weapon()]))
    assert label.endswith(f"({LABELS.get(option, option.replace('-', ' '))})")


@pytest.mark.parametrize(
    ("rule", "ann", "label"),
    [
        ({"do": "defend"}, {}, "defend (防御専念)"),
        ({"do": "resist"}, {}, "brace against magic (抵抗専念)"),
        ({"do": "ram"}, {}, "ram Orc"),
        ({"do": "grapple"}, {"weapons": []}, "grapple Orc"),
        ({"do": "withdraw"}, {}, "withdraw"),
        ({"do": "flee"}, {}, "flee"),
        ({"do": "surrender"}, {}, "surrender"),
        ({"do": "stand"}, {"conditions": ["prone"]}, "stand up"),
        ({"do": "drop"}, {}, "drop broadsword"),
        ({"do": "draw"}, {"weapons": [weapon(), DAGGER]}, "draw dagger"),
        ({"do": "sheathe"}, {}, "sheathe broadsword"),
        ({"do": "pass"}, {}, "pass broadsword to the other hand"),
        ({"do": "regrip"}, {"weapons": [EITHER_GRIP]}, "change grip on bastard sword"),
        ({"do": "swap", "with": "ダガー"}, {"weapons": [weapon(), DAGGER]}, "swap broadsword, dagger"),
        ({"do": "sling"}, {}, "put broadsword on the back"),
        ({"do": "unsling"}, {"weapons": [weapon(carried="back")]}, "take broadsword from the back"),
        ({"do": "attack", "with": "dagger"}, {"weapons": [weapon(), DAGGER]}, "attack Orc with dagger"),
        (
            {"do": "attack", "hands": 2},
            {"weapons": [EITHER_GRIP]},
            "attack Orc with bastard sword (two-handed)",
        ),
        ({"do": "attack", "delay": True}, {}, "attack Orc with broadsword (delayed)"),
        ({"行動": "攻撃", "オプション": ["脚狙い"]}, {}, "attack Orc with broadsword (aiming at the leg)"),
    ],
)
def test_a_rule_can_name_each_action_in_melee(rule, ann, label):
    assert chosen([rule], **ann) == label


@pytest.mark.parametrize(
    ("rule", "ann", "label"),
    [
        ({"do": "charge"}, {"weapons": [weapon("pike")]}, "strike Orc with a charge of pike"),
        ({"do": "snipe"}, {"weapons": [BOW], "conditions": ["hidden"]}, "take aim at Orc"),
        ({"do": "shoot", "count": 2}, {"weapons": [DAGGER | {"count": 2}]}, "shoot at Orc with dagger (×2)"),
        ({"do": "throw"}, {"weapons": [weapon("bola", 3)]}, "shoot at Orc with bola"),
        ({"do": "move", "movement": "full"}, {}, "close with Orc (full)"),
    ],
)
def test_a_rule_can_name_each_action_at_a_distance(rule, ann, label):
    assert chosen([rule], 10, **ann) == label


@pytest.mark.parametrize(
    ("do", "label"),
    [("strangle", "strangle Orc with bare hands"), ("pin", "pin Orc"), ("escape", "try to break free")],
)
def test_a_rule_can_name_each_action_in_a_grapple(do, label):
    scene = Scene(character(weapons=[], tactic=[{"do": do}, {"do": "grapple"}]), monster(**IDLE))
    scene.follow_tactics([8])
    assert choice_of(scene) == label


def test_a_rule_can_pick_up_what_was_dropped():
    scene = Scene(character(tactic=[{"do": "pick-up"}]), monster())
    scene.play(order("Ann", "drop"))
    assert choice_of(scene) == "pick up broadsword"


def test_a_rule_can_counterattack():
    ann = character(weapons=[weapon("pike")], tactic=[{"do": "charge"}])
    scene = Scene(ann, monster(tactic=[{"do": "counter"}, {"do": "defend"}]), distance=20)
    assert "Orc: counterattack Ann" in scene.follow_tactics([5, 10])


def test_a_rule_can_switch_from_one_who_withdraws():
    party = [character(tactic=[{"do": "withdraw"}]), character("Bob", **IDLE)]
    assert "Orc: attack Bob" in Scene(party, monster(tactic=[{"do": "switch"}])).follow_tactics([6])


def test_a_rule_can_cancel_when_its_condition_holds_at_ones_turn():
    scene = Scene(character(), monster(tactic=[{"when": "hurt", "do": "cancel"}]))
    assert "cancelled" not in scene.follow_tactics([5, 6])
    assert "Orc: attack Ann with claw → cancelled" in scene.follow_tactics([6, 7])


def test_a_rule_for_declarations_rolls_no_target_when_a_question_is_answered():
    rules = [{"do": "attack", "target": "random", "reconsider": True}]
    scene = Scene(character(tactic=rules), [monster(**IDLE), monster("Imp", **IDLE)])
    assert "Ann: attack Imp" in scene.follow_tactics([2, 5])


def test_the_first_rule_that_holds_and_is_legal_is_taken_and_basic_if_none_is():
    rules = [{"do": "charge"}, {"when": "below-half", "do": "flee"}, {"when": "hurt", "do": "defend"}]
    assert chosen(rules, current_life=5) == "flee"
    assert chosen(rules, current_life=6) == "defend (防御専念)"
    assert chosen(rules) == "attack Orc with broadsword"


def test_a_rule_picks_its_target_among_those_for_whom_it_is_legal():
    assert "Imp" in chosen([{"do": "attack", "target": "Imp"}])
    known = [monster(identified=True), monster("Imp", life=5, identified=True)]
    assert "Imp" in chosen([{"do": "attack", "target": "weakest"}], foes=known)
    beast_first = [monster("Dog", body="beast"), monster()]
    assert "Orc" in chosen([{"do": "attack", "options": ["aim-leg"], "target": "first"}], foes=beast_first)


def test_an_unknown_word_in_a_rule_is_named():
    assert "aim-leg" in problems(character(tactic=[{"do": "attack", "options": ["aim-legs"]}]), monster())
    assert "is nobody in this fight" in problems(
        character(tactic=[{"do": "attack", "target": "Ork"}]), monster()
    )
    with pytest.raises(gunbai.MalformedChoice, match="halberd"):
        Scene(character(intelligence=3), monster()).choose("attack", "halberd")


PRIEST = {"skills": {"priest": 2}, "mind": 18}
SHAMAN = {"skills": {"shaman": 2}, "mind": 18, "weapons": []}


@pytest.mark.parametrize(
    ("last", "casts"), [(["smart"], True), (["初心者"], True), (["basic"], False), ([], False)]
)
def test_a_list_falls_back_on_the_style_that_ends_it(last, casts):
    label = chosen([{"when": "never", "do": "flee"}, *last], current_life=2, distance=20, **PRIEST)
    assert ("Cure Wounds" in label) == casts


def test_a_style_must_come_last_and_be_known():
    assert "must come last" in problems(character(tactic=["smart", {"do": "flee"}]), monster())
    assert "Did you mean “smart”" in problems(character(tactic=[{"do": "flee"}, "smrt"]), monster())


@pytest.mark.parametrize(("last", "counters"), [("smart", True), ("basic", False)])
def test_the_fallback_answers_the_questions_that_no_rule_does(last, counters):
    ann = character(weapons=[weapon("pike")], tactic=[{"do": "charge"}])
    scene = Scene(ann, monster(tactic=[{"do": "wait"}, last]), distance=20)
    scene.until("Orc", order("Ann", "charge", target="Orc"), order("Orc", "wait"))
    assert choice_of(scene, "Orc").startswith("counterattack") == counters


def test_all_of_a_rules_conditions_must_hold():
    rules = [{"when": ["hurt", "several-foes"], "do": "defend"}]
    assert chosen(rules, current_life=6).startswith("defend")
    assert chosen(rules).startswith("attack")
    assert chosen(rules, current_life=6, foes=[monster()]).startswith("attack")


@pytest.mark.parametrize(("identified", "label"), [(True, "attack Imp with broadsword"), (False, "flee")])
def test_a_caster_is_picked_only_if_the_side_knows_it_for_one(identified, label):
    foes = [monster(), character("Imp", identified=identified, **PRIEST)]
    assert chosen([{"do": "attack", "target": "caster"}, {"do": "flee"}], foes=foes) == label


def test_a_healer_is_known_once_it_has_been_seen_to_heal():
    ann = character(tactic=[{"do": "attack", "target": "healer"}])
    scene = Scene(ann, [monster(), character("Imp", current_life=3, **PRIEST)])
    assert "Orc" in choice_of(scene)
    scene.play(order("Imp", "cast", "Cure Wounds", target="Imp"), dice=[7, 7])
    assert "Imp" in choice_of(scene)


@pytest.mark.parametrize(("life", "casts"), [(5, True), (0, False)])
def test_a_rule_lapses_when_its_named_target_is_out_even_for_an_area(life, casts):
    foes = [monster(), monster("Imp", current_life=life)]
    rules = [{"do": "cast", "with": "Sleep Cloud", "target": "Imp"}]
    assert ("Sleep Cloud" in chosen(rules, 10, foes, skills={"sorcerer": 1})) == casts


@pytest.mark.parametrize(("last", "casts"), [("basic", True), ("smart", False)])
def test_only_a_list_that_ends_in_basic_casts_until_it_faints(last, casts):
    rules = [{"do": "cast", "with": "Energy Bolt"}, last]
    assert ("Energy Bolt" in chosen(rules, 10, skills={"sorcerer": 1}, current_mind=5)) == casts


def test_a_rule_passes_over_one_on_whom_an_ally_has_declared_the_same_effect():
    casters = character(count=2, tactic=[{"do": "cast", "with": "Confusion"}], **SHAMAN)
    scene = Scene(casters, [monster(), monster("Imp")], distance=5)
    scene.until("Ann2", order("Ann1", "cast", "Confusion", target="Orc"))
    assert "Imp" in choice_of(scene, "Ann2")


def test_a_tactic_can_be_tried_on_a_copy_of_an_open_fight():
    scene, game = Scene(character(current_life=7), monster()), game_named("sword-world")
    scene.until("Ann")
    trial = game.with_tactic(scene.fight, 0, [{"when": "hurt", "do": "flee"}, "smart"])
    assert game.describe(trial, trial.tactic_choice()) == "flee"
    assert choice_of(scene).startswith("attack")
