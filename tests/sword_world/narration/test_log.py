import re

import pytest

import gunbai
from gunbai.core.fight import Refusal
from gunbai.sword_world.state.reasons import Why
from gunbai.sword_world.state.terms import POWER
from tests.scenes import order
from tests.sword_world.casters import cast
from tests.sword_world.high_magic import bout, master
from tests.sword_world.scene import Scene, character, monster, weapon


def test_a_line_gives_the_dice_and_names_each_modifier():
    scene = Scene(character(conditions=["prone"]), monster(defense=5))
    log = scene.play(order("Ann", "attack", options="power-damage"), dice=[(4, 4), (6, 4), (1, 2)])
    assert log.splitlines()[0].split(" → ") == [
        "Ann: attack Orc with broadsword (power attack for damage)",
        "hit roll 2D[4,4]+4 -2 (prone) = 10 vs 10: hit",
        "strike (key 10, critical 10) 2D[6,4] gives 5, critical!",
        "2D[1,2] gives 1",
        "6 (table) +4 (extra damage) +2 (power attack for damage) -5 (defence): 7 damage to Orc (life 23)",
    ]


def test_the_japanese_log_uses_the_games_own_words_and_no_english():
    ann = character("アン", conditions=["prone"], weapons=[weapon("ブロード・ソード")])
    scene = Scene(ann, {"monster": "ゴブリン"})
    with gunbai.language("ja"):
        log = scene.play(order("アン", "attack", options=["強打", "脚狙い"]), dice=[10, 7])
    assert all(word in log for word in ("強打", "脚狙い", "転倒", "追加ダメージ", "防御点"))
    assert not re.search("[a-z]{3}", log)


def test_every_refusal_is_worded_in_both_languages():
    scene = Scene(character("アン"), monster("オーク"))
    for why in Why:
        refusal = Refusal(why, 0, "attack", 420, POWER)
        english = scene.game.explain(scene.fight, refusal)
        with gunbai.language("ja"):
            japanese = scene.game.explain(scene.fight, refusal)
        assert re.search("[a-z]{3}", english)
        assert not re.search("[a-z]{3}", japanese)


def test_japanese_names_the_total_and_the_target_and_leaves_out_a_shuffle():
    scene = Scene(character("アン"), monster("オーク", evasion=11), distance=2.03)
    with gunbai.language("ja"):
        log = scene.play(order("アン", "attack"), dice=[(4, 5), 7])
    assert "命中判定 2D[4,5]+4 = 達成値13／目標値11：命中" in log
    assert "移動" not in log


@pytest.mark.parametrize(
    ("caster", "spell", "target", "dice", "told"),
    [
        (master("bard", songs="Morale"), "Morale", None, [3], "Mage: sing Morale"),
        (master("sorcerer"), "Teleport", "Orc", [7], "Orc vanishes from the field"),
        (master("dark_priest"), "Poison (damage)", "Orc", [7, 7], "+12 (magic power): it lasts 17 rounds"),
        (master("sorcerer", rare_spells="Steal Mind"), "Steal Mind", "Orc", [7, 7], "Mage gains 3 mind"),
    ],
)
def test_a_spell_is_told_as_what_it_does(caster, spell, target, dice, told):
    assert told in bout(caster).play(cast(spell, target), dice=dice)
