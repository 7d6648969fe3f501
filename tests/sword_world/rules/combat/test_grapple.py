import pytest

from gunbai.sword_world.state.terms import GRAPPLING, PINNED, PRONE, STRANGLED
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

GRAPPLES = order("Ann", "grapple", target="Bob")
STRANGLES = order("Ann", "strangle")
PINS = order("Ann", "pin")
BOB_ESCAPES = order("Bob", "escape")
TAKES_THE_THROAT = [6, 7]  # 10 against 11 - 2


def grappling(ann=None, bob=None, allies=(), foes=()):
    """Ann, who is the faster, has just thrown Bob. Both have empty hands."""
    party = [character(**{"agility": 13, "weapons": [], **(ann or {})}), *allies]
    scene = Scene(party, [character("Bob", **{"weapons": [], **(bob or {})}), *foes])
    scene.play(GRAPPLES, dice=[12, 3])
    return scene


def test_a_grapple_begins_last_at_minus_2_and_throws_both_down():
    scene = Scene(character(weapons=[]), monster("Bob", agility=1))
    log = scene.play(GRAPPLES, dice=[7])
    assert log.index("Bob: wait") < log.index(
        "Ann: grapple Bob → hit roll 2D[7]+4 -2 (grapple) = 9 vs 10: miss"
    )
    scene.play(GRAPPLES, dice=[8])
    assert all(scene.has(name, GRAPPLING) and scene.has(name, PRONE) for name in ("Ann", "Bob"))


@pytest.mark.parametrize(
    "gear", [{"weapons": [weapon("short sword", 5)]}, {"weapons": [], "shield": "small"}]
)
def test_a_large_weapon_or_any_shield_bars_a_grapple(gear):
    assert "cannot begin with" in Scene(character(**gear), monster()).refuses("Ann", "grapple")


def test_a_beast_may_grapple_and_bite_but_has_no_hands_to_strangle_with():
    scene = Scene(character(), monster(body="beast"))
    assert "attack points 10 -2 (grapple) = 8 vs 2D[3]+4 = 7: hit" in scene.play(
        order("Orc", "grapple"), dice=[3]
    )
    assert scene.refuses("Orc", "strangle") == "Orc has no hands to strangle with"
    scene.play(order("Orc", "attack"), dice=[7, 7])
    assert scene.lost("Ann") == 8 - 2 - 2


def test_a_beast_that_only_shoots_cannot_grapple():
    scene = Scene(character(), monster(body="beast", attacks=[attack("spine", range=10)]))
    assert scene.refuses("Orc", "grapple") == "Orc has no arms, jaws or claws to grapple with"


def test_nobody_is_in_two_grapples():
    scene = grappling(allies=[character("Cy", weapons=[])])
    assert scene.refuses("Cy", "grapple", target="Bob") == "Bob is already in a grapple"


@pytest.mark.parametrize("name", ["dagger", "claw", "cestus", "garrote"])
def test_the_small_weapons_can_be_used_in_a_grapple(name):
    scene = grappling({"weapons": [weapon(name, 1)]})
    assert f"Ann: attack Bob with {name} → hit roll" in scene.play(order("Ann", "attack"), dice=[2])


def test_any_other_weapon_cannot():
    scene = grappling(bob={"weapons": [weapon()]})
    assert "in a grapple only a dagger" in scene.refuses("Bob", "attack", "broadsword")
    assert "with bare hands" in scene.play(order("Bob", "attack"), dice=[2])


def test_between_grapplers_evasion_is_minus_2_once_and_attack_is_unhindered():
    log = grappling().play(order("Ann", "attack"), dice=[6, 7, 7, 7])
    assert "2D[6]+4 = 10 vs 2D[7]+4 -2 (grappling) = 9: hit" in log


def test_a_grappler_can_neither_turn_to_another_foe_nor_defend_nor_stand():
    scene = grappling(foes=[monster()])
    stuck = "Ann is grappling with Bob, and must get out of that first"
    assert scene.refuses("Ann", "attack", target="Orc") == stuck
    assert {scene.refuses("Ann", do) for do in ("defend", "stand", "withdraw")} == {stuck}


@pytest.mark.parametrize(
    ("dice", "ann", "bob"),
    [([3, 6, 7, 7, 7], 0, 3), ([3, 5, 7], 0, 0), ([4], 0, 0), ([5], 0, 0), ([6, 7, 7], 3, 0)],
)
def test_an_outsider_finds_the_foe_on_1_to_3_nobody_on_4_or_5_and_the_ally_on_6(dice, ann, bob):
    scene = grappling(allies=[character("Cy")])
    assert f"into the grapple 1D[{dice[0]}]" in scene.play(order("Cy", "attack"), dice=dice)
    assert (scene.lost("Ann"), scene.lost("Bob")) == (ann, bob)


