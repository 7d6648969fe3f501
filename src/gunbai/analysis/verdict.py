"""A forecast in one sentence: how the fight will probably go, and the gravest risk to the party."""

from dataclasses import dataclass
from typing import NamedTuple

from gunbai.analysis.chance import percent_in_words
from gunbai.analysis.forecast import Forecast
from gunbai.core.adventure import Adventure
from gunbai.locale import N_, listed, translator

_ = translator("analysis")

WIDEST_MARGIN = 0.2
ALMOST_SURE = 90  # percent

# From the mildest. A verdict is headed by the graver of its course's grade and its risk's.
GRADES = (
    SAFE := N_("Safe"),
    FAIRLY_SAFE := N_("Fairly safe"),
    COSTLY := N_("Costly"),
    RISKY := N_("Risky"),
    UNCERTAIN := N_("Uncertain"),
    PEACEFUL := N_("Peaceful"),
    INDECISIVE := N_("Indecisive"),
    DANGEROUS := N_("Dangerous"),
    TOSS_UP := N_("A toss-up"),
    OUTMATCHED := N_("Outmatched"),
    DEADLY := N_("Deadly"),
)
GOOD_NEWS = (SAFE, UNCERTAIN, PEACEFUL)
OF_AN_ADVENTURE = {
    "the party should win": N_("the party should get through"),
    "the party should win or make peace": N_("the party should get through"),
    "this will probably be settled by talk": N_("the party will probably get through, with talk at the end"),
    "this is almost sure to be settled by talk": N_("the party should get through, with talk at the end"),
    "the party is favoured": N_("the party will probably get through"),
    "either side could win": N_("the party may or may not get through"),
}
UNDER_PLAY = {
    "casual": N_("{chance} as new players"),
    "smart": N_("{chance} with sensible play"),
    "party_plan": N_("{chance} with its best plan"),
    "enemies_plan": N_("{chance} against the enemies’ best plan"),
}


class Clause(NamedTuple):
    grade: str
    words: str


@dataclass(frozen=True)
class Counts:
    """Of fights. The first six are the ways to end, so each fight is in one of them."""

    wins: int = 0
    peaces: int = 0
    draws: int = 0
    escapes: int = 0
    surrenders: int = 0
    wipe_outs: int = 0
    deaths: int = 0
    falls: int = 0

    @property
    def beaten(self) -> int:
        return self.escapes + self.surrenders + self.wipe_outs

    def percent(self, count: int) -> float:
        return 100 * count / (self.wins + self.peaces + self.draws + self.beaten)


def verdict(forecast: Forecast) -> str:
    chances = (forecast.win, forecast.peace, forecast.chance("draw"), forecast.escape, forecast.surrender)
    risks = (forecast.wipe_out, forecast.any_death, forecast.any_fall)
    if max(chance.margin for chance in (*chances, forecast.wipe_out)) > WIDEST_MARGIN:
        return _("Too few fights were played to judge.")
    sentence = verdict_on(
        Counts(*(chance.count for chance in (*chances, *risks))), isinstance(forecast.encounter, Adventure)
    )
    if not forecast.disagreeing:
        return sentence
    wins = {play: chance.estimate for play, chance in forecast.disagreeing.items()}
    ends = [min(wins, key=wins.__getitem__), max(wins, key=wins.__getitem__)]
    if (wins[ends[0]] < forecast.win.estimate) == (wins[ends[1]] < forecast.win.estimate):
        ends = [max(ends, key=lambda play: abs(wins[play] - forecast.win.estimate))]
    cases = listed(_(UNDER_PLAY[play]).format(chance=_roughly(wins[play])) for play in ends)
    return _("{verdict} Much rests on play: the party wins {cases}.").format(verdict=sentence, cases=cases)


def _roughly(share: float) -> str:
    return f"{share:.0%}" if 0.01 <= share <= 0.99 or share in (0, 1) else percent_in_words(share)


