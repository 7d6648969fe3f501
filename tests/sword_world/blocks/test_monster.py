import pytest

import gunbai
from tests.pasted import GOBLIN, GOBLIN_ENTRY, changed, entry, refusal

ATTACK = "攻撃点＝牙：9（2）　打撃点＝7"


def attacks(text):
    lines = entry(changed(GOBLIN, ATTACK, text))["attacks"]
    return [[(one.get("name"), one["accuracy"], one["damage"]) for one in line] for line in lines]


def extras(old, new):
    read = entry(changed(GOBLIN, old, new))
    return {key: value for key, value in read.items() if GOBLIN_ENTRY.get(key) != value}


def test_the_books_block_gives_the_books_numbers():
    assert entry(GOBLIN) == GOBLIN_ENTRY


def test_a_block_may_be_in_english():
    text = """Goblin
        Monster level: 2, Fame: 5, Agility: 13, Move: 8, Intellect: low
        Attack points: fangs 9 (2), Strike points: 7
        Evasion points: 10 (3), Defence points: 5
        Life points / resistance: 12 / 10 (3), Mind points / resistance: 10 / 9 (2)
        Special abilities: none"""
    fangs = [[{"name": "fangs", "accuracy": 9, "damage": 7}]]
    assert entry(text) == GOBLIN_ENTRY | {"name": "Goblin", "attacks": fangs}


@pytest.mark.parametrize(
    "typed",
    [
        "生命点＝12／10",
        "生命点12　抵抗値10(3)",
        "生命点：12　生命抵抗値：10",
        "生命点 / 抵抗値 = 12 / 10 (3)",
    ],
)
def test_life_and_its_resistance_may_be_together_or_apart(typed):
    assert extras("生命点／抵抗値＝12／10（3）", typed) == {}


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("攻撃点＝9　打撃点＝7", [[(None, 9, 7)]]),
        ("攻撃点9(2) 打撃点7", [[(None, 9, 7)]]),
        ("攻撃点＝武器：9（2）　打撃点＝7", [[("武器", 9, 7)]]),
        ("攻撃点＝9（武器）　打撃点＝7", [[("武器", 9, 7)]]),
        ("攻撃点＝牙：10／爪：11／爪：11　打撃点＝9／8／8", [[("牙", 10, 9), ("爪", 11, 8), ("爪", 11, 8)]]),
        (
            "攻撃点＝牙：10（3）／爪：11（4）×2　打撃点＝9／8×2",
            [[("牙", 10, 9), ("爪", 11, 8), ("爪", 11, 8)]],
        ),
        ("攻撃点＝爪×2：11　打撃点＝8／8", [[("爪", 11, 8), ("爪", 11, 8)]]),
        ("攻撃点＝武器：13　打撃点＝16\n攻撃点＝角：15　打撃点＝14", [[("武器", 13, 16)], [("角", 15, 14)]]),
        ("攻撃点＝武器：13　打撃点＝16\n　　　＝角：15　　　　＝14", [[("武器", 13, 16)], [("角", 15, 14)]]),
        ("打撃点＝7\n攻撃点＝9", [[(None, 9, 7)]]),
        ("攻撃点＝武器か牙：9（2）　打撃点＝7", [[("武器", 9, 7)], [("牙", 9, 7)]]),
        ("攻撃点＝かぎ爪：9　打撃点＝7", [[("かぎ爪", 9, 7)]]),
        ("攻撃点＝体当たりかみつき：9　打撃点＝7", [[("体当たりかみつき", 9, 7)]]),
        ("攻撃点＝牙（3回）：11（4）　打撃点＝12", [[("牙", 11, 12)] * 3]),
        ("攻撃点＝触手：9×12／牙：10　打撃点＝5／8", [[*[("触手", 9, 5)] * 12, ("牙", 10, 8)]]),
        ("攻撃点＝なし　打撃点＝なし", []),
    ],
)
def test_attacks_on_a_line_all_strike_and_lines_are_alternatives(typed, lines):
    assert attacks(typed) == lines


def test_an_attacks_name_says_that_it_strangles_or_is_a_weapon():
    read = entry(changed(GOBLIN, ATTACK, "攻撃点＝締め：9／ダガー：9　打撃点＝7／7"))
    assert [(one.get("traits"), one.get("weapon")) for one in read["attacks"][0]] == [
        (["strangles"], None),
        (None, True),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "攻撃点＝弓（射程120m）：9（2）　打撃点＝7",
        "攻撃点＝弓：9（2）（射程１２０メートル）　打撃点＝7",
        "攻撃点＝弓：9　打撃点＝7（射程120）",
        "攻撃点＝弓：9　打撃点＝7　特殊能力＝弓の射程は120m",
    ],
)
def test_a_missile_has_the_range_that_is_given(typed):
    read = gunbai.read_blocks(changed(GOBLIN, ATTACK, typed))
    assert read.entries[0]["attacks"] == [[{"name": "弓", "accuracy": 9, "damage": 7, "range": 120}]]
    assert not read.remarks


