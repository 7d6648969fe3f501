import pytest

from gunbai.sword_world.state.terms import AIMING, HIDDEN
from tests.scenes import order
from tests.sword_world.scene import Scene, character, monster, weapon

SHOOTS = order("Ann", "shoot")
AIMS = order("Ann", "snipe")
UNNOTICED = [7, 7]
BOW = weapon("short bow", 5)


def shooter(held=BOW, distance=10, **more):
    return Scene(character(weapons=[held], **more), monster(), distance=distance)


def sniper(held=BOW):
    return shooter(held, 30, skills={"ranger": 2}, conditions=["hidden"])


def test_a_bow_shoots_every_round_and_adds_its_own_pull_to_damage():
    scene = shooter(strength=24)
    scene.play(SHOOTS, dice=[6, 7])
    scene.play(SHOOTS, dice=[6, 7])
    assert scene.lost("Orc") == 2 * (3 + 2 + 5 // 6)


def test_a_ranger_shoots_with_that_skill_but_never_evades_with_it():
    scene = shooter(skills={"ranger": 3})
    log = scene.play(SHOOTS, order("Orc", "attack"), dice=[4, 10])
    assert "hit roll 2D[4]+5 = 9" in log
    assert "vs 2D[10] = 10" in log


@pytest.mark.parametrize(("armor", "base"), [("ring-mail", 5), ("chain", 3), ("splint", 3)])
def test_a_ranger_wears_no_metal_but_ring_mail_however_light(armor, base):
    scene = shooter(strength=24, skills={"ranger": 3, "fighter": 1}, armor={"class": armor, "strength": 10})
    assert f"hit roll 2D[4]+{base} =" in scene.play(SHOOTS, dice=[4])


def test_no_missile_is_used_while_engaged():
    assert shooter(distance=0).refuses("Ann", "shoot") == "Ann is engaged with Orc, and cannot use a missile"


@pytest.mark.parametrize(("agility", "shoots"), [(12, True), (13, False)])
def test_a_shot_is_lost_if_a_faster_foe_closes_first(agility, shoots):
    scene = Scene(monster(agility=agility), character(weapons=[BOW]), distance=10)
    log = scene.play(order("Orc", "move"), SHOOTS, dice=[5] * shoots)
    assert ("cannot use a missile" not in log) == shoots


def test_shooting_into_a_melee_has_no_penalty():
    scene = Scene([character("Bob"), character(rank="back", weapons=[BOW])], monster())
    assert "2D[6]+4 = 10 vs 10: hit" in scene.play(SHOOTS, dice=[6, 7])


def test_a_thrown_weapon_leaves_the_hand():
    scene = shooter(weapon("hand axe"))
    scene.play(SHOOTS, dice=[5])
    assert (scene.in_hand("Ann"), scene.on_ground()) == ([], ["hand axe"])
    assert scene.refuses("Ann", "shoot") == "Ann has no missile ready"


@pytest.mark.parametrize(
    ("name", "distance", "penalty"),
    [
        ("dagger", 20, 0),
        ("dagger", "20.1", 1),
        ("dagger", 30, 10),
        ("short bow", 100, 0),
        ("short bow", 101, 1),
        ("short bow", 105, 1),
        ("short bow", 106, 2),
    ],
)
def test_past_20_m_thrown_or_100_m_shot_each_step_begun_costs_a_point(name, distance, penalty):
    log = shooter(weapon(name, 5), distance).play(SHOOTS, dice=[5])
    assert f"= {9 - penalty} vs 10: miss" in log
    assert ("(range)" in log) == (penalty > 0)


@pytest.mark.parametrize(
    ("name", "metres"),
    {
        "dagger": 30,
        "hand axe": 20 + 12,
        "javelin": 30 + 3 * 12,
        "short spear": 25 + 2 * 12,
        "trident": 20 + 2 * 12,
        "boomerang": 20 + 2 * 7,
        "club": 20 + 2 * 7,
        "rock": 20 + 5 * 7,
        "bola": 20 + 3 * 7,
        "net": 5,
        "dart": 20,
        "short bow": 100 + 5 * 5,
        "long bow": 120 + 5 * 5,
        "light crossbow": 80 + 5 * 5,
        "heavy crossbow": 100 + 5 * 5,
        "light cranequin": 80 + 10 * 5,
        "heavy cranequin": 100 + 10 * 5,
        "ballista": 150 + 10 * 5,
        "sling": 100,
        "staff sling": 100,
        "prodd": 100,
    }.items(),
)
def test_the_range_table_at_strength_12_and_weight_5(name, metres):
    assert "miss" in shooter(weapon(name, 5), metres).play(SHOOTS, dice=[2])
    refusal = shooter(weapon(name, 5), metres + 1).refuses("Ann", "shoot")
    assert refusal == f"{name} reaches {metres} m, and the target is {metres + 1} m away"


@pytest.mark.parametrize(
    ("held", "loading"),
    [(weapon("light crossbow"), 1), (weapon("sling", 5, pebbles=True), 1), (weapon("light cranequin"), 3)],
)
def test_a_crossbow_shoots_every_second_round_and_a_cranequin_every_fourth(held, loading):
    scene = shooter(held)
    assert "needs no loading" in scene.refuses("Ann", "reload")
    scene.play(SHOOTS, dice=[2])
    for _ in range(loading):
        assert "must be loaded first" in scene.refuses("Ann", "shoot")
        scene.play(order("Ann", "reload"))
    assert "miss" in scene.play(SHOOTS, dice=[2])


def test_each_of_several_daggers_rolls_at_minus_their_number():
    scene = shooter(weapon("dagger", 4, count=4))
    assert scene.play(order("Ann", "shoot", count=3), dice=[8, 9, 7, 9, 7]).count("-3 (several at once)") == 3
    assert (scene.lost("Orc"), len(scene.on_ground())) == (2 * (2 + 4), 3)


@pytest.mark.parametrize(
    ("strength", "using", "thrown"),
    [
        (15, None, ["dagger", "dagger", "dagger"]),
        (15, ["dagger", "dart"], ["dagger", "dart", "dart"]),
        (12, None, ["dagger", "dart", "dart"]),
    ],
)
def test_darts_and_daggers_are_thrown_together_within_the_sum_of_their_weights(strength, using, thrown):
    weapons = [weapon("dagger", 5, count=3), weapon("dart", 2, count=2)]
    scene = Scene(character(weapons=weapons, strength=strength), monster(), distance=10)
    scene.play(order("Ann", "shoot", using, count=3), dice=[2, 2, 2])
    assert scene.on_ground() == thrown


def test_each_missile_of_a_mixed_throw_has_its_own_numbers():
    scene = Scene(character(weapons=[weapon("dagger", 5), weapon("dart", 3)]), monster(), distance=10)
    log = scene.play(order("Ann", "shoot", count=2), dice=[8, 7, 8])
    assert "dagger at Orc → hit roll 2D[8]+4 -2 (several at once) = 10 vs 10: hit" in log
    assert "dart at Orc → hit roll 2D[8]+3 -2 (several at once) = 9 vs 10: miss" in log


def test_a_volley_is_within_the_strength():
    refusal = shooter(weapon("dagger", 4, count=4)).refuses("Ann", "shoot", count=4)
    assert refusal == "together they need a strength of 16, and Ann may throw 12"


def test_a_thiefs_volley_is_within_half_the_strength_rounded_up():
    scene = shooter(weapon("dart", 2, count=4), strength=11, skills={"thief": 2})
    assert "Ann may throw 6" in scene.refuses("Ann", "shoot", count=4)
    assert scene.play(order("Ann", "shoot", count=3), dice=[2, 2, 2]).count("miss") == 3


def test_a_volley_is_of_darts_or_daggers_that_one_has_at_one_target():
    assert "only darts and daggers" in shooter(weapon("javelin", 2, count=3)).refuses("Ann", "shoot", count=2)
    assert (
        shooter(weapon("dart", 1, count=2)).refuses("Ann", "shoot", count=3)
        == "Ann has 2 darts and daggers at hand, not 3"
    )
    scene = Scene(character(weapons=[weapon("dart", 1, count=2)]), [monster(), monster("Ogre")], distance=9)
    assert "at most 1 target" in scene.refuses("Ann", "shoot", count=2, target=["Orc", "Ogre"])


def test_each_round_of_aim_up_to_four_lowers_the_first_critical_value():
    scene = sniper()
    for number in (1, 2, 3, 4):
        assert f"aiming, round {number}" in scene.play(AIMS, dice=UNNOTICED)
    assert scene.refuses("Ann", "snipe") == "aim can be taken for 4 rounds at most"
    log = scene.play(SHOOTS, dice=[3, 6, 9])
    assert "10 -4 (unaware) = 6: hit" in log
    assert "critical 10 -4 (sniping) = 6" in log
    assert scene.lost("Orc") == 3 + 5 + 2
    assert not scene.has("Ann", HIDDEN | AIMING)


def test_being_noticed_clears_the_aim_and_a_monster_does_not_notice_on_a_tie():
    scene = sniper()
    assert "unnoticed" in scene.play(AIMS, dice=[9, 7])
    assert ": noticed" in scene.play(AIMS, dice=[10, 7])
    assert "Orc has seen Ann" in scene.refuses("Ann", "snipe")
    assert "critical 10)" in scene.play(SHOOTS, dice=[6, 9])


@pytest.mark.parametrize(("roll", "verdict"), [(8, "unnoticed"), (7, "noticed")])
def test_a_character_notices_a_sniper_on_a_tie(roll, verdict):
    archer = character(weapons=[BOW], skills={"ranger": 2}, conditions=["hidden"])
    scene = Scene(archer, character("Bob", skills={"ranger": 2}), distance=30)
    assert f"vs 2D[7]+4 = 11: {verdict}" in scene.play(AIMS, dice=[roll, 7])
    assert scene.has("Ann", HIDDEN) == (verdict == "unnoticed")


def test_sniping_needs_a_target_who_keeps_still():
    scene = sniper()
    scene.play(AIMS, order("Orc", "move", to=[33, 0]), dice=UNNOTICED)
    scene.play(AIMS, order("Orc", "move", to=[37, 0]), dice=UNNOTICED)
    assert "needs a target who keeps still" in scene.refuses("Ann", "snipe")
    assert "sniping" not in scene.play(SHOOTS, dice=[6, 9])


def test_sniping_needs_a_bow_or_a_crossbow():
    assert "needs a bow or a crossbow" in sniper(weapon("sling", 5)).refuses("Ann", "snipe")


def test_the_hidden_cannot_be_attacked_until_they_move_more_than_3_m():
    scene = sniper()
    scene.play(order("Ann", "move", to=[3, 0]))
    assert scene.refuses("Orc", "attack", target="Ann") == "Orc cannot see that target"
    scene.play(order("Ann", "move", to=[7, 0]))
    assert not scene.has("Ann", HIDDEN)
