"""Where `smart` stands and aims: no choice hangs on a few centimetres, and walls and zones are answered."""

import pytest

from gunbai.sword_world.state.terms import Action, Movement
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster
from tests.sword_world.tactics.test_smart import caster, choice_of, smart
from tests.sword_world.tactics.test_smart_teamwork import AROUND, brute, runts

STILL = {"move": 0, "identified": True}
DARK_MAGIC = {"magic": {"school": "dark", "level": 6, "power": 9}, "mind": 30, "intellect": "human"}


def gap(point, x, y):
    """In metres."""
    return abs(complex(point.x / 100 - x, point.y / 100 - y))


def test_a_fireball_is_pulled_back_into_range():
    """It reaches 20 m after a step of 3 m, and bursts 3 m around."""
    foes = [monster(f"Orc{y}", position=[24, y], **STILL) for y in range(2)]
    scene = smart(caster(level=4, only_spells="Fireball", position=[0, 0]), foes, distance=24)
    intent = choice_of(scene, "Cas")
    assert intent.action is Action.CAST
    assert gap(intent.centre, 0, 0) <= 23
    assert gap(intent.centre, 24, 0) <= 3


@pytest.mark.parametrize("is_a_foe", [True, False])
def test_only_a_foe_puts_its_own_dog_to_sleep_with_the_rest(is_a_foe):
    ours = [caster(level=5, only_spells="Sleep Cloud", position=[0, 0]), runts("animal", [[15, 0]])[0]]
    theirs = [character(f"Foe{n}", agility=6, position=[16, n - 2], identified=True) for n in range(4)]
    scene = smart(*((theirs, ours) if is_a_foe else (ours, theirs)), distance=15)
    scene.until("Cas")
    scene.choose("cast", "Sleep Cloud", target="Foe2", reconsider=True)
    scene.until("Cas")
    assert scene.fight.tactic_choice().action is (Action.PROCEED if is_a_foe else Action.CANCEL)


def test_a_caster_steps_far_enough_for_all_its_targets():
    """Energy Bolt reaches 30 m, and the first needs a step of only 1 m."""
    foes = [monster("Near", position=[31, 0], **STILL), monster("Off", position=[32, 3], **STILL)]
    scene = smart(caster(level=5, mind=40, only_spells="Energy Bolt", position=[0, 0]), foes, distance=31)
    assert len(choice_of(scene, "Cas").targets()) == 2
    scene.play(order("Cas", "cast", "Energy Bolt", target=["Near", "Off"]), dice=[7, 7, 7, 7])
    assert scene.lost("Near") > 0 < scene.lost("Off")


def test_no_step_gains_one_target_by_losing_another():
    foes = [monster("East", position=[31, 0]), monster("West", position=[-31, 0])]
    scene = Scene(caster(position=[0, 0]), foes, distance=31)
    assert "reaches 30 m" in scene.refuses("Cas", "cast", "Energy Bolt", target=["East", "West"])


@pytest.mark.parametrize(
    ("tactic", "bear", "dog"), [("smart", 10, 12), ("basic", 12, 10), ("casual", 12, 10)]
)
def test_only_smart_foes_put_their_hardest_hitters_first_in_a_corridor(tactic, bear, dog):
    party = [character("Novice", skills={"fighter": 1}), character("Veteran", skills={"fighter": 5})]
    foes = [monster("Dog", attacks=[attack(damage=3)]), monster("Bear", attacks=[attack(damage=12)])]
    scene = Scene(party, foes, distance=10, frontage=1, tactic=tactic)
    assert [scene.place(name)[0] for name in ("Veteran", "Novice", "Bear", "Dog")] == [-2, 0, bear, dog]


@pytest.mark.parametrize("tactic", ["basic", "smart"])
@pytest.mark.parametrize(("place", "strikes"), [([10, 0], True), ([10, 3], True), ([11, 0], False)])
def test_a_blow_is_not_lost_for_the_last_few_centimetres(tactic, place, strikes):
    """It walks 8 m. [10, 3] is 10.44 m off."""
    beast = monster(intellect="animal", agility=20, move=8, position=place)
    scene = Scene(character(position=[0, 0], tactic=[{"do": "wait"}]), beast, distance=10, tactic=tactic)
    assert ("miss" in scene.follow_tactics(dice=[12] if strikes else [])) == strikes