@pytest.mark.parametrize(("name", "metres"), [("弓", 100), ("ロングボウ", 120), ("ダーツ", 20)])
def test_a_missile_with_no_range_is_said_to_have_the_tables(name, metres):
    read = gunbai.read_blocks(changed(GOBLIN, "牙", name))
    assert read.entries[0]["attacks"][0][0]["range"] == metres
    assert f"the {metres} m of the table" in read.remarks[0]


def test_an_attack_may_be_at_everyone_engaged():
    ((snakes,),) = entry(changed(GOBLIN, "牙", "蛇（接敵している全員）"))["attacks"]
    assert (snakes["name"], snakes["traits"]) == ("蛇", ["each-foe"])


@pytest.mark.parametrize("dash", ["-", "－", "―", "ー", "なし"])
def test_a_dash_is_no_mind_points(dash):
    assert extras("＝10／9（2）", f"＝{dash}／9（2）") == {"mind": "-"}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("6／40（空中）", {"move": 6, "air_move": 40}),
        ("6（空中40）", {"move": 6, "air_move": 40}),
        ("40（空中）／6", {"move": 6, "air_move": 40}),
        ("－／40（空中）", {"move": 0, "air_move": 40}),
        ("6／20（水中）", {"move": 6, "notes": ["移動速度 6／20（水中）"]}),
        ("6／20", {"move": 6, "notes": ["移動速度 6／20"]}),
        ("6　弱み＝日光", {"move": 6, "notes": ["移動速度 6　弱み＝日光"]}),
    ],
)
def test_a_second_speed_is_for_flight_only_if_it_says_so(typed, read):
    assert extras("移動速度＝8", f"移動速度＝{typed}") == read


def test_an_unknown_label_is_kept_even_after_one_that_is_ignored():
    assert extras("敵対的", "敵対的　毒性値＝10") == {"notes": ["反応 敵対的　毒性値＝10"]}


def test_poison_on_a_blow_is_kept_as_a_note():
    assert extras("打撃点＝7", "打撃点＝7＋毒") == {"notes": ["打撃点 7+毒"]}
    assert extras("打撃点＝7", "打撃点＝炎7") == {"notes": ["打撃点 炎7"]}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("　防御点＝5", "", "text:1: ゴブリン: The block does not give: defense points (防御点)."),
        ("　知名度＝5", "", "does not give: fame (知名度)."),
        ("12／10（3）", "12", "does not give: life resistance points (生命抵抗値)."),
        ("精神点／抵抗値＝10／9（2）\n", "", "does not give: mind points (精神点), mind resistance points"),
        ("防御点＝5", "防御点＝", "text:7: ゴブリン: 防御点 cannot be read from an empty value"),
        ("防御点＝5", "防御点＝5～6", "防御点 cannot be read"),
        ("防御点＝5", "防御点＝5（8）", "防御点 cannot be read"),
        ("防御点＝5", "防御点＝5＋2", "防御点 cannot be read"),
        ("12／10（3）", "1,200／10", "生命点/抵抗値 cannot be read"),
        ("12／10（3）", "0／10", "text:8: life: 0 is out of range"),
        (
            "回避点＝10（3）",
            "回避点＝10（4）",
            "text:7: ゴブリン: In 回避点 10(4), the bracket should be 7 less",
        ),
        ("　打撃点＝7", "", "text:6: ゴブリン: Each line of attack points"),
        ("打撃点＝7", "打撃点＝7／7", "There are 1 attack points and 2 strike points"),
    ],
)
def test_no_number_is_guessed(old, new, message):
    assert message in refusal(changed(GOBLIN, old, new))


@pytest.mark.parametrize(
    "text",
    [
        changed(GOBLIN, "防御点", "防護点"),
        changed(GOBLIN, "回避点＝10（3）", "回避点＝3（10）"),
        changed(GOBLIN, "打撃点＝7", "打撃点＝2d+2"),
        changed(GOBLIN, "知名度＝5", "知名度／弱点値：5／10"),
        changed(GOBLIN, "敏捷度＝13", "先制値：11"),
        "ゴブリン\n攻撃方法\t命中力\t打撃点\t回避力\t防護点\tHP\tMP\n武器\t3(10)\t2d+2\t3(10)\t2\t16\t12",
        "ゴブリン 命中力3(10) 打撃点2d+2 回避力3(10) HP16",
        "ゴブリン\n生命抵抗力：3(10)　精神抵抗力：3(10)",
    ],
)
def test_a_later_editions_block_is_refused_by_name(text):
    (line,) = refusal(text).splitlines()
    assert "Sword World 2.x" in line
