from pathlib import Path

import gunbai
from gunbai.core.round_sections import round_sections

STALEMATE = Path(__file__).parents[1] / "wizards_garden" / "cases" / "item-tie.yaml"
QUIET = "Rounds 2 to 199: nothing happens."


def test_only_finished_empty_rounds_in_a_row_are_joined():
    lines = ["1", "2", "blow", "3", "4", "5", "6"]
    sections = round_sections(lines, {line: int(line) for line in lines if line.isdigit()})
    assert [one.heading for one in sections] == ["", "1", "2", "Rounds 3 to 5: nothing happens.", "6"]


def test_a_stalemate_is_told_in_a_few_lines(cli):
    lines = cli("fight", STALEMATE, "--dice", "42", "--seed", "1").out.splitlines()
    assert lines[3:] == [QUIET, "Round 200", "Undecided after round 200: a draw."]


def test_so_is_its_exported_log():
    referee = gunbai.Referee(gunbai.load(STALEMATE), [42], seed=1)
    referee.play_out()
    for reveal in (True, False):
        headings = [line for line in gunbai.fight_log(referee, reveal=reveal).splitlines() if "##" in line]
        assert headings == ["## Round 1", f"## {QUIET}", "## Round 200"]
