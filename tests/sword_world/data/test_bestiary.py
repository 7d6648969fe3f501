"""The bundled monsters, against the game's own blocks."""

import re
from pathlib import Path

import pytest

from gunbai.sword_world.game import GAME
from gunbai.sword_world.schema.bestiary import BESTIARY, FOLDER
from gunbai.sword_world.state import terms
from tests.sword_world.scene import character, encounter

# Level, 知名度, 敏捷度/移動速度, 攻撃点:打撃点 (a bar between lines), 回避点, 防御点,
# and life and mind with their resistances.
MONSTERS = {
    "コボルド": "1 6 14/8 8:5|8:5 10 3 8/8 8/8",
    "犬": "1 3 15/20 8:4 9 4 12/7 5/7",
    "インプ": "1 12 14/7 8:4 9 3 8/8 14/9 dark 1/3",
    "スケルトン": "1 10 14/14 8:4|8:2 9 3 7/8 0/9",
    "ゴブリン": "2 5 13/8 9:7|9:7 10 5 12/10 10/9",
    "ホブゴブリン": "3 8 12/8 10:10|10:10 11 7 15/11 12/11",
    "ゴブリン・シャーマン": "3 10 13/8 10:8|10:8 11 6 12/11 15/11 spirit 3/5 dark 1/3",
    "ダークエルフ": "3 11 19/19 9:6|9:4 12 6 10/10 17/15 spirit 3/6 dark 1/4",
    "グール": "3 10 14/14 10:9,11:8,11:8 11 5 14/11 10/10",
    "グリズリー": "3 6 14/21 10:12,11:11,11:11|10:12,11:10 10 7 22/12 7/10",
    "ゴブリン・ロード": "4 10 12/10 11:11|11:11 12 7 18/13 15/12",
    "ワーウルフ": "4 8 16/24 11:12 12 8 20/13 14/12",
    "オーガー": "5 10 10/15 13:12|13:12 11 8 21/14 10/12",
    "トロール": "6 11 12/24 14:13 13 11 21/15 14/14",
    "ミノタウロス": "6 12 10/15 13:16|15:14 12 10 25/16 10/13",
    "グリフォン": "6 12 14/6 14:15,14:15,13:15 13 10 26/16 14/14",
    "山賊": "1 5 10/10 8:5|8:3 8 4 10/8 10/8",
    "兵士": "1 5 12/12 8:5|8:3 9 5 12/9 12/9",
    "闇の神官": "1 10 12/12 8:5|8:3 9 4 12/9 12/9 dark 1/3",
    "ピクシー": "1 12 14/4 8:2|8:0 10 3 7/8 15/9 spirit 2/4",
    "ウルフ": "1 5 16/24 8:5 9 4 14/9 6/8",
    "ゾンビ": "1 9 7/7 8:4 8 3 19/10 0/9",
    "ウィル・オー・ウィスプ": "2 12 18/20 - 12 0 1/8 0/10",
    "シェイド": "2 12 18/20 - 12 0 1/8 0/10",
    "ジャイアント・センティピード": "2 7 10/12 9:6 10 6 16/10 5/8",
    "ジャイアント・リザード": "2 8 13/13 9:8,10:7,10:7 9 6 14/10 9/9",
    "軍馬": "2 5 12/30 8:10 9 5 18/11 10/9",
    "バンパイア・バット": "2 10 19/20 9:5 10 4 11/9 6/9",
    "クリーピング・ツリー": "2 10 11/12 9:5 8 6 25/12 0/10",
    "オーク": "2 13 14/14 10:6 10 6 12/10 0/10",
    "山賊の頭目": "3 5 12/12 10:7|10:5 11 6 12/11 12/11",
    "闇司祭": "3 10 14/14 10:8|10:6 11 7 14/11 14/11 dark 3/5",
    "ハーピィ": "3 13 16/6 11:6 11 6 9/10 12/11",
    "メデューサ": "3 12 14/14 10:7 11 5 14/11 18/12",
    "レッサー・バンパイア": "3 13 14/14 10:5 11 5 14/11 14/11",
    "ストーン・サーバント": "3 15 12/12 11:13 11 8 16/11 0/11",
    "ボーン・サーバント": "3 15 12/18 11:9|11:8 11 5 15/11 0/11",
    "ガーゴイル": "3 12 12/10 10:10,11:9 11 8 16/11 10/10",
    "サラマンダー": "4 12 10/6 - 11 6 10/11 20/13",
    "シルフ": "4 12 10/18 - 11 6 10/11 20/13 spirit 4/6",
    "ノーム": "4 12 10/6 - 11 6 10/11 20/13 spirit 4/5",
    "フラウ": "4 12 10/18 - 12 6 10/11 20/13 spirit 4/6",
    "コカトリス": "4 15 11/10 11:9 11 7 16/12 8/11",
    "スキュラ": "4 13 12/12 11:12,11:12,11:12,11:12,11:12,11:12 11 7 18/13 15/12 spirit 4/6",
    "ジャイアント・トード": "4 11 8/10 10:7 10 6 21/13 6/11",
    "パイソン": "4 8 9/12 12:10 9 8 20/13 8/11",
    "ワイト": "4 12 14/14 12:9 12 6 14/12 14/12",
    "ヘッドレス・ホース": "4 14 12/30 10:12 11 7 20/13 0/12",
    "チャリオット": "4 14 16/30 14:15 13 8 30/15 0/12",
    "騎士": "5 5 14/14 12:10|12:8 13 10 14/13 14/13",
    "闇の高司祭": "5 10 16/16 12:11|12:9 13 9 16/13 16/13 dark 5/7",
    "ドライアード": "5 12 19/19 12:6 14 7 10/12 20/14 spirit 5/7",
    "キマイラ": "5 13 12/12 12:15,12:13 12 9 24/15 18/14 dark 5/7",
    "ノーブル・リザードマン": "5 15 14/10 13:10|13:8 14 10 20/14 14/13 dragon 5/7",
    "操られた樹木": "5 15 6/6 12:10 12 7 30/15 0/12",
    "スケルトン・ウォリアー": "5 14 18/14 12:11|12:9 14 10 16/13 0/13",
    "ヘルハウンド": "5 14 15/18 12:12 12 8 16/13 12/13",
    "グルネル": "5 13 14/15 12:13,12:13|12:13,12:13 12 9 22/14 20/14 ancient 5/7 dark 3/5",
    "ダークエルフ・リーダー": "6 11 19/19 12:9|12:7 15 9 10/13 17/18 spirit 6/9 dark 5/8",
    "マンティコア": "6 12 10/21 13:15,13:17 12 10 23/15 18/15 dark 5/8",
    "ジャイアント・ウェブスピナー": "6 12 14/14 13:16|14:0 13 8 25/16 8/13",
    "マミー": "6 14 10/14 14:8 13 8 7/13 0/14",
    "ワイバーン": "7 10 18/8 14:17,15:16,15:16,14:16 13 11 25/17 14/15",
    "デュラハン": "7 14 16/16 14:14|14:12 15 12 20/16 20/16",
    "ヒル・ジャイアント": "8 12 8/16 16:17 13 12 35/19 16/16",
    "バジリスク": "8 9 12/10 15:18 14 12 25/18 12/16",
    "ワーム": "8 18 12/35 15:18,15:17 14 11 25/18 16/16",
    "レイス": "8 14 24/24 - - - - 16/16 ancient 8/11",
    "スペクター": "5 14 24/24 - - - - 20/14",
    "ギズモ": "3 15 10/13 10:0 10 5 14/11 0/11",
    "レプラコーン": "4 12 18/16 11:7 14 6 10/11 20/13 spirit 4/6",
    "ロック・ワーム": "5 10 5/12 13:0 10 10 28/15 9/12",
    "バグベアード": "9 15 11/15 17:18 16 12 27/19 17/17",
    "アイアン・ゴーレム": "9 12 6/8 17:19 14 14 50/23 0/17",
    "ヒュドラ": "10 13 9/12 17:20,17:20,17:20,17:20,17:20,17:20,17:20,17:20,17:20 15 14 54/25 10/17",
    "レッサー・ドラゴン": "10 10 10/10 17:22,18:21,18:21,17:21 15 15 50/24 20/19",
    "バンパイア": "10 13 20/20 17:14 19 12 26/20 26/20 dark 8/11",
    "ファイア・ジャイアント": "11 12 9/20 19:21 16 15 45/24 15/19 spirit 7/9",
    "イーグル": "2 6 18/8 9:5,10:5 11 5 16/10 7/9",
    "イリュージョナリー・ビースト": "8 16 18/99 16:15,16:15 17 13 18/17 0/17",
    "エルダー・ドラゴン": "15 10 10/10 22:28,23:27,23:27,22:27 20 21 70/32 30/26 ancient 10/13 dragon 10/13",
}


