from tests.sword_world.scene import Scene, attack, character, monster, weapon

IDLE = {"tactic": [{"do": "wait"}]}
BOW = weapon("short bow", 5)


def test_it_attacks_the_first_engaged_foe_in_the_file_however_weak_another_is():
    foes = [monster("Far", rank="back", **IDLE), monster(**IDLE), monster("Weak", life=1, **IDLE)]
    assert "Ann: attack Orc with broadsword →" in Scene(character(), foes).follow_tactics([5])


def test_with_nobody_engaged_it_closes_with_the_nearest_and_attacks():
    foes = [monster("Far", position=[9, 0], **IDLE), monster(position=[0, 8], **IDLE)]
    assert "Ann: attack Orc" in Scene(character(), foes, distance=10).follow_tactics([5])


def test_it_runs_at_a_foe_too_far_to_attack():
    scene = Scene(character(), monster(**IDLE), distance=60)
    assert "Ann: close with Orc → moves 36 m" in scene.follow_tactics()


def test_its_target_is_chosen_at_declaration():
    scene = Scene([character(), character("Bob", agility=6)], [monster(life=7), monster("Ogre", **IDLE)])
    assert "Bob: attack Orc with broadsword → lost" in scene.follow_tactics([6, 7])


def test_it_draws_its_first_weapon_as_it_strikes():
    scene = Scene(character(weapons=[weapon(carried="sheath"), weapon("dagger", 3)]), monster(**IDLE))
    assert "attack Orc with broadsword" in scene.follow_tactics([5])


def test_an_archer_shoots_and_once_engaged_drops_the_bow_for_a_sidearm():
    scene = Scene(character(weapons=[BOW, weapon()]), monster(), distance=10)
    assert "Ann: shoot at Orc with short bow" in scene.follow_tactics([5, 6])
    assert "Ann: attack Orc with broadsword" in scene.follow_tactics([5, 6])
    assert scene.on_ground() == ["short bow"]


def test_a_crossbow_is_loaded_between_shots():
    scene = Scene(character(weapons=[weapon("light crossbow")]), monster(**IDLE), distance=30)
    scene.follow_tactics([5])
    assert "Ann: load light crossbow" in scene.follow_tactics()


def test_a_monster_uses_all_of_its_first_line():
    bear = monster(attacks=[[attack("bite"), attack("claw")], [attack("hug", 20, 20)]])
    assert "Orc: attack Ann with bite, claw" in Scene(character(**IDLE), bear).follow_tactics([6, 6])


def test_it_never_heals_or_flees():
    scene = Scene(character(skills={"fighter": 2, "priest": 3}, current_life=1), monster(**IDLE))
    assert "Ann: attack Orc" in scene.follow_tactics([5])
