import random

import pytest

import gunbai
from gunbai.core import codec
from tests.encounters import EXAMPLES, HERO, OGRE, melee, sudden_death


def test_a_person_can_choose_in_words():
    referee = gunbai.Referee(melee(enemies=[OGRE | {"count": 2}]), [(6, 6), (4, 5)], seed=1)
    referee.run()
    while referee.fight.round == 1:
        if referee.decider is referee.combatants[0]:
            referee.choose("attack", target="Ogre2")
        referee.step()
    # Key 16 gives 6 on a 9; Guy adds 5 and the ogre takes off 6.
    assert [one.life for one in referee.combatants[1:]] == [15, 10]


def test_words_that_name_nobody_are_malformed():
    referee = gunbai.Referee(melee(), seed=1)
    referee.run()
    with pytest.raises(gunbai.MalformedChoice):
        referee.choose("attack", target="Nobody")


def test_a_finished_fight_takes_no_choice():
    referee = gunbai.Referee(melee(), seed=1)
    referee.play_out()
    assert (referee.step(), referee.legal_choices()) == ([], [])
    with pytest.raises(gunbai.IllegalChoice, match="over"):
        referee.choose("attack")


def test_dice_that_run_out_in_mid_step_change_nothing():
    referee = gunbai.Referee(sudden_death(), [(6, 6)])
    with pytest.raises(gunbai.DiceWanted) as caught:
        referee.play_out()
    assert "Guy's" in referee.explain_dice(caught.value)
    assert referee.unused_dice == [[6, 6]]
    before = codec.dumps(referee.fight)
    with pytest.raises(gunbai.DiceWanted):
        referee.step()
    assert codec.dumps(referee.fight) == before


@pytest.mark.parametrize("name", EXAMPLES)
def test_any_legal_choices_lead_on_and_can_be_narrated(name):
    chooser = random.Random(1)
    referee = gunbai.Referee(gunbai.load(name), seed=1)
    for _ in range(60):
        referee.run()
        if not referee.over:
            choice = chooser.choice(referee.legal_choices())
            assert referee.describe(choice)
            assert referee.why_not(choice) is None
            referee.apply(choice)
    referee.play_out()
    with gunbai.language("ja"):
        japanese = referee.narrate()
    assert len(japanese) == len(referee.narrate())
    assert japanese != referee.narrate()


def test_playing_leaves_the_encounter_as_it_was():
    encounter = melee([HERO | {"count": 2}])
    before = codec.dumps(encounter.opening)
    gunbai.Referee(encounter).play_out()
    assert codec.dumps(encounter.opening) == before
