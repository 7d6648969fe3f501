from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

DAGGER = weapon("dagger", 5)
SHEATHED_SWORD = weapon(carried="sheath")


def armed(*weapons, distance=0, **more):
    return Scene(character(weapons=list(weapons), **more), monster(), distance=distance)


def test_dropping_is_free_and_the_action_is_chosen_as_if_it_had_never_been_held():
    scene = armed(weapon(), shield="small")
    assert "cannot begin with broadsword in hand" in scene.refuses("Ann", "grapple")
    log = scene.play(order("Ann", "drop", ["broadsword", "small shield"]), order("Ann", "grapple"), dice=[7])
    assert "Ann's broadsword falls to the ground" in log
    assert scene.on_ground() == ["broadsword", "small-shield"]


def test_only_what_is_in_hand_can_be_dropped():
    assert armed(weapon(), DAGGER).refuses("Ann", "drop", "dagger") == "dagger is not in Ann's hand"


def test_two_items_can_be_drawn_one_to_a_hand_and_both_sheathed():
    scene = armed(SHEATHED_SWORD, DAGGER)
    assert "dagger is in Ann's off hand" in scene.play(order("Ann", "draw", ["broadsword", "dagger"]))
    assert scene.in_hand("Ann") == ["broadsword", "dagger"]
    assert "dagger is sheathed" in scene.play(order("Ann", "sheathe", ["broadsword", "dagger"]))
    assert scene.in_hand("Ann") == []


def test_drawing_needs_free_hands():
    scene = armed(SHEATHED_SWORD, DAGGER, shield="small")
    assert (
        scene.refuses("Ann", "draw", ["broadsword", "dagger"]) == "dagger needs 1 free hand(s), and Ann has 0"
    )


def test_nothing_is_drawn_from_the_back_or_the_ground():
    scene = armed(weapon(), DAGGER | {"carried": "back"})
    scene.until("Ann", order("Ann", "drop"))
    assert scene.refuses("Ann", "draw", "dagger") == "dagger is not in Ann's sheath"
    assert scene.refuses("Ann", "draw", "broadsword") == "broadsword is not in Ann's sheath"
    assert scene.refuses("Ann", "attack", "dagger") == "dagger is not in Ann's hand"


def test_a_shield_goes_to_and_from_the_back_only_when_still():
    scene = armed(weapon(), shield="small", distance=10)
    assert "has no sheath" in scene.refuses("Ann", "sheathe", "small shield")
    assert "small shield is on Ann's back" in scene.play(order("Ann", "sling", "small shield"))
    assert "needs one to stay still" in scene.refuses("Ann", "unsling", "small shield", movement="full")
    scene.play(order("Ann", "unsling", "small shield"))
    assert scene.in_hand("Ann") == ["broadsword", "small-shield"]


def test_a_weapon_passed_to_the_off_hand_strikes_at_minus_2():
    scene = armed(weapon())
    scene.play(order("Ann", "pass"))
    assert "2D[7]+4 -2 (off hand) = 9" in scene.play(order("Ann", "attack"), dice=[7])
    assert "broadsword is in Ann's good hand" in scene.play(order("Ann", "pass"))


def test_passing_needs_the_other_hand_free():
    assert "needs 1 free hand(s)" in armed(weapon(), shield="small").refuses("Ann", "pass", "broadsword")


def test_a_monster_keeps_its_weapon_attack_in_either_hand():
    scene = Scene(character(), monster(attacks=[attack("club", weapon=True)]))
    scene.play(order("Orc", "pass"))
    assert "attack Ann with club" in scene.play(order("Orc", "attack"), dice=[6])


def test_the_grip_changes_both_ways_on_a_weapon_for_one_hand_or_two():
    scene = armed(weapon("bastard sword", hands=1))
    scene.play(order("Ann", "regrip"))
    assert "key 15" in scene.play(order("Ann", "attack"), dice=[6, 7])
    scene.play(order("Ann", "regrip"))
    assert "key 10" in scene.play(order("Ann", "attack"), dice=[6, 7])
    assert armed(weapon()).refuses("Ann", "regrip") == "broadsword is used in 1 hand(s) only"


def test_a_weapon_can_go_into_both_hands_as_it_strikes_but_not_back():
    scene = armed(weapon("bastard sword", hands=1))
    assert "bastard sword is in both Ann's hands" in scene.play(order("Ann", "attack", hands=2), dice=[6, 7])
    assert scene.lost("Orc") == 4 + 4
    assert "not from two to one" in scene.refuses("Ann", "attack", hands=1)


def test_a_shield_keeps_a_weapon_in_one_hand():
    scene = armed(weapon("bastard sword"), shield="small")
    assert "needs 2 free hand(s), and Ann has 1" in scene.refuses("Ann", "attack", "bastard sword", hands=2)


def test_a_melee_weapon_is_drawn_and_strikes_in_one_action():
    scene = armed(SHEATHED_SWORD, distance=10)
    scene.play(order("Ann", "attack", "broadsword"), dice=[6, 7])
    assert (scene.in_hand("Ann"), scene.lost("Orc")) == (["broadsword"], 7)


def test_a_missile_is_not_drawn_and_used_in_one_action():
    scene = armed(weapon("short bow", 5, carried="sheath"), DAGGER, distance=10)
    assert scene.refuses("Ann", "shoot", "short bow") == "short bow is not in Ann's hand"
    assert scene.refuses("Ann", "shoot", "dagger") == "dagger is not in Ann's hand"


def test_a_swap_sheathes_one_weapon_and_draws_another_in_that_hand():
    scene = armed(weapon(), DAGGER, weapon("pike"), shield="small")
    assert "pike takes both" in scene.refuses("Ann", "swap", ["broadsword", "pike"])
    scene.play(order("Ann", "swap", ["broadsword", "dagger"]))
    assert (scene.in_hand("Ann"), scene.on_ground()) == (["dagger", "small-shield"], [])


def test_picking_up_takes_the_action_and_a_normal_move():
    scene = armed(weapon(), distance=50)
    scene.play(order("Ann", "drop"), order("Ann", "move", to=[-15, 0]))
    assert scene.refuses("Ann", "pick-up") == "Ann can reach 14 m this way, and it is 15 m away"
    scene.play(order("Ann", "move", to=[-14, 0]))
    assert "allows a normal move at most" in scene.refuses("Ann", "pick-up", movement="full")
    assert "pick up broadsword → moves 12 m" in scene.play(order("Ann", "pick-up"))
    assert (scene.in_hand("Ann"), scene.on_ground()) == (["broadsword"], [])


def test_what_lies_at_hand_is_picked_up_before_the_move():
    scene = armed(weapon(), distance=50)
    scene.play(order("Ann", "drop"), order("Ann", "pick-up", to=[-12, 0]))
    assert (scene.in_hand("Ann"), scene.place("Ann")) == (["broadsword"], (-12, 0))


def test_a_weapon_too_heavy_is_not_picked_up():
    scene = Scene([character(), character("Bob", strength=9, weapons=[])], monster())
    scene.until("Bob", order("Ann", "drop"))
    assert scene.refuses("Bob", "pick-up") == "broadsword needs a strength of 10, and Bob has 9"


def test_with_no_weapon_one_fights_bare_handed():
    log = armed().play(order("Ann", "attack"), dice=[6, 11])
    assert "with bare hands" in log
    assert "(key 0, critical 12)" in log
