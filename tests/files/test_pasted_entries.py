from textwrap import indent

import pytest

import gunbai
from tests.encounters import melee, melee_data
from tests.pasted import ALTO, ALTO_ENTRY, GOBLIN, GOBLIN_ENTRY, WOLF, changed

START = "game: sword-world\nparty:\n  - |\n" + indent(ALTO, "    ") + "enemies:\n"  # seven lines


def sheets(encounter):
    fight = encounter.opening
    return [encounter.game.summarize(fight, index) for index in range(fight.headcount())]


def with_foe(block, beside=""):
    return START + "  - text: |\n" + indent(block, "      ") + indent(beside, "    ")


def faults(text):
    with pytest.raises(gunbai.BadInput) as caught:
        gunbai.loads(text, source="a.yaml")
    return caught.value.lines


@pytest.mark.parametrize(
    "text",
    [
        with_foe(GOBLIN),
        START + "  - |\n" + indent(GOBLIN, "    "),
        START.replace("enemies:", "敵： |") + indent(GOBLIN, "　"),
        START + "  - テキスト：｜\n" + indent(GOBLIN, "　　　"),
        START + "  - text: " + GOBLIN.replace("\n", " "),
    ],
)
def test_a_block_is_the_same_as_the_entry_written_out(text):
    assert sheets(gunbai.loads(text)) == sheets(melee([ALTO_ENTRY], [GOBLIN_ENTRY]))


def test_keys_beside_a_block_replace_its_values_in_any_spelling():
    encounter = gunbai.loads(with_foe(GOBLIN, "数: 2\n生命点: 20\nname: 見張り"))
    assert sheets(encounter) == sheets(
        melee([ALTO_ENTRY], [GOBLIN_ENTRY | {"name": "見張り", "life": 20, "count": 2}])
    )


def test_a_key_beside_a_block_may_give_what_it_lacks():
    block = changed(changed(GOBLIN, "ゴブリン\n", ""), "　防御点＝5", "")
    assert sheets(gunbai.loads(with_foe(block, "name: ゴブリン\ndefense: 5"))) == sheets(
        gunbai.loads(with_foe(GOBLIN))
    )


def test_one_text_may_hold_several_blocks():
    encounter = gunbai.from_data(
        melee_data(enemies=[{"text": GOBLIN + changed(GOBLIN, "ゴブリン", "ホブ"), "count": 2}])
    )
    assert [sheet.name for sheet in sheets(encounter)][1:] == ["ゴブリン1", "ゴブリン2", "ホブ1", "ホブ2"]


def test_a_garden_block_keeps_its_tabs():
    text = "game: wg\nparty: [{monster: worm}]\nenemies:\n  - |\n" + indent(WOLF, "    ")
    assert ("smell", "3") in sheets(gunbai.loads(text))[1].numbers


@pytest.mark.parametrize("beside", ["", "notes: 見張り"])
def test_a_forecast_says_that_it_leaves_out_a_blocks_notes(beside):
    encounter = gunbai.loads(with_foe(changed(GOBLIN, "特になし", "石化の視線"), beside))
    assert "ゴブリン: 石化の視線" in encounter.game.left_out(encounter.opening)[0]


def test_faults_name_the_lines_of_the_file_and_come_with_the_others():
    text = with_foe(changed(GOBLIN, "防御点＝5", "防御点＝五")) + "  - monster: ゴブりン\n"
    assert [line.split(": ")[0] for line in faults(text)] == ["a.yaml:15", "a.yaml:19"]


def test_a_number_out_of_range_and_a_bad_key_are_each_at_their_own_line():
    text = with_foe(changed(GOBLIN, "防御点＝5", "防御点＝500"), "cuont: 2")
    assert [line.split(": ")[0] for line in faults(text)] == ["a.yaml:15", "a.yaml:19"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_foe(WOLF), "This is a block for Wizard’s Garden"),
        (with_foe("ゴブリン\n"), "a.yaml:8: No stat block was found"),
        (START + "  - text:\n      LV: 3\n", "a.yaml:8: Write “text: |” here"),
        (with_foe(GOBLIN, "テキスト: a"), "means the same as"),
    ],
)
def test_a_text_that_cannot_be_used_has_one_message(text, message):
    (line,) = faults(text)
    assert message in line


def test_the_limit_on_text_counts_what_aliases_repeat():
    text = START + "  - &long |\n" + indent(GOBLIN + "\n" + "あ" * 30_000, "    ") + "\n  - *long" * 10
    assert "200,000 characters" in faults(text)[0]
