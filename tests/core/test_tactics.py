import pytest

from gunbai.core.dice import ScriptedDice
from gunbai.core.group import NOBODY, only
from gunbai.core.tactics import Pick, When, holds, pick
from gunbai.schema.tactics import CONDITIONS, PICKS
from tests.encounters import HERO, OGRE, melee


@pytest.fixture
def fight():
    """Guys 0 and 1, with 18 life, against ogres 2, 3 and 4, of whom 3 is frail."""
    return melee([HERO | {"count": 2}], [OGRE, OGRE | {"life": 4}, OGRE]).opening


def fell(fight, *indexes, dead=False):
    for index in indexes:
        one = fight.combatant(index)
        one.life, one.fell, one.dead = 0, True, dead
        fight.standing &= ~only(index)


def holding(fight):
    return {when for when in When if holds(when, fight, fight.combatant(0))} - {
        When.ENGAGED,
        When.NOT_ENGAGED,
    }


def test_every_word_can_be_typed():
    assert (set(CONDITIONS), set(PICKS)) == (set(When), set(Pick))


def test_what_holds_at_the_start(fight):
    assert holding(fight) == {
        When.ALWAYS,
        When.FIRST_ROUND,
        When.OUTNUMBERED,
        When.SEVERAL_FOES,
        When.MIND_ABOVE_HALF,
        When.UNHURT,
        When.NO_FOE_HELPLESS,
    }


@pytest.mark.parametrize(
    ("who", "life", "now_holding"),
    [
        (0, 9, {When.HURT, When.ALLY_HURT}),
        (0, 8, {When.HURT, When.ALLY_HURT, When.BELOW_HALF, When.ALLY_BELOW_HALF}),
        (1, 8, {When.ALLY_HURT, When.ALLY_BELOW_HALF}),
        (2, 1, set()),
    ],
)
def test_exactly_half_is_not_below_half_and_oneself_is_an_ally(fight, who, life, now_holding):
    before = holding(fight)
    fight.combatant(who).life = life
    assert holding(fight) - before == now_holding


@pytest.mark.parametrize("dead", [False, True])
def test_the_dead_are_past_help(fight, dead):
    fell(fight, 1, dead=dead)
    assert When.ALONE in holding(fight)
    assert (When.ALLY_DOWN in holding(fight)) is not dead


@pytest.mark.parametrize(
    ("fallen", "expected"),
    [
        ([2], {When.ONE_DOWN, When.LEADER_DOWN}),
        ([3], {When.ONE_DOWN}),
        ([2, 3], {When.ONE_DOWN, When.LEADER_DOWN, When.HALF_DOWN}),
    ],
)
def test_the_leader_is_the_first_of_a_side_and_half_of_three_is_two(fight, fallen, expected):
    fell(fight, *fallen, dead=True)
    losses = (When.ONE_DOWN, When.LEADER_DOWN, When.HALF_DOWN)
    assert {when for when in losses if holds(when, fight, fight.combatant(4))} == expected


def test_only_standing_foes_count(fight):
    fell(fight, 2, 3)
    assert holding(fight) & {When.LAST_FOE, When.SEVERAL_FOES, When.OUTNUMBERED} == {When.LAST_FOE}


def test_the_weakest_unknown_foe_is_the_one_seen_to_be_wounded(fight):
    fight.combatant(4).life -= 1
    fight.identified = 0
    assert pick(Pick.WEAKEST, fight, fight.combatant(0), fight.enemies) == 4
    fight.identified = fight.enemies
    assert pick(Pick.WEAKEST, fight, fight.combatant(0), fight.enemies) == 3


def test_a_random_pick_rolls_one_die(fight):
    fight.dice = ScriptedDice([2])
    assert pick(Pick.RANDOM, fight, fight.combatant(0), fight.enemies) == 3
    assert fight.dice.throws == []


@pytest.mark.parametrize("how", Pick)
def test_nobody_is_picked_from_an_empty_group(fight, how):
    assert pick(how, fight, fight.combatant(0), 0) == NOBODY