def test_a_beast_goes_a_step_further_for_one_who_is_down():
    party = [character(position=[0, 0]), character("Bo", position=[0, 4], conditions="prone")]
    scene = smart(party, monster(intellect="animal", position=[6, 0]), distance=6)
    assert choice_of(scene, "Orc").target == scene["Bo"].index


def test_a_spider_goes_for_the_one_in_its_web():
    party = [character(position=[0, 0]), character("Bo", position=[0, 4])]
    spider = {"monster": "giant webspinner", "name": "Spider", "position": [5, 0]}
    scene = smart(party, spider, dice=[12, 2], distance=5, monster_check=False)
    while scene.decider is None or scene.decider.name != "Spider":
        scene.step() if scene.decider is None else scene.choose("wait")
    assert scene.fight.tactic_choice().target == scene["Bo"].index


def in_a_storm(victim, resistance):
    shaman = caster("Shaman", "shaman", 7, mind=60, only_spells="Windstorm", position=[20, 0])
    scene = smart(shaman, victim, distance=20)
    scene.play(order("Shaman", "cast", "Windstorm", target="Orc"), dice=[7, 3])
    assert (scene["Orc"].numbers.walk > 100) == (resistance > 17)
    return scene


def orc_at_the_centre(resistance, **more):
    sheet = {"intellect": "human", "move": 20, "identified": True, "life": 60, **more}
    return in_a_storm(monster(position=[0, 0], mind_resistance=resistance, **sheet), resistance)


def test_one_at_the_very_centre_of_a_storm_runs_clear_of_its_rim():
    assert gap(choice_of(orc_at_the_centre(18), "Orc").to, 0, 0) > 10.5


def test_one_who_can_only_crawl_out_of_a_storm_casts_as_it_goes():
    magic = {"school": "ancient", "level": 1, "power": 12}
    intent = choice_of(orc_at_the_centre(10, magic=magic, mind=30), "Orc")
    assert intent.action is Action.CAST
    assert gap(intent.to, 0, 0) > 2.9


@pytest.mark.parametrize(("agility", "touches"), [(6, True), (20, False)])
def test_no_touch_is_declared_that_a_quicker_foe_would_cut_off(agility, touches):
    party = [
        character(agility=6, intelligence=6, mind=6, position=[0, 3]),
        character("Bo", skills={"fighter": 1}, agility=agility, intelligence=6, mind=99, position=[0, 0]),
    ]
    priest = monster("Priest", position=[3, 0], only_spells="Mental Attack", **DARK_MAGIC)
    scene = smart(party, priest | {"attacks": [attack(damage=1)]}, distance=3)
    for name in ("Ann", "Bo"):
        scene.fight.take_measure(scene[name])
    intent = choice_of(scene, "Priest", order("Bo", "attack", target="Priest"))
    assert (intent.action is Action.CAST and intent.target == scene["Ann"].index) == touches


def test_a_caster_does_not_walk_into_the_front_line_after_one_behind_it():
    party = [
        character(position=[0, 0]),
        caster(school="priest", position=[-12, 0], current_life=2, current_mind=4),
    ]
    priest = monster("Priest", position=[14, 0], move=20, only_spells="Mental Attack", **DARK_MAGIC)
    intent = choice_of(smart(party, priest | {"attacks": [attack(damage=1)]}, distance=8), "Priest")
    assert 200 < intent.to.x < 1400


def test_the_hard_hitter_strikes_from_the_place_that_is_being_left_for_it():
    scene = smart(
        character(position=[0, 0]), [*runts("animal", AROUND), brute(intellect="animal")], distance=10
    )
    assert choice_of(scene, "Brute", order("Runt0", "withdraw")).action is Action.ATTACK


def test_no_healing_is_spent_on_one_under_a_curse_that_stops_it():
    for conditions, heals in (([], True), ([{"name": "curse", "conditions": "unhealing"}], False)):
        party = [
            character(current_life=3, conditions=conditions),
            caster(school="priest", only_spells="Cure Wounds", rank="back"),
        ]
        assert (choice_of(smart(party, monster()), "Cas").action is Action.CAST) == heals