@pytest.mark.parametrize(
    ("dice", "ann", "bob", "thrown"),
    [([3, 12, 3, 7, 7], 0, 2, True), ([4], 0, 0, False), ([5], 0, 0, False), ([6, 7, 7], 2, 0, True)],
)
def test_a_missile_into_a_grapple_takes_the_outsiders_die(dice, ann, bob, thrown):
    """Key 5 gives 2 on a 7, and so does no armour; the extra damage is 4, and the reduction 2."""
    scene = grappling(allies=[character("Cy", rank="back", weapons=[weapon("dagger", 5)])])
    scene.play(order("Cy", "shoot", target="Bob"), dice=dice)
    assert (scene.lost("Ann"), scene.lost("Bob"), scene.on_ground() == ["dagger"]) == (ann, bob, thrown)


def test_the_strangled_cannot_cast_though_the_pinned_can():
    priest = {"skills": {"priest": 2}}
    scene = grappling(bob=priest)
    scene.play(PINS, dice=[12, 3])
    scene.until("Bob")
    assert any(choice.action.value == "cast" for choice in scene.legal_choices())
    scene = grappling(bob=priest)
    scene.play(STRANGLES, dice=[12, 3, 3])
    assert scene.refuses("Bob", "cast", "Force", target="Ann") == "Bob must first break Ann's hold"


def test_a_monster_with_only_a_weapon_fights_on_bare_handed_for_2_less():
    orc = monster("Bob", attacks=[attack("sword", 10, 9, weapon=True)])
    scene = Scene(character(weapons=[]), orc)
    scene.play(GRAPPLES, dice=[12])
    assert "with bare hands" in scene.play(order("Bob", "attack", target="Ann"), dice=[3, 7])
    assert scene.lost("Ann") == 9 - 2 - 2 - 2


def test_strangling_takes_one_hit_roll_and_only_the_level_reduces_it():
    scene = grappling(bob={"armor": "ring-mail"})
    scene.play(STRANGLES, dice=[5, 7])
    assert "(key 0, critical 12)" in scene.play(STRANGLES, dice=[*TAKES_THE_THROAT, 7])
    assert "strangled, round 2" in scene.play(STRANGLES, dice=[11])
    assert scene.lost("Bob") == (2 + 4 - 2) + (4 + 4 - 2)


def test_a_garrote_strangles_on_key_10_with_critical_10():
    scene = grappling({"weapons": [weapon("garrote", 1)]})
    scene.play(STRANGLES, dice=[8, 7, 10, 3])
    assert scene.lost("Bob") == 5 + 1 + 4 - 2


def test_life_drops_to_0_after_as_many_rounds_as_the_maximum_life():
    scene = grappling(bob={"life": 4, "current_life": 2})
    scene.play(STRANGLES, dice=[*TAKES_THE_THROAT, 2])
    scene.play(STRANGLES, dice=[2])
    scene.play(STRANGLES, dice=[2])
    assert scene["Bob"].life == 2
    assert "Bob runs out of breath" in scene.play(STRANGLES, dice=[2, 7])
    assert scene["Bob"].life == 0


def test_doing_anything_else_lets_go_of_the_throat():
    scene = grappling()
    scene.play(STRANGLES, dice=[*TAKES_THE_THROAT, 2])
    scene.play()
    assert "strangled, round 1" in scene.play(STRANGLES, dice=[*TAKES_THE_THROAT, 2])


@pytest.mark.parametrize(
    "victim",
    [character("Bob", armor="chain"), monster("Bob", traits=["giant"]), monster("Bob", traits=["undead"])],
)
def test_heavy_armor_giants_and_the_breathless_cannot_be_strangled(victim):
    scene = Scene(character(weapons=[]), victim)
    scene.play(GRAPPLES, dice=[12, 3] if "abilities" in victim else [12])
    assert "Bob cannot be strangled" in scene.refuses("Ann", "strangle")


@pytest.mark.parametrize("do", ["strangle", "pin"])
def test_a_hold_needs_a_grapple(do):
    assert Scene(character(), monster()).refuses("Ann", do) == "Ann is not in a grapple"


