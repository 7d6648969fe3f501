import contextlib
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gunbai
from gunbai.files.yaml_reader import YamlReader
from tests.pasted import ALTO, ALTO_ENTRY, GOBLIN, GOBLIN_ENTRY, WOLF, WOLF_ENTRY, changed, entry, refusal

SAMPLES = [(GOBLIN, GOBLIN_ENTRY), (ALTO, ALTO_ENTRY), (WOLF, WOLF_ENTRY)]
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def reordered(text):
    name, *lines = text.splitlines()
    return "\n".join([name, *reversed(lines)])


RETYPINGS = {
    "narrow": lambda text: unicodedata.normalize("NFKC", text),
    "wide": lambda text: text.translate(WIDE),
    "colons": lambda text: text.replace("＝", "："),
    "spaced": lambda text: re.sub("[＝：]", r" \g<0> ", text),
    "on one line": lambda text: text.replace("\n", " "),
    "a field a line": lambda text: re.sub(r"　|(?<=\d)\t", "\n", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "in another order": reordered,
    "indented": lambda text: re.sub("(?m)^", "　 ", text),
    "quoted": lambda text: re.sub("(?m)^", "> ", text),
    "bulleted": lambda text: re.sub("(?m)^", "・", text),
    "listed": lambda text: re.sub("(?m)^", "- ", text),
    "fenced": lambda text: f"```\n{text}```\n",
    "from Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "from a web page": lambda text: text.replace("　", "\u00a0").replace("\n", "\u200b\n"),
    "half-width kana": lambda text: text.replace("モンスター・レベル", "ﾓﾝｽﾀｰ･ﾚﾍﾞﾙ").replace("サイズ", "ｻｲｽﾞ"),
    "bold labels": lambda text: re.sub("(敏捷度|耐久度)", r"**\1**", text),
    "framed labels": lambda text: re.sub("(敏捷度|耐久度)[＝：]?", r"【\1】", text),
}


@pytest.mark.parametrize("retyping", RETYPINGS)
@pytest.mark.parametrize(("text", "expected"), SAMPLES, ids=["monster", "character", "garden"])
def test_a_block_is_read_by_label_however_it_is_typed(text, expected, retyping):
    assert entry(RETYPINGS[retyping](text)) == expected


@pytest.mark.parametrize(
    ("heading", "read"),
    [
        ("■ゴブリン", {}),
        ("## ゴブリン", {}),
        ("【ゴブリン】", {}),
        ("**ゴブリン**", {}),
        ("ゴブリン：", {}),
        ("ゴブリン\n--------", {}),
        ("第2話の敵\nゴブリン", {}),
        ("名前：ゴブリン", {}),
        ("ゴブリン×3", {"count": 3}),
        ("ゴブリン（3体）", {"count": 3}),
        ("3匹のゴブリン", {"count": 3}),
        ("3x Goblin", {"name": "Goblin", "count": 3}),
        ("Sphinx3", {"name": "Sphinx3"}),
        ("【ゴブリン】　３体", {"count": 3}),
        ("ｺﾞﾌﾞﾘﾝＡ", {"name": "ｺﾞﾌﾞﾘﾝＡ"}),
        ("ゴブリン・シャーマン2", {"name": "ゴブリン・シャーマン2"}),
        ("シャーマン 2体", {"name": "シャーマン", "count": 2}),
        ("ゴブリン Lv2", {}),
        ("Giant Armor", {"name": "Giant Armor"}),
        ("Special Goblin", {"name": "Special Goblin"}),
        ("動く 鎧", {"name": "動く 鎧"}),
        ("ゴブリン（弓兵）", {"name": "ゴブリン（弓兵）"}),
        ("[bold]<b>&'\"", {"name": "[bold]<b>&'\""}),
    ],
)
def test_the_name_is_the_line_above_as_it_was_spelled(heading, read):
    assert entry(changed(GOBLIN, "ゴブリン", heading)) == GOBLIN_ENTRY | read


def test_several_blocks_are_read_from_among_prose_and_the_skipped_lines_are_told():
    lines = [
        "洞窟の奥で戦闘になります。敏捷度13の人から動きます。",
        "レベル：2",
        "",
        GOBLIN.strip(),
        GOBLIN.replace("ゴブリン", "ホブ").strip(),
        "",
        "倒すと、回避点 10 のボスが出ます。",
        ALTO,
        "以上です。",
    ]
    read = gunbai.read_blocks("\n".join(lines))
    assert read.entries == [GOBLIN_ENTRY, GOBLIN_ENTRY | {"name": "ホブ"}, ALTO_ENTRY]
    assert read.skipped_lines == [1, 2, 25, 30]


def test_a_line_that_touches_a_block_is_never_dropped():
    assert entry(changed(GOBLIN, "回避点", "弱み＝日光\n回避点") + "火を吐く。")["notes"] == [
        "弱み＝日光",
        "火を吐く。",
    ]


def test_sentences_under_a_block_are_prose_unless_they_go_on_from_its_special_abilities():
    read = gunbai.read_blocks(GOBLIN + "生息地＝森\n森に住む妖魔で、背丈は\n1メートルほどです。")
    assert (read.entries, read.skipped_lines) == ([GOBLIN_ENTRY], [12, 13])


def test_a_special_ability_under_a_blank_line_is_kept_if_its_label_waits_for_it():
    assert entry(changed(GOBLIN, "特になし", "\n\n石化の視線"))["notes"] == ["石化の視線"]


def test_a_block_never_borrows_from_the_next():
    first = changed(GOBLIN, "モンスター・レベル＝2　", "")
    assert refusal(first + GOBLIN).startswith("text:1: ゴブリン: The block does not give: monster level")


def test_two_blocks_with_no_name_between_them_are_refused():
    assert "text:11: ゴブリン: モンスター・レベル is already given on line 2" in refusal(
        GOBLIN + changed(GOBLIN, "ゴブリン\n", "")
    )


def test_every_faulty_block_is_listed_at_once():
    text = changed(GOBLIN, "防御点＝5", "防御点＝五") + changed(ALTO, "筋力14(+2)", "筋力14(+1)")
    assert [line.split(": ")[0] for line in refusal(text, source="a.txt").splitlines()] == [
        "a.txt:7",
        "a.txt:12",
    ]


def test_the_labels_tell_the_game():
    assert [gunbai.read_blocks(text).game for text in (GOBLIN, WOLF)] == ["sword-world", "wizards-garden"]
    assert "a block for Wizard’s Garden, not for Sword World" in refusal(WOLF, game="sw")
    assert "text:12: This is a block for Wizard’s Garden" in refusal(GOBLIN + WOLF + GOBLIN)
    assert "a block for Sword World" in refusal(WOLF + "\n" + ALTO, game="wg")


@pytest.mark.parametrize("text", ["", "こんにちは", "敏捷度13"])
def test_text_with_no_block_is_refused(text):
    assert "No stat block was found" in refusal(text)


def test_one_name_cannot_serve_several_blocks():
    assert "several blocks" in refusal(GOBLIN * 2, name="A")


@pytest.mark.parametrize("text", ["あ" * 200_001, ALTO * 501])
def test_too_much_text_is_refused_with_the_limit(text):
    assert "200,000 characters and 500 blocks" in refusal(text)


@pytest.mark.parametrize("name", ["123", "true", "no", "a#b", "*x", "@", "'", "Ａ，Ｂ｝", "1e3"])
def test_the_yaml_reads_back_as_the_entries(name):
    text = changed(
        changed(GOBLIN, "ゴブリン", f"名前：{name}"), "特になし", "毒（効果：麻痺、＃1）、［飛行］"
    )
    read = gunbai.read_blocks(text)
    assert YamlReader().read(read.as_yaml(), "file").data() == read.entries


PIECES = sorted({piece for text, _entry in SAMPLES for piece in re.findall(r"\w+?(?=\d)|\w+|\W", text)})
PIECES += [
    "武器：",
    "ダガー",
    "×2",
    "名前：",
    "精霊魔法",
    "必筋",
    "防護点",
    "解説：",
    "抵抗値",
    "空中",
    "99999999999",
    "\t",
    "|",
    ",",
    '"',
    "\r",
    "ボーナス",
    "レベル",
    "\n",
]
TABLE = (Path(__file__).parents[1] / "cases/typed/web-table.txt").read_text("utf-8")
SCRAPS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


@settings(max_examples=300)
@given(
    st.sampled_from([GOBLIN, WOLF, ALTO + "武器：ダガー(3)", TABLE]),
    st.integers(0, 160),
    st.integers(0, 8),
    SCRAPS,
)
def test_no_text_crashes_the_reader(block, place, length, scrap):
    with contextlib.suppress(gunbai.BadInput):
        read = gunbai.read_blocks(block[:place] + scrap + block[place + length :])
        assert YamlReader().read(read.as_yaml(), "file").data() == read.entries


@pytest.mark.parametrize(
    "piece", [" ", "(", "9", "爪(1/1)", "\n攻撃点9 打撃点7", "\nあ", "毒、", " 必筋1", "\n名前 a"]
)
@pytest.mark.parametrize("block", [GOBLIN, WOLF, ALTO], ids=["monster", "garden", "character"])
def test_no_repetition_hangs_the_reader(block, piece):
    with contextlib.suppress(gunbai.BadInput):
        gunbai.read_blocks(block.strip() + piece * (20_000 // len(piece)) + "1")
