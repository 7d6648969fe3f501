"""What holds of every line that a GM reads, in random fights of both games."""

import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.core.group import NOBODY
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.condition_book import situations
from tests.sword_world import random_encounters as sword_world
from tests.wizards_garden import random_encounters as wizards_garden

GAMES = {"sword-world": sword_world, "wizards-garden": wizards_garden}
FIGHTS = 15
CHOICES = 100
LATIN = re.compile(r"[A-Za-z]{3,}")


def fights(game):
    for seed in range(FIGHTS):
        with suppress(gunbai.BadInput):
            yield gunbai.Referee(gunbai.from_data(GAMES[game].encounter(Random(seed))), seed=seed)


def own_words(fight):
    """What the file and its monsters call things: such names are shown as they were written."""
    sheets = [one.sheet for one in fight.fighters]
    names = [one.name for one in fight.fighters]
    for sheet in (sheet for sheet in sheets if hasattr(sheet, "profile")):
        groups = (*sheet.lines, sheet.powers, sheet.armor, sheet.traits)
        powers = [power for group in groups for power in group]
        names += [*(power.name for power in powers), repr(sheet.profile), "veil", "itchy"]
    return set(LATIN.findall(" ".join(names)))


@cache
def read(game, language):
    """Each fight's log, its other text (sheets, offers and refusals), and its own words."""
    found = []
    with gunbai.language(language):
        for referee in fights(game):
            fight, random = referee.fight, Random(0)
            sheets = [referee.game.summarize(fight, who) for who in range(fight.headcount())]
            others = [text for sheet in sheets for text in (*map(" ".join, sheet.numbers), *sheet.notes)]
            for _choice in range(CHOICES):
                if fight.outcome is not Outcome.UNDECIDED:
                    break
                if fight.decider == NOBODY:
                    fight.advance()
                    continue
                offers = referee.game.tabletop().offers(fight, fight.candidates())
                others += [f"{one.label} {one.refusal}" for one in offers]
                fight.take(random.choice([one for one in offers if not one.refusal]).choice)
            found.append((referee.game.narrate(fight, fight.log.take_events()), others, own_words(fight)))
    assert sum(len(log) for log, _others, _own in found) > 100
    return found


@pytest.mark.parametrize("game", GAMES)
def test_japanese_has_no_english_but_the_users_own(game):
    for log, others, own in read(game, "ja"):
        assert [text for text in (*log, *others) if set(LATIN.findall(text)) - own - {"gunbai"}] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_japanese_log_has_one_register_and_one_colon(game):
    unwanted = re.compile(r"ま(す|せん|した)|です|ください|[:()]| 対 |\.\d\dm移動|\b0(\.[0-4])?m移動")
    assert [line for log, _others, _own in read(game, "ja") for line in log if unwanted.search(line)] == []


def test_english_shows_none_of_sword_worlds_keys():
    kinds = (words.OPTIONS, situations(), words.MONSTER_TRAITS, words.INTELLECTS, armory.ARMOR_CLASSES)
    keys = [english for kind in kinds for english, *_others in kind.spellings.values() if "-" in english]
    raw = re.compile("|".join([*keys, r"\b(chain|plate)\b(?! mail| armour)"]))
    assert [
        text
        for log, others, _own in read("sword-world", "en")
        for text in (*log, *others)
        if raw.search(text)
    ] == []