def sheet_of(name):
    return encounter(character(), {"monster": name}).opening.fighters[1].sheet


@pytest.mark.parametrize("name", MONSTERS)
def test_the_monster_table(name):
    it = sheet_of(name)
    lines = "|".join(",".join(f"{one.accuracy + 7}:{one.damage}" for one in line) for line in it.lines)
    body = f"{it.evasion + 7} {it.reduction} {it.life}/{it.life_resistance + 7}"
    if it.traits & terms.BODILESS:
        body = "- - -"
    magic = "".join(f" {one.school.value} {one.level}/{one.power}" for one in it.magic)
    head = f"{it.level} {it.fame} {it.agility}/{it.move}"
    block = f"{head} {lines or '-'} {body} {it.mind}/{it.mind_resistance + 7}"
    assert block + magic == MONSTERS[name]


def test_nothing_is_left_out_but_a_disease():
    fight = encounter(character(), [{"monster": name} for name in MONSTERS]).opening
    assert GAME.left_out(fight) == ["ワーウルフ: infection (intensity 7) (not played; the GM applies it)"]


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("troll", ("camouflage", "13")),
        ("giant toad", ("limb", "defence 4, life 7")),
        ("dullahan's chariot", ("depends on", "dullahan ×1, headless horse ×2")),
        ("wraith", ("life / resistance", "-")),
    ],
)
def test_a_summary_shows_what_is_peculiar(name, row):
    assert row in GAME.summarize(encounter(character(), {"monster": name}).opening, 1).numbers


def test_the_table_holds_every_bundled_monster():
    assert sorted(one.names[1] for one in BESTIARY.listed()) == sorted(MONSTERS)


def test_every_file_is_read_and_no_name_means_two_monsters():
    assert set(FOLDER.glob("*.y*ml")) == set(BESTIARY.files)
    for index, spellings in BESTIARY.names.spellings.items():
        assert {BESTIARY.names.read(name) for name in spellings} == {index}


def test_the_manual_lists_each_monster_with_its_level_under_its_kind():
    manual = (Path(__file__).parents[3] / "docs" / "sword-world-monsters.md").read_text(encoding="utf-8")
    rows = {}
    for one in BESTIARY.listed():
        rows.setdefault(" ".join(one.kinds), []).append(f"{one.names[0]} {one.names[1]} {one.level}")
    table = dict(re.findall(r"^\| ([^|]+) \| ([^|]+\d) \|$", manual, re.MULTILINE))
    assert table == {kind: ", ".join(monsters) for kind, monsters in rows.items()}
