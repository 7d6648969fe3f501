from gunbai.core import codec
from gunbai.sword_world.state.intent import WAIT, Intent, Point
from gunbai.sword_world.state.terms import AIM_LEG, POWER_DAMAGE, Action
from tests.sword_world.scene import Scene, character, monster


def test_intents_that_say_the_same_are_equal():
    move = Intent(Action.MOVE, to=Point(100, 0))
    assert len({move, Intent(Action.MOVE, to=Point(100, 0)), codec.loads(codec.dumps(move))}) == 1
    assert move not in (
        Intent(Action.MOVE, to=Point(0, 100)),
        Intent(Action.DEFEND, to=Point(100, 0)),
        "move",
    )


def test_a_choice_in_words_is_found_among_the_listed_ones():
    scene = Scene(character(), monster())
    assert scene.game.choice(scene.fight, {"do": "attack", "options": "aim-leg"}) in scene.legal_choices()


def test_an_intent_prints_only_what_was_given():
    assert repr(WAIT) == "Intent(wait)"
    swing = Intent(Action.ATTACK, 1, POWER_DAMAGE | AIM_LEG, delay=True)
    assert repr(swing) == "Intent(attack, target=1, options=power-damage+aim-leg, delay=True)"


def test_a_copy_keeps_all_that_it_does_not_change():
    swing = Intent(Action.ATTACK, 1, AIM_LEG, item=2, hands=2, to=Point(100, 0), reconsider=True)
    plain = Intent(Action.ATTACK, 1, item=2, hands=2, to=Point(100, 0), reconsider=True, delay=True)
    assert swing.but(options=0, delay=True) == plain
