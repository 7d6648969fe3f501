"""What the log says of the GM's rulings, and the logs of earlier fights."""

import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.table import Store
from tests.saved import corpus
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


def test_the_log_names_each_expansion_and_calls_healing_by_its_name(store):
    priest = character(skills={"priest": 3}, mind=99)
    gm = Sitting(store, brawl([priest, character("Bea")]), own_dice=True)
    gm.set_points([0, 1], life=1)
    form = next(one for one in gm.table.action_forms(0) if "expansions" in one.title)
    spells = next(field for field in form.fields if field.key == "spell").options
    cure = next(key for key, name in spells.items() if name.startswith("Cure Wounds"))
    offer = gm.table.compose(0, form.key, {"spell": cure, "targets": [0, 1], "range": 2})
    gm.declare({0: offer.choice, 1: gm.offer("Bea", "wait").choice})
    asked = set()
    while gm.wanted:
        asked.add(gm.wanted)
        gm.roll(7)
    assert "Ann: healing roll" in asked
    assert any("Cure Wounds on Ann, Bea (number of targets ×2, range ×2)" in line for line in gm.log)
    with gunbai.language("ja"):
        (line,) = [line for line in gm.log if "キュアー・ウーンズ" in line]
    assert ("回復ロール" in line, "打撃" in line) == (True, False)


def test_the_log_gives_the_days_of_rest(store):
    gm = Sitting(store, brawl())
    gm.end_fight(Outcome.PEACE)
    gm.use("rest", days=3)
    assert texts(gm.players)[-1] == gm.log[-1] == "3 days pass."


def test_games_saved_in_the_first_format_have_their_earlier_fights_too(tmp_path):
    corpus.copy_into(tmp_path, 1)
    with Store(tmp_path) as old:
        tables = [old.table(one.id) for one in old.games()]
        continued = [table for table in tables if any(one.rounds for one in table.view().earlier)]
        assert {table.game.key for table in continued} == {"sword-world", "wizards-garden"}
        for table in continued:
            assert len(table.players_view().earlier) == len(table.view().earlier)
            assert "Fight 2" in table.log_text()
