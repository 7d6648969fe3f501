"""Small encounters whose result follows from one rule."""

from pathlib import Path

import pytest

import gunbai
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome

CASES = Path(__file__).parent / "cases"


def case(name):
    return gunbai.load(CASES / f"{name}.yaml")


def told(name, *rolls):
    """The log of a fight that starts with these rolls."""
    referee = gunbai.Referee(case(name), list(rolls), seed=1)
    referee.play_out()
    return referee.narrate()


def played(loaded, fights):
    for seed in range(fights):
        fight = loaded.opening.copy(SeededDice(seed))
        fight.play_out()
        yield fight


def test_wolves_wake_from_a_short_sleep_and_win():
    # Two of twelve bites fell the wizard, who stops one time in seven.
    assert {(fight.outcome, fight.round) for fight in played(case("short-sleep"), 20)} == {
        (Outcome.ENEMIES, 2)
    }


def test_a_two_round_sleep_ends_nothing():
    for fight in played(case("party-naps"), 50):
        bram, sprite = fight.fighters
        assert (bram if fight.outcome is Outcome.ENEMIES else sprite).life <= 1


def test_one_who_is_put_to_sleep_for_two_rounds_wakes_and_fights_on():
    sprite = {"monster": "Lantern Sprite", "tactic": [{"do": "special", "with": "drowsy dust"}]}
    # Bram's sword misses and his shield fails, so he sleeps through rounds 2 and 3.
    referee = gunbai.Referee(
        gunbai.from_data({**case("party-naps").data, "enemies": [sprite]}), [99] * 3, seed=1
    )
    referee.play_out()
    lines = referee.narrate()
    assert lines[lines.index("Round 2") - 1].endswith("sleep, for 2 rounds")
    waking = lines.index("drowsy dust on Bram wears off.")
    assert lines[waking + 1] == "Round 4"
    assert any(line.startswith("Bram attacks") for line in lines[waking:])


def test_a_wolf_runs_down_a_wizard_at_long_who_then_strikes_back():
    lines = [line.split(":")[0] for line in told("bite-at-long", 99)]
    assert lines[:5] == [
        "Round 1",
        "wolf closes in on Wizard, who is now at near range.",
        "wolf attacks with bite → Wizard",
        "Round 2",
        "Wizard attacks with Sword → wolf",
    ]
    with gunbai.language("ja"):
        assert told("bite-at-long", 99)[1] == "wolfはWizardに詰め寄った。Wizardの間合いは近距離になる。"


def test_an_items_3_hits_a_shield_of_3():
    assert "fixed total 3 vs shield d100[42]/14 SL3: hit" in told("item-tie", 42)[1]


def test_sight_9_finds_an_archer_hiding_at_2():
    assert told("sight-spell", 99)[1:3] == [
        "A watches for an ambush: control d100[99]/14 SL0, but Hawk eye 9 vs hiding 2: success",
        "Nobody is taken by surprise.",
    ]


def test_archers_with_only_sight_shoot_blind():
    # A bow's 5 is stopped by shield 2 with success level 3 (42%), or with the spell's 2 by level 1 (70%).
    hidden = case("invisible")
    (wizard,) = hidden.data["party"]
    seen = gunbai.from_data(
        {**hidden.data, "party": [{**wizard, "running": [], "spells": wizard["spells"][:1]}]}
    )
    hits = [gunbai.compare_odds(one, "野盗の射手1").options[0].odds.hit for one in (seen, hidden)]
    assert hits == pytest.approx([0.58, 0.30])
    without, helped = (
        sum(fight.outcome is Outcome.PARTY for fight in played(one, 200)) for one in (seen, hidden)
    )
    assert helped > without + 20
