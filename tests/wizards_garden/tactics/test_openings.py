"""`smart` keeps its opening choices from fight to fight, but only for the very same position."""

from gunbai.wizards_garden.state.choices import MOVES
from gunbai.wizards_garden.state.terms import MIDDLE, NEAR, Phase
from tests.wizards_garden.scene import Scene, attack, monster, spell, wizard

BO = wizard("Bo", weapons=[{"name": "sword", "impact": 3}], spells=[spell()], skills={"martial": 5})
WOLVES = monster(count=2, evasion=6, attacks=[[attack(accuracy=6, impact=3)]])


def test_a_move_is_thought_out_again_if_the_screen_is_hurt():
    scene = Scene([BO, wizard(spells=[spell()])], WOLVES, identify="known")
    scene.skip_to("Ann", Phase.MOVE)
    assert scene.fight.tactic_choice() is MOVES[MIDDLE]
    scene["Bo"].life = 2
    assert scene.fight.tactic_choice() is MOVES[NEAR]


def test_a_ward_is_thought_out_again_if_another_stands_in_front():
    ann = wizard(spells=[spell("ward", "ward", stops="physical")])
    scene = Scene([ann, BO, BO | {"name": "Cy"}], WOLVES, identify="known")
    scene.skip_to("Ann", Phase.DECLARE)
    for front in ("Bo", "Cy"):
        for name in ("Ann", "Bo", "Cy"):
            scene.fight.place(scene[name], NEAR if name == front else MIDDLE)
        assert scene.fight.tactic_choice().targets == scene[front].bit


def test_a_spell_is_thought_out_again_if_an_ally_has_declared_another():
    party = [wizard("Bo", spells=[spell("lull", "sleep")]), wizard(spells=[spell()])]
    foes = [monster(name, attacks=[[attack(accuracy=5, impact=4)]]) for name in "XY"]
    scene = Scene(party, foes, identify="known")
    scene.skip_to("Bo", Phase.DECLARE)
    bo = scene["Bo"]
    scene.step()
    for held, left in ("XY", "YX"):
        bo.declared = bo.use(bo.sheet.spells[0], scene[held].bit)
        assert scene.fight.tactic_choice().targets == scene[left].bit
