import pytest

import gunbai
from gunbai.core.game import MonsterListing
from gunbai.sword_world.game import GAME as SWORD_WORLD
from gunbai.web.prepare.monster_search import matches
from gunbai.wizards_garden.game import GAME as WIZARDS_GARDEN


def found(sought, game=SWORD_WORLD):
    return {one.names[0] for one in game.monsters() if matches(one, sought)}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "sought",
    [
        "ゴブリン・ロード",
        "ゴブリンロード",
        "ｺﾞﾌﾞﾘﾝ･ﾛｰﾄﾞ",
        "ごぶりん　ろーど",
        "LORD gob",
        "ｇｏｂ 4",
    ],
)
def test_a_name_is_found_however_it_is_typed(sought, language):
    with gunbai.language(language):
        assert found(sought) == {"goblin lord"}


@pytest.mark.parametrize(
    "sought",
    ["undead 1", "アンデッド　１", "Lv.1 undead", "undead level 1", "アンデッド1レベル", "れべる1あんでっど"],
)
def test_a_kind_and_a_level_must_both_fit(sought):
    assert found(sought) == {"skeleton", "zombie"}


@pytest.mark.parametrize("sought", ["巨人 5-8", "巨人 ５～８", "巨人 8〜5", "巨人 5ー8", "巨人 lv5 lv6 lv8"])
def test_several_levels(sought):
    assert found(sought) == {"ogre", "troll", "hill giant"}


def test_other_spellings_the_other_game_and_no_search_at_all():
    assert found("竜牙兵") == {"skeleton warrior"}
    assert found("動物 5", WIZARDS_GARDEN) == {"Worm", "Cave Bear"}
    assert found("undead 99") == found("(") == found("9" * 5000) == set()
    assert len(found("")) == len(SWORD_WORLD.monsters())


def test_a_number_in_a_name_is_found_though_it_is_not_the_level():
    guard = MonsterListing("Guard 2")
    assert matches(guard, "guard 2")
    assert not matches(guard, "guard 3")
