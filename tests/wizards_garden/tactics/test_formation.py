"""Where `smart` stands."""

import pytest

from gunbai.wizards_garden.state.terms import LONG, Phase
from tests.wizards_garden.scene import Scene, attack, effect, monster, spell, wizard

SWORD = {"name": "sword", "impact": 3}
BOW = {"name": "bow", "impact": 3}
FIGHTER = wizard("Bo", weapons=[SWORD], skills={"martial": 5})
WOLVES = monster(count=2, evasion=6, attacks=[[attack(accuracy=6, impact=3)]])
ARCHERS = monster(count=2, attacks=[[attack(reach="long")]])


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


def test_a_caster_closes_in_to_punch_only_if_its_spell_is_of_no_use():
    party = [wizard(spells=[spell()]), FIGHTER]
    assert bands(party, ARCHERS) == ["middle", "near"]
    assert bands(party, ARCHERS | {"anti_magic": 30}) == ["near", "near"]


def test_a_caster_closes_in_for_its_staff_only_where_that_is_safe():
    party = [wizard(spells=[spell()], weapons=[{"name": "staff", "impact": 1}]), FIGHTER]
    brutes = monster(count=3, attacks=[[attack(accuracy=6, impact=3)]])
    assert bands(party, ARCHERS) == ["near", "near"]
    assert bands(party, brutes) == ["middle", "near"]


@pytest.mark.parametrize(
    ("magic", "medium", "is_relieved"),
    [("healing", "designate", False), ("healing", "touch", True), ("blessing", "designate", True)],
)
def test_a_hurt_screen_is_relieved_unless_it_can_be_healed_from_behind(magic, medium, is_relieved):
    hurt = FIGHTER | {"spells": [spell()], "current_durability": 4}
    bears = monster(count=3, evasion=9, attacks=[[attack(accuracy=8, impact=2)]])
    aide = wizard(
        "Cy", spells=[spell("aid", magic, 6, medium=medium)], tactic=[{"do": "move", "to": "middle"}]
    )
    screens = bands([aide, wizard(spells=[spell()]), hurt], bears)[1:]
    assert screens == (["near", "middle"] if is_relieved else ["middle", "near"])


@pytest.mark.parametrize(("drakes", "band"), [(1, "middle"), (2, "long")])
def test_an_unhurt_caster_stands_idle_only_for_a_breath_that_is_deadly(drakes, band):
    breath = attack("breath", 9, 5, several=True, reach="middle", charges=2)
    foes = monster(count=drakes, durability=60, vigor=3, specials=[breath])
    assert bands([wizard(spells=[spell()]), FIGHTER | {"durability": 30}], foes)[0] == band


def test_a_caster_who_would_be_run_down_anyway_stands_and_strikes_first():
    bear = monster(evasion=2, attacks=[[attack(accuracy=6)]])
    assert bands([wizard(spells=[spell()])], bear) == ["near"]


def test_a_second_fighter_stays_back_from_foes_whose_second_attack_lines_would_then_have_a_target():
    pair = [FIGHTER | {"name": name, "spells": [spell()], "skills": {"martial": 3}} for name in "AB"]
    bite = [attack(accuracy=7, impact=2)]
    assert bands(pair, monster(count=3, evasion=5, attacks=[bite])) == ["near", "near"]
    assert sorted(bands(pair, monster(count=3, evasion=5, attacks=[bite, bite]))) == ["middle", "near"]


def test_one_who_can_ward_itself_is_the_screen_and_does_so():
    skin = spell("skin", "ward", 2, medium="caster", stops="physical")
    party = [wizard(spells=[spell()]), wizard("Bo", spells=[spell(), skin])]
    assert bands(party) == ["middle", "near"]
    assert "Bo casts skin → Bo" in " ".join(Scene(party, WOLVES, identify="known").follow_tactics())


def test_a_healer_by_touch_keeps_out_of_reach_of_a_breath_until_it_is_spent():
    drake = monster(specials=[attack("breath", 9, 3, several=True, reach="middle", charges=1)])
    healer = wizard(spells=[spell("heal", "healing", 5, medium="touch"), spell("aid", "blessing")])
    scene = Scene([healer, FIGHTER | {"durability": 99}], drake, band="middle", identify="known")
    beast = scene["Beast"]
    scene.skip_to("Ann", Phase.MOVE)
    assert scene.fight.tactic_choice().band == LONG
    beast.spent = (beast.sheet.arms[0].slot,)
    assert scene.fight.tactic_choice().band != LONG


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


def test_nobody_walks_into_vines_to_screen_against_the_one_foe_who_can_move():
    bo = FIGHTER | {
        "spells": [spell()],
        "weapons": [SWORD | {"impact": 5}],
        "skills": {"martial": 5, "shield": 1},
    }
    foes = [{"monster": "Strangler Vine", "count": 6}, {"monster": "Worm"}]
    assert "near" not in bands([wizard(spells=[spell(medium="sight")], durability=6), bo], foes)


def test_an_archer_does_not_stand_in_a_breath_for_a_curse_that_no_foe_can_bear():
    curse = spell("curse", "curse", medium="word", lowers="shield", duration=3)
    foes = [{"monster": "Worm", "count": 9}, {"monster": "Ember Drake"}]
    assert bands([wizard(weapons=[BOW], spells=[curse]), FIGHTER | {"durability": 99}], foes)[0] == "long"


def test_a_caster_with_a_dagger_keeps_back_from_foes_whom_it_has_yet_to_see_fight():
    dagger = {"name": "dagger", "impact": 2}
    ann = wizard(spells=[spell(impact=9)], weapons=[dagger], skills={"shield": 9, "martial": 9})
    assert bands([ann, FIGHTER]) == ["near", "near"]
    assert bands([ann, FIGHTER], identify=False) == ["middle", "near"]
