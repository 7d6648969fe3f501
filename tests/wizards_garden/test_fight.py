import subprocess
import sys
from fractions import Fraction
from functools import cache

import pytest

import gunbai
from gunbai.core.fight import Outcome
from tests.scenes import order
from tests.wizards_garden.scene import Scene, attack, encounter, monster, spell, wizard


def decisions(scene, count):
    seen = []
    for _ in range(count):
        seen.append(f"{scene.decider.name} {scene.fight.phase.value}")
        scene.choose("pass")
        scene.run()
    return seen


def test_a_phased_round_has_both_sides_in_each_step():
    scene = Scene(wizard(), [wizard("Foe"), monster()])
    assert decisions(scene, 8) == [
        *("Ann move", "Foe move", "Beast move"),
        *("Ann declare", "Foe declare"),
        *("Ann melee", "Foe melee", "Beast melee"),
    ]
    assert scene.fight.round == 2


def test_an_alternating_round_gives_each_side_a_whole_turn():
    scene = Scene(wizard(), wizard("Foe"), rules={"round": "alternating"})
    assert decisions(scene, 5) == ["Ann move", "Ann declare", "Ann melee", "Foe move", "Foe declare"]
    assert scene.fight.round == 1
    assert decisions(scene, 2) == ["Foe melee", "Ann move"]
    assert scene.fight.round == 2


def test_everyone_starts_at_middle_and_may_move_to_any_band():
    assert encounter(wizard(), monster()).opening.fighters[0].band == 1
    assert Scene(wizard(), monster()).play(order("Ann", "move", to="long"))[0] == "Ann moves to long range."


def test_only_one_who_starts_a_move_at_long_may_flee():
    scene = Scene(wizard(), monster(band="middle"))
    assert "only from long range" in scene.refuses("Beast", "flee")
    scene.play(order("Beast", "move", to="long"))
    assert scene.play(order("Beast", "flee")) == ["Beast flees.", "The party wins."]
    assert not scene["Beast"].fell


def test_one_who_surrenders_is_out_of_the_fight():
    scene = Scene([wizard(), wizard("Bo")], monster(attacks=[[attack()]]))
    scene.play(order("Ann", "surrender"))
    assert scene.refuses("Beast", "attack", target="Ann") == "Ann has left the fight."
    scene.skip_to("Bo", scene.fight.phase.MOVE)
    scene.choose("surrender")
    assert scene.fight.outcome is Outcome.ENEMIES


def test_a_fight_undecided_after_round_200_is_a_draw():
    referee = gunbai.Referee(encounter(monster("Rock"), monster(), tactic="basic"), [])
    referee.play_out()
    assert referee.narrate()[-1] == "Undecided after round 200: a draw."


def wins(loaded, fights):
    return gunbai.simulate(loaded, fights=fights, seed=1, jobs=1).as_json()["outcomes"]["party"] / fights


def test_the_wolves_lose_about_95_fights_in_100():
    assert wins(gunbai.load("wolves"), 4000) == pytest.approx(0.95, abs=0.015)


def test_a_duel_is_won_as_often_as_its_markov_chain_says():
    # At ability 14, success levels of 1, 3 and 4 or more have chances of 70%, 42% and 28%.
    # The spell needs 1 (3 + SL - 4 against 0) and does 2; the sword needs 4 (2 + SL against 6) and does 1.
    # The bite is stopped by 3 (2 + SL against 5) and does 2.
    bolt, sword, bite = Fraction(70, 100), Fraction(28, 100), 1 - Fraction(42, 100)

    @cache
    def chance(ann, beast):
        """Of winning from the start of a round. A round in which all three miss is played again."""
        total = Fraction(0)
        for dealt, p in [
            (3, bolt * sword),
            (2, bolt * (1 - sword)),
            (1, (1 - bolt) * sword),
            (0, (1 - bolt) * (1 - sword)),
        ]:
            if beast - dealt <= 1:
                total += p
                continue
            total += p * bite * (chance(ann - 2, beast - dealt) if ann - 2 > 1 else 0)
            total += p * (1 - bite) * (chance(ann, beast - dealt) if dealt else 0)
        return total / (1 - (1 - bolt) * (1 - sword) * (1 - bite))

    ann = wizard(
        durability=6,
        skills={"shield": 2, "martial": 2},
        techniques={"create": 3},
        spells=[spell(impact=4, **{"class": 4})],
        weapons=[{"name": "sword", "impact": 1}],
    )
    beast = monster(durability=9, evasion=6, vigor=2, size=-1, attacks=[[attack(accuracy=5, impact=2)]])
    exact, fights = float(chance(6, 9)), 6000
    error = (exact * (1 - exact) / fights) ** 0.5
    assert wins(encounter(ann, beast, tactic="basic"), fights) == pytest.approx(exact, abs=3.5 * error)


def test_a_worker_can_load_the_engine_without_pydantic():
    check = "import sys, gunbai.wizards_garden.fight; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
