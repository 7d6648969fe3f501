"""Which holds end a fight."""

import os
from random import Random

import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.sword_world.rules.basics.movement import leave
from gunbai.sword_world.rules.basics.wounds import wound
from gunbai.sword_world.state.abilities import Tie
from gunbai.sword_world.state.fighter import Exit
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.terms import CHARMED
from tests.scenes import order
from tests.sword_world import random_encounters
from tests.sword_world.casters import cast, mage, orc
from tests.sword_world.scene import Scene, attack, character, encounter, monster

FIGHTS = int(os.environ.get("GUNBAI_RANDOM_FIGHTS", "60"))


def curse(condition, rounds):
    effect = {"conditions": condition}
    spell = {"name": "Curse", "school": "ancient", "cost": 1, "range": 10, "kind": "effect"}
    return spell | {"effect": effect, "rounds": rounds}


@pytest.mark.parametrize(
    ("spell", "metres", "won"),
    [("Sleep Cloud", 20, False), ("Binding", 5, False), ("Paralyze", 5, False), ("Sleep", 2, True)],
)
def test_only_a_hold_that_cannot_end_wins(spell, metres, won):
    scene = Scene(mage(position=[0, 0]), orc(position=[metres, 0]))
    scene.play(cast(spell, "Orc"), dice=[11])
    assert scene.fight.outcome is (Outcome.PARTY if won else Outcome.UNDECIDED)


@pytest.mark.parametrize(
    ("condition", "rounds", "won"),
    [
        ("paralyzed", 150, False),
        ("paralyzed", 360, True),
        ("bound", "until-dispelled", False),
        ("knocked-out", 2, False),
        ("knocked-out", 120, True),
    ],
)
def test_a_timer_wins_only_if_it_outlasts_the_fight(condition, rounds, won):
    scene = Scene(mage(), orc(), spells=[curse(condition, rounds)])
    scene.play(cast("Curse", "Orc"), dice=[11])
    assert scene.over == won


def test_a_party_that_a_ghouls_poison_holds_is_beaten():
    venom = {"toxicity": 30, "effect": {"conditions": "paralyzed"}, "delay": 1, "rounds": 8640}
    scene = Scene(character(), monster(attacks=[attack(poison=venom)]))
    scene.play(order("Orc", "attack"), dice=[3, 7, 7])
    assert not scene.over
    scene.play()
    assert (scene.fight.outcome, scene.fight.round) == (Outcome.ENEMIES, 2)


@pytest.mark.parametrize("surprise", ["none", "roll"])
def test_foes_asleep_in_camp_must_still_be_fought(surprise):
    scene = Scene(character(), monster(conditions="asleep"), surprise=surprise)
    scene.play(order("Ann", "attack", target="Orc"), dice=[3, 7])
    assert (scene.over, scene["Orc"].effects) == (False, ())


@pytest.mark.parametrize("allies", [[], [character()]], ids=["alone", "with one who cannot hurt it"])
def test_smart_does_not_hold_a_foe_for_ever_with_nobody_to_fell_it(allies):
    duel = encounter([mage(skills={"sorcerer": 5}), *allies], {"monster": "werewolf"})
    assert gunbai.simulate(duel, fights=30, seed=1, jobs=1).outcomes["draw"] == 0


def rejoins(fight, winners, losers):
    """Whether a loser can act again, once the winners have kicked each of them and walked away.

    One who is held for as long as a winner stands, as by Charm, would be freed by the walking away.
    """
    for one in fight.fighters:
        if any(
            active.effect.tie is Tie.SOURCE and active.effect.conditions & CHARMED for active in one.effects
        ):
            losers &= ~one.bit
    fight.outcome, fight.prolonged = Outcome.UNDECIDED, True
    for one in fight.fighters:
        if winners & one.bit:
            leave(fight, one, Exit.FLED)
        else:
            wound(fight, one, one, 0)
    last = fight.round + 50
    while fight.round < last and fight.outcome is Outcome.UNDECIDED:
        if fight.decider >= 0 and losers & fight.fighters[fight.decider].bit:
            return True
        fight.step() if fight.decider < 0 else fight.take(WAIT)
    return False


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_a_side_never_wins_while_a_foe_could_still_rejoin_the_fight(seed):
    random = Random(seed)
    data = random_encounters.encounter(random) | {"tactic": "smart"}
    spell = random.choice(["Sleep Cloud", "Binding", "Paralyze", "Fear", "Sleep"])
    caster = mage(tactic=[{"do": "cast", "with": spell}], magic_power=random.randint(4, 12))
    data[random.choice(["party", "enemies"])].append(caster)
    referee = gunbai.Referee(gunbai.from_data(data), seed=seed)
    referee.play_out()
    fight = referee.fight.copy()
    sides = (fight.party, fight.enemies) if fight.outcome is Outcome.PARTY else (fight.enemies, fight.party)
    assert fight.outcome is Outcome.DRAW or not rejoins(fight, *sides)
