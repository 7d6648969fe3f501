"""Where `smart` stands."""

import pytest

from gunbai.wizards_garden.state.terms import Phase
from tests.wizards_garden.scene import Scene, attack, effect, monster, spell, wizard

SWORD = {"name": "sword", "impact": 3}
BOW = {"name": "bow", "impact": 3}
FIGHTER = wizard("Bo", weapons=[SWORD], skills={"martial": 5})
WOLVES = monster(count=2, evasion=6, attacks=[[attack(accuracy=6, impact=3)]])


def bands(party, foes=WOLVES, **more):
    """Of the party, once it has moved."""
    scene = Scene(party, foes, **{"band": "middle", "identify": "known", **more})
    while scene.fight.phase is not Phase.DECLARE:
        scene.step()
    return [("near", "middle", "long")[one.band] for one in scene.fight.fighters[: len(party)]]


@pytest.mark.parametrize(
    ("sheet", "band"),
    [
        ({"spells": [spell("heal", "healing")]}, "middle"),
        ({"spells": [spell()]}, "middle"),
        ({"spells": [spell(medium="sight")]}, "long"),
        ({"weapons": [BOW]}, "long"),
        ({"weapons": [BOW], "spells": [spell("wake", "release", condition="sleep")]}, "long"),
    ],
)
def test_casters_and_archers_keep_out_of_melee(sheet, band):
    assert bands([wizard(band="near", **sheet), FIGHTER]) == [band, "near"]


def test_a_caster_uses_its_hands_too_where_that_risks_nothing():
    archers = monster(count=2, attacks=[[attack(reach="long")]])
    assert bands([wizard(spells=[spell()]), FIGHTER], archers) == ["near", "near"]


def test_one_in_danger_falls_back_behind_the_sturdiest_and_keeps_its_spell_in_reach():
    hurt = wizard(spells=[spell(impact=5)], weapons=[SWORD], current_durability=3, band="near")
    assert bands([hurt, wizard("Bo", spells=[spell()])]) == ["middle", "near"]


@pytest.mark.parametrize(
    "guard", [{"skills": {"shield": 5}}, {"running": [effect("ward", 3, stops="physical")]}]
)
def test_the_one_whom_blows_hurt_least_is_the_screen(guard):
    assert bands([wizard(spells=[spell()]), wizard("Bo", spells=[spell()], **guard)]) == ["middle", "near"]


def test_nobody_steps_forward_to_screen_equals():
    assert bands([wizard(name, weapons=[BOW]) for name in "AB"]) == ["long", "long"]


def test_another_steps_forward_if_the_screen_has_gone_its_own_way():
    shirker = FIGHTER | {"tactic": [{"do": "move", "to": "long"}]}
    casters = [wizard(spells=[spell()], current_durability=3), wizard("Cy", spells=[spell()])]
    assert bands([FIGHTER, *casters]) == ["near", "middle", "middle"]
    assert bands([shirker, *casters]) == ["long", "middle", "near"]


def test_one_who_is_unhurt_does_not_hide_where_it_can_do_nothing():
    mages = wizard("Mage", count=3, spells=[spell(impact=9)], techniques={"create": 3})
    assert "long" not in bands([wizard(spells=[spell()]), FIGHTER | {"skills": {"shield": 9}}], mages)


def test_a_healer_goes_within_reach_of_the_patient():
    healer = wizard(spells=[spell(), spell("heal", "healing", medium="touch")])
    assert bands([healer, FIGHTER | {"current_durability": 1, "band": "long"}]) == ["long", "long"]


def test_nobody_walks_up_to_vines_that_can_be_shot_from_where_they_cannot_reach():
    party = [wizard(spells=[spell()]), wizard("Bo", spells=[spell()], weapons=[SWORD])]
    assert bands(party, {"monster": "Strangler Vine", "count": 5}) == ["middle", "middle"]


def test_a_caster_keeps_back_from_foes_whom_it_has_yet_to_see_fight():
    ann = wizard(spells=[spell()], skills={"shield": 9, "martial": 9})
    assert bands([ann, FIGHTER]) == ["near", "near"]
    assert bands([ann, FIGHTER], identify=False) == ["middle", "near"]
    with_staff = ann | {"weapons": [{"name": "staff", "impact": 1}], "spells": [spell(impact=6)]}
    assert bands([with_staff, FIGHTER], identify=False) == ["middle", "near"]
