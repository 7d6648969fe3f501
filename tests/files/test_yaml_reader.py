import contextlib
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from gunbai.files.document import BadFile
from gunbai.files.yaml_reader import YamlReader

CLEAN = {"party": [{"name": "ガイ", "skills": {"fighter": 3}, "items": ["a", "b"]}]}


def read(text):
    reader = YamlReader()
    data = reader.read(text, "f.yaml").data()
    if reader.faults:
        raise BadFile(reader.faults)
    return data


@pytest.mark.parametrize(
    "text",
    [
        "party:\n  - name: ガイ\n    skills: {fighter: 3}\n    items: [a, b]\n",
        "party:\r\n  - name: ガイ\r\n    skills: {fighter: 3}\r\n    items: [a, b]",
        "party:\r  - name: ガイ\r    skills: {fighter: 3}\r    items: [a, b]",
        "party:\n  - name:ガイ\n    skills:{fighter:3}\n    items:[a,b]",
        "party：\n　- name：ガイ\n　　skills：｛fighter：3｝\n　　items：［a、b］",
        "party：\n　－　name　：　ガイ　＃主人公\n　　　skills：\n"
        "　　　　fighter：3\n　\n　　　items：［a，b］　# x",
        "party：\n・name：ガイ\n　skills：{fighter：3}\n　items：\n　・a\n　・b",
        "party:\n　　-　name:　ガイ\n　　　　skills:　{fighter:　3}\n　　　　items:　[a,　b]",
        "party:\n\u00a0\u00a0- name:\u00a0ガイ\n\u00a0 \u00a0 skills: {fighter: 3}\n    items: [a, b]",
        "party:\t\n  - name:\tガイ\t# x\n\t# y\n\t\n"
        "    skills: {fighter: 3,\n　　　}\n    items: ['a',　\"b\"]　",
        "\ufeff---\nparty:\n  - <<: {name: x, items: [a, b]}\n    name: ガイ\n"
        "    skills: {fighter: 3}\n---\n",
        "party:\n\t- name: ガイ\n\t\tskills:\n\t\t\tfighter: 3\n\t  items: [a, b]",
        f"```yaml\n{json.dumps(CLEAN)}\n```\n",
        json.dumps(CLEAN, indent="\t"),
        json.dumps(CLEAN, separators=(",", ":")),
    ],
)
def test_punctuation_may_be_typed_in_any_width(text):
    assert read(text) == CLEAN


@pytest.mark.parametrize(
    "value",
    [
        "第１話：橋の上",
        "ガイ　ザ・グレート",
        "［第1話］橋",
        "a、b",
        "ｶﾞｲ",
        "007",
        "1.10",
        "no",
        "2020-01-01",
        "C#",
        "+2",
    ],
)
def test_a_value_keeps_its_spelling(value):
    assert read(f"title：{value}") == {"title": value}


def test_a_block_of_text_is_left_alone():
    assert read("- text: |\n    敏捷度：13　# x\n    ｛a\n  life：3\n- C:\\a.yaml") == [
        {"text": "敏捷度：13　# x\n｛a\n", "life": 3},
        "C:\\a.yaml",
    ]


def test_tags_build_nothing():
    assert read("a: !!python/name:os.getcwd x") == {"a": "x"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\t- b: 1\n  - c: 1", 2, "tab"),
        ("a: 1\nb: [1, 2\nc: 3\nd: 4", 2, "needs its “]”"),
        ("a: 1\nb: {x: 1\n", 2, "needs its “}”"),
        ('a: 1\nb: "x\nc: 1', 2, "not closed"),
        ("a: 1\n  b: 2", 2, "indentation"),
        ("a:\n    b: 1\n  c: 2", 3, "line up"),
        ("a: 1\nb\nc: 2", 2, "needs a “:”"),
        ("a: 1\nb: @x", 2, "symbol"),
        ("a: 1\nb: \x01", 2, "U+0001"),
        ("a: 1\nb: 1\na: 2", 3, "already given on line 1"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: &x [*x]", 1, "No “&x”"),
        ("a: 1\nb: " + "[" * 32 + "]" * 32, 2, "32 levels"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, 2, "32 levels"),
    ],
)
def test_a_fault_names_its_line_and_its_mend(text, line, cause):
    with pytest.raises(BadFile) as caught:
        read(text)
    [fault] = caught.value.faults
    assert (fault.line, cause in fault.message) == (line, True), fault


def test_thirty_two_levels_are_allowed():
    assert str(read("[" * 32 + "1" + "]" * 32)) == "[" * 32 + "1" + "]" * 32


words = st.text("ab :-#'\"[]{},\n&*|あ", min_size=1, max_size=90).filter(str.strip)
trees = st.recursive(
    st.integers(-99, 99) | words,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("abあ", min_size=1), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(trees, st.booleans(), st.sampled_from("'\""))
def test_plain_yaml_reads_as_it_was_written(tree, flow, quote):
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style, writer.default_style, writer.width = flow, quote, 10**6
    written = io.StringIO()
    writer.dump({"k": tree}, written)
    as_text = json.loads(json.dumps({"k": tree}), parse_int=str)
    assert json.loads(json.dumps(read(written.getvalue())), parse_int=str) == as_text


pieces = [
    *" \t\n　-－・:：,、[]{}［］｛｝'\"\\#＃&*!|>%?<@\x00\x85\u2028a1",
    "<<",
    "%YAML 1.9\n",
    "\\U99999999",
    "---",
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(pieces), max_size=25).map("".join) | st.text())
def test_no_text_crashes_the_reader(text):
    with contextlib.suppress(BadFile):
        json.dumps(read(text), ensure_ascii=False).encode()


PADDING = "\n#" + "x" * 30_000  # a long text goes to the faster parser


@given(trees, st.booleans())
def test_a_long_text_reads_as_a_short_one_does(tree, flow):
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style, writer.default_style, writer.width = flow, '"', 10**6
    written = io.StringIO()
    writer.dump({"k": tree}, written)
    assert read(written.getvalue() + PADDING) == read(written.getvalue())


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: &ゴブ 1\nb: *ゴブ", {"a": 1, "b": 1}),
        (
            "a: &x {b: 2, c: '3'}\nd: {<<: *x, e: }",
            {"a": {"b": 2, "c": "3"}, "d": {"b": 2, "c": "3", "e": None}},
        ),
        ('a: "\\ud83d\\ude00"', {"a": "😀"}),
    ],
)
def test_a_long_text_may_hold_all_that_a_short_one_may(text, data):
    assert read(text + PADDING) == data


def test_a_long_texts_fault_names_its_line_and_its_mend():
    with pytest.raises(BadFile, match=r":2: The “\[” on line 2 needs"):
        read("a: 1\nb: [1, 2\nc: 3" + PADDING)
