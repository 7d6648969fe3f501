import pytest

from gunbai.wizards_garden.rules.effects import set_status
from gunbai.wizards_garden.state.terms import Status
from tests.wizards_garden.scene import (
    Scene,
    attack,
    monster,
    spell,
    wizard,
)

SWORD, BOW = {"name": "sword", "impact": 1}, {"name": "bow", "impact": 1}


def actions(scene):
    return [line.split(":")[0] for line in scene.follow_tactics() if line.startswith("Ann")]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ({"spells": [spell(medium="sight")]}, ["Ann moves to long range.", "Ann casts bolt → Beast"]),
        (
            {"spells": [spell("heal", "healing"), spell(), spell("nuke", impact=9)], "current_durability": 2},
            ["Ann casts bolt → Beast"],
        ),
        (
            {"spells": [spell()], "weapons": [BOW, SWORD]},
            ["Ann casts bolt → Beast", "Ann attacks with bow → Beast"],
        ),
        (
            {"spells": [spell()], "weapons": [SWORD, BOW]},
            ["Ann moves to near range.", "Ann casts bolt → Beast", "Ann attacks with sword → Beast"],
        ),
        ({"spells": [spell(medium="touch")]}, ["Ann moves to near range.", "Ann casts bolt → Beast"]),
        (
            {"spells": [spell(effect="sleep")]},
            ["Ann moves to near range.", "Ann attacks with bare hands → Beast"],
        ),
    ],
)
def test_basic_stands_as_far_off_as_its_first_damaging_spell_and_first_weapon_allow(sheet, expected):
    assert actions(Scene(wizard(**sheet), monster(band="near"), tactic="basic", band="middle")) == expected


def test_basic_takes_the_first_in_the_nearest_band_and_chooses_again_as_it_strikes():
    foes = [monster("Far", band="long"), monster("First", durability=2), monster("Second")]
    scene = Scene(wizard(spells=[spell()], weapons=[SWORD]), foes, tactic="basic")
    assert actions(scene) == ["Ann casts bolt → First", "Ann attacks with sword → Second"]


@pytest.mark.parametrize(("medium", "targets"), [("sight", "Far, Beast"), ("word", "Beast")])
def test_basic_casts_a_spell_for_several_at_every_standing_foe_in_reach(medium, targets):
    foes = [monster("Far", band="long"), monster("Down", current_durability=1), monster()]
    scene = Scene(wizard(spells=[spell(medium=medium)]), foes, tactic="basic", band="middle")
    assert actions(scene)[-1] == f"Ann casts bolt → {targets}"


def test_basic_leaves_special_attacks_alone():
    foe = monster("Ann", attacks=[[attack()]], specials=[attack("breath", impact=9)])
    assert actions(Scene(wizard("Bo"), foe, tactic="basic")) == ["Ann attacks with bite → Bo"]


@pytest.mark.parametrize("tactic", ["basic", "smart"])
def test_nobody_attacks_when_the_gm_prolongs_a_fight_with_no_foe_standing(tactic):
    party = [wizard(spells=[spell()]), monster("Pet", attacks=[[attack()]])]
    scene = Scene(party, monster(), tactic=tactic)
    scene.fight.prolonged = True
    set_status(scene.fight, scene["Beast"], Status.FLED)
    assert scene.follow_tactics() == ["Beast flees.", "Round 2"]
