"""Whole pages of the book's monsters, pasted and then played."""

import re
from functools import cache
from pathlib import Path

import pytest

import gunbai
from gunbai.schema.words import narrow
from tests.encounters import HERO, melee

CASES = Path(__file__).parents[2] / "cases" / "typed"
SEEDS = 40


@cache
def pasted(case, renamed=False):
    """A renamed monster has no bundled one to borrow from."""
    text = (CASES / f"{case}-monsters.txt").read_text("utf-8")
    text = re.sub("(?m)^(.+)(?=\nモンスター・レベル)", r"\1改", text) if renamed else text
    return {entry["name"].removesuffix("改"): entry for entry in gunbai.read_blocks(text).entries}


def notes_in(entries):
    return {name: entry["notes"] for name, entry in entries.items() if "notes" in entry}


def assert_told(entry, patterns):
    """Each turns up in some fight. Both sides are given the life to last, and the party resists poorly."""
    abilities = HERO["abilities"] | {"life": 99, "mind": 40}
    sword = HERO["weapons"][0] | {"silver": True, "magic": 1}
    sheet = {"abilities": abilities, "weapons": [sword], "life_resistance": 3, "mind_resistance": 6}
    hero = (
        HERO | sheet | {"skills": {"fighter": min(10, entry["level"])}, "damage_reduction": 0, "evasion": 3}
    )
    encounter = melee([hero | {"name": name} for name in ("Al", "Bo", "Cy")], [entry | {"life": 99}])
    missing = set(patterns)
    for seed in range(SEEDS):
        referee = gunbai.Referee(encounter, seed=seed)
        referee.play_out()
        log = gunbai.fight_log(referee, reveal=True, markdown=False)
        missing = {pattern for pattern in missing if not re.search(pattern, log)}
        if not missing:
            return
    pytest.fail(f"Never told: {missing}\n{log}")


def test_the_classics_leave_nothing_out():
    classics = pasted("classic")
    assert (len(classics), notes_in(classics)) == (7, {})
    encounter = melee(enemies=classics.values())
    said = [note for who in range(1, 8) for note in encounter.game.summarize(encounter.opening, who).notes]
    assert not [note for note in said if "not played" in note]


def test_under_other_names_they_lack_only_what_the_block_does_not_say():
    assert notes_in(pasted("classic", renamed=True)) == {"アイアン・ゴーレム": ["一部の魔法に耐性"]}


@pytest.mark.parametrize(
    "retype",
    [
        narrow,
        lambda text: text.translate({code: code + 0xFEE0 for code in range(0x30, 0x3A)}),
        lambda text: text.replace("、", "，"),
        lambda text: text.replace("＝", "："),
        lambda text: text.replace("＝", " = ").replace("（", " （").replace("／", " ／ "),
        lambda text: re.sub("(毒性値|打撃力|追加ダメージ)", r"\1＝", text),
        lambda text: re.sub("(?m)(?<=.)\n(?!攻撃点|回避点|特殊能力|モンスター|$)", "、", text),
        lambda text: re.sub("(?m)(?<=.)\n(?!攻撃点|回避点|特殊能力|モンスター|$)", "　", text),
        lambda text: re.sub("(?m)(?<=.)\n(?!攻撃点|回避点|特殊能力|モンスター|$)", "\n・", text),
        lambda text: text.replace("特殊能力＝", "【特殊能力】\n"),
        lambda text: text.replace("、追加", "、\n追加").replace("、打撃力", "、\n打撃力"),
    ],
)
def test_the_classics_are_the_same_however_they_are_typed(retype):
    text = retype((CASES / "classic-monsters.txt").read_text("utf-8"))
    assert gunbai.read_blocks(text).entries == list(pasted("classic").values())


def uses(*names):
    return [{"when": "first-round", "do": "cast", "with": name} for name in names]


@pytest.mark.parametrize("renamed", [False, True])
@pytest.mark.parametrize(
    ("name", "tactic", "patterns"),
    [
        ("ワイバーン", None, [r"poison .* vs 14: failed → strike \(key 20,.* \+7 \(extra damage\)"]),
        ("マンティコア", uses("Wounds"), ["Wounds.* magic strength 15 ", "poison .* vs 13: failed"]),
        (
            "キマイラ",
            uses("Wounds"),
            ["Wounds.* magic strength 14 ", "poison .* vs 12: failed", "spreading” ends"],
        ),
        ("アイアン・ゴーレム", None, ["critical none"]),
        (
            "バンパイア",
            uses("Wounds"),
            [
                "Wounds.* magic strength 18 ",
                "gaze.* vs 17: failed → ..: paraly",
                r"mind drain → strike \(key 10,.* \+10 \(extra damage\)",
                "regenerates → .* regains 3 ",
            ],
        ),
        ("グルネル", uses("Energy Bolt"), ["Energy Bolt.* magic strength 14 ", "break free .* vs 12"]),
        (
            "レッサー・ドラゴン",
            uses("fire breath"),
            [r"fire breath.* 17 .*\(key 20,.* \+10 \(extra damage\)"],
        ),
    ],
)
def test_each_classic_plays_its_abilities(name, tactic, patterns, renamed):
    assert_told(pasted("classic", renamed)[name] | ({"tactic": tactic} if tactic else {}), patterns)


def test_the_dragon_roars():
    dragon = pasted("classic")["レッサー・ドラゴン"]
    assert_told(dragon | {"tactic": uses(dragon["powers"][0]["name"])}, ["roar.* 17 .*panic roll"])


def test_further_monsters_leave_out_only_summons_and_other_ways_to_move():
    assert notes_in(pasted("further")) == {
        "ジャイアント・アントライオン": ["移動速度 10／10（地中）"],
        "ジャイアント・クラブ": ["移動速度 10／10（水中）"],
        "シー・ウォーム": ["移動速度 5／5（水中）"],
        "マスター・マミー": ["マミーの召喚"],
    }


@pytest.mark.parametrize(
    ("name", "tactic", "patterns"),
    [
        ("スモール・バジリスク", uses("石化の視線"), ["gaze.* 15 .*: petrified", "blood → .* vs 15"]),
        ("アンデッド・ナイト", uses("視線"), [r"gaze.* 15 .*\+8 \(extra damage\).*\(mind "]),
        ("ジャイアント・アントライオン", None, [r"bloodsucking → strike \(key 10,.* \+5 "]),
        ("シー・ウォーム", None, [r"acid → strike \(key 10,.* \+5 "]),
        ("エスノア", None, [r"digestion → strike \(key 10,.* \+3 "]),
        ("マンドレイク", uses("絶叫"), ["scream.* 12 .*: stunned"]),
        ("マスター・マミー", None, ["curse → .* vs 16: failed"]),
    ],
)
def test_the_further_ones_play_theirs(name, tactic, patterns):
    assert_told(pasted("further")[name] | ({"tactic": tactic} if tactic else {}), patterns)
