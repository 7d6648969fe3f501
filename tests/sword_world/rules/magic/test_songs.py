"""Bards' songs. Mage sings at bard level 5 + mind bonus 2, so a roll of 7 overcomes Orc's 14."""

import pytest

from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, far, mage, orc, spent
from tests.sword_world.scene import Scene, character

ORC_STRIKES = order("Orc", "attack", target="Mage")


def singing(song, dice, *friends, **target):
    bard = mage(skills={"bard": 5}, songs=song, mind=12, intelligence=24, life=30)
    scene = Scene([bard, *friends], [orc(**target), far()])
    scene.play(cast(scene["Mage"].sheet.spells[0].name), dice=dice)
    return scene


def wait(scene, rounds):
    for _ in range(rounds):
        scene.play()


@pytest.mark.parametrize(("roll", "attack"), [(7, -1), (6, 0)])
def test_a_song_is_free_and_resisted_once_against_bard_level_and_mind_bonus(roll, attack):
    scene = singing("Peace", [roll])
    wait(scene, 20)
    assert (scene["Orc"].folded.attack, spent(scene)) == (attack, 0)


def test_a_song_reaches_friend_and_foe_within_earshot():
    scene = singing("Morale", [3], character())
    assert [one.folded.attack for one in scene.combatants] == [1, 1, 1, 0]


def test_a_wound_does_not_stop_a_song():
    scene = singing("Morale", [3])
    scene.play(ORC_STRIKES, dice=[2, 3])
    assert (scene.lost("Mage"), scene["Orc"].folded.attack) == (8 - 5, 1)


@pytest.mark.parametrize(
    ("do", "words", "dice"),
    [("attack", {"target": "Orc"}, [2]), ("defend", {}, []), ("resist", {}, [])],
)
def test_any_other_action_ends_a_song(do, words, dice):
    scene = singing("Morale", [3])
    scene.play(order("Mage", do, **words), dice=dice)
    assert bears(scene, "Orc") == bears(scene, "Mage") == []


@pytest.mark.parametrize(("metres", "goes_on"), [(3, True), (4, False)])
def test_a_bard_may_move_3_metres(metres, goes_on):
    scene = Scene(mage(skills={"bard": 1}, songs="Morale", position=[0, 0]), orc(position=[20, 0]))
    scene.play(cast("Morale"), dice=[3])
    scene.play(order("Mage", "move", to=[-metres, 0]))
    assert scene.has("Mage", terms.SINGING) == goes_on


def test_silencing_the_bard_ends_the_song():
    scene = singing("Morale", [3], magic={"school": "spirit", "level": 3, "power": 9})
    scene.play(cast("Mute", "Mage", who="Orc"), dice=[3])
    assert bears(scene, "Orc") == []


def test_a_song_cannot_be_expanded():
    scene = singing("Peace", [6])
    assert "expand" in scene.refuses("Mage", "cast", "Peace (song)", expand={"boost": 1})


def test_a_song_on_the_mind_is_lost_on_the_mindless_and_resistance_is_not():
    assert bears(singing("Dance", [], traits="mind-immune"), "Orc") == []
    assert bears(singing("Resistance", [3], traits="mind-immune"), "Orc") == ["レジスタンス"]


def test_dancers_are_at_minus_4_and_have_only_holy_magic():
    magic = [{"school": school, "level": 1, "power": 3} for school in ("ancient", "holy")]
    scene = singing("Dance", [7], magic=magic)
    assert (scene["Orc"].folded.attack, scene["Orc"].folded.evasion) == (-4, -4)
    assert "Dance" in scene.refuses("Orc", "cast", "Energy Bolt", target="Mage")
    scene.play(cast("Cure Wounds", "Orc", who="Orc"), dice=[7])


def test_early_bird_wakes_sleepers_and_keeps_them_awake():
    scene = singing(
        "Early Bird", [3], character(conditions="asleep"), magic={"school": "spirit", "level": 4, "power": 9}
    )
    assert not scene.has("Ann", terms.ASLEEP)
    assert "no effect on Ann" in scene.play(cast("Sleep", "Ann", who="Orc"))


def test_those_who_march_act_last_with_their_evasion_unchanged():
    scene = singing("March", [7], agility=24)
    log = scene.play(ORC_STRIKES, order("Far", "defend"), dice=[12])
    assert log.index("Far:") < log.index("Orc:")
    assert scene["Orc"].numbers.evasion + 7 == 10


@pytest.mark.parametrize(("roll", "flees"), [(7, True), (6, False)])
def test_nostalgia_works_in_its_fourth_round_and_outlasts_the_song(roll, flees):
    scene = singing("Nostalgia", [roll])
    wait(scene, 2)
    assert not scene.has("Orc", terms.PANICKED)
    scene.play()
    assert scene.has("Orc", terms.PANICKED) == flees
    scene.play(order("Mage", "defend"))
    assert scene.has("Orc", terms.PANICKED) == flees


def test_a_lullaby_brings_sleep_after_12_rounds_and_then_needs_no_singing():
    scene = singing("Lullaby", [7])
    wait(scene, 10)
    assert not scene.has("Orc", terms.ASLEEP)
    scene.play()
    scene.play(order("Mage", "defend"))
    assert bears(scene, "Orc") == ["asleep"]


def test_a_lullaby_that_is_broken_off_comes_to_nothing():
    scene = singing("Lullaby", [7])
    wait(scene, 9)
    scene.play(order("Mage", "defend"))
    wait(scene, 2)
    assert bears(scene, "Orc") == []


def test_a_lullaby_is_lost_on_the_sleepless():
    assert bears(singing("Lullaby", [], traits="sleepless"), "Orc") == []


def mourned(roll):
    scene = singing("Requiem", [7], traits=["undead", "mind-immune"])
    wait(scene, 2)
    scene.play(dice=[roll])
    return scene


@pytest.mark.parametrize(("roll", "penalty"), [(2, 0), (3, 1), (4, 1), (5, 2), (6, 3)])
def test_a_requiem_slows_the_undead_while_it_is_sung(roll, penalty):
    scene = mourned(roll)
    assert (scene["Orc"].folded.attack, scene["Orc"].folded.evasion) == (-penalty, -penalty)
    scene.play(order("Mage", "defend"))
    assert scene["Orc"].folded.attack == 0


@pytest.mark.parametrize(
    ("roll", "condition"),
    [(7, terms.PANICKED), (9, terms.PANICKED), (10, terms.PARALYZED), (11, terms.PARALYZED)],
)
def test_a_requiem_drives_off_or_stills_the_undead(roll, condition):
    assert mourned(roll).has("Orc", condition)


def test_a_requiem_crumbles_the_undead_on_12():
    assert mourned(12)["Orc"].dead


def test_battle_song_is_for_the_priests_own_side():
    scene = Scene([mage(skills={"priest": 5}, god="Myrii"), character()], orc())
    scene.play(cast("Battle Song"), dice=[3])
    assert (scene["Ann"].folded.attack, scene["Orc"].folded.attack, spent(scene)) == (2, 0, 4)
