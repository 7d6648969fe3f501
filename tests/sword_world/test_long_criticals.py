"""Odds at low critical values, against the closed form of a strike roll's generating function.

If G(z) sums chance * z**points over the criticals of a roll, and E(z) over its other faces, then a run of
further rolls has E / (1 - G). Independent blows multiply. On the unit circle, two distributions' functions
differ by no more than all their chances do together.
"""

from cmath import exp
from itertools import accumulate
from pathlib import Path

import pytest

import gunbai
from gunbai.sword_world.rules.basics.rating import rating
from tests.sword_world.scene import Scene, character, monster, weapon
from tests.sword_world.test_odds import odds_of

TWO_DICE = {roll: (6 - abs(roll - 7)) / 36 for roll in range(2, 13)}
CIRCLE = [exp(1j * angle) for angle in (0, 0.0003, 0.004, 0.05, 0.7, 2.0, 3.1)]
CUT = 1e-12
SURE_HIT = 35 / 36


def blow(z, key, critical, extra=0):
    """Against no defence, missing only on double ones."""
    faces = {roll: chance * z ** rating(key, roll) for roll, chance in TWO_DICE.items()}
    again = sum(face for roll, face in faces.items() if roll >= max(3, critical))
    ends = sum(faces.values()) - again
    struck = ends - faces[2] + again * ends / (1 - again)
    return 1 - SURE_HIT + SURE_HIT * (TWO_DICE[2] + struck * z**extra)


def assert_follows(odds, function):
    for z in CIRCLE:
        assert abs(sum(chance * z**total for total, chance in odds.points.items()) - function(z)) < CUT


def keen(kind, key, critical, strength=3, **more):
    return weapon(kind, strength, key=key, critical=critical, accuracy=30, extra_damage=0, **more)


def against(*weapons, life=30, distance=0):
    return Scene(character(weapons=list(weapons)), monster(life=life, defense=0), distance=distance)


@pytest.mark.parametrize("critical", range(3, 14))
@pytest.mark.parametrize("key", [0, 17, 50])
def test_every_critical_value_is_exact_to_within_the_cut(key, critical):
    odds = odds_of(against(keen("dagger", key, critical)), "Ann", "attack")
    assert_follows(odds, lambda z: blow(z, key, critical))
    assert odds.fell == pytest.approx(odds.at_least(30), abs=CUT)


@pytest.mark.parametrize("critical", [3, 4])
def test_a_power_attack_lowers_the_critical_value_but_never_below_3(critical):
    odds = odds_of(against(keen("dagger", 10, critical)), "Ann", "attack", options="power-critical")
    assert_follows(odds, lambda z: blow(z, 10, 3))


@pytest.mark.parametrize("life", [5, 900])
def test_two_weapons_add_up(life):
    scene = against(keen("dagger", 20, 3), keen("dagger", 5, 4, carried="hand"), life=life)
    odds = odds_of(scene, "Ann", "attack", options=["two-weapons"])
    assert_follows(odds, lambda z: blow(z, 20, 3) * blow(z, 5, 4))
    assert odds.fell == pytest.approx(odds.at_least(life), abs=CUT)


def test_a_volley_adds_up():
    odds = odds_of(against(keen("dart", 3, 3, strength=1, count=5), distance=5), "Ann", "shoot", count=5)
    assert_follows(odds, lambda z: blow(z, 3, 3) ** 5)
    assert odds.hit == pytest.approx(1 - (1 - SURE_HIT) ** 5, abs=CUT)


def test_an_aimed_blow_trips_only_those_whom_it_wounds_and_leaves_standing():
    scene = Scene(character(weapons=[keen("dagger", 10, 3)]), monster(life=400, defense=0, body="humanoid"))
    odds = odds_of(scene, "Ann", "attack", options="aim-leg")
    resistance = scene["Orc"].sheet.life_resistance + 7
    # A monster's fixed resistance, less the damage, must reach 10.
    tripped = odds.at_least(max(1, resistance - 9)) - odds.at_least(400)
    assert odds.effects == {"prone": pytest.approx(tripped, abs=CUT)}


def test_certainty_keeps_the_best_of_its_rolls():
    sorcerer = character(skills={"sorcerer": 5}, weapons=["メイジ・スタッフ"], mind=24)
    scene = Scene(sorcerer, monster(life=99, level=1, mind_resistance=1))
    once, best = (
        odds_of(scene, "Ann", "cast", "エネルギー・ボルト", expand={"certainty": times}) for times in (1, 9)
    )

    def at_most(odds):
        """Once the casting roll, which only double ones fail, has been made."""
        sums = accumulate(odds.points.get(total, 0) for total in range(200))
        return [(chance - 1 / 36) / SURE_HIT for chance in sums]

    assert at_most(best) == pytest.approx([chance**9 for chance in at_most(once)], abs=10 * CUT)


def test_a_broadsword_of_critical_value_3_has_the_mean_of_35_criticals():
    encounter = gunbai.load(Path(__file__).parent.parent / "cases" / "critical-3.yaml")
    odds = gunbai.compare_odds(encounter, also=[{"do": "attack", "options": "power-damage"}]).options[0].odds
    [sword], ogre = encounter.opening.fighters[0].numbers.usual_attacks, encounter.opening.fighters[1].sheet
    hit = sum(chance for roll, chance in TWO_DICE.items() if roll + 3 + 2 >= 11)
    # The rolls go on until double ones, so there are 36 of them on average. Fighter 3 and strength 18 add 6.
    struck = 36 * sum(chance * rating(sword.key, roll) for roll, chance in TWO_DICE.items())
    assert 6 + 2 + rating(sword.key, 3) >= ogre.reduction
    assert odds.mean == pytest.approx(hit * (struck + 35 / 36 * (6 + 2 - ogre.reduction)), abs=1e-7)
