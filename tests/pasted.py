"""Stat blocks as people paste them, and the entries that they stand for."""

import pytest

import gunbai

GOBLIN = """\
ゴブリン
モンスター・レベル＝2　知名度＝5
敏捷度＝13　移動速度＝8
出現数＝数体～数十体　出現頻度＝頻繁
知能＝低い　反応＝敵対的
攻撃点＝牙：9（2）　打撃点＝7
回避点＝10（3）　防御点＝5
生命点／抵抗値＝12／10（3）
精神点／抵抗値＝10／9（2）
特殊能力＝特になし
"""
GOBLIN_ENTRY = {
    "name": "ゴブリン",
    "level": 2,
    "fame": 5,
    "agility": 13,
    "move": 8,
    "intellect": "low",
    "attacks": [[{"name": "牙", "accuracy": 9, "damage": 7}]],
    "evasion": 10,
    "defense": 5,
    "life": 12,
    "life_resistance": 10,
    "mind": 10,
    "mind_resistance": 9,
}

ALTO = """\
アルト
器用度15(+2) 敏捷度12(+2) 知力13(+2) 筋力14(+2) 生命力18(+3) 精神力12(+2)
ファイター2、レンジャー1
"""
ALTO_ENTRY = {
    "name": "アルト",
    "abilities": {"dexterity": 15, "agility": 12, "intelligence": 13, "strength": 14, "life": 18, "mind": 12},
    "skills": {"fighter": 2, "ranger": 1},
}

# As the rules page has it, with its tabs and its doubled bracket, under a name.
WOLF = """\
ウルフ
LV：3\t不確定名：犬
耐久度：5\t敵対性：2\t知名度：3
回避値：6\t対魔値：0\t出現頻度：5
体力：+2\tサイズ：-1\t認識：+3
出現数\t数体〜十数体
攻撃力\t噛み付き(5/2)
備考\t嗅覚(3))
"""
WOLF_ENTRY = {
    "name": "ウルフ",
    "level": 3,
    "unknown_name": "犬",
    "durability": 5,
    "hostility": 2,
    "fame": 3,
    "evasion": 6,
    "anti_magic": 0,
    "frequency": 5,
    "vigor": 2,
    "size": -1,
    "awareness": 3,
    "appearing": "数体〜十数体",
    "attacks": [[{"name": "噛み付き", "accuracy": 5, "impact": 2}]],
    "senses": {"smell": 3},
}


def changed(block, old, new):
    assert old in block
    return block.replace(old, new)


def entry(text, **options):
    (only,) = gunbai.read_blocks(text, **options).entries
    return only


def refusal(text, **options):
    with pytest.raises(gunbai.BadInput) as caught:
        gunbai.read_blocks(text, **options)
    return str(caught.value)