@pytest.mark.parametrize(("friends_agility", "waits"), [(6, True), (18, False)])
def test_the_one_quick_fighter_does_not_run_alone_into_a_pack(friends_agility, waits):
    party = [character(agility=18), *(character(name, agility=friends_agility) for name in ("Bo", "Cy"))]
    pack = [order(f"Orc{n}", "attack", target="Bo") for n in (1, 2, 3)]
    intent = choice_of(smart(party, monster(count=3, move=12), distance=10), "Ann", *pack)
    assert (intent.action, intent.delay) == (Action.ATTACK, waits)


def test_one_who_expects_a_quicker_foe_readies_a_blow_without_leaving_the_line():
    """The thief walks 18 m, and the slower Ann 12 m."""
    thief = character("Thief", agility=18, intelligence=24, position=[20, 0])
    intent = choice_of(smart(character(position=[0, 0]), thief, distance=20), "Ann")
    assert (intent.action, intent.movement) == (Action.ATTACK, Movement.STILL)


def test_a_caster_walks_round_a_wall():
    """It runs from [9, -5] to [9, 5]."""
    foe = monster(position=[10, 0], attacks=[attack(damage=1)], only_spells="Force", **DARK_MAGIC)
    scene = smart(caster(school="shaman", level=6, position=[0, 0]), foe, distance=10)
    scene.play(order("Cas", "cast", "Spirit Wall (gnome)", target="Orc"), dice=[7])
    assert abs(choice_of(scene, "Orc").to.y) > 500


def test_a_caster_walks_out_of_a_silence():
    party = [caster(position=[0, 0]), character(position=[9, 0])]
    scene = smart(party, caster("Foe", "shaman", position=[10, 0]), distance=10)
    scene.play(order("Foe", "cast", "Silence", target="Cas"), dice=[9, 3])
    assert gap(choice_of(scene, "Cas").to, 0, 0) > 5


def test_beasts_keep_their_wits_though_somebody_floats_out_of_reach():
    party = [character(), character("Bo", current_life=1), caster(rank="back")]
    scene = smart(party, monster(intellect="animal"))
    scene.play(order("Cas", "cast", "Levitation", target="Cas"), dice=[7])
    assert choice_of(scene, "Orc").target == scene["Bo"].index


def test_a_knight_picks_up_the_weapon_that_was_struck_from_its_hand():
    scene = smart(character(skills={"fighter": 9}), {"monster": "knight", "name": "Knight"})
    scene.play(order("Ann", "attack", target="Knight", options="aim-weapon"), dice=[9, 9, 3])
    assert choice_of(scene, "Knight").action is Action.PICK_UP


def test_a_target_just_out_of_range_is_not_said_to_be_at_the_limit():
    scene = smart(caster(position=[0, 0]), monster(position=[33, 0.1], **STILL), distance=33)
    refusal = scene.refuses("Cas", "cast", "Energy Bolt", target="Orc", to=[3, 0])
    assert refusal.endswith("reaches 30 m, and the target is 30.01 m away")


def test_no_sleep_is_cast_into_a_storm_that_would_end_it():
    for stormy, casts in ((True, False), (False, True)):
        shaman = caster("Shaman", "shaman", 7, mind=60, only_spells="Windstorm", position=[20, 3])
        sorcerer = caster(position=[20, 0], only_spells="Sleep Cloud")
        foes = monster(
            position=[0, 0], life=90, move=0, identified=True, attacks=[attack(accuracy=14, damage=14)]
        )
        scene = smart([shaman, sorcerer], [foes, foes | {"name": "Twin", "position": [0, 1]}], distance=20)
        scene.play(*[order("Shaman", "cast", "Windstorm", target="Orc")] * stormy, dice=[7, 3, 3, 3] * stormy)
        assert (choice_of(scene, "Cas").action is Action.CAST) == casts


def test_darkness_is_cast_only_by_one_who_sees_in_it():
    for traits, casts in ((["dark-sighted"], True), ([], False)):
        magic = {"school": "ancient", "level": 1, "power": 4}
        foe = monster(
            "Mage",
            magic=magic,
            mind=20,
            only_spells="Darkness",
            traits=traits,
            position=[9, 0],
            attacks=[attack(damage=1)],
            intellect="human",
        )
        guard = monster("Guard", traits=traits, position=[1, 0])
        scene = smart(
            [character(position=[0, 0]), character("Bo", position=[0, 1])], [foe, guard], distance=9
        )
        assert (choice_of(scene, "Mage").action is Action.CAST) == casts
