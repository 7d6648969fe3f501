"""What the log says of the GM's rulings, and the logs of earlier fights."""

import pytest

from gunbai.core.fight import Outcome
from gunbai.table import Store
from tests.sword_world.scene import character, monster
from tests.table.sitting import BEAST, Sitting, brawl, garden, texts


def test_every_fight_of_a_game_stays_in_both_logs(store, tmp_path):
    gm = Sitting(store, brawl(character(life=99), monster(life=99), title="Orc den"))
    played = []
    for title in ("Orc hall", "Orc throne"):
        gm.play_on()
        gm.set_points("Orc", life=77)
        gm.end_fight(Outcome.PEACE)
        played.append((gm.view.log, gm.players.log))
        gm.next_fight(brawl(enemies=monster(life=99), title=title))
        gm.proceed()
    with Store(tmp_path) as reopened:
        table = reopened.table(gm.table.id)
        ours, theirs = table.view().earlier, table.players_view().earlier
    assert [(one.rounds, other.rounds) for one, other in zip(ours, theirs, strict=True)] == played
    assert [one.title for one in (*ours, *theirs)] == [
        "Fight 1: Orc den",
        "Fight 2: Orc hall",
        "Fight 1",
        "Fight 2",
    ]
    assert gm.table.log_text(reveal=True).count("[Secret] GM: Orc’s life points") == 2
    assert gm.table.log_text().count("Ann: attack ???") == 2
    assert "Orc" not in gm.table.log_text()
    gm.undo()
    gm.undo()
    assert (gm.view.earlier, gm.view.log) == (ours[:1], played[1][0])


def test_a_correction_says_what_it_changed(store):
    gm = Sitting(store, brawl(enemies=monster(defense=2)))
    gm.correct("Orc", monster(defense=5, name="Ogre"))
    assert gm.log[-1] == "GM: Ogre’s sheet is corrected: name Orc → Ogre; defence 2 → 5"
    gm = Sitting(store, garden())
    gm.correct("Wolf", BEAST | {"evasion": 4})
    assert gm.log[-1] == "GM: Wolf’s sheet is corrected: evasion 2 → 4"
    assert not any("corrected" in line for line in texts(gm.players))


@pytest.mark.parametrize(
    ("rounds", "left"), [(18, "18 rounds"), (60, "10 minutes"), (360, "60 minutes"), (8640, "24 hours")]
)
def test_a_long_time_is_told_by_the_clock(store, rounds, left):
    """A round is ten seconds."""
    gm = Sitting(store, brawl())
    gm.use("modifier", "Ann", name="hex", rounds=rounds)
    assert gm.conditions("Ann") == [("hex", f"{left} left")]
