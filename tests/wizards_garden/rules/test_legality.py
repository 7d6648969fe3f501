import pytest

import gunbai
from gunbai.wizards_garden.state.choices import Use
from gunbai.wizards_garden.state.terms import Phase
from tests.scenes import order
from tests.wizards_garden.scene import SL0, Scene, attack, monster, spell, wizard


@pytest.mark.parametrize(
    ("medium", "farthest", "too_far"),
    [("touch", "near", "middle"), ("designate", "middle", "long"), ("word", "middle", "long")],
)
def test_a_medium_reaches_no_farther_than_its_band(medium, farthest, too_far):
    scene = Scene(wizard(spells=[spell(medium=medium)], band=farthest), monster(band="long"))
    scene.play(order("Ann", "cast"), dice=[SL0])
    assert scene["Beast"].life == 17
    scene.play(order("Ann", "move", to=too_far))
    assert (
        scene.refuses("Ann", "cast")
        == f"bolt reaches no farther than {farthest} range, and Ann is at {too_far} range."
    )


@pytest.mark.parametrize("bow", [{"name": "長弓"}, {"name": "Crossbow"}, {"name": "sling", "reach": "long"}])
def test_sight_and_bows_reach_from_long(bow):
    scene = Scene(
        wizard(spells=[spell(medium="sight")], weapons=[bow | {"impact": 2}], band="long"), monster(count=2)
    )
    scene.play(order("Ann", "cast"), order("Ann", "attack"), dice=[SL0, SL0])
    assert (scene["Beast1"].life, scene["Beast2"].life) == (15, 17)


def test_weapons_and_attack_lines_reach_only_from_near():
    scene = Scene(
        wizard(weapons=[{"name": "sword", "impact": 1}]), monster(attacks=[[attack()]]), band="middle"
    )
    assert "no farther than near" in scene.refuses("Ann", "attack")
    assert scene.refuses("Beast", "attack") == "None of Beast’s attacks reaches from middle range."


@pytest.mark.parametrize(
    ("medium", "band", "legal"),
    [
        ("touch", "long", True),
        ("touch", "middle", False),
        ("designate", "middle", True),
        ("designate", "near", False),
        ("sight", "near", True),
    ],
)
def test_between_allies_the_range_is_the_bands_that_part_them(medium, band, legal):
    scene = Scene(
        [wizard(spells=[spell(effect="healing", medium=medium)], band="long"), wizard("Bo", band=band)],
        monster(),
    )
    scene.skip_to("Ann", Phase.DECLARE)
    reason = scene.why_not(scene.game.choice(scene.fight, {"do": "cast", "target": "Bo"}))
    assert reason == (None if legal else "Bo is too far from Ann for bolt.")


def crowd():
    spells = [
        spell(),
        spell("grip", medium="touch"),
        spell("heal", "healing"),
        spell("shell", "ward", medium="caster", stops="heat"),
        spell("hex", "curse", lowers="shield"),
        spell("wake", "release", condition="sleep"),
    ]
    party = [wizard(spells=spells), wizard("Bo"), wizard("Ghost", current_durability=-1)]
    return Scene(party, [monster(attacks=[[attack()], [attack("tail")]]), monster("Other")])


@pytest.mark.parametrize(
    ("who", "do", "using", "words", "reason"),
    [
        ("Ann", "cast", "bolt", {"target": ["Beast", "Other"]}, "bolt takes only one target."),
        ("Ann", "cast", "grip", {"target": ["Beast", "Other"]}, "grip takes only one target."),
        ("Ann", "cast", "bolt", {"target": "Bo"}, "bolt does harm, and Bo is not a foe."),
        ("Ann", "cast", "heal", {"target": "Beast"}, "heal is for allies, and Beast is a foe."),
        ("Ann", "cast", "heal", {"target": "Ghost"}, "Ghost is dead."),
        ("Ann", "cast", "shell", {"target": "Bo"}, "shell works only on its caster."),
        ("Ann", "cast", "hex", {}, "Beast has no mana shield for hex to lower."),
        ("Ann", "cast", "wake", {"target": "Bo"}, "Bo is not under the condition that wake ends."),
        ("Ann", "cast", "bolt", {"target": "self"}, "bolt needs a target."),
        ("Beast", "stay", None, {"defend": "shield"}, "Beast is not a wizard."),
        (
            "Beast",
            "attack",
            None,
            {"target": ["Bo", "Bo"]},
            "Each attack line takes a different target, and Bo is named twice.",
        ),
        (
            "Beast",
            "attack",
            None,
            {"target": ["Ann", "Bo", "Other"]},
            "Each attack line takes one target, and Beast can use 2.",
        ),
        ("Beast", "attack", None, {"target": ["Ann", "Ghost"]}, "Ghost is dead."),
    ],
)
def test_an_illegal_choice_is_refused_with_its_reason(who, do, using, words, reason):
    assert crowd().refuses(who, do, using, **words) == reason


def test_each_action_has_its_step():
    with pytest.raises(gunbai.IllegalChoice, match="This is the move step"):
        crowd().choose("cast", "bolt")


def test_nobody_can_use_a_power_from_anothers_sheet():
    scene = crowd()
    scene.skip_to("Bo", Phase.DECLARE)
    assert scene.why_not(Use(scene["Ann"].sheet.spells[0], scene["Beast"].bit)) == "Bo does not have bolt."


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"do": "cats"}, "Did you mean “cast”"),
        ({"do": "cast", "using": "bolts"}, "Ann has no “bolts”.*Did you mean “bolt”"),
        ({"do": "cast", "target": "Baest"}, "target: .*Did you mean “Beast”"),
        ({"do": "use"}, "Ann has nothing for the action “use”"),
        ({"do": "move"}, "Say where to move"),
        ({"do": "flee", "target": "Bo"}, "target: This does not go with"),
        (
            {"do": "improvise", "technique": "create", "effect": "damage", "impact": 2},
            "“medium” is missing",
        ),
        ({"do": "act", "using": "x", "damage": 1, "healing": 1}, "one result"),
        ({"do": "pass", "when": "hurt"}, "Only a tactic rule"),
    ],
)
def test_words_that_name_nothing_are_malformed(words, message):
    with pytest.raises(gunbai.MalformedChoice, match=message):
        crowd().choose(**words)


def test_the_choices_are_listed_with_labels():
    scene = Scene(wizard(spells=[spell(medium="word")]), monster(count=2))
    labels = ["Stay at near range", "Move to middle range", "Move to long range", "Surrender"]
    assert list(map(scene.describe, scene.legal_choices())) == labels
    scene.skip_to("Ann", Phase.DECLARE)
    labels = ["bolt → Beast1, Beast2", "bolt → Beast1", "bolt → Beast2", "Cast nothing"]
    assert list(map(scene.describe, scene.legal_choices())) == labels


def test_a_malformed_choice_names_its_key_in_japanese():
    with gunbai.language("ja"), pytest.raises(gunbai.MalformedChoice, match=r"^対象: "):
        crowd().choose("魔法", 対象="Baest")
