import pytest

from gunbai.core.fight import Outcome
from gunbai.sword_world.state.terms import PRONE
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster, weapon

ORC_STRIKES = order("Orc", "attack", target="Ann")
WITHDRAWS = order("Ann", "withdraw")


@pytest.mark.parametrize(("movement", "metres"), [("still", 3), ("normal", 12), ("full", 36)])
def test_each_movement_has_its_distance(movement, metres):
    scene = Scene(character(), monster(), distance=10)
    refusal = scene.refuses("Ann", "move", movement=movement, to=[-metres - 0.1, 0])
    assert refusal == f"Ann can reach {metres} m this way, and it is {metres}.1 m away"
    assert f"moves {metres} m" in scene.play(order("Ann", "move", movement=movement, to=[-metres, 0]))
    assert scene.place("Ann") == (-metres, 0)


def test_a_monster_moves_by_its_speed_and_not_its_agility():
    scene = Scene(character(), monster(move=5), distance=50)
    scene.play(order("Orc", "move", target="Ann"))
    scene.play(order("Orc", "move", target="Ann", movement="normal"))
    assert scene.place("Orc") == (50 - 15 - 5, 0)


@pytest.mark.parametrize(("metres", "penalty"), [(12, False), (13, True)])
def test_a_full_move_costs_4_evasion_for_the_whole_round(metres, penalty):
    scene = Scene(character(), monster(agility=20, attacks=[attack(range=50)]), distance=10)
    log = scene.play(order("Ann", "move", to=[-metres, 0]), order("Orc", "shoot"), dice=[10])
    assert ("-4 (full move)" in log) == penalty
    assert "full move" not in scene.play(order("Orc", "shoot"), dice=[6])


def packed():
    spare = [weapon("dagger", 3), weapon("short bow", 5, carried="back")]
    return character(weapons=[weapon("bastard sword", hands=1), *spare])


@pytest.mark.parametrize(
    ("do", "using"), [("draw", "dagger"), ("sheathe", None), ("pass", None), ("regrip", None), ("drop", None)]
)
def test_what_a_full_move_allows(do, using):
    scene = Scene(packed(), monster(), distance=10)
    before = scene["Ann"].main_hand, scene["Ann"].off_hand
    scene.play(order("Ann", do, using, movement="full", **({} if do == "drop" else {"to": [-36, 0]})))
    assert (scene["Ann"].main_hand, scene["Ann"].off_hand) != before
    assert scene.place("Ann") == ((0, 0) if do == "drop" else (-36, 0))


@pytest.mark.parametrize(
    ("do", "using"), [("attack", None), ("swap", "dagger"), ("defend", None), ("ram", None)]
)
def test_what_needs_a_normal_move_at_most(do, using):
    scene = Scene(packed(), monster(), distance=10)
    assert scene.refuses("Ann", do, using, movement="full") == f"“{do}” allows a normal move at most"
    for slower in ("normal", "still"):
        words = {"do": do, "movement": slower} | ({"with": using} if using else {})
        assert scene.why_not(scene.game.choice(scene.fight, words)) is None


@pytest.mark.parametrize("do", ["shoot", "resist", "sling"])
def test_what_needs_one_to_stay_still(do):
    scene = Scene(character(weapons=[weapon("short bow", 5)]), monster(), distance=10)
    assert (
        scene.refuses("Ann", do, movement="normal") == f"“{do}” needs one to stay still, moving 3 m at most"
    )
    assert scene.refuses("Ann", do, to=[-4, 0]) == "Ann can reach 3 m this way, and it is 4 m away"
    scene.play(order("Ann", do, to=[-3, 0]), dice=[3] if do == "shoot" else [])
    assert scene.place("Ann") == (-3, 0)


def test_an_attack_closes_by_a_normal_move():
    scene = Scene(character(), monster(move=0), distance="14.51")
    assert scene.refuses("Ann", "attack") == "Ann can reach 14 m this way, and it is 14.51 m away"
    scene = Scene(character(), monster(move=0), distance=14)
    assert "moves 12 m → Ann engages Orc" in scene.play(order("Ann", "attack"), dice=[5])


@pytest.mark.parametrize(("stop", "engaged"), [(7.5, ["Orc"]), (7.4, [])])
def test_an_attack_from_a_named_place_reaches_two_and_a_half_metres(stop, engaged):
    scene = Scene(character(), monster(move=0), distance=10)
    scene.play(order("Ann", "attack", to=[stop, 0]), dice=[5] if engaged else [])
    assert scene.engaged("Ann") == engaged


@pytest.mark.parametrize(("agility", "strikes"), [(10, True), (18, False)])
def test_an_attack_for_the_place_of_one_who_withdraws_needs_it_empty_by_its_turn(agility, strikes):
    """Cy covers Ann, who leaves at 12. Bo declares last."""
    party = [character(), character("Cy"), character("Bo", agility=agility, intelligence=18)]
    assert "2" in Scene(party, monster(), frontage=2).refuses("Bo", "attack")
    scene = Scene(party, monster(), frontage=2)
    scene.play(WITHDRAWS, order("Bo", "attack"), dice=[5] if strikes else [])
    assert scene.engaged("Bo") == (["Orc"] if strikes else [])


