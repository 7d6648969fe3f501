"""Whatever the GM rules about a foe, the players learn only what their characters could."""

import inspect
import re
from contextlib import suppress
from random import Random

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.table import Change, Table
from tests.sword_world.scene import character
from tests.table.random_gm import answers, place
from tests.table.sitting import WIZARD, Sitting, brawl, garden, texts
from tests.table.test_players_view import DRAKE, TROLL, names

FOES = {
    "sword-world": lambda: brawl(character(life=999), TROLL | {"count": 2}),
    "wizards-garden": lambda: garden([WIZARD | {"durability": 999}], [DRAKE | {"count": 2}], identify=True),
}
CORRECTIONS = {
    "sword-world": {"name": "Ogre", "unknown_name": "brute", "life": 5432, "agility": 1},
    "wizards-garden": {"name": "Ogre", "unknown_name": "brute", "durability": 5432},
}
TRUTHS = r"Troll|Drake|Ogre|brute|98\d\d|54\d\d"
FIRST_FOE = 1
TELLING = {"identify", "tell_correction", "reveal"}


def rulings(random, gm, game, who):
    """The arguments of each step of `Table` that is about one combatant."""
    form = random.choice(gm.table.forms(who) or [None])
    return {
        "set_points": ((), {"life": random.choice([9850, Change(-7), Change(2)])}),
        "end_condition": ((0,), {}),
        "put": ((place(random, gm.view),), {}),
        "hide": ((), {}),
        "reveal": ((), {}),
        "remove": ((), {}),
        "identify": ((), {}),
        "correct": ((gm.table.entry(who) | CORRECTIONS[game],), {}),
        "tell_correction": ((), {}),
        "cancel_declaration": ((), {}),
        "set_control": ((), {"by_hand": random.random() < 0.5}),
        "submit": ((form.key, answers(random, form)) if form else ("none", {}), {}),
    }


def rule_at_random(random, gm, game, who, but):
    """Yields after each ruling that was allowed."""
    for _ruling in range(25):
        with suppress(gunbai.BadInput):
            possible = rulings(random, gm, game, who)
            step = random.choice([one for one in [*possible, *["submit"] * 5] if one not in but])
            if step != "remove" or random.random() < 0.2:
                getattr(gm, step)(who, *possible[step][0], **possible[step][1])
                yield step


def test_every_ruling_on_a_combatant_is_tried_here(store):
    steps = inspect.getmembers(Table, inspect.isfunction)
    about_one = {
        name for name, step in steps if [*inspect.signature(step).parameters][1:3] == ["revision", "who"]
    }
    gm = Sitting(store, FOES["sword-world"]())
    assert (
        about_one - {"repeat", "follow_tactics", "set_rolls"}
        == rulings(Random(0), gm, "sword-world", FIRST_FOE).keys()
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", FOES)
class TestAnyRuling:
    def test_on_a_hidden_foe_shows_nothing(self, store, game, seed):
        gm = Sitting(store, FOES[game]())
        gm.add(gm.table.entry(FIRST_FOE) | {"name": "Lurker"}, Side.ENEMIES, hidden=True)
        before = gm.players
        for step in rule_at_random(Random(seed), gm, game, 3, but={"reveal"}):
            assert gm.players == before, step

    def test_on_an_unidentified_foe_keeps_its_name_and_numbers(self, store, game, seed):
        gm = Sitting(store, FOES[game]())
        for step in rule_at_random(Random(seed), gm, game, FIRST_FOE, but={"identify", "tell_correction"}):
            assert not re.search(TRUTHS, repr(gm.players) + gm.table.log_text()), step
            if step == "submit" and not gm.outcome:
                gm.play_on()

    def test_that_is_marked_secret_leaves_what_they_have_read(self, store, game, seed):
        gm = Sitting(store, FOES[game]())
        gm.identify(FIRST_FOE)
        for _step in range(3):
            gm.play_on()
        before, told = gm.players, len(gm.log)
        for step in rule_at_random(Random(seed), gm, game, FIRST_FOE, but=TELLING):
            if all(line.secret for line in [line for one in gm.view.log for line in one.lines][told:]):
                assert (texts(gm.players), gm.players.lore) == (texts(before), before.lore), step
                assert set(names(gm)) <= {card.name for card in before.cards}, step
            before, told = gm.players, len(gm.log)


def test_after_a_secret_correction_they_keep_the_block_that_they_learned_until_told(store):
    gm = Sitting(store, brawl(character(life=99), TROLL))
    gm.correct("Troll", TROLL | {"life": 5432})
    gm.identify("Troll")
    learned = gm.players
    assert ("life / resistance", "5432 / 73") in learned.lore[0].numbers
    gm.correct("Troll", TROLL | {"life": 4321, "agility": 1})
    gm.correct("Troll", TROLL | {"life": 3210, "agility": 1})
    assert (gm.players, gm["Troll"].untold) == (learned, True)
    gm.tell_correction("Troll")
    assert ("life / resistance", "3210 / 73") in gm.players.lore[0].numbers
    gm.undo()
    assert gm.players == learned


def test_the_line_of_an_identification_keeps_its_numbers(store):
    wolf = DRAKE | {"fame": 0}
    gm = Sitting(store, garden(enemies=[wolf], identify=True), own_dice=True)
    gm.roll(20)
    before = gm.players
    assert any(line.startswith("hound is Drake: durability 9876") for line in texts(before))
    gm.correct("Drake", wolf | {"durability": 5432, "name": "Ogre"})
    assert gm.players == before


def test_a_foes_curse_is_no_plainer_on_its_victims_card_than_in_the_log(store):
    gm = Sitting(store, garden(enemies=[DRAKE], identify=True))
    curse = {"name": "hex", "effect": "curse", "impact": 7, "lowers": "evasion", "duration": 5, "total": 60}
    gm.use("improvise", "Drake", "Wen", **curse)
    assert gm.conditions("Wen") == [("hex (curse 7 on evasion)", "5 rounds left")]
    assert [(one.label, one.left) for one in gm.players.cards[0].figure.conditions] == [("curse", "")]
    assert texts(gm.players)[-1].endswith(": hit, curse")
    with gunbai.language("ja"):
        assert texts(gm.players)[-1].endswith("：命中、呪詛")


def test_no_banner_announces_an_ambush_check(store):
    gm = Sitting(store, gunbai.load("worm-ambush"), own_dice=True)
    for _watcher in range(3):
        assert "ambush" in gm.wanted
        assert (gm.players.notice, texts(gm.players)) == ("", [])
        gm.roll(50)
