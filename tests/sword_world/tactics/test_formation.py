"""Who stands in front, and who is kept out of harm's way."""

from gunbai.sword_world.state.terms import Action
from tests.scenes import order
from tests.sword_world.scene import attack, character, monster
from tests.sword_world.tactics.test_smart import caster, choice_of, smart
from tests.sword_world.tactics.test_smart_places import DARK_MAGIC

PLATE = {"armor": {"class": "plate"}, "strength": 20, "life": 24, "skills": {"fighter": 4}}


def frail_priest(**more):
    sheet = {"skills": {"priest": 4, "fighter": 1}, "weapons": ["dagger"], "only_spells": "Cure Wounds"}
    return caster("Priest", life=8, **sheet | more)


def wolf(x, **more):
    bite = attack(accuracy=12, damage=12)
    return monster(
        "Wolf", position=[x, 0], intellect="animal", attacks=[bite], life=60, identified=True, **more
    )


def awaiting_a_wolf(party, name):
    """Its choice, and where it stands. The wolf is more than a walk away."""
    scene = smart(party, wolf(35, move=20), distance=35)
    return choice_of(scene, name, order("Wolf", "move", target="Knight")), scene[name].x


def test_a_frail_healer_steps_back_and_a_knight_forward_before_the_lines_meet():
    party = [character("Knight", **PLATE), frail_priest()]
    intent, x = awaiting_a_wolf(party, "Priest")
    assert -300 <= intent.to.x - x < 0
    intent, x = awaiting_a_wolf(party, "Knight")
    assert 0 < intent.to.x - x <= 300


def test_equals_stay_in_line():
    intent, _x = awaiting_a_wolf([character("Knight", **PLATE), character("Twin", **PLATE)], "Knight")
    assert (intent.action, intent.to) == (Action.DEFEND, None)


def test_a_healer_leaves_a_melee_that_a_knight_can_take_over_but_not_once_its_points_are_spent():
    for mind, leaves in ((18, True), (1, False)):
        party = [
            character("Knight", position=[0, 1], **PLATE),
            frail_priest(position=[0, 0], current_mind=mind),
        ]
        scene = smart(party, wolf(1), distance=10)
        assert (choice_of(scene, "Priest").action is Action.WITHDRAW) == leaves


def test_a_healer_who_has_left_a_melee_does_not_go_back_into_it():
    party = [character("Knight", position=[0, 0], **PLATE), frail_priest(position=[-5, 0])]
    scene = smart(party, wolf(1), distance=10)
    assert choice_of(scene, "Priest").action is not Action.ATTACK


def test_a_caster_does_not_walk_out_through_its_own_line_to_meet_foes_who_are_coming():
    feeble = {"attacks": [attack(damage=1)], "only_spells": "Mental Attack", "move": 20}
    foes = [monster("Guard", position=[12, 0]), monster("Priest", position=[17, 0], **feeble, **DARK_MAGIC)]
    intent = choice_of(
        smart(character(position=[0, 0]), foes, distance=12), "Priest", order("Ann", "attack", target="Guard")
    )
    assert intent.to is None or intent.to.x >= 1200


def test_one_who_is_engaged_only_with_the_confused_leaves_it_for_the_rest():
    party = [character(position=[0, 0]), caster(school="shaman", position=[-5, 0], only_spells="Confusion")]
    foes = [monster("Near", position=[1, 0], life=40), monster("Far", position=[30, 0], move=0)]
    scene = smart(party, foes, distance=10)
    scene.play(order("Cas", "cast", "Confusion", target="Near"), dice=[12])
    assert choice_of(scene, "Ann").action is Action.WITHDRAW


def test_a_knight_meets_the_rush_ahead_of_frail_friends_and_parries():
    for friend, screens in ((frail_priest(), True), (character("Twin", **PLATE), False)):
        scene = smart(
            [character("Knight", agility=18, **PLATE), friend, caster(rank="back")],
            wolf(22, move=20, body="beast"),
            distance=22,
        )
        intent = choice_of(scene, "Knight", order("Wolf", "attack", target="Knight"))
        assert (intent.action is Action.DEFEND and intent.to is not None) == screens


def test_a_caster_steps_back_from_foes_whose_harm_comes_from_afar():
    sorcerer = {"magic": {"school": "ancient", "level": 4, "power": 6}, "mind": 30}
    for more, steps_back in ((sorcerer, True), ({}, False)):
        party = [character(position=[0, 0]), caster(position=[-5, 0], only_spells="Energy Bolt")]
        scene = smart(party, monster(position=[12, 0], identified=True, **more), distance=12)
        intent = choice_of(scene, "Cas")
        assert intent.action is Action.CAST
        assert (intent.to is not None and intent.to.x < -500) == steps_back


def test_an_archer_without_a_clear_shot_stays_behind_the_line():
    archer = character("Archer", weapons=[{"class": "bow"}], position=[-9, 0])
    foe = monster(position=[1, 0], defense=30, identified=True)
    scene = smart([character(position=[0, 0], weapons=[]), archer], foe, distance=10)
    scene.play(order("Ann", "grapple", target="Orc"), dice=[12])
    intent = choice_of(scene, "Archer")
    assert intent.target != scene["Orc"].index
    assert intent.to is None or intent.to.x < -400