@pytest.mark.parametrize("agility", [12, 13, 14])
@pytest.mark.parametrize(("roll", "held"), [(7, False), (6, True)])
def test_a_stranglehold_is_broken_on_a_tie_whoever_is_faster(agility, roll, held):
    """The holder has fighter 2 + 2, though a sage of 5; the victim has level 2 + 2, with no combat skill."""
    scene = grappling({"skills": {"fighter": 2, "sage": 5}}, {"agility": agility, "skills": {"sage": 2}})
    scene.play(STRANGLES, dice=[7, 3, 2])
    # Ann's double ones are a squeeze that does nothing, or a fumbled try for a new hold.
    scene.play(STRANGLES, BOB_ESCAPES, dice=[2, 7, roll] if agility <= 13 else [7, roll, 2])
    assert (scene.has("Bob", STRANGLED), scene.has("Bob", GRAPPLING)) == (held, True)


@pytest.mark.parametrize(("roll", "pinned"), [(7, False), (8, True)])
def test_a_pin_needs_the_higher_total(roll, pinned):
    scene = grappling()
    assert "contest to pin" in scene.play(PINS, dice=[roll, 7])
    assert scene.has("Bob", PINNED) == pinned


def test_one_who_pins_may_attack_and_the_pinned_may_not():
    scene = grappling()
    scene.play(PINS, dice=[8, 7])
    assert scene.refuses("Bob", "attack") == "Bob must first break Ann's hold"
    assert scene.refuses("Ann", "pin") == "Bob is already pinned"
    scene.play(order("Ann", "attack"), dice=[6, 7, 7, 7])
    assert (scene.lost("Bob"), scene.has("Bob", PINNED)) == (2, True)


@pytest.mark.parametrize(("roll", "pinned"), [(7, False), (6, True)])
def test_a_pin_is_broken_on_a_tie_and_the_grapple_goes_on(roll, pinned):
    scene = grappling()
    scene.play(PINS, dice=[8, 7])
    scene.play(BOB_ESCAPES, dice=[7, roll])
    assert (scene.has("Bob", PINNED), scene.has("Bob", GRAPPLING)) == (pinned, True)


@pytest.mark.parametrize("holder", [{"strength": 18}, {"agility": 18}])
@pytest.mark.parametrize(("roll", "held"), [(8, False), (7, True)])
def test_a_grapple_is_left_on_a_tie_against_the_higher_of_agility_and_strength(holder, roll, held):
    scene = grappling(holder, {"strength": 24})
    assert ("the hold is kept" if held else "the hold is broken") in scene.play(BOB_ESCAPES, dice=[7, roll])
    assert [scene.has(name, GRAPPLING) for name in ("Ann", "Bob")] == [held, held]
    assert all(scene.has(name, PRONE) for name in ("Ann", "Bob"))


def test_the_one_on_top_leaves_freely():
    scene = grappling()
    scene.play(PINS, dice=[8, 7])
    scene.play(order("Ann", "escape"))
    assert not scene.has("Bob", GRAPPLING | PINNED)


def test_a_monster_contests_strength_with_its_attack_points_and_agility_with_its_evasion():
    scene = Scene(character(weapons=[]), monster("Bob", evasion=9, attacks=[attack(accuracy=13)]))
    scene.play(GRAPPLES, dice=[12])
    assert "2D[7]+4 = 11 vs 2D[5]+6 = 11" in scene.play(PINS, dice=[7, 5])
    assert "2D[7]+4 = 11 vs 2D[9]+2 = 11" in scene.play(BOB_ESCAPES, dice=[7, 9])


def test_only_holy_and_common_magic_are_cast_in_a_grapple():
    skills = {"fighter": 2, "priest": 1, "shaman": 1}
    scene = grappling({"skills": skills, "runes": ["プロテクション"], "current_life": 5})
    assert "only holy and common magic" in scene.refuses("Ann", "cast", "スネア")
    scene.play(order("Ann", "cast", "キュアー・ウーンズ", target="Ann"), dice=[7, 7])
    scene.play(order("Ann", "cast", "プロテクション", target="Ann"), dice=[7])
    assert (scene["Ann"].life, scene["Ann"].mind) == (5 + 3 + 3, 12 - 5 - 3)


def test_a_grapple_ends_when_one_of_the_two_falls():
    scene = grappling(bob={"life": 2}, foes=[monster()])
    scene.play(order("Ann", "attack"), dice=[6, 7, 7, 7, 7])
    assert not scene.has("Ann", GRAPPLING)
    assert scene.refuses("Ann", "escape") == "nothing holds Ann"


def test_only_a_giant_grapples_the_huge():
    assert "too huge" in Scene(character(weapons=[]), monster(traits=["huge"])).refuses("Ann", "grapple")
    scene = Scene(monster("Titan", traits=["giant"]), monster(traits=["huge"]))
    scene.until("Titan")
    scene.choose("grapple", target="Orc")
    assert scene["Titan"].declared.target == scene["Orc"].index