def verdict_on(counts: Counts, is_adventure: bool = False) -> str:
    if counts.percent(counts.wipe_outs) >= ALMOST_SURE:
        return _("Hopeless: the party is almost sure to be wiped out.")
    if counts.percent(counts.wipe_outs) >= 60:
        return _("Deadly: the party will probably be wiped out.")
    course, risk = _course(counts), _risk(counts)
    if is_adventure:
        course = Clause(course.grade, OF_AN_ADVENTURE.get(course.words, course.words))
    if risk is None:
        if course.grade == SAFE:
            return _("Safe: the party is in little danger.")
        return _("{grade}: {course}.").format(grade=_(course.grade), course=_(course.words))
    sentence = (
        _("{grade}: {course}, but {risk}.")
        if course.grade in GOOD_NEWS
        else _("{grade}: {course}, and {risk}.")
    )
    grade = max(course.grade, risk.grade, key=GRADES.index)
    return sentence.format(grade=_(grade), course=_(course.words), risk=_(risk.words))


def _course(counts: Counts) -> Clause:
    percent = counts.percent
    if percent(counts.escapes) >= ALMOST_SURE:
        return Clause(OUTMATCHED, N_("the party is almost sure to run away"))
    if percent(counts.escapes) >= 50:
        return Clause(OUTMATCHED, N_("the party will probably run away"))
    if percent(counts.surrenders) >= ALMOST_SURE:
        return Clause(OUTMATCHED, N_("the party is almost sure to surrender"))
    if percent(counts.surrenders) >= 50:
        return Clause(OUTMATCHED, N_("the party will probably surrender"))
    if percent(counts.peaces) >= ALMOST_SURE:
        return Clause(PEACEFUL, N_("this is almost sure to be settled by talk"))
    if percent(counts.peaces) >= 50:
        return Clause(PEACEFUL, N_("this will probably be settled by talk"))
    if percent(counts.draws) >= 35:
        return Clause(INDECISIVE, N_("often neither side wins"))
    if percent(counts.beaten) >= ALMOST_SURE:
        return Clause(OUTMATCHED, N_("the party is almost sure to be beaten"))
    beaten = 100 * counts.beaten / (counts.wins + counts.peaces + counts.beaten)  # of the fights decided
    if beaten >= 60:
        return Clause(OUTMATCHED, N_("the party will probably be beaten"))
    if beaten >= 35:
        return Clause(TOSS_UP, N_("either side could win"))
    if percent(counts.beaten + counts.draws) >= 10:
        return Clause(UNCERTAIN, N_("the party is favoured"))
    if percent(counts.peaces) >= 10:
        return Clause(SAFE, N_("the party should win or make peace"))
    return Clause(SAFE, N_("the party should win"))


def _risk(counts: Counts) -> Clause | None:
    wipe_out, death, fall = map(counts.percent, (counts.wipe_outs, counts.deaths, counts.falls))
    risks = (
        (death >= ALMOST_SURE, DEADLY, N_("somebody is almost sure to die")),
        (death >= 50, DEADLY, N_("somebody will probably die")),
        (death >= 10 and wipe_out >= 10, DANGEROUS, N_("there could well be a death, or a wipe-out")),
        (wipe_out >= 10, DANGEROUS, N_("there could well be a wipe-out")),
        (death >= 10, DANGEROUS, N_("there could well be a death")),
        (death >= 1 and wipe_out >= 1, RISKY, N_("bad dice could mean a death, or a wipe-out")),
        (wipe_out >= 1, RISKY, N_("bad dice could mean a wipe-out")),
        (death >= 1, COSTLY, N_("bad dice could mean a death")),
        (fall >= ALMOST_SURE, FAIRLY_SAFE, N_("somebody is almost sure to fall")),
        (fall >= 50, FAIRLY_SAFE, N_("somebody will probably fall")),
        (fall >= 10, FAIRLY_SAFE, N_("somebody may fall")),
    )
    return next((Clause(grade, words) for applies, grade, words in risks if applies), None)