def test_an_attack_that_counts_on_the_foe_coming_is_lost_if_it_does_not():
    scene = Scene(character(), monster(), distance=20)
    log = scene.play(order("Ann", "attack"), ORC_STRIKES, dice=[6])
    assert "lost: Ann does not get near enough" in log
    assert scene.engaged("Ann") == ["Orc"]


def test_an_uncovered_withdrawal_meets_the_declared_attack_at_minus_4_once_and_leaves_last():
    scene = Scene(character(), monster())
    log = scene.play(WITHDRAWS, ORC_STRIKES, dice=[9, 7])
    assert "2D[9]+4 -4 (full move) = 9: hit" in log
    assert log.index("Orc: attack") < log.index("Ann: withdraw")
    assert (scene.place("Ann"), scene.engaged("Ann")) == ((-36, 0), [])


def test_a_withdrawal_gives_no_free_attack():
    scene = Scene(character(), monster())
    scene.play(WITHDRAWS)
    assert scene.engaged("Orc") == []


def test_even_a_delayed_attack_comes_before_the_withdrawal():
    scene = Scene(character(life=4), monster())
    scene.play(WITHDRAWS, order("Orc", "attack", delay=True), dice=[9, 7, 7])
    assert (scene.stands("Ann"), scene.place("Ann")) == (False, (0, 0))


@pytest.mark.parametrize("agility", [8, 20])
def test_a_covered_withdrawal_is_not_attacked_even_by_a_faster_foe(agility):
    scene = Scene([character(), character("Bob")], monster(agility=agility))
    assert "lost: Ann gets away under an ally's cover" in scene.play(WITHDRAWS, ORC_STRIKES)
    assert scene.engaged("Orc") == ["Bob"]


def test_the_attacker_of_one_who_withdraws_may_switch_to_another_engaged_foe():
    scene = Scene([character(), character("Bob")], monster())
    scene.play(WITHDRAWS, ORC_STRIKES, order("Orc", "switch", target="Bob"), dice=[5, 7])
    assert scene.lost("Bob") == 4


def test_an_ally_who_sleeps_or_withdraws_too_is_no_cover():
    asleep = Scene([character(), character("Bob", conditions=["asleep"])], monster())
    assert "-4 (full move)" in asleep.play(WITHDRAWS, ORC_STRIKES, dice=[10])
    both = Scene([character(), character("Bob")], monster())
    assert "-4 (full move)" in both.play(WITHDRAWS, order("Bob", "withdraw"), ORC_STRIKES, dice=[10])


def test_cover_does_not_stop_a_foe_whom_nobody_holds():
    scene = Scene([character(), character("Bob")], [monster(), monster("Wolf", position=[-6, 5])])
    log = scene.play(order("Ann", "withdraw", to=[-6, 0]), order("Wolf", "attack", target="Ann"), dice=[10])
    assert "Wolf engages Ann" in log


def test_withdrawing_needs_an_engagement_a_full_move_and_ones_feet():
    assert (
        Scene(character(), monster(), distance=9).refuses("Ann", "withdraw")
        == "Ann is not engaged with anyone"
    )
    assert "always a full move" in Scene(character(), monster()).refuses("Ann", "withdraw", movement="normal")
    assert "must stand up first" in Scene(character(conditions=["prone"]), monster()).refuses(
        "Ann", "withdraw"
    )


@pytest.mark.parametrize(
    ("speed", "outcome", "told"),
    [(12, Outcome.ESCAPED, "Ann gets away"), (13, Outcome.UNDECIDED, "a faster foe is free to give chase")],
)
def test_a_flight_succeeds_unless_a_faster_foe_is_free(speed, outcome, told):
    scene = Scene(character(), monster(move=speed))
    assert told in scene.play(order("Ann", "flee"))
    assert scene.fight.outcome is outcome


def test_a_faster_foe_who_is_held_in_melee_gives_no_chase():
    scene = Scene([character(), character("Bob")], monster(move=30))
    assert "Ann gets away" in scene.play(order("Ann", "flee"))


def test_standing_up_takes_the_round_and_its_penalty_lasts_through_it():
    scene = Scene(character(conditions=["prone"]), monster())
    assert "-2 (prone)" in scene.play(order("Ann", "stand"), ORC_STRIKES, dice=[8])
    assert not scene.has("Ann", PRONE)
    assert scene.refuses("Ann", "stand") == "Ann is not prone"


def test_standing_up_readies_one_carried_item_and_never_a_dropped_one():
    spare = [weapon("dagger", 3), weapon("light mace", carried="back")]
    scene = Scene(character(conditions=["prone"], weapons=[weapon(), *spare]), monster())
    scene.until("Ann", order("Ann", "drop"))
    assert "only something carried" in scene.refuses("Ann", "stand", "broadsword")
    assert scene.refuses("Ann", "stand", ["dagger", "light mace"]) == "this handles one item only"
    assert "stand up and ready light mace" in scene.play(order("Ann", "stand", "light mace"))
    assert scene.in_hand("Ann") == ["light mace"]


def test_the_prone_crawl_3_m():
    scene = Scene(character(conditions=["prone"]), monster(), distance=10)
    assert scene.refuses("Ann", "move", movement="normal") == "Ann is prone, and must stand up first"
    scene.play(order("Ann", "move"))
    assert scene.place("Ann") == (3, 0)
