from itertools import product

import pytest

from gunbai.analysis.verdict import Counts, verdict_on
from gunbai.locale import language

ENDINGS = ("peaces", "draws", "escapes", "surrenders", "wipe_outs")


def said(**counts):
    """Of 1,000 fights, the rest of which are won."""
    return verdict_on(Counts(wins=1000 - sum(counts.get(ending, 0) for ending in ENDINGS), **counts))


@pytest.mark.parametrize(
    ("what", "least", "below", "reached"),
    [
        ("falls", 100, "Safe: the party is in little", "Fairly safe: the party should win, but somebody may"),
        (
            "falls",
            500,
            "somebody may fall",
            "Fairly safe: the party should win, but somebody will probably fall",
        ),
        ("deaths", 10, "Safe", "Costly: the party should win, but bad dice could mean a death."),
        ("deaths", 100, "Costly", "Dangerous: the party should win, but there could well be a death."),
        ("deaths", 500, "Dangerous", "Deadly: the party should win, but somebody will probably die."),
        ("deaths", 900, "probably die", "Deadly: the party should win, but somebody is almost sure to die."),
        ("wipe_outs", 10, "Safe", "Risky: the party should win, but bad dice could mean a wipe-out."),
        ("wipe_outs", 100, "Risky", "Dangerous: the party is favoured, but there could well be a wipe-out."),
        (
            "wipe_outs",
            350,
            "Dangerous",
            "A toss-up: either side could win, and there could well be a wipe-out.",
        ),
        ("wipe_outs", 600, "A toss-up", "Deadly: the party will probably be wiped out."),
        ("wipe_outs", 900, "Deadly", "Hopeless"),
        ("escapes", 100, "Safe", "Uncertain: the party is favoured."),
        ("escapes", 350, "Uncertain", "A toss-up: either side could win."),
        ("escapes", 500, "A toss-up", "Outmatched: the party will probably run away."),
        ("surrenders", 100, "Safe", "Uncertain"),
        ("surrenders", 500, "A toss-up", "Outmatched: the party will probably surrender."),
        ("escapes", 900, "probably run", "Outmatched: the party is almost sure to run away."),
        ("surrenders", 900, "probably surrender", "Outmatched: the party is almost sure to surrender."),
        ("peaces", 900, "probably be settled", "Peaceful: this is almost sure to be settled by talk."),
        ("falls", 900, "probably fall", "Fairly safe: the party should win, but somebody is almost sure"),
        ("draws", 100, "Safe", "Uncertain"),
        ("draws", 350, "Uncertain", "Indecisive: often neither side wins."),
        ("peaces", 500, "Safe", "Peaceful: this will probably be settled by talk."),
    ],
)
def test_the_verdict_changes_at_each_boundary(what, least, below, reached):
    assert below in said(**{what: least - 1})
    assert said(**{what: least}).startswith(reached)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"peaces": 700, "wipe_outs": 200}, "Dangerous: this will probably be settled by talk, but there"),
        ({"peaces": 700, "deaths": 20}, "Peaceful: this will probably be settled by talk, but bad dice"),
        ({"peaces": 100, "deaths": 20}, "Costly: the party should win or make peace, but"),
        ({"escapes": 1000, "deaths": 600}, "Deadly: the party is almost sure to run away, and somebody"),
        ({"escapes": 450, "wipe_outs": 450}, "Outmatched: the party is almost sure to be beaten, and"),
        ({"escapes": 300, "wipe_outs": 300}, "Outmatched: the party will probably be beaten, and there"),
        ({"escapes": 300, "wipe_outs": 299}, "A toss-up"),
        ({"draws": 300, "wipe_outs": 450}, "Outmatched"),
        (
            {"draws": 800, "deaths": 150},
            "Dangerous: often neither side wins, and there could well be a death.",
        ),
        (
            {"wipe_outs": 100, "deaths": 100},
            "Dangerous: the party is favoured, but there could well be a death, or",
        ),
        ({"wipe_outs": 10, "deaths": 10}, "Risky: the party should win, but bad dice could mean a death, or"),
    ],
)
def test_the_verdict_tells_both_the_course_and_the_risk(counts, expected):
    assert said(**counts).startswith(expected)


def test_a_likely_death_is_not_told_as_a_possible_one_in_japanese():
    with language("ja"):
        assert (
            said(wipe_outs=8, deaths=530)
            == "致命的：パーティが勝つはずですが、死者が出る可能性が高いでしょう。"
        )


def test_no_verdict_is_rosier_than_its_figures():
    for shares in product((0, 50, 200, 450, 700, 1000), repeat=len(ENDINGS) + 1):
        counts = dict(zip((*ENDINGS, "deaths"), shares, strict=True))
        if sum(shares[:-1]) <= 1000:
            words, unwon = said(**counts), sum(shares[1:-1])
            assert "should win" not in words or unwon < 100, counts
            assert "wipe" not in words or counts["wipe_outs"], counts
            assert not words.startswith("Safe") or not counts["deaths"] + counts["wipe_outs"], counts
            assert counts["deaths"] < 500 or words.startswith(("Deadly", "Hopeless")), counts
